"""Choosing among moves of the same value: the winner closes in, and the loser makes the win as hard as possible."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.work import Work
from randolph_sim.games.stop.city import City
from randolph_sim.games.stop.retrograde import Solution, placings_after
from randolph_sim.games.stop.rules import THIEF, StopState

NEVER: Final = 100
CATCH_TURNS: Final = 4
TRAP_TURNS: Final = 4


def clear_run(city: City, thief: int, police: int) -> int:
    """With the thief to move: the moves to an exit by a road that no police car can reach in time, or NEVER."""
    reached = edge = 1 << thief
    moves = 0
    while edge:
        moves += 1
        edge = city.next_to(edge) & ~police & ~reached
        if edge & city.exit_set:
            return moves
        reached |= edge
        police |= city.ahead_of(police)
    return NEVER


def _moves_to_exit(city: City, thief: int, police: int) -> int:
    """If the police stood still; or NEVER."""
    reached = edge = 1 << thief
    moves = 0
    while edge and not edge & city.exit_set:
        moves += 1
        edge = city.next_to(edge) & ~police & ~reached
        reached |= edge
    return moves if edge else NEVER


class Tactics:
    def __init__(self, solution: Solution) -> None:
        self.solution = solution
        self.city = solution.city
        self.chances: dict[tuple[int, int, int], float] = {}

    def best_actions(self, state: StopState) -> Work[list[int]]:
        """Those that are equally good. They all win, if any action does."""
        winning = self.solution.winning_actions(state)
        costs: list[tuple[float, int]] = []
        for action in winning or state.legal_actions():
            start, end = state.game.drives[action]
            if state.player != THIEF:
                cost = self._police_cost(state.thief, state.police ^ 1 << start ^ 1 << end, bool(winning))
            elif winning:
                cost = float(self._run_after(end, state.police) * NEVER + _moves_to_exit(self.city, end, state.police))
            else:
                cost = yield from self._chance_to_hold(end, state.police, TRAP_TURNS)
            costs.append((cost, action))
            yield
        least = min(costs)[0]
        return [action for cost, action in costs if cost == least]

    def turns_to_catch(self, thief: int, police: int) -> int:
        """With the thief to move: how many more turns the police need, if that is only a few; or NEVER."""
        for turns in range(CATCH_TURNS):
            if self._caught_within(thief, police, turns):
                return turns
        return NEVER

    def _caught_within(self, thief: int, police: int, turns: int) -> bool:
        for end in self.city.thief_moves(thief, police):
            holding = self.solution.holding(end, police) if turns else []
            if not any(self._caught_within(end, after, turns - 1) for after in holding):
                return False
        return True

    def _run_after(self, thief: int, police: int) -> int:
        """The thief's clear run against the best reply."""
        if self.city.exit_set >> thief & 1:
            return 0
        return max([0, *[clear_run(self.city, thief, after) for after in placings_after(self.city, thief, police)]])

    def _police_cost(self, thief: int, police: int, winning: bool) -> float:
        room = self.city.room(thief, police).bit_count()
        if winning:
            return float(self.turns_to_catch(thief, police) * NEVER + room)
        ways_out = [end for end in self.city.thief_moves(thief, police) if not self.solution.holding(end, police)]
        return float((len(ways_out) - 10 * clear_run(self.city, thief, police)) * NEVER + room)

    def _chance_to_hold(self, thief: int, police: int, turns: int) -> Work[float]:
        """That police to move keep their win for so many turns, if they avoid only the moves that give a clear run."""
        key = (thief, police, turns)
        if key not in self.chances:
            total, plausible = 0.0, 0
            for after in placings_after(self.city, thief, police):
                if self.solution.police_hold(thief, after):
                    worst = 1.0
                    for end in self.city.thief_moves(thief, after) if turns > 1 else []:
                        chance = yield from self._chance_to_hold(end, after, turns - 1)
                        worst = min(worst, chance)
                    total += worst
                    plausible += 1
                elif clear_run(self.city, thief, after) == NEVER:
                    plausible += 1
            self.chances[key] = total / plausible
            if turns > 1:
                yield
        return self.chances[key]
