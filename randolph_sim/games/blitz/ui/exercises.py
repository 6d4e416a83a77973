"""The exercises of Blitz's chapter."""

from typing import cast

from randolph_sim.games import catalog
from randolph_sim.games.blitz.rules import CHASING, REMOVED, Blitz, BlitzState
from randolph_sim.stats.exercises import Feedback, Move, Number, Value

COAST = ["d7", "d9 e8 f8 h7 e5"]
BLUE = 1


def _game() -> Blitz:
    return cast(Blitz, catalog.load("blitz", players=2))


def _in_each_territory(men: int) -> int:
    return men * len(_game().island.territories)


def _army_slips() -> dict[Value, str]:
    return {
        _in_each_territory(REMOVED): "Four men in a territory can all be removed.",
        REMOVED + 1: "That keeps one territory safe. How many are there?",
        _in_each_territory(1) + REMOVED: "Your opponent chooses where to remove, after you have placed.",
    }


def _most_caught(state: BlitzState, action: int) -> int:
    """In the whole turn that begins with this move."""
    then = state.after(action)
    onward = [_most_caught(then, move) for move in then.legal_actions()] if then.phase == CHASING else [0]
    return len(state.field.men[BLUE]) - len(then.field.men[BLUE]) + max(onward)


def _longest_raid(state: BlitzState, action: int) -> Feedback:
    caught = {move: _most_caught(state, move) for move in state.legal_actions()}
    if caught[action] == max(caught.values()):
        return Feedback(True, f"It leads to {caught[action]} captures.")
    if not caught[action]:
        return Feedback(False, "That captures nobody, so your turn is over.")
    return Feedback(False, f"That takes {caught[action]} in all. Look for a capture that leads to another.")


EXERCISES = {
    "safe-army": Number(
        "The fewest men that would do",
        lambda: _in_each_territory(REMOVED + 1),
        _army_slips,
        "The island has five territories, and all four removals may fall on any one of them.",
    ),
    "coast": Move("The move that leads to the most captures", lambda: _game().position(COAST), _longest_raid),
}
