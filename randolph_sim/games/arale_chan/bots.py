"""Bots that watch the switch ahead of each car. They differ in how far they see, and in their reflexes."""

from __future__ import annotations

from functools import partial
from typing import Final

from randolph_sim.bots.base import Advice, Bot, Sight, Verdict, percent
from randolph_sim.bots.parts import Bots
from randolph_sim.bots.reflex import Reflex
from randolph_sim.engine.rng import Rng, pick
from randolph_sim.engine.work import Work
from randolph_sim.games.arale_chan.lookahead import Legs, Lookahead, next_switch
from randolph_sim.games.arale_chan.roads import NO_SWITCH
from randolph_sim.games.arale_chan.rules import (
    CHOOSER,
    GETAWAY,
    PLACER,
    POLICE,
    THROW,
    TICK_MS,
    UNSET,
    WAIT,
    Chase,
    ChaseState,
)

REFLEXES: Final = {"easy": Reflex(800, 0.3), "normal": Reflex(500, 0.15), "strong": Reflex(300, 0.05)}
HORIZONS: Final = {"easy": 60, "normal": 100, "strong": 160}  # ticks
TRIED: Final = {"easy": 2, "normal": 4, "strong": 10}  # choices weighed at each turn before the start
WORTH_A_THROW: Final = 0.002


class Signaller(Bot):
    def __init__(self, game: Chase, level: str) -> None:
        super().__init__(game)
        self.reflex = REFLEXES[level]
        self.horizon = HORIZONS[level]
        self.tried = TRIED[level]
        self.legs = Legs(game.circuit)

    def think(self, sight: Sight[ChaseState], rng: Rng) -> Work[int]:
        state, seat = sight.state, sight.seat
        if state.polled:
            if not self.reflex.looks(state.ticks, TICK_MS):
                return WAIT
            throw = self.best_throw(state, seat)
            return pick(rng, state.actions_of(seat)) if throw != WAIT and self.reflex.slips(rng) else throw
        actions = state.legal_actions()
        best, best_chance = WAIT, -1.0
        for _ in range(min(self.tried, len(actions))):
            action = pick(rng, actions)
            actions.remove(action)
            chance = self.chance_after(state, action)
            if chance > best_chance:
                best, best_chance = action, chance
            yield
        return best

    def best_throw(self, state: ChaseState, seat: int) -> int:
        """Of the switches ahead of the two cars, the one that is wrong and will be reached first."""
        ahead, best, soonest = Lookahead(self.legs, state, self.horizon), WAIT, self.horizon
        for car in (POLICE, GETAWAY):
            switch, ticks = next_switch(state.game.circuit, state.cars[car])
            if switch == NO_SWITCH or ticks >= soonest or not state.controls(seat, switch):
                continue
            if not self.reflex.has_noticed(state.ticks - state.thrown[switch], TICK_MS):
                continue
            setting = state.settings[switch]
            gain = ahead.chance_if(car, 1 - setting) - ahead.chance_if(car, setting)
            if (gain if seat == state.police else -gain) > WORTH_A_THROW:
                best, soonest = THROW.action(switch), ticks
        return best

    def chance_of(self, state: ChaseState, seat: int) -> float:
        if state.cars[GETAWAY] == UNSET:
            return 0.5
        police = Lookahead(self.legs, state, self.horizon).chance()
        if state.police == UNSET:  # the chooser will take the better car
            return max(police, 1.0 - police) if seat == CHOOSER else min(police, 1.0 - police)
        return police if seat == state.police else 1.0 - police

    def chance_after(self, state: ChaseState, action: int) -> float:
        after = state.clone()
        after.apply_trusted(action)
        return self.chance_of(after, state.player)


def advise(sight: Sight[ChaseState], rng: Rng) -> Work[Advice]:
    state = sight.state
    bot = Signaller(state.game, "strong")
    if state.polled:
        throw = bot.best_throw(state, sight.seat)
        if throw == WAIT:
            return Advice(WAIT, "Leave the switches as they are.")
        return Advice(throw, f"Throw switch {THROW.part(throw) + 1}: a car is coming, and it is set against you.")
    action = yield from bot.think(sight, rng)
    if state.police == UNSET and sight.seat == PLACER:
        return Advice(action, "Your opponent will take the better car, so give neither a head start.")
    why = "This car has the better start" if state.police == UNSET else "This switch decides most in the first seconds"
    return Advice(action, f"{why}. Your chance is then about {percent(bot.chance_after(state, action))}.")


def forecast(state: ChaseState, rng: Rng) -> Work[list[float]]:
    yield
    first = Signaller(state.game, "strong").chance_of(state, 0)
    return [first, 1.0 - first]


def judge(sight: Sight[ChaseState], played: int, rng: Rng) -> Work[Verdict]:
    state, seat = sight.state, sight.seat
    bot = Signaller(state.game, "strong")
    if state.polled:  # a throw can be undone until a car arrives, so no single tick is marked down
        chance = bot.chance_of(state, seat)
        return Verdict.between_two(seat, played, chance, chance)
    best = yield from bot.think(sight, rng)
    with_best, with_played = bot.chance_after(state, best), bot.chance_after(state, played)
    return Verdict.between_two(
        seat, best if with_best > with_played else played, max(with_best, with_played), with_played
    )


BOTS: Final = Bots(
    {level: partial(Signaller, level=level) for level in REFLEXES}, advise=advise, judge=judge, forecast=forecast
)
