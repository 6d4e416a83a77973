"""How Drachenfels is shown and told."""

import math
from collections.abc import Sequence

from randolph_sim.engine.cards import spread
from randolph_sim.engine.game import CHANCE, HIDDEN
from randolph_sim.engine.words import plural
from randolph_sim.games.drachenfels.hands import CARD_NAMES, KINDS, NO_CARD, RAINBOW
from randolph_sim.games.drachenfels.plays import BANISH, DONE, DRAW, OFF, SWING, Play
from randolph_sim.games.drachenfels.realm import SIDE
from randolph_sim.games.drachenfels.rules import (
    BANISHING,
    CASTING,
    DRAWING,
    LOOKING,
    SWINGING,
    Drachenfels,
    DrachenfelsState,
)
from randolph_sim.games.drachenfels.ui import art, art_pieces, reasons
from randolph_sim.games.drachenfels.ui.art_pieces import CARD
from randolph_sim.games.drachenfels.ui.view_moves import HAND_X, Touches, fan, in_castle, knight_place, laid_out
from randolph_sim.games.drachenfels.words import place, told
from randolph_sim.scene import cards
from randolph_sim.scene.focus import close_up
from randolph_sim.scene.scene import Box, Move, Scene, Sprite
from randolph_sim.scene.svg import Point, circle, group, join, stroke, tag, text, through
from randolph_sim.scene.theme import GOLD, SERIF
from randolph_sim.scene.touch import Touch
from randolph_sim.scene.view import Step, View

Steps = Sequence[Step[DrachenfelsState]]

RAINBOW_REACH = 0.66  # of the way from its crag to the middle of the castle
ROAD_AHEAD = 170  # how much of the map a close-up keeps beyond the knight and the castle


