import random
from fractions import Fraction
from functools import partial

import pytest

import randolph_sim as rs
from randolph_sim.analysis.simulation import play
from randolph_sim.bots.base import Sight
from randolph_sim.bots.table import make_bot
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.games._tabletop.hand import WAIT, halves, way_of
from randolph_sim.games.parallel_slalom import bots
from randolph_sim.games.parallel_slalom.ui import odds
from randolph_sim.play.match import Match
from randolph_sim.play.records import Record
from randolph_sim.play.viewer import Viewer
from randolph_sim.scene.touch import Touch
from randolph_sim.stats.experiments import odds_rows
from tests.games.tabletop import Newcomer, crosses, distance_to_line, map_in_chapter, rough_hand, tick

SLUG = "parallel-slalom"
SPRINT = {"start": [20, 50], "finish": [200, 0, 340, 100], "fences": [], "gates": [], "hollows": []}


def sprint(variant=None, races=1, **changes):
    return rs.load(SLUG, variant=variant, races=races, map={**SPRINT, **changes}).new_state()


def run(state, winners, gently=False):
    """One race, in which only these seats tilt, each away from the divider."""
    tilts = ["WE"[state.lane(seat)] + " gently" * gently if seat in winners else "wait" for seat in range(2)]
    tick(state, *tilts, times=200)
    if not state.is_terminal():
        state.apply_action(state.string_to_action("next race"))
    return state


def on_screen(state):
    sprites = {sprite.id: sprite for sprite in catalog.view_of(state.game).draw(state, 0, []).sprites}
    return [(sprites[f"marble-{seat}"].x, sprites[f"marble-{seat}"].y) for seat in range(2)]


def test_both_marbles_start_at_once_by_the_divider_one_to_the_left_and_one_to_the_right():
    state = sprint()
    assert sorted(state.undecided()) == [0, 1] and state.tick_ms() <= 50
    assert on_screen(state) == [(338, 110), (402, 110)]
    # Half a point in the first tick, and then 0.5 * 0.955 + 0.5 more.
    assert on_screen(tick(state, "W", "E", times=2)) == [(336.5, 110), (403.5, 110)]


def test_a_tilt_moves_only_its_own_marble_and_a_gentle_one_half_as_fast():
    red, blue = tick(sprint(), "S").marbles
    assert (red.down, blue.down) == (50, 0)
    assert tick(sprint(), "S gently").marbles[0].down == 25


def test_a_marble_rolls_on_over_a_level_tray_and_comes_to_rest():
    state = tick(sprint(), "S", times=10)
    was = state.marbles[0].y
    assert tick(state, times=150).marbles[0].y > was + 5000 and state.marbles[0].down == 0


def test_a_marble_bounces_off_a_fence_with_two_fifths_of_its_speed():
    state = sprint(fences=[[0, 200, 100, 200]])
    marble = state.marbles[0]
    marble.y, marble.down = 17500, 1000
    tick(state)
    assert marble.down == pytest.approx(-0.4 * 955, abs=1) and marble.y == pytest.approx(17900, abs=3)


@pytest.mark.parametrize("seat", [0, 1])
def test_the_first_marble_over_the_line_wins(seat):
    state = run(sprint(), [seat])
    assert (state.ending, state.winners) == ("races", [seat])


@pytest.mark.parametrize(("races", "lanes"), [(1, [0]), (2, [0, 1]), (3, [0, 0, 1]), (6, [0, 0, 0, 1, 1, 1])])
def test_the_players_change_lanes_after_half_of_the_agreed_races(races, lanes):
    state, seen = sprint(races=races), []
    while not state.is_terminal():
        (red, _), (blue, _) = on_screen(state)
        seen.append(int(red > blue))
        run(state, [0])
    assert seen == lanes and state.wins == [races, 0]


def test_more_races_win_the_match_however_slowly():
    state = run(run(run(sprint(races=3), [0]), [1], gently=True), [1], gently=True)
    assert (state.ending, state.winners) == ("races", [1])


