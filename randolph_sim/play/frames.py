"""What the board is sent: plain JSON, made from a `Viewer` alone."""

import zlib
from functools import lru_cache
from typing import Any

from randolph_sim.engine.game import SPECTATOR, Game
from randolph_sim.games import catalog
from randolph_sim.play import asides, results
from randolph_sim.play.viewer import Viewer
from randolph_sim.scene import children, pieces
from randolph_sim.scene.scene import Button, Move, Scene, Spot, Stick
from randolph_sim.scene.view import View

Json = dict[str, Any]

BADGE_RADIUS = 10


def scene_of(viewer: Viewer) -> Scene:
    return viewer.view.draw(viewer.state, viewer.seat, viewer.recent)


def frame(viewer: Viewer, known_backdrop: object = None, scene: Json | None = None) -> Json:
    """The backdrop is the largest part, so it is left out when the board has it. `scene` is another frame's."""
    view, state, timer = viewer.view, viewer.state, viewer.timer()
    actor, badge = view.actor(state), children.face if view.for_children else pieces.token
    choosers = viewer.choosers()
    seats = [
        {
            "name": view.name(state.side_of(seat)),
            "colour": view.livery(state.side_of(seat)).fill,
            "who": who,
            "badge": badge(view.livery(state.side_of(seat)), BADGE_RADIUS),
            "standing": view.standing(state, seat),
            "active": seat == actor and not viewer.live,
            "winner": seat in state.winners,
        }
        for seat, who in enumerate(viewer.who)
    ]
    return {
        "ply": viewer.ply,
        "scene": scene or _scene(scene_of(viewer), known_backdrop),
        "seats": seats,
        "children": view.for_children,
        "status": _status(viewer),
        "keys": view.keys(state, choosers[0]) if choosers else "",
        "over": state.is_terminal(),
        "outcome": results.outcome(state, viewer.seats) if state.is_terminal() else None,
        "unveiled": viewer.hot_seat and viewer.seat != SPECTATOR,
        "curtain": {"seat": viewer.awaited} if viewer.curtained else None,
        "next": _next(viewer),
        "timer": timer and {"key": timer.key, "seconds": timer.seconds},
        "secondsLeft": view.seconds_left(state) if viewer.live else None,
        "pad": asides.pad(viewer),
        "entry": _entry(viewer),
        "calls": asides.calls(viewer),
        "canUndo": viewer.can_undo,
        "canHint": viewer.can_hint,
        **controls(viewer, choosers),
    }


def log(viewer: Viewer, serial: int, known_key: object = None, known_length: object = None) -> Json:
    """The lines that the board lacks. `serial` must rise whenever the history is replaced, as by an undo."""
    key, lines = f"{serial}:{viewer.seat}", viewer.log
    start = known_length if known_key == key and type(known_length) is int and 0 <= known_length <= len(lines) else 0
    return {"key": key, "start": start, "lines": lines[start:]}


def layout(view: View[Any]) -> Json:
    """What the page must keep room for."""
    return {"dense": view.dense, "choiceRows": view.choice_rows, "hasPad": type(view).pad is not View.pad}


def setup_form(game: Game) -> Json:
    """What a form needs in order to offer every way of playing, with the present one filled in."""
    info, view, notation = game.info, catalog.view_of(game), catalog.spec_of(game).notation
    return {
        "title": info.title,
        "variants": [
            {
                "name": variant.name,
                "label": variant.label,
                "players": info.player_counts(variant),
                "defaults": variant.defaults,
            }
            for variant in info.variants
        ],
        "fields": [option.field() for option in info.options],
        "bots": list(game.bot_makers),
        "seatNames": [view.seat_name(seat) for seat in range(max(info.players))],
        "notation": notation and {"name": notation.name, "suffix": notation.suffix},
        "variant": game.variant,
        "players": game.players,
        "options": game.options,
    }


@lru_cache(64)
def _key_of(backdrop: str) -> int:
    return zlib.crc32(backdrop.encode())


def _scene(scene: Scene, known_backdrop: object = None) -> Json:
    key = _key_of(scene.backdrop)
    return {
        **scene._asdict(),
        "backdropKey": key,
        "backdrop": None if key == known_backdrop else scene.backdrop,
        "sprites": [sprite._asdict() for sprite in scene.sprites],
        "tray": scene.tray and _scene(scene.tray),
    }


def _status(viewer: Viewer) -> str:
    view, state = viewer.view, viewer.state
    if state.is_terminal():
        return view.verdict(state)
    if viewer.curtained:
        return f"Pass the screen to {view.name(state.side_of(viewer.awaited))}."
    choosers = viewer.choosers()
    if choosers:
        prompt = view.prompt(state, choosers[0])
        for_anyone = viewer.live or viewer.at_interval or len(viewer.seats) == 1
        return prompt if for_anyone else f"{view.name(state.side_of(choosers[0]))}: {prompt}"
    if viewer.live:
        return view.meanwhile(state, viewer.seat)
    actor = view.actor(state)
    if actor < 0 or viewer.seats == [actor]:  # who has nothing to choose, as while the dice roll
        return "One moment…"
    return f"{viewer.title(actor)} is playing…"


def _entry(viewer: Viewer) -> Json | None:
    if viewer.live or not viewer.choosers():
        return None
    entry = viewer.view.entry(viewer.state, viewer.state.player)
    return None if entry is None else entry._asdict()


def _next(viewer: Viewer) -> Json:
    if viewer.live and not viewer.curtained:
        return {"kind": "tick", "ms": viewer.state.tick_ms(), "countIn": viewer.view.counts_in}
    if not viewer.can_step:
        return {"kind": "rest"}
    recent = viewer.recent
    return {"kind": "step", "ms": viewer.view.pause_ms(recent[-1]) if recent else 0}


def _told_apart(viewer: Viewer, offered: dict[int, list[Move]]) -> dict[int, list[Move]]:
    """Where people at one screen would touch the same targets in a live window, each first touches their name."""
    if len(offered) < 2:
        return offered
    openings = [name for moves in offered.values() for name in {move.path[0].id for move in moves}]
    if len(set(openings)) == len(openings):
        return offered
    named = {}
    for seat, moves in offered.items():
        view, side = viewer.view, viewer.state.side_of(seat)
        face = children.face(view.livery(side), 50) if view.for_children else None
        name = Button(f"seat {seat}", view.name(side), primary=True, art=face)
        named[seat] = [Move(move.action, [name, *move.path]) for move in moves]
    return named


def controls(viewer: Viewer, seats: list[int]) -> Json:
    state = viewer.state
    moves, targets = [], {}
    for seat, offered in _told_apart(viewer, {seat: viewer.view.moves(state, seat) for seat in seats}).items():
        for action, touched, any_order, lean in offered:
            path = []
            for target in touched:
                path.append(target.id)
                targets[target.id] = target
            moves.append({"seat": seat, "action": action, "path": path})
            if any_order:
                moves[-1]["anyOrder"] = True
            if lean:
                moves[-1]["lean"] = lean
    return {
        "moves": moves,
        "spots": [target._asdict() for target in targets.values() if isinstance(target, Spot)],
        "buttons": [target._asdict() for target in targets.values() if isinstance(target, Button)],
        "sticks": [target._asdict() for target in targets.values() if isinstance(target, Stick)],
    }
