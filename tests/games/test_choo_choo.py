"""Choo-Choo's rules, physics, odds, solver and bots."""

import json
import random
from collections import deque
from fractions import Fraction
from itertools import pairwise

import pytest

import randolph_sim as rs
from randolph_sim.bots.reflex import Reflex
from randolph_sim.bots.table import Table, make_bot
from randolph_sim.cli import main
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.games.choo_choo import solver
from randolph_sim.games.choo_choo.bag import length_chances
from randolph_sim.games.choo_choo.bots import REFLEXES, Shunter
from randolph_sim.games.choo_choo.rules import KEYED, TICK_MS, WAIT, Frame
from randolph_sim.games.choo_choo.track import our_map
from randolph_sim.games.choo_choo.ui import odds
from randolph_sim.play.match import Match
from randolph_sim.play.records import Record
from randolph_sim.play.viewer import Viewer
from randolph_sim.scene.touch import Touch
from randolph_sim.stats.experiments import odds_rows
from tests.support import play

TRACK = rs.load("choo-choo").track
JUNCTION_A, JUNCTION_B, A1, A2, B1, B2 = 15, 13, 29, 30, 31, 32


def laid(train="RRRBBBYYYGGG", **options):
    state = rs.load("choo-choo", train=train, **options).new_state()
    while state.is_chance_node():
        state.apply_action(state.legal_actions()[0])
    return state


def drawn(state, colours):
    return play(state, "open the bag", *(f"draw {colour}" for colour in colours.split()))


def racing(places=None):
    """The order is three greens. Counters 0 to 2 are red, then come blue, yellow and green."""
    state = drawn(laid(), "green green green")
    state.frames[0].places = places or state.frames[0].places
    return state


def tick(state, first="wait", second="wait", then_wait=0):
    for names in [(first, second)] + [("wait", "wait")] * then_wait:
        for seat in state.undecided():
            play(state, names[seat])
    return state.frames[0].places


def test_each_player_starts_with_three_of_four_colours_shuffled_and_pushed_to_one_end():
    state, rng = rs.load("choo-choo").new_state(), random.Random(1)
    assert [weight for _, weight in state.chance_outcomes()] == [3, 3, 3, 3]
    assert [weight for _, weight in play(state, "lay blue").chance_outcomes()] == [3, 2, 3, 3]
    while state.is_chance_node():
        state.apply_action(state.random_action(rng))
    trains = [solver.yard_of(frame)[0] for frame in state.frames]
    assert trains[0][0] == "B" and trains[0] != trains[1]
    assert all(sorted(train) == sorted("RBYG" * 3) for train in trains)
    assert all(sorted(frame.places) == list(range(12)) for frame in state.frames)
    assert state.bag == [12, 12, 12, 12]


def test_discs_are_drawn_without_return_until_three_are_alike():
    state = drawn(laid(), "red blue yellow green red blue yellow green")
    assert [weight for _, weight in state.chance_outcomes()] == [10, 10, 10, 10]
    assert play(state, "draw blue").is_racing() and len(state.order) == 9
    assert drawn(laid(), "blue blue blue").is_racing()


def test_a_counter_pushes_those_ahead_and_leaves_those_behind():
    assert tick(racing(), "green 1 to 11") == [*range(9), 10, 11, 12]


def test_nothing_moves_against_the_end_of_the_line():
    assert tick(racing(), "green 3 to 11") == list(range(12))


def test_a_dragged_counter_follows_the_groove_one_place_a_tick_and_turns_into_a_siding():
    state = racing()
    tick(state, "green 3 to 13")
    assert [tick(state, name)[11] for name in ("green 3 to A2", "wait", "wait", "wait", "wait", "wait")] == [
        *(13, 14, JUNCTION_A, A1, A2, A2)
    ]


def test_a_siding_holds_two_and_the_last_in_is_the_first_out():
    state = racing([*range(9), JUNCTION_A, A1, 20])
    assert tick(state, "green 1 to A1")[9:11] == [A1, A2]
    state.frames[0].places[11] = JUNCTION_A
    assert tick(state, "green 3 to A1")[9:] == [A1, A2, JUNCTION_A]
    assert tick(state, "green 2 to A1")[9:] == [A1, A2, JUNCTION_A]  # no room on the junction
    tick(state, "green 3 to 17")
    assert tick(state, "green 2 to A1")[9:] == [JUNCTION_A, A1, 16]


def test_the_keys_roll_the_line_park_and_fetch():
    state = racing()
    tick(state, "roll out", then_wait=1)
    assert tick(state, "roll out") == list(range(2, 14))
    assert tick(state, "park B")[11] == B1
    assert tick(state, "roll out") == [*range(3, 14), B1]
    assert tick(state, "fetch B") == [*range(3, 13), 14, JUNCTION_B]


def test_a_held_key_rolls_one_place_and_only_later_runs_on():
    state = racing()
    assert [tick(state, "roll out")[0] for _ in range(8)] == [1, 1, 1, 1, 1, 2, 2, 3]


