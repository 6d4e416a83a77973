"""The rules of Top Secret. The chapter lists the rulings that are not in the magazine.

An agent may take up or put down a case at any time, so nobody "holds" one between moves: a move names the case, if any,
that goes along.
"""

from __future__ import annotations

from itertools import permutations
from typing import Final

from randolph_sim.engine.actions import Actions
from randolph_sim.engine.bounds import Bounds
from randolph_sim.engine.game import CHANCE, HIDDEN, Event, Game, State
from randolph_sim.engine.info import CAPPED, Info, Setup
from randolph_sim.engine.options import Cap, Document, Switch
from randolph_sim.engine.rng import Rng, shuffle
from randolph_sim.games.top_secret.hands import CARDS, CHOICES, FULL_HAND, HIGHEST, without
from randolph_sim.games.top_secret.world import CORNERS, World, default_map, opposite
from randolph_sim.native import mypyc_attr

AGENTS: Final = 7  # agent a is seat a // AGENTS's
CASES: Final = 4  # and case c is seat c // CASES's
LETTERS: Final = "ABCD"
COLOURS: Final = ["red", "blue", "yellow", "green"]
BOMB: Final = 0
CONTENTS: Final = [5, 3, 1, BOMB]
PACKINGS: Final = [list(order) for order in permutations(CONTENTS)]
TARGET: Final = 10
OWN_CASES_FIRST: Final = 2  # the next must be another player's
MOST_IN_A_CITY: Final = 2
FACES: Final = [1, 2, 2, 1]  # how many show 0, 1, 2 and 3
THROWS: Final = [(high, low) for high in range(len(FACES)) for low in range(high + 1)]
OUTCOMES: Final = [(n, FACES[high] * FACES[low] * (1 if high == low else 2)) for n, (high, low) in enumerate(THROWS)]
HOMES: Final = {2: [0, 2], 3: [0, 1, 2], 4: [0, 1, 2, 3]}
EMPTY_CORNER: Final = 3  # with three players
FAVOURED: Final = 1  # the seat that is bound for it

NONE: Final = -1  # no seat, no case, or off the map
UNPACKED: Final = -2

# Phases
PACK: Final = 0
PLACE: Final = 1
POST: Final = 2
LOT: Final = 3
THROW: Final = 4
MOVE: Final = 5
DUEL: Final = 6
BLAST: Final = 7

PACKING_NAMES: Final = [" ".join([str(content or "bomb") for content in packing]) for packing in PACKINGS]
LOAD_NAMES: Final = [f" + {colour} {letter}" for colour in COLOURS for letter in LETTERS]  # by case

FIXED: Final = Actions()  # those that follow depend on the map
DICE: Final = FIXED.many("dice {0[0]}-{0[1]}", THROWS)  # they come first, so a throw's number is its action
BEGINS: Final = FIXED.many("{} begins", COLOURS)
PACKING: Final = FIXED.many("pack {}", PACKING_NAMES)
CARD: Final = FIXED.numbers("card {}", 0, HIGHEST)
END_TURN: Final = FIXED.one("end the turn")
SEND_AGENT: Final = FIXED.one("post an agent")
KEEP_AGENT: Final = FIXED.one("post no agent")

MAP: Final = Document("map", "Your own map", World)
FAVOURED_LAST: Final = Switch("favoured_last", "With three, the player bound for the empty corner moves last", True)

INFO: Final = Info(
    slug="top-secret",
    title="Top Secret",
    players=[2, 3, 4],
    secrets=True,
    endings={
        "ten-secrets": "Ten secrets have been brought in.",
        "most-secrets": "Nobody can reach ten. Between those with the most secrets, the most agents win.",
        "last-agents": "Nobody else has an agent left.",
        CAPPED: "Nobody won within the limit of turns.",
    },
    options=[
        MAP,
        FAVOURED_LAST,
        Cap("max_turns", "Limit of turns, all players together", 600, 1, 10_000),
    ],
)


@mypyc_attr(allow_interpreted_subclasses=True)
class TopSecret(Game):
    def __init__(self, setup: Setup) -> None:
        world = World(MAP.of(setup) or default_map())
        actions, loads = Actions(FIXED), ["", *LOAD_NAMES[: setup.players * CASES]]
        self.placings = actions.many("place {}", world.names)
        self.losses = actions.many("lose {}", world.names)
        self.moves = actions.many("move {0} > {2}{1}", world.names, loads, world.names)
        super().__init__(setup, actions)
        self.world = world
        self.homes = HOMES[setup.players]
        self.goals = [opposite(home) for home in self.homes]
        handicap = setup.players == 3 and FAVOURED_LAST.of(setup)
        self.starters = [FAVOURED + 1] if handicap else list(range(setup.players))  # the seats in the opening lot

    def new_state(self) -> TopSecretState:
        return TopSecretState(self)

    def move_action(self, start: int, end: int, case: int) -> int:
        return self.moves.action(start, case + 1, end)

    def move_of(self, action: int) -> tuple[int, int, int]:
        """Where from, where to, and with which case."""
        start, load, end = self.moves.triple(action)
        return start, end, load - 1


