"""The print-and-play sheet."""

from randolph_sim.games.casablanca.pieces import ANTE, DECK, FINE, PURSE, STEP, TOKENS
from randolph_sim.games.casablanca.rules import BANK, Casablanca
from randolph_sim.games.casablanca.ui import art
from randolph_sim.paper.ink import repainted
from randolph_sim.paper.kit import Board, Kit, copies, flat, stands
from randolph_sim.scene.cards import Size, outline
from randolph_sim.scene.svg import Svg, join, text
from randolph_sim.scene.theme import GOLD, LIVERIES, SERIF

CARD, NOTE = Size(80, 112), Size(104, 50)
LARGE = 500
NOTE_COLOURS = {FINE: art.CLAY, STEP: art.GREEN_SHADE, LARGE: art.DUSK}
RADIUS = 358


def _notes(amount: int, large: int, small: int) -> list[int]:
    return [LARGE] * large + [STEP] * ((amount - LARGE * large - FINE * small) // STEP) + [FINE] * small


def money(game: Casablanca) -> list[int]:
    return sorted(_notes(PURSE, 2, 2) * game.players + _notes(BANK.of(game), 2, 4))


def _note(value: int) -> Svg:
    colour = NOTE_COLOURS[value]
    frames = [outline(NOTE, inset=inset, stroke=colour, stroke_width=width) for inset, width in ((4, 1.6), (7, 0.5))]
    return join([*frames, text(art.dollars(value), 0, 0, 23, colour, font_family=SERIF)])


def kit(game: Casablanca) -> Kit:
    town = repainted(art.board(), blank=[art.NIGHT, art.DUSK], pale=[art.TILE, art.SAND], inked=[GOLD])
    box = (art.MIDDLE_X - RADIUS, art.MIDDLE_Y - RADIUS, 2 * RADIUS, 2 * RADIUS)
    board = Board("The board", town, box, 0.34, 50)
    seats = LIVERIES[: game.players]
    return Kit(
        [
            board,
            flat("Cards", copies((art.face(kind, CARD) for kind in range(len(DECK))), DECK), Size(86, 118), 37.5),
            flat("Tokens", copies(map(art.token, range(len(TOKENS))), TOKENS), 2 * art.TOKEN_RADIUS + 6, board.piece),
            stands("Pawns", map(art.pawn, seats), Size(44, 56), 14),
            flat("Shuffles", [art.shuffle_mark(livery.shade) for livery in seats], 34, 15),
            flat("Banknotes", map(_note, money(game)), NOTE, 37.5),
        ],
        notes=[
            "A token lies in the doorway under a dome, and a pawn stands on the paving in front of it. "
            f"The pot, with everyone's {art.dollars(ANTE)}, lies in the courtyard; make change from it. "
            "Give up your shuffle counter when you have the tokens shuffled."
        ],
    )
