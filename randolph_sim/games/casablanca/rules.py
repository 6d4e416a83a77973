"""The rules of Casablanca. The chapter lists the rulings that are not in the magazine.

A token's number is decided when someone first looks at it. Saying how many cards of a kind one holds, for the prize,
is a step of chance with one outcome, so that what it gives away is an event like any other.
"""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.bounds import FLAG, Bounds
from randolph_sim.engine.cards import counted, draws, padded, redeal, unseen
from randolph_sim.engine.game import CHANCE, HIDDEN, Event, Game, State
from randolph_sim.engine.info import CAPPED, Info, Setup
from randolph_sim.engine.match import leaders
from randolph_sim.engine.options import Cap, Switch, Whole
from randolph_sim.engine.rng import Rng, pick
from randolph_sim.games.casablanca import pieces as p
from randolph_sim.games.casablanca.holdings import Holdings
from randolph_sim.games.casablanca.pieces import DOMES, NUMBERS, QUARTET, STEP, SYMBOLS
from randolph_sim.native import mypyc_attr

NONE: Final = -2  # no card, no seat, or a number that nobody has looked at

# Phases in which a player decides
STARTING: Final = 0
CHOOSING: Final = 1
DECLARING: Final = 2
DOUBTING: Final = 3
BETTING: Final = 4
COLLECTING: Final = 5
RETURNING: Final = 6
# Phases of chance
SETTING_ASIDE: Final = 7
DEALING: Final = 8
LAYING: Final = 9
LOOKING: Final = 10
STEALING: Final = 11
PAYING: Final = 12
RECYCLING: Final = 13
TURNING: Final = 14

MEMORY_AID: Final = Switch("memory_aid", "Keep showing me what I have seen", False)
BANK: Final = Whole("bank", "The bank's own money in the pot", 3000, 0, p.MOST_BANK)

INFO: Final = Info(
    slug="casablanca",
    title="Casablanca",
    players=[2, 3, 4],
    default_players=3,
    secrets=True,
    endings={
        "quartet": "Four of a kind has ended the game, and the most money wins.",
        "last-standing": "Everyone else has had to retire.",
        CAPPED: "Nobody had four of a kind within the limit of turns.",
    },
    options=[
        MEMORY_AID,
        BANK,
        Cap("max_turns", "Limit of turns", 500, 1, 10_000),
    ],
)


@mypyc_attr(allow_interpreted_subclasses=True)
class Casablanca(Game):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, p.ACTIONS)
        self.tokens = sum(p.TOKENS) - setup.players  # on the board; each seat's own one is numbered after these

    def new_state(self) -> CasablancaState:
        return CasablancaState(self, Holdings.undealt(self.players))


