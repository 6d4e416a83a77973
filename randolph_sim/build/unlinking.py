"""Takes out of Pyodide what only serves to link a compiled library, which no page loads.

Pyodide exports 8,500 symbols and registers each of them at every start, and wraps 270 functions of OpenGL. That was
much of a start, and 150 kB of the download. The code itself is left as it is.
"""

import re
from collections.abc import Set

from randolph_sim.build.errors import BuildError

# What web/host calls, and Pyodide's own scripts may not.
CALLED = {"PyImport_ImportModule", "PyObject_GetAttrString", "PyObject_CallOneArg", "PyUnicode_FromString"}
CALLED |= {"PyUnicode_AsUTF8", "Py_DecRef", "free", "sbrk", "emscripten_stack_get_base", "emscripten_stack_get_end"}
EXPORTS = re.compile(r"var ([\w$,]+);function assignWasmExports\(wasmExports\)\{([^{}]*)\}")
VARIABLE = re.compile(r"([\w$]+)=")
WORD = re.compile(r"[\w$]+")
SYNTAX = {"Module", "wasmExports", "value", "0"}  # of a line such as _free=Module["_free"]=wasmExports["free"]
EDITS = {
    "updateGOT(origExports);": "",
    "new WeakMap;updateTableMap(0,wasmTable.length)": "new WeakMap",  # only to find a function that is added twice
    "if(entry.value==-1){": 'if(entry.value==-1&&!symName.startsWith("emscripten_gl")){',
}
HEADER_BYTES, EXPORT_SECTION = 8, 7


def unlink(script: str, loader: str, wasm: bytes) -> tuple[str, bytes]:
    """Emscripten's script and the WebAssembly, with only the exports that are named in that script or in the loader."""
    for old, new in EDITS.items():
        if script.count(old) != 1:
            raise BuildError(f"This version of Pyodide does not have {old!r} exactly once.")
        script = script.replace(old, new)
    before, _, body, after = EXPORTS.split(script)
    named = {*WORD.findall(f"{before} {after} {loader}"), *CALLED}
    lines = [line for line in body.split(";") if named & ({*WORD.findall(line)} - SYNTAX)]
    variables = sorted({name for line in lines for name in VARIABLE.findall(line)})
    script = f"{before}var {','.join(variables)};function assignWasmExports(wasmExports){{{';'.join(lines)}}}{after}"
    return script, _with_exports(wasm, named | {*WORD.findall(" ".join(lines))})


def _with_exports(wasm: bytes, names: Set[str]) -> bytes:
    start = end = HEADER_BYTES
    while start == end or wasm[start] != EXPORT_SECTION:
        start = end
        size, content = _read_number(wasm, start + 1)
        end = content + size
    count, at = _read_number(wasm, content)
    kept = []
    for _ in range(count):  # each is a name, a byte for its kind, and an index
        size, name = _read_number(wasm, at)
        _, following = _read_number(wasm, name + size + 1)
        if wasm[name : name + size].decode() in names:
            kept.append(wasm[at:following])
        at = following
    section = _number(len(kept)) + b"".join(kept)
    return wasm[: start + 1] + _number(len(section)) + section + wasm[end:]


def _read_number(wasm: bytes, at: int) -> tuple[int, int]:
    """A number in LEB128, and the place after it."""
    if wasm[at] < 128:
        return wasm[at], at + 1
    rest, end = _read_number(wasm, at + 1)
    return wasm[at] - 128 + 128 * rest, end


def _number(value: int) -> bytes:
    return bytes([value]) if value < 128 else bytes([value % 128 + 128]) + _number(value // 128)
