"""The print-and-play sheet."""

from randolph_sim.games._openmoji.paper.kit import CREDIT
from randolph_sim.games.leggere.rules import Leggere
from randolph_sim.games.leggere.ui import art
from randolph_sim.games.leggere.words import THEMES, Word
from randolph_sim.paper.kit import Cutouts, Kit
from randolph_sim.scene.svg import Svg, circle, group, join, star, stroke, text

WIDTH, FLAP, STRIP = 37.5, 24, 12  # mm
TOP = -FLAP - STRIP / 2
SERIES = {"discs": circle(0, 0, 1.1, art.SLEEVE_SHADE), "stars": star(5, 1.6, 0.7, art.SLEEVE_SHADE)}


def _card(word: Word, language: str, mark: Svg) -> Svg:
    """A blank flap, the picture that it folds over, and the word."""
    spelling = word.spellings[language]
    size = min(7.5, (WIDTH - 4) / (art.LETTER_WIDTH * len(spelling)))
    return join(
        [
            group(art.drawing(word.picture, 72), y=TOP + 1.5 * FLAP, scale=0.31),
            stroke(f"M{3 - WIDTH / 2} {TOP + 2 * FLAP}h{WIDTH - 6}", art.SLEEVE, 0.4),
            text(spelling, 0, FLAP - 0.5, size),
            group(mark, x=WIDTH / 2 - 2.6, y=-TOP - 2.2),
        ]
    )


def kit(game: Leggere) -> Kit:
    making, language = "fold the flap down over the picture", game.options["language"]
    boxes = [
        Cutouts(
            f"{theme.title()}, {series}",
            [_card(word, language, mark) for word in words],
            WIDTH,
            -2 * TOP,
            [TOP + FLAP],
            making,
        )
        for theme, words in THEMES.items()
        for series, mark in SERIES.items()
    ]
    return Kit(
        boxes,
        notes=[
            "A flap takes the place of the sleeve: read the word aloud, and then lift it. Each plate is one series, "
            "which is enough for the first game. For pairs, print both series of a subject."
        ],
        credit=CREDIT,
    )
