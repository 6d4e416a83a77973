"""Harun, rule by rule, on positions built by hand; its solver against brute force; and its odds."""

import random
from fractions import Fraction
from itertools import permutations

import pytest

import randolph_sim as rs
from randolph_sim.analysis import simulation
from randolph_sim.games import catalog
from randolph_sim.games._corona import rules as course
from randolph_sim.games._corona.ui import art as wheel
from randolph_sim.games.harun.ui import art, odds
from randolph_sim.stats.experiments import odds_rows
from tests.games.corona import brute_force, checked_value, clockwise, either_way, listed, reason, score, solve
from tests.support import legal_in_order, play, played

BOARD = {"moons": "0,0,0,0,1,2,6", "planets": "1:10,3:10,11:5,8:5", "dice": "1,1,1,1,1,1,1"}
CLOCKWISE = ["0 to 1"] * 4 + ["1 to 2", "2 to 3", "6 to 7"]  # 50 with carpets


def auction(variant="standard", scores=None, **options):
    state = rs.load("harun", 3, variant, **{"clock": False, **BOARD, **options}).new_state()
    state.scores = scores or state.scores
    return state


def sold(bid, variant="standard", **options):
    """Seat 1 has the round."""
    return play(auction(variant, **options), f"bid {bid}", "pass", "pass")


def prove(state, routes):
    return play(state, *(f"move {route} with 1" for route in routes))


def ticks(state, count, calls=None):
    for _ in range(count):
        for seat in state.undecided():
            play(state, (calls or {}).get(seat, "wait"))
    return state


def test_two_to_twenty_play():
    assert len(simulation.play(rs.load("harun", 20, max_rounds=1), "easy", 1).state.scores) == 20
    with pytest.raises(rs.RandolphError, match="to 20"):
        rs.load("harun", 21)


def test_a_room_takes_one_carpet_and_any_number_of_sages():
    state = played(rs.load("harun"), "set out on 0")
    assert "set out on 0" not in legal_in_order(state)
    play(state, "set out on 1", "set out on 2", "set out on 3", *["set out on 0"] * 7, *["die 3"] * 7)
    assert (state.start.worth, state.start.stars) == ([10, 10, 5, 5] + [0] * 8, [0] * 7)


def test_a_bid_starts_a_count_of_fifteen_and_a_raise_starts_it_again():
    state = ticks(ticks(auction(clock=True), 70), 1, {2: "bid 30"})
    ticks(ticks(ticks(state, 14), 1, {0: "bid 35"}), 14)
    assert state.phase == course.BIDDING and "Kismet" in art.Palace().draw_clock(state.auction)
    assert (ticks(state, 1).phase, state.player, state.timer()) == (course.PROVING, 0, None)


def test_with_carpets_bids_go_in_fives():
    assert legal_in_order(play(auction(), "bid 55"), "bid") == ["bid 60", "bid 65", "bid 70"]


def test_a_sage_moves_once_either_way_and_scores_10_on_green_5_on_red_and_0_elsewhere():
    state = sold(20)
    assert legal_in_order(state, "move 0") == ["move 0 to 1 with 1", "move 0 to 11 with 1"]
    assert prove(state, ["0 to 1", "0 to 11", "6 to 7", "1 to 2"]).position.gains == [10, 5, 0, 0]
    assert not legal_in_order(state, "move 1") and not legal_in_order(state, "move 7")


def test_a_sage_who_has_moved_wears_the_turban_of_his_die():
    state = play(sold(20, dice="1,2,3,4,5,6,6"), "move 6 to 9 with 3")
    sages = [sprite.art for sprite in catalog.view_of(state.game).draw(state, 0, []).sprites if "moon" in sprite.id]
    assert [art.COLOURS[2][0] in sage for sage in sages] == [False] * 6 + [True]


@pytest.mark.parametrize(("bid", "scores"), [(45, [0, 45, 0]), (50, [0, 50, 0]), (55, [10, 0, 10])])
def test_a_bid_that_is_made_is_scored_and_one_that_fails_gives_the_others_10(bid, scores):
    state = prove(sold(bid), CLOCKWISE)
    assert state.scores == scores
    assert (play(state, "go on").player, state.barred) == (1, -1)


def test_a_round_without_a_bid_scores_nothing_and_the_deal_passes():
    state = play(ticks(auction(clock=True), 120), "go on")
    assert (state.scores, state.player) == ([0, 0, 0], 1)


@pytest.mark.parametrize(("before", "options", "winners"), [(150, {}, [1]), (145, {}, []), (0, {"target": 50}, [1])])
def test_200_points_win_or_as_agreed(before, options, winners):
    assert play(prove(sold(50, scores=[0, before, 0], **options), CLOCKWISE), "go on").winners == winners


@pytest.mark.parametrize("variant", ["squares", "move-order"])
def test_the_variants_have_no_carpets_go_clockwise_only_and_are_won_with_100(variant):
    state = sold(10, variant, scores=[0, 90, 0])
    assert state.layout.planets == [] and legal_in_order(state, "move 0") == ["move 0 to 1 with 1"]
    assert play(prove(state, CLOCKWISE), "go on").winners == [1]


