"""Every lesson of every game, first games and puzzles alike, replayed through the board's messages."""

import json
import math
import re

import pytest

from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.play import frames, lessons
from randolph_sim.play.board_service import BoardService
from randolph_sim.play.first_game import GO_ON, NOT_THAT, script_of
from randolph_sim.scene.touch import Touch
from tests.support import SLUGS

MOST_LETTERS = 150  # fit a phone
MOST_REASON_LETTERS = 120
SENTENCE = re.compile(r"\w+(?: [^ .!?]+){2,}[.!?]")  # a cry of a word or two does not count
# A newcomer's pace.
WORDS_A_SECOND, SECONDS_A_TOUCH = 2.5, 2


class Reader:
    def __init__(self, slug):
        self.service = BoardService({"game": slug, "seed": 1})
        self.reply = self.service.handle({"type": "open"})

    @property
    def frame(self):
        return self.reply["frame"]

    def send(self, kind, **fields):
        # Without the log's key, every reply would bring the set-up form again.
        message = {"type": kind, "revision": self.service.revision, "logKey": self.reply["log"]["key"], **fields}
        while (reply := self.service.handle(message)).get("thinking"):
            pass
        assert "error" not in reply and "stale" not in reply, reply.get("error")
        self.reply = reply if "frame" in reply else self.reply
        return reply

    def frames_to_the_end(self):
        yield self.frame
        while not self.frame["lesson"]["done"]:
            if self.frame["next"]["kind"] == "step":
                self.send("step")
            else:
                action = finish(self.service.match.right_move())
                assert any(move["action"] == action for move in self.frame["moves"])
                self.send("move", action=action)
            assert "progress" not in self.reply
            yield self.frame


def every_lesson():
    for slug in SLUGS:
        yield pytest.param(slug, "lesson", 0, id=slug)
        for number in range(1, lessons.on_offer(slug)["puzzles"] + 1):
            marks = [pytest.mark.slow] * (number > 1)
            yield pytest.param(slug, "puzzle", number, id=f"{slug}-puzzle-{number}", marks=marks)


@pytest.mark.parametrize(("slug", "kind", "number"), list(every_lesson()))
def test_a_lesson_replays_to_its_end_and_the_readers_game_comes_back(slug, kind, number):
    reader = Reader(slug)
    own = reader.reply["record"]
    reader.send(kind, number=number)
    shown = list(reader.frames_to_the_end())
    assert kind != "puzzle" or shown[-1]["lesson"]["text"].startswith("Solved!")
    assert all(frame["lesson"]["text"] and not frame["timer"] and not frame["curtain"] for frame in shown)
    assert reader.send("leave")["record"] == own and "lesson" not in reader.frame


def check_what_is_pointed_at(frame):
    scene, lesson = frame["scene"], frame["lesson"]
    on_picture = {part["id"] for part in [*scene["sprites"], *frame["spots"]]}
    elsewhere = {f"seat {seat}" for seat in range(len(frame["seats"]))}
    elsewhere |= {sprite["id"] for sprite in (scene["tray"] or {"sprites": []})["sprites"]}
    ends = [end for arrow in lesson["arrows"] for end in arrow]
    ends += [lesson["finger"]["leads"]] if "finger" in lesson else []
    for places, known in ((lesson["point"], on_picture | elsewhere), (ends, on_picture)):
        for place in places:
            if isinstance(place, str):
                assert place in known
            else:
                assert 0 <= place[0] <= scene["width"] and 0 <= place[1] <= scene["height"]


