"""Foxy's bots: a search of the race, an opening move that is as even as they can make it, and the choice of colour."""

from __future__ import annotations

import math
from typing import Final

from randolph_sim.bots.alphabeta import CERTAIN, WIN, AlphaBeta, pick_near_best, winning_chance
from randolph_sim.bots.base import Advice, Sight, two_chances
from randolph_sim.bots.parts import Bots
from randolph_sim.bots.rating import Rater, Rating
from randolph_sim.engine.game import NO_ACTION, Game
from randolph_sim.engine.rng import Rng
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


def _scores(state: FoxyState, level: Level, also: int = NO_ACTION) -> Work[list[tuple[int, int]]]:
    """Actions with their worth to the seat that moves, the best first."""
    if state.phase == TUBES:
        glance = Level(level.positions // 16, level.depth, level.margin)
        rated: list[tuple[int, int]] = []
        for action in state.legal_actions():
            after = state.after(action)
            openings = yield from _scores(after, glance)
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
            # A single game has no margin of defeat, so the moves stay in the order that holds out longest.
            return [(move, rated[0][1]) for move, _ in rated]
    return sorted(rated, key=lambda pair: -pair[1])


class Searcher(Rater):
    def __init__(self, game: Game, level: Level) -> None:
        super().__init__(game)
        self.level = level

    def rate(self, sight: Sight[FoxyState], rng: Rng, played: int) -> Work[Rating]:
        state, reviewing = sight.state, played != NO_ACTION
        if reviewing and state.phase != SOWING:
            return Rating({played: 0.0})
        if state.phase in (GREYS, INTERVAL):
            return Rating({SCATTER if state.phase == GREYS else NEXT_ROUND: 0.0})
        rated = yield from _scores(state, JUDGE if reviewing else self.level, NO_ACTION if played == SWAP else played)
        # A match is decided by margins, and the search proves only who wins a round.
        proven = reviewing and state.game.rounds == 1 and min(abs(rated[0][1]), abs(dict(rated)[played])) >= CERTAIN
        return Rating({action: float(score) for action, score in rated}, None, proven)

    def pick(self, sight: Sight[FoxyState], rating: Rating, rng: Rng) -> int:
        return pick_near_best(rating, self.level.margin, rng)

    def chances(self, sight: Sight[FoxyState], rating: Rating, action: int) -> list[float]:
        return two_chances(sight.seat, _chance(sight.state, int(rating.scores[action])))

    def explain(self, sight: Sight[FoxyState], rating: Rating) -> Advice:
        best = rating.best()
        return Advice(best, _reason(sight.state, best, int(rating.scores[best])))


def _pieces(count: int) -> str:
    return "nothing" if count == 0 else "1 piece" if count == 1 else f"{count} pieces"


def _reason_to_slide(state: FoxyState, end: int, score: int) -> str:
    side, sown = state.side_of(state.player), len(state.sown(end))
    start = f"Going to {BOARD.name(end)} drops {_pieces(sown)}"
    if sown == state.left[side]:
        return f"{start} and empties your tube."
    if _cuts_the_pie(state):
        return f"{start}. It looks the most even opening, and your opponent will take whichever colour is better."
    after = state.after(end)
    empty, other = empty_hollows(after), state.tubes[1 - side]
    reply = min(richest_line(other, end, empty), state.left[1 - side])
    follow = min(richest_line(end, other, empty), after.left[side])
    keep = "Keep Blue. " if state.may_swap else ""
    proof = " It wins by force." if score >= CERTAIN else " Best play beats you." if score <= -CERTAIN else ""
    return f"{keep}{start}. Your best line from there drops {_pieces(follow)}, and theirs {_pieces(reply)}.{proof}"


def _reason(state: FoxyState, action: int, score: int) -> str:
    if action == SCATTER:
        why = "your opponent chooses a colour after seeing them" if state.game.pie else "it is quick and even-handed"
        return f"Scatter the greys by lot: {why}."
    if action == NEXT_ROUND:
        return "It is your turn to set up the next round."
    if action == SWAP:
        return "Take Yellow: its start looks worth more than having the next move."
    if state.phase == TUBES:
        kind = "most even" if state.game.pie else "best"
        return f"The {kind} opening seems to be from {BOARD.name(CORNERS[START.part(action)])}."
    return _reason_to_slide(state, action, score)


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


BOTS: Final = Bots(
    {
        "easy": lambda game: Searcher(game, EASY),
        "normal": lambda game: Searcher(game, NORMAL),
        "strong": lambda game: Searcher(game, STRONG),
    },
    rater=lambda game: Searcher(game, STRONG),
)
