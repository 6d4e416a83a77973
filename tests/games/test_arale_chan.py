"""The chase's rules, roads, odds and bots."""

import json
import math
import random
from fractions import Fraction

import pytest

import randolph_sim as rs
from randolph_sim.bots.base import Sight
from randolph_sim.bots.reflex import Reflex
from randolph_sim.bots.table import Table, make_bot
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.games.arale_chan.roads import STRIDE, TOUCH, our_map
from randolph_sim.games.arale_chan.ui import odds
from randolph_sim.play.match import Match
from randolph_sim.play.records import Record
from randolph_sim.play.viewer import Viewer
from randolph_sim.scene.touch import Touch
from randolph_sim.stats.experiments import odds_rows
from tests.support import played

GAME = rs.load("arale-chan")
CIRCUIT = GAME.circuit
SET_DOWN = ("place 3 on", "place 30 on")
CLAIMS = [f"claim {switch}" for switch in range(1, 7)]
FORK = CIRCUIT.switches.index((70, 290))  # northwards: straight on, or right into the hairpin


def step_at(x, y, across, down):
    """The step nearest to a point, facing one way."""
    point = min(range(len(CIRCUIT.points)), key=lambda index: math.dist(CIRCUIT.points[index], (x, y)))
    ahead_x, ahead_y = CIRCUIT.points[CIRCUIT.next_step(2 * point, [0] * 10) >> 1]
    here_x, here_y = CIRCUIT.points[point]
    return 2 * point + ((ahead_x - here_x) * across + (ahead_y - here_y) * down < 0)


def chase(police=None, getaway=None, game=GAME):
    """Seat 1 drives the police car. Seat 0 owns switches 1, 3 and 5, and seat 1 owns 2, 4 and 6."""
    state = played(game, *SET_DOWN, "take police", *CLAIMS)
    state.cars = [step_at(*police), step_at(*getaway)] if police else state.cars
    return state


def tick(state, first="wait", second="wait", then_wait=0):
    for names in [(first, second)] + [("wait", "wait")] * then_wait:
        for seat in state.undecided():
            state.apply_action(state.string_to_action(names[seat]))
    return state


def names(state, seat):
    return [GAME.action_name(action) for action in state.actions_of(seat)]


def test_four_sections_make_six_different_circuits_of_ten_switches():
    circuits = [rs.load("arale-chan", layout=layout).circuit for layout in range(1, 7)]
    assert len({frozenset(circuit.points) for circuit in circuits}) == 6
    for circuit in circuits:
        reached, frontier = set(), [0]
        while frontier:
            step = frontier.pop()
            onward = {circuit.next_step(step, [setting] * 10) for setting in (0, 1)} - reached
            reached |= onward
            frontier += onward
        assert len(circuit.switches) == 10 and len(reached) == 2 * len(circuit.points)  # every road, either way


def test_one_player_sets_down_both_cars_anywhere_but_on_each_other():
    state = played(GAME, "place 3 on")
    assert state.player == 0 and len(state.legal_actions()) == 2 * len(CIRCUIT.places) - 2
    assert not {"place 3 on", "place 3 back"} & set(names(state, 0))
    assert not any(
        CIRCUIT.touches(2 * one, 2 * other) for one in CIRCUIT.places for other in CIRCUIT.places if one < other
    )
    assert all(min(math.dist(at, CIRCUIT.points[place]) for place in CIRCUIT.places) < 70 for at in CIRCUIT.points)


def test_the_other_player_chooses_a_car():
    assert names(played(GAME, *SET_DOWN), 1) == ["take police", "take getaway"]
    assert [played(GAME, *SET_DOWN, f"take {car}").police for car in ("police", "getaway")] == [1, 0]


def test_three_switches_each_are_claimed_in_turn_and_the_other_four_are_shared():
    assert "claim 1" not in names(played(GAME, *SET_DOWN, "take police", "claim 1"), 1)
    state = chase()
    assert names(state, 0) == ["wait", *(f"throw {switch}" for switch in (1, 3, 5, 7, 8, 9, 10))]
    assert names(state, 1) == ["wait", *(f"throw {switch}" for switch in (2, 4, 6, 7, 8, 9, 10))]