@pytest.mark.parametrize("slug", SLUGS)
def test_a_first_game_is_short_points_at_what_is_there_explains_wrong_moves_and_hands_over(slug):
    reader = Reader(slug)
    reader.send("lesson")
    script, seconds, own_moves = reader.service.match.script, 0, 0
    for frame in reader.frames_to_the_end():
        check_what_is_pointed_at(frame)
        right = [move for move in frame["moves"] if "refusal" not in move]
        wrong = [move for move in frame["moves"] if "refusal" in move]
        assert len({move["action"] for move in right}) == (frame["next"]["kind"] == "rest")
        assert NOT_THAT not in {move["refusal"] for move in wrong}, frame["lesson"]["text"]
        assert not any(one["path"] == other["path"] for one in right for other in wrong)
        for move in wrong[:1]:
            assert reader.send("move", action=move["action"])["refusal"] == move["refusal"]
            assert reader.frame["ply"] == frame["ply"]
        seconds += SECONDS_A_TOUCH * len(right[0]["path"]) if right else frame["next"]["ms"] / 1000
        own_moves += bool(right) and right[0]["action"] != GO_ON
        lesson = frame["lesson"]
        if frame["children"] and right and right[0]["action"] == GO_ON and not lesson["done"]:
            assert lesson["point"] or lesson["arrows"], "a child cannot read this step"
    for step in script.steps:
        assert len(step.say) <= MOST_LETTERS and len(SENTENCE.findall(step.say)) <= 2, step.say
        assert all(len(reason) <= MOST_REASON_LETTERS for reason in step.wrong.values()), step.wrong
        seconds += len(step.say.split()) / WORDS_A_SECOND
    assert own_moves >= 4 and 60 <= seconds <= 250

    reply = reader.send("move", action=GO_ON)
    record = json.loads(reply["record"])
    assert reply["handedOver"] and "lesson" not in reader.frame and record["moves"] == []
    assert sorted(record["seats"]) == ["easy"] * (script.game.players - 1) + ["human"] and len(record["seats"]) > 1
    assert record["options"] == catalog.load(slug, players=record["players"], variant=record["variant"]).options


def is_steered(slug):
    return any("steer" in step for step in (lessons.stored(slug, lessons.FIRST_GAME) or {"steps": []})["steps"])


def played_by_a_finger(stick, moves, point, wait):
    """As steering.js has it: the nearest lean, or none."""
    lean = [(point[0] - stick.x) / stick.reach, (point[1] - stick.y) / stick.reach]
    lean = [part / max(1, math.hypot(*lean)) for part in lean]
    leans = {wait: (0, 0)} | {move.action: move.lean for move in moves if move.path[0] == stick}
    return min(leans, key=lambda action: math.dist(leans[action], lean))


@pytest.mark.parametrize("slug", [slug for slug in SLUGS if is_steered(slug)])
def test_a_finger_held_where_a_step_shows_it_would_steer_as_the_lesson_does(slug):
    script = script_of(slug)
    view, state = catalog.view_of(script.game), script.game.new_state()
    for place, action in enumerate(script.actions):
        step = next((step for step in script.steps if step.steer and step.start <= place < step.end), None)
        # On the first tick the finger is still on its way.
        if step and state.player == script.seat and place - len(state.choices) > step.start:
            (piece, point), moves = step.steer, view.moves(state, script.seat)
            sticks = [move.path[0] for move in moves if move.lean]
            stick = next((stick for stick in sticks if stick.id == piece), sticks[0])
            assert action == played_by_a_finger(stick, moves, point, script.game.wait), step.say
        state.apply_action(action)


@pytest.mark.slow
@pytest.mark.parametrize("slug", SLUGS)
def test_undo_and_a_reload_come_back_to_the_start_of_a_step(slug):
    reader = Reader(slug)
    reader.send("lesson")
    starts = {}
    for frame in reader.frames_to_the_end():
        starts.setdefault(frame["lesson"]["number"], frame)
    last = len(starts) - 1
    assert reader.send("undo")["frame"] == starts[last - 1]
    assert reader.send("lesson", number=last // 2)["frame"] == starts[last // 2]


@pytest.mark.slow
@pytest.mark.parametrize("slug", SLUGS)
def test_a_touch_anywhere_gets_a_short_reason_or_none_and_no_prompt_names_a_key(slug):
    reader = Reader(slug)
    reader.send("lesson")
    reasons = set()
    for frame in reader.frames_to_the_end():
        viewer, scene = reader.service.viewer, frame["scene"]
        assert not re.search(r"\b(Space|Enter|[Aa]rrow keys|the arrows|keyboard|W, A)\b", frame["status"])
        for seat in viewer.choosers():
            parts = [
                (sprite["x"], sprite["y"], sprite["id"])
                for sprite in scene["sprites"][:: 1 + len(scene["sprites"]) // 40]
            ]
            grid = [(scene["width"] * x / 7, scene["height"] * y / 7, "") for x in range(8) for y in range(8)]
            begun = next(
                (move["path"][:1] for move in frames.controls(viewer, [seat])["moves"] if move["path"][1:]), []
            )
            for chosen in {(), tuple(begun)}:
                for x, y, sprite in parts + grid:
                    reasons.add(viewer.view.why_not(viewer.state, seat, Touch((x, y), sprite, chosen)))
    assert all(len(reason) <= MOST_REASON_LETTERS and reason[-1] in ".!" for reason in reasons - {""})
    assert reasons - {""} or reader.service.match.view.steered
