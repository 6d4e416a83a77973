"""All that one screen at a table is shown, as JSON. While the game lasts, the match comes only through its viewer."""

from collections.abc import Callable
from functools import cache
from typing import Any

from randolph_sim.engine.decisions import ASIDE
from randolph_sim.engine.game import Game
from randolph_sim.engine.options import Document
from randolph_sim.engine.wordlist import WordList
from randolph_sim.engine.words import in_words
from randolph_sim.games.listing import listings
from randolph_sim.play import frames, labels, records, saved_games
from randolph_sim.play.frames import Json
from randolph_sim.play.records import HUMAN
from randolph_sim.scene import pieces
from randolph_sim.tables.table import SharedTable
from randolph_sim.tables.viewer import SeatViewer

REACTIONS = ("Well played!", "Oh no!", "Hmm…", "Good luck!", "Thank you!", "Your turn!")


def shown_to(table: SharedTable, person: str) -> Json:
    seating, seat = table.seating, table.seating.seat_of(person)
    over = seating.started and not table.playing
    return {
        "game": _once(table, "game", _game),
        "room": _room(table),
        "you": {
            "seat": seat,
            "isHost": person == seating.host,
            "maySit": seat is None and not over and bool(seating.open_to(person)),
        },
        "clock": {**table.clock.shown(), "pausedBy": table.notes.paused_by, "seats": table.on_the_clock()},
        "revision": table.notes.revision,
        "played": table.played,
        "frame": _once(table, seat, lambda table: _frame(table, seat)) if seating.started else None,
        "result": _result(table, person) if over else None,
    }


def _once(table: SharedTable, key: object, make: Callable[[SharedTable], Any]) -> Any:
    if key not in table.drawn:
        table.drawn[key] = make(table)
    return table.drawn[key]


@cache
def chapters() -> dict[str, str]:
    return {listing.slug: listing.chapter for listing in listings()}


def _game(table: SharedTable) -> Json:
    game, view = table.match.game, table.match.view
    variant = next(variant for variant in game.info.variants if variant.name == game.variant)
    places = [
        {"name": view.seat_name(seat), "badge": pieces.token(view.livery(seat), frames.BADGE_RADIUS)}
        for seat in range(0 if table.seating.started else game.players)  # from then on the frame has them
    ]
    return {
        "slug": game.slug,
        "title": game.info.title,
        "variant": variant.label if len(game.info.variants) > 1 else "",
        "options": [] if table.seating.started else _own_options(game),
        "chapter": chapters().get(game.slug),
        "playerCounts": list(game.info.player_counts(variant)),
        "places": places,
        "reactions": REACTIONS,
        **frames.layout(view),
    }


def _own_options(game: Game) -> list[str]:
    """Those that the host has changed."""
    usual = next(variant.defaults for variant in game.info.variants if variant.name == game.variant)
    changed = []
    for option in game.info.options:
        if (value := game.options[option.name]) != option.accept(usual.get(option.name, option.default)):
            is_file = isinstance(option, Document | WordList)
            changed.append(f"{option.label}: {'the host’s own' if is_file else labels.in_words(option, value)}")
    return changed


def _room(table: SharedTable) -> Json:
    seating, notes = table.seating, table.notes
    seats = [
        {
            "person": seating.name_of(number),
            "isNamed": bool(seat.name),
            "isFree": seat.is_free,
            "isAway": bool(seat.person) and not table.is_present(number),
            "bot": seat.bot,
        }
        for number, seat in enumerate(seating.seats)
    ]
    return {
        "code": table.code,
        "seats": seats,
        "watching": len({watcher.person for watcher in table.watchers} - {seat.person for seat in seating.seats}),
        "hints": notes.hints,
        "pace": notes.pace,
        "undo": list(notes.undo),
        "rematch": notes.rematch,
        "trouble": table.trouble,
    }


def _frame(table: SharedTable, seat: int | None) -> Json:
    viewer = SeatViewer(table, seat)
    frame = frames.frame(viewer, scene=table.drawn.get("scene") if viewer.view.same_for_all else None)
    table.drawn["scene"] = frame["scene"]
    key_pad(table, frame)
    if frame["pad"] and not table.notes.hints:
        _take_answers_out(frame["pad"])
    if awaited := _awaited(table):
        frame["next"] = {"kind": "rest"}
        for number, shown in enumerate(frame["seats"]):
            shown["active"] = number in awaited
    frame["status"] = _status(table, viewer, awaited, frame["status"])
    return frame


def _awaited(table: SharedTable) -> list[int]:
    """The people for whom the game waits, where that is not the one whose turn it is."""
    match = table.match
    return [match.state.player] if match.state.decision() == ASIDE and not match.can_step else table.unsealed()


def _status(table: SharedTable, viewer: SeatViewer, awaited: list[int], usual: str) -> str:
    state, view, seat = viewer.state, viewer.view, viewer.seat
    if state.is_terminal():
        names = [name for winner in state.winners if (name := table.seating.name_of(winner))]
        if seat in state.winners:
            return f"You win! {usual}"
        return f"Well played, {in_words(names)}! {usual}" if names else usual
    if viewer.at_interval:
        return view.prompt(state, state.player)
    if seat in awaited:
        return usual
    if awaited and state.decision() == ASIDE:
        return f"{viewer.title(awaited[0])} has pressed “{view.call_label}”, and is choosing…"
    if awaited:
        waiting = f"Waiting for {in_words([viewer.title(number) for number in awaited])} to choose…"
        sealed = dict(table.notes.sealed).get(seat)
        return waiting if sealed is None else f"You chose {view.describe(state, sealed)}. {waiting}"
    if viewer.calls().get(seat) and not viewer.choosers():
        return f"{usual} You will be asked at your next chance."
    return usual


def _take_answers_out(pad: Json) -> None:
    """What the clues allow is a hint."""
    pad["conclusion"] = None
    for cell in (cell for block in pad["blocks"] for row in block["rows"] for cell in row):
        del cell["possible"], cell["certain"]


def key_pad(table: SharedTable, frame: Json) -> None:
    """A browser files the marks under the key, which on a board of its own begins with the seed."""
    if frame["pad"]:
        frame["pad"]["key"] = f"table {table.code}:{frame['pad']['key']}"


def _result(table: SharedTable, person: str) -> Json:
    """For My games. It counts as a result against bots only for someone who played it alone from start to end."""
    match, seats = table.match, table.seating.seats
    players = [HUMAN if seat.known_to else seat.player for seat in seats]
    record = _once(table, "record", lambda _: records.write(match.table, players, match.transcript, match.time_outs))
    alone = [known for seat in seats for known in seat.known_to] == [person] and players == match.seats
    progress = _once(table, "progress", lambda _: saved_games.progress(match))
    practice = players.count(HUMAN) == 1 and not alone
    return {
        "record": record,
        "progress": {**progress, "result": progress["result"] if alone else None},
        "practice": practice,
    }
