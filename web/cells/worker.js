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
 * @param {string} games The address of a game's zip, with SLUG for its name.
 */
export function hostIn(pyodide, games) {
  /**
   * It blocks, because Python's import cannot wait. Returns why it failed, or "".
   * @param {string} slug
   */
  const fetchGame = (slug) => {
    const request = new XMLHttpRequest();
    request.open("GET", games.replace("/SLUG.zip", `/${slug}.zip`), false);
    request.responseType = "arraybuffer";
    try {
      request.send();
    } catch {
      return "the network did not answer";
    }
    if (request.status !== 200) return `status ${request.status}`;
    // The reader's code may have changed the working folder.
    pyodide.unpackArchive(request.response, "zip", { extractDir: home });
    return "";
  };
  const home = pyodide.FS.cwd();
  limitMemory();
  Reflect.deleteProperty(globalThis, "WebSocket"); // which Python's sockets would open, to any address
  const post = (/** @type {string} */ piece) => postMessage({ piece });
  return { handle: pyodide.pyimport("randolph_sim.cells.host").connect(post, fetchGame) };
}
