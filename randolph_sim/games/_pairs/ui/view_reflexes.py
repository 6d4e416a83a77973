"""How the game of reflexes is shown, touched and told. A covered card is in neither the picture nor the log."""

from collections.abc import Sequence

from randolph_sim.engine.game import CHANCE
from randolph_sim.engine.words import plural
from randolph_sim.games._openmoji.ui.art_marks import mark, tally
from randolph_sim.games._pairs.deck import CARDS, NAME, NOTHING, SIDE_BY_SIDE, STOP, TURN, WAIT, DeckGame
from randolph_sim.games._pairs.reflexes import PILE, ReflexState
from randolph_sim.games._pairs.ui import art
from randolph_sim.games._pairs.ui.art_looks import Design
from randolph_sim.scene import children
from randolph_sim.scene.children import SUN
from randolph_sim.scene.marks import halo
from randolph_sim.scene.scene import Move, Scene, Spot, Sprite
from randolph_sim.scene.svg import Svg, group, join, square, star
from randolph_sim.scene.theme import WHITE
from randolph_sim.scene.touch import Touch
from randolph_sim.scene.view import Step, View

CLOTH_TOP = 484
CARD_Y, TOP_X, TOP_SIDE = 282, 490, 340
BEFORE_X, BEFORE_SIDE = 162, 260
DECK, DECK_SIDE = (785, CARD_Y), 140
FACE_Y, SIGN_Y, SIGN_RADIUS = 556, 700, 76
SUBJECT_RADIUS = 0.28  # of a card's side
STOP_KEYS = ["a", "l", "c", "n"]
COUNT = ["One", "Two", "Three", "Four", "Five"]


