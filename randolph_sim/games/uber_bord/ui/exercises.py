"""The exercises of Über Bord's chapter."""

from randolph_sim.games import catalog
from randolph_sim.games.uber_bord.duel import solve_duels
from randolph_sim.games.uber_bord.rules import BOARD, RED, WHITE, UberBord, UberBordState
from randolph_sim.stats.exercises import Chance, Feedback, Move, Value, share


def _two_pushes() -> UberBordState:
    game = catalog.load_as(UberBord, "uber-bord")
    return game.position("....../....../..W.R./..R.../....../......")


def _wins(state: UberBordState, action: int) -> Feedback:
    after = state.after(action)
    for reply in after.legal_actions():
        if after.after(reply).winners == [after.player]:
            return Feedback(False, f"Red answers {after.action_to_string(reply)}, and White is overboard.")
    red, white = (after.colours().index(colour) for colour in (RED, WHITE))
    red_wins = solve_duels()[red, white] % 2 == 1
    steps = BOARD.distance(red, white)
    return Feedback(not red_wins, f"Red is {steps} steps away and to move, and so {'wins' if red_wins else 'loses'}.")


def _duel_slips() -> dict[Value, str]:
    duels = [(length == 1, BOARD.distance(*pair) % 2 == 1) for pair, length in solve_duels().items()]
    return {
        share(odd for _, odd in duels): "A piece that is in line pushes the other off, however many steps away it is.",
        share(in_line for in_line, _ in duels): "That is for a push at once. The mover can win from out of line too.",
        share(odd for in_line, odd in duels if not in_line): "That is if they are not in line. But they may be.",
        share(in_line for in_line, _ in duels) + share(odd for _, odd in duels): (
            "Some crossings are in line and also an odd number of steps away. Count those only once."
        ),
    }


EXERCISES = {
    "two-pushes": Move("The move that wins", _two_pushes, _wins),
    "last-two": Chance(
        "The chance that the player to move wins",
        lambda: share(length % 2 == 1 for length in solve_duels().values()),
        _duel_slips,
        "Put one piece anywhere. Of the 35 crossings left, count those in line, and then the other odd ones.",
    ),
}
