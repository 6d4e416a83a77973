// @ts-check
// The two ways to start Python: bare for boards, and with all of Pyodide for live cells.
import { awaitedLater } from "./downloads.js";
import { restoreSnapshot, takeSnapshot } from "./snapshot.js";

/** @import { Downloads } from "./downloads.js" */
/** @import { Snapshot } from "./snapshot.js" */
/** @typedef {{ scripts: Promise<any[]>, wasm: Promise<WebAssembly.Module>, zip: Promise<BodyInit> }} Parts */
/**
 * @typedef {object} Interpreter
 * @property {(archive: Uint8Array) => void} unpack
 * @property {(module: string, name: string, ...texts: string[]) => string} call Calls a module's function.
 */

const LOADER = "randolph_loader"; // randolph_sim/build/inside/loader.py
const ARCHIVE = "/tmp/archive";
const CORE = ["library.tar.xz", "core.tar.xz"];

/** @type {(downloads: Downloads, library: string, isKept?: Promise<unknown>) => Parts} */
function fetchParts(downloads, library, isKept) {
  return {
    wasm: awaitedLater(downloads.wasm("pyodide.wasm", isKept)),
    scripts: awaitedLater(Promise.all([downloads.module("pyodide.js"), downloads.module("pyodide-asm.js")])),
    zip: awaitedLater(downloads.bytes(library)),
  };
}

/**
 * Pyodide would fetch its own files, by fixed names, so it is handed these. Its scripts run while the
 * WebAssembly is still arriving.
 * @param {Parts} parts
 * @param {(loadPyodide: (options: object) => Promise<any>, create: (settings: object) => Promise<any>) => Promise<any>} load
 */
async function withPyodide(parts, load) {
  const [[{ loadPyodide }, emscripten], zip] = await Promise.all([parts.scripts, parts.zip]);
  const [{ fetch }, { instantiateStreaming }] = [globalThis, WebAssembly];
  const failure = new Promise((_, reject) => {
    globalThis.fetch = async () => new Response(zip);
    WebAssembly.instantiateStreaming = (_source, imports) => {
      const instantiated = parts.wasm.then(async (module) => ({
        module,
        instance: await WebAssembly.instantiate(module, imports),
      }));
      instantiated.catch(reject); // which Pyodide would only log
      return instantiated;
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
 * Emscripten's module, with CPython alone. Pyodide's bridge to JavaScript imports 120 modules, asyncio and ssl among
 * them, which would take longer than all the rest of the start.
 * @type {(downloads: Downloads, parts: Parts, noInitialRun: boolean) => Promise<any>}
 */
async function withoutBridge(downloads, parts, noInitialRun) {
  const never = new Promise(() => {});
  const c = await withPyodide(parts, (loadPyodide, create) => {
    return new Promise((resolve, reject) => {
      const createPyodideModule = (/** @type {object} */ settings) => {
        create(Object.assign(settings, { noInitialRun })).then(resolve, reject);
        return never; // and so the bridge is never built
      };
      loadPyodide({ createPyodideModule, lockFileContents: never }).catch(reject);
    });
  });
  if (c.exitCode !== undefined) throw new Error("its library is damaged. Reload the page to try again");
  c.FS.createDevice("/dev", "library", () => {
    c.FS.writeFile("/lib/whole.zip", downloads.bytesNow("whole-library.zip"), { canOwn: true });
    return null;
  });
  return c;
}

/**
 * A board's Python: as an earlier page left it, or else from its archives, and then with a snapshot for the next page.
 * @param {Downloads} downloads
 * @param {import("./snapshot.js").SnapshotStore} snapshots
 * @param {string} module Of the core. It is imported.
 * @param {string[]} games Their archives, which arrive while that is done.
 * @returns {Promise<Interpreter & { snapshot?: Snapshot }>}
 */
export async function startBare(downloads, snapshots, module, games) {
  const found = snapshots.find();
  const parts = fetchParts(downloads, "start.zip", found);
  const kept = await found;
  const later = (/** @type {string[]} */ names) => names.map((name) => downloads.bytesLater(name));
  const [core, archives] = [kept ? undefined : later(CORE), later(games)];

  /** @type {Interpreter & { snapshot?: Snapshot }} */
  let python;
  const [blank, snapshot] = kept ? await Promise.all([withoutBridge(downloads, parts, true), kept.bytes]) : [];
  if (snapshot && restoreSnapshot(blank, snapshot)) python = throughC(blank);
  else {
    const c = await withoutBridge(downloads, parts, false);
    python = throughC(c);
    for (const archive of core ?? later(CORE)) python.unpack(await archive);
    python.call(LOADER, "use_small_library", module);
    python.snapshot = takeSnapshot(c);
  }
  for (const archive of archives) python.unpack(await archive);
  return python;
}

/**
 * A board only ever passes texts, for which the C API is enough.
 * @param {any} c Emscripten's module.
 */
function throughC(c) {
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
  return interpreter(c.FS, call);
}

/**
 * @param {Downloads} downloads
 * @returns {Promise<Interpreter & { pyodide: any }>}
 */
export async function startWhole(downloads) {
  const lockFileContents = downloads.bytes("pyodide-lock.json").then((json) => new TextDecoder().decode(json));
  const started = withPyodide(fetchParts(downloads, "whole-library.zip"), (loadPyodide, createPyodideModule) =>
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
