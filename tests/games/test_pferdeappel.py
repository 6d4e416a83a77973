"""Pferdeäppel's rules on positions built by hand, and its solver against a brute force."""

import json
import random
from functools import cache

import pytest

import randolph_sim as rs
from randolph_sim.analysis import simulation
from randolph_sim.bots.alphabeta import UNLIMITED
from randolph_sim.bots.base import Sight
from randolph_sim.bots.table import make_bot
from randolph_sim.cli import main
from randolph_sim.engine.lists import bit_set
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.games.pferdeappel import solver
from randolph_sim.games.pferdeappel.prover import Prover
from randolph_sim.games.pferdeappel.rules import BROWN, WHITE, PferdeappelState
from randolph_sim.games.pferdeappel.ui import art
from randolph_sim.scene.touch import Touch
from tests.support import legal, play, played

GAME = rs.load("pferdeappel")


def position(white, brown, mover, plops="", used=0):
    """With more plops, up to `used`, on the squares farthest from both horses."""
    horses = [GAME.grid.named(white), GAME.grid.named(brown)]
    soiled = [GAME.grid.named(name) for name in plops.split()]
    near = {cell for horse in horses for cell in GAME.leaps[horse]}
    spare = [cell for cell in range(64) if cell not in {*horses, *near, *soiled}]
    spare.sort(key=lambda cell: not near.isdisjoint(GAME.leaps[cell]))
    soiled += spare[: max(0, used - len(soiled))]
    assert len(soiled) >= used
    state = PferdeappelState(GAME, horses, (2**64 - 1) ^ bit_set(horses + soiled), soiled)
    state.player = mover
    return state


def test_the_horses_start_in_opposite_corners_and_white_leaps_first():
    state = GAME.new_state()
    assert state.current_player() == WHITE and legal(state) == {"b3", "c2"}
    assert legal(play(state, "b3", "no plop")) == {"f7", "g6"}


def test_there_are_124_first_turns():
    assert sum(len(played(GAME, leap).legal_actions()) for leap in ("b3", "c2")) == 124


def test_a_leap_leaves_a_plop_that_nobody_may_land_on():
    state = played(GAME, "b3", "plop g6")
    assert legal(state) == {"f7"}
    assert legal(play(state, "f7", "plop d4")) == {"a5", "c5", "d2", "c1"}


def test_the_second_plop_needs_a_free_square():
    assert {"plop a1", "plop b3", "plop h8"}.isdisjoint(legal(played(GAME, "b3")))


@pytest.mark.parametrize(("mover", "horses"), [(WHITE, ("d4", "h8")), (BROWN, ("h8", "e4"))])
def test_the_second_plop_must_leave_the_other_horse_a_move(mover, horses):
    state = play(position(*horses, mover, "g6"), "b3" if mover == WHITE else "c3")
    assert "plop f7" not in legal(state) and "plop a8" in legal(state)


def test_a_capture_counts_as_the_move_that_brown_is_left():
    assert "plop g6" in legal(play(position("e5", "h8", WHITE), "f7"))


def test_a_horse_may_wall_itself_in_and_a_blocked_brown_gives_white_24():
    state = play(position("a1", "g6", BROWN), "h8", "plop f7", "b3")
    assert (state.ending, state.returns(), state.winners) == ("brown-blocked", [24, -24], [WHITE])


@pytest.mark.parametrize(("used", "points"), [(10, -17), (26, -1), (27, 0), (28, 1), (39, 12)])
def test_a_capture_is_scored_by_the_plops_with_the_last_leaps_own(used, points):
    state = play(position("a1", "b3", BROWN, used=used), "a1")
    assert (state.ending, state.returns()) == ("captured", [points, -points])
    assert state.winners == ([WHITE] if points > 0 else [BROWN] if points else [])


@pytest.mark.parametrize(("used", "points"), [(5, -22), (27, 0), (32, 5)])
def test_a_blocked_white_is_scored_as_a_captured_one(used, points):
    state = play(position("a1", "h7", BROWN, "b3 c2", used), "g5")
    assert (state.ending, state.returns()) == ("white-blocked", [points, -points])


def test_white_gets_24_if_it_can_move_when_the_plops_run_out():
    for used, moves in [(39, ["g5"]), (38, ["g5", "plop b3"])]:
        state = play(position("a1", "h7", BROWN, used=used), *moves)
        assert (state.ending, state.returns()) == ("outlasted", [24, -24])


def test_white_gets_only_12_if_the_last_plop_leaves_it_no_move():
    state = play(position("b3", "h8", WHITE, "c2", 39), "a1")
    assert (state.ending, state.returns()) == ("white-blocked", [12, -12])


def test_brown_plops_come_before_yellow_ones():
    board = play(position("a1", "h8", WHITE, used=27), "b3", "plop f7").observation(0)["plops"]
    assert (board[GAME.grid.named("a1")], board[GAME.grid.named("f7")]) == (1, 2)


