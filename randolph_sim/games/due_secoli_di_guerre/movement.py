"""Where the bots send their units, and why."""

from __future__ import annotations

from typing import Final

from randolph_sim.bots.planning import Order
from randolph_sim.engine.rng import Rng
from randolph_sim.games.due_secoli_di_guerre import actions as act
from randolph_sim.games.due_secoli_di_guerre import cup
from randolph_sim.games.due_secoli_di_guerre.field import CAMP, EMPTY, FALL_BACK, FASTEST, MARCH, PACE
from randolph_sim.games.due_secoli_di_guerre.land import FAR
from randolph_sim.games.due_secoli_di_guerre.rules import DueSecoliState

ALARM: Final = 9  # an enemy this near to the frontier has to be stopped
PATIENCE: Final = 16  # rounds, after which even a wary bot presses on
STRIKE: Final = FASTEST + 1  # how far off a unit can be attacked


class Style:
    def __init__(self, mix: int, keenness: float, guards: bool, wary: bool) -> None:
        self.mix = mix
        self.keenness = keenness  # the share of chances to attack that it takes
        self.guards = guards  # whether it moves its units one by one, and blocks raiders
        self.wary = wary  # whether it keeps out of reach until it can strike first, and regroups with care


class MovePlanner:
    """One decision of the seat that is moving."""

    def __init__(self, state: DueSecoliState, style: Style) -> None:
        field = state.field
        self.state = state
        self.style = style
        self.field = field
        self.land = field.terms.land
        self.seat = state.player
        self.goal = field.to_goal(self.seat)
        self.home = self.land.to_frontier[field.terms.homes[self.seat]]
        self.foes = [field.places[unit] for unit in field.enemies(self.seat) if field.places[unit] >= 0]
        self.units = field.distinct(state.unmoved())
        self.engaged = any(
            field.places[unit] >= 0 and state.zone[field.places[unit]] for unit in field.units(self.seat)
        )

    def order(self, rng: Rng) -> Order:
        state = self.state
        if state.phase == MARCH:
            action = self._crossing()
            if action != EMPTY:
                return action, "Cross the frontier."
            if not self.engaged and (state.moved == 0 and rng.random() < self.style.keenness):
                action = self._sally()
                if action != EMPTY:
                    return action, "Make contact: the attacker shakes first, and the winner gets another whole turn."
        if self.style.wary or (self.style.guards and state.phase != FALL_BACK):
            # Units are seen to in the order of their numbers, so those passed over are not weighed again.
            done = [unit for unit in self.field.units(self.seat) if state.has_moved(unit) and not self._touches(unit)]
            for unit in self.units:
                if not done or unit > done[-1]:
                    found = self._post(unit)
                    if found[0] != EMPTY:
                        return found
        elif state.phase == MARCH and self.units:
            return act.ADVANCE, "Bring the army up."
        if state.phase == MARCH and self.engaged:
            unit, foe = max(self.field.contacts(self.seat), key=lambda pair: self._odds(pair[0], pair[1]))
            return act.ATTACK.action(unit, foe), "This pairing gives you the best of the cup."
        return act.DONE, "Your units stand well enough."

    def _touches(self, unit: int) -> bool:
        return self.field.places[unit] >= 0 and self.state.zone[self.field.places[unit]]

    def _odds(self, unit: int, foe: int) -> float:
        return cup.edge(cup.opening(self.field.flags[unit], self.field.flags[foe]))

    def _crossing(self) -> int:
        for unit in self.units:
            if self.field.places[unit] >= 0 and self.goal[self.field.places[unit]] <= FASTEST:
                for cell in self.state.reach(unit):
                    if self.goal[cell] == 0:
                        return self.state.game.move_action(unit, cell)
        return EMPTY

    def _nearest_foe(self, place: int) -> int:
        least = FAR
        for foe in self.foes:
            least = min(least, self.home[foe] + 1 if place == CAMP else self.land.distance(place, foe))
        return least

    def _sally(self) -> int:
        field, best, most = self.field, EMPTY, -float(FAR)
        for unit in self.units:
            if self._nearest_foe(field.places[unit]) > STRIKE:
                continue
            for cell, steps in self.state.reach(unit).items():
                if not self.state.zone[cell]:
                    continue
                flags, foes = min(field.flags[unit], PACE - steps), field.foes_beside(self.seat, cell)
                weakest = min(field.flags[foe] for foe in foes)
                raider = min(self.home[field.places[foe]] for foe in foes)
                score = cup.edge(cup.opening(flags, weakest)) - 0.8 * (field.flags[unit] - flags) + 0.5 * len(foes)
                score += 0.25 * max(0, ALARM - raider) + 0.3 * max(0, ALARM - self.goal[cell])
                if score > most:
                    best, most = self.state.game.move_action(unit, cell), score
        return best

    def _raider(self, place: int) -> int:
        """The cell of the enemy that a unit is best placed to stop, if any needs stopping."""
        best, least, behind = EMPTY, FAR, 0 if place == CAMP else self.home[place]
        for foe in self.foes:
            if behind <= self.home[foe] and (self.home[foe] <= ALARM or self.state.phase == FALL_BACK):
                cost = 3 * self.home[foe] + (0 if place == CAMP else 2 * self.land.distance(place, foe))
                if cost < least:
                    best, least = foe, cost
        return best

    def _post(self, unit: int) -> Order:
        field, state, start = self.field, self.state, self.field.places[unit]
        raider = self._raider(start)
        if (start == self.land.centre and not state.zone[start]) or (raider == EMPTY and state.phase == FALL_BACK):
            return EMPTY, ""
        # With a fight to come, another turn is likely, and the vanguard throws away flags to make the most of it.
        dash = self.style.wary and self.engaged and raider == EMPTY and start >= 0 and self.goal[start] <= ALARM
        wary = self.style.wary and not self.engaged and state.turns < PATIENCE * state.game.players
        best, least = start, float(FAR) if start == CAMP or state.zone[start] else self._cost(unit, start, raider, wary)
        for cell in field.reach(unit, state.zone, state.phase, FASTEST if dash else PACE - field.flags[unit]):
            if cell >= 0 and not state.zone[cell]:
                cost = self._cost(unit, cell, raider, wary)
                if cost < least:
                    best, least = cell, cost
        if best == start:
            return EMPTY, ""
        if raider != EMPTY:
            why = f"Stand between your frontier and the enemy on {self.land.names[raider]}."
        elif best == self.land.centre:
            why = "Take the centre, for three shots a turn."
        elif wary and self._nearest_foe(best) > STRIKE:
            why = "Keep this unit just out of the enemy's reach, so that you strike first."
        else:
            why = "Press on towards the enemy's frontier."
        return self.state.game.move_action(unit, best), why

    def _cost(self, unit: int, cell: int, raider: int, wary: bool) -> float:
        cost = 0.15 * self.field.crowd(cell, unit)
        if raider != EMPTY:
            gap = self.land.distance(cell, raider)
            return 2 * cost + (gap + self.home[cell] - self.home[raider]) + 0.5 * gap
        cost += self.goal[cell] - (2.5 if cell == self.land.centre else 0.0)
        return cost + 6.0 if wary and self._nearest_foe(cell) <= STRIKE else cost