class TopSecretState(State[TopSecret]):
    def __init__(self, game: TopSecret) -> None:
        super().__init__(game, 0)
        self.phase = PACK
        self.agents = [home for home in game.homes for _ in range(AGENTS)]  # a place each
        self.cases = [NONE] * (CASES * game.players)  # likewise
        self.contents = [UNPACKED] * len(self.cases)
        self.bringers = [NONE] * len(self.cases)  # the seat that has delivered each
        self.hands = [FULL_HAND] * game.players
        self.throw = NONE
        self.steps = 0
        self.front = NONE  # where the agent that moved last stands
        self.bonus = 0  # steps that this agent alone may take, and only at once
        self.defender = NONE
        self.victims = 0  # whom a bomb has yet to claim

    def team(self, seat: int) -> list[int]:
        """Where each of a seat's agents is."""
        return [place for place in self.agents[seat * AGENTS : (seat + 1) * AGENTS] if place != NONE]

    def enemies(self, seat: int) -> list[int]:
        """By place: how many agents of other seats are there. Nobody fights in a corner."""
        counts = [0] * self.game.world.size
        for agent, place in enumerate(self.agents):
            if place >= CORNERS and agent // AGENTS != seat:
                counts[place] += 1
        return counts

    def enemy_in(self, city: int, seat: int) -> int:
        for agent, place in enumerate(self.agents):
            if place == city and agent // AGENTS != seat:
                return agent // AGENTS
        return NONE

    def cases_in(self, place: int) -> list[int]:
        return [case for case, where in enumerate(self.cases) if where == place]

    def brought(self, seat: int) -> list[int]:
        return [case for case, bringer in enumerate(self.bringers) if bringer == seat]

    def score(self, seat: int) -> int:
        return sum([self.contents[case] for case in self.brought(seat)])

    def unopened(self, seat: int) -> list[int]:
        """The contents, known to all, that are still somewhere among a seat's cases."""
        opened = [self.contents[case] for case in cases_of(seat) if self.bringers[case] != NONE]
        return [content for content in CONTENTS if content not in opened]

    def needs_foreign_case(self, seat: int) -> bool:
        brought = self.brought(seat)
        return len(brought) == OWN_CASES_FIRST and all(case // CASES == seat for case in brought)

    def next_to_place(self) -> int:
        return self.cases.index(NONE)

    def allowance(self, start: int) -> int:
        return self.steps + (self.bonus if start == self.front else 0)

    def ways(self, start: int, enemies: list[int]) -> dict[int, list[int]]:
        """A shortest way, less its start, to each place in range."""
        ends, before = self._range(start, enemies)
        return {end: _way(before, end) for end in ends}

    def _range(self, start: int, enemies: list[int]) -> tuple[list[int], list[int]]:
        """The places in range, the nearest first, and by place the one before it. No way leads past an enemy."""
        links, goal = self.game.world.links, self.game.goals[self.mover]
        ends: list[int] = []
        before, edge = [NONE] * len(links), [start]
        before[start] = start
        for _ in range(self.allowance(start)):
            beyond: list[int] = []
            for here in edge:
                for place in links[here]:
                    if before[place] == NONE and (place >= CORNERS or place == goal):
                        before[place] = here
                        ends.append(place)
                        if place != goal and not enemies[place]:
                            beyond.append(place)
            edge = beyond
        return ends, before

    def may_stop(self, end: int, case: int, team: list[int]) -> bool:
        return _has_room(end, team) if end >= CORNERS else self._may_deliver(case)

    def _may_deliver(self, case: int) -> bool:
        return case != NONE and not (case // CASES == self.mover and self.needs_foreign_case(self.mover))

    def is_legal(self, action: int) -> bool:
        rules = self.game
        if self.player < 0 or self.phase != MOVE or action not in rules.moves:
            return action == END_TURN if self.player >= 0 and self.phase == MOVE else action in self.legal_actions()
        start, end, case = rules.move_of(action)
        team = self.team(self.mover)
        if start not in team or (case != NONE and self.cases[case] != start):
            return False
        return end in self._range(start, self.enemies(self.mover))[0] and self.may_stop(end, case, team)

    def event(self, action: int, seat: int) -> Event:
        if self.phase == PACK and seat != self.player:
            return Event(self.player, HIDDEN)
        if action in self.game.moves:
            _, end, case = self.game.move_of(action)
            if end < CORNERS:
                return Event(self.player, action, [self.contents[case]])
        return super().event(action, seat)

    def _outcomes(self) -> list[tuple[int, int]]:
        return [(BEGINS.action(seat), 1) for seat in self.game.starters] if self.phase == LOT else OUTCOMES.copy()

    def _actions(self, seat: int) -> list[int]:
        rules = self.game
        if self.phase == PACK:
            return PACKING.all()
        if self.phase == PLACE:
            taken = [self.cases[case] for case in cases_of(seat)]
            return [rules.placings.action(city) for city in range(CORNERS, rules.world.size) if city not in taken]
        if self.phase == POST:
            return [SEND_AGENT, KEEP_AGENT]
        if self.phase == DUEL:
            return [CARD.of(card) for card in CHOICES[self.hands[seat]]]
        team = self.team(seat)
        if self.phase == BLAST:
            return [rules.losses.action(place) for place in sorted(set(team))]
        actions, enemies, starts = [END_TURN], self.enemies(seat), sorted(set(team))
        full = [place for place in starts if place >= CORNERS and not _has_room(place, team)]
        for start in starts:
            ends = self._range(start, enemies)[0]
            ends.sort()
            for city in full:
                if city in ends:
                    ends.remove(city)
            for case in [NONE, *self.cases_in(start)]:
                first = rules.move_action(start, 0, case)
                actions += [first + end for end in ends if end >= CORNERS or self._may_deliver(case)]
        return actions

    def _apply(self, action: int) -> None:
        if self.phase == THROW:
            self.throw, self.steps = action, THROWS[action][0] + THROWS[action][1]
            self._move_on()
        elif self.phase == LOT:
            self.begin_turn(BEGINS.part(action))
        elif self.phase == BLAST:
            self._shift(self.mover, self.game.losses.part(action), NONE)
            self.victims -= 1
            self._explode()
        elif self.phase != MOVE:
            self._set_up(action)
        elif action == END_TURN:
            self._end_turn()
        else:
            start, end, case = self.game.move_of(action)
            self._move(start, end, case)

    def _set_up(self, action: int) -> None:
        seat = self.player
        if self.phase == PACK:
            self.contents[seat * CASES : (seat + 1) * CASES] = PACKINGS[PACKING.part(action)]
            self.phase = PLACE
            return
        if self.phase == PLACE:
            case = self.next_to_place()
            self.cases[case] = self.game.placings.part(action)
            if case % CASES < CASES - 1:
                return
            if self.game.players == 3 and seat != FAVOURED:
                self.phase = POST
                return
        elif action == SEND_AGENT:
            self._shift(seat, self.game.homes[seat], EMPTY_CORNER)
        if seat + 1 < self.game.players:
            self.phase, self.player = PACK, seat + 1
        else:
            self.phase, self.player = LOT, CHANCE

    def begin_turn(self, seat: int) -> None:
        self.steps, self.bonus, self.front = 0, 0, NONE
        if self.turns >= self.game.cap:
            self._finish(CAPPED, [])
        else:
            self.phase, self.player, self.mover, self.turns = THROW, CHANCE, seat, self.turns + 1

    def _end_turn(self) -> None:
        seat = self._next_seat(self.mover)
        while not self.team(seat):
            seat = self._next_seat(seat)
        self.begin_turn(seat)

    def _move_on(self) -> None:
        if self.steps + self.bonus and self.team(self.mover):
            self.phase, self.player = MOVE, self.mover
        else:
            self._end_turn()

    def _shift(self, seat: int, start: int, end: int) -> None:
        self.agents[self.agents.index(start, seat * AGENTS)] = end

    def _move(self, start: int, end: int, case: int) -> None:
        seat, enemies = self.mover, self.enemies(self.mover)
        length, bonus = len(_way(self._range(start, enemies)[1], end)), self.bonus if start == self.front else 0
        self.steps, self.bonus, self.front = self.steps - max(0, length - bonus), max(0, bonus - length), end
        if end < CORNERS:
            self._deliver(start, case)
            return
        self._shift(seat, start, end)
        if case != NONE:
            self.cases[case] = end
        if enemies[end]:
            self._challenge()
        else:
            self._move_on()

    def _deliver(self, start: int, case: int) -> None:
        seat = self.mover
        self.cases[case], self.bringers[case], self.bonus, self.front = NONE, seat, 0, NONE
        if self.contents[case] == BOMB:
            self.victims = (len(self.team(seat)) + 1) // 2 - 1  # besides the courier
            self._shift(seat, start, NONE)
            self._explode()
            return
        self._shift(seat, start, self.game.homes[seat])
        if not self._is_decided():
            self._move_on()

    def _explode(self) -> None:
        team = self.team(self.mover)
        if self.victims and len(set(team)) > 1:
            self.phase, self.player = BLAST, self.mover
            return
        for place in team[: self.victims]:
            self._shift(self.mover, place, NONE)
        self.victims = 0
        if not self._is_decided():
            self._move_on()

    def _challenge(self) -> None:
        self.phase, self.defender = DUEL, self.enemy_in(self.front, self.mover)
        self.windows_opened = 0  # the attacker, who has the screen, always chooses first
        self._open_window([self.mover, self.defender])

    def _close_window(self, seats: list[int], choices: list[int]) -> None:
        cards = [CARD.number(choice) for choice in choices]
        for seat, card in zip(seats, cards, strict=True):
            self.hands[seat] = without(self.hands[seat], card) or FULL_HAND
        loser = 1 if cards[0] >= cards[1] else 0
        self._shift(seats[loser], self.front, NONE if cards[loser] else self.game.homes[seats[loser]])
        self.defender = NONE
        if self._is_decided():
            return
        if loser == 0:
            self._end_turn()
            return
        self.bonus += 1
        if self.enemy_in(self.front, self.mover) == NONE:
            self._move_on()
        else:
            self._challenge()

    def _is_decided(self) -> bool:
        active = [seat for seat in range(self.game.players) if self.team(seat)]
        left = sum([sum(self.unopened(seat)) for seat in range(self.game.players)])
        if self.score(self.mover) >= TARGET:
            self._finish("ten-secrets", [self.mover])
        elif len(active) == 1:
            self._finish("last-agents", active)
        elif all(self.score(seat) + left < TARGET for seat in active):
            ranks = [self.score(seat) * (AGENTS + 1) + len(self.team(seat)) for seat in active]
            self._finish("most-secrets", [seat for seat, rank in zip(active, ranks, strict=True) if rank == max(ranks)])
        return bool(self.ending)

    def _hide(self, seat: int) -> None:
        for case, content in enumerate(self.contents):
            if case // CASES != seat and self.bringers[case] == NONE and content != UNPACKED:
                self.contents[case] = HIDDEN

    def _guess(self, rng: Rng) -> None:
        for seat in range(self.game.players):
            contents = self.unopened(seat)
            shuffle(rng, contents)
            for case in cases_of(seat):
                if self.contents[case] == HIDDEN:
                    self.contents[case] = contents.pop()

    def _features(self) -> dict[str, list[int]]:
        return {
            "agents": self.agents,
            "cases": self.cases,
            "contents": self.contents,
            "bringers": self.bringers,
            "hands": [CARDS[hand].count(card) for hand in self.hands for card in range(HIGHEST + 1)],
            "turn": [self.phase, self.mover, self.turns, self.throw, self.steps, self.front, self.bonus, self.victims],
            "duel": [self.defender, self.choices[0] if self.choices else UNPACKED],
        }

    def _bounds(self) -> Bounds:
        rules, last = self.game, self.game.players - 1
        place, throw, steps = (NONE, rules.world.size - 1), (NONE, len(THROWS) - 1), (0, 2 * (len(FACES) - 1))
        bonus, victims = (0, AGENTS * last), (0, (AGENTS - 1) // 2)
        return {
            "agents": [place],
            "cases": [place],
            "contents": [(UNPACKED, max(CONTENTS))],
            "bringers": [(NONE, last)],
            "hands": [(0, CARDS[FULL_HAND].count(card)) for card in range(HIGHEST + 1)],
            "turn": [(PACK, BLAST), (0, last), (0, rules.cap), throw, steps, place, bonus, victims],
            "duel": [(NONE, last), (UNPACKED, CARD.of(HIGHEST))],
        }

    def _meanings(self) -> dict[str, str]:
        return {
            "agents": "The place of each agent, seven for each seat; -1 off the map. Places are counted from 0, the "
            "four corners first, and game.world.names[place] is a place's name.",
            "cases": "The place of each case, four for each seat; -1 off the map.",
            "contents": "What each case holds: 5, 3 or 1, or 0 for the bomb; -1 hidden, -2 not yet packed.",
            "bringers": "For each case, the seat that has delivered it; -1 for none.",
            "hands": "For each seat, how many duel cards it holds of each value from 0 to 5.",
            "turn": "The phase (0 pack, 1 place, 2 post, 3 lots, 4 throw, 5 move, 6 duel, 7 blast), the seat whose "
            "turn it is, turns played, the throw's action (-1 none), steps left, the place of the agent that moved "
            "last (-1 none), its bonus steps, and the victims that a bomb has yet to claim.",
            "duel": "The defending seat (-1 none), and the action of the first card laid (-1 hidden, -2 none).",
        }


def _way(before: list[int], end: int) -> list[int]:
    way: list[int] = []
    while before[end] != end:
        way.append(end)
        end = before[end]
    way.reverse()
    return way


def _has_room(city: int, team: list[int]) -> bool:
    return team.count(city) < MOST_IN_A_CITY


def cases_of(seat: int) -> range:
    return range(seat * CASES, (seat + 1) * CASES)
