"""Where things lie on the table in each of the four games."""

from functools import cached_property
from typing import NamedTuple

from randolph_sim.games.hand_in_hand import fields
from randolph_sim.games.hand_in_hand.fields import EAST, GRID, LENGTH, POSES, SQUARES, Lanes, Ring, Square
from randolph_sim.games.hand_in_hand.rules import LAY, HandInHand, HandState
from randolph_sim.games.hand_in_hand.ui import art
from randolph_sim.scene import pieces
from randolph_sim.scene.children import outlined
from randolph_sim.scene.layouts import Squares
from randolph_sim.scene.marks import pointer
from randolph_sim.scene.scene import Sprite
from randolph_sim.scene.svg import Point, Svg, circle, group, join, rect, square, stroke, text, through
from randolph_sim.scene.theme import INK, LIVERIES, WHITE

WIDTH = 800
TRAY_HEIGHT = 196
LANE = 194
GRASS = "#8fd16a"
SAND = "#fbeabf"
SKY = "#8fcdf2"
STEPS = [(0, -1), (1, 0), (0, 1), (-1, 0)]


class Spread(NamedTuple):
    """How large the tiles are, where each lies, and where each row's next would."""

    size: float
    laid: list[Point]
    heads: list[Point]


class Table:
    size = 76.0
    height = 792.0
    corner = (20.0, 20.0)

    def __init__(self, game: HandInHand) -> None:
        self.game = game

    def centre(self, cell: int) -> Point:
        return Squares(GRID, *self.corner, self.size).centre(cell)

    def spread(self, state: HandState) -> Spread:
        return Spread(self.size, [self.centre(LAY.part(action) // POSES) for _, _, action, _ in state.laid], [])

    def seat_at(self, seat: int) -> tuple[Point, Point] | None:
        """Of a player's face and card, where they are on the table."""
        return None

    def marks(self, state: HandState, spread: Spread) -> list[Sprite]:
        return []

    def board(self) -> list[Svg]:
        raise NotImplementedError

    def squares(self, cells: list[int]) -> list[Svg]:
        """A board's squares, in one outline."""
        middles = [self.centre(cell) for cell in cells]
        rims = [group(square(self.size + 7, INK, rx=6), x=x, y=y) for x, y in middles]
        return rims + [group(square(self.size, SKY, stroke=WHITE, stroke_width=2), x=x, y=y) for x, y in middles]

    @cached_property
    def backdrop(self) -> Svg:
        return join(
            [
                rect(3, 3, WIDTH - 6, self.height + TRAY_HEIGHT - 6, GRASS, rx=26, **outlined(6)),
                rect(12, self.height, WIDTH - 24, TRAY_HEIGHT - 12, SAND, rx=20, **outlined()),
                *self.board(),
            ]
        )


class LaneTable(Table):
    """A lane for each player, with their face and card at its left."""

    size = 78.0
    start = 122.0

    def __init__(self, game: HandInHand, lane: float = LANE) -> None:
        super().__init__(game)
        self.lane = lane
        self.height = 16 + lane * game.players

    def middle(self, seat: int) -> float:
        return 10 + (seat + 0.5) * self.lane

    def centre(self, cell: int) -> Point:
        row = cell // GRID
        return self.start + (cell % GRID + 0.5) * self.size, self.middle(row // 2) + (row % 2 - 0.5) * self.size

    def seat_at(self, seat: int) -> tuple[Point, Point]:
        return (62, self.middle(seat) - (0 if self.game.has_dice else 40)), (62, self.middle(seat) + 48)

    def board(self) -> list[Svg]:
        cells = [cell for cell in range(2 * GRID * self.game.players) if cell % GRID < LENGTH]
        x, line = self.start + LENGTH * self.size + 8, art.finish_line(2 * self.size)
        lines = (group(line, x=x, y=self.middle(seat) - self.size) for seat in range(self.game.players))
        return [*self.squares(cells), *lines]


class RowTable(LaneTable):
    """With no board the rows wander, so the tiles shrink to keep all of them in sight at one scale."""

    start = 142.0

    def __init__(self, game: HandInHand) -> None:
        super().__init__(game, min(500, 4 * LANE / game.players))

    def spread(self, state: HandState) -> Spread:
        seats = range(self.game.players)
        trails, headings, laid = [[(0, 0)] for _ in seats], [EAST for _ in seats], []
        for seat, _, action, _ in state.laid:
            x, y = trails[seat][-1]
            laid.append((seat, x, y))
            headings[seat] = fields.free_hand(LAY.part(action), headings[seat])
            trails[seat].append((x + STEPS[headings[seat]][0], y + STEPS[headings[seat]][1]))
        spans = [(min(y for _, y in trail), max(y for _, y in trail)) for trail in trails]
        across, down = max(trail[-1][0] for trail in trails) + 1, max(low - top for top, low in spans) + 1
        size = min(100, int((WIDTH - self.start - 56) / across), int((self.lane - 18) / down))

        def at(seat: int, x: int, y: int) -> Point:
            return self.start + (x + 0.5) * size, self.middle(seat) + (y - sum(spans[seat]) / 2) * size

        return Spread(size, [at(*each) for each in laid], [at(seat, *trails[seat][-1]) for seat in seats])

    def marks(self, state: HandState, spread: Spread) -> list[Sprite]:
        flags, reach = [], self.lane / 2 - 12
        for seat in range(self.game.players):
            pole, count = stroke(f"M0 0V{2 * reach:g}", INK, 3, stroke_dasharray="2 8"), str(state.distance(seat))
            picture = join([pole, art.flag(LIVERIES[seat]), text(count, 20, 48, 26)])
            x = self.start + state.distance(seat) * spread.size + 2
            flags.append(Sprite(f"flag-{seat}", x, self.middle(seat) - reach, picture))
        return flags

    def board(self) -> list[Svg]:
        parts = []
        for seat in range(self.game.players):
            top = self.middle(seat) - self.lane / 2 + 4
            parts.append(rect(114, top, WIDTH - 128, self.lane - 8, "#c6ecab", rx=16, **outlined(3)))
            parts.append(group(art.pencil(self.lane - 26), x=self.start - 11, y=self.middle(seat)))
        return parts


class RingTable(Table):
    height = 796.0

    def __init__(self, game: HandInHand, ring: Ring) -> None:
        super().__init__(game)
        self.ring = ring

    def seat_at(self, seat: int) -> tuple[Point, Point]:
        chain = seat * self.ring.stride
        (x, y), (across, down) = self.centre(self.ring.circles[chain]), STEPS[(self.ring.clockwise[chain] + 1) % 4]
        x, y = x + across * 182, y + down * 182
        x, y = min(max(x, 240), 560), min(max(y, 240), 560)
        along = (90 if x < 400 else -90, 0) if down else (0, 92 if y < 400 else -92)
        return (x, y), (x + along[0], y + along[1])

    def board(self) -> list[Svg]:
        parts = self.squares([cell for cell in range(SQUARES) if fields.on_ring(cell)])
        for seat in range(self.game.players):
            x, y = self.centre(self.ring.circles[seat * self.ring.stride])
            parts.append(group(pieces.token(LIVERIES[seat], 26), x=x, y=y))
        for place in self.ring.bystanders():
            x, y = self.centre(place // POSES)
            parts.append(group(art.tile(0, 0, self.size), x=x, y=y, turn=90 * (place % POSES)))
        return parts


class SquareTable(Table):
    size = 93.0
    corner = (36.0, 26.0)

    def __init__(self, game: HandInHand, route: list[int]) -> None:
        super().__init__(game)
        self.route = route

    def board(self) -> list[Svg]:
        cells = [0]
        for heading in self.route:
            cells.append(fields.NEXT[cells[-1] * 4 + heading])
        x, y = self.centre(0)
        dots = stroke(through([(x - 40, y), *map(self.centre, cells)]), INK, 9, stroke_dasharray="0 18.6", opacity=0.6)
        way_in = group(pointer(90 * EAST), x=20, y=y, scale=0.55)
        squares = self.squares([cell for cell in range(SQUARES) if fields.in_square(cell)])
        return [*squares, dots if self.route else circle(x, y, 24, WHITE, **outlined()), way_in]


def table_for(game: HandInHand) -> Table:
    if isinstance(game.field, Ring):
        return RingTable(game, game.field)
    if isinstance(game.field, Square):
        return SquareTable(game, game.field.route)
    return LaneTable(game) if isinstance(game.field, Lanes) else RowTable(game)
