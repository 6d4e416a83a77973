"""Open: each bid adds one to the price, and the last bidder wins once it has been quiet for a while.
Sealed: everyone names a price in secret, three times; the highest takes the lot, and most lots win."""

from randolph_sim.engine.actions import Actions
from randolph_sim.engine.game import Game, State
from randolph_sim.engine.info import Info, Variant

ACTIONS = Actions()
WAIT, BID = ACTIONS.one("wait"), ACTIONS.one("bid")
OFFER = ACTIONS.numbers("offer {}", 0, 2)
TICK_MS = 250
QUIET_TICKS = 12
TOP_PRICE = 9
LOTS = 3

INFO = Info(
    slug="toy-auction",
    title="Toy auction",
    players=[2, 3],
    secrets=True,
    variants=[Variant("open", "Open"), Variant("sealed", "Sealed")],
    endings={"sold": "Sold.", "unsold": "Nobody bid."},
)


class Auction(Game):
    def __init__(self, setup):
        super().__init__(setup, ACTIONS, wait=WAIT)

    def new_state(self):
        state = AuctionState(self)
        state._open_window(list(range(self.players)))
        return state


class AuctionState(State):
    def __init__(self, game):
        super().__init__(game, 0)
        self.price, self.leader, self.quiet = 0, -1, 0
        self.lots = [0] * game.players

    def tick_ms(self):
        return TICK_MS if self.game.variant == "open" else 0

    def _actions(self, seat):
        if self.game.variant == "sealed":
            return OFFER.all()
        return [WAIT, BID] if seat != self.leader and self.price < TOP_PRICE else [WAIT]

    def _close_window(self, seats, choices):
        first = seats[choices.index(max(choices))]
        if self.game.variant == "sealed":
            self.lots[first] += 1
        elif BID in choices:
            self.price, self.leader, self.quiet = self.price + 1, first, 0
        else:
            self.quiet += 1
        if sum(self.lots) == LOTS:
            self._finish("sold", [seat for seat, lots in enumerate(self.lots) if lots == max(self.lots)])
        elif self.quiet == QUIET_TICKS:
            self._finish(*(("sold", [self.leader]) if self.price else ("unsold", [])))
        else:
            self._open_window(list(range(self.game.players)))

    def _features(self):
        return {"sale": [self.price, self.leader, self.quiet], "lots": self.lots}

    def _bounds(self):
        return {"sale": [(0, TOP_PRICE), (-1, self.game.players - 1), (0, QUIET_TICKS)], "lots": [(0, LOTS)]}
