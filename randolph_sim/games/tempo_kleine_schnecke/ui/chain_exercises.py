"""An exercise of the lesson on Markov chains: the last two snails."""

from fractions import Fraction

from randolph_sim.games.tempo_kleine_schnecke.prospects import beats
from randolph_sim.stats.exercises import Chance, Value

RED, BLUE = 3, 4  # the steps that they need


def _slips() -> dict[Value, str]:
    return {
        Fraction(BLUE, RED + BLUE): "The chances are not in the ratio of the distances. Extend the table.",
        beats(BLUE, (RED,)): "That is blue's chance.",
        beats(RED - 1, (BLUE - 1,)): "That is for two steps against three. The same lead is worth less from farther.",
        beats(RED - 1, (BLUE,)): "That is red's chance if it gets the next step. Blue is as likely to.",
    }


EXERCISES = {
    "three-against-four": Chance(
        "The chance that red is home before blue",
        lambda: beats(RED, (BLUE,)),
        _slips,
        "Add a row and a column to the table. Each entry is the mean of the one above and the one to its left.",
    ),
}
