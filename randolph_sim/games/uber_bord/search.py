"""The raft as the search sees it: twelve grooves, each a number whose pushes and threats are worked out once."""

from __future__ import annotations

from typing import Final

from randolph_sim.bots.alphabeta import WIN, Position
from randolph_sim.games.uber_bord.rules import (
    ALL_PUSHES,
    BOARD,
    EMPTY,
    NO_PUSH,
    PUSH_BETWEEN,
    SIZE,
    UberBordState,
    distances,
    ends,
    shoved,
)

MAX_DEPTH: Final = 20
POWERS: Final[list[int]] = [3**place for place in range(SIZE)]
PATTERNS: Final = 3**SIZE
GROOVES: Final = [[BOARD.cell(x, y) for x in range(SIZE)] for y in range(SIZE)] + [
    [BOARD.cell(x, y) for y in range(SIZE)] for x in range(SIZE)
]
# By groove, and by from * SIZE + to along it
ACTIONS: Final = [[PUSH_BETWEEN.get((start, end), NO_PUSH) for start in cells for end in cells] for cells in GROOVES]
ALONG: Final = {
    action: (groove, span) for groove, row in enumerate(ACTIONS) for span, action in enumerate(row) if action != NO_PUSH
}

# Rounded from a logistic regression on the results of games between shallow searches
PIECE: Final = 63
FOOTING: Final = [0, 6, 6, 6, 6, 0]  # by place in a groove
BEST_PUSH: Final = 8
OWN_THREAT: Final = 22
THEIR_THREAT: Final = 19
EXCHANGE: Final = 930  # a lead counts for more as the raft empties
FEW: Final = 7  # with no more pieces than this, the leader has to give chase
CHASE: Final = 8
WON_DUEL: Final = 2000
AMBITION: Final = 30


class Push:
    def __init__(self, before: list[int], start: int, way: int, distance: int) -> None:
        places = list(range(start, SIZE if way > 0 else -1, way))
        line = [before[place] for place in places]
        after = shoved(line, distance)
        self.span = start * SIZE + places[distance]
        self.fallen = len(after) - len(line)
        self.changes = [(place, after[n] - line[n]) for n, place in enumerate(places) if after[n] != line[n]]
        self.shift = sum(POWERS[place] * change for place, change in self.changes)
        front = 0 if self.fallen else line.index(EMPTY)
        self.reverse = places[front] * SIZE + places[front - 1] if front else 0


