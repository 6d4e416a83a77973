"""Derby: each rule on a position built by hand, and the solved chances against the rules themselves."""

import random
from xml.etree import ElementTree

import numpy as np
import pytest

import randolph_sim as rs
from randolph_sim.bots.base import Sight, shares_of_victory
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.games.derby import bots
from randolph_sim.games.derby.rules import INFO
from randolph_sim.games.derby.ui import odds
from randolph_sim.stats.experiments import odds_rows
from tests.games.touches import reason_at
from tests.support import play


def position(places=(0,) * 4, takers=(-1,) * 4, **setup):
    state = rs.load("derby", **setup).new_state()
    state.places, state.takers = list(places), list(takers)
    state.scores = [takers.count(seat) for seat in range(state.game.players)]
    return state


def throw(state, *throws):
    return play(state, *(move for dice in throws for move in ("throw", dice)))


def sprites(state):
    return {sprite.id: sprite for sprite in catalog.view_of(state.game).draw(state, 0, []).sprites}


def test_four_pieces_start_together_and_belong_to_nobody():
    state = rs.load("derby", players=3).new_state()
    assert (state.places, state.takers, state.scores) == ([0] * 4, [-1] * 4, [0] * 3)


def test_the_colour_die_has_four_colours_and_two_blanks_beside_an_ordinary_die():
    state = play(position(), "throw")
    faces = ["purple", "orange", "pink", "turquoise", "blank", "blank"]
    throws = [f"{face} {pips}" for face in faces for pips in range(1, 7)]
    weights = {state.action_to_string(action): weight for action, weight in state.chance_outcomes()}
    assert weights == {name: throws.count(name) for name in throws}

    class Sweep:
        steps = iter(range(36))

        def random(self):
            return (next(self.steps) + 0.5) / 36

    assert [state.action_to_string(state.random_action(Sweep())) for _ in range(36)] == throws


def test_one_die_names_the_piece_and_the_other_how_far_whoever_throws():
    state = throw(position(players=3), "pink 4", "pink 1", "orange 5")
    assert (state.places, state.player) == ([0, 5, 5, 0], 0)


def test_a_blank_moves_nothing_and_passes_the_turn():
    state = throw(position(), "blank 6")
    assert (state.places, state.player) == ([0] * 4, 1)


@pytest.mark.parametrize("pips, taker", [(2, -1), (3, 1), (6, 1)])
def test_whoever_moves_a_piece_over_the_line_takes_it(pips, taker):
    state = throw(position([9, 0, 0, 0]), "blank 1", f"purple {pips}")
    assert (state.takers[0], state.scores) == (taker, [0, int(taker == 1)])


def test_the_colour_of_a_piece_that_is_home_moves_nothing_and_passes_the_turn():
    state = throw(position([12, 0, 0, 0], (1, -1, -1, -1)), "purple 3")
    assert (state.places, state.scores, state.player) == ([12, 0, 0, 0], [0, 1], 1)


def test_the_most_pieces_win_once_all_are_home():
    state = position([12, 12, 12, 11], (1, 1, 1, -1))
    assert not throw(state, "blank 1", "blank 1").is_terminal()
    assert (throw(state, "turquoise 1").ending, state.winners) == ("most", [1])


def test_equal_players_win_together():
    state = throw(position([12, 12, 12, 11], (2, 2, 0, -1), players=3), "turquoise 1")
    assert (state.ending, state.returns()) == ("tie", [0.5, -1, 0.5])


def test_the_long_track_is_a_board_longer():
    assert throw(position([11, 0, 0, 0], variant="long"), "purple 6").scores == [0, 0]
    assert throw(position([12, 0, 0, 0], variant="long"), "purple 6").scores == [1, 0]
    assert rs.load("derby", track=7, extra_boards=2).boards == [4, 3, 4, 3]


def test_the_first_board_goes_to_the_front_only_once_it_is_empty():
    state = position([14, 9, 6, 5], variant="long")
    assert sprites(state)["board-0"].y < sprites(state)["board-1"].y
    assert sprites(throw(state, "turquoise 1"))["board-0"].y > sprites(state)["board-1"].y


def test_in_the_variant_a_finisher_starts_again_and_the_agreed_number_wins():
    state = throw(position([11, 11, 0, 0], variant="recycling", goal=2), "purple 5", "purple 2")
    assert (state.places, state.scores, state.is_terminal()) == ([2, 11, 0, 0], [1, 0], False)
    assert (throw(state, "orange 1").ending, state.winners) == ("goal", [0])


