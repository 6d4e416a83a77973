// Runs inside/compiler.py in Pyodide: node compile.mjs PYODIDE_FOLDER LIBRARY, beside the file `request`.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, stdLibURL] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
  // The same sources give the same bytes, and bytecode without columns is a fifth smaller.
  const pyodide = await loadPyodide({ stdLibURL, env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
  pyodide.FS.writeFile("/sources.zip", readFileSync(join(folder, "python_stdlib.zip")));
  pyodide.FS.writeFile("/request", readFileSync("request"));
  pyodide.runPython(readFileSync(new URL("inside/compiler.py", import.meta.url), "utf8"));
  writeFileSync("result", pyodide.FS.readFile("/result"));
} catch (error) {
  console.error(error.message); // Node's own report would quote a megabyte of Pyodide
  process.exit(1);
}
