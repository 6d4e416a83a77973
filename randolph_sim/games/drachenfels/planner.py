"""The worth of an action in turns: those that the knight gains, and those that its rivals lose."""

from __future__ import annotations

from typing import Final

from randolph_sim.bots.base import Sight
from randolph_sim.engine.game import HIDDEN
from randolph_sim.games._trails.race import LUCK, race_chances
from randolph_sim.games.drachenfels.estimate import PRICES, Estimate, Holding
from randolph_sim.games.drachenfels.hands import BRIDGE, CLOUD, DRAGON, HAND, KINDS, NO_CARD, RAINBOW, SWAP
from randolph_sim.games.drachenfels.plays import BANISH, DONE, EXCHANGE, OFF, SPOILS, STEAL, SWING, Play
from randolph_sim.games.drachenfels.realm import CORNERS
from randolph_sim.games.drachenfels.rules import NOBODY, OPENING, DrachenfelsState

NO_POOL: Final = [0.0] * KINDS
NO_CARDS: Final = [0] * KINDS
WORST: Final = -1e9
FEUD: Final = 0.7  # off a theft or a duel for each of the last few, because the victim can do the same
FEUD_EVENTS: Final = 60
CHURN: Final = 0.6  # for a card played, while the one that is needed lies among the discards
SPOILS_TURNS: Final = 1.0  # what the two cards lost in a duel are worth
WILL_DUEL: Final = 0.5
GIFT_A_POINT: Final = 0.07  # of the card left on top, to the next player


