"""What a position of Blitz is worth, and the position as the shared alpha-beta sees it.

To the search a move is a whole turn: its first order, then the greediest follow-ups and the safest tower. With three
players, the searcher takes the other two for one side.
"""

from __future__ import annotations

from typing import Final

from randolph_sim.bots.alphabeta import WIN, Position
from randolph_sim.games.blitz.field import ANY_MAN, EMPTY, NO_SIDE, SEA, SPAN, TOWER, Field
from randolph_sim.games.blitz.island import Island
from randolph_sim.games.blitz.rules import BUILDING, STOP

MAN: Final = 100
KEEP: Final = 190
ONE_TO_GO: Final = 60
FOOTHOLD: Final = 25
MAJORITY: Final = 50
UNGUARDED: Final = 110
ON_THE_COAST: Final = 5
SIEGE_STEP: Final = 7
SIEGE_RANGE: Final = 12
LOOMING_WIN: Final = 6000  # found by greedy play alone, so not certain


class Distances:
    """From every cell to one, worked out when they are first wanted."""

    def __init__(self, island: Island) -> None:
        self.island = island
        self.known: list[list[int]] = [[] for _ in range(island.size)]
        self.hearts = [_heart(island, cells) for cells in island.territories]

    def to(self, cell: int) -> list[int]:
        if not self.known[cell]:
            self.known[cell] = self.island.distances(cell)
        return self.known[cell]


