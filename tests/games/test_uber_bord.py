"""Über Bord, rule by rule, on positions built by hand."""

import random
from fractions import Fraction
from math import comb

import pytest

import randolph_sim as rs
from randolph_sim.bots.base import Sight
from randolph_sim.bots.table import make_bot
from randolph_sim.engine.rng import KeyedRandom
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.games.uber_bord.duel import solve_duels
from randolph_sim.games.uber_bord.rules import BOARD, LAKESIDE, RED, WHITE
from randolph_sim.games.uber_bord.search import Raft, mover_wins_duel
from randolph_sim.games.uber_bord.ui import art
from randolph_sim.scene.touch import Touch
from randolph_sim.scene.view import Step
from tests.support import legal, play

STRIPES = ["WWWWWW", "RRRRRR", "WWWWWW", "RRRRRR", "RRRRRR", "WWWWWW"]


def position(rows, colour=WHITE, **options):
    return rs.load("uber-bord", **options).position(rows, colour)


def groove(row, **options):
    """One row on rank 6, and a spare red piece on f1."""
    return position(f"{row}/....../....../....../....../.....R", **options)


def picture(state):
    letters = "".join("WR."[colour] for colour in state.colours())
    return "/".join(letters[n : n + 6] for n in range(0, 36, 6))


def dealt(rows=None):
    return play(rs.load("uber-bord").new_state(), *(f"row {row}" for row in rows or LAKESIDE["lakeside-1"].split("/")))


def test_a_step_goes_one_crossing_along_a_groove():
    assert legal(position("....../....../..W.../....../....../.....R")) == {"c4-c5", "c4-d4", "c4-c3", "c4-b4"}


def test_a_step_pushes_neighbours_of_both_colours_as_far_as_the_first_gap():
    assert picture(play(groove("WRW.R."), "a6-b6"))[:6] == ".WRWR."


def test_a_long_move_must_send_someone_overboard():
    assert legal(groove("W..R.."), "a6") == {"a6-a5", "a6-b6", "a6-f6"}


@pytest.mark.parametrize(
    ("move", "after", "left"), [("a6-d6", "...WRR", 3), ("a6-e6", "....WR", 2), ("a6-f6", ".....W", 1)]
)
def test_gaps_close_first_and_the_pusher_chooses_how_many_fall(move, after, left):
    state = play(groove("W.RR.R"), move)
    assert (picture(state)[:6], state.aboard) == (after, [1, left])


def test_own_pieces_are_pushed_along_but_never_off():
    assert legal(groove("WRW.RR"), "a6") == {"a6-a5", "a6-b6", "a6-c6", "a6-d6"}
    assert picture(play(groove("WRW.RR"), "a6-d6"))[:6] == "...WRW"
    assert legal(groove("WRRRRW")) == {"a6-a5", "f6-f5", "f6-f1"}


def test_a_move_may_not_undo_the_last_one():
    state = play(groove("WWR..."), "a6-b6")
    assert legal(state, "d6") == {"d6-e6", "d6-d5", "d6-b6", "d6-a6"}
    assert "d6-c6" in legal(play(state, "f1-f2", "b6-b5"))


def test_pushing_off_the_last_enemy_wins():
    state = play(position("W...R./....../....../....../....../......"), "a6-f6")
    assert (state.ending, state.returns()) == ("overboard", [1, -1])


def test_a_player_who_cannot_move_loses():
    state = play(dealt(STRIPES), "take Red")
    assert (state.ending, state.winners) == ("blocked", [0])


def test_only_moves_with_nobody_overboard_count_towards_the_limit():
    state = play(groove("W..R..", max_quiet=2), "a6-b6", "f1-e1")
    assert (state.ending, state.winners) == ("capped", [])
    assert not play(groove("W..R..", max_quiet=2), "a6-f6", "f1-e1").is_terminal()


def test_a_starter_who_picks_a_colour_gives_up_the_first_move():
    state = dealt()
    assert (state.player, legal(state)) == (0, {"move first", "take White", "take Red"})
    play(state, "take Red")
    assert (state.player, state.swapped) == (1, True)
    assert "a6-b6" in legal(state) and "a5-a6" in legal(play(dealt(), "take White"))


def test_a_starter_who_moves_first_leaves_the_colour_to_the_other():
    state = play(dealt(), "move first")
    assert (state.player, legal(state)) == (1, {"take White", "take Red"})
    play(state, "take White")
    assert (state.player, state.side_of(0)) == (0, RED)


