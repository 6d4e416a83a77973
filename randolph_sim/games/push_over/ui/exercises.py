"""The exercises of Push Over's chapter."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from itertools import combinations_with_replacement, product
from statistics import mean

from randolph_sim.engine.game import State
from randolph_sim.games import catalog
from randolph_sim.games.push_over.rules import DICE, LIMIT, PIPS, STOP, THROW, PushOverState
from randolph_sim.games.push_over.ui import interval_exercises, lesson_exercises, odds
from randolph_sim.stats.exercises import Chance, Feedback, Function, Move, Number, Value, played, share
from randolph_sim.stats.turns import Turn

SHORT = 7  # stations from the Spot
MOST_RISK = Fraction(1, 8)
NO_MORE = odds.Rule((), ())


def _bust_slips() -> dict[Value, str]:
    throws = list(product(PIPS, repeat=DICE))
    return {
        share(sum(dice) <= LIMIT for dice in throws): "That is the chance of getting through. A bust is all the rest.",
        share(sum(dice) >= LIMIT for dice in throws): "A total of exactly four is safe.",
        share(total > LIMIT for total in set(map(sum, throws))): "The totals are not equally likely. Count throws.",
        share(sum(dice) > LIMIT for dice in combinations_with_replacement(PIPS, DICE)): (
            "Two 1s and a 2 can fall in three orders, and three 1s in only one. Count each order."
        ),
    }


def _mean_of(values: Iterable[int]) -> Fraction:
    return mean(map(Fraction, values))


def _second_die_slips() -> dict[Value, str]:
    totals = [2 + pips for pips in PIPS]
    return {
        _mean_of(2 * total for total in totals if total <= LIMIT): "A bust counts too, as a move of 0.",
        _mean_of(total * (total <= LIMIT) for total in totals): "The move is the total times the number of dice.",
        _mean_of(2 * total for total in totals): "One of the three faces takes you over four.",
    }


def _two_ones() -> State:
    return played(catalog.load("push-over", players=2).new_state(), ["throw", "die 1", "throw", "die 1"])


def _farther(state: PushOverState, action: int) -> Feedback:
    means = {
        STOP: Fraction(state.thrown * state.total),
        THROW: odds.mean(odds.after_throwing(NO_MORE, state.thrown, state.total)),
    }
    if means[action] == max(means.values()):
        return Feedback(True, f"Stopping moves {means[STOP]} stations, and throwing {means[THROW]} on average.")
    return Feedback(False, f"That moves {means[action]} stations on average. Work out the other, busts included.")


def _arrival(rule: odds.Rule) -> Fraction:
    return odds.reach(odds.distances(rule), SHORT)


def _arrival_slips() -> dict[Value, str]:
    named = odds.named_rules()
    return {
        _arrival(named["two dice"]): "That is for two dice. A third can still save a move that is too short.",
        _arrival(named["three dice"]): "That is for three dice every time. Stop as soon as you have enough.",
        _arrival(named["best rule"]): "That is for the rule that goes farthest. But here a move of 6 is worth nothing.",
    }


def _careful_mean(chances: odds.Distances) -> Fraction:
    return odds.mean(chances) * (odds.bust(chances) <= MOST_RISK)


def _careful(rule: Callable[[int, int], bool]) -> Feedback:
    turn = Turn(catalog.load("push-over"), odds.TURN, rule)
    risk = turn.exact.get(odds.BUST, Fraction(0))
    if risk > MOST_RISK:
        return Feedback(False, f"It goes bust with chance {risk}, which is more than {MOST_RISK}.")
    if turn.mean < _careful_mean(odds.distances(odds.best_rule(_careful_mean))):
        return Feedback(
            False, f"It is safe enough, and averages {turn.mean} stations. A bolder rule is safe enough too."
        )
    return Feedback(True, f"It averages {turn.mean} stations, and goes bust with chance {risk}.")


EXERCISES = {
    "three-dice": Chance(
        "The chance of a bust with three dice",
        lambda: odds.bust(odds.distances(odds.named_rules()["three dice"])),
        _bust_slips,
        "There are 27 throws. It is quickest to count those that total four or less.",
    ),
    "second-die": Number(
        "The mean move, in stations",
        lambda: odds.mean(odds.after_throwing(NO_MORE, 1, 2)),
        _second_die_slips,
        "Write down the move for each of the three faces, and take their mean.",
    ),
    "two-ones": Move("The move that goes farther on average", _two_ones, _farther),
    "seven-short": Chance(
        "Your best chance of arriving",
        lambda: max(map(_arrival, odds.all_rules())),
        _arrival_slips,
        "You need a move of 8, 9 or 12. Work out your chance after each first die.",
    ),
    "careful-rule": Function(
        "The farthest rule that goes bust at most one time in eight",
        _careful,
        model=lambda dice, total: dice == 1 and total <= 2,
        slips=[lambda dice, total: total <= 2, lambda dice, total: total == 1],
    ),
    **lesson_exercises.EXERCISES,
    **interval_exercises.EXERCISES,
}
