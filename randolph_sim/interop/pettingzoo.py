"""Every game as a PettingZoo AEC environment: `env("push-over", players=3)`."""

import os
from typing import Any

import numpy as np

from randolph_sim.bots.table import Table
from randolph_sim.design import loading
from randolph_sim.engine.game import Game, flatten
from randolph_sim.engine.info import CAPPED
from randolph_sim.engine.options import whole_number
from randolph_sim.engine.rng import nth_seed
from randolph_sim.engine.work import finish
from randolph_sim.errors import RandolphError, nearest, quoted

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils import OrderEnforcingWrapper
except ImportError:
    raise RandolphError("This needs PettingZoo: install this package with its extra [pettingzoo].") from None

RENDER_MODES = ["ansi", "svg"]
MAX_SEED = 2**64 - 1  # more than a record can hold, but an environment writes none


def env(
    slug: str | Game,
    players: int | None = None,
    variant: str | None = None,
    render_mode: str | None = None,
    **options: Any,
) -> Any:
    """The environment throws the dice. Rewards come at the end, and a capped game is truncated, not terminated."""
    return OrderEnforcingWrapper(Environment(loading.assemble(slug, players, variant, options), render_mode))


class Environment(AECEnv):
    def __init__(self, game: Game, render_mode: str | None = None) -> None:
        super().__init__()
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise RandolphError(f"There is no render mode {quoted(render_mode)}.{nearest(render_mode, RENDER_MODES)}")
        self.game, self.render_mode = game, render_mode
        name = f"randolph_{game.slug.replace('-', '_')}_v{game.info.rules_version}"
        self.metadata = {"name": name, "render_modes": RENDER_MODES, "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        fields = game.observation_fields()
        low, high = np.array([fields.low, fields.high], np.int64)
        high = np.maximum(high, low + 1)  # or normalising a value that never changes would divide by zero
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(low, high, dtype=np.int64),
                action_mask=spaces.Box(0, 1, (game.action_count,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.action_spaces = {agent: spaces.Discrete(game.action_count) for agent in self.possible_agents}
        self.next_seed = int.from_bytes(os.urandom(6))

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Without a seed, the next of a series that the last seed began."""
        chosen = self.next_seed if seed is None else whole_number("The seed", seed, 0, MAX_SEED)
        self.next_seed = nth_seed(chosen, 0)
        self.table = Table(self.game, chosen, [None] * self.game.players)
        self.table.watchers = []
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._advance()

    def observe(self, agent: str) -> dict[str, Any]:
        seat, state = self.possible_agents.index(agent), self.table.state
        mask = np.zeros(self.game.action_count, np.int8)
        if seat == state.player:
            mask[state.legal_actions()] = 1
        return {"observation": np.array(flatten(state.observation(seat)), np.int64), "action_mask": mask}

    def step(self, action: Any) -> None:
        """An illegal action raises `IllegalActionError`, and changes nothing."""
        if self.table.state.is_terminal():
            self._was_dead_step(action)
            return
        self.table.apply(self.table.state._number(action))
        self._advance()

    def render(self) -> str | None:
        state = self.table.state
        if self.render_mode == "svg":
            return state._repr_svg_()
        return f"{state!r} {state.observation(max(0, state.player))}" if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release."""

    def _advance(self) -> None:
        state = self.table.state
        while state.is_chance_node():
            self.table.apply(finish(self.table.decide()))
        if not state.is_terminal():
            self.agent_selection = self.possible_agents[state.player]
            return
        self.rewards = dict(zip(self.agents, state.returns(), strict=True))
        self._accumulate_rewards()
        ended = self.truncations if state.ending == CAPPED else self.terminations
        ended.update(dict.fromkeys(self.agents, True))
        self.infos = {agent: {"outcome": state.ending} for agent in self.agents}
