"""Lessons 4 to 6: their answers against hand calculations, and their models against the games and the solver."""

import random
from collections import Counter
from fractions import Fraction

import pytest

import randolph_sim as rs
from randolph_sim.bots import regret
from randolph_sim.engine.work import finish
from randolph_sim.games.derby.ui.lesson_exercises import hops

CUP = "due-secoli-di-guerre"


@pytest.mark.parametrize(
    ("slug", "name", "answer"),
    [
        ("derby", "home-within-two", "(3*36 + 30*3 + 4 + 5 + 6) / 36^2"),
        ("derby", "wait-from-four", "6 + (49/6 + 7 + 6) / 6"),
        ("tempo-kleine-schnecke", "three-against-four", "(13/16 + 1/2) / 2"),
        ("push-over", "standard-error", "1/30"),
        ("push-over", "standard-error", "3.3%"),
        ("push-over", "turns-needed", "8889"),
        ("push-over", "no-bust-seen", "(23/27)^10"),
        ("push-over", "no-bust-seen", "0.20"),
        (CUP, "call-a-liar", "(22 - 30) / 26"),
        (CUP, "dearer-call", "0.4"),
        ("top-secret", "rivals-five", "5/6"),
    ],
)
def test_the_answer_worked_by_hand_is_right(slug, name, answer):
    assert rs.exercise(slug, name).check(answer)


@pytest.mark.parametrize("need", [1, 3, 7, 12])
def test_the_chain_hops_as_a_racer_does_by_the_rules(need):
    state = rs.load("derby").new_state()
    state.places[2] = 12 - need
    state.apply_action(state.string_to_action("throw"))
    found = Counter()
    for roll, ways in state.chance_outcomes():
        after = state.clone()
        after.apply_action(roll)
        found[12 - after.places[2]] += Fraction(ways, 36)
    assert found == hops(need)


def test_the_wait_is_right_by_recursion_and_the_pattern_fails_at_eight():
    def wait(need):
        return 0 if need <= 0 else 6 + sum(wait(need - n) for n in range(1, 7)) / 6

    check = rs.exercise("derby", "wait-from-anywhere").check
    assert check(wait)
    assert "need of 8" in check(lambda need: 6 * (7 / 6) ** (need - 1)).reason
    assert "must return a number" in check(lambda need: None).reason


def test_the_match_of_the_lesson_on_intervals_ends_thirteen_to_seven():
    def up_to(most):
        return lambda sight, rng: "throw" if sight.state.total <= most else "stop"

    first, *_ = rs.simulate("push-over", games=20, seed=8, bots=[up_to(2), up_to(1)]).rows().values()
    assert first.value == 13 / 20


def test_an_interval_must_be_both_safe_and_narrow():
    def interval(busts, turns, errors=2):
        share = busts / turns
        margin = errors * (share * (1 - share) / turns) ** 0.5
        return share - margin, share + margin

    check = rs.exercise("push-over", "honest-interval").check
    assert check(lambda busts, turns: interval(busts + 2, turns + 4))
    # With a chance of 1/27, it catches the truth just when it has seen a bust, unless it has seen very many.
    assert f"only {1 - (26 / 27) ** 20:.1%}" in check(lambda busts, turns: interval(busts, turns, 3)).reason
    assert "too wide" in check(lambda busts, turns: (0, 1)).reason
    assert "two numbers" in check(lambda busts, turns: 0.5).reason


def test_any_two_throws_worth_of_lies_will_do_for_ten():
    check, rng = rs.exercise(CUP, "say-ten").check, random.Random(1)
    assert check(lambda total: 1 / 15) and check(lambda total: 0.067) and check(lambda total: (total == 9) / 2)
    assert "-0.56 points" in check(lambda total: total == 3).reason  # (8 - 28) / 36
    assert "always calls holds you to -0.64" in check(lambda total: total == 6).reason  # (12 - 10 - 25) / 36
    assert "always retreats holds you to -0.67" in check(lambda total: 0).reason
    assert "draw lots" in check(lambda total: rng.random() < 1 / 15).reason
    assert "from 0 to 1" in check(lambda total: None).reason


@pytest.mark.parametrize(
    ("good", "stake", "lies", "calls", "points"),
    [(15, 2, 5, Fraction(2, 3), 4), (15, 4, 9, Fraction(2, 5), 12), (6, 2, 2, Fraction(2, 3), -20)],
)
def test_the_solver_finds_the_equilibria_that_indifference_does(good, stake, lies, calls, points):
    tree = regret.Tree()
    true, false = (tree.decision(1, "claim", [tree.leaf(1), tree.leaf(called)]) for called in (stake, -stake))
    tree.chance([(true, good), (tree.decision(0, "poor", [tree.leaf(-1), false]), 36 - good)])
    found = finish(regret.solve(tree, 1000))
    assert found["poor"][1] == pytest.approx(lies / (36 - good), abs=0.01)
    assert found["claim"][1] == pytest.approx(calls, abs=0.01)
    assert regret.value(tree, found) == pytest.approx(points / 36, abs=0.001)
