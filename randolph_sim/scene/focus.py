"""The part of a large map that a phone shows."""

from collections.abc import Sequence

from randolph_sim.scene.scene import Box
from randolph_sim.scene.svg import Point

LEAST_SHARE = 0.5  # of the map, so that a close-up keeps some landmarks
BORDER = 70


def close_up(points: Sequence[Point], width: float, height: float) -> Box | None:
    """A box of the map's shape round the points, or None where the whole map serves better."""
    xs, ys = [x for x, _ in points], [y for _, y in points]
    share = max(LEAST_SHARE, (max(xs) - min(xs) + 2 * BORDER) / width, (max(ys) - min(ys) + 2 * BORDER) / height)
    if share >= 1:
        return None
    across, down = share * width, share * height
    return _start(xs, across, width), _start(ys, down, height), across, down


def _start(values: Sequence[float], span: float, whole: float) -> float:
    return min(max(0, (min(values) + max(values) - span) / 2), whole - span)
