// @ts-check
// The reader's edits. Each is kept under its cell's original code, so it follows a cell that a later book has moved,
// and never lands in one that has changed.

/**
 * Cells with the same code are told apart by their order, for as long as there are as many of them.
 * @param {string} page
 * @param {string[]} originals
 */
export function editKeys(page, originals) {
  return originals.map((original, index) => {
    const twins = (/** @type {string[]} */ among) => among.filter((other) => other === original).length;
    return `randolph-cell:${JSON.stringify([page, original, twins(originals.slice(0, index)), twins(originals)])}`;
  });
}

/** @param {string} key */
export function savedEdit(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * Returns whether it worked: storage may be full or forbidden.
 * @param {string} key
 * @param {string | null} text With null, the edit is forgotten.
 */
export function saveEdit(key, text) {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return text === null;
  }
}
