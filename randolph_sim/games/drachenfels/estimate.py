"""An estimate of the turns that a knight still needs, from the way ahead and the cards that it probably holds."""

from __future__ import annotations

from typing import Final

from randolph_sim.games.drachenfels.hands import BRIDGE, DRAGON, KINDS, RAINBOW
from randolph_sim.games.drachenfels.plays import OFF
from randolph_sim.games.drachenfels.realm import CORNERS
from randolph_sim.games.drachenfels.rules import DrachenfelsState

# All in turns.
PRICES: Final = [0.2, 0.25, 0.3, 0.35, 0.4, 2.6, 3.2, 2.2, 0.9, 0.7]  # of coming by a card of each kind
SEARCH: Final = 8.0  # one more stronghold
FIRST_SEARCH: Final = 22.0  # all that is left after the castle
LINING_UP: Final = 1.6  # without the card that lands exactly
ALARM: Final = 3.0  # off a rival's turns, if it would win with the very next
HOPELESS: Final = 60.0

IN_HAND: Final = 0.8  # of its price, for a card that is needed: it can still be stolen
SPARE: Final = [1.0, 1.0, 1.0, 1.0, 1.0, 0.12, 0.1, 0.1, 1.0, 1.0]  # and for one that the goal does not call for
IN_RESERVE: Final = 0.45  # on top, if a later stronghold will
EXPOSURE: Final = 0.025  # for each step to a piece that is already in place: a rival can still move it
PACE: Final = 3.2  # steps a turn
SWIFT_PACE: Final = 5.0
DETOUR: Final = 8  # more steps than this, and a dragon on the road had better be chased
ROUND_THE_LAKE: Final = 40  # steps that stand in for no way at all


class Holding:
    """For each kind, the chance of holding a first card and a second: `sure` ones, and `draws` out of `pool`."""

    def __init__(self, sure: list[int], pool: list[float], draws: int) -> None:
        size = 0.0
        for count in pool:
            size += count
        self.first: list[float] = []
        self.second: list[float] = []
        self.expected: list[float] = []
        for kind in range(KINDS):
            none = 1.0
            for drawn in range(draws):
                none *= max(0.0, 1.0 - pool[kind] / max(1.0, size - drawn))
            expected = sure[kind] + (draws * pool[kind] / size if draws else 0.0)
            first = 1.0 if sure[kind] else min(expected, 1.0 - none)
            self.expected.append(expected)
            self.first.append(first)
            self.second.append(min(1.0, expected - first))


class Goal:
    """A stronghold, or a crag from which to reach the castle. `turns` is all that does not depend on the steps."""

    def __init__(self, space: int, steps: list[int], needs: list[int], chance: float, turns: float) -> None:
        self.space = space
        self.steps = steps
        self.needs = needs  # the magic cards that must still be played
        self.chance = chance
        self.turns = turns


