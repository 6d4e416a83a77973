"""Gobble-Up, rule by rule, on positions built by hand; and its bit tricks against plain sets of squares."""

import random
from functools import cache

import pytest

import randolph_sim as rs
from randolph_sim.bots.base import Sight
from randolph_sim.engine.rng import KeyedRandom
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.games.gobble_up.board import CELLS, GRID, can_capture, cells_of
from randolph_sim.games.gobble_up.reach import EXACT, reach
from randolph_sim.games.gobble_up.search import Plan
from randolph_sim.games.gobble_up.ui import art
from randolph_sim.scene.touch import Touch
from randolph_sim.scene.view import Step
from tests.support import legal, play

WAYS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
SQUARES = {(x, y) for x in range(9) for y in range(9)}


def position(squares, first_has=20, variant="free"):
    return rs.load("gobble-up", variant=variant).position(squares, first_has)


def squares(state):
    return {GRID.name(cell) for cell in cells_of(state.board)}


def test_the_inner_square_is_full_but_for_its_centre():
    state = rs.load("gobble-up").new_state()
    assert squares(state) == {file + rank for file in "bcdefgh" for rank in "2345678"} - {"e5"}
    assert len(legal(state)) == 4 * 7 + 4


def test_a_turn_is_a_step_and_then_a_jump():
    state = play(position("a1 c1 g7 g9 e5"), "c1-b1")
    assert (state.player, legal(state)) == (0, {"a1xc1"})
    play(state, "a1xc1")
    assert (state.player, state.captured(0), squares(state)) == (1, 21, {"c1", "g7", "g9", "e5"})


def test_the_step_must_allow_a_jump_and_nothing_is_diagonal():
    assert legal(position("d4 e5 i9")) == {"d4-d5", "d4-e4", "e5-d5", "e5-e4"}
    assert legal(play(position("d4 e5 i9"), "d4-d5")) == {"d5xf5", "e5xc5"}


def test_any_piece_may_jump_after_the_step():
    assert legal(play(position("d4 d5 i9"), "i9-i8")) == {"d4xd6", "d5xd3"}


def test_a_jump_needs_a_free_square_on_the_board():
    assert legal(play(position("a1 b1 c1 i9"), "i9-i8")) == {"b1xd1"}


def test_a_free_chain_turns_corners_and_may_stop_early():
    state = play(position("a1 b1 c2 h8 h6 f6"), "h8-h7", "a1xc1")
    assert legal(state) == {"c1xc3", "stop"}
    assert play(state.clone(), "stop").captured(0) == 21
    assert (play(state, "c1xc3").captured(0), state.player) == (22, 1)


def test_the_longest_chain_can_be_compulsory():
    state = play(position("a1 b1 c2 h8 h6 f6", variant="longest"), "h8-h7")
    assert legal(state) == {"a1xc1"}
    assert legal(play(state, "a1xc1")) == {"c1xc3"}


def test_the_longest_chain_does_not_dictate_the_step():
    state = play(position("a1 b1 c2 h8 h6 f6", variant="longest"), "c2-d2")
    assert legal(state) == {"a1xc1"} and play(state, "a1xc1").player == 1


def test_a_chain_may_come_back_to_where_it_began():
    state = play(position("a1 b1 c2 b3 a2 i9 g9 e7", 15), "e7-e6", "a1xc1", "c1xc3", "c3xa3", "a3xa1")
    assert (state.captured(0), squares(state)) == (19, {"a1", "i9", "g9", "e6"})


def test_twenty_five_pieces_win_at_once():
    state = play(position("a1 b1 c2 h8", 24), "h8-h7", "a1xc1")
    assert (state.ending, state.returns()) == ("majority", [1, -1])


def test_who_cannot_capture_gives_up_the_rest():
    state = play(position("a1 c1 a9 i9 i1 e5", 19), "c1-b1", "a1xc1")
    assert (state.ending, state.winners, state.captured(0), state.score(0), state.score(1)) == (
        "leftovers",
        [0],
        20,
        25,
        23,
    )


def test_twenty_four_each_is_a_draw():
    state = play(position("a1 c1 i9", 21), "c1-b1", "a1xc1")
    assert (state.ending, state.returns(), state.score(0), state.score(1)) == ("draw", [0, 0], 24, 24)


def test_two_lone_neighbours_cannot_be_captured_because_the_step_parts_them():
    assert play(position("a1 c1 d2", 22), "c1-b1", "a1xc1").player == 1
    assert play(position("a1 c1 d1", 22), "c1-b1", "a1xc1", "stop").ending == "leftovers"


def chains(pieces, at):
    for dx, dy in WAYS:
        over, landing = (at[0] + dx, at[1] + dy), (at[0] + 2 * dx, at[1] + 2 * dy)
        if over in pieces and landing in SQUARES and landing not in pieces:
            after = pieces - {at, over} | {landing}
            yield after
            yield from chains(after, landing)


