"""Bots that watch the switch ahead of each car. They differ in how far they see, and in their reflexes."""

from __future__ import annotations

from functools import partial
from typing import Final

from randolph_sim.bots.base import Advice, Sight, percent, two_chances
from randolph_sim.bots.parts import Bots
from randolph_sim.bots.rating import Rater, Rating
from randolph_sim.bots.reflex import Reflex
from randolph_sim.engine.game import NO_ACTION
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


class Signaller(Rater):
    def __init__(self, game: Chase, level: str) -> None:
        super().__init__(game)
        self.reflex = REFLEXES[level]
        self.horizon = HORIZONS[level]
        self.tried = TRIED[level]
        self.legs = Legs(game.circuit)

    def think(self, sight: Sight[ChaseState], rng: Rng) -> Work[int]:
        if sight.state.polled and not self.reflex.looks(sight.state.ticks, TICK_MS):
            return WAIT
        return self.pick(sight, (yield from self.rate(sight, rng, NO_ACTION)), rng)

    def rate(self, sight: Sight[ChaseState], rng: Rng, played: int) -> Work[Rating]:
        state, seat = sight.state, sight.seat
        also = [] if played == NO_ACTION else [played]
        if state.polled:  # a throw can be undone until a car arrives, so no single tick is marked down
            return Rating(dict.fromkeys([self.best_throw(state, seat), *also], 0.0))
        actions, tried = state.legal_actions(), []
        for _ in range(min(self.tried, len(actions))):
            tried.append(pick(rng, actions))
            actions.remove(tried[-1])
        scores: dict[int, float] = {}
        for action in tried + also:
            after = state.clone()
            after.apply_trusted(action)
            scores[action] = self.chance_of(after, seat)
            yield
        return Rating(scores)

    def pick(self, sight: Sight[ChaseState], rating: Rating, rng: Rng) -> int:
        best = rating.best()
        return pick(rng, sight.legal_actions()) if best in THROW and self.reflex.slips(rng) else best

    def explain(self, sight: Sight[ChaseState], rating: Rating) -> Advice:
        best, undecided = rating.best(), sight.state.police == UNSET
        if best == WAIT:
            return Advice(WAIT, "Leave the switches as they are.")
        if best in THROW:
            return Advice(best, f"Throw switch {THROW.part(best) + 1}: a car is coming, and it is set against you.")
        if undecided and sight.seat == PLACER:
            return Advice(best, "Your opponent will take the better car, so give neither a head start.")
        why = "This car has the better start" if undecided else "This switch decides most in the first seconds"
        return Advice(best, f"{why}. Your chance is then about {percent(rating.scores[best])}.")

    def chances(self, sight: Sight[ChaseState], rating: Rating, action: int) -> list[float]:
        state, seat = sight.state, sight.seat
        return two_chances(seat, self.chance_of(state, seat) if state.polled else rating.scores[action])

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


def forecast(state: ChaseState, rng: Rng) -> Work[list[float]]:
    yield
    return two_chances(0, Signaller(state.game, "strong").chance_of(state, 0))


BOTS: Final = Bots(
    {level: partial(Signaller, level=level) for level in REFLEXES},
    rater=partial(Signaller, level="strong"),
    forecast=forecast,
)
