"""The rules of Über Bord. The chapter lists the rulings that are not in the magazine."""

from __future__ import annotations

from math import comb
from typing import Final

from randolph_sim.engine.actions import Actions
from randolph_sim.engine.bounds import FLAG, Bounds
from randolph_sim.engine.game import CHANCE, Game, State
from randolph_sim.engine.grid import OFF, ORTHOGONAL, Grid
from randolph_sim.engine.info import CAPPED, Info, Setup, Variant
from randolph_sim.engine.options import Choice, Whole
from randolph_sim.native import mypyc_attr

SIZE: Final = 6
BOARD: Final = Grid(SIZE, SIZE)
CREW: Final = 18  # piece p is of the colour p // CREW
WHITE: Final = 0
RED: Final = 1
EMPTY: Final = -1
COLOURS: Final = ["White", "Red"]
LETTERS: Final = "WR"

LAKESIDE: Final = {
    "lakeside-1": "WWRWWR/RRWWWR/RRWRRW/WRRWRR/RWWWRR/RWWRWW",
    "lakeside-2": "WRRWWR/RWRWRW/RRWRWW/WWRWRR/WRWRWR/RWWRRW",
    "lakeside-3": "RWWRRW/WWRWRR/WRRWWR/RWWRRW/RRWRWW/WRRWWR",
    "lakeside-4": "WWRWRR/WRRWWR/RRWRWW/WWRWRR/RWWRRW/RRWRWW",
}

# Phases
DEALING: Final = 0
DRAWING: Final = 1
PLACING: Final = 2
CASTING_LOTS: Final = 3
PIE: Final = 4  # the starter takes the first move or a colour
COLOUR_LEFT: Final = 5  # the starter took the first move
PUSHING: Final = 6


# Action n is a push: the piece's crossing, the crossings from there to the edge, and how far it goes.
PUSHES: Final = [
    (start, BOARD.ray(start, way), distance + 1)
    for start in range(BOARD.size)
    for way in ORTHOGONAL
    for distance in range(len(BOARD.ray(start, way)))
]
PUSH_BETWEEN: Final = {(start, ray[distance - 1]): action for action, (start, ray, distance) in enumerate(PUSHES)}
# By crossing: the one-step push in each direction. The longer ones follow it.
SHORTEST: Final = [
    [PUSH_BETWEEN[start, BOARD.step(start, way)] for way in ORTHOGONAL if BOARD.step(start, way) != OFF]
    for start in range(BOARD.size)
]
NO_PUSH: Final = -1
ALL_PUSHES: Final = len(PUSHES)
ROWS: Final = [[row >> x & 1 for x in range(SIZE)] for row in range(1 << SIZE)]
CROSSINGS: Final = [BOARD.name(cell) for cell in range(BOARD.size)]

ACTIONS: Final = Actions()
PUSH: Final = ACTIONS.many("{}", [f"{CROSSINGS[start]}-{CROSSINGS[end]}" for start, end in PUSH_BETWEEN])
PLACE: Final = ACTIONS.many("place {}", CROSSINGS)
TAKE: Final = ACTIONS.many("take {}", COLOURS)
MOVE_FIRST: Final = ACTIONS.one("move first")
DRAW: Final = ACTIONS.many("draw {}", COLOURS)
LOT: Final = ACTIONS.many("seat {} starts", [0, 1])
DEAL: Final = ACTIONS.many("row {}", ["".join([LETTERS[colour] for colour in row]) for row in ROWS])

OPENER: Final = Choice("opener", "Colour that starts in Lakeside's set-ups", {"white": "White", "red": "Red"})
MAX_QUIET: Final = Whole("max_quiet", "Limit of moves in a row with nobody overboard", 60, 1, 1000)

INFO: Final = Info(
    slug="uber-bord",
    title="Über Bord",
    players=[2],
    variants=[
        Variant("drawn", "Drawn from the bag at once, with the pie rule"),
        Variant("by-hand", "Drawn and placed piece by piece, with the pie rule"),
        *[Variant(name, f"Lakeside's set-up {name[-1]}") for name in LAKESIDE],
    ],
    endings={
        "overboard": "The whole of the other crew is overboard.",
        "blocked": "The other crew cannot move.",
        CAPPED: "Nobody went overboard within the limit of moves.",
    },
    options=[OPENER, MAX_QUIET],
)


