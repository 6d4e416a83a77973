"""What each action is worth to a seat, in dollars gained on the other players."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.cards import unseen
from randolph_sim.engine.game import HIDDEN
from randolph_sim.games.casablanca import pieces as p
from randolph_sim.games.casablanca.belief import Belief
from randolph_sim.games.casablanca.pieces import NUMBERS, QUARTET, STEP
from randolph_sim.games.casablanca.rules import BETTING, DECLARING, DOUBTING, CasablancaState

VICTORY: Final = 2000.0
PROGRESS: Final = [40.0, 100.0, 250.0]  # the first, second and third of a kind, beyond the prize
STOLEN_CARD: Final = 100.0  # what losing a card at random costs
CURIOSITY: Final = 40.0  # for learning a token's number
COVER: Final = 15.0  # for a token that no rival has seen, and so a safer bluff
FIB_COST: Final = 10.0
CARD_STAYS: Final = 0.65  # through one rival's turn
UNSHAKEN: Final = 0.6  # whoever stays in this often is not frightened by higher stakes


def staying(rate: float, stake: int) -> float:
    """The chance that a player stays in for `stake`, who stays in for the least one at `rate`."""
    fright = 1.0 + max(0.0, UNSHAKEN - rate) * max(0, stake - STEP) / STEP
    return rate / (fright * fright)


class Valuation:
    def __init__(self, state: CasablancaState, seat: int, belief: Belief, plans: bool) -> None:
        self.state = state
        self.seat = seat
        self.belief = belief
        self.rivals = [other for other, out in enumerate(state.retired) if other != seat and not out]
        self.share = 1.0 / len(self.rivals)  # how much one rival's gain hurts
        self.swing = 1.0 + self.share  # a dollar won from a rival counts on both sides
        self.lie = 0.0  # the chance that this turn's claim is false
        self.my_card = self.their_card = 0.0  # what winning or losing a challenge brings besides the stakes
        self.prospects = [0.0] * NUMBERS  # of the next turn, by the number moved in this one
        if plans and state.phase == DECLARING:
            self._plan()
        if state.phase in (DOUBTING, BETTING):
            rival = state.rival_of(seat)
            self.lie = 1.0 - belief.odds(state.token)[state.claim]
            if state.phase == BETTING and seat != state.mover:
                bold = self.lie * belief.habits[rival].stands_on_lie.value()
                self.lie = bold / (bold + 1.0 - self.lie)
            self.my_card = max(self.gain(state.face_up), self.theft(rival))
            self.their_card = max(self.harm(rival), STOLEN_CARD * self.swing)

    def _plan(self) -> None:
        """A good place to stop is one from which a known token reaches the card."""
        state = self.state
        prize = max(0.0, self.gain(state.face_up))
        for _ in self.rivals:
            prize *= CARD_STAYS
        tokens = [self.belief.odds(token) for token in range(len(state.places))]
        for moved in range(NUMBERS):
            self.prospects[moved] = prize * max([odds[(state.needed(self.seat) - moved) % NUMBERS] for odds in tokens])

    def gain(self, symbol: int) -> float:
        held = self.state.cards.hands[self.seat].count(symbol)
        if held == QUARTET - 1:
            return self._ended_by(self.seat)
        return min(self.state.pot, STEP * (held + 1)) + PROGRESS[held]

    def harm(self, rival: int) -> float:
        """What it costs this seat if a rival gets the face-up card."""
        hand = self.state.cards.hands[rival]
        held = hand.count(self.state.face_up)
        if held == QUARTET - 1:
            return -self._ended_by(rival)
        return self.share * (min(self.state.pot, STEP * (held + 1)) + PROGRESS[held])

    def theft(self, rival: int) -> float:
        """What a card drawn blind from a rival is worth, on average."""
        state = self.state
        hand = state.cards.hands[rival]
        if not hand:
            return -VICTORY
        pool = unseen(p.DECK, [*state.cards.hands, state.cards.under, [state.face_up]])
        total = 0.0
        for symbol, count in enumerate(pool):
            known = hand.count(symbol)
            expected = known + hand.count(HIDDEN) * count / max(1, sum(pool))
            total += expected * (self.gain(symbol) + self.share * PROGRESS[max(0, known - 1)])
        return total / len(hand)

    def believed(self, for_card: bool = True) -> float:
        """The chance that nobody doubts a false claim."""
        state, chance = self.state, 1.0
        for rival in self.rivals:
            if state.money[rival] >= STEP:
                habits, seen = self.belief.habits[rival], state.seen_by[state.token] >> rival & 1
                blind = habits.doubts_blind if for_card else habits.doubts_idle
                chance *= 1.0 - (habits.catches if seen else blind).value()
        return chance

    def value(self, action: int) -> float:
        state = self.state
        if state.phase == DOUBTING:
            return self._doubt(action)
        if state.phase == BETTING:
            return self._answer(action)
        if action in p.LOOK:
            return self._look(state.places.index(p.LOOK.part(action)))
        if action in p.DECLARE:
            return self._declare(p.DECLARE.part(action))
        if action in (p.TAKE, p.STEAL):
            return self.gain(state.face_up) if action == p.TAKE else self.theft(state.rival_of(self.seat))
        if action == p.SHUFFLE:
            return self._shuffle()
        if p.gives_up_card(action):
            held = state.cards.hands[self.seat].count(p.card_given_up(action))
            sale = self._best_look() + min(p.CARD_PRICE, state.pot) if action in p.SELL else 0.0
            return sale - 2 * PROGRESS[held - 1]
        return 0.0

    def _ended_by(self, finisher: int) -> float:
        money = self.state.money.copy()
        money[finisher] += self.state.pot
        return VICTORY if money[self.seat] == max(money) else -VICTORY

    def _look(self, token: int) -> float:
        state, odds = self.state, self.belief.odds(token)
        unseen_by_rivals = state.seen_by[token] & ~(1 << self.seat) == 0
        hit = odds[state.needed(self.seat)] * self.gain(state.face_up)
        return hit + CURIOSITY * (1.0 - max(odds)) + (COVER if unseen_by_rivals else 0.0)

    def _best_look(self) -> float:
        return max([self._look(token) for token in range(len(self.state.places))])

    def _shuffle(self) -> float:
        """It pays when a rival has seen far more tokens than this seat can name, or is about to win."""
        state, tokens = self.state, range(len(self.state.places))
        mine = len([token for token in tokens if max(self.belief.odds(token)) > 0.5])
        theirs = max([len([token for token in tokens if state.seen_by[token] >> rival & 1]) for rival in self.rivals])
        threat = max([self.harm(rival) for rival in self.rivals]) * theirs / len(tokens) / 2
        fresh_look = self.gain(state.face_up) / p.NUMBERS + CURIOSITY
        return fresh_look + CURIOSITY * (theirs - mine - 4) + max(0.0, threat - PROGRESS[-1])

    def _declare(self, number: int) -> float:
        state = self.state
        for_card = number == state.needed(self.seat)
        worth = self.gain(state.face_up) if for_card else self.prospects[number]
        if number == state.numbers[state.token]:
            return worth
        passes = self.believed(for_card)
        caught = self.prospects[0] - min(p.FINE, state.money[self.seat])
        return passes * worth + (1.0 - passes) * caught - FIB_COST

    def _risk(self, stake: int) -> float:
        """Lost money cannot be bet again, so a doubtful stake costs more the more of the purse it is."""
        return 4 * self.lie * (1.0 - self.lie) * stake * stake / (STEP + self.state.money[self.seat])

    def _doubt(self, action: int) -> float:
        state, lie = self.state, self.lie
        if action == p.PASS:
            return -self.harm(state.mover) if state.claims_card() else 0.0
        stake = state.stake_of(action, self.seat)
        stands = staying(self.belief.habits[state.mover].stands_on_lie.value(), stake)
        # A liar who stands may raise, and is then caught only by a doubter who is sure enough to call.
        caught = (1.0 - stands) * p.FINE * self.share + stands * (2 * lie - 1) * (stake * self.swing + self.my_card)
        return lie * caught - (1.0 - lie) * (stake * self.swing + self.their_card) - self._risk(stake)

    def _answer(self, action: int) -> float:
        state, seat = self.state, self.seat
        rival, moving = state.rival_of(seat), seat == state.mover
        faced, habits = state.stakes[rival], self.belief.habits[rival]
        if action == p.WITHDRAW:
            if moving and state.stakes[seat] == 0:
                return -1.0 * min(p.FINE, state.money[seat])
            return -state.stakes[seat] * self.swing - self.their_card
        right = 1.0 - self.lie if moving else self.lie
        stake = faced if action == p.CALL else state.stake_of(action, seat)
        shown = right * self.my_card - (1.0 - right) * self.their_card + (2 * right - 1) * stake * self.swing
        if action == p.CALL:
            return shown - self._risk(stake)
        stays = staying(habits.calls.value(), stake - faced)
        if moving and right < 0.5:
            stays = max(habits.calls.value(), habits.catches.value() * (state.seen_by[state.token] >> rival & 1))
        elif not moving:  # the mover knows the number, and never gives way when it is right
            stays = 1.0 - right * (1.0 - stays)
            right = 1.0 - (1.0 - right) / stays
            shown = right * self.my_card - (1.0 - right) * self.their_card + (2 * right - 1) * stake * self.swing
        return stays * shown + (1.0 - stays) * (faced * self.swing + self.my_card) - self._risk(stake)