def test_the_cars_and_the_timer_start_together_after_the_last_claim():
    before = played(GAME, *SET_DOWN, "take police", *CLAIMS[:5])
    state = chase()
    assert state.cars == before.cars and state.ticks == 0 and not before.undecided()
    assert tick(state).ticks == 1 and all(now != then for now, then in zip(state.cars, before.cars, strict=True))


def test_a_switch_decides_the_way_of_a_car_that_faces_it():
    start, elsewhere = (70, 320, 0, -1), (650, 400, 0, 1)
    straight = CIRCUIT.points[tick(chase(start, elsewhere), then_wait=24).cars[0] >> 1]
    turned = CIRCUIT.points[tick(chase(start, elsewhere), f"throw {FORK + 1}", then_wait=24).cars[0] >> 1]
    assert straight[0] == 70 and straight[1] < 200
    assert turned[0] > 120 and turned[1] < 230


def test_a_car_runs_through_a_switch_from_behind_however_it_is_set():
    for first in ("wait", f"throw {FORK + 1}"):
        state = tick(chase((70, 200, 0, 1), (650, 400, 0, -1)), first, then_wait=19)
        x, y = CIRCUIT.points[state.cars[0] >> 1]
        assert x == 70 and y > 300


def test_a_switch_takes_time_to_swing_and_two_hands_at_once_throw_it_once():
    state = tick(chase(), "throw 7", "throw 7")
    assert [tick(state, second="throw 7").settings[6] for _ in range(6)] == [1, 1, 1, 1, 1, 0]


def test_the_police_win_by_touching_the_getaway_car():
    state = tick(chase((70, 150, 0, 1), (70, 210, 0, -1)), then_wait=1)
    assert not state.is_terminal()  # 36 apart
    assert (tick(state).ending, state.winners) == ("caught", [1])


def test_cars_touch_at_the_crossroads_too():
    state = chase((474, 220, 1, 0), (500, 246, 0, -1))
    assert not CIRCUIT.touches(*state.cars)
    assert tick(state, then_wait=2).ending == "caught"


def test_the_getaway_car_wins_when_the_timer_runs_out():
    state = tick(chase((70, 320, 0, -1), (70, 200, 0, -1), rs.load("arale-chan", seconds=5)), then_wait=98)
    assert not state.is_terminal()
    assert (tick(state).ending, state.winners) == ("escaped", [0])


def test_cars_stay_on_the_road_keep_their_speed_and_never_pass_through_each_other():
    rng = random.Random(47)
    for layout in range(1, 7):
        game = rs.load("arale-chan", layout=layout)
        points = game.circuit.points
        for _ in range(3):
            state = game.new_state()
            while not state.is_terminal():
                cars, ticks = state.cars, state.ticks
                state.apply_action(state.random_action(rng))
                if state.ticks == ticks:
                    continue
                before, after = ([points[step >> 1] for step in steps] for steps in (cars, state.cars))
                assert all(abs(math.dist(*move) - STRIDE) < 2 for move in zip(before, after, strict=True))
                assert math.dist(*after) > TOUCH - 2 * (STRIDE + 2)
                assert (math.dist(*after) < TOUCH) == (state.ending == "caught")


def test_the_exact_odds_of_tossed_switches_agree_with_driving_the_cars():
    rows = odds_rows(odds.experiments(GAME)[0], 150, seed=1)
    for row in rows:
        exact = float(row["exact"])
        assert abs(row["estimate"] - exact) <= 3.5 * math.sqrt(exact * (1 - exact) / row["trials"])
    assert 0 < float(rows[1]["exact"]) < float(rows[-1]["exact"]) < 1


