"""The exercises that the lessons set on Push Over."""

from collections.abc import Callable
from fractions import Fraction

from randolph_sim.games import catalog
from randolph_sim.games.push_over.rules import DICE, PIPS
from randolph_sim.games.push_over.ui import odds
from randolph_sim.stats.exercises import Feedback, Function, Number, Value
from randolph_sim.stats.turns import Turn

FIRST_DIE = 2
PRICE = 10  # of a bust, in stations


def _bold() -> odds.Distances:
    return odds.distances(odds.named_rules()["three dice"])


def _bold_slips() -> dict[Value, str]:
    moves = _bold()
    return {
        odds.mean(moves) / (1 - odds.bust(moves)): "That is the mean of the turns that get through. Busts count, as 0.",
        Fraction(sum(moves), len(moves)): "The moves are not equally likely. Multiply each by its chance.",
        odds.mean(moves) / DICE: "The move is the total times the number of dice.",
        DICE * DICE * Fraction(sum(PIPS), len(PIPS)): "That would be so if there were no busts.",
    }


def _second_die() -> odds.Distances:
    return odds.after_throwing(odds.named_rules()["one die"], 1, FIRST_DIE)


def _price_for(worth: int) -> Fraction:
    """The price of a bust at which the second die is worth so much."""
    return (odds.mean(_second_die()) - worth) / odds.bust(_second_die())


def _price_slips() -> dict[Value, str]:
    return {
        _price_for(0): "Then throwing is worth 0. It has to match what you get by stopping.",
        odds.mean(_second_die()) - FIRST_DIE: "You pay L only when you go bust, so multiply it by that chance.",
        -_price_for(FIRST_DIE): "That is the move, which is −L. Give L itself.",
    }


def _priced(chances: odds.Distances) -> Fraction:
    return odds.mean(chances) - PRICE * odds.bust(chances)


def _judge_priced(rule: Callable[[int, int], bool]) -> Feedback:
    turn = Turn(catalog.load("push-over"), odds.TURN, rule)
    worth = turn.mean - PRICE * turn.exact.get(odds.BUST, Fraction(0))
    best = odds.best_rule(_priced)
    said = f"With the busts paid for, its mean is {worth}."
    if worth == _priced(odds.distances(best)):
        return Feedback(True, f"{said} No rule does better.")
    for pips in PIPS:
        if bool(rule(1, pips)) != best.throws_again(1, pips):
            return Feedback(False, f"{said} Compare stopping with throwing after a first die of {pips}.")
    return Feedback(False, f"{said} Its second die is right. Is a third ever worth the risk?")


EXERCISES = {
    "bold-mean": Number(
        "The mean move with all three dice",
        lambda: odds.mean(_bold()),
        _bold_slips,
        "Of the 27 throws, find the few that are not busts, and how far each moves.",
    ),
    "break-even": Number(
        "The price L at which stopping and throwing are equally good",
        lambda: _price_for(FIRST_DIE),
        _price_slips,
        "Write the mean of the three faces, with −L for the bust, and set it equal to the move for stopping.",
    ),
    "ten-to-lose": Function(
        "The best rule when a bust costs ten stations",
        _judge_priced,
        model=lambda dice, total: total == 1,
        slips=[
            lambda dice, total: total <= 2,
            lambda dice, total: dice == 1 and total <= 2,
            lambda dice, total: total <= dice,
        ],
    ),
}
