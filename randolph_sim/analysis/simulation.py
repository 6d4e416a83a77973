"""Games between bots, and what they add up to."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from randolph_sim.bots.table import Played, Table, make_bot, seat_names
from randolph_sim.engine.game import Game
from randolph_sim.engine.options import whole_number
from randolph_sim.stats.intervals import Estimate, Tally

MAX_GAMES = 10**9


def check_games(games: object, most: int = MAX_GAMES) -> int:
    return whole_number("The number of games", games, 1, most)


def play(game: Game, bots: str | Sequence[str], seed: int) -> Table:
    """One whole game."""
    table = Table(game, seed, [make_bot(game, name) for name in seat_names(game, bots)])
    table.play_out()
    return table


def columns(game: Game) -> list[str]:
    return ["game", "length", "outcome", *(f"return_{seat}" for seat in range(game.players)), "seed"]


def rows_of(played: list[Played]) -> list[tuple[Any, ...]]:
    return [(number, length, ending, *returns, seed) for number, length, ending, returns, _, seed in played]


class Summary:
    """Wins by seat, length and endings, in constant memory."""

    def __init__(self, game: Game, bots: str | Sequence[str]) -> None:
        self.bots = seat_names(game, bots)
        self.games = 0
        self.wins = [0] * game.players
        self.length = [0, 0]  # the sum, and the sum of squares
        self.endings = dict.fromkeys(game.info.endings, 0)

    def add(self, played: list[Played]) -> None:
        self.games += len(played)
        for (length, ending, winners), count in Counter((game[1], game[2], game[4]) for game in played).items():
            self.length = [self.length[0] + count * length, self.length[1] + count * length * length]
            self.endings[ending] += count
            for seat in winners:
                self.wins[seat] += count

    def counts(self) -> dict[str, Any]:
        return {"games": self.games, "wins": self.wins, "length": self.length, "endings": self.endings}

    def restore(self, counts: dict[str, Any]) -> None:
        self.games, self.wins, self.length, self.endings = (counts[name] for name in self.counts())

    def share(self, count: int) -> Estimate:
        return Tally(self.games, count, count).chance()

    def widest_interval(self) -> float:
        """Of the shares: the seats' wins and the endings."""
        return max(share.high - share.low for share in map(self.share, [*self.wins, *self.endings.values()]))

    def estimates(self) -> dict[str, Estimate]:
        estimates = {f"seat {seat} ({bot}) wins": self.share(self.wins[seat]) for seat, bot in enumerate(self.bots)}
        estimates["length"] = Tally(self.games, *self.length).mean()
        return estimates | {f"outcome {ending}": self.share(count) for ending, count in self.endings.items()}

    def rows(self) -> list[dict[str, Any]]:
        return [
            {"name": name, "estimate": found.value, "low": found.low, "high": found.high, "games": found.trials}
            for name, found in self.estimates().items()
        ]
