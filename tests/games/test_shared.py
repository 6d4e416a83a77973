"""The checks that every game passes, for each variant and player count. They run on the compiled build too."""

import json
import pickle
import random
from itertools import islice
from xml.etree import ElementTree

import numpy as np
import pytest

import randolph_sim as rs
from randolph_sim.analysis.simulation import play
from randolph_sim.bots.base import LEVELS
from randolph_sim.bots.table import Table, make_bot
from randolph_sim.engine.game import HIDDEN, flatten
from randolph_sim.engine.info import CAPPED, WIN_OR_LOSE
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.play import frames, records
from randolph_sim.play.match import Match
from randolph_sim.play.records import Record
from randolph_sim.play.viewer import Viewer
from randolph_sim.scene.scene import Button, Spot
from tests.support import SLUGS, setups, stored_games, stored_record, toys_added

MOST_PLIES = 300_000  # twenty seats that wait through a hundred of Harun's auctions take 240,000

with toys_added():
    SETUPS = list(setups(catalog.slugs()))
    SECRET_SETUPS = list(setups(slug for slug in catalog.slugs() if catalog.info(slug).secrets))


@pytest.fixture
def game(request):
    with toys_added():
        yield rs.load(*request.param)


every_setup = pytest.mark.parametrize("game", SETUPS, indirect=True)
secret_setups = pytest.mark.parametrize("game", SECRET_SETUPS, indirect=True)


def positions(game, seed, most=25):
    """Positions from all through a random game, among them the first few, the last, and one inside a window."""
    actions = play(game, "random", seed).actions
    stride, state = len(actions) // most + 1, game.new_state()
    in_window = had_choice = False
    for index, action in enumerate(actions):
        hiding = bool(state.choices) and had_choice  # a seat that could only wait has hidden nothing
        if index < 4 or index % stride == 0 or (hiding and not in_window):
            in_window |= hiding
            yield state.clone()
        had_choice = not in_window and bool(state.polled) and len(state.legal_actions()) > 1
        state.apply_action(action)
    yield state


def seen(state):
    return [state.observation(seat) for seat in range(state.game.players)], state.legal_actions(), state.returns()


@every_setup
def test_random_play_ends_as_declared(game, full):
    for seed in range(60 if full else 5):
        state = play(game, "random", seed).state
        assert state.is_terminal() and state.legal_actions() == [] and state.ending in game.info.endings
        assert len(state.returns()) == game.players
        assert game.return_range[0] <= min(state.returns()) <= max(state.returns()) <= game.return_range[1]
        if game.info.returns == WIN_OR_LOSE:
            assert sum(state.returns()) == pytest.approx(0)
        if state.ending == CAPPED:
            assert state.winners == []


@every_setup
@pytest.mark.parametrize("place", [0, -1], ids=["first", "last"])
def test_bots_that_always_take_their_first_or_last_legal_action_end_the_game(game, place):
    state, rng = game.new_state(), random.Random(0)
    for _ in range(MOST_PLIES):
        state.apply_trusted(state.random_action(rng) if state.is_chance_node() else state.legal_actions()[place])
        if state.is_terminal():
            break
    assert state.ending in game.info.endings


@every_setup
def test_action_names_are_unique(game):
    assert len({game.action_name(action) for action in range(game.action_count)}) == game.action_count


@every_setup
def test_every_account_of_the_legal_actions_agrees(game):
    rng = random.Random(1)
    for state in positions(game, 1):
        legal = state.legal_actions()
        assert legal == sorted(set(legal)) and all(0 <= action < game.action_count for action in legal)
        assert bool(legal) != state.is_terminal()
        tried = {
            *rng.sample(legal, min(60, len(legal))),
            *rng.sample(range(game.action_count), min(60, game.action_count)),
        }
        assert {action for action in tried if state.is_legal(action)} == tried.intersection(legal)
        assert [action for action, _ in state.chance_outcomes()] == (legal if state.is_chance_node() else [])
        assert all(type(weight) is int and weight > 0 for _, weight in state.chance_outcomes())
        if legal:
            assert state.random_action(rng) in legal
            assert state.string_to_action(state.action_to_string(legal[-1])) == legal[-1]


