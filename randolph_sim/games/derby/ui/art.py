"""Derby's road, which winds down the picture one board to a row."""

from functools import cache

from randolph_sim.games._luck.ui import art_figures as figures
from randolph_sim.games._luck.ui.art import DARK_GRASS, SAND, WIDTH, flower, meadow
from randolph_sim.scene.children import CHEEK, SUN, outlined
from randolph_sim.scene.svg import Point, Svg, circle, group, join, rect, star, stroke, tag
from randolph_sim.scene.theme import INK, LIVERIES, WHITE, Livery

ROW = 214
ROAD = 164
SPAN = 744
TOP = 124
TABLE_HEIGHT = 224
CHEQUER = 20.5
PALE = "#f3d692"

# No seat has these colours, because no seat owns a racer.
RACERS = [
    LIVERIES[4],
    LIVERIES[5],
    Livery("Pink", "#ff8fc4", "#b0407a", INK, "disc"),
    Livery("Turquoise", "#35cfd0", "#137c80", INK, "triangle"),
]
FIGURES: dict[str, figures.Figure] = {
    "cars": figures.car,
    "dogs": figures.dog,
    "cats": figures.cat,
    "ladybirds": figures.ladybird,
    "frogs": figures.frog,
    "gnomes": figures.gnome,
}

Boards = tuple[int, ...]


def heading(row: int) -> int:
    return -1 if row % 2 else 1


def row_y(row: int) -> float:
    return TOP + ROW * row


def table_top(boards: Boards) -> float:
    return row_y(len(boards)) - 100


def row_of(boards: Boards, place: int) -> int:
    return sum(place >= sum(boards[:row]) for row in range(1, len(boards)))


def square_at(boards: Boards, place: int) -> Point:
    """Beyond the last square is the finishing line."""
    row = row_of(boards, place)
    along = min(SPAN + 40, SPAN * (place - sum(boards[:row]) + 0.5) / boards[row])
    return WIDTH / 2 + heading(row) * (along - SPAN / 2), row_y(row)


def _facing(picture: Svg, row: int) -> Svg:
    return tag("g", picture, transform="scale(-1 1)") if row % 2 else picture


@cache
def racer(kind: str, piece: int, row: int = 0, scale: float = 1) -> Svg:
    return group(_facing(FIGURES[kind](RACERS[piece]), row), scale=scale)


@cache
def board(row: int, squares: int, solid: bool = True) -> Svg:
    """A board, or the chalk outline of where one will lie."""
    width, parts = SPAN / squares, []
    for index in range(squares):
        left, start = width * index - SPAN / 2, row == index == 0
        fill = WHITE if start else PALE if index % 2 else SAND
        style = outlined(3) if solid else {"stroke": WHITE, "stroke_width": 4, "stroke_dasharray": "12 9"}
        parts.append(rect(left, -ROAD / 2, width, ROAD, fill if solid else "none", rx=14, **style))
        arrow = stroke("M-9 -18L9 0L-9 18", DARK_GRASS if start else "#d8b45e" if solid else WHITE, 9)
        parts.append(group(arrow, x=left + width / 2))
    return _facing(join(parts), row)


def _bend(row: int) -> Svg:
    x, y = WIDTH / 2 + heading(row) * (SPAN / 2 - 50), row_y(row) + ROW / 2
    link = rect(-36, -30, 72, 60, SAND, **outlined(3))
    return group(link, stroke("M-16 -8L0 8L16 -8", DARK_GRASS, 8), x=x, y=y)


def _finish(row: int) -> Svg:
    left = SPAN / 2 + 8
    chequers = (
        rect(
            left + CHEQUER * across, CHEQUER * down - ROAD / 2, CHEQUER, CHEQUER, WHITE if (across + down) % 2 else INK
        )
        for across in range(2)
        for down in range(8)
    )
    frame = rect(left, -ROAD / 2, 2 * CHEQUER, ROAD, **outlined(3))
    return group(_facing(join([*chequers, frame]), row), x=WIDTH / 2, y=row_y(row))


@cache
def field(boards: Boards) -> Svg:
    rows = range(len(boards))
    flowers = (
        flower(x + 31 * (row % 2), row_y(row) + ROW / 2, (WHITE, CHEEK)[index % 2])
        for row in rows[:-1]
        for index, x in enumerate(range(210, 700, 110))
    )
    verges = (flower(WIDTH / 2 - heading(row) * 410, row_y(row) + down) for row in rows for down in (-40, 34))
    return join(
        [
            meadow(table_top(boards) + TABLE_HEIGHT, table_top(boards)),
            *flowers,
            *verges,
            *(_bend(row) for row in rows[:-1]),
            *(group(board(row, boards[row], False), x=WIDTH / 2, y=row_y(row)) for row in rows),
            _finish(rows[-1]),
        ]
    )


def stable(livery: Livery, width: float, height: float) -> Svg:
    """The place under a player's face for what they have brought home."""
    box = (-width / 2, 0, width, height)
    tint = rect(*box, livery.fill, rx=16, fill_opacity=0.3, stroke=livery.shade, stroke_width=3)
    return join([rect(*box, WHITE, rx=16), tint])  # straight on the blue cloth, red would turn grey


def slot(radius: float) -> Svg:
    return circle(0, 0, radius, WHITE, stroke=INK, stroke_width=2, stroke_dasharray="5 5", opacity=0.7)


def prize(radius: float) -> Svg:
    return star(5, radius * 1.15, radius * 0.55, SUN, **outlined(3))


def footprint() -> Svg:
    return circle(0, 0, 9, SUN, **outlined(3))
