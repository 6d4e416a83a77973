"""Each game at a table: it plays, it outlives a restart, and no screen is sent another's secret."""

import json
import random

import pytest

from randolph_sim.bots.table import Table
from randolph_sim.engine.game import SPECTATOR
from randolph_sim.games import catalog
from randolph_sim.play import frames
from randolph_sim.play.viewer import Viewer
from randolph_sim.tables import hall, sights
from tests.tables.evening import Evening, in_a_loop

pytestmark = pytest.mark.slow

MOVES = 60
WITH_SECRETS = [slug for slug in catalog.slugs() if catalog.info(slug).secrets]
ACTIONS_COMPARED = 30  # after the one that differs


def largest_table(slug, most):
    """A variant, and as many players as it takes up to `most`. A live variant is preferred."""
    info = catalog.info(slug)
    ways = [(variant.name, count) for variant in info.variants for count in info.player_counts(variant)]
    return max((way for way in ways if way[1] <= most), key=lambda way: (way[1], way[0] == "reflexes"))


@pytest.mark.parametrize("slug", catalog.slugs())
@in_a_loop
async def test_people_and_a_bot_play_and_go_on_after_a_restart(slug, evening):
    variant, players = largest_table(slug, 4)
    seats = ["easy"] + ["human"] * (players - 1)
    table, *guests = await evening.start(slug, players - 1, players=players, variant=variant, seats=seats)
    await evening.play_on(table, guests, MOVES)
    table.announce()
    for guest in guests:
        own = frames.frame(Viewer(table.match, [guest.seat]))["scene"]
        assert guest.frame["scene"] == json.loads(json.dumps(own))
    thinkers = evening.hall.thinkers
    assert table.match.moves_by_people > 0
    assert any(table.match in worker.matches for worker in (thinkers.for_ticks, *thinkers.for_turns))

    evening.restart()
    again = [await evening.visit(table.id, guest.token) for guest in guests]
    assert again[0].table.match.record() == table.match.record()
    for guest, twin in zip(guests, again, strict=True):
        # One was patched at every move, and the other sent whole.
        assert (twin.seat, twin.frame, twin.log) == (guest.seat, guest.frame, guest.log)
        assert guest.sight == json.loads(json.dumps(sights.shown_to(table, guest.screen.person)))
    await evening.play_on(again[0].table, again, 8)
    assert not table.playing or len(again[0].table.match.table.actions) > len(table.match.table.actions)


def played_on(state, rng, wanted, length):
    """The wanted actions while they are legal, and then any."""
    actions = []
    while len(actions) < length and not state.is_terminal():
        wish = wanted[len(actions)] if len(actions) < len(wanted) else None
        actions.append(wish if wish in state.legal_actions() else state.random_action(rng))
        state.apply_trusted(actions[-1])
    return actions


def seen_alike(game, one, other, seat):
    """How many actions of two games the rules show a seat in the same way."""
    states = [game.new_state(), game.new_state()]
    for count, pair in enumerate(zip(one, other, strict=False)):
        seen = []
        for state, action in zip(states, pair, strict=True):
            event = repr(state.event(action, seat))
            state.apply_trusted(action)
            seen.append((event, state.public_observation() if seat == SPECTATOR else state.observation(seat)))
        if seen[0] != seen[1] or states[0].is_terminal():
            return count
    return min(len(one), len(other))


def twins(game, rng):
    """Two games that part at one secret, by chance and by a player, with how long each seat cannot tell them apart."""
    one, state, found = played_on(game.new_state(), rng, [], 400), game.new_state(), set()
    for index, action in enumerate(one):
        others = [other for other in state.legal_actions() if other != action]
        blind = [
            seat
            for seat in (SPECTATOR, *range(game.players))
            if others and repr(state.event(others[-1], seat)) == repr(state.event(action, seat))
        ]
        if blind and (kind := state.decision()) not in found:
            stop = index + ACTIONS_COMPARED
            other = played_on(game.new_state(), rng, [*one[:index], others[-1], *one[index + 1 :]], stop + 200)
            alike = {seat: seen_alike(game, one[:stop], other[:stop], seat) for seat in blind}
            if alike := {seat: count for seat, count in alike.items() if count > index}:
                found.add(kind)
                yield played_on(game.new_state(), rng, one, stop + 200), other, alike
        state.apply_trusted(action)


async def texts_sent(folder, monkeypatch, game, script, stop):
    """To each seat and to a spectator, while the script is played through their own messages."""

    def scripted(table):
        yield
        return script[len(table.actions)]

    monkeypatch.setattr(Table, "decide", scripted)
    evening = Evening(folder)
    table, *guests = await evening.start(game.slug, game.players, variant=game.variant)
    guests.append(await evening.visit(table.id))
    await guests[0].do("resume")
    while (done := len(table.match.table.actions)) <= stop and table.playing:
        state = table.match.state
        together = table.window() or state.undecided()
        if together and not table.clock.count:
            for seat, action in zip(together, script[done:], strict=False):
                await guests[seat].do("input" if table.match.live else "move", action=action, held=False)
        elif table.match.passing and script[done] != game.wait:
            await guests[state.player].do("call")
        if state.player >= 0 and not together and not table.match.can_step:
            await guests[state.player].do("move", action=script[done])
        else:
            assert await evening.step(table)
    assert table.match.table.actions == script[: len(table.match.table.actions)]
    evening.hall.store.close()
    return {seat: guest.texts[1:] for seat, guest in zip([*range(game.players), SPECTATOR], guests, strict=True)}


@pytest.mark.usefixtures("seeds")
@pytest.mark.parametrize("slug", WITH_SECRETS)
@in_a_loop
async def test_two_games_that_differ_in_a_secret_send_the_same_bytes_to_all_who_lack_it(slug, tmp_path, monkeypatch):
    monkeypatch.setattr(hall, "CODE_LETTERS", "B")
    variant, players = largest_table(slug, 4 if slug == "twin-planets" else 3)
    game = catalog.load(slug, players, variant)
    pairs = list(twins(game, random.Random(3)))
    assert pairs
    for number, (one, other, alike) in enumerate(pairs):
        stop = max(alike.values())
        sent = [
            await texts_sent(tmp_path / f"{number}{name}", monkeypatch, game, script, stop)
            for name, script in (("a", one), ("b", other))
        ]
        for seat, count in alike.items():
            first, second = ([text for sent_at, text in texts[seat] if sent_at <= count] for texts in sent)
            assert first == second, f"seat {seat}"
