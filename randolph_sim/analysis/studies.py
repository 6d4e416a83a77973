"""Studies that take too long to run when the book is built, stored with what is needed to run them again.

The keys of batches and measures are frozen ids: they are stored, and a batch's seed is made from its key.
"""

import json
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import nullcontext
from functools import cache, partial
from itertools import chain, combinations, count, pairwise
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from randolph_sim import locator
from randolph_sim.analysis.simulation import play
from randolph_sim.analysis.workers import in_chunks, pool
from randolph_sim.bots.base import LEVELS, shares_of_victory
from randolph_sim.bots.table import Table, make_bot
from randolph_sim.engine.game import Game, State
from randolph_sim.engine.info import Info
from randolph_sim.engine.rng import KeyedRandom, below, nth_seed
from randolph_sim.engine.work import Work, finish
from randolph_sim.errors import RandolphError
from randolph_sim.stats.intervals import Estimate, Tally
from randolph_sim.writing import write_whole

SEED = 76
TRIALS_KEPT = 3  # of each batch, for the test that catches a stale study
THROWN_AWAY = "thrown away"
MATCH = "{upper} against {lower}"  # as a person reads it

S = TypeVar("S", bound=State)

Row = Mapping[str, float]


class Batch(NamedTuple):
    """`trial(index, seed)` gives a value for each measure that applies to it."""

    size: int
    trial: Callable[[int, int], Row]


Plan = Callable[[], dict[str, Batch]]


def outcome(table: Table) -> dict[str, float]:
    state = table.state
    wins = {f"seat {seat} wins": float(seat in state.winners) for seat in range(table.game.players)}
    endings = {ending: float(state.ending == ending) for ending in table.game.info.endings}
    return {**wins, **endings, "length": table.length}


def first_state(game: Game, kind: type[S]) -> S:
    state = game.new_state()
    assert isinstance(state, kind)
    return state


def last_state(table: Table, kind: type[S]) -> S:
    assert isinstance(table.state, kind)
    return table.state


def replay(table: Table, kind: type[S]) -> Iterator[tuple[S, int]]:
    """Each position of a game, with the action that was taken in it. The state is changed in place."""
    state = first_state(table.game, kind)
    for action in table.actions:
        yield state, action
        state.apply_trusted(action)


def games(game: Game, bots: str | Sequence[str], size: int, observe: Callable[[Table], Row] = outcome) -> Batch:
    return Batch(size, lambda _, seed: observe(play(game, bots, seed)))


def duel(game: Game, challenger: str, others: str, size: int) -> Batch:
    """One bot against a table of another, taking each seat in turn. A capped game is not won."""

    def trial(index: int, seed: int) -> Row:
        seat = index % game.players
        table = play(game, [challenger if other == seat else others for other in range(game.players)], seed)
        return {**outcome(table), "wins": float(shares_of_victory(table.state)[seat] == 1)}

    return Batch(size, trial)


def match_id(upper: str, lower: str, group: str = "") -> str:
    return f"{group}: {upper} against {lower}" if group else f"{upper} against {lower}"


def ladder(game: Game, sizes: Sequence[int], group: str = "") -> dict[str, Batch]:
    """Each level against the one below. `group` is an id that tells a study's second ladder from its first."""
    rungs = zip(pairwise(LEVELS), sizes, strict=True)
    return {match_id(upper, lower, group): duel(game, upper, lower, size) for (lower, upper), size in rungs}


def thrown_wins_id(level: str) -> str:
    return f"{level} with a win in hand"


def thrown_wins(game: Game, winning_moves: Callable[[Any], Work[list[int] | None]], size: int) -> dict[str, Batch]:
    """For a solved game: each level plays positions, out of random games, in which only some moves win."""

    def trial(level: str, _index: int, seed: int) -> Row:
        for attempt in count():
            actions = play(game, "random", nth_seed(seed, attempt)).actions
            table = Table(game, seed, [make_bot(game, level)] * game.players)
            for action in actions[: below(KeyedRandom(seed, attempt), len(actions))]:
                table.apply(action)
            winning = None if table.state.is_chance_node() else finish(winning_moves(table.state.clone()))
            if winning and len(winning) < len(table.state.legal_actions()):
                break
        return {THROWN_AWAY: float(finish(table.decide()) not in (winning or []))}

    return {thrown_wins_id(level): Batch(size, partial(trial, level)) for level in LEVELS}


