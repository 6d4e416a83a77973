"""Saved games, as files and as links. A record names no file and no module: only a game, its set-up and its moves."""

import base64
import json
import zlib
from collections.abc import Sequence
from itertools import groupby
from typing import Any, NamedTuple

from randolph_sim.bots.guests import guests_of
from randolph_sim.bots.table import Table, seat_names
from randolph_sim.engine import text as encodings
from randolph_sim.engine.game import Game, State
from randolph_sim.engine.notation import Notation
from randolph_sim.engine.plain import check_plain, why_unreadable
from randolph_sim.engine.rng import check_seed
from randolph_sim.errors import RandolphError, RecordError, nearest, quoted
from randolph_sim.games import catalog

FORMAT = 1
MAX_BYTES = 5_000_000
LINK_MARK = "#game="
HUMAN = "human"
SPOILERS = {  # by whether the game has secrets, and whether it has chance
    (True, True): "Its record holds its secrets, and its seed foretells any throw or draw still to come.",
    (True, False): "Its record holds its secrets.",
    (False, True): "Its record's seed foretells any throw or draw still to come.",
}
FIELDS = {
    "game": (str, "text"),
    "rules_version": (int, "a whole number"),
    "variant": (str, "text"),
    "players": (int, "a whole number"),
    "options": (dict, "an object"),
    "seed": (int, "a whole number"),
    "seats": (list, "a list"),
    "moves": (list, "a list"),
}


class Record(NamedTuple):
    game: Game
    seats: list[str]
    seed: int
    actions: Sequence[int] = ()
    time_outs: Sequence[int] = ()  # the places in `actions` of those that a timer played


def check_seats(game: Game, seats: object) -> list[str]:
    names, choices = seat_names(game, seats), [HUMAN, *game.bot_makers]
    for name in names:
        if name not in choices:
            raise RandolphError(f"A seat cannot be taken by {quoted(name)}.{nearest(name, choices)}")
    return names


class Transcript:
    """A table's moves as JSON text. Each is written once, so that a long live game can be saved as it goes."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.written = 0
        self.text = ""

    def moves(self) -> str:
        actions = self.table.actions
        settled = len(actions)
        while settled > self.written and actions[settled - 1] == self.table.game.wait:  # that run may yet grow
            settled -= 1
        self.text, self.written = self._extended(actions[self.written : settled]), settled
        return f"[{self._extended(actions[settled:])}]"

    def _extended(self, actions: list[int]) -> str:
        game = self.table.game
        moves: list[Any] = []
        for action, run in groupby(actions):
            name, count = game.action_name(action), len(list(run))
            moves += [[name, count]] if action == game.wait else [name] * count
        return ", ".join(filter(None, [self.text, json.dumps(moves)[1:-1]]))


def _note(state: State) -> dict[str, str]:
    """What a record would spoil. A finished game, or one with neither secrets nor chance, has nothing to spoil."""
    has_chance = any("_outcomes" in vars(kind) for kind in type(state).__mro__ if kind is not State)
    spoiler = SPOILERS.get((state.game.info.secrets, has_chance))
    return {"note": f"This game is unfinished. {spoiler}"} if spoiler and not state.is_terminal() else {}


def write(
    table: Table, seats: Sequence[str], transcript: Transcript | None = None, time_outs: Sequence[int] = ()
) -> str:
    game = table.game
    content = {
        "format": FORMAT,
        **_note(table.state),
        "game": game.slug,
        "rules_version": game.info.rules_version,
        "variant": game.variant,
        "players": game.players,
        "options": game.options,
        "seed": table.seed,
        "seats": [HUMAN if name in guests_of(game) else name for name in seats],  # so that it opens anywhere
        **({"time_outs": list(time_outs)} if time_outs else {}),
    }
    return f'{json.dumps(content)[:-1]}, "moves": {(transcript or Transcript(table)).moves()}}}'


def to_link(text: str) -> str:
    """What follows a page's address in a link to the game."""
    return LINK_MARK + base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def check_size(size: int, what: str = "record") -> None:
    if size > MAX_BYTES:
        raise RecordError(f"The {what} is larger than {MAX_BYTES // 10**6} MB, so it was not opened.")


def decode(data: bytes, what: str = "record") -> str:
    """The text of a file as any editor may have saved it."""
    check_size(len(data), what)
    declared = [] if data.startswith(b"{") else [notation.encoding(data) for notation in _notations()]
    try:
        return encodings.decode(data, next(filter(None, declared), None))
    except encodings.NotTextError:
        raise RecordError(f"The {what} is not a text file, so it was not opened.") from None


