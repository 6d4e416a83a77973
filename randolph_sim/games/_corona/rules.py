"""The course of a game: set out, throw, bid, show what was bid, score, and again."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.auction import AUCTION_MEANING, NOBODY, PASS, TICK_MS, WAIT, Auction, auction_bounds
from randolph_sim.engine.bounds import FLAG, Bounds
from randolph_sim.engine.game import CHANCE, State, Timer
from randolph_sim.engine.info import CAPPED
from randolph_sim.engine.match import leaders
from randolph_sim.engine.rng import Rng, below, pick
from randolph_sim.engine.work import finish
from randolph_sim.games._corona import actions as act
from randolph_sim.games._corona import dealing
from randolph_sim.games._corona.game import FELL_SHORT, GRADUATED, REACHED, CoronaGame
from randolph_sim.games._corona.greedy import GRADES
from randolph_sim.games._corona.layout import (
    A_DIE,
    FORMAT_BOUNDS,
    LAYOUT_BOUNDS,
    MOST_DICE,
    MOST_MOONS,
    READY,
    Format,
    Layout,
    empty_layout,
    padded,
)
from randolph_sim.games._corona.position import NONE, STARS, Position
from randolph_sim.games._corona.search import best_finish
from randolph_sim.native import mypyc_attr

# Phases.
CUTTING: Final = 0  # for the first dealer
CHOOSING: Final = 1
DRAWING: Final = 2  # the trainer's problem
SETTING: Final = 3
BIDDING: Final = 4
LAST_CALL: Final = 5  # for challenges
BETTING: Final = 6
PROVING: Final = 7
INTERVAL: Final = 8
SHOWING: Final = 9

CONSOLATION: Final = 10
UNSOLD_PRIZE: Final = 20
CHALLENGE_STAKE: Final = 25
PASS_MARK: Final = 90  # per cent of the best scores


def _four_dice() -> list[tuple[int, int]]:
    totals = [0]
    for _ in range(4):
        totals = [total + face for total in totals for face in range(1, 7)]
    return [(act.THROW.of(total), totals.count(total)) for total in range(act.LEAST_THROW, act.MOST_THROW + 1)]


FOUR_DICE: Final = _four_dice()


@mypyc_attr(allow_interpreted_subclasses=True)
class Corona(CoronaGame):
    def new_state(self) -> CoronaState:
        state = CoronaState(self, self.first_rules, self.first_layout, self.blank, self.no_auction)
        if self.cuts and self.players > 1:
            state.queue = list(range(self.players))
        else:
            state.open_round()
        return state


class CoronaState(State[CoronaGame]):
    """Its lists are replaced, never changed, so that a clone can share them."""

    def __init__(self, game: CoronaGame, rules: Format, layout: Layout, start: Position, auction: Auction) -> None:
        super().__init__(game, CHANCE)
        self.rules = rules
        self.layout = layout
        self.start = start
        self.position = start
        self.auction = auction
        self.phase = CUTTING
        self.scores = game.zeros
        self.changes = game.zeros  # what the round that has just ended gave each seat
        self.stakes = game.zeros  # negative against the bidder
        self.rounds = 0
        self.dealer = 0
        self.barred = NOBODY  # from the next auction
        self.queue: list[int] = []  # seats that are still to throw, challenge or bet; when cutting, all that are in
        self.drawn: list[int] = []  # throws for the deal, the dealer's choices, or the digits of a problem
        self.challengers: list[int] = []
        self.shown = 0  # moves of the best solution
        self.showings = 0  # how often it has been asked for in this interval
        self.grade = NONE
        self.par = 0  # the trainer's best scores, added up

    @property
    def prover(self) -> int:
        return self.dealer if self.game.relaxed else self.auction.leader

    @property
    def placing(self) -> bool:
        return self.game.dice_first and not self.position.all_placed

    @property
    def last_round(self) -> bool:
        """In the interval: whether the game is about to end."""
        return bool(self._ending())

    def tick_ms(self) -> int:
        return TICK_MS

    def timer(self) -> Timer | None:
        terms = self.auction.terms
        if self.phase == PROVING and self.game.proof_timed and terms.timed:
            return Timer(self.player, terms.seconds, act.STOP, self.rounds)
        return None

    def is_interval(self) -> bool:
        return self.phase == INTERVAL and self.player >= 0

    def may_challenge(self, seat: int) -> bool:
        return self.rules.challenge and self.auction.leader not in (NOBODY, seat) and seat not in self.challengers

    def is_legal(self, action: int) -> bool:
        if self.phase == BIDDING and action < act.BID.end:
            in_step = action not in act.BID or act.BID.number(action) % self.game.bid_step == 0
            return in_step and self.auction.allows(self.player, action)
        return action in self.legal_actions()

    def random_action(self, rng: Rng) -> int:
        if self.phase == INTERVAL and self.player >= 0:
            return act.GO_ON
        if self.phase == SETTING and self.player == CHANCE:
            return pick(rng, self._next_pieces())
        if self.phase == BETTING:
            stake = below(rng, min(self.scores[self.player], act.MOST_POINTS) + 1)
            against = self.player != self.prover and below(rng, 2) == 1
            return (act.BET_AGAINST if against else act.BET_FOR).of(stake) if stake else PASS
        return super().random_action(rng)

    def payments(self, made: bool) -> list[int]:
        """What the round gives each seat if the bid is made, or is not."""
        game, bidder, bid = self.game, self.auction.leader, self.auction.bid
        sign = 1 if made else -1
        changes = [0 if made or game.bidder_pays else CONSOLATION] * game.players
        changes[bidder] = bid if made else -bid if game.bidder_pays and not self.challengers else 0
        for seat in self.challengers:
            changes[seat] = -sign * CHALLENGE_STAKE
        if self.challengers:
            changes[bidder] += sign * CHALLENGE_STAKE
        return [change + sign * self.stakes[seat] for seat, change in enumerate(changes)]

    def open_round(self) -> None:
        game = self.game
        self.stakes, self.changes, self.challengers, self.drawn, self.queue = game.zeros, game.zeros, [], [], []
        self.auction, self.start, self.position = game.no_auction, game.blank, game.blank
        if game.trainer:
            self.phase, self.player = DRAWING, CHANCE
        elif game.dealers_choice and not (self.rounds == 0 and game.position_given):
            self.phase, self.player = CHOOSING, self.dealer
        else:
            self._set_out(self.dealer)

    def _actions(self, seat: int) -> list[int]:
        phase, position = self.phase, self.position
        if phase == BIDDING:
            actions, step, no_bid = self.auction.actions(seat), self.game.bid_step, act.BID.of(0)
            if step > 1:
                actions = [action for action in actions if action < no_bid or (action - no_bid) % step == 0]
            return [*actions, act.CHALLENGE] if self.may_challenge(seat) else actions
        if phase == PROVING:
            stop = [] if self.game.relaxed else [act.STOP]
            if self.placing:
                return stop + [act.put_action(star, die) for star, die in position.pairings()]
            return stop + [act.move_action(move) for move in position.moves()]
        if phase == SETTING:
            return [act.SCATTER, *self._next_pieces()]
        if phase == BETTING:
            most = min(self.scores[seat], act.MOST_POINTS)
            return [
                PASS,
                *act.BET_FOR.between(1, most),
                *act.BET_AGAINST.between(1, 0 if seat == self.prover else most),
            ]
        if phase == CHOOSING:
            return dealing.menu(self.rules, self.drawn, self.game.dealers_limit)
        if phase == LAST_CALL:
            return [PASS, act.CHALLENGE]
        return [act.SHOW_BEST, act.GO_ON] if self.showings < self.game.showings else [act.GO_ON]

    def _next_pieces(self) -> list[int]:
        family = act.DIE if self.layout.wants(self.rules) == A_DIE else act.SET_OUT
        return [family.zero + choice for choice in self.layout.choices(self.rules)]

    def _outcomes(self) -> list[tuple[int, int]]:
        if self.phase == CUTTING:
            return FOUR_DICE.copy()
        if self.phase == DRAWING:
            return [(draw, 1) for draw in act.DRAW.all()]
        return [(action, 1) for action in (self._next_pieces() if self.phase == SETTING else [act.SHOW_MOVE])]

    def _apply(self, action: int) -> None:
        phase = self.phase
        if phase == SETTING:
            if action != act.SCATTER:
                choice = (act.DIE if action in act.DIE else act.SET_OUT).number(action)
                self.layout = self.layout.added(self.rules, choice)
            self._set_out(CHANCE if action == act.SCATTER else self.player)
        elif phase == PROVING:
            self._prove(action)
        elif phase == BIDDING:
            self._close_window([self.player], [action])
        elif phase in (LAST_CALL, BETTING):
            self._answer(action)
        elif phase == CUTTING:
            self._cut(act.THROW.number(action))
        elif phase == DRAWING:
            self._draw(act.DRAW.number(action))
        elif action == act.DEAL:
            self._set_out(self.dealer)
        elif phase == CHOOSING:
            self.rules, self.drawn = dealing.varied(self.rules, self.drawn, action), [*self.drawn, action]
        elif action == act.GO_ON:
            self._go_on()
        else:
            self._show(action)

    def _show(self, action: int) -> None:
        if action == act.SHOW_BEST:
            self.shown, self.showings = 0, self.showings + 1
        else:
            self.shown += 1
        self.phase, self.player = (INTERVAL, self.dealer) if self.shown == self.start.size else (SHOWING, CHANCE)

    def _cut(self, total: int) -> None:
        """Those who tie for the highest throw again."""
        self.drawn = [*self.drawn, total]
        if len(self.drawn) == len(self.queue):
            self.queue, self.drawn = [self.queue[index] for index in leaders(self.drawn)], []
            if len(self.queue) == 1:
                self.dealer = self.queue[0]
                self.open_round()

    def _draw(self, digits: int) -> None:
        self.drawn = [*self.drawn, digits]
        if len(self.drawn) == 2:
            number = self.drawn[0] * act.DIGITS + digits
            self.layout, self.grade = dealing.problem(self.rules, self.layout, number, self.game.grade(self.rounds))
            self._set_out(CHANCE)

    def _set_out(self, setter: int) -> None:
        piece = self.layout.wants(self.rules)
        if piece != READY:
            self.phase, self.player = SETTING, CHANCE if piece == A_DIE else setter
            return
        self.start = self.position = self.layout.position(self.rules)
        if self.game.relaxed:
            self.phase, self.player = PROVING, self.dealer
            return
        bidders = [seat for seat in self._from_left_of(self.dealer) if seat != self.barred]
        self.phase, self.auction = BIDDING, Auction(self.game.terms(self.rules), bidders)
        self.auction.call(self)

    def _from_left_of(self, seat: int) -> list[int]:
        return [(seat + step) % self.game.players for step in range(1, self.game.players + 1)]

    def _close_window(self, seats: list[int], choices: list[int]) -> None:
        before = self.auction
        heard = choices if before.terms.timed else [PASS if choices[0] == act.CHALLENGE else choices[0]]
        auction = self.auction = before.after(seats, [WAIT if action == act.CHALLENGE else action for action in heard])
        if auction.bid != before.bid:
            self.challengers = []
        elif act.CHALLENGE in choices:
            self.challengers = self.challengers + [seat for i, seat in enumerate(seats) if choices[i] == act.CHALLENGE]
        if not auction.closed:
            auction.call(self)
        elif auction.leader == NOBODY:
            changes = self.game.zeros.copy()
            changes[self.dealer] = UNSOLD_PRIZE if self.game.penalties else 0
            self._score(changes, self.dealer)
        else:
            # A seat that has passed over the last bid has had its chance to challenge it.
            cut_short = auction.bid == auction.terms.high
            passed = [] if cut_short else [seat for seat in auction.seats if seat not in auction.speakers]
            asked = [seat for seat in self._from_left_of(auction.leader) if self.may_challenge(seat)]
            self._ask(LAST_CALL, [seat for seat in asked if seat not in passed])

    def _answer(self, action: int) -> None:
        if action == act.CHALLENGE:
            self.challengers = [*self.challengers, self.player]
        elif action != PASS:
            self.stakes = self.stakes.copy()
            self.stakes[self.player] = act.stake_of(action)
        self._ask(self.phase, self.queue[1:])

    def _ask(self, phase: int, queue: list[int]) -> None:
        if not queue and phase == LAST_CALL and self.rules.wager:
            phase, queue = BETTING, [seat for seat in self._from_left_of(self.prover) if self.scores[seat] > 0]
        self.queue = queue
        self.phase, self.player = (phase, queue[0]) if queue else (PROVING, self.prover)

    def _prove(self, action: int) -> None:
        if action in act.MOVE:
            self.position = self.position.after(act.move_of(action))
        elif action in act.PUT:
            star, die = act.pairing_of(action)
            self.position = self.position.placed(star, die)
        if action != act.STOP and not self.position.done:
            return
        if self.game.relaxed:
            changes = self.game.zeros.copy()
            changes[self.dealer] = self.position.score
            self._score(changes, NOBODY)
        else:
            made = self.position.score >= self.auction.bid
            self._score(self.payments(made), NOBODY if made else self.prover)

    def _score(self, changes: list[int], barred: int) -> None:
        self.changes, self.scores = changes, [score + changes[seat] for seat, score in enumerate(self.scores)]
        self.barred = barred if self.game.penalties else NOBODY
        self.rounds += 1
        if self.game.trainer:
            self.par += finish(best_finish(self.start)).score
        self.phase, self.player, self.shown, self.showings = INTERVAL, self.dealer, 0, 0

    def _ending(self) -> str:
        game = self.game
        if game.trainer:
            passed = 100 * self.scores[0] >= PASS_MARK * self.par
            return "" if self.rounds < game.problems else GRADUATED if passed else FELL_SHORT
        reached = max(self.scores) >= game.target and not (game.equal_turns and self.rounds % game.players)
        return REACHED if reached else CAPPED if self.rounds >= game.max_rounds else ""

    def _go_on(self) -> None:
        ending, game = self._ending(), self.game
        if ending:
            self._finish(ending, leaders(self.scores) if ending in (REACHED, GRADUATED) else [])
            return
        if self.prover != NOBODY or not game.penalties:
            self.dealer = (self.dealer + 1) % game.players
        if game.relaxed:
            self.layout = Layout(self.layout.planets, NONE, self.position.stars, [])
        else:
            self.rules, self.layout = game.rules, empty_layout()
        self.open_round()

    def _copy(self) -> CoronaState:
        twin = CoronaState(self.game, self.rules, self.layout, self.start, self.auction)
        twin.position, twin.phase, twin.scores, twin.changes = self.position, self.phase, self.scores, self.changes
        twin.stakes, twin.rounds, twin.dealer, twin.barred = self.stakes, self.rounds, self.dealer, self.barred
        twin.queue, twin.drawn, twin.challengers = self.queue, self.drawn, self.challengers
        twin.shown, twin.showings, twin.grade, twin.par = self.shown, self.showings, self.grade, self.par
        return twin

    def _features(self) -> dict[str, list[int]]:
        position, seats = self.position, range(self.game.players)
        return {
            "round": [self.phase, self.rounds, self.dealer, self.barred, self.shown, self.grade, self.par],
            "showings": [self.showings],
            "scores": self.scores.copy(),
            "rules": self.rules.features(),
            "layout": self.layout.features(),
            "moons": padded(position.stars or self.layout.moons, MOST_MOONS),
            "carried": padded(position.carried, MOST_MOONS),
            "moved": [position.score, *padded(position.moved, MOST_MOONS)],
            "auction": self.auction.features(self.game.players),
            "challenges": [int(seat in self.challengers) for seat in seats],
            "stakes": self.stakes.copy(),
            "queue": padded(self.queue, self.game.players),
        }

    def _bounds(self) -> Bounds:
        game, last = self.game, self.game.players - 1
        terms = game.terms(game.rules)
        best = max(terms.high, game.terms(game.first_rules).high, game.dealers_limit if game.dealers_choice else 0)
        rounds = game.problems if game.trainer else game.max_rounds
        challenge = CHALLENGE_STAKE if game.rules.challenge or game.dealers_choice else 0
        stake = game.target - 1 if game.rules.wager or game.dealers_choice else 0
        lowest = -rounds * max(challenge, best if game.bidder_pays else 0)
        highest = rounds * best if game.trainer else game.target - 1 + max(best, UNSOLD_PRIZE) + challenge + stake
        seconds = max(terms.seconds + terms.quiet_seconds * best // game.bid_step, game.no_auction.deadline)
        seat, grade, par = (NOBODY, last), (NONE, len(GRADES) - 1), (0, highest if game.trainer else 0)
        return {
            "round": [(CUTTING, SHOWING), (0, rounds), (0, last), seat, (0, MOST_DICE), grade, par],
            "showings": [(0, game.showings)],
            "scores": [(lowest, highest)],
            "rules": FORMAT_BOUNDS,
            "layout": LAYOUT_BOUNDS,
            "moons": [(NONE, STARS - 1)],
            "carried": [(NONE, MOST_DICE - 1)],
            "moved": [(0, best)] + [(NONE, MOST_MOONS - 1)] * MOST_MOONS,
            "auction": auction_bounds(game.players, best, seconds),
            "challenges": [FLAG],
            "stakes": [(-stake, stake)],
            "queue": [seat],
        }

    def _meanings(self) -> dict[str, str]:
        return {
            "round": "The phase (0 cutting, 1 choosing rules, 2 drawing a problem, 3 setting out, 4 bidding, 5 last "
            "call, 6 betting, 7 proving, 8 interval, 9 showing), rounds played, the dealer, the seat barred from "
            "bidding (-1 none), moves of the best solution shown, the trainer's grade (0 easy to 2 hard, -1 none) and "
            "its best scores added up.",
            "showings": "How often the best solution has been asked for in this interval.",
            "scores": "Each seat's points.",
            "rules": "This round's numbers of moons and of dice, what two moons score on a bare star (2 by planets, 4 "
            "by squares, otherwise 3), the way of moving (0 either way, 1 clockwise, 2 more moves), 1 or 0 for each "
            "of the favourite star, the challenge and the wager, and six planets' values (-1 none).",
            "layout": "The stars of six planets and the favourite star (0 to 11 clockwise), then eleven dice; -1 for "
            "none.",
            "moons": "The star of each moon, 0 to 11 clockwise; -1 for none.",
            "carried": "For each moon, which of the dice it has been given, from 0; -1 for none.",
            "moved": "The score of the moves so far, then the moons in the order in which they moved, padded with -1.",
            "auction": AUCTION_MEANING,
            "challenges": "For each seat, 1 if it has challenged.",
            "stakes": "Each seat's bet, negative against the bidder.",
            "queue": "The seats that are still to throw, challenge or bet, in order, padded with -1.",
        }
