"""The exercises of Ketten Go's chapter."""

from collections.abc import Callable

from randolph_sim.games import catalog
from randolph_sim.games.ketten_go.rules import ALL_RINGS, KettenGo
from randolph_sim.stats.exercises import Number


def _joined(rings: int) -> int:
    game = catalog.load_as(KettenGo, "ketten-go")
    return game.chain_scores[rings]


def _apart(rings: int) -> int:
    return rings * _joined(1)


def _fewest(mine: Callable[[int], int], theirs: Callable[[int], int]) -> int:
    """The fewest rings that beat all the rest, when each side's are scored in these ways."""
    return next(rings for rings in range(ALL_RINGS + 1) if mine(rings) > theirs(ALL_RINGS - rings))


EXERCISES = {
    "fewest-rings": Number(
        "The fewest rings that could be winning",
        lambda: _fewest(_joined, _apart),
        lambda: {
            _fewest(_apart, _apart): "You need not have more rings. Yours may be joined, and your opponent's apart.",
            _fewest(_joined, _apart) - 1: "Even joined, those score less than all the rest do at 1 each.",
        },
        "Put all your rings on one chain, and each of your opponent's on a chain of its own.",
    ),
    "safe-chain": Number(
        "The fewest rings on one chain that are sure to win",
        lambda: _fewest(_joined, _joined),
        lambda: {
            _fewest(_joined, _apart): "That wins if your opponent's rings are all apart. They may be joined too.",
            _fewest(_joined, _joined) - 1: "The rest would be more than yours, and might all be on one chain.",
            ALL_RINGS: "That wins, but far fewer are enough.",
        },
        "At the worst, your opponent has all the other rings on one chain.",
    ),
}