class DrachenfelsView(View[DrachenfelsState]):
    dense = True

    def __init__(self, game: Drachenfels) -> None:
        super().__init__(game)
        self.realm = game.realm
        self.plays = game.plays.all

    def draw(self, state: DrachenfelsState, seat: int, recent: Steps) -> Scene:
        sprites = [*self._ways(state), self._last_turn(recent), *self._figures(state, recent)]
        sprites += [*self._shoes(state, seat), *self._cards(state, seat)]
        return Scene(
            SIDE, art.HEIGHT, art.board(self.realm), sprites, self._words(state, seat), self._focus(state, seat)
        )

    def _focus(self, state: DrachenfelsState, seat: int) -> Box | None:
        """The cards lie below the map, so a player who needs them can do without its far side only."""
        if state.player != seat or state.is_terminal():
            return None
        here, castle = self.realm.places[state.knights[seat]], self.realm.places[self.realm.castle]
        if state.phase in (LOOKING, SWINGING):
            return close_up([here, castle], SIDE, SIDE)
        top = min(here[1], castle[1]) - ROAD_AHEAD
        return (0, top, SIDE, art.HEIGHT - top) if top > 0 else None

    def _ways(self, state: DrachenfelsState) -> list[Sprite]:
        places, sprites = self.realm.places, []
        for gap in state.bridges:
            deck = group(art_pieces.bridge(), turn=art.heading(self.realm, gap))
            sprites.append(Sprite(f"bridge-{gap}", *places[gap], deck, entrance="pop", fades=True))
        for crag in state.rainbows:
            across, down = (RAINBOW_REACH * (places[self.realm.castle][axis] - places[crag][axis]) for axis in (0, 1))
            arch = art_pieces.rainbow(round(across), round(down))
            sprites.append(Sprite(f"rainbow-{crag}", *places[crag], arch, entrance="pop", fades=True))
        return sprites

    def _route(self, step: Step[DrachenfelsState]) -> list[Point]:
        if step.event.player == CHANCE or (play := self.plays[step.event.action]).kind >= RAINBOW:
            return []
        return [self.realm.places[space] for space in step.before.route(play.kind, play.to)]

    def _last_turn(self, recent: Steps) -> Sprite:
        """The hoofprints of the latest turn, and a ring wherever it put something down."""
        played = [step for step in recent if step.event.player != CHANCE]
        marks = []
        for step in (step for step in played if step.before.turns == played[-1].before.turns):
            play, colour = self.plays[step.event.action], self.livery(step.event.player).shade
            if play.kind < RAINBOW:
                marks.append(stroke(through(self._route(step)), colour, 9, stroke_dasharray="0 16"))
            elif play.to != OFF and (play.kind < KINDS or play.kind in (BANISH, SWING)):
                marks.append(
                    circle(*self.realm.places[play.to], 46, stroke=colour, stroke_width=5, stroke_dasharray="9 7")
                )
        return Sprite("last-turn", 0, 0, join(marks))

    def _figures(self, state: DrachenfelsState, recent: Steps) -> list[Sprite]:
        seats = range(self.game.players)
        via = self._route(recent[-1])[1:-1] if recent else []
        rider = recent[-1].event.player if recent else CHANCE
        figures = [
            Sprite(f"armour-{seat}", *in_castle(state, seat), art_pieces.armour(self.livery(seat)))
            for seat in seats
            if not state.armoured[seat]
        ]
        for number, lair in enumerate(state.dragons):
            x, y = self.realm.places[lair]
            inwards = "scale(-.9 .9)" if x < SIDE / 2 else "scale(.9)"
            figures.append(Sprite(f"dragon-{number}", x, y, tag("g", art_pieces.dragon(), transform=inwards)))
        for seat in seats:
            knight = art_pieces.knight(self.livery(seat), state.armoured[seat], state.is_swift(seat))
            if seat == state.mover:
                knight = join([art.turn_mark(), knight])
            figures.append(
                Sprite(f"knight-{seat}", *knight_place(state, seat), knight, via=via if seat == rider else [])
            )
        return sorted(figures, key=lambda figure: figure.y)

    def _shoes(self, state: DrachenfelsState, seat: int) -> list[Sprite]:
        sprites = []
        for corner, stronghold in enumerate(self.realm.strongholds):
            x, y = art.tower_at(self.realm, stronghold)
            shoes = state.princesses[corner]
            picture = art_pieces.shoes(None if shoes == HIDDEN else self.livery(shoes))
            sprites.append(Sprite(f"shoes-{corner}-{shoes}", x, y - 16 * (shoes == HIDDEN), picture, entrance="pop"))
            tried = [other for other, seen in enumerate(state.seen) if seen >> corner & 1]
            inwards, y = math.copysign(1, SIDE / 2 - x), 24 if y < SIDE / 2 else SIDE - 24
            for index, other in enumerate(other for other in tried if other not in state.winners or shoes != other):
                sprites.append(Sprite(f"tried-{corner}-{other}", x + inwards * (100 + 28 * index), y, art.tried(other)))
        if state.phase == LOOKING and seat == state.mover and not state.is_terminal():
            x, y = self.realm.places[state.knights[seat]]
            close = group(art_pieces.shoes(self.livery(self._found(state))), scale=3.2)
            sprites.append(Sprite("look", x + (SIDE / 2 - x) * 0.36, y + (SIDE / 2 - y) * 0.36, close, entrance="pop"))
        return sprites

    def _found(self, state: DrachenfelsState) -> int:
        return state.princesses[self.realm.strongholds.index(state.knights[state.mover])]

    def _cards(self, state: DrachenfelsState, seat: int) -> list[Sprite]:
        hands, y = state.hands, art.CARDS_Y
        top = cards.slot(CARD) if hands.top == NO_CARD else art_pieces.face(hands.top)
        owner = seat if seat >= 0 else state.mover
        title = text(f"{self.name(owner)}'s hand", 0, 0, 23, GOLD, font_family=SERIF)
        sprites = [
            Sprite("deck", art.DECK_X, y, art_pieces.pile(art_pieces.back(), hands.sizes[hands.deck])),
            Sprite(f"top-{hands.top}", art.DISCARDS_X, y, art_pieces.pile(top, sum(hands.discards)), entrance="pop"),
            Sprite("owner", HAND_X, SIDE + 19, title),
        ]
        if seat < 0:
            backs = enumerate(fan(hands.sizes[owner]))
            return sprites + [Sprite(f"back-{index}", at.x, at.y, art_pieces.back()) for index, at in backs]
        for kind, at in laid_out(hands.held[seat]).items():
            count = hands.held[seat][kind]
            picture = join([art_pieces.face(kind), *([art_pieces.count_badge(f"{count}×")] if count > 1 else [])])
            sprites.append(Sprite(f"hand-{seat}-{kind}", at.x, at.y, picture, entrance="pop"))
        return sprites

    def _words(self, state: DrachenfelsState, seat: int) -> str:
        realm, hands = self.realm, state.hands
        parts = [f"{self.name(other)} is at {place(realm, space)}" for other, space in enumerate(state.knights)]
        for name, spaces in (("Dragons", state.dragons), ("Bridges", state.bridges), ("Rainbows", state.rainbows)):
            parts.append(f"{name}: {', '.join(place(realm, space) for space in spaces) or 'none'}")
        parts += [
            f"{self.name(shoes)}'s princess is in {place(realm, realm.strongholds[corner])}"
            for corner, shoes in enumerate(state.princesses)
            if shoes != HIDDEN
        ]
        if seat >= 0:
            hand = [CARD_NAMES[card] for card in spread(hands.held[seat])]
            parts.append(f"Your cards: {', '.join(hand) or 'none'}")
        return f"Drachenfels. {'. '.join(parts)}."

    def moves(self, state: DrachenfelsState, seat: int) -> list[Move]:
        touches = Touches(state, seat)
        # Short paths first, so that the buttons for the usual choices come before those that lead to others.
        return sorted((touches.move(action) for action in state.actions_of(seat)), key=lambda move: len(move.path))

    def prompt(self, state: DrachenfelsState, seat: int) -> str:
        if state.phase == LOOKING:
            return f"Her shoes are {self.name(self._found(state)).lower()}: not yours. Now you may ride double."
        if state.phase == SWINGING:
            which = "a rainbow that you crossed, then a free crag" if len(state.crossed) > 1 else "a free crag"
            return f"You may swing the rainbow: touch {which}."
        if state.phase == BANISHING:
            spoils = " You take up to two cards." if state.hands.sizes[state.giver] else ""
            return f"You win the duel! Touch a start for {self.name(state.giver)}.{spoils}"
        if state.phase == CASTING:
            if any(self.plays[action].kind == DONE for action in state.actions_of(seat)):
                return "You have no card to ride with. Play more magic, or end the turn."
            return "Now a points card, or more magic first."
        aim = "Reach a stronghold by the exact count." if state.armoured[seat] else "Reach the castle over a rainbow."
        return f"{aim} Touch a card, or rob a rival."

    def why_not(self, state: DrachenfelsState, seat: int, touch: Touch) -> str:
        return reasons.why_not(state, touch)

    def narrate(self, step: Step[DrachenfelsState]) -> str:
        before, event, after = step.before, step.event, step.after
        if event.action == HIDDEN:
            return ""
        play, who = self.plays[event.action], self.name(before.mover)
        if play.kind == DRAW:
            return "" if before.giver == before.hands.deck else f"{who} takes a {CARD_NAMES[play.what]} card."
        if play.kind == DONE:
            return ""
        lines = [f"{who} {told(self.realm, play, 's')}."]
        lines += [
            f"{self.name(seat)} puts on the armour."
            for seat, armoured in enumerate(after.armoured)
            if armoured and not before.armoured[seat]
        ]
        return " ".join([*lines, *self._sequel(step, play)])

    def _sequel(self, step: Step[DrachenfelsState], play: Play) -> list[str]:
        if play.kind < RAINBOW and step.after.phase == BANISHING:
            return [f"A duel: {self.name(step.after.giver)} is unhorsed."]
        if not step.event.revealed:
            return []
        shoes = step.event.revealed[0]
        if shoes == step.event.player:
            return ["The shoes match!"]
        return ["The wrong princess." if shoes == HIDDEN else f"Her shoes are {self.name(shoes).lower()}."]

    def describe(self, state: DrachenfelsState, action: int) -> str:
        if state.phase == SWINGING and self.plays[action].kind == DONE:
            return "to leave the rainbow"
        return "to " + told(self.realm, self.plays[action])

    def standing(self, state: DrachenfelsState, seat: int) -> str:
        rank = ", rides ×2" if state.is_swift(seat) else ", armour" if state.armoured[seat] else ""
        return plural(state.hands.sizes[seat], "card") + rank

    def runs_on(self, step: Step[DrachenfelsState]) -> bool:
        return step.before.phase <= DRAWING

    def pause_ms(self, step: Step[DrachenfelsState]) -> int:
        if step.event.player == CHANCE:
            return 500
        return 150 if self.plays[step.event.action].kind == DONE else 1400 if step.event.revealed else 800
