// @ts-check
// A copy of a board's Python from just after its imports, so that the next page need not start it again. It is taken
// before any game is unpacked or any message is read, and nothing that has been imported by then draws a random number.

/** @typedef {Uint8Array<ArrayBuffer>[]} Snapshot In parts: a line of JSON, the memory, and the unpacked files. */
/** @typedef {{ size: number, functions: number, files: [path: string, size: number][] }} Contents */

const HOME = "/home/pyodide";
const MADE_FROM = [
  "worker.js",
  "pyodide.js",
  "pyodide-asm.js",
  "pyodide.wasm",
  "start.zip",
  "library.tar.xz",
  "core.tar.xz",
];

/** The browser keeps one for each book. Without one, for whatever reason, Python starts in the usual way. */
export class SnapshotStore {
  #cacheName = `randolph python ${new URL(".", location.href)}`;
  #key;

  /** @param {import("./files.js").Files} files */
  constructor(files) {
    // Pyodide adapts itself to the browser, so the browser's version is an ingredient too.
    const ingredients = [...MADE_FROM.map((name) => files[name].url.split("/").at(-1)), navigator.userAgent];
    this.#key = new URL(`snapshot?${encodeURIComponent(ingredients.join())}`, location.href);
  }

  /** Says at once whether there is one, whose bytes follow. */
  async find() {
    try {
      const response = await caches.match(this.#key, { cacheName: this.#cacheName });
      return response && { bytes: response.arrayBuffer().catch(() => undefined) };
    } catch {
      return undefined; // an http address has no `caches`
    }
  }

  /** @param {Snapshot} snapshot */
  async keep(snapshot) {
    try {
      await caches.delete(this.#cacheName);
      await (await caches.open(this.#cacheName)).put(this.#key, new Response(new Blob(snapshot)));
    } catch {} // there may be no room
  }
}

/**
 * The memory that is in use, less the stack, which holds nothing between calls.
 * @type {(c: any, size: number) => Uint8Array<ArrayBuffer>[]}
 */
const memoryOf = (c, size) => [
  c.HEAPU8.subarray(0, c._emscripten_stack_get_end()),
  c.HEAPU8.subarray(c._emscripten_stack_get_base(), size),
];

/** @type {(files: any, folder: string) => string[]} */
function pathsUnder(files, folder) {
  const names = /** @type {string[]} */ (files.readdir(folder)).filter((name) => name !== "." && name !== "..");
  const paths = names.map((name) => `${folder}/${name}`);
  return paths.flatMap((path) => (files.isDir(files.stat(path).mode) ? pathsUnder(files, path) : path));
}

/**
 * @param {any} c Emscripten's module.
 * @returns {Snapshot}
 */
export function takeSnapshot(c) {
  const paths = pathsUnder(c.FS, HOME);
  const files = paths.map((path) => c.FS.readFile(path));
  /** @type {Contents} */
  const contents = {
    size: c._sbrk(0),
    functions: c.wasmTable.length,
    files: paths.map((path, index) => [path, files[index].length]),
  };
  const memory = memoryOf(c, contents.size).map((part) => part.slice());
  return [new TextEncoder().encode(`${JSON.stringify(contents)}\n`), ...memory, ...files];
}

/** @type {(line: Uint8Array) => Contents | undefined} */
function contentsIn(line) {
  try {
    return JSON.parse(new TextDecoder().decode(line));
  } catch {
    return undefined;
  }
}

/**
 * Says whether the snapshot fitted. If not, nothing has been changed.
 * @param {any} c Emscripten's module, whose `main` has not run.
 * @param {ArrayBuffer} buffer
 */
export function restoreSnapshot(c, buffer) {
  const snapshot = new Uint8Array(buffer);
  let at = snapshot.indexOf(10) + 1;
  const contents = contentsIn(snapshot.subarray(0, at));
  if (!contents || contents.functions !== c.wasmTable.length) return false;
  const { size, files } = contents;
  const memory = memoryOf(c, size);
  const sizes = [...memory.map((part) => part.length), ...files.map(([, bytes]) => bytes)];
  if (sizes.reduce((sum, bytes) => sum + bytes, at) !== snapshot.length) return false;

  const take = (/** @type {number} */ bytes) => {
    at += bytes;
    return snapshot.subarray(at - bytes, at);
  };
  for (const part of memory) part.set(take(part.length));
  for (const folder of new Set(files.map(([path]) => path.slice(0, path.lastIndexOf("/"))))) c.FS.mkdirTree(folder);
  for (const [path, bytes] of files) c.FS.writeFile(path, take(bytes));
  return true;
}