def turns(pieces, longest=False):
    for x, y in pieces:
        for end in ({(x + dx, y + dy) for dx, dy in WAYS} & SQUARES) - pieces:
            moved = pieces - {(x, y)} | {end}
            results = [after for piece in moved for after in chains(moved, piece)]
            yield from (after for after in results if not longest or len(after) == min(map(len, results)))


def as_set(cells):
    return frozenset((GRID.x(cell), GRID.y(cell)) for cell in cells)


def test_the_quick_tests_agree_with_a_brute_force():
    rng, corner = random.Random(69), [cell for cell in CELLS if GRID.x(cell) > 5 and GRID.y(cell) > 5]
    for trial in range(200):
        cells = rng.sample(corner, rng.randint(2, 5)) if trial % 2 else rng.sample(CELLS, rng.randint(2, 14))
        board = sum(1 << cell for cell in cells)
        most = max((len(cells) - len(after) for after in turns(as_set(cells))), default=0)
        assert (can_capture(board), min(reach(board), EXACT)) == (most > 0, min(most, EXACT))


@cache
def value(pieces, own, longest):
    theirs = 48 - own - len(pieces)
    if theirs >= 25:
        return -1
    results = [-value(after, theirs, longest) for after in set(turns(pieces, longest))]
    return max(results, default=0 if own == 24 else -1)


@pytest.mark.parametrize("variant", ["free", "longest"])
def test_what_the_search_proves_agrees_with_a_brute_force(variant):
    rng, near = random.Random(1), [cell for cell in CELLS if GRID.x(cell) < 6 and GRID.y(cell) < 6]
    found = set()
    for _ in range(30):
        cells = rng.sample(near, 5)
        state = position(" ".join(map(GRID.name, cells)), rng.randint(19, 23), variant)
        if state.legal_actions():
            plan = Plan(state, 100_000)
            finish(plan.settle(state.legal_actions(), KeyedRandom(1)))
            expected = value(as_set(cells), state.captured(0), variant == "longest")
            assert plan.proven and (plan.score > 0) - (plan.score < 0) == expected
            found.add(expected)
    assert found == {-1, 0, 1}


def test_the_hint_and_the_review_see_the_last_capture():
    # Landing on f5 leaves nothing near h9. Landing on c5 leaves b4 a step away from a capture.
    state = play(position("d4 e5 b4 h9", 22), "d4-d5")
    sight = Sight(state, 0, [])
    advice = finish(catalog.adviser_of(state.game)(sight, KeyedRandom(1)))
    assert state.action_to_string(advice.action) == "d5xf5" and "all the rest is yours" in advice.reason
    verdict = finish(catalog.judge_of(state.game)(sight, state.string_to_action("e5xc5"), KeyedRandom(1)))
    assert (verdict.with_best, verdict.with_played, verdict.proven) == ([1, 0], [0, 1], True)


def test_an_eaten_piece_keeps_its_sprite_and_the_jumper_hops():
    before = play(position("a1 c1 g7 g9 e5"), "c1-b1")
    after, view = play(before.clone(), "a1xc1"), catalog.view_of(before.game)
    step = Step(before, before.event(before.string_to_action("a1xc1"), 0), after)
    sprites = view.draw(after, 0, [step]).sprites
    assert {sprite.id for sprite in sprites} == {sprite.id for sprite in view.draw(before, 0, []).sprites}
    assert [sprite.id for sprite in sprites if sprite.via] == ["piece-0"]


def test_the_exercises_agree_with_the_solutions_in_the_chapter():
    jump = rs.exercise("gobble-up", "last-bite")
    assert jump.right_answers() == ["d5xf5"]
    assert "26 to 22" in jump.check("d5xf5").reason and "23 to 25" in jump.check("e5xc5").reason
    assert rs.exercise("gobble-up", "last-two").check("(4 + 4)/80")


def test_a_touch_that_plays_no_step_or_jump_says_why():
    def why(state, name, *chosen):
        return catalog.view_of(state.game).why_not(state, 0, Touch(art.centre(GRID.named(name)), "", chosen))

    assert "The jump comes second" in why(position("a1 b1 e5 g5"), "c1", "a1")
    assert "must leave a jump" in why(position("d4 e5 i9"), "c4", "d4")
    assert "Only the plum that has just jumped" in why(play(position("a1 c1 d1 g7 h7"), "c1-b1", "a1xc1"), "g7")
    assert "longest chain" in why(play(position("a1 c1 d1 g7 h7", variant="longest"), "c1-b1"), "g7")
    assert why(position("d4 e5 i9"), "d5", "d4") == ""
