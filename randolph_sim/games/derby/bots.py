"""Nobody can play Derby well or badly, so hints and the review give the chances instead."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from randolph_sim.bots.base import Advice, Sight, percent, shares_of_victory
from randolph_sim.bots.parts import Bots
from randolph_sim.bots.rating import Rater, Rating
from randolph_sim.engine.rng import Rng
from randolph_sim.engine.words import SEAT_NAMES
from randolph_sim.engine.work import Work
from randolph_sim.games._luck.bots import EQUAL_BOTS, estimated_shares, forced
from randolph_sim.games.derby.chain import Chain
from randolph_sim.games.derby.rules import COLOURS, FACES, MOVE, THROW, DerbyState

MOST_POSITIONS: Final = 10_000  # about a second's work in a browser, once a game


@lru_cache(maxsize=1)
def _chain(length: int, players: int, goal: int) -> Chain:
    return Chain(length, players, goal)


class Tipster(Rater):
    def rate(self, sight: Sight[DerbyState], rng: Rng, played: int) -> Work[Rating]:
        state = sight.state.settled()
        chain = _chain(state.game.length, state.game.players, state.game.goal)
        exact = state.is_terminal() or chain.size() <= MOST_POSITIONS
        if state.is_terminal():
            shares = shares_of_victory(state)
        elif exact:
            yield from chain.solve()
            shares = chain.outlook(state.needs(), state.scores, state.mover)[2 * chain.players :]
        else:
            shares = yield from estimated_shares(state, rng)
        return forced(sight, shares, exact)

    def explain(self, sight: Sight[DerbyState], rating: Rating) -> Advice:
        state = sight.state
        table = [["", "Home", "Chance, ties shared" + ("" if rating.proven else " (estimate)")]]
        for seat, share in enumerate(rating.chances[rating.best()]):
            table.append([SEAT_NAMES[seat], str(state.scores[seat]), percent(share)])
        if state.unmoved:
            return Advice(MOVE, f"The dice move the {COLOURS[state.colour]} one by {state.pips}.", table)
        ways = sum(max(0, FACES + 1 - need) for need in state.needs())
        prospect = f"Of the 36 ways the dice can fall, {ways} would bring a racer home."
        return Advice(THROW, "Throw. " + (prospect if ways else "No racer is within six squares of home yet."), table)


BOTS: Final = Bots(EQUAL_BOTS, rater=Tipster)
