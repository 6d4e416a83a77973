"""What a player must still do before passing, since only what is on the board will count."""

from __future__ import annotations

from randolph_sim.games.ketten_go.evaluation import likely_survey
from randolph_sim.games.ketten_go.rules import KettenGoState


def points_to_collect(state: KettenGoState) -> int:
    """Points in the mover's own ground that take a ring, lead to another ringed chain, or close in on dead stones."""
    goban, mover, survey = state.goban(), state.player, likely_survey(state)
    ground, own = survey.areas[mover] & state.empty(), survey.living[mover]
    points = ground & (state.rings | goban.beside(survey.dead & state.stones[1 - mover]))
    ringed = goban.flood(own & state.rings, own)
    for head in state.heads:
        chain = state.members[head]
        if chain & ringed:
            points |= _bridge(state, chain, ringed ^ chain, ground)
    return points


def _bridge(state: KettenGoState, chain: int, others: int, ground: int) -> int:
    """The last steps of the shortest ways from `chain` to one of `others`. Own stones on the way cost nothing."""
    goban, own = state.goban(), state.stones[state.player]
    reached = chain
    while True:
        step = goban.beside(reached) & ground & ~reached
        if not step:
            return 0
        reached = goban.flood(reached | step, reached | step | own)
        if reached & others:
            return step & goban.beside(goban.flood(reached & others, own))
