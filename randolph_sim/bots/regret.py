"""Counterfactual regret minimisation (CFR+) for small zero-sum games of two players, and exploitability."""

from __future__ import annotations

from typing import Final

from randolph_sim.bots.base import normalised
from randolph_sim.engine.rng import Rng
from randolph_sim.engine.work import Work
from randolph_sim.errors import RandolphError, quoted

LEAF: Final = -2
LOT: Final = -1
NODES_A_SLICE: Final = 500

# By information set: the chance of each of its choices
Strategy = dict[str, list[float]]


class Tree:
    """A game, built from the leaves up: each method returns a node, and the last node made is the root.

    Payoffs are player 0's. Histories may share a node where what they forget has no bearing on the rest of the game.
    """

    def __init__(self) -> None:
        self.movers: list[int] = []
        self.children: list[list[int]] = []
        self.payoffs: list[float] = []
        self.odds: list[list[float]] = []
        self.keys: list[str] = []
        self.sets: dict[str, list[int]] = {}  # the nodes that a player cannot tell apart

    def leaf(self, payoff: float) -> int:
        return self._add(LEAF, [], payoff, [], "")

    def chance(self, outcomes: list[tuple[int, int]]) -> int:
        """Each outcome is a node and its whole-number weight."""
        odds = normalised([float(weight) for _, weight in outcomes])
        return self._add(LOT, [node for node, _ in outcomes], 0.0, odds, "")

    def decision(self, player: int, key: str, children: list[int]) -> int:
        """`key` names all that the player knows here."""
        alike = self.sets.setdefault(key, [])
        if alike and (self.movers[alike[0]] != player or len(self.children[alike[0]]) != len(children)):
            raise RandolphError(f"The nodes of {quoted(key)} must have the same player and the same choices.")
        alike.append(self._add(player, children, 0.0, [], key))
        return alike[-1]

    def _add(self, mover: int, children: list[int], payoff: float, odds: list[float], key: str) -> int:
        self.movers.append(mover)
        self.children.append(children)
        self.payoffs.append(payoff)
        self.odds.append(odds)
        self.keys.append(key)
        return len(self.movers) - 1


def solve(tree: Tree, iterations: int) -> Work[Strategy]:
    """Both players' average strategies, which approach an equilibrium. Later iterations weigh more."""
    regrets = {key: [0.0] * len(tree.children[nodes[0]]) for key, nodes in tree.sets.items()}
    totals = {key: row.copy() for key, row in regrets.items()}
    current = {key: normalised(row) for key, row in regrets.items()}
    for iteration in range(1, iterations + 1):
        for player in range(2):
            reach, values = _reach(tree, current, player), _values(tree, current)
            sign = 1.0 if player == 0 else -1.0
            for key, nodes in tree.sets.items():
                if tree.movers[nodes[0]] == player:
                    row = regrets[key]
                    for node in nodes:
                        for choice, child in enumerate(tree.children[node]):
                            row[choice] += sign * reach[node] * (values[child] - values[node])
                    regrets[key] = [regret if regret > 0.0 else 0.0 for regret in row]
                    current[key] = normalised(regrets[key])
                else:
                    # Leaving out this player's choices leaves the other's own reach, which weights their average.
                    weight, row = 0.0, totals[key]
                    for node in nodes:
                        weight += reach[node] * iteration * iteration
                    for choice, share in enumerate(current[key]):
                        row[choice] += weight * share
        if iteration % (1 + NODES_A_SLICE // len(tree.movers)) == 0:
            yield
    return {key: normalised(row) for key, row in totals.items()}


def value(tree: Tree, strategy: Strategy) -> float:
    """What player 0 expects when both follow `strategy`."""
    return _values(tree, strategy)[-1]


def best_reply_value(tree: Tree, strategy: Strategy, player: int) -> float:
    """The most that `player` can expect against the other's part of `strategy`."""
    return _BestReply(tree, strategy, player).worth(len(tree.movers) - 1)


def exploitability(tree: Tree, strategy: Strategy) -> float:
    """What a best reply wins from `strategy`, averaged over the two seats. It is 0 at an equilibrium alone."""
    return (best_reply_value(tree, strategy, 0) + best_reply_value(tree, strategy, 1)) / 2


def draw(rng: Rng, shares: list[float]) -> int:
    """One choice of a mixed strategy."""
    left, last = rng.random(), 0
    for choice, share in enumerate(shares):
        if share > 0.0:
            left, last = left - share, choice
            if left < 0.0:
                break
    return last


class _BestReply:
    def __init__(self, tree: Tree, strategy: Strategy, player: int) -> None:
        self.tree = tree
        self.strategy = strategy
        self.player = player
        self.reach = _reach(tree, strategy, player)
        self.worths: dict[int, float] = {}
        self.choices: dict[str, int] = {}

    def worth(self, node: int) -> float:
        if node not in self.worths:
            tree, mover, total = self.tree, self.tree.movers[node], 0.0
            if mover == LEAF:
                total = tree.payoffs[node] if self.player == 0 else -tree.payoffs[node]
            elif mover == self.player:
                total = self.worth(tree.children[node][self._choice(tree.keys[node])])
            else:
                for choice, share in enumerate(tree.odds[node] if mover == LOT else self.strategy[tree.keys[node]]):
                    total += share * self.worth(tree.children[node][choice])
            self.worths[node] = total
        return self.worths[node]

    def _choice(self, key: str) -> int:
        if key not in self.choices:
            nodes = self.tree.sets[key]
            totals = [0.0] * len(self.tree.children[nodes[0]])
            for node in nodes:
                for choice, child in enumerate(self.tree.children[node]):
                    totals[choice] += self.reach[node] * self.worth(child)
            self.choices[key] = totals.index(max(totals))
        return self.choices[key]


def _reach(tree: Tree, strategy: Strategy, player: int) -> list[float]:
    """By node: the chance of coming to it if `player` tried to."""
    reach = [0.0] * len(tree.movers)
    reach[-1] = 1.0
    for node in range(len(reach) - 1, -1, -1):
        mover, here = tree.movers[node], reach[node]
        if mover == player:
            for child in tree.children[node]:
                reach[child] += here
        elif mover != LEAF and here > 0.0:
            shares = tree.odds[node] if mover == LOT else strategy[tree.keys[node]]
            for choice, child in enumerate(tree.children[node]):
                reach[child] += here * shares[choice]
    return reach


def _values(tree: Tree, strategy: Strategy) -> list[float]:
    values = tree.payoffs.copy()
    for node, mover in enumerate(tree.movers):
        if mover != LEAF:
            shares, total = tree.odds[node] if mover == LOT else strategy[tree.keys[node]], 0.0
            for choice, child in enumerate(tree.children[node]):
                total += shares[choice] * values[child]
            values[node] = total
    return values
