"""The exercises of Iago's chapter."""

from fractions import Fraction
from math import comb

from randolph_sim.games import catalog
from randolph_sim.games.iago.lexicon import number
from randolph_sim.games.iago.rules import RACK, Iago
from randolph_sim.games.iago.ui import odds
from randolph_sim.stats.exercises import Chance, Value

WORD = "WORLD"
SPARE = RACK - len(WORD)
HELD = 2  # thieves among the spare tiles


def _steal(thieves: int, tiles: int) -> Fraction:
    return 1 - Fraction(comb(tiles - thieves, RACK), comb(tiles, RACK))


def _counts(held: int = 0, spare: int = 0) -> tuple[int, int]:
    """The thieves and all the tiles that are neither in the word nor counted on one's own rack."""
    game = catalog.load_as(Iago, "iago")
    left = odds.tiles_left(WORD, game.lexicon)
    return sum(left[number(letter)] for letter in odds.thieves(WORD, game)) - held, sum(left) - spare


def _stealing_slips() -> dict[Value, str]:
    thieves, tiles = _counts()
    return {
        1 - _steal(thieves, tiles): "That is the chance that the word survives.",
        RACK * Fraction(thieves, tiles): "That is the mean number of U tiles on a rack. It counts a rack of two twice.",
        1 - (1 - Fraction(thieves, tiles)) ** RACK: "A tile that has been drawn does not go back into the bag.",
    }


def _holding_slips() -> dict[Value, str]:
    return {
        _steal(*_counts(HELD)): "Your seven spare tiles cannot be on the other rack. Take them off n.",
        _steal(*_counts(HELD, HELD)): "Take all seven of your spare tiles off n, and not only the two U tiles.",
        _steal(*_counts(0, SPARE)): "Two of the thieves are yours. Take them off k.",
    }


EXERCISES = {
    "world": Chance(
        "The chance that WORLD can be stolen",
        lambda: _steal(*_counts()),
        _stealing_slips,
        "Find the chance that every U is among the tiles that the rack does not get.",
    ),
    "thieves-held": Chance(
        "The chance of a steal when you hold two U tiles",
        lambda: _steal(*_counts(HELD, SPARE)),
        _holding_slips,
        "Count only the tiles that you cannot see, for both k and n.",
    ),
}
