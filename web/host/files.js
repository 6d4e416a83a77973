// @ts-check
// The runtime's files, whose names hold their hashes.

/** @typedef {Record<string, { url: string, bytes: number }>} Files By plain name. `bytes` is the size unzipped. */

/**
 * @param {Record<string, [string, number]>} table As the build wrote it.
 * @param {string} base
 * @returns {Files}
 */
export function locate(table, base) {
  return Object.fromEntries(
    Object.entries(table).map(([name, [hashed, bytes]]) => [name, { url: new URL(hashed, base).href, bytes }]),
  );
}

/** @param {string} slug */
export const gameArchive = (slug) => `games/${slug}.tar.xz`;

/** @param {string} slug */
export const gameSources = (slug) => `games/sources/${slug}.tar.xz`;
