"""A few tricks of look-ahead in one imagined deal, with every card face up."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.work import Work
from randolph_sim.games.indiscretion.deck import CARDS, NO_SUIT, RANKS, SUIT_POINTS, SUITS, beats
from randolph_sim.games.indiscretion.rules import IndiscretionState

TENTHS: Final = 10
POINT: Final = 2 * TENTHS  # one card point gained on the other sides' average, in the search's units
ENDLESS: Final = 1_000_000


def promise(state: IndiscretionState, live: list[int]) -> list[int]:
    """In tenths of a point, what each of the `live` cards is worth while it is still in the hand.

    The higher it stands in its suit, the likelier it is to take a trick, which in a minus suit is a burden.
    """
    rules, worth = state.game, [0] * CARDS
    for suit in range(SUITS):
        cards = sorted([card for card in live if card // RANKS == suit])
        stake = TENTHS * (3 + rules.players if rules.dump else SUIT_POINTS[suit])
        for place, card in enumerate(cards):
            worth[card] = stake * (2 * place + 1 - len(cards)) // len(cards)
    return worth


class Deal:
    """Alpha-beta for one seat's side against all the others. It draws no cards, so with a stock it sees one trick."""

    def __init__(self, state: IndiscretionState, hands: list[list[int]], worth: list[int]) -> None:
        rules = state.game
        self.state = state
        self.players = rules.players
        self.points = rules.points
        self.trump = state.trump
        self.worth = worth
        self.nodes = 0
        rival = -2 // (rules.sides - 1)
        self.weights = [2 if (seat - state.player) % rules.sides == 0 else rival for seat in range(rules.players)]
        self.suits: list[list[int]] = [[] for _ in range(SUITS * rules.players)]  # by seat, then suit
        self.value = 0
        for seat, hand in enumerate(hands):
            for card in hand:
                self.suits[SUITS * seat + card // RANKS].append(card)
                self.value += self.weights[seat] * worth[card]
        self.tricks_left = len(hands[state.player])

    def rate(self, cards: list[int], tricks: int) -> Work[list[int]]:
        """What each card gains over the next `tricks` tricks, with the promise of the cards then in hand."""
        state, values = self.state, []
        seat, trick = state.player, state.trick
        led, best, winner, pot = NO_SUIT, 0, seat, 0
        if trick:
            led, winner = trick[0] // RANKS, state.trick_winner(trick)
            best = trick[(winner - state.leader) % self.players]
            pot = sum([self.points[card] for card in trick])
        for card in cards:
            values.append(
                self._choose([card], seat, len(trick), led, best, winner, pot, tricks, self.value, -ENDLESS, ENDLESS)
            )
            yield
        return values

    def _legal(self, seat: int, led: int, trump: int) -> list[int]:
        suits, first = self.suits, SUITS * seat
        if led != NO_SUIT:
            if suits[first + led]:
                return suits[first + led].copy()
            if trump != NO_SUIT and suits[first + trump]:
                return suits[first + trump].copy()
        return suits[first] + suits[first + 1] + suits[first + 2] + suits[first + 3]

    def _choose(
        self,
        cards: list[int],
        seat: int,
        place: int,
        led: int,
        best: int,
        winner: int,
        pot: int,
        tricks: int,
        value: int,
        alpha: int,
        beta: int,
    ) -> int:
        """The value when `seat`, at `place` in the trick, plays the best of `cards`."""
        weight, trump = self.weights[seat], self.trump
        following = (seat + 1) % self.players
        for card in cards:
            self.nodes += 1
            suit = card // RANKS
            leads = place == 0 or beats(card, best, trump)
            taker, total, kept = seat if leads else winner, pot + self.points[card], value - weight * self.worth[card]
            held = self.suits[SUITS * seat + suit]
            held.remove(card)
            if place + 1 == self.players:
                kept += TENTHS * self.weights[taker] * total
                found = kept
                if tricks > 1:
                    leads_next = self._legal(taker, NO_SUIT, NO_SUIT)
                    found = self._choose(leads_next, taker, 0, NO_SUIT, 0, taker, 0, tricks - 1, kept, alpha, beta)
            else:
                asked, top = suit if place == 0 else led, card if leads else best
                answers = self._legal(following, asked, trump)
                found = self._choose(answers, following, place + 1, asked, top, taker, total, tricks, kept, alpha, beta)
            held.append(card)
            if weight > 0:
                alpha = max(alpha, found)
            else:
                beta = min(beta, found)
            if alpha >= beta:
                break
        return alpha if weight > 0 else beta
