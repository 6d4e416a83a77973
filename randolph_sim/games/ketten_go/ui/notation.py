"""Ketten Go in SGF, the format of Go programs.

SGF knows no rings, so they are circles (CR), which every viewer draws. The root also has them in the order they were
laid (RG), their full number (RN) and any unusual limit of moves (MX), in private properties. Servers have private
properties too, so RN counts only in a file that has our rules (RU) or RG.
"""

import re
from collections.abc import Sequence
from string import ascii_lowercase
from typing import TypeVar

from randolph_sim.engine.game import Game
from randolph_sim.engine.notation import Notation
from randolph_sim.engine.options import Option
from randolph_sim.errors import RandolphError, quoted
from randolph_sim.games import catalog
from randolph_sim.games.ketten_go import sgf
from randolph_sim.games.ketten_go.rules import (
    ALL_RINGS,
    BLACK,
    COLOURS,
    FULL_SIZE,
    INFO,
    KOMI,
    MAX_PLIES,
    RINGS,
    SIZE,
    KettenGo,
    KettenGoState,
)
from randolph_sim.games.ketten_go.sgf import Node

T = TypeVar("T")

LETTERS = "BW"
RULES = "Ketten Go"
PASSES = ("", "tt")
CIRCLES_NOTE = "Ketten Go: circles are rings. A chain on N rings scores N squared, a prisoner 1, territory nothing."


def recognises(text: str) -> bool:
    return sgf.START.search(text) is not None


def write(game: KettenGo, actions: Sequence[int]) -> str:
    size, state = game.goban.size, game.new_state()
    rings, nodes = "", []
    for action in actions:
        y, x = divmod(game.point_of(action), size)
        value = "[]" if action == game.passing else f"[{ascii_lowercase[x]}{ascii_lowercase[y]}]"
        if state.rings_left:
            rings += value
        else:
            nodes.append(f";{LETTERS[state.player]}{value}")
        state.apply_action(action)
    circles = f"CR{rings}" if rings else ""  # a mark lasts for one node only
    root = [
        f"(;FF[4]GM[1]CA[UTF-8]SZ[{size}]KM[{game.komi:g}]RU[{RULES}]{_result(state)}RN[{game.ring_count}]",
        f"RG{rings}" if rings else "",
        f"MX[{game.cap}]" if game.cap != MAX_PLIES.default else "",
        f"{circles}\nC[{CIRCLES_NOTE}]",
    ]
    return "\n".join(["".join(root), *(node + circles for node in nodes), ")\n"])


def _result(state: KettenGoState) -> str:
    if state.winners:
        return f"RE[{LETTERS[state.winners[0]]}+{state.lead(state.winners[0]):g}]"
    return "RE[0]" if state.passes == 2 else "RE[Void]" if state.is_terminal() else ""


def read(text: str) -> tuple[Game, list[str]]:
    nodes = sgf.main_line(text)
    root = nodes[0]
    if (kind := _single(root, "GM", "1")) != "1":
        raise RandolphError(f"It is not a game of Go: GM is {quoted(kind)}, not 1.")
    across, _, down = _single(root, "SZ", str(FULL_SIZE)).partition(":")
    if down and down != across:
        raise RandolphError(f"The board must be square, and SZ is {quoted(f'{across}:{down}')}.")
    size = _option(SIZE, "SZ", across)
    rings = _points(root, "RG" if "RG" in root else "CR", size)
    if len(rings) > ALL_RINGS:
        raise RandolphError(f"It has {len(rings)} rings, and the game has only {ALL_RINGS}.")
    if "RG" in root and "CR" in root and set(rings) != set(_points(root, "CR", size)):
        raise RandolphError("The first node's circles (CR) are not on its rings (RG). Delete the list that is wrong.")
    is_ours = "RG" in root or RULES in root.get("RU", [])
    options = {
        "size": size,
        "rings": _option(RINGS, "RN", _single(root if is_ours else {}, "RN", str(len(rings)))),
        "komi": _option(KOMI, "KM", _komi(root)),
        "max_plies": _option(MAX_PLIES, "MX", _single(root, "MX", str(MAX_PLIES.default))),
    }
    game = catalog.load_as(KettenGo, INFO.slug, None, None, **options)
    state = game.new_state()
    names = [_play(state, game.ring_on.action(point), f"Ring {number}") for number, point in enumerate(rings, 1)]
    # Some servers put a handicap in the nodes after the root.
    opening = next((place for place, node in enumerate(nodes) if "B" in node or "W" in node), len(nodes)) or 1
    names += _handicap(state, [point for node in nodes[:opening] for point in _points(node, "AB", size)])
    return game, names + _moves(state, nodes, opening)


