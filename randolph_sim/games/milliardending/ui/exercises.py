"""The exercises of Milliardending's chapter."""

from collections.abc import Iterable
from fractions import Fraction

from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.games.milliardending.distances import distance
from randolph_sim.games.milliardending.problems import PROBLEMS
from randolph_sim.games.milliardending.rules import SLIDE, Milliardending, MilliardendingState
from randolph_sim.games.milliardending.tiles import TRAY
from randolph_sim.stats.exercises import Chance, Feedback, Move, Value, played

PROBLEM = next(problem for problem in PROBLEMS if problem.name == "x++/+.x/++x")
SOLUTION = [f"slide {TRAY.name(cell)}" for cell in PROBLEM.line]
MOVES_LEFT = 4


def _after(players: int, moves: Iterable[str]) -> MilliardendingState:
    game = catalog.load_as(Milliardending, "milliardending", players=players, tiles=PROBLEM.name, clock=False)
    state = game.new_state()
    played(state, ["deal own problem", *moves])
    return state


def _is_shortest(state: MilliardendingState, action: int) -> Feedback:
    if action not in SLIDE:
        return Feedback(False, "It can be done. Which red tile has yet to reach the top row?")
    needed = 1 + finish(distance(state.tray.after(SLIDE.part(action))))
    return Feedback(needed == finish(distance(state.tray)), f"The shortest way that begins so takes {needed} moves.")


def _answers() -> list[list[int]]:
    """The declarer's points and the answerer's: after a pass, a doubt that is wrong, and one that is right."""
    endings = [["pass"], ["doubt", *SOLUTION], ["doubt", "give up"]]
    return [_after(2, [f"bid {PROBLEM.fewest}", *moves]).scores for moves in endings]


def _break_even(passed: int, wrong: int, right: int) -> Fraction:
    return Fraction(passed - wrong, right - wrong)


def _leads() -> list[int]:
    return [mine - theirs for theirs, mine in _answers()]


def _doubting_slips() -> dict[Value, str]:
    return {
        _break_even(0, *_leads()[1:]): "There a doubt gains nothing on average. But a pass costs you a point.",
        _break_even(*(-theirs for theirs, _ in _answers())): "A doubt that is right also wins you a point.",
    }


EXERCISES = {
    "last-moves": Move("The first of the four moves", lambda: _after(1, SOLUTION[:-MOVES_LEFT]), _is_shortest),
    "doubt": Chance(
        "The chance of failure at which doubting and passing are equal",
        lambda: _break_even(*_leads()),
        _doubting_slips,
        "Call the chance p. Work out your points less the declarer's for a pass, and on average for a doubt.",
    ),
}
