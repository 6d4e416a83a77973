"""One round's problem: moons on a ring of twelve stars, dice to move them, and what a landing is worth."""

from __future__ import annotations

from typing import Final

from randolph_sim.native import mypyc_attr

STARS: Final = 12
FACES: Final = 6
NONE: Final = -1

# Ways to score.
PLANETS: Final = "planets"  # each moon scores its star's worth
SQUARES: Final = "squares"  # each star scores the square of the moons that have come to it
CHAIN: Final = "chain"  # moons that come to one star in a row score 1, 2, 3, ...
ORDER: Final = "order"  # a moon scores one more than the moons that it joins, moved or not

# Ways to move.
EITHER_WAY: Final = 0
CLOCKWISE: Final = 1
MORE_MOVES: Final = 2

Move = tuple[int, int, int]  # from a star, with a die, to a star


def strides(moving: int, die: int) -> list[int]:
    """How far a die may take a moon; negative is anticlockwise."""
    return [die] if moving == CLOCKWISE else [die, 2 * die, -(die // 2)] if moving == MORE_MOVES else [die, -die]


def _reach(moving: int) -> list[list[list[int]]]:
    return [
        [sorted({(star + step) % STARS for step in strides(moving, die)}) for die in range(FACES + 1)]
        for star in range(STARS)
    ]


REACH: Final = [_reach(moving) for moving in (EITHER_WAY, CLOCKWISE, MORE_MOVES)]  # by way to move, star and die


def group_score(scoring: str, moons: int) -> int:
    """What so many moons score by gathering on an empty star."""
    return moons if scoring == PLANETS else moons * moons if scoring == SQUARES else moons * (moons + 1) // 2


@mypyc_attr(serializable=True)
class Position:
    """It is never changed. `worth` multiplies whatever is scored on each star."""

    def __init__(self, scoring: str, moving: int, worth: list[int], stars: list[int], dice: list[int]) -> None:
        self.scoring = scoring
        self.moving = moving
        self.worth = worth
        self.stars = stars  # of each moon
        self.dice = dice
        self.carried = [NONE] * len(stars)  # which of the dice each moon has been given
        self.moved: list[int] = []  # moons, in order
        self.line: list[Move] = []
        self.gains: list[int] = []
        self.score = 0

    @property
    def size(self) -> int:
        """How many moves the round has."""
        return min(len(self.stars), len(self.dice))

    @property
    def done(self) -> bool:
        return len(self.moved) == self.size

    @property
    def all_placed(self) -> bool:
        return len(self.stars) - self.carried.count(NONE) == self.size

    def key(self) -> list[int]:
        return [self.moving, len(self.moved), *self.worth, *self.stars, *self.dice, *self.carried, *self.moved]

    def free_stars(self) -> list[int]:
        """The star of each moon that has no die."""
        return [star for moon, star in enumerate(self.stars) if self.carried[moon] == NONE]

    def free_dice(self) -> list[int]:
        return [die for index, die in enumerate(self.dice) if index not in self.carried]

    def loaded(self) -> list[tuple[int, int]]:
        """The star and the die of each moon that has one and is still to move."""
        return [
            (self.stars[moon], self.dice[index])
            for moon, index in enumerate(self.carried)
            if index != NONE and moon not in self.moved
        ]

    def pairings(self) -> list[tuple[int, int]]:
        """Each different way to give a free die to a free moon, as a star and a die."""
        dice = sorted(set(self.free_dice()))
        return [(star, die) for star in sorted(set(self.free_stars())) for die in dice]

    def moves(self) -> list[Move]:
        """In rising order. A moon without a die takes one as it moves."""
        reach = REACH[self.moving]
        pairs = sorted({*self.loaded(), *self.pairings()})
        return [(star, die, target) for star, die in pairs for target in reach[star][die]]

    def company(self, star: int) -> int:
        """How many moons count towards the score of the next to arrive."""
        if self.scoring == ORDER:
            return self.stars.count(star)
        count = 0
        if self.scoring != PLANETS:
            for _, _, target in self.line:
                count = count + 1 if target == star else 0 if self.scoring == CHAIN else count
        return count

    def gain(self, star: int, moons: int = 1) -> int:
        """What the next `moons` to arrive on `star` would score."""
        there = self.company(star)
        return self.worth[star] * (group_score(self.scoring, there + moons) - group_score(self.scoring, there))

    def mover(self, star: int, die: int) -> int:
        """The moon that a move takes: one that carries the die, or else a free one."""
        free = NONE
        for moon, index in enumerate(self.carried):
            if self.stars[moon] == star:
                if index != NONE and self.dice[index] == die and moon not in self.moved:
                    return moon
                if index == NONE and free == NONE:
                    free = moon
        return free

    def placed(self, star: int, die: int) -> Position:
        later = self._copy()
        later._give(self.mover(star, 0), die)
        return later

    def after(self, move: Move) -> Position:
        star, die, target = move
        moon, gain, later = self.mover(star, die), self.gain(target), self._copy()
        if self.carried[moon] == NONE:
            later._give(moon, die)
        later.stars = self.stars.copy()
        later.stars[moon] = target
        later.moved, later.line, later.gains = [*self.moved, moon], [*self.line, move], [*self.gains, gain]
        later.score = self.score + gain
        return later

    def played(self, line: list[Move]) -> Position:
        position = self
        for move in line:
            position = position.after(move)
        return position

    def _give(self, moon: int, die: int) -> None:
        carried = self.carried.copy()
        for index, face in enumerate(self.dice):
            if face == die and index not in carried:
                carried[moon] = index
                break
        self.carried = carried

    def _copy(self) -> Position:
        twin = Position(self.scoring, self.moving, self.worth, self.stars, self.dice)
        twin.carried, twin.moved, twin.line = self.carried, self.moved, self.line
        twin.gains, twin.score = self.gains, self.score
        return twin
