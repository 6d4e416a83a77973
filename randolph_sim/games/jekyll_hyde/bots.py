"""Jekyll & Hyde's bots. They guess from the other side's conduct, and bluff: Hydes run for the exits too."""

from __future__ import annotations

from typing import Final

from randolph_sim.bots.alphabeta import AlphaBeta
from randolph_sim.bots.base import Advice, Sight, percent, two_chances
from randolph_sim.bots.parts import Bots
from randolph_sim.bots.rating import Rater, Rating
from randolph_sim.engine.game import NO_ACTION, Game
from randolph_sim.engine.grid import OFF
from randolph_sim.engine.rng import Rng, pick
from randolph_sim.engine.work import Work
from randolph_sim.games.jekyll_hyde.belief import Belief, read_signs
from randolph_sim.games.jekyll_hyde.rules import (
    BOARD,
    EACH_KIND,
    EMPTY,
    EXITS,
    HYDE,
    JEKYLL,
    SETUPS,
    SIDE,
    STEPS,
    JekyllHydeState,
    ends,
)
from randolph_sim.games.jekyll_hyde.search import TO_EXIT, VICTORY, BeliefPosition

PLIES_TO_DOUBLE_EAGERNESS: Final = 50
DEEPEST: Final = 12
REVIEW_BUDGET: Final = 8_000


class Searcher(Rater):
    """`budget` is in positions searched. It picks by lot among the moves within `margin` of the best."""

    def __init__(self, game: Game, budget: int, depth: int, margin: int, observant: bool) -> None:
        super().__init__(game)
        self.budget = budget
        self.depth = depth
        self.margin = margin
        self.observant = observant

    def belief(self, sight: Sight[JekyllHydeState]) -> Belief:
        other = 1 - sight.seat
        return Belief(sight.state, other, read_signs(sight.events, other) if self.observant else [1.0] * SIDE)

    def rate(self, sight: Sight[JekyllHydeState], rng: Rng, played: int) -> Work[Rating]:
        state, seat = sight.state, sight.seat
        if state.setting_up():
            return Rating({pick(rng, sight.legal_actions()) if played == NO_ACTION else played: 0.0})
        # It grows bolder as the game goes on, so that two careful players do not shuffle for ever.
        eagerness = 1.0 + state.turns / PLIES_TO_DOUBLE_EAGERNESS
        position = BeliefPosition(state, seat, self.belief(sight), _bold_jekyll(state, seat), eagerness)
        budget, margin = (self.budget, self.margin) if played == NO_ACTION else (REVIEW_BUDGET, 0)
        return (yield from AlphaBeta(position, budget, self.depth, margin).rating(played))

    def pick(self, sight: Sight[JekyllHydeState], rating: Rating, rng: Rng) -> int:
        best = rating.scores[rating.best()]
        least = best if abs(best) > VICTORY * 0.9 else best - self.margin
        return pick(rng, [action for action, score in rating.scores.items() if score >= least])

    def chances(self, sight: Sight[JekyllHydeState], rating: Rating, action: int) -> list[float]:
        return two_chances(sight.seat, min(1.0, max(0.0, 0.5 + rating.scores[action] / (2 * VICTORY))))

    def explain(self, sight: Sight[JekyllHydeState], rating: Rating) -> Advice:
        state, action = sight.state, rating.best()
        if state.setting_up():
            return Advice(action, "This one was drawn by lot: the best set-up is one nobody can guess.")
        belief = self.belief(sight)
        reason = _reason(state, sight.seat, action, rating.scores[action], belief)
        return Advice(action, f"{state.game.action_name(action)}: {reason}", _guesses(state, sight.seat, belief))


def _bold_jekyll(state: JekyllHydeState, seat: int) -> int:
    """The secret set-up decides which Jekyll bluffs, if any, so the bluff is kept up from move to move."""
    kinds = state.kinds[seat * SIDE : (seat + 1) * SIDE]
    jekylls = [seat * SIDE + piece for piece in range(SIDE) if kinds[piece] == JEKYLL]
    choice = SETUPS.index(kinds) % 3
    return jekylls[choice] if choice < 2 and state.lost(seat, JEKYLL) < 2 else EMPTY


def easy(game: Game) -> Searcher:
    return Searcher(game, 200, 2, 250, False)


def normal(game: Game) -> Searcher:
    return Searcher(game, 2_500, 4, 90, False)


def strong(game: Game) -> Searcher:
    return Searcher(game, 25_000, DEEPEST, 15, True)


def _guesses(state: JekyllHydeState, seat: int, belief: Belief) -> list[list[str]]:
    theirs = [cell for cell, piece in enumerate(state.board) if piece // SIDE == 1 - seat]
    guesses: dict[str, list[str]] = {}
    for cell in sorted(theirs, key=lambda cell: -belief.jekyll_chance(state.board[cell])):
        roughly = int(belief.jekyll_chance(state.board[cell]) * 10 + 0.5) * 10
        guesses.setdefault(f"{roughly}%", []).append(BOARD.name(cell))
    return [["Their pieces", "Jekyll, at a guess"], *[[" ".join(cells), guess] for guess, cells in guesses.items()]]


def _reason(state: JekyllHydeState, seat: int, action: int, score: float, belief: Belief) -> str:
    start, end = ends(action)
    if end == OFF:
        return "walk out, and you win."
    if state.board[end] != EMPTY:
        chance = percent(belief.jekyll_chance(state.board[end]))
        if TO_EXIT[1 - seat][end] <= 1:
            return f"take it before it can escape; the chance that it is a Jekyll is {chance}."
        last = " If it is their last Hyde, you lose." if state.lost(1 - seat, HYDE) == EACH_KIND - 1 else ""
        return f"take it; the chance that it is a Jekyll is {chance}.{last}"
    if score > VICTORY * 0.9:
        return "the search finds no way for them to stop you from here."
    is_jekyll = state.kinds[state.board[start]] == JEKYLL
    if _beside_enemy(state, seat, end):
        return (
            "a bluff: they may take this Jekyll for bait."
            if is_jekyll
            else "offer this Hyde; you gain if they take it."
        )
    if is_jekyll and _beside_enemy(state, seat, start):
        return "get this Jekyll out of their reach."
    if TO_EXIT[seat][end] < TO_EXIT[seat][start] <= BOARD.height:
        return "bring this Jekyll nearer an exit." if is_jekyll else "run this Hyde at an exit, as a Jekyll would."
    if TO_EXIT[1 - seat][end] <= 2 and end not in EXITS[seat]:
        return "keep a guard near your own corner."
    return "improve your position without offering a Jekyll."


def _beside_enemy(state: JekyllHydeState, seat: int, cell: int) -> bool:
    return any(end != OFF and state.board[end] // SIDE == 1 - seat for _, end in STEPS[cell])


BOTS: Final = Bots({"easy": easy, "normal": normal, "strong": strong}, rater=strong)
