"""The exercises of Jekyll & Hyde's chapter."""

from fractions import Fraction

from randolph_sim.games.jekyll_hyde.rules import EACH_KIND, HYDE, JEKYLL, SETUPS, SIDE
from randolph_sim.games.jekyll_hyde.ui import lesson_exercises
from randolph_sim.stats.exercises import Chance, Value, share

CAUGHT = [HYDE, HYDE, HYDE, JEKYLL]
STAYS = {HYDE: Fraction(4, 5), JEKYLL: Fraction(1, 5)}


def _all_hydes() -> Fraction:
    return share(JEKYLL not in kinds[:EACH_KIND] for kinds in SETUPS)


def _all_hydes_slips() -> dict[Value, str]:
    first = Fraction(EACH_KIND, SIDE)
    return {
        first**EACH_KIND: "Each Hyde that you take leaves fewer, so the next is less likely than one in two.",
        share(
            len(set(kinds[:EACH_KIND])) == 1 for kinds in SETUPS
        ): "That counts four Jekylls too, and they are a win.",
        first: "That is for the first capture alone. All four must be Hydes.",
    }


def _next_is(kind: int) -> Fraction:
    return share(kinds[len(CAUGHT)] == kind for kinds in SETUPS if kinds[: len(CAUGHT)] == CAUGHT)


def _doorway_slips() -> dict[Value, str]:
    return {
        Fraction(EACH_KIND, SIDE): "That was so at the start. Your captures have told you what is left.",
        _next_is(HYDE): "That is the chance of a Hyde, and only a Jekyll can walk out.",
        Fraction(EACH_KIND - CAUGHT.count(JEKYLL), SIDE): "Only four pieces are left for it to be.",
    }


def _met_and_stays(kind: int) -> Fraction:
    return _next_is(kind) * STAYS[kind]


def _stayer_is(kind: int) -> Fraction:
    return _met_and_stays(kind) / sum(map(_met_and_stays, STAYS))


def _stayer_slips() -> dict[Value, str]:
    return {
        STAYS[HYDE]: "That is how often a Hyde stays. But there are three Jekylls to one Hyde, and they may stay too.",
        _next_is(HYDE): "That was the chance before it stayed. Staying is a sign.",
        _met_and_stays(HYDE): "That is the share of all meetings. Count only those in which the piece stays.",
        _stayer_is(JEKYLL): "That is the chance of a Jekyll.",
    }


EXERCISES = {
    "four-hydes": Chance(
        "The chance that all four are Hydes",
        _all_hydes,
        _all_hydes_slips,
        "Take them one at a time. How many Hydes are left, among how many pieces?",
    ),
    "doorway": Chance(
        "The chance that it walks out",
        lambda: _next_is(JEKYLL),
        _doorway_slips,
        "Each side began with four of each kind. How many Jekylls are left?",
    ),
    "stands-its-ground": Chance(
        "The chance that it is the Hyde",
        lambda: _stayer_is(HYDE),
        _stayer_slips,
        "Think of twenty meetings. In how many does a Hyde stay, and in how many a Jekyll?",
    ),
    **lesson_exercises.EXERCISES,
}
