"""What a timer plays is logged as a time-out, and stays one in a saved game."""

import json

import pytest

import randolph_sim as rs
from randolph_sim.play import records
from randolph_sim.play.match import Match
from randolph_sim.play.records import HUMAN, Record
from randolph_sim.play.viewer import Viewer

SKY = {"moons": "0,2", "planets": "1:10", "dice": "1,3"}
SOLD = ["throw 20", "throw 4", "wait", "bid 20"]
DEAL = "deal +++/+.+/+++"
RACKS = [f"draw {letter}" for letter in "STONEAILNDUG" + "RAYEIMOSTBCP"]
GRID = ["throw", "5 red 0 blue 0 X", "throw", "0 red 0 blue 5 X", "to l20", "to k18"]


def match_after(slug, players, options, moves):
    game = rs.load(slug, players, **options)
    state, actions = game.new_state(), []
    for name in moves:
        actions.append(state.string_to_action(name))
        state.apply_action(actions[-1])
    return Match(Record(game, [HUMAN] * players, 1, actions))


def log(match):
    return match.journal(match.audience).log


@pytest.mark.parametrize(
    ("slug", "players", "options", "moves", "line"),
    [
        ("moonstar", 2, SKY, SOLD, "Red runs out of time. Red fails, with 0 of 20."),
        ("milliardending", 1, {"clock": True, "grade": "any"}, [DEAL], "Purple runs out of time. Not solved."),
        ("milliardending", 2, {}, [DEAL, "bid 25", "wait"], "Green runs out of time. That counts as a pass."),
        ("milliardending", 2, {}, [DEAL, "pass", "pass"], "Purple runs out of time. That counts as declaring"),
        ("iago", 2, {}, [*RACKS, "S f6"], "Red's sand runs out, which costs a minute: 4 left."),
        ("turbo-car", 2, {"hourglass_from": "pickup"}, GRID, "runs out of time."),
    ],
)
def test_the_log_tells_a_time_out_from_a_choice(slug, players, options, moves, line):
    late, willing = (match_after(slug, players, options, moves) for _ in range(2))
    viewer = Viewer(late)
    viewer.lift_curtain()
    viewer.time_out()
    willing.move(willing.state.timer().action)
    assert line in log(late)[-1] and "runs out" not in log(willing)[-1]
    for match in (late, willing):
        assert log(Match(records.read(match.record()))) == log(match)


def test_undo_keeps_the_earlier_time_outs_and_forgets_the_one_taken_back():
    match = match_after("moonstar", 2, SKY, SOLD)
    match.time_out()
    match.move(match.state.string_to_action("go on"))
    match.undo()
    assert "runs out of time" in log(match)[-1]
    match.undo()
    match.move(match.state.string_to_action("stop"))
    assert log(match)[-1].startswith("Red stops.")


@pytest.mark.parametrize(("time_outs", "cause"), [("4", "list of whole numbers"), ([3], "no timer would play it")])
def test_a_record_with_a_false_time_out_is_refused(time_outs, cause):
    record = json.loads(match_after("moonstar", 2, SKY, SOLD).record())
    with pytest.raises(rs.RandolphError, match=cause):
        records.read(json.dumps({**record, "time_outs": time_outs}))
