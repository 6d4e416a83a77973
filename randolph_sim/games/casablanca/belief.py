"""What a seat makes of the events it has seen: the odds of each token's number, and the other players' habits."""

from __future__ import annotations

from typing import Final

from randolph_sim.bots.base import Sight, normalised
from randolph_sim.bots.memory import Memory
from randolph_sim.engine.game import CHANCE, Event
from randolph_sim.games.casablanca import pieces as p
from randolph_sim.games.casablanca.pieces import NUMBERS
from randolph_sim.games.casablanca.rules import CasablancaState

UNKNOWN: Final = -1
LUCK: Final = 1 / NUMBERS
TRUE_YET_WITHDRAWN: Final = 0.03


class Rate:
    """How often something happens: a first guess that counts as `weight` cases, and the cases seen since."""

    def __init__(self, guess: float, weight: float) -> None:
        self.hits = guess * weight
        self.cases = weight

    def add(self, hit: bool) -> None:
        self.hits += 1.0 if hit else 0.0
        self.cases += 1.0

    def value(self) -> float:
        return self.hits / self.cases


class Habits:
    """One player's. A stubborn mind gives its first guesses so much `weight` that nothing changes them."""

    def __init__(self, weight: float) -> None:
        self.claims_fresh = Rate(0.4, 2 * weight)  # claims the card with a token that is new to them
        self.misremembers = Rate(0.3, 2 * weight)  # goes back to a token, and it is not the one needed
        self.fibs = Rate(0.08, weight)  # lies when no card is at stake
        self.stands_on_lie = Rate(0.2, weight)
        self.doubts_blind = Rate(0.55, 2 * weight)  # a claim to the card, with a token that they have never seen
        self.doubts_idle = Rate(0.08, weight)  # the same, when no card is at stake
        self.catches = Rate(0.8, weight)  # doubts a lie about a token that they have seen
        self.calls = Rate(0.4, weight)  # stays in after a raise

    def bluffs(self) -> float:
        """The chance of claiming the card with a wrong number. One claim in seven is just luck."""
        return max(0.04, (self.claims_fresh.value() - LUCK) / (1 - LUCK))


class Claim:
    def __init__(self, event: Event, seen_by: int, place: int) -> None:
        self.seat = event.player
        self.number = p.DECLARE.part(event.action)
        self.token = event.revealed[0]
        self.for_card = self.number == event.revealed[1]
        self.seen_by = seen_by  # before this turn
        self.fresh = not seen_by >> event.player & 1
        self.place = place
        self.doubted = False
        self.stood = False
        self.withdrawn = False


def is_telling(event: Event) -> bool:
    """Whether an event says something about a token's number."""
    return len(event.revealed) > 0 and 0 <= event.action < p.CARD.first


def is_turn(event: Event) -> bool:
    return event.action in p.LOOK


class Belief:
    """Numbers and claims fade as `memory` says, a turn being a tick. Impressions of the players do not."""

    def __init__(self, sight: Sight[CasablancaState], memory: Memory, weight: float) -> None:
        state = sight.state
        self.seat = sight.seat
        self.habits = [Habits(weight) for _ in range(state.game.players)]
        self.sure = [UNKNOWN] * len(state.numbers)
        self.seen_by = [0] * len(state.numbers)
        self.unchecked: list[Claim] = []
        self.claim: Claim | None = None
        kept = set(memory.places(sight, is_telling, is_turn))
        for place, event in enumerate(sight.events):
            self._watch(event, place, place in kept)
        own = state.game.tokens + self.seat
        self.sure[own] = max(UNKNOWN, state.numbers[own])
        if state.token >= 0 and state.mover == self.seat:
            self.sure[state.token] = state.numbers[state.token]
        self.heard = self._remembered(kept)

    def _remembered(self, kept: set[int]) -> list[Claim]:
        # Not in `__init__`, where mypyc takes `self.claim` to be None still.
        return [claim for claim in self.unchecked if claim.place in kept or claim is self.claim]

    def odds(self, token: int) -> list[float]:
        """The chance of each number."""
        if self.sure[token] >= 0:
            return [1.0 if number == self.sure[token] else 0.0 for number in range(NUMBERS)]
        weights = [float(copies - self.sure.count(number)) for number, copies in enumerate(p.TOKENS)]
        for claim in self.heard:
            if claim.token == token:
                weights[claim.number] *= TRUE_YET_WITHDRAWN if claim.withdrawn else self._credit(claim)
        return normalised(weights)

    def _credit(self, claim: Claim) -> float:
        """How many times likelier the claim is if it is true."""
        habits = self.habits[claim.seat]
        if not claim.for_card:
            return (NUMBERS - 1) * (1 - habits.fibs.value()) / habits.fibs.value()
        wrong = habits.misremembers.value()
        return (1.0 if claim.fresh else (NUMBERS - 1) * (1 - wrong) / wrong) / habits.bluffs()

    def _watch(self, event: Event, place: int, remembered: bool) -> None:
        action, claim = event.action, self.claim
        if event.player == CHANCE:
            if remembered:
                self._learn(event.revealed[0], p.SHOWS.part(action))
        elif action == p.SHUFFLE:
            self.sure, self.seen_by, self.unchecked = [UNKNOWN] * len(self.sure), [0] * len(self.sure), []
        elif is_turn(event):
            self._close_turn()
        elif action in p.DECLARE:
            token = event.revealed[0]
            made = Claim(event, self.seen_by[token], place)
            self.claim = made
            self.unchecked.append(made)
            self.seen_by[token] |= 1 << event.player
        elif claim is not None and (action in (p.PASS, p.WITHDRAW, p.CALL) or p.is_stake(action)):
            self._watch_bet(claim, event)
            if action == p.CALL:
                self.seen_by[claim.token] = (1 << len(self.habits)) - 1
                if remembered:
                    self._learn(claim.token, event.revealed[1])

    def _watch_bet(self, claim: Claim, event: Event) -> None:
        habits, stays = self.habits[event.player], event.action not in (p.PASS, p.WITHDRAW)
        if event.player == claim.seat:
            claim.withdrawn = not stays
            claim.stood = claim.stood or stays
        elif claim.doubted:
            habits.calls.add(stays)
        else:
            claim.doubted = stays
            if not claim.seen_by >> event.player & 1:
                (habits.doubts_blind if claim.for_card else habits.doubts_idle).add(stays)
            elif self.sure[claim.token] not in (UNKNOWN, claim.number):
                habits.catches.add(stays)

    def _close_turn(self) -> None:
        claim, self.claim = self.claim, None
        if claim is None:
            return
        habits = self.habits[claim.seat]
        known_lie = claim.withdrawn or self.sure[claim.token] not in (UNKNOWN, claim.number)
        if claim.fresh:
            habits.claims_fresh.add(claim.for_card)
        else:
            habits.misremembers.add(known_lie or not claim.for_card)
        if claim.withdrawn:
            habits.stands_on_lie.add(claim.stood)
        if self.sure[claim.token] >= 0:
            self._learn(claim.token, self.sure[claim.token])

    def _learn(self, token: int, number: int) -> None:
        """A number has come to light, and with it the truth of what was said about it."""
        self.sure[token] = number
        for claim in self.unchecked:
            if claim.token == token:
                habits = self.habits[claim.seat]
                if not claim.for_card:
                    habits.fibs.add(claim.number != number)
                if claim.stood and not claim.withdrawn and claim.number != number:
                    habits.stands_on_lie.add(True)
        self.unchecked = [claim for claim in self.unchecked if claim.token != token]
