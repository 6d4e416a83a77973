"""Where the bots send their agents. Each case is a mission: get to it, and carry it in."""

from __future__ import annotations

from typing import Final

from randolph_sim.bots.planning import Order
from randolph_sim.engine.rng import Rng
from randolph_sim.engine.words import SEAT_NAMES
from randolph_sim.games.top_secret import beliefs, duel
from randolph_sim.games.top_secret.beliefs import Odds
from randolph_sim.games.top_secret.rules import BOMB, CASES, END_TURN, LETTERS, NONE, TopSecretState
from randolph_sim.games.top_secret.world import CORNERS, FAR

SETTING_OUT: Final = 2.0  # steps that are added to every mission, so that a short one is not worth infinitely much
SLIGHT: Final = 0.05  # the least that a case is worth while it may hold a secret, so that games come to an end
DECOY: Final = 0.5  # how often an agent who leaves its own bomb behind takes it along instead


class Style:
    def __init__(self, toll: float, spite: float, cunning: bool) -> None:
        self.toll = toll  # the steps that it would walk to avoid an even duel
        self.spite = spite  # how much it cares for what the others would gain
        self.cunning = cunning  # whether it reads owners' moves, counts cards, guards its cases and carries decoys


class Mission:
    def __init__(self, case: int, way: list[int], why: str) -> None:
        self.case = case  # the one to carry, if any
        self.way = way  # from the agent's place
        self.why = why


class MissionPlanner:
    """One decision of the seat that is moving."""

    def __init__(self, state: TopSecretState, style: Style, table: Odds) -> None:
        self.state = state
        self.style = style
        self.table = table
        self.seat = state.mover
        self.world = state.game.world
        self.team = state.team(self.seat)
        self.enemies = state.enemies(self.seat)
        self.worths = beliefs.worths(state, self.seat, table)
        self.tolls = [1.0 + (count * self._toll(city) if count else 0.0) for city, count in enumerate(self.enemies)]

    def order(self, rng: Rng) -> Order:
        for mission in self._missions():
            action = self._first_leg(mission)
            if action != NONE:
                return self._with_decoy(action, mission.why, rng)
        return END_TURN, "No move would help."

    def _toll(self, city: int) -> float:
        if not self.style.cunning:
            return self.style.toll
        hands = self.state.hands
        chance = duel.blind_chance(hands[self.seat], hands[self.state.enemy_in(city, self.seat)])
        return max(-0.45, self.style.toll * (1.0 - chance) / (chance + 0.1) - 1.0)

    def _cheapest(self, starts: dict[int, float], outwards: bool) -> tuple[list[float], list[int]]:
        """By place: the cost of the best way from any of `starts`, or to one, and the next place back along it."""
        costs, back = [float(FAR)] * self.world.size, [NONE] * self.world.size
        queue = list(starts)
        for place, cost in starts.items():
            costs[place] = cost
        while queue:
            here = queue.pop(0)
            for place in self.world.links[here]:
                cost = costs[here] + self.tolls[place if outwards else here]
                if place >= CORNERS and cost < costs[place] and place not in starts:
                    costs[place], back[place] = cost, here
                    queue.append(place)
        return costs, back

    def _missions(self) -> list[Mission]:
        """The best first."""
        state = self.state
        to_goal, onward = self._cheapest({state.game.goals[self.seat]: 0.0}, False)
        to_case, back = self._cheapest({place: self._reluctance(place) for place in self.team}, True)
        ranked: list[tuple[float, int]] = []
        threats = self._threats()
        for case, city in enumerate(state.cases):
            if city != NONE:
                fetch = 0.0 if city in self.team else to_case[city]
                score = self._worth(case) / (SETTING_OUT + fetch + to_goal[city]) + threats[case] / (
                    SETTING_OUT + fetch
                )
                if score > 0.0:
                    ranked.append((-score, case))
        missions = []
        for _, case in sorted(ranked):
            city, label = state.cases[case], f"{SEAT_NAMES[case // CASES]}'s {LETTERS[case % CASES]}"
            if city in self.team:
                missions.append(Mission(case, _followed(city, onward), f"Carry {label} towards your goal."))
            else:
                verb = "Fight for" if self.enemies[city] else "Go for"
                missions.append(
                    Mission(NONE, _followed(city, back)[::-1], f"{verb} {label} in {self.world.names[city]}.")
                )
        return missions

    def _worth(self, case: int) -> float:
        worth = self.worths[case]
        return SLIGHT if worth < 0.0 and beliefs.bomb_chance(self.table, case) < 1.0 else worth

    def _reluctance(self, place: int) -> float:
        """To send an agent away from a place."""
        cost = 0.0
        if self.style.cunning and self.team.count(place) == 1:
            for case in self.state.cases_in(place):
                cost = max(cost, 0.5 * self.worths[case])
        return cost - (self.state.bonus if place == self.state.front else 0)

    def _threats(self) -> list[float]:
        """By case: how much it matters to take it from an enemy, who has it or is about to."""
        state, threats = self.state, [0.0] * len(self.state.cases)
        for rival in range(state.game.players):
            team = state.team(rival)
            if rival != self.seat and team and self.style.spite:
                worths, to_goal = beliefs.worths(state, rival, self.table), self.world.steps[state.game.goals[rival]]
                for case, city in enumerate(state.cases):
                    if city != NONE and city in team:
                        threats[case] = max(0.0, self.style.spite * worths[case] / (SETTING_OUT + to_goal[city]))
        return threats

    def _first_leg(self, mission: Mission) -> int:
        """As far along its way as one move goes."""
        state, start, action = self.state, mission.way[0], NONE
        for place in mission.way[1 : 1 + state.allowance(start)]:
            if state.may_stop(place, mission.case, self.team):
                action = state.game.move_action(start, place, mission.case)
            if self.enemies[place]:
                break
        return action

    def _with_decoy(self, action: int, why: str, rng: Rng) -> Order:
        start, end, load = self.state.game.move_of(action)
        if self.style.cunning and load == NONE:
            here = self.state.cases_in(start)
            for case in here:
                if self.worths[case] > 0.0 and self.team.count(start) == 1:
                    best = max(here, key=lambda other: self.worths[other])
                    return self.state.game.move_action(start, end, best), f"{why} Keep your case with you."
            for case in here:
                if self.state.contents[case] == BOMB and rng.random() < DECOY:
                    return self.state.game.move_action(start, end, case), f"{why} Take your bomb along, as bait."
        return action, why


def _followed(place: int, following: list[int]) -> list[int]:
    way = [place]
    while following[way[-1]] != NONE:
        way.append(following[way[-1]])
    return way
