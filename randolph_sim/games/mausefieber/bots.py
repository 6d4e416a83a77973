"""Bots for Mäusefieber: fetch the die that a taste prefers, and push it home round the crates."""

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
from randolph_sim.games._tabletop.hand import ACROSS, DOWN, TICK_MS, WAYS, in_words, lean, way_towards
from randolph_sim.games.mausefieber.cellar import MOUSE, Cellar
from randolph_sim.games.mausefieber.physics import SPEED
from randolph_sim.games.mausefieber.rules import MiceState

NEAREST: Final = "nearest first"
HIGHEST: Final = "highest first"
THRIFTY: Final = "most pips for the trip"
REFLEXES: Final = {"easy": Reflex(560, 0.4), "normal": Reflex(320, 0.25), "strong": Reflex(160, 0.1)}

FAR: Final = 10_000 * FINE
GLANCE: Final = 36 * FINE  # how far along its way a bot looks, beyond what it will cover before it looks again
ARMS_LENGTH: Final = 70 * FINE  # to a die this near, it goes straight
DETOUR: Final = 150 * FINE  # how far a gatherer goes for a second die
STRIDE: Final = 20 * FINE

# For the review
SURE_LEAD: Final = 350 * FINE  # a die that is this much nearer to one hole than to the other is as good as in it


def _apart(state: MiceState, one: int, other: int) -> int:
    bodies = state.bodies
    return length(bodies.xs[one] - bodies.xs[other], bodies.ys[one] - bodies.ys[other])


def wanted_die(state: MiceState, seat: int, taste: str) -> int:
    return _best_of(state, seat, taste, state.bodies.loose)


def _best_of(state: MiceState, seat: int, taste: str, dice: list[int]) -> int:
    """The rival's own dice come last."""
    bodies, taken = state.bodies, state.bodies.in_paws(1 - seat)
    best, least = dice[0], 100 * FAR
    for die in dice:
        cost = _apart(state, seat, die)
        if taste == HIGHEST:
            cost -= state.worths[die] * FAR
        elif taste == THRIFTY:
            cost = (2 * cost + state.game.cellar.way_home(seat, bodies.xs[die], bodies.ys[die])) // state.worths[die]
        if die in taken:
            cost += 10 * FAR
        if cost < least:
            best, least = die, cost
    return best


def _second_die(state: MiceState, seat: int, taste: str) -> int:
    """A die close ahead, or else -1."""
    bodies, heading = state.bodies, state.bodies.headings[seat]
    taken = bodies.in_paws(0) + bodies.in_paws(1)
    ahead = [
        die
        for die in bodies.near(seat, DETOUR)
        if die not in taken
        and (bodies.xs[die] - bodies.xs[seat]) * ACROSS[heading] + (bodies.ys[die] - bodies.ys[seat]) * DOWN[heading]
        > 0
    ]
    return _best_of(state, seat, taste, ahead) if ahead else -1


def _in_sight(cellar: Cellar, x: int, y: int, across: int, down: int) -> bool:
    whole = length(across, down)
    for along in range(STRIDE, whole - ARMS_LENGTH // 2, STRIDE):
        if cellar.floor.room(x + scaled(across, along, whole), y + scaled(down, along, whole)) < MOUSE:
            return False
    return True


def way_to_go(state: MiceState, seat: int, taste: str, ticks: int, gathers: bool) -> int:
    cellar, bodies = state.game.cellar, state.bodies
    x, y, held = bodies.xs[seat], bodies.ys[seat], bodies.in_paws(seat)
    die = -1
    if not held:
        die = wanted_die(state, seat, taste)
    elif gathers and len(held) == 1:
        die = _second_die(state, seat, taste)
    to_x, to_y = cellar.holes[seat] if die < 0 else (bodies.xs[die], bodies.ys[die])
    if length(to_x - x, to_y - y) > ARMS_LENGTH and not _in_sight(cellar, x, y, to_x - x, to_y - y):
        route = cellar.homeward[seat] if die < 0 else cellar.route_to(to_x, to_y)
        to_x, to_y = cellar.chart.ahead(route, x, y, GLANCE + SPEED * ticks // 2)
    return way_towards(to_x - x, to_y - y)


class Forager(Bot):
    def __init__(self, game: Game, reflex: Reflex, taste: str, runs: bool = True, gathers: bool = False) -> None:
        super().__init__(game)
        self.reflex = reflex
        self.taste = taste
        self.runs = runs
        self.gathers = gathers

    def choose(self, sight: Sight[MiceState], rng: Rng) -> int:
        state = sight.state
        if not self.reflex.looks(state.ticks, TICK_MS):
            return state.leans[sight.seat]
        way = way_to_go(state, sight.seat, self.taste, self.reflex.ticks(TICK_MS), self.gathers)
        return lean(self.reflex.waver(way, WAYS, rng), self.runs)


def forecast(state: MiceState, rng: Rng) -> Work[list[float]]:
    """Each loose die is a coin, weighted towards the nearer hole."""
    yield
    cellar, bodies = state.game.cellar, state.bodies
    lead, variance = float(state.score(0) - state.score(1)), 0.0
    for die in bodies.loose:
        x, y, worth = bodies.xs[die], bodies.ys[die], state.worths[die]
        leaning = max(-0.95, min(0.95, (cellar.way_home(1, x, y) - cellar.way_home(0, x, y)) / SURE_LEAD))
        lead += worth * leaning
        variance += worth * worth * (1.0 - leaning * leaning)
    decided = abs(state.score(0) - state.score(1)) > sum(state.worths[die] for die in bodies.loose)
    red = chance_of_lead(lead, 0.0 if decided else sqrt(variance))
    return [red, 1.0 - red]


class ForagingCoach(LivePlanner):
    def plan(self, sight: Sight[MiceState], rng: Rng) -> Work[Order]:
        state, seat = sight.state, sight.seat
        yield
        held = state.bodies.in_paws(seat)
        action = lean(
            way_to_go(state, seat, NEAREST if held else THRIFTY, REFLEXES["strong"].ticks(TICK_MS), False), True
        )
        if held:
            return action, f"Go {in_words(action)}, and push the cheese in your paws home."
        worth = state.worths[wanted_die(state, seat, THRIFTY)]
        prize = (
            f"the {worth}: it gives the most pips for the trip"
            if state.game.has_pips
            else "the cube with the shortest trip"
        )
        return action, f"Go {in_words(action)}, for {prize}."


BOTS: Final = Bots(
    {
        "easy": partial(Forager, reflex=REFLEXES["easy"], taste=NEAREST, runs=False),
        "normal": partial(Forager, reflex=REFLEXES["normal"], taste=NEAREST),
        "strong": partial(Forager, reflex=REFLEXES["strong"], taste=THRIFTY, gathers=True),
    },
    rater=partial(ForagingCoach, forecast=forecast),
    forecast=forecast,
)
