"""How Leggere is shown, touched and told. A card that is face down again is in neither the picture nor the log."""

from collections.abc import Sequence
from math import ceil

from randolph_sim.engine.game import CHANCE
from randolph_sim.engine.rng import KeyedRandom, shuffle
from randolph_sim.engine.words import plural
from randolph_sim.games._openmoji.ui.art_marks import frame, mark, tally
from randolph_sim.games.leggere.rules import (
    CHECKING,
    GONE,
    NONE,
    POINT,
    POINTING,
    RIGHT,
    SAYING,
    SLIDE,
    TAKE,
    TAKING,
    THEME,
    WRONG,
    Leggere,
    LeggereState,
)
from randolph_sim.games.leggere.ui import art
from randolph_sim.games.leggere.words import THEMES, WORDS
from randolph_sim.scene import children
from randolph_sim.scene.marks import card_glow
from randolph_sim.scene.scene import Move, Scene, Spot, Sprite
from randolph_sim.scene.svg import Point, Svg, circle, group, join, text
from randolph_sim.scene.touch import Touch
from randolph_sim.scene.view import Step, View

FACES_Y = 60
TABLE_MIDDLE, TABLE_HEIGHT = 352, 464
SERIES_WIDTH, SERIES_X = 400, (220, 680)
DESK_Y, CARD_X = 724, 164
FINGER = 124  # 44 px on a phone. The table grows downwards rather than crowd its cards closer.
PHONE_HEIGHT = 900  # of the tallest picture for which that holds
TILE_X, TILE_PITCH, TILE_SIDE = 382, 142, 130
CHECK_X = {RIGHT: 500, WRONG: 720}


def _laid_out(state: LeggereState) -> list[int]:
    """The pictures on offer, from the left. In the list's order, a short word's would nearly always come first."""
    words = state.offer.copy()
    shuffle(KeyedRandom(state.turns, state.place), words)
    return words


