"""The exercises of the chapter on Stop!"""

from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.games.stop.city import City, default_map
from randolph_sim.games.stop.rules import POLICE, Stop, StopState
from randolph_sim.games.stop.solver import winning_moves
from randolph_sim.stats.exercises import Feedback, Move, Number, Value

CARS = ["32", "24", "25", "27", "30"]  # the thief's first


def _trap() -> StopState:
    game = catalog.load_as(Stop, "stop")
    state = StopState(game, [game.city.names.index(name) for name in CARS])
    state.player = state.mover = POLICE
    return state


def _closes(state: StopState, action: int) -> Feedback:
    escapes = finish(winning_moves(state.after(action)))
    if not escapes:
        return Feedback(True, "Now the thief cannot get away.")
    point = state.game.city.names[state.game.drives[escapes[-1]][1]]
    return Feedback(False, f"The thief drives to {point}, and can no longer be caught.")


def _longest_drives() -> list[int]:
    """The most moves that each police car could make."""
    city = City(default_map())
    moves = [0] * city.size
    for point in reversed(range(city.size)):
        moves[point] = max((moves[end] + 1 for end in city.ahead[point]), default=0)
    return [moves[point] for point in city.police]


def _end_slips() -> dict[Value, str]:
    drives = _longest_drives()
    return {
        sum(drives): "The police may have that many moves. But the thief goes first, and moves again after their last.",
        max(drives) + 1: "The police move only one of their cars in a turn.",
        sum(moves + 1 for moves in drives) + 1: "Count the streets on a car's way down, and not the points.",
    }


EXERCISES = {
    "trap": Move("The move that wins for the police", _trap, _closes),
    "last-move": Number(
        "The thief's last move, at the latest",
        lambda: sum(_longest_drives()) + 1,
        _end_slips,
        "How many times can one police car move, if it takes the longest way down?",
    ),
}