class CasablancaState(State[Casablanca]):
    def __init__(self, game: Casablanca, cards: Holdings) -> None:
        super().__init__(game, 0)
        self.cards = cards
        self.phase = STARTING
        self.money = [p.PURSE - p.ANTE] * game.players  # a stake stays in it until the bet is settled
        self.pot = p.ANTE * game.players + BANK.of(game)
        self.pawns: list[int] = []
        self.retired = [0] * game.players
        self.shuffles = [1] * game.players
        self.places: list[int] = []  # by token
        self.numbers = [NONE] * (game.tokens + game.players)
        self.seen_by = [0] * (game.tokens + game.players)  # seats, as bits
        self.face_up = NONE
        self.sales = 0
        self.token = NONE  # the one looked at this turn
        self.claim = NONE
        self.doubter = NONE
        self.stakes = [0] * game.players
        self.taker = NONE  # who gets a card this turn
        self.won = NONE  # its symbol
        self.stolen = False

    def needed(self, seat: int) -> int:
        """The one number that takes a pawn to the face-up card's symbol."""
        return (self.face_up - self.pawns[seat]) % SYMBOLS

    def claims_card(self) -> bool:
        return self.pawns[self.mover] % SYMBOLS == self.face_up

    def empty_domes(self) -> list[int]:
        return [dome for dome in range(DOMES) if dome not in self.places and dome not in self.pawns]

    def rival_of(self, seat: int) -> int:
        return self.doubter if seat == self.mover else self.mover

    def limit(self, seat: int) -> int:
        """The highest stake: all that the poorer side has."""
        return min(self.money[seat], self.money[self.rival_of(seat)])

    def stake_of(self, action: int, seat: int) -> int:
        return self.limit(seat) if action == p.ALL_IN else STEP * (p.STAKE.part(action) + 1)

    def raises(self, seat: int) -> list[int]:
        limit, faced = self.limit(seat), self.stakes[self.rival_of(seat)]
        if limit <= faced and self.phase == BETTING:
            return []
        return [*range(p.STAKE.action(faced // STEP), p.STAKE.action((limit - 1) // STEP)), p.ALL_IN]

    def receiver(self) -> int:
        """While the game is set up, the seat that gets the next token or card."""
        if self.phase == SETTING_ASIDE:
            return self.numbers[self.game.tokens :].index(NONE)
        return sum([len(hand) for hand in self.cards.hands]) % self.game.players

    def random_action(self, rng: Rng) -> int:
        if self.phase == DECLARING:
            return p.DECLARE.action(int(rng.random() * NUMBERS), pick(rng, self.empty_domes()))
        return super().random_action(rng)

    def event(self, action: int, seat: int) -> Event:
        phase, told = self.phase, self._told(action)
        private = [self.player] if p.gives_up_card(action) else []
        if phase in (SETTING_ASIDE, DEALING):
            private = [self.receiver()]
        elif phase in (LOOKING, STEALING):
            private = [self.mover] if phase == LOOKING else [self.mover, self.doubter]
        return Event(self.player, HIDDEN if private and seat not in private else action, told)

    def _told(self, action: int) -> list[int]:
        """What everyone sees along with an action, so that each event can be remembered by itself."""
        if self.phase == SETTING_ASIDE:
            return [self.game.tokens + self.receiver()]
        if self.phase == LOOKING:
            return [self.token]
        if self.phase == DECLARING:
            return [self.token, self.needed(self.mover)]
        if self.phase == RECYCLING:
            return [len(self.cards.singles(seat)) for seat in range(self.game.players)]
        if action == p.CALL:
            return [self.token, self.numbers[self.token]]
        return [self.token, self.claim] if action == p.WITHDRAW and self.player == self.mover else []

    def reveals(self, action: int) -> bool:
        return action == p.CALL or self.player == CHANCE

    def _actions(self, seat: int) -> list[int]:
        phase, held = self.phase, sorted(set(self.cards.hands[seat]))
        if phase == STARTING:
            return p.START.all()
        if phase == CHOOSING:
            actions = sorted([p.LOOK.first + dome for dome in self.places]) + [p.SHUFFLE] * self.shuffles[seat]
            may_sell = self.pot > 0 and (self.money[seat] == 0 or self.sales > 0) and self.sales < p.MOST_SALES
            return actions + [p.SELL.action(symbol) for symbol in held if may_sell]
        if phase == DECLARING:
            empty = self.empty_domes()
            return [p.DECLARE.action(number, dome) for number in range(NUMBERS) for dome in empty]
        if phase == DOUBTING:
            return [p.PASS, *self.raises(seat)]
        if phase == BETTING:
            return [p.WITHDRAW, p.CALL, *self.raises(seat)]
        if phase == COLLECTING:
            return [p.TAKE, p.STEAL] if self.cards.hands[self.rival_of(seat)] else [p.TAKE]
        return [p.RETURN.action(symbol) for symbol in held]

    def _outcomes(self) -> list[tuple[int, int]]:
        phase, cards = self.phase, self.cards
        if phase == LOOKING and self.numbers[self.token] >= 0:
            return [(p.SHOWS.action(self.numbers[self.token]), 1)]
        if phase in (SETTING_ASIDE, LOOKING):
            return draws(unseen(p.TOKENS, [self.numbers]), p.SHOWS.first)
        if phase == DEALING:
            # Giving back a third like card and drawing again comes to never drawing it.
            hand = cards.hands[self.receiver()]
            return [
                (action, count)
                for action, count in draws(cards.deck, p.CARD.first)
                if hand.count(p.CARD.part(action)) < 2
            ]
        if phase == LAYING:
            return [(p.LAY.action(dome), 1) for dome in self.empty_domes()]
        if phase == STEALING:
            return draws(counted(cards.hands[self.rival_of(self.taker)], SYMBOLS), p.CARD.first)
        if phase == PAYING:
            return [(p.PRIZE.of(cards.hands[self.taker].count(self.won)), 1)]
        if phase == RECYCLING:
            return [(p.SINGLES, 1)]
        return draws(cards.deck, p.CARD.first) if cards.shuffled else [(p.CARD.action(cards.under[0]), 1)]

    def _enter(self, phase: int, player: int = CHANCE) -> None:
        self.phase = phase
        self.player = player

    def _apply(self, action: int) -> None:
        phase = self.phase
        if phase in (STARTING, SETTING_ASIDE, DEALING, LAYING):
            self._set_up(action)
        elif phase == CHOOSING:
            self._choose(action)
        elif phase == LOOKING:
            self.numbers[self.token] = p.SHOWS.part(action)
            self.seen_by[self.token] |= 1 << self.mover
            self._enter(DECLARING, self.mover)
        elif phase == DECLARING:
            self.claim, self.places[self.token] = p.DECLARE.pair(action)
            self.pawns[self.mover] = (self.pawns[self.mover] + self.claim) % DOMES
            self._ask_after(self.mover)
        elif action == p.PASS:
            self._ask_after(self.player)
        elif phase in (DOUBTING, BETTING):
            self._bet(action)
        elif action == p.STEAL:
            self._enter(STEALING)
        elif phase in (COLLECTING, STEALING):
            self._collect(self.face_up if phase == COLLECTING else p.CARD.part(action), phase == STEALING)
        elif phase == PAYING:
            self._pay_prize(p.PRIZE.number(action))
        elif phase == TURNING:
            self.face_up = p.CARD.part(action)
            self.cards.draw(self.face_up)
            self._next_turn()
        else:
            self._recycle(action)

    def _set_up(self, action: int) -> None:
        players = self.game.players
        if self.phase == STARTING:
            self.pawns.append(p.START.part(action))
            self.player += 1
            if self.player == players:
                self._enter(SETTING_ASIDE)
        elif self.phase == SETTING_ASIDE:
            seat = self.receiver()
            self.numbers[self.game.tokens + seat] = p.SHOWS.part(action)
            self.seen_by[self.game.tokens + seat] = 1 << seat
            if seat == players - 1:
                self._enter(DEALING)
        elif self.phase == DEALING:
            self.cards.give(self.receiver(), p.CARD.part(action))
            self.cards.draw(p.CARD.part(action))
            if len(self.cards.hands[-1]) == p.FIRST_CARDS:
                self._enter(LAYING)
        else:
            self.places.append(p.LAY.part(action))
            if len(self.places) == self.game.tokens:
                self._enter(TURNING)

    def _choose(self, action: int) -> None:
        if action == p.SHUFFLE:
            self.shuffles[self.mover] = 0
            for token in range(self.game.tokens):
                self.numbers[token], self.seen_by[token] = NONE, 0
        elif action in p.SELL:
            self.cards.sell(self.mover, p.SELL.part(action))
            self._pay(self.mover, p.CARD_PRICE)
            self.sales += 1
        else:
            self.token = self.places.index(p.LOOK.part(action))
            self._enter(LOOKING)

    def _ask_after(self, seat: int) -> None:
        """Clockwise, so that of several doubters the nearest is the challenger."""
        seat = self._next_seat(seat)
        while seat != self.mover and self.money[seat] < STEP:
            seat = self._next_seat(seat)
        if seat != self.mover:
            self._enter(DOUBTING, seat)
        elif self.claims_card():
            self.taker = self.mover
            self._collect(self.face_up, False)
        else:
            self._next_turn()

    def _bet(self, action: int) -> None:
        seat = self.player
        if self.phase == DOUBTING:
            self.doubter = seat
        rival = self.rival_of(seat)
        if action == p.CALL:
            self.seen_by[self.token] = (1 << self.game.players) - 1
            self._settle(self.mover if self.numbers[self.token] == self.claim else self.doubter, self.stakes[rival])
        elif action != p.WITHDRAW:
            self.stakes[seat] = self.stake_of(action, seat)
            self._enter(BETTING, rival)
        elif seat == self.mover and self.stakes[seat] == 0:
            fine = min(p.FINE, self.money[seat])
            self.money[seat] -= fine
            self.pot += fine
            self._take_back()
            self._next_turn()
        else:
            self._settle(rival, self.stakes[seat])

    def _take_back(self) -> None:
        self.pawns[self.mover] = (self.pawns[self.mover] - self.claim) % DOMES

    def _settle(self, winner: int, amount: int) -> None:
        self.money[winner] += amount
        self.money[self.rival_of(winner)] -= amount
        self.stakes = [0] * self.game.players
        if winner != self.mover:
            self._take_back()
        self.taker = winner
        self._enter(COLLECTING, winner)

    def _collect(self, symbol: int, stolen: bool) -> None:
        if stolen:
            self.cards.remove(self.rival_of(self.taker), symbol, self.taker)
        else:
            self.face_up = NONE
        self.cards.give(self.taker, symbol)
        self.won, self.stolen = symbol, stolen
        for seat in range(self.game.players):
            if self._saw_card(seat):
                self.cards.notice(seat, self.taker, symbol)
        self._enter(PAYING)

    def _saw_card(self, seat: int) -> bool:
        return not self.stolen or seat in (self.mover, self.doubter)

    def _pay(self, seat: int, amount: int) -> None:
        paid = min(amount, self.pot)
        self.money[seat] += paid
        self.pot -= paid

    def _pay_prize(self, count: int) -> None:
        self._pay(self.taker, self.pot if count == QUARTET else STEP * count)
        for seat in range(self.game.players):
            if self._saw_card(seat):
                self.cards.learn(seat, self.taker, self.won)
        if count == QUARTET:
            self._finish("quartet", leaders(self.money))
        elif self.face_up != NONE:
            self._next_turn()
        else:
            self._enter(TURNING if self.cards.left() else RECYCLING)

    def _recycle(self, action: int) -> None:
        first = 0
        if action == p.SINGLES:
            self.cards.return_singles()
            if self.cards.left():
                first = self.game.players
        else:
            self.cards.remove(self.player, p.RETURN.part(action))
            self.cards.shuffle_in(p.RETURN.part(action))
            first = self.player + 1
        holders = [seat for seat in range(first, self.game.players) if self.cards.hands[seat]]
        if holders:
            self._enter(RETURNING, holders[0])
        else:
            self._enter(TURNING)

    def _next_turn(self) -> None:
        players = self.game.players
        self.retired = [int(self.money[seat] == 0 and not self.cards.hands[seat]) for seat in range(players)]
        self.stakes = [0] * players
        self.token = self.claim = self.doubter = self.taker = self.won = NONE
        self.sales, self.stolen = 0, False
        if sum(self.retired) == players - 1:
            self._pay(self.retired.index(0), self.pot)
            self._finish("last-standing", [self.retired.index(0)])
        elif self.turns >= self.game.cap:
            self._finish(CAPPED, [])
        else:
            self.mover = self._next_seat(self.mover) if self.turns else 0
            while self.retired[self.mover]:
                self.mover = self._next_seat(self.mover)
            self.turns += 1
            self._enter(CHOOSING, self.mover)

    def _copy(self) -> CasablancaState:
        twin = CasablancaState(self.game, self.cards.copy())
        twin.phase, twin.pot = self.phase, self.pot
        twin.money, twin.pawns, twin.stakes = self.money.copy(), self.pawns.copy(), self.stakes.copy()
        twin.retired, twin.shuffles = self.retired.copy(), self.shuffles.copy()
        twin.places, twin.numbers, twin.seen_by = self.places.copy(), self.numbers.copy(), self.seen_by.copy()
        twin.face_up, twin.sales, twin.token, twin.claim = self.face_up, self.sales, self.token, self.claim
        twin.doubter, twin.taker, twin.won, twin.stolen = self.doubter, self.taker, self.won, self.stolen
        return twin

    def _features(self) -> dict[str, list[int]]:
        cards = self.cards
        return {
            "turn": [self.phase, self.turns, self.mover, self.sales, self.token, self.claim, self.doubter, self.taker],
            "money": [*self.money, self.pot],
            "stakes": self.stakes.copy(),
            "pawns": padded(self.pawns, self.game.players, NONE),
            "retired": self.retired.copy(),
            "shuffles": self.shuffles.copy(),
            "places": padded(self.places, self.game.tokens, NONE),
            "numbers": self.numbers.copy(),
            "seen_by": self.seen_by.copy(),
            "hands": [count for hand in cards.hands for count in [len(hand), *counted(hand, SYMBOLS)]],
            "deck": [self.face_up, self.won, cards.shuffled, len(cards.under)],
            "under": padded(cards.under, sum(p.DECK), NONE),
        }

    def _bounds(self) -> Bounds:
        rules, players = self.game, self.game.players
        seat, number, symbol = (NONE, players - 1), (NONE, NUMBERS - 1), (NONE, SYMBOLS - 1)
        money, pile = p.PURSE * players + BANK.of(rules), (0, sum(p.DECK))
        turn = [(STARTING, TURNING), (0, rules.cap), (0, players - 1), (0, p.MOST_SALES)]
        return {
            "turn": [*turn, (NONE, rules.tokens - 1), number, seat, seat],
            "money": [(0, money)],
            "stakes": [(0, money // 2)],
            "pawns": [(NONE, DOMES - 1)],
            "retired": [FLAG],
            "shuffles": [FLAG],
            "places": [(NONE, DOMES - 1)],
            "numbers": [number],
            "seen_by": [(0, (1 << players) - 1)],
            "hands": [(0, (QUARTET - 1) * SYMBOLS + 1)] + [(0, QUARTET)] * SYMBOLS,
            "deck": [symbol, symbol, pile, pile],
            "under": [symbol],
        }

    def _meanings(self) -> dict[str, str]:
        return {
            "turn": "The phase (0 starting, 1 choosing, 2 declaring, 3 doubting, 4 betting, 5 collecting, 6 "
            "returning, 7 setting aside, 8 dealing, 9 laying, 10 looking, 11 stealing, 12 paying, 13 recycling, 14 "
            "turning), turns played, the seat whose turn it is, its sales, the token looked at, the number claimed, "
            "the doubter and the seat that gets a card; -2 for none.",
            "money": "Each seat's money, an open stake included, then the pot.",
            "stakes": "Each seat's stake in the open bet.",
            "pawns": "The dome of each seat's pawn, counted from 0 (so 0 is a move's dome 1), whose symbol is that "
            "count modulo 7; -2 until placed.",
            "retired": "For each seat, 1 if it is out of the game.",
            "shuffles": "For each seat, 1 while it still has its one shuffle.",
            "places": "The dome of each token on the board, counted likewise; -2 until laid.",
            "numbers": "The number on each token, the seats' own last; -1 if hidden, -2 if nobody has looked.",
            "seen_by": "For each token, a bit for each seat that has seen its number.",
            "hands": "For each seat, its number of cards, then how many of each of the seven symbols it is seen to "
            "hold.",
            "deck": "The symbol face up, the symbol just won (-1 hidden, -2 none), and the numbers of cards in the "
            "shuffled deck and under it.",
            "under": "The symbols of the cards sold and put under the deck; -1 hidden, -2 none.",
        }

    def _hide(self, seat: int) -> None:
        self.cards.hide(seat)
        for token, seats in enumerate(self.seen_by):
            if seats and seats != (1 << self.game.players) - 1 and not (seat >= 0 and seats >> seat & 1):
                self.numbers[token] = HIDDEN
        if not self._saw_card(seat):
            self.won = HIDDEN

    def _guess(self, rng: Rng) -> None:
        redeal(rng, p.TOKENS, [self.numbers])
        self.cards.guess(rng, [self.face_up])
        if self.won == HIDDEN:
            self.won = pick(rng, self.cards.hands[self.taker])
