"""The board and the lab, through the messages that a page sends."""

import json

import pytest

from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.play import service
from randolph_sim.play.board_service import BoardService
from randolph_sim.play.lab_service import LabService
from randolph_sim.play.match import Match
from randolph_sim.play.records import Record
from randolph_sim.play.viewer import Viewer
from tests.support import SLUGS, live_games, stored_games, stored_record, toys_added


class Page:
    def __init__(self, slug, **spec):
        self.service = BoardService({"game": slug, "seed": 1, **spec})
        self.reply = self.service.handle({"type": "open"})

    def send(self, kind, **fields):
        message = {"type": kind, "revision": self.reply["revision"], **fields}
        while (reply := json.loads(json.dumps(self.service.handle(message)))).get("thinking"):
            pass
        self.reply = reply
        return reply

    def move(self, *names):
        for name in names:
            assert "error" not in self.send("move", action=self.service.match.state.string_to_action(name))
            while self.frame["next"]["kind"] == "step":
                self.send("step")

    @property
    def frame(self):
        return self.reply["frame"]

    @property
    def moves(self):
        return json.loads(self.service.match.record())["moves"]


def test_a_repeated_message_moves_once():
    page = Page("jekyll-hyde", seats="human")
    page.send("lift")
    message = {"type": "move", "action": 0, "revision": page.reply["revision"]}
    assert ["stale" in page.service.handle(message) for _ in range(2)] == [False, True]
    assert page.moves == ["set up JJJJ/HHHH"]


@pytest.mark.parametrize("action", [1, 2, "0", None, True, [0]])
def test_an_illegal_move_is_refused(action):
    page = Page("push-over")
    assert page.send("move", action=action)["error"] == "That move is not legal now."
    assert page.moves == []


def test_a_person_cannot_move_for_the_dice_or_a_bot():
    page = Page("push-over")
    page.send("move", action=0)
    assert page.send("move", action=2)["error"] == "It is not your turn."
    assert Page("push-over", seats="easy,human").send("move", action=0)["error"] == "It is not your turn."


def test_undo_goes_back_past_the_bots_and_never_rerolls():
    page = Page("push-over")
    page.move("throw", "stop", "throw")
    first_time = page.moves
    for _ in range(2):
        page.send("undo")
    assert page.moves == first_time[:2]
    page.move("stop", "throw")
    assert page.moves == first_time
    for _ in range(3):
        page.send("undo")
    assert (page.moves, page.frame["canUndo"]) == ([], False)


def test_a_hint_changes_no_later_throw_or_choice():
    plain, hinted = Page("push-over"), Page("push-over")
    for name in ["throw", "stop", "throw", "stop"]:
        assert hinted.send("hint")["hint"]["reason"]
        plain.move(name)
        hinted.move(name)
    assert plain.moves == hinted.moves


def loaded(slug, moves, **spec):
    page = Page(slug, **spec)
    assert "error" not in page.send("load", text=json.dumps({**json.loads(page.reply["record"]), "moves": moves}))
    return page


def test_the_dice_games_hints_give_the_odds_of_the_choice():
    throw, stop = loaded("push-over", ["throw", "die 3"]).send("hint")["hint"]["odds"][1:]
    assert (throw[:3], stop[:3]) == (["Throw", "67%", "2.7"], ["Stop", "0%", "3"])
    race = ["throw", "5 red 0 blue 0 X", "throw", "0 red 0 blue 5 X", "to l20", "to k18", "throw", "1 red 0 blue 2 X"]
    rows = loaded("turbo-car", race, players=2).send("hint")["hint"]["odds"][1:]
    assert [row[1:3] for row in rows] == [["0%", "0%"], ["33%", "0%"], ["44%", "11%"]]


def test_the_log_tells_of_pushes_on_entering():
    page = loaded("push-over", ["throw", "die 1", "stop", "throw", "die 3", "throw", "die 3"], players=3, seats="human")
    assert page.reply["log"]["lines"][1] == (
        "Blue throws 6 with 2 dice and goes bust; the Spot now holds 2. Yellow enters. "
        "Red is pushed to 3. An empty carrier is pushed to 2."
    )


