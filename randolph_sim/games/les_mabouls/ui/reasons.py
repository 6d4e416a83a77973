"""Why a touch in the house plays no move. No reason tells what a question mark holds."""

from randolph_sim.games.les_mabouls.house import ROOM_RADIUS, ROOMS
from randolph_sim.games.les_mabouls.rules import (
    CALLING,
    COLOURS,
    FILLING,
    GO,
    HOLES,
    NONE,
    PUT,
    RETURNING,
    ROOM_HOLDS,
    SPREADING,
    LesMaboulsState,
    fits,
    is_bare,
)
from randolph_sim.games.les_mabouls.ui import art
from randolph_sim.scene.touch import Touch

HEAPS = {f"heap {colour}": colour for colour in range(len(COLOURS))}


def why_not(state: LesMaboulsState, seat: int, touch: Touch) -> str:
    if state.phase == CALLING:
        return "First call the colour that will come out: touch it in the speech bubble."
    if touch.sprite in HEAPS:
        if HEAPS[touch.sprite] == seat:
            return "Nobody may place marbles of their own colour."
        return "" if state.supply[HEAPS[touch.sprite]] else "All the marbles of that colour are in the house."
    room = touch.nearest({room: art.room_at(state.game.house, room) for room in range(ROOMS)}, ROOM_RADIUS + 6)
    if room is None:
        return ""
    if state.phase == RETURNING:
        return _against_putting(state, state.loose, room)
    if state.phase == SPREADING:
        if not touch.chosen:
            return "First take a marble from below the house."
        return _against_putting(state, HEAPS[touch.chosen[0]], room) if touch.chosen[0] in HEAPS else ""
    if touch.sprite == f"pawn {seat}":
        return "Touch a ringed marble, and your question mark goes to it."
    return _against_filling(state, seat, room) if state.phase == FILLING else _against_going(state, seat, room, touch)


def _against_putting(state: LesMaboulsState, colour: int, room: int) -> str:
    if NONE not in state.holes[room * ROOM_HOLDS :][:ROOM_HOLDS]:
        return "That room is full: it holds three marbles at most."
    if not fits(state.holes, colour, room):
        return f"That room has two {COLOURS[colour]} marbles already, and may not hold three alike."
    if not state.is_legal(PUT.action(colour, room)):
        return "The last marbles must go to the empty rooms beside the players' corners."
    return "There is space in that room. Touch its marked place."


def _against_filling(state: LesMaboulsState, seat: int, room: int) -> str:
    if room in state.visited:
        return "You have had a marble from that room. Your first turn takes one from each of the three."
    if room not in state.game.house.neighbours[state.game.corners[seat]]:
        return "Your first turn takes marbles only from the three rooms beside your corner."
    return ""


def _against_going(state: LesMaboulsState, seat: int, room: int, touch: Touch) -> str:
    hole = touch.nearest({hole: art.hole_at(state.game.house, hole) for hole in range(HOLES)}, 2 * art.MARBLE)
    if hole is not None and state.holes[hole] != state.game.on_offer(state.holes, seat)[hole]:
        return f"That is the last {COLOURS[state.holes[hole]]} marble in the house, and a rival may not swallow it."
    if any(GO.part(action) // ROOM_HOLDS == room for action in state.actions_of(seat)):
        return "Touch the marble that you want to swallow."
    if room == state.rooms[seat]:
        return "You must go through a door before you swallow another marble."
    if room in state.rooms:
        return "Another question mark is in that room. You may pass through it, but not stop."
    if is_bare(state.holes, room):
        return "That room is empty. You may pass through it, but must stop at a marble."
    if state.passable(seat)[room]:
        return "That room has no marble that you may swallow, so you cannot stop there."
    return "That is too far. You go through the doors, and stop in the first room that has a marble for you."
