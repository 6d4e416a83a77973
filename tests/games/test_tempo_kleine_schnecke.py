"""Tempo, kleine Schnecke!: each rule on a position built by hand, and the odds against other ways to find them."""

import json
import random
from fractions import Fraction
from functools import cache

import pytest

import randolph_sim as rs
from randolph_sim.bots.base import Sight
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.games.tempo_kleine_schnecke import bots
from randolph_sim.games.tempo_kleine_schnecke.prospects import prospects
from randolph_sim.games.tempo_kleine_schnecke.ui import odds
from randolph_sim.play.board_service import BoardService
from randolph_sim.play.first_game import GO_ON, script_of
from tests.games.touches import reason_at
from tests.support import play

SLUG = "tempo-kleine-schnecke"
BOTH = "first-and-last"


def position(places=(0,) * 6, home=(), players=6, **setup):
    state = rs.load(SLUG, players=players, **setup).new_state()
    state.places, state.home = list(places), list(home)
    return state


def throw(state, *throws):
    return play(state, *(move for dice in throws for move in ("throw", dice)))


def test_all_six_snails_start_however_few_play():
    game = rs.load(SLUG, players=2)
    assert game.new_state().places == [0] * 6 and game.owners == [0, 1, -1, -1, -1, -1]


def test_the_two_dice_fall_in_36_equal_ways():
    assert [weight for _, weight in play(position(), "throw").chance_outcomes()] == [1] * 36


def test_each_die_moves_its_snail_whoever_throws_and_the_turn_goes_round():
    state = throw(position(players=3), "blue and orange", "red and blue")
    assert (state.places, state.player) == ([1, 2, 0, 0, 0, 1], 2)
    assert throw(state, "green and green").player == 0 and state.places[3] == 2


def test_the_eighth_step_wins_for_the_snails_owner_and_not_for_the_thrower():
    assert not throw(position([0, 0, 6, 0, 0, 0]), "yellow and red").is_terminal()
    state = throw(position([0, 0, 7, 0, 0, 0]), "red and yellow")
    assert (state.ending, state.winners) == ("first", [2])


def test_the_left_die_settles_a_close_finish():
    state = throw(position([7, 7, 0, 0, 0, 0]), "blue and red")
    assert (state.winners, state.places[:2]) == ([1], [7, 8])


def test_a_snail_that_is_nobodys_wins_for_nobody():
    state = throw(position([0, 0, 0, 7, 0, 0], players=2), "green and red")
    assert (state.ending, state.returns()) == ("spare", [0, 0])
    assert catalog.view_of(state.game).verdict(state) == "Nobody wins. The green snail is first."


@pytest.mark.parametrize("players, owners", [(2, [0, 1] * 3), (3, [0, 1, 2] * 2), (4, [0, 1, 2, 3, -1, -1])])
def test_snails_are_shared_out_only_evenly(players, owners):
    assert rs.load(SLUG, players=players, share_snails=True).owners == owners


def test_in_the_second_rule_set_everyone_throws_on_and_a_snail_that_is_home_stays():
    state = throw(position([7, 0, 0, 0, 0, 0], players=2, variant=BOTH), "red and red", "red and blue")
    assert (state.places, state.home, state.player) == ([8, 1, 0, 0, 0, 0], [0], 0)


def test_the_last_snail_must_cross_and_then_wins_with_the_first():
    state = throw(position([8, 8, 8, 8, 7, 7], [2, 0, 1, 3], variant=BOTH), "orange and red")
    assert not state.is_terminal()
    assert (throw(state, "red and purple").ending, state.winners) == (BOTH, [2, 4])


def test_a_last_snail_wins_alone_when_the_first_was_nobodys():
    state = throw(position([8, 7, 8, 8, 8, 8], [5, 0, 2, 3, 4], players=2, variant=BOTH), "blue and blue")
    assert state.returns() == [-1, 1]


def test_by_hand_the_thrower_moves_each_snail_and_a_wasted_die_needs_no_touch():
    state = throw(position([8, 0, 0, 0, 0, 0], [0], variant=BOTH, by_hand=True), "blue and green")
    assert (state.player, state.places[1]) == (0, 0)
    assert (play(state, "move").player, state.places[1:4]) == (0, [1, 0, 0])
    assert (play(state, "move", "throw", "red and blue", "move").player, state.places[1:4]) == (2, [2, 0, 1])


