"""Moonstar's solver against brute force and an outside program, and its odds."""

import json
import random
from fractions import Fraction
from itertools import product

import pytest
from scipy.optimize import linear_sum_assignment

import randolph_sim as rs
from randolph_sim.cli import main
from randolph_sim.engine.rng import KeyedRandom, pick
from randolph_sim.engine.work import finish
from randolph_sim.games._corona.layout import scattered
from randolph_sim.games._corona.search import best_finish
from randolph_sim.games._corona.ui import odds
from randolph_sim.stats.experiments import odds_rows
from tests.games.corona import brute_force, checked_value, either_way, listed, more_moves, solve

EXAMPLE = {"moons": "0,0,3,5,7,8,11", "planets": "1:5,4:5,6:10,9:10", "dice": "1,2,3,4,5,6,6"}


def problem(rng, scoring, moon_count, dice_count):
    """The options that give a random position, and the same as brute force wants it."""
    moons, dice = rng.choices(range(12), k=moon_count), rng.choices(range(1, 7), k=dice_count)
    planets = {star: rng.randint(1, 20) for star in rng.sample(range(12), rng.randint(1, 6))}
    favourite, longer = rng.choice(["", rng.randrange(12)]), rng.random() < 0.5
    values = planets if scoring == "planets" else {}
    worth = [values.get(star, 1) * (2 if star == favourite else 1) for star in range(12)]
    options = {
        "moons": listed(moons),
        "dice": listed(dice),
        "planets": listed(f"{star}:{value}" for star, value in planets.items()),
        "favourite": str(favourite),
        "more_moves": longer,
        "scoring": scoring,
    }
    return options, (scoring, more_moves if longer else either_way, worth, moons, dice)


def test_the_command_finds_70_in_the_example(capsys):
    settings = [word for name, value in EXAMPLE.items() for word in ("--set", f"{name}={value}")]
    assert not main(["solve", "moonstar", "--format", "json", *settings])
    answer, worth = json.loads(capsys.readouterr().out), [1, 5, 1, 1, 5, 1, 10, 1, 1, 10, 1, 1]
    assert checked_value(answer, "planets", either_way, worth, [0, 0, 3, 5, 7, 8, 11], [1, 2, 3, 4, 5, 6, 6]) == 70


def test_every_variant_has_a_solver():
    """Three moons can reach star 1, and the fourth star 5. With more moves, only the two on 0 reach a planet."""
    small = {"moons": "0,0,2,6", "planets": "1:10,5:5", "dice": "1,1,1,1"}
    special = {"favourite-star": 65, "no-planets": 10, "advanced-scoring": 7, "more-moves": 22}
    for variant in rs.load("moonstar").info.variants:
        assert solve("moonstar", variant.name, **small)["value"] == special.get(variant.name, 35)


@pytest.mark.parametrize(
    ("scoring", "sizes"),
    [
        *((scoring, [(3, 3), (4, 3), (3, 5), (2, 1)] * 4 + [(4, 4)]) for scoring in ["planets", "squares", "chain"]),
        *(pytest.param(scoring, [(6, 5), (5, 6)], marks=pytest.mark.slow) for scoring in ["planets", "squares"]),
    ],
)
def test_the_solver_agrees_with_brute_force(scoring, sizes):
    rng = random.Random(49)
    for size in sizes:
        options, position = problem(rng, scoring, *size)
        assert checked_value(solve("moonstar", **options), *position) == brute_force(*position), options


def test_the_largest_positions_agree_with_scipys_assignment():
    rng = random.Random(15)
    for size in [(15, 11), (11, 11), (7, 11)] * 3:
        options, position = problem(rng, "planets", *size)
        _, strides, worth, moons, dice = position
        gains = [[max(worth[(star + step) % 12] for step in strides(die)) for die in dice] for star in moons]
        best = sum(gains[moon][die] for moon, die in zip(*linear_sum_assignment(gains, maximize=True), strict=True))
        assert checked_value(solve("moonstar", **options), *position) == best


@pytest.mark.parametrize("scoring", ["planets", "squares", "chain"])
def test_at_every_step_of_a_full_round_the_best_finish_is_the_best_of_those_a_step_later(scoring):
    for seed in range(2):
        rules = rs.load("moonstar", scoring=scoring, moon_count=8, favourite_star=seed % 2 == 0).rules
        rng = KeyedRandom(seed)
        position = scattered(rules, rng).position(rules)
        while not position.done:
            if position.all_placed:
                later = [position.after(move) for move in position.moves()]
            else:
                later = [position.placed(star, die) for star, die in position.pairings()]
            assert finish(best_finish(position)).score == max(finish(best_finish(step)).score for step in later)
            position = pick(rng, later)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"moons": "0,12"}, "from 0 to 11"),
        ({"moons": listed([1] * 16)}, "from 1 to 15 entries"),
        ({"dice": "1,7"}, "from 1 to 6"),
        ({"dice": ""}, "no dice"),
        ({"moons": ""}, "no moons"),
        ({"planets": "4"}, "a place and a value"),
        ({"planets": "4:5,4:10"}, "two on place 4"),
    ],
)
def test_a_bad_position_is_refused_with_the_cause(options, cause):
    with pytest.raises(rs.RandolphError, match=cause):
        solve("moonstar", **{**EXAMPLE, **options})


def test_the_exact_odds_of_a_board_count_every_throw():
    game = rs.load("moonstar", moons="0,3,5", planets=EXAMPLE["planets"], dice="1,1,1")
    worth = [1, 5, 1, 1, 5, 1, 10, 1, 1, 10, 1, 1]
    bests = [brute_force("planets", either_way, worth, [0, 3, 5], dice) for dice in product(range(1, 7), repeat=3)]
    expected = {best: Fraction(bests.count(best), 216) for best in bests}
    assert odds.best_scores(game.first_rules, odds.board_of(game)) == expected


def test_the_odds_agree_with_their_trials_and_with_sums_done_by_hand():
    rows = [row for found in odds.experiments(rs.load("moonstar")) for row in odds_rows(found, 300, 1) if row["exact"]]
    # Of the 66 pairs of stars, 21 have a 10 as their best, 17 a 5, and 28 a 1. A six has no choice.
    by_hand = [Fraction(7 * 38, 12), 7 * (Fraction(5, 6) * Fraction(210 + 85 + 28, 66) + Fraction(38, 72))]
    assert [Fraction(row["exact"]) for row in rows[2:]] == by_hand
    assert all(abs(Fraction(row["exact"]) - row["estimate"]) < row["high"] - row["low"] for row in rows)
