"""The solver for Harun's second variant, in which a moon also scores for joining one that has yet to leave.

A move scores 1, and 1 for each moon that it finds. Two moons that end together score once, whichever comes second, so
only one thing depends on the order: a moon that lands where another starts scores for it by going first.
"""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.work import Work
from randolph_sim.games._corona.position import STARS, Move, Position

DEPTH_OF_A_SLICE: Final = 2


class Ordering:
    """Tries each way to deal the dice to the moons, which move clockwise, and orders only those that could be best."""

    def __init__(self, position: Position) -> None:
        self.stars = sorted(position.free_stars())
        self.dice = sorted(position.free_dice())
        self.present = [position.stars.count(star) for star in range(STARS)]  # with arrivals, but no departures
        self.best_score = -1
        self.best: list[Move] = []

    def solve(self) -> Work[list[Move]]:
        openings: list[list[int]] = [[]]
        for _ in range(min(DEPTH_OF_A_SLICE, len(self.stars))):
            openings = [[*given, die] for given in openings for die in self._choices(given, self._rest(given))]
        for given in openings:
            self._deal([], self.dice, 0, given)
            yield
        return self.best

    def _rest(self, given: list[int]) -> list[int]:
        rest = self.dice.copy()
        for die in given:
            rest.remove(die)
        return rest

    def _choices(self, given: list[int], dice: list[int]) -> list[int]:
        """For the next moon. Those on one star take their dice in rising order, as they are alike."""
        moon = len(given)
        least = given[-1] if moon and self.stars[moon - 1] == self.stars[moon] else 0
        return [die for index, die in enumerate(dice) if die >= least and (index == 0 or dice[index - 1] != die)]

    def _deal(self, given: list[int], dice: list[int], hope: int, opening: list[int]) -> None:
        """`hope` is the score if every moon could go before all those on whose star it lands."""
        moon = len(given)
        if moon == len(self.stars):
            if hope > self.best_score:
                self._order(given, hope)
            return
        for die in [opening[moon]] if moon < len(opening) else self._choices(given, dice):
            target, rest = (self.stars[moon] + die) % STARS, dice.copy()
            rest.remove(die)
            self.present[target] += 1
            self._deal([*given, die], rest, hope + self.present[target], opening)
            self.present[target] -= 1

    def _order(self, given: list[int], hope: int) -> None:
        """Lose as few of the hoped-for points as can be. Only moons that chase each other in a ring lose any."""
        moves = [(star, given[moon], (star + given[moon]) % STARS) for moon, star in enumerate(self.stars)]
        hosts = [sum([1 << moon for moon, star in enumerate(self.stars) if star == move[2]]) for move in moves]
        # By the set of moons that have gone: the fewest points lost, and the order.
        plans: dict[int, tuple[int, list[Move]]] = {0: (0, [])}
        for _ in moves:
            later: dict[int, tuple[int, list[Move]]] = {}
            for gone, (lost, line) in plans.items():
                for moon, move in enumerate(moves):
                    both, loss = gone | 1 << moon, lost + (hosts[moon] & gone).bit_count()
                    if both != gone and hope - loss > self.best_score and (both not in later or loss < later[both][0]):
                        later[both] = (loss, [*line, move])
            plans = later
        for lost, line in plans.values():
            self.best_score, self.best = hope - lost, line
