"""The games behind Code 777's chapter, the exact worth of each card, and the plots."""

from collections.abc import Sequence
from functools import cache, partial
from math import comb

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray

from randolph_sim.analysis import plots, studies
from randolph_sim.analysis.studies import Batch, Row, Study
from randolph_sim.bots.base import Bot
from randolph_sim.bots.table import Table
from randolph_sim.engine.rng import KeyedRandom
from randolph_sim.games.catalog import load
from randolph_sim.games.code_777 import bots
from randolph_sim.games.code_777.deduction import EVERY_CLUE
from randolph_sim.games.code_777.questions import QUESTIONS, RACK_COUNT, Question
from randolph_sim.games.code_777.rules import DECLARE, FOUR_CARDS, Code777State
from randolph_sim.games.code_777.tiles import COPIES, ON_A_RACK, RACK_COUNTS
from randolph_sim.games.code_777.ui.odds import first_answer_bits

SLUG = "code-777"
NERVES = [0.0, 0.2, 0.6, 1.0]
WAITS = [2, 4]
GAMES = 600
TILES = sum(COPIES)
COMB = np.array([[comb(among, taken) for taken in range(TILES + 1)] for among in range(TILES + 1)], dtype=float)

Counts = NDArray[np.int64]
Floats = NDArray[np.float64]


def _first_answers(_index: int, seed: int) -> Row:
    return {str(card): bits for card, bits in enumerate(first_answer_bits(KeyedRandom(seed)), 1)}


def _trial(challenger: Bot, others: Bot, index: int, seed: int) -> Row:
    game = challenger.game
    seat = index % game.players
    table = Table(game, seed, [challenger if other == seat else others for other in range(game.players)])
    table.play_out()
    declared = sum(state.player == seat and action in DECLARE for state, action in studies.replay(table, Code777State))
    return {"wins": float(seat in table.state.winners), "declarations": declared, **_cards(table)}


def _cards(table: Table) -> Row:
    return {"cards": len(studies.last_state(table, Code777State).history.clues)}


def _among_patient(nerve: float, cards_first: int = 0) -> Batch:
    game = load(SLUG, 4, cards_first=cards_first)
    return Batch(GAMES, partial(_trial, bots.Codebreaker(game, EVERY_CLUE, nerve), bots.patient(game)))


def batches() -> dict[str, Batch]:
    four = load(SLUG, 4)
    rivals = {
        "patient": bots.patient(four),
        "choosy": bots.Codebreaker(four, EVERY_CLUE, NERVES[1]),
    }
    return {
        **studies.ladder(load(SLUG, 2), [200, 400, 600]),
        "four cards: strong, normal": studies.duel(load(SLUG, 2, FOUR_CARDS), "strong", "normal", GAMES),
        "first answers": Batch(4000, _first_answers),
        **{f"nerve {nerve}": _among_patient(nerve) for nerve in NERVES},
        **{f"gambler, {cards} first": _among_patient(0.0, cards) for cards in WAITS},
        **{
            f"{name} among strong": Batch(GAMES, partial(_trial, bot, bots.strong(four)))
            for name, bot in rivals.items()
        },
    }


def _hands(stock: Sequence[int], size: int) -> Counts:
    """Every way to take `size` tiles, as a count of each sort."""
    hands = np.zeros((1, 0), dtype=np.int64)
    for copies in stock:
        taken = np.arange(copies + 1)
        hands = np.column_stack([np.repeat(hands, len(taken), axis=0), np.tile(taken, len(hands))])
        hands = hands[hands.sum(axis=1) <= size]
    whole: Counts = hands[hands.sum(axis=1) == size]
    return whole


def _chances(stocks: Counts, hands: Counts) -> Floats:
    """Of drawing each hand (a column) from each stock (a row). All the stocks are of one size, and so are the hands."""
    by_sort = np.ascontiguousarray(stocks.T)
    ways = np.ones((len(hands), len(stocks)))
    for row, hand in zip(ways, hands, strict=True):
        for sort in np.flatnonzero(hand):
            row *= COMB[by_sort[sort], hand[sort]]
    return ways.T / comb(int(stocks[0].sum()), int(hands[0].sum()))


def _entropies(chances: Floats) -> Floats:
    bits: Floats = -(chances * np.log2(np.where(chances > 0, chances, 1))).sum(axis=1)
    return bits


@cache
def _racks_given_nine_tiles() -> tuple[Floats, Floats]:
    stock, seen = np.array([COPIES]), _hands(COPIES, 3 * ON_A_RACK)
    return _chances(stock, seen)[0], _chances(stock - seen, np.array(RACK_COUNTS))


def exact_bits(question: Question) -> float:
    """The entropy of a first answer, to a player who sees the other three racks, averaged over every deal."""
    if question.form == RACK_COUNT:  # the other racks add a known number to the answer, which hides nothing
        sights, racks = _racks_given_nine_tiles()
        scores = np.array(question.scores)
        return float(sights @ _entropies(racks @ np.column_stack([scores, 1 - scores])))
    # Tiles that the question cannot tell apart are one sort.
    values = sorted(set(question.by_tile))
    stock = [
        sum(count for count, own in zip(COPIES, question.by_tile, strict=True) if own == value) for value in values
    ]
    sixes, threes = _hands(stock, 2 * ON_A_RACK), _hands(stock, ON_A_RACK)
    shared = np.array([stock]) - sixes
    sights = _chances(np.array([stock]), sixes).T * _chances(shared, threes)
    six, readers = np.nonzero(sights)
    racks = _chances(shared[six] - threes[readers], threes)
    totals = np.add.outer(sixes @ values, threes @ values)
    answers = np.array([[question.answer(total) for total in row] for row in totals.tolist()], dtype=np.int8)
    heard = np.column_stack([(racks * (answers == answer)[six]).sum(axis=1) for answer in np.unique(answers)])
    return float(sights[six, readers] @ _entropies(heard))


@cache
def ranking() -> dict[int, float]:
    """The exact bits by card number, the best card first."""
    bits = {card: exact_bits(question) for card, question in enumerate(QUESTIONS, 1)}
    return dict(sorted(bits.items(), key=lambda item: -round(item[1], 9)))


def bits_lacking() -> float:
    """About the tiles on one's own rack, colours and all, when the other three racks have been seen."""
    sights, racks = _racks_given_nine_tiles()
    return float(sights @ _entropies(racks))


def ranking_plot(stored: Study) -> Figure:
    ranked = ranking()
    estimates = {f"{QUESTIONS[card - 1].topic} ({card})": stored.mean("first answers", str(card)) for card in ranked}
    figure = plots.intervals(estimates, "bits in a first answer", shares=False)
    figure.axes[0].barh(range(len(ranked)), list(ranked.values()), height=0.7, color=plots.BLUE, alpha=0.35)
    return figure
