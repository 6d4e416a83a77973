"""Gute Nachbarn's bots, hints and review: alpha-beta between two players, tree search among more."""

from __future__ import annotations

from typing import Final

from randolph_sim.bots.alphabeta import CERTAIN, AlphaBeta, winning_chance
from randolph_sim.bots.base import Advice, Bot, Sight, Verdict, percent
from randolph_sim.bots.parts import Bots
from randolph_sim.engine.game import Game
from randolph_sim.engine.rng import Rng, pick
from randolph_sim.engine.work import Work
from randolph_sim.games.gute_nachbarn.board import BLACK, KIND_NAMES, KINDS, NAMES
from randolph_sim.games.gute_nachbarn.duel import ENDGAME, POINT, Duel, DuelToWin, exact_scores, reach
from randolph_sim.games.gute_nachbarn.playouts import after, best_gain, match_chances, search_of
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
            worths = [worths[i] + self.kindness * best_gain(after(state, hole)) for i, hole in enumerate(holes)]
        return pick(rng, [hole for i, hole in enumerate(holes) if worths[i] == max(worths)])


class Searcher(Bot):
    """Between two players, it picks by lot among the moves within `margin` of the best."""

    def __init__(self, game: Game, positions: int, playouts: int, margin: int) -> None:
        super().__init__(game)
        self.positions = positions
        self.playouts = playouts
        self.margin = margin

    def think(self, sight: Sight[NachbarnState], rng: Rng) -> Work[int]:
        state, holes = sight.state, sight.legal_actions()
        if len(holes) == 1:
            return holes[0]
        if self.game.players == 2:
            return (yield from AlphaBeta(DuelToWin(state), self.positions, STONES, self.margin).choose(rng))
        best = yield from search_of(state, rng).run(self.playouts)
        return best.action


def easy(game: Game) -> RuleOfThumb:
    return RuleOfThumb(game, 0)


def normal(game: Game) -> Searcher:
    return Searcher(game, POSITIONS // 10, PLAYOUTS // 10, 3 * POINT)


def strong(game: Game) -> Searcher:
    return Searcher(game, POSITIONS, PLAYOUTS, 0)


def advise(sight: Sight[NachbarnState], rng: Rng) -> Work[Advice]:
    state = sight.state
    if state.game.players > 2:
        return (yield from _advise_neighbour(state, rng))
    if reach(state) <= ENDGAME and not state.target:
        margins = yield from exact_scores(Duel(state))
        holes = sorted(margins, key=lambda hole: -margins[hole])
        margin = margins[holes[0]]
        result = "you tie" if margin == 0 else f"you {'win' if margin > 0 else 'lose'} by {abs(margin)}"
        rows = [[_stone(state, hole), f"{margins[hole]:+d}"] for hole in holes]
        reason = f"{_reason(state, holes[0])} With best play on both sides, {result}."
        return Advice(holes[0], reason, [["Stone", "Final margin (proven)"], *rows])
    best, score = (yield from AlphaBeta(DuelToWin(state), POSITIONS, STONES).rate())[0]
    rows = [
        [_stone(state, hole), f"+{state.gain(hole)}", f"+{best_gain(after(state, hole))}"]
        for hole in state.legal_actions()
    ]
    proof = " It wins against any defence." if score >= CERTAIN else ""
    return Advice(best, _reason(state, best) + proof, [["Stone", "You", "Their best"], *rows])


def _advise_neighbour(state: NachbarnState, rng: Rng) -> Work[Advice]:
    search = search_of(state, rng)
    best = yield from search.run(PLAYOUTS)
    rows = [
        [_stone(state, branch.action), percent(min(0.999, max(0.001, branch.chance(state.player))))]
        for branch in sorted(search.root.children, key=lambda branch: (branch is not best, -branch.visits))
        if branch.visits
    ]
    heading = "Ahead after this round (estimated)" if state.target else "You win (estimated)"
    return Advice(best.action, _reason(state, best.action), [["Stone", heading], *rows])


def _stone(state: NachbarnState, hole: int) -> str:
    return f"{KIND_NAMES[state.board[hole]]} on {NAMES[hole]}"


def _reason(state: NachbarnState, hole: int) -> str:
    kind, following = state.board[hole], after(state, hole)
    count = "" if kind == BLACK else f", your {ORDINALS[state.taken[state.player * KINDS + kind]]}"
    taking = f"Take the {_stone(state, hole)}{count}, for {state.gain(hole)}."
    if following.player < 0:
        return f"{taking} That strands the wooden piece and ends the round."
    gift = best_gain(following)
    if state.game.players > 2:
        sequel = f"Your neighbour can then take up to {gift}, which counts for you too."
    elif len(following.legal_actions()) == 1:
        sequel = f"Their reply is forced: the {_stone(following, following.legal_actions()[0])}, for {gift}."
    else:
        sequel = f"It leaves them {gift} at most."
    bait = f" You could have {best_gain(state)} now, but this looks better in the long run."
    return f"{taking} {sequel}{bait if best_gain(state) > state.gain(hole) else ''}"


def judge(sight: Sight[NachbarnState], played: int, rng: Rng) -> Work[Verdict]:
    state = sight.state
    if state.game.players == 2:
        return (yield from _judge_duel(state, played))
    if not state.target:
        return (yield from search_of(state, rng).judge(PLAYOUTS // 3, played))
    chances: dict[int, list[float]] = {}
    for hole in state.legal_actions():
        chances[hole] = yield from match_chances(after(state, hole), MATCH_PLAYOUTS, rng)
    return Verdict.among(state.player, chances, played)


def _judge_duel(state: NachbarnState, played: int) -> Work[Verdict]:
    solved = reach(state) <= ENDGAME
    if solved:
        scores = yield from exact_scores(DuelToWin(state))
    else:
        search = AlphaBeta(DuelToWin(state), POSITIONS // 3, STONES)
        scores = dict((yield from search.rate(played)))
        solved = search.proven
    best = max(scores, key=lambda hole: scores[hole])
    # A solved round decides a match only if it is the last.
    proven = solved and (not state.target or min(abs(scores[best]), abs(scores[played])) >= CERTAIN)
    lead = CLEAR_MATCH_LEAD if state.target else CLEAR_LEAD
    with_best, with_played = winning_chance(scores[best], lead, proven), winning_chance(scores[played], lead, proven)
    return Verdict.between_two(
        state.player, best if with_best > with_played else played, with_best, with_played, proven
    )


BOTS: Final = Bots({"easy": easy, "normal": normal, "strong": strong}, advise=advise, judge=judge)
