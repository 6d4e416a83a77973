"""The print-and-play sheet."""

from randolph_sim.games._corona.game import TABLE
from randolph_sim.games._corona.layout import MOST_DICE, MOST_MOONS, USUAL_COUNT, USUAL_PLANETS
from randolph_sim.games._corona.paper.kit import wheel
from randolph_sim.games._corona.ui.view import RED_PLANET
from randolph_sim.games.moonstar.rules import Moonstar
from randolph_sim.games.moonstar.ui import art
from randolph_sim.paper.ink import repainted
from randolph_sim.paper.kit import Kit, flat
from randolph_sim.scene.svg import Svg, circle, join, text
from randolph_sim.scene.theme import BRASS, SERIF, WHITE

OTHER_PLANETS = [15, 8, 6, 4, 3]
SIGN_GOLD, NUMBER_GOLD = "#d8c588", "#e6d9ab"


def kit(game: Moonstar) -> Kit:
    skin = art.Zodiac()
    sky = repainted(skin.backdrop(), blank=[art.NIGHT, art.DEEP, art.SKIES[1]], pale=art.SKIES, inked=[NUMBER_GOLD])
    title = text("Moonstar", 300, 300, 38, BRASS, font_family=SERIF, font_style="italic")
    board = wheel("The sky", join([Svg(sky.replace(SIGN_GOLD, art.SKIES[0])), title]))
    favourite = join([circle(0, 0, 26, RED_PLANET), text("×2", 0, 0, 27, WHITE)])
    return Kit(
        [
            board,
            flat("Moons", [skin.draw_piece(24, None, "")] * MOST_MOONS, 56, board.piece),
            flat("Planets", [skin.draw_prize(value, 0) for value in USUAL_PLANETS], 84, 20),
            flat(
                "Planets for the variants", [*(skin.draw_prize(value, 0) for value in OTHER_PLANETS), favourite], 84, 20
            ),
        ],
        needs=[
            f"{USUAL_COUNT} dice, or up to {MOST_DICE} for the variants",
            "a timer for one minute",
            "pencil and paper",
        ],
        notes=[
            f"The base game uses {USUAL_COUNT} of the moons. When a moon has moved, leave it on the inner part of its "
            "star, so that all can see which are still to go."
        ],
        players=TABLE,
    )