def test_by_hand_the_thrower_moves_the_piece_and_a_blank_needs_no_touch():
    state = throw(position(by_hand=True), "blank 2", "pink 3")
    assert (state.player, state.places) == (1, [0] * 4)
    assert (play(state, "move").player, state.places) == (0, [0, 0, 3, 0])


def test_a_game_is_capped():
    assert throw(position(max_throws=2), "pink 1", "pink 1").ending == "capped"


def test_each_of_the_six_sets_has_its_own_figure():
    figures = {sprites(position(racers=kind))["racer-0"].art for kind in INFO.option("racers").choices}
    assert len(figures) == 6 and all(len(ElementTree.fromstring(f"<g>{figure}</g>")) for figure in figures)


def judged(state):
    return finish(
        bots.Tipster(state.game).judge(Sight(state, state.player, []), *state.legal_actions(), random.Random(0))
    )


def test_the_last_piece_goes_to_the_thrower_six_times_in_eleven():
    state = position([12, 12, 12, 11], (0, 0, 1, -1))
    assert judged(state).proven and judged(state).with_played[0] == pytest.approx(6 / 11 + 5 / 11 / 2)
    assert (
        "6 would bring a racer home"
        in finish(bots.Tipster(state.game).advise(Sight(state, 0, []), random.Random(0))).reason
    )


def test_the_review_counts_a_move_that_is_still_to_be_made():
    state = throw(position([12, 12, 12, 11], (0, 0, 1, -1), by_hand=True), "turquoise 1")
    assert judged(state).with_played == [1, 0]


def by_linear_algebra(start):
    """Each seat's share of the victory, from the equations of every position that the rules reach."""

    def key(state):
        return tuple(sorted(state.needs())), tuple(state.scores), state.mover

    states, numbers, steps, ends = [start], {key(start): 0}, [], []
    for number, state in enumerate(states):
        thrown = play(state.clone(), "throw")
        for action, weight in thrown.chance_outcomes():
            after = thrown.clone()
            after.apply_action(action)
            if after.is_terminal():
                ends.append((number, np.array(shares_of_victory(after)) * weight / 36))
                continue
            if numbers.setdefault(key(after), len(states)) == len(states):
                states.append(after)
            steps.append((number, numbers[key(after)], weight / 36))
    matrix, known = np.eye(len(states)), np.zeros((len(states), start.game.players))
    for number, following, chance in steps:
        matrix[number, following] -= chance
    for number, shares in ends:
        known[number] += shares
    return list(np.linalg.solve(matrix, known)[0])


@pytest.mark.parametrize(
    "setup",
    [
        {"players": 3, "track": 2},
        {"variant": "recycling", "track": 3, "goal": 2},
        pytest.param({"track": 7}, marks=pytest.mark.slow),
        pytest.param({"players": 4, "variant": "long", "track": 2}, marks=pytest.mark.slow),
    ],
)
def test_the_chain_agrees_with_the_equations_of_the_rules(setup):
    assert judged(position(**setup)).with_played == pytest.approx(by_linear_algebra(position(**setup)), abs=1e-12)


def test_the_odds_stand_beside_their_estimates():
    (experiment,) = odds.experiments(rs.load("derby", players=3, track=3))
    rows = odds_rows(experiment, 1500, 1)
    assert len(rows) == 7 and all(abs(float(row["exact"]) - row["estimate"]) < row["high"] - row["low"] for row in rows)


def test_a_track_too_large_to_solve_is_shortened_and_says_so():
    (experiment,) = odds.experiments(rs.load("derby", players=4, variant="recycling"))
    # 81 scores, times 495 ways for four pieces to stand on nine squares, is just over the limit.
    assert experiment.measures[0].name == "seat 0 wins alone on 8 squares (12 are too many to solve)"


def test_the_exercises_agree_with_the_solutions_in_the_chapter():
    by_hand = {"mean-step": "1/6 * 7/2", "last-racer": "6/11", "coin-tie": "6/16"}
    for name, answer in by_hand.items():
        assert rs.exercise("derby", name).check(answer), name


def test_a_touch_on_a_racer_that_may_not_move_says_why():
    state = position([12, 3, 5, 0], [1, -1, -1, -1], by_hand=True)
    assert "Touch the cup first" in reason_at(state, "racer-1")
    throw(state, "pink 2")
    assert "only the pink car may move" in reason_at(state, "racer-1")
    assert reason_at(state, "racer-0") == "The purple car is home, and Blue keeps it."
    assert "before the next throw" in reason_at(state, "cup")
