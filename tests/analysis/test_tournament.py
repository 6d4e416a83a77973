import json
import math
from collections import Counter
from itertools import permutations

import numpy as np
import pytest

import randolph_sim as rs
from randolph_sim.analysis import simulation
from randolph_sim.analysis.seatings import Schedule
from randolph_sim.analysis.tournament import Tournament, ratings
from randolph_sim.bots.table import make_bot
from randolph_sim.cli import main
from randolph_sim.games import catalog
from tests.analysis.own_bots import First
from tests.support import SLUGS


def seatings(field, seats, games):
    schedule = Schedule(field, [[seat] for seat in range(seats)], games, 1)
    return [schedule.seating(number) for number in range(schedule.games)]


def copy_of(level, name):
    def think(self, sight, rng):
        return make_bot(self.game, level).think(sight, rng)

    return type(name, (rs.Bot,), {"think": think})


@pytest.mark.parametrize(("bots", "seats"), [(2, 2), (4, 2), (4, 3), (2, 3), (2, 4), (3, 4), (4, 6), (6, 6), (3, 20)])
def test_every_bot_has_every_seat_equally_often(bots, seats):
    played = seatings("abcdef"[:bots], seats, 200)
    taken = Counter(pair for seating in played for pair in enumerate(seating))
    assert len(taken) == bots * seats and len(set(taken.values())) == 1 and 200 <= len(played) < 240


@pytest.mark.parametrize(("bots", "seats", "count"), [(3, 3, 6), (4, 3, 24), (4, 4, 24), (2, 4, 6), (3, 4, 36)])
def test_two_bots_that_trade_names_leave_a_round_as_it_was(bots, seats, count):
    played = ["".join(seating) for seating in seatings("abcd"[:bots], seats, count)]
    assert len(played) == len(set(played)) == count
    for one, other in permutations("abcd"[:bots], 2):
        assert {seating.translate(str.maketrans(one + other, other + one)) for seating in played} == set(played)


def test_seatings_drawn_by_lot_put_every_bot_after_every_other_alike():
    played = seatings("abcdefgh", 6, 8000)  # of 20,160
    follows = Counter(seating[:2] for seating in played)
    assert len(follows) == 8 * 7 and all(abs(count - 8000 / 56) < 50 for count in follows.values())  # four deviations


def test_the_order_of_the_field_changes_nothing():
    one, other = (
        rs.tournament("gute-nachbarn", bots, games=12, players=3)
        for bots in (["easy", First, "random"], ["easy", "random", First])
    )
    assert one.equals(other)


@pytest.mark.parametrize(("slug", "players"), [("gute-nachbarn", 3), ("gute-nachbarn", 4), ("blitz", 4)])
def test_a_bot_ties_with_its_own_copy(slug, players):
    """The copies differ only in their names, and so in where the schedule would put them beside the weak bot."""
    level = "easy" if slug == "gute-nachbarn" else "random"
    other = "random" if slug == "gute-nachbarn" else First
    table = rs.tournament(slug, [copy_of(level, "One"), copy_of(level, "Two"), other], games=72, players=players)
    one, two = table.loc["One"], table.loc["Two"]
    assert one["low"] < two["high"] and two["low"] < one["high"]


def test_partners_are_one_bot_so_that_the_better_team_shows():
    table = rs.tournament("twin-planets", "random,strong", games=16, variant="leisure")
    assert table.loc["strong", "low"] > table.loc["random", "high"]


@pytest.mark.parametrize("slug", [s for s in SLUGS if 4 in catalog.info(s).players and catalog.load(s, 4).in_teams])
def test_the_declared_partners_are_those_who_win_together(slug):
    game = catalog.load(slug, 4)
    ends = (sorted(simulation.play(game, "random", seed).state.winners) for seed in range(50))
    assert next(winners for winners in ends if 0 < len(winners) < 4) in game.rival_sides()


def test_a_bot_with_two_seats_is_rated_as_with_one():
    # Each seat wins in proportion to its strength, 3 to 1: 6 in 7 with two seats, and 3 in 5 with one.
    contest = Tournament(rs.load("push-over", 3), "easy,random", 1, 0)
    for seating, wins in {("easy", "easy", "random"): (15, 15, 5), ("easy", "random", "random"): (21, 7, 7)}.items():
        for seat, count in enumerate(wins):
            for _ in range(count):
                contest.add(seating, [1 if other == seat else -0.5 for other in range(3)], (seat,))
    assert contest.scores[0, 1] == pytest.approx(3 * contest.scores[1, 0])


def test_two_bots_differ_by_the_log_of_their_odds():
    rated, errors = ratings(np.array([[0, 74.5], [24.5, 0]]))  # 75 to 25, with the drawn game
    assert rated == pytest.approx([200 * math.log10(3), -200 * math.log10(3)])
    assert errors == pytest.approx([200 / math.log(10) * math.sqrt(1 / 75 + 1 / 25)] * 2)


def test_the_intervals_cover_the_true_ratings_nineteen_times_in_twenty():
    rng, truth, covered = np.random.default_rng(1), np.array([-150, 30, 120]), []
    for _ in range(300):
        wins = np.triu(rng.binomial(60, 1 / (1 + 10 ** ((truth[None, :] - truth[:, None]) / 400))), 1)
        rated, errors = ratings(wins + np.tril(60 - wins.T, -1))
        covered += list(abs(rated - truth) <= 1.96 * errors)
    assert 0.92 < np.mean(covered) < 0.98


def test_a_game_of_many_counts_once_and_a_draw_half():
    contest = Tournament(rs.load("push-over", 3), "random,easy,normal", 1, 0)
    contest.add(("easy", "random", "normal"), [1, -0.5, -0.5], (0,))
    assert contest.field == ["easy", "normal", "random"]
    assert contest.scores.tolist() == [[0, 0.5, 0.5], [0, 0, 0], [0, 0, 0]]
    contest.add(("easy", "random", "easy"), [0, 0, 0], ())
    assert contest.scores == pytest.approx(np.array([[0, 3, 5], [0, 0, 0], [2, 0, 0]]) / 6)


def test_a_field_is_rated_alike_in_python_and_by_the_command(capsys):
    table = rs.tournament("push-over", ["random", "easy"], games=59, seed=1)
    assert list(table.index) == ["easy", "random"] and list(table["games"]) == [60, 60]
    assert table.loc["easy", "low"] > table.loc["random", "high"]
    assert (
        main(
            ["tournament", "push-over", "--bots=random,easy", "--games=59", "--seed=1", "--workers=2", "--format=json"]
        )
        == 0
    )
    assert json.loads(capsys.readouterr().out) == table.reset_index().to_dict("records")
    assert "First" in rs.tournament("jekyll-hyde", [First, "random"], games=2).index


@pytest.mark.parametrize("bots", ["easy", "easy,easy", "easy,random,easy"])
def test_a_field_needs_different_bots(bots):
    with pytest.raises(rs.RandolphError, match="two or more different bots"):
        rs.tournament("push-over", bots)
