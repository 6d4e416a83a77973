"""Why a touch on the wheel or on the desk plays no move."""

from math import dist

from randolph_sim.engine.auction import NOBODY
from randolph_sim.games._corona import rules as course
from randolph_sim.games._corona.layout import A_PLANET
from randolph_sim.games._corona.position import CLOCKWISE, EITHER_WAY, MORE_MOVES, NONE, STARS
from randolph_sim.games._corona.rules import CoronaState
from randolph_sim.games._corona.ui import art
from randolph_sim.games._corona.ui.view_touches import keypad_of
from randolph_sim.scene.touch import Touch

SEATS = {star: art.at(art.SEATS, star) for star in range(STARS)}
DISTANCES = {
    EITHER_WAY: "A {piece} goes exactly as many {place}s as the die shows, either way round.",
    CLOCKWISE: "A {piece} goes exactly as many {place}s as the die shows, and only clockwise.",
    MORE_MOVES: "Clockwise, a {piece} goes its die or twice its die. Anticlockwise it goes half, rounded down.",
}


def why_not(skin: art.Skin, state: CoronaState, seat: int, touch: Touch) -> str:
    from_middle = dist(touch.at, (art.MIDDLE, art.MIDDLE))
    star = touch.nearest(SEATS, art.RIM) if art.HUB < from_middle < art.RIM else None
    reason = ""
    if state.phase == course.SETTING and star is not None:
        reason = _setting_out(state, star)
    elif state.phase in (course.BIDDING, course.LAST_CALL, course.BETTING) and from_middle < art.RIM:
        reason = "Nothing may be moved until a bid has to be shown. Work it out in your head."
    elif state.phase == course.BIDDING:
        reason = _bidding(state, seat, touch)
    elif state.phase == course.PROVING:
        reason = _placing(state, touch, star) if state.placing else _moving(state, touch, star)
    return reason.format(piece=skin.piece, place=skin.place, prize=skin.prize)


def _number_in(kind: str, *ids: str) -> int | None:
    """Of the first id such as "moon 3"."""
    return next((int(each.split()[1]) for each in ids if each.startswith(f"{kind} ")), None)


def _setting_out(state: CoronaState, star: int) -> str:
    if star in state.layout.choices(state.rules):
        return "Touch the dashed ring of that {place}."
    if state.layout.wants(state.rules) == A_PLANET:
        return "Each {prize} needs a {place} of its own."
    return f"No more than {state.rules.crowd} {{piece}}s may be set out on one {{place}}."


def _bidding(state: CoronaState, seat: int, touch: Touch) -> str:
    keypad, auction = keypad_of(state, seat), state.auction
    hundreds, tens = _number_in("hundreds", *touch.chosen) or 0, _number_in("tens", *touch.chosen)
    if not keypad.direct and tens is None and abs(touch.at[1] - art.LOWER_ROW) < art.KEY / 2:
        return "A bid takes two touches: first its tens, in the upper row, and then the number."
    amount = touch.nearest(keypad.places(hundreds, tens), art.PITCH * 0.71)
    if amount is None:
        return ""
    if auction.leader != NOBODY and amount <= auction.bid:
        return f"A bid must be higher than the last one, which is {auction.bid}."
    if amount not in keypad.amounts:
        return f"Bids run from {auction.terms.low} to {auction.terms.high}."
    return ""


def _placing(state: CoronaState, touch: Touch, star: int | None) -> str:
    carried, moon, die = state.position.carried, _number_in("moon", touch.sprite), _number_in("die", touch.sprite)
    if die in carried or (moon is not None and carried[moon] != NONE):
        return "A die stays on its {piece} for good, and no {piece} moves until the dice have been placed."
    return (
        "" if star is None else "No {piece} moves until the dice have been placed. Touch a die, and then its {piece}."
    )


def _moving(state: CoronaState, touch: Touch, star: int | None) -> str:
    position, moon = state.position, _number_in("moon", *touch.chosen)
    start = _number_in("from", *touch.chosen) if moon is None else position.stars[moon]
    if _number_in("die", touch.sprite) in [position.carried[moved] for moved in position.moved]:
        return "That die has been used, and each one moves only one {piece}."
    if start is None and _number_in("moon", touch.sprite) in position.moved:
        return "That {piece} has moved already, and each one moves only once."
    if star is None:
        return ""
    if start is None:
        return "First touch a {piece} that has not moved, and then where it is to go."
    die = _number_in("die", *touch.chosen) if moon is None else position.carried[moon]
    faces = position.free_dice() if die is None else [position.dice[die]]
    if any((start, face, star) in position.moves() for face in faces):
        return "To go to that {place}, touch its ring, nearer the middle."
    return DISTANCES[position.moving]
