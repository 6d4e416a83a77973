"""How Derby is shown, touched and told."""

from collections.abc import Sequence

from randolph_sim.engine.game import CHANCE
from randolph_sim.engine.words import plural
from randolph_sim.games._luck.ui import art as table
from randolph_sim.games._luck.ui.view_table import LuckView
from randolph_sim.games.derby.rules import BLANK, COLOURS, MOVE, NOBODY, PIECES, RACERS, THROW, Derby, DerbyState
from randolph_sim.games.derby.ui import art
from randolph_sim.scene import children, pieces
from randolph_sim.scene.marks import glow
from randolph_sim.scene.scene import Move, Scene, Sprite
from randolph_sim.scene.svg import Point, Svg, join
from randolph_sim.scene.touch import Touch
from randolph_sim.scene.view import Step

FACES_WIDTH = 530
CORNERS = [(-1, -1), (1, -1), (-1, 1), (1, 1)]

Steps = Sequence[Step[DerbyState]]


def has_run(step: Step[DerbyState]) -> bool:
    return step.event.action != THROW and not step.after.wasted and not step.after.unmoved


class DerbyView(LuckView[DerbyState]):
    same_for_all = True
    game: Derby

    def __init__(self, game: Derby) -> None:
        super().__init__(game)
        self.boards = tuple(game.boards)
        self.kind = RACERS.of(game)
        self.top = art.table_top(self.boards)
        self.cup_y = self.top + art.TABLE_HEIGHT / 2 - 6
        self.room = FACES_WIDTH / game.players
        self.slots = game.goal or PIECES
        self.slots_a_row = min(self.slots, 4 if game.players == 2 else 3 if self.slots > PIECES else 2)
        self.slot_width = min(62 if self.slots_a_row == self.slots else 46, (self.room - 18) / self.slots_a_row)

    def draw(self, state: DerbyState, seat: int, recent: Steps) -> Scene:
        height = self.top + art.TABLE_HEIGHT
        route = self._squares_ahead(recent[-1].before, recent[-1].after) if recent and has_run(recent[-1]) else []
        prints = route if not state.unmoved else self._squares_ahead(state, state)
        sprites = [
            *self._boards(state),
            *(Sprite(f"print-{state.throws()}-{i}", x, y + 64, art.footprint()) for i, (x, y) in enumerate(prints)),
            *(sprite for player in range(self.game.players) for sprite in self._player(state, player)),
            *(self._racer(state, piece, route if piece == state.colour else []) for piece in range(PIECES)),
            *self.cup_and_dice(state, self.cup_y, state.throws(), self._dice(state)),
            *self.celebration(state, height, (table.WIDTH / 2, self.top / 2)),
        ]
        racers = (self._told(state, piece) for piece in range(PIECES))
        scores = (f"{self.name(player)} has {score} home." for player, score in enumerate(state.scores))
        return Scene(table.WIDTH, height, art.field(self.boards), sprites, " ".join(["Derby.", *racers, *scores]))

    def _called(self, piece: int) -> str:
        return f"{COLOURS[piece]} {self.kind.removesuffix('s')}"

    def _told(self, state: DerbyState, piece: int) -> str:
        left = self.game.length - state.places[piece]
        return f"The {self._called(piece)} " + (f"needs {left}." if left else "is home.")

    def _boards(self, state: DerbyState) -> list[Sprite]:
        """There are only two: the one behind goes to the front as soon as it is empty."""
        rear = min(art.row_of(self.boards, min(state.places)), len(self.boards) - 2)
        return [
            Sprite(f"board-{row % 2}", table.WIDTH / 2, art.row_y(row), art.board(row, self.boards[row]))
            for row in (rear, rear + 1)
        ]

    def _slot_at(self, seat: int, index: int) -> Point:
        row, column = divmod(index, self.slots_a_row)
        x = 20 + self.room * (seat + 0.5) + self.slot_width * (column - (self.slots_a_row - 1) / 2)
        return x, self.top + (166 if self.slots_a_row == self.slots else 136 + 44 * row)

    def _player(self, state: DerbyState, seat: int) -> list[Sprite]:
        radius, low = self.slot_width / 2 - 2, self.slots_a_row == self.slots
        x = 20 + self.room * (seat + 0.5)
        sprites = [
            Sprite(f"stable-{seat}", x, self.top + 60, art.stable(self.livery(seat), self.room - 10, 145)),
            self.face(state, seat, x, self.top + 60 + 8 * low, 37 + 4 * low),
        ]
        sprites += [Sprite(f"slot-{seat}-{i}", *self._slot_at(seat, i), art.slot(radius)) for i in range(self.slots)]
        stars = range(state.scores[seat] if self.game.goal else 0)
        return sprites + [
            Sprite(f"star-{seat}-{i}", *self._slot_at(seat, i), art.prize(radius), entrance="pop") for i in stars
        ]

    def _stand(self, state: DerbyState, piece: int) -> tuple[Point, float]:
        """Where a racing piece is drawn, and how large: it has a corner of a square that it shares."""
        place = state.places[piece]
        (x, y), width = art.square_at(self.boards, place), art.SPAN / self.boards[art.row_of(self.boards, place)]
        sharing = [other for other in range(PIECES) if state.places[other] == place]
        if len(sharing) == 1:
            return (x, y), round(min(1.15, width / 95), 2)
        across, down = CORNERS[piece] if len(sharing) > 2 else (0, 2 * sharing.index(piece) - 1)
        return (x + across * min(34, width / 4), y + down * 39), round(min(0.66 if across else 0.8, width / 130), 2)

    def _racer(self, state: DerbyState, piece: int, route: list[Point]) -> Sprite:
        taker = state.takers[piece]
        if taker != NOBODY:
            at = self._slot_at(taker, state.takers[:piece].count(taker))
            return Sprite(f"racer-{piece}", *at, art.racer(self.kind, piece, 0, self.slot_width / 100), via=route)
        at, scale = self._stand(state, piece)
        figure = art.racer(self.kind, piece, art.row_of(self.boards, state.places[piece]), scale)
        under = [glow(56 * scale, 56 * scale)] if piece == state.colour and state.player != CHANCE else []
        return Sprite(f"racer-{piece}", *at, join([*under, figure]), via=route[:-1] if state.places[piece] else route)

    def _squares_ahead(self, start: DerbyState, thrown: DerbyState) -> list[Point]:
        first = start.places[thrown.colour]
        last = min(first + thrown.pips, self.game.length)
        return [art.square_at(self.boards, place) for place in range(first + 1, last + 1)]

    def _dice(self, state: DerbyState) -> list[Svg]:
        if not state.throws():
            return []
        colour = table.colour_die(None if state.colour == BLANK else art.RACERS[state.colour])
        dice = [colour, pieces.pip_die(state.pips, table.DIE_SIDE)]
        return [table.wasted(die) for die in dice] if state.wasted else dice

    def moves(self, state: DerbyState, seat: int) -> list[Move]:
        if not state.unmoved:
            return self.touch_cup(THROW, self.cup_y)
        (x, y), scale = self._stand(state, state.colour)
        spot = children.touch_here("racer", x, y, table.REACH, f"Move the {self._called(state.colour)}")
        return [Move(MOVE, [spot._replace(art=children.beckon(max(44, 60 * scale)))])]

    def prompt(self, state: DerbyState, seat: int) -> str:
        if not state.unmoved:
            return "Touch the cup to throw the dice."
        return f"Touch the {self._called(state.colour)} to move it {plural(state.pips, 'square')}."

    def why_not(self, state: DerbyState, seat: int, touch: Touch) -> str:
        piece = next((piece for piece in range(PIECES) if touch.sprite == f"racer-{piece}"), None)
        on_road = touch.sprite.startswith(("racer", "board", "print"))
        if piece is not None and state.takers[piece] != NOBODY:
            return f"The {self._called(piece)} is home, and {self.name(state.takers[piece])} keeps it."
        if not state.unmoved:
            return "The dice say which racer moves, and how far. Touch the cup first." if on_road else ""
        due = self._called(state.colour)
        if touch.sprite == "cup":
            return f"The {due} must move before the next throw."
        if piece not in (None, state.colour):
            return f"The colour die shows {COLOURS[state.colour]}, so only the {due} may move."
        return f"The other die says how far. Touch the {due}, and it will move by itself." if on_road else ""

    def describe(self, state: DerbyState, action: int) -> str:
        return "a throw" if action == THROW else f"a move for the {self._called(state.colour)}"

    def narrate(self, step: Step[DerbyState]) -> str:
        before, after, name, lines = step.before, step.after, self.name(step.before.mover), []
        if step.event.player == CHANCE and after.colour == BLANK:
            lines.append(f"{name} throws a blank.")
        elif step.event.player == CHANCE:
            idle = ", but that one is home" if after.wasted else ""
            lines.append(f"{name} throws {self.game.action_name(step.event.action)}{idle}.")
        if after.scores != before.scores:
            lines.append(f"{name} brings the {self._called(after.colour)} home.")
        return " ".join(lines)

    def standing(self, state: DerbyState, seat: int) -> str:
        return f"{state.scores[seat]}{f' of {self.game.goal}' if self.game.goal else ''} home"
