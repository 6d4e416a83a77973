"""Mäusefieber on the board: each mouse runs to the finger that leads it."""

from collections.abc import Sequence

from randolph_sim.engine.game import CHANCE
from randolph_sim.engine.words import plural
from randolph_sim.games._tabletop.floor import FINE
from randolph_sim.games._tabletop.hand import HEADINGS, WAIT
from randolph_sim.games._tabletop.ui.stick import leans
from randolph_sim.games.mausefieber.rules import MiceState
from randolph_sim.games.mausefieber.ui import art
from randolph_sim.scene import children
from randolph_sim.scene.scene import Move, Scene, Sprite, Stick
from randolph_sim.scene.svg import Point, text
from randolph_sim.scene.view import Step, View

REACH = 44  # a finger this far from the mouse makes it run
STRIDES = [-1, -1, 0, 1, 1, 0]
LARDER_SLOTS = 8  # in each of two rows, before the dice are drawn closer together
SLOT = 28


def _at(state: MiceState, piece: int) -> Point:
    bodies = state.bodies
    return round(art.MARGIN + bodies.xs[piece] / FINE, 1), round(art.MARGIN + bodies.ys[piece] / FINE, 1)


def _pips(state: MiceState, die: int) -> int:
    return state.worths[die] if state.game.has_pips else 0


class MiceView(View[MiceState]):
    same_for_all = True
    for_children = True
    steered = True

    def draw(self, state: MiceState, seat: int, recent: Sequence[Step[MiceState]]) -> Scene:
        bodies = state.bodies
        sprites = []
        for die in bodies.loose:
            x, y = _at(state, die)
            # A cube that is pushed along turns a little.
            turn = round(die * 47 + (x + y) / 5) % 360
            sprites.append(Sprite(f"die-{die}", x, y, art.cheese(_pips(state, die)), turn, entrance="roll", fades=True))
        for mouse in range(2):
            stride = 0 if state.leans[mouse] == WAIT else STRIDES[state.ticks % len(STRIDES)]
            body = art.mouse(self.livery(mouse), stride, bool(bodies.in_paws(mouse)))
            sprites.append(Sprite(f"mouse-{mouse}", *_at(state, mouse), body, bodies.headings[mouse] * 360 / HEADINGS))
            sprites += self._larder(state, mouse)
        sprites += children.celebration(art.WIDTH, art.HEIGHT, [self.livery(winner) for winner in state.winners], 258)
        scores = " ".join(f"{self.name(mouse)} has {self.standing(state, mouse)}." for mouse in range(2))
        described = f"{plural(len(bodies.loose), 'cube')} of cheese on the cellar floor. {scores}"
        return Scene(art.WIDTH, art.HEIGHT, art.board(state.game.cellar), sprites, described)

    def _larder(self, state: MiceState, seat: int) -> list[Sprite]:
        left, livery, hoard = art.MARGIN + seat * (art.LARDER_WIDTH + 12), self.livery(seat), state.hoards[seat]
        columns = max(LARDER_SLOTS, (len(hoard) + 1) // 2)
        dice = [
            Sprite(
                f"won-{die}",
                left + 134 + index % columns * SLOT * (LARDER_SLOTS - 1) / (columns - 1),
                art.LARDER_Y - 15 + 30 * (index // columns),
                art.cheese(_pips(state, die), 24),
                entrance="pop",
            )
            for index, die in enumerate(hoard)
        ]
        face = Sprite(f"face-{seat}", left + 36, art.LARDER_Y, art.portrait(livery))
        return [face, Sprite(f"score-{seat}", left + 92, art.LARDER_Y, text(str(state.score(seat)), 0, 0, 36)), *dice]

    def moves(self, state: MiceState, seat: int) -> list[Move]:
        whole = (0, 0, art.WIDTH, art.HEIGHT)
        return leans(Stick(f"mouse-{seat}", *_at(state, seat), REACH, whole, f"{self.name(seat)}'s mouse"))

    def prompt(self, state: MiceState, seat: int) -> str:
        return "Lead your mouse, and push cheese into your hole!"

    def keys(self, state: MiceState, seat: int) -> str:
        return "Steer by W, A, S, D or the arrows."

    def standing(self, state: MiceState, seat: int) -> str:
        cubes = plural(len(state.hoards[seat]), "cube")
        return f"{plural(state.score(seat), 'pip')} on {cubes}" if state.game.has_pips else cubes

    def runs_on(self, step: Step[MiceState]) -> bool:
        return True

    def narrate(self, step: Step[MiceState]) -> str:
        before, after = step.before, step.after
        if step.event.player == CHANCE:
            pips = f", with {plural(sum(after.worths), 'pip')} in all" if after.game.has_pips else ""
            return "" if after.is_chance_node() else f"The cheese is thrown: {plural(after.game.dice, 'cube')}{pips}."
        return " ".join(
            f"{f'A {after.worths[die]}' if after.game.has_pips else 'A cube'} drops into {self.name(seat)}'s hole."
            for seat in range(2)
            for die in after.hoards[seat][len(before.hoards[seat]) :]
        )
