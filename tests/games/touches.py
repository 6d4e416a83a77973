"""Asks a view why a touch plays no move."""

from randolph_sim.games import catalog
from randolph_sim.scene.touch import Touch


def reason_at(state, sprite="", at=None, chosen=()):
    """For the seat to move. The touch is in the middle of the sprite, unless `at` says where."""
    view, seen = catalog.view_of(state.game), state.masked(state.player)
    middles = {part.id: (part.x, part.y) for part in view.draw(seen, state.player, []).sprites}
    return view.why_not(seen, state.player, Touch(at or middles[sprite], sprite, chosen))
