"""The exercises that the lessons set on Jekyll & Hyde."""

from fractions import Fraction
from itertools import product

from randolph_sim.games.jekyll_hyde.rules import EACH_KIND, JEKYLL, SETUPS
from randolph_sim.stats.exercises import Chance, Formula, Value, share

JEKYLL_RUNS, HYDE_RUNS = Fraction(3, 4), Fraction(1, 4)  # the habit that the lesson assumes
CLUE = JEKYLL_RUNS / HYDE_RUNS
PAIRS = [(kinds[0] == JEKYLL, kinds[1] == JEKYLL) for kinds in SETUPS]


def _pair_slips() -> dict[Value, str]:
    return {
        share(right for left, right in PAIRS if left): "That is for a named piece. You do not know which one it is.",
        share(map(all, PAIRS)): "That was so before the answer. Drop the pairs that it rules out.",
        share(all(pair) for pair in set(PAIRS) if any(pair)): "Unlike two coins, they share only four Jekylls.",
        share(right for _, right in PAIRS): "The answer is about both pieces, and there are only four Jekylls.",
    }


def _updated(for_jekyll: Value, for_hyde: Value) -> Value:
    return for_jekyll / (for_jekyll + for_hyde)


EXERCISES = {
    "at-least-one": Chance(
        "The chance that both are Jekylls",
        lambda: share(all(pair) for pair in PAIRS if any(pair)),
        _pair_slips,
        "Of the 28 pairs of pieces, how many fit the answer? How many of those are two Jekylls?",
    ),
    "runs-twice": Formula(
        "The chance that a piece which runs twice is a Jekyll",
        lambda jekylls, hydes: _updated(jekylls * CLUE**2, hydes),
        [{"jekylls": jekylls, "hydes": hydes} for jekylls, hydes in product(range(1, EACH_KIND + 1), repeat=2)],
        {
            _updated: "That is the chance before you saw it run. Which kind runs more often?",
            lambda jekylls, hydes: _updated(jekylls * CLUE, hydes): "That is after one run. The second is a clue too.",
            lambda jekylls, hydes: _updated(jekylls * CLUE * 2, hydes): "Clues multiply the odds. They do not add up.",
            lambda jekylls, hydes: JEKYLL_RUNS**2: "That is the chance that a Jekyll runs twice. Turn it round.",
        },
        "Multiply each kind's number by its chance of running twice. Then turn those odds into a chance.",
    ),
}
