// @ts-check
// The scripts that are fetched on first use.

/** @type {Map<string, number>} */
const failures = new Map();

/**
 * A browser remembers that an import has failed, so each new try has an address of its own.
 * @param {string} address
 * @returns {Promise<any>}
 */
export async function fetchModule(address) {
  const failed = failures.get(address) ?? 0;
  try {
    return await import(failed ? `${address}?try=${failed}` : address);
  } catch (error) {
    failures.set(address, failed + 1);
    throw error;
  }
}
