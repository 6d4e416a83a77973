"""Foxy's rules on positions built by hand, and its search against the rules themselves."""

import random
from fractions import Fraction
from itertools import combinations
from math import comb

import pytest

import randolph_sim as rs
from randolph_sim.bots.base import Sight
from randolph_sim.bots.table import make_bot
from randolph_sim.engine.match import Scoresheet
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.games.foxy import study
from randolph_sim.games.foxy.rules import BLUE, BOARD, EMPTY, GREY, HOLLOWS, SOWING, YELLOW, FoxyState
from randolph_sim.games.foxy.search import Race
from randolph_sim.games.foxy.ui import art
from randolph_sim.scene.touch import Touch
from tests.support import legal, play, played

GAME = rs.load("foxy")
GREYS = [f"grey {name}" for name in ["b1", "c2", "d2", "e2", "f2", "b3", "d3", "e3", "f3", "b4", "c4"]]


def position(yellow, blue, empty, left, game=GAME):
    """Yellow, in seat 0, is to move."""
    board = [GREY if cell in HOLLOWS and BOARD.name(cell) not in empty.split() else EMPTY for cell in range(36)]
    state = FoxyState(game, board, [BOARD.named(yellow), BOARD.named(blue)], left, Scoresheet([0, 0]))
    state.phase, state.plies = SOWING, 4
    return state


def cells_of(state, colour):
    return {BOARD.name(cell) for cell in range(36) if state.board[cell] == colour}


def test_the_first_player_puts_eleven_greys_in_different_hollows_and_none_in_a_corner():
    start = legal(GAME.new_state())
    assert len(start - {"scatter"}) == 32 and start.isdisjoint({"grey a1", "grey a6", "grey f1", "grey f6"})
    state = played(GAME, *GREYS[:10])
    assert state.current_player() == 0 and len(legal(state) - {"scatter"}) == 22 and "grey b1" not in legal(state)
    assert legal(play(state, GREYS[10])) == {"start a1", "start a6", "start f1", "start f6"}


def test_scattering_draws_the_remaining_greys_by_lot():
    state = played(GAME, *GREYS[:9], "scatter")
    assert [weight for _, weight in state.chance_outcomes()] == [1] * 23
    assert play(state, GREYS[9]).is_chance_node() and play(state, GREYS[10]).current_player() == 0


@pytest.mark.parametrize(("yellow", "blue"), [("a1", "f6"), ("f1", "a6"), ("a6", "f1"), ("f6", "a1")])
def test_full_tubes_start_in_opposite_corners_and_the_first_player_moves_one(yellow, blue):
    state = played(GAME, *GREYS, f"start {yellow}")
    assert [BOARD.name(cell) for cell in state.tubes] == [yellow, blue]
    assert state.left == [11, 11] and state.current_player() == 0


def test_a_tube_moves_any_distance_in_one_straight_line_and_may_stop_in_a_corner():
    expected = "c1 c2 c4 c5 c6 a3 b3 d3 e3 f3 a1 b2 d4 e5 f6 a5 b4 d2 e1"
    assert legal(position("c3", "f1", "b2", [1, 1])) == set(expected.split())


def test_a_tube_neither_lands_on_the_other_nor_jumps_it():
    assert legal(position("a1", "c3", "d4", [1, 1])) & {"b2", "c3", "d4", "e5", "f6"} == {"b2"}


def test_a_tube_fills_each_empty_hollow_that_it_passes_or_reaches_and_no_corner():
    state = play(position("a1", "f6", "a2 a4 a5 c1 e1", [5, 5]), "a4")
    assert cells_of(state, YELLOW) == {"a2", "a4"} and state.left == [3, 5]
    state = play(state, "c3", "a6")
    assert cells_of(state, YELLOW) == {"a2", "a4", "a5"} and state.left == [2, 5]


def test_a_move_need_not_drop_a_piece():
    state = play(position("a1", "f6", "a3", [1, 1]), "d1")
    assert state.left == [1, 1] and state.current_player() == 1


def test_must_deposit_forces_a_drop_only_where_one_is_possible():
    game = rs.load("foxy", must_deposit=True)
    assert legal(position("a1", "f6", "a4", [1, 1], game)) == {"a4", "a5", "a6"}
    assert len(legal(position("a1", "f6", "c2", [1, 1], game))) == 14


def test_the_first_to_empty_a_tube_wins_and_drops_no_more_than_it_holds():
    state = play(position("a1", "f6", "a2 a3 a4 c2", [2, 3]), "a6")
    assert (state.ending, state.returns(), cells_of(state, YELLOW)) == ("emptied", [1, -1], {"a2", "a3"})


def test_the_second_player_may_take_the_moved_tube_and_then_the_opener_moves_the_other():
    state = played(GAME, *GREYS, "start a1", "a5", "take Yellow")
    assert state.swapped and state.current_player() == 0 and "take Yellow" not in legal(state)
    assert cells_of(play(state, "d6"), BLUE) == {"d6", "e6"} and state.current_player() == 1