class Planner:
    """`spite` weighs the rivals' turns against its own. One that `infers` heeds their looks and their reach."""

    def __init__(self, sight: Sight[DrachenfelsState], spite: float, infers: bool) -> None:
        state = sight.state
        self.state = state
        self.seat = sight.seat
        self.infers = infers
        self.plays = state.game.plays
        self.realm = state.game.realm
        hands, seats = state.hands, range(state.game.players)
        unseen = [float(count) for count in hands.unseen()]
        self.holdings = [Holding(cards, unseen, hands.sizes[at] - sum(cards)) for at, cards in enumerate(hands.held)]
        orders = state.possible_orders()
        self.chances = [self._chances(seat, orders) for seat in seats]
        self.estimates = [self._estimate(state, seat, self.holdings[seat]) for seat in seats]
        race = race_chances([estimate.turns for estimate in self.estimates])
        # A turn counts for more to one who has few left to go.
        lefts = [max(0.0, estimate.turns) + LUCK for estimate in self.estimates]
        urgency = [lefts[self.seat] / left for left in lefts]
        self.weights = [spite * urgency[seat] * race[seat] / (1.0 - race[self.seat]) for seat in seats]
        self.weights[self.seat] = 0.0
        self.rivals = [seat for seat in seats if self.weights[seat] > 0.0]
        self.leader = race.index(max([race[seat] for seat in seats if seat != self.seat]))
        recent = [event.action for event in sight.events[-FEUD_EVENTS:] if event.player == self.seat]
        self.feud = FEUD * len([action for action in recent if self.plays.all[action].kind in (STEAL, BANISH)])
        in_deck = self.holdings[hands.deck].expected
        buried = any(
            not hands.held[self.seat][card] and hands.discards[card] > 2.0 * in_deck[card]
            for card in self.estimates[self.seat].goal.needs
        )
        self.churn = CHURN if buried else 0.0
        self.reach: dict[int, list[int]] = self._next_players_reach() if infers else {}
        mine = self.estimates[self.seat]
        self.from_a_start = max([mine.turns_from(start, mine.holding.first) for start in self.realm.starts])

    def worths(self, actions: list[int], also: int = OFF) -> dict[int, float]:
        """Of the legal actions, leaving out the spells that have no purpose unless they are `also`."""
        state = self.state
        spells = self._purposeful(state, state.phase == OPENING)
        theirs, top = self._rivals_turns(self.estimates), state.hands.top
        turns = self.estimates[self.seat].turns
        standing = theirs - self._exposed(turns, state.knights[self.seat], top) - self._gift(self.estimates, top)
        worths: dict[int, float] = {}
        for action in actions:
            play = self.plays.all[action]
            if play.kind < RAINBOW:
                worths[action] = theirs + self._ride(state, self.estimates, play.kind, play.to, play.reused)
            elif play.kind < KINDS:
                if action in spells or action == also:
                    worths[action] = self._spell(state, play, 2)
            elif play.kind == DONE:
                worths[action] = standing
            elif play.kind == EXCHANGE:
                worths[action] = standing + self._exchange()
            elif play.kind == STEAL:
                worths[action] = standing + self._theft(state, self.estimates, play.what, play.to) - self.feud
            else:
                worths[action] = self._follow_up(play)
        return worths

    def _chances(self, seat: int, orders: list[list[int]]) -> list[float]:
        """That each stronghold holds a seat's princess."""
        state = self.state
        if self.infers:
            return [len([order for order in orders if order[at] == seat]) / len(orders) for at in range(CORNERS)]
        if seat in state.princesses:
            return [float(shoes == seat) for shoes in state.princesses]
        left = [not state.seen[seat] >> at & 1 and state.princesses[at] == HIDDEN for at in range(CORNERS)]
        return [float(possible) / left.count(True) for possible in left]

    def _estimate(self, state: DrachenfelsState, seat: int, holding: Holding) -> Estimate:
        return Estimate(state, seat, holding, self.chances[seat])

    def _estimates(self, state: DrachenfelsState) -> list[Estimate]:
        estimates = self.estimates.copy()
        estimates[self.seat] = self._estimate(state, self.seat, Holding(state.hands.held[self.seat], NO_POOL, 0))
        for rival in self.rivals:
            estimates[rival] = self._estimate(state, rival, self.holdings[rival])
        return estimates

    def _rivals_turns(self, estimates: list[Estimate]) -> float:
        total = 0.0
        for rival in self.rivals:
            total += self.weights[rival] * estimates[rival].as_feared
        return total

    def _gift(self, estimates: list[Estimate], top: int) -> float:
        """What the next player gains from the top discard."""
        heir = (self.seat + 1) % len(estimates)
        if not self.infers or top == NO_CARD:
            return 0.0
        estimate = estimates[heir]
        if top >= RAINBOW:
            return self.weights[heir] * PRICES[top] * (0.8 if top in estimate.goal.needs else 0.2)
        lands = estimate.landing_card(
            estimate.steps_to(estimate.goal, estimate.here), [float(card == top) for card in range(KINDS)]
        )
        return self.weights[heir] * (GIFT_A_POINT * top + lands * (1.0 - estimate.holding.first[top]))

    def _ride(self, state: DrachenfelsState, estimates: list[Estimate], card: int, end: int, reused: bool) -> float:
        mine, points, worth = estimates[self.seat], estimates[self.seat].holding.first, -self._gift(estimates, card)
        if not reused:
            copies = state.hands.held[self.seat][card]
            worth += self.churn - PRICES[card] * (1.0 if copies == 1 else 0.6 if copies == 2 else 0.0)
            if copies == 1:
                points = points.copy()
                points[card] = 0.0
        loser = state.rival_at(end)
        if loser != NOBODY:
            estimate = estimates[loser]
            setback = (
                max([estimate.turns_from(start, estimate.holding.first) for start in self.realm.starts])
                - estimate.as_feared
            )
            worth += self.weights[loser] * setback + self._theft(state, estimates, loser, SPOILS) - self.feud
        return worth - self._exposed(mine.turns_from(end, points), end, card)

    def _exposed(self, turns: float, space: int, top: int) -> float:
        """The turns still needed from a space, with the risk that the next player wins a duel there."""
        cards = self.reach.get(space)
        if cards is None:
            return turns
        held = self.holdings[(self.seat + 1) % len(self.estimates)].first
        risk = WILL_DUEL * (1.0 if top in cards else max([held[card] for card in cards]))
        return turns + risk * (SPOILS_TURNS + max(0.0, self.from_a_start - turns))

    def _next_players_reach(self) -> dict[int, list[int]]:
        """The spaces on which the next knight could fight, with the cards that would take it there."""
        state, realm = self.state.clone(), self.realm
        state.mover = (self.seat + 1) % len(self.estimates)
        reach: dict[int, list[int]] = {}
        for card, ends in enumerate(state.rides(list(range(RAINBOW)), state.rainbows)):
            for end in ends:
                if end != realm.castle and end not in realm.crags and end not in realm.strongholds:
                    reach.setdefault(end, []).append(card)
        return reach

    def _spell(self, before: DrachenfelsState, play: Play, more: int) -> float:
        """With the best end to the turn, which may hold `more` spells that the knight's own goal needs."""
        state = before.clone()
        if not play.reused:
            state.hands.discard(play.kind, self.seat)
        state.cast(play)
        estimates, hand = self._estimates(state), state.hands.held[self.seat]
        cards = [card for card in range(RAINBOW) if hand[card]]
        best = WORST
        for card, ends in zip(cards, state.rides(cards, state.rainbows), strict=True):
            for end in ends:
                best = max(best, self._ride(state, estimates, card, end, False))
        if best == WORST:
            best = -estimates[self.seat].turns - self._gift(estimates, play.kind)
        best += self._rivals_turns(estimates)
        if more:
            for action in self._own_needs(state, estimates[self.seat], NO_CARD):
                best = max(best, self._spell(state, self.plays.all[action], more - 1))
        return best + (0.0 if play.reused else self.churn)

    def _exchange(self) -> float:
        state, hands = self.state, self.state.hands
        short, deck = hands.runs_short(self.seat), self.holdings[hands.deck].expected
        pool = [deck[kind] + hands.held[self.seat][kind] + hands.discards[kind] * int(short) for kind in range(KINDS)]
        size = hands.sizes[hands.deck] + hands.sizes[self.seat] + sum(hands.discards) * int(short)
        fresh = self._estimate(state, self.seat, Holding(NO_CARDS, pool, min(HAND, size)))
        return self.estimates[self.seat].turns - fresh.turns

    def _theft(self, state: DrachenfelsState, estimates: list[Estimate], victim: int, most: int) -> float:
        size, pool = state.hands.sizes[victim], self.holdings[victim].expected
        count = min(most, size)
        richer = self._estimate(state, self.seat, Holding(state.hands.held[self.seat], pool, count))
        gain = estimates[self.seat].turns - richer.turns
        if victim in self.rivals:
            poorer = self._estimate(state, victim, Holding(NO_CARDS, pool, size - count))
            gain += self.weights[victim] * max(0.0, poorer.as_feared - estimates[victim].as_feared)
        return gain

    def _follow_up(self, play: Play) -> float:
        """Banishing the loser of a duel, or swinging a rainbow."""
        state = self.state.clone()
        state.cast(
            Play(RAINBOW, play.what, play.to, False) if play.kind == SWING else Play(CLOUD, state.giver, play.to, False)
        )
        estimates = self._estimates(state)
        turns = self._exposed(estimates[self.seat].turns, state.knights[self.seat], state.hands.top)
        spoils = self._theft(state, estimates, state.giver, play.what) if play.kind == BANISH else 0.0
        return self._rivals_turns(estimates) - turns + spoils - self._gift(estimates, state.hands.top)

    def _purposeful(self, state: DrachenfelsState, may_reuse: bool) -> list[int]:
        """The few spells that are worth thinking through. Some may be illegal."""
        top = state.hands.top if may_reuse else NO_CARD
        spells = self._own_needs(state, self.estimates[self.seat], top)
        mine, theirs = self.estimates[self.seat], self.estimates[self.leader]
        for card in range(RAINBOW, KINDS):
            if state.hands.held[self.seat][card] or card == top:
                uses = state.spells(card)
                ranks = [self._promise(card, what, to, mine, theirs) for what, to in uses]
                for index in sorted(range(len(uses)), key=lambda index: -ranks[index])[: 3 if card == SWAP else 1]:
                    spells.append(self.plays.number(card, uses[index][0], uses[index][1], card == top))
        return spells

    def _own_needs(self, state: DrachenfelsState, mine: Estimate, top: int) -> list[int]:
        """For each card that the knight's goal needs and that it can play, the likeliest way."""
        spells: list[int] = []
        for card in (RAINBOW, BRIDGE, DRAGON):
            if card in mine.goal.needs and (state.hands.held[self.seat][card] or card == top):
                uses = state.spells(card)
                ranks = [self._promise(card, what, to, mine, self.estimates[self.leader], 4.0) for what, to in uses]
                if uses:
                    what, to = uses[ranks.index(max(ranks))]
                    spells.append(self.plays.number(card, what, to, card == top))
        return spells

    def _promise(self, card: int, what: int, to: int, mine: Estimate, theirs: Estimate, selfish: float = 1.0) -> float:
        """A quick guess at a spell's worth, from whose way its two spaces lie on."""
        if card == SWAP:
            return 0.0
        if card == CLOUD:
            estimate = self.estimates[what]
            return self.weights[what] * (estimate.turns_from(to, estimate.holding.first) - estimate.turns)
        opened, shut = (what, to) if card == DRAGON else (to, what)
        gain = mine.stake(opened) - mine.stake(shut)
        return selfish * gain + self.weights[self.leader] * (theirs.stake(shut) - theirs.stake(opened))