class Estimate:
    def __init__(self, state: DrachenfelsState, seat: int, holding: Holding, chances: list[float]) -> None:
        realm = self.realm = state.game.realm
        self.state = state
        self.holding = holding
        self.here = state.knights[seat]
        self.armoured = state.armoured[seat]
        self.swift = state.is_swift(seat)
        self.craters = [crater for crater in realm.craters if crater not in state.bridges]
        self.closed = self.craters + [green for green in realm.greens if green in state.dragons]
        self.goals: list[Goal] = []
        self._stakes: dict[int, float] = {}
        for corner in range(CORNERS):
            if not self.armoured:
                crag = realm.crags[corner]
                self._aim(crag, [] if crag in state.rainbows else [RAINBOW], 0.0, FIRST_SEARCH)
            elif chances[corner] > 0.0:
                stronghold = realm.strongholds[corner]
                needs = [DRAGON] if stronghold in state.dragons else []
                needs += [] if realm.moats[corner] in state.bridges else [BRIDGE]
                later = (1.0 - chances[corner]) * SEARCH * (CORNERS - chances.count(0.0)) / 2
                self._aim(stronghold, needs, chances[corner], later)
        costs = [self._by_way_of(goal, self.here, holding.first) for goal in self.goals]
        self.turns = min(costs)
        goal = self.goal = self.goals[costs.index(self.turns)]
        threat = 0.0 if goal.needs else goal.chance * self.landing_card(self.steps_to(goal, self.here), holding.first)
        self.as_feared = self.turns - ALARM * threat

    def turns_from(self, space: int, points: list[float]) -> float:
        """After a ride to `space`. `points` gives the chance of still holding each points card."""
        least = HOPELESS
        for goal in self.goals:
            if space == (goal.space if self.armoured else self.realm.castle):
                least = min(least, goal.turns)
            else:
                least = min(least, self._by_way_of(goal, space, points))
        return least

    def steps_to(self, goal: Goal, space: int) -> int:
        return self._steps(goal.steps, space) + int(not self.armoured)

    def landing_card(self, steps: int, points: list[float]) -> float:
        """The chance of holding a card that ends the way in one ride."""
        if not self.armoured:
            return max(points[steps - 1 : RAINBOW]) if steps <= RAINBOW else 0.0
        single = points[steps - 1] if 0 < steps <= RAINBOW else 0.0
        double = points[steps // 2 - 1] if self.swift and steps % 2 == 0 and 0 < steps <= 2 * RAINBOW else 0.0
        return max(single, double)

    def stake(self, space: int) -> float:
        """Roughly, how much it matters to the knight that a space be open."""
        if space == OFF:
            return 0.0
        if space not in self._stakes:
            self._stakes[space] = self._stake(space)
        return self._stakes[space]

    def _stake(self, space: int) -> float:
        realm, here, goal = self.realm, self.here, self.goal
        if here in realm.strongholds and space in realm.net.beside[here]:
            return 4.0
        if space == goal.space or (self.armoured and space in realm.net.beside[goal.space]):
            return 3.0
        if space in realm.crags and here == realm.castle:
            return 3.0 - 0.1 * min(goal.steps[space], ROUND_THE_LAKE)
        if space in realm.crags or space in realm.strongholds or space in realm.moats:
            near = [space, *realm.net.beside[space]]
            return 0.5 if any(other.space in near for other in self.goals) else 0.0
        others = [crater for crater in self.craters if crater != space]
        there = self._steps(realm.distances(space, others), here)
        detour = there + realm.distances(goal.space, others)[space] - self._steps(goal.steps, here)
        if detour < 0:  # the space is shut, and the way round it longer
            return min(3.0, 1.0 - detour / PACE)
        return (1.0 + 0.01 * there) / (1.0 + detour)

    def _by_way_of(self, goal: Goal, space: int, points: list[float]) -> float:
        steps = self.steps_to(goal, space)
        landing = self.landing_card(steps, points)
        slow = LINING_UP + steps / (SWIFT_PACE if self.swift else PACE)
        in_place = PRICES[BRIDGE] + PRICES[DRAGON] if self.armoured else PRICES[RAINBOW]
        for card in goal.needs:
            in_place -= PRICES[card]
        return goal.turns + landing + (1.0 - landing) * slow + max(0.0, in_place) * EXPOSURE * min(steps, 12)

    def _steps(self, table: list[int], space: int) -> int:
        if space != self.realm.castle:
            return min(table[space], ROUND_THE_LAKE)
        return min(1 + min([table[crag] for crag in self.state.rainbows or self.realm.crags]), ROUND_THE_LAKE)

    def _aim(self, space: int, needs: list[int], chance: float, later: float) -> None:
        realm, state, here = self.realm, self.state, self.here
        steps = realm.distances(space, self.closed)
        if len(self.closed) > len(self.craters):
            clear = realm.distances(space, self.craters)
            if self._steps(steps, here) > self._steps(clear, here) + DETOUR:
                steps, needs = clear, [*needs, DRAGON]
        if here == realm.castle and not state.rainbows:
            needs = [*needs, RAINBOW]
        if here in realm.strongholds and here != space and realm.net.beside[here][0] not in state.bridges:
            needs = [*needs, BRIDGE]
        self.goals.append(Goal(space, steps, needs, chance, later + self._cards(needs, chance)))

    def _cards(self, needs: list[int], chance: float) -> float:
        """The cost of the cards that are needed, less the worth of those in hand."""
        turns = 0.0
        for kind in range(KINDS):
            first, second, needed = self.holding.first[kind], self.holding.second[kind], needs.count(kind)
            spare = SPARE[kind] + (IN_RESERVE * (1.0 - chance) if kind in (BRIDGE, DRAGON) else 0.0)
            held = first * (IN_HAND if needed else spare) + second * (IN_HAND if needed > 1 else spare * 0.6)
            turns += PRICES[kind] * (needed - held)
        return turns
