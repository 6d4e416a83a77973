"""Nobody can play Derby well or badly, so hints and the review give the chances instead."""

from __future__ import annotations

from typing import Final

from randolph_sim.bots.base import Advice, Sight, Verdict, percent, shares_of_victory
from randolph_sim.bots.parts import Bots
from randolph_sim.engine.rng import Rng
from randolph_sim.engine.words import SEAT_NAMES
from randolph_sim.engine.work import Work
from randolph_sim.games._luck.bots import EQUAL_BOTS, estimated_shares
from randolph_sim.games.derby.chain import Chain
from randolph_sim.games.derby.rules import COLOURS, FACES, MOVE, THROW, DerbyState

MOST_POSITIONS: Final = 10_000  # about a second's work in a browser, once a game

_latest: Final[dict[tuple[int, int, int], Chain]] = {}


def _chain(state: DerbyState) -> Chain:
    key = (state.game.length, state.game.players, state.game.goal)
    if key not in _latest:
        _latest.clear()
        _latest[key] = Chain(*key)
    return _latest[key]


def judge(sight: Sight[DerbyState], played: int, rng: Rng) -> Work[Verdict]:
    state = sight.state.settled()
    chain = _chain(state)
    exact = state.is_terminal() or chain.size() <= MOST_POSITIONS
    if state.is_terminal():
        shares = shares_of_victory(state)
    elif exact:
        yield from chain.solve()
        shares = chain.outlook(state.needs(), state.scores, state.mover)[2 * chain.players :]
    else:
        shares = yield from estimated_shares(state, rng)
    return Verdict(played, shares, shares, exact)


def advise(sight: Sight[DerbyState], rng: Rng) -> Work[Advice]:
    state = sight.state
    verdict = yield from judge(sight, THROW, rng)
    table = [["", "Home", "Chance, ties shared" + ("" if verdict.proven else " (estimate)")]]
    for seat, share in enumerate(verdict.with_played):
        table.append([SEAT_NAMES[seat], str(state.scores[seat]), percent(share)])
    if state.unmoved:
        return Advice(MOVE, f"The dice move the {COLOURS[state.colour]} one by {state.pips}.", table)
    ways = sum(max(0, FACES + 1 - need) for need in state.needs())
    prospect = f"Of the 36 ways the dice can fall, {ways} would bring a racer home."
    return Advice(THROW, "Throw. " + (prospect if ways else "No racer is within six squares of home yet."), table)


BOTS: Final = Bots(EQUAL_BOTS, advise=advise, judge=judge)
