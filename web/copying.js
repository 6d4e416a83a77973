// @ts-check

/**
 * Copies the link in a box, and resolves to a sentence that says how that went.
 * @param {HTMLInputElement} box
 */
export async function copyFrom(box) {
  try {
    await navigator.clipboard.writeText(box.value);
    return "The link is copied.";
  } catch {
    // On plain http a page has no clipboard.
    box.focus({ preventScroll: true });
    return "This page may not copy for you. The link is selected in the box: copy it from there.";
  }
}
