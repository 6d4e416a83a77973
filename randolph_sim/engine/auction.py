"""An open auction, with rising or falling bids: against the clock, or in turn when the clock is off.

A game begins its table of actions with `add_bids`.

A state keeps an `Auction` and calls `call(self)` whenever it has a new one that is not `closed`. Its `_actions` are
`actions(seat)`, its `tick_ms` is `TICK_MS`, and it hands `_close_window`'s arguments, or in turn `[self.player]` and
`[action]`, to `after`. The game's `wait` is `WAIT` only when the clock is on.
"""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.actions import Actions, Numbers
from randolph_sim.engine.bounds import FLAG, Bound
from randolph_sim.engine.game import State
from randolph_sim.native import mypyc_attr

WAIT: Final = 0
PASS: Final = 1
BID: Final = 2  # + the amount
NOBODY: Final = -1
TICK_MS: Final = 1000  # a tick is a second: coarse, so that a timed game is cheap to simulate
FEATURES: Final = 6  # and one more a seat


def add_bids(actions: Actions, highest: int) -> Numbers:
    """Begins an empty table with `WAIT`, `PASS` and the bids, which it returns."""
    actions.many("{}", ["wait", "pass"])
    return actions.numbers("bid {}", 0, highest)


AUCTION_MEANING: Final = (
    "The leader and the last other seat to have led (-1 none), the standing bid, the seconds gone, the second at which "
    "bidding ends, the number of bidders, and for each seat 1 if it may still answer."
)


def auction_bounds(players: int, highest_bid: int, most_seconds: int) -> list[Bound]:
    """Of `Auction.features`."""
    seat, clock = (NOBODY, players - 1), (0, most_seconds)
    return [seat, seat, (0, highest_bid), clock, clock, (0, players)] + [FLAG] * players


@mypyc_attr(serializable=True)
class Terms:
    """Bids run from `low` to `high`, and the best that can be made closes the auction.

    On the clock it lasts `seconds`; with `quiet_seconds`, that is only the time allowed for the first bid, and each
    bid starts a count of that length. `self_raise` lets the leader better their own bid while the clock runs.
    """

    def __init__(
        self,
        low: int,
        high: int,
        rising: bool = True,
        timed: bool = True,
        seconds: int = 60,
        quiet_seconds: int = 0,
        self_raise: bool = False,
    ) -> None:
        self.low = low
        self.high = high
        self.rising = rising
        self.timed = timed
        self.seconds = seconds
        self.quiet_seconds = quiet_seconds
        self.self_raise = self_raise

    def better(self, amount: int, than: int) -> bool:
        return amount > than if self.rising else amount < than


@mypyc_attr(serializable=True)
class Auction:
    """It is never changed, so clones of a state can share it. In turn, `seats` speak in the order given.

    A seat that passes is silent until the next bid, and once all are silent the clock need not run out.
    """

    def __init__(self, terms: Terms, seats: list[int]) -> None:
        self.terms = terms
        self.seats = seats
        self.speakers = seats  # who may still answer the standing bid, the next to speak first
        self.leader = NOBODY
        self.runner_up = NOBODY  # the last other seat to have led
        self.bid = 0
        self.elapsed = 0
        self.deadline = terms.seconds

    @property
    def closed(self) -> bool:
        return not self.speakers or self.elapsed >= self.deadline

    @property
    def seconds_left(self) -> int:
        return self.deadline - self.elapsed

    def amounts(self) -> range:
        """The bids that would take the lead, in rising order."""
        terms = self.terms
        if self.leader == NOBODY:
            return range(terms.low, terms.high + 1)
        return range(self.bid + 1, terms.high + 1) if terms.rising else range(terms.low, self.bid)

    def accepts(self, amount: int) -> bool:
        terms = self.terms
        return terms.low <= amount <= terms.high and (self.leader == NOBODY or terms.better(amount, self.bid))

    def actions(self, seat: int) -> list[int]:
        idle = [WAIT] if self.terms.timed else []
        return [*idle, PASS, *[BID + amount for amount in self.amounts()]] if seat in self.speakers else idle

    def allows(self, seat: int, action: int) -> bool:
        """`action in actions(seat)`, without the list."""
        if action == WAIT:
            return self.terms.timed
        return seat in self.speakers and (action == PASS or self.accepts(action - BID))

    def call(self, state: State) -> None:
        """Give the word to whoever has it."""
        if self.terms.timed:
            state._open_window(self.speakers)
        else:
            state.player = self.speakers[0]

    def after(self, seats: list[int], choices: list[int]) -> Auction:
        """Bids in one tick are heard in the order of the poll. An action that is not the auction's is a wait."""
        terms = self.terms
        later = Auction(terms, self.seats)
        later.speakers, later.deadline = self.speakers, self.deadline
        later.leader, later.runner_up, later.bid = self.leader, self.runner_up, self.bid
        later.elapsed = self.elapsed + (1 if terms.timed else 0)
        if PASS in choices:
            later.speakers = [seat for seat in self.speakers if seat not in seats or choices[seats.index(seat)] != PASS]
        for index, action in enumerate(choices):
            if action >= BID and later.accepts(action - BID):
                later._hear(seats[index], action - BID)
        return later

    def features(self, players: int) -> list[int]:
        speaking = [int(seat in self.speakers) for seat in range(players)]
        return [self.leader, self.runner_up, self.bid, self.elapsed, self.deadline, len(self.seats), *speaking]

    def _hear(self, seat: int, amount: int) -> None:
        terms = self.terms
        if seat != self.leader:
            self.runner_up = self.leader
        self.leader, self.bid = seat, amount
        if terms.quiet_seconds:
            self.deadline = self.elapsed + terms.quiet_seconds
        place = self.seats.index(seat)
        self.speakers = self.seats[place + 1 :] + self.seats[:place]
        if terms.timed and terms.self_raise:
            self.speakers.append(seat)
        if amount == (terms.high if terms.rising else terms.low):
            self.speakers = []
