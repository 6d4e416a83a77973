"""Property tests: whatever is sent to a board or a lab, it answers, names the cause, and keeps the game."""

import base64
import json
import re
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from randolph_sim.games import catalog
from randolph_sim.play import host, records
from randolph_sim.play.board_service import BoardService
from randolph_sim.play.lab_service import LabService
from tests.play.malformed import Nested, as_text, built, junk, mutated, option_values, retyped
from tests.support import SLUGS, stored_games

# Dice; secrets; real time and a map; typing and a word list; SGF.
KINDS_OF_GAME = ["push-over", "jekyll-hyde", "turbo-car", "iago", "ketten-go"]
GAMES = [pytest.param(slug, marks=[] if slug in KINDS_OF_GAME else [pytest.mark.slow]) for slug in SLUGS]
PYTHON_SPEAKING = re.compile(r"went wrong|[a-z]Error|Traceback|NoneType|object (is|has)|set_int_max|recursion|codec")
EXAMPLES = 15
MOST_INPUTS = 8  # in one example
SGF = "(;FF[4]GM[1]CA[UTF-8]SZ[9]KM[0.5]RN[2]RG[cc][gg]CR[cc][gg]MX[50]AB[aa:ab]\nC[a \\] b];W[ee](;B[ff];W[])(;B[dd]))"


def needs(slug):
    return pytest.mark.skipif(slug not in SLUGS, reason=f"RANDOLPH_ONLY leaves out {slug}")


@pytest.fixture
def for_all(monkeypatch):
    """`@for_all` runs a function that takes `draw`. To be shrunk, an example must repeat: no clock, no fresh seed."""
    monkeypatch.setattr("randolph_sim.play.service.SLICE_SECONDS", 0)
    monkeypatch.setattr("randolph_sim.play.service.os", SimpleNamespace(urandom=bytes))
    repeatable = settings(
        derandomize=True, database=None, deadline=None, max_examples=EXAMPLES, suppress_health_check=list(HealthCheck)
    )

    def run(check):
        def example(data):
            check(data.draw)

        repeatable(given(st.data())(example))()

    return run


def several(inputs):
    return st.lists(inputs, min_size=1, max_size=MOST_INPUTS)


def answer(service, message):
    reply = service.handle(built(message))
    json.dumps(reply, allow_nan=False, ensure_ascii=False).encode()  # as a kernel must, to send it
    cause = reply.get("error") or reply.get("refusal") or ""
    assert not PYTHON_SPEAKING.search(cause) and len(cause) < 1000, f"{cause[:300]} after {message!r:.2000}"
    return reply


class Board:
    """A game under way between a person and random bots."""

    def __init__(self, slug, moves=3):
        players = catalog.load(slug).players
        self.service = BoardService({"game": slug, "seed": 1, "seats": ["human"] + ["random"] * (players - 1)})
        self.play_on(moves)

    def send(self, message):
        before = self.service.match.record()
        reply = answer(self.service, message)
        if reply.keys() & {"error", "refusal", "stale"}:
            assert self.service.match.record() == before
        return reply

    def play_on(self, moves):
        """As a page would. The record that this leaves must open again."""
        reply = self.send({"type": "sync" if self.service.match is self.service.own_match else "leave"})
        for _ in range(moves):
            frame = reply["frame"]
            if frame["over"]:
                break
            kind = "lift" if frame["curtain"] else frame["next"]["kind"].replace("rest", "move")
            action = frame["moves"][-1]["action"] if frame["moves"] else self.service.match.state.legal_actions()[0]
            reply = self.send({"type": kind, "revision": reply["revision"], "action": action})
            assert not reply.keys() & {"error", "stale"}, reply
            if reply.get("thinking"):
                break
        match = self.service.match
        assert records.read(match.record()).actions == match.table.actions

    def survives(self, *messages):
        """Play goes on after each message that changes the game, and after the last."""
        for message in messages:
            match = self.service.match
            self.send(message)
            if self.service.match is not match:
                self.play_on(2)
        self.play_on(2)


def upload(content):
    return {"type": "list", "offset": 0, "data": base64.b64encode(content).decode(), "last": True}


def new_game(options, variant=None):
    return {"type": "new", "setup": {"seats": "human", "seed": 3, "variant": variant, "options": options}}


def shortest_stored(slug):
    return min((game["record"] for game in stored_games(slug).values()), key=lambda record: len(record["moves"]))


def setup_of(game):
    return {"players": game.players, "variant": game.variant, "options": game.options, "seats": "random", "seed": 3}


def board_messages(service):
    """A good message of every kind."""
    match = service.match
    action = next(iter(match.state.legal_actions()), 0)
    fields = {
        **{kind: {} for kind in ("sync", "undo", "lift", "step", "timeout", "hint", "link", "export", "leave")},
        "lesson": {"number": 1},
        "puzzle": {"number": 1},
        "why": {"at": [120, 80.5], "sprite": "pot", "chosen": ["b2"]},
        "open": {"saved": match.record()},
        "move": {"action": action},
        "tick": {"inputs": [[0, action]]},
        "call": {"seat": 0},
        "enter": {"text": "tea"},
        "list": upload(b"tea\neat\n"),
        "file": {**upload(b"{}"), "type": "file", "name": "game.json"},
        "new": {"setup": setup_of(match.game)},
        "load": {"text": match.record()},
        "summary": {"text": match.record()},
        "review": {"known": 0},
        "look": {"number": 0},
        "retry": {"number": 0},
    }
    return {kind: {"type": kind, "revision": service.revision, **more} for kind, more in fields.items()}


