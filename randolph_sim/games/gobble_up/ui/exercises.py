"""The exercises of Gobble-Up's chapter."""

from fractions import Fraction
from typing import cast

from randolph_sim.games import catalog
from randolph_sim.games.gobble_up.board import BITS, CELLS, GRID, can_capture
from randolph_sim.games.gobble_up.rules import GobbleUp, GobbleUpState
from randolph_sim.stats.exercises import Chance, Feedback, Move, Value, share

CENTRE = GRID.named("e5")
OTHERS = [cell for cell in CELLS if cell != CENTRE]


def last_bite() -> GobbleUpState:
    state = cast(GobbleUp, catalog.load("gobble-up")).position("d4 e5 b4 h9", 22)
    state.apply_action(state.string_to_action("d4-d5"))
    return state


def _best_end(state: GobbleUpState) -> GobbleUpState:
    if state.is_terminal():
        return state
    ends = (_best_end(state.after(action)) for action in state.legal_actions())
    return max(ends, key=lambda end: end.score(state.player))


def _wins(state: GobbleUpState, action: int) -> Feedback:
    end = _best_end(state.after(action))
    score = f"{end.score(state.player)} to {end.score(1 - state.player)}"
    if end.winners == [state.player]:
        return Feedback(True, f"Red eats last, and wins by {score}.")
    return Feedback(False, f"With best play Red loses by {score}. Look for two pieces that are left two steps apart.")


def _captures() -> list[bool]:
    return [can_capture(BITS[CENTRE] | BITS[cell]) for cell in OTHERS]


def _capture_slips() -> dict[Value, str]:
    steps = [GRID.distance(CENTRE, cell) for cell in OTHERS]
    return {
        share(count == 1 for count in steps): (
            "More than four squares will do. A step comes first, and it can bring a piece into line."
        ),
        share(count <= 2 for count in steps): "Two pieces side by side are safe: the compulsory step parts them.",
        Fraction(sum(_captures()), len(CELLS)): "The other piece cannot be on the centre square too.",
    }


EXERCISES = {
    "last-bite": Move("The jump that wins", last_bite, _wins),
    "last-two": Chance(
        "The chance of a capture",
        lambda: share(_captures()),
        _capture_slips,
        "Count the squares from which one step puts the two side by side.",
    ),
}
