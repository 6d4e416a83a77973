"""Why a touch on the raft plays no move."""

from randolph_sim.games.uber_bord.rules import (
    BOARD,
    COLOURS,
    CREW,
    EMPTY,
    NO_PUSH,
    PLACING,
    PUSH_BETWEEN,
    PUSHING,
    UberBordState,
    ends,
)
from randolph_sim.games.uber_bord.ui import art
from randolph_sim.scene.touch import Touch

CROSSINGS = {cell: art.centre(cell) for cell in range(BOARD.size)}


def why_not(state: UberBordState, colour: int, touch: Touch) -> str:
    cell = touch.nearest(CROSSINGS, art.CELL * 0.71)
    start = next((each for each in CROSSINGS if BOARD.name(each) in touch.chosen), None)
    if cell is None:
        return "" if start is None else "Your own piece stays on the raft. Touch the crossing where it should stop."
    if state.phase == PLACING:
        return "" if state.board[cell] == EMPTY else "That crossing is taken. Choose a free one."
    if state.phase != PUSHING:
        return "Nobody has a colour yet. First choose with one of the buttons."
    if start is not None and (start, cell) in PUSH_BETWEEN:
        return _against_push(state, colour, PUSH_BETWEEN[start, cell])
    if state.board[cell] // CREW == colour:
        return _against_piece(state, colour, cell)
    if start is not None:
        return "A piece slides straight along one groove, and never diagonally or round a corner."
    return f"First touch one of your own pieces, the {COLOURS[colour].lower()} ones."


def _against_push(state: UberBordState, colour: int, action: int) -> str:
    if action in state.pushes(colour):
        return ""
    if action == state.banned:
        return "That would simply undo your opponent's move, which is not allowed."
    if any(piece // CREW == colour for piece in state.falling(action)):
        return "That would push one of your own pieces overboard, which is never allowed."
    return "A piece may go further than one crossing only if that pushes an enemy overboard."


def _against_piece(state: UberBordState, colour: int, cell: int) -> str:
    if any(ends(action)[0] == cell for action in state.pushes(colour)):
        return ""
    if state.banned != NO_PUSH and ends(state.banned)[0] == cell:
        return "That piece's only move would undo your opponent's, which is not allowed."
    return "That piece is stuck: whichever way it went, one of your own would fall overboard."