@cache
def _batches(plan: Plan) -> dict[str, Batch]:
    return plan()


def run_trials(plan: Plan, name: str, indices: range) -> list[Row]:
    seed = SEED + zlib.crc32(name.encode())
    return [_batches(plan)[name].trial(index, nth_seed(seed, index)) for index in indices]


def compute(info: Info, plan: Plan, workers: int, report: Callable[[str, int, int], None]) -> dict[str, Any]:
    # One pool for all the batches, so that each worker makes the plan once.
    with pool(workers) if workers > 1 else nullcontext() as executor:
        stored = _measured(plan, executor, report)
    return {"game": info.slug, "rules_version": info.rules_version, "seed": SEED, "batches": stored}


def _measured(plan: Plan, executor: Executor | None, report: Callable[[str, int, int], None]) -> dict[str, Any]:
    stored = {}
    for name, batch in _batches(plan).items():
        tallies: dict[str, Tally] = {}
        first = []
        chunks = in_chunks(partial(run_trials, plan, name), range(batch.size), executor=executor)
        for index, row in enumerate(chain.from_iterable(chunks)):
            for measure, value in row.items():
                tallies.setdefault(measure, Tally()).add(value)
            if index < TRIALS_KEPT:
                first.append(row)
            report(name, index + 1, batch.size)
        sums = {measure: [tally.trials, tally.total, tally.squares] for measure, tally in tallies.items()}
        stored[name] = {"size": batch.size, "sums": sums, "first": first}
    return stored


def output_folder() -> Path:
    """In the checkout's data; an installed package writes to the user's cache alone."""
    return (locator.data_dir() if locator.is_checkout() else locator.cache_dir()) / "studies"


def save(content: dict[str, Any], subfolder: str = "") -> Path:
    folder = output_folder() / subfolder
    header = json.dumps({key: value for key, value in content.items() if key != "batches"})
    lines = ",\n".join(f"{json.dumps(name)}: {json.dumps(batch)}" for name, batch in content["batches"].items())
    path = folder / f"{content['game']}.json"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        write_whole(path, f'{header[:-1]}, "batches": {{\n{lines}\n}}}}\n')
    except OSError as error:
        raise RandolphError(f"The study cannot be written to {path}: {error.strerror}.") from None
    return path


class Study:
    """A stored study. Each measure is kept as its count, sum and sum of squares."""

    def __init__(self, info: Info) -> None:
        path = locator.data_dir() / "studies" / f"{info.slug}.json"
        content = json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
        if content.get("rules_version") != info.rules_version:
            raise RandolphError(
                f"The study of {info.title} is missing or out of date: run `randolph study {info.slug}`."
            )
        self.batches: dict[str, Any] = content["batches"]

    def size(self, batch: str) -> int:
        return int(self.batches[batch]["size"])

    def ladder_rows(self, group: str = "") -> list[dict[str, object]]:
        """A table's row for each stored match between two levels."""
        levels = {match_id(upper, lower, group): (upper, lower) for lower, upper in combinations(LEVELS, 2)}
        return [
            {
                "Match": MATCH.format(upper=levels[batch][0], lower=levels[batch][1]),
                "Games": self.size(batch),
                "Won (95% interval)": self.chance(batch),
            }
            for batch in self.batches
            if batch in levels
        ]

    def measures(self, batch: str) -> list[str]:
        return list(self.batches[batch]["sums"])

    def chance(self, batch: str, measure: str = "wins") -> Estimate:
        return Tally(*self.batches[batch]["sums"][measure]).chance()

    def mean(self, batch: str, measure: str) -> Estimate:
        return Tally(*self.batches[batch]["sums"][measure]).mean()