class LeggereView(View[LeggereState]):
    same_for_all = True
    for_children = True
    game: Leggere

    def __init__(self, game: Leggere) -> None:
        super().__init__(game)
        self.pictures = [word.picture for word in THEMES[THEME.of(game)]]
        width, widest = (SERIES_WIDTH, 4) if self.game.in_pairs else (2 * SERIES_WIDTH + 54, 5)
        cards = self.game.cards
        self.columns = max(range(2, widest + 1), key=lambda n: min(width / n, 1.1 * TABLE_HEIGHT / ceil(cards / n)))
        self.rows = ceil(cards / self.columns)
        across = width / self.columns
        self.pitch = (min(across, 230), max(min(FINGER, across), min(TABLE_HEIGHT / self.rows, across, 170)))
        self.extra = max(0, self.rows * self.pitch[1] - TABLE_HEIGHT)
        self.height = art.HEIGHT + self.extra
        self.table_y, self.desk_y = TABLE_MIDDLE + self.extra / 2, DESK_Y + self.extra
        self.size = (self.pitch[0] - 12, self.pitch[1] - 12)
        self.dense = across < FINGER or self.height > PHONE_HEIGHT

    def _at(self, place: int) -> Point:
        row, column = divmod(place % WORDS, self.columns)
        middle = SERIES_X[place // WORDS] if self.game.in_pairs else art.WIDTH / 2
        return (
            middle + (column - (self.columns - 1) / 2) * self.pitch[0],
            self.table_y + (row - (self.rows - 1) / 2) * self.pitch[1],
        )

    def draw(self, state: LeggereState, seat: int, recent: Sequence[Step[LeggereState]]) -> Scene:
        winners = [self.livery(each) for each in state.winners]
        sprites = [
            *self._players(state),
            *self._table(state),
            *self._desk(state),
            *children.celebration(art.WIDTH, self.height, winners, self.table_y),
        ]
        words = f"{plural(state.left(), 'pair' if self.game.in_pairs else 'card')} left."
        if state.word != NONE:
            words += f" The last card taken says {self.game.words[state.word]}."
        return Scene(art.WIDTH, self.height, art.room(THEME.of(self.game), self.extra), sprites, words)

    def _players(self, state: LeggereState) -> list[Sprite]:
        sprites, room = [], (art.WIDTH - 30) / self.game.players
        for seat, score in enumerate(state.scores):
            x, livery = 15 + room * (seat + 0.5), self.livery(seat)
            width = min(130, room - 88)
            face = children.player(livery, 31, seat == self.actor(state), seat in state.winners)
            sprites.append(Sprite(f"score-{seat}", x + 40, FACES_Y, tally(livery, score, self.game.cards, width)))
            sprites.append(Sprite(f"face-{seat}", x - width / 2 - 4, FACES_Y, face))
        return sprites

    def _table(self, state: LeggereState) -> list[Sprite]:
        face_up = [state.first] if state.first_read else []
        if state.phase != TAKING and state.word != NONE:
            face_up.append(state.place)
        sprites = []
        for place, word in enumerate(state.table[: WORDS * (1 + self.game.in_pairs)]):
            if place % WORDS >= self.game.cards:
                continue
            if word == GONE:
                drawn = art.gap(*self.size)
            elif place in face_up:
                drawn = art.turned(self.game.words[word], *self.size)
            else:
                ring = [card_glow(*self.size)] if place in (state.place, state.first, state.partner) else []
                drawn = join([*ring, art.back(*self.size, place // WORDS)])
            sprites.append(Sprite(f"place-{place}", *self._at(place), drawn))
        return sprites

    def _desk(self, state: LeggereState) -> list[Sprite]:
        if state.word == NONE:
            return [Sprite("box", art.WIDTH / 2, self.desk_y, self._box_lid())] if state.place == NONE else []
        name = self.pictures[state.word] if state.phase in (TAKING, CHECKING) else None
        card = art.card(self.game.words[state.word], name)
        sprites = [Sprite(f"card-{state.place}", CARD_X, self.desk_y, card, entrance="pop")]
        livery = self.livery(state.reader)
        if state.phase == POINTING:
            tiles = (art.tile(self.pictures[word], TILE_SIDE) for word in _laid_out(state))
            sprites += [Sprite(f"tile-{n}", TILE_X + n * TILE_PITCH, self.desk_y, tile) for n, tile in enumerate(tiles)]
        elif state.phase == SAYING:
            speaker = join([children.face(livery, 62, laughing=True), group(art.speech(), x=190, y=-24)])
            sprites.append(Sprite("speaker", 490, self.desk_y + 14, speaker))
        elif state.phase == CHECKING:
            sprites += [Sprite(f"check-{way}", x, self.desk_y, mark(way == RIGHT, 66)) for way, x in CHECK_X.items()]
        elif state.phase == TAKING:
            paired = self.game.in_pairs and state.table[state.place] == GONE
            if paired:
                sprites.append(Sprite("twin", CARD_X + art.CARD_WIDTH + 10, self.desk_y, card, 3, entrance="pop"))
            kept = [text("+1", 116, 0, 64)] if state.table[state.place] == GONE else []
            result = [children.face(livery, 62, state.success), group(mark(state.success, 34), x=48, y=50), *kept]
            sprites.append(Sprite("result", 690 if paired else 500, self.desk_y - 8, join(result), entrance="pop"))
        return sprites

    def _box_lid(self) -> Svg:
        return join(group(art.drawing(name, 140), x=(n - 2) * 165) for n, name in enumerate(self.pictures[-5:]))

    def moves(self, state: LeggereState, seat: int) -> list[Move]:
        actions = state.actions_of(seat)
        if actions and state.phase == POINTING:
            actions = [POINT.action(word) for word in _laid_out(state)]
        return [Move(action, [self._spot(action, index)]) for index, action in enumerate(actions)]

    def _spot(self, action: int, index: int) -> Spot:
        if action in TAKE:
            place, radius = TAKE.part(action), min(self.pitch) / 2
            row, column = divmod(place % WORDS, self.columns)
            side = ("Left, ", "Right, ")[place // WORDS] if self.game.in_pairs else ""
            # One hand says "touch any of these". A ring on each of forty cards would dazzle.
            dot = join([circle(0, 0, radius), circle(0, 0, radius / 4, children.SUN, **children.outlined(2))])
            look = children.beckon(radius * 0.8) if index == 0 else dot
            return Spot(f"place-{place}", *self._at(place), radius, f"{side}row {row + 1}, card {column + 1}", look)
        if action in POINT:
            label = f"Picture: {self.game.words[POINT.part(action)]}"
            x = TILE_X + index * TILE_PITCH
            return Spot(f"tile-{index}", x, self.desk_y, TILE_PITCH / 2, label, frame(TILE_SIDE - 6))
        if action == SLIDE:
            return children.touch_here("sleeve", CARD_X, self.desk_y - 42, 66, "Slide the card out")
        label = "It was read correctly" if action == RIGHT else "It was misread"
        return children.touch_here(self.game.action_name(action), CHECK_X[action], self.desk_y, 84, label, hand=False)

    def prompt(self, state: LeggereState, seat: int) -> str:
        if state.phase == TAKING:
            return "Touch a blue card." if state.first == NONE else "Find the same word on the other side."
        if state.phase == POINTING:
            return "Read the word, and touch its picture."
        if state.phase == SAYING:
            return "Read the word aloud. Then touch the sleeve to see the picture."
        return "Was it read correctly? The grown-up decides."

    def why_not(self, state: LeggereState, seat: int, touch: Touch) -> str:
        if touch.sprite.startswith("card") and state.phase == POINTING:
            return "The sleeve hides the picture until you have chosen. Touch one of the four beside it."
        if not touch.sprite.startswith("place"):
            return ""
        place = int(touch.sprite.removeprefix("place-"))
        if state.table[place] == GONE:
            return "The card that lay here has been won."
        if state.phase != TAKING:
            return "You read one card at a time. Finish with the one at the bottom first."
        if state.first != NONE and place // WORDS == state.first // WORDS:
            return "The second card must come from the other side of the table."
        return ""

    def narrate(self, step: Step[LeggereState]) -> str:
        before, after = step.before, step.after
        name = self.name(before.mover)
        if after.phase != TAKING:
            return ""
        word = f"“{self.game.words[after.word]}”"
        if after.left() < before.left():
            return f"{name} finds the pair of {word}." if self.game.in_pairs else f"{name} reads {word} and keeps it."
        return f"{name} reads {word}." if after.success else f"{name} needs the picture for {word}."

    def describe(self, state: LeggereState, action: int) -> str:
        if action in TAKE:
            return f"the card at {self._spot(action, 1).label.lower()}"
        if action in POINT:
            return f"the picture of “{self.game.words[POINT.part(action)]}”"
        return {SLIDE: "to look", RIGHT: "a right reading", WRONG: "a wrong reading"}[action]

    def standing(self, state: LeggereState, seat: int) -> str:
        return plural(state.scores[seat], "pair" if self.game.in_pairs else "card")

    def actor(self, state: LeggereState) -> int:
        return state.mover if state.player == CHANCE else state.player

    def runs_on(self, step: Step[LeggereState]) -> bool:
        return True

    def pause_ms(self, step: Step[LeggereState]) -> int:
        # Long enough for a child to read along with a bot.
        return 0 if step.after.player == CHANCE else 1000 if step.after.phase == CHECKING else 1900
