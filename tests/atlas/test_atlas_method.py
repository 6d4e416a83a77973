"""The atlas's measures, against games whose figures can be worked out by hand."""

import math

import pytest

from randolph_sim.atlas import method, patterns, survey
from randolph_sim.bots.base import Bot
from randolph_sim.games import catalog
from randolph_sim.stats.intervals import Estimate
from tests.support import SLUGS, toys_added


class Last(Bot):
    def choose(self, sight, rng):
        return sight.legal_actions()[-1]


@pytest.fixture
def toy(monkeypatch):
    monkeypatch.delenv("RANDOLPH_ONLY", raising=False)

    def load(slug):
        game = catalog.load(slug)
        game.bot_makers["last"] = Last
        return game

    with toys_added():
        yield load


@pytest.mark.parametrize(("weights", "bits"), [([7], 0), ([1, 1], 1), ([2, 1, 1], 1.5), ([3] * 6, math.log2(6))])
def test_a_fork_of_chance_is_worth_its_entropy(weights, bits):
    assert method.entropy(weights) == pytest.approx(bits)


def test_noughts_and_crosses_has_no_luck_and_a_choice_fewer_at_each_move(toy):
    row = method.batches(toy("toy-noughts"), "last", 2)[method.EQUALS].trial(0, 5)
    moves = row["decisions"]
    assert row["luck"] == 0 and 5 <= moves <= 9
    assert 2 ** (row["bits a decision"] * moves) == pytest.approx(math.perm(9, moves))


def test_holding_a_key_through_a_whole_race_is_one_decision(toy):
    log = method.play(toy("toy-dash"), "last", [], 1)
    assert (log.table.length, log.decisions, log.choice_bits) == (24, 2, 2)


def test_only_the_careless_seat_lapses_and_once_in_five(toy):
    game, games = toy("toy-noughts"), 1500

    def openings(careless, count):
        return [method.play(game, "last", careless, seed).table.actions[0] for seed in range(count)]

    assert set(openings([1], 100)) == {8}
    assert 1 - openings([0], games).count(8) / games == pytest.approx(1 / 5 * 8 / 9, abs=0.025)


def test_the_careful_side_changes_seats(toy):
    # Taking the last free cell, the first seat completes a diagonal at move 7, unless a lapse comes first.
    game = toy("toy-noughts")
    seed = next(
        seed for seed in range(99) if method.play(game, "last", [0, 1], seed).table.actions == [*range(8, 1, -1)]
    )
    trial = method.batches(game, "last", 2)[method.DUEL].trial
    assert [trial(index, seed)["careful"] for index in (0, 1)] == [1, 0]


@pytest.mark.parametrize("slug", SLUGS)
def test_every_game_is_measured_between_two_equal_sides(slug):
    game = survey.contest(slug)
    first, second = game.rival_sides()
    assert not game.is_cooperative and first[0] == 0 and len(first) == len(second) == game.players / 2


def test_three_values_in_order_are_an_accident_one_time_in_three():
    assert patterns.by_accident([1, 2, 3], [10, 20, 30]) == pytest.approx(2 / 6, abs=0.03)


def test_an_average_adds_its_errors_in_quadrature():
    class Stub:
        def __init__(self, value, half):
            self.skill = Estimate(value, value - half, value + half, 10)

    assert patterns.average([Stub(1, 3), Stub(3, 4)], "skill") == pytest.approx((2, -0.5, 4.5, 20))
