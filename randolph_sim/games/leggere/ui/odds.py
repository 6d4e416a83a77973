"""How long the table takes to clear, and what better reading is worth, exactly.

The experiments are quick models of a game. The study asks the same questions of the rules themselves.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache, partial

from randolph_sim.engine.rng import Rng, below, shuffle
from randolph_sim.games.leggere.rules import Leggere
from randolph_sim.stats.experiments import Experiment, Measure, Odds, quick

BETTER, WEAKER = Fraction(4, 5), Fraction(3, 5)
WITH_MEMORY, WITHOUT_MEMORY = "pairs with a perfect memory", "pairs with no memory"
CONTEST = "reading 4 words in 5 against 3 in 5"


def turns_without_memory(pairs: int) -> Fraction:
    """With n pairs left a turn succeeds one time in n, so that pair takes n turns."""
    return Fraction(pairs * (pairs + 1), 2)


@cache
def turns_with_memory(pairs: int, left: int = 0, right: int = 0) -> Fraction:
    """For one who forgets nothing, takes a known pair, and otherwise begins with a new card on the left.

    `left` and `right` cards have been seen on the two sides, and no two of them are a pair.
    """
    if left + right == pairs:  # every new card now has a partner that is known
        return Fraction(pairs)
    partner_known, unseen = Fraction(right, pairs - left), pairs - right
    total = 1 + partner_known * turns_with_memory(pairs - 1, left, right - 1) if right else Fraction(1)
    # The second card is the partner, or that of an earlier card, which costs a turn to collect, or of none.
    after = (1 + left) * turns_with_memory(pairs - 1, left, right) + left
    if strangers := unseen - 1 - left:
        after += strangers * turns_with_memory(pairs, left + 1, right + 1)
    return total + (1 - partner_known) * after / unseen


@cache
def first_reader_wins(first: Fraction, second: Fraction, cards: int, lead: int = 0, turn: int = 0) -> Fraction:
    """In the first rule set, if each reads any card with a fixed chance. A tie is not a win."""
    if cards == 0:
        return Fraction(lead > 0)
    mover, other = (second, first) if turn else (first, second)
    next_card = mover / (1 - (1 - mover) * (1 - other))  # the mover's chance of being the next to keep one
    firsts = 1 - next_card if turn else next_card
    kept = first_reader_wins(first, second, cards - 1, lead + 1, 1)
    return firsts * kept + (1 - firsts) * first_reader_wins(first, second, cards - 1, lead - 1, 0)


def turns_to_clear(right: list[int]) -> int:
    """For that perfect memory, if the new cards on the left come as 0, 1, 2, … and those on the right as given."""
    turns, seen = 0, set[int]()
    for word in range(len(right)):
        turns += 1
        if word not in seen:
            second = right[len(seen)]
            seen.add(second)
            turns += second < word
    return turns + len(right) - len(seen)


def _with_memory(pairs: int, rng: Rng) -> Sequence[float]:
    right = list(range(pairs))
    shuffle(rng, right)
    return [turns_to_clear(right)]


def _without_memory(pairs: int, rng: Rng) -> Sequence[float]:
    turns = 0
    while pairs:
        turns += 1
        pairs -= below(rng, pairs) == 0
    return [turns]


def _contest(skills: Sequence[float], cards: int, rng: Rng) -> Sequence[float]:
    kept, mover = [0, 0], 0
    while sum(kept) < cards:
        kept[mover] += rng.random() < skills[mover]
        mover = 1 - mover
    return [kept[0] > kept[1]]


def experiments(game: Leggere) -> list[Experiment]:
    turns = Measure("mean turns", False, turns_with_memory(game.cards), label="Turns on average")
    wins = Measure(
        "the better reader, who starts, wins",
        True,
        first_reader_wins(BETTER, WEAKER, game.cards),
        label="The better reader, who starts, wins",
    )
    return [
        Experiment(
            WITH_MEMORY, [turns], quick(partial(_with_memory, game.cards)), label="Find the pairs with a perfect memory"
        ),
        Experiment(
            CONTEST,
            [wins],
            quick(partial(_contest, [float(BETTER), float(WEAKER)], game.cards)),
            label="Read 4 words in 5 against 3 in 5",
        ),
    ]


def more_experiments(game: Leggere) -> list[Experiment]:
    turns = Measure("mean turns", False, turns_without_memory(game.cards), label="Turns on average")
    return [
        Experiment(
            WITHOUT_MEMORY, [turns], quick(partial(_without_memory, game.cards)), label="Find the pairs with no memory"
        )
    ]


ODDS = Odds(experiments, more=more_experiments, options=["cards"], unaffected_by=["theme", "language", "grown_up"])