def test_a_level_match_goes_to_the_fastest_run():
    state = run(run(sprint(races=2), [0], gently=True), [1])
    assert (state.ending, state.winners) == ("fastest", [1])


def test_a_dead_heat_counts_for_both():
    state = run(sprint(), [0, 1])
    assert (state.wins, state.ending, state.returns()) == ([1, 1], "level", [0, 0])


def test_a_race_that_nobody_finishes_is_capped():
    state = tick(rs.load(SLUG, max_seconds=2).new_state(), times=49)
    assert not state.is_terminal() and tick(state).ending == "capped"


@pytest.mark.parametrize(("variant", "falls"), [("large", [0, 0]), ("small", [1, 1]), ("handicap", [0, 1])])
def test_the_large_marble_rides_the_rim_of_a_hollow_that_catches_the_small(variant, falls):
    state = tick(sprint(variant, hollows=[[100, 68]]), "W", "E", times=30)
    assert [marble.falls for marble in state.marbles] == falls


def test_either_player_can_be_the_beginner():
    state = rs.load(SLUG, variant="small", blue_marble="large").new_state()
    assert [marble.size for marble in state.marbles] == [0, 1]


def test_a_hollow_holds_the_small_marble_longer_and_then_lets_it_go():
    state, held = sprint("handicap", hollows=[[100, 50]], finish=[300, 0, 340, 100]), [0, 0]
    while not state.is_terminal():
        held = [ticks + (marble.held > 0) for ticks, marble in zip(held, tick(state, "W", "E").marbles, strict=True)]
    assert held == [20, 30] and state.winners == [0] and [marble.falls for marble in state.marbles] == [1, 1]


def test_the_lanes_are_exact_mirror_images():
    state, hand = rs.load(SLUG).new_state(), rough_hand(random.Random(1))
    for _ in range(600):
        name = state.game.action_name(next(hand))
        tick(state, name, name.translate(str.maketrans("EW", "WE")))
        assert state.marbles[0].features() == state.marbles[1].features()


def test_no_marble_passes_through_a_fence_or_leaves_its_tray():
    touches = 0
    for seed in range(4):
        rng = random.Random(seed)
        # Every other course is a tangle, with acute corners and gaps too narrow to pass.
        tangle = [
            [rng.randrange(340), rng.randrange(130, 500), rng.randrange(340), rng.randrange(130, 500)] for _ in range(8)
        ]
        options = {"map": {**SPRINT, "finish": [300, 0, 340, 40], "fences": tangle}} if seed % 2 else {}
        state, hand = rs.load(SLUG, variant="handicap", races=1, **options).new_state(), rough_hand(rng)
        course = state.game.course
        lines = [(line[:2], line[2:]) for line in course.fences + course.gates]
        for marble in state.marbles:
            while course.floor.room(x := rng.randrange(34000), y := rng.randrange(50000)) < 1600:
                pass
            marble.x, marble.y = x, y
        while state.polled and state.ticks < 400:
            before = [(marble.x / 100, marble.y / 100) for marble in state.marbles]
            tilt = state.game.action_name(next(hand))
            for marble, was, radius in zip(tick(state, tilt, tilt).marbles, before, [16, 11], strict=True):
                x, y = now = (marble.x / 100, marble.y / 100)
                room = min(distance_to_line(now, *line) for line in lines) - 5 - radius
                assert radius <= x <= 340 - radius and radius <= y <= 500 - radius and room > -0.02
                assert not any(crosses((was, now), line) for line in lines)
                assert all(type(value) is int for value in marble.features())
                touches += room < 0.1
    assert touches > 200


@pytest.mark.parametrize("level", bots.REFLEXES)
def test_a_bot_changes_its_tilt_only_once_in_its_reaction_time(level):
    game = rs.load(SLUG, races=1)
    state, changes = game.new_state(), []
    for action in play(game, level, 1).actions:
        if state.player == 0 and action != state.tilts[0]:
            changes.append((state.ticks + 1) * state.tick_ms())
        state.apply_action(action)
    assert len(changes) > 10 and all(time % bots.REFLEXES[level].reaction_ms == 0 for time in changes)
    assert make_bot(game, level).reflex.unsteadiness > 0


