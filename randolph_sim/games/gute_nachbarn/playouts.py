"""Play among three or four neighbours: rules of thumb, and what the shared tree search needs to know."""

from __future__ import annotations

from typing import Final

from randolph_sim.bots.base import shares_of_victory
from randolph_sim.bots.proving import Guide, ProvingSearch
from randolph_sim.engine.match import Scoresheet, leaders
from randolph_sim.engine.rng import Rng
from randolph_sim.engine.work import Work
from randolph_sim.games.gute_nachbarn.board import EMPTY, GAINS, KINDS, NEIGHBOURS, stones_beside
from randolph_sim.games.gute_nachbarn.rules import NachbarnState, scores_of

WHIM: Final = 7.0  # the points by which a player in a playout may misjudge a stone
USUAL_ROUND: Final = 70  # roughly a leader's score for one round
USUAL_SWING: Final = 30.0  # and how far one round moves two players apart


def best_gain(state: NachbarnState) -> int:
    """The most that the player to move can take; 0 once the round is over."""
    return max([state.gain(hole) for hole in state.legal_actions()]) if state.player >= 0 else 0


def play_out(state: NachbarnState, rng: Rng) -> list[int]:
    """The match's totals after everyone has played the round out, greedily but not exactly so."""
    board, taken, points = state.board.copy(), state.taken.copy(), state.points()
    wood, seat, seats = state.wood, state.player, state.game.players
    while True:
        best, best_appeal = -1, 0.0
        for hole in NEIGHBOURS[wood]:
            kind = board[hole]
            if kind < KINDS:
                appeal = GAINS[kind][taken[seat * KINDS + kind]] + WHIM * rng.random()
                if appeal > best_appeal:
                    best, best_appeal = hole, appeal
        if best < 0:
            return state.match.after(scores_of(points)).totals
        kind = board[best]
        points[seat] += GAINS[kind][taken[seat * KINDS + kind]]
        taken[seat * KINDS + kind] += 1
        board[best] = EMPTY
        wood, seat = best, (seat + 1) % seats


def shares_of_lead(totals: list[int]) -> list[float]:
    ahead = leaders(totals)
    return [1.0 / len(ahead) if seat in ahead else 0.0 for seat in range(len(totals))]


def _last_round(state: NachbarnState, match: Scoresheet) -> NachbarnState:
    """A round for the tree search, which knows no deals: whoever leads when it ends has won."""
    twin = NachbarnState(state.game, 0, state.board, match)
    twin.player, twin.taken, twin.trail = state.player, state.taken.copy(), state.trail.copy()
    return twin


class GreedyGuide(Guide[NachbarnState]):
    def priors(self, state: NachbarnState, rng: Rng) -> list[tuple[int, float]]:
        return [(hole, WHIM + state.gain(hole)) for hole in stones_beside(state.board, state.wood)]

    def chances(self, state: NachbarnState, rng: Rng) -> list[float]:
        return shares_of_lead(play_out(state, rng))


def search_of(state: NachbarnState, rng: Rng) -> ProvingSearch:
    """In a match it plays for the round alone, until the round may be the last."""
    early = max(state.match.totals) + USUAL_ROUND < state.target
    match = Scoresheet([0] * state.game.players) if early else state.match
    return ProvingSearch(_last_round(state, match), GreedyGuide(), rng)


def outlook(totals: list[int], target: int) -> list[float]:
    """A rough guess at each seat's chance in a match, between rounds."""
    most = max(totals)
    if most >= target:
        return shares_of_lead(totals)
    spread = USUAL_SWING * USUAL_SWING * (1.0 + (target - most) / USUAL_ROUND)
    weights: list[float] = []
    whole = 0.0
    for total in totals:
        closeness = spread / (spread + (most - total) * (most - total))
        weights.append(closeness * closeness)
        whole += closeness * closeness
    return [weight / whole for weight in weights]


def match_chances(state: NachbarnState, playouts: int, rng: Rng) -> Work[list[float]]:
    if state.is_terminal():
        return shares_of_victory(state)
    if state.is_chance_node():
        return outlook(state.match.totals, state.target)
    sums = [0.0] * state.game.players
    for _ in range(playouts):
        for seat, chance in enumerate(outlook(play_out(state, rng), state.target)):
            sums[seat] += chance
        yield
    return [total / playouts for total in sums]
