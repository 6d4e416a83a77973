"""Which planet to lay where, by what a seat can tell of its partner's hand.

To *lead* is to lay a planet in an empty column, to *answer* is to lay its twin opposite, and to *dump* is to lay any
other there. Under the convention, a lead in the nth empty column says that the next planet in the leader's hand is n
numbers higher; the last empty column says only that there is none nearer.
"""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.cards import counted, unseen
from randolph_sim.engine.rng import Rng, pick
from randolph_sim.games.twin_planets.rules import COPIES, EMPTY, LAY, PLANETS, WHOLE_SET, TwinState

# Ways of playing, each with all that the one before knows.
PLAIN: Final = 0
COUNTING: Final = 1
SIGNALLING: Final = 2

# What the board has told of a planet.
UNTOLD: Final = 0
LACKED: Final = 1
HELD: Final = 2
OFFERED: Final = 3  # the seat has signalled it, so a partner who holds it will lead it

ANSWER: Final = 4.0
LEAD: Final = 1.0
DOUBLE: Final = 4.2  # an answer that makes a double gains nothing, and ranks with the dumps
PLAIN_CHANCE: Final = 0.4
DOUBT: Final = 0.35  # what is left of a planet's chance once the partner has shown that they lack it
NEWS: Final = 0.1  # the worth of a signal that tells something new
JITTER: Final = 0.001


def pointer(hand: list[int], planet: int, empty_columns: int) -> int:
    """Which of the empty columns, from 0, the convention gives to a lead."""
    for rank in range(empty_columns - 1):
        if (planet + rank + 1) % PLANETS in hand:
            return rank
    return empty_columns - 1


def read_board(state: TwinState, seat: int, signals: bool) -> list[int]:
    cells, board = state.game.cells, state.boards[seat // 2]
    told, led = [UNTOLD] * PLANETS, [False] * (2 * cells)
    for cell in state.laid[seat // 2]:
        planet, mine = board[cell], cell // cells % 2 == seat % 2
        first = cells if cell >= 2 * cells else 0
        place = first + cell % cells
        if not mine or told[planet] == OFFERED:
            told[planet] = UNTOLD
        if led[place]:
            if not mine and not state.is_twinned(seat // 2, cell):
                told[board[state.facing(cell)]] = LACKED
            continue
        rank, empty = led[first:place].count(False), led[first : first + cells].count(False)
        led[place] = True
        if signals:
            for step in range(0 if mine else rank):
                told[(planet + step + 1) % PLANETS] = LACKED
            named = (planet + rank + 1) % PLANETS
            if rank < empty - 1 and (not mine or told[named] == UNTOLD):
                told[named] = OFFERED if mine else HELD
    return told


def meeting_chance(copies: int, tokens: int, held: int) -> float:
    """That `held` of `tokens` include at least one of `copies`."""
    missed = 1.0
    for copy in range(min(copies, tokens)):
        missed *= max(0, tokens - held - copy) / (tokens - copy)
    return 1.0 - missed


class Tactics:
    """One seat's view of its turn. A partner's hand that is not hidden is used, which only the study arranges."""

    def __init__(self, state: TwinState, seat: int, style: int) -> None:
        pair, area = seat // 2, state.open_area(seat)
        partner = state.hands[seat ^ 1]
        self.style = style
        self.hand = state.hands[seat]
        self.mine = state.area(pair, area)
        self.theirs = state.area(pair, area ^ 1)
        self.free = [column for column, planet in enumerate(self.mine) if planet == EMPTY]
        self.empty = [column for column in self.free if self.theirs[column] == EMPTY]
        self.unseen = unseen(WHOLE_SET, [self.hand, partner, *state.boards])
        self.told = [UNTOLD] * PLANETS
        self.chances = [PLAIN_CHANCE] * PLANETS  # that the partner can answer each planet on their next turn
        if style != PLAIN:
            self.told = read_board(state, seat, style == SIGNALLING)
            self._count(partner, min(1, len(state.pile)))

    def _count(self, partner: list[int], draws: int) -> None:
        shown = counted(partner, PLANETS)
        tokens, hidden = sum(self.unseen), len(partner) - sum(shown) + draws
        by_copies = [meeting_chance(copies, tokens, hidden) for copies in range(COPIES + 1)]
        for planet in self.hand:
            told, chance = self.told[planet], by_copies[self.unseen[planet]]
            if shown[planet] or (told == HELD and chance > 0):
                chance = 1.0
            elif told in (LACKED, OFFERED):
                chance *= DOUBT
            self.chances[planet] = chance

    def worth(self, planet: int, column: int) -> float:
        cost, facing = DOUBLE if planet in self.mine else 0.0, self.theirs[column]
        if facing == planet:
            return ANSWER - cost
        if facing == EMPTY:
            return LEAD + (0.0 if planet in self.theirs else self.chances[planet]) - cost
        if self.style == PLAIN:
            return -cost
        wanted = 0.0 if self.hand.count(planet) > 1 else 0.8 if self.told[planet] == OFFERED else self.chances[planet]
        return -0.5 * wanted - 0.1 * self.unseen[facing] - cost

    def best(self, rng: Rng) -> int:
        best, most = 0, -100.0
        led = [column for column in self.free if column not in self.empty]
        for planet in self.hand:
            for column in [*led, self._lead_column(planet, rng)] if self.empty else led:
                worth = self.worth(planet, column) + self._news(planet, column) + JITTER * rng.random()
                if worth > most:
                    best, most = LAY.action(planet, column), worth
        return best

    def _lead_column(self, planet: int, rng: Rng) -> int:
        if self.style == SIGNALLING:
            return self.empty[pointer(self.hand, planet, len(self.empty))]
        return pick(rng, self.empty)

    def _news(self, planet: int, column: int) -> float:
        if self.style != SIGNALLING or column not in self.empty[:-1]:
            return 0.0
        named = (planet + self.empty.index(column) + 1) % PLANETS
        return NEWS if self.told[named] == UNTOLD and named not in self.mine and self.unseen[named] > 0 else 0.0
