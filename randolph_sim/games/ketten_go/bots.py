"""Ketten Go's bots, hints and verdicts."""

from __future__ import annotations

from functools import partial
from typing import Final

from randolph_sim.bots.base import Advice, Sight
from randolph_sim.bots.parts import Bots
from randolph_sim.bots.rating import Rater, Rating
from randolph_sim.engine.game import NO_ACTION, Game
from randolph_sim.engine.rng import Rng, shuffle
from randolph_sim.engine.work import Work
from randolph_sim.games.ketten_go.hints import reason_for
from randolph_sim.games.ketten_go.rules import KettenGoState
from randolph_sim.games.ketten_go.search import affordable, best_move, first_moves, result_search

PLAYOUTS: Final = {"easy": 25, "normal": 200, "strong": 1500}
JUDGE_PLAYOUTS: Final = 500
PLAYOUTS_A_RING: Final = 250


def ring_places(state: KettenGoState) -> list[int]:
    """The actions that lay a ring off the edge and apart from the others, while there is room for that."""
    goban = state.goban()
    free = goban.everywhere ^ state.rings
    inner = free & ~goban.edge
    return [
        state.game.ring_on.action(point) for point in goban.listed(inner & ~goban.beside(state.rings) or inner or free)
    ]


def _lay_ring(state: KettenGoState, playouts: int, rng: Rng) -> Work[int]:
    """The best of a few places drawn by lot."""
    places = ring_places(state)
    shuffle(rng, places)
    best, best_chance = places[0], -1.0
    if playouts > PLAYOUTS_A_RING:
        for action in places[: playouts // PLAYOUTS_A_RING]:
            branch = yield from result_search(state.after(action), rng).run(affordable(state, PLAYOUTS_A_RING))
            if branch.chance(state.player) > best_chance:
                best, best_chance = action, branch.chance(state.player)
    return best


def _fresh_moves(sight: Sight[KettenGoState]) -> list[tuple[int, int]]:
    """The rules allow long cycles, such as a triple ko, but a bot that never repeats a position finishes its games."""
    state = sight.state
    past = state.game.new_state()
    seen: set[tuple[int, int]] = set()
    for event in sight.events:
        past.apply_trusted(event.action)
        seen.add((past.stones[0], past.stones[1]))
    fresh: list[tuple[int, int]] = []
    for action, weight in first_moves(state):
        stones = state.after(action).stones
        if (stones[0], stones[1]) not in seen:
            fresh.append((action, weight))
    return fresh


class GoBot(Rater):
    """A `thorough` bot goes on collecting points when a pass would win, so that a study sees the whole margin."""

    def __init__(self, game: Game, playouts: int, thorough: bool = False) -> None:
        super().__init__(game)
        self.playouts = playouts
        self.thorough = thorough

    def rate(self, sight: Sight[KettenGoState], rng: Rng, played: int) -> Work[Rating]:
        """It plays for points, which say little of who will win. So a review searches for the result instead."""
        if played == NO_ACTION:
            return Rating({(yield from self._choose(sight, rng)): 0.0})
        state, playouts = sight.state, affordable(sight.state, JUDGE_PLAYOUTS)
        if not state.rings_left:
            return (yield from result_search(state, rng).rating(playouts, played))
        # So short a search cannot fault a ring: it only says how the game stands with it.
        branch = yield from result_search(state.after(played), rng).run(playouts)
        return Rating.by_chances(sight.seat, {played: branch.chances()})

    def explain(self, sight: Sight[KettenGoState], rating: Rating) -> Advice:
        return Advice(rating.best(), reason_for(sight.state, rating.best()))

    def _choose(self, sight: Sight[KettenGoState], rng: Rng) -> Work[int]:
        state = sight.state
        if state.rings_left:
            return (yield from _lay_ring(state, self.playouts, rng))
        if state.passes and state.lead(state.player) > 0 and not self.thorough:
            return state.game.passing
        return (yield from best_move(state, _fresh_moves(sight), self.playouts, rng))


BOTS: Final = Bots(
    {level: partial(GoBot, playouts=playouts) for level, playouts in PLAYOUTS.items()},
    rater=partial(GoBot, playouts=PLAYOUTS["strong"]),
)