@every_setup
def test_an_illegal_action_raises_and_changes_nothing(game):
    for state in positions(game, 2, most=6):
        before, legal = seen(state), set(state.legal_actions())
        illegal = islice((action for action in range(game.action_count) if action not in legal), 3)
        for action in [*illegal, -1, game.action_count, 2**70, "0", 0.0, None]:
            with pytest.raises(rs.IllegalActionError):
                state.apply_action(action)
        assert seen(state) == before


@every_setup
def test_clones_and_pickles_are_equal_and_independent(game):
    for state in positions(game, 3, most=4):
        before, endings = seen(state), []
        for twin in (state.clone(), pickle.loads(pickle.dumps(state)), state):
            assert seen(state) == before and seen(twin) == before
            rng = random.Random(0)
            for _ in range(60):
                if not twin.is_terminal():
                    twin.apply_action(np.int64(twin.random_action(rng)))
            endings.append(seen(twin))
        assert endings[0] == endings[1] == endings[2]


@every_setup
def test_observations_flatten_to_a_fixed_number_of_integers(game):
    flat = [flatten(state.observation(seat)) for state in positions(game, 4) for seat in range(game.players)]
    assert len({len(values) for values in flat}) == 1
    assert all(type(value) is int for values in flat for value in values)


@every_setup
def test_a_record_and_its_link_replay(game):
    table = play(game, "random", 5)
    text = records.write(table, ["random"] * game.players)
    for saved in (text, records.to_link(text)):
        record = records.read(saved)
        assert (record.actions, record.seed, record.game.options) == (table.actions, 5, game.options)
    assert seen(Match(record).state) == seen(table.state)


@every_setup
def test_the_view_offers_exactly_the_legal_actions(game):
    view = catalog.view_of(game)
    for state in positions(game, 6, most=12):
        seat = max(0, state.current_player())
        masked = state.masked(seat)
        scene = view.draw(masked, seat, [])
        ElementTree.fromstring(scene.svg())
        assert len({sprite.id for sprite in scene.sprites}) == len(scene.sprites)
        if state.current_player() < 0:
            continue
        moves = view.moves(masked, seat)
        assert {move.action for move in moves} | {game.wait} == {*state.legal_actions(), game.wait}
        assert view.prompt(masked, seat)
        paths = {tuple(target.id for target in move.path) for move in moves}
        assert not any(path[:length] in paths for path in paths for length in range(len(path))), "a move hides another"
        spots = [target for move in moves for target in move.path if isinstance(target, Spot)]
        assert all(0 < spot.x < scene.width and 0 < spot.y < scene.height and spot.label for spot in spots)
        buttons = [target for move in moves for target in move.path if isinstance(target, Button)]
        assert all(button.confirm for button in buttons if button.label.startswith(("Give up", "Resign")))