def _komi(root: Node) -> str:
    """Fox writes hundredths: of a point, or under Chinese rules of a stone, which is two points."""
    komi = _single(root, "KM", "0")
    is_fox = any(program.startswith("foxwq") for program in root.get("AP", []))
    # A program that has saved the file since may have kept AP, and written points.
    if not is_fox or not re.fullmatch(r"-?[0-9]{2,5}", komi) or int(komi) % 25:
        return komi
    return f"{int(komi) / (50 if 'chinese' in ''.join(root.get('RU', [])).lower() else 100):g}"


def _single(node: Node, name: str, default: str) -> str:
    values = node.get(name, [""])
    if len(values) > 1:
        raise RandolphError(f"{name} must have one value, and has {len(values)}.")
    return values[0] or default


def _option(option: Option[T], key: str, value: str) -> T:
    try:
        return option.check(value)
    except RandolphError as error:
        raise RandolphError(f"{key}: {error}") from None


def _point(value: str, size: int, subject: str) -> int:
    letters = ascii_lowercase[:size]
    if len(value) != 2 or not set(value) <= set(letters):
        raise RandolphError(
            f"{subject}: {quoted(value)} is not a point of the board, from 'aa' to '{letters[-1] * 2}'."
        )
    return letters.index(value[1]) * size + letters.index(value[0])


def _points(node: Node, name: str, size: int) -> list[int]:
    """A value such as aa:bc is a rectangle."""
    points: list[int] = []
    for value in filter(None, node.get(name, [])):
        first, colon, last = value.partition(":")
        top, left = divmod(_point(first, size, name), size)
        bottom, right = divmod(_point(last if colon else first, size, name), size)
        if bottom < top or right < left:
            raise RandolphError(f"{name}: the rectangle {quoted(value)} must run from its top left corner.")
        points += [y * size + x for y in range(top, bottom + 1) for x in range(left, right + 1)]
        if len(points) > size * size:
            raise RandolphError(f"{name} lists more points than the board has.")
    return points


def _play(state: KettenGoState, action: int, subject: str) -> str:
    name = state.game.action_name(action)
    if not state.is_legal(action):
        raise RandolphError(f"{subject}, {name.removeprefix('ring ')}, is not legal. {state.why_not(action)}")
    state.apply_trusted(action)
    return name


def _handicap(state: KettenGoState, points: list[int]) -> list[str]:
    """White passes between the stones, which gives the same position and the same score."""
    actions = [action for point in points for action in (point, state.game.passing)][:-1]
    return [_play(state, action, "A handicap stone") for action in actions]


def _moves(state: KettenGoState, nodes: list[Node], opening: int) -> list[str]:
    names: list[str] = []
    for place, node in enumerate(nodes):
        if placed := [key for key in ("AB", "AW", "AE") if key in node and not (key == "AB" and place < opening)]:
            raise RandolphError(f"It sets up a position ({placed[0]}). Only moves and Black's handicap can be loaded.")
        subject, colours = f"Move {len(names) + 1}", [colour for colour in (0, 1) if LETTERS[colour] in node]
        if len(colours) > 1:
            raise RandolphError(f"{subject} is both Black's and White's. A ';' must come between two moves.")
        for colour in colours:
            value = _single(node, LETTERS[colour], "")
            if value in PASSES and state.is_terminal():  # Pandanet ends a game with three passes
                continue
            if state.player == 1 - colour and not state.rings_left:
                first = " Black plays first." if colour != BLACK and not state.turns else ""
                raise RandolphError(f"{subject} is {COLOURS[colour]}'s, out of turn.{first}")
            action = state.game.passing if value in PASSES else _point(value, state.goban().size, subject)
            names.append(_play(state, action, subject))
    return names


SGF = Notation("SGF", ".sgf", sgf.encoding, recognises, read, write)
