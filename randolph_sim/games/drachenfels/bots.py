"""Drachenfels's opponents, hints and review."""

from __future__ import annotations

from typing import Final

from randolph_sim.bots.base import Advice, Bot, Sight, Verdict, percent
from randolph_sim.bots.parts import Bots
from randolph_sim.engine.game import Game
from randolph_sim.engine.rng import Rng
from randolph_sim.engine.work import Work
from randolph_sim.games._trails.race import race_verdict
from randolph_sim.games.drachenfels.deeds import EXCHANGE, STEAL, Deed
from randolph_sim.games.drachenfels.hands import CARD_NAMES, KINDS, RAINBOW
from randolph_sim.games.drachenfels.planner import WORST, Planner
from randolph_sim.games.drachenfels.rules import LOOKING, NOBODY
from randolph_sim.games.drachenfels.words import place, told

STRONG_SPITE: Final = 0.8
RESTLESS_FROM: Final = 40  # rounds, after which a knight tries something new ever more readily
RESTLESSNESS: Final = 0.02


class Knight(Bot):
    """`whim` is the most turns by which it misjudges a choice."""

    def __init__(self, game: Game, spite: float, infers: bool, whim: float) -> None:
        super().__init__(game)
        self.spite = spite
        self.infers = infers
        self.whim = whim

    def choose(self, sight: Sight, rng: Rng) -> int:
        actions = sight.legal_actions()
        if len(actions) == 1:
            return actions[0]
        planner = Planner(sight, self.spite, self.infers)
        late = max(0, planner.state.turns // self.game.players - RESTLESS_FROM)
        return _best(planner.worths(actions), rng, self.whim + RESTLESSNESS * late)


def _best(worths: dict[int, float], rng: Rng, whim: float) -> int:
    chosen, most = -1, WORST
    for action, worth in worths.items():
        felt = worth + whim * rng.random()
        if felt > most:
            chosen, most = action, felt
    return chosen


def _aim(planner: Planner) -> str:
    quest, hand = planner.quests[planner.seat], planner.state.hands.held[planner.seat]
    goal = quest.goal
    where = place(planner.realm, goal.space)
    aim = (
        f"Your best goal is {where}: {percent(goal.chance)} that your princess is there."
        if quest.armoured
        else f"Your armour is in the castle, best reached from {where}."
    )
    lacking = [CARD_NAMES[card] for card in range(RAINBOW, KINDS) if card in goal.needs and not hand[card]]
    return f"{aim} You lack a {' and a '.join(lacking)} card." if lacking else aim


def _reason(planner: Planner, deed: Deed) -> str:
    state, quest = planner.state, planner.quests[planner.seat]
    if state.phase == LOOKING:
        return "She is not your princess, but from now on you may ride double."
    order = told(planner.realm, deed)
    order = order[0].upper() + order[1:]
    if deed.kind < RAINBOW and state.rival_at(deed.to) != NOBODY:
        return f"{order}, and win a duel there."
    if deed.kind in (EXCHANGE, STEAL):
        return f"{order}. {_aim(planner)}"
    hinders = RAINBOW <= deed.kind < KINDS and deed.kind not in quest.goal.needs
    return f"{order}{': it gains on your rivals' if hinders else ''}. {_aim(planner)}"


def advise(sight: Sight, rng: Rng) -> Work[Advice]:
    yield
    planner = Planner(sight, STRONG_SPITE, True)
    action = _best(planner.worths(sight.legal_actions()), rng, 0.0)
    return Advice(action, _reason(planner, planner.deeds.all[action]))


def judge(sight: Sight, played: int, rng: Rng) -> Work[Verdict]:
    yield
    planner = Planner(sight, STRONG_SPITE, True)
    turns = [quest.turns for quest in planner.quests]
    return race_verdict(sight.seat, turns, planner.worths(sight.legal_actions(), played), played)


def easy(game: Game) -> Bot:
    return Knight(game, 0.0, False, 2.0)


def normal(game: Game) -> Bot:
    return Knight(game, 0.2, False, 0.7)


def strong(game: Game) -> Bot:
    return Knight(game, STRONG_SPITE, True, 0.01)


BOTS: Final = Bots({"easy": easy, "normal": normal, "strong": strong}, advise=advise, judge=judge)
