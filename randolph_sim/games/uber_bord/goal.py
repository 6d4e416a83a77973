"""Über Bord's puzzles: clear the raft within some moves."""

from __future__ import annotations

from typing import Final

from randolph_sim.bots.forcing import Goal
from randolph_sim.games.uber_bord.rules import PUSHING, UberBordState
from randolph_sim.games.uber_bord.search import Raft


def raft(state: UberBordState) -> Raft:
    return Raft(state, state.side_of(state.player))


GOAL: Final = Goal(raft, 60_000, [2, 2, 2, 3, 3, 4, 4, 4], suits=lambda state: state.phase == PUSHING)
