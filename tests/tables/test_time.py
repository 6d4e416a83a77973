"""The server's clock: windows, ticks, auctions and the hourglass."""

import re

import pytest

from randolph_sim.bots.table import Table, make_bot
from randolph_sim.engine.decisions import WINDOW
from tests.tables.evening import in_a_loop


async def play_until(evening, table, guests, condition):
    for _ in range(500):
        if condition():
            return
        await evening.play_on(table, guests, 1)
    raise AssertionError("the game never got there")


async def race(evening, people=2):
    table, *guests = await evening.start("parallel-slalom", people, players=2)
    assert not await evening.step(table)
    await guests[-1].do("resume")
    counts = []
    while count := guests[0].sight["clock"]["count"]:
        counts.append(count)
        await evening.step(table)
    assert counts == [3, 2, 1]
    return table, *guests


def played_by(table, seat):
    state, actions = table.match.game.new_state(), []
    for action in table.match.table.actions:
        actions += [action] * (state.player == seat)
        state.apply_action(action)
    return actions


@in_a_loop
async def test_secret_choices_are_made_at_once_in_any_order_and_outlive_a_restart(evening):
    table, *guests = await evening.start("top-secret", 3)
    await guests[0].do("hints", allowed=True)
    await play_until(evening, table, guests, lambda: table.match.state.decision() == WINDOW)
    polled, count = table.match.state.polled, len(table.match.table.actions)
    assert all(guests[seat].actions for seat in polled)
    last = guests[polled[-1]]
    assert (await last.do("hint"))["hint"]["action"] in last.actions
    await last.do("move", action=(chosen := last.actions[-1]))
    assert re.fullmatch("You chose “.*”. Waiting for .* to choose…", last.frame["status"]) and not await evening.step(
        table
    )
    assert await last.ask("move", action=chosen) == {"error": "You have no choice to make now."}

    evening.restart()
    guests = [await evening.visit(table.id, guest.token) for guest in guests]
    table = guests[0].table
    assert not guests[polled[-1]].actions
    choices = [guests[seat].actions[0] for seat in polled[:-1]]
    for seat, action in zip(polled, choices, strict=False):
        await guests[seat].do("move", action=action)
    assert await evening.step(table)
    assert table.match.table.actions[count:] == [*choices, chosen]


@in_a_loop
async def test_jekyll_and_hyde_are_set_up_on_both_phones_at_once(evening):
    table, anna, bruno = await evening.start("jekyll-hyde")
    choices = [anna.actions[3], bruno.actions[5]]
    assert await bruno.ask("move", action=choices[1] + 1000) == {"error": "That move is not legal now."}
    await bruno.do("move", action=choices[1])
    await anna.do("move", action=choices[0])
    await evening.settle(table)
    assert table.match.table.actions == choices and anna.actions and not bruno.actions


@in_a_loop
async def test_everyone_reads_a_rounds_result_and_any_player_goes_on(evening):
    table, *guests = await evening.start("moonstar", 3)
    await play_until(evening, table, guests, lambda: table.match.at_interval)
    onlooker, other = await evening.visit(table.id), guests[table.match.state.player - 1]
    assert "The best was" in onlooker.frame["status"] == other.frame["status"] and not onlooker.actions
    await other.do("move", action=other.actions[0])


@in_a_loop
async def test_a_held_input_repeats_and_taps_that_arrive_together_each_get_a_tick(evening):
    table, anna, _ = await race(evening)
    started, wait, (left, right) = evening.time, table.match.game.wait, anna.actions[:2]
    for held, actions, ticks in [(True, [left], 3), (True, [None], 1), (False, [right, left], 3)]:
        for action in actions:
            await anna.do("input", action=action, held=held)
        for _ in range(ticks):
            await evening.step(table)
    assert played_by(table, 0) == [left, left, left, wait, right, left, wait]
    assert played_by(table, 1) == [wait] * 7
    assert evening.time - started == pytest.approx(7 * 0.04)


