"""What the first card tells, and how many cards a lone investigator needs."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache

from randolph_sim.engine.game import Game
from randolph_sim.engine.rng import KeyedRandom, Rng, below, pick
from randolph_sim.engine.work import Work, finish
from randolph_sim.games.dr_futsch.bots import heedful_card
from randolph_sim.games.dr_futsch.deck import DECK, WORN
from randolph_sim.games.dr_futsch.questioning import BEST
from randolph_sim.games.dr_futsch.rules import CARDS
from randolph_sim.stats.experiments import Experiment, Measure, Odds, quick


def first_split() -> list[int]:
    """How many disguises give each answer to a first card."""
    return [fitting.bit_count() for fitting in DECK.fitting[0]]


@cache
def _fitting_mean(suspects: int) -> Fraction:
    """The mean number of cards when each is drawn by lot from the suspects."""
    parts = [suspects & fitting for card in DECK.listed(suspects) for fitting in DECK.fitting[card][:WORN]]
    onward = sum((part.bit_count() * _fitting_mean(part) for part in parts if part), Fraction(0))
    return 1 + onward / suspects.bit_count() ** 2


def fitting_mean() -> Fraction:
    # All first cards are alike, so one stands for the 56.
    return 1 + sum(
        (Fraction(part.bit_count(), CARDS) * _fitting_mean(part) for part in DECK.fitting[0][:WORN]), Fraction(0)
    )


def best_mean() -> Fraction:
    return Fraction(min(finish(BEST.costs([]))), CARDS)


def lone_round(heeded: int, seed: int) -> Work[Sequence[float]]:
    """The cards shown by one who heeds so many clues, or with 0 follows the best tree."""
    rng = KeyedRandom(seed)
    disguise = below(rng, CARDS)
    clues: list[tuple[int, int]] = []
    while not clues or clues[-1][1] != WORN:
        card = heedful_card(clues, heeded, rng) if heeded else pick(rng, (yield from BEST.best_cards(clues)))
        clues.append((card, DECK.answer(card, disguise)))
        yield
    return [len(clues)]


def _first_card(rng: Rng) -> Sequence[float]:
    heard = DECK.answer(below(rng, CARDS), below(rng, CARDS))
    return [heard == answer for answer in range(WORN + 1)]


def experiments(game: Game) -> list[Experiment]:
    answers = [
        Measure(f"answer {answer}", True, Fraction(count, CARDS), f"The answer is {answer}")
        for answer, count in enumerate(first_split())
    ]
    return [
        Experiment("first card", answers, quick(_first_card), label="Show a first card"),
        Experiment(
            "best tree",
            [Measure("cards", False, best_mean(), "Cards shown")],
            lambda seed: lone_round(0, seed),
            label="Follow the best tree of cards",
        ),
        Experiment(
            "any card that fits",
            [Measure("cards", False, fitting_mean(), "Cards shown")],
            lambda seed: lone_round(CARDS, seed),
            label="Show any card that fits",
        ),
    ]


ODDS = Odds(experiments, unaffected_by=["rounds", "tie_break"])
