"""Each kind of OpenSpiel observer shows what it should, and no more."""

import json
import random
from itertools import product

import pyspiel
import pytest
from open_spiel.python.observation import make_observation

import randolph_sim as rs
from randolph_sim.analysis.simulation import play
from randolph_sim.design.trial import Trial
from randolph_sim.interop import openspiel
from tests.support import SLUGS, setups

NONE, ONE, ALL = (getattr(pyspiel.PrivateInfoType, name) for name in ("NONE", "SINGLE_PLAYER", "ALL_PLAYERS"))
SECRET_SETUPS = list(setups(slug for slug in SLUGS if rs.load(slug).info.secrets))


def observer(game, private, public=True, recall=False):
    kind = pyspiel.IIGObservationType(public_info=public, perfect_recall=recall, private_info=private)
    observation = make_observation(game, kind)

    def observe(state, seat):
        observation.set_from(state, seat)
        return observation.string_from(state, seat), observation.tensor.tolist()

    return observe


def after(game, actions):
    state = game.new_initial_state()
    for action in actions:
        state.apply_action(action)
    return state


def states(game, most=6):
    """From the first 600 actions of a random game, one of them inside a window."""
    actions, state, in_window = play(game.rules, "random", 1).actions[:600], game.new_initial_state(), False
    for index, action in enumerate(actions):
        state.apply_action(action)
        if index % (len(actions) // most + 1) == 0 or (state.position.state.choices and not in_window):
            in_window |= bool(state.position.state.choices)
            yield state


@pytest.mark.parametrize("setup", SECRET_SETUPS)
def test_the_public_observer_shows_nothing_that_any_seat_does_not_know(setup):
    game, rng = openspiel.load(*setup), random.Random(1)
    seats = range(game.num_players())
    public, recalling = observer(game, NONE), observer(game, NONE, recall=True)
    for state in states(game):
        for seat in seats:
            guess = state.resample_from_infostate(seat, rng.random)
            assert all(public(guess, asker) == public(state, 0) for asker in seats)
            assert recalling(state, seat) == recalling(state, 0)
    compared = 0
    for seed in range(8):
        seat = seed % len(seats)
        one, other = Trial(game.rules).twin_histories(seed, seat)
        if one != other and compared < 2:
            compared += 1
            one, other = after(game, one), after(game, other)
            assert all(recalling(one, asker) == recalling(other, asker) for asker in seats)
            for with_public in (True, False):
                own = observer(game, ONE, with_public, recall=True)
                assert own(one, seat) == own(other, seat)
    assert compared


@pytest.mark.parametrize("slug", SLUGS)
def test_every_kind_of_observer_gives_the_same_values_as_string_and_tensor(slug):
    game = openspiel.load(slug)
    *_, state = states(game)
    for private, public, recall in product([NONE, ONE, ALL], [True, False], [True, False]):
        text, tensor = observer(game, private, public, recall)(state, game.num_players() - 1)
        fields = json.loads(text[text.index("{") :]) if public or private != NONE else {}
        assert tensor == [value for values in fields.values() for value in values]


@pytest.mark.parametrize(
    ("private", "public", "kinds", "memory"),
    [
        (NONE, True, [-1] * 16, "-1 -1"),
        (ONE, True, [-1] * 8 + [1, 1, 1, 1, 0, 0, 0, 0], "-1 69"),
        (ONE, False, [-1] * 8 + [1, 1, 1, 1, 0, 0, 0, 0], "69"),
        (ALL, True, [0, 0, 0, 0, 1, 1, 1, 1] + [-1] * 16 + [1, 1, 1, 1, 0, 0, 0, 0], "0 -1; -1 69"),
    ],
)
def test_who_sees_the_set_ups_of_jekyll_and_hyde(private, public, kinds, memory):
    game = openspiel.load("jekyll-hyde")
    text, _ = observer(game, private, public, recall=True)(after(game, [0, 69]), 1)
    remembered, _, seen = text.strip().rpartition(" ")
    assert (remembered, json.loads(seen)["kinds"]) == (memory, kinds)
    assert (max(json.loads(seen)["board"]) == 15) == public


def test_a_choice_in_an_open_window_is_not_public():
    game = openspiel.load("parallel-slalom")
    one, other = after(game, [1]), after(game, [2])
    public, own = observer(game, NONE, recall=True), observer(game, ONE, recall=True)
    assert public(one, 0) == public(other, 0) and own(one, 0) != own(other, 0)


@pytest.mark.parametrize("slug", SLUGS)
def test_resampling_keeps_the_information_state(slug):
    game, rng = openspiel.load(slug), random.Random(1)
    seats = range(game.num_players())
    for state, seat in ((state, seat) for state in states(game) for seat in seats):
        guess = state.resample_from_infostate(seat, rng.random)
        assert guess.information_state_string(seat) == state.information_state_string(seat)
        if not game.rules.info.secrets:
            settled = len(state.history()) - len(state.position.state.choices)
            assert guess.history()[:settled] == state.history()[:settled]
            assert guess.history()[settled:] == guess.position.state.choices


def test_resampling_draws_the_other_seats_choice_in_an_open_window():
    state, rng = after(openspiel.load("parallel-slalom"), [1, 2, 3]), random.Random(1)
    assert len({state.resample_from_infostate(0, rng.random).history()[-1] for _ in range(9)}) > 1
    assert state.resample_from_infostate(1, rng.random).history() == [1, 2, 3]
