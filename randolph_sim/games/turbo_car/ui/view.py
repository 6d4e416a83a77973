"""How Turbo Car is shown, clicked and told."""

from collections.abc import Sequence
from itertools import takewhile

from randolph_sim.engine.game import CHANCE
from randolph_sim.engine.grid import OFF
from randolph_sim.engine.words import plural
from randolph_sim.games.turbo_car.rules import (
    ALL_DICE,
    BETWEEN_RACES,
    CRASH,
    CRASHED,
    DRIVE,
    DRIVING,
    END_TURN,
    LINE_UP,
    NEXT_CIRCUIT,
    ONE_MORE,
    PICK_CAR,
    PICKING,
    READY,
    ROLL_OFF,
    RUNNING,
    STALL,
    THROW,
    THROWN,
    TWO_MORE,
    TurboCar,
    TurboCarState,
)
from randolph_sim.games.turbo_car.track import BLUE, BOARD, RED, crossing
from randolph_sim.games.turbo_car.ui import art, reasons
from randolph_sim.scene import pieces
from randolph_sim.scene.focus import close_up
from randolph_sim.scene.scene import Box, Button, Move, Scene, Spot, Sprite
from randolph_sim.scene.svg import Svg, circle, group, join, rect, stroke, text, through
from randolph_sim.scene.theme import GOLD, LIVERIES, WHITE, Livery
from randolph_sim.scene.touch import Touch
from randolph_sim.scene.view import Step, View

COLOURS = ["red", "blue"]
PLACES = ["first", "second", "third", "fourth"]
TRAY_WIDTH, TRAY_HEIGHT = 260, 90

Steps = Sequence[Step[TurboCarState]]


def _drove(step: Step[TurboCarState]) -> bool:
    return step.before.phase == DRIVING and step.event.action in DRIVE


def _same_turn(one: TurboCarState, other: TurboCarState) -> bool:
    if ROLL_OFF in (one.phase, other.phase):
        return one is other
    return (one.turns, one.raced) == (other.turns, other.raced)


def _faces(action: int) -> str:
    return ", ".join(
        f"{count} {face}" for count, face in zip(THROWN.triple(action), [*COLOURS, "X"], strict=True) if count
    )


