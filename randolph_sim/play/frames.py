"""A session as the board needs it: plain JSON, made from what one viewer may see."""

import zlib
from typing import Any

from randolph_sim.engine.game import Game
from randolph_sim.games import catalog
from randolph_sim.play import asides
from randolph_sim.play.session import Session
from randolph_sim.scene import children, pieces
from randolph_sim.scene.scene import Button, Move, Scene, Spot, Stick

Json = dict[str, Any]

BADGE_RADIUS = 10


def scene_of(session: Session) -> Scene:
    journal = session.journals[session.viewer]
    return session.view.draw(journal.state, session.viewer, list(journal.recent))


def frame(session: Session, known_backdrop: object = None) -> Json:
    """The backdrop is the largest part, so it is left out when the board has it already."""
    view, journal = session.view, session.journals[session.viewer]
    state, timer = journal.state, session.timer()
    actor, badge = view.actor(state), children.face if view.for_children else pieces.token
    seats = [
        {
            "name": view.name(state.side_of(seat)),
            "colour": view.livery(state.side_of(seat)).fill,
            "who": who,
            "badge": badge(view.livery(state.side_of(seat)), BADGE_RADIUS),
            "standing": view.standing(state, seat),
            "active": seat == actor and not session.live,
            "winner": seat in state.winners,
        }
        for seat, who in enumerate(session.seats)
    ]
    return {
        "ply": session.ply,
        "scene": _scene(scene_of(session), known_backdrop),
        "seats": seats,
        "children": view.for_children,
        "status": _status(session),
        "over": state.is_terminal(),
        "curtain": view.name(state.side_of(session.awaited)) if session.curtained else None,
        "next": _next(session),
        "timer": timer and {"key": timer.key, "seconds": timer.seconds},
        "pad": asides.pad(session),
        "entry": _entry(session),
        "calls": asides.calls(session),
        "canUndo": bool(session.undo_points),
        "canHint": session.can_hint,
        **controls(session, session.choosers()),
    }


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


def _scene(scene: Scene, known_backdrop: object = None) -> Json:
    key = zlib.crc32(scene.backdrop.encode())
    return {
        **scene._asdict(),
        "backdropKey": key,
        "backdrop": None if key == known_backdrop else scene.backdrop,
        "sprites": [sprite._asdict() for sprite in scene.sprites],
        "tray": scene.tray and _scene(scene.tray),
    }


def _status(session: Session) -> str:
    view, state = session.view, session.journals[session.viewer].state
    if state.is_terminal():
        return view.verdict(state)
    if session.curtained:
        return f"Pass the screen to {view.name(state.side_of(session.awaited))}."
    choosers = session.choosers()
    if choosers:
        prompt = view.prompt(state, choosers[0])
        for_anyone = session.live or session.at_interval or len(session.humans) == 1
        return prompt if for_anyone else f"{view.name(state.side_of(choosers[0]))}: {prompt}"
    if session.live:
        return view.meanwhile(state, session.viewer)
    actor = view.actor(state)
    if actor < 0:
        return "…"
    return f"{view.name(state.side_of(actor))} is {'throwing' if state.is_chance_node() else 'playing'}…"


def _entry(session: Session) -> Json | None:
    if session.live or not session.choosers():
        return None
    entry = session.view.entry(session.journals[session.viewer].state, session.state.player)
    return None if entry is None else entry._asdict()


def _next(session: Session) -> Json:
    if session.live and not session.curtained:
        return {"kind": "tick", "ms": session.state.tick_ms(), "countIn": session.view.counts_in}
    if session.state.is_terminal() or session.choosers() or session.curtained:
        return {"kind": "rest"}
    recent = session.journals[session.viewer].recent
    return {"kind": "step", "ms": session.view.pause_ms(recent[-1]) if recent else 0}


def _told_apart(session: Session, offered: dict[int, list[Move]]) -> dict[int, list[Move]]:
    """Where people at one screen would touch the same targets in a live window, each first touches their name."""
    openings = [name for moves in offered.values() for name in {move.path[0].id for move in moves}]
    if len(set(openings)) == len(openings):
        return offered
    named = {}
    for seat, moves in offered.items():
        view, side = session.view, session.state.side_of(seat)
        face = children.face(view.livery(side), 50) if view.for_children else None
        name = Button(f"seat {seat}", view.name(side), primary=True, art=face)
        named[seat] = [Move(move.action, [name, *move.path]) for move in moves]
    return named


def controls(session: Session, seats: list[int]) -> Json:
    state = session.journals[session.viewer].state
    moves, targets = [], {}
    for seat, offered in _told_apart(session, {seat: session.view.moves(state, seat) for seat in seats}).items():
        for move in offered:
            path = [target.id for target in move.path]
            way = {"path": path, "anyOrder": move.any_order, **({"lean": move.lean} if move.lean else {})}
            moves.append({"seat": seat, "action": move.action, **way})
            for target in move.path:
                targets[target.id] = target
    return {
        "moves": moves,
        "spots": [target._asdict() for target in targets.values() if isinstance(target, Spot)],
        "buttons": [target._asdict() for target in targets.values() if isinstance(target, Button)],
        "sticks": [target._asdict() for target in targets.values() if isinstance(target, Stick)],
    }