@every_setup
def test_bots_hints_and_verdicts_are_legal_and_depend_only_on_the_seed(game, full):
    actions = play(game, "random", 7).actions
    for cut in range(0, len(actions), len(actions) // (12 if full else 2) + 1):
        match = Match(Record(game, ["human"] * game.players, 7, actions[:cut]))
        state, table = match.state, match.table
        if state.is_chance_node():
            continue
        before, sight = seen(state), table.sight(state.player)
        for level in LEVELS:
            bot = make_bot(game, level)
            choices = [
                finish(bot.think(table.sight(state.player), table.hint_rng())) for _ in range(1 + (cut == 0 or full))
            ]
            assert choices[0] == choices[-1] and choices[0] in state.legal_actions()
        advice = finish(catalog.adviser_of(game)(sight, table.hint_rng()))
        assert advice.action in state.legal_actions() and advice.reason
        verdict = finish(catalog.judge_of(game)(sight, actions[cut], table.hint_rng()))
        assert verdict.best in state.legal_actions()
        assert verdict.with_best[state.player] >= verdict.with_played[state.player]
        for chances in (verdict.with_best, verdict.with_played):
            assert len(chances) == game.players and all(-1e-9 <= chance <= 1 + 1e-9 for chance in chances)
        assert match.view.describe(sight.state, actions[cut])
        assert seen(state) == before


@every_setup
def test_resampling_keeps_what_the_seat_has_seen(game):
    rng, varied = random.Random(8), False
    for state in positions(game, 8, most=8):
        for seat in [*range(game.players)] * 4:
            guess = state.resample(seat, rng)
            assert guess.observation(seat) == state.observation(seat)
            assert guess.actions_of(seat) == state.actions_of(seat)
            varied |= seen(guess) != seen(state) or guess.choices != state.choices
            while not guess.is_terminal() and rng.random() < 0.95:
                guess.apply_action(guess.random_action(rng))
    assert varied == (game.info.secrets or game.wait >= 0)


def twin_histories(game, seed, seat):
    """The longest openings of two games that differ in one action which `seat` could not see."""
    rng, actions = random.Random(seed), play(game, "random", seed).actions
    one, other, twin_actions = game.new_state(), game.new_state(), []
    for action in actions:
        twin = action
        if twin_actions == actions[: len(twin_actions)] and one.event(action, seat).action == HIDDEN:
            twin = rng.choice(one.legal_actions())
        if not other.is_legal(twin) or repr(one.event(action, seat)) != repr(other.event(twin, seat)):
            break
        one.apply_action(action)
        other.apply_action(twin)
        if one.is_terminal() or other.is_terminal():
            break
        twin_actions.append(twin)
    return actions[: len(twin_actions)], twin_actions


def all_that_is_shown(game, seat, actions):
    match = Match(Record(game, ["human" if other == seat else "easy" for other in range(game.players)], 0, actions))
    shown = [json.dumps(frames.frame(Viewer(match))), match.journal(seat).log, match.state.observation(seat)]
    if match.state.actions_of(seat):
        table = match.table
        advice = finish(catalog.adviser_of(game)(table.sight(seat), table.hint_rng()))
        choice = finish(make_bot(game, "normal").think(table.sight(seat), table.hint_rng()))
        shown += [advice.action, advice.reason, advice.odds, choice]
    return shown


@secret_setups
def test_a_secret_changes_nothing_that_a_seat_is_shown(game, full):
    compared = 0
    for seed in range(30 if full else 8):
        seat = seed % game.players
        one, other = twin_histories(game, seed, seat)
        if one != other:
            compared += 1
            assert all_that_is_shown(game, seat, one) == all_that_is_shown(game, seat, other)
    assert compared > 0


@pytest.mark.parametrize("slug", SLUGS)
def test_a_stored_game_reaches_each_ending_unchanged(slug):
    stored = stored_games(slug)
    assert set(stored) == set(catalog.info(slug).endings)
    for ending, expected in stored.items():
        state = Match(stored_record(slug, ending)).state
        assert (state.ending, state.returns()) == (ending, expected["returns"])
        assert state.observation(0) == expected["observation"]


@pytest.mark.parametrize("slug", SLUGS)
def test_slices_and_the_board_play_the_simulators_game(slug):
    game = rs.load(slug)
    seats = [["easy", "random"][seat % 2] for seat in range(game.players)]
    sliced = Table(game, 9, [make_bot(game, name) for name in seats])
    finish(sliced.play_on())
    match = Match(Record(game, seats, 9))
    while not match.state.is_terminal():
        finish(match.tick() if match.live else match.step())
        frames.frame(Viewer(match))
    assert match.table.actions == sliced.actions == play(game, seats, 9).actions
    assert Viewer(match).log
