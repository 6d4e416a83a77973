"""Who may sit, and what the host and each player may do."""

import json

import pytest

import randolph_sim as rs
from randolph_sim.games import catalog
from randolph_sim.play import records
from randolph_sim.tables import limits, setups, sights
from tests.tables.evening import in_a_loop


def people(guest):
    return [seat["person"] for seat in guest.sight["room"]["seats"]]


@in_a_loop
async def test_bots_fill_the_rest_and_a_latecomer_watches(evening):
    host = await evening.open("push-over", players=4, seats=["easy", "human", "human", "strong"])
    guest = await evening.visit(host.table.id)
    assert (host.seat, guest.seat, host.frame) == (1, None, None)
    await guest.do("sit", name="  Zoe\u0308   <b> ")
    assert people(host) == ["Zoë <b>", "Host", "", ""]
    assert await guest.ask("start") == {"error": "Only the host can do that."}
    assert await guest.ask("move", action=0) == {"error": "The game has not started yet."}
    await host.do("start")
    assert [seat["who"] for seat in guest.frame["seats"]] == ["human", "human", "normal", "strong"]

    late = await evening.visit(host.table.id)
    assert await late.ask("sit", name="Late") == {"error": "There is no seat for you, but you can watch."}
    assert await late.ask("move", action=0) == {"error": "You are watching, and have no seat at this table."}
    assert late.frame["status"] == "Zoë <b> (Red) is playing…" and not late.frame["moves"]
    assert host.sight["room"]["watching"] == 1


@in_a_loop
async def test_a_full_table_starts_once_the_host_has_a_name_too(evening):
    host = await evening.open("foxy")
    await (await evening.visit(host.table.id)).do("sit", name="Bruno")
    assert host.frame is None
    await host.do("sit", name="Anna")
    assert host.frame["moves"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("", "Give a name"),
        (" \u200d ", "Give a name"),
        (7, "Give a name"),
        ("x" * 21, "at most 20 letters"),
        ("An\u202ena", "cannot be shown"),
        ("a\x00", "cannot be shown"),
        ("HOST", "is called 'HOST' already"),
    ],
)
@in_a_loop
async def test_a_bad_name_is_refused(name, cause, evening):
    guest = await evening.visit((await evening.open("foxy")).table.id)
    assert cause in (await guest.ask("sit", name=name))["error"]
    assert people(guest) == ["Host", ""]


@in_a_loop
async def test_only_its_token_holds_a_seat_and_the_database_lacks_it(evening):
    table, anna, bruno = await evening.start("foxy")
    assert len(bruno.token) == 32 and (await evening.visit(table.id, bruno.token)).seat == 1
    for guess in (bruno.token[:-1], bruno.screen.person, "", None, [bruno.token]):
        stranger = await evening.visit(table.id, guess)
        assert stranger.seat is None and stranger.token != guess
    assert not any(bruno.token.encode() in file.read_bytes() for file in evening.folder.iterdir())
    assert not any(bruno.token.encode() in text for _, text in anna.texts)


@in_a_loop
async def test_a_move_out_of_turn_for_another_seat_stale_or_illegal_is_refused(evening):
    table, anna, bruno = await evening.start("foxy")
    action = anna.actions[0]
    assert await bruno.ask("move", action=action) == {"error": "It is not your turn."}
    assert await bruno.ask("move", action=action, seat=0) == {"error": "That is not your seat."}
    assert await anna.ask("move", action=action, revision=anna.sight["revision"] - 1) == {"stale": True}
    assert await anna.ask("move", action=str(action)) == {"error": "That move is not legal now."}
    for kind in ("step", "tick", "timeout", "new", "load", "link", "export"):
        assert await anna.ask(kind) == {"error": f"There is no request '{kind}'."}
    assert not table.match.table.actions


@in_a_loop
async def test_the_host_changes_the_number_of_players_and_nobody_loses_a_seat(evening):
    host = await evening.open("push-over", players=4, seats=["easy", "easy", "easy", "human"])
    for name in ("Bruno", "Carla"):
        await (await evening.visit(host.table.id)).do("sit", name=name)
    assert await host.ask("players", count=2) == {"error": "3 people have seats. Free one first."}
    await host.do("players", count="3")
    evening.restart()
    host = await evening.visit(host.table.id, host.token)
    assert people(host) == ["Bruno", "Carla", "Host"] and host.table.match.game.players == 3


