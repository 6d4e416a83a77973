import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import randolph_sim as rs
from randolph_sim.interop.pettingzoo import env
from tests.support import SLUGS, stored_games, stored_record

# PettingZoo advises against observations with masks, except in a list of its own games.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")


@pytest.mark.parametrize("slug", SLUGS)
def test_pettingzoos_own_checks_pass(slug):
    api_test(env(slug), num_cycles=100)
    seed_test(lambda: env(slug), num_cycles=20)


@pytest.mark.parametrize(("ending", "truncated"), [("escape", False), ("capped", True)])
def test_rewards_come_at_the_end_and_a_capped_game_is_truncated(ending, truncated):
    record = stored_record("jekyll-hyde", ending)
    game, actions, last = env("jekyll-hyde", **record.game.options), iter(record.actions), {}
    game.reset(seed=1)
    for agent in game.agent_iter():
        seen, reward, terminated, cut_short, _ = game.last()
        last[agent] = (reward, terminated, cut_short)
        action = next(actions, None)
        assert action is None or (seen["action_mask"][action] == 1 and reward == 0)
        game.step(action)
    returns = stored_games("jekyll-hyde")[ending]["returns"]
    assert last == {f"player_{seat}": (returns[seat], not truncated, truncated) for seat in range(2)}


def test_normalising_by_the_bounds_tells_values_apart():
    game = env("jekyll-hyde", max_plies=100)
    game.reset(seed=1)
    space = game.observation_space("player_0")["observation"]
    # The seat, the player, 36 cells with one of 16 pieces or none, 16 kinds, and the count of moves.
    assert space.low.tolist() == [0, -4, *[-1] * 52, 0] and space.high.tolist() == [1, 1, *[15] * 36, *[2] * 16, 100]
    assert len(set((game.last()[0]["observation"] - space.low) / (space.high - space.low))) > 16


def test_a_value_that_never_changes_can_be_normalised_too():
    space = env("hand-in-hand", players=1).observation_space("player_0")["observation"]
    assert (space.low < space.high).all()


def test_a_seed_has_64_bits():
    def deal(seed):
        game = env("indiscretion")
        game.reset(seed=seed)
        return tuple(game.last()[0]["observation"])

    assert len({deal(5 + high) for high in (0, 2**53, 2**62, 2**63)}) == 4
    assert deal(2**64 - 1) == deal(np.uint64(2**64 - 1))
    for seed in (-1, 2**64):
        with pytest.raises(rs.RandolphError, match="The seed must be"):
            deal(seed)


def test_an_illegal_action_raises_and_changes_nothing():
    game = env("jekyll-hyde", render_mode="svg")
    game.reset(seed=1)
    before = game.render()
    for action in (100, -1, None):
        with pytest.raises(rs.IllegalActionError):
            game.step(action)
    assert game.render() == before and before.startswith("<svg")
