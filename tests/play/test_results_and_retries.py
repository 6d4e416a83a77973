"""What a finished game counts as, and a second try from its review."""

import json
from types import SimpleNamespace

import pytest

import randolph_sim as rs
from randolph_sim.analysis.simulation import play
from randolph_sim.games import catalog
from randolph_sim.play import records, results
from randolph_sim.play.board_service import BoardService
from randolph_sim.play.match import Match
from tests.play.test_services import Page
from tests.support import SLUGS, toys_added

RED_WINS = ["a3", "a2", "b3", "c3", "b2", "b1", "c1"]
DRAWN = ["b2", "a3", "b3", "b1", "a2", "c2", "c1", "a1", "c3"]


@pytest.fixture(autouse=True)
def _toys():
    with toys_added():
        yield


def needs(slug):
    return pytest.mark.skipif(slug not in SLUGS, reason=f"RANDOLPH_ONLY leaves out {slug}")


def loaded(slug, seats, moves, **more):
    page = Page(slug, seats=seats)
    assert "error" not in page.send(
        "load", text=json.dumps({**json.loads(page.reply["record"]), "moves": moves, **more})
    )
    return page


def played_out(slug, seats, variant=None, seed=1):
    table = play(rs.load(slug, len(seats), variant), "random", seed)
    return records.write(table, seats)


def points_of(page):
    """The whole review, which leaves the page at its revision."""
    points = []
    while not points or points[-1]["seat"] is not None or "seconds" in points[-1]:
        points = page.service.handle({"type": "review", "revision": page.reply["revision"]})["review"]["points"]
    return points


def can_retry(page, number):
    return page.service.handle({"type": "look", "number": number})["look"]["canRetry"]


@pytest.mark.parametrize(
    ("seats", "moves", "heard", "counted"),
    [
        ("human,easy", RED_WINS, "won", ("won", "easy", ["human", "normal"])),
        ("normal,human", RED_WINS, "lost", ("lost", "normal", ["strong", "human"])),
        ("human,strong", DRAWN, "drawn", ("drawn", "strong", None)),
        ("human,easy", RED_WINS[:-1], None, None),
        ("human,human", RED_WINS, "won", None),
        ("easy,easy", RED_WINS, "drawn", None),
    ],
)
def test_only_a_finished_game_of_one_person_against_bots_counts(seats, moves, heard, counted):
    page = loaded("toy-noughts", seats, moves)
    result = page.reply["progress"]["result"]
    assert page.frame["outcome"] == heard
    assert (result and (result["outcome"], result["level"], result["next"] and result["next"]["seats"])) == counted
    assert page.service.handle({"type": "summary", "text": page.reply["record"]})["summary"]["result"] == result


def test_a_game_against_ones_own_bot_does_not_count():
    service = rs.play("toy-noughts", seats=["human", lambda sight, rng: sight.state.legal_actions()[0]]).service
    match = Match(service.match.beginning(0))
    for name in RED_WINS:
        match.move(match.state.string_to_action(name))
    assert match.state.winners == [0] and results.result(match) is None


@pytest.mark.parametrize(
    ("slug", "variant", "seats", "level", "following"),
    [
        ("push-over", None, "random,human,normal", "normal", ["strong", "human", "strong"]),
        ("indiscretion", None, "human,easy,strong,random", "easy", ["human", "normal", "strong", "normal"]),
        ("tempo-kleine-schnecke", None, "human,easy", "easy", None),
        ("hand-in-hand", "puzzle", "human,easy", None, None),
    ],
    ids=["a mixed table", "a partner is no rival", "luck has no levels", "co-operation"],
)
def test_the_strongest_rival_gives_the_level(slug, variant, seats, level, following):
    if slug not in SLUGS:
        pytest.skip(f"RANDOLPH_ONLY leaves out {slug}")
    result = results.result(Match(records.read(played_out(slug, seats.split(","), variant))))
    assert (result and result["level"], result and result["next"] and result["next"]["seats"]) == (level, following)


