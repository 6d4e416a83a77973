"""Bots for Parallel Slalom. All follow the racing line; the quicker their reactions, the faster they dare to go."""

from __future__ import annotations

from functools import partial
from math import sqrt
from typing import Final

from randolph_sim.bots.base import Bot, Sight
from randolph_sim.bots.parts import Bots
from randolph_sim.bots.planning import LivePlanner, Order
from randolph_sim.bots.reflex import Reflex
from randolph_sim.engine.game import Game
from randolph_sim.engine.rng import Rng
from randolph_sim.engine.work import Work
from randolph_sim.games._tabletop.chances import chance_of_lead
from randolph_sim.games._tabletop.floor import FINE, length, scaled
from randolph_sim.games._tabletop.hand import TICK_MS, UNIT, WAIT, WAYS, halves, in_words, lean, way_of, way_towards
from randolph_sim.games.parallel_slalom.marble import DRAG, GRAVITY, Marble
from randolph_sim.games.parallel_slalom.rules import NEXT_RACE, RIGHT, SlalomState

REFLEXES: Final = {"easy": Reflex(560, 0.4), "normal": Reflex(320, 0.25), "strong": Reflex(160, 0.1)}
SPEEDS: Final = {"easy": 230, "normal": 400, "strong": 680}  # that they aim at

GLANCE: Final = 22 * FINE  # how far along the line it looks, beyond what it will cover before it looks again

# For the review
USUAL_SPEED: Final = 300
SWING: Final = 4.0  # a lead changes by about this many points, times the square root of the points to go


def steer(state: SlalomState, seat: int, ticks: int, speed: int) -> int:
    """The tilt which, held for that long, best brings the marble up to speed along the line."""
    marble = state.marbles[seat]
    course = state.game.course
    x, y = course.chart.ahead(course.line, marble.x, marble.y, GLANCE + speed * ticks)
    apart = max(1, length(x - marble.x, y - marble.y))
    across = _tilt_for(marble.across, scaled(x - marble.x, speed, apart), ticks)
    down = _tilt_for(marble.down, scaled(y - marble.y, speed, apart), ticks)
    steepness = length(across, down)
    if steepness < UNIT // 4:
        return WAIT
    return lean(way_towards(across if state.lane(seat) == RIGHT else -across, down), steepness > UNIT * 3 // 4)


def _tilt_for(speed: int, wanted: int, ticks: int) -> int:
    return scaled(wanted - speed, UNIT, ticks * GRAVITY) + scaled(wanted + speed, DRAG, 2 * GRAVITY)


class Skier(Bot):
    def __init__(self, game: Game, reflex: Reflex, speed: int) -> None:
        super().__init__(game)
        self.reflex = reflex
        self.speed = speed

    def choose(self, sight: Sight[SlalomState], rng: Rng) -> int:
        state = sight.state
        if state.home:
            return NEXT_RACE
        if not self.reflex.looks(state.ticks, TICK_MS):
            return state.tilts[sight.seat]
        tilt = steer(state, sight.seat, self.reflex.ticks(TICK_MS), self.speed)
        if tilt == WAIT:
            return tilt
        astray = 2 * self.reflex.waver(0, WAYS // 2, rng)  # by an eighth of a turn
        return lean((way_of(tilt) + astray) % WAYS, halves(tilt) == 2)


def _to_go(state: SlalomState, marble: Marble) -> float:
    return (state.game.course.left(marble.x, marble.y) + marble.held * USUAL_SPEED) / FINE


def forecast(state: SlalomState, rng: Rng) -> Work[list[float]]:
    """By the ground between the marbles, with every later race, and a level match, a toss-up."""
    yield
    lead = state.wins[0] - state.wins[1]
    leads = {lead: 1.0}
    if not state.home:
        red, blue = _to_go(state, state.marbles[0]), _to_go(state, state.marbles[1])
        now = chance_of_lead(blue - red, SWING * sqrt(min(red, blue)))
        leads = {lead + 1: now, lead - 1: 1.0 - now}
    for _ in range(state.game.races - state.race - 1):
        later: dict[int, float] = {}
        for before, chance in leads.items():
            for after in (before - 1, before + 1):
                later[after] = later.get(after, 0.0) + chance / 2
        leads = later
    won = leads.get(0, 0.0) / 2
    for after, chance in leads.items():
        won += chance if after > 0 else 0.0
    return [won, 1.0 - won]


class SkiingCoach(LivePlanner):
    def plan(self, sight: Sight[SlalomState], rng: Rng) -> Work[Order]:
        state = sight.state
        yield
        if state.home:
            return NEXT_RACE, "Start the next race. Ease off before each bend: hollows wait where you overshoot."
        tilt = steer(state, sight.seat, REFLEXES["normal"].ticks(TICK_MS), SPEEDS["normal"])
        if tilt == WAIT:
            return tilt, "Hold the tray level: the marble is rolling the right way, and fast enough."
        why = "to leave the hollow the right way" if state.marbles[sight.seat].held else "to follow the racing line"
        return tilt, f"Tilt {'' if halves(tilt) == 2 else 'gently '}{in_words(tilt)}, {why}."


BOTS: Final = Bots(
    {level: partial(Skier, reflex=reflex, speed=SPEEDS[level]) for level, reflex in REFLEXES.items()},
    rater=partial(SkiingCoach, forecast=forecast),
    forecast=forecast,
)
