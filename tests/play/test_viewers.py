"""Several screens at one match: each gets what its seats may see, and may send only their moves."""

import json
import random

import pytest

from randolph_sim.engine.game import HIDDEN, SPECTATOR
from randolph_sim.engine.work import finish
from randolph_sim.errors import RandolphError
from randolph_sim.games import catalog
from randolph_sim.play import frames, typed
from randolph_sim.play.board_service import BoardService
from randolph_sim.play.match import Match
from randolph_sim.play.records import HUMAN, Record
from randolph_sim.play.viewer import Viewer
from tests.support import SLUGS, setups

SECRET = [slug for slug in SLUGS if catalog.info(slug).secrets]
SEEDS = 918_273_645, 546_372_819
AFTER_THE_SECRET = 25  # actions


def needs(slug):
    return pytest.mark.skipif(slug not in SLUGS, reason=f"RANDOLPH_ONLY leaves out {slug}")


def among_people(game, actions=(), seed=SEEDS[0]):
    return Match(Record(game, [HUMAN] * game.players, seed, actions))


def opened(slug, players=None, **options):
    """A match at its first decision, and a screen for each seat."""
    match = among_people(catalog.load(slug, players, **options))
    while match.state.is_chance_node():
        finish(match.step())
    return match, [Viewer(match, [seat]) for seat in match.humans]


def shown(viewer):
    return json.dumps([frames.frame(viewer), frames.log(viewer, 0), viewer.state.public_observation()])


def twin_games(game, seat, rng, skipped):
    """Two lists of actions that differ in one which `seat` cannot see, for as long as it sees the same in both."""
    one, other, pairs, since = game.new_state(), game.new_state(), [], 0
    while len(pairs) < 400 and since < AFTER_THE_SECRET:
        action = twin = one.random_action(rng)
        if not since and one.event(action, seat).action == HIDDEN and len(one.legal_actions()) > 1:
            skipped -= 1
            if skipped < 0:
                others = [other for other in one.legal_actions() if other != action]
                twin = game.wait if game.wait in others else rng.choice(others)
        if not other.is_legal(twin) or repr(one.event(action, seat)) != repr(other.event(twin, seat)):
            if since:
                break
            twin = action
        one.apply_action(action)
        other.apply_action(twin)
        if one.is_terminal() or other.is_terminal():
            break
        pairs.append((action, twin))
        since += bool(since) or action != twin
    return (pairs, len(pairs) - since + 1) if since else None


