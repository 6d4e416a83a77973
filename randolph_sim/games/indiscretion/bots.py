"""Bots that imagine deals which fit the backs they see and the cards they remember, and look ahead in each."""

from __future__ import annotations

from math import sqrt
from typing import Final

from randolph_sim.bots.base import Advice, Sight, normalised
from randolph_sim.bots.memory import Memory
from randolph_sim.bots.parts import Bots
from randolph_sim.bots.rating import Rater, Rating
from randolph_sim.engine.game import NO_ACTION, Event, Game
from randolph_sim.engine.rng import Rng
from randolph_sim.engine.work import Work
from randolph_sim.games.indiscretion.deck import NO_SUIT, RANKS, SUIT_NAMES, back_of, beats, spoken, suit_of, turn_up
from randolph_sim.games.indiscretion.rules import IndiscretionState
from randolph_sim.games.indiscretion.search import POINT, Deal, promise

STRONG_BUDGET: Final = 30_000  # cards tried in the search; each imagined deal costs DEAL_COST more
NORMAL_BUDGET: Final = STRONG_BUDGET // 10
REVIEW_BUDGET: Final = NORMAL_BUDGET
DEAL_COST: Final = 25
FEWEST_DEALS: Final = 16  # it looks no farther ahead than leaves room for these
MOST_DEALS: Final = 60
NORMAL_FORGETS: Final = 0.1  # of the cards that it remembers, with each card played
EASY_REMEMBERS: Final = 4
NORMAL_BLUR: Final = 20.0
EASY_BLUR: Final = 50.0
HINT_ROWS: Final = 5


def is_play(event: Event) -> bool:
    return event.player >= 0


def forgotten(sight: Sight[IndiscretionState], memory: Memory) -> list[int]:
    """The cards of this hand's earlier tricks that have slipped the seat's mind."""
    state = sight.state
    gone = [card for cards in state.played for card in cards]
    plays: list[Event] = []
    for event in reversed(sight.events):
        if len(plays) == len(gone):
            break
        if is_play(event):
            plays.append(event)
    plays.reverse()
    kept = [event.action for event in memory.recall(Sight(state, sight.seat, plays), is_play)] + state.trick
    return [card for card in gone if card not in kept]


class Player(Rater):
    """With no `memory` to fail it, it counts every card. It misjudges each card by up to `blur` points."""

    def __init__(self, game: Game, budget: int, memory: Memory | None = None, blur: float = 0.0) -> None:
        super().__init__(game)
        self.budget = budget
        self.memory = memory
        self.blur = blur

    def rate(self, sight: Sight[IndiscretionState], rng: Rng, played: int) -> Work[Rating]:
        """For each legal card, the points that the side may expect to gain on the others in the rest of the hand."""
        state, cards, memory = sight.state, sight.legal_actions(), self.memory
        lost = [] if memory is None else forgotten(sight, memory)
        pool = state.unseen() + lost
        worth = promise(state, pool + state.hands[sight.seat])
        certain = state.game.players == 2 and not state.stock and not lost
        budget = self.budget if played == NO_ACTION else min(self.budget, REVIEW_BUDGET)
        allowance = budget if certain else budget // FEWEST_DEALS
        growth = len(state.hands[sight.seat]) + 1  # roughly, of the search with each further trick

        deal, tricks = _imagine(state, pool, lost, worth, rng), 1
        totals = yield from deal.rate(cards, tricks)
        # While there is a stock, a deeper search plays for draws that it has only imagined, and does no better.
        drawing = len(state.stock) >= state.game.players
        while not drawing and tricks < deal.tricks_left and deal.nodes * growth <= allowance:
            tricks += 1
            totals = yield from deal.rate(cards, tricks)
        deals, spent = 1, deal.nodes + DEAL_COST
        while not certain and spent < budget and deals < MOST_DEALS:
            deal = _imagine(state, pool, lost, worth, rng)
            values = yield from deal.rate(cards, tricks)
            totals = [total + values[index] for index, total in enumerate(totals)]
            deals += 1
            spent += deal.nodes + DEAL_COST
        return Rating({card: totals[index] / (POINT * deals) for index, card in enumerate(cards)})

    def pick(self, sight: Sight[IndiscretionState], rating: Rating, rng: Rng) -> int:
        return rating.pick(rng, self.blur)

    def explain(self, sight: Sight[IndiscretionState], rating: Rating) -> Advice:
        state, best, gains = sight.state, rating.best(), rating.scores
        if len(gains) == 1:
            return Advice(best, f"The {spoken(best)} is the only card that you may play.")
        rows = [[spoken(card), f"{gains[best] - gains[card]:.1f}"] for card in rating.ranked()[:HINT_ROWS]]
        reason = _answer_reason(state, best) if state.trick else _lead_reason(state, best)
        return Advice(best, f"Play the {spoken(best)}. {reason}", [["Card", "Points worse (estimate)"], *rows])

    def chances(self, sight: Sight[IndiscretionState], rating: Rating, action: int) -> list[float]:
        return _match_chances(sight.state, sight.seat, rating.scores[action])


