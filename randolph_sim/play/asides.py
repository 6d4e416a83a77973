"""The parts of a frame that a person uses out of turn: the note pad, and the calls for the floor."""

from typing import Any

from randolph_sim.engine.game import SPECTATOR
from randolph_sim.play.session import Session
from randolph_sim.scene.pad import Cell


def pad(session: Session) -> dict[str, Any] | None:
    """The viewer's own. An onlooker has none, and so neither has anyone while the curtain is down."""
    seat, state = session.viewer, session.journals[session.viewer].state
    described = None if seat == SPECTATOR else session.view.pad(state, seat)
    if described is None:
        return None
    layers: dict[str, int] = {}

    def packed(cell: Cell) -> dict[str, Any]:
        return {**cell._asdict(), "layers": [layers.setdefault(layer, len(layers)) for layer in cell.layers]}

    blocks = [
        {"title": block.title, "rows": [[packed(cell) for cell in row] for row in block.rows]}
        for block in described.blocks
    ]
    game = session.game
    return {
        "key": f"{session.table.seed}:{game.variant}:{game.players}:{seat}:{described.sheet}",
        "title": f"{session.view.name(state.side_of(seat))}'s note pad" if session.hot_seat else "Your note pad",
        "blocks": blocks,
        "layers": list(layers),
        "clues": described.clues,
        "conclusion": described.conclusion,
    }


def calls(session: Session) -> list[dict[str, Any]]:
    """A button for each person who could ask for the floor."""
    view, state = session.view, session.state
    if not view.call_label or state.is_terminal():
        return []
    return [
        {
            "id": seat,
            "label": f"{view.name(state.side_of(seat))}: " * (len(session.humans) > 1) + view.call_label,
            "raised": seat in session.hands,
            "open": view.may_call(session.journals[session.viewer].state, seat),
        }
        for seat in session.humans
        if seat != state.player or session.passing
    ]
