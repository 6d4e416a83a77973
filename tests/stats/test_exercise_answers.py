"""Answers as students write them."""

from fractions import Fraction

import pytest

from randolph_sim.stats.exercises import Chance, Number

CHANCE = Chance("", lambda: Fraction(13, 27), lambda: {Fraction(4, 9): "A slip."}, "A hint.")
MEAN = Number("", lambda: Fraction(-7, 2), dict, "A hint.")


@pytest.mark.parametrize(
    "answer",
    [
        *("13/27", " 26 / 54 ", "0.48", ".481", "0,48", "0,481", "48%", "48.1 %", "0.4814", "0.4815", "１３/２７"),
        *("p = 13/27", "0.48 chance", "4.8e-1", "sqrt(169/729)", "√169/27", "(169/729)^0.5"),
        *("1 − 14/27", "(2/3 + 4/9 + 1/3) ÷ 3", "13 × (1/3)^3", "13/3³", Fraction(13, 27), 13 / 27, 0.48),
    ],
)
def test_a_right_chance(answer):
    assert CHANCE.check(answer)


@pytest.mark.parametrize("answer", ["-3.5", "−3,5", "-3 1/2", "-3½", "-03.50", -3.5])
def test_a_right_mean(answer):
    assert MEAN.check(answer)


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        ("4/9", "A slip."),
        ("44%", "A slip."),
        ("0.47", "A hint."),
        ("0.483", "A hint."),
        ("49%", "A hint."),
        ("0.482", "A hint."),
        ("0.48%", "A hint."),
        ("48 percent", "not a number"),
        ("sqrt(-1)", "not a number"),
        ("99^999.5", "not a number"),
        ("12/25", "A hint."),
        (0, "A hint."),
        ("0.5", "too rough"),
        ("48", "put % after it"),
        ("27/13", "between 0 and 1"),
        ("1,000", "comma"),
        ("1/0", "divides by zero"),
        ("9^9^9^9", "not a number"),
        ("__import__('os')", "not a number"),
        ("half", "not a number"),
        ("1e999", "not a number"),
        ("%", "not a number"),
        (".", "not a number"),
        ("\0", "not a number"),
        (float("nan"), "not a number"),
        (True, "not a number"),
        ("1" * 101, "100 characters"),
        (" ", "Write your answer"),
        (..., "Write your answer"),
    ],
)
def test_any_other_answer_is_told_why(answer, said):
    feedback = CHANCE.check(answer)
    assert not feedback and said in feedback.reason


def test_a_rounded_answer_goes_to_whichever_is_nearer_and_one_figure_will_do_if_it_is_close():
    exercise = Chance("", lambda: 0.231, lambda: {0.234: "A slip."}, "A hint.")
    assert exercise.check("23%") and exercise.check("23.4%").reason == "A slip."
    assert Chance("", lambda: 0.2012, dict, "").check("0.2")
    assert Chance("", lambda: Fraction(1, 303600), dict, "").check("3.29e-6")
