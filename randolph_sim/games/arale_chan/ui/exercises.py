"""The exercises of Arale chan's chapter."""

from fractions import Fraction
from itertools import combinations

from randolph_sim.games.arale_chan.roads import SWITCHES
from randolph_sim.games.arale_chan.rules import CLAIMS
from randolph_sim.stats.exercises import Chance, Value, share

POLICE_WIN = [Fraction(70, 100), Fraction(45, 100)]  # from each start
LEFT_TO_YOU = [min(chance, 1 - chance) for chance in POLICE_WIN]
OPEN = SWITCHES - CLAIMS  # all but the opponent's


def _cut_slips() -> dict[Value, str]:
    return {
        max(POLICE_WIN): "You do not choose the car. From that start your opponent would take the police.",
        1 - max(LEFT_TO_YOU): "That is your opponent's chance, since they choose the car.",
        min(LEFT_TO_YOU): "That is what the first start leaves you. Try the other.",
    }


def _both_among(count: int) -> Fraction:
    return share(max(pair) < count for pair in combinations(range(SWITCHES), 2))


def _switch_slips() -> dict[Value, str]:
    return {
        Fraction(OPEN, SWITCHES): "That is for one switch. You need both.",
        Fraction(OPEN, SWITCHES)
        ** 2: "The two are different switches. Once the first is yours to throw, nine are left.",
        _both_among(CLAIMS): "You may throw the shared switches too.",
    }


EXERCISES = {
    "cut-and-choose": Chance(
        "Your chance of winning",
        lambda: max(LEFT_TO_YOU),
        _cut_slips,
        "For each start, see which car your opponent takes, and what that leaves you.",
    ),
    "two-switches": Chance(
        "The chance that you may throw both",
        lambda: _both_among(OPEN),
        _switch_slips,
        "Of the ten switches, only your opponent's three are closed to you. Take the two one after the other.",
    ),
}
