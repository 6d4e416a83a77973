"""The exercises of Dumme Dame's chapter."""

from randolph_sim.engine.game import State
from randolph_sim.engine.words import plural
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.games.dumme_dame.rules import COMPASS, HIGHEST_NUMBER, DummeDame, DummeDameState, Mark
from randolph_sim.games.dumme_dame.solver import winning_moves
from randolph_sim.stats.exercises import Feedback, Move, Number, Value, played

WRITTEN = ["b2 1 SE", "c1 2 N", "c3 1 NE", "d4 3 W", "a4 2 SE", "c2 1 NE", "d3 1 NW", "c4 2 SW"]


def _openings() -> list[Mark]:
    state = catalog.load_as(DummeDame, "dumme-dame").new_state()
    return state.open_marks()


def _opening_slips() -> dict[Value, str]:
    marks = _openings()
    circles = {mark.start for mark in marks}
    return {
        len({frozenset((mark.start, mark.end)) for mark in marks}): "From a1 to a2 and from a2 to a1 are two openings.",
        sum(len(COMPASS[mark.direction]) == 1 for mark in marks): "Those are the rows and columns. Add the diagonals.",
        len(circles) * len(COMPASS) * HIGHEST_NUMBER: "Many of those arrows would point off the sheet.",
    }


def _endgame() -> State:
    return played(catalog.load("dumme-dame").new_state(), WRITTEN)


def _wins(state: DummeDameState, action: int) -> Feedback:
    after = state.after(action)
    answers = finish(winning_moves(after))
    if answers:
        circle = state.game.grid.name(after.after(answers[0]).circle())
        return Feedback(False, f"Blue sends you to {circle}, and wins. Where could you point from there?")
    return Feedback(True, f"Blue has {plural(len(after.legal_actions()), 'answer')}, and you win after each.")


EXERCISES = {
    "openings": Number(
        "The number of openings",
        lambda: len(_openings()),
        _opening_slips,
        "An opening is an ordered pair of circles on one line. Remember the short diagonals.",
    ),
    "endgame": Move("The move that wins for Red", _endgame, _wins),
}
