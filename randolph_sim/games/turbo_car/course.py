"""A race unrolled into one long course, and how far each place on it is from the flag.

A place is `crossings * BOARD.size + point`. Every place past the flag is the one place `flag`.
"""

from __future__ import annotations

from fractions import Fraction
from math import comb
from typing import Final

from randolph_sim.engine.graph import UNREACHED, distances
from randolph_sim.engine.work import Work
from randolph_sim.games.turbo_car.rules import ALL_DICE, CRASH, FIRST_DICE, STALL, THROWN, TurboCar
from randolph_sim.games.turbo_car.track import BLUE, BOARD, RED, Track, crossing

FAR: Final = 1000.0
PLACES_A_SLICE: Final = 8
SPAN: Final = ALL_DICE + 1  # a hand of dice is numbered reds * SPAN + blues
HANDS: Final = [(reds, total - reds) for total in range(SPAN) for reds in range(total + 1)]


def risks(x_faces: int, dice: int, xs: int = 0) -> tuple[Fraction, Fraction]:
    """The chances of a stall and of a crash, on throwing `dice` more with `xs` X showing."""
    x = Fraction(x_faces, 6)
    totals = {xs + new: comb(dice, new) * x**new * (1 - x) ** (dice - new) for new in range(dice + 1)}
    crash = sum([chance for total, chance in totals.items() if total >= CRASH], Fraction(0))
    return totals.get(STALL, Fraction(0)), crash


class Dice:
    """The odds of a throw, and what the choice of more dice is worth, given the worth of every hand."""

    def __init__(self, game: TurboCar) -> None:
        self.throws: list[list[tuple[int, int, float]]] = []  # by number of dice: hand, Xs, chance
        for dice, outcomes in enumerate(game.outcomes):
            faces = [(THROWN.triple(action), ways / 6**dice) for action, ways in outcomes]
            self.throws.append([(reds * SPAN + blues, xs, float(chance)) for (reds, blues, xs), chance in faces])

    def choices(self, worth: list[float], crash: float, hand: int, xs: int) -> list[float]:
        """The mean worth of throwing no, one and two more dice."""
        means: list[float] = []
        for more in range(ALL_DICE - FIRST_DICE + 1):
            mean = 0.0
            for extra, new_xs, chance in self.throws[more]:
                total = xs + new_xs
                mean += chance * (crash if total >= CRASH else worth[0] if total == STALL else worth[hand + extra])
            means.append(mean)
        return means

    def least_cost(self, cost: list[float], crash: float) -> float:
        """The mean cost of a whole turn in which every choice is the best."""
        mean = 0.0
        for hand, xs, chance in self.throws[FIRST_DICE]:
            mean += chance * min(self.choices(cost, crash, hand, xs))
        return mean


class Course:
    def __init__(self, game: TurboCar, track: Track) -> None:
        self.track = track
        self.dice = Dice(game)
        self.flag = (game.laps + 1) * BOARD.size
        self.colours = [colour for colour in (RED, BLUE) if game.faces[colour]]
        # rays[colour][point], each step as the point and what it adds to a place
        self.rays = [
            [
                [[(end, end - start + crossing(start, end) * BOARD.size) for end in ray] for ray in rays]
                for start, rays in enumerate(by_point)
            ]
            for by_point in track.rays
        ]
        self.runs_to_go = self._distances()

    def place(self, point: int, crossings: int) -> int:
        # A car that has gone the wrong way has the same road ahead as one on its first lap.
        return max(0, crossings) * BOARD.size + point

    def runs(self, place: int, colour: int, cars: list[int]) -> list[tuple[int, int]]:
        """Each run of one die, as its last point and the place that this is."""
        ends: list[tuple[int, int]] = []
        for ray in self.rays[colour][place % BOARD.size] if place < self.flag else []:
            for point, gain in ray:
                if point in cars or place + gain < 0:
                    break
                ends.append((point, min(self.flag, place + gain)))
        return ends

    def reach(self, start: int, cars: list[int], hands: list[tuple[int, int]]) -> list[dict[int, int]]:
        """By hand: the places that it reaches and no smaller hand does, each with the first point to drive to."""
        fresh: list[dict[int, int]] = [{} for _ in range(SPAN * SPAN)]
        within: list[dict[int, int]] = [{} for _ in range(SPAN * SPAN)]
        fresh[0][start] = within[0][start] = -1
        for reds, blues in hands[1:]:
            hand = reds * SPAN + blues
            smaller = [
                (colour, less) for colour, less, held in [(RED, hand - SPAN, reds), (BLUE, hand - 1, blues)] if held
            ]
            for _, less in smaller:
                within[hand].update(within[less])
            for colour, less in smaller:
                for place, first in fresh[less].items():
                    for point, end in self.runs(place, colour, cars):
                        if end not in within[hand]:
                            fresh[hand][end] = within[hand][end] = point if first < 0 else first
        return fresh

    def costs(self, start: int, cars: list[int], to_go: list[float]) -> list[float]:
        """By hand: the least of `to_go` that it can reach."""
        fresh = self.reach(start, cars, HANDS)
        cost = [FAR] * (SPAN * SPAN)
        for reds, blues in HANDS:
            hand = reds * SPAN + blues
            least = min(cost[hand - SPAN] if reds else FAR, cost[hand - 1] if blues else FAR)
            for place in fresh[hand]:
                least = min(least, to_go[place])
            cost[hand] = least
        return cost

    def turns_to_go(self, crash_cost: float, sweeps: int) -> Work[list[float]]:
        """Value iteration: the mean turns to the flag on an empty track, counting a crash as `crash_cost` more."""
        order = sorted(
            [place for place in range(self.flag) if self.runs_to_go[place] < FAR], key=lambda p: self.runs_to_go[p]
        )
        cost = [[runs / 2 for runs in self.runs_to_go] for _ in range(SPAN * SPAN)]
        ends: dict[int, list[list[int]]] = {}
        for _ in range(sweeps):
            for count, place in enumerate(order):
                if place not in ends:
                    ends[place] = [[end for _, end in self.runs(place, colour, [])] for colour in (RED, BLUE)]
                self._improve(cost, place, ends[place], crash_cost)
                if count % PLACES_A_SLICE == 0:
                    yield
        return cost[0]

    def _improve(self, cost: list[list[float]], place: int, ends: list[list[int]], crash_cost: float) -> None:
        here = [cost[0][place]] * (SPAN * SPAN)
        for reds, blues in HANDS[1:]:
            hand = reds * SPAN + blues
            least = FAR
            for colour, less, held in [(RED, hand - SPAN, reds), (BLUE, hand - 1, blues)]:
                if held:
                    after = cost[less]
                    least = min([least, here[less], *[after[end] for end in ends[colour]]])
            here[hand] = cost[hand][place] = least
        cost[0][place] = 1.0 + self.dice.least_cost(here, here[0] + crash_cost)

    def _distances(self) -> list[float]:
        """The fewest runs to the flag. A straight run can be driven either way, so the search starts there."""
        links = [
            [end for colour in self.colours for _, end in self.runs(place, colour, [])]
            for place in range(self.flag + 1)
        ]
        last = [place for place in range(self.flag - BOARD.size, self.flag) if self.flag in links[place]]
        runs = [FAR if steps == UNREACHED else steps + 1.0 for steps in distances(links, last, [self.flag])]
        runs[self.flag] = 0.0
        return runs
