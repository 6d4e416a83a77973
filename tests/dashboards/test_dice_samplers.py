"""The dice sampler, against the exact odds and against the games' own rules."""

from collections import Counter
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from scipy.stats import chisquare

import randolph_sim as rs
from randolph_sim.analysis.samplers import AGAIN, CHUNK, DiceSampler
from randolph_sim.engine.grid import OFF
from randolph_sim.games.push_over.rules import START
from randolph_sim.games.push_over.study import panel as push_over
from randolph_sim.games.push_over.ui import odds as push_odds
from randolph_sim.games.turbo_car.rules import CRASHED, THROWN
from randolph_sim.games.turbo_car.study import panel as turbo_car
from randolph_sim.games.turbo_car.track import BOARD, GATE, MODULE
from randolph_sim.games.turbo_car.ui import odds as turbo_odds

POLICIES = list(product(range(3), repeat=4))


def table_odds(sampler):
    """The sampler's own odds: every draw is as likely as any other, and those left over are drawn again."""
    counts = np.bincount(sampler.table)[:AGAIN].tolist()
    return {outcome: Fraction(count, sum(counts)) for outcome, count in enumerate(counts) if count}


def test_push_over_is_exactly_unbiased_under_every_rule():
    for rule in push_odds.all_rules():
        assert table_odds(push_over.sampler(rule)) == push_odds.distances(rule), rule


@pytest.mark.parametrize("x_faces", range(6))
def test_turbo_car_is_exactly_unbiased(x_faces):
    for policy in POLICIES[x_faces::6]:
        chances = table_odds(turbo_car.sampler(x_faces, policy))
        sampled = (chances.get(turbo_car.STALLS, 0), chances.get(turbo_car.CRASHES, 0))
        assert sampled == turbo_car.turn_risks(x_faces, policy), policy


def test_every_push_over_throw_goes_as_far_as_in_the_game():
    game = rs.load("push-over")
    for rule, throw in product(push_odds.all_rules(), product([1, 2, 3], repeat=3)):
        state = game.new_state()
        state.places[0] = START + 1  # clear of the next player's entry, which would push it
        while state.turns == 0:
            choice = "throw" if rule.throws_again(state.thrown, state.total) else "stop"
            name = f"die {throw[state.thrown]}" if state.is_chance_node() else choice
            state.apply_action(state.string_to_action(name))
        ridden = 0 if state.pot > 1 else state.places[0] - START - 1
        assert push_over.distance(rule, throw) == ridden, (rule, throw)


def test_every_turbo_car_throw_ends_as_in_the_game():
    start = turbo_odds.on_the_grid(rs.load("turbo-car", players=2))
    start.cells = [BOARD.cell(MODULE - 1, GATE[1]), OFF]  # where only the dice can stop a car
    for policy, throw in product(POLICIES, product([0, 1], repeat=5)):
        state = start.clone()
        more = policy[sum(throw[:3])]
        for name, dice in [("throw", throw[:3]), (["", "one more die", "two more dice"][more], throw[3 : 3 + more])]:
            if dice:
                state.apply_action(state.string_to_action(name))
                state.apply_action(THROWN.action(len(dice) - sum(dice), 0, sum(dice)))
        drives = state.turns == 0 and state.destinations()
        fate = turbo_car.CRASHES if state.fates[0] == CRASHED else turbo_car.DRIVES if drives else turbo_car.STALLS
        assert turbo_car.fate(policy, throw) == fate, (policy, throw)


def test_samples_follow_the_odds_where_many_draws_are_left_over():
    sampler = DiceSampler(range(1, 7), 6, sum)  # 46,656 throws leave over more than a quarter of the draws
    turns = 3 * CHUNK + 5
    counts = Counter(sampler.sample(np.random.PCG64(1), turns).tolist())
    ways = Counter(map(sum, product(range(1, 7), repeat=6)))
    assert counts.keys() <= ways.keys()
    assert chisquare([counts[total] for total in ways], [turns * each / 6**6 for each in ways.values()]).pvalue > 0.001


def test_a_seed_fixes_the_sample_and_the_generator_moves_on():
    sampler, bits = DiceSampler(range(6), 2, sum), np.random.PCG64(7)
    first, second = sampler.sample(bits, 99).tolist(), sampler.sample(bits, 99).tolist()
    assert first == sampler.sample(np.random.PCG64(7), 99).tolist() != second


@pytest.mark.parametrize("turns", [0, 1, 5, CHUNK + 1])
def test_a_sample_has_the_size_asked_for(turns):
    assert DiceSampler([3], 2, sum).sample(np.random.PCG64(1), turns).tolist() == [6] * turns


@pytest.mark.parametrize(
    ("faces", "dice", "cause"),
    [(range(6), 7, "7 dice of 6"), ([], 1, "0 faces"), ([1], 0, "0 dice"), ([255], 1, "0 to 254"), ([-1], 1, "0 to")],
)
def test_what_the_table_cannot_hold_is_refused(faces, dice, cause):
    with pytest.raises(rs.RandolphError, match=cause):
        DiceSampler(faces, dice, sum)
