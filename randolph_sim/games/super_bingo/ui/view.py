"""How bingo is shown, touched and told."""

from collections.abc import Sequence

from randolph_sim.engine.game import CHANCE
from randolph_sim.engine.words import in_words, plural
from randolph_sim.games._luck.ui.art import REACH, WIDTH
from randolph_sim.games._luck.ui.view_table import LuckView
from randolph_sim.games.super_bingo.rules import DRAW, GOAL, LINE, MARK, NOBODY, BingoState, SuperBingo
from randolph_sim.games.super_bingo.ui import art
from randolph_sim.scene import children
from randolph_sim.scene.scene import Move, Scene, Spot, Sprite
from randolph_sim.scene.svg import Point, Svg, join, stroke, through
from randolph_sim.scene.theme import INK
from randolph_sim.scene.touch import Touch
from randolph_sim.scene.view import Step

HEADER = 100  # room for a face above its card
HAT_RADIUS = 112
PLAQUE_AT = (134, 142)
BOUNCES = [(150, 170), (205, 176), (262, 110), (305, 104)]


class BingoView(LuckView[BingoState]):
    same_for_all = True
    game: SuperBingo

    def __init__(self, game: SuperBingo) -> None:
        super().__init__(game)
        self.layout = game.layout
        self.abreast = 2 if game.players in (2, 4) else 3
        self.size = 396 if game.players == 2 else 278
        self.height = art.STAGE + (HEADER + self.size + 6) * -(-game.players // self.abreast) + 14

    def _card_at(self, seat: int) -> Point:
        row, column = divmod(seat, self.abreast)
        in_row = min(self.abreast, self.game.players - row * self.abreast)
        x = WIDTH / 2 + (WIDTH - 24) / self.abreast * (column - (in_row - 1) / 2)
        return x, art.STAGE + (HEADER + self.size + 6) * (row + 1) - self.size / 2

    def _cell_at(self, seat: int, cell: int) -> Point:
        (x, y), (across, down) = self._card_at(seat), art.cell_at(self.layout, cell, self.size)
        return x + across, y + down

    def draw(self, state: BingoState, seat: int, recent: Sequence[Step[BingoState]]) -> Scene:
        seats = range(self.game.players)
        sprites = [
            *self._hat_and_balls(state),
            *(sprite for player in seats for sprite in self._card(state, player)),
            *self.celebration(state, self.height, PLAQUE_AT, 2.4 / (2.4 * len(state.winners) + 1)),
        ]
        last = f"The last ball was the {self.layout.names[state.drawn[-1]]}." if state.drawn else "No ball is out yet."
        cards = (self._told(state, player) for player in seats if state.dealing == NOBODY)
        backdrop = join([art.room(self.height), art.rack(self.layout)])
        return Scene(WIDTH, self.height, backdrop, sprites, " ".join(["Bingo.", last, *cards]))

    def _told(self, state: BingoState, seat: int) -> str:
        names = [self.layout.names[ball] for ball in min(state.gaps(seat), key=len)]
        return f"{self.name(seat)} " + (f"needs {', '.join(names)}." if names else "has bingo.")

    def _hat_and_balls(self, state: BingoState) -> list[Sprite]:
        """A ball keeps its id from under the hat, over the saucer, to the rack."""
        tipped, sprites = state.player == CHANCE and state.dealing == NOBODY, []
        for index, ball in enumerate(state.drawn):
            if ball == state.drawn[-1] and not tipped:
                picture = art.ball(self.layout, ball, art.BALL_RADIUS)
                sprites.append(Sprite(f"ball-{index}", *art.SAUCER_AT, picture, via=BOUNCES))
            else:
                at, radius = art.rack_place(self.layout, ball)
                sprites.append(Sprite(f"ball-{index}", *at, art.ball(self.layout, ball, radius)))
        if tipped:
            sprites.append(Sprite(f"ball-{len(state.drawn)}", *art.HAT_AT, Svg("")))
        x, y = art.HAT_AT
        return sprites if state.winners else [*sprites, Sprite("hat", x, y - 16 * tipped, art.HAT, -24 * tipped)]

    def _card(self, state: BingoState, seat: int) -> list[Sprite]:
        (x, y), card, livery = self._card_at(seat), state.cards[seat], self.livery(seat)
        sprites = [
            Sprite(f"card-{seat}", x, y, art.card(self.layout, tuple(card), livery, self.size)),
            self.face(state, seat, x, y - self.size / 2 - 44, 37),
        ]
        if seat in state.winners and GOAL.of(self.game) == LINE:
            lines = [line for line, gap in zip(self.game.patterns, state.gaps(seat), strict=True) if not gap]
            ribbon = "".join(through([self._cell_at(seat, line[0]), self._cell_at(seat, line[-1])]) for line in lines)
            width = art.cell_size(self.layout, self.size) * 0.92
            picture = join([stroke(ribbon, INK, width + 7), stroke(ribbon, children.SUN, width)])
            sprites.append(Sprite(f"ribbon-{seat}", 0, 0, picture))
        for cell in (cell for cell, marked in enumerate(state.marks(seat)) if marked):
            counter = art.counter(livery, art.cell_size(self.layout, self.size), card[cell] in state.drawn[-1:])
            sprites.append(Sprite(f"counter-{seat}-{cell}", *self._cell_at(seat, cell), counter, entrance="pop"))
        return sprites

    def moves(self, state: BingoState, seat: int) -> list[Move]:
        if not state.to_mark:
            return [Move(DRAW, [children.touch_here("hat", *art.HAT_AT, HAT_RADIUS, "Draw a ball")])]
        ball = state.drawn[-1]
        ring = children.beckon(art.cell_size(self.layout, self.size) * 0.5 + 10)
        at = self._cell_at(seat, state.cards[seat].index(ball))
        return [Move(MARK, [Spot("cell", *at, REACH, f"Mark the {self.layout.names[ball]}", ring)])]

    def prompt(self, state: BingoState, seat: int) -> str:
        if state.to_mark:
            return f"Touch the {self.layout.names[state.drawn[-1]]} on your card."
        return "Touch the hat to draw a ball."

    def why_not(self, state: BingoState, seat: int, touch: Touch) -> str:
        if state.to_mark and touch.sprite.startswith(("hat", "ball")):
            return f"Mark the {self.layout.names[state.drawn[-1]]} on your card before the next ball is drawn."
        if touch.sprite.startswith("ball"):
            return "A ball that has been drawn stays out. Touch the hat for another."
        if not touch.sprite.startswith(("card", "counter")):
            return ""
        owner = int(touch.sprite.split("-")[1])
        if owner != seat:
            return f"That is {self.name(owner)}'s card. {self.name(seat)} may mark only their own."
        cell = touch.nearest({cell: self._cell_at(seat, cell) for cell in range(self.layout.cells)}, self.size)
        if cell is None or state.marks(seat)[cell]:
            return "That square is marked already."
        ball = state.cards[seat][cell]
        if ball in state.drawn:
            return ""
        return f"The ball with the {self.layout.names[ball]} has not been drawn, so you cannot mark that square."

    def describe(self, state: BingoState, action: int) -> str:
        return "a draw" if action == DRAW else f"a mark on the {self.layout.names[state.drawn[-1]]}"

    def actor(self, state: BingoState) -> int:
        return state.mover if state.player == CHANCE and state.dealing == NOBODY else state.player

    def runs_on(self, step: Step[BingoState]) -> bool:
        return step.after.dealing != NOBODY

    def pause_ms(self, step: Step[BingoState]) -> int:
        return 550 if step.event.action == MARK else super().pause_ms(step)

    def narrate(self, step: Step[BingoState]) -> str:
        if step.before.dealing != NOBODY:
            return "The cards are dealt." if step.after.dealing == NOBODY else ""
        if step.event.player != CHANCE:
            return ""
        ball = self.game.ball.part(step.event.action)
        holders = [self.name(seat) for seat, card in enumerate(step.after.cards) if ball in card] or ["Nobody"]
        have = f"{in_words(holders)} {'has' if len(holders) == 1 else 'have'} it."
        return f"{self.name(step.before.mover)} draws the {self.layout.names[ball]}. {have}"

    def standing(self, state: BingoState, seat: int) -> str:
        least = min(map(len, state.gaps(seat)))
        return f"{plural(least, 'mark')} to go" if least else "bingo"