def test_every_drawn_raft_is_as_likely():
    for rows in (STRIPES, LAKESIDE["lakeside-2"].split("/")):
        state, chance = rs.load("uber-bord").new_state(), Fraction(1)
        for row in rows:
            weights = dict(state.chance_outcomes())
            chance *= Fraction(weights[state.string_to_action(f"row {row}")], sum(weights.values()))
            play(state, f"row {row}")
        assert chance == Fraction(1, comb(36, 18))


def test_by_hand_the_players_draw_and_place_in_turn_and_then_cast_lots():
    state = rs.load("uber-bord", variant="by-hand").new_state()
    for cell in range(36):
        assert [weight for _, weight in state.chance_outcomes()] == ([18 - cell, 18] if cell < 18 else [36 - cell])
        play(state, "draw White" if cell < 18 else "draw Red")
        assert (state.player, len(legal(state))) == (cell % 2, 36 - cell)
        play(state, f"place {BOARD.name(cell)}")
    assert [weight for _, weight in state.chance_outcomes()] == [1, 1]
    assert play(state, "seat 1 starts").player == 1 and "move first" in legal(state)


@pytest.mark.parametrize("variant", LAKESIDE)
def test_lakeside_starts_at_once_with_eighteen_a_side(variant):
    state = rs.load("uber-bord", variant=variant, opener="red").new_state()
    assert (picture(state), state.aboard, state.player, state.side_of(0)) == (LAKESIDE[variant], [18, 18], 0, RED)
    assert all("-" in name for name in legal(state))


def test_the_search_plays_by_the_rules():
    rng = random.Random(43)
    for variant in [*LAKESIDE] * 3:
        state = rs.load("uber-bord", variant=variant, max_quiet=12).new_state()
        raft = Raft(state, WHITE)
        while not state.is_terminal():
            assert sorted(raft.moves()) == state.legal_actions() and not raft.is_over()
            key, action = raft.key(), state.random_action(rng)
            raft.make(action)
            raft.undo()
            assert raft.key() == key == Raft(state, state.player).key()
            raft.make(action)
            state.apply_action(action)
        assert raft.is_over()


def test_the_rule_of_the_duel_agrees_with_the_backward_solution():
    lengths = solve_duels()
    assert len(lengths) == 36 * 35
    assert all(mover_wins_duel(*pair) == (length % 2 == 1) for pair, length in lengths.items())
    assert lengths[BOARD.named("a1"), BOARD.named("b2")] == 2


def test_the_strong_bot_wins_a_won_duel():
    state = position("W...../....../....../....../.....R/......")
    bot = make_bot(state.game, "strong")
    while not state.is_terminal():
        state.apply_action(finish(bot.think(Sight(state, state.player, []), KeyedRandom(1))))
    assert state.winners == [0]


def test_the_hint_and_the_review_see_a_cornered_piece():
    state = position("....../....../....../.W..../....../R.....")
    sight = Sight(state, 0, [])
    advice = finish(catalog.adviser_of(state.game)(sight, KeyedRandom(1)))
    assert state.action_to_string(advice.action) == "b3-b2" and "force a win" in advice.reason
    verdict = finish(catalog.judge_of(state.game)(sight, state.string_to_action("b3-a3"), KeyedRandom(1)))
    assert (verdict.with_best, verdict.with_played, verdict.proven) == ([1, 0], [0, 1], True)


def test_pushed_pieces_keep_their_sprites_and_the_fallen_fade():
    before = groove("W.RR.R")
    action = before.string_to_action("a6-e6")
    after, view = play(before.clone(), "a6-e6"), catalog.view_of(before.game)
    old = {sprite.id for sprite in view.draw(before, 0, []).sprites}
    new = view.draw(after, 0, [Step(before, before.event(action, 0), after)]).sprites
    assert old <= {sprite.id for sprite in new} and sum(sprite.fades for sprite in new) == 2


def test_the_exercises_agree_with_their_solutions_by_hand():
    assert rs.exercise("uber-bord", "two-pushes").right_answers() == ["c4-f4"]
    assert rs.exercise("uber-bord", "last-two").right_answers() == [Fraction(10 + 12, 35)]


def test_a_touch_that_makes_no_push_says_why():
    def reason(state, name, *chosen):
        touch = Touch(art.centre(BOARD.named(name)), "", chosen)
        return catalog.view_of(state.game).why_not(state, state.player, touch)

    shielded = groove("WR.R.W")
    assert "your own pieces overboard" in reason(shielded, "d6", "a6")
    assert "further than one crossing" in reason(shielded, "c6", "a6")
    assert "diagonally" in reason(shielded, "b5", "a6") and reason(shielded, "b6", "a6") == ""
    assert "undo" in reason(play(groove("WR...."), "a6-b6"), "b6", "c6")
