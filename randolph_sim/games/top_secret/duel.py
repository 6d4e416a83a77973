"""The card duel, solved.

In the model two players fight until their cards run out. A duel's winner gains its prize from the loser, who also loses
an agent, worth 1, unless their card was the 0. Every later duel has a prize of 1, and a coin chooses who attacks in it.
Played cards lie face up, so each pair of hands is a game of one move, and they are solved from the smallest upwards.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

from randolph_sim.bots import regret
from randolph_sim.bots.regret import Strategy, Tree
from randolph_sim.engine.maps import shipped
from randolph_sim.engine.work import Work, finish
from randolph_sim.games.top_secret.hands import CARDS, CHOICES, FULL_HAND, without

ITERATIONS: Final = 600
ORDINARY: Final = 1.0
PRIZES: Final = [0.25, ORDINARY, 3.0, 8.0]
SIDES: Final = ["attacker", "defender"]
PLACES: Final = 4  # of decimals, in the stored table
MOST_KEPT: Final = 20_000

# What the duels to come are worth to the holder of the first hand
Outlook = Callable[[int, int], float]

_STORED: Final[dict[str, Any]] = {}
_MIXES: Final[dict[tuple[int, int, float], Strategy]] = {}


def hands_of(size: int) -> list[int]:
    return [hand for hand, cards in enumerate(CARDS) if len(cards) == size]


def result(thrust: int, parry: int, prize: float) -> float:
    """What the attacker gains from one duel."""
    return prize + (1.0 if parry else 0.0) if thrust >= parry else -prize - (1.0 if thrust else 0.0)


def payoffs(attacker: int, defender: int, prize: float, outlook: Outlook) -> list[list[float]]:
    """The attacker's, with a row for each of the attacker's choices."""
    return [
        [
            result(thrust, parry, prize) + outlook(without(attacker, thrust), without(defender, parry))
            for parry in CHOICES[defender]
        ]
        for thrust in CHOICES[attacker]
    ]


def stage(attacker: int, defender: int, prize: float, outlook: Outlook) -> Tree:
    tree, rows = Tree(), payoffs(attacker, defender, prize, outlook)
    tree.decision(0, SIDES[0], [tree.decision(1, SIDES[1], [tree.leaf(payoff) for payoff in row]) for row in rows])
    return tree


def solve_up_to(largest: int) -> tuple[dict[tuple[int, int], float], dict[tuple[int, int], float]]:
    """For each pair of equally large hands: the first one's worth, and what exploiting the other would bring it."""
    worths: dict[tuple[int, int], float] = {(0, 0): 0.0}
    exploits: dict[tuple[int, int], float] = {(0, 0): 0.0}  # to a first player who knows the other's every mix
    for size in range(1, largest + 1):
        pairs = [(one, other) for one in hands_of(size) for other in hands_of(size)]
        values: dict[tuple[int, int], tuple[float, float, float]] = {}
        for one, other in pairs:
            tree = stage(one, other, ORDINARY, lambda a, b: worths[a, b])
            strategy = finish(regret.solve(tree, ITERATIONS))
            values[one, other] = (
                regret.value(tree, strategy),
                regret.best_reply_value(stage(one, other, ORDINARY, lambda a, b: exploits[a, b]), strategy, 0),
                regret.best_reply_value(stage(one, other, ORDINARY, lambda a, b: -exploits[b, a]), strategy, 1),
            )
        for one, other in pairs:
            worths[one, other] = round((values[one, other][0] - values[other, one][0]) / 2, PLACES)
            exploits[one, other] = (values[one, other][1] + values[other, one][2]) / 2
    return worths, exploits


def solve_all() -> dict[str, Any]:
    """The content of duel.json: each hand's worth against each of its size, and the whole model's exploitability."""
    worths, exploits = solve_up_to(len(CARDS[FULL_HAND]))
    table = {str(hand): [worths[hand, other] for other in hands_of(len(cards))] for hand, cards in enumerate(CARDS)}
    return {"exploitability": round(exploits[FULL_HAND, FULL_HAND], PLACES), **table}


def stored() -> dict[str, Any]:
    if not _STORED:
        _STORED.update(shipped("randolph_sim.games.top_secret", "duel.json"))
    return _STORED


_RANKS: Final = [hands_of(len(cards)).index(hand) for hand, cards in enumerate(CARDS)]


def strength(hand: int) -> float:
    """Its mean worth against the hands of its size."""
    total, row = 0.0, stored()[str(hand)]
    for worth in row:
        total += float(worth)
    return total / len(row)


def outlook(one: int, other: int) -> float:
    """With more than two players hands differ in size, and each is then valued by itself."""
    if len(CARDS[one]) == len(CARDS[other]):
        return float(stored()[str(one)][_RANKS[other]])
    return strength(one) - strength(other)


def equilibrium(attacker: int, defender: int, prize: float) -> Work[Strategy]:
    """By side: the chance of each of its choices."""
    key = (attacker, defender, prize)
    if key not in _MIXES:
        strategy = yield from regret.solve(stage(attacker, defender, prize, outlook), ITERATIONS)
        if len(_MIXES) >= MOST_KEPT:
            _MIXES.clear()
        _MIXES[key] = strategy
    return _MIXES[key]


def blind_chance(attacker: int, defender: int) -> float:
    """That the attacker wins, if both draw a card at random."""
    wins = len([1 for thrust in CARDS[attacker] for parry in CARDS[defender] if thrust >= parry])
    return wins / (len(CARDS[attacker]) * len(CARDS[defender]))
