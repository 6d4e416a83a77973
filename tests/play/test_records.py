import json

import pytest

import randolph_sim as rs
from randolph_sim.bots.table import Table
from randolph_sim.games import catalog
from randolph_sim.play import records
from tests.support import toys_added

# Format 1, as it was released. Whatever changes, this must go on opening.
FORMAT_1 = {
    "format": 1,
    "game": "push-over",
    "rules_version": 1,
    "variant": "standard",
    "players": 2,
    "options": {"push_offs": [6, 12], "spare_carriers": True, "pushed_collect": False, "max_turns": 500},
    "seed": 7,
    "seats": ["human", "normal"],
    "moves": ["throw", "die 2", "stop"],
}
LINK_1 = (
    "http://127.0.0.1:8000/chapters/50-push-over.html#game=eNotT-0KwjAMfJWR3xN0oIKvIlLCmrlBv0jbqQzf3aTz31"
    "3uLpdsMEX2WODWnfoOnuhJIKSa50NciUGGXB1lIyQvMfyNK_KCQWOQCwaLbNWaHH7EJ-NBWExFEsq2ttHEaVJ2v_TdaXiIIydkMi"
    "MyL3uscKV-7ydrxugcjdoyocsqeHybUrktPR-PX91BZIVdG8TSCmCuHoNeFPQ9B1rm5aFdLTPHl6p2oW5QkEtM8Pj-ANUcVT0"
)


def changed(**fields):
    return json.dumps({**FORMAT_1, **fields})


@pytest.mark.parametrize("saved", [changed(), "\ufeff" + json.dumps(FORMAT_1, indent=2).replace("\n", "\r\n"), LINK_1])
def test_format_1_opens(saved):
    record = records.read(saved)
    assert (record.game.slug, record.seats, record.seed, record.actions) == (
        "push-over",
        ["human", "normal"],
        7,
        [0, 3, 1],
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_opens_as_editors_save_it(encoding):
    assert records.read(records.decode(changed().encode(encoding))).actions == [0, 3, 1]


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        ("", "empty"),
        (changed()[:-9], "damaged: it ends too early, as if it was cut short"),
        (changed().replace('"seed":', '"seed"'), "line 1, column 202 is wrong at or just before '7, "),
        ("our game of Friday", "^'our game of Friday' is not a saved game, nor a link to one"),
        ("http://127.0.0.1/chapters/50-push-over.html", "Such a link has '#game=' in it"),
        ("[" * 100_000, "nested too deeply"),
        ('{"format": ' + "9" * 5000 + "}", "damaged"),
        ('{"cells": []}', "not a Randolph record"),
        (None, "JSON text or a link"),
        (changed(format=2), "format 2, and this release reads format 1"),
        (changed(format="1"), "'format' must be a whole number, not '1'"),
        (f"// mine\n{changed()}", "damaged: it begins '// mine"),
        (changed(game="os"), "no game 'os'"),
        (changed(rules_version=9), "version 9 of the rules"),
        (changed(players=9), "from 2 to 4"),
        (changed(players="2"), "'players' must be a whole number"),
        (changed(options={"slug": "x"}), "no option 'slug'"),
        (changed(seed=-1), "seed"),
        (changed(seats=["human", "os:system"]), "cannot be taken by 'os:system'"),
        (changed(seats=["human", 1]), "by name"),
        (changed(moves=["throw", "die 4"]), "Move 2: 'die 4' is not legal now"),
        (changed(moves=[["throw", 10**12]]), "Move 1: 'throw' is not legal now"),
        (changed(moves=[{}]), "Move 1 must be a move's name"),
        (changed(padding="x" * 5_000_000), "larger than 5 MB"),
        (records.to_link(changed(padding="x" * 6_000_000)), "larger than 5 MB"),
        (records.to_link(changed())[:-12], "link is damaged"),
        ("#game=é", "link is damaged"),
    ],
    ids=lambda value: str(value)[-25:],
)
def test_a_bad_record_is_refused_with_its_cause(saved, cause):
    with pytest.raises(rs.RecordError, match=cause):
        records.read(saved)


def test_an_outside_format_opens_in_latin_1():
    record = records.read(records.decode("(;GM[1]SZ[9]PB[Jürgen];B[ee])".encode("latin-1")))
    assert (record.game.slug, record.game.action_name(record.actions[-1])) == ("ketten-go", "e5")


def test_another_games_record_is_refused():
    with pytest.raises(rs.RecordError, match="a record of 'push-over', not of Turbo Car"):
        records.read(changed(), "turbo-car")


def test_a_record_of_older_rules_gets_their_options(monkeypatch):
    info = catalog.info("push-over")
    monkeypatch.setattr(info, "rules_version", 2)
    monkeypatch.setattr(info, "older_rules", {1: {"pushed_collect": True}})
    assert records.read(changed(options={})).game.options["pushed_collect"] is True


def test_waits_are_run_length_coded_and_are_not_moves():
    with toys_added():
        table = Table(rs.load("toy-dash"), 0, [None, None])
        for action in [0] * 41 + [1, 1]:
            table.apply(action)
        saved = records.write(table, ["human", "human"])
        assert records.read(saved).actions == table.actions
    assert (json.loads(saved)["moves"], table.length) == ([["wait", 41], "run", "run"], 2)


@pytest.mark.parametrize(
    ("slug", "secrets", "seed"),
    [("push-over", False, True), ("jekyll-hyde", True, False), ("sagaland", True, True), ("ketten-go", False, False)],
)
def test_an_unfinished_record_warns_of_just_what_it_gives_away(slug, secrets, seed):
    game = rs.load(slug)
    note = json.loads(records.write(Table(game, 0, [None] * game.players), ["human"] * game.players)).get("note", "")
    assert ("secrets" in note, "seed foretells" in note, "unfinished" in note) == (secrets, seed, secrets or seed)


def test_a_users_map_travels_in_the_record():
    from randolph_sim.games.turbo_car.track import default_map

    content = default_map()
    content["modules"][1].reverse()
    saved = records.write(Table(rs.load("turbo-car", map=json.dumps(content)), 0, [None] * 3), ["human"] * 3)
    assert records.read(saved).game.modules == content


def test_a_record_written_as_a_live_game_goes_names_each_move_once_and_keeps_its_runs_whole(monkeypatch):
    with toys_added():
        game = rs.load("toy-dash")
        table = Table(game, 1, [None, None])
        transcript, named, name = records.Transcript(table), [], game.action_name
        monkeypatch.setattr(game, "action_name", lambda action: named.append(action) or name(action))
        for action in [1, 0, 0, 0, 1, 0, 1, 0, 0]:
            table.apply(action)
            text = records.write(table, ["human"] * 2, transcript)
            assert records.read(text).actions == table.actions
    assert json.loads(text)["moves"] == ["run", ["wait", 3], "run", ["wait", 1], "run", ["wait", 2]]
    assert named.count(1) == 3


def test_a_long_live_game_keeps_no_new_event_for_a_tick_like_an_earlier_one():
    with toys_added():
        table = Table(rs.load("toy-dash"), 1, [None, None])
    for _ in range(20):
        table.apply(1)
    assert len(table.events[0]) == 15 and len({id(event) for event in table.events[0]}) == 3
