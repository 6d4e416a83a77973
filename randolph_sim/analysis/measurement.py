"""One version of a game, measured: seat advantage, length, ways of ending, lead changes and branching."""

import io
import zlib
from array import array
from collections.abc import Iterable, Sequence
from functools import partial
from statistics import fmean
from typing import Any, NamedTuple

import pandas as pd

from randolph_sim.analysis import paired, seats
from randolph_sim.analysis.leads import MOST_CAPPED, STEPS_A_SLICE, Leads, count_leads, is_against_the_game
from randolph_sim.analysis.runs import Portable, cross_checked, seated
from randolph_sim.analysis.simulation import MAX_GAMES, check_games, columns
from randolph_sim.analysis.tables import write_csv
from randolph_sim.analysis.workers import check_workers, in_chunks
from randolph_sim.bots.base import Bot
from randolph_sim.bots.guests import guests_of
from randolph_sim.bots.table import Table, make_bot, seat_names
from randolph_sim.engine.game import Game
from randolph_sim.engine.options import whole_number
from randolph_sim.engine.rng import check_seed, nth_seed
from randolph_sim.engine.work import Work, finish
from randolph_sim.stats.intervals import Estimate, Tally

WINS, LENGTH, ENDINGS, LEAD_CHANGES, BRANCHING = "wins", "length", "endings", "lead changes", "branching"
UNCOUNTED = Leads(None, 0, 0)


class MeasuredGame(NamedTuple):
    number: int
    seed: int
    length: int
    ending: str
    returns: list[float]
    winners: list[int]
    branching: float | None  # None if no player moved
    leads: Leads
    packed_actions: bytes

    def actions(self) -> list[int]:
        return array("q", zlib.decompress(self.packed_actions)).tolist()


class Measure(NamedTuple):
    """A value for each game, or None where the game has none."""

    name: str
    topic: str
    values: Sequence[float | None]
    ending: str = ""  # the one that a measure of ENDINGS counts

    @property
    def is_share(self) -> bool:
        return self.topic in (WINS, ENDINGS)

    def known(self) -> list[float]:
        return [value for value in self.values if value is not None]

    def estimate(self) -> Estimate:
        known = self.known()
        return Tally(len(known), sum(known), sum(value * value for value in known)).estimate(self.is_share)


class Rows:
    """A result's rows, a game each."""

    def rows(self) -> list[dict[str, Any]]:
        raise NotImplementedError

    @property
    def frame(self) -> pd.DataFrame:
        """The columns of a simulation, then `won_0`, …, `branching` and `lead_changes`."""
        return pd.DataFrame(self.rows()).astype({"branching": "float", "lead_changes": "Int64"})

    def csv(self) -> str:
        """The rows of `frame`, as the text of a CSV file."""
        text = io.StringIO()
        write_csv(self.rows(), text)
        return text.getvalue()


def mean_branching(game: Game, actions: Sequence[int]) -> Work[float | None]:
    """How many moves there were to choose from, at each move that a player made. A wait is not a move."""
    state, counts = game.new_state(), []
    for ply, action in enumerate(actions):
        if state.player >= 0 and action != game.wait:
            legal = state.legal_actions()
            counts.append(len(legal) - (game.wait in legal))
        state.apply_trusted(action)
        if ply % STEPS_A_SLICE == 0:
            yield
    return fmean(counts) if counts else None


