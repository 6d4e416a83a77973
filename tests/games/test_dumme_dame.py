"""Dumme Dame's rules, one by one, and its solver against a brute force that shares no code with it."""

import json
import random

import pytest

import randolph_sim as rs
from randolph_sim.bots.base import Sight
from randolph_sim.bots.table import make_bot
from randolph_sim.cli import main
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.games.dumme_dame.solver import Prover, winning_moves
from randolph_sim.games.dumme_dame.ui import art
from randolph_sim.scene.touch import Touch
from tests.support import legal, played

GAME = rs.load("dumme-dame")
SEVEN_MOVES = ["a4 3 E", "d4 1 S", "d3 1 S", "d2 1 SW", "c1 1 N", "c2 1 NW", "b3 1 NE"]
WAYS = {
    "N": (0, 1),
    "NE": (1, 1),
    "E": (1, 0),
    "SE": (1, -1),
    "S": (0, -1),
    "SW": (-1, -1),
    "W": (-1, 0),
    "NW": (-1, 1),
}


def by_the_text(size, arrows, here):
    """The legal moves from `here`, by name, each with the arrows and the circle that it leaves."""
    circles = {(x, y) for x in range(size) for y in range(size)}
    for x, y in [here] if here else sorted(circles):
        for way, (dx, dy) in WAYS.items():
            if any(arrows.get((x + k * dx, y + k * dy)) == (-dx, -dy) for k in range(-size, size)):
                continue
            for number in (1, 2, 3):
                end = (x + number * dx, y + number * dy)
                if end not in circles or end in arrows:
                    break
                yield f"{'abcdef'[x]}{y + 1} {number} {way}", ({**arrows, (x, y): (dx, dy)}, end)


def brute_force(size, arrows, here):
    return (name for name, after in by_the_text(size, arrows, here) if not any(brute_force(size, *after)))


def random_positions(size, seed):
    rng, state, sheet = random.Random(seed), rs.load("dumme-dame", size=size).new_state(), ({}, None)
    while not state.is_terminal():
        yield state, sheet
        action = state.random_action(rng)
        sheet = dict(by_the_text(size, *sheet))[state.action_to_string(action)]
        state.apply_action(action)
    yield state, sheet


def test_the_first_move_starts_anywhere_on_an_empty_sheet():
    moves = legal(GAME.new_state())
    assert {move[:2] for move in moves} == {file + rank for file in "abcd" for rank in "1234"}
    assert len(moves) == 10 * 4 * 3 + 4 * 3 * 2 + 4 * 2 * 1  # ordered pairs, on lines of four, three and two


def test_the_number_is_one_two_or_three_even_on_a_larger_sheet():
    moves = legal(rs.load("dumme-dame", size=6).new_state())
    assert {move for move in moves if move.startswith("a1")} == {
        f"a1 {n} {way}" for n in "123" for way in ("N", "NE", "E")
    }


def test_number_and_arrow_name_the_circle_in_which_the_other_player_writes():
    state = played(GAME, "a1 2 NE")
    assert state.current_player() == 1 and {move[:2] for move in legal(state)} == {"c3"}


def test_a_circle_with_a_number_is_neither_landed_on_nor_passed_over():
    moves = legal(played(GAME, "b1 1 N", "b2 1 SW"))
    assert moves == {"a1 1 N", "a1 2 N", "a1 3 N"}


def test_a_circle_that_was_only_passed_over_stays_free():
    assert "b2 1 S" in legal(played(GAME, "a1 2 E", "c1 1 NW"))


def test_an_arrow_may_not_face_an_earlier_one_on_its_row_column_or_diagonal():
    assert "d1 1 W" not in legal(played(GAME, "a1 3 E"))
    assert "a4 1 S" not in legal(played(GAME, "a1 3 N"))
    assert "d4 1 SW" not in legal(played(GAME, "a1 3 NE"))
    assert "a4 1 SE" not in legal(played(GAME, "d1 3 NW"))


def test_opposite_arrows_clash_back_to_back_too():
    assert "b1 1 W" not in legal(played(GAME, "c1 1 E", "d1 1 NW", "c2 1 SW"))


def test_opposite_arrows_on_parallel_lines_do_not_clash():
    assert "c2 1 W" in legal(played(GAME, "a1 2 E", "c1 1 N"))
    assert "c2 1 S" in legal(played(GAME, "a2 1 N", "a3 1 E", "b3 1 SE"))  # a2 and c2 share a row, but point across it


