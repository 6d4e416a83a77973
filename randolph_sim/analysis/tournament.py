"""Rates a field of bots: they play in every seating, and a Bradley-Terry model is fitted."""

import math
from collections.abc import Iterator
from concurrent.futures import Executor
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from randolph_sim.analysis.runs import Portable, cross_checked, seated
from randolph_sim.analysis.seatings import Schedule, Seating
from randolph_sim.analysis.simulation import check_games
from randolph_sim.analysis.workers import check_workers, in_chunks
from randolph_sim.bots.table import Played, play_many
from randolph_sim.engine.game import Game
from randolph_sim.engine.rng import check_seed, nth_seed
from randolph_sim.errors import RandolphError, quoted
from randolph_sim.stats.intervals import Tally, Z

ELO = 400 / math.log(10)
NEWTON_STEPS = 50


class Tournament:
    """`games` is rounded up, to whole rounds of the schedule."""

    def __init__(self, game: Game, bots: object, games: object, seed: int) -> None:
        self.game, self.seed = game, check_seed(seed)
        self.field = sorted(seated(game, bots))
        if game.players < 2 or game.is_cooperative:
            raise RandolphError(f"In this form of {game.info.title} nobody plays against anyone. Use simulate.")
        if len(set(self.field)) < max(2, len(self.field)):
            raise RandolphError(f"A tournament needs two or more different bots, each once, not {quoted(self.field)}.")
        self.schedule = Schedule(self.field, game.rival_sides(), check_games(games), self.seed)
        self.games = self.schedule.games
        self.side_of = {seat: side[0] for side in game.rival_sides() for seat in side}
        self.wins = {name: Tally() for name in self.field}
        self.scores = np.zeros((len(self.field), len(self.field)))  # of the row's bot against the column's

    def play(self, workers: object = 1, executor: Executor | None = None) -> Iterator[int]:
        """Plays as it is read, and gives the number of games so far."""
        count = check_workers(workers)
        table = Portable(self.game, executor) if count > 1 or executor else self.game
        work = partial(_play, table, self.schedule, self.seed)
        for played in cross_checked(in_chunks(work, range(self.games), count, executor), table, work):
            for number, _, _, returns, winners, _ in played:
                self.add(self.schedule.seating(number), list(returns), winners)
            yield played[-1][0] + 1

    def add(self, seating: Seating, returns: list[float], winners: tuple[int, ...]) -> None:
        """A game counts as one comparison, shared among its pairs, because they are not independent."""
        for name in set(seating):
            self.wins[name].add(any(seating[seat] == name for seat in winners))
        drawn = len(set(returns)) == 1
        pairs = [
            (seating[one], seating[other])
            for one, mine in enumerate(returns)
            for other, theirs in enumerate(returns)
            if self.side_of[one] != self.side_of[other] and (drawn or mine > theirs)
        ]
        # A bot's pairs with itself take their share too, or a win from two seats would weigh as much as from one.
        for better, worse in pairs:
            if better != worse:
                self.scores[self.field.index(better), self.field.index(worse)] += 1 / len(pairs)

    def rows(self) -> list[dict[str, Any]]:
        rows = []
        for name, rating, error in zip(self.field, *ratings(self.scores), strict=True):
            wins = self.wins[name].chance()
            rated = {"rating": round(rating), "low": round(rating - Z * error), "high": round(rating + Z * error)}
            won = {"wins": wins.value, "wins_low": wins.low, "wins_high": wins.high, "games": wins.trials}
            rows.append({"bot": name, **rated, **won})
        return sorted(rows, key=lambda row: -row["rating"])


def ratings(scores: NDArray[np.float64]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Elo ratings whose mean is 0, and their standard errors. One drawn game a pair keeps a clean sweep finite."""
    won = scores + 0.5 * (1 - np.eye(len(scores)))
    met, strength = won + won.T, np.zeros(len(scores))
    for _ in range(NEWTON_STEPS):
        chance = 1 / (1 + np.exp(strength[None, :] - strength[:, None]))
        weight = met * chance * chance.T
        covariance = np.linalg.pinv(np.diag(weight.sum(axis=1)) - weight, rcond=1e-12, hermitian=True)
        strength = strength + np.clip(covariance @ (won - met * chance).sum(axis=1), -1, 1)
    return ELO * (strength - strength.mean()), ELO * np.sqrt(np.diag(covariance))


def _play(table: Game | Portable, schedule: Schedule, seed: int, chunk: range) -> list[Played]:
    game = table.build() if isinstance(table, Portable) else table
    return [play_many(game, list(schedule.seating(number)), number, [nth_seed(seed, number)])[0] for number in chunk]
