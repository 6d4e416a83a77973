"""Lead changes, counted in one way for every game: by who wins when a position is played out at random."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from randolph_sim.engine.game import TERMINAL, Game, State
from randolph_sim.engine.info import CAPPED
from randolph_sim.engine.rng import MASK, KeyedRandom
from randolph_sim.engine.work import Work

MOMENTS = 7
PLAYOUTS = 64
MARGIN = 2.5  # standard errors: of 64 playouts between two sides, 42 to 22
MOST_CAPPED = 0.2  # of the playouts: with this many cut off, too many leads go unseen for a figure
STREAM = MASK - 2  # neither the game's chance nor any of its bots draws from it
STEPS_A_SLICE = 100
THE_GAME = -1  # the side that wins when a solo or co-operative game is lost

METHOD = (
    f"At {MOMENTS} evenly spaced moments the position is played out at random, up to {PLAYOUTS} times. A side leads if "
    f"it wins more of those playouts than any other by {MARGIN} standard errors (42 to 22, say); ties and capped "
    "playouts count for nobody. A lead change is a leader, or the final winner, who is not the last leader. Partners "
    "are one side, and a solo or co-operative game is the players against the game. Leads that are slight, brief or "
    "of use only to a good player go unseen."
)


class Leads(NamedTuple):
    changes: int | None  # None if no playout had a winner, so that nothing is known
    playouts: int
    capped: int


def is_against_the_game(game: Game) -> bool:
    return game.is_cooperative or game.players == 1


def winning_side(state: State) -> int | None:
    """Of a finished game. A team is known by its first seat."""
    game, winners = state.game, state.winners
    if is_against_the_game(game):
        return 0 if winners else None if state.ending == CAPPED else THE_GAME
    if len(winners) == 1 or (game.in_teams and 0 < len(winners) < game.players):
        return min(winners)
    return None


def is_clear(wins: int, next_best: int) -> bool:
    return wins > next_best and wins - next_best >= MARGIN * math.sqrt(wins + next_best)


def changes_among(leaders: Iterable[int | None]) -> int:
    return sum(before != after for before, after in pairwise(side for side in leaders if side is not None))


def count_leads(game: Game, actions: Sequence[int], seed: int) -> Work[Leads]:
    """`actions` is a whole game. Waits and throws space the moments too, so in live play they are even in time."""
    moments = {len(actions) * step // (MOMENTS + 1) for step in range(1, MOMENTS + 1)} - {0}
    state, judge = game.new_state(), _Judge(seed)
    leaders = []
    for ply, action in enumerate(actions):
        if ply in moments:
            leaders.append((yield from judge.leader(state)))
        state.apply_trusted(action)
        if ply % STEPS_A_SLICE == 0:
            yield
    changes = changes_among([*leaders, winning_side(state)]) if judge.decided else None
    return Leads(changes, judge.playouts, judge.capped)


class _Judge:
    def __init__(self, seed: int) -> None:
        self.rng = KeyedRandom(seed, STREAM)
        self.playouts = self.capped = self.decided = 0

    def leader(self, state: State) -> Work[int | None]:
        wins: Counter[int] = Counter()
        for left in reversed(range(PLAYOUTS)):
            side = yield from self._play_out(state.clone())
            if side is not None:
                wins[side] += 1
            best, next_best, *_ = [*sorted(wins.values(), reverse=True), 0, 0]
            # Stop as soon as the playouts that are left cannot change the answer.
            if is_clear(best, next_best + left):
                return wins.most_common(1)[0][0]
            if not is_clear(best + left, next_best):
                break
        return None

    def _play_out(self, state: State) -> Work[int | None]:
        self.rng.seek(self.playouts)
        steps = 0
        while state.player != TERMINAL:
            if steps % STEPS_A_SLICE == 0:
                yield
            state.apply_trusted(state.random_action(self.rng))
            steps += 1
        side = winning_side(state)
        self.playouts += 1
        self.capped += state.ending == CAPPED
        self.decided += side is not None
        return side
