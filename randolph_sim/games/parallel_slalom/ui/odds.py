"""The exact chance that a hollow catches a marble which is rolled blindly down a lane."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from randolph_sim.engine.game import Game
from randolph_sim.engine.rng import Rng, below
from randolph_sim.games._tabletop.floor import FINE
from randolph_sim.games._tabletop.hand import UNIT
from randolph_sim.games.parallel_slalom.course import FENCE, GRIPS, RADII, SIZES, Course, course_of
from randolph_sim.games.parallel_slalom.marble import Marble
from randolph_sim.stats.experiments import Experiment, Measure, Odds, quick

LANE = 90  # points between the top of a tray and a fence
RUN = 120  # points, with a hollow in the middle
ROLLS = ["Roll the small marble blindly", "Roll the large marble blindly"]  # by size


def caught(size: int) -> Fraction:
    """The band in which the centre is caught, over the band in which it can roll."""
    return Fraction(2 * GRIPS[size], LANE * FINE - 2 * RADII[size])


def _roll(lane: Course, size: int, rng: Rng) -> Sequence[float]:
    """Through the game's own physics, at full tilt."""
    radius = RADII[size]
    marble = Marble(size, radius, radius + below(rng, LANE * FINE - 2 * radius))
    while marble.x < RUN * FINE and not marble.falls:
        marble.roll(lane, UNIT, 0)
    return [marble.falls]


def experiments(game: Game) -> list[Experiment]:
    walls = {"fences": [[0, LANE + FENCE, 340, LANE + FENCE]], "gates": [], "hollows": [[RUN // 2, LANE // 2]]}
    lane = course_of({"start": [20, 20], "finish": [300, 0, 340, LANE], **walls})
    return [
        Experiment(
            f"{name} marble, rolled blindly",
            [Measure("caught", True, caught(size), label="The hollow catches it")],
            quick(partial(_roll, lane, size)),
            label=ROLLS[size],
        )
        for size, name in enumerate(SIZES)
    ]


ODDS = Odds(experiments, unaffected_by=["races", "red_marble", "blue_marble", "max_seconds"])
