"""What to expect of tiles that are turned over at random."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from randolph_sim.engine.game import Game
from randolph_sim.engine.rng import KeyedRandom, below
from randolph_sim.engine.work import Work
from randolph_sim.games.milliardending.distances import NO_SOLUTION, distance
from randolph_sim.games.milliardending.problems import ANY_GRADE, GRADES, PROBLEMS, graded
from randolph_sim.games.milliardending.tiles import LAYOUTS, tray_of
from randolph_sim.stats.experiments import Experiment, Measure, Odds

QUICK = GRADES["gentle"]


def mean_fewest() -> Fraction:
    solvable = graded(ANY_GRADE)
    return Fraction(sum(PROBLEMS[layout].fewest for layout in solvable), len(solvable))


def _searched(found: dict[int, int], layout: int) -> Work[int]:
    """Searched afresh, though only once, so that the estimate checks the stored solutions."""
    if layout not in found:
        found[layout] = yield from distance(tray_of(layout))
    return found[layout]


def _any_layout(found: dict[int, int], seed: int) -> Work[Sequence[float]]:
    yield
    fewest = yield from _searched(found, below(KeyedRandom(seed), LAYOUTS))
    return [fewest != NO_SOLUTION, 0 < fewest <= QUICK]


def _solvable_layout(found: dict[int, int], seed: int) -> Work[Sequence[float]]:
    rng, fewest = KeyedRandom(seed), NO_SOLUTION
    while fewest == NO_SOLUTION:
        yield
        fewest = yield from _searched(found, below(rng, LAYOUTS))
    return [fewest]


def experiments(game: Game) -> list[Experiment]:
    found: dict[int, int] = {}
    chances = [
        Measure("can be solved", True, Fraction(len(graded(ANY_GRADE)), LAYOUTS), label="It can be solved"),
        Measure(
            f"takes {QUICK} moves or fewer",
            True,
            Fraction(len(graded("gentle")), LAYOUTS),
            label=f"It takes {QUICK} moves or fewer",
        ),
    ]
    return [
        Experiment("a random layout", chances, partial(_any_layout, found), label="Lay the tiles at random"),
        Experiment(
            "a layout that can be solved",
            [Measure("fewest moves", False, mean_fewest(), label="Fewest moves, on average")],
            partial(_solvable_layout, found),
            label="Deal a layout that can be solved",
        ),
    ]


ODDS = Odds(experiments, unaffected_by=["clock", "seconds", "target", "redouble", "offer_best"])
