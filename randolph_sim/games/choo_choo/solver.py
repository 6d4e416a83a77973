"""The fewest shunts that bring an order to the front of a train. A shunt takes one counter into a siding, or out.

Sliding along the main line changes no sequence, and a map lets any counter or gap reach either junction. So a position
is three strings of initials: the line from the engine, and each siding from its mouth.
"""

from __future__ import annotations

import heapq
from typing import Any, Final

from randolph_sim.bots.parts import Solver
from randolph_sim.engine.work import Work
from randolph_sim.errors import RandolphError
from randolph_sim.games.choo_choo.rules import ChooChoo, Frame
from randolph_sim.games.choo_choo.track import ALIKE, COLOURS, LETTERS, Track

Yard = tuple[str, str, str]
Shunt = tuple[bool, int, int]  # whether it parks, the siding, and the counter's index on the line

SAMPLE_TRAIN: Final = "RRRBBBYYYGGG"


def spelt(colours: list[int]) -> str:
    return "".join([LETTERS[colour] for colour in colours])


def yard_of(frame: Frame) -> Yard:
    line, first, second = [spelt([n // ALIKE for n in row]) for row in (frame.line(), frame.parked(0), frame.parked(1))]
    return line, first, second


def after(yard: Yard, shunt: Shunt) -> Yard:
    parks, siding, index = shunt
    line, parked = yard[0], yard[2] if siding else yard[1]
    if parks:
        line, parked = line[:index] + line[index + 1 :], line[index] + parked
    else:
        line, parked = line[:index] + parked[0] + line[index:], parked[1:]
    return (line, yard[1], parked) if siding else (line, parked, yard[2])


class Planner:
    def __init__(self, track: Track, order: str) -> None:
        self.order = order
        self.room = [len(siding) for siding in track.sidings]
        self.masks = {letter: sum([1 << i for i in range(len(order)) if order[i] == letter]) for letter in LETTERS}

    def shunts(self, yard: Yard) -> list[Shunt]:
        found: list[Shunt] = []
        for siding, parked in enumerate([yard[1], yard[2]]):
            if parked:
                found += [(False, siding, index) for index in range(len(yard[0]) + 1)]
            if len(parked) < self.room[siding]:
                found += [(True, siding, index) for index in range(len(yard[0]))]
        return found

    def at_least(self, yard: Yard) -> int:
        """A lower bound: the cost if any parked counter could come out first.

        Some front part of the line is reworked. Its longest common subsequence with the order stays, the rest of it is
        parked, and so is each missing colour from farther back. Then the gaps are filled, and any overflow taken out.
        """
        pool, length = yard[1] + yard[2], len(self.order)
        lacking = {letter: self.order.count(letter) - pool.count(letter) for letter in LETTERS}
        missing = sum([count for count in lacking.values() if count > 0])
        spare = self.room[0] + self.room[1] - len(pool)
        best = missing + max(length, missing - spare)
        unmatched = (1 << length) - 1  # the subsequence is found a bit for each disc, by one addition a counter
        kept = 0
        for front, letter in enumerate(yard[0], 1):
            hits = unmatched & self.masks[letter]
            total = unmatched + hits
            kept += total >> length
            unmatched = (total | (unmatched - hits)) & ((1 << length) - 1)
            if lacking[letter] > 0:
                lacking[letter] -= 1
                missing -= 1
            parks = front - kept + missing
            best = min(best, parks + max(length - kept, parks - spare))
        return best

    def fewest(self, start: Yard) -> Work[list[Shunt]]:
        """A*, deepest first among equals."""
        routes: dict[Yard, list[Shunt]] = {start: []}
        queue = [(self.at_least(start), 0, start)]
        while True:
            _, depth, yard = heapq.heappop(queue)
            route = routes[yard]
            if yard[0].startswith(self.order):
                return route
            if len(route) < -depth:
                continue
            for shunt in self.shunts(yard):
                reached = after(yard, shunt)
                if reached not in routes or len(routes[reached]) > len(route) + 1:
                    routes[reached] = [*route, shunt]
                    heapq.heappush(queue, (len(route) + 1 + self.at_least(reached), depth - 1, reached))
            yield

    def one_by_one(self, yard: Yard) -> Shunt:
        """The beginner's way: fetch the first counter that is wrong or missing, and never look further."""
        line, sidings, right = yard[0], [yard[1], yard[2]], 0
        while right < len(line) and line[right] == self.order[right]:
            right += 1
        wanted = self.order[right]
        for siding in range(2):
            if sidings[siding].startswith(wanted):
                return False, siding, right
        if wanted not in line[right:]:
            return False, 0 if wanted in sidings[0] else 1, len(line)
        for siding in range(2):
            if len(sidings[siding]) < self.room[siding]:
                return True, siding, line.index(wanted, right)
        return False, 0, len(line)

    def plain_route(self, yard: Yard) -> list[Shunt]:
        route: list[Shunt] = []
        while not yard[0].startswith(self.order):
            route.append(self.one_by_one(yard))
            yard = after(yard, route[-1])
        return route


def in_words(yard: Yard, shunt: Shunt) -> str:
    """Counters are numbered along the main line, from the engine."""
    parks, siding, index = shunt
    colour = COLOURS[LETTERS.index(yard[0][index] if parks else (yard[2] if siding else yard[1])[0])]
    if parks:
        return f"park no. {index + 1} ({colour}) in {'AB'[siding]}"
    return f"fetch {colour} from {'AB'[siding]} as no. {index + 1}"


def solve(game: ChooChoo) -> Work[dict[str, Any]]:
    """For the options `order` and `train`. Without them: a longest order, from a train sorted by colour."""
    if game.train and not game.first_order:
        raise RandolphError("Give the order to make from that train too, as in --set order=RBRYR.")
    train, order = spelt(game.train) or SAMPLE_TRAIN, spelt(game.first_order) or "GYBRGYBRG"
    yard: Yard = (train, "", "")
    line: list[str] = []
    route = yield from Planner(game.track, order).fewest(yard)
    for shunt in route:
        line.append(in_words(yard, shunt))
        yard = after(yard, shunt)
    return {"value": len(line), "line": line, "train": train, "order": order}


SOLVER = Solver(solve, options=["train", "order", "map"])
