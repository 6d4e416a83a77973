"""How two mice move, and how they push the cheese and each other. Speeds are in hundredths of a point a tick."""

from __future__ import annotations

from typing import Final

from randolph_sim.games._tabletop.floor import FINE, Floor, length, limited, scaled
from randolph_sim.games._tabletop.hand import ACROSS, DOWN, HEADINGS, UNIT, WAIT, halves, way_of
from randolph_sim.games.mausefieber.cellar import DIE, MOUSE
from randolph_sim.native import mypyc_attr

SPEED: Final = 700
BURDEN: Final = 14  # percent of it lost to each die in the paws
SLOWEST: Final = 40  # percent
TURN: Final = 4  # headings a tick
LADEN_TURN: Final = 1
PAWS: Final = MOUSE + DIE + 6 * FINE  # how far they reach
PAWS_COSINE: Final = 342  # in thousandths: they cover 70 degrees either side of the nose
PAWS_PULL: Final = 900
SHOVE: Final = 1500  # the most that one touch moves anything: less than a die's radius
ROUNDS: Final = 3
TOUCH: Final = 20  # an overlap too slight to matter


@mypyc_attr(serializable=True)
class Bodies:
    """Pieces 0 and 1 are the mice, and the others are dice. `loose` lists the dice that are on the floor."""

    def __init__(self, xs: list[int], ys: list[int], headings: list[int], loose: list[int]) -> None:
        self.xs = xs
        self.ys = ys
        self.headings = headings
        self.loose = loose

    def copy(self) -> Bodies:
        return Bodies(self.xs.copy(), self.ys.copy(), self.headings.copy(), self.loose.copy())

    def near(self, piece: int, reach: int) -> list[int]:
        xs, ys = self.xs, self.ys
        x, y = xs[piece], ys[piece]
        return [die for die in self.loose if -reach < xs[die] - x < reach and -reach < ys[die] - y < reach]

    def in_paws(self, mouse: int) -> list[int]:
        heading, held = self.headings[mouse], []
        for die in self.near(mouse, PAWS):
            across, down = self.xs[die] - self.xs[mouse], self.ys[die] - self.ys[mouse]
            apart = length(across, down)
            if apart < PAWS and across * ACROSS[heading] + down * DOWN[heading] >= PAWS_COSINE * apart:
                held.append(die)
        return held

    def tick(self, floor: Floor, order: list[int], leans: list[int]) -> list[int]:
        """Move the mice, in that order. Returns the dice that have been touched."""
        touched: list[int] = []
        for mouse in order:
            if leans[mouse] != WAIT:
                held = self.in_paws(mouse)
                self._run(floor, mouse, leans[mouse], held)
                touched += [die for die in held if die not in touched]
        for _ in range(ROUNDS):
            if not self._make_room(floor, order, touched):
                break
        return touched

    def _run(self, floor: Floor, mouse: int, lean: int, held: list[int]) -> None:
        """A mouse turns towards the lean, and runs the faster the less it has left to turn."""
        wanted, most = 2 * way_of(lean), LADEN_TURN if held else TURN
        turn = (wanted - self.headings[mouse]) % HEADINGS
        if turn > HEADINGS // 2 or (turn == HEADINGS // 2 and mouse == 1):  # so that the two are mirror images
            turn -= HEADINGS
        heading = self.headings[mouse] = (self.headings[mouse] + min(max(turn, -most), most)) % HEADINGS
        pace = max(SLOWEST, 100 - BURDEN * len(held)) * halves(lean) * max(0, ACROSS[(wanted - heading) % HEADINGS])
        speed = SPEED * pace // (200 * UNIT)
        across, down = scaled(ACROSS[heading], speed, UNIT), scaled(DOWN[heading], speed, UNIT)
        self._shift(floor, mouse, across, down)
        nose_x = self.xs[mouse] + scaled(ACROSS[heading], MOUSE + DIE, UNIT)
        nose_y = self.ys[mouse] + scaled(DOWN[heading], MOUSE + DIE, UNIT)
        for die in held:
            pull_x, pull_y = limited(nose_x - self.xs[die] - across, nose_y - self.ys[die] - down, PAWS_PULL)
            pull_x, pull_y = limited(across + pull_x, down + pull_y, SHOVE)
            to_x, to_y = self.xs[die] + pull_x, self.ys[die] + pull_y
            self._shift(floor, die, pull_x, pull_y)
            # Where a wall stops the die, the mouse swings round it instead.
            self._shift(
                floor, mouse, scaled(self.xs[die] - to_x, 1, len(held)), scaled(self.ys[die] - to_y, 1, len(held))
            )

    def _make_room(self, floor: Floor, order: list[int], touched: list[int]) -> bool:
        """Part whatever overlaps, once. Returns whether anything did."""
        crowded = self._part(floor, order[0], order[1], 2 * MOUSE, 50)
        for mouse in order:
            for die in self.near(mouse, MOUSE + DIE):
                if self._part(floor, mouse, die, MOUSE + DIE, 100):
                    crowded = True
                    if die not in touched:
                        touched.append(die)
        for die in touched.copy():
            for other in self.near(die, 2 * DIE):
                if other != die and self._part(floor, die, other, 2 * DIE, 50):
                    crowded = True
                    if other not in touched:
                        touched.append(other)
        return crowded

    def _part(self, floor: Floor, one: int, other: int, least: int, share: int) -> bool:
        """The other gives way by `share` percent of the overlap if it can, and the one by what is then left."""
        if not self._give_way(floor, other, one, least, share):
            return False
        self._give_way(floor, one, other, least, 100)
        return True

    def _give_way(self, floor: Floor, piece: int, to: int, least: int, share: int) -> bool:
        across, down = self.xs[piece] - self.xs[to], self.ys[piece] - self.ys[to]
        if across * across + down * down >= (least - TOUCH) * (least - TOUCH):
            return False
        if across == 0 and down == 0:
            down = 1
        apart = length(across, down)
        back = (least - apart) * share // 100
        self._shift(floor, piece, scaled(across, back, apart), scaled(down, back, apart))
        return True

    def _shift(self, floor: Floor, piece: int, across: int, down: int) -> None:
        across, down = limited(across, down, SHOVE)
        x, y = floor.moved(self.xs[piece], self.ys[piece], across, down, MOUSE if piece < 2 else DIE)
        self.xs[piece], self.ys[piece] = x, y
