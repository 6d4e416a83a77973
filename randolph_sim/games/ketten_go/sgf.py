"""The syntax of the Smart Game Format: from text to the nodes of a game's main line."""

from __future__ import annotations

import codecs
import re
from typing import Final

from randolph_sim.errors import RandolphError, quoted

Node = dict[str, list[str]]

# Mail and web pages put text before the game. The Nihon Ki-in leaves out the first ';'.
START: Final = re.compile(r"\(\s*(?:;\s*(?:[A-Za-z]+\s*\[|[;()]|$)|[A-Z]{2}\[)")
CHARSET: Final = re.compile(rb"(?<![A-Za-z])CA\s*\[\s*([-\w.: ]{1,40}?)\s*\]")
# Programs name the standard, and write Windows' larger set.
SUPERSETS: Final = {"shift_jis": "cp932", "gb2312": "gb18030", "gbk": "gb18030", "big5": "cp950", "euc_kr": "cp949"}
# How a text ends whose own ']' was taken for half of a character.
SWALLOWED: Final = re.compile(r"(?:;\s*[BW]|(?<![A-Za-z])(?:SZ|KM|AB|CR|RG))\[[a-z0-9.]{0,4}$")
TOKEN: Final = re.compile(r"\s*(?:([();])|([A-Za-z]+)|\[([^\\\]]*(?:\\.[^\\\]]*)*)\])", re.DOTALL)


def encoding(data: bytes) -> str | None:
    """What the file declares (CA), if that can be true. A byte order mark shows that an editor has changed it."""
    declared = CHARSET.search(data)
    if declared is None or data.startswith(codecs.BOM_UTF8):
        return None
    try:
        name = codecs.lookup(declared.group(1).decode()).name
        return SUPERSETS.get(name, name) if "CA[".encode(name) == b"CA[" else None
    except (LookupError, ValueError):
        return None


def _fault(text: str, place: int, cause: str) -> RandolphError:
    line = len((text[:place] + ".").splitlines())
    return RandolphError(f"Line {line}: {cause}")


def _unreadable(text: str, place: int) -> RandolphError:
    rest = text[place:].lstrip()
    if not rest:
        return RandolphError("It ends before its last ')'. Perhaps it was cut short.")
    cause = "a '[' is never closed." if rest[0] == "[" else f"{quoted(rest[:12])} is not SGF."
    return _fault(text, len(text) - len(rest), cause)


def main_line(text: str) -> list[Node]:
    """The first variation at every fork. The others are checked for their syntax alone."""
    start = START.search(text)
    if start is None:
        raise RandolphError("It holds no game: one begins with '(;'.")
    nodes: list[Node] = []
    node: Node = {}
    place, depth, on_main_line = start.start(), 0, True
    name, previous = "", ""
    while depth or not previous:
        token = TOKEN.match(text, place)
        if token is None:
            raise _unreadable(text, place)
        place = token.end()
        kind = token.group(1) or ("name" if token.group(2) else "value")
        if previous == "name" and kind != "value":
            raise _fault(text, place, f"the property {quoted(name)} has no value.")
        if kind == "name" and previous == "(" and not nodes:
            nodes.append(node)
            previous = ";"
        if kind == "value" and SWALLOWED.search(token.group(3)):
            cause = (
                f"the text of {name} runs on into what follows it. Close it with a ']', or correct the encoding (CA)."
            )
            raise _fault(text, token.start(3), cause)
        if (kind == "value" and previous not in ("name", "value")) or (kind == "name" and previous in ("(", ")")):
            raise _fault(text, place, f"{quoted(token.group().strip())} is out of place.")
        if kind == "(":
            depth += 1
        elif kind == ")":
            depth, on_main_line = depth - 1, False
        elif kind == ";":
            node = {}
            if on_main_line:
                nodes.append(node)
        elif kind == "name":
            # Old files spell names out, as in "SiZe", and only the capitals count.
            name = re.sub("[a-z]", "", token.group(2)) or token.group(2).upper()
        else:
            node.setdefault(name, []).append(token.group(3).strip())
        previous = kind
    if START.search(text, place):
        raise RandolphError("It holds several games. Save the one that you want in a file of its own.")
    if text[place:].lstrip().startswith((";", ")")):
        raise _fault(text, place, "a ')' closes the game before its end.")
    return nodes