def test_a_late_hand_on_the_keys_beats_easy_and_loses_to_strong():
    def meant(state, seat):
        tilt = bots.steer(state, seat, 10, 330)
        return None if tilt == WAIT or (halves(tilt) == 1 and state.ticks % 4 < 2) else way_of(tilt)

    game = rs.load(SLUG, races=1)
    game.bot_makers["newcomer"] = partial(Newcomer, meant=meant)
    wins = [
        sum(play(game, ["newcomer", bot], seed).state.winners == [0] for seed in range(6)) for bot in ("easy", "strong")
    ]
    assert wins[0] >= 4 and wins[1] == 0


def test_the_hint_points_down_the_course_in_either_lane():
    state = rs.load(SLUG).new_state()
    red, blue = (
        finish(catalog.adviser_of(state.game)(Sight(state, seat, []), random.Random(0))).reason for seat in range(2)
    )
    assert "left" in red and "right" in blue


def test_the_forecast_is_even_at_the_start_and_follows_the_lead():
    state = sprint(races=2)
    assert finish(bots.forecast(state, random.Random(0))) == [0.5, 0.5]
    assert 0.6 < finish(bots.forecast(tick(state, "W", times=25), random.Random(0)))[0] < 0.75


def test_the_odds_of_a_hollow_are_a_ratio_of_widths():
    assert [odds.caught(size) for size in range(2)] == [Fraction(46, 68), Fraction(24, 58)]
    for experiment in odds.experiments(rs.load(SLUG)):
        (row,) = odds_rows(experiment, 800, seed=1)
        assert row["estimate"] == pytest.approx(float(Fraction(row["exact"])), abs=0.05)


def test_the_map_in_the_chapter_is_raced_to_the_end():
    assert play(rs.load(SLUG, map=map_in_chapter("44-parallel-slalom.md"), races=1), "normal", 1).state.home


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"start": [20]}, r'"start" of the map must be \[x from'),
        ({"start": [20.5, 50]}, "whole numbers"),
        ({"start": [5, 50]}, "16 points clear"),
        ({"start": [250, 50]}, 'within its "finish"'),
        ({"finish": [200, 0, 210, 100]}, "at least 30 points"),
        ({"hollows": None}, '"hollows" .* must be a list'),
        ({"gates": [[0, 0, 341, 0]]}, "Gate 1 .* x2 from 0 to 340"),
        ({"fences": [[100, 0, 100, 500]]}, "no way"),
        ({"fences": [[100, 0, 100, 470]]}, "wide enough"),
    ],
)
def test_a_faulty_map_is_refused_with_its_cause(changes, cause):
    with pytest.raises(rs.RandolphError, match=cause):
        sprint(**changes)


def test_a_paused_race_has_a_hint_for_a_lone_person_in_either_seat():
    game = rs.load(SLUG)
    assert "right" in finish(Viewer(Match(Record(game, ["easy", "human"], 1))).hint()).reason
    assert not Viewer(Match(Record(game, ["human", "human"], 1))).can_hint


def test_the_exercises_agree_with_their_solutions_by_hand():
    assert rs.exercise("parallel-slalom", "two-hollows").right_answers() == [1 - Fraction(17, 29) ** 2]
    assert rs.exercise("parallel-slalom", "change-lanes").right_answers() == [Fraction(3, 16)]


def test_a_touch_on_the_rivals_side_names_the_players_own_before_and_after_the_change_of_lanes():
    state, left, right = sprint(races=2), Touch((100, 300)), Touch((640, 300))
    why_not = catalog.view_of(state.game).why_not
    assert why_not(state, 0, left) == ""
    assert why_not(state, 0, right) == "That side is Blue's. In this race your tray is on the left."
    state.race = 1
    assert why_not(state, 0, right) == ""
    assert why_not(state, 0, left) == "That side is Blue's. In this race your tray is on the right."
