"""What OpenSpiel's observers show of a position: the public part, the secrets of some seats, or both."""

import json
import re
from typing import Any

import numpy as np
import pyspiel

from randolph_sim.engine.game import HIDDEN, SPECTATOR, Game, State, flatten

EVENT = re.compile(r" (-?\d+(?:\[.*?\])?)")  # one in a memory


def hides(game: Game) -> bool:
    return game.info.secrets or game.wait >= 0


class Position:
    """A state, and what each seat remembers of the way to it. An onlooker's memory is the last."""

    def __init__(self, state: State, memories: list[str] | None = None) -> None:
        self.state = state
        self.memories = [""] * (state.game.players + 1) if memories is None else memories

    def apply(self, action: int) -> None:
        state = self.state
        if hides(state.game) and state.is_legal(action):
            events = [state.event(action, seat) for seat in [*range(state.game.players), SPECTATOR]]
            self.memories = [
                f"{memory} {event.action}{event.revealed or ''}"
                for memory, event in zip(self.memories, events, strict=True)
            ]
        state.apply_action(action)

    def private_memory(self, seat: int) -> str:
        """The events that a seat saw otherwise than an onlooker did."""
        pairs = zip(EVENT.findall(self.memories[seat]), EVENT.findall(self.memories[-1]), strict=True)
        return "".join(f" {own}" for own, public in pairs if own != public)

    def __deepcopy__(self, _memo: object) -> "Position":
        return Position(self.state.clone(), self.memories)


class Observer:
    """`kind` is an `IIGObservationType`. Its `perfect_recall` adds to the string, and not to the tensor."""

    def __init__(self, game: Game, kind: Any) -> None:
        self.players = game.players
        self.perfect_recall, self.public, self.private = kind.perfect_recall, kind.public_info, kind.private_info
        sizes = {name: len(values) for name, values in self._fields(game.new_state(), 0).items() if values}
        self.tensor = np.zeros(sum(sizes.values()), np.float32)
        self.dict = dict(zip(sizes, np.split(self.tensor, np.cumsum([*sizes.values()], dtype=int)), strict=False))

    def set_from(self, state: Any, player: int) -> None:
        self.tensor[:] = flatten(self._fields(state.position.state, player))

    def string_from(self, state: Any, player: int) -> str:
        fields = self._fields(state.position.state, player)
        if not fields:
            return ""
        seen = json.dumps(fields, separators=(",", ":"))
        return f"{self._memory(state, player)} {seen}" if self.perfect_recall else seen

    def _fields(self, state: State, player: int) -> dict[str, list[int]]:
        if self.private == pyspiel.PrivateInfoType.NONE:
            return state.public_observation() if self.public else {}
        if self.private == pyspiel.PrivateInfoType.SINGLE_PLAYER:
            return self._seat_fields(state, player)
        views = [self._seat_fields(state, seat) for seat in range(self.players)]
        return {name: [value for view in views for value in view[name]] for name in views[0]}

    def _seat_fields(self, state: State, seat: int) -> dict[str, list[int]]:
        seen = state.observation(seat)
        if not self.public:
            for name, public in state.public_observation().items():
                seen[name] = [HIDDEN if own == shown else own for own, shown in zip(seen[name], public, strict=True)]
        return seen

    def _memory(self, state: Any, player: int) -> str:
        position: Position = state.position
        if not hides(position.state.game):
            return state.history_str() if self.public else ""
        if self.private == pyspiel.PrivateInfoType.NONE:
            return position.memories[-1]
        seats = [player] if self.private == pyspiel.PrivateInfoType.SINGLE_PLAYER else range(self.players)
        return ";".join(position.memories[seat] if self.public else position.private_memory(seat) for seat in seats)
