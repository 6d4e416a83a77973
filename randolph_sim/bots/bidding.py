"""How a bot behaves in an open auction: it needs time to find a bid, and sometimes claims more than it has found."""

from __future__ import annotations

import math
from typing import Final

from randolph_sim.engine.auction import BID, PASS, WAIT, Auction
from randolph_sim.engine.rng import MASK, KeyedRandom, Rng

KEY_FACTOR: Final = 1_000_003


class PlannedBid:
    """A bid that a bot is ready to make, once the auction is `second` seconds old."""

    def __init__(self, second: int, amount: int) -> None:
        self.second = second
        self.amount = amount


class BiddingStyle:
    """`seconds` is the mean time for a problem of ordinary size, and `rashness` the chance of an overbid."""

    def __init__(self, seconds: float, rashness: float) -> None:
        self.seconds = seconds
        self.rashness = rashness

    def thinking_time(self, rng: Rng, effort: float = 1.0) -> int:
        """From half the mean to twice it. Like a person's, it is more often short than long."""
        return 1 + int(self.seconds * effort * (0.5 + 1.5 * (1.0 - math.sqrt(rng.random()))))

    def claim(self, rng: Rng, found: int, slip: int) -> int:
        """What the bot believes it has found. `slip` is the size of a miscount: negative where bids fall."""
        return found + slip if rng.random() < self.rashness else found

    def plan(self, rng: Rng, found: int, slip: int, effort: float = 1.0) -> PlannedBid:
        return PlannedBid(self.thinking_time(rng, effort), self.claim(rng, found, slip))


def round_rng(seat: int, problem: list[int]) -> KeyedRandom:
    """Random numbers that stay the same from tick to tick, so that a bot keeps one plan all through a round.

    `problem` is whatever public numbers tell this round from any other.
    """
    key = 0
    for number in problem:
        key = (key * KEY_FACTOR + number + 1) & MASK
    return KeyedRandom(key, seat)


def next_bid(auction: Auction, seat: int, bids: list[PlannedBid]) -> int:
    """Make the best bid that is ready if it takes the lead, wait for those to come, and then pass.

    With the clock off, every bid is ready at once.
    """
    terms, best, thinking = auction.terms, -1, False
    if seat not in auction.speakers:
        return WAIT
    for bid in bids:
        # A plan beyond the limit still supports a bid of the limit.
        amount = min(bid.amount, terms.high) if terms.rising else max(bid.amount, terms.low)
        if terms.timed and bid.second > auction.elapsed:
            thinking = True
        elif auction.accepts(amount) and (best < 0 or terms.better(amount, best)):
            best = amount
    return BID + best if best >= 0 else WAIT if thinking else PASS
