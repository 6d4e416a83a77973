"""The print-and-play sheet."""

import textwrap

from randolph_sim.games.code_777.questions import QUESTIONS
from randolph_sim.games.code_777.rules import STANDS, Code777
from randolph_sim.games.code_777.tiles import COPIES, HIGHEST, KINDS, NUMBER, ON_A_RACK
from randolph_sim.games.code_777.ui import art
from randolph_sim.paper.kit import Cutouts, Kit, copies, flat
from randolph_sim.scene.cards import Size, outline
from randolph_sim.scene.svg import Svg, group, join, text
from randolph_sim.scene.theme import OXBLOOD, SERIF

CARD, PAD = Size(124, 78), Size(188, 120)
TILE_MM = 26
LINE = 27  # letters
SLOPE, LEDGE, LIP = 38, 9, 7  # mm


def _question(number: int, words: str) -> Svg:
    lines = textwrap.wrap(words, LINE)
    return join(
        [
            outline(CARD, inset=3, stroke=OXBLOOD, stroke_width=1),
            text(str(number), 0, -28, 8, OXBLOOD, font_family=SERIF),
            *(
                text(line, 0, 5 + 10.5 * (row - (len(lines) - 1) / 2), 8, font_weight="400")
                for row, line in enumerate(lines)
            ),
        ]
    )


def _pad() -> Svg:
    """All the tiles, to cross off, and the numbers that are still possible."""
    marks = []
    for number in range(1, HIGHEST + 1):
        kinds = [kind for kind in range(KINDS) if NUMBER[kind] == number for _ in range(COPIES[kind])]
        for place, kind in enumerate(kinds):
            marks.append(group(art.pad_tile(kind), x=16 * place - 82, y=16 * number - 64, scale=0.15))
    for column, name in enumerate(art.ROWS):
        marks.append(text(name, 34 + 23 * column, -52, 5.2))
        marks += [text(str(n), 34 + 23 * column, 13.5 * n - 52, 9, font_weight="400") for n in range(1, HIGHEST + 1)]
    return join(marks)


def _racks() -> Cutouts:
    height = 2 * SLOPE + LEDGE + LIP
    ridge = SLOPE - height / 2
    face = join(
        [
            group(text("777", 0, 0, 16, OXBLOOD, font_family=SERIF), y=ridge - SLOPE / 2, turn=180),
            text("The tiles lean here, facing away from you", 0, ridge + SLOPE / 2, 3.2, art.STEEL, font_weight="400"),
        ]
    )
    making = "fold into a tent on the top dashes, then fold the ledge out and its lip up"
    folds = [ridge, ridge + SLOPE, ridge + SLOPE + LEDGE]
    return Cutouts("Racks", [face] * STANDS, ON_A_RACK * TILE_MM + 12, height, folds, making)


def kit(game: Code777) -> Kit:
    return Kit(
        [
            flat("Tiles", copies(map(art.tile, range(KINDS)), COPIES), Size(65, 86), TILE_MM),
            flat("Questions", [_question(n + 1, card.text) for n, card in enumerate(QUESTIONS)], CARD, 62),
            _racks(),
            flat("Notes", [_pad()] * (2 * game.players), PAD, 94),
        ],
        needs=["a pencil each"],
        notes=[
            "Mix the tiles face down, and let a neighbour fill your rack. Lay a ghost's tiles face up on the table. "
            "The notes are for crossing off, one for each code: print that plate again when you need more."
        ],
    )
