"""How Gobble-Up is shown, clicked and told."""

from collections.abc import Sequence

from randolph_sim.engine.words import plural
from randolph_sim.games.gobble_up.board import (
    CELLS,
    GRID,
    NEIGHBOURS,
    cells_of,
    landings,
    longest_anywhere,
    longest_chain,
)
from randolph_sim.games.gobble_up.rules import JUMP, MAJORITY, MOVES, NOWHERE, STEP, STOP, GobbleUpState
from randolph_sim.games.gobble_up.ui import art
from randolph_sim.scene.marks import ring, square_halo
from randolph_sim.scene.scene import Button, Move, Scene, Spot, Sprite
from randolph_sim.scene.svg import Point, Svg, arrow, circle, group, join, square, stroke, through
from randolph_sim.scene.theme import GOLD, INK
from randolph_sim.scene.touch import Touch
from randolph_sim.scene.view import Step, View

TOUCH = art.CELL / 2
HOP = 18  # how far a jumping piece swings out over its prey
MOVABLE = square(art.CELL - 5, rx=9, stroke=art.LEAF, stroke_width=4)
CAN_JUMP = ring(art.RADIUS + 4, "#e07b00", 5)
CHOSEN = square_halo(art.CELL - 6, 9, GOLD, 4)
STEP_HERE = circle(0, 0, 11, art.LEAF)
LAND_HERE = join([circle(0, 0, 17, GOLD, stroke=INK, stroke_width=2), circle(0, 0, 6, INK)])
GHOST = group(art.plum(), opacity=0.35)

ONLY_THE_LONGEST = "In this game you must make the longest chain on the board, and that jump is not part of it."

Steps = Sequence[Step[GobbleUpState]]


def _latest_turn(recent: Steps) -> Steps:
    starts = [index for index, step in enumerate(recent) if step.event.action in STEP]
    return recent[starts[-1] if starts else 0 :]


