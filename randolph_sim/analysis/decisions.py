"""The decisions of some games as arrays, in the compact form in which a worker hands them over."""

from array import array
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from randolph_sim.analysis.runs import Portable
from randolph_sim.bots.table import Played, play_many
from randolph_sim.engine.game import Game, flatten
from randolph_sim.engine.rng import nth_seed
from randolph_sim.errors import GameError

Array = NDArray[Any]
KINDS: dict[str, Any] = {
    "observations": np.int64,
    "masks": np.bool_,
    "actions": np.int64,
    "seats": np.int64,
    "games": np.int64,
    "returns": np.float64,
}


def row_shapes(game: Game) -> dict[str, tuple[int, ...]]:
    wide = {"observations": (game.observation_fields().size,), "masks": (game.action_count,)}
    return {name: wide.get(name, ()) for name in KINDS}


@dataclass
class Decisions:
    """A mask can have thousands of places, of which few are set, so only the legal actions are kept."""

    columns: dict[str, Array]  # all but the masks
    legal: Array  # of one row after another
    starts: Array  # where each row's begin, and the last one's end
    counts: list[int]  # the rows of each game
    played: list[Played]
    action_count: int

    def __len__(self) -> int:
        return len(self.starts) - 1

    def dense(self, start: int, stop: int) -> dict[str, Array]:
        """Every array, for some of the rows."""
        starts = self.starts[start : stop + 1]
        masks = np.zeros((len(starts) - 1, self.action_count), np.bool_)
        masks[np.repeat(np.arange(len(masks)), np.diff(starts)), self.legal[starts[0] : starts[-1]]] = True
        return {name: masks if name == "masks" else self.columns[name][start:stop] for name in KINDS}


def record(table: Game | Portable, names: list[str], seed: int, size: int, chunk: range) -> list[Decisions]:
    """Each game is played as in a simulation, and then gone through again to look at each position."""
    game = table.build() if isinstance(table, Portable) else table
    histories: list[list[int]] = []
    played = play_many(game, names, chunk.start, [nth_seed(seed, number) for number in chunk], histories)
    observations, actions, seats, starts = array("q"), array("q"), array("q"), array("q", [0])
    legal, returns, counts = array("i"), array("d"), []
    for (_, _, _, final, _, _), history in zip(played, histories, strict=True):
        state, first = game.new_state(), len(seats)
        for action in history:
            seat = state.player
            if seat >= 0:
                _extend(observations, flatten(state.observation(seat)), size)
                legal.extend(state.legal_actions())
                starts.append(len(legal))
                actions.append(action)
                seats.append(seat)
                returns.append(final[seat])
            state.apply_trusted(action)
        counts.append(len(seats) - first)
    columns = {
        "observations": np.asarray(observations).reshape(-1, size),
        "actions": np.asarray(actions),
        "seats": np.asarray(seats),
        "games": np.repeat(np.arange(chunk.start, chunk.stop, dtype=np.int64), counts),
        "returns": np.asarray(returns),
    }
    return [Decisions(columns, np.asarray(legal), np.asarray(starts), counts, played, game.action_count)]


def _extend(observations: "array[int]", row: list[int], size: int) -> None:
    if len(row) != size:
        raise GameError(
            f"The observation has {size} numbers at the start of the game, and later {len(row)}. An array needs a "
            "fixed length: pad or count the field that changes, in _features. rs.check names it."
        )
    try:
        observations.fromlist(row)
    except (OverflowError, TypeError):
        raise GameError("The observation must be whole numbers of at most 64 bits. Mend that in _features.") from None
