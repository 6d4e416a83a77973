"""The print-and-play sheet."""

from randolph_sim.games._luck.ui.art import GRASS, SAND
from randolph_sim.games._luck.ui.art_figures import snail
from randolph_sim.games.tempo_kleine_schnecke.rules import DICE, NOBODY, SNAILS, Tempo
from randolph_sim.games.tempo_kleine_schnecke.ui import art
from randolph_sim.paper.dice import die_key, die_nets
from randolph_sim.paper.ink import repainted
from randolph_sim.paper.kit import Board, Kit, stands
from randolph_sim.scene.cards import Size
from randolph_sim.scene.pieces import token
from randolph_sim.scene.theme import LIVERIES


def kit(game: Tempo) -> Kit:
    garden = repainted(art.board(game.track, (NOBODY,) * SNAILS), blank=[GRASS], pale=[SAND])
    board = Board("The garden", garden, (16, 16, 750, 588), 0.319, (art.HOME_X - art.START_X) / game.track)
    colours = [token(livery, 45) for livery in LIVERIES[:SNAILS]]
    return Kit(
        [
            board,
            stands("Snails", map(snail, LIVERIES[:SNAILS]), Size(112, 100), board.piece),
            die_nets("Dice", colours, 100, DICE),
            die_key("Or two ordinary dice", colours, 100),
        ],
        notes=["The snails start on the large spots at the end away from the lettuces."],
    )