@pytest.mark.parametrize("setup", list(setups(SECRET)))
def test_a_screen_gets_the_same_from_matches_that_differ_only_in_the_seed_and_a_secret(setup):
    game, compared = catalog.load(*setup), 0
    for number, seat in enumerate([SPECTATOR, 0, game.players - 1] * 2):
        found = twin_games(game, seat, random.Random(number), skipped=number // 3 * 4)
        for length in {found[1], len(found[0])} if found else ():
            histories = zip(*found[0][:length], strict=True)
            matches = [among_people(game, actions, seed) for actions, seed in zip(histories, SEEDS, strict=True)]
            screens = [[seat]] if seat != SPECTATOR else [[], matches[0].humans] if game.players > 1 else [[]]
            for seats in screens:
                one, other = (shown(Viewer(match, seats)) for match in matches)
                assert one == other
            compared += 1
    assert compared


@pytest.mark.parametrize("slug", SLUGS)
def test_each_seat_plays_from_its_own_screen_and_no_other_screen_can_move_for_it(slug):
    match, screens = opened(slug)
    spectator, rng = Viewer(match, []), random.Random(1)
    match.journal(screens[-1].seat)  # kept as the game goes, unlike a latecomer's
    for _ in range(12):
        state, played = match.state, len(match.table.actions)
        if state.is_terminal():
            break
        if match.can_step:
            finish(match.step())
            continue
        seat = state.player
        action = rng.choice(state.legal_actions())
        for stranger in [spectator, *screens[:seat], *screens[seat + 1 :]]:
            assert seat not in stranger.choosers()
            for request, content in [
                (stranger.move, [action]),
                (stranger.move_all, [[action]]),
                (stranger.choose, [{seat: action}]),
                (stranger.call, [seat]),
                (stranger.time_out, []),
                (stranger.undo, []),
                (typed.readings, [stranger, "tea"]),
                *([] if match.live and stranger.seats else [(stranger.hint, [])]),
            ]:
                with pytest.raises(RandolphError):
                    request(*content)
        assert len(match.table.actions) == played and not match.inputs
        if match.live:
            screens[seat].choose({seat: action})
            finish(match.tick())
        else:
            screens[seat].move(action)
        assert match.table.actions[played] == action
    frame = frames.frame(spectator)
    assert (frame["moves"], frame["pad"], frame["timer"], frame["canUndo"], frame["canHint"]) == ([], None, None, 0, 0)
    again = among_people(match.game, match.table.actions)
    again.callers = match.callers
    assert shown(screens[-1]) == shown(Viewer(again, screens[-1].seats)), "a latecomer sees what the others saw"


@needs("choo-choo")
def test_one_tick_takes_the_latest_choice_of_every_screen():
    match, screens = opened("choo-choo")
    while not match.live:
        finish(match.step()) if match.can_step else match.move(match.state.legal_actions()[0])
    wanted = {seat: match.state.actions_of(seat)[-1 - seat] for seat in match.state.polled}
    assert match.game.wait not in wanted.values()
    for seat, action in wanted.items():
        screens[seat].choose({seat: action})
    finish(match.tick())
    assert match.table.actions[-2:] == list(wanted.values())
    for screen in screens:
        screen.choose({screen.seat: match.state.actions_of(screen.seat)[-1]})
    kept = match.inputs[1]
    screens[0].choose({})
    finish(match.tick())
    assert sorted(match.table.actions[-2:]) == sorted([match.game.wait, kept])


@needs("jekyll-hyde")
def test_a_screen_rests_while_another_is_to_move_and_follows_an_undo():
    match, (first, second) = opened("jekyll-hyde")
    shared, before = Viewer(match), shown(second)
    assert frames.frame(second)["next"] == {"kind": "rest"} and not frames.frame(second)["curtain"]
    first.move(first.state.legal_actions()[0])
    shared.lift_curtain()
    assert shared.seat == 1 and second.choosers() == [1] and shared.can_undo and not first.can_undo
    match.undo()
    assert shown(second) == before and shared.seat == SPECTATOR and shared.curtained


@needs("code-777")
def test_two_of_four_people_share_a_screen_behind_their_own_curtain():
    match, screens = opened("code-777", 4)
    pair = Viewer(match, [1, 2])
    assert not pair.curtained and list(pair.calls()) == [1, 2]
    pair.lift_curtain()
    assert pair.seat == SPECTATOR
    while match.can_step or match.state.player == 0:
        finish(match.step()) if match.can_step else screens[0].move(match.state.legal_actions()[0])
    assert frames.frame(pair)["curtain"] == {"seat": 1}
    pair.lift_curtain()
    assert pair.state.observation(1) == screens[1].state.observation(1) and pair.choosers() == [1]


@pytest.mark.parametrize("seat", [1, -1, 99, "0", False])
def test_a_screen_holds_only_the_seats_of_people(seat):
    game = catalog.load(SLUGS[0])
    with pytest.raises(RandolphError, match="No person sits in seat"):
        Viewer(Match(Record(game, [HUMAN] + ["random"] * (game.players - 1), 1)), [seat])


@needs("code-777")
def test_only_the_boards_own_service_adds_the_record_and_the_seed_of_stored_note_pads():
    service = BoardService({"game": "code-777", "players": 4, "seed": SEEDS[0]})
    while service.match.can_step:
        finish(service.match.step())
    reply = service.handle({"type": "sync"})
    assert reply["frame"]["pad"]["key"] == f"{SEEDS[0]}:{service.match.game.variant}:4:0:deal 0"
    assert json.loads(reply["record"])["seed"] == SEEDS[0]
    assert frames.frame(service.viewer)["pad"] and str(SEEDS[0]) not in shown(service.viewer)


@needs("code-777")
def test_a_lone_person_is_not_named_as_if_they_were_someone_else():
    match = Match(Record(catalog.load("code-777", 2), [HUMAN, "random"], SEEDS[0]))
    viewer, statuses = Viewer(match), set()
    while match.ply < 60 and not match.state.is_terminal():
        if viewer.can_step:
            statuses.add(frames.frame(viewer)["status"])
            finish(match.step())
        else:
            viewer.move(viewer.state.legal_actions()[0])
    assert {"One moment…", f"{match.view.name(1)} is playing…"} <= statuses
    assert not any(match.view.name(0) in status for status in statuses)
