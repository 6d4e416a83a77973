"""The exercises of Sagaland's chapter."""

from fractions import Fraction
from itertools import product

from randolph_sim.games.sagaland.forest import FACES, TREES, Forest, default_map
from randolph_sim.games.sagaland.ui import odds
from randolph_sim.stats.exercises import Chance, Value, share

SEEN = 5
KNOWN = Fraction(SEEN, TREES)


def _beside() -> Fraction:
    forest = Forest(default_map())
    return odds.key_chance(forest, odds.space_at(forest, 1))


def _beside_slips() -> dict[Value, str]:
    throws = list(product(range(1, FACES + 1), repeat=2))
    return {
        Fraction(1, FACES): "You have two dice, and may walk either first.",
        share(1 in dice for dice in throws): "Those are the throws with a 1. You may also walk away, and come back.",
        Fraction(2, FACES): "That counts 1 and 1 twice. And you may also walk away with one die, and come back.",
        share(1 in dice or dice[1] - dice[0] == 1 for dice in throws): "A 2 and a 3 can fall in two orders.",
    }


def _guessing_among(trees: int) -> Fraction:
    return KNOWN + (1 - KNOWN) / trees


def _new_card_slips() -> dict[Value, str]:
    guess = Fraction(1, TREES - SEEN)
    return {
        KNOWN: "That is the chance that you know it. A guess may be right too.",
        _guessing_among(TREES): "You would not guess a tree that you know to be wrong.",
        KNOWN + guess: "You guess only when the card is not one of your five.",
    }


EXERCISES = {
    "beside-the-key": Chance(
        "The chance of stopping on the key",
        _beside,
        _beside_slips,
        "Go through the 36 throws. Between the two dice you may turn back.",
    ),
    "new-card": Chance(
        "The chance of naming the right tree",
        lambda: _guessing_among(TREES - SEEN),
        _new_card_slips,
        "There are two ways to be right: you know the card, or you do not and guess well.",
    ),
}
