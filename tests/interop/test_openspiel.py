import pickle
import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts, minimax

import randolph_sim as rs
from randolph_sim.interop import openspiel
from tests.support import SLUGS, stored_games, stored_record


def test_one_call_registers_every_game_with_its_options():
    assert set(openspiel.register()) == {f"randolph_{slug.replace('-', '_')}" for slug in SLUGS}
    assert set(openspiel.register()) <= set(pyspiel.registered_names())
    game = pyspiel.load_game("randolph_turbo_car(players=3,laps=2)")
    assert (game.num_players(), game.rules.options["laps"]) == (3, 2)
    assert openspiel.load("push-over", push_offs=[3, 9]).rules.options["push_offs"] == [3, 9]
    assert pickle.loads(pickle.dumps(game)).rules.options == game.rules.options
    with pytest.raises(rs.RandolphError, match="laps must be"):
        pyspiel.load_game("randolph_turbo_car(laps=99)")


@pytest.mark.parametrize("slug", SLUGS)
def test_a_stored_game_has_the_same_returns(slug):
    ending = min(stored_games(slug), key=lambda ending: len(stored_games(slug)[ending]["record"]["moves"]))
    record = stored_record(slug, ending)
    game = openspiel.load(slug, record.game.players, record.game.variant, **record.game.options)
    state = game.new_initial_state()
    for action in record.actions:
        state.apply_action(action)
    assert state.is_terminal() and state.returns() == stored_games(slug)[ending]["returns"]
    assert all(game.min_utility() <= value <= game.max_utility() for value in state.returns())


@pytest.mark.parametrize("slug", SLUGS)
def test_openspiels_own_checks_pass(slug):
    """They copy and print the whole game at every move, so it is cut short where it can be."""
    limits = [option for option in rs.load(slug).info.options if option.name.startswith("max_")]
    game = openspiel.load(slug, **{option.name: option.low for option in limits})
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


def test_chance_has_probabilities():
    state = openspiel.load("push-over").new_initial_state()
    state.apply_action(state.string_to_action("throw"))
    assert {state.action_to_string(action): chance for action, chance in state.chance_outcomes()} == {
        f"die {pips}": pytest.approx(1 / 3) for pips in (1, 2, 3)
    }


def test_openspiels_minimax_finds_the_winning_openings_of_small_dumme_dame():
    game = openspiel.load("dumme-dame", size=3)
    assert minimax.alpha_beta_search(game, maximizing_player_id=0)[0] == 1


def test_an_information_state_hides_the_others_secrets_and_survives_resampling():
    game = openspiel.load("jekyll-hyde")
    one, other = (game.new_initial_state().child(0).child(setup) for setup in (1, 2))
    assert one.information_state_string(0) == other.information_state_string(0)
    assert one.information_state_string(1) != other.information_state_string(1)
    twins = [state.resample_from_infostate(0, random.Random(1).random) for state in (one, other)]
    assert twins[0].information_state_string(0) == one.information_state_string(0)
    assert twins[0].information_state_string(1) == twins[1].information_state_string(1)


@pytest.mark.parametrize(("slug", "search"), [("foxy", mcts.MCTSBot), ("jekyll-hyde", ismcts.ISMCTSBot)])
def test_openspiels_searches_play(slug, search):
    game, rng = openspiel.load(slug), np.random.RandomState(1)
    bot = search(game, evaluator=mcts.RandomRolloutEvaluator(1, rng), uct_c=2, max_simulations=4, random_state=rng)
    state = game.new_initial_state()
    for _ in range(3):
        state.apply_action(bot.step(state))
    assert len(state.history()) == 3