@pytest.mark.parametrize(("size", "supply"), [(4, (7, 3)), (5, (11, 5)), (6, (16, 7)), (7, (21, 9)), (8, (28, 12))])
def test_the_supply_is_scaled_by_area(size, supply):
    game = rs.load("pferdeappel", size=size)
    assert (game.browns, game.yellows) == supply


def test_a_supply_that_does_not_fit_is_refused():
    with pytest.raises(rs.RandolphError, match="room for 14 plops"):
        rs.load("pferdeappel", size=4, brown_plops=12)


def brute_force(state):
    """Plain minimax over the rules themselves."""

    @cache
    def value(horses, free, player, has_leapt):
        used = [0] * (state.game.cells - 2 - free.bit_count())
        now = PferdeappelState(state.game, list(horses), free, used)
        now.player, now.has_leapt = player, has_leapt
        return (max if player == WHITE else min)(worth(play(now.clone(), name)) for name in legal(now))

    def worth(now):
        return now.points if now.is_terminal() else value(tuple(now.horses), now.free, now.player, now.has_leapt)

    return worth(state)


def late_position(game, rng, left):
    """A random one with `left` plops to come."""
    while True:
        state = game.new_state()
        while not state.is_terminal() and len(state.plops) < game.supply - left:
            state.apply_action(state.random_action(rng))
        if not state.is_terminal():
            return state


@pytest.mark.parametrize(
    ("options", "left"),
    [({"size": 4}, 7), ({"size": 4, "brown_plops": 3, "yellow_plops": 3}, 5), ({"size": 5}, 6), ({"size": 6}, 5)],
)
def test_the_prover_agrees_with_a_brute_force(options, left):
    game, rng = rs.load("pferdeappel", **options), random.Random(51)
    prover = Prover(game, UNLIMITED)  # one for all, so that its proofs are reused in other positions
    for _ in range(4):
        state = late_position(game, rng, left)
        assert finish(solver.value_of(prover, state)) == brute_force(state)


@pytest.mark.parametrize("size", [3, 5, pytest.param(4, marks=pytest.mark.slow)])
def test_the_command_gives_a_line_that_reaches_its_value(size, capsys):
    assert main(f"solve pferdeappel --set size={size} --format json".split()) == 0
    solution, game = json.loads(capsys.readouterr().out), rs.load("pferdeappel", size=size)
    end = played(game, *solution["line"])
    assert end.is_terminal() and end.returns()[WHITE] == solution["value"]
    assert (solution["brown_plops"], solution["yellow_plops"]) == (game.browns, game.yellows)
    if size <= 4:
        assert solution["value"] == brute_force(game.new_state())


@pytest.mark.parametrize(("size", "cause"), [(7, "too large to solve"), (2, "from 3 to 8"), ("x", "from 3 to 8")])
def test_the_command_refuses_a_bad_size(size, cause, capsys):
    assert main(f"solve pferdeappel --set size={size}".split()) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize("level", ["easy", "normal", "strong"])
def test_a_bot_captures_when_it_can(level):
    sight = Sight(position("a1", "b3", BROWN, used=10), BROWN, [])
    assert GAME.action_name(finish(make_bot(GAME, level).think(sight, random.Random(1)))) == "a1"


@pytest.mark.slow
@pytest.mark.parametrize("seed", [0, 7])
def test_strong_bots_reach_the_solved_value_of_a_small_field(seed):
    game = rs.load("pferdeappel", size=5)
    assert simulation.play(game, "strong", seed).state.returns()[WHITE] == finish(solver.solve(game))["value"]


def test_the_review_proves_a_leap_into_reach_wrong_and_the_hint_avoids_it():
    # On b3, White lays plops 26 and 27 and is captured with the 28th: a draw at best.
    state = position("a1", "c1", WHITE, used=25)
    sight = Sight(state, WHITE, [])
    verdict = finish(catalog.judge_of(state.game)(sight, state.string_to_action("b3"), random.Random(1)))
    assert verdict.proven and GAME.action_name(verdict.best) == "c2"
    assert (verdict.with_best[WHITE], verdict.with_played[WHITE]) == (1, 0.5)
    assert (
        "On c2 you are out of Brown's reach" in finish(catalog.adviser_of(state.game)(sight, random.Random(1))).reason
    )


def test_the_exercises_agree_with_their_solutions():
    assert rs.exercise("pferdeappel", "score").right_answers() == [4]
    assert rs.exercise("pferdeappel", "net").right_answers() == ["a3"]


def test_a_touch_on_a_forbidden_square_says_why():
    state = position("d4", "h8", WHITE, "b5 g6")

    def reason(name):
        return catalog.view_of(GAME).why_not(state, WHITE, Touch(art.centre(8, GAME.grid.named(name))))

    assert "knight" in reason("d5") and "never land" in reason("b5") and reason("c2") == ""
    play(state, "c2")
    assert "Brown's only leap" in reason("f7") and "free square" in reason("d4")
