"""Why a touch on the picture played no move."""

from randolph_sim.errors import RandolphError
from randolph_sim.play.frames import Json
from randolph_sim.play.viewer import Viewer
from randolph_sim.scene.touch import Touch

FARTHEST = 1e6


def why_not(viewer: Viewer, message: Json) -> str:
    """The view's reason, or nothing where it has none."""
    touch, state, view = _touch(message), viewer.state, viewer.view
    if choosers := viewer.choosers():
        return view.why_not(state, choosers[0], touch)
    actor = view.actor(state)
    if viewer.live or viewer.curtained or not viewer.seats or actor < 0 or actor in viewer.seats:
        return ""
    name = viewer.title(actor)
    if any(view.may_call(state, seat) and not raised for seat, raised in viewer.calls().items()):
        return f"{name} is playing. To speak out of turn, first press “{view.call_label}”."
    return f"{name} is playing. Wait for your turn."


def _touch(message: Json) -> Touch:
    at, sprite, chosen = message.get("at"), message.get("sprite", ""), message.get("chosen", [])
    is_point = isinstance(at, list) and len(at) == 2 and all(type(n) in (int, float) and abs(n) < FARTHEST for n in at)
    if not (is_point and isinstance(chosen, list) and all(isinstance(name, str) for name in [sprite, *chosen])):
        raise RandolphError("A touch is a point of the picture, with the names of what was touched and chosen.")
    assert isinstance(at, list)
    return Touch((at[0], at[1]), sprite, tuple(chosen))