def test_a_second_try_is_the_same_game_up_to_the_moment():
    page = loaded("toy-noughts", "strong,human", RED_WINS)
    finished, match = json.loads(page.reply["record"]), page.service.match
    assert page.send("retry", number=1)["stale"]  # there is no review yet
    points_of(page)
    # Blue's last move is the sixth, and the last of Red's is forced.
    assert [can_retry(page, number) for number in (0, 5, 6, 7)] == [True, True, False, False]
    assert "No person has a choice" in page.send("retry", number=6)["error"]
    assert "no such move" in page.send("retry", number=8)["error"]
    reply = page.send("retry", number=1)
    assert json.loads(reply["record"]) == {**finished, "moves": ["a3"]}
    assert (reply["practice"], reply["progress"]["status"]) == (True, "Your turn.")
    assert json.loads(match.record()) == finished
    assert page.send("retry", number=0)["stale"]


def test_a_puzzle_goes_back_and_stays_a_puzzle():
    page = Page("toy-noughts")
    page.send("puzzle", number=2)
    page.move("c3")
    assert page.frame["lesson"]["done"]
    points_of(page)
    reply = page.send("retry", number=0)
    assert page.moves == ["a3", "a2", "b3", "b2"] and not reply.keys() & {"practice", "progress"}
    assert (page.frame["lesson"]["number"], page.frame["lesson"]["done"]) == (2, False)


def test_live_play_is_taken_up_between_two_ticks():
    page = Page("toy-dash")
    page.send("load", text=played_out("toy-dash", ["human", "random"]))
    whole, points = page.service.match.table.actions, points_of(page)
    page.send("retry", number=1)
    match = page.service.match
    assert points[1]["seconds"] > 0 and match.table.actions == whole[: points[1]["index"]]
    assert page.frame["next"]["kind"] == "tick" and not match.state.choices


@needs("top-secret")
def test_between_people_the_curtain_is_down_and_choices_made_at_once_are_all_made_again(monkeypatch):
    def judge(sight, action, rng):
        yield
        return SimpleNamespace(best=action, with_best=[0.5] * 2, with_played=[0.5] * 2, proven=False)

    monkeypatch.setattr(catalog, "judge_of", lambda game: judge)  # the real verdicts take long, and do not matter
    page = Page("top-secret")
    page.send("load", text=played_out("top-secret", ["human", "human"]))
    state, places = page.service.match.game.new_state(), [point["index"] for point in points_of(page)]
    for index, action in enumerate(page.service.match.table.actions):
        if state.choices and index in places:  # the defender's card, in a duel
            break
        state.apply_action(action)
    reply = page.send("retry", number=places.index(index))
    assert len(page.service.match.table.actions) == index - 1
    assert reply["sharedSecrets"] and page.frame["curtain"] == {"seat": state.polled[0]}
    assert not page.frame["moves"] and not page.frame["unveiled"]
    assert page.send("lift")["frame"]["unveiled"]


@needs("milliardending")
def test_a_time_out_is_named_in_the_review_and_forgotten_in_a_second_try():
    service = BoardService({"game": "milliardending", "players": 1, "options": {"clock": True, "grade": "any"}})
    page = Page("milliardending")
    page.send("load", text=json.dumps({**json.loads(service.match.record()), "moves": ["deal +++/+.+/+++"]}))
    assert json.loads(page.send("timeout")["record"])["time_outs"] == [1]
    while not page.frame["over"]:  # the solution is played out
        moves = page.frame["moves"]
        page.send("move", action=moves[0]["action"]) if moves else page.send("step")
    assert page.frame["outcome"] == "lost"
    assert points_of(page)[0]["timedOut"]
    assert "time_outs" not in json.loads(page.send("retry", number=0)["record"]) and page.frame["timer"]
