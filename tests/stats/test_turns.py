"""One turn under a reader's rule, and the exercises that rest on it."""

import random
from fractions import Fraction as F

import pytest

import randolph_sim as rs
from randolph_sim.games.push_over.ui import odds
from tests.support import SLUGS

pytestmark = pytest.mark.skipif(not {"push-over", "turbo-car"} <= set(SLUGS), reason="RANDOLPH_ONLY leaves them out")


def test_the_farthest_rule_by_hand():
    turn = rs.turn("push-over", lambda dice, total: total <= 2)
    assert turn.exact == {0: F(4, 27), 3: F(1, 3), 6: F(2, 9), 8: F(2, 9), 9: F(1, 27), 12: F(1, 27)}
    assert turn.mean == F(44, 9)
    for rule in odds.all_rules():
        assert rs.turn("push-over", rule.throws_again).exact == odds.distances(rule)


def test_five_dice_follow_the_binomial_law():
    turn = rs.turn("turbo-car", lambda xs: 2)
    assert list(turn.exact.items()) == [("move", F(192, 243)), ("stall", F(40, 243)), ("crash", F(11, 243))]
    assert rs.turn("turbo-car", lambda xs: 0, x_faces=3).exact == {"move": F(7, 8), "stall": F(1, 8)}
    assert not hasattr(turn, "mean")


def test_a_simulation_repeats_and_its_intervals_cover_the_exact_mean_nineteen_times_in_twenty():
    turn = rs.turn("push-over", lambda dice, total: total <= 2)
    runs = [turn.simulate(300, seed) for seed in range(200)]
    assert runs[0] == turn.simulate(300, 0) != runs[1]
    assert sum(runs[0].counts.values()) == runs[0][0].trials == 300
    assert 180 <= sum(run.mean.low < F(44, 9) < run.mean.high for run in runs) <= 198


def test_a_rule_that_draws_lots_is_simulated_and_not_counted(capsys):
    rng = random.Random(1)
    turn = rs.turn("turbo-car", lambda xs: print(xs) or (xs == 3 and rng.random() < 0.5))
    assert sorted(capsys.readouterr().out.split()) == list("0123")
    with pytest.raises(rs.RandolphError, match="same answer"):
        _ = turn.exact
    crash = turn.simulate(5000, 1)["crash"]
    assert crash.low < F(1, 27 * 2 * 3) < crash.high


@pytest.mark.parametrize(
    ("slug", "rule", "options", "cause"),
    [
        ("push-over", lambda dice, total: None, {}, "dice=1, total=1 the rule gave None.*return missing"),
        ("push-over", lambda total: True, {}, r"rule\(dice, total\)"),
        ("push-over", True, {}, "no brackets"),
        ("turbo-car", lambda xs: 3, {}, "must give 0, 1 or 2"),
        ("turbo-car", lambda xs: 0, {"x_face": 1}, "x_faces"),
    ],
)
def test_a_faulty_rule_is_refused_with_its_cause(slug, rule, options, cause):
    with pytest.raises(rs.RandolphError, match=cause):
        rs.turn(slug, rule, **options)


def test_the_exercises_agree_with_their_solutions_by_hand():
    by_hand = {
        "push-over": {"three-dice": "23/27", "second-die": "14/3", "two-ones": "throw", "seven-short": "13/27"},
        "turbo-car": {"first-stall": "1/27", "two-xs": "2/9", "two-more": "28/9", "ten-turns": "(232/243)^10"},
    }
    for slug, answers in by_hand.items():
        for name, answer in answers.items():
            assert repr(rs.exercise(slug, name).check(answer)).startswith("Right."), name
