"""How Jekyll & Hyde is shown, clicked and told."""

from collections.abc import Sequence
from functools import partial

from randolph_sim.engine.grid import OFF
from randolph_sim.engine.words import plural
from randolph_sim.games.jekyll_hyde.rules import (
    BOARD,
    EACH_KIND,
    EMPTY,
    EXITS,
    HOMES,
    HYDE,
    JEKYLL,
    MOVE,
    SET_UP,
    SETUPS,
    SIDE,
    JekyllHydeState,
    ends,
)
from randolph_sim.games.jekyll_hyde.ui import art
from randolph_sim.scene.marks import frame, ring
from randolph_sim.scene.scene import Button, Move, Scene, Spot, Sprite
from randolph_sim.scene.svg import circle, group, join, square
from randolph_sim.scene.theme import GOLD, WHITE
from randolph_sim.scene.touch import Touch
from randolph_sim.scene.view import Step, View

KINDS = {JEKYLL: "Jekyll", HYDE: "Hyde"}
TOUCH = art.CELL / 2
CAPTIVE_SCALE = 0.56


_frame = partial(frame, art.CELL - 6, 8)


class JekyllHydeView(View[JekyllHydeState]):
    def draw(self, state: JekyllHydeState, seat: int, recent: Sequence[Step[JekyllHydeState]]) -> Scene:
        near = int(seat == 1)
        flipped = near == 1
        sprites = []
        if recent and recent[-1].event.action in MOVE:
            start, end = ends(recent[-1].event.action)
            glow = square(art.CELL - 3, GOLD, rx=6, opacity=0.5)
            sprites += [
                Sprite(f"last-{cell}", *art.centre(cell, flipped), glow) for cell in (start, end) if cell != OFF
            ]
        for piece, kind in enumerate(state.kinds):
            owner = piece // SIDE
            figure = art.figure(self.livery(owner), kind)
            if piece in state.board:
                place = art.centre(state.board.index(piece), flipped)
            elif piece in state.captured:
                earlier = state.captured[: state.captured.index(piece)]
                index = len([other for other in earlier if other // SIDE == owner and state.kinds[other] == kind])
                place, figure = art.cell_in_gaol(kind, index, owner != near), group(figure, scale=CAPTIVE_SCALE)
            else:
                door = ends(recent[-1].event.action)[0] if recent else EXITS[owner][0]
                place = art.doorway(door, flipped)
            sprites.append(Sprite(f"piece-{piece}", *place, figure))
        standing = [
            f"{self._who(state, piece)} {BOARD.name(cell)}" for cell, piece in enumerate(state.board) if piece != EMPTY
        ]
        backdrop = art.board(flipped, self.livery(near), self.livery(1 - near))
        return Scene(art.WIDTH, art.HEIGHT, backdrop, sprites, "Jekyll & Hyde. " + ", ".join(standing) + ".")

    def _who(self, state: JekyllHydeState, piece: int) -> str:
        return f"{self.name(piece // SIDE)} {KINDS.get(state.kinds[piece], 'piece')}"

    def moves(self, state: JekyllHydeState, seat: int) -> list[Move]:
        if state.setting_up():
            return self._setups(seat)
        moves = []
        for action in state.actions_of(seat):
            start, end = ends(action)
            name = BOARD.name(start)
            label = f"{KINDS[state.kinds[state.board[start]]]} on {name}"
            piece = Spot(
                name, *art.centre(start, seat == 1), TOUCH, label, _frame(WHITE, 2, opacity=0.4), _frame(GOLD, 6)
            )
            moves.append(Move(action, [piece, self._destination(state, seat, start, end)]))
            if end == OFF:
                moves.append(Move(action, [Button(f"escape-{name}", f"Escape from {name}", primary=True)]))
        return moves

    def at_once(self, state: JekyllHydeState) -> list[int]:
        return list(range(state.player, self.game.players)) if state.setting_up() else []

    def _destination(self, state: JekyllHydeState, seat: int, start: int, end: int) -> Spot:
        if end == OFF:
            return Spot(
                f"out-{start}",
                *art.doorway(start, seat == 1),
                TOUCH - 6,
                "Escape",
                ring(30, WHITE, 6),
            )
        name, taking = BOARD.name(end), state.board[end] != EMPTY
        mark = _frame("#ffe6a3", 6, "14 8") if taking else circle(0, 0, 14, "#ffe6a3", stroke=art.NIGHT, stroke_width=2)
        return Spot(
            f"to-{name}", *art.centre(end, seat == 1), TOUCH, f"{'Capture on' if taking else 'Move to'} {name}", mark
        )

    def _setups(self, seat: int) -> list[Move]:
        chosen = join([square(art.CELL - 3, "#ffe6a3", rx=6), art.figure(self.livery(seat), JEKYLL)])
        spots = [
            Spot(
                BOARD.name(cell),
                *art.centre(cell, seat == 1),
                TOUCH,
                f"Make {BOARD.name(cell)} a Jekyll",
                _frame(GOLD, 3),
                chosen,
            )
            for cell in HOMES[seat * SIDE : (seat + 1) * SIDE]
        ]
        by_lot = Button("by-lot", "Choose for me", primary=True)
        moves = []
        for action, kinds in zip(SET_UP.all(), SETUPS, strict=True):
            jekylls = [spot for spot, kind in zip(spots, kinds, strict=True) if kind == JEKYLL]
            moves += [Move(action, jekylls, any_order=True), Move(action, [by_lot])]
        return moves

    def prompt(self, state: JekyllHydeState, seat: int) -> str:
        if state.setting_up():
            return "Touch four of your pieces to make them Jekylls. The others will be Hydes."
        if any(state.board[door] // SIDE == seat and state.kinds[state.board[door]] == JEKYLL for door in EXITS[seat]):
            return "Your Jekyll is at the door. Walk out to win!"
        if any(state.board[door] // SIDE == 1 - seat for door in EXITS[1 - seat]):
            return "Their piece is at the door. If it is a Jekyll, it escapes next turn."
        return "Touch one of your pieces, then a square next to it."

    def why_not(self, state: JekyllHydeState, seat: int, touch: Touch) -> str:
        squares = {cell: art.centre(cell, seat == 1) for cell in range(len(state.board))}
        cell = touch.nearest(squares, art.CELL * 0.7)
        own = cell is not None and state.board[cell] // SIDE == seat
        if state.setting_up():
            return "" if own else "Choose your Jekylls among your own eight pieces, in the two nearest rows."
        start = next((cell for cell in squares if BOARD.name(cell) in touch.chosen), None)
        if cell is None:
            door = touch.nearest({door: art.doorway(door, seat == 1) for door in EXITS[0] + EXITS[1]}, TOUCH)
            return "" if door is None else self._why_not_out(state, seat, start, door)
        steps = [ends(action) for action in state.actions_of(seat)]
        if (start, cell) in steps or any(origin == cell for origin, _ in steps):
            return ""
        if own:
            return "That piece is hemmed in: it cannot move on to one of your own."
        if start is not None:
            return "A piece moves just one square: forwards, backwards or sideways, and never diagonally."
        return "First touch one of your own pieces, the ones whose faces you can see."

    def _why_not_out(self, state: JekyllHydeState, seat: int, start: int | None, door: int) -> str:
        if door not in EXITS[seat]:
            return "That door is your opponent's. Yours are at the two far corners."
        if start == door and state.kinds[state.board[door]] == HYDE:
            return "Only a Jekyll may walk out. A Hyde has to stay on the board."
        return "To walk out, touch a Jekyll that stands on this corner, and then the door."

    def describe(self, state: JekyllHydeState, action: int) -> str:
        return "a set-up" if action not in MOVE else self.game.action_name(action)

    def standing(self, state: JekyllHydeState, seat: int) -> str:
        jekylls, hydes = (EACH_KIND - state.lost(seat, kind) for kind in (JEKYLL, HYDE))
        return f"{plural(jekylls, 'Jekyll')}, {plural(hydes, 'Hyde')}"

    def verdict(self, state: JekyllHydeState) -> str:
        if not state.winners:
            return super().verdict(state)
        winner, loser = self.name(state.winners[0]), self.name(1 - state.winners[0])
        how = {
            "escape": "a Jekyll has escaped",
            "jekylls-captured": f"all of {loser}'s Jekylls are caught",
            "hydes-captured": f"{loser} has taken all four Hydes",
        }
        return f"{winner} wins: {how[state.ending]}."

    def narrate(self, step: Step[JekyllHydeState]) -> str:
        event, who = step.event, self.name(step.event.player)
        if event.action not in MOVE:
            return f"{who} sets up in secret."
        start, end = ends(event.action)
        if end == OFF:
            return f"{who}'s Jekyll escapes from {BOARD.name(start)}!"
        capture = f" and captures a {KINDS[event.revealed[0]]}" if event.revealed else ""
        return f"{who} moves {BOARD.name(start)} to {BOARD.name(end)}{capture}."
