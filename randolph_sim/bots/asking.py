"""One of a game's own bots, to be asked for a move away from any table."""

from __future__ import annotations

import zlib
from typing import Any

from randolph_sim.bots.base import Bot, Sight
from randolph_sim.engine.game import CHANCE, TERMINAL, Game, State
from randolph_sim.engine.options import whole_number
from randolph_sim.engine.rng import MAX_SEED, KeyedRandom
from randolph_sim.engine.work import finish
from randolph_sim.errors import RandolphError, nearest, quoted


def make_bot(game: Game, name: object) -> Bot:
    if not isinstance(name, str) or name not in game.bot_makers:
        raise RandolphError(f"There is no bot {quoted(name)}.{nearest(name, game.bot_makers)}")
    bot: Bot = game.bot_makers[name](game)
    return bot


class Player:
    """What `rs.bot` gives. Call it, or its `choose`, with a state or a sight, and it gives an action."""

    def __init__(self, game: Game, name: Any) -> None:
        self._bot = (game, make_bot(game, name))
        self.game = game
        self.name: str = name

    def __call__(self, position: Any, rng: Any = None, seed: Any = None) -> int:
        return self.choose(position, rng, seed)

    def choose(self, position: Any, rng: Any = None, seed: Any = None) -> int:
        """The action for a state or a sight. With no `rng` or `seed`, the same view always gets the same one."""
        sight = self._sight(position)
        game = sight.state.game
        made_for, bot = self._bot
        if made_for is not game:  # perhaps with other options, or more players
            bot = make_bot(game, self.name)
            self._bot = (game, bot)
        if rng is not None and seed is not None:
            raise RandolphError("Give a bot an rng or a seed, not both.")
        source: Any = seed if rng is None else rng
        if source is None:
            source = zlib.crc32(repr(sight.state.observation(sight.seat)).encode())
        if not hasattr(source, "random"):
            source = KeyedRandom(whole_number("The seed", source, 0, MAX_SEED))
        return finish(bot.think(sight, source))

    def check_game(self, game: Game) -> None:
        if game.slug != self.game.slug:
            raise RandolphError(f"This bot plays {self.game.info.title}, not {game.info.title}.")

    def _sight(self, position: Any) -> Sight[Any]:
        state: Any = position.state if isinstance(position, Sight) else position
        if not isinstance(state, State):
            raise RandolphError(f"A bot is asked with a state, such as game.new_state(), not {quoted(position)}.")
        self.check_game(state.game)
        if state.player == TERMINAL:
            raise RandolphError("The game is over, so there is no move to choose.")
        if state.player == CHANCE:
            raise RandolphError("Chance moves next, not a player. Play state.random_action(rng) first.")
        return position if isinstance(position, Sight) else Sight(state, state.player, [])

    def __reduce__(self) -> Any:
        return Player, (self.game, self.name)

    def __repr__(self) -> str:
        return f"<The {self.name} bot of {self.game.info.title}>"
