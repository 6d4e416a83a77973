"""The exercises of the snails' chapter."""

from fractions import Fraction

from randolph_sim.games.tempo_kleine_schnecke.prospects import beats, trails
from randolph_sim.games.tempo_kleine_schnecke.rules import DICE, ROLL, SNAILS, TRACK
from randolph_sim.games.tempo_kleine_schnecke.ui import chain_exercises, lesson_exercises, odds
from randolph_sim.stats.exercises import Chance, Number, Value, share

STEPS = TRACK.default
RED_NEEDS, BLUE_NEEDS = 1, 2


def _chance_of_steps(*steps: int) -> Fraction:
    return share(ROLL.pair(roll).count(0) in steps for roll in ROLL.all())


def _moving_slips() -> dict[Value, str]:
    return {
        Fraction(DICE, SNAILS): "Adding the two dice's chances counts the double twice.",
        Fraction(1, SNAILS): "That is for one die. The other may show its colour too.",
        _chance_of_steps(1): "That is the chance of exactly one step. A double moves the snail too.",
        _chance_of_steps(0): "That is the chance that it stays put.",
    }


def _shortest_slips() -> dict[Value, str]:
    return {
        STEPS: "That is the number of steps. One throw can give a snail two.",
        STEPS * SNAILS // DICE: "That is about what one snail needs on average. Give it the best of luck.",
    }


def _longest_slips() -> dict[Value, str]:
    without_winner = SNAILS * (STEPS - 1)
    return {
        without_winner // DICE: "After so many throws, every snail may still be one step short.",
        without_winner + 1: "That is the number of dice. A throw has two.",
        SNAILS * STEPS // DICE: "That would bring all six home. The race ends with the first.",
    }


def _last_slips() -> dict[Value, str]:
    return {
        beats(BLUE_NEEDS, (RED_NEEDS,)): "That is blue's chance of getting home before red.",
        trails(RED_NEEDS, (RED_NEEDS,)): "That would be right if they were level, but blue has farther to go.",
        Fraction(BLUE_NEEDS, BLUE_NEEDS + RED_NEEDS): (
            "Twice as far does not mean twice as likely. Which dice must come for blue to get home before red?"
        ),
    }


EXERCISES = {
    "moves-at-all": Chance(
        "The chance that the snail moves",
        lambda: 1 - _chance_of_steps(0),
        _moving_slips,
        "The dice can fall in 36 ways. In how many do both miss its colour?",
    ),
    "shortest-race": Number(
        "The fewest throws",
        lambda: min(odds.race_lengths(STEPS)),
        _shortest_slips,
        "What is the best throw that a snail can get, and how many of those does it need?",
    ),
    "longest-race": Number(
        "The most throws",
        lambda: max(odds.race_lengths(STEPS)),
        _longest_slips,
        "Every die moves a snail. How many steps can the six take with none of them home?",
    ),
    "blue-last": Chance(
        "Blue's chance of being last",
        lambda: trails(BLUE_NEEDS, (RED_NEEDS,)),
        _last_slips,
        "Only red and blue dice matter, and they are equally likely. List how the next two can fall.",
    ),
    **lesson_exercises.EXERCISES,
    **chain_exercises.EXERCISES,
}
