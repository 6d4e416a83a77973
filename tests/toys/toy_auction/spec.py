from randolph_sim.games.spec import GameSpec

from .rules import INFO, Auction

SPEC = GameSpec(
    INFO,
    Auction,
    view="toy_auction.ui.view:AuctionView",
)
