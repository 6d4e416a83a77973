"""The game of details: follow the last card with one that shares a subject, and be the first with none left."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine import cards
from randolph_sim.engine.bounds import FLAG, Bounds
from randolph_sim.engine.game import CHANCE, HIDDEN, Event, State
from randolph_sim.engine.rng import Rng
from randolph_sim.games._pairs.deck import CARD, CARDS, DRAW, MASKS, NOTHING, PASS, PLAY, SUBJECTS, DeckGame, match

HAND_SIZES: Final = {2: 6, 3: 5, 4: 4}
OUT: Final = "out"


class DetailsState(State[DeckGame]):
    def __init__(self, game: DeckGame) -> None:
        super().__init__(game, CHANCE)
        self.deck = [1] * CARDS
        self.stock = CARDS  # the size of the deck, which everyone can see
        self.hands: list[list[int]] = [[] for _ in range(game.players)]
        self.played: list[int] = []
        self.drew = False  # the mover's last card has just been drawn
        self.lacks = [0] * game.players  # subjects that a hand has shown it lacks, a card just drawn aside

    def receiver(self) -> int:
        """Who gets the card that chance is about to turn up; NOTHING for the one that starts the pile."""
        if self.played:
            return self.mover
        dealt, players = CARDS - self.stock, self.game.players
        return dealt % players if dealt < HAND_SIZES[players] * players else NOTHING

    def _outcomes(self) -> list[tuple[int, int]]:
        return cards.draws(self.deck, CARD.first)

    def _actions(self, seat: int) -> list[int]:
        top = self.played[-1]
        fitting = sorted([PLAY.first + card for card in self.hands[seat] if card >= 0 and match(card, top)])
        # Not everyone can have to pass: 14 cards fit, and by then all of them are in somebody's hand.
        return fitting or [DRAW if self.stock > 0 or len(self.played) > 1 else PASS]

    def _apply(self, action: int) -> None:
        if self.player == CHANCE:
            self._turn_up(CARD.part(action))
        elif action in PLAY:
            card = PLAY.part(action)
            self.hands[self.mover].remove(card)
            self.played.append(card)
            self._end_turn()
        else:
            # Of a card drawn in vain, the table knows only that it did not fit this time.
            self.lacks[self.mover] = MASKS[self.played[-1]] | (0 if self.drew else self.lacks[self.mover])
            if action == PASS:
                self._end_turn()
            else:
                self._reach_for_deck()

    def _reach_for_deck(self) -> None:
        if self.stock == 0:
            self.deck = cards.counted(self.played[:-1], CARDS)
            self.stock = len(self.played) - 1
            self.played = self.played[-1:]
        self.drew = False
        self.player = CHANCE

    def _turn_up(self, card: int) -> None:
        receiver = self.receiver()
        self.deck[card] = 0
        self.stock -= 1
        self.drew = len(self.played) > 0
        if receiver == NOTHING:
            self.played.append(card)
        else:
            self.hands[receiver].append(card)
        if self.played:
            self.player = self.mover

    def _end_turn(self) -> None:
        self.drew = False
        if not self.hands[self.mover]:
            self._finish(OUT, [self.mover])
        super()._end_turn()

    def event(self, action: int, seat: int) -> Event:
        if self.player == CHANCE:
            receiver = self.receiver()
            return Event(CHANCE, action if receiver in (NOTHING, seat) else HIDDEN)
        return Event(self.player, action, [PLAY.part(action)] if action in PLAY else None)

    def _hide(self, seat: int) -> None:
        self.deck = []
        self.hands = [hand if other == seat else cards.face_down(hand) for other, hand in enumerate(self.hands)]

    def _guess(self, rng: Rng) -> None:
        if self.deck:
            return
        unseen = cards.spread(cards.unseen([1] * CARDS, [self.played, *self.hands]))
        seats = [seat for seat, hand in enumerate(self.hands) if HIDDEN in hand]
        sizes = [len(self.hands[seat]) - (1 if self.drew and seat == self.mover else 0) for seat in seats]
        allowed = [1 << len(seats)] * len(unseen)  # the last share is the deck, with any card just drawn from it
        for index, seat in enumerate(seats):
            for place, card in enumerate(unseen):
                if MASKS[card] & self.lacks[seat] == 0:
                    allowed[place] |= 1 << index
        shares = cards.deal_allowed(rng, unseen, [*sizes, len(unseen) - sum(sizes)], allowed)
        for index, seat in enumerate(seats):
            self.hands[seat] = shares[index] + [HIDDEN] * (len(self.hands[seat]) - sizes[index])
        self.deck = cards.redeal(rng, [1] * CARDS, [self.played, *self.hands])

    def _features(self) -> dict[str, list[int]]:
        return {
            "hands": [card for hand in self.hands for card in cards.padded(hand, CARDS, NOTHING)],
            "played": cards.padded(self.played, CARDS, NOTHING),
            "lacks": self.lacks.copy(),
            "turn": [self.mover, self.turns, self.stock, int(self.drew)],
        }

    def _bounds(self) -> Bounds:
        return {
            "hands": [(NOTHING, CARDS - 1)],
            "played": [(NOTHING, CARDS - 1)],
            "lacks": [(0, (1 << SUBJECTS) - 1)],
            "turn": [(0, self.game.players - 1), (0, self.game.cap), (0, CARDS), FLAG],
        }

    def _meanings(self) -> dict[str, str]:
        return {
            "hands": "36 places for each seat's cards. A card is a pair of the nine subjects, numbered from 0 for (0, "
            "1) to 35 for (7, 8); -1 is a hidden card, and -2 none.",
            "played": "The cards played, in order, padded with -2.",
            "lacks": "For each seat, a bit for each subject that it has shown it lacks.",
            "turn": "The seat whose turn it is, turns played, cards in the deck, and 1 if the mover has just drawn.",
        }
