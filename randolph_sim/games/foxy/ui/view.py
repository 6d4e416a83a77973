"""How Foxy is shown, clicked and told."""

from collections.abc import Sequence

from randolph_sim.engine.game import CHANCE
from randolph_sim.engine.grid import OFF
from randolph_sim.engine.words import plural
from randolph_sim.games.foxy.rules import (
    BOARD,
    CORNERS,
    EMPTY,
    GREY,
    GREYS,
    INTERVAL,
    NEXT_ROUND,
    PIECES,
    PUT_GREY,
    RAYS,
    SCATTER,
    SLIDE,
    START,
    SWAP,
    TUBES,
    FoxyState,
    opposite,
    route,
)
from randolph_sim.games.foxy.ui import art
from randolph_sim.scene.scene import Button, Move, Scene, Spot, Sprite
from randolph_sim.scene.svg import circle, join, square, stroke, through
from randolph_sim.scene.theme import PAPER, Livery
from randolph_sim.scene.touch import Touch
from randolph_sim.scene.view import Step, View

BUTTONS = {
    SCATTER: Button("scatter", "Choose for me", primary=True),
    SWAP: Button("swap", "Take Yellow"),
    NEXT_ROUND: Button("next-round", "Next round", primary=True),
}
DESCRIPTIONS = {SCATTER: "to scatter the greys", SWAP: "to take Yellow", NEXT_ROUND: "the next round"}


