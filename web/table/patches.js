// @ts-check
// Applies what randolph_sim/tables/patches.py makes. A part that has not changed stays the same object.

/** @type {(old: any, patch: any) => any} */
export function patched(old, patch) {
  if (!Array.isArray(patch)) {
    const changed = Object.entries(patch).map(([name, part]) => [name, patched(old[name], part)]);
    return changed.length ? { ...old, ...Object.fromEntries(changed) } : old;
  }
  if (patch.length === 1) return patch[0];
  return patch[1].map((/** @type {any} */ item) =>
    typeof item === "number" ? old[item] : Array.isArray(item) ? patched(old[item[0]], item[1]) : item,
  );
}
