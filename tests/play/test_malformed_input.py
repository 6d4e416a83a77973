"""Seeded property tests: whatever is sent to a board or a lab, it answers, names the cause, and keeps the game."""

import base64
import json
import re
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from randolph_sim.games import catalog
from randolph_sim.play import host, records
from randolph_sim.play.board_service import BoardService
from randolph_sim.play.lab_service import LabService
from tests.play.malformed import JUNK, Nested, as_text, built, mutated, option_value, retyped
from tests.support import SLUGS, stored_games

# Dice; secrets; real time and a map; typing and a word list; SGF.
KINDS_OF_GAME = ["push-over", "jekyll-hyde", "turbo-car", "iago", "ketten-go"]
GAMES = [pytest.param(slug, marks=[] if slug in KINDS_OF_GAME else [pytest.mark.full]) for slug in SLUGS]
PYTHON_SPEAKING = re.compile(r"went wrong|[a-z]Error|Traceback|NoneType|object (is|has)|set_int_max|recursion|codec")
INPUTS = 20  # to one board
SGF = "(;FF[4]GM[1]CA[UTF-8]SZ[9]KM[0.5]RN[2]RG[cc][gg]CR[cc][gg]MX[50]AB[aa:ab]\nC[a \\] b];W[ee](;B[ff];W[])(;B[dd]))"


def needs(slug):
    return pytest.mark.skipif(slug not in SLUGS, reason=f"RANDOLPH_ONLY leaves out {slug}")


@pytest.fixture
def for_all(full):
    """`@for_all` runs a function on seeded generators. They are uniform: Hypothesis's own draws favour mild junk."""
    seeded = settings(
        derandomize=True,
        database=None,
        deadline=None,
        max_examples=5 if full else 3,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    return lambda check: seeded(given(st.randoms(use_true_random=True))(check))()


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
        reply = self.send({"type": "sync"})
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
        **{kind: {} for kind in ("sync", "undo", "lift", "step", "timeout", "hint", "link", "export")},
        "open": {"saved": match.record()},
        "move": {"action": action},
        "tick": {"inputs": [[0, action]]},
        "call": {"seat": 0},
        "enter": {"text": "tea"},
        "list": upload(b"tea\neat\n"),
        "file": {**upload(b"{}"), "type": "file", "name": "game.json"},
        "new": {"setup": setup_of(match.game)},
        "load": {"text": match.record()},
        "review": {"known": 0},
        "look": {"number": 0},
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
    @for_all
    def _(rng):
        board = Board(slug, rng.randrange(6))
        for kind in sorted(board_messages(board.service), key=lambda _: rng.random()):
            message = board_messages(board.service)[kind]
            extra = {rng.choice(["client", "logKey", "logLength", "backdropKey"]): rng.choice(JUNK)}
            board.send(mutated(rng, message) if rng.random() < 0.8 else {**message, **extra})
        board.survives()


@pytest.mark.parametrize("slug", GAMES)
def test_damaged_records_and_links(slug, for_all):
    stored = shortest_stored(slug)
    record = {**stored, "moves": stored["moves"][:12], "seats": ["human", *["random"] * (stored["players"] - 1)]}
    text = json.dumps(record)
    link = records.to_link(text)

    def damaged(rng):
        changed = as_text(mutated(rng, record))
        return rng.choice([changed, changed, records.to_link(changed), retyped(rng, text), retyped(rng, link)])

    @for_all
    def _(rng):
        loads = [{"type": "load", "text": damaged(rng)} for _ in range(INPUTS)]
        Board(slug).survives({"type": "open", "saved": damaged(rng)}, *loads)


@pytest.mark.parametrize("slug", GAMES)
def test_bad_options_maps_and_word_lists(slug, for_all):
    info = catalog.info(slug)
    # A map or a typed position has more ways to be wrong than a number has.
    weights = [{"document": 20, "text": 5, "words": 5}.get(option.field()["kind"], 1) for option in info.options]

    def bad_game(rng):
        chosen = rng.choices(info.options, weights) if info.options else []
        options = {option.name: option_value(rng, slug, option) for option in chosen} or rng.choice(JUNK)
        return new_game(options, rng.choice(info.variants).name)

    @for_all
    def _(rng):
        Board(slug).survives(*(bad_game(rng) for _ in range(INPUTS)))


@pytest.mark.parametrize("slug", GAMES)
def test_malformed_messages_to_the_lab(slug, for_all):
    lab = LabService({"game": slug})
    questions = answer(lab, {"type": "open"})["form"]["questions"]
    start = {"type": "start", "question": questions[-1], "trials": 1, "setup": setup_of(lab.game)}
    messages = [start, {**start, "question": questions[0]}, {"type": "open"}, {"type": "more"}, upload(b"tea\n")]
    assert "progress" in answer(lab, start)

    @for_all
    def _(rng):
        for message in rng.choices(messages, [4, 2, 1, 1, 1], k=INPUTS // 2):
            running = lab.running
            if "error" in answer(lab, mutated(rng, message)):
                assert lab.running is running
        assert "progress" in answer(lab, {"type": "more"})


@needs("ketten-go")
def test_damaged_sgf(for_all):
    assert "error" not in Board("ketten-go").send({"type": "load", "text": SGF})

    @for_all
    def _(rng):
        Board("ketten-go").survives(*({"type": "load", "text": retyped(rng, SGF)} for _ in range(INPUTS)))


@needs("iago")
def test_any_file_as_a_word_list_and_anything_typed(for_all):
    marks = [b"", b"\xff\xfe", b"\xfe\xff", b"\xff\xfe\0\0", b"\xef\xbb\xbf", b"tea\n"]

    @for_all
    def _(rng):
        board = Board("iago")
        for mark in marks:
            if listed := board.send(upload(mark + rng.randbytes(rng.randrange(8)))).get("list"):
                board.survives(new_game({"words": listed["fingerprint"]}))
        for text in [*rng.sample(JUNK, INPUTS // 2), retyped(rng, "tea")]:
            board.send({"type": "enter", "revision": board.service.revision, "text": text})
        board.survives()


@needs("push-over")
def test_the_review_of_a_finished_game(for_all):
    board = Board("push-over")
    board.send({"type": "load", "text": json.dumps(shortest_stored("push-over"))})
    good = board_messages(board.service)
    assert "review" in board.send(good["review"])

    @for_all
    def _(rng):
        for kind in ("review", "look") * 3:
            board.send(mutated(rng, good[kind]))
        assert board.send({"type": "sync"})["frame"]["over"]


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
