"""The exact odds of one turn of Push Over, for any rule about when to stop."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from itertools import combinations
from typing import NamedTuple

from randolph_sim.engine.game import CHANCE
from randolph_sim.engine.rng import Rng
from randolph_sim.games.push_over.rules import DICE, LIMIT, PIPS, START, STOP, THROW, PushOver
from randolph_sim.stats.experiments import Experiment, Measure, Odds, quick
from randolph_sim.stats.turns import Throw, TurnModel

BUST = 0  # the distance of a turn that goes bust

Distances = dict[int, Fraction]
LABELS = {
    "one die": "Throw one die",
    "two dice": "Throw two dice",
    "three dice": "Throw three dice",
    "best rule": "Follow the best rule",
}


class Rule(NamedTuple):
    """The totals on which to throw again, after one die and after two."""

    second: tuple[int, ...]
    third: tuple[int, ...]

    def throws_again(self, thrown: int, total: int) -> bool:
        return thrown == 0 or (thrown == 1 and total in self.second) or (thrown == 2 and total in self.third)

    def __str__(self) -> str:
        if not self.second:
            return "stop after one die"
        third = f"third on {_listed(self.third)}" if self.third else "never a third"
        return f"second die on {_listed(self.second)}; {third}"


def _listed(totals: Sequence[int]) -> str:
    return " or ".join(str(total) for total in totals)


def _subsets(items: Sequence[int]) -> list[tuple[int, ...]]:
    return [subset for size in range(len(items) + 1) for subset in combinations(items, size)]


def all_rules() -> list[Rule]:
    """Every rule that plays differently: a total that cannot come up needs no decision."""
    return [
        Rule(second, third)
        for second in _subsets(PIPS)
        for third in _subsets(sorted({first + pips for first in second for pips in PIPS if first + pips <= LIMIT}))
    ]


def distances(rule: Rule, thrown: int = 0, total: int = 0) -> Distances:
    """The chance of each distance, from this point of a turn."""
    if total > LIMIT:
        return {BUST: Fraction(1)}
    if thrown == DICE or not rule.throws_again(thrown, total):
        return {thrown * total: Fraction(1)}
    return after_throwing(rule, thrown, total)


def after_throwing(rule: Rule, thrown: int, total: int) -> Distances:
    """The same, if one more die is thrown whatever the rule says."""
    merged: Distances = {}
    for pips in PIPS:
        for distance, chance in distances(rule, thrown + 1, total + pips).items():
            merged[distance] = merged.get(distance, Fraction(0)) + chance / len(PIPS)
    return merged


def mean(chances: Distances) -> Fraction:
    return sum((distance * chance for distance, chance in chances.items()), Fraction(0))


def bust(chances: Distances) -> Fraction:
    return chances.get(BUST, Fraction(0))


def reach(chances: Distances, needed: int) -> Fraction:
    return sum((chance for distance, chance in chances.items() if distance >= needed), Fraction(0))


def best_rule(worth: Callable[[Distances], Fraction] = mean) -> Rule:
    """Of equally good rules, the safest, and then the one that goes farthest."""
    outcomes = {rule: distances(rule) for rule in all_rules()}
    return max(outcomes, key=lambda rule: (worth(outcomes[rule]), -bust(outcomes[rule]), mean(outcomes[rule])))


def named_rules() -> dict[str, Rule]:
    return {
        "one die": Rule((), ()),
        "two dice": Rule((1, 2, 3), ()),
        "three dice": Rule((1, 2, 3), (2, 3, 4)),
        "best rule": best_rule(),
    }


def _opening_turn(game: PushOver, rule: Rule, rng: Rng) -> Sequence[float]:
    """Played through the rules themselves, so that the estimate checks them as well as the sums."""
    state = game.new_state()
    state.places[0] = START + 1  # clear of the next player's entry, which would push it
    while state.turns == 0:
        choice = THROW if rule.throws_again(state.thrown, state.total) else STOP
        state.apply_trusted(state.random_action(rng) if state.player == CHANCE else choice)
    busted = state.pot > 1
    return [BUST if busted else state.places[0] - START - 1, busted]


def _label(rule: Rule) -> str:
    if rule.third:
        return f"Throw a second die on {_listed(rule.second)}, and a third on {_listed(rule.third)}"
    return f"Throw a second die on {_listed(rule.second)}, and never a third"


def _experiment(game: PushOver, name: str, label: str, rule: Rule) -> Experiment:
    chances = distances(rule)
    measures = [
        Measure("mean distance", False, mean(chances), "Mean distance"),
        Measure("bust chance", True, bust(chances), "Bust chance"),
    ]
    return Experiment(name, measures, quick(partial(_opening_turn, game, rule)), label=label)


def experiments(game: PushOver) -> list[Experiment]:
    return [_experiment(game, name, LABELS[name], rule) for name, rule in named_rules().items()]


def more_experiments(game: PushOver) -> list[Experiment]:
    return [_experiment(game, str(rule), _label(rule), rule) for rule in all_rules() if rule.second]


def _turn(game: PushOver, rule: Callable[[int, int], bool], throw: Throw) -> int:
    dice, total = 1, throw(PIPS)
    while total <= game.limit and dice < game.dice and rule(dice, total):
        dice, total = dice + 1, total + throw(PIPS)
    return dice * total if total <= game.limit else BUST


TURN = TurnModel(_turn, ["dice", "total"], [True, False], "Stations moved")
ODDS = Odds(
    experiments,
    more=more_experiments,
    unaffected_by=["push_offs", "spare_carriers", "pushed_collect", "max_turns"],
    turn=TURN,
)