@in_a_loop
async def test_a_freed_seat_goes_to_a_newcomer_or_a_bot_and_never_to_who_has_seen_another(evening):
    table, anna, bruno = await evening.start("jekyll-hyde")
    await evening.play_on(table, [anna, bruno], 4)
    own = bruno.frame["scene"]
    assert await anna.ask("free", seat=1, person="Someone else") == {"stale": True}
    assert await bruno.ask("free", seat=0, person="Anna") == {"error": "Only the host can do that."}
    await anna.do("free", seat=1, person="Bruno")
    onlooker = await evening.visit(table.id)
    assert bruno.frame == onlooker.frame and bruno.log == onlooker.log and bruno.frame["scene"] != own

    await anna.do("stand")
    await anna.do("sit", name="Anna")
    await onlooker.do("sit", name="Carla")
    assert (anna.seat, onlooker.seat, onlooker.frame["scene"]) == (0, 1, own)
    await onlooker.do("stand")
    await anna.do("bot", seat=0, person="Anna")
    assert "no seat for you" in (await anna.ask("sit", name="Anna"))["error"]

    await bruno.do("sit", name="Bruno")
    await evening.play_on(table, [bruno], 4)
    assert len(table.match.table.actions) == 7


@in_a_loop
async def test_an_undo_needs_everyone_and_holds_the_game_meanwhile(evening):
    table, anna, bruno, carla = await evening.start("blitz", 3)
    before = anna.frame
    await anna.do("move", action=anna.actions[0])
    await anna.do("undo")
    await bruno.do("undo")
    assert carla.sight["room"]["undo"] == [0, 1] and len(table.match.table.actions) == 1
    mover = next(guest for guest in (anna, bruno, carla) if guest.actions)
    assert "Answer that first" in (await mover.ask("move", action=mover.actions[0]))["error"]
    await anna.do("refuse")  # her own, so she may ask again
    for guest in (anna, bruno, carla):
        await guest.do("undo")
    assert anna.frame == before and not anna.log

    await anna.do("move", action=anna.actions[1])
    await anna.do("undo")
    await carla.do("refuse")
    assert anna.news == [{"refusedBy": "Carla"}]
    assert "refused already" in (await anna.ask("undo"))["error"]
    evening.restart()
    assert (await evening.visit(table.id)).table.match.table.actions == table.match.table.actions


@in_a_loop
async def test_a_newcomer_cannot_take_back_the_moves_of_whoever_sat_there(evening):
    table, anna, bruno = await evening.start("blitz")
    await evening.play_on(table, [anna, bruno], 3)
    await anna.do("free", seat=1, person="Bruno")
    await (carla := await evening.visit(table.id)).do("sit", name="Carla")
    assert await carla.ask("undo") == {"error": "There is no move that can be taken back."}
    await evening.play_on(table, [anna, carla], 1)
    assert carla.frame["canUndo"]


@in_a_loop
async def test_the_note_pad_gives_its_answers_only_with_hints(evening):
    table, anna, _ = await evening.start("code-777")
    await evening.settle(table)
    assert anna.frame["pad"]["conclusion"] is None and not any(b"possible" in text for _, text in anna.texts)
    await anna.do("hints", allowed=True)
    assert "codes fit" in anna.frame["pad"]["conclusion"]


@in_a_loop
async def test_the_lobby_names_the_options_that_the_host_has_changed(evening):
    assert (await evening.open("code-777", options={"points": "1"})).sight["game"]["options"] == ["Points to win: 1"]
    for slug in catalog.slugs():
        for variant in catalog.info(slug).variants:
            assert not sights._own_options(catalog.load(slug, variant=variant.name)), (slug, variant.name)


@in_a_loop
async def test_no_undo_crosses_a_shown_card_even_against_bots(evening):
    table, anna = await evening.start("indiscretion", 1, players=2)
    await evening.settle(table)
    await anna.do("move", action=anna.actions[0])
    assert not anna.frame["canUndo"]
    assert await anna.ask("undo") == {"error": "There is no move that can be taken back."}


@in_a_loop
async def test_hints_are_off_until_the_host_allows_them(evening):
    _, anna, bruno = await evening.start("push-over")
    assert not anna.frame["canHint"] and await anna.ask("hint") == {"error": "This table plays without hints."}
    assert "Only the host" in (await bruno.ask("hints", allowed=True))["error"]
    await anna.do("hints", allowed=True)
    assert (await anna.do("hint"))["hint"]["action"] == anna.actions[0]
    assert "only when it is your turn" in (await bruno.ask("hint"))["error"]


