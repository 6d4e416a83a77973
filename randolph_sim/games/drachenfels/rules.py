"""The rules of Drachenfels. The chapter lists the rulings that are not in the magazine."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.bounds import FLAG, Bounds
from randolph_sim.engine.cards import draws, padded
from randolph_sim.engine.game import CHANCE, HIDDEN, Event, Game, State
from randolph_sim.engine.info import CAPPED, Info, Setup
from randolph_sim.engine.options import Cap, Document
from randolph_sim.engine.rng import Rng, pick
from randolph_sim.games.drachenfels.hands import (
    BRIDGE,
    CLOUD,
    DRAGON,
    HAND,
    KINDS,
    NO_CARD,
    RAINBOW,
    SWAP,
    Hands,
    undealt,
)
from randolph_sim.games.drachenfels.plays import (
    BANISH,
    DONE,
    DRAW,
    EXCHANGE,
    IMPRISON,
    MOST_STOLEN,
    OFF,
    ORDERS,
    SPOILS,
    STEAL,
    SWING,
    Play,
    Plays,
)
from randolph_sim.games.drachenfels.realm import CORNERS, SPAN, Realm, realm_of
from randolph_sim.native import mypyc_attr

BRIDGES: Final = 2
NOBODY: Final = -1

# Phases.
IMPRISONING: Final = 0
DEALING: Final = 1
DRAWING: Final = 2
OPENING: Final = 3  # the start of a turn
CASTING: Final = 4  # after a magic card
BANISHING: Final = 5
LOOKING: Final = 6
SWINGING: Final = 7

MAP: Final = Document("map", "Your own map", Realm)

INFO: Final = Info(
    slug="drachenfels",
    title="Drachenfels",
    players=[2, 3, 4],
    default_players=3,
    secrets=True,
    endings={
        "rescue": "The shoes match: the princess is free.",
        CAPPED: "No princess was freed within the limit of rounds.",
    },
    options=[MAP, Cap("max_rounds", "Limit of rounds", 100, 1, 1000)],
)


@mypyc_attr(allow_interpreted_subclasses=True)
class Drachenfels(Game):
    def __init__(self, setup: Setup) -> None:
        self.realm = realm_of(MAP.of(setup))
        self.plays = Plays(self.realm)
        super().__init__(setup, self.plays.actions)
        self.cap *= setup.players  # the option counts rounds

    def new_state(self) -> DrachenfelsState:
        return DrachenfelsState(self, undealt(self.players))


class DrachenfelsState(State[Drachenfels]):
    """The lists of dragons, bridges and rainbows hold their spaces, and are replaced, never changed."""

    def __init__(self, game: Drachenfels, hands: Hands) -> None:
        super().__init__(game, CHANCE)
        self.hands = hands
        self.phase = IMPRISONING
        self.knights = game.realm.starts[: game.players]
        self.armoured = [False] * game.players
        self.seen = [0] * game.players  # a bit for each stronghold in which the knight has looked
        self.princesses = [HIDDEN] * CORNERS  # by stronghold, the seat whose colour she wears
        self.dragons = game.realm.strongholds
        self.bridges: list[int] = []
        self.rainbows: list[int] = []
        self.crossed: list[int] = []  # the rainbows over which the ride just made can have gone
        self.giver = hands.deck  # who gives up the cards that are being drawn, or has lost the duel
        self.owed = 0

    def is_swift(self, seat: int) -> bool:
        return self.seen[seat] != 0

    def taker(self) -> int:
        return (self.owed - 1) // HAND if self.phase == DEALING else self.mover

    def closed(self) -> list[int]:
        """The spaces that the mover may not even pass."""
        realm = self.game.realm
        closed = self.dragons + [gap for gap in realm.gaps if gap not in self.bridges]
        return closed if self.armoured[self.mover] else closed + realm.strongholds

    def lengths(self, card: int) -> list[int]:
        return [card + 1, 2 * card + 2] if self.is_swift(self.mover) else [card + 1]

    def rides(self, cards: list[int], rainbows: list[int]) -> list[list[int]]:
        """For each of some points cards, in rising order, the spaces on which the mover could stop."""
        if not cards:
            return []
        realm, here = self.game.realm, self.knights[self.mover]
        layers = realm.strides(here, self.lengths(cards[-1])[-1], self.closed(), rainbows)
        full = [
            space for space in self.knights if space != here and (space in realm.crags or space in realm.strongholds)
        ]
        rides: list[list[int]] = []
        for card in cards:
            ends = {stride // SPAN for steps in self.lengths(card) for stride in layers[steps]}
            for space in full:
                ends.discard(space)
            rides.append(sorted(ends))
        return rides

    def route(self, card: int, end: int) -> list[int]:
        realm, route = self.game.realm, [end]
        for steps in self.lengths(card)[::-1]:
            layers = realm.strides(self.knights[self.mover], steps, self.closed(), self.rainbows)
            if any(stride // SPAN == end for stride in layers[-1]):
                route = realm.route(layers, end)
        return route

    def rival_at(self, space: int) -> int:
        """Who would lose a duel if the mover stopped there."""
        for seat, place in enumerate(self.knights):
            if place == space and seat != self.mover and space != self.game.realm.castle:
                return seat
        return NOBODY

    def free_starts(self) -> list[int]:
        return [start for start in self.game.realm.starts if start not in self.knights]

    def free_lairs(self) -> list[int]:
        return [lair for lair in self.game.realm.lairs if lair not in self.dragons and lair not in self.knights]

    def possible_orders(self) -> list[list[int]]:
        """The princesses' orders that fit those in sight, and the looks that did not end the game."""
        orders = ORDERS
        for corner, shown in enumerate(self.princesses):
            if shown != HIDDEN:
                orders = [order for order in orders if order[corner] == shown]
            for seat, seen in enumerate(self.seen):
                if seen >> corner & 1 and shown == HIDDEN:
                    orders = [order for order in orders if order[corner] != seat]
        return orders

    def event(self, action: int, seat: int) -> Event:
        if self.player == CHANCE:
            witness = self.phase != IMPRISONING and seat in (self.taker(), self.giver)
            return Event(CHANCE, action if witness else HIDDEN)
        play, strongholds = self.game.plays.all[action], self.game.realm.strongholds
        if play.kind < RAINBOW and play.to in strongholds:
            shoes = self.princesses[strongholds.index(play.to)]
            return Event(self.player, action, [shoes if self.player in (seat, shoes) else HIDDEN])
        return Event(self.player, action)

    def reveals(self, action: int) -> bool:
        return self.player == CHANCE or self.phase == LOOKING or len(self.event(action, self.player).revealed) > 0

    def _actions(self, seat: int) -> list[int]:
        plays, hands = self.game.plays, self.hands
        if self.phase == LOOKING:
            return [plays.number(DONE)]
        if self.phase == SWINGING:
            free = [crag for crag in self.game.realm.crags if crag not in self.rainbows]
            return sorted(
                [plays.number(DONE), *(plays.number(SWING, old, new) for old in self.crossed for new in free)]
            )
        if self.phase == BANISHING:
            spoils = [0, SPOILS] if hands.sizes[self.giver] else [0]
            return sorted([plays.number(BANISH, count, start) for count in spoils for start in self.free_starts()])
        actions = self._card_actions(hands.top if self.phase == OPENING else OFF)
        if self.phase == OPENING:
            actions.append(plays.number(EXCHANGE))
            for rival in range(self.game.players):
                most = 0 if rival == seat else min(MOST_STOLEN, hands.sizes[rival])
                actions += [plays.number(STEAL, rival, count) for count in range(1, most + 1)]
        elif not any(plays.all[action].kind < RAINBOW for action in actions):
            actions.append(plays.number(DONE))
        return sorted(actions)

    def _card_actions(self, top: int) -> list[int]:
        plays, hand = self.game.plays, self.hands.held[self.mover]
        cards = [card for card in range(KINDS) if hand[card] or card == top]
        rides = self.rides([card for card in cards if card < RAINBOW], self.rainbows)
        actions: list[int] = []
        for index, card in enumerate(cards):
            uses = plays.rides(card, rides[index]) if card < RAINBOW else plays.spells(card, self.spells(card))
            if hand[card]:
                actions += uses
            if card == top:
                actions += [use + plays.reuse for use in uses]
        return actions

    def spells(self, card: int) -> list[tuple[int, int]]:
        """What a magic card can move, and where to."""
        realm = self.game.realm
        if card == RAINBOW:
            return _rearrangements(self.rainbows, self.rainbows, realm.crags, CORNERS)
        if card == BRIDGE:
            return _rearrangements(
                self.bridges, [b for b in self.bridges if b not in self.knights], realm.gaps, BRIDGES
            )
        if card == DRAGON:
            lairs = self.free_lairs()
            return [(dragon, lair) for dragon in self.dragons for lair in lairs]
        if card == SWAP:
            return [(seat, OFF) for seat, space in enumerate(self.knights) if space != self.knights[self.mover]]
        starts = self.free_starts()
        return [(seat, to) for seat in range(self.game.players) if seat != self.mover for to in starts]

    def _outcomes(self) -> list[tuple[int, int]]:
        plays = self.game.plays
        if self.phase == IMPRISONING:
            return [(plays.number(IMPRISON, order), 1) for order in range(len(ORDERS))]
        return draws(self.hands.held[self.giver], plays.number(DRAW, 0))

    def _apply(self, action: int) -> None:
        play = self.game.plays.all[action]
        kind, hands = play.kind, self.hands
        if kind < KINDS:
            self._play(play)
        elif kind == DRAW:
            self._draw(play.what)
        elif kind == IMPRISON:
            self.princesses = ORDERS[play.what]
            self.owed = HAND * self.game.players
            self._enter(DEALING)
        elif kind == EXCHANGE:
            hands.shuffle_in(self.mover)
            self._take(hands.deck, HAND)
        elif kind == STEAL:
            self._take(play.what, play.to)
        elif kind == BANISH:
            self.knights[self.giver] = play.to
            self._take(self.giver, play.what)
        elif self.phase == LOOKING:
            self._wind_up()
        else:
            if kind == SWING:
                self.rainbows = _moved(self.rainbows, play)
            self._end_turn()

    def _play(self, play: Play) -> None:
        if not play.reused:
            self.hands.discard(play.kind, self.mover)
        if play.kind < RAINBOW:
            self._ride(play.kind, play.to)
            return
        self.cast(play)
        # Only an empty hand ends the turn by itself: anything else would tell the table what is in it.
        if self.hands.sizes[self.mover]:
            self._enter(CASTING)
        else:
            self._end_turn()

    def cast(self, play: Play) -> None:
        """The effect of a magic card on the board."""
        if play.kind == RAINBOW:
            self.rainbows = _moved(self.rainbows, play)
        elif play.kind == BRIDGE:
            self.bridges = _moved(self.bridges, play)
        elif play.kind == DRAGON:
            self.dragons = [play.to if lair == play.what else lair for lair in self.dragons]
        elif play.kind == CLOUD:
            self._put(play.what, play.to)
        else:
            mine, theirs = self.knights[self.mover], self.knights[play.what]
            self._put(self.mover, theirs)
            self._put(play.what, mine)

    def _ride(self, card: int, end: int) -> None:
        realm, loser = self.game.realm, self.rival_at(end)
        if realm.castle in (self.knights[self.mover], end):
            self.crossed = [crag for crag in self.rainbows if end in self.rides([card], [crag])[0]]
        self._put(self.mover, end)
        if loser != NOBODY:
            self.giver = loser
            self._enter(BANISHING)
        elif end in realm.strongholds:
            self._look(realm.strongholds.index(end))
        else:
            self._wind_up()

    def _put(self, seat: int, space: int) -> None:
        self.knights[seat] = space
        if space == self.game.realm.castle:
            self.armoured[seat] = True

    def _look(self, corner: int) -> None:
        self.seen[self.mover] |= 1 << corner
        if self.princesses[corner] == self.mover:
            self._finish("rescue", [self.mover])
        else:
            self._enter(LOOKING)

    def _take(self, giver: int, most: int) -> None:
        self.giver, self.owed = giver, min(most, self.hands.sizes[giver])
        if self.owed:
            self._enter(DRAWING)
        else:
            self._wind_up()

    def _draw(self, card: int) -> None:
        self.hands.pass_on(card, self.giver, self.taker())
        self.owed -= 1
        if self.owed == 0 and self.phase == DEALING:
            self._enter(OPENING)
        elif self.owed == 0:
            self._wind_up()

    def _wind_up(self) -> None:
        if self.crossed and len(self.rainbows) < CORNERS:
            self._enter(SWINGING)
        else:
            self._end_turn()

    def _end_turn(self) -> None:
        self.crossed = []
        if self._count_turn():
            self.mover = self._next_seat(self.mover)
            self._enter(OPENING)

    def _enter(self, phase: int) -> None:
        self.phase = phase
        self.player = CHANCE if phase <= DRAWING else self.mover

    def _hide(self, seat: int) -> None:
        seen = self.seen[seat] if seat >= 0 else 0
        self.princesses = [shoes if seen >> corner & 1 else HIDDEN for corner, shoes in enumerate(self.princesses)]
        self.hands.hide(seat)

    def _guess(self, rng: Rng) -> None:
        if self.phase != IMPRISONING:
            self.princesses = pick(rng, self.possible_orders())
        self.hands.guess(rng)

    def _copy(self) -> DrachenfelsState:
        twin = DrachenfelsState(self.game, self.hands.copy())
        twin.phase = self.phase
        twin.knights, twin.armoured, twin.seen = self.knights.copy(), self.armoured.copy(), self.seen.copy()
        twin.dragons, twin.bridges, twin.rainbows = self.dragons, self.bridges, self.rainbows
        twin.princesses, twin.crossed, twin.giver, twin.owed = self.princesses, self.crossed, self.giver, self.owed
        return twin

    def _features(self) -> dict[str, list[int]]:
        return {
            "turn": [self.phase, self.mover, self.turns, self.giver, self.owed],
            "knights": self.knights,
            "armoured": [int(armoured) for armoured in self.armoured],
            "seen": self.seen,
            "princesses": self.princesses.copy(),
            "dragons": self.dragons.copy(),
            "bridges": padded(self.bridges, BRIDGES, OFF),
            "rainbows": padded(self.rainbows, CORNERS, OFF),
            "crossed": padded(self.crossed, CORNERS, OFF),
            "sure cards": [count for cards in self.hands.held for count in cards],
            "sizes": self.hands.sizes,
            "discards": [*self.hands.discards, self.hands.top],
        }

    def _bounds(self) -> Bounds:
        rules, players, last = self.game, self.game.players, self.game.realm.net.size - 1
        counts = [(0, count) for count in self.hands.pack]
        return {
            "turn": [
                (IMPRISONING, SWINGING),
                (0, players - 1),
                (0, rules.cap),
                (0, players),
                (0, HAND * players),
            ],
            "knights": [(0, last)],
            "armoured": [FLAG],
            "seen": [(0, (1 << CORNERS) - 1)],
            "princesses": [(HIDDEN, CORNERS - 1)],
            "dragons": [(0, last)],
            "bridges": [(OFF, last)],
            "rainbows": [(OFF, last)],
            "crossed": [(OFF, last)],
            "sure cards": counts,
            "sizes": [(0, sum(self.hands.pack))],
            "discards": [*counts, (NO_CARD, KINDS - 1)],
        }

    def _meanings(self) -> dict[str, str]:
        return {
            "turn": "The phase (0 imprisoning, 1 dealing, 2 drawing, 3 opening a turn, 4 casting, 5 banishing, 6 "
            "looking, 7 swinging), the seat whose turn it is, turns played, the seat that gives up cards (the number "
            "of players for the deck), and the cards still owed.",
            "knights": "The space of each seat's knight. Spaces are counted from 0, and game.realm.net.names[space] "
            "is a space's name in a move.",
            "armoured": "For each knight, 1 if he is in armour.",
            "seen": "For each knight, a bit for each stronghold in which he has looked.",
            "princesses": "For each stronghold, the seat whose colour its princess wears; -1 if unseen.",
            "dragons": "The space of each dragon.",
            "bridges": "The space of each bridge; -1 beside the board.",
            "rainbows": "The space of each rainbow; -1 beside the board.",
            "crossed": "The spaces of the rainbows over which the last ride can have gone, padded with -1.",
            "sure cards": "For each seat and then the deck, how many cards it is known to hold of each kind: 1 to 5, "
            "rainbow, bridge, dragon, swap, cloud.",
            "sizes": "The number of cards in each hand, then in the deck.",
            "discards": "How many cards of each kind are discarded, then the top one's kind, from 0; -1 for none.",
        }


def _rearrangements(placed: list[int], movable: list[int], sites: list[int], supply: int) -> list[tuple[int, int]]:
    free = [site for site in sites if site not in placed]
    fresh = [(OFF, site) for site in free] if len(placed) < supply else []
    return fresh + [(piece, to) for piece in movable for to in [OFF, *free]]


def _moved(pieces: list[int], play: Play) -> list[int]:
    return sorted([space for space in [*pieces, play.to] if space not in (play.what, OFF)])
