"""Turbo Car's bots: one die at a time, a whole turn at a time, and a whole race with an eye on the rivals."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import Final

from randolph_sim.bots.base import Advice, Sight, percent, shares_of_victory
from randolph_sim.bots.parts import Bots
from randolph_sim.bots.planning import Order, Planner
from randolph_sim.bots.rating import Rating
from randolph_sim.engine.grid import OFF
from randolph_sim.engine.rng import Rng
from randolph_sim.engine.words import plural
from randolph_sim.engine.work import Work, finish
from randolph_sim.games.turbo_car.course import FAR, HANDS, SPAN, Course, risks
from randolph_sim.games.turbo_car.rules import (
    BETWEEN_RACES,
    DRIVE,
    DRIVING,
    END_TURN,
    LINE_UP,
    ONE_MORE,
    PICK_CAR,
    PICKING,
    ROLL_OFF,
    RUNNING,
    STALL,
    THROW,
    TWO_MORE,
    TurboCar,
    TurboCarState,
)
from randolph_sim.games.turbo_car.track import BLUE, BOARD, CIRCUITS, RED

CRASH_COST: Final = 50.0  # in turns: high enough that the table assumes a driver who never risks one
SWEEPS: Final = 5
BLOCKS_TRIED: Final = 6
BLOCKING_RANGE: Final = 1.6  # in turns: a rival farther behind cannot be held up this round
LUCK_A_TURN: Final = 0.55  # the variance that one turn adds to the turns still needed
MORE_WORDS: Final = ["no more dice", "one more die", "two more dice"]


class CircuitTables:
    """What every bot of a game shares about one circuit."""

    def __init__(self, course: Course) -> None:
        self.course = course
        self.turns_to_go: list[float] = []


@lru_cache(maxsize=CIRCUITS)
def tables_of(game: TurboCar, circuit: int) -> CircuitTables:
    return CircuitTables(Course(game, game.track(circuit)))


def _others(state: TurboCarState, car: int) -> list[int]:
    return [cell for other, cell in enumerate(state.cells) if other != car]


class Driver(Planner):
    """Plans a whole turn for the fewest runs to the flag, and throws every die that cannot stall or crash it."""

    def plan(self, sight: Sight[TurboCarState], rng: Rng) -> Work[Order]:
        state = sight.state
        if state.phase == ROLL_OFF:
            return THROW, "Throw: the most dice of one colour wins pole position."
        if state.phase not in (LINE_UP, PICKING, DRIVING):
            return THROW, "Throw: three dice cannot crash you."
        course = tables_of(state.game, state.track.number).course
        to_go = yield from self.distances(state)
        if state.phase == LINE_UP:
            space = min(sight.legal_actions(), key=lambda action: to_go[DRIVE.part(action)])
            return space, "This space has the quickest line through the first bends."
        if state.phase == PICKING:
            places = [course.place(state.cells[car], state.crossings[car]) for car in state.running(sight.seat)]
            nearer = PICK_CAR.action(int(to_go[places[1]] < to_go[places[0]]))
            return nearer, "Drive this car: it is nearer the flag, and only one has to get there."
        more = self.more_dice(state, course, to_go) if state.may_throw else 0
        if more:
            return more, ""
        point = -1 if state.xs >= STALL else (yield from self.next_point(state, course, to_go))
        return END_TURN if point < 0 else DRIVE.action(point), ""

    def distances(self, state: TurboCarState) -> Work[list[float]]:
        yield
        return tables_of(state.game, state.track.number).course.runs_to_go

    def more_dice(self, state: TurboCarState, course: Course, to_go: list[float]) -> int:
        return max(0, STALL - 1 - state.xs)

    def next_point(self, state: TurboCarState, course: Course, to_go: list[float]) -> Work[int]:
        yield
        return self.plans(state, course, to_go)[0][1]

    def plans(self, state: TurboCarState, course: Course, to_go: list[float]) -> list[tuple[int, int]]:
        """Each place that the dice reach, with the first point on a shortest way there; the best first."""
        start = course.place(state.cells[state.car], state.crossings[state.car])
        hands = [(reds, blues) for reds, blues in HANDS if reds <= state.left[RED] and blues <= state.left[BLUE]]
        fresh = course.reach(start, _others(state, state.car), hands)
        firsts: dict[int, int] = {}
        for reds, blues in hands:
            for place, first in fresh[reds * SPAN + blues].items():
                firsts.setdefault(place, first)
        return sorted(firsts.items(), key=lambda plan: to_go[plan[0]])


class Learner(Driver):
    """Takes the best single run, and never throws more than one extra die."""

    def more_dice(self, state: TurboCarState, course: Course, to_go: list[float]) -> int:
        return int(state.xs < STALL - 1)

    def next_point(self, state: TurboCarState, course: Course, to_go: list[float]) -> Work[int]:
        yield
        start = course.place(state.cells[state.car], state.crossings[state.car])
        best, least = -1, to_go[start] + 0.5
        for colour in (RED, BLUE):
            for point, place in course.runs(start, colour, state.cells) if state.left[colour] else []:
                if to_go[place] <= least:
                    best, least = point, to_go[place]
        return best


class Champion(Driver):
    """Knows the mean turns to go from everywhere, gambles when that raises its chance of winning, and blocks."""

    def distances(self, state: TurboCarState) -> Work[list[float]]:
        known = tables_of(state.game, state.track.number)
        if not known.turns_to_go:
            known.turns_to_go = yield from known.course.turns_to_go(CRASH_COST, SWEEPS)
        return known.turns_to_go

    def more_dice(self, state: TurboCarState, course: Course, to_go: list[float]) -> int:
        chances = self.dice_chances(state, course, to_go)
        return chances.index(max(chances))

    def dice_chances(self, state: TurboCarState, course: Course, to_go: list[float]) -> list[float]:
        """The estimated chance of winning the race after no, one and two more dice."""
        turns = [
            to_go[course.place(cell, state.crossings[car])] if state.fates[car] == RUNNING else FAR
            for car, cell in enumerate(state.cells)
        ]
        mine = state.running(state.mover)
        spare = min([FAR] + [turns[car] for car in mine if car != state.car])
        seats = [seat for seat in range(state.game.players) if seat != state.mover and state.running(seat)]
        rivals = [min([turns[car] for car in state.running(seat)]) for seat in seats]
        start = course.place(state.cells[state.car], state.crossings[state.car])
        worth = [_winning(min(cost, spare), rivals) for cost in course.costs(start, _others(state, state.car), to_go)]
        crash = _winning(spare, rivals) if spare < FAR else 0.0
        return course.dice.choices(worth, crash, state.left[RED] * SPAN + state.left[BLUE], state.xs)

    def next_point(self, state: TurboCarState, course: Course, to_go: list[float]) -> Work[int]:
        plans = self.plans(state, course, to_go)[:BLOCKS_TRIED]
        rival = self.pursuer(state, course, to_go, to_go[plans[0][0]])
        if rival < 0 or plans[0][0] == course.flag:
            return plans[0][1]
        start = course.place(state.cells[rival], state.crossings[rival])
        parked = [cell for car, cell in enumerate(state.cells) if car not in (rival, state.car)]
        weight = 1.0 / (state.game.players - 1)
        best, least = -1, FAR
        for place, first in plans:
            cost = course.costs(start, [*parked, place % BOARD.size], to_go)
            lead = to_go[place] - weight * course.dice.least_cost(cost, cost[0] + CRASH_COST)
            if lead < least:
                best, least = first, lead
            yield
        return best

    def weigh(self, sight: Sight[TurboCarState], planned: int, played: int, rng: Rng) -> Work[dict[int, list[float]]]:
        """In a championship, the chances are those of the race in hand."""
        to_go = yield from self.distances(sight.state)
        return {action: _chances_after(self, sight.state, action, to_go) for action in (planned, played)}

    def explain(self, sight: Sight[TurboCarState], rating: Rating) -> Advice:
        state, action = sight.state, rating.best()
        if state.phase != DRIVING:
            return super().explain(sight, rating)
        course = tables_of(state.game, state.track.number).course
        to_go = finish(self.distances(state))  # known since the plan
        table = _odds_table(state, self.dice_chances(state, course, to_go)) if state.may_throw else None
        if action in DRIVE:
            turns = to_go[self.plans(state, course, to_go)[0][0]]
            return Advice(action, _why_drive(state, DRIVE.part(action), turns), table)
        if action == END_TURN:
            why = (
                "you have stalled, and more dice could only crash you"
                if state.xs >= STALL
                else "no run improves your line"
            )
            return Advice(action, f"End your turn: {why}.", table)
        stall, crash = risks(state.game.faces[2], action, state.xs)
        why = "the extra runs are worth the risk of a stall" if stall else "it costs nothing"
        if crash:
            why = "you need the speed, even at the risk of a crash"
        return Advice(action, f"Throw {MORE_WORDS[action]}: {why}.", table)

    def pursuer(self, state: TurboCarState, course: Course, to_go: list[float], turns: float) -> int:
        """The rival car that is closest behind, if it is close enough to block; otherwise -1."""
        nearest, least = -1, BLOCKING_RANGE
        for car, cell in enumerate(state.cells):
            if state.fates[car] == RUNNING and state.game.owner(car) != state.mover:
                gap = to_go[course.place(cell, state.crossings[car])] - turns
                if -0.2 < gap < least:
                    nearest, least = car, gap
        return nearest


def _winning(turns: float, rivals: list[float]) -> float:
    """The chance of beating every rival, with `turns` still needed once this one is over."""
    chance = 1.0
    for theirs in rivals if turns > 0.0 else []:
        lead = (theirs - turns - 0.5) / math.sqrt(LUCK_A_TURN * (theirs + turns))
        # Close to the normal curve, from square roots alone.
        bent = lead * (0.8 + 0.2 * lead * lead)
        chance *= 0.5 + 0.5 * bent / math.sqrt(1.0 + bent * bent)
    return chance


def _chances_after(champion: Champion, state: TurboCarState, action: int, to_go: list[float]) -> list[float]:
    course, mover = tables_of(state.game, state.track.number).course, state.mover
    after = state.clone()
    after.apply_trusted(action)
    if after.ending or after.phase == BETWEEN_RACES or 1 in after.fates:
        first = state.game.owner(after.fates.index(1)) if 1 in after.fates else -1
        return [float(seat == first) for seat in range(state.game.players)] if first >= 0 else shares_of_victory(after)
    cells = [state.track.grid[-1] if cell == OFF else cell for cell in after.cells]
    turns = [
        min([FAR] + [to_go[course.place(cells[car], after.crossings[car])] for car in after.running(seat)])
        for seat in range(state.game.players)
    ]
    rivals = [seat for seat in range(len(turns)) if seat != mover and turns[seat] < FAR]
    if action in (ONE_MORE, TWO_MORE):
        own = champion.dice_chances(state, course, to_go)[action]
    elif after.phase == DRIVING and after.may_throw:
        own = max(champion.dice_chances(after, course, to_go))
    else:
        if after.phase == DRIVING:
            turns[mover] = min(turns[mover], to_go[champion.plans(after, course, to_go)[0][0]])
        own = _winning(turns[mover] - (0.5 if state.phase == LINE_UP else 0.0), [turns[seat] for seat in rivals])
    # The rivals share the rest by how each would fare against the others.
    weights = [_winning(turns[seat] - 0.5, [turns[other] for other in rivals if other != seat]) for seat in rivals]
    chances = [own if seat == mover else 0.0 for seat in range(len(turns))]
    for index, seat in enumerate(rivals):
        chances[seat] = (1.0 - own) * weights[index] / math.fsum(weights)
    return chances


def _odds_table(state: TurboCarState, chances: list[float]) -> list[list[str]]:
    table = [["", "Stall", "Crash", "Win the race (estimate)"]]
    for more, words in enumerate(MORE_WORDS):
        stall, crash = risks(state.game.faces[2], more, state.xs)
        table.append([words.capitalize(), percent(float(stall)), percent(float(crash)), percent(chances[more])])
    return table


def _why_drive(state: TurboCarState, point: int, turns: float) -> str:
    colour = ["red", "blue"][BOARD.direction(state.cells[state.car], point) % 2]
    outlook = "these dice can take you over the line"
    if turns > 0.0:
        outlook = f"the best use of these dice leaves about {plural(int(turns + 0.5), 'turn')} to the flag"
    return f"Take the {colour} line to the marked point: {outlook}."


BOTS: Final = Bots({"easy": Learner, "normal": Driver, "strong": Champion}, rater=Champion)
