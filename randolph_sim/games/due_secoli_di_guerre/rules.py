"""The rules of Due Secoli di Guerre. The chapter lists the rulings that are not in the magazine."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.actions import Actions
from randolph_sim.engine.bounds import FLAG, Bounds
from randolph_sim.engine.game import CHANCE, HIDDEN, Event, Game, State, fields_of
from randolph_sim.engine.info import CAPPED, Info, Setup
from randolph_sim.engine.options import Cap, Choice, Document, Switch
from randolph_sim.engine.rng import Rng, below, pick, pick_weighted
from randolph_sim.games.due_secoli_di_guerre import actions as act
from randolph_sim.games.due_secoli_di_guerre.cup import HIGHEST, HIT, MOST_FLAGS, NO_CLAIM, THROWS, TOTALS
from randolph_sim.games.due_secoli_di_guerre.field import (
    ARMY,
    CAMP,
    EMPTY,
    FALL_BACK,
    GONE,
    MARCH,
    REDEPLOY,
    Field,
    Terms,
)
from randolph_sim.games.due_secoli_di_guerre.land import TERRITORIES, Land, default_map
from randolph_sim.native import mypyc_attr

# The phases, after the three ways to move
MUSTER: Final = 3
LOT: Final = 4
FIRE: Final = 5
AIM: Final = 6
SHAKE: Final = 7
CLAIM: Final = 8
ANSWER: Final = 9
CEDE: Final = 10

NOTHING: Final = -2  # no throw
CENTRE_SHOTS: Final = 3
EVERY_UNIT: Final = (1 << act.MOST_UNITS) - 1
OUTCOMES: Final = [(throw, 1 if high == low else 2) for throw, (high, low) in enumerate(THROWS)]
SECRET_OUTCOMES: Final = [(throw, ways) for throw, ways in OUTCOMES if TOTALS[throw] != HIT]
# By the number of players: how many territories clockwise from the first seat's each seat starts
SEATING: Final = {2: [0, 3], 3: [0, 2, 4], 4: [0, 1, 3, 4]}

TERRITORY: Final = Choice(
    "territory",
    "The first seat's territory",
    dict(
        zip(
            TERRITORIES[3:] + TERRITORIES[:3],
            ["South", "South-west", "North-west", "North", "North-east", "South-east"],
            strict=True,
        )
    ),
)
MAP: Final = Document("map", "Your own map", Land)
SECOND_FIGHT_FOR_FOUR: Final = Switch(
    "second_fight_for_four", "With four, a winner who touches the other enemy fights again at once", False
)

INFO: Final = Info(
    slug="due-secoli-di-guerre",
    title="Due Secoli di Guerre",
    players=[2, 3, 4],
    secrets=True,
    rules_version=2,
    older_rules={1: {"second_fight_for_four": True}},
    endings={
        "frontier": "A unit has crossed the enemy's frontier.",
        "wiped-out": "The enemy has no unit left.",
        CAPPED: "Nobody won within the limit of turns.",
    },
    options=[
        TERRITORY,
        MAP,
        SECOND_FIGHT_FOR_FOUR,
        Cap("max_turns", "Limit of turns, all players together", 200, 1, 10_000),
    ],
)


@mypyc_attr(allow_interpreted_subclasses=True)
class DueSecoli(Game):
    def __init__(self, setup: Setup) -> None:
        land = Land(MAP.of(setup) or default_map())
        actions = Actions(act.FIXED)
        self.moves = actions.many("unit {1} to {0}", ["camp", *land.names], act.UNITS)
        super().__init__(setup, actions)
        first = TERRITORIES.index(TERRITORY.of(setup))
        self.in_teams = setup.players == 4
        self.partners = [[0, 1], [2, 3]]
        self.land = land
        self.terms = Terms(
            land,
            [(first + offset) % len(TERRITORIES) for offset in SEATING[setup.players]],
            [seat // 2 if self.in_teams else seat for seat in range(setup.players)],
        )
        self.second_fights: bool = not self.in_teams or SECOND_FIGHT_FOR_FOUR.of(setup)

    def new_state(self) -> DueSecoliState:
        units = self.players * ARMY
        owners = [unit // ARMY for unit in range(units)]
        return DueSecoliState(self, Field(self.terms, [GONE] * units, [0] * units, owners, [EMPTY] * self.land.size))

    def move_action(self, unit: int, place: int) -> int:
        return self.moves.action(place - CAMP, unit)

    def move_of(self, action: int) -> tuple[int, int]:
        """The unit, and where it goes."""
        place, unit = self.moves.pair(action)
        return unit, place + CAMP


class DueSecoliState(State[DueSecoli]):
    """Its own lists are replaced, never changed, so that copies can share them.

    Before the first turn the mover is whoever shakes to see who begins. `turns` counts those begun.
    """

    def __init__(self, game: DueSecoli, field: Field) -> None:
        super().__init__(game, 0)
        self.field = field
        self.phase = MUSTER
        self.lots = [0] * game.players  # opening throws: 0 is yet to shake, and -1 has dropped out
        self.shots = 0
        self.moved = 0  # units, as bits
        self.zone: list[bool] = []  # of the seat that is moving
        self.fighters = [EMPTY, EMPTY]  # the unit that holds the cup, and the other
        self.shakes_left = 0
        self.standing = NO_CLAIM  # the claim that had to be beaten
        self.claim = NO_CLAIM
        self.shown = NOTHING  # the last throw that everyone saw
        self.held = [NOTHING] * game.players  # each seat's last throw in a fight, unless it was shown
        self.victor = EMPTY
        self.loser = EMPTY
        self.regrouping: list[int] = []  # the seats that have yet to

    def speaker(self) -> int:
        return self.field.owners[self.fighters[0]]

    def listener(self) -> int:
        return self.field.owners[self.fighters[1]]

    def cup(self) -> int:
        """The speaker's throw."""
        held = self.held[self.speaker()]
        return self.shown if held == NOTHING else held

    def has_moved(self, unit: int) -> bool:
        return self.moved >> unit & 1 == 1

    def unmoved(self) -> list[int]:
        return self.field.units(self.player, self.moved, self.phase != FALL_BACK)

    def reach(self, unit: int) -> dict[int, int]:
        return self.field.reach(unit, self.zone, self.phase)

    def orders(self) -> list[int]:
        """What the seat that is moving may do, other than move one unit."""
        if self.phase != MARCH:
            return [act.DONE]
        attacks = [act.ATTACK.action(unit, foe) for unit, foe in self.field.contacts(self.player)]
        return ([] if attacks else [act.DONE]) + ([act.ADVANCE] if self.unmoved() else []) + attacks

    def is_legal(self, action: int) -> bool:
        if self.player < 0 or self.phase > REDEPLOY:
            return action in self.legal_actions()
        if action not in self.game.moves:
            return action in self.orders()
        unit, place = self.game.move_of(action)
        return unit in self.field.distinct(self.unmoved()) and place in self.reach(unit)

    def random_action(self, rng: Rng) -> int:
        """While moving: a unit or an order by lot, and then a place by lot."""
        if self.player < 0 or self.phase > REDEPLOY:
            return super().random_action(rng)
        units = self.field.distinct(self.unmoved())
        index = below(rng, len(units) + 2)
        places = list(self.reach(units[index])) if index < len(units) else []
        return self.game.move_action(units[index], pick(rng, places)) if places else pick(rng, self.orders())

    def event(self, action: int, seat: int) -> Event:
        if self.phase == SHAKE and seat != self.speaker() and TOTALS[action] != HIT:
            return Event(CHANCE, HIDDEN)
        if action == act.CALL:
            return Event(self.player, action, [self.cup(), self.claim, self.speaker()])
        return Event(self.player, action)

    def reveals(self, action: int) -> bool:
        return self.phase == SHAKE or action == act.CALL

    def _outcomes(self) -> list[tuple[int, int]]:
        return OUTCOMES.copy()

    def _actions(self, seat: int) -> list[int]:
        if self.phase == MUSTER:
            return act.MUSTER.all()
        if self.phase == AIM:
            return [act.SHELL.action(unit) for unit in self.field.distinct(self.field.enemies(seat))]
        if self.phase == CLAIM:
            claims = act.CLAIM.between(self.standing + 1, HIGHEST)
            return claims + ([act.SHAKE_AGAIN] if self.shakes_left else [])
        if self.phase == ANSWER:
            return [act.RETREAT, act.CALL] + ([act.FIGHT_ON] if self.claim < HIGHEST else [])
        if self.phase == CEDE:
            return [act.KEEP_TURN, act.CEDE_TURN]
        units = self.field.distinct(self.unmoved())
        return self.orders() + sorted(
            [self.game.move_action(unit, place) for unit in units for place in self.reach(unit)]
        )

    def _apply(self, action: int) -> None:
        if self.phase <= REDEPLOY:
            self._manoeuvre(action)
        elif self.phase == MUSTER:
            self._muster(act.MIXES[act.MUSTER.part(action)])
        elif self.phase == LOT:
            self._draw_lot(action)
        elif self.phase == FIRE:
            self.shown, self.shots = action, self.shots - 1
            if TOTALS[action] == HIT:
                self.phase, self.player = AIM, self.mover
            else:
                self._fire_on()
        elif self.phase == AIM:
            self.field.hit(act.SHELL.part(action))
            if self._war_goes_on():
                self._fire_on()
        elif self.phase == CEDE:
            self.begin_turn(self.victor if action == act.KEEP_TURN else self.victor ^ 1)
        elif self.phase == SHAKE:
            self._shaken(action)
        else:
            self._speak(action)

    def _muster(self, mix: list[int]) -> None:
        first = self.player * ARMY
        self.field.flags[first : first + ARMY] = [1] * mix[0] + [2] * mix[1] + [3] * mix[2]
        self.field.places[first : first + ARMY] = [CAMP] * ARMY
        self.player += 1
        if self.player == self.game.players:
            self.phase, self.player = LOT, CHANCE

    def _draw_lot(self, throw: int) -> None:
        lots = [TOTALS[throw] if seat == self.mover else lot for seat, lot in enumerate(self.lots)]
        self.shown, self.lots, best = throw, lots, max(lots)
        if 0 not in lots:
            if lots.count(best) == 1:
                self.begin_turn(lots.index(best))
                return
            self.lots = [0 if lot == best else -1 for lot in lots]
        self.mover = self.lots.index(0)

    def begin_turn(self, seat: int) -> None:
        if self.turns >= self.game.cap:
            self._finish(CAPPED, [])
            return
        gunner = self.field.board[self.game.land.centre]
        self.mover, self.turns, self.moved = seat, self.turns + 1, 0
        self.shots = CENTRE_SHOTS if gunner != EMPTY and self.field.owners[gunner] == seat else 1
        self._fire_on()

    def _fire_on(self) -> None:
        if self.shots:
            self.phase, self.player = FIRE, CHANCE
        else:
            self._begin_moving(self.mover, MARCH, 0)

    def _begin_moving(self, seat: int, way: int, moved: int) -> None:
        self.phase, self.player, self.moved, self.zone = way, seat, moved, self.field.zone(seat)
        self._stop_if_all_have_moved()

    def _manoeuvre(self, action: int) -> None:
        reached = EMPTY
        if action == act.DONE:
            self.moved = EVERY_UNIT
        elif action == act.ADVANCE:
            reached, self.moved = self.field.advance(self.unmoved(), self.zone), EVERY_UNIT
        elif action in act.ATTACK:
            unit, foe = act.ATTACK.pair(action)
            self.take_cup(unit, foe, NO_CLAIM)
            return
        else:
            unit, reached = self.game.move_of(action)
            self.field.move(unit, reached, self.field.steps_to(unit, reached, self.zone, self.phase))
            self.moved |= 1 << unit
        if reached >= 0 and self.field.to_goal(self.player)[reached] == 0:
            self._conquer(self.game.terms.frontier_of[reached])
        if not self.ending:
            self._stop_if_all_have_moved()

    def _conquer(self, beaten: int) -> None:
        field, seat = self.field, self.player
        if self.game.players != 3 or field.out:
            self._win("frontier", seat)
            return
        field.out |= 1 << beaten
        for unit in field.units(beaten):
            field.owners[unit] = seat
            self.moved |= 1 << unit
        self.zone = field.zone(seat)

    def _stop_if_all_have_moved(self) -> None:
        if self.unmoved():
            return
        if self.phase != MARCH:
            self.field.break_contact(self.player, self.zone)
            if self._war_goes_on():
                self._regroup_next()
            return
        contacts = self.field.contacts(self.player)
        if len(contacts) == 1:
            self.take_cup(contacts[0][0], contacts[0][1], NO_CLAIM)
        elif not contacts:
            seat = self._next_seat(self.mover)
            self.begin_turn(self._next_seat(seat) if self.field.is_out(seat) else seat)

    def take_cup(self, unit: int, foe: int, standing: int) -> None:
        self.fighters, self.standing, self.claim = [unit, foe], standing, standing
        self.phase, self.player, self.shakes_left = SHAKE, CHANCE, self.field.flags[unit]

    def _shaken(self, throw: int) -> None:
        self.shakes_left -= 1
        self.phase, self.player = CLAIM, self.speaker()
        self._hold(throw)
        if TOTALS[throw] == HIT:
            self._show_cup()
            self.field.hit(self.fighters[1])
            if self.field.places[self.fighters[1]] == GONE:
                self._end_fight(self.speaker(), self.listener())

    def _hold(self, throw: int) -> None:
        self.held = [throw if seat == self.speaker() else held for seat, held in enumerate(self.held)]

    def _show_cup(self) -> None:
        self.shown = self.cup()
        self._hold(NOTHING)

    def _speak(self, action: int) -> None:
        speaker, listener = self.speaker(), self.listener()
        if action == act.SHAKE_AGAIN:
            self.phase, self.player = SHAKE, CHANCE
        elif action == act.FIGHT_ON:
            self.take_cup(self.fighters[1], self.fighters[0], self.claim)
        elif action == act.RETREAT:
            self._end_fight(speaker, listener)
        elif action == act.CALL:
            self._show_cup()
            victor, loser = (speaker, listener) if TOTALS[self.shown] >= self.claim else (listener, speaker)
            for unit in self.field.involved(loser, victor):
                self.field.put(unit, GONE)
            self._end_fight(victor, loser)
        else:
            self.phase, self.player, self.claim = ANSWER, listener, act.CLAIM.number(action)

    def _end_fight(self, victor: int, loser: int) -> None:
        self.victor, self.loser, self.regrouping = victor, loser, [loser]
        second_fight = (
            self.game.second_fights
            and victor == self.mover
            and any(self.field.owners[foe] != loser for _, foe in self.field.contacts(victor))
        )
        if not second_fight and self.game.players > 2:
            self.regrouping = [loser, loser ^ 1 if self.game.in_teams else 3 - victor - loser]
        if self._war_goes_on():
            self._regroup_next()

    def _regroup_next(self) -> None:
        teams = self.game.terms.teams
        if self.regrouping:
            seat, self.regrouping = self.regrouping[0], self.regrouping[1:]
            self._begin_moving(seat, FALL_BACK if teams[seat] == teams[self.loser] else REDEPLOY, 0)
        elif self.field.contacts(self.victor):
            self._begin_moving(self.victor, MARCH, EVERY_UNIT)
        elif self.game.in_teams:
            self.phase, self.player = CEDE, self.victor
        else:
            self.begin_turn(self.victor)

    def _war_goes_on(self) -> bool:
        """Put out a side that has no unit left, and end the game if only one remains."""
        armed = [seat for seat in range(self.game.players) if self.field.units(seat)]
        if not self.field.enemies(armed[0]):
            self._win("wiped-out", armed[0])
        elif self.game.players == 3:
            for seat in range(3):
                if seat not in armed:
                    self.field.out |= 1 << seat
        return not self.ending

    def _win(self, ending: str, seat: int) -> None:
        teams = self.game.terms.teams
        self._finish(ending, [other for other, team in enumerate(teams) if team == teams[seat]])

    def _hide(self, seat: int) -> None:
        self.held = [held if other == seat or held == NOTHING else HIDDEN for other, held in enumerate(self.held)]

    def _guess(self, rng: Rng) -> None:
        self.held = [pick_weighted(rng, SECRET_OUTCOMES) if held == HIDDEN else held for held in self.held]

    def _copy(self) -> DueSecoliState:
        twin = DueSecoliState(self.game, self.field.copy())
        twin.phase, twin.lots, twin.shots, twin.moved = self.phase, self.lots, self.shots, self.moved
        twin.zone, twin.fighters, twin.shakes_left = self.zone, self.fighters, self.shakes_left
        twin.standing, twin.claim, twin.shown, twin.held = self.standing, self.claim, self.shown, self.held
        twin.victor, twin.loser, twin.regrouping = self.victor, self.loser, self.regrouping
        return twin

    def _features(self) -> dict[str, list[int]]:
        field = self.field
        return {
            "places": field.places,
            "flags": field.flags,
            "owners": field.owners,
            "moved": [int(self.has_moved(unit)) for unit in range(len(field.places))],
            "turn": [self.phase, self.mover, self.turns, self.shots, field.out, *self.lots],
            "fight": [*self.fighters, self.shakes_left, self.standing, self.claim, self.shown, *self.held],
            "outcome": [self.victor, self.loser, len(self.regrouping)],
        }

    def _bounds(self) -> Bounds:
        rules, players = self.game, self.game.players
        unit, claim, throw = (EMPTY, players * ARMY - 1), (NO_CLAIM, HIGHEST), (NOTHING, len(THROWS) - 1)
        turn = [(MARCH, CEDE), (0, players - 1), (0, rules.cap), (0, CENTRE_SHOTS), (0, (1 << players) - 1)]
        return {
            "places": [(GONE, rules.land.size - 1)],
            "flags": [(0, MOST_FLAGS)],
            "owners": [(0, players - 1)],
            "moved": [FLAG],
            "turn": turn + [(-1, HIGHEST)] * players,
            "fight": [unit, unit, (0, MOST_FLAGS), claim, claim, throw] + [throw] * players,
            "outcome": [(EMPTY, players - 1), (EMPTY, players - 1), (0, 2)],
        }

    def _meanings(self) -> dict[str, str]:
        return {
            "places": "The cell of each unit, fifteen for each seat; -1 in camp, -2 once it is gone. Both are counted "
            "from 0: unit 0 is a move's unit 1, and game.land.names[cell] is a cell's name.",
            "flags": "Each unit's flags.",
            "owners": "The seat that each unit now belongs to.",
            "moved": "For each unit, 1 if it has moved in this turn.",
            "turn": "The phase (0 march, 1 fall back, 2 redeploy, 3 muster, 4 lots, 5 fire, 6 aim, 7 shake, 8 claim, 9 "
            "answer, 10 cede), the seat whose turn it is, turns begun, shots left, a bit for each seat that is out, "
            "and each seat's opening throw (0 yet to shake, -1 dropped out).",
            "fight": "The unit with the cup and its foe (-1 none), shakes left, the claim to beat and the claim made "
            "(1 none), the last throw shown, and each seat's throw under the cup. Throws are numbered 1-1, 2-1, 2-2, "
            "3-1, … from 0 to 20; -1 is hidden, and -2 none.",
            "outcome": "The seats that won and lost the fight (-1 none), and how many seats have yet to regroup.",
        }

    def __reduce__(self) -> tuple[object, ...]:
        field, rest = self.field, fields_of(self)
        del rest["field"]
        return _unpickled, (self.game, [field.places, field.flags, field.owners, field.board], field.out), rest


def _unpickled(game: DueSecoli, pieces: list[list[int]], out: int) -> DueSecoliState:
    """A pickle leaves out the land, which the game makes again."""
    field = Field(game.terms, pieces[0], pieces[1], pieces[2], pieces[3])
    field.out = out
    return DueSecoliState(game, field)