def distances(ahead: list[int], colour: int) -> list[tuple[int, int]]:
    """How far a piece may go, and how many then fall. `ahead` holds the colours between it and the edge."""
    gaps = ahead.count(EMPTY)
    allowed = [(1, 0)] if gaps else []
    fallen = 0
    for other in reversed(ahead):
        if other == colour:
            break
        if other != EMPTY:
            fallen += 1
            allowed.append((gaps + fallen, fallen))
    return allowed


def shoved(line: list[int], distance: int) -> list[int]:
    """A line after its first piece has gone `distance`. It grows by the pieces that fall off its end."""
    result = [EMPTY] * distance
    for content in line:
        if content == EMPTY and distance > 0:
            distance -= 1
        else:
            result.append(content)
    return result


def ends(action: int) -> tuple[int, int]:
    start, ray, distance = PUSHES[action]
    return start, ray[distance - 1]


@mypyc_attr(allow_interpreted_subclasses=True)
class UberBord(Game):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, ACTIONS)
        self.max_quiet = MAX_QUIET.of(setup)

    def new_state(self) -> UberBordState:
        if self.variant in LAKESIDE:
            return self.position(LAKESIDE[self.variant], RED if OPENER.of(self) == "red" else WHITE)
        return UberBordState(self, [EMPTY] * BOARD.size, DEALING if self.variant == "drawn" else DRAWING)

    def position(self, rows: str, colour: int = WHITE) -> UberBordState:
        """Rows of W, R and dots from the top, joined by "/". Seat 0 plays `colour`, and is to move."""
        state = UberBordState(self, [EMPTY] * BOARD.size, PUSHING)
        for cell, letter in enumerate(rows.replace("/", "")):
            if letter != ".":
                state.put(cell, LETTERS.index(letter))
        state.swapped = colour == RED
        state.player = 0
        return state


