"""Jekyll & Hyde's bots. They guess from the other side's conduct, and bluff: Hydes run for the exits too."""

from __future__ import annotations

from typing import Final

from randolph_sim.bots.alphabeta import AlphaBeta
from randolph_sim.bots.base import Advice, Bot, Sight, Verdict, percent
from randolph_sim.bots.parts import Bots
from randolph_sim.engine.game import Game
from randolph_sim.engine.grid import OFF
from randolph_sim.engine.rng import Rng, pick
from randolph_sim.engine.work import Work
from randolph_sim.games.jekyll_hyde.belief import Belief, read_signs
from randolph_sim.games.jekyll_hyde.rules import (
    BOARD,
    EACH_KIND,
    EMPTY,
    EXITS,
    FIRST_MOVE,
    HYDE,
    JEKYLL,
    MOVES,
    SETUPS,
    SIDE,
    STEPS,
    JekyllHydeState,
)
from randolph_sim.games.jekyll_hyde.search import TO_EXIT, VICTORY, Masquerade

PLIES_TO_DOUBLE_EAGERNESS: Final = 50
DEEPEST: Final = 12
REVIEW_BUDGET: Final = 8_000


class Player(Bot):
    """`budget` is in positions searched. It picks by lot among the moves within `margin` of the best."""

    def __init__(self, game: Game, budget: int, depth: int, margin: int, observant: bool) -> None:
        super().__init__(game)
        self.budget = budget
        self.depth = depth
        self.margin = margin
        self.observant = observant

    def think(self, sight: Sight, rng: Rng) -> Work[int]:
        state = sight.state
        assert isinstance(state, JekyllHydeState)
        if state.setting_up():
            return pick(rng, sight.legal_actions())
        rated = yield from self.rate(state, sight.seat, self.belief(sight))
        best = rated[0][1]
        margin = 0 if abs(best) > VICTORY * 0.9 else self.margin
        return pick(rng, [move for move, score in rated if score >= best - margin])

    def belief(self, sight: Sight) -> Belief:
        state, other = sight.state, 1 - sight.seat
        assert isinstance(state, JekyllHydeState)
        return Belief(state, other, read_signs(sight.events, other) if self.observant else [1.0] * SIDE)

    def rate(self, state: JekyllHydeState, seat: int, belief: Belief, also: int = -1) -> Work[list[tuple[int, int]]]:
        # It grows bolder as the game goes on, so that two careful players do not shuffle for ever.
        eagerness = 1.0 + state.plies / PLIES_TO_DOUBLE_EAGERNESS
        position = Masquerade(state, seat, belief, _bold_jekyll(state, seat), eagerness)
        return (yield from AlphaBeta(position, self.budget, self.depth, self.margin).rate(also))


def _bold_jekyll(state: JekyllHydeState, seat: int) -> int:
    """The secret set-up decides which Jekyll bluffs, if any, so the bluff is kept up from move to move."""
    kinds = state.kinds[seat * SIDE : (seat + 1) * SIDE]
    jekylls = [seat * SIDE + piece for piece in range(SIDE) if kinds[piece] == JEKYLL]
    choice = SETUPS.index(kinds) % 3
    return jekylls[choice] if choice < 2 and state.lost(seat, JEKYLL) < 2 else EMPTY


def easy(game: Game) -> Player:
    return Player(game, 200, 2, 250, False)


def normal(game: Game) -> Player:
    return Player(game, 2_500, 4, 90, False)


def strong(game: Game) -> Player:
    return Player(game, 25_000, DEEPEST, 15, True)


def advise(sight: Sight, rng: Rng) -> Work[Advice]:
    state = sight.state
    assert isinstance(state, JekyllHydeState)
    if state.setting_up():
        return Advice(
            pick(rng, sight.legal_actions()), "This one was drawn by lot: the best set-up is one nobody can guess."
        )
    player = strong(state.game)
    belief = player.belief(sight)
    action, score = (yield from player.rate(state, sight.seat, belief))[0]
    theirs = [cell for cell, piece in enumerate(state.board) if piece // SIDE == 1 - sight.seat]
    guesses: dict[str, list[str]] = {}
    for cell in sorted(theirs, key=lambda cell: -belief.jekyll_chance(state.board[cell])):
        roughly = int(belief.jekyll_chance(state.board[cell]) * 10 + 0.5) * 10
        guesses.setdefault(f"{roughly}%", []).append(BOARD.name(cell))
    table = [["Their pieces", "Jekyll, at a guess"], *[[" ".join(cells), guess] for guess, cells in guesses.items()]]
    reason = _reason(state, sight.seat, action, score, belief)
    return Advice(action, f"{state.game.action_name(action)}: {reason}", table)


def judge(sight: Sight, played: int, rng: Rng) -> Work[Verdict]:
    state = sight.state
    assert isinstance(state, JekyllHydeState)
    if state.setting_up():
        return Verdict.between_two(sight.seat, played, 0.5, 0.5)
    player = Player(state.game, REVIEW_BUDGET, DEEPEST, 0, True)
    rated = yield from player.rate(state, sight.seat, player.belief(sight), played)
    chances = [min(1.0, max(0.0, 0.5 + score / (2 * VICTORY))) for score in (rated[0][1], dict(rated)[played])]
    return Verdict.between_two(sight.seat, rated[0][0] if chances[0] > chances[1] else played, chances[0], chances[1])


def _reason(state: JekyllHydeState, seat: int, action: int, score: int, belief: Belief) -> str:
    start, end = MOVES[action - FIRST_MOVE]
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


BOTS: Final = Bots({"easy": easy, "normal": normal, "strong": strong}, advise=advise, judge=judge)
