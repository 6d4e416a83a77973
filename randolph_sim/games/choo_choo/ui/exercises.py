"""The exercises of Choo-Choo's chapter."""

from fractions import Fraction

from randolph_sim.engine.work import finish
from randolph_sim.games.choo_choo.bag import length_chances
from randolph_sim.games.choo_choo.rules import DISCS
from randolph_sim.games.choo_choo.solver import Planner
from randolph_sim.games.choo_choo.track import ALIKE, COLOURS, Track, our_map
from randolph_sim.stats.exercises import Chance, Number, Value

TRAIN = "GRBYRBYRGGBY"
ORDER = "RBRBR"
YARD = (TRAIN, "", "")


def _shortest() -> Fraction:
    return length_chances([DISCS] * len(COLOURS))[ALIKE]


def _shortest_slips() -> dict[Value, str]:
    one_colour = Fraction(1, len(COLOURS))
    return {
        one_colour ** (ALIKE - 1): "That is with each disc put back. A disc that is drawn stays out of the bag.",
        _shortest() * one_colour: "That is for one colour, such as three reds. Any colour will do.",
        one_colour**ALIKE: "The first disc can be of any colour, and no disc goes back into the bag.",
    }


def _planner() -> Planner:
    return Planner(Track(our_map()), ORDER)


def _fewest() -> int:
    return len(finish(_planner().fewest(YARD)))


def _shunt_slips() -> dict[Value, str]:
    return {
        len(_planner().plain_route(YARD)): "That is what it takes one by one. Look for counters that can stay.",
        2 * _fewest(): "A counter that is not in the order may stay in its siding.",
        _fewest() - 1: "No plan is that short. Each counter that enters a siding is a shunt of its own.",
    }


EXERCISES = {
    "three-discs": Chance(
        "The chance of an order of three discs",
        _shortest,
        _shortest_slips,
        "The first disc can be anything. How many like it are left in the bag, and among how many?",
    ),
    "fewest-shunts": Number(
        "The fewest shunts",
        _fewest,
        _shunt_slips,
        "Find the longest run that is already in sequence, and count what stands in its way.",
    ),
}