class Measurement(Rows):
    """What `rs.measure` gives. Its game *n* is game *n* of a simulation with the same seed."""

    def __init__(
        self, game: Game, bots: object, seed: int = 0, lead_every: object = 5, seat_labels: Sequence[str] = ()
    ) -> None:
        self.game = game
        self.bots = seat_names(game, seated(game, bots))
        self.seed = check_seed(seed)
        self.lead_every = whole_number("lead_every", lead_every, 0, MAX_GAMES)
        self.seats = list(seat_labels) or [f"seat {seat}" for seat in range(game.players)]
        self.games: list[MeasuredGame] = []
        self._players: list[Bot] = []

    def play(self, games: object) -> Work[None]:
        """Go on until there are that many games."""
        for number in range(len(self.games), check_games(games)):
            self.games.append((yield from self.play_one(number)))

    def play_all(self, games: object, workers: object = 1) -> None:
        """The same games as `play`, whatever the number of processes."""
        count, numbers = check_workers(workers), range(len(self.games), check_games(games))
        if count == 1:
            finish(self.play(games))
            return
        table = Portable(self.game, None)
        work = partial(_measure, table, self.bots, self.seed, self.lead_every)
        for chunk in cross_checked(in_chunks(work, numbers, count), table, work):
            self.games += chunk

    def play_one(self, number: int) -> Work[MeasuredGame]:
        if not self._players or guests_of(self.game):  # a user's bot is promised a new instance for each game
            self._players = [make_bot(self.game, name) for name in self.bots]
        table = Table(self.game, nth_seed(self.seed, number), self._players)
        yield from table.play_on()
        branching = yield from mean_branching(self.game, table.actions)
        leads = UNCOUNTED
        if self.lead_every and number % self.lead_every == 0:
            leads = yield from count_leads(self.game, table.actions, table.seed)
        end, packed = table.state, zlib.compress(array("q", table.actions))
        return MeasuredGame(
            number, table.seed, table.length, end.ending, end.returns(), end.winners, branching, leads, packed
        )

    def rows(self) -> list[dict[str, Any]]:
        simulated = columns(self.game)
        return [
            {
                **dict(zip(simulated, (one.number, one.length, one.ending, *one.returns, one.seed), strict=True)),
                **{f"won_{seat}": int(seat in one.winners) for seat in range(self.game.players)},
                "branching": one.branching,
                "lead_changes": changes,
            }
            for one, changes in zip(self.games, self.lead_changes(), strict=True)
        ]

    def measures(self, endings: Iterable[str] = ()) -> list[Measure]:
        """`endings` are those to count, if not the game's own."""
        games = self.games
        measures = [
            Measure(f"{name} wins", WINS, [int(seat in one.winners) for one in games])
            for seat, name in enumerate(self.seats)
        ]
        measures.append(Measure(LENGTH, LENGTH, [one.length for one in games]))
        for ending in endings or self.game.info.endings:
            measures.append(Measure(f"outcome {ending}", ENDINGS, [int(one.ending == ending) for one in games], ending))
        if self.lead_every:
            measures.append(Measure(LEAD_CHANGES, LEAD_CHANGES, self.lead_changes()))
        return [*measures, Measure(BRANCHING, BRANCHING, [one.branching for one in games])]

    def summary(self) -> pd.DataFrame:
        """Each measure, with its 95% interval and the number of games that it rests on."""
        rows = [(measure.name, *measure.estimate()) for measure in self.measures()]
        return pd.DataFrame(rows, columns=["name", "estimate", "low", "high", "games"]).set_index("name")

    def verdict(self) -> str:
        """In words: whether any seat has an advantage."""
        if is_against_the_game(self.game):
            return f"The game is won {self.measures()[0].estimate().percent()} of the time. No seat has a rival."
        winners, players = [one.winners for one in self.games], self.game.players
        if len(self.games) < paired.FEWEST_PAIRS:
            return f"Too few games to judge the seats: that takes {paired.FEWEST_PAIRS}."
        if not seats.decisive(winners, players):
            return "No game had a winner and a loser, so the seats cannot be judged."
        edges = seats.edges(winners, players)
        mixed = "" if len(set(self.bots)) == 1 else " The bots differ, so this measures seat and bot together."
        found = [
            _edge_in_words(self.seats[seat], edge) for seat, edge in enumerate(edges) if edge.low > 0 or edge.high < 0
        ]
        if roles := self.game.info.roles:
            mixed = (
                f" The seats have different roles, {' and '.join(roles)}, so this is no measure of moving first.{mixed}"
            )
        if found:
            return f"The seats are not even. Beside the average seat, {'; '.join(found)}.{mixed}"
        largest = max(max(-edge.low, edge.high) for edge in edges)
        return f"No seat advantage found; one larger than {100 * largest:.1f} percentage points is unlikely.{mixed}"

    def capped_playouts(self) -> float:
        """The share of the playouts behind the lead changes that never reached an end."""
        return sum(one.leads.capped for one in self.games) / max(1, sum(one.leads.playouts for one in self.games))

    def why_no_leads(self) -> str:
        """Empty where lead changes can be counted."""
        if (capped := self.capped_playouts()) < MOST_CAPPED:
            return ""
        return f"Lead changes cannot be counted: {capped:.0%} of the random playouts were cut off at the cap."

    def lead_changes(self) -> list[int | None]:
        """For each game. All are unknown if many playouts were cut off: the games that escaped are no fair sample."""
        return [None] * len(self.games) if self.why_no_leads() else [one.leads.changes for one in self.games]

    def __repr__(self) -> str:
        text = f"{self.game.info.title}, seed {self.seed}\n{self.summary()}\n{self.verdict()} {self.why_no_leads()}"
        return text.rstrip()


def _measure(table: Portable, bots: list[str], seed: int, lead_every: int, chunk: range) -> list[MeasuredGame]:
    measurement = Measurement(table.build(), "random", seed, lead_every)
    measurement.bots = bots  # a user's own come with the game, and must not be invited again
    return [finish(measurement.play_one(number)) for number in chunk]


def _edge_in_words(seat: str, edge: Estimate) -> str:
    low, value, high = sorted(abs(100 * share) for share in edge[:3])
    return f"{seat} wins {value:.1f} percentage points {'more' if edge.value > 0 else 'less'} ({low:.1f} to {high:.1f})"
