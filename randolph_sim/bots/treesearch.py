"""Monte Carlo tree search over what one seat knows. It plays any game, and stands in until a game has its own bots."""

from __future__ import annotations

import math
from typing import Final

from randolph_sim.bots.base import Advice, Sight, percent, shares_of_victory
from randolph_sim.bots.rating import Rater, Rating
from randolph_sim.engine.game import CHANCE, NO_ACTION, TERMINAL, Game, State
from randolph_sim.engine.rng import Rng, pick
from randolph_sim.engine.work import Work

PLAYOUTS: Final = {"easy": 20, "normal": 100, "strong": 600}
EXPLORATION: Final = 1.2
MOVES_A_SLICE: Final = 100


class Node:
    def __init__(self) -> None:
        self.children: dict[int, Node] = {}
        self.visits = 0
        self.offers = 0  # how often its action was legal, which varies with the guessed secrets
        self.total = 0.0

    def promise(self) -> float:
        # A fourth root in place of the usual logarithm: square roots are the same on every platform.
        return self.total / self.visits + EXPLORATION * math.sqrt(math.sqrt(self.offers) / self.visits)


class TreeSearchBot(Rater):
    def __init__(self, game: Game, playouts: int) -> None:
        super().__init__(game)
        self.playouts = playouts

    def rate(self, sight: Sight, rng: Rng, played: int) -> Work[Rating]:
        """A review compares the search's choice with the move that was played, by random playouts after each."""
        rating = yield from self._search(sight, rng)
        if played == NO_ACTION:
            return rating
        chances: dict[int, list[float]] = {}
        for action in sorted({played, rating.best()}):
            chances[action] = [0.0] * self.game.players
            for _ in range(self.playouts):
                state = sight.resample(rng)
                state.apply_trusted(action)
                yield from _play_on(state, rng)
                for seat, share in enumerate(shares_of_victory(state)):
                    chances[action][seat] += share / self.playouts
        return Rating.by_chances(sight.seat, chances)

    def explain(self, sight: Sight, rating: Rating) -> Advice:
        best = rating.best()
        name = self.game.action_name(best)
        if len(sight.legal_actions()) == 1:
            return Advice(best, f"“{name}” is your only move.")
        share = percent(rating.scores[best])
        return Advice(best, f"“{name}” did best in {self.playouts} trial games, and was chosen in {share} of them.")

    def _search(self, sight: Sight, rng: Rng) -> Work[Rating]:
        """Each action's share of the playouts. Among equals, the one that won most comes first."""
        actions = sight.legal_actions()
        if len(actions) == 1:
            return Rating({actions[0]: 1.0})
        root = Node()
        for _ in range(self.playouts):
            yield from _playout(root, sight.resample(rng), sight.seat, rng)
        tried = sorted(root.children, key=lambda action: -root.children[action].total)
        return Rating({action: root.children[action].visits / self.playouts for action in tried})


def _play_on(state: State, rng: Rng) -> Work[None]:
    moves = 0
    while state.player != TERMINAL:
        state.apply_trusted(state.random_action(rng))
        moves += 1
        if moves % MOVES_A_SLICE == 0:
            yield
    yield


def _playout(root: Node, state: State, seat: int, rng: Rng) -> Work[None]:
    while state.player != seat:  # seats ahead of this one in a window
        state.apply_trusted(state.random_action(rng))
    node = root
    path: list[tuple[Node, int]] = []
    while state.player != TERMINAL and (node is root or node.visits > 0):
        mover = state.player
        action = state.random_action(rng) if mover == CHANCE else _select(node, state.legal_actions(), rng)
        seen = state.event(action, seat).action
        state.apply_trusted(action)
        # A choice that the searching seat cannot see must not steer what it does next.
        child = node.children.setdefault(action, Node())
        path.append((child, mover))
        node = child if seen == action else node.children.setdefault(seen, Node())
        if node is not child:
            path.append((node, CHANCE))
    yield from _play_on(state, rng)
    returns = state.returns()
    for visited, mover in path:
        visited.visits += 1
        if mover != CHANCE:
            visited.total += returns[mover]


def _select(node: Node, actions: list[int], rng: Rng) -> int:
    untried = [action for action in actions if action not in node.children]
    if untried:
        return pick(rng, untried)
    best, best_promise = actions[0], -math.inf
    for action in actions:
        child = node.children[action]
        child.offers += 1
        promise = child.promise()
        if promise > best_promise:
            best, best_promise = action, promise
    return best
