"""The print-and-play sheet."""

from randolph_sim.games.iago.crossword import SIDE
from randolph_sim.games.iago.lexicon import ALPHABET
from randolph_sim.games.iago.rules import MINUTES, Iago
from randolph_sim.games.iago.ui import art
from randolph_sim.paper.ink import repainted
from randolph_sim.paper.kit import Board, Kit, flat, two_sided
from randolph_sim.scene.svg import circle, join, text
from randolph_sim.scene.theme import BRASS


def kit(game: Iago) -> Kit:
    picture = repainted(art.backdrop(), blank=[art.EBONY, art.SQUARE], pale=[art.FIELD], inked=["#cdb98e"])
    span = SIDE * art.CELL
    board = Board("The board", picture, (art.LEFT - 30, art.TOP - 8, span + 40, span + 34), 0.4, art.CELL)
    letters = [letter for letter, count in zip(ALPHABET, game.lexicon.tiles, strict=True) for _ in range(count)]
    minute = join([circle(0, 0, 22, stroke=BRASS, stroke_width=3), text("1", 0, -6, 22), text("min", 0, 11, 11)])
    return Kit(
        [
            board,
            two_sided("Letters", [(art.tile(letter, 0), art.tile(letter, 1)) for letter in letters], 49, board.piece),
            flat("Minutes", [minute] * (game.players * MINUTES), 52, 18),
        ],
        needs=[
            "a bag",
            "a timer for one minute",
            "a dictionary",
            "a book each, stood open, to hide your letters behind",
        ],
        notes=[
            f"Take {MINUTES} minutes each in place of the dial. The mix of letters is ours, and suits English.",
            "**Challenges.** After a turn, your opponent may object to one word, while the timer stands still. Look "
            "it up: whoever was wrong loses a minute. A false word goes back with the rest of that turn's tiles, and "
            "its author tries again. One that nobody questions stays.",
        ],
    )
