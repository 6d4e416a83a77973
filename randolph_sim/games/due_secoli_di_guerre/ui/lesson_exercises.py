"""The exercises of the lesson on bluffing. Its duel has one shake and one claim, and the attacker may give up."""

from collections.abc import Callable
from fractions import Fraction
from numbers import Real
from typing import Any

from randolph_sim.errors import quoted
from randolph_sim.games.due_secoli_di_guerre.cup import WAYS
from randolph_sim.stats.exercises import Chance, Feedback, Function, Number, Value

THROWS = sum(WAYS.values())
FIGHT = 1  # points, for giving up or retreating
STAKE = 2  # on a call
HIGH_STAKE = 4
EIGHT, TEN = 8, 10
LIES = WAYS[6] + WAYS[7]
NEAR_ENOUGH = 0.05  # of a throw, so that a rounded chance passes
REPEATS = 200  # of each question, to tell a function that draws lots


def _good(claim: int) -> int:
    return sum(ways for total, ways in WAYS.items() if total >= claim)


def _calls(stake: int) -> Fraction:
    """The chance of a call at which a bluff is as good as giving up."""
    return Fraction(2 * FIGHT, stake + FIGHT)


def _false_share(stake: int) -> Fraction:
    """The share of false claims at which a call is as good as a retreat."""
    return Fraction(stake - FIGHT, 2 * stake)


def _call_gain(lies: int = LIES) -> Fraction:
    return Fraction(STAKE * (lies - _good(EIGHT)), lies + _good(EIGHT))


def _gain_slips() -> dict[Value, str]:
    claims = LIES + _good(EIGHT)
    return {
        _call_gain() * claims / THROWS: "That is over all the throws. You have heard a claim, so count only those.",
        -_call_gain(): "That is what the attacker gets. You get the opposite.",
        Fraction(LIES, claims): "That is the chance that the claim is false. Now weigh what you win and lose.",
        _call_gain() / STAKE: "A call wins or loses 2 points, not 1.",
        _call_gain(THROWS - _good(EIGHT)): "That is against someone who bluffs on every poor throw.",
    }


def _call_slips() -> dict[Value, str]:
    return {
        _calls(STAKE): "That is for a stake of 2. A bluff that is called now costs more.",
        1 - _calls(HIGH_STAKE): "That is the chance of a retreat.",
        _false_share(HIGH_STAKE): "That is the share of false claims. Her mix must make the attacker indifferent.",
        Fraction(FIGHT, HIGH_STAKE + FIGHT): "That makes a bluff worth 0. It should be worth the same as giving up.",
    }


def _judge_lies(lie: Callable[[int], Any]) -> Feedback:
    good, lies = _good(TEN), 0.0
    for total in range(min(WAYS), TEN):
        chance = lie(total)
        if not isinstance(chance, Real) or not 0 <= float(chance) <= 1:
            return Feedback(False, f"For a total of {total} it gave {quoted(chance)}. Return a chance from 0 to 1.")
        if any(lie(total) != chance for _ in range(REPEATS)):
            return Feedback(False, "Do not draw lots in the function. Return the chance itself, such as 0.25.")
        lies += WAYS[total] * float(chance)
    given_up = FIGHT * (THROWS - good - lies)
    worst = min(FIGHT * (good + lies) - given_up, STAKE * (good - lies) - given_up) / THROWS
    excess = lies - good * _false_share(STAKE) / (1 - _false_share(STAKE))
    if abs(excess) <= NEAR_ENOUGH:
        return Feedback(True, f"You average {worst:.2f} points, whatever the defender does.")
    reply, advice = ("calls", "less") if excess > 0 else ("retreats", "more")
    found = f"You bluff on {lies:.3g} of the {THROWS} throws. A defender who always {reply} holds you to {worst:.2f}."
    return Feedback(False, f"{found} Bluff {advice}.")


EXERCISES = {
    "call-a-liar": Number(
        "Your mean points for a call",
        _call_gain,
        _gain_slips,
        "Count the throws on which this attacker claims. You win 2 on the false ones, and lose 2 on the rest.",
    ),
    "dearer-call": Chance(
        "The defender's chance of calling",
        lambda: _calls(HIGH_STAKE),
        _call_slips,
        "Write down what a bluff averages against a chance c of a call, and set it equal to giving up.",
    ),
    "say-ten": Function(
        "The safest chance of bluffing, for each total under ten",
        _judge_lies,
        model=lambda total: total == 3,
        slips=[lambda total: False, lambda total: total == 6, lambda total: 1 / 4],
    ),
}
