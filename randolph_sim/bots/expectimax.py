"""Expectimax for dice games without secrets, for any number of players."""

from __future__ import annotations

from typing import Generic, TypeVar

from randolph_sim.bots.base import shares_of_victory
from randolph_sim.engine.game import CHANCE, TERMINAL, State
from randolph_sim.engine.work import Work
from randolph_sim.native import mypyc_attr

S = TypeVar("S", bound=State)


@mypyc_attr(allow_interpreted_subclasses=True)
class Expectimax(Generic[S]):
    """Looks a number of turns ahead, each player seeking their own best chance. A game supplies the judgement."""

    def __init__(self) -> None:
        self.known: dict[tuple[int, object], list[float]] = {}

    def chances(self, state: S) -> list[float]:
        """Each seat's estimated chance of winning from the start of a turn."""
        raise NotImplementedError

    def turn(self, state: S) -> int:
        """A number that rises with every turn."""
        raise NotImplementedError

    def key(self, state: S) -> object:
        """Equal for states that play alike."""
        raise NotImplementedError

    def rate(self, state: S, turns: int) -> Work[list[float]]:
        """The mover's chance of winning after each legal action."""
        chances = yield from self.outlook(state, turns)
        return [values[state.player] for values in chances.values()]

    def outlook(self, state: S, turns: int) -> Work[dict[int, list[float]]]:
        """Every seat's chance after each legal action."""
        self.known = {}
        horizon = self.turn(state) + turns
        chances: dict[int, list[float]] = {}
        for action in state.legal_actions():
            chances[action] = yield from self._after(state, action, horizon)
        return chances

    def _after(self, before: S, action: int, horizon: int) -> Work[list[float]]:
        state = before.clone()
        state.apply_trusted(action)
        seats = state.game.players
        if state.player == TERMINAL:
            return shares_of_victory(state)
        left = max(0, horizon - self.turn(state))
        key = (left, self.key(state))
        if key in self.known:
            return self.known[key]
        if left == 0:
            result = self.chances(state)
        elif state.player == CHANCE:
            result, total = [0.0] * seats, 0
            for outcome, weight in state.chance_outcomes():
                values = yield from self._after(state, outcome, horizon)
                total += weight
                for seat in range(seats):
                    result[seat] += weight * values[seat]
            result = [value / total for value in result]
            yield
        else:
            result = []
            for choice in state.legal_actions():
                values = yield from self._after(state, choice, horizon)
                if not result or values[state.player] > result[state.player]:
                    result = values
        self.known[key] = result
        return result
