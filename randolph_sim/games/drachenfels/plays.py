"""Every action on a map, with its number and its name."""

from __future__ import annotations

from itertools import permutations
from typing import Final

from randolph_sim.engine.actions import Actions
from randolph_sim.games.drachenfels.hands import BRIDGE, CARD_NAMES, CLOUD, DRAGON, KINDS, RAINBOW, SWAP
from randolph_sim.games.drachenfels.realm import CORNERS, SPAN, Realm

# A play's kind is that of its card, or one of these.
EXCHANGE: Final = KINDS
STEAL: Final = KINDS + 1
BANISH: Final = KINDS + 2
SWING: Final = KINDS + 3
DONE: Final = KINDS + 4
DRAW: Final = KINDS + 5
IMPRISON: Final = KINDS + 6

OFF: Final = -1  # beside the board
MOST_STOLEN: Final = 3
SPOILS: Final = 2
COLOURS: Final = ["red", "blue", "yellow", "green"]
ORDERS: Final = [list(order) for order in permutations(range(CORNERS))]  # of the princesses in the strongholds


class Play:
    """`what` is the space of a piece, a seat, a card or a number of spoils; `to` is a space or a number to steal."""

    def __init__(self, kind: int, what: int, to: int, reused: bool) -> None:
        self.kind = kind
        self.what = what
        self.to = to
        self.reused = reused  # the card is the top discard


class Plays:
    """The actions are listed one by one, because a piece's moves skip the space that it is on."""

    def __init__(self, realm: Realm) -> None:
        self.realm = realm
        self.all: list[Play] = []
        self.numbers: dict[int, int] = {}
        seats, none = list(range(CORNERS)), [OFF]
        self._add(DRAW, list(range(KINDS)), none)
        self._add(IMPRISON, list(range(len(ORDERS))), none)
        self._add(DONE, none, none)
        self._add(EXCHANGE, none, none)
        self._add(STEAL, seats, list(range(1, MOST_STOLEN + 1)))
        self._add(BANISH, [0, SPOILS], realm.starts)
        self._add(SWING, realm.crags, realm.crags)
        first_card = len(self.all)
        for reused in (False, True):
            for card in range(RAINBOW):
                self._add(card, none, list(range(realm.net.size)), reused)
            self._add(RAINBOW, none + realm.crags, none + realm.crags, reused)
            self._add(BRIDGE, none + realm.gaps, none + realm.gaps, reused)
            self._add(DRAGON, realm.lairs, realm.lairs, reused)
            self._add(SWAP, seats, none, reused)
            self._add(CLOUD, seats, realm.starts, reused)
        self.reuse = (len(self.all) - first_card) // 2  # from a card's play to the same with the top discard
        self.actions = Actions()
        self.actions.named(self._name, len(self.all))

    def number(self, kind: int, what: int = OFF, to: int = OFF, reused: bool = False) -> int:
        return self.numbers[_key(kind, what, to, reused)]

    def rides(self, card: int, ends: list[int]) -> list[int]:
        first = self.number(card, OFF, 0)
        return [first + end for end in ends]

    def spells(self, card: int, uses: list[tuple[int, int]]) -> list[int]:
        numbers, first = self.numbers, _key(card, 0, 0, False)
        return [numbers[first + what * SPAN + to] for what, to in uses]

    def _name(self, action: int) -> str:
        play = self.all[action]
        return ("reuse " if play.reused else "") + self._words(play.kind, play.what, play.to)

    def _words(self, kind: int, what: int, to: int) -> str:
        if kind == DRAW:
            return f"draw {CARD_NAMES[what]}"
        if kind == IMPRISON:
            return "princesses " + " ".join([COLOURS[seat] for seat in ORDERS[what]])
        if kind in (DONE, EXCHANGE):
            return "done" if kind == DONE else "exchange"
        if kind == STEAL:
            return f"steal {to} from {COLOURS[what]}"
        if kind == SWAP:
            return f"swap with {COLOURS[what]}"
        names = self.realm.net.names
        where = "away" if to == OFF else f"to {names[to]}"
        if kind == BANISH:
            return f"banish {where}" + (" and rob" if what else "")
        if kind == CLOUD:
            return f"cloud {COLOURS[what]} {where}"
        verb = "swing" if kind == SWING else CARD_NAMES[kind]
        return f"{verb} {where}" if what == OFF else f"{verb} from {names[what]} {where}"

    def _add(self, kind: int, whats: list[int], tos: list[int], reused: bool = False) -> None:
        for what in whats:
            for to in tos:
                if what != to or kind not in (RAINBOW, BRIDGE, DRAGON, SWING):
                    self.numbers[_key(kind, what, to, reused)] = len(self.all)
                    self.all.append(Play(kind, what, to, reused))


def _key(kind: int, what: int, to: int, reused: bool) -> int:
    return ((2 * kind + int(reused)) * SPAN + what + 1) * SPAN + to + 1
