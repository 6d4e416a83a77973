"""A run of many games. Each has a seed of its own, so neither the workers nor an interruption change any."""

import warnings
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Executor
from contextlib import ExitStack
from functools import partial
from os import PathLike
from typing import Any, TypeVar

from randolph_sim.analysis import bot_settings
from randolph_sim.analysis.simulation import MAX_GAMES, Summary, check_games
from randolph_sim.analysis.workers import check_workers, in_chunks
from randolph_sim.bots.asking import Player
from randolph_sim.bots.guests import given_bots, guests_of, invite, listed
from randolph_sim.bots.table import Played, make_bot, play_many, seat_names
from randolph_sim.engine.game import Game
from randolph_sim.engine.rng import check_seed, nth_seed
from randolph_sim.errors import RandolphError, quoted

DEFAULT_GAMES = 1000
GAMES_BETWEEN_LOOKS = 100  # at fixed counts, so that where a run stops does not depend on its chunks
FINEST_PRECISION = 0.0001
CHUNKS_CHECKED = (2, 4, 8, 16, 64)

T = TypeVar("T")


class Run:
    """Bad arguments are refused at once; the games are played as `chunks` is read."""

    def __init__(
        self,
        game: Game,
        bots: object,
        games: object = None,
        seed: int = 0,
        *,
        precision: object = None,
        out: str | PathLike[str] | None = None,
        game_seed: int | None = None,
    ) -> None:
        self.game = game
        self.bots = seat_names(game, seated(game, bots))
        self.seed = check_seed(seed)
        self.game_seed = None if game_seed is None else check_seed(game_seed)
        self.precision = None if precision is None else _precision(precision)
        usual = DEFAULT_GAMES if precision is None else MAX_GAMES
        self.games = usual if games is None else check_games(games)
        if game_seed is not None:
            if out is not None:
                raise RandolphError("A game's own seed plays that one game, which is not written to a file.")
            self.games = 1
        self.summary = Summary(game, self.bots)
        self.file = None
        if out is not None:
            from randolph_sim.analysis.run_files import RunFile  # which a browser cannot import

            self.file = RunFile(out, game, self.bots, self.seed)

    def chunks(self, workers: object = 1, executor: Executor | None = None) -> Generator[list[Played], None, None]:
        """The games that are still to play. Each chunk is in `summary`, and in the file, when it is handed out."""
        return self._chunks(check_workers(workers), check_executor(executor))

    def expected_games(self) -> int:
        """With a precision, a guess from the interval so far."""
        done = self.summary.games
        if self.precision is None or not done:
            return self.games
        return min(self.games, max(done, int(done * (self.summary.widest_interval() / self.precision) ** 2)))

    def _chunks(self, workers: int, executor: Executor | None) -> Generator[list[Played], None, None]:
        with ExitStack() as stack:
            if self.file:
                stack.enter_context(self.file.opened(self.summary))
            if self._is_precise():
                return
            table = Portable(self.game, executor) if workers > 1 or executor else self.game
            work = partial(play_chunk, table, self.bots, self.seed, self.game_seed)
            chunks = in_chunks(work, range(self.summary.games, self.games), workers, executor)
            for played in cross_checked(chunks, table, work):
                wanted = self._add(played)
                if self.file:
                    self.file.append(wanted, self.summary)
                yield wanted
                if self._is_precise():
                    return

    def _add(self, played: list[Played]) -> list[Played]:
        """Count games until the precision is reached, and return those."""
        used = 0
        while used < len(played) and not self._is_precise():
            to_look = GAMES_BETWEEN_LOOKS - self.summary.games % GAMES_BETWEEN_LOOKS
            step = len(played) if self.precision is None else to_look
            self.summary.add(played[used : used + step])
            used += step
        return played[:used]

    def _is_precise(self) -> bool:
        summary = self.summary
        looks = summary.games > 0 and summary.games % GAMES_BETWEEN_LOOKS == 0
        return self.precision is not None and looks and summary.widest_interval() <= self.precision


class Portable:
    """A game as another process or thread builds its own, with the user's bots."""

    def __init__(self, game: Game, executor: Executor | None) -> None:
        self.recipe, self.guests = game.recipe, guests_of(game)
        # Another's workers may be on other computers, where a module rightly holds other values.
        self.settings = bot_settings.settings_of(given_bots(game).values()) if executor is None else []

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        bot_settings.restore(self.settings)

    def build(self) -> Game:
        game: Game = self.recipe[0](*self.recipe[1])
        game.bot_makers.update(self.guests)
        return game


def check_executor(executor: Executor | None) -> Executor | None:
    if executor is not None and not callable(getattr(executor, "submit", None)):
        raise RandolphError(f"The executor must be one of concurrent.futures, not {quoted(executor)}.")
    return executor


def cross_checked(
    chunks: Iterable[T],
    table: Game | Portable,
    work: Callable[[range], list[Any]],
    results: Callable[[Any], list[Any]] = list,
) -> Iterator[T]:
    """The chunks as they come. A few of the workers' games are played again here, to notice a bot that remembers.

    `results` gives a chunk's as `work` does. Each begins with its game's number.
    """
    guests = table.guests if isinstance(table, Portable) else {}
    names = [name for name, maker in guests.items() if not isinstance(maker.keywords["given"], type)]
    for count, chunk in enumerate(chunks, 1):
        played = results(chunk) if names and count in CHUNKS_CHECKED else []
        if played and work(range(played[-1][0], played[-1][0] + 1)) != played[-1:]:
            warnings.warn(
                f"These results depend on the number of workers: game {played[-1][0]} differed when played again. "
                f"A bot ({' or '.join(names)}) keeps something between games, or draws lots without its rng.",
                stacklevel=1,
            )
            names = []
        yield chunk


def seated(game: Game, bots: object) -> list[str]:
    """The bots' names, checked. The user's own are added to the game's."""
    for bot in listed(bots):
        if isinstance(bot, Player):
            bot.check_game(game)
    names, makers = invite(bots)
    game.bot_makers.update(makers)
    for name in names:
        make_bot(game, name)
    return names


def play_chunk(
    table: Game | Portable, names: list[str], seed: int, game_seed: int | None, chunk: range
) -> list[Played]:
    seeds = [nth_seed(seed, number) for number in chunk] if game_seed is None else [game_seed]
    return play_many(table.build() if isinstance(table, Portable) else table, names, chunk.start, seeds)


def _precision(value: Any) -> float:
    try:
        width = float(value)
    except (TypeError, ValueError):
        width = 0
    if not FINEST_PRECISION <= width < 1:
        raise RandolphError(
            f"The precision is an interval's width, from {FINEST_PRECISION} to below 1, not {quoted(value)}."
        )
    return width
