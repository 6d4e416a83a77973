"""Gute Nachbarn's bots, hints and review: alpha-beta between two players, tree search among more."""

from __future__ import annotations

from typing import Final

from randolph_sim.bots.alphabeta import CERTAIN, AlphaBeta, pick_near_best, winning_chance
from randolph_sim.bots.base import Advice, Bot, Sight, percent, two_chances
from randolph_sim.bots.parts import Bots
from randolph_sim.bots.rating import Rater, Rating
from randolph_sim.engine.game import NO_ACTION, Game
from randolph_sim.engine.rng import Rng, pick
from randolph_sim.engine.work import Work
from randolph_sim.games.gute_nachbarn.board import BLACK, KINDS, stone_name
from randolph_sim.games.gute_nachbarn.duel import ENDGAME, POINT, Duel, DuelToWin, exact_scores, reach
from randolph_sim.games.gute_nachbarn.playouts import best_gain, match_chances, search_of
from randolph_sim.games.gute_nachbarn.rules import STONES, NachbarnState

POSITIONS: Final = 40_000  # strong's budget between two players
PLAYOUTS: Final = 2500  # and among more
MATCH_PLAYOUTS: Final = 150
CLEAR_LEAD: Final = 14 * POINT
CLEAR_MATCH_LEAD: Final = 45 * POINT
ORDINALS: Final = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"]


class RuleOfThumb(Bot):
    """Takes the stone that is worth most, adding `kindness` times the best that it leaves for the next player."""

    def __init__(self, game: Game, kindness: int) -> None:
        super().__init__(game)
        self.kindness = kindness

    def choose(self, sight: Sight[NachbarnState], rng: Rng) -> int:
        state, holes = sight.state, sight.legal_actions()
        worths = [state.gain(hole) for hole in holes]
        if self.kindness:
            worths = [worths[i] + self.kindness * best_gain(state.after(hole)) for i, hole in enumerate(holes)]
        return pick(rng, [hole for i, hole in enumerate(holes) if worths[i] == max(worths)])


class Margins(Rating):
    """The final margin of a single round after each move, if both play their best."""


class Searcher(Rater):
    """Between two players, it picks by lot among the moves within `margin` of the best.

    An `exact` one solves every move of an endgame, for the hint's table and the review's proof.
    """

    def __init__(self, game: Game, positions: int, playouts: int, margin: int, exact: bool = False) -> None:
        super().__init__(game)
        self.positions = positions
        self.playouts = playouts
        self.margin = margin
        self.exact = exact

    def rate(self, sight: Sight[NachbarnState], rng: Rng, played: int) -> Work[Rating]:
        state, reviewing = sight.state, played != NO_ACTION
        if self.game.players == 2:
            return (yield from self._rate_duel(state, played))
        if not (reviewing and state.target):
            return (yield from search_of(state, rng).rating(self.playouts // (3 if reviewing else 1), played))
        chances: dict[int, list[float]] = {}  # the tree search sees only this round, and a review is of the match
        for hole in state.legal_actions():
            chances[hole] = yield from match_chances(state.after(hole), MATCH_PLAYOUTS, rng)
        return Rating.by_chances(sight.seat, chances)

    def _rate_duel(self, state: NachbarnState, played: int) -> Work[Rating]:
        if self.exact and reach(state) <= ENDGAME:
            solved = yield from exact_scores(DuelToWin(state) if state.target else Duel(state))
            scores = {hole: float(solved[hole]) for hole in sorted(solved, key=lambda hole: -solved[hole])}
            rating = Rating(scores, None, True) if state.target else Margins(scores, None, True)
        else:
            positions = self.positions if played == NO_ACTION else self.positions // 3
            rating = yield from AlphaBeta(DuelToWin(state), positions, STONES, self.margin).rating(played)
        if played != NO_ACTION and state.target:  # a solved round decides a match only if it is the last
            rating.proven &= min(abs(rating.scores[rating.best()]), abs(rating.scores[played])) >= CERTAIN
        return rating

    def pick(self, sight: Sight[NachbarnState], rating: Rating, rng: Rng) -> int:
        return pick_near_best(rating, self.margin, rng) if self.game.players == 2 else rating.best()

    def chances(self, sight: Sight[NachbarnState], rating: Rating, action: int) -> list[float]:
        if self.game.players > 2:
            return rating.chances[action]
        lead = CLEAR_MATCH_LEAD if sight.state.target else CLEAR_LEAD
        return two_chances(sight.seat, winning_chance(int(rating.scores[action]), lead, rating.proven))

    def explain(self, sight: Sight[NachbarnState], rating: Rating) -> Advice:
        state, best = sight.state, rating.best()
        reason, score = _reason(state, best), int(rating.scores[best])
        if self.game.players > 2:
            heading = "Ahead after this round (estimated)" if state.target else "You win (estimated)"
            rows = [
                [stone_name(state.board, hole), percent(min(0.999, max(0.001, chances[sight.seat])))]
                for hole, chances in rating.chances.items()
            ]
            return Advice(best, reason, [["Stone", heading], *rows])
        if isinstance(rating, Margins):
            result = "you tie" if score == 0 else f"you {'win' if score > 0 else 'lose'} by {abs(score)}"
            rows = [[stone_name(state.board, hole), f"{int(margin):+d}"] for hole, margin in rating.scores.items()]
            reason = f"{reason} With best play on both sides, {result}."
            return Advice(best, reason, [["Stone", "Final margin (proven)"], *rows])
        rows = [
            [stone_name(state.board, hole), f"+{state.gain(hole)}", f"+{best_gain(state.after(hole))}"]
            for hole in state.legal_actions()
        ]
        proof = " It wins against any defence." if score >= CERTAIN else ""
        return Advice(best, reason + proof, [["Stone", "You", "Their best"], *rows])


def easy(game: Game) -> RuleOfThumb:
    return RuleOfThumb(game, 0)


def normal(game: Game) -> Searcher:
    return Searcher(game, POSITIONS // 10, PLAYOUTS // 10, 3 * POINT)


def strong(game: Game) -> Searcher:
    return Searcher(game, POSITIONS, PLAYOUTS, 0)


def _reason(state: NachbarnState, hole: int) -> str:
    kind, following = state.board[hole], state.after(hole)
    count = "" if kind == BLACK else f", your {ORDINALS[state.taken[state.player * KINDS + kind]]}"
    taking = f"Take the {stone_name(state.board, hole)}{count}, for {state.gain(hole)}."
    if following.player < 0:
        return f"{taking} That strands the wooden piece and ends the round."
    gift = best_gain(following)
    if state.game.players > 2:
        sequel = f"Your neighbour can then take up to {gift}, which counts for you too."
    elif len(following.legal_actions()) == 1:
        sequel = f"Their reply is forced: the {stone_name(following.board, following.legal_actions()[0])}, for {gift}."
    else:
        sequel = f"It leaves them {gift} at most."
    bait = f" You could have {best_gain(state)} now, but this looks better in the long run."
    return f"{taking} {sequel}{bait if best_gain(state) > state.gain(hole) else ''}"


BOTS: Final = Bots(
    {"easy": easy, "normal": normal, "strong": strong},
    rater=lambda game: Searcher(game, POSITIONS, PLAYOUTS, 0, exact=True),
)