def test_the_first_to_close_up_the_order_behind_the_engine_takes_all_its_discs():
    state = drawn(laid("RBRRBBYYYGGG"), "red blue red red")
    for frame in state.frames:
        frame.places = [place + 2 for place in frame.places]
    tick(state, second="roll home", then_wait=1)
    assert state.is_racing()  # in order, but not home
    tick(state, second="roll home")
    assert state.is_interval() and state.discs == [0, 4] and state.left_in_bag() == 44


def test_the_same_colours_in_another_sequence_do_not_win():
    state = drawn(laid("RBRRBBYYYGGG"), "blue red red red")
    tick(state)
    assert state.is_racing()


def test_counters_may_stay_parked_and_lie_as_they_are_for_the_next_round():
    places = [A1, A2, B1, 5, 6, 7, 8, 9, 10, 0, 1, 2]
    state = racing(places.copy())
    tick(state)
    assert state.discs == [3, 0] and drawn(state, "red red red").frames[0].places == places


def test_a_dead_heat_sets_the_discs_aside():
    state = drawn(laid(), "red red red")
    tick(state)
    assert (state.discs, state.left_in_bag(), state.finishers) == ([0, 0], 45, [0, 1])


@pytest.mark.parametrize(("held", "ending", "winners"), [([23, 23], "most discs", [0]), ([22, 24], "level", [])])
def test_the_last_discs_make_a_short_round_and_then_the_most_discs_win(held, ending, winners):
    state = laid()
    state.bag, state.discs = [2, 0, 0, 0], held
    state.frames[1].places.reverse()
    tick(drawn(state, "red red"))
    assert (state.ending, state.winners) == (ending, winners)


def test_a_round_that_nobody_finishes_is_capped():
    state = drawn(laid(max_seconds=1), "green green green")
    tick(state, then_wait=19)
    assert (state.ending, state.winners) == ("capped", [])


def test_no_counter_is_lost_jumps_or_passes_another():
    game, rng = rs.load("choo-choo"), random.Random(39)
    frame, parked = Frame(game, list(range(12))), set()
    for _ in range(5000):
        before, line = frame.places.copy(), frame.line()
        frame.tick(rng.choice([WAIT, WAIT, WAIT, rng.choice(KEYED), rng.choice(game.slide.all())]))
        assert len(set(frame.places)) == 12
        moved = {(start, end) for start, end in zip(before, frame.places, strict=True) if start != end}
        assert all(end in game.track.neighbours[start] and (end, start) not in moved for start, end in moved)
        assert [n for n in line if n in frame.line()] == [n for n in frame.line() if n in line]
        parked |= set(frame.places)
    assert parked == set(range(game.track.size))


def test_the_first_round_draws_the_discs_that_were_worked_out_independently():
    chances = length_chances([12] * 4)
    assert sum(chances.values()) == 1 and list(chances) == [3, 4, 5, 6, 7, 8, 9]
    assert chances[3] == Fraction(11 * 10, 47 * 46)
    assert length_chances([1, 0, 1, 0]) == {2: 1}
    mean = odds_rows(odds.experiments(rs.load("choo-choo"))[0], 1000, seed=1)[-1]
    assert float(Fraction(mean["exact"])) == pytest.approx(6.04699, abs=5e-6)
    assert mean["low"] < 6.04699 < mean["high"]


@pytest.mark.parametrize(
    ("train", "order", "shunts"),
    [("RRRBBBYYYGGG", "RRR", 0), ("RRBRBBYYYGGG", "RRR", 1), ("RRRBBBYYYGGG", "GRRR", 2), ("RRRBBBYYYGGG", "GGG", 6)],
)
def test_the_solver_agrees_with_a_count_by_hand(train, order, shunts):
    found = finish(solver.solve(rs.load("choo-choo", train=train, order=order)))
    assert found["value"] == len(found["line"]) == shunts


def test_the_solvers_table_keeps_the_value_beside_its_name(capsys):
    main(["solve", "choo-choo", "--set", "train=RRRBBBYYYGGG", "--set", "order=GRRR"])
    assert capsys.readouterr().out.startswith("value  2\nline   park no. ")


def scrambled(rng, letters):
    row, first, second = "".join(rng.sample(letters, len(letters))), rng.randrange(3), rng.randrange(3)
    return row[first + second :], row[:first], row[first : first + second]


def test_the_solver_agrees_with_a_breadth_first_search_of_short_trains():
    rng = random.Random(2)
    for _ in range(8):
        start, planner = scrambled(rng, "RRBBYG"), solver.Planner(TRACK, "".join(rng.sample("RRBBYG", 4)))
        depths, queue = {start: 0}, deque([start])
        while not (yard := queue.popleft())[0].startswith(planner.order):
            for reached in [solver.after(yard, shunt) for shunt in planner.shunts(yard)]:
                if reached not in depths:
                    depths[reached] = depths[yard] + 1
                    queue.append(reached)
        assert len(finish(planner.fewest(start))) == depths[yard]


