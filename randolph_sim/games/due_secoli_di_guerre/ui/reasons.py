"""Why a touch on Due Secoli di Guerre's map plays no move."""

from randolph_sim.games.due_secoli_di_guerre.field import CAMP, EMPTY, FALL_BACK, FASTEST, MARCH, REDEPLOY
from randolph_sim.games.due_secoli_di_guerre.rules import AIM, ANSWER, CLAIM, MUSTER, DueSecoliState
from randolph_sim.scene.touch import Touch

BY_BUTTON = {
    MUSTER: "First choose your army, with one of the buttons.",
    CLAIM: "Nothing moves during a fight. Claim a number, true or not.",
    ANSWER: "Nothing moves during a fight. First answer the claim.",
    AIM: "Your artillery has hit. First choose the enemy unit that loses a flag.",
}


def why_not(state: DueSecoliState, seat: int, touch: Touch, cell: int | None) -> str:
    if state.phase > REDEPLOY:
        return BY_BUTTON.get(state.phase, "")
    field = state.field
    unit = EMPTY if cell is None else field.board[cell]
    if cell is None and touch.sprite.startswith("unit-"):
        unit = _number(touch.sprite)
    chosen = _number(touch.chosen[0]) if touch.chosen else EMPTY
    if unit != EMPTY and field.owners[unit] != seat:
        if unit not in field.enemies(seat):
            return "You command only your own units, and cannot stop on or pass your ally's."
        if state.phase != MARCH:
            return "You can attack only in your own turn."
        in_contact = any(foe == unit for _, foe in field.contacts(seat))
        return "" if in_contact else "To attack an enemy, first move one of your units on to a cell next to it."
    if chosen != EMPTY and field.owners[chosen] != seat:
        return "Now touch the unit of yours that is to lead the attack."
    if unit != EMPTY:
        return _why_not_this_unit(state, unit, chosen != EMPTY)
    if cell is None:
        return ""
    return "First touch one of your units, and then a cell." if chosen == EMPTY else _why_not_there(state, chosen, cell)


def _number(name: str) -> int:
    return int(name.removeprefix("unit-")) if name.startswith("unit-") else EMPTY


def _why_not_this_unit(state: DueSecoliState, unit: int, as_a_place: bool) -> str:
    if state.has_moved(unit):
        if as_a_place:
            return "A unit may pass over its own colour, but needs a cell of its own to stop on."
        return "That unit has had its move."
    if state.phase == FALL_BACK and state.field.places[unit] == CAMP:
        return "After a defeat no unit may go forward, so those in camp stay there."
    return "" if state.reach(unit) else "That unit has nowhere to go."


def _why_not_there(state: DueSecoliState, unit: int, cell: int) -> str:
    land, start = state.game.land, state.field.places[unit]
    home = state.game.terms.homes[state.player]
    if cell in state.reach(unit):
        return ""
    if (land.to_frontier[home][cell] + 1 if start == CAMP else land.distance(start, cell)) > FASTEST:
        return "That is too far. With three flags a unit moves one cell, with two flags two, and with one flag three."
    if state.phase == FALL_BACK and start != CAMP and land.depth[home][cell] > land.depth[home][start]:
        return "After a defeat a unit may go only sideways or back."
    if state.phase != MARCH and state.zone[cell]:
        return "Outside your own turn, you may not move next to an enemy."
    if state.phase != MARCH and state.field.to_goal(state.player)[cell] == 0:
        return "You can cross a frontier only in your own turn."
    return "No short way there is open: a unit passes only its own colour, and never goes on from beside an enemy."
