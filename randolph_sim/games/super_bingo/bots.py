"""Nobody can play bingo well or badly, so hints and the review give the chances instead."""

from __future__ import annotations

from typing import Final

from randolph_sim.bots.base import Advice, Sight, percent
from randolph_sim.bots.parts import Bots
from randolph_sim.bots.rating import Rater, Rating
from randolph_sim.engine.rng import Rng
from randolph_sim.engine.words import SEAT_NAMES
from randolph_sim.engine.work import Work
from randolph_sim.games._luck.bots import EQUAL_BOTS, forced
from randolph_sim.games.super_bingo.cards import draws_to_cover, random_times
from randolph_sim.games.super_bingo.rules import DRAW, MARK, BingoState

SHUFFLES: Final = 200


class Tipster(Rater):
    def rate(self, sight: Sight[BingoState], rng: Rng, played: int) -> Work[Rating]:
        """Each seat's share of the victories, over some orders of the balls that are left."""
        state = sight.state
        waiting, totals = state.waiting(), [0.0] * state.game.players
        for _ in range(SHUFFLES):
            times = random_times(waiting, state.game.layout.balls, rng)
            finishes = [draws_to_cover(card, state.game.patterns, times) for card in state.cards]
            first = min(finishes)
            for seat, finish in enumerate(finishes):
                totals[seat] += (finish == first) / finishes.count(first)
            yield
        return forced(sight, [total / SHUFFLES for total in totals])

    def explain(self, sight: Sight[BingoState], rating: Rating) -> Advice:
        state = sight.state
        names = state.game.layout.names
        table = [["", "Marks to go", "Chance (estimate)"]]
        for seat, share in enumerate(rating.chances[rating.best()]):
            table.append([SEAT_NAMES[seat], str(min([len(gap) for gap in state.gaps(seat)])), percent(share)])
        if state.to_mark:
            return Advice(MARK, f"Your card has the {names[state.drawn[-1]]}: mark it.", table)
        winning = [names[ball] for ball in sorted({gap[0] for gap in state.gaps(sight.seat) if len(gap) == 1})]
        if not winning:
            return Advice(DRAW, "Draw. No single ball can give you bingo yet.", table)
        odds = f"{len(winning)} of the {len(state.waiting())} balls in the hat"
        return Advice(DRAW, f"Draw. The {' or the '.join(winning)} would give you bingo: {odds}.", table)


BOTS: Final = Bots(EQUAL_BOTS, rater=Tipster)
