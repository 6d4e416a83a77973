"""How Über Bord is shown, clicked and told."""

from collections.abc import Sequence

from randolph_sim.engine.grid import STEPS
from randolph_sim.games.uber_bord.rules import (
    BOARD,
    COLOURS,
    CREW,
    DEAL,
    DRAW,
    EMPTY,
    LOT,
    MOVE_FIRST,
    PIE,
    PLACE,
    PLACING,
    PUSH,
    PUSHES,
    PUSHING,
    TAKE,
    UberBordState,
    ends,
)
from randolph_sim.games.uber_bord.ui import art, reasons
from randolph_sim.scene.marks import halo, ring
from randolph_sim.scene.scene import Button, Move, Scene, Spot, Sprite
from randolph_sim.scene.svg import circle, join, stroke, through
from randolph_sim.scene.theme import GOLD, WHITE, Livery
from randolph_sim.scene.touch import Touch
from randolph_sim.scene.view import Step, View

TOUCH = art.CELL / 2
MOVABLE = ring(art.RADIUS + 4, WHITE, 2.5, "4 6")
CHOSEN = halo(art.RADIUS + 4, GOLD, 6, 4)
FREE = circle(0, 0, 9, GOLD)
LAST = circle(0, 0, art.RADIUS + 8, "#fff2a8")
SEATS = ["Player 1", "Player 2"]


