"""The cards, who holds them, and what each seat knows of that."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.cards import spread
from randolph_sim.engine.rng import Rng, shuffle
from randolph_sim.native import mypyc_attr

# The kinds of card. Those below RAINBOW are points cards, worth one more than their number.
RAINBOW: Final = 5
BRIDGE: Final = 6
DRAGON: Final = 7
SWAP: Final = 8
CLOUD: Final = 9
KINDS: Final = 10
NO_CARD: Final = -1
CARD_NAMES: Final = ["1", "2", "3", "4", "5", "rainbow", "bridge", "dragon", "swap", "cloud"]
FULL_PACK: Final = [5, 5, 5, 5, 2, 4, 3, 5, 1, 1]
FULL_TABLE: Final = 4
HAND: Final = 7


def pack_for(players: int) -> list[int]:
    return [count - int(kind < RAINBOW and players < FULL_TABLE) for kind, count in enumerate(FULL_PACK)]


@mypyc_attr(serializable=True)
class Hands:
    """Each holder has a count of each kind. The holders are the seats, and after them the deck.

    `known[seat][holder]` counts the cards that the seat can be sure the holder has, from having seen them go there.
    Its rows are replaced and never changed, so that copies can share them.
    """

    def __init__(self, pack: list[int], held: list[list[int]], known: list[list[list[int]]]) -> None:
        self.pack = pack
        self.held = held
        self.known = known
        self.deck = len(known)
        self.sizes = [0] * self.deck + [sum(pack)]
        self.discards = [0] * KINDS
        self.top = NO_CARD

    def copy(self) -> Hands:
        twin = Hands(self.pack, [cards.copy() for cards in self.held], [rows.copy() for rows in self.known])
        twin.sizes, twin.discards, twin.top = self.sizes.copy(), self.discards.copy(), self.top
        return twin

    def pass_on(self, card: int, giver: int, taker: int) -> None:
        """A card that only these two see."""
        self._add(giver, card, -1)
        self._add(taker, card, 1)
        for seat, rows in enumerate(self.known):
            if seat in (giver, taker):
                rows[giver], rows[taker] = _changed(rows[giver], card, -1), _changed(rows[taker], card, 1)
            else:
                rows[giver] = [count - 1 if count > 0 else 0 for count in rows[giver]]

    def discard(self, card: int, seat: int) -> None:
        self._add(seat, card, -1)
        self.discards[card] += 1
        self.top = card
        for rows in self.known:
            rows[seat] = _changed(rows[seat], card, -1)

    def runs_short(self, seat: int) -> bool:
        """Whether an exchange would have to shuffle in the discards."""
        return self.sizes[seat] + self.sizes[self.deck] < HAND

    def shuffle_in(self, seat: int) -> None:
        deck, joining = self.deck, [0] * KINDS
        if self.runs_short(seat):
            joining, self.discards, self.top = self.discards, joining, NO_CARD
        for cards in [self.held, *self.known]:
            cards[deck] = [cards[deck][kind] + cards[seat][kind] + joining[kind] for kind in range(KINDS)]
            cards[seat] = [0] * KINDS
        self.sizes[deck] += self.sizes[seat] + sum(joining)
        self.sizes[seat] = 0

    def hide(self, viewer: int) -> None:
        """Leave in `held` only the cards that the viewer is sure of. `sizes` still tells how many there are."""
        blank = [[0] * KINDS] * (self.deck + 1)
        self.known = [rows if seat == viewer else blank.copy() for seat, rows in enumerate(self.known)]
        self.held = [cards.copy() for cards in (self.known[viewer] if viewer >= 0 else blank)]

    def unseen(self) -> list[int]:
        left = [self.pack[kind] - self.discards[kind] for kind in range(KINDS)]
        for cards in self.held:
            for kind in range(KINDS):
                left[kind] -= cards[kind]
        return left

    def guess(self, rng: Rng) -> None:
        spare = spread(self.unseen())
        shuffle(rng, spare)
        for holder, cards in enumerate(self.held):
            for _ in range(self.sizes[holder] - sum(cards)):
                cards[spare.pop()] += 1
        for seat, rows in enumerate(self.known):
            rows[seat] = self.held[seat].copy()

    def _add(self, holder: int, card: int, count: int) -> None:
        self.held[holder][card] += count
        self.sizes[holder] += count


def undealt(players: int) -> Hands:
    pack = pack_for(players)
    held = [*([0] * KINDS for _ in range(players)), pack.copy()]
    return Hands(pack, held, [[[0] * KINDS] * (players + 1) for _ in range(players)])


def _changed(counts: list[int], card: int, change: int) -> list[int]:
    after = counts.copy()
    after[card] = max(0, after[card] + change)
    return after
