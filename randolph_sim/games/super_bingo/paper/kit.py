"""The print-and-play sheet."""

import random

from randolph_sim.games.super_bingo.cards import FREE, NUMBERS, PICTURES, Layout
from randolph_sim.games.super_bingo.rules import SuperBingo
from randolph_sim.games.super_bingo.ui import art
from randolph_sim.paper.kit import Cutouts, Kit, flat
from randolph_sim.scene.svg import Svg, join, star
from randolph_sim.scene.theme import GOLD, LIVERIES

CARD = 300
SEED = 73


def deal(layout: Layout, seat: int) -> tuple[int, ...]:
    """One card's balls, column by column."""
    rng, balls = random.Random(SEED + seat), []
    for column in range(layout.side):
        among = range(column * layout.column_balls, (column + 1) * layout.column_balls)
        balls += sorted(among, key=lambda _: rng.random())[: layout.side]
    return tuple(FREE if blank == FREE else ball for blank, ball in zip(layout.blank, balls, strict=True))


def _cards(name: str, layout: Layout, players: int) -> Cutouts:
    free = star(5, 20, 9, GOLD) if FREE in layout.blank else Svg()
    faces = [join([art.card(layout, deal(layout, seat), LIVERIES[seat], CARD), free]) for seat in range(players)]
    return flat(name, faces, CARD + 16, 80)


def _balls(name: str, layout: Layout, width: float) -> Cutouts:
    return flat(name, [art.ball(layout, ball, 45) for ball in range(layout.balls)], 100, width)


def kit(game: SuperBingo) -> Kit:
    return Kit(
        [
            _cards("Picture cards", PICTURES, game.players),
            _balls("Picture balls", PICTURES, 31),
            _balls("Number balls", NUMBERS, 17),
            _cards("Number cards", NUMBERS, game.players),
        ],
        needs=["a hat", "buttons, beans or coins to mark the cards"],
    )