class UberBordView(View[UberBordState]):
    same_for_all = True

    def livery(self, side: int) -> Livery:
        return art.CREWS[side]

    def seat_name(self, seat: int) -> str:
        return SEATS[seat]

    def draw(self, state: UberBordState, seat: int, recent: Sequence[Step[UberBordState]]) -> Scene:
        sprites = self._traces(recent)
        for piece, cell in sorted((piece, cell) for cell, piece in enumerate(state.board) if piece != EMPTY):
            sprites.append(Sprite(f"piece-{piece}", *art.centre(cell), art.piece(piece // CREW), entrance="pop"))
        if recent and recent[-1].event.action in PUSH:
            sprites += self._swimmers(recent[-1])
        if state.phase <= PLACING:
            sprites.append(Sprite("bag", art.SIDE / 2 - 64, 31, art.bag(), fades=True))
        if state.in_hand != EMPTY:
            drawn = state.in_hand * CREW + state.aboard[state.in_hand]
            sprites.append(Sprite(f"piece-{drawn}", art.SIDE / 2, 34, art.piece(state.in_hand), entrance="pop"))
        colours = state.colours()
        crews = [
            f"{name}: {', '.join(BOARD.name(cell) for cell in range(BOARD.size) if colours[cell] == colour) or 'none'}."
            for colour, name in enumerate(COLOURS)
        ]
        return Scene(art.SIDE, art.SIDE, art.board(), sprites, " ".join(["Über Bord.", *crews]))

    def _traces(self, recent: Sequence[Step[UberBordState]]) -> list[Sprite]:
        placings = [PLACE.part(step.event.action) for step in recent[-2:] if step.event.action in PLACE]
        if placings and recent[-1].after.phase <= PIE:
            return [Sprite(f"last-{placings[-1]}", *art.centre(placings[-1]), LAST)]
        if not recent or recent[-1].event.action not in PUSH:
            return []
        start, end = ends(recent[-1].event.action)
        wake = join(
            [
                stroke(through([art.centre(start), art.centre(end)]), "#fff2a8", 9),
                circle(*art.centre(start), 12, "#fff2a8"),
            ]
        )
        return [Sprite("wake", 0, 0, wake), Sprite(f"last-{end}", *art.centre(end), LAST)]

    def _swimmers(self, step: Step[UberBordState]) -> list[Sprite]:
        """Those who have just fallen slide to the end of the groove, and swim there until the next move."""
        start, ray, _ = PUSHES[step.event.action]
        heading, fallen = STEPS[BOARD.direction(start, ray[0])], step.before.falling(step.event.action)
        return [
            Sprite(
                f"piece-{piece}",
                *art.in_the_sea(ray[-1], heading, index, len(fallen)),
                art.swimmer(piece // CREW),
                via=[art.in_the_sea(ray[-1], heading)],
                fades=True,
            )
            for index, piece in enumerate(fallen)
        ]

    def moves(self, state: UberBordState, seat: int) -> list[Move]:
        actions = state.actions_of(seat)
        if state.phase == PUSHING:
            return self._pushes(state, actions)
        if state.phase == PLACING:
            by_lot = Button("by-lot", "Choose for me", primary=True)
            return [
                Move(action, [target]) for action in actions for target in (self._crossing(PLACE.part(action)), by_lot)
            ]
        labels = {
            MOVE_FIRST: "Move first",
            **{TAKE.action(colour): f"Play {name}" for colour, name in enumerate(COLOURS)},
        }
        return [
            Move(action, [Button(f"pie-{action}", label, primary=action == MOVE_FIRST)])
            for action, label in labels.items()
            if action in actions
        ]

    def _crossing(self, cell: int) -> Spot:
        return Spot(BOARD.name(cell), *art.centre(cell), TOUCH, f"Place on {BOARD.name(cell)}", FREE)

    def _pushes(self, state: UberBordState, actions: list[int]) -> list[Move]:
        pieces = {
            start: Spot(BOARD.name(start), *art.centre(start), TOUCH, f"Piece on {BOARD.name(start)}", MOVABLE, CHOSEN)
            for start, _ in map(ends, actions)
        }
        return [Move(action, [pieces[ends(action)[0]], self._destination(state, action)]) for action in actions]

    def _destination(self, state: UberBordState, action: int) -> Spot:
        (start, end), fallen = ends(action), len(state.falling(action))
        origin, goal = BOARD.name(start), BOARD.name(end)
        label = f"Push to {goal}: {fallen} overboard" if fallen else f"Step to {goal}"
        mark = art.destination(fallen, 45 * BOARD.direction(start, end))
        return Spot(f"{origin}-{goal}", *art.centre(end), TOUCH, label, mark)

    def prompt(self, state: UberBordState, seat: int) -> str:
        if state.phase == PLACING:
            return f"You drew a {COLOURS[state.in_hand].lower()} piece. Put it on any free crossing."
        if state.phase == PIE:
            return "Take the first move, or pick your colour. Your opponent gets the other choice."
        if state.phase != PUSHING:
            return "Your opponent will move first. Pick your colour."
        left = state.game.max_quiet - state.quiet
        warns = state.quiet and left <= 10
        note = f"Moves left before the limit: {left}." if warns else "A number shows how many go overboard."
        colour = COLOURS[state.side_of(seat)].lower()
        return f"Touch a {colour} piece, then where it should stop. {note}"

    def why_not(self, state: UberBordState, seat: int, touch: Touch) -> str:
        return reasons.why_not(state, state.side_of(seat), touch)

    def standing(self, state: UberBordState, seat: int) -> str:
        return (
            f"{state.aboard[state.side_of(seat)]} aboard"
            if state.phase == PUSHING
            else f"{SEATS[seat]}, colour to come"
        )

    def pause_ms(self, step: Step[UberBordState]) -> int:
        action = step.event.action
        return 700 if action in PUSH else 60 if action in DEAL else 250

    def describe(self, state: UberBordState, action: int) -> str:
        if action in PUSH:
            fallen = len(state.falling(action))
            return self.game.action_name(action) + (f", {fallen} overboard" if fallen else "")
        if action in PLACE:
            return BOARD.name(PLACE.part(action))
        return "the first move" if action == MOVE_FIRST else f"the {COLOURS[TAKE.part(action)].lower()} crew"

    def narrate(self, step: Step[UberBordState]) -> str:
        action, seat = step.event.action, step.event.player
        if action in PUSH:
            (start, end), fallen = ends(action), len(step.before.falling(action))
            way = f"{BOARD.name(start)} to {BOARD.name(end)}"
            who = self.name(step.before.side_of(seat))
            return f"{who} pushes {way}: {fallen} overboard!" if fallen else f"{who} steps {way}."
        if action in PLACE:
            colour, crossing = COLOURS[step.before.in_hand].lower(), BOARD.name(PLACE.part(action))
            return f"{SEATS[seat]} puts a {colour} piece on {crossing}."
        if action in TAKE:
            taken, left = COLOURS[TAKE.part(action)], COLOURS[1 - TAKE.part(action)]
            return f"{SEATS[seat]} takes {taken}. {SEATS[1 - seat]} is {left}, and begins."
        if action == MOVE_FIRST:
            return f"{SEATS[seat]} takes the first move."
        if action in DRAW:
            return ""
        if action in LOT:
            return f"The lot falls on {SEATS[LOT.part(action)]}."
        return "The raft is filled from the bag." if step.after.phase == PIE else ""