class UberBordState(State[UberBord]):
    def __init__(self, game: UberBord, board: list[int], phase: int) -> None:
        super().__init__(game, CHANCE)
        self.board = board  # by crossing: a piece, or EMPTY
        self.phase = phase
        self.aboard = [0, 0]  # by colour
        self.in_hand = EMPTY  # the colour just drawn from the bag
        self.banned = NO_PUSH  # the push that would undo the last one
        self.quiet = 0

    def colours(self) -> list[int]:
        return [piece // CREW for piece in self.board]

    def placed(self) -> int:
        return self.aboard[WHITE] + self.aboard[RED]

    def put(self, cell: int, colour: int) -> None:
        self.board[cell] = colour * CREW + self.aboard[colour]
        self.aboard[colour] += 1

    def falling(self, action: int) -> list[int]:
        """The pieces that a push sends overboard, the last to fall first."""
        start, ray, distance = PUSHES[action]
        return shoved([self.board[cell] for cell in [start, *ray]], distance)[len(ray) + 1 :]

    def pushes(self, colour: int, enough: int = ALL_PUSHES) -> list[int]:
        colours = self.colours()
        actions: list[int] = []
        for start in range(BOARD.size):
            if colours[start] == colour and len(actions) < enough:
                for shortest in SHORTEST[start]:
                    for distance, _ in distances([colours[cell] for cell in PUSHES[shortest][1]], colour):
                        if shortest + distance - 1 != self.banned:
                            actions.append(shortest + distance - 1)
        return actions

    def _actions(self, seat: int) -> list[int]:
        if self.phase == PUSHING:
            return self.pushes(self.side_of(seat))
        if self.phase == PLACING:
            return [PLACE.action(cell) for cell in range(BOARD.size) if self.board[cell] == EMPTY]
        return [*TAKE.all(), MOVE_FIRST] if self.phase == PIE else TAKE.all()

    def _outcomes(self) -> list[tuple[int, int]]:
        if self.phase == CASTING_LOTS:
            return [(lot, 1) for lot in LOT.all()]
        if self.phase == DRAWING:
            return [(DRAW.action(colour), CREW - count) for colour, count in enumerate(self.aboard) if count < CREW]
        # A row weighs as much as the ways to fill the rows after it, so every full raft is as likely.
        later, reds = BOARD.size - self.placed() - SIZE, CREW - self.aboard[RED]
        rows = [(DEAL.action(index), reds - row.count(RED)) for index, row in enumerate(ROWS)]
        return [(action, comb(later, left)) for action, left in rows if 0 <= left <= later]

    def _apply(self, action: int) -> None:
        if action in PUSH:
            self._push(action)
        elif action in PLACE:
            self.put(PLACE.part(action), self.in_hand)
            self.in_hand = EMPTY
            self._enter(DRAWING if self.placed() < BOARD.size else CASTING_LOTS, CHANCE)
        elif action in TAKE:
            self.swapped = TAKE.part(action) != self.player
            self.phase = PUSHING
            self._hand_over()
        elif action == MOVE_FIRST:
            self._enter(COLOUR_LEFT, 1 - self.player)
        elif action in DRAW:
            self.in_hand = DRAW.part(action)
            self._enter(PLACING, self.placed() % 2)
        elif action in LOT:
            self._enter(PIE, LOT.part(action))
        else:
            for colour in ROWS[DEAL.part(action)]:
                self.put(self.placed(), colour)
            if self.placed() == BOARD.size:
                self._enter(PIE, 0)

    def _enter(self, phase: int, player: int) -> None:
        self.phase = phase
        self.player = player
        if player != CHANCE:
            self.mover = player

    def _push(self, action: int) -> None:
        start, ray, distance = PUSHES[action]
        cells = [start, *ray]
        before = [self.board[cell] for cell in cells]
        after = shoved(before, distance)
        for index, cell in enumerate(cells):
            self.board[cell] = after[index]
        fallen = len(after) - len(cells)
        self.aboard[1 - self.side_of(self.player)] -= fallen
        if fallen:
            self.quiet, self.banned = 0, NO_PUSH
        else:
            front = before.index(EMPTY)
            self.quiet, self.banned = self.quiet + 1, PUSH_BETWEEN[cells[front], cells[front - 1]]
        self._hand_over()

    def _hand_over(self) -> None:
        mover = self.player
        self.player = self.mover = 1 - mover
        colour = self.side_of(self.player)
        if self.aboard[colour] == 0:
            self._finish("overboard", [mover])
        elif not self.pushes(colour, 1):
            self._finish("blocked", [mover])
        elif self.quiet >= self.game.max_quiet:
            self._finish(CAPPED, [])

    def _features(self) -> dict[str, list[int]]:
        return {
            "board": self.colours(),
            "phase": [self.phase],
            "swapped": [int(self.swapped)],
            "in_hand": [self.in_hand],
            "banned": [self.banned],
            "quiet": [self.quiet],
        }

    def _bounds(self) -> Bounds:
        return {
            "board": [(EMPTY, RED)],
            "phase": [(DEALING, PUSHING)],
            "swapped": [FLAG],
            "in_hand": [(EMPTY, RED)],
            "banned": [(NO_PUSH, PUSH.end - 1)],
            "quiet": [(0, self.game.max_quiet)],
        }

    def _meanings(self) -> dict[str, str]:
        return {
            "board": "Each of the 6 × 6 crossings, row by row from the top left: -1 empty, 0 white, 1 red.",
            "phase": "0 dealing, 1 drawing, 2 placing, 3 casting lots, 4 choosing the first move or a colour, 5 "
            "choosing the colour, 6 pushing.",
            "swapped": "1 if seat 0 plays Red.",
            "in_hand": "The colour just drawn from the bag: 0 white, 1 red, -1 none.",
            "banned": "The action of the push that would undo the last one; -1 for none.",
            "quiet": "Moves in a row with nobody overboard.",
        }
