"""The chance that a rack holds a single tile that steals a word which lies alone on the board."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from itertools import islice
from math import comb

from randolph_sim.engine import cards
from randolph_sim.engine.rng import Rng, shuffle
from randolph_sim.games.iago.crossword import ACROSS, CENTRE, SIDE, SOUND, STOLEN, Word, put
from randolph_sim.games.iago.lexicon import ALPHABET, Lexicon, number
from randolph_sim.games.iago.rules import RACK, Iago
from randolph_sim.games.iago.theft import steals
from randolph_sim.stats.experiments import Experiment, Measure, Odds, quick

EXAMPLES = ["CARE", "STONE", "HOUSE", "QUIZ", "LEMON", "ECHO"]
ROOMY = SIDE - 2  # the longest word with a free square at each end


def can_be_spelt(word: str, lexicon: Lexicon) -> bool:
    return all(word.count(letter) <= lexicon.tiles[number(letter)] for letter in word)


def tiles_left(word: str, lexicon: Lexicon) -> list[int]:
    return cards.unseen(lexicon.tiles, [[number(letter) for letter in word]])


def thieves(word: str, game: Iago) -> str:
    return "".join(sorted({letter for _, letter, _ in steals(word, game.lexicon, game.bare.endings)}))


def risk(word: str, game: Iago) -> Fraction:
    left = tiles_left(word, game.lexicon)
    total, useful = sum(left), sum(left[number(letter)] for letter in thieves(word, game))
    return 1 - Fraction(comb(total - useful, RACK), comb(total, RACK))


def _thieves_by_the_rules(spelling: str, game: Iago) -> set[int]:
    """Every tile is tried on every square, so that the estimate checks the list of thieves as well as the sum."""
    word, draft = Word(CENTRE - len(spelling) // 2, ACROSS, spelling), game.bare.letters
    for cell, letter in zip(word.cells(), spelling, strict=True):
        draft = put(draft, cell, letter)
    board, found = game.bare.after(draft, game.bare.assess(draft, word.cells(), 0, None), 0), set()
    for cell in range(word.start - 1, word.start + len(spelling) + 1):
        for letter in ALPHABET.replace(draft[cell], ""):
            play = board.assess(put(draft, cell, letter), [cell], 1, game.lexicon)
            if play.fault == SOUND and play.words[0].fate == STOLEN:
                found.add(number(letter))
    return found


def _deal(bag: list[int], wanted: set[int], rng: Rng) -> Sequence[float]:
    tiles = bag.copy()
    shuffle(rng, tiles)
    return [not wanted.isdisjoint(tiles[:RACK])]


def experiment(word: str, game: Iago) -> Experiment:
    trial = partial(_deal, cards.spread(tiles_left(word, game.lexicon)), _thieves_by_the_rules(word, game))
    return Experiment(
        f"stealing {word}",
        [Measure("one tile will do", True, risk(word, game), label="One tile of the rack steals it")],
        quick(trial),
        label=f"Try to steal {word}",
    )


def experiments(game: Iago) -> list[Experiment]:
    """With a user's list, its first words stand in for the examples."""
    words = game.lexicon.grades if game.fingerprint else EXAMPLES
    fitting = (word for word in words if len(word) <= ROOMY and can_be_spelt(word, game.lexicon))
    return [experiment(word, game) for word in islice(fitting, len(EXAMPLES))]


ODDS = Odds(experiments, options=["words", "endings"], unaffected_by=["hourglass", "added", "max_moves"])