def _heart(island: Island, cells: list[int]) -> int:
    best, least, stride = cells[0], 1 << 30, island.stride
    for cell in cells:
        spread = 0
        for other in cells:
            spread += abs(cell % stride - other % stride) + abs(cell // stride - other // stride)
        if spread < least:
            best, least = cell, spread
    return best


def worth(field: Field, side: int, distances: Distances, man: int) -> int:
    """One side's strength: men, towers, its share of each territory, and how near it is to what it does not hold."""
    terms = field.terms
    men = field.men[side] if terms.sides == terms.players else field.men[side] + field.men[side + 2]
    exposure, towers = terms.island.exposure, field.towers(side)
    total = man * len(men) + KEEP * towers + (ONE_TO_GO if towers == terms.goal - 1 else 0)
    for cell in men:
        total -= ON_THE_COAST * exposure[cell]
    for territory, keep in enumerate(field.keeps):
        own = field.counts[territory * terms.sides + side]
        if own:
            total += FOOTHOLD + MAJORITY * own // (own + field.rivals_in(territory, side))
        if keep and terms.side[field.cells[keep]] == side:
            total -= 0 if own else UNGUARDED
        elif keep or not own:
            far, first, second = distances.to(keep or distances.hearts[territory]), SIEGE_RANGE, SIEGE_RANGE
            for cell in men:
                if far[cell] < second:
                    first, second = (far[cell], first) if far[cell] < first else (first, far[cell])
            total += SIEGE_STEP * (2 * SIEGE_RANGE - first - second if keep else SIEGE_RANGE - first) // 2
            continue
        total += SIEGE_STEP * (SIEGE_RANGE if keep else SIEGE_RANGE // 2)
    return total


def greediest(field: Field, seat: int, strikes: list[int]) -> int:
    best, most = strikes[0], -MAN
    if len(strikes) > 1:
        exposure = field.terms.island.exposure
        for strike in strikes:
            gain = exposure[strike // SPAN] - exposure[strike % SPAN]
            for cell in field.victims(seat, strike // SPAN, strike % SPAN):
                gain += MAN if field.cells[cell] < TOWER else 2 * KEEP
            if gain > most:
                best, most = strike, gain
    return best


def shelter(field: Field, seat: int, cell: int) -> int:
    """How hard it would be to catch a piece on this point."""
    side, total = field.terms.side, 0
    for step in [1, field.terms.island.stride]:
        one, other = side[field.cells[cell + step]], side[field.cells[cell - step]]
        if one == side[seat] or other == side[seat] or one == other == SEA:
            total += 3
        elif one == other == NO_SIDE:
            total += 2
        elif one != NO_SIDE and other != NO_SIDE:
            total += 1
    return total


def _safest(field: Field, seat: int, sites: list[int]) -> int:
    best, most = sites[0], -1
    for cell in sites:
        merit = shelter(field, seat, cell) + 4 * len(field.victims(seat, 0, cell))
        if merit > most:
            best, most = cell, merit
    return best


def play_turn(field: Field, seat: int, order: int) -> None:
    """Carry out an order, and the rest of the turn."""
    if order >= SPAN:
        while field.march(seat, order) and not field.has_won(seat):
            strikes = field.follow_ups(seat, order % SPAN)
            if not strikes:
                break
            order = greediest(field, seat, strikes)
    elif order != STOP:
        field.build(seat, order)
    sites = field.occupy(seat)
    while sites:
        field.build(seat, _safest(field, seat, sites))
        sites = field.occupy(seat)


class TurnPosition(Position):
    """An estimate plays out `blows` turns of greedy captures, and counts each of the searcher's men as `man`."""

    def __init__(
        self, field: Field, seat: int, phase: int, orders: list[int], distances: Distances, blows: int, man: int
    ):
        self.field = field
        self.seat = seat
        self.side = field.terms.side[seat]
        self.ours = True  # whether the searcher's side is to move
        self.over = False
        self.phase = phase
        self.orders = orders
        self.distances = distances
        self.blows = blows
        self.man = man
        self.earlier: list[tuple[Field, int, bool]] = []

    def moves(self) -> list[int]:
        if not self.earlier:
            return self.orders.copy()
        if self.over:
            return []
        strikes = self.field.strikes(self.seat, ANY_MAN)
        return strikes + [move for move in self.field.moves(self.seat) if move not in strikes] or [STOP]

    def make(self, move: int) -> None:
        declines = move == STOP and self.phase == BUILDING and not self.earlier
        self.earlier.append((self.field, self.seat, self.ours))
        self.field = self.field.copy()
        if not declines:
            play_turn(self.field, self.seat, move)
        self.over = self.field.has_won(self.seat)
        self.seat = self.field.next_seat(self.seat)
        self.ours = not self.ours if self.over else self.field.terms.side[self.seat] == self.side

    def undo(self) -> None:
        self.field, self.seat, self.ours = self.earlier.pop()
        self.over = False

    def is_over(self) -> bool:
        return self.over

    def moves_again(self) -> bool:
        return self.ours == self.earlier[-1][2]

    def score(self) -> int:
        if self.over:
            return -WIN
        lead = self.after_blows(self.field, self.seat, self.blows)
        return lead if self.ours else -lead

    def after_blows(self, field: Field, seat: int, blows: int) -> int:
        """The searcher's lead once each seat in turn has made its greediest capture, or declined it."""
        if blows == 0:
            return self.lead(field)
        terms = field.terms
        ours, strikes = terms.side[seat] == self.side, field.strikes(seat, ANY_MAN)
        if not strikes and not field.held_alone(seat):
            later = field.next_seat(seat)
            if terms.players == 2 or later == seat:
                return self.lead(field)
            return self.after_blows(field, later, blows - 1)
        after = field.copy()
        play_turn(after, seat, greediest(field, seat, strikes) if strikes else STOP)
        if after.has_won(seat):
            return LOOMING_WIN if ours else -LOOMING_WIN
        struck = self.after_blows(after, after.next_seat(seat), blows - 1)
        if terms.sides == 3 and not ours:  # a third player strikes whether or not that suits the searcher
            return struck
        return max(self.lead(field), struck) if ours else min(self.lead(field), struck)

    def lead(self, field: Field) -> int:
        sides, distances = field.terms.sides, self.distances
        own, rival = worth(field, self.side, distances, self.man), worth(field, (self.side + 1) % sides, distances, MAN)
        if sides == 2:
            return own - rival
        third = worth(field, (self.side + 2) % sides, distances, MAN)
        return own - (2 * max(rival, third) + min(rival, third)) // 3


def placing_merit(field: Field, seat: int, cell: int) -> int:
    """Spread out, so that no territory is cleared by a few removals, and stand where it is hard to be caught."""
    terms = field.terms
    territory, side = terms.island.territory_of[cell], terms.side[seat]
    crowding = 2 * field.counts[territory * terms.sides + side] - min(4, field.rivals_in(territory, side)) // 2
    room = 0
    for step in terms.island.steps:
        room += field.cells[cell + step] == EMPTY
    return 10 * shelter(field, seat, cell) - 12 * terms.island.exposure[cell] - 9 * crowding + room


def clears(field: Field, seat: int, cell: int, removals: int) -> int:
    """How many removals, this one included, would leave the seat alone in the cell's territory; 0 if too many."""
    terms = field.terms
    territory, side = terms.island.territory_of[cell], terms.side[seat]
    rivals = field.rivals_in(territory, side)
    return rivals if rivals <= removals and field.counts[territory * terms.sides + side] else 0
