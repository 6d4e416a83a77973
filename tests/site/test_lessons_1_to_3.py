"""The first three lessons' answers, against the hand calculations of their solutions."""

from fractions import Fraction
from itertools import product

import pytest
from myst_nb.core.read import read_myst_markdown_notebook

import randolph_sim as rs
from randolph_sim import locator

TEMPO = "tempo-kleine-schnecke"


@pytest.mark.parametrize(
    ("slug", "name", "answer", "slips"),
    [
        (TEMPO, "both-snails", "2/36", ["1/36", "4/36", "1/21", "121/1296"]),
        (TEMPO, "either-snail", "20/36", ["4/6", "22/36", "16/36", "11/21"]),
        ("turbo-car", "two-of-each", "30/243", ["1/243", "120/243", "1/21", "80/243"]),
        ("push-over", "bold-mean", "45/27", ["45/4", "7", "15/27", "18"]),
        ("turbo-car", "four-dice-runs", "208/81", ["8/3", "208/72", "2"]),
        ("push-over", "break-even", "8", ["14", "8/3", "-8"]),
        ("casablanca", "own-token", "1/13", ["1/7", "1/14", "2/13", "1/12"]),
        ("casablanca", "careful-liar", "12/22", ["1/10", "12/130", "3/8", "10/22"]),
        ("jekyll-hyde", "at-least-one", "6/22", ["3/7", "6/28", "1/3", "1/2"]),
    ],
)
def test_an_answer_and_its_slips_are_those_worked_by_hand(slug, name, answer, slips):
    exercise = rs.exercise(slug, name)
    assert exercise.right_answers() == [Fraction(answer)]
    assert exercise.wrong_answers() == list(map(Fraction, slips))


def test_the_formula_for_one_step_agrees_with_a_count_of_throws():
    check = rs.exercise(TEMPO, "one-step").check
    assert check(lambda dice: dice * 5 ** (dice - 1) / 6**dice)
    for dice in range(1, 5):
        count = sum(throw.count(0) == 1 for throw in product(range(6), repeat=dice))
        assert rs.exercise(TEMPO, "one-step").model(dice) == Fraction(count, 6**dice)
    assert check(lambda dice: dice / 6).reason.startswith("For dice=2 it gives 0.3333. One die is red")
    assert "Choose which die" in check(lambda dice: 10 / 36).reason
    assert "return missing" in check(lambda dice: None).reason
    assert "must give a number" in check(lambda dice: "1/6").reason


def test_with_ten_to_lose_only_a_first_one_is_worth_another_die():
    check = rs.exercise("push-over", "ten-to-lose").check
    right = check(lambda dice, total: total == 1)
    assert right and "11/3" in right.reason  # (6 + 2 + 3) / 3
    assert "first die of 2" in check(lambda dice, total: total <= 2).reason
    assert "first die of 1" in check(lambda dice, total: False).reason
    assert "a third" in check(lambda dice, total: total <= dice).reason


def test_each_run_triples_the_odds_of_a_jekyll():
    check = rs.exercise("jekyll-hyde", "runs-twice").check
    assert check(lambda jekylls, hydes: 9 * jekylls / (9 * jekylls + hydes))
    assert "one run" in check(lambda jekylls, hydes: 3 * jekylls / (3 * jekylls + hydes)).reason
    assert "do not add" in check(lambda jekylls, hydes: 6 * jekylls / (6 * jekylls + hydes)).reason


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lesson", "name", "below", "exact", "above"),
    [
        ("1-counting", "moved", 6 / 21, 11 / 36, 2 / 6),
        ("2-expectation", "average", 0, 8 / 3, 3),
        ("3-conditional-chance", "lying", 1 / 2, 3 / 5, 6 / 7),
    ],
)
def test_a_simulation_rules_out_the_guesses_and_holds_the_exact_answer(lesson, name, below, exact, above):
    text = (locator.book_dir() / "lessons" / f"{lesson}.md").read_text(encoding="utf-8")
    names = {}
    for cell in read_myst_markdown_notebook(text).cells:
        if cell.cell_type == "code":
            exec(cell.source, names)
    assert below < names[name].low < exact < names[name].high < above