def read(text: object, slug: str | None = None) -> Record:
    """Check a record or a link move by move. With `slug`, a record of another game is refused."""
    if not isinstance(text, str):
        raise RecordError(f"A record is JSON text or a link, not {quoted(text)}.")
    check_size(len(text.encode(errors="replace")))
    text = text.lstrip("\ufeff").strip()
    content = _from_notation(text) or _content(
        _from_link(text) if LINK_MARK in text and not text.startswith("{") else text
    )
    if slug is not None and content["game"] != slug:
        raise RecordError(f"This is a record of {quoted(content['game'])}, not of {catalog.info(slug).title}.")
    try:
        game = _game(content)
        seats, seed = check_seats(game, content["seats"]), check_seed(content["seed"])
        time_outs = content.get("time_outs", [])
        return Record(game, seats, seed, _actions(game, content["moves"], time_outs), time_outs)
    except RandolphError as error:
        raise RecordError(f"The record cannot be opened. {error}") from None


def _notations() -> list[Notation]:
    return [notation for slug in catalog.slugs() if (notation := catalog.spec(slug).notation)]


def _from_notation(text: str) -> dict[str, Any] | None:
    """A file in some game's own outside format, such as SGF, as a record between people."""
    for notation in [] if text.startswith("{") else _notations():
        if notation.recognises(text):
            try:
                game, moves = notation.read(text)
            except RandolphError as error:
                raise RecordError(f"The {notation.name} file cannot be opened. {error}") from None
            return {**json.loads(write(Table(game, 0, [None] * game.players), [HUMAN] * game.players)), "moves": moves}
    return None


def _from_link(link: str) -> str:
    code = link.partition(LINK_MARK)[2]
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(code + "=="), MAX_BYTES + 1)
    except (ValueError, zlib.error):
        data = b""
    check_size(len(data))
    if not unpacker.eof:
        raise RecordError("The link is damaged. Perhaps it was cut short when it was copied.")
    return data.decode(errors="replace")  # as `to_link` wrote it


def _content(text: str) -> dict[str, Any]:
    if not text:
        raise RecordError("There is nothing to open: the link or the file is empty.")
    if not text.startswith(("{", "[")) and '"format"' not in text:
        raise RecordError(
            f"{quoted(text)} is not a saved game, nor a link to one. Such a link has '{LINK_MARK}' in it, and the "
            "board's Link button makes it."
        )
    try:
        content = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise RecordError(f"The record is damaged: {why_unreadable(error)}.") from None
    try:
        check_plain("The record", content)
    except RandolphError as error:
        raise RecordError(str(error)) from None
    if not isinstance(content, dict) or "format" not in content:
        raise RecordError("This is not a Randolph record: it has no format number.")
    if type(content["format"]) is not int:
        raise RecordError(f"The record is damaged: 'format' must be a whole number, not {quoted(content['format'])}.")
    if content["format"] != FORMAT:
        raise RecordError(f"The record has format {quoted(content['format'])}, and this release reads format {FORMAT}.")
    for name, (kind, words) in FIELDS.items():
        if name not in content:
            raise RecordError(f"The record is damaged: it has no '{name}'.")
        if type(content[name]) is not kind:
            raise RecordError(f"The record is damaged: '{name}' must be {words}, not {quoted(content[name])}.")
    return content


def _game(content: dict[str, Any]) -> Game:
    info, version = catalog.info(content["game"]), content["rules_version"]
    if version != info.rules_version and version not in info.older_rules:
        raise RecordError(f"It has version {quoted(version)} of the rules, and this release has {info.rules_version}.")
    options = {**content["options"], **info.older_rules.get(version, {})}
    return catalog.assemble(info.slug, content["players"], content["variant"], options)


def _actions(game: Game, moves: list[Any], time_outs: object) -> list[int]:
    if not isinstance(time_outs, list) or not all(type(place) is int for place in time_outs):
        raise RecordError(f"'time_outs' must be a list of whole numbers, not {quoted(time_outs)}.")
    state, actions, timed_out = game.new_state(), [], set(time_outs)
    for number, move in enumerate(moves, 1):
        name, count = move if isinstance(move, list) and len(move) == 2 else (move, 1)
        if not isinstance(name, str) or type(count) is not int or count < 1:
            raise RecordError(f"Move {number} must be a move's name, not {quoted(move)}.")
        try:
            for _ in range(count):
                actions.append(state.string_to_action(name))
                if len(actions) - 1 in timed_out and not ((timer := state.timer()) and timer.action == actions[-1]):
                    raise RecordError(f"{quoted(name)} is marked as a time-out, but no timer would play it.")
                state.apply_trusted(actions[-1])
        except RandolphError as error:
            raise RecordError(f"Move {number}: {error}") from None
    return actions
