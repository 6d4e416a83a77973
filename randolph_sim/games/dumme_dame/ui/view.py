"""How Dumme Dame is shown, clicked and told."""

from collections.abc import Sequence

from randolph_sim.engine.words import plural
from randolph_sim.games.dumme_dame.rules import BLANK, HIGHEST_NUMBER, DummeDame, DummeDameState, Mark
from randolph_sim.games.dumme_dame.ui import art
from randolph_sim.scene.scene import Move, Scene, Spot, Sprite
from randolph_sim.scene.svg import circle, group, join
from randolph_sim.scene.touch import Touch
from randolph_sim.scene.view import Step, View

WAYS = ["up", "up and right", "right", "down and right", "down", "down and left", "left", "up and left"]
TOUCH = art.RADIUS + 12
PENCIL_SLANT = 24  # degrees, between two of the arrows' directions


def _told(game: DummeDame, mark: Mark) -> str:
    name = game.grid.name
    return f"{mark.number} in {name(mark.start)}, pointing {WAYS[mark.direction]} to {name(mark.end)}"


class DummeDameView(View[DummeDameState]):
    same_for_all = True

    def draw(self, state: DummeDameState, seat: int, recent: Sequence[Step[DummeDameState]]) -> Scene:
        game, here = state.game, state.circle()
        marks = [game.marks[action] for action in state.written]
        width, height = art.extent(game.size)
        sprites = [] if here == BLANK else [Sprite("here", *art.centre(game.size, here), art.highlight())]
        for turn, mark in enumerate(marks):
            livery, place = self.livery(turn % 2), art.centre(game.size, mark.start)
            if mark is marks[-1]:
                sprites.append(Sprite(f"trail-{turn}", *place, art.trail(mark.number, mark.direction, livery.fill)))
            written = art.writing(mark.number, mark.direction, livery)
            sprites.append(Sprite(f"mark-{turn}", *place, written, entrance="pop"))
        sprites += [
            Sprite(f"barred-{mark.end}", *art.centre(game.size, mark.end), art.barred())
            for mark in state.opposed_marks()
        ]
        pencil = art.pencil(self.livery(len(marks) % 2))
        if here == BLANK:
            sprites.append(Sprite("pencil", width - 116, 104, pencil, -PENCIL_SLANT))
        else:
            # At the right-hand edge it leans inwards, to stay on the page.
            slant = 180 + PENCIL_SLANT if game.grid.x(here) == game.size - 1 else -PENCIL_SLANT
            sprites.append(Sprite("pencil", *art.centre(game.size, here), pencil, slant))
        told = [_told(game, mark) for mark in marks] or ["Every circle is empty"]
        return Scene(width, height, art.sheet(game.size), sprites, f"Dumme Dame. {'; '.join(told)}.")

    def moves(self, state: DummeDameState, seat: int) -> list[Move]:
        game = state.game
        if not state.written:
            circles = [self._any_circle(game, cell) for cell in range(game.grid.size)]
            return [Move(mark.action, [circles[mark.start], circles[mark.end]]) for mark in game.marks]
        return [Move(mark.action, [self._target(game, mark)]) for mark in state.open_marks()]

    def _target(self, game: DummeDame, mark: Mark) -> Spot:
        place = art.centre(game.size, mark.end)
        return Spot(game.grid.name(mark.end), *place, TOUCH, f"Write {_told(game, mark)}", art.offer(mark.number))

    def _any_circle(self, game: DummeDame, cell: int) -> Spot:
        """On the first turn a circle is both a start and a target, so the chosen one draws its own targets."""
        x, y = art.centre(game.size, cell)
        targets = []
        for mark in game.marks_from[cell]:
            across, down = art.centre(game.size, mark.end)
            targets.append(group(art.offer(mark.number), x=across - x, y=down - y))
        chosen = join([art.highlight(), group(*targets, pointer_events="none")])
        name = game.grid.name(cell)
        return Spot(name, x, y, TOUCH, f"Circle {name}", circle(0, 0, 22, art.HIGHLIGHT, opacity=0.22), chosen)

    def prompt(self, state: DummeDameState, seat: int) -> str:
        if not state.written:
            return "Touch any circle to start in, then the circle that your arrow sends your opponent to."
        barred = " A cross marks a way that an opposite arrow forbids." if state.opposed_marks() else ""
        return f"You write in {state.game.grid.name(state.circle())}. Touch the circle to point to.{barred}"

    def why_not(self, state: DummeDameState, seat: int, touch: Touch) -> str:
        game, grid, here = state.game, state.game.grid, state.circle()
        cell = touch.nearest({cell: art.centre(game.size, cell) for cell in range(grid.size)}, TOUCH)
        if cell is None or here == BLANK:
            return ""
        if cell == here:
            return "This is the circle that you write in. Touch the one that your arrow should point to."
        written = [game.marks[action] for action in state.written]
        if any(earlier.start == cell for earlier in written):
            return "That circle has a number in it. Your arrow must lead to an empty one."
        mark = next((mark for mark in game.marks_from[here] if mark.end == cell), None)
        if mark is None:
            if any(cell in grid.ray(here, way) for way in range(len(WAYS))):
                return f"That is too far. The highest number that you may write is {HIGHEST_NUMBER}."
            return "An arrow points straight along a row, a column or a diagonal from the pencil's circle."
        if mark.circles & state.used:
            return "The way there may not pass over a circle with a number in it."
        for earlier in written:
            if earlier.uses & mark.along:
                return f"The arrow in {grid.name(earlier.start)} points the other way, so this line is one-way now."
        return ""

    def standing(self, state: DummeDameState, seat: int) -> str:
        return plural(len(state.written[seat::2]), "arrow")

    def narrate(self, step: Step[DummeDameState]) -> str:
        return f"{self.name(step.event.player)} writes {self.describe(step.before, step.event.action)}."

    def describe(self, state: DummeDameState, action: int) -> str:
        return _told(state.game, state.game.marks[action])

    def pause_ms(self, step: Step[DummeDameState]) -> int:
        return 700

    def verdict(self, state: DummeDameState) -> str:
        winner = state.winners[0]
        why = "every open way runs against an arrow" if state.opposed_marks() else "no free circle is in reach"
        stuck = f"{self.name(1 - winner)} is stuck in {state.game.grid.name(state.circle())}"
        return f"{self.name(winner)} wins. {stuck}: {why}."