def _imagine(state: IndiscretionState, pool: list[int], lost: list[int], worth: list[int], rng: Rng) -> Deal:
    hands = [hand.copy() for hand in state.hands]
    turn_up(rng, pool, [*hands, state.stock.copy(), [back_of(card) for card in lost]])
    return Deal(state, hands, worth)


def easy(game: Game) -> Player:
    return Player(game, 0, Memory(span=EASY_REMEMBERS), EASY_BLUR)


def normal(game: Game, budget: int = NORMAL_BUDGET) -> Player:
    return Player(game, budget, Memory(NORMAL_FORGETS), NORMAL_BLUR)


def strong(game: Game, budget: int = STRONG_BUDGET) -> Player:
    return Player(game, budget)


def _lead_reason(state: IndiscretionState, card: int) -> str:
    rules, suit = state.game, card // RANKS
    name = SUIT_NAMES[suit]
    rivals = [hand for seat, hand in enumerate(state.hands) if (seat - state.player) % rules.sides]
    for hand in rivals:
        suits = [suit_of(back) for back in hand]
        if suit not in suits and NO_SUIT not in suits:
            if state.trump in suits:
                return f"An opponent has no {name}, and will have to trump it."
            return f"An opponent has no {name}, and cannot beat it."
    others = [other for other in state.unseen() if other // RANKS == suit]
    higher = len([other for other in others if other > card])
    aim = "" if rules.dump else f"You {'want this trick' if rules.points[card] > 0 else 'want to lose this trick'}. "
    if higher == 0:
        return f"No higher card of {name} is still out."
    return f"{aim}Of the {name} that you have not seen, {higher} of {len(others)} would beat it."


def _answer_reason(state: IndiscretionState, card: int) -> str:
    rules, winner = state.game, state.trick_winner(state.trick)
    pot = sum([rules.points[other] for other in [*state.trick, card]])
    last = len(state.trick) + 1 == rules.players
    worth = f"{pot} points" if last else f"{pot} points so far"
    if beats(card, state.trick[(winner - state.leader) % rules.players], state.trump):
        return f"It {'takes' if last else 'heads'} the trick, which holds {worth}."
    holder = "your partner" if (winner - state.player) % rules.sides == 0 else "an opponent"
    return f"It leaves {holder} with the trick, which holds {worth}."


def _match_chances(state: IndiscretionState, seat: int, gain: float) -> list[float]:
    """A rough guess at each seat's chance of the match, if `seat` gains `gain` in the rest of this hand."""
    rules, strengths = state.game, []
    mean = sum(state.taken) / rules.sides
    outlook = [
        total + state.multiplier() * max(0.0, state.taken[side] - mean + _part(rules.sides, side - seat, gain))
        for side, total in enumerate(state.match.totals)
    ]
    cards_left = len(rules.cards) - sum([len(cards) for cards in state.played])
    doubt = 1.0 + max(0.0, rules.target - max(outlook)) / 2 + 3.0 * state.multiplier() * sqrt(float(cards_left))
    for points in outlook:
        behind = 1.0 + (max(outlook) - points) / doubt
        strengths.append(1.0 / (behind * behind * behind))
    shares = normalised(strengths)
    return [shares[other % rules.sides] for other in range(rules.players)]


def _part(sides: int, distance: int, gain: float) -> float:
    """A lead of `gain` over the others' average, as each side's distance from the average of all."""
    return gain * (sides - 1) / sides if distance % sides == 0 else -gain / sides


BOTS: Final = Bots({"easy": easy, "normal": normal, "strong": strong}, rater=strong)
