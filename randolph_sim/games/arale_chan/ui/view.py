"""The chase on the screen. A line runs ahead of each car, along the way that the switches now send it."""

from collections.abc import Sequence
from functools import lru_cache

from randolph_sim.games.arale_chan.lookahead import next_switch
from randolph_sim.games.arale_chan.roads import SIZE, SWITCHES
from randolph_sim.games.arale_chan.rules import (
    CAR_NAMES,
    CLAIM,
    CLAIMS,
    GETAWAY,
    POLICE,
    SHARED,
    TAKE,
    THROW,
    TICK_MS,
    UNSET,
    Chase,
    ChaseState,
)
from randolph_sim.games.arale_chan.ui import art
from randolph_sim.scene.scene import Move, Scene, Spot, Sprite
from randolph_sim.scene.theme import Livery
from randolph_sim.scene.touch import Touch
from randolph_sim.scene.view import Step, View

OWN_KEYS = ["QWE", "IOP"]
SHARED_KEYS = ["ASDF", "HJKL"]
ROUTE_STEPS = 48
FLASH_TICKS = 10
LEVER_RADIUS = 58  # takes in the switch itself
ARROW_DISTANCE = 44
CAR_RADIUS = 36


class ChaseView(View[ChaseState]):
    game: Chase
    steered = True
    dense = True

    def __init__(self, game: Chase) -> None:
        super().__init__(game)
        self.layout = art.Layout(game.circuit)
        self.throws = lru_cache(maxsize=2)(self._throws)

    def livery(self, side: int) -> Livery:
        return art.SEATS[side]

    def draw(self, state: ChaseState, seat: int, recent: Sequence[Step[ChaseState]]) -> Scene:
        layout = self.layout
        drivers: list[Livery | None] = [None, None]
        if state.police != UNSET:
            drivers = [self.livery(state.police), self.livery(1 - state.police)]
        sprites = [
            Sprite(f"route-{car}", 0, 0, art.route(self._route(state, car), driver))
            for car, driver in enumerate(drivers)
            if driver and not state.is_terminal()
        ]
        for switch, owner in enumerate(state.owners):
            sprites.append(Sprite(f"blade-{switch}", 0, 0, layout.blades[switch][state.settings[switch]]))
            marker = art.lever(None if owner == SHARED else self.livery(owner))
            sprites.append(Sprite(f"lever-{switch}-{owner}", *layout.levers[switch][0], marker, entrance="pop"))
        if state.polled:  # so that the keys can be learnt before the clock starts
            for player in (seat,) if seat >= 0 else (0, 1):
                spots = [move.path[0] for move in self.moves(state, player)]
                sprites += [Sprite(cap.id, cap.x, cap.y, cap.art) for cap in spots if isinstance(cap, Spot) and cap.art]
        if state.ending == "caught":
            (x, y), (other_x, other_y) = map(layout.at, state.cars)
            sprites.append(Sprite("crash", (x + other_x) / 2, (y + other_y) / 2, art.CRASH, entrance="pop"))
        middle = SIZE + art.STRIP / 2
        for car, step in enumerate(state.cars):
            if step != UNSET:
                picture = art.car(car == POLICE, drivers[car], state.ticks // FLASH_TICKS % 2 == 1)
                sprites.append(Sprite(f"car-{car}", *layout.at(step), picture, layout.headings[step], entrance="pop"))
            sprites.append(
                Sprite(f"role-{car}", SIZE - 105 if car else 95, middle, art.role(car == POLICE, drivers[car]))
            )
        share = (self.game.ticks - state.ticks) / self.game.ticks
        sprites.append(Sprite("timer", SIZE / 2, middle, art.timer(share, self.seconds_left(state))))
        return Scene(SIZE, art.HEIGHT, layout.backdrop, sprites, self._description(state))

    def seconds_left(self, state: ChaseState) -> int:
        return -((state.ticks - self.game.ticks) * TICK_MS // 1000)

    def _route(self, state: ChaseState, car: int) -> list[tuple[float, float]]:
        steps = [state.cars[car]]
        for _ in range(ROUTE_STEPS):
            steps.append(self.game.circuit.next_step(steps[-1], state.settings))
        return [self.layout.at(step) for step in steps[::3]]

    def _description(self, state: ChaseState) -> str:
        cars = [
            f"The {name} car is heading for switch {next_switch(self.game.circuit, step)[0] + 1}."
            for name, step in zip(CAR_NAMES, state.cars, strict=True)
            if step != UNSET
        ]
        return " ".join(["A village of roads with ten switches.", *cars])

    def moves(self, state: ChaseState, seat: int) -> list[Move]:
        if state.polled:
            return self.throws(seat, tuple(state.owners))
        return [Move(action, self._path(state, action)) for action in state.actions_of(seat)]

    def _path(self, state: ChaseState, action: int) -> list[Spot]:
        layout = self.layout
        if action in self.game.set_down:
            step, number = self.game.placed_step(action), self.game.set_down.part(action) + 1
            car = art.car(state.cars[POLICE] == UNSET, None)
            place = Spot(f"place-{number}", *layout.at(step), 24, f"Place {number}", art.PLACE_MARK)
            heading, (x, y) = layout.headings[step], layout.ahead(step, ARROW_DISTANCE)
            x, y = (min(max(value, 1), SIZE - 1) for value in (x, y))
            way = ["right", "down", "left", "up"][(heading + 45) // 90 % 4]
            return [
                place._replace(chosen=art.turned(car, layout.headings[step & ~1])),
                Spot(f"heading-{step}", x, y, 28, f"Facing {way}", art.heading_mark(heading)),
            ]
        if action in CLAIM:
            x, y = layout.levers[CLAIM.part(action)][0]
            label = f"Switch {CLAIM.part(action) + 1}"
            return [Spot(f"claim-{CLAIM.part(action)}", x, y, 44, label, art.CLAIM_RING)]
        car_name = CAR_NAMES[TAKE.part(action)]
        x, y = layout.at(state.cars[TAKE.part(action)])
        return [Spot(car_name, x, y, CAR_RADIUS, f"The {car_name} car", art.CHOICE_RING)]

    def _throws(self, seat: int, owners: tuple[int, ...]) -> list[Move]:
        """Keys are given out from left to right. A shared switch has a lever on each side of the road."""
        moves = []
        for owner, keys in ((seat, OWN_KEYS[seat]), (SHARED, SHARED_KEYS[seat])):
            switches = [switch for switch in range(SWITCHES) if owners[switch] == owner]
            for switch, key in zip(switches, keys, strict=True):
                x, y = self.layout.levers[switch][seat if owner == SHARED else 0]
                label = f"{self.name(seat)} throws switch {switch + 1}"
                cap = art.key_cap(key, self.livery(seat), owner == seat)
                spot = Spot(f"throw-{seat}-{switch}", x, y, LEVER_RADIUS, label, cap, key=key)
                moves.append(Move(THROW.action(switch), [spot]))
        return moves

    def prompt(self, state: ChaseState, seat: int) -> str:
        if state.polled:
            return f"{self.name(state.police)} chases, {self.name(1 - state.police)} flees. Tap a switch to throw it."
        if state.police != UNSET:
            return f"Claim a switch for yourself alone ({state.owners.count(seat) + 1} of {CLAIMS})."
        if state.cars[GETAWAY] != UNSET:
            return "Touch the car you want: blue chases, and pink escapes."
        if state.cars[POLICE] == UNSET:
            return "Set down the police car: touch a dot, then an arrow."
        return "Now the getaway car. Your rival then picks either car."

    def keys(self, state: ChaseState, seat: int) -> str:
        return "A switch's letter is its key." if state.polled else ""

    def why_not(self, state: ChaseState, seat: int, touch: Touch) -> str:
        layout = self.layout
        cars = {car: layout.at(step) for car, step in enumerate(state.cars) if step != UNSET}
        car = touch.nearest(cars, CAR_RADIUS)
        if state.cars[GETAWAY] == UNSET:
            if car is not None:
                return "The two cars cannot start on the same dot."
            return "Touch an arrow, for the way the car faces." if touch.chosen else "A car must start on a gold dot."
        if state.police == UNSET:
            return "The switches come later. First touch the car that you want."
        switch = touch.nearest({switch: levers[0] for switch, levers in enumerate(layout.levers)}, LEVER_RADIUS)
        if switch is not None and state.owners[switch] != SHARED:
            owner = self.name(state.owners[switch])
            if not state.polled:
                return f"{owner} has already claimed switch {switch + 1}. Claim one of the white ones."
            if not state.controls(seat, switch):
                return f"{owner} has claimed switch {switch + 1}, so only {owner} may throw it."
        return "" if car is None else "Nobody drives the cars. Only the switches steer them."

    def standing(self, state: ChaseState, seat: int) -> str:
        if state.police == UNSET:
            return "chooses a car" if seat else "sets down the cars"
        return "blue police car" if seat == state.police else "pink getaway car"

    def describe(self, state: ChaseState, action: int) -> str:
        if action in self.game.set_down:
            place, backwards = self.game.set_down.pair(action)
            return f"place {place + 1}, facing back" if backwards else f"place {place + 1}"
        for family in (CLAIM, THROW):
            if action in family:
                return f"switch {family.part(action) + 1}"
        return f"the {CAR_NAMES[TAKE.part(action)]} car" if action in TAKE else "to wait"

    def narrate(self, step: Step[ChaseState]) -> str:
        before, after, action = step.before, step.after, step.event.action
        if after.ending:
            return f"{after.ending.capitalize()} after {after.ticks * TICK_MS / 1000:.1f} s."
        if before.polled:
            return ""
        name = self.name(step.event.player)
        if action in self.game.set_down:
            return f"{name} sets down the {CAR_NAMES[before.cars[POLICE] != UNSET]} car."
        return f"{name} {'claims' if action in CLAIM else 'takes'} {self.describe(before, action)}."