def test_the_same_direction_may_be_used_again():
    assert {"b1 1 E", "b1 2 E"} <= legal(played(GAME, "a1 1 E"))


def test_whoever_cannot_move_loses_as_in_the_magazines_example():
    state = played(GAME, *SEVEN_MOVES)
    assert (state.ending, state.returns()) == ("stuck", [1, -1])
    assert {GAME.action_name(mark.action) for mark in state.opposed_marks()} == {"c4 1 S", "c4 1 W"}
    assert catalog.view_of(GAME).verdict(state).endswith("Blue is stuck in c4: every open way runs against an arrow.")


@pytest.mark.parametrize("size", range(2, 7))
def test_the_moves_are_those_of_the_text(size):
    for seed in range(20):
        for state, sheet in random_positions(size, seed):
            assert legal(state) == set(dict(by_the_text(size, *sheet)))


@pytest.mark.parametrize(("size", "skipped"), [(3, 0), (4, 4)])
def test_the_solver_the_strong_bot_the_hint_and_the_review_agree_with_brute_force(size, skipped):
    rng = random.Random(size)
    for seed in range(8):
        for state, sheet in random_positions(size, seed):
            if len(state.written) < skipped or state.is_terminal():
                continue
            winning = {state.string_to_action(name) for name in brute_force(size, *sheet)}
            sight, action = Sight(state, state.player, []), state.random_action(rng)
            assert set(finish(winning_moves(state))) == winning
            verdict = finish(catalog.judge_of(state.game)(sight, action, rng))
            assert verdict.proven and verdict.with_best[state.player] == bool(winning)
            assert verdict.with_played[state.player] == (action in winning)
            hint = finish(catalog.adviser_of(state.game)(sight, rng))
            assert ("Every move loses" in hint.reason) == (not winning)
            if winning:
                assert {hint.action, finish(make_bot(state.game, "strong").think(sight, rng))} <= winning


@pytest.mark.slow
def test_every_opening_solved_without_symmetry_gives_the_same_map():
    prover = Prover(GAME)
    one_by_one = [mark.action for mark in GAME.marks if finish(prover.wins(mark, 0))]
    assert one_by_one == finish(winning_moves(GAME.new_state()))


def test_a_large_sheet_is_estimated_until_it_can_be_proven():
    state, rng = played(rs.load("dumme-dame", size=6), "a1 2 NE"), random.Random(1)
    sight = Sight(state, 1, [])
    assert finish(winning_moves(state)) is None
    assert not finish(catalog.judge_of(state.game)(sight, state.legal_actions()[0], rng)).proven
    assert "Nothing is proven" in finish(catalog.adviser_of(state.game)(sight, rng)).reason


# The counts of winning openings come from a plain search of every opening, written apart from the solver.
@pytest.mark.parametrize(("size", "openings", "winning"), [(2, 12, 12), (3, 56, 24), (4, 152, 124)])
def test_solve_counts_the_openings_and_gives_a_won_game(capsys, size, openings, winning):
    assert main(f"solve dumme-dame --set size={size} --format json".split()) == 0
    answer = json.loads(capsys.readouterr().out)
    assert (answer["value"], answer["openings"], answer["winning"]) == (1, openings, winning)
    assert played(rs.load("dumme-dame", size=size), *answer["line"]).returns() == [1, -1]


@pytest.mark.parametrize(
    ("size", "cause"), [("5", "too large to solve"), ("1", "from 2 to 6"), ("big", "whole number")]
)
def test_solve_refuses_a_bad_size(capsys, size, cause):
    assert main(["solve", "dumme-dame", "--set", f"size={size}"]) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(("name", "by_hand"), [("openings", 10 * 12 + 4 * 6 + 4 * 2), ("endgame", "a2 1 N")])
def test_an_exercise_agrees_with_its_solution(name, by_hand):
    assert rs.exercise("dumme-dame", name).check(by_hand)


def test_a_touch_on_a_forbidden_circle_names_the_limit():
    state, view = played(GAME, "a2 3 E", "d2 2 N", "d4 2 SW", "b2 1 SW"), catalog.view_of(GAME)

    def why(state, name):
        return view.why_not(state, 0, Touch(art.centre(4, GAME.grid.named(name))))

    assert "has a number in it" in why(state, "a2")
    assert "may not pass over" in why(state, "a3")
    assert "a row, a column or a diagonal" in why(state, "b3")
    assert "The arrow in d2 points the other way" in why(played(GAME, "a2 3 E", "d2 2 N"), "d3")
    assert why(state, "d1") == ""
