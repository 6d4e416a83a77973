"""The exercises of Gute Nachbarn's chapter."""

from typing import cast

from randolph_sim.games import catalog
from randolph_sim.games.gute_nachbarn.board import BLACK, BLACK_POINTS, LETTERS
from randolph_sim.games.gute_nachbarn.rules import NachbarnState, points_of, scores_of
from randolph_sim.stats.exercises import Feedback, Move, Number, Value

YOURS, NEIGHBOURS = "RRRBBK", "RRK"
ENDGAME = "GKRG/B..../....../..KWYR./....../...../YGKR"
COLLECTED = ["RBBBBBGG", "RRRYYYBG", "RYYYBGGK"]  # by seat: with the board, every stone of the game


def _counted(stones: str) -> list[int]:
    return [stones.count(letter) for letter in LETTERS[: BLACK + 1]]


def _points(stones: str) -> int:
    return points_of(_counted(stones), 0)


def _score_slips() -> dict[Value, str]:
    both = _counted(YOURS + NEIGHBOURS)
    return {
        _points(YOURS): "Those are your own points. With three players, your neighbour's count for you too.",
        _points(YOURS + NEIGHBOURS): "The stones are not pooled. Each player's reds are squared on their own.",
        sum(both[:BLACK]) + BLACK_POINTS * both[BLACK]: "A colour is worth the square of the number held.",
    }


def black_or_yellow() -> NachbarnState:
    state = cast(NachbarnState, catalog.load("gute-nachbarn", len(COLLECTED), board=ENDGAME).new_state())
    state.taken = [count for stones in COLLECTED for count in _counted(stones)]
    return state


def _wins(state: NachbarnState, action: int) -> Feedback:
    end = state.after(action)
    while not end.is_terminal():
        (forced,) = end.legal_actions()
        end.apply_action(forced)
    purple, orange, teal = end.scores()
    scores = f"Purple scores {purple}, Orange {orange} and Teal {teal}."
    if end.winners == [state.player]:
        return Feedback(True, scores)
    return Feedback(False, f"{scores} Teal shares all that Purple takes.")


EXERCISES = {
    "score": Number(
        "Your score",
        lambda: scores_of([_points(YOURS), _points(NEIGHBOURS), 0])[0],
        _score_slips,
        "Work out each player's points: a square for each colour, and ten for a black. Then add the two.",
    ),
    "black-or-yellow": Move("The stone that wins", black_or_yellow, _wins),
}