def test_a_time_out_plays_the_declared_action():
    page = loaded(
        "turbo-car", ["throw", "5 red 0 blue 0 X", "throw", "0 red 0 blue 5 X", "to l20", "to k18"], players=2
    )
    assert (page.frame["timer"], page.send("timeout")["error"]) == (None, "No clock is running.")
    page.move("throw")
    assert page.frame["timer"]["seconds"] == 60
    page.send("timeout")
    assert (page.moves[-1], page.frame["timer"]) == ("end turn", None)


def test_the_form_comes_with_a_new_game_and_not_with_each_curtain():
    page = Page("jekyll-hyde", seats="human")
    known = page.reply["log"]["key"]
    assert "form" not in page.send("lift", logKey=known) and page.reply["log"]["key"] != known
    assert "form" in page.send("new", logKey=known)


def test_the_curtain_hides_each_hot_seat_player_from_the_next():
    page = Page("jekyll-hyde", seats="human")
    for name in ["set up JJJJ/HHHH", "set up HHHH/JJJJ"]:
        assert page.frame["curtain"] and not page.frame["moves"] and "error" in page.send("hint")
        page.send("lift")
        page.move(name)
        assert "Jekyll " not in page.frame["scene"]["description"].removeprefix("Jekyll & Hyde.")
    described = page.send("lift")["frame"]["scene"]["description"]
    assert "Red Jekyll b2" in described and "Blue Jekyll" not in described
    assert page.send("undo")["frame"]["curtain"] == {"seat": 1}


def test_hot_seat_undo_never_crosses_a_revealed_secret():
    moves = ["set up JJJJ/HHHH", "set up JJJJ/HHHH", "b2-b3", "b5-b4", "b3-b4", "e5-e4"]
    page = loaded("jekyll-hyde", moves, seats="human")
    page.send("undo")
    assert "no move that can be taken back" in page.send("undo")["error"]
    assert page.moves == moves[:5]


def test_a_tick_takes_every_persons_input_at_once_and_fills_in_the_waits():
    with toys_added():
        page = Page("toy-auction", players=3, seats="human")
        assert {move["seat"] for move in page.frame["moves"]} == {0, 1, 2}
        page.send("tick")
        page.send("tick", inputs=[[0, 1], [2, 1]])
        assert page.moves == [["wait", 4], "bid", "bid"]
        assert page.reply["log"]["lines"] == ["Yellow bids 1."]
        assert "not legal" in page.send("tick", inputs=[[0, 1], [2, 1]])["error"]
        assert page.moves == [["wait", 4], "bid", "bid"]


def test_long_work_comes_in_slices_and_gives_way_to_undo(monkeypatch):
    page = Page("jekyll-hyde", seats="human,strong")
    page.move("set up JJJJ/HHHH")
    page.send("move", action=page.service.match.state.string_to_action("b2-b3"))
    monkeypatch.setattr(service, "SLICE_SECONDS", 0)
    assert page.service.handle({"type": "step", "revision": page.reply["revision"]})["thinking"]
    page.send("undo")
    assert len(page.moves) == 2 and page.frame["moves"]


def test_a_game_that_is_over_before_it_begins_can_be_reviewed():
    page = Page("gute-nachbarn", options={"board": "W.../...../....../......./....../...../...R"})
    assert [point["seat"] for point in page.send("review")["review"]["points"]] == [None]


def test_a_fault_is_reported_and_the_game_stays(monkeypatch):
    page = Page("push-over")
    page.move("throw")
    monkeypatch.setattr(page.service.match, "hint", lambda seat: 1 / 0)
    assert "ZeroDivisionError" in page.service.handle({"type": "hint", "revision": page.reply["revision"]})["error"]
    assert len(page.moves) == 2


def run_lab(slug, **message):
    lab = LabService({"game": slug})
    reports = [lab.handle({"type": "start", **message})["progress"]]
    while reports[-1]["done"] < reports[-1]["trials"]:
        reports.append(lab.handle({"type": "more"})["progress"])
    return reports


