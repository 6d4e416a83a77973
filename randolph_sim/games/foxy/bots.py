"""Foxy's bots: a search of the race, an opening move that is as even as they can make it, and the choice of colour."""

from __future__ import annotations

import math
from typing import Final

from randolph_sim.bots.alphabeta import CERTAIN, WIN, AlphaBeta, winning_chance
from randolph_sim.bots.base import Advice, Bot, Sight, Verdict
from randolph_sim.bots.parts import Bots
from randolph_sim.engine.game import NO_ACTION, Game
from randolph_sim.engine.rng import Rng, pick
from randolph_sim.engine.work import Work
from randolph_sim.games.foxy.rules import (
    BOARD,
    CORNERS,
    GREYS,
    INTERVAL,
    NEXT_ROUND,
    SCATTER,
    SOWING,
    START,
    SWAP,
    TUBES,
    FoxyState,
)
from randolph_sim.games.foxy.search import PIECE, Race, empty_hollows, richest_line


class Level:
    def __init__(self, positions: int, depth: int, margin: int) -> None:
        self.positions = positions
        self.depth = depth
        self.margin = margin


EASY: Final = Level(100, 1, 60)
NORMAL: Final = Level(4000, 3, 0)
STRONG: Final = Level(40_000, 14, 0)
JUDGE: Final = Level(12_000, 14, 0)
CLEAR_LEAD: Final = 150


def _cuts_the_pie(state: FoxyState) -> bool:
    return state.game.pie and state.plies == 0


def rate(state: FoxyState, level: Level, also: int = NO_ACTION) -> Work[list[tuple[int, int]]]:
    """Actions with their worth to the seat that moves, the best first."""
    if state.phase == TUBES:
        glance = Level(level.positions // 16, level.depth, level.margin)
        rated: list[tuple[int, int]] = []
        for action in state.legal_actions():
            after = state.clone()
            after.apply_trusted(action)
            openings = yield from rate(after, glance)
            rated.append((action, openings[0][1]))
    elif _cuts_the_pie(state):
        # The other seat will take whichever colour is better, so every move needs its exact score.
        rated = yield from AlphaBeta(Race(state), level.positions, level.depth, WIN).rate()
        rated = [(move, -abs(score)) for move, score in rated]
    else:
        search = AlphaBeta(Race(state), level.positions, level.depth, level.margin)
        rated = yield from search.rate(also)
        if state.may_swap:
            rated = [*rated, (SWAP, -max([score for _, score in rated]))]
        elif rated[0][1] <= -CERTAIN and state.game.rounds == 1:
            return rated  # in the order that holds out longest, since a single game has no margin of defeat
    return sorted(rated, key=lambda pair: -pair[1])


def decide(state: FoxyState, level: Level, rng: Rng) -> Work[tuple[int, int]]:
    """An action and its worth."""
    if state.phase in (GREYS, INTERVAL):
        return (SCATTER if state.phase == GREYS else NEXT_ROUND), 0
    rated = yield from rate(state, level)
    best = rated[0][1]
    if best <= -CERTAIN:
        return rated[0]
    return pick(rng, [pair for pair in rated if pair[1] >= best - level.margin])


class Searcher(Bot):
    def __init__(self, game: Game, level: Level) -> None:
        super().__init__(game)
        self.level = level

    def think(self, sight: Sight[FoxyState], rng: Rng) -> Work[int]:
        choice = yield from decide(sight.state, self.level, rng)
        return choice[0]


def _pieces(count: int) -> str:
    return "nothing" if count == 0 else "1 piece" if count == 1 else f"{count} pieces"


def _reason_to_slide(state: FoxyState, end: int, score: int) -> str:
    side, sown = state.side_of(state.player), len(state.sown(end))
    start = f"Going to {BOARD.name(end)} drops {_pieces(sown)}"
    if sown == state.left[side]:
        return f"{start} and empties your tube."
    if _cuts_the_pie(state):
        return f"{start}. It looks the most even opening, and your opponent will take whichever colour is better."
    after = state.clone()
    after.apply_trusted(end)
    empty, other = empty_hollows(after), state.tubes[1 - side]
    reply = min(richest_line(other, end, empty), state.left[1 - side])
    follow = min(richest_line(end, other, empty), after.left[side])
    keep = "Keep Blue. " if state.may_swap else ""
    proof = " It wins by force." if score >= CERTAIN else " Best play beats you." if score <= -CERTAIN else ""
    return f"{keep}{start}. Your best line from there drops {_pieces(follow)}, and theirs {_pieces(reply)}.{proof}"


def advise(sight: Sight[FoxyState], rng: Rng) -> Work[Advice]:
    state = sight.state
    choice = yield from decide(state, STRONG, rng)
    action = choice[0]
    if action == SCATTER:
        why = "your opponent chooses a colour after seeing them" if state.game.pie else "it is quick and even-handed"
        return Advice(action, f"Scatter the greys by lot: {why}.")
    if action == NEXT_ROUND:
        return Advice(action, "It is your turn to set up the next round.")
    if action == SWAP:
        return Advice(action, "Take Yellow: its start looks worth more than having the next move.")
    if state.phase == TUBES:
        kind = "most even" if state.game.pie else "best"
        return Advice(action, f"The {kind} opening seems to be from {BOARD.name(CORNERS[START.part(action)])}.")
    return Advice(action, _reason_to_slide(state, action, choice[1]))


def _chance(state: FoxyState, score: int) -> float:
    """Of winning the game, or the whole match."""
    if state.game.rounds == 1:
        return winning_chance(score, CLEAR_LEAD)
    totals, to_come = state.match.totals, state.game.rounds - state.match.rounds - 1
    decided = abs(score) >= CERTAIN
    margin = (score - WIN if score > 0 else score + WIN) if decided else score
    lead = (totals[1 - state.player] - totals[state.player]) * PIECE + margin
    doubt = math.sqrt(4.0 * to_come + (0.1 if decided else 1.0))
    return winning_chance(lead, int(CLEAR_LEAD * doubt))


def judge(sight: Sight[FoxyState], played: int, rng: Rng) -> Work[Verdict]:
    state = sight.state
    if state.phase != SOWING:
        return Verdict.between_two(sight.seat, played, _chance(state, 0), _chance(state, 0))
    rated = yield from rate(state, JUDGE, NO_ACTION if played == SWAP else played)
    best, score = rated[0]
    own = dict(rated)[played]
    # A match is decided by margins, and the search proves only who wins a round.
    proven = state.game.rounds == 1 and abs(score) >= CERTAIN and abs(own) >= CERTAIN
    best_chance, own_chance = _chance(state, max(score, own)), _chance(state, own)
    return Verdict.between_two(
        sight.seat, best if best_chance > own_chance else played, best_chance, own_chance, proven
    )


BOTS: Final = Bots(
    {
        "easy": lambda game: Searcher(game, EASY),
        "normal": lambda game: Searcher(game, NORMAL),
        "strong": lambda game: Searcher(game, STRONG),
    },
    advise=advise,
    judge=judge,
)