@in_a_loop
async def test_an_input_may_answer_a_picture_of_a_moment_ago_but_not_an_old_one(evening):
    table, anna, _ = await race(evening)
    seen = {"revision": anna.sight["revision"], "action": anna.actions[0], "held": False}
    for ticks, reply in [(3, {}), (20, {"stale": True})]:
        for _ in range(ticks):
            await evening.step(table)
        assert await anna.ask("input", **seen) == reply


@in_a_loop
async def test_a_bot_in_a_worker_races_as_it_does_in_the_simulator(evening):
    table, _ = await race(evening, people=1)
    for _ in range(60):
        await evening.step(table)
    game = table.match.game
    alone = Table(game, table.match.table.seed, [None, make_bot(game, "normal")])
    while len(alone.actions) < 120:
        alone.apply(game.wait) if alone.state.player == 0 else alone.play_out(alone.plies + 1)
    assert table.match.table.actions == alone.actions and set(played_by(table, 1)) != {game.wait}


@in_a_loop
async def test_a_race_waits_for_who_is_away_or_not_looking_and_then_counts_in(evening):
    table, anna, bruno = await race(evening)
    bruno.leave()
    assert anna.sight["room"]["seats"][1]["isAway"] and not await evening.step(table)
    bruno = await evening.visit(table.id, bruno.token)
    assert anna.sight["clock"]["count"] == 3
    await bruno.do("hidden", hidden=True)
    assert not await evening.step(table)
    await bruno.do("hidden", hidden=False)
    await bruno.do("pause")
    assert anna.sight["clock"]["pausedBy"] == "Bruno" and not await evening.step(table)


@in_a_loop
async def test_a_bid_is_played_at_once_and_the_auction_keeps_time(evening):
    table, *guests = await evening.start("moonstar", 3)
    await play_until(evening, table, guests, lambda: table.match.live and table.clock.running)
    assert all(guest.actions for guest in guests)
    started = evening.time
    evening.time += 0.25
    await guests[2].do("input", action=(bid := guests[2].actions[0]), held=False)
    await evening.step(table)
    assert evening.time == pytest.approx(started + 0.25) and played_by(table, 2)[-1] == bid
    await evening.step(table)
    assert evening.time == pytest.approx(started + 2)


@in_a_loop
async def test_the_hourglass_waits_for_its_player_through_a_restart_and_then_runs_out(evening):
    table, *guests = await evening.start("turbo-car")
    await play_until(evening, table, guests, lambda: table.timer() and table.clock.running)
    seat, whole = table.timer().seat, table.timer().seconds
    assert guests[1 - seat].frame["timer"]["seconds"] == whole
    evening.time += 5
    guests[seat].leave()
    evening.time += 1000
    assert not await evening.step(table)

    evening.restart()
    player = await evening.visit(table.id, guests[seat].token)
    assert player.sight["clock"]["leftMs"] == 1000 * (whole - 5) and player.sight["clock"]["running"]
    await player.do("pause")
    assert await player.ask("move", action=player.actions[0]) == {"error": "The clock is stopped."}
    await player.do("resume")
    started = evening.time
    await evening.step(player.table)
    assert evening.time - started == pytest.approx(whole - 5 + 0.3) and "runs out of time" in player.log[-1]
    evening.restart()
    assert (await evening.visit(table.id, player.token)).log == player.log


@in_a_loop
async def test_a_call_out_of_turn_is_heard_and_otherwise_nobody_is_asked(evening):
    table, anna, bruno, carla = await evening.start("code-777", 3)
    await evening.settle(table)
    await anna.play("read")
    await carla.do("call")
    await evening.settle(table)
    assert carla.actions and not bruno.actions and table.match.state.is_aside()
    assert bruno.frame["status"] == "Carla (Charlie) has pressed “I know my code!”, and is choosing…"
    assert [seat["active"] for seat in bruno.frame["seats"]] == [False, False, True]
    await carla.play("wait")
    await evening.settle(table)
    assert bruno.actions and not table.match.state.is_aside()
