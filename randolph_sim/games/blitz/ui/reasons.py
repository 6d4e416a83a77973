"""Why a touch on a point of the island plays no move."""

from collections.abc import Callable

from randolph_sim.games.blitz.field import EMPTY, SPAN, TOWER
from randolph_sim.games.blitz.rules import BUILDING, CHASING, PLACING, REMOVING, BlitzState


def against(state: BlitzState, start: int | None, cell: int, name: Callable[[int], str]) -> str:
    """`start` is where the chosen man stands, if there is one, and `name` names a seat."""
    content = state.field.cells[cell]
    if state.phase == PLACING:
        return "" if content == EMPTY else "That point is taken. A man needs a free one."
    if state.phase == REMOVING:
        if content == EMPTY or not _is_enemy(state, content):
            return "Before anyone moves, each player removes men of the enemy's. Touch one of those."
        return "" if cell in state.orders() else f"{name(content)} has lost four men, which is the most in this game."
    if state.phase == BUILDING:
        return _against_tower(state, cell)
    if state.phase == CHASING and state.game.terms.same_man:
        start = state.captor
    if content == EMPTY:
        return _against_landing(state, start, cell)
    if content == state.player:
        return _against_man(state, cell)
    if start is not None and _is_enemy(state, content):
        return "You cannot move on to an enemy. To capture, stop beside him and trap him against a man or the sea."
    if content >= TOWER:
        return "A tower never moves, though a man may jump over it."
    return f"That man is {name(content)}'s. You move only the {name(state.player)} ones."


def _is_enemy(state: BlitzState, content: int) -> bool:
    side = state.game.terms.side
    return side[content] != side[state.player]


def _against_man(state: BlitzState, cell: int) -> str:
    if state.phase == CHASING and state.game.terms.same_man:
        if cell == state.captor:
            return "He is in your hand already. Touch the crossed swords to capture again."
        return "Only the man who has just captured may move again."
    if any(order // SPAN == cell for order in state.orders()):
        return ""
    if state.phase == CHASING:
        return "You may move again only to capture, and that man cannot."
    return "That man is hemmed in: he has no free point to step or jump to."


def _against_landing(state: BlitzState, start: int | None, cell: int) -> str:
    if start is None:
        return "First touch the man that you want to move."
    if start * SPAN + cell in state.orders():
        return ""
    if cell - start in state.game.island.steps or cell in state.field.landings(start):
        return "You may move again only to capture, and that move would not."
    return "He cannot get there. Along the lines, a man either steps to the next point or jumps over his neighbours."


def _against_tower(state: BlitzState, cell: int) -> str:
    field, island = state.field, state.game.island
    territory = island.territory_of[cell]
    land = island.names[territory]
    if field.cells[cell] != EMPTY:
        return "Your men have moved for this turn. A tower needs a free point."
    if field.keeps[territory]:
        return f"{land} has a tower already, and a territory holds only one."
    if field.rivals_in(territory, state.game.terms.side[state.player]):
        return f"There is still an enemy man in {land}, so you cannot raise a tower there."
    return "" if cell in state.offers else f"You need a man of your own in {land} to raise a tower there."
