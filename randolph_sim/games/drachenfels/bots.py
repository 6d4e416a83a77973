"""Drachenfels's opponents, hints and review."""

from __future__ import annotations

from typing import Final

from randolph_sim.bots.base import Advice, Sight, percent
from randolph_sim.bots.parts import Bots
from randolph_sim.bots.rating import Rater, Rating
from randolph_sim.engine.game import Game
from randolph_sim.engine.rng import Rng
from randolph_sim.engine.work import Work
from randolph_sim.games._trails.race import race_rating
from randolph_sim.games.drachenfels.hands import CARD_NAMES, KINDS, RAINBOW
from randolph_sim.games.drachenfels.planner import Planner
from randolph_sim.games.drachenfels.plays import EXCHANGE, STEAL, Play
from randolph_sim.games.drachenfels.rules import LOOKING, NOBODY, DrachenfelsState
from randolph_sim.games.drachenfels.words import place, told

STRONG_SPITE: Final = 0.8
RESTLESS_FROM: Final = 40  # rounds, after which a knight tries something new ever more readily
RESTLESSNESS: Final = 0.02


class Knight(Rater):
    """`whim` is the most turns by which it misjudges a choice."""

    def __init__(self, game: Game, spite: float, infers: bool, whim: float) -> None:
        super().__init__(game)
        self.spite = spite
        self.infers = infers
        self.whim = whim

    def rate(self, sight: Sight[DrachenfelsState], rng: Rng, played: int) -> Work[Rating]:
        yield
        planner = Planner(sight, self.spite, self.infers)
        turns = [estimate.turns for estimate in planner.estimates]
        return race_rating(sight.seat, turns, planner.worths(sight.legal_actions(), played))

    def pick(self, sight: Sight[DrachenfelsState], rating: Rating, rng: Rng) -> int:
        late = max(0, sight.state.turns // self.game.players - RESTLESS_FROM)
        return rating.pick(rng, self.whim + RESTLESSNESS * late)

    def explain(self, sight: Sight[DrachenfelsState], rating: Rating) -> Advice:
        planner, best = Planner(sight, self.spite, self.infers), rating.best()
        return Advice(best, _reason(planner, planner.plays.all[best]))


def _aim(planner: Planner) -> str:
    estimate, hand = planner.estimates[planner.seat], planner.state.hands.held[planner.seat]
    goal = estimate.goal
    where = place(planner.realm, goal.space)
    aim = (
        f"Your best goal is {where}: {percent(goal.chance)} that your princess is there."
        if estimate.armoured
        else f"Your armour is in the castle, best reached from {where}."
    )
    lacking = [CARD_NAMES[card] for card in range(RAINBOW, KINDS) if card in goal.needs and not hand[card]]
    return f"{aim} You lack a {' and a '.join(lacking)} card." if lacking else aim


def _reason(planner: Planner, play: Play) -> str:
    state, estimate = planner.state, planner.estimates[planner.seat]
    if state.phase == LOOKING:
        return "She is not your princess, but from now on you may ride double."
    order = told(planner.realm, play)
    order = order[0].upper() + order[1:]
    if play.kind < RAINBOW and state.rival_at(play.to) != NOBODY:
        return f"{order}, and win a duel there."
    if play.kind in (EXCHANGE, STEAL):
        return f"{order}. {_aim(planner)}"
    hinders = RAINBOW <= play.kind < KINDS and play.kind not in estimate.goal.needs
    return f"{order}{': it gains on your rivals' if hinders else ''}. {_aim(planner)}"


def easy(game: Game) -> Knight:
    return Knight(game, 0.0, False, 2.0)


def normal(game: Game) -> Knight:
    return Knight(game, 0.2, False, 0.7)


def strong(game: Game) -> Knight:
    return Knight(game, STRONG_SPITE, True, 0.01)


BOTS: Final = Bots({"easy": easy, "normal": normal, "strong": strong}, rater=strong)
