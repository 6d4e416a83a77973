"""Bots that drag one counter at a time, as a finger does, and stop to think before each drag."""

from __future__ import annotations

from functools import partial
from typing import Final

from randolph_sim.bots.base import Advice, Bot, Sight, percent
from randolph_sim.bots.parts import Bots
from randolph_sim.bots.planning import LivePlanner, Order
from randolph_sim.bots.rating import Rating
from randolph_sim.bots.reflex import Reflex
from randolph_sim.engine.game import Game
from randolph_sim.engine.rng import Rng, pick_weighted
from randolph_sim.engine.work import Work
from randolph_sim.games.choo_choo.bag import length_chances
from randolph_sim.games.choo_choo.rules import OPEN_BAG, TICK_MS, WAIT, ChooChooState, Frame
from randolph_sim.games.choo_choo.solver import Planner, Shunt, Yard, in_words, spelt, yard_of
from randolph_sim.games.choo_choo.track import ALIKE, NOWHERE

REFLEXES: Final = {"easy": Reflex(2000, 0.3), "normal": Reflex(1200, 0.15), "strong": Reflex(800, 0.05)}
FORECAST_GAMES: Final = 200


def drag_for(frame: Frame, shunt: Shunt) -> tuple[int, int]:
    """The next counter to drag for a shunt, and where to. A fetch needs a gap at the junction first."""
    parks, siding, index = shunt
    line, junction = frame.line(), frame.track.junctions[siding]
    if parks:
        return line[index], frame.track.sidings[siding][0]
    if index > 0 and frame.places[line[index - 1]] >= junction:
        return line[index - 1], junction - 1
    if index < len(line) and frame.places[line[index]] <= junction:
        return line[index], junction + 1
    return frame.parked(siding)[0], junction


class Shunter(Bot):
    def __init__(self, game: Game, reflex: Reflex, plans: bool) -> None:
        super().__init__(game)
        self.reflex = reflex
        self.plans = plans
        # The last question and its answer, since one shunt takes several drags
        self.asked: tuple[str, Yard] = ("", ("", "", ""))
        self.answer: Shunt = (False, 0, 0)

    def next_drag(self, state: ChooChooState, frame: Frame) -> Work[tuple[int, int]]:
        order, yard = spelt(state.order), yard_of(frame)
        if yard[0].startswith(order):
            return frame.line()[len(order) - 1], len(order) - 1
        if self.asked != (order, yard):
            planner = Planner(frame.track, order)
            if self.plans:
                route = yield from planner.fewest(yard)
                self.answer = route[0]
            else:
                self.answer = planner.one_by_one(yard)
            self.asked = (order, yard)
        return drag_for(frame, self.answer)

    def think(self, sight: Sight[ChooChooState], rng: Rng) -> Work[int]:
        state = sight.state
        if not state.is_racing():
            return OPEN_BAG
        frame = state.frames[sight.seat]
        ready = self.reflex.has_noticed(frame.still, TICK_MS)
        if not (ready or frame.fresh):
            return WAIT
        counter, goal = yield from self.next_drag(state, frame)
        if not ready and counter != frame.hand:
            return WAIT
        place = frame.places[counter]
        if frame.track.towards[goal][place] != goal and self.reflex.slips(rng):
            goal = frame.track.towards[place][goal]  # lets go one place short
        return slide_towards(state, frame, counter, goal)


def slide_towards(state: ChooChooState, frame: Frame, counter: int, goal: int) -> int:
    place = frame.places[counter]
    if place == goal:
        return WAIT
    return state.game.slide.action(counter, goal if counter == frame.hand else frame.track.towards[goal][place])


def forecast(state: ChooChooState, rng: Rng) -> Work[list[float]]:
    """Between equal players: this round leans to whoever has fewer shunts left, and each later one is a toss-up."""
    planner = Planner(state.game.track, spelt(state.order))
    work = [(1 + planner.at_least(yard_of(frame))) ** 2 for frame in state.frames]
    wins = 0.0
    for _ in range(FORECAST_GAMES):
        lead, bag, drawn = state.discs[0] - state.discs[1], state.bag.copy(), [0] * len(state.bag)
        if state.is_racing():
            lead += len(state.order) if rng.random() * (work[0] + work[1]) < work[1] else -len(state.order)
        for left in range(state.left_in_bag(), 0, -1):
            colour = pick_weighted(rng, list(enumerate(bag)))
            bag[colour] -= 1
            drawn[colour] += 1
            if drawn[colour] == ALIKE or left == 1:
                lead += sum(drawn) if rng.random() < 0.5 else -sum(drawn)
                drawn = [0] * len(bag)
        wins += 1.0 if lead > 0 else 0.5 if lead == 0 else 0.0
        yield
    return [wins / FORECAST_GAMES, 1.0 - wins / FORECAST_GAMES]


class ShuntingCoach(LivePlanner):
    def plan(self, sight: Sight[ChooChooState], rng: Rng) -> Work[Order]:
        state = sight.state
        if not state.is_racing():
            tip = "Leave alone the counters that already stand in the right sequence. One in the way may stay parked."
            return OPEN_BAG, tip
        frame = state.frames[sight.seat]
        yard = yard_of(frame)
        route = yield from Planner(frame.track, spelt(state.order)).fewest(yard)
        if not route:
            last = len(state.order) - 1
            return slide_towards(state, frame, frame.line()[last], last), "Push the train home to the engine."
        counter, goal = drag_for(frame, route[0])
        reason = f"Shunts to go: {len(route)}. First, {in_words(yard, route[0])}."
        return WAIT if frame.goal != NOWHERE else slide_towards(state, frame, counter, goal), reason

    def explain(self, sight: Sight[ChooChooState], rating: Rating) -> Advice:
        advice = super().explain(sight, rating)
        if advice.action == OPEN_BAG:
            rows = [[str(length), percent(float(chance))] for length, chance in length_chances(sight.state.bag).items()]
            advice.odds = [["Discs to come", "Chance"], *rows]
        return advice


BOTS: Final = Bots(
    {level: partial(Shunter, reflex=reflex, plans=level == "strong") for level, reflex in REFLEXES.items()},
    rater=partial(ShuntingCoach, forecast=forecast),
    forecast=forecast,
)
