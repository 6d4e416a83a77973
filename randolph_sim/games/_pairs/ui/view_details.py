"""How the game of details is shown, touched and told."""

from collections.abc import Sequence
from functools import cache
from math import ceil

from randolph_sim.engine.game import CHANCE
from randolph_sim.engine.words import plural
from randolph_sim.games._openmoji.ui.art_marks import frame
from randolph_sim.games._pairs.deck import CARD, DRAW, NOTHING, PAIRS, PASS, PLAY, SHOW_MATCHES, DeckGame
from randolph_sim.games._pairs.details import DetailsState
from randolph_sim.games._pairs.ui import art
from randolph_sim.games._pairs.ui.art_looks import Design
from randolph_sim.scene import children
from randolph_sim.scene.scene import Button, Move, Scene, Spot, Sprite
from randolph_sim.scene.svg import Point, Svg, arrow, circle, group
from randolph_sim.scene.theme import INK
from randolph_sim.scene.touch import Touch
from randolph_sim.scene.view import Step, View

CLOTH_TOP = 384
PILE, PILE_SIDE = (490, 195), 290
DECK, DECK_SIDE = (775, 195), 160
OWN_FACE = (84, 586)
HAND_MIDDLE, HAND_ROOM = (516, 586), (724, 390)
LARGEST_CARD, GAP = 210, 16


@cache
def hand_layout(count: int) -> tuple[float, list[Point]]:
    """The largest cards that fit side by side, and their places."""
    pitch, rows = max(
        (min(HAND_ROOM[0] / ceil(max(1, count) / rows), HAND_ROOM[1] / rows, LARGEST_CARD + GAP), -rows)
        for rows in range(1, 5)
    )
    rows, columns = -rows, ceil(count / -rows)
    places = []
    for index in range(count):
        row, column = divmod(index, columns)
        across = column - (min(columns, count - row * columns) - 1) / 2
        places.append((HAND_MIDDLE[0] + across * pitch, HAND_MIDDLE[1] + (row - (rows - 1) / 2) * pitch))
    return pitch - min(GAP, pitch / 9), places


