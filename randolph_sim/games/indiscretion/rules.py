"""The rules of Bonus Malus and Dump. The chapter lists the rulings that are not in the magazine."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.actions import Actions
from randolph_sim.engine.bounds import Bounds
from randolph_sim.engine.cards import counted, draws, padded
from randolph_sim.engine.game import CHANCE, HIDDEN, Event, Game, State
from randolph_sim.engine.info import CAPPED, Info, Setup, Variant
from randolph_sim.engine.match import Scoresheet, leaders
from randolph_sim.engine.options import Choice, Whole
from randolph_sim.engine.rng import Rng, pick
from randolph_sim.games.indiscretion.deck import (
    ANY_SUIT,
    BONUS_MALUS_POINTS,
    CARDS,
    DUMP_CARDS,
    DUMP_POINTS,
    NO_SUIT,
    RANKS,
    SUIT_NAMES,
    SUITS,
    back_of,
    beats,
    card_name,
    turn_up,
)
from randolph_sim.native import mypyc_attr

CARD_NAMES: Final = [card_name(card) for card in range(CARDS)]

ACTIONS: Final = Actions()
PLAY: Final = ACTIONS.many("{}", CARD_NAMES)  # they come first, so a card's number is the action that plays it
DRAW: Final = ACTIONS.many("draw {}", CARD_NAMES)
TRUMP: Final = ACTIONS.many("trumps {}", SUIT_NAMES)

BONUS_MALUS_HAND: Final = 7
NO_CARD: Final = CARDS  # pads an observation
WHO_SEES: Final = ["everyone", "nobody", "the first side", "the other sides"]

TARGET: Final = Whole("target", "Points to win", 155, 1, 10_000)
SEEN_BY: Final = Choice(
    "suits_seen_by",
    "Who sees the suits on the backs",
    dict(zip(WHO_SEES, ["Everyone", "Nobody", "The first side", "The other sides"], strict=True)),
)
MAX_HANDS: Final = Whole("max_hands", "Limit of hands", 50, 1, 1000)

INFO: Final = Info(
    slug="indiscretion",
    title="Indiscretion",
    players=[2, 3, 4],
    secrets=True,
    variants=[Variant("bonus-malus", "Bonus Malus"), Variant("dump", "Dump", defaults={"target": 100})],
    endings={"target": "The winning score is reached.", CAPPED: "Nobody won within the limit of hands."},
    options=[
        TARGET,
        SEEN_BY,
        MAX_HANDS,
    ],
)


@mypyc_attr(allow_interpreted_subclasses=True)
class Indiscretion(Game):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, ACTIONS)
        self.dump = setup.variant == "dump"
        self.in_teams = setup.players == 4
        self.sides = 2 if self.in_teams else setup.players  # a seat plays for side `seat % sides`
        self.cards = DUMP_CARDS if self.dump else list(range(CARDS))
        self.points = DUMP_POINTS if self.dump else BONUS_MALUS_POINTS
        self.hand_size = len(self.cards) // setup.players if self.dump else BONUS_MALUS_HAND
        self.share = sum(self.points) // self.sides  # only what a side takes above this scores
        self.target = TARGET.of(setup)
        self.max_hands = MAX_HANDS.of(setup)
        self.seen_by = SEEN_BY.of(setup)
        self.plain_backs = self.seen_by != "everyone"

    def new_state(self) -> IndiscretionState:
        state = IndiscretionState(self, Scoresheet([0] * self.sides))
        state.gather()
        return state

    def sees_suits(self, seat: int) -> bool:
        if not self.plain_backs:
            return True
        return seat >= 0 and self.seen_by == ("the first side" if seat % self.sides == 0 else "the other sides")


class IndiscretionState(State[Indiscretion]):
    """The lists inside `hands`, `played` and `inferred` may be shared, so they are replaced and never changed."""

    def __init__(self, game: Indiscretion, match: Scoresheet) -> None:
        super().__init__(game, CHANCE)
        self.match = match
        self.hands: list[list[int]] = []
        self.played: list[list[int]] = []  # by seat, in this hand
        self.inferred: list[list[int]] = []  # each hand's backs, to someone for whom they are plain
        self.stock: list[int] = []  # in no order: a card is decided when it is drawn
        self.trump = NO_SUIT  # the suit of the stock's top card
        self.owed = 0  # cards still to be dealt or drawn, the leader's first
        self.leader = 0
        self.trick: list[int] = []
        self.last_trick: list[int] = []  # from `last_leader` on; the present leader won it
        self.last_leader = 0
        self.taken: list[int] = []  # card points, by side
        self.last_taken = [0] * game.sides
        self.last_scores = [0] * game.sides

    def gather(self) -> None:
        """Take in the cards for a new deal."""
        rules = self.game
        self.hands = [[] for _ in range(rules.players)]
        self.played = self.hands.copy()
        self.inferred = self.hands.copy()
        self.stock = rules.cards.copy()
        self.owed = rules.hand_size * rules.players
        self.leader = self.match.rounds % rules.players
        self.last_trick = []
        self.taken = [0] * rules.sides

    def multiplier(self) -> int:
        return 1 if self.game.dump else self.match.rounds + 1

    def between_hands(self) -> bool:
        return self.owed == 0 and not any(len(hand) > 0 for hand in self.hands)

    def drawer(self) -> int:
        """The seat that gets the next card."""
        return self.match.rounds % self.game.players if self.between_hands() else self._next_drawer()

    def trick_winner(self, trick: list[int]) -> int:
        best = 0
        for place in range(1, len(trick)):
            if beats(trick[place], trick[best], self.trump):
                best = place
        return (self.leader + best) % self.game.players

    def random_action(self, rng: Rng) -> int:
        if self.player == CHANCE and self.owed > 0 and self.trump == NO_SUIT:
            return DRAW.action(pick(rng, self.stock))
        return super().random_action(rng)

    def event(self, action: int, seat: int) -> Event:
        if action not in DRAW or seat == self.drawer():
            return Event(self.player, action)
        return Event(CHANCE, HIDDEN, [DRAW.part(action) // RANKS] if self.game.sees_suits(seat) else None)

    def reveals(self, action: int) -> bool:
        return True  # every card that is drawn or played is news to someone

    def _next_drawer(self) -> int:
        return (self.leader - self.owed) % self.game.players

    def _actions(self, seat: int) -> list[int]:
        hand = self.hands[seat]
        if self.trick:
            for suit in (self.trick[0] // RANKS, self.trump):
                cards = [card for card in hand if card // RANKS == suit]
                if cards:
                    return cards
        return hand.copy()

    def _outcomes(self) -> list[tuple[int, int]]:
        if self.between_hands():
            return [(DRAW.first + card, 1) for card in self.game.cards]
        if self.owed == 0:
            return draws(counted([card // RANKS for card in self.stock], SUITS), TRUMP.first)
        return [(DRAW.first + card, 1) for card in self.stock if self.trump in (NO_SUIT, card // RANKS)]

    def _apply(self, action: int) -> None:
        if action in PLAY:
            self._play(action)
        elif action in DRAW:
            self._draw(DRAW.part(action))
        else:
            self.trump = TRUMP.part(action)
            self.player = self.leader

    def _draw(self, card: int) -> None:
        if self.between_hands():  # the last trick has lain on the table until now
            self.gather()
        seat = self._next_drawer()
        self.stock.remove(card)
        hand = self.hands[seat].copy()
        hand.append(card)
        hand.sort()
        self.hands[seat] = hand
        if self.game.plain_backs:
            back = -ANY_SUIT if self.trump == NO_SUIT else back_of(card)
            self.inferred[seat] = sorted([*self.inferred[seat], back])
        self.trump = NO_SUIT
        self.owed -= 1
        if self.owed == 0 and len(self.stock) < self.game.players:
            self.player = self.leader

    def _play(self, card: int) -> None:
        rules, seat = self.game, self.player
        if rules.plain_backs:
            self._infer(seat, card // RANKS)
        self.hands[seat] = [other for other in self.hands[seat] if other != card]
        self.played[seat] = [*self.played[seat], card]
        trick = [*self.trick, card]
        if len(trick) < rules.players:
            self.trick = trick
            self.player = self.mover = self._next_seat(seat)
            return
        self.last_trick, self.last_leader, self.trick = trick, self.leader, []
        self.leader = self.mover = self.trick_winner(trick)
        for won in trick:
            self.taken[self.leader % rules.sides] += rules.points[won]
        if len(self.stock) >= rules.players:
            self.owed = rules.players
            self.player = CHANCE
        elif self.hands[seat]:
            self.player = self.leader
        else:
            self._score()

    def _infer(self, seat: int, suit: int) -> None:
        """What playing `suit` tells about the plain backs of a hand."""
        lacking = 0
        if self.trick and suit != self.trick[0] // RANKS:
            lacking = 1 << self.trick[0] // RANKS
            if self.trump not in (NO_SUIT, suit):
                lacking |= 1 << self.trump
        backs = sorted([-(-back & ~lacking) for back in self.inferred[seat]])
        # The sets that hold a suit are nested, so striking out the smallest claims no more than is known.
        backs.remove(max([back for back in backs if -back >> suit & 1]))
        self.inferred[seat] = backs

    def _score(self) -> None:
        rules = self.game
        self.last_taken = self.taken.copy()
        self.last_scores = [max(0, points - rules.share) * self.multiplier() for points in self.taken]
        self.match = self.match.after(self.last_scores)
        ahead = leaders(self.match.totals)
        if len(ahead) == 1 and self.match.totals[ahead[0]] >= rules.target:
            self._finish("target", list(range(ahead[0], rules.players, rules.sides)))
        elif self.match.rounds >= rules.max_hands:
            self._finish(CAPPED, [])
        else:
            self.player, self.mover = CHANCE, self.match.rounds % rules.players

    def _features(self) -> dict[str, list[int]]:
        rules = self.game
        players = [-1] * CARDS
        for seat, cards in enumerate(self.played):
            for card in cards:
                players[card] = seat
        return {
            "hands": [card for hand in self.hands for card in padded(hand, rules.hand_size, NO_CARD)],
            "played_by": players,
            "trick": padded(self.trick, rules.players, NO_CARD),
            "last_trick": padded(self.last_trick, rules.players, NO_CARD),
            "table": [self.leader, self.trump, len(self.stock), self.owed],
            "taken": self.taken.copy(),
            "match": self.match.features(),
        }

    def _bounds(self) -> Bounds:
        rules, last = self.game, self.game.players - 1
        worst, best = sum([min(0, points) for points in rules.points]), sum([max(0, points) for points in rules.points])
        top_score = (best - rules.share) * (1 if rules.dump else rules.max_hands)
        # Of three sides, two can stay level beyond the target, and share every hand's points.
        level = 0 if rules.sides == 2 else rules.max_hands * top_score // 2
        total = min(rules.target - 1 + level + top_score, rules.max_hands * top_score)
        return {
            "hands": [(-ANY_SUIT, NO_CARD)],
            "played_by": [(-1, last)],
            "trick": [(0, NO_CARD)],
            "last_trick": [(0, NO_CARD)],
            "table": [(0, last), (NO_SUIT, SUITS - 1), (0, len(rules.cards)), (0, rules.hand_size * rules.players)],
            "taken": [(worst, best)],
            "match": self.match.bounds(rules.max_hands, total),
        }

    def _meanings(self) -> dict[str, str]:
        return {
            "hands": "Each seat's cards, padded with 52. A card is 13 × its suit (spades, hearts, diamonds, clubs) + "
            "its rank (0 for the two to 12 for the ace). A hidden card is negative: minus a bit for each suit that it "
            "may have.",
            "played_by": "For each of the 52 cards, the seat that has played it in this hand; -1 for none.",
            "trick": "The cards of the open trick, from the leader's on, padded with 52.",
            "last_trick": "The cards of the trick before, from its leader's on, padded with 52.",
            "table": "The leader, the trump suit (-1 none), the cards in the stock, and those still to be dealt or "
            "drawn.",
            "taken": "The card points that each side has taken in this hand.",
            "match": "Hands played, then each side's score.",
        }

    def _hide(self, seat: int) -> None:
        sees = self.game.sees_suits(seat)
        for other, hand in enumerate(self.hands):
            if other != seat:
                self.hands[other] = [back_of(card) for card in hand] if sees else self.inferred[other]
        odd_card_shows = sees and len(self.stock) == 1
        self.stock = [back_of(self.stock[0])] if odd_card_shows else [-ANY_SUIT] * len(self.stock)
        if self.trump != NO_SUIT:
            self.stock[0] = -(1 << self.trump)

    def unseen(self) -> list[int]:
        """In a masked state, the cards whose faces have not been seen."""
        seen = counted([card for pile in self.hands + self.played + [self.stock] for card in pile], CARDS)
        return [card for card in self.game.cards if not seen[card]]

    def _guess(self, rng: Rng) -> None:
        piles = [pile.copy() for pile in [*self.hands, self.stock]]
        turn_up(rng, self.unseen(), piles)
        self.stock = sorted(piles.pop())
        self.hands = [sorted(hand) for hand in piles]
