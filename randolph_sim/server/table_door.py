"""Who may reach the tables, and how often: origins, and the limits on an address."""

from collections import Counter
from collections.abc import Sequence

from randolph_sim.tables import limits
from randolph_sim.tables.limits import Allowance, Allowances, LimitError

THIS_COMPUTER = "127.0.0.1"


class Door:
    """Unless the server is `proxied`, this computer is its owner's, and may open any number of tables and sockets."""

    def __init__(self, origins: Sequence[str], proxied: bool) -> None:
        self.origins, self.proxied = origins, proxied
        self.connections: Counter[str] = Counter()
        self.connectings = Allowances(limits.CONNECTINGS)
        self.openings = Allowances(limits.OPENINGS)
        self.guesses = Allowances(limits.GUESSES)
        self.all_guesses = Allowance(limits.GUESSES_IN_ALL)

    def admits(self, origin: str | None, host: str) -> bool:
        """A browser always names the origin of a page that opens a table or a socket."""
        return origin is None or origin.partition("://")[2] == host or origin in self.origins

    def connect(self, address: str) -> None:
        if self.connections.total() >= limits.MOST_CONNECTIONS:
            raise LimitError(f"This server has {limits.MOST_CONNECTIONS:,} connections, which is its limit.")
        if self._is_limited(address) and self.connections[address] >= limits.MOST_FROM_AN_ADDRESS:
            raise LimitError(f"Your network has {limits.MOST_FROM_AN_ADDRESS} connections here, which is its limit.")
        if self._is_limited(address) and not self.connectings.of(address).take():
            raise LimitError("Your network has connected too often. Wait a moment.")
        self.connections[address] += 1

    def disconnect(self, address: str) -> None:
        self.connections[address] -= 1
        if not self.connections[address]:
            del self.connections[address]

    def open_table(self, address: str) -> None:
        if self._is_limited(address) and not self.openings.of(address).take():
            raise LimitError("Your network has opened too many tables. Wait a few minutes.")

    def check_guesses(self, address: str) -> None:
        if not (self.guesses.of(address).any_left() and self.all_guesses.any_left()):
            raise LimitError("Too many wrong codes have been tried. Wait a minute, or use the table's link.")

    def wrong_guess(self, address: str) -> None:
        self.guesses.of(address).take()
        self.all_guesses.take()

    def _is_limited(self, address: str) -> bool:
        return self.proxied or address != THIS_COMPUTER
