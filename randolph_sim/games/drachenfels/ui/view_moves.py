"""What is touched to play each action: a card, then the piece that it moves, then the place."""

from functools import cache

from randolph_sim.engine.words import plural
from randolph_sim.games.drachenfels.hands import CARD_NAMES, CLOUD, RAINBOW, SWAP
from randolph_sim.games.drachenfels.plays import BANISH, DONE, EXCHANGE, OFF, STEAL, SWING, Play
from randolph_sim.games.drachenfels.realm import SIDE, SPAN
from randolph_sim.games.drachenfels.rules import BANISHING, LOOKING, NOBODY, SWINGING, DrachenfelsState
from randolph_sim.games.drachenfels.ui import art
from randolph_sim.games.drachenfels.ui.art_pieces import CARD
from randolph_sim.games.drachenfels.words import place
from randolph_sim.scene import cards
from randolph_sim.scene.marks import halo
from randolph_sim.scene.scene import Button, Move, Spot
from randolph_sim.scene.svg import Point, Svg, circle, join, polar
from randolph_sim.scene.theme import GOLD, INK, LIVERIES, WHITE

TOUCH = 30
HAND_LEFT = 284
HAND_X = (HAND_LEFT + SIDE - 12) / 2
DONE_LABELS = {LOOKING: "Ride on", SWINGING: "Leave the rainbow"}
READY, PICKED = halo(42), halo(42, GOLD)

# A hand may have hundreds of plays, which share a few cards and marks.
card_spot = cache(cards.spot)


@cache
def _target_mark(colour: str) -> Svg:
    return join([halo(27, colour), circle(0, 0, 8, colour, stroke=INK, stroke_width=2)])


def fan(count: int) -> list[cards.Place]:
    return cards.hand(count, CARD, HAND_X, art.CARDS_Y, SIDE - 12 - HAND_LEFT)


def laid_out(hand: list[int]) -> dict[int, cards.Place]:
    """Cards of one kind lie on each other."""
    kinds = [kind for kind, count in enumerate(hand) if count]
    return dict(zip(kinds, fan(len(kinds)), strict=True))


def in_castle(state: DrachenfelsState, seat: int) -> Point:
    x, y = state.game.realm.places[state.game.realm.castle]
    return polar(52, 180 - 48 * (seat - (state.game.players - 1) / 2), x, y + 8)


def knight_place(state: DrachenfelsState, seat: int) -> Point:
    realm, space = state.game.realm, state.knights[seat]
    if space == realm.castle:
        return in_castle(state, seat)
    x, y = realm.places[space]
    if state.phase == BANISHING and seat == state.giver:  # pushed aside, so that both knights can be seen
        return x + (36 if x < SIDE / 2 else -36), y + 12
    return x, y


class Touches:
    def __init__(self, state: DrachenfelsState, seat: int) -> None:
        self.state = state
        self.realm = state.game.realm
        self.hand = laid_out(state.hands.held[seat])
        self.strides = self.realm.strides(state.knights[seat], RAINBOW, state.closed(), state.rainbows)

    def move(self, action: int) -> Move:
        return Move(action, self._path(self.state.game.plays.all[action]))

    def _path(self, play: Play) -> list[Spot | Button]:
        state, kind = self.state, play.kind
        if kind == DONE:
            return [Button("done", DONE_LABELS.get(state.phase, "End the turn"), primary=True)]
        if kind == EXCHANGE:
            return [self._pile("deck", "Exchange your hand for a new one", art.DECK_X)]
        if kind == STEAL:
            rival, count = LIVERIES[play.what].name, plural(play.to, "card")
            x, y = SIDE / 2 + 250 * (play.to - 2), SIDE - 140
            haul = Spot(f"steal-{play.what}-{play.to}", x, y, 90, f"Steal {count} from {rival}", art.haul(play.to))
            return [Button(f"rob-{play.what}", f"Rob {rival}"), haul]
        if kind == BANISH:
            merciful = play.what == 0 and state.hands.sizes[state.giver] > 0
            if merciful:
                return [Button("spare", "Take no cards…"), self._target("spare", play.to, WHITE)]
            return [self._target("banish", play.to)]
        if kind == SWING:
            return [
                *([self._piece("rainbow", play.what)] if len(state.crossed) > 1 else []),
                self._target("swing", play.to),
            ]
        return [self._card(play), *self._effect(play)]

    def _effect(self, play: Play) -> list[Spot | Button]:
        kind, name = play.kind, CARD_NAMES[play.kind]
        if kind < RAINBOW:
            single = any(stride // SPAN == play.to for stride in self.strides[kind + 1])
            steps, duel = (kind + 1) * (1 if single else 2), self.state.rival_at(play.to) != NOBODY
            label = f"Ride {steps} to {'a duel at ' * duel}{self._where(play.to)}"
            return [
                Spot(f"ride-{kind}-{play.to}", *self.realm.places[play.to], TOUCH, label, art.ride_mark(steps, duel))
            ]
        if kind in (SWAP, CLOUD):
            x, y = knight_place(self.state, play.what)
            rival = Spot(
                f"knight-{play.what}",
                x,
                y - 14,
                TOUCH,
                f"{LIVERIES[play.what].name}'s knight",
                halo(40),
                halo(40, GOLD),
            )
            return [rival] if kind == SWAP else [rival, self._target(name, play.to)]
        lifted: list[Spot | Button] = [] if play.what == OFF else [self._piece(name, play.what)]
        return [*lifted, self._away() if play.to == OFF else self._target(name, play.to)]

    def _away(self) -> Spot:
        return Spot("away", *self.realm.places[self.realm.castle], 60, "Take it off the board", art.AWAY)

    def _card(self, play: Play) -> Spot:
        name = CARD_NAMES[play.kind]
        if play.reused:
            return self._pile("discards", f"Reuse the top discard: {name}", art.DISCARDS_X)
        return card_spot(f"card-{name}", f"Card: {name}", self.hand[play.kind], CARD)

    def _pile(self, name: str, label: str, x: float) -> Spot:
        return card_spot(name, label, cards.Place(x, art.CARDS_Y, 0, CARD.width), CARD)

    def _piece(self, name: str, space: int) -> Spot:
        x, y = self.realm.places[space]
        return Spot(f"lift-{space}", x, y, TOUCH + 4, f"The {name} on {self._where(space)}", READY, PICKED)

    def _target(self, name: str, space: int, colour: str = "#ffe14d") -> Spot:
        x, y = self.realm.places[space]
        return Spot(f"{name}-to-{space}", x, y, TOUCH, f"To {self._where(space)}", _target_mark(colour))

    def _where(self, space: int) -> str:
        return f"{place(self.realm, space)} ({self.realm.net.names[space]})"
