"""The print-and-play sheet."""

from randolph_sim.games._corona.game import TABLE
from randolph_sim.games._corona.layout import USUAL_COUNT, USUAL_PLANETS
from randolph_sim.games._corona.paper.kit import wheel
from randolph_sim.games.harun.rules import Harun
from randolph_sim.games.harun.ui import art
from randolph_sim.paper.ink import repainted
from randolph_sim.paper.kit import Kit, flat, two_sided
from randolph_sim.scene.theme import WHITE


def kit(game: Harun) -> Kit:
    skin = art.Palace()
    pale = [art.POOL, *art.FLOORS, "#17707a", "#c79a5e", "#53294a"]
    board = wheel("The palace", repainted(skin.backdrop(), blank=[art.DUSK], pale=pale, inked=[WHITE]))
    sages = [(skin.draw_piece(20, None, ""), skin.draw_piece(20, die, "")) for die in range(USUAL_COUNT)]
    return Kit(
        [
            board,
            two_sided("Sages", sages, 54, 15),
            flat("Carpets", [skin.draw_prize(value, 0) for value in USUAL_PLANETS], 72, 19),
        ],
        needs=[f"{USUAL_COUNT} dice, of any colours", "pencil and paper"],
        notes=[
            "The sages begin bareheaded. When one has moved, turn him over to show his turban and put the die that he "
            "used aside. Then the dice need not match the turbans."
        ],
        players=TABLE,
    )