def test_or_moves_the_other_tube_and_the_choice_is_gone():
    state = played(GAME, *GREYS, "start a1", "a5", "d6")
    assert not state.swapped and "take Yellow" not in legal(state) | legal(play(state.clone(), "b5"))
    assert "take Yellow" not in legal(played(rs.load("foxy", pie=False), *GREYS, "start a1", "a5"))


def test_after_a_swap_yellows_win_is_the_second_players():
    state = position("a1", "f6", "a2", [1, 1])
    state.swapped, state.player = True, 1
    assert play(state, "a2").winners == [1]


def test_a_match_notes_the_losers_pieces_and_the_other_player_opens_the_next_round():
    state = play(position("a1", "f6", "a2 c2 d2", [1, 3], rs.load("foxy", variant="match")), "a2")
    assert state.match.totals == [0, 3] and state.current_player() == 1
    state = play(state, "next round", *GREYS, "start a1", "a5")
    assert state.left == [7, 11] and state.current_player() == 0
    assert state.side_of(1) == YELLOW and play(state, "take Yellow").side_of(0) == YELLOW


@pytest.mark.parametrize(
    ("before", "ending", "winners"), [(2, "match-won", [0]), (3, "match-drawn", []), (4, "match-won", [1])]
)
def test_the_lower_total_wins_a_match(before, ending, winners):
    state = position("a1", "f6", "a2 c2 d2", [1, 3], rs.load("foxy", variant="match"))
    state.match = Scoresheet([before, 0], 1)
    assert (play(state, "a2").ending, state.winners) == (ending, winners)


def test_a_round_is_capped():
    state = play(position("a1", "f6", "c2", [1, 1], rs.load("foxy", max_plies=5)), "a6")
    assert (state.ending, state.returns()) == ("capped", [0, 0])


@pytest.mark.parametrize("must_deposit", [False, True])
def test_the_search_plays_by_the_rules(must_deposit):
    game, rng = rs.load("foxy", must_deposit=must_deposit, pie=False), random.Random(40)
    for _ in range(20):
        state = played(game, *GREYS, "start f1")
        race = Race(state)
        while not state.is_terminal():
            assert sorted(race.moves()) == state.legal_actions() and race.key() == Race(state).key()
            action = state.random_action(rng)
            state.apply_action(action)
            race.make(action)
        assert race.is_over() == bool(state.winners)


def wins_within(state, plies):
    """By brute force: whether the mover can force a win."""
    for action in state.legal_actions():
        child = state.clone()
        child.apply_action(action)
        if child.is_terminal():
            return True
        replies = [play(child.clone(), name) for name in legal(child)] if plies > 1 else []
        if replies and all(not reply.is_terminal() and wins_within(reply, plies - 2) for reply in replies):
            return True
    return False


def test_the_review_proves_a_forced_win_and_the_hint_finds_it():
    # Blue is on no line to c2, and cannot shut Yellow off from the next square.
    state = position("a1", "f6", "c2", [1, 1])
    assert wins_within(state, 3) and not wins_within(state, 1)
    sight = Sight(state, 0, [])
    verdict = finish(catalog.judge_of(state.game)(sight, state.string_to_action("b1"), random.Random(1)))
    assert verdict.proven and verdict.with_played == [1, 0]
    assert "wins by force" in finish(catalog.adviser_of(state.game)(sight, random.Random(1))).reason


@pytest.mark.parametrize("level", ["normal", "strong"])
@pytest.mark.parametrize(("opening", "swaps"), [("a5", True), ("b1", False)])
def test_a_bot_takes_a_rich_opening_and_leaves_a_poor_one(level, opening, swaps):
    sight = Sight(played(GAME, *GREYS, "start a1", opening), 1, [])
    assert (GAME.action_name(finish(make_bot(GAME, level).think(sight, random.Random(1)))) == "take Yellow") == swaps


def test_the_chance_of_a_clear_line_agrees_with_a_count_of_the_greys_on_the_three_lines():
    ways = sum(
        comb(20, 11 - count)
        for count in range(12)
        for greys in combinations(range(12), count)
        if len({grey // 4 for grey in greys}) < 3
    )
    assert study.chance_of_a_clear_line() * comb(32, 11) == ways


def test_the_exercises_agree_with_their_solutions_by_hand():
    assert rs.exercise("foxy", "clear-edge").right_answers() == [Fraction(21 * 20 * 19 * 18, 32 * 31 * 30 * 29)]
    assert rs.exercise("foxy", "mean-drop").right_answers() == [Fraction(21, 8)]


def test_a_touch_on_a_square_out_of_reach_says_why():
    def why(name, game=GAME):
        state = position("a1", "c3", "a4", [5, 5], game)
        return catalog.view_of(game).why_not(state, 0, Touch(art.centre(BOARD.named(name))))

    assert "one straight line" in why("b3")
    assert "Blue's tube is in the way" in why("d4")
    assert "must drop a piece" in why("a2", rs.load("foxy", must_deposit=True))
    assert why("a2") == ""
