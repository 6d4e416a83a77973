"""How Pferdeäppel is shown, clicked and told."""

from collections.abc import Sequence

from randolph_sim.engine.words import plural
from randolph_sim.games.pferdeappel.rules import BROWN, WHITE, PferdeappelState
from randolph_sim.games.pferdeappel.ui import art
from randolph_sim.scene import theme
from randolph_sim.scene.marks import ring
from randolph_sim.scene.scene import Button, Move, Scene, Spot, Sprite
from randolph_sim.scene.svg import circle, square
from randolph_sim.scene.touch import Touch
from randolph_sim.scene.view import Step, View


class PferdeappelView(View[PferdeappelState]):
    same_for_all = True

    def livery(self, side: int) -> theme.Livery:
        return art.LIVERIES[side]

    def draw(self, state: PferdeappelState, seat: int, recent: Sequence[Step[PferdeappelState]]) -> Scene:
        game, size = state.game, state.game.grid.width
        scale, used = art.zoom(size), len(state.plops)
        glow = square(art.CELL * scale - 5, "#fff6c2", rx=8, fill_opacity=0.5, stroke="#fff6c2", stroke_width=2.5)
        sprites = [Sprite(f"last-{cell}", *art.centre(size, cell), glow) for cell in self._last_turn(recent)]
        sprites += [
            Sprite(f"plop-{cell}", *art.centre(size, cell), art.plop(index >= game.browns, scale), entrance="pop")
            for index, cell in enumerate(state.plops)
        ]
        for side, cell in enumerate(state.horses):
            x, y = art.centre(size, cell)
            if side == WHITE and state.ending == "captured":
                sprites.append(Sprite("horse-0", x - 17 * scale, y - 4 * scale, art.horse(side, 0.8 * scale), turn=-35))
            else:
                sprites.append(Sprite(f"horse-{side}", x, y, art.horse(side, scale)))
        browns, yellows = max(0, game.browns - used), min(game.yellows, game.supply - used)
        sprites += [
            Sprite("browns", 30, art.SHELF + 21, art.heap(False, browns, game.browns, 380)),
            Sprite("yellows", 440, art.SHELF + 21, art.heap(True, yellows, game.yellows, 170)),
        ]
        white, brown = (game.grid.name(cell) for cell in state.horses)
        soiled = ", ".join(game.grid.name(cell) for cell in sorted(state.plops)) or "none"
        words = (
            f"Pferdeäppel. White on {white}, Brown on {brown}. Plops: {soiled}. {browns} brown, {yellows} yellow left."
        )
        return Scene(art.WIDTH, art.HEIGHT, art.paddock(size), sprites, words)

    def _last_turn(self, recent: Sequence[Step[PferdeappelState]]) -> list[int]:
        """Where the last horse to leap came from, landed and laid its second plop."""
        for step in reversed(recent):
            if not step.before.has_leapt:
                return [step.event.action, *recent[-1].after.plops[len(step.before.plops) :]]
        return []

    def moves(self, state: PferdeappelState, seat: int) -> list[Move]:
        game, size = state.game, state.game.grid.width
        scale, theirs = art.zoom(size), state.exits(1 - seat)
        idle = circle(0, 0, 5 * scale, "#35200e", opacity=0.4)
        blocking = ring(17 * scale, "#35200e", 4, "7 5")
        moves = []
        for action in state.actions_of(seat):
            if action == game.no_plop:
                moves.append(Move(action, [Button("no-plop", "No second plop", primary=True, key="n")]))
                continue
            cell = game.cell_of(action)
            name = game.grid.name(cell)
            if state.has_leapt:
                label, mark = f"Plop on {name}", blocking if cell in theirs else idle
            elif cell == state.horses[WHITE]:
                label, mark = f"Capture on {name}", ring(33 * scale, theme.OXBLOOD, 6)
            elif seat == WHITE and cell in theirs:
                label, mark = f"Leap to {name}, in Brown's reach", art.danger(scale)
            else:
                label, mark = f"Leap to {name}", art.horseshoe(theme.WHITE, scale)
            spot = Spot(game.action_name(action), *art.centre(size, cell), art.CELL * scale / 2, label, mark)
            moves.append(Move(action, [spot]))
        return moves

    def prompt(self, state: PferdeappelState, seat: int) -> str:
        if state.has_leapt:
            return f"You may lay a second plop on a free square. Rings mark {self.name(1 - seat)}'s leaps."
        if seat == BROWN and state.horses[WHITE] in state.exits(BROWN):
            return "White is in reach. Touch it to capture!"
        return "Touch a horseshoe to leap there." + (" Stay out of Brown's reach." if seat == WHITE else "")

    def keys(self, state: PferdeappelState, seat: int) -> str:
        return "N lays none." if state.has_leapt else ""

    def why_not(self, state: PferdeappelState, seat: int, touch: Touch) -> str:
        game, size = state.game, state.game.grid.width
        cell = touch.nearest({cell: art.centre(size, cell) for cell in range(game.cells)}, art.FIELD / size * 0.7)
        if cell is None or cell in (state.plop_cells() if state.has_leapt else state.exits(seat)):
            return ""
        if state.has_leapt:
            if cell in state.plops or cell in state.horses:
                return "A second plop needs a free square, with no horse and no plop on it."
            return f"That is {self.name(1 - seat)}'s only leap, and a second plop must leave the other horse a move."
        if cell == state.horses[seat]:
            return "Your horse must leap. Touch the square where it should land."
        if cell == state.horses[BROWN]:
            return "You are White, the horse that runs away. Only Brown can capture."
        if cell in state.plops:
            return "A horse may leap over a plop, but never land on one."
        return "A horse leaps like a chess knight: two squares straight, and one aside."

    def standing(self, state: PferdeappelState, seat: int) -> str:
        sign = 1 if seat == WHITE else -1
        if state.is_terminal():
            return plural(max(0, sign * state.points), "point")
        points = sign * (len(state.plops) - state.game.browns)
        if seat == WHITE:
            return f"{plural(points, 'point')} so far" if points > 0 else f"{plural(1 - points, 'plop')} to go"
        return f"{plural(max(0, points), 'point')} at stake"

    def verdict(self, state: PferdeappelState) -> str:
        why = self.game.info.endings[state.ending]
        if not state.winners:
            return f"A draw, on the very last brown plop. {why}"
        late = " But the brown plops ran out first." if 0 < state.points <= state.game.yellows else ""
        return f"{self.name(state.winners[0])} wins {plural(abs(state.points), 'point')}. {why}{late}"

    def describe(self, state: PferdeappelState, action: int) -> str:
        game = state.game
        if action == game.no_plop:
            return "no second plop"
        return f"{'a plop on' if state.has_leapt else 'the leap to'} {game.grid.name(game.cell_of(action))}"

    def narrate(self, step: Step[PferdeappelState]) -> str:
        game, action, who = step.before.game, step.event.action, self.name(step.event.player)
        if action == game.no_plop:
            return ""
        name = game.grid.name(game.cell_of(action))
        if step.before.has_leapt:
            line = f"{who} lays a second plop on {name}."
        else:
            start = game.grid.name(step.before.horses[step.event.player])
            line = f"{who} leaps from {start} to {name}" + (
                " and captures!" if step.after.ending == "captured" else "."
            )
        first_yellow = len(step.after.plops) == game.browns + 1
        return line + (" That is the first yellow plop." if first_yellow else "")

    def pause_ms(self, step: Step[PferdeappelState]) -> int:
        return 120 if step.event.action == step.before.game.no_plop else 400
