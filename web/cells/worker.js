// @ts-check
// What the cells' worker has and the board's has not: output as it happens, games on demand, and limits.

const MOST_MEMORY_BYTES = 512 * 2 ** 20;
const PAGE_BYTES = 2 ** 16;

/** A list that grows for ever should end in a MemoryError, before a phone ends the whole tab. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MOST_MEMORY_BYTES) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}

/**
 * @param {any} pyodide
 * @param {(slug: string) => void} unpackGame Fetches it too.
 */
export function hostIn(pyodide, unpackGame) {
  /**
   * Returns why it failed, or "".
   * @param {string} slug
   */
  const fetchGame = (slug) => {
    try {
      unpackGame(slug);
      return "";
    } catch (error) {
      return /** @type {Error} */ (error).message;
    }
  };
  limitMemory();
  Reflect.deleteProperty(globalThis, "WebSocket"); // which Python's sockets would open, to any address
  const post = (/** @type {string} */ piece) => postMessage({ piece });
  return { handle: pyodide.pyimport("randolph_sim.cells.host").connect(post, fetchGame) };
}