@in_a_loop
async def test_the_seed_comes_only_with_the_end_and_then_the_review_and_a_rematch(evening):
    table, anna, bruno = await evening.start("tempo-kleine-schnecke", 2, players=3)
    onlooker, seed = await evening.visit(table.id), str(table.match.table.seed).encode()
    for kind in ("review", "look", "rematch"):
        assert await anna.ask(kind) == {"error": "That has to wait until the game is over."}
    await evening.play_on(table, [anna, bruno], 1000)
    for guest in (anna, bruno, onlooker):
        assert [seed in text for _, text in guest.texts].index(True) == len(guest.texts) - 1
        assert json.loads(guest.sight["result"]["record"])["seats"] == ["human", "human", "normal"]
        assert records.read(guest.sight["result"]["record"]).actions == table.match.table.actions
    assert not anna.frame["canUndo"] and await anna.ask("undo") == {"stale": True}
    while (await onlooker.do("review", known=0))["review"]["share"] < 1:
        pass
    assert (await bruno.do("look", number=0))["look"]["ply"] == 0

    assert "Only the host" in (await bruno.ask("rematch"))["error"]
    rematch = (await anna.do("rematch"))["table"]
    assert (await anna.do("rematch"))["table"] == bruno.sight["room"]["rematch"] == rematch
    anna = await evening.visit(rematch, anna.token)
    assert people(anna) == ["Bruno", "", "Anna"] and anna.frame is None
    await evening.visit(rematch, bruno.token)
    assert anna.frame["ply"] == 0 and anna.table.match.table.seed != table.match.table.seed


@pytest.mark.parametrize("shared", [False, True])
@in_a_loop
async def test_a_game_counts_against_the_bots_only_for_who_played_it_alone(shared, evening):
    table, anna, *others = await evening.start("tempo-kleine-schnecke", 1 + shared, players=2)
    onlooker = await evening.visit(table.id)
    if others:
        await anna.do("bot", seat=1, person="Bruno")
    await evening.play_on(table, [anna], 1000)
    assert bool(anna.sight["result"]["progress"]["result"]) != shared and not anna.sight["result"]["practice"]
    assert onlooker.sight["result"]["progress"]["result"] is None and onlooker.sight["result"]["practice"] != shared


@in_a_loop
async def test_reactions_are_fixed_and_few(evening):
    _, anna, bruno = await evening.start("foxy")
    assert "whole number from 0 to 5" in (await anna.ask("react", number="You cheat"))["error"]
    replies = [await anna.ask("react", number=0, text="You cheat") for _ in range(4)]
    assert bruno.news == [{"reaction": {"name": "Anna", "text": "Well played!"}}] * 3
    assert "Wait a few seconds" in replies[3]["error"]
    evening.time += 4
    await anna.do("react", number=1)


@in_a_loop
async def test_onlookers_cannot_crowd_a_player_out(evening, monkeypatch):
    monkeypatch.setattr(limits, "MOST_AT_A_TABLE", 3)
    table, anna, _ = await evening.start("foxy")
    await evening.visit(table.id)
    with pytest.raises(rs.RandolphError, match="This table has 3 screens"):
        await evening.visit(table.id)
    for _ in range(7):
        await evening.visit(table.id, anna.token)
    with pytest.raises(rs.RandolphError, match="open in 8 tabs"):
        await evening.visit(table.id, anna.token)


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ({"game": "fox", "setup": {}}, "There is no game 'fox'"),
        ({"game": "foxy"}, "A set-up is an object"),
        ({"game": "foxy", "setup": {"seed": 7}}, "draws its own seed"),
        ({"game": "foxy", "setup": {"seats": ["human", "os:system"]}}, "cannot be taken by 'os:system'"),
        ({"game": "foxy", "setup": {}, "pace": 0}, "The pace must be"),
        ({"game": "stop", "setup": {"options": {"map": " " * 200_000}}}, "200 kB at most"),
        ({"game": "iago", "setup": {}, "words": ["!"]}, "did not arrive whole"),
        ({"game": "iago", "setup": {}, "words": ["AAAA" * 1_400_000]}, "4 MB at most"),
    ],
)
@in_a_loop
async def test_a_bad_set_up_opens_no_table(request_, cause, evening):
    with pytest.raises(rs.RandolphError, match=cause):
        await evening.hall.open(request_)
    assert evening.hall.store.count() == 0


def test_a_seed_has_more_bits_than_a_search_could_try():
    assert max(setups.new_seed() for _ in range(50)).bit_length() == 53