def test_a_race_is_capped_unless_its_last_throw_ends_it():
    assert throw(position(max_throws=1), "red and red").ending == "capped"
    assert throw(position(max_throws=1, track=2), "red and red").winners == [0]


def test_the_mean_race_is_the_figure_worked_out_independently():
    (experiment,) = odds.experiments(rs.load(SLUG, track=5))
    assert float(experiment.measures[0].exact) == pytest.approx(7.9429, abs=5e-5)
    assert odds.race_lengths(1) == {1: 1} and odds.race_lengths(2)[1] == Fraction(1, 6)


def step(needs, snail):
    return tuple(max(0, need - (other == snail)) for other, need in enumerate(needs))


def test_the_wait_for_the_last_snail_agrees_with_a_markov_chain():
    @cache
    def wait(needs):
        after = [tuple(sorted(step(step(needs, left), right))) for left in range(6) for right in range(6)]
        onward = [each for each in after if each != needs]
        return Fraction(36 + sum(map(wait, onward)), len(onward)) if onward else 0

    assert [odds.mean_to_last(track) for track in (1, 3)] == [wait((1,) * 6), wait((3,) * 6)]


def test_the_live_chances_agree_with_a_markov_chain():
    @cache
    def chance(needs, snail, prize):
        racing = [other for other, need in enumerate(needs) if need]
        if len(racing) == (5 if prize == "first" else 1):
            return Fraction((snail in racing) == (prize == "last"))
        return sum(chance(step(needs, other), snail, prize) for other in racing) / len(racing)

    needs = (1, 2, 3, 2, 1, 4)
    found = prospects(position([8 - need for need in needs], variant=BOTH))
    assert [(one.first, one.last) for one in found] == [
        (chance(needs, snail, "first"), chance(needs, snail, "last")) for snail in range(6)
    ]


def test_the_chances_count_dice_that_are_still_to_be_moved():
    state = throw(position([7, 7, 0, 0, 0, 0], by_hand=True), "blue and red")
    assert [prospect.first for prospect in prospects(state)] == [0, 1, 0, 0, 0, 0]


def test_the_board_and_the_review_give_the_chances_of_the_third_exercise():
    state = position([7, 6, 8, 8, 8, 8], [2, 3, 4, 5], players=3, variant=BOTH)
    gauges = {sprite.id: sprite.art for sprite in catalog.view_of(state.game).draw(state, 0, []).sprites}
    assert ">25%<" in gauges["last-0"] and ">75%<" in gauges["last-1"] and ">100%<" in gauges["first-2"]
    assert finish(bots.Tipster(state.game).judge(Sight(state, 0, []), 0, random.Random(0))).with_played == [
        0.25,
        0.75,
        1,
    ]


def test_the_review_estimates_where_one_player_may_take_both_prizes():
    state = position([7, 8, 8, 8, 8, 8], [2, 1, 3, 4, 5], players=2, variant=BOTH, share_snails=True)
    verdict = finish(bots.Tipster(state.game).judge(Sight(state, 0, []), 0, random.Random(0)))
    assert (verdict.with_played, verdict.proven) == ([1, 0], False)


def test_the_exercises_agree_with_the_solutions_in_the_chapter():
    by_hand = {
        "moves-at-all": "1 - (5/6)^2",
        "shortest-race": "8/2",
        "longest-race": "42/2 + 1",
        "blue-last": "1 - 1/4",
    }
    for name, answer in by_hand.items():
        assert rs.exercise("tempo-kleine-schnecke", name).check(answer), name


def test_a_touch_on_a_snail_that_may_not_move_says_why():
    state = position([0, 0, 8, 0, 0, 0], [2], variant=BOTH, by_hand=True)
    assert "Touch the cup first" in reason_at(state, "snail-0")
    throw(state, "blue and red")
    assert reason_at(state, "snail-0") == "The left die goes first, and it shows blue."
    assert "only the snail of its colour" in reason_at(state, "snail-3")
    assert reason_at(state, "snail-2") == "The yellow snail is home already."


def test_the_lesson_hands_over_to_a_full_race_with_the_options_of_its_board():
    service = BoardService({"game": SLUG, "options": {"share_snails": True, "by_hand": True}})
    service.handle({"type": "lesson", "number": len(script_of(SLUG).steps) - 1})
    reply = service.handle({"type": "move", "action": GO_ON, "revision": service.revision})
    options = json.loads(reply["record"])["options"]
    assert (options["share_snails"], options["by_hand"], options["track"]) == (True, True, 8)