def test_every_order_can_be_reached_and_the_solvers_bound_never_overshoots():
    rng = random.Random(3)
    for _ in range(60):
        yard = scrambled(rng, "RBYG" * 3)
        planner = solver.Planner(TRACK, "".join(rng.sample("RBYG" * 3, rng.randint(1, 9))))
        for shunt in planner.plain_route(yard):
            assert shunt in planner.shunts(yard)
            assert all(
                planner.at_least(yard) <= 1 + planner.at_least(solver.after(yard, other))
                for other in rng.sample(planner.shunts(yard), 4)
            )
            yard = solver.after(yard, shunt)
        assert planner.at_least(yard) == 0


@pytest.mark.parametrize("level", REFLEXES)
def test_a_bot_waits_its_reaction_time_before_each_counter(level):
    game = rs.load("choo-choo", order="GYBRGYBRG")
    table, taken = Table(game, 1, [make_bot(game, level)] * 2), [0]
    while not table.state.finishers:
        table.apply(finish(table.decide()))
        if table.state.frames[0].fresh and not table.state.choices:
            taken.append(table.state.ticks)
    assert len(taken) > 5
    assert all((later - earlier) * TICK_MS >= REFLEXES[level].reaction_ms for earlier, later in pairwise(taken))


@pytest.mark.parametrize(("train", "order"), [("BRBGRYGBYRGY", "RGYGBG"), ("RRRBBBYYYGGG", "GYBRGYBRG")])
def test_the_solvers_shunts_can_be_made_in_the_groove(train, order):
    game = rs.load("choo-choo", train=train, order=order)
    table, shunts, line = (
        Table(game, 1, [Shunter(game, Reflex(50, 0.0), True), make_bot(game, "easy")]),
        0,
        set(range(12)),
    )
    while not table.state.finishers:
        table.apply(finish(table.decide()))
        before, line = line, set(table.state.frames[0].line())
        shunts += len(before ^ line)
    assert table.state.finishers == [0] and shunts == finish(solver.solve(game))["value"]


def test_a_newcomer_who_works_one_by_one_beats_easy_and_no_disc_is_lost():
    """A second and a half before each drag, and a hand as unsteady as easy's."""
    game = rs.load("choo-choo")
    table, set_aside = Table(game, 1, [Shunter(game, Reflex(1500, 0.3), False), make_bot(game, "easy")]), 0
    state = table.state
    while not state.is_terminal():
        table.apply(finish(table.decide()))
        set_aside += len(state.order) if len(state.finishers) == 2 else 0
        on_the_table = 0 if state.finishers else len(state.order)
        assert sum(state.discs) + state.left_in_bag() + on_the_table + set_aside == 48
    assert state.winners == [0]


def test_a_paused_race_has_a_hint_that_names_the_next_shunt():
    table = Table(rs.load("choo-choo", train="RRBRBBYYYGGG", order="RRR"), 1, [None, None])
    while not table.state.is_racing():
        table.apply(table.state.legal_actions()[0])
    hint = finish(Viewer(Match(Record(table.game, ["human", "easy"], 1, table.actions))).hint())
    assert hint.reason.startswith("Shunts to go: 1. First, park no. 3 (blue) in")


def test_an_owners_map_with_other_sidings_is_played_and_drawn():
    content = our_map()
    for siding in content["sidings"]:
        siding["places"].pop()
    game = rs.load("choo-choo", map=json.dumps(content), train="BBBRRRYYYGGG", order="RRR")
    assert finish(solver.solve(game))["value"] == 4  # three blues out, and one of them back
    assert "<svg" in game.new_state()._repr_svg_()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"order": "RBR"}, "go on to the third"),
        ({"order": "RRRB"}, "stop at the third"),
        ({"order": "red, pink"}, "pink"),
        ({"train": "RRRBBB"}, "three of each"),
        ({"map": []}, "JSON object"),
        ({"map": {**our_map(), "sidings": []}}, "2 sidings, not 0"),
        ({"map": {**our_map(), "sidings": [{"junction": 3, "places": [[0, 0]]}] * 2}}, "from 12 to 18"),
        ({"map": {**our_map(), "line": [[0, "x"]] * 29}}, "Place 1 .* whole numbers"),
        ({"map": {**our_map(), "line": [[0, 0]] * 29}}, "1 and 2 of the map are too close"),
    ],
)
def test_bad_options_are_refused_with_the_cause(options, cause):
    with pytest.raises(rs.RandolphError, match=cause):
        rs.load("choo-choo", **options)


def test_the_exercises_agree_with_their_solutions_by_hand():
    assert rs.exercise("choo-choo", "three-discs").right_answers() == [Fraction(11, 47) * Fraction(10, 46)]
    assert rs.exercise("choo-choo", "fewest-shunts").right_answers() == [3]


def test_a_touch_before_the_draw_or_on_the_rivals_frame_is_told_why_nothing_moves():
    view = catalog.view_of(laid().game)
    lower, upper = (Touch(view.layout.places[seat][0]) for seat in (0, 1))
    assert view.why_not(laid(), 0, lower) == "No counter may be moved until the discs are drawn."
    assert view.why_not(racing(), 0, upper) == "That frame is Orange's. Yours is the lower one."
    assert view.why_not(racing(), 1, lower) == "That frame is Purple's. Yours is the upper one."
    assert view.why_not(racing(), 0, lower) == ""