class Pattern:
    """One groove's contents, for the colour that is to move."""

    def __init__(self, code: int, colour: int) -> None:
        line = [code // power % 3 - 1 for power in POWERS]
        self.pushes: dict[int, Push] = {}
        self.most = 0
        threat, footing = 0, 0
        for start, owner in enumerate(line):
            if owner == EMPTY:
                continue
            footing += FOOTING[start] if owner == colour else -FOOTING[start]
            for way, ahead in ((1, line[start + 1 :]), (-1, line[:start][::-1])):
                for distance, fallen in distances(ahead, owner):
                    if owner == colour:
                        push = Push(line, start, way, distance)
                        self.pushes[push.span] = push
                        self.most = max(self.most, fallen)
                    else:
                        threat = max(threat, fallen)
        self.listed = list(self.pushes.values())
        self.worth = footing + OWN_THREAT * self.most - THEIR_THREAT * threat


# Filled as they are met, so that the page need not wait for all of them.
KNOWN: Final[list[list[Pattern | None]]] = [[None] * PATTERNS, [None] * PATTERNS]


def pattern_of(code: int, colour: int) -> Pattern:
    pattern = KNOWN[colour][code]
    if pattern is None:
        pattern = KNOWN[colour][code] = Pattern(code, colour)
    return pattern


def mover_wins_duel(mover: int, other: int) -> bool:
    """One piece against one, by their crossings. `duel.py` proves it."""
    return BOARD.x(mover) == BOARD.x(other) or BOARD.y(mover) == BOARD.y(other) or BOARD.distance(mover, other) % 2 == 1


class Raft(Position):
    """An `eager` player dislikes level endings, which are seldom won, and presses forward in them."""

    def __init__(self, state: UberBordState, colour: int, eager: bool = False) -> None:
        self.eager_colour = colour if eager else EMPTY
        colours = state.colours()
        self.codes = [sum((colours[cell] + 1) * POWERS[n] for n, cell in enumerate(cells)) for cells in GROOVES]
        self.colour = colour
        self.own = state.aboard[colour]
        self.theirs = state.aboard[1 - colour]
        self.banned = state.banned
        self.limit = state.game.max_quiet
        self.left = self.limit - state.quiet
        self.earlier: list[tuple[list[int], int, int, int]] = []

    def moves(self) -> list[int]:
        if self.left <= 0:
            return []
        by_fallen: list[list[int]] = [[], [], [], [], [], []]
        for groove, code in enumerate(self.codes):
            actions = ACTIONS[groove]
            for push in pattern_of(code, self.colour).listed:
                by_fallen[push.fallen].append(actions[push.span])
        if self.banned in by_fallen[0]:
            by_fallen[0].remove(self.banned)
        return by_fallen[5] + by_fallen[4] + by_fallen[3] + by_fallen[2] + by_fallen[1] + by_fallen[0]

    def make(self, move: int) -> None:
        self.earlier.append((self.codes, self.theirs, self.banned, self.left))
        groove, span = ALONG[move]
        codes = self.codes = self.codes.copy()
        push = pattern_of(codes[groove], self.colour).pushes[span]
        codes[groove] += push.shift
        crossing, power = (SIZE if groove < SIZE else 0), POWERS[groove % SIZE]
        for place, change in push.changes:
            codes[crossing + place] += change * power
        self.banned = ACTIONS[groove][push.reverse]
        self.left = self.limit if push.fallen else self.left - 1
        self.own, self.theirs = self.theirs - push.fallen, self.own
        self.colour = 1 - self.colour

    def undo(self) -> None:
        self.own = self.theirs
        self.codes, self.theirs, self.banned, self.left = self.earlier.pop()
        self.colour = 1 - self.colour

    def is_over(self) -> bool:
        return self.left <= 0 or self._stuck()

    def key(self) -> int:
        codes = self.codes
        top = (codes[0] * PATTERNS + codes[1]) * PATTERNS + codes[2]
        bottom = (codes[3] * PATTERNS + codes[4]) * PATTERNS + codes[5]
        banned = (
            self.banned if self.banned != NO_PUSH and self._holds(ends(self.banned)[0], self.colour) else ALL_PUSHES
        )
        rest = (banned * (MAX_DEPTH + 2) + min(self.left, MAX_DEPTH + 1)) * 2 + self.colour
        return (rest << 58) + (top << 29) + bottom

    def score(self) -> int:
        known = KNOWN[self.colour]
        worth, most = 0, 0
        for code in self.codes:
            pattern = known[code] or pattern_of(code, self.colour)
            worth += pattern.worth
            if pattern.most > most:
                most = pattern.most
        if most == 0 and self._stuck():
            return -WIN
        if self.left <= 0:
            return 0
        if most == self.theirs:
            return WIN
        lead, total = self.own - self.theirs, self.own + self.theirs
        worth += PIECE * lead + BEST_PUSH * most + int(EXCHANGE * (2 * lead + most) / (2 * total - most))
        return worth if total > FEW else self._endgame(worth)

    def _holds(self, cell: int, colour: int) -> bool:
        return self.codes[cell // SIZE] // POWERS[cell % SIZE] % 3 == colour + 1

    def _stuck(self) -> bool:
        for groove, code in enumerate(self.codes):
            if code:
                for push in pattern_of(code, self.colour).listed:
                    if ACTIONS[groove][push.span] != self.banned:
                        return False
        return True

    def _endgame(self, worth: int) -> int:
        own: list[int] = []
        theirs: list[int] = []
        for row in range(SIZE):
            code, cell = self.codes[row], row * SIZE
            while code:
                if code % 3:
                    (own if code % 3 == self.colour + 1 else theirs).append(cell)
                code, cell = code // 3, cell + 1
        apart = 0
        for one in own:
            for other in theirs:
                apart += abs(one // SIZE - other // SIZE) + abs(one % SIZE - other % SIZE)
        chase = 2 * CHASE * apart // (len(own) * len(theirs))
        if len(own) == len(theirs) == 1:
            return worth + (WON_DUEL - chase if mover_wins_duel(own[0], theirs[0]) else chase - WON_DUEL)
        if len(own) != len(theirs):
            return worth - chase if len(own) > len(theirs) else worth + chase
        if self.eager_colour == EMPTY:
            return worth
        return worth + (AMBITION + chase // 2) * (-1 if self.colour == self.eager_colour else 1)