class FoxyView(View[FoxyState]):
    same_for_all = True

    def livery(self, side: int) -> Livery:
        return art.LIVERIES[side]

    def seat_name(self, seat: int) -> str:
        return ["First player", "Second player"][seat]

    def actor(self, state: FoxyState) -> int:
        return state.opener() if state.player == CHANCE else state.player

    def draw(self, state: FoxyState, seat: int, recent: Sequence[Step[FoxyState]]) -> Scene:
        sprites = self._trail(recent)
        sprites += [
            Sprite(f"piece-{cell}", *art.centre(cell), art.piece(colour), entrance="pop")
            for cell, colour in enumerate(state.board)
            if colour != EMPTY
        ]
        # The nearer tube is drawn last, since it stands in front.
        standing = sorted((cell, side) for side, cell in enumerate(state.tubes) if cell != OFF)
        sprites += [
            Sprite(f"tube-{side}", *art.centre(cell), art.tube(side, state.left[side]), entrance="pop")
            for cell, side in standing
        ]
        if state.phase == GREYS:
            to_place = plural(PIECES - state.board.count(GREY), "grey")
            sprites.append(Sprite("greys", art.WIDTH - 30, 30, art.caption(f"{to_place} to place", "end")))
        if state.game.rounds > 1:
            number = state.match.rounds + (0 not in state.left)
            sprites.append(Sprite("round", 30, 30, art.caption(f"Round {number} of {state.game.rounds}", "start")))
        tubes = [f"{self.name(side)} on {BOARD.name(cell)} holds {state.left[side]}. " for cell, side in standing]
        empty = [BOARD.name(cell) for cell, colour in enumerate(state.board) if colour == EMPTY and cell not in CORNERS]
        words = f"Foxy. {''.join(tubes)}Empty hollows: {', '.join(empty) or 'none'}."
        return Scene(art.WIDTH, art.HEIGHT, art.board(), sprites, words)

    def _trail(self, recent: Sequence[Step[FoxyState]]) -> list[Sprite]:
        steps = [step for step in recent[-2:] if step.event.action != SWAP]
        if not steps or steps[-1].event.action not in SLIDE:
            return []
        before, event, _ = steps[-1]
        start = art.centre(before.tubes[before.side_of(event.player)])
        line = stroke(through([start, art.centre(event.action)]), PAPER, 76, opacity=0.38)
        return [Sprite("trail", 0, 0, join([line, circle(*start, 37, stroke=PAPER, stroke_width=3)]))]

    def moves(self, state: FoxyState, seat: int) -> list[Move]:
        return [Move(action, [BUTTONS.get(action) or self._spot(state, action)]) for action in state.actions_of(seat)]

    def _spot(self, state: FoxyState, action: int) -> Spot:
        if action in SLIDE:
            sown = len(state.sown(action))
            cell, label, mark = action, f"Move to {BOARD.name(action)}, dropping {sown}", art.stop(sown)
        elif action in PUT_GREY:
            cell = PUT_GREY.part(action)
            label, mark = f"Grey piece on {BOARD.name(cell)}", circle(0, 3, 9, "#c9cbce", opacity=0.7)
        else:
            cell = CORNERS[START.part(action)]
            label = f"Start Yellow on {BOARD.name(cell)}"
            mark = square(84, rx=20, stroke=art.LIVERIES[0].fill, stroke_width=7)
        return Spot(self.game.action_name(action), *art.centre(cell), art.CELL / 2, label, mark)

    def prompt(self, state: FoxyState, seat: int) -> str:
        if state.phase == GREYS:
            return f"Touch hollows to fill them with grey pieces: {PIECES - state.board.count(GREY)} to go."
        if state.phase == TUBES:
            return "Touch a corner for the Yellow tube. Blue will start opposite."
        if state.phase == INTERVAL:
            return f"{self.name(state.left.index(0))} has won the round. You set up the next."
        if state.may_swap:
            return "Choose your colour: move Blue, or take Yellow and let your opponent move."
        if state.plies == 0 and state.game.pie:
            return "Move Yellow, but not too well: your opponent then chooses a colour."
        return "Touch where your tube should stop. A number shows the pieces it drops."

    def why_not(self, state: FoxyState, seat: int, touch: Touch) -> str:
        cell = touch.nearest({cell: art.centre(cell) for cell in range(BOARD.size)}, art.CELL * 0.7)
        if touch.sprite.startswith("tube-"):  # it stands taller than its square
            cell = state.tubes[int(touch.sprite.removeprefix("tube-"))]
        if cell is None or state.phase == INTERVAL:
            return ""
        if state.phase == GREYS:
            if cell in CORNERS:
                return "A corner has no hollow, so no grey piece can go there."
            return "That hollow has a grey piece in it already." if state.board[cell] == GREY else ""
        if state.phase == TUBES:
            return "" if cell in CORNERS else "The tubes start in the corners, where the foxes are."
        return self._why_not_slide(state, state.side_of(seat), cell)

    def _why_not_slide(self, state: FoxyState, side: int, cell: int) -> str:
        own, other = state.tubes[side], state.tubes[1 - side]
        if cell == own:
            return "This is your tube. Just touch the square where it should stop."
        if cell == other:
            if state.may_swap:
                return "To make this tube yours, press Take Yellow."
            return f"That is {self.name(1 - side)}'s tube. You may not move it, or land on it."
        if not any(cell in ray for ray in RAYS[own]):
            return "Your tube slides in one straight line: along a row, a column or a diagonal."
        if other in route(own, cell):
            return f"{self.name(1 - side)}'s tube is in the way, and you may not pass it."
        return "" if cell in state.legal_actions() else "In this game a move must drop a piece if any move can."

    def standing(self, state: FoxyState, seat: int) -> str:
        held = f"{state.left[state.side_of(seat)]} in the tube"
        return held if state.game.rounds == 1 else f"{held}, {state.match.totals[seat]} against"

    def verdict(self, state: FoxyState) -> str:
        if not state.winners:
            return super().verdict(state)
        winner, (fewer, more) = self.name(state.side_of(state.winners[0])), sorted(state.match.totals)
        if state.game.rounds == 1:
            return f"{winner} wins, with {plural(more, 'piece')} still in the other tube."
        return f"{winner} wins the match, with {plural(fewer, 'piece')} left over against {more}."

    def describe(self, state: FoxyState, action: int) -> str:
        if action in SLIDE:
            return f"the move to {BOARD.name(action)}, dropping {len(state.sown(action))}"
        if action in PUT_GREY:
            return f"a grey on {BOARD.name(PUT_GREY.part(action))}"
        return DESCRIPTIONS.get(action) or f"to start from {BOARD.name(CORNERS[START.part(action)])}"

    def narrate(self, step: Step[FoxyState]) -> str:
        before, action, after = step.before, step.event.action, step.after
        if action == SWAP:
            return "The second player takes Yellow, so the opener plays Blue."
        if action == NEXT_ROUND:
            return f"Round {after.match.rounds + 1}. The new opener has Yellow for now."
        if action == SCATTER:
            return "The greys are scattered by lot."
        if action in START:
            corner = CORNERS[START.part(action)]
            return f"Yellow starts on {BOARD.name(corner)}, and Blue on {BOARD.name(opposite(corner))}."
        if action in PUT_GREY:
            greys = [BOARD.name(cell) for cell, colour in enumerate(after.board) if colour == GREY]
            return f"The greys are on {', '.join(greys)}." if after.phase == TUBES else ""
        side = before.side_of(step.event.player)
        sown = before.left[side] - after.left[side]
        line = f"{self.name(side)} moves {BOARD.name(before.tubes[side])} to {BOARD.name(action)}"
        return line + (f" and drops {sown}." if sown else ".") + ("" if after.left[side] else " The tube is empty!")

    def pause_ms(self, step: Step[FoxyState]) -> int:
        if step.after.phase == INTERVAL:
            return 2500
        return 50 if step.after.phase == GREYS else 500