def test_the_lab_closes_in_on_the_exact_value():
    reports = run_lab("turbo-car", question="five dice", trials=4000, setup={"seed": 1, "options": {"x_faces": 3}})
    early, last = reports[len(reports) // 2]["measures"][1], reports[-1]["measures"][1]
    assert last["fraction"] == "3/16" and last["low"] < 3 / 16 < last["high"]
    assert last["high"] - last["low"] < early["high"] - early["low"]


def test_the_lab_plays_the_simulators_games():
    import randolph_sim as rs

    setup = {"seed": 5, "players": 2, "seats": ["easy", "normal"]}
    wins = run_lab("push-over", question="whole games", trials=20, setup=setup)[-1]["measures"][0]
    assert wins["value"] == (rs.simulate("push-over", 20, 5, ["easy", "normal"]).frame["return_0"] == 1).mean()


@pytest.mark.parametrize("slug", [slug for slug in SLUGS if catalog.info(slug).secrets])
def test_between_people_a_finished_game_with_secrets_cannot_be_taken_back(slug):
    for ending in stored_games(slug):
        record = stored_record(slug, ending)
        if record.game.players > 1:
            assert not Match(record._replace(seats=["human"] * record.game.players)).undo_points


@pytest.mark.parametrize("slug", [slug for slug in live_games() if catalog.view_of(catalog.load(slug)).steered])
def test_undo_in_a_steered_game_takes_back_three_seconds(slug):
    game = catalog.load(slug)
    match = Match(Record(game, ["human"] + ["random"] * (game.players - 1), 1))
    while not match.live:
        finish(match.step()) if match.can_step else match.move(match.state.legal_actions()[0])
    lengths, ticks = [], -(-3000 // match.state.tick_ms())
    for _ in range(ticks + 5):
        lengths.append(len(match.table.actions))
        Viewer(match).choose({0: match.state.actions_of(0)[-1]})
        finish(match.tick())
    for length in (lengths[5], lengths[0]):
        match.undo()
        assert len(match.table.actions) == length


def test_a_summary_says_whose_turn_it_is_and_shows_no_secret_between_people():
    def summary(*moves, seats=("human", "human")):
        page = Page("jekyll-hyde", seats=list(seats))
        record = {**json.loads(page.reply["record"]), "moves": list(moves)}
        return page.service.handle({"type": "summary", "text": json.dumps(record)})["summary"]

    one, other = (summary(first, "set up JJHH/HJJH", "b2-a2") for first in ("set up JJHH/HJJH", "set up HHJJ/JHHJ"))
    assert one == other and (one["moves"], one["over"], one["blank"]) == (3, False, False)
    assert one["status"].endswith(" to play.") and one["picture"].startswith("<svg")
    assert summary(seats=("human", "easy"))["status"] == "Your turn." and summary()["blank"]


@pytest.mark.parametrize("slug", [slug for slug in SLUGS if catalog.info(slug).older_rules])
def test_the_game_after_one_of_older_rules_has_the_present_rules(slug):
    page = Page(slug)
    present = json.loads(page.reply["record"])
    older = json.dumps({**present, "rules_version": 1, "options": {}})
    assert json.loads(page.send("load", text=older)["record"])["options"] != present["options"]
    assert page.reply["form"]["options"] == present["options"]
    assert json.loads(page.send("new")["record"])["options"] == present["options"]
    opened = BoardService({"game": slug}).handle({"type": "open", "saved": older})
    assert json.loads(opened["record"]) == present


def test_undo_after_the_end_is_practice_and_undo_before_it_is_not():
    record = {**next(iter(stored_games("dumme-dame").values()))["record"], "seats": ["human", "human"]}
    service = BoardService({"game": "dumme-dame", "record": json.dumps(record)})
    replies = [service.handle({"type": "undo", "revision": service.revision}) for _ in range(2)]
    assert [reply.get("practice") for reply in replies] == [True, None]


def test_a_bid_is_in_the_record_that_comes_with_its_tick():
    service = BoardService({"game": "moonstar", "seed": 1, "seats": ["human", "human"]})
    reply = service.handle({"type": "open"})
    while (kind := reply["frame"]["next"]["kind"]) != "tick":
        action = service.match.state.legal_actions()[0]
        reply = service.handle({"type": kind.replace("rest", "move"), "revision": service.revision, "action": action})
    bid = [move for move in reply["frame"]["moves"] if move["path"][-1].startswith("amount")][-1]
    reply = service.handle({"type": "tick", "revision": service.revision, "inputs": [[bid["seat"], bid["action"]]]})
    assert service.match.game.action_name(bid["action"]) in json.loads(reply["record"])["moves"]
