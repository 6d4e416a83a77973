// Swaps the modules that a board imports for their bytecode, in the python_stdlib.zip of the folder given.
// Only Pyodide's own Python can write bytecode that it will read.
import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const folder = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
const pyodide = await loadPyodide();
pyodide.runPython(`
import encodings.cp437, fractions, hashlib, html, importlib.resources, pkgutil, statistics
import marshal, sys, zipfile
from importlib.util import MAGIC_NUMBER

library = next(path for path in sys.path if path.endswith(".zip"))
imported = {getattr(module, "__file__", None) for module in sys.modules.values()}
unchecked_header = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
with zipfile.ZipFile(library) as old, zipfile.ZipFile("/tmp/compiled.zip", "w", zipfile.ZIP_DEFLATED) as new:
    for entry in old.infolist():
        data, path = old.read(entry), f"{library}/{entry.filename}"
        if path in imported:
            entry.filename += "c"
            data = unchecked_header + marshal.dumps(compile(data, path, "exec", dont_inherit=True))
        new.writestr(entry, data)
`);
writeFileSync(join(folder, "compiled.zip"), pyodide.FS.readFile("/tmp/compiled.zip"));
renameSync(join(folder, "compiled.zip"), join(folder, "python_stdlib.zip"));
