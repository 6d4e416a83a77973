"""The exercises of Pferdeäppel's chapter."""

from randolph_sim.bots.alphabeta import UNLIMITED
from randolph_sim.engine.game import State
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.games.pferdeappel.prover import Prover
from randolph_sim.games.pferdeappel.rules import BROWN_PLOPS, PferdeappelState
from randolph_sim.games.pferdeappel.solver import value_of
from randolph_sim.stats.exercises import Feedback, Move, Number, Value, played

TURNS = 8  # of each horse
LEAPS = 2 * TURNS
FALLEN = LEAPS + TURNS


def _score_slips() -> dict[Value, str]:
    return {
        FALLEN: "That many plops have fallen. Brown scores the brown ones that remain.",
        BROWN_PLOPS - (FALLEN - 1): "The capturing leap drops a plop too.",
        BROWN_PLOPS - LEAPS: "White's second plops count too.",
    }


def _net() -> State:
    state = catalog.load("pferdeappel", size=5).new_state()
    for leap in ("b3", "c4", "d4"):
        played(state, [leap, "no plop"])
    return state


def _wins(state: PferdeappelState, action: int) -> Feedback:
    value = finish(value_of(Prover(state.game, UNLIMITED), state.after(action)))
    if value < 0:
        return Feedback(True, f"With best play Brown wins by {-value}.")
    return Feedback(False, f"With best play White then scores {value}. Which of White's leaps can you cover?")


EXERCISES = {
    "score": Number(
        "Brown's points",
        lambda: BROWN_PLOPS - FALLEN,
        _score_slips,
        "White moves first, and every leap drops a plop. Count the plops, and see how many brown ones remain.",
    ),
    "net": Move("The leap that wins", _net, _wins),
}