def test_a_bot_turns_off_before_a_head_on_meeting_but_only_after_its_reaction_time():
    state, bot, thrown_at = chase((150, 70, -1, 0), (70, 400, 0, -1)), make_bot(GAME, "strong"), []
    for _ in range(24):
        name = GAME.action_name(finish(bot.think(Sight(state, 0, []), random.Random(0))))
        thrown_at += [state.ticks + 1] if name == f"throw {FORK + 1}" else []
        tick(state, name)
    assert thrown_at == [6] and CIRCUIT.points[state.cars[1] >> 1][0] > 70  # 300 ms


def test_a_paused_chase_has_a_hint_that_names_the_switch():
    state = chase((150, 70, -1, 0), (70, 400, 0, -1))
    hints = [finish(catalog.adviser_of(state.game)(Sight(state, seat, []), random.Random(0))) for seat in range(2)]
    assert hints[0].reason.startswith(f"Throw switch {FORK + 1}:")
    assert GAME.action_name(hints[0].action) == f"throw {FORK + 1}" != GAME.action_name(hints[1].action)
    table = Table(GAME, 1, [None, None])
    while not table.state.polled:
        table.apply(table.state.legal_actions()[0])
    assert Viewer(Match(Record(GAME, ["human", "easy"], 1, table.actions))).can_hint


def test_a_newcomer_who_takes_a_whole_second_to_react_can_beat_easy():
    """With no foresight before the start, and a hand as unsteady as easy's."""
    games, wins = 12, 0
    for seed in range(games):
        newcomer = make_bot(GAME, "easy")
        newcomer.reflex, newcomer.tried = Reflex(1000, 0.3), 1
        table = Table(GAME, seed, [newcomer, make_bot(GAME, "easy")])
        table.play_out()
        wins += table.state.winners == [0]
    assert wins >= games / 4


def changed(section, road, replacement):
    content = our_map()
    content["sections"][section][road] = replacement
    return content


def test_an_owners_map_is_played_and_drawn():
    game = rs.load("arale-chan", map=json.dumps(changed(0, 1, [[70, 290], [70, 150], [150, 70], [360, 70]])))
    assert game.circuit.points != CIRCUIT.points and "<svg" in tick(chase(game=game))._repr_svg_()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ({"sections": []}, "4 sections, not 0"),
        ({"sections": [[]] * 4}, "Section 1 of the map must be a list"),
        (changed(1, 0, [[70, 360]]), "Road 1 of section 2 .* 2 to 12 points, not 1"),
        (changed(1, 0, [[70, 999], [70, 290]]), "Point 1 of road 1 of section 2 .* y from 0 to 360"),
        (changed(1, 0, [[70, 290], [70, 290]]), "less than 20"),
        (changed(0, 0, [[60, 360], [70, 290]]), r"ends at \[60, 360\] in section 1"),
        ({"sections": [our_map()["sections"][0]] * 4}, "10 switches, not 8"),
    ],
)
def test_a_bad_map_is_refused_with_the_cause(content, cause):
    with pytest.raises(rs.RandolphError, match=cause):
        rs.load("arale-chan", map=content)


def test_the_exercises_agree_with_their_solutions():
    assert rs.exercise("arale-chan", "cut-and-choose").right_answers() == [Fraction(45, 100)]
    assert rs.exercise("arale-chan", "two-switches").right_answers() == [Fraction(7, 15)]


def test_a_touch_on_the_rivals_switch_a_claimed_one_or_a_car_is_told_the_rule():
    view = catalog.view_of(GAME)
    first, second = (Touch(view.layout.levers[switch][0]) for switch in (0, 1))
    claiming, racing = (
        played(GAME, *SET_DOWN, "take police", "claim 1"),
        chase(police=(190, 70, 1, 0), getaway=(600, 70, 1, 0)),
    )
    assert view.why_not(claiming, 1, first) == "Yellow has already claimed switch 1. Claim one of the white ones."
    assert view.why_not(racing, 0, second) == "Green has claimed switch 2, so only Green may throw it."
    assert view.why_not(racing, 1, second) == ""
    assert view.why_not(racing, 0, Touch((190, 70))) == "Nobody drives the cars. Only the switches steer them."
