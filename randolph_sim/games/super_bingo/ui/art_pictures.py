"""The fifteen pictures on the balls. Each fits within 50 of the origin."""

from randolph_sim.games._luck.ui import art_figures as figures
from randolph_sim.scene.children import SUN, outlined
from randolph_sim.scene.svg import Svg, circle, ellipse, group, join, path, star, stroke
from randolph_sim.scene.theme import INK, WHITE, Livery

RED, GREEN, ORANGE, BROWN = "#e8402a", "#4fb548", "#f58a2a", "#c98a4b"
LINE = outlined(3.5)


def _smile(x: float, y: float) -> Svg:
    return group(circle(-9, -5, 3.5, INK), circle(9, -5, 3.5, INK), stroke("M-9 6q9 9 18 0", INK, 3), x=x, y=y)


def _leaf(x: float, y: float) -> Svg:
    return group(ellipse(0, 0, 13, 6.5, GREEN, **outlined(3)), x=x, y=y, turn=-25)


def _coat(fill: str, shade: str) -> Livery:
    """An animal that is no racer: its emblem is lost in its fur."""
    return Livery("", fill, shade, fill, "disc")


PICTURES = {
    "sun": join([star(12, 48, 34, ORANGE, **LINE), circle(0, 0, 28, SUN, **LINE), _smile(0, 0)]),
    "moon": join([path("M14 -44A45 45 0 1 0 42 24A38 38 0 0 1 14 -44z", "#9db4ff", **LINE), _smile(-20, 10)]),
    "star": join([group(star(5, 50, 25, SUN, **LINE), y=4), _smile(0, 4)]),
    "cloud": join(
        [path("M-28 28a19 19 0 0 1 -4-37a27 27 0 0 1 52-6a22 22 0 0 1 8 43z", "#bfe6f7", **LINE), _smile(-2, 5)]
    ),
    "umbrella": join(
        [
            stroke("M0 -46V36a10 10 0 0 1 -20 0", INK, 5),
            path("M-45 4a45 44 0 0 1 90 0q-15-13-30 0q-15-13-30 0q-15-13-30 0z", "#a565d6", **LINE),
            stroke("M-15 3q0-28 15-42q15 14 15 42", INK, 2.5),
        ]
    ),
    "apple": join(
        [
            path("M0 -22C36 -42 52 2 30 32Q16 50 0 41Q-16 50 -30 32C-52 2 -36 -42 0 -22z", RED, **LINE),
            stroke("M0 -20q0-14-6-22", INK, 4.5),
            _leaf(14, -38),
            stroke("M-26 4q-1-12 8-16", WHITE, 5),
        ]
    ),
    "cherries": join(
        [
            stroke("M-22 12Q-16-20 8-40Q18-14 22 16", INK, 4),
            _leaf(22, -40),
            *(circle(x, y, 20, "#c2184b", **LINE) for x, y in ((-23, 20), (21, 26))),
            stroke("M-34 18q1-7 7-9M10 24q1-7 7-9", WHITE, 4),
        ]
    ),
    "pear": join(
        [
            stroke("M0 -32l-4-14", INK, 4.5),
            path("M0 -34C20 -34 14 -12 26 2C44 24 26 46 0 46S-44 24 -26 2C-14 -12 -20 -34 0 -34z", "#bfe04a", **LINE),
            _leaf(14, -41),
        ]
    ),
    "carrot": group(
        *(group(ellipse(0, -18, 6, 16, GREEN, **outlined(3)), y=-20, turn=turn) for turn in (-32, 32, 0)),
        path("M-18 -18q18-14 36 0Q14 24 0 54Q-14 24 -18 -18z", ORANGE, **LINE),
        stroke("M-14 -2h12M12 12H2M-8 26h7", INK, 2.5),
        turn=35,
    ),
    "ice cream": join(
        [
            path("M-22 -4H22L0 48z", "#eebc6e", **LINE),
            stroke("M-14 8L6 28M14 8L-6 28", INK, 2),
            path("M-26 -14a26 30 0 1 1 52 0a9 9 0 0 1 -13 11q-13 10-26 0a9 9 0 0 1 -13-11z", "#ff9ccb", **LINE),
        ]
    ),
    "snail": figures.snail(_coat("#35cfd0", "#137c80")),
    "dog": figures.dog(_coat(BROWN, "#74471c")),
    "cat": figures.cat(_coat("#b9bdc9", "#6a6f7d")),
    "ladybird": figures.ladybird(Livery("", RED, INK, INK, "disc")),
    "frog": figures.frog(_coat(GREEN, "#256b22")),
}
