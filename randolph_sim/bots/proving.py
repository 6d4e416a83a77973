"""Monte Carlo tree search that proves wins, for games without chance or secrets and any number of players."""

from __future__ import annotations

import math
from typing import Any, Generic, TypeVar

from randolph_sim.bots.base import shares_of_victory
from randolph_sim.bots.rating import Rating
from randolph_sim.engine.game import NO_ACTION, TERMINAL, State
from randolph_sim.engine.rng import Rng, shuffle
from randolph_sim.engine.work import Work
from randolph_sim.native import mypyc_attr

S = TypeVar("S", bound=State)


@mypyc_attr(allow_interpreted_subclasses=True)
class Guide(Generic[S]):
    """A game's knowledge for the search. This one has none: every move is as likely, and playouts are random."""

    def __init__(self, exploration: float = 1.5) -> None:
        self.exploration = exploration

    def priors(self, state: S, rng: Rng) -> list[tuple[int, float]]:
        """The moves worth trying, each with a positive weight. A loss is proven only where none is left out."""
        actions = state.legal_actions()
        shuffle(rng, actions)
        return [(action, 1.0) for action in actions]

    def chances(self, state: S, rng: Rng) -> list[float]:
        """Each seat's chance of winning an unfinished game, by a playout or an evaluation. `state` may be used up."""
        while state.player != TERMINAL:
            state.apply_trusted(state.random_action(rng))
        return shares_of_victory(state)


class Branch:
    def __init__(self, action: int, prior: float) -> None:
        self.action = action
        self.prior = prior
        self.visits = 0
        self.totals: list[float] = []
        self.result: list[float] = []  # once proven
        self.children: list[Branch] = []
        self.complete = False  # whether proving all the children proves this position

    def chances(self) -> list[float]:
        return self.result or [total / self.visits for total in self.totals]

    def chance(self, seat: int) -> float:
        return self.result[seat] if self.result else self.totals[seat] / self.visits


class ProvingSearch:
    def __init__(self, state: State, guide: Guide[Any], rng: Rng) -> None:
        self.state = state
        self.guide = guide
        self.rng = rng
        self.root = Branch(-1, 1.0)
        self._expand(self.root, state)

    def run(self, playouts: int) -> Work[Branch]:
        """The best move's branch, after `playouts` or as soon as the result is proven."""
        for _ in range(playouts):
            if self.root.result:
                break
            self._playout(None)
            yield
        return self.best()

    def best(self) -> Branch:
        seat = self.state.player

        def merit(branch: Branch) -> tuple[float, int]:
            certain = branch.result[seat] if branch.result else 0.5
            return (certain if self.root.result or certain in (0.0, 1.0) else 0.5), branch.visits

        return max([branch for branch in self.root.children if branch.visits] or self.root.children, key=merit)

    def rating(self, playouts: int, played: int = NO_ACTION) -> Work[Rating]:
        """For a `Rater`: the best move, and `played`, which gets a fair share of the search however bad it looks.

        Without `played`, the chances are those of every move that was tried, the best and then the most tried first.
        """
        best, seat = (yield from self.run(playouts)), self.state.player
        if played == NO_ACTION:
            tried = sorted(self.root.children, key=lambda branch: (branch is not best, -branch.visits))
            chances = {branch.action: branch.chances() for branch in tried if branch.visits}
            return Rating({best.action: best.chance(seat)}, chances, bool(self.root.result))
        if played not in [branch.action for branch in self.root.children]:
            self.root.children.append(Branch(played, 0.0))
        own = next(branch for branch in self.root.children if branch.action == played)
        share = playouts // 3 if self.root.result else min(best.visits, playouts // 3)
        while not own.result and own.visits <= share:
            self._playout(own)
            yield
        chances = {best.action: best.chances(), played: own.chances()}
        return Rating.by_chances(seat, chances, bool(self.root.result and own.result))

    def _expand(self, branch: Branch, state: State) -> None:
        priors, total = self.guide.priors(state, self.rng), 0.0
        for _, weight in priors:
            total += weight
        branch.children = [Branch(action, weight / total) for action, weight in priors]
        # Among three sides, one that cannot win may still choose who does, so trying every move settles nothing.
        two_sides = state.game.players <= 2 or state.game.in_teams
        branch.complete = two_sides and len(priors) == len(state.legal_actions())

    def _playout(self, first: Branch | None) -> None:
        state, branch = self.state.clone(), self.root
        path: list[tuple[Branch, int]] = []
        while branch is self.root or (branch.visits and not branch.result):
            if not branch.children:
                self._expand(branch, state)
            path.append((branch, state.player))
            branch = first if first is not None and branch is self.root else self._select(branch, state.player)
            state.apply_trusted(branch.action)
        if state.player == TERMINAL:
            branch.result = shares_of_victory(state)
        chances = branch.result or self.guide.chances(state, self.rng)
        _credit(branch, chances)
        proven = bool(branch.result)
        for parent, mover in reversed(path):
            _credit(parent, chances)
            proven = proven and _prove(parent, mover)

    def _select(self, parent: Branch, mover: int) -> Branch:
        curiosity = self.guide.exploration * math.sqrt(parent.visits + 1)
        untried = parent.totals[mover] / parent.visits if parent.visits else 0.5
        best, best_promise = parent.children[0], -2.0
        for child in parent.children:
            if child.result:
                # Now and then a settled move stands aside, or a safe draw would keep the others from being settled.
                promise = child.result[mover] - (1.5 if parent.visits % 4 == 0 else 0.0)
            else:
                promise = (child.chance(mover) if child.visits else untried) + curiosity * child.prior / (
                    child.visits + 1
                )
            if promise > best_promise:
                best, best_promise = child, promise
        return best


def _credit(branch: Branch, chances: list[float]) -> None:
    branch.visits += 1
    branch.totals = [total + chances[seat] for seat, total in enumerate(branch.totals)] or chances.copy()


def _prove(parent: Branch, mover: int) -> bool:
    """A position is settled by one winning move, or once every move is."""
    results = [child.result for child in parent.children if child.result]
    best = max(results, key=lambda result: result[mover])
    if best[mover] == 1.0 or (parent.complete and len(results) >= len(parent.children)):
        parent.result = best
    return bool(parent.result)