class ReflexView(View[ReflexState]):
    for_children = True
    counts_in = False  # the race is on from the moment that a card is turned
    game: DeckGame

    def __init__(self, game: DeckGame, design: Design) -> None:
        super().__init__(game)
        self.design = design

    def draw(self, state: ReflexState, seat: int, recent: Sequence[Step[ReflexState]]) -> Scene:
        sprites = [
            Sprite("count", TOP_X, 56, art.counter(self.design, len(state.pile), PILE)),
            Sprite("deck", *DECK, art.deck(self.design, state.stock, DECK_SIDE)),
            *self._pile(state),
            *(sprite for each in range(self.game.players) for sprite in self._station(state, each)),
            *self._outcome(state),
            *children.celebration(art.WIDTH, art.HEIGHT, [self.livery(each) for each in state.winners], CARD_Y),
        ]
        words = f"{self.name(state.captain)} is Captain."
        if state.pile:
            words += f" Card {len(state.pile)} is {self.game.card_name(state.pile[-1])}."
        return Scene(art.WIDTH, art.HEIGHT, art.table(self.design, CLOTH_TOP), sprites, words)

    def _x(self, seat: int) -> float:
        return 12 + (art.WIDTH - 24) * (seat + 0.5) / self.game.players

    def _pile(self, state: ReflexState) -> list[Sprite]:
        checked = state.taker != NOTHING and state.caller != NOTHING
        common = state.common() if checked else NOTHING
        sprites = [
            Sprite(f"under-{depth}", TOP_X, CARD_Y, square(TOP_SIDE, WHITE, rx=34, **children.outlined(5)), turn)
            for depth, turn in enumerate((-5, 4, -2, 6)[: max(0, len(state.pile) - 1)])
        ]
        shown = state.pile[-2 if checked or SIDE_BY_SIDE.of(self.game) else -1 :]
        for card in shown:
            x, side = (TOP_X, TOP_SIDE) if card == shown[-1] else (BEFORE_X, BEFORE_SIDE)
            face = art.card(self.design, card, side)
            if common != NOTHING:
                across, down = art.subject_at(card, common, side)
                face = join([face, group(halo(side * SUBJECT_RADIUS, SUN, 7, 5), x=across, y=down)])
            sprites.append(Sprite(f"card-{card}", x, CARD_Y, face, entrance="pop"))
        return sprites

    def _station(self, state: ReflexState, seat: int) -> list[Sprite]:
        x, livery = self._x(seat), self.livery(seat)
        face = children.player(livery, 40, seat == self.actor(state), seat in state.winners)
        if seat == state.caller:
            sign = join([star(14, 98, 78, children.SUN, **children.outlined()), art.stop_sign(livery, SIGN_RADIUS)])
        elif seat == state.captain:
            sign = join([group(children.face(livery, 50), y=20), group(art.captains_cap(120), y=-14)])
        else:
            sign = group(art.stop_sign(livery, SIGN_RADIUS), opacity=0.3)
        return [
            Sprite(f"sign-{seat}", x, SIGN_Y, sign),
            Sprite(f"face-{seat}", x - 50, FACE_Y, face),
            Sprite(f"score-{seat}", x + 52, FACE_Y, tally(livery, state.scores[seat], 2 * CARDS, 86)),
        ]

    def _outcome(self, state: ReflexState) -> list[Sprite]:
        if state.taker == NOTHING or state.winners:
            return []
        gain = join([group(art.fan(self.design, len(state.pile), 90), x=76), self._laughing(state.taker)])
        sprites = [Sprite("gain", 66, 72, gain, entrance="pop")]
        if state.caller != NOTHING:
            sprites.append(Sprite("mark", 306, 420, mark(state.taker == state.caller, 48), entrance="pop"))
        return sprites

    def _laughing(self, seat: int) -> Svg:
        return children.face(self.livery(seat), 44, laughing=True)

    def moves(self, state: ReflexState, seat: int) -> list[Move]:
        return [Move(action, [self._spot(state, seat, action)]) for action in state.actions_of(seat) if action != WAIT]

    def _spot(self, state: ReflexState, seat: int, action: int) -> Spot:
        if action == TURN:
            return children.touch_here("deck", *DECK, DECK_SIDE * 0.62, "Turn the next card")._replace(key=" ")
        if action == STOP:
            label, sign = f"{self.name(seat)}: STOP", art.stop_sign(self.livery(seat), SIGN_RADIUS)
            return Spot(f"stop-{seat}", self._x(seat), SIGN_Y, SIGN_RADIUS * 1.15, label, sign, key=STOP_KEYS[seat])
        across, down = art.subject_at(state.pile[-1], NAME.part(action), TOP_SIDE)
        name = self.game.subjects[NAME.part(action)]
        spot = children.touch_here(f"subject-{NAME.part(action)}", TOP_X + across, CARD_Y + down, 96, name, hand=False)
        return spot._replace(key="ArrowUp" if down < 0 else "ArrowDown")

    def prompt(self, state: ReflexState, seat: int) -> str:
        if state.caller != NOTHING:
            return f"{self.name(state.caller)}: touch the picture that both cards have."
        if seat == state.captain:
            return f"{self.name(seat)} turns the cards. The others watch for a match."
        return "Touch your STOP sign if this card matches the last."

    def keys(self, state: ReflexState, seat: int) -> str:
        if state.caller != NOTHING:
            return "Or use the up or down arrow."
        if seat == state.captain:
            return "Space turns a card."
        return f"{self.name(seat)}'s key is {STOP_KEYS[seat].upper()}."

    def why_not(self, state: ReflexState, seat: int, touch: Touch) -> str:
        # Several children may share the screen, so a reason must be true whichever of them has touched it.
        if state.caller != NOTHING:
            return ""
        if touch.sprite == "deck":
            return f"Only the Captain turns a card, and only after {plural(self.game.seconds, 'second')}."
        if touch.sprite == f"sign-{state.captain}":
            return f"{self.name(state.captain)} is Captain, and may not call STOP."
        return "A watcher touches STOP first, and then the picture." if touch.sprite.startswith("card") else ""

    def narrate(self, step: Step[ReflexState]) -> str:
        before, after = step.before, step.after
        if step.event.player == CHANCE:
            opening = f"{self.name(after.captain)} is Captain. " if before.stock == CARDS else ""
            return f"{opening}“{COUNT[len(after.pile) - 1]}…”"
        if after.taker == NOTHING:
            return f"{self.name(after.caller)}: “STOP!”" if after.caller != before.caller else ""
        takes = f"{self.name(after.taker)} takes {plural(len(after.pile), 'card')}."
        if after.caller == NOTHING:
            return f"Nobody has called. {takes}"
        if after.named == NOTHING:
            return f"No picture is named. {takes}"
        said = self.game.subjects[after.named].capitalize()
        return f"“{said}!” That is {'right' if after.taker == after.caller else 'wrong'}. {takes}"

    def standing(self, state: ReflexState, seat: int) -> str:
        return plural(state.scores[seat], "card") + (", Captain" if seat == state.captain else "")

    def actor(self, state: ReflexState) -> int:
        return state.caller if state.taker == NOTHING else NOTHING

    def pause_ms(self, step: Step[ReflexState]) -> int:
        return 2400 if step.after.taker != NOTHING else 0