class TurboCarView(View[TurboCarState]):
    same_for_all = True
    game: TurboCar
    dense = True

    def livery(self, seat: int) -> Livery:
        # Red and blue are the lines' and the dice's.
        return LIVERIES[2 + seat]

    def car_name(self, car: int) -> str:
        return self.name(self.game.owner(car)) + (f" {car // 2 + 1}" if self.game.two_cars else "")

    def draw(self, state: TurboCarState, seat: int, recent: Steps) -> Scene:
        sprites = [Sprite("trails", 0, 0, self._trails(state, recent))]
        if state.phase in (READY, DRIVING) and not state.ending and state.cells[state.car] != OFF:
            sprites.append(Sprite(f"halo-{state.car}", *art.point_at(state.cells[state.car]), art.HALO))
        sprites += [self._car(state, car) for car in range(self.game.cars)]
        cars = [f"{self.car_name(car)} on {BOARD.name(cell)}" for car, cell in enumerate(state.cells) if cell != OFF]
        description = f"Turbo Car, circuit {state.track.number}. " + "; ".join(cars)
        backdrop = art.circuit(state.track)
        return Scene(art.SIZE, art.SIZE, backdrop, sprites, description, self._focus(state), self._tray(recent))

    def _car(self, state: TurboCarState, car: int) -> Sprite:
        body = art.car(self.livery(self.game.owner(car)), car // 2 + 1 if self.game.two_cars else 0)
        if state.cells[car] != OFF:
            return Sprite(f"car-{car}", *art.point_at(state.cells[car]), body, 45 * (state.headings[car] - 2))
        # Off the track, cars wait in the paddock below the sign.
        fate = state.fates[car]
        if fate != RUNNING:
            badge = text("✕" if fate == CRASHED else str(fate), 0, 0, 15, WHITE if fate == CRASHED else art.FRAME)
            disc = group(circle(0, 0, 11, art.FRAME if fate == CRASHED else GOLD), badge, x=-20, y=12, turn=90)
            body = join([group(body, opacity=0.55 if fate == CRASHED else 1), disc])
        return Sprite(f"car-{car}", art.MIDDLE + 42 * (car - (self.game.cars - 1) / 2), art.MIDDLE + 62, body, -90)

    def _trails(self, state: TurboCarState, recent: Steps) -> Svg:
        """Tyre marks of each car's last turn."""
        marks = []
        last_turn: dict[int, int] = {}
        for step in reversed([step for step in recent if _drove(step) and step.before.raced == state.raced]):
            car = step.before.car
            if last_turn.setdefault(car, step.before.turns) == step.before.turns:
                run = through(map(art.point_at, [step.before.cells[car], DRIVE.part(step.event.action)]))
                marks.append(stroke(run, self.livery(self.game.owner(car)).fill, 11, opacity=0.5))
        return join(marks)

    def _focus(self, state: TurboCarState) -> Box | None:
        if state.ending or state.phase in (ROLL_OFF, BETWEEN_RACES):
            return None
        cells = state.track.grid if state.phase == LINE_UP else [state.cells[state.car]]
        if state.phase == DRIVING:
            cells = cells + state.destinations()
        elif state.phase == PICKING:
            cells = [state.cells[car] for car in state.running(state.mover)]
        return close_up([art.point_at(cell) for cell in cells], art.SIZE, art.SIZE)

    def _tray(self, recent: Steps) -> Scene:
        """The dice last thrown, which stay until the next throw. Those that have been used are dimmed."""
        throws = [step for step in recent if step.event.action in THROWN]
        turn = list(takewhile(lambda step: _same_turn(step.before, throws[-1].before), reversed(throws)))[::-1]
        faces = [
            face for step in turn for face, count in enumerate(THROWN.triple(step.event.action)) for _ in range(count)
        ]
        runs = [step for step in recent if turn and _drove(step) and _same_turn(step.before, turn[0].before)]
        used = [BOARD.direction(step.before.cells[step.before.car], DRIVE.part(step.event.action)) % 2 for step in runs]
        slots = [(30 + 50 * index, TRAY_HEIGHT / 2 - 1) for index in range(ALL_DICE)]
        sprites = []
        for index, face in enumerate(faces):
            first = turn[0].before
            spent = faces[:index].count(face) < used.count(face)
            throw = f"{len(first.raced)}-{first.turns}-{first.phase}-{first.car}-{first.ranks}"
            sprites.append(
                Sprite(
                    f"die-{throw}-{index}",
                    *slots[index],
                    group(art.die(face), opacity=0.25 if spent else 1),
                    entrance="roll",
                )
            )
        empty = [group(pieces.die_slot(art.DIE_SIDE - 6, WHITE), x=x, y=y) for x, y in slots]
        backdrop = join([rect(0, 0, TRAY_WIDTH, TRAY_HEIGHT, art.FRAME, rx=12), *empty])
        description = "Dice: " + ("; ".join(_faces(step.event.action) for step in turn) or "none thrown")
        return Scene(TRAY_WIDTH, TRAY_HEIGHT, backdrop, sprites, description)

    def moves(self, state: TurboCarState, seat: int) -> list[Move]:
        return [Move(action, [self._target(state, action)]) for action in state.actions_of(seat)]

    def _target(self, state: TurboCarState, action: int) -> Spot | Button:
        if action in DRIVE:
            cell = DRIVE.part(action)
            name, place = BOARD.name(cell), art.point_at(cell)
            if state.phase == LINE_UP:
                return Spot(
                    name, *place, 18, f"Start from {name}", circle(0, 0, 13, GOLD, stroke=art.FRAME, stroke_width=2)
                )
            colour = BOARD.direction(state.cells[state.car], cell) % 2
            return Spot(
                name, *place, art.PITCH / 2, f"Drive the {COLOURS[colour]} line to {name}", art.destination(colour)
            )
        if action in PICK_CAR:
            car = state.running(state.mover)[PICK_CAR.part(action)]
            return Spot(f"car-{car}", *art.point_at(state.cells[car]), 20, f"Drive {self.car_name(car)}", art.HALO)
        if action == THROW:
            return Button("throw", "Throw five dice" if state.phase == ROLL_OFF else "Throw three dice", primary=True)
        if action == END_TURN:
            return Button("end", "End" if state.may_throw else "End turn", primary=state.xs >= STALL)
        label = {ONE_MORE: "+1 die", TWO_MORE: "+2 dice"}[action]
        return Button(f"more-{action}", label, primary=action == STALL - 1 - state.xs)

    def prompt(self, state: TurboCarState, seat: int) -> str:
        if state.phase == ROLL_OFF:
            whose = f" for {self.car_name(state.car)}" if self.game.two_cars else ""
            return f"Throw{whose}. The most of one colour starts first."
        if state.phase == LINE_UP:
            return f"Choose a space on the grid for {self.car_name(state.car)}."
        if state.phase == READY:
            return "Throw the first three dice."
        if state.phase == PICKING:
            return "Touch the car that will use these dice."
        if state.xs >= STALL:
            return "Three X: you have stalled. A fourth would be a crash."
        left = " and ".join(f"{state.left[colour]} {COLOURS[colour]}" for colour in (RED, BLUE) if state.left[colour])
        if state.may_throw:
            return f"Add dice now, or touch a mark to drive {left}."
        return f"Touch a marked point. You have {left} left."

    def why_not(self, state: TurboCarState, seat: int, touch: Touch) -> str:
        return reasons.why_not(state, touch)

    def describe(self, state: TurboCarState, action: int) -> str:
        if action not in DRIVE:
            return super().describe(state, action)
        return f"{'the space' if state.phase == LINE_UP else 'the run to'} {BOARD.name(DRIVE.part(action))}"

    def actor(self, state: TurboCarState) -> int:
        return state.mover if state.player == CHANCE and state.phase != BETWEEN_RACES else state.player

    def standing(self, state: TurboCarState, seat: int) -> str:
        cars = " · ".join(self._progress(state, car) for car in range(seat, self.game.cars, self.game.players))
        return f"{plural(state.points[seat], 'pt')}, {cars}" if self.game.races > 1 else cars

    def _progress(self, state: TurboCarState, car: int) -> str:
        fate = state.fates[car]
        if fate != RUNNING:
            return "crashed" if fate == CRASHED else PLACES[fate - 1]
        if state.phase == ROLL_OFF:
            return f"{state.scores[car]} alike" if state.scores[car] >= 0 else "in the pits"
        return f"lap {max(1, state.crossings[car])} of {self.game.laps}"

    def pause_ms(self, step: Step[TurboCarState]) -> int:
        if step.after.phase == BETWEEN_RACES:
            return 2500
        return 800 if step.event.player == CHANCE else 60 if step.after.player == CHANCE else 300

    def narrate_time_out(self, step: Step[TurboCarState]) -> str:
        if step.event.action != END_TURN:
            return self.narrate(step)
        return self._with_points(step, f"{self.name(step.before.mover)} runs out of time.")

    def narrate(self, step: Step[TurboCarState]) -> str:
        before, after, action = step.before, step.after, step.event.action
        who = self.car_name(before.car)
        if action in THROWN:
            news = self._tell_throw(step)
        elif action in NEXT_CIRCUIT:
            return f"Race {len(after.raced)} of {self.game.races} is on circuit {after.track.number}."
        elif before.phase == LINE_UP:
            news = f"{who} lines up {PLACES[before.ranks[before.car]]}, on {BOARD.name(DRIVE.part(action))}."
        elif action in DRIVE:
            news = self._tell_run(step)
        else:
            news = f"{self.name(before.mover)} ends the turn." if action == END_TURN else ""
        return self._with_points(step, news)

    def _with_points(self, step: Step[TurboCarState], news: str) -> str:
        before, after = step.before, step.after
        if self.game.races > 1 and after.points != before.points:
            news += (
                " Points: " + ", ".join(f"{self.name(seat)} {total}" for seat, total in enumerate(after.points)) + "."
            )
        return news.strip()

    def _tell_throw(self, step: Step[TurboCarState]) -> str:
        before, action = step.before, step.event.action
        if before.phase == ROLL_OFF:
            return f"{self.car_name(before.car)} throws {_faces(action)} for the grid."
        xs = before.xs + THROWN.triple(action)[2]
        fate = " and crashes out!" if xs >= CRASH else " and stalls." if xs == STALL else "."
        return f"{self.name(before.mover)} {'adds' if before.thrown else 'throws'} {_faces(action)}{fate}"

    def _tell_run(self, step: Step[TurboCarState]) -> str:
        car, end = step.before.car, DRIVE.part(step.event.action)
        start, fate = step.before.cells[car], step.after.fates[car]
        run = f"{self.car_name(car)} takes the {COLOURS[BOARD.direction(start, end) % 2]} line to {BOARD.name(end)}"
        if fate > RUNNING:
            return f"{run} and finishes {PLACES[fate - 1]}!"
        lap = step.after.crossings[car]
        return f"{run} and starts lap {lap}." if crossing(start, end) > 0 and lap > 1 else f"{run}."
