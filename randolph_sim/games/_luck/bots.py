"""Where every move is forced, all bots play alike, and the review can only say how the chances stood."""

from __future__ import annotations

from typing import Final, TypeVar

from randolph_sim.bots.base import LEVELS, RandomBot, Sight, shares_of_victory
from randolph_sim.bots.rating import Rating
from randolph_sim.engine.game import TERMINAL, State
from randolph_sim.engine.rng import Rng
from randolph_sim.engine.work import Work

PLAYOUTS: Final = 60

EQUAL_BOTS: Final = dict.fromkeys(LEVELS, RandomBot)

S = TypeVar("S", bound=State)


def forced(sight: Sight, chances: list[float], proven: bool = False) -> Rating:
    """The rating of the only move."""
    return Rating.by_chances(sight.seat, {sight.legal_actions()[0]: chances}, proven)


def played_out(state: S, rng: Rng) -> S:
    twin = state.clone()
    while twin.player != TERMINAL:
        twin.apply_trusted(twin.random_action(rng))
    return twin


def estimated_shares(state: State, rng: Rng) -> Work[list[float]]:
    """Each seat's share of the victories, over some games from here."""
    totals = [0.0] * state.game.players
    for _ in range(PLAYOUTS):
        shares = shares_of_victory(played_out(state, rng))
        for seat in range(len(totals)):
            totals[seat] += shares[seat]
        yield
    return [total / PLAYOUTS for total in totals]