class GobbleUpView(View[GobbleUpState]):
    same_for_all = True
    dense = True

    def draw(self, state: GobbleUpState, seat: int, recent: Steps) -> Scene:
        turn = _latest_turn(recent)
        jumps = [MOVES[step.event.action] for step in turn if step.event.action in JUMP]
        jumper = jumps[-1][1] if jumps else state.jumper
        sprites = [Sprite("trail", 0, 0, self._trail(turn))]
        standing = [(piece, cell) for piece, cell in enumerate(state.places) if cell != NOWHERE]
        heir = state.heir()
        if heir >= 0:
            sprites += [Sprite(f"ghost-{cell}", *art.centre(cell), GHOST) for _, cell in standing]
        for owner, eaten in enumerate(state.eaten):
            left_over = [piece for piece, _ in standing] if owner == heir else []
            sprites += [
                Sprite(f"piece-{piece}", *art.segment_place(owner, index), art.segment(owner, piece in left_over))
                for index, piece in enumerate(eaten + left_over)
            ]
        if heir < 0:
            # The jumper is drawn last, so that it passes over the others.
            for piece, cell in sorted(standing, key=lambda pair: pair[1] == jumper):
                via = [self._top_of_hop(*jumps[-1])] if jumps and cell == jumper else []
                sprites.append(Sprite(f"piece-{piece}", *art.centre(cell), art.plum(cell == jumper), via=via))
        squares = ", ".join(GRID.name(cell) for cell in cells_of(state.board))
        return Scene(art.WIDTH, art.HEIGHT, art.board(), sprites, f"Gobble-Up. Pieces on {squares}.")

    def _top_of_hop(self, start: int, end: int) -> Point:
        x, y = art.centre((start + end) // 2)
        return (x, y - HOP) if GRID.y(start) == GRID.y(end) else (x + HOP, y)

    def _trail(self, turn: Steps) -> Svg:
        """The latest turn: an arrow for its step, and a line with a stone for each piece eaten."""
        marks = []
        for step in turn:
            if step.event.action == STOP:
                continue
            colour, (start, end) = self.livery(step.event.player).fill, MOVES[step.event.action]
            (x, y), (far_x, far_y) = art.centre(start), art.centre(end)
            if step.event.action in STEP:
                marks.append(arrow((x, y), (x + 0.6 * (far_x - x), y + 0.6 * (far_y - y)), colour, 5))
            else:
                marks.append(stroke(through([(x, y), (far_x, far_y)]), colour, 5, stroke_dasharray="1 10"))
                marks.append(circle(x, y, 6, colour))
                marks.append(circle(*art.centre((start + end) // 2), 16, stroke=colour, stroke_width=3))
        return join(marks)

    def moves(self, state: GobbleUpState, seat: int) -> list[Move]:
        actions = state.actions_of(seat)
        one_jumper = state.has_stepped and len({MOVES[action][0] for action in actions if action != STOP}) == 1
        moves = []
        for action in actions:
            if action == STOP:
                here = Spot("stay", *art.centre(state.jumper), TOUCH, "Stop here", CAN_JUMP)
                moves += [Move(action, [Button("stop", "Stop here")]), Move(action, [here])]
                continue
            start, end = MOVES[action]
            origin, goal = GRID.name(start), GRID.name(end)
            verb, ready, mark = ("Jump", CAN_JUMP, LAND_HERE) if state.has_stepped else ("Step", MOVABLE, STEP_HERE)
            piece = Spot(origin, *art.centre(start), TOUCH, f"{verb} from {origin}", ready, CHOSEN)
            target = Spot(f"to-{goal}", *art.centre(end), TOUCH, f"{verb} to {goal}", mark)
            moves.append(Move(action, [target] if one_jumper else [piece, target]))
        return moves

    def prompt(self, state: GobbleUpState, seat: int) -> str:
        if not state.has_stepped:
            return "First a step: touch a framed piece, then a free square next to it."
        if state.jumper != NOWHERE:
            if state.game.longest:
                return f"Jump again: {longest_chain(state.board, state.jumper)} more to capture."
            return "Jump again, or stop here."
        one_jumper = len({MOVES[action][0] for action in state.actions_of(seat)}) == 1
        how = "touch the gold landing place" if one_jumper else "touch a ringed piece, then where it lands"
        duty = f" You must take the longest chain, of {longest_anywhere(state.board)}." if state.game.longest else ""
        return f"Now jump: {how}.{duty}"

    def why_not(self, state: GobbleUpState, seat: int, touch: Touch) -> str:
        cell = touch.nearest({cell: art.centre(cell) for cell in CELLS}, art.CELL * 0.7)
        if cell is None:
            return ""
        start = next((cell for cell in CELLS if GRID.name(cell) in touch.chosen), None)
        legal = [MOVES[action] for action in state.actions_of(seat) if action != STOP]
        ready = {origin for origin, _ in legal}
        if state.has_stepped and len(ready) == 1:
            start = ready.pop()  # the only jumper needs no touch
        if cell in ready or (start, cell) in legal:
            return ""
        return (self._why_not_jump if state.has_stepped else self._why_not_step)(state, start, cell)

    def _why_not_step(self, state: GobbleUpState, start: int | None, cell: int) -> str:
        if cell in state.places:
            if all(near in state.places for near in NEIGHBOURS[cell]):
                return "A turn begins with a step, and that plum has no free square next to it."
            return "A step must leave a jump to be made, and no step of that plum would."
        if start is None:
            return "First touch the plum that should step. Any framed one will do."
        if cell in NEIGHBOURS[start]:
            return "A step must leave a jump to be made, and that one would not."
        if cell in landings(state.board, start):
            return "The jump comes second. First you must step a plum by one square."
        return "A step is just one square along a row or a column, and never diagonal."

    def _why_not_jump(self, state: GobbleUpState, start: int | None, cell: int) -> str:
        if cell not in state.places:
            if start is None:
                return "You have made your step, and now you must jump. First touch a ringed plum."
            if cell in landings(state.board, start):
                return ONLY_THE_LONGEST
            return "Jump over one plum at a time, along a row or a column, to the free square just behind it."
        if cell == start:
            return "This is the plum that jumps. Touch the gold place where it lands."
        if start is not None and 2 * cell - start in landings(state.board, start):
            return "To eat a plum, touch the free square behind it."
        if state.jumper != NOWHERE:
            return "Only the plum that has just jumped may jump again."
        if landings(state.board, cell):
            return ONLY_THE_LONGEST
        return "That plum cannot jump. It needs a neighbour in its row or column, with a free square behind."

    def standing(self, state: GobbleUpState, seat: int) -> str:
        if seat == state.heir():
            return f"{state.captured(seat)} + {state.left()} left over"
        return f"{state.captured(seat)} of {MAJORITY}"

    def pause_ms(self, step: Step[GobbleUpState]) -> int:
        return 450

    def verdict(self, state: GobbleUpState) -> str:
        heir = state.heir()
        if heir < 0:
            return f"{self.name(state.winners[0])} wins with {MAJORITY} pieces, more than half."
        result = "a draw" if state.ending == "draw" else f"{self.name(heir)} wins"
        rest = plural(state.left(), "piece")
        return (
            f"{self.name(1 - heir)} cannot capture, so {self.name(heir)} gets the {rest} left: "
            f"{result}, {state.score(heir)} to {state.score(1 - heir)}."
        )

    def describe(self, state: GobbleUpState, action: int) -> str:
        if action == STOP:
            return "to stop"
        start, end = MOVES[action]
        return f"the {'step' if action in STEP else 'jump'} from {GRID.name(start)} to {GRID.name(end)}"

    def narrate(self, step: Step[GobbleUpState]) -> str:
        action, who = step.event.action, self.name(step.event.player)
        if action == STOP:
            return f"{who} stops."
        start, end = MOVES[action]
        if action in STEP:
            return f"{who} steps {GRID.name(start)} to {GRID.name(end)}."
        prey = GRID.name((start + end) // 2)
        return f"{who} jumps {GRID.name(start)} to {GRID.name(end)}, and eats {prey}."