def test_in_variant_1_each_room_scores_its_sages_squared():
    assert prove(sold(1, "squares"), CLOCKWISE).position.score == 16 + 1 + 1 + 1


def test_in_variant_2_a_move_scores_for_every_sage_that_it_finds_moved_or_not():
    assert prove(sold(1, "move-order"), CLOCKWISE).position.gains == [2, 3, 4, 5, 2, 1, 1]
    assert prove(sold(1, "move-order"), CLOCKWISE[::-1]).position.gains == [1, 1, 1, 1, 2, 3, 4]


def test_in_the_relaxed_form_nobody_bids_and_each_plays_on_from_the_last_position():
    state = play(prove(auction("relaxed"), CLOCKWISE), "go on", *["die 2"] * 7)
    assert (state.scores, state.player, sorted(state.start.stars)) == ([18, 0, 0], 1, [1, 1, 1, 1, 2, 3, 7])
    assert legal_in_order(state) == legal_in_order(state, "move")


@pytest.mark.parametrize(("equal_turns", "rounds"), [(False, 1), (True, 3)])
def test_the_relaxed_form_ends_at_once_unless_all_are_to_have_equal_turns(equal_turns, rounds):
    game = rs.load("harun", 3, "relaxed", target=10, equal_turns=equal_turns, **BOARD)
    assert simulation.play(game, "strong", 1).state.rounds == rounds


def test_the_trainer_grades_the_problems_of_each_scoring():
    for scoring in ("carpets", "squares", "order"):
        state = simulation.play(rs.load("harun", 1, scoring=scoring, level="medium", problems=1), "strong", 1).state
        assert (state.grade, state.scores, state.ending) == (1, [state.par], "passed")


def test_the_solver_finds_70_in_the_example_and_refuses_a_sage_without_a_die():
    example = {"moons": "0,0,3,5,7,8,11", "planets": "1:5,4:5,6:10,9:10"}
    assert solve("harun", **example, dice="1,2,3,4,5,6,6")["value"] == 70
    with pytest.raises(rs.RandolphError, match="a die for each"):
        solve("harun", **example, dice="1,2,3")


@pytest.mark.parametrize(
    ("variant", "scoring"), [("standard", "planets"), ("squares", "squares"), ("move-order", "order")]
)
@pytest.mark.parametrize("sizes", [[2, 3, 4, 4] * 5 + [5], pytest.param([5, 5, 5, 6], marks=pytest.mark.slow)])
def test_the_solver_agrees_with_brute_force(variant, scoring, sizes):
    rng = random.Random(59)
    for size in sizes:
        # Rooms three apart make rings of sages who chase each other, where the order is hardest.
        rooms, faces = rng.choice([(range(12), range(1, 7)), (range(0, 12, 3), [3, 6])])
        sages, dice = rng.choices(rooms, k=size), rng.choices(faces, k=size)
        carpets = dict(zip(rng.sample(range(12), 4), [10, 10, 5, 5], strict=True))
        strides = either_way if scoring == "planets" else clockwise
        worth = [carpets.get(room, 0) if scoring == "planets" else 1 for room in range(12)]
        planets = listed(f"{room}:{value}" for room, value in carpets.items())
        answer = solve("harun", variant, moons=listed(sages), dice=listed(dice), planets=planets)
        position = (scoring, strides, worth, sages, dice)
        assert checked_value(answer, *position) == brute_force(*position)


def test_the_mean_over_all_orders_is_that_of_playing_each():
    line = [(0, 6, 6), (6, 6, 0), (0, 3, 3), (3, 3, 6), (5, 1, 6)]
    routes, sages = [(star, target) for star, _, target in line], [0, 6, 0, 3, 5]
    scores = [score("order", [1] * 12, sages, order) for order in permutations(routes)]
    assert odds.mean_in_any_order(line) == Fraction(sum(scores), len(scores))


def test_play_without_a_plan_scores_ten_and_a_half():
    row = odds_rows(odds.experiments(rs.load("harun"))[0], 60, 1)[0]
    assert row["exact"] == "21/2" and abs(row["estimate"] - 10.5) < row["high"] - row["low"]


@pytest.mark.parametrize(("name", "by_hand"), [("carpet", "4/6"), ("best-order", 4 + 3), ("any-order", "4 + 4/2")])
def test_an_exercise_agrees_with_its_solution(name, by_hand):
    assert rs.exercise("harun", name).check(by_hand)


def test_a_touch_that_breaks_a_rule_of_setting_out_or_of_moving_is_told_so():
    state = played(rs.load("harun", 2), "set out on 3")
    assert reason(state, wheel.at(wheel.SEATS, 3)) == "Each carpet needs a room of its own."
    state = played(rs.load("harun", 2, "relaxed", moons="0,5", dice="2,3"), "move 0 to 2 with 2")
    assert "only clockwise" in reason(state, wheel.at(wheel.SEATS, 2), "from 5")
    assert "moves only once" in reason(state, wheel.at(wheel.FIELDS, 2), sprite="moon 0")
    assert "die has been used" in reason(state, (260, 692), sprite="die 0")
