"""The parts of a frame that a person uses out of turn: the note pad, and the buttons that ask to speak."""

from typing import Any

from randolph_sim.engine.game import SPECTATOR
from randolph_sim.play.viewer import Viewer
from randolph_sim.scene.pad import Cell


def pad(viewer: Viewer) -> dict[str, Any] | None:
    """The viewer's own. An onlooker has none, and so neither has anyone while the curtain is down."""
    seat, state = viewer.seat, viewer.state
    described = None if seat == SPECTATOR else viewer.view.pad(state, seat)
    if described is None:
        return None
    layers: dict[str, int] = {}

    def packed(cell: Cell) -> dict[str, Any]:
        return {**cell._asdict(), "layers": [layers.setdefault(layer, len(layers)) for layer in cell.layers]}

    blocks = [
        {"title": block.title, "rows": [[packed(cell) for cell in row] for row in block.rows]}
        for block in described.blocks
    ]
    game = viewer.game
    return {
        "key": f"{game.variant}:{game.players}:{seat}:{described.sheet}",
        "title": f"{viewer.view.name(state.side_of(seat))}'s note pad" if viewer.hot_seat else "Your note pad",
        "blocks": blocks,
        "layers": list(layers),
        "clues": described.clues,
        "conclusion": described.conclusion,
    }


def calls(viewer: Viewer) -> list[dict[str, Any]]:
    """A button for each person who could ask to speak out of turn."""
    view, shared = viewer.view, len(viewer.seats) > 1
    return [
        {
            "id": seat,
            "label": f"{view.name(viewer.state.side_of(seat))}: " * shared + view.call_label,
            "raised": raised,
            "open": view.may_call(viewer.state, seat),
        }
        for seat, raised in viewer.calls().items()
    ]
