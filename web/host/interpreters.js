// @ts-check
// The two ways to start Python: bare for boards, and with all of Pyodide for live cells.

/** @import { Downloads } from "./downloads.js" */
/**
 * @typedef {object} Interpreter
 * @property {(archive: Uint8Array) => void} unpack
 * @property {(module: string, name: string, ...texts: string[]) => string} call Calls a module's function.
 */

const LOADER = "randolph_loader"; // randolph_sim/build/inside/loader.py
const ARCHIVE = "/tmp/archive";

/**
 * Pyodide would fetch its own files, by fixed names, so it is handed those that are here already.
 * @param {Downloads} downloads
 * @param {string} library
 * @param {(loadPyodide: (options: object) => Promise<any>, create: (settings: object) => Promise<any>) => Promise<any>} load
 */
async function withPyodide(downloads, library, load) {
  const [{ loadPyodide }, emscripten, module, zip] = await Promise.all([
    downloads.module("pyodide.js"),
    downloads.module("pyodide-asm.js"),
    downloads.wasm("pyodide.wasm"),
    downloads.bytes(library),
  ]);
  const [{ fetch }, { instantiateStreaming }] = [globalThis, WebAssembly];
  const failure = new Promise((_, reject) => {
    globalThis.fetch = async () => new Response(zip);
    WebAssembly.instantiateStreaming = (_source, imports) => {
      const instantiated = WebAssembly.instantiate(/** @type {WebAssembly.Module} */ (module), imports);
      instantiated.catch(reject); // which Pyodide would only log
      return instantiated.then((instance) => ({ instance, module }));
    };
  });
  try {
    const started = load((options) => loadPyodide({ indexURL: location.href, ...options }), emscripten.default);
    return await Promise.race([started, failure]);
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

/**
 * CPython alone, called through its C API. Pyodide's bridge to JavaScript imports 120 modules, asyncio and ssl among
 * them, which would take longer than all the rest of the start. A board only ever passes texts.
 * @param {Downloads} downloads
 * @returns {Promise<Interpreter>}
 */
export async function startBare(downloads) {
  const never = new Promise(() => {});
  const started = withPyodide(downloads, "start.zip", (loadPyodide, create) => {
    return new Promise((resolve, reject) => {
      const createPyodideModule = (/** @type {object} */ settings) => {
        create(settings).then(resolve, reject);
        return never; // and so the bridge is never built
      };
      loadPyodide({ createPyodideModule, lockFileContents: never }).catch(reject);
    });
  });
  const [c, library] = await Promise.all([started, downloads.bytesLater("library.tar.xz")]);
  if (c.exitCode !== undefined) throw new Error("its library is damaged. Reload the page to try again");

  /** @type {(text: string, use: (pointer: number) => number) => number} */
  const withText = (text, use) => {
    const pointer = c.stringToNewUTF8(text);
    const result = use(pointer);
    c._free(pointer);
    return result;
  };
  const loader = withText(LOADER, c._PyImport_ImportModule);
  const entry = withText("call", (name) => c._PyObject_GetAttrString(loader, name));
  let crashed = false;

  /** @type {Interpreter["call"]} */
  const call = (...parts) => {
    if (crashed) throw new Error("Python has crashed. Reload the page to go on.");
    crashed = true; // until it returns, for an exception of JavaScript's leaves it half way through something
    const request = withText(parts.join("\x1f"), c._PyUnicode_FromString);
    const reply = request && c._PyObject_CallOneArg(entry, request);
    if (!reply) throw new Error("Python has run out of memory. Reload the page to go on.");
    const text = c.UTF8ToString(c._PyUnicode_AsUTF8(reply));
    c._Py_DecRef(request);
    c._Py_DecRef(reply);
    crashed = false;
    if (text[0] === "-") throw new Error(text.slice(1));
    return text.slice(1);
  };

  c.FS.createDevice("/dev", "library", () => {
    c.FS.writeFile("/lib/whole.zip", downloads.bytesNow("whole-library.zip"), { canOwn: true });
    return null;
  });
  const python = interpreter(c.FS, call);
  python.unpack(library);
  call(LOADER, "use_small_library");
  return python;
}

/**
 * @param {Downloads} downloads
 * @returns {Promise<Interpreter & { pyodide: any }>}
 */
export async function startWhole(downloads) {
  const lockFileContents = downloads.bytes("pyodide-lock.json").then((json) => new TextDecoder().decode(json));
  const started = withPyodide(downloads, "whole-library.zip", (loadPyodide, createPyodideModule) =>
    loadPyodide({ createPyodideModule, lockFileContents, packageBaseUrl: new URL(".", location.href).href }),
  );
  const [pyodide] = await Promise.all([started, lockFileContents]);
  return { pyodide, ...interpreter(pyodide.FS, (module, name, ...texts) => pyodide.pyimport(module)[name](...texts)) };
}

/** @type {(files: any, call: Interpreter["call"]) => Interpreter} */
function interpreter(files, call) {
  return {
    call,
    unpack(archive) {
      files.writeFile(ARCHIVE, archive, { canOwn: true });
      call(LOADER, "unpack", ARCHIVE);
    },
  };
}
