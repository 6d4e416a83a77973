"""Typed input: what the text may mean, and the controls that choose among several meanings."""

from randolph_sim.errors import RandolphError, quoted
from randolph_sim.play.frames import Json
from randolph_sim.play.viewer import Viewer
from randolph_sim.scene.entry import Reading
from randolph_sim.scene.scene import Spot

LONGEST_TEXT = 200


def readings(viewer: Viewer, text: object) -> list[Reading]:
    state, seat = viewer.state, viewer.state.player
    if viewer.live or not viewer.choosers() or viewer.view.entry(state, seat) is None:
        raise RandolphError("There is nothing to type now.")
    if not isinstance(text, str) or len(text) > LONGEST_TEXT:
        raise RandolphError(f"Type at most {LONGEST_TEXT} characters, not {quoted(text)}.")
    return viewer.view.read(state, seat, text)


def choices(several: list[Reading]) -> Json:
    """Controls like a frame's, whose moves carry the text to enter."""
    ways = [(reading.text, path) for reading in several for path in reading.paths]
    targets = {target.id: target for _, path in ways for target in path}
    return {
        "moves": [{"text": text, "path": [target.id for target in path]} for text, path in ways],
        "spots": [target._asdict() for target in targets.values() if isinstance(target, Spot)],
        "buttons": [target._asdict() for target in targets.values() if not isinstance(target, Spot)],
    }