def test_every_kind_of_message_is_tried():
    tried = set(board_messages(Board(SLUGS[0]).service))
    assert tried == {name.removeprefix("on_") for name in dir(BoardService) if name.startswith("on_")}
    manual = (Path(__file__).parents[2] / "docs" / "architecture.md").read_text()
    table = manual.partition("| Message |")[2].partition("\n\n")[0]
    assert tried == set(re.findall(r"`(\w+)`", table))


@pytest.mark.parametrize("slug", GAMES)
def test_malformed_messages(slug, for_all):
    kinds = list(board_messages(Board(slug, 0).service))
    extras = st.dictionaries(st.sampled_from(["client", "logKey", "logLength", "backdropKey"]), junk, min_size=1)

    @for_all
    def _(draw):
        board = Board(slug, draw(st.integers(0, 5)))
        for kind in draw(several(st.sampled_from(kinds))):
            message = board_messages(board.service)[kind]
            board.send(draw(mutated(message) | extras.map(message.__or__)))
        board.survives()


@pytest.mark.parametrize("slug", GAMES)
def test_damaged_records_and_links(slug, for_all):
    stored = shortest_stored(slug)
    record = {**stored, "moves": stored["moves"][:12], "seats": ["human", *["random"] * (stored["players"] - 1)]}
    text, changed = json.dumps(record), mutated(record).map(as_text)
    damaged = changed | changed.map(records.to_link) | retyped(text) | retyped(records.to_link(text))

    @for_all
    def _(draw):
        saved, *loaded = draw(several(damaged))
        Board(slug).survives({"type": "open", "saved": saved}, *({"type": "load", "text": text} for text in loaded))


@pytest.mark.parametrize("slug", GAMES)
def test_bad_options_maps_and_word_lists(slug, for_all):
    info = catalog.info(slug)
    # A map or a typed position has more ways to be wrong than a number has.
    weights = {"document": 20, "text": 5, "words": 5}
    weighted = [option for option in info.options for _ in range(weights.get(option.field()["kind"], 1))]

    def one_option(option):
        return st.fixed_dictionaries({option.name: option_values(slug, option)})

    options = st.sampled_from(weighted).flatmap(one_option) if weighted else junk
    bad_games = st.builds(new_game, options, st.sampled_from([variant.name for variant in info.variants]))

    @for_all
    def _(draw):
        Board(slug).survives(*draw(several(bad_games)))


@pytest.mark.parametrize("slug", GAMES)
def test_malformed_messages_to_the_lab(slug, for_all):
    first = LabService({"game": slug})
    questions = [name for name, _ in answer(first, {"type": "open"})["form"]["questions"]]
    start = {"type": "start", "question": questions[-1], "trials": 1, "setup": setup_of(first.game)}
    starts = [start, start, {**start, "question": questions[0]}]
    messages = st.sampled_from([*starts, {"type": "open"}, {"type": "more"}, upload(b"tea\n")]).flatmap(mutated)

    @for_all
    def _(draw):
        lab = LabService({"game": slug})
        assert "progress" in answer(lab, start)
        for message in draw(several(messages)):
            running = lab.running
            if "error" in answer(lab, message):
                assert lab.running is running
        assert "progress" in answer(lab, {"type": "more"})


@needs("ketten-go")
def test_damaged_sgf(for_all):
    assert "error" not in Board("ketten-go").send({"type": "load", "text": SGF})

    @for_all
    def _(draw):
        Board("ketten-go").survives(*({"type": "load", "text": text} for text in draw(several(retyped(SGF)))))


@needs("iago")
def test_any_file_as_a_word_list_and_anything_typed(for_all):
    marks = st.sampled_from([b"", b"\xff\xfe", b"\xfe\xff", b"\xff\xfe\0\0", b"\xef\xbb\xbf", b"tea\n"])

    @for_all
    def _(draw):
        board = Board("iago")
        if listed := board.send(upload(draw(marks) + draw(st.binary(max_size=8)))).get("list"):
            board.survives(new_game({"words": listed["fingerprint"]}))
        while board.service.match.can_step:
            board.play_on(1)
        for text in draw(several(retyped("tea") | junk)):
            board.send({"type": "enter", "revision": board.service.revision, "text": text})
        board.survives()


@needs("push-over")
def test_the_review_of_a_finished_game(for_all):
    @for_all
    def _(draw):
        board = Board("push-over", 0)
        board.send({"type": "load", "text": json.dumps(shortest_stored("push-over"))})
        good = board_messages(board.service)
        while not board.send(good["review"])["review"]["points"]:
            pass
        for message in draw(several(mutated(good["review"]) | mutated(good["look"]))):
            board.send(message)
        assert board.send({"type": "sync"})["frame"]["over"]
        board.survives(draw(mutated(good["retry"])))


@pytest.mark.parametrize("text", ["", "{", "9" * 5000, as_text(Nested(100_000))], ids=["empty", "cut", "long", "deep"])
def test_a_worker_answers_what_is_not_json(text):
    host.start("board", json.dumps({"game": SLUGS[0]}))
    assert "not JSON" in json.loads(host.handle("board", text))["error"]
    assert "frame" in json.loads(host.handle("board", '{"type": "sync"}'))


def test_a_game_that_cannot_be_drawn_does_not_replace_the_one_in_hand(monkeypatch):
    board = Board(SLUGS[0])
    kept, view = board.service.match, type(board.service.match.view)
    draw = view.draw
    monkeypatch.setattr(view, "draw", lambda self, *seen: draw(self, *seen) if self is kept.view else 1 / 0)
    assert "ZeroDivisionError" in board.service.handle({"type": "new"})["error"]
    assert board.service.match is kept
    board.survives()
