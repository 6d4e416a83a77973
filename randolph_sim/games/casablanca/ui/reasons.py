"""Why a touch on Casablanca's board plays no move."""

from randolph_sim.games.casablanca import rules
from randolph_sim.games.casablanca.pieces import DOMES, NUMBERS, SYMBOL_NAMES
from randolph_sim.games.casablanca.rules import CasablancaState
from randolph_sim.games.casablanca.ui.art import DOME_RING, TOKEN_RING, at
from randolph_sim.scene.touch import Touch

REACH = 36
PENDING = {
    rules.STARTING: "First touch the dome that you will start from, in the outer ring.",
    rules.DOUBTING: "The token stays hidden unless you doubt the number and the bet is called. Use the buttons.",
    rules.BETTING: "The bet must be settled first. Use the buttons.",
    rules.COLLECTING: "You have won a card: the face-up one, or one of the loser's if they have any.",
    rules.RETURNING: "Touch one of your own cards, to give it back to the deck.",
}


def why_not(state: CasablancaState, touch: Touch) -> str:
    if state.phase in PENDING:
        return PENDING[state.phase]
    if touch.sprite == "prize":
        return f"You win that card by walking to a dome with the {SYMBOL_NAMES[state.face_up]}, or by winning a bet."
    if touch.sprite == "pot":
        return "The pot pays a little for each card that you win, and all the rest for four of a kind."
    if state.phase == rules.CHOOSING and touch.sprite.startswith("hand"):
        may_sell = state.money[state.mover] == 0 or state.sales > 0
        return "" if may_sell else "You may sell a card only when you have no money left."
    places = {(ring, dome): at(ring, dome) for ring in (DOME_RING, TOKEN_RING) for dome in range(DOMES)}
    ring, dome = touch.nearest(places, REACH) or (0, 0)
    if not ring and not touch.sprite.startswith("pawn"):
        return ""
    if state.phase == rules.CHOOSING:
        return "A turn begins with a look at a token. Touch one of the brown discs."
    if ring == DOME_RING and (dome - state.pawns[state.mover]) % DOMES >= NUMBERS:
        return "Your pawn goes clockwise by the number that you say, which is 6 at most."
    if ring != TOKEN_RING:
        return "Your pawn walks by itself, once you have said a number and put the token down."
    if dome in state.places and state.places[state.token] != dome:
        return "You may look at only one token in a turn, and it must then go to an empty doorway."
    if not touch.chosen:
        return "First say a number, and then put the token down."
    return "" if dome in state.empty_domes() else "The token must move to another dome, with no token and no pawn."