class DetailsView(View[DetailsState]):
    for_children = True
    game: DeckGame

    def __init__(self, game: DeckGame, design: Design) -> None:
        super().__init__(game)
        self.design = design

    def draw(self, state: DetailsState, seat: int, recent: Sequence[Step[DetailsState]]) -> Scene:
        near = seat if seat >= 0 else state.mover
        sprites = [
            Sprite("deck", *DECK, art.deck(self.design, state.stock, DECK_SIDE)),
            *self._others(state, near),
            Sprite(f"face-{near}", *OWN_FACE, self._face(state, near, 46)),
            *self._pile(state),
            *self._hand(state.hands[near]),
            *children.celebration(art.WIDTH, art.HEIGHT, [self.livery(each) for each in state.winners], HAND_MIDDLE[1]),
        ]
        top = f"The card to match is {self.game.card_name(state.played[-1])}." if state.played else "The deal."
        held = "; ".join(self.game.card_name(card) for card in state.hands[near] if card >= 0)
        words = f"{top} {self.name(near)} holds {held or plural(len(state.hands[near]), 'card')}."
        return Scene(art.WIDTH, art.HEIGHT, art.table(self.design, CLOTH_TOP), sprites, words)

    def _face(self, state: DetailsState, seat: int, radius: float) -> Svg:
        return children.player(self.livery(seat), radius, seat == self.actor(state), seat in state.winners)

    def _others(self, state: DetailsState, near: int) -> list[Sprite]:
        sprites, count = [], self.game.players - 1
        for row in range(count):
            seat, y = (near + 1 + row) % self.game.players, PILE[1] + (row - (count - 1) / 2) * 118
            sprites.append(Sprite(f"fan-{seat}", 168, y, art.fan(self.design, len(state.hands[seat]), 112)))
            sprites.append(Sprite(f"face-{seat}", 76, y, self._face(state, seat, 40)))
        return sprites

    def _pile(self, state: DetailsState) -> list[Sprite]:
        shown = list(enumerate(state.played))[-2:]
        return [
            Sprite(f"card-{card}", *PILE, art.card(self.design, card, PILE_SIDE), (-3, 4)[index % 2], entrance="pop")
            for index, card in shown
        ]

    def _hand(self, hand: list[int]) -> list[Sprite]:
        side, places = hand_layout(len(hand))
        return [
            Sprite(f"card-{card}", *place, art.card(self.design, card, side), entrance="pop")
            if card >= 0
            else Sprite(f"back-{index}", *place, art.back(self.design, side))
            for index, (card, place) in enumerate(zip(hand, places, strict=True))
        ]

    def moves(self, state: DetailsState, seat: int) -> list[Move]:
        actions, hand = state.actions_of(seat), state.hands[seat]
        if actions == [DRAW]:
            return [Move(DRAW, [children.touch_here("deck", *DECK, DECK_SIDE * 0.62, "Draw a card")])]
        if actions == [PASS]:
            return [Move(PASS, [Button("pass", "Pass", primary=True, art=arrow((-40, 0), (40, 0), INK, 13))])]
        side, places = hand_layout(len(hand))
        ringed = frame(side) if SHOW_MATCHES.of(self.game) else circle(0, 0, side / 2)
        moves = []
        for action in actions:
            card = PLAY.part(action)
            spot = Spot(f"card-{card}", *places[hand.index(card)], side * 0.56, self.game.card_name(card), ringed)
            if action == actions[0] and SHOW_MATCHES.of(self.game):
                finger = group(children.finger(), x=-side * 0.36, y=side * 0.3, turn=35, scale=round(side / 240, 2))
                spot = spot._replace(art=group(ringed, finger))
            moves.append(Move(action, [spot]))
        return moves

    def prompt(self, state: DetailsState, seat: int) -> str:
        first = state.actions_of(seat)[0]
        if first not in PLAY:
            return "No card fits. " + ("Touch the deck to draw." if first == DRAW else "The deck is empty, so pass.")
        one, other = (self.game.subjects[subject] for subject in PAIRS[state.played[-1]])
        return f"Touch a card with the {one} or the {other}, and say what is on it."

    def why_not(self, state: DetailsState, seat: int, touch: Touch) -> str:
        actions = state.actions_of(seat)
        if touch.sprite == "deck" and actions[0] in PLAY:
            return "You may draw only when no card fits, and one of yours does."
        if touch.sprite.startswith("fan"):
            return "Those are another player's cards. Yours are at the bottom."
        if not touch.sprite.startswith("card"):
            return ""
        card = int(touch.sprite.removeprefix("card-"))
        if card not in state.hands[seat]:
            return "The big card is the one to match, and it stays on the pile. Yours are at the bottom."
        if PLAY.action(card) in actions:
            return ""
        one, other = (self.game.subjects[subject] for subject in PAIRS[state.played[-1]])
        return f"This card has no {one} and no {other}. The {self.design.mascot} never counts."

    def narrate(self, step: Step[DetailsState]) -> str:
        before, action = step.before, step.event.action
        name = self.name(before.mover)
        if step.event.player == CHANCE:
            return (
                f"The first card is {self.game.card_name(CARD.part(action))}." if before.receiver() == NOTHING else ""
            )
        if action in PLAY:
            return f"{name}: “{self.game.card_name(PLAY.part(action)).capitalize()}!”"
        if action == PASS:
            return f"{name} passes."
        return f"{name} draws." if before.stock else f"The played cards are shuffled, and {name} draws."

    def describe(self, state: DetailsState, action: int) -> str:
        return self.game.card_name(PLAY.part(action)) if action in PLAY else f"to {self.game.action_name(action)}"

    def standing(self, state: DetailsState, seat: int) -> str:
        return plural(len(state.hands[seat]), "card")

    def actor(self, state: DetailsState) -> int:
        return state.mover if state.player == CHANCE and state.played else state.player

    def runs_on(self, step: Step[DetailsState]) -> bool:
        return not step.after.played

    def pause_ms(self, step: Step[DetailsState]) -> int:
        # A child needs time to look at a new card, but none to watch a hand reach for the deck.
        return 0 if step.after.player == CHANCE else 650 if step.event.player == CHANCE else 1300
