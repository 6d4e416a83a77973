"""What a server allows. docs/hosting.md states these figures."""

import time
from collections.abc import Callable

from randolph_sim.errors import RandolphError

DAY = 86_400

MOST_TABLES = 1000
KEPT_SECONDS = 30 * DAY  # since a table was last used
KEPT_UNSTARTED_SECONDS = DAY
MOST_CONNECTIONS = 2000
MOST_AT_A_TABLE = 100
MOST_OF_A_PERSON = 8  # screens at one table
MOST_FROM_AN_ADDRESS = 200
MESSAGE_BYTES = 4000
MESSAGES = (200, 2)  # so many at once, and as many again in so many seconds
CHANGES = (60, 4)  # of those, the ones that make every screen be drawn again
CONNECTINGS = (400, 60)  # from one address
OPENINGS = (20, 600)  # of tables, from one address
GUESSES = (10, 60)  # wrong short codes from one address
GUESSES_IN_ALL = (100, 60)
REACTIONS = (3, 10)
LONGEST_NAME = 20
OPTIONS_BYTES = 200_000  # a map included
WORD_LIST_BYTES = 4_000_000
MOST_WORD_LISTS = 20  # until the server is restarted, for each stays in memory
OPENING_BYTES = 6_000_000  # holds the largest list in base64
MOST_ADDRESSES_REMEMBERED = 10_000


class LimitError(RandolphError):
    """A request that would be allowed on a quieter server, or later."""


class Allowance:
    """A token bucket."""

    def __init__(self, rate: tuple[int, int], now: Callable[[], float] = time.monotonic) -> None:
        self.most, self.seconds = rate
        self.now = now
        self.left, self.counted_at = float(self.most), now()

    def any_left(self) -> bool:
        now = self.now()
        self.left = min(self.most, self.left + (now - self.counted_at) * self.most / self.seconds)
        self.counted_at = now
        return self.left >= 1

    def take(self) -> bool:
        allowed = self.any_left()
        self.left -= allowed
        return allowed


class Allowances:
    """One for each address."""

    def __init__(self, rate: tuple[int, int]) -> None:
        self.rate = rate
        self.held: dict[str, Allowance] = {}

    def of(self, address: str) -> Allowance:
        allowance = self.held.pop(address) if address in self.held else Allowance(self.rate)
        self.held[address] = allowance  # last, so that the one unused for longest is forgotten
        if len(self.held) > MOST_ADDRESSES_REMEMBERED:
            del self.held[next(iter(self.held))]
        return allowance
