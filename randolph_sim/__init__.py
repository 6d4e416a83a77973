"""A playable archive of the board games that Alex Randolph published from 1977 to 1986.

Everything is imported on first use, so that importing this package is quick, in a browser too.
"""

from __future__ import annotations

import sys

from randolph_sim.errors import BotError, GameError, IllegalActionError, OwnFaults, RandolphError, RecordError
from randolph_sim.namesakes import Package as _Package

TYPE_CHECKING = False  # `typing` alone would double the time of the import
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence
    from concurrent.futures import Executor
    from os import PathLike
    from typing import Any

    from pandas import DataFrame

    from randolph_sim.analysis.measurement import Measurement
    from randolph_sim.analysis.results import Simulation
    from randolph_sim.analysis.trajectories import Trajectories
    from randolph_sim.analysis.versions import Versions
    from randolph_sim.bots.asking import Player
    from randolph_sim.bots.base import Bot
    from randolph_sim.design.checks import Report
    from randolph_sim.engine.game import Game
    from randolph_sim.games.answers import OddsTable, Solution
    from randolph_sim.games.listing import Listing
    from randolph_sim.games.spec import GameSpec
    from randolph_sim.stats.exercises import Exercise
    from randolph_sim.stats.turns import Turn
    from randolph_sim.widgets.board import Board

    OneBot = str | type[Bot] | Bot | Callable[..., Any]  # a name, a class, an instance or a function (sight, rng)
    Bots = OneBot | Sequence[OneBot]
    Source = str | PathLike[str] | GameSpec | type[Game] | Game  # a slug, a .py file, or a game in Python

__version__ = "0.1.0"
__all__ = ["Bot", "BotError", "IllegalActionError", "RandolphError", "RecordError"]
__all__ += ["atlas", "editions", "games", "load", "ludography", "play", "related", "simulate", "tournament"]
__all__ += ["GameError", "check", "compare", "exercise", "measure", "spec", "turn"]
__all__ += ["bot", "odds", "solve", "trajectories"]

# What a bot or a game of one's own is written with, and results are shown with, by module.
_NAMES = {
    "bots.base": ["Bot", "Sight"],
    "engine.actions": ["Actions"],
    "engine.game": ["CHANCE", "HIDDEN", "SPECTATOR", "Event", "Game", "State"],
    "engine.info": ["CAPPED", "Info", "Variant"],
    "engine.options": ["Cap", "Choice", "Switch", "Whole"],
    "games.spec": ["GameSpec"],
    "scene": ["pieces", "svg", "theme"],
    "scene.plain": ["PlainView"],
    "scene.scene": ["Button", "Move", "Scene", "Spot", "Sprite"],
    "stats.charts": ["plot"],
    "stats.display": ["table"],
}
__all__ += [name for names in _NAMES.values() for name in names if name != "Bot"]


def __getattr__(name: str) -> Any:
    for module, names in _NAMES.items():
        if name in names:
            return getattr(__import__(f"{__name__}.{module}", fromlist=[name]), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}", name=name, obj=sys.modules[__name__])


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


def games() -> list[Listing]:
    """The playable games, each with its slug, number, title, players, variants and fidelity.

    >>> [game.slug for game in rs.games() if game.number == 50]
    ['push-over']
    """
    from randolph_sim.games.listing import listings

    return listings()


def ludography() -> DataFrame:
    """Randolph's games nos. 38 to 73, a row each.

    >>> len(rs.ludography())
    36
    """
    from randolph_sim.archive import frames

    return frames.ludography()


def editions() -> DataFrame:
    """The games' other editions, sets and prototypes, a row each.

    >>> "year" in rs.editions().columns
    True
    """
    from randolph_sim.archive import frames

    return frames.editions()


def related() -> DataFrame:
    """The games' forerunners and related games, a row each.

    >>> "title" in rs.related().columns
    True
    """
    from randolph_sim.archive import frames

    return frames.related()


def atlas() -> DataFrame:
    """Every game's skill, luck, length, choices and first-seat advantage, with 95% intervals; a row each.

    >>> "first_seat_advantage" in rs.atlas().columns
    True
    """
    from pandas import DataFrame

    from randolph_sim.atlas import figures

    return DataFrame(figures.rows(figures.measured())).convert_dtypes()


def load(slug: Source, players: int | None = None, variant: str | None = None, **options: Any) -> Game:
    """A game's rules, for some players, a variant and options. Unknown variants and options are refused.

    In any call, `slug` may instead be a game of your own: a `.py` file, a `GameSpec` or a game's subclass. It may
    also be a game that this has loaded, which brings its players, variant and options.

    >>> rs.load("turbo-car", players=2, variant="two-cars", laps=1)
    <Turbo Car: two-cars, 2 players>
    """
    from randolph_sim.design import loading

    return loading.assemble(slug, players, variant, options)


def spec(slug: Source) -> GameSpec:
    """All that a game declares. Its `game` is the class to extend.

    >>> rs.spec("push-over").info.players
    [2, 3, 4]
    """
    from randolph_sim.design import loading

    return loading.spec_from(slug)


def check(slug: Source) -> Report:
    """Run the checks that every game passes. The report is true if this one does, and explains each failure.

    >>> bool(rs.check("dumme-dame"))
    True
    """
    from randolph_sim.design import checks

    return checks.Report(checks.run(spec(slug)))


def turn(slug: Source, rule: Callable[..., Any], **options: Any) -> Turn:
    """One turn under a rule that is a plain function, with its exact odds.

    In Push Over, `rule(dice, total)` says whether to throw again after so many dice, and an outcome is the stations
    moved, 0 for a bust. In Turbo Car, `rule(xs)` gives 0, 1 or 2 more dice for the Xs among the first three, and an
    outcome is "move", "stall" or "crash".

    >>> rs.turn("push-over", lambda dice, total: total <= 2).mean
    Fraction(44, 9)
    """
    from randolph_sim.games.exact import turn_for
    from randolph_sim.stats.turns import Turn

    game = load(slug, **options)
    return Turn(game, turn_for(game), rule)


def odds(
    slug: Source,
    trials: int = 20_000,
    seed: int = 0,
    players: int | None = None,
    variant: str | None = None,
    **options: Any,
) -> OddsTable:
    """A game's exact odds beside a simulation of them, as `randolph odds` gives them: a list of dicts.

    `exact` is a `Fraction` where it is known as one, otherwise a float or None. Fewer `trials` are quicker.

    >>> list(rs.odds("push-over", trials=100)[0])
    ['name', 'exact', 'estimate', 'low', 'high', 'trials']
    """
    from randolph_sim.games.answers import OddsTable

    with OwnFaults():
        return OddsTable(load(slug, players, variant, **options), trials, seed)


def solve(slug: Source, players: int | None = None, variant: str | None = None, **options: Any) -> Solution:
    """Solve a game or a position, as `randolph solve` does: a dict with its `value`, and a `line` of best play.

    >>> rs.solve("choo-choo", train="BRBGRYGBYRGY", order="RGYGBG")["value"]
    5
    """
    from randolph_sim.engine.work import finish
    from randolph_sim.games.answers import solving

    with OwnFaults():
        return finish(solving(load(slug, players, variant, **options)))


def bot(game: Source, name: str = "strong") -> Player:
    """One of a game's bots, to ask for a move: `bot(state)`, `bot(state, seed=1)` or `bot(sight, rng)`.

    It sees only what the mover may see. A state holds no history, so a bot that remembers plays better from a sight.

    >>> state = rs.load("push-over").new_state()
    >>> state.action_to_string(rs.bot("push-over", "strong")(state))
    'throw'
    """
    from randolph_sim.bots.asking import Player
    from randolph_sim.engine.game import Game

    return Player(game if isinstance(game, Game) else load(game), name)


def exercise(slug: Source, name: str) -> Exercise:
    """One of the book's exercises. Its `check(answer)` says whether an answer is right, and if not, why.

    >>> rs.exercise("push-over", "three-dice").check("4/27")
    Not yet. That is the chance of getting through. A bust is all the rest.
    """
    from randolph_sim.play.exercise_service import find

    return find(spec(slug), name)


def _load_for(bots: Bots, slug: Source, players: int | None, variant: str | None, options: dict[str, Any]) -> Game:
    """Several bots set the number of players, unless it is given."""
    from randolph_sim.bots.table import seats_named

    return load(slug, seats_named(bots) if players is None else players, variant, **options)


def play(
    slug: Source,
    players: int | None = None,
    variant: str | None = None,
    *,
    seats: Bots | None = None,
    seed: int | None = None,
    record: str | None = None,
    **options: Any,
) -> Board:
    """A board to play on. Each of `seats` is "human" or a bot; `record` is a saved game's text, or a link.

    >>> board = rs.play("push-over", seats=["human", "strong"], seed=1)
    >>> board.state
    <Push Over: seat 0 to move>
    """
    from randolph_sim.design.loading import setup_of
    from randolph_sim.widgets.board import Board

    with OwnFaults():
        players, variant, options = setup_of(slug, players, variant, options)
        name = spec(slug).info.slug
        return Board(name, players=players, variant=variant, options=options, seats=seats, seed=seed, record=record)


def simulate(
    slug: Source,
    games: int | None = None,
    seed: int = 0,
    bots: Bots = "random",
    players: int | None = None,
    variant: str | None = None,
    workers: int = 1,
    *,
    executor: Executor | None = None,
    precision: float | None = None,
    out: str | PathLike[str] | None = None,
    game_seed: int | None = None,
    **options: Any,
) -> Simulation:
    """Play many games between bots, 1,000 by default. One bot fills every seat; several set the number of players.

    A bot is a name, a function `(sight, rng)` that gives an action or its name, or an `rs.Bot`: a class or an instance.
    With `precision`, play until no share's 95% interval is wider, or `games` are reached. `out` streams the rows to a
    CSV or Parquet file, and resumes one. `game_seed` plays only the game of that row's, or that error's, seed.

    >>> result = rs.simulate("push-over", games=10, seed=1, bots=["easy", "random"])
    >>> result.frame.columns.tolist()
    ['game', 'length', 'outcome', 'return_0', 'return_1', 'seed']
    """
    from randolph_sim.analysis.results import Simulation
    from randolph_sim.analysis.runs import Run

    game = _load_for(bots, slug, players, variant, options)
    with OwnFaults():
        run = Run(game, bots, games, seed, precision=precision, out=out, game_seed=game_seed)
        return Simulation(run, workers, executor)


def trajectories(
    slug: Source,
    games: int | None = None,
    seed: int = 0,
    bots: Bots = "random",
    players: int | None = None,
    variant: str | None = None,
    workers: int = 1,
    *,
    executor: Executor | None = None,
    out: str | PathLike[str] | None = None,
    **options: Any,
) -> Trajectories:
    """The games that `simulate` plays with the same arguments, as NumPy arrays with a row for each decision.

    Chance's moves have no row. A forced move has one, and so has each wait in a live game. Arrays of over 2 GB in all
    are refused. `out` streams any number of rows to a new Parquet file instead.

    >>> data = rs.trajectories("push-over", games=20, seed=1)
    >>> data.rows == int(rs.simulate("push-over", games=20, seed=1).frame["length"].sum())
    True
    """
    from randolph_sim.analysis.runs import Run
    from randolph_sim.analysis.trajectories import Trajectories

    game = _load_for(bots, slug, players, variant, options)
    with OwnFaults():
        return Trajectories(Run(game, bots, games, seed), workers, executor, out)


def tournament(
    slug: Source,
    bots: Bots,
    games: int = 200,
    seed: int = 0,
    players: int | None = None,
    variant: str | None = None,
    workers: int = 1,
    *,
    executor: Executor | None = None,
    **options: Any,
) -> DataFrame:
    """Rate a field of bots, in every seating: Elo ratings and shares of games won, with 95% intervals.

    >>> sorted(rs.tournament("push-over", ["easy", "random"], games=10, players=2).index)
    ['easy', 'random']
    """
    from pandas import DataFrame

    from randolph_sim.analysis.tournament import Tournament

    contest = Tournament(load(slug, players, variant, **options), bots, games, seed)
    with OwnFaults():
        for _ in contest.play(workers, executor):
            pass
    return DataFrame(contest.rows()).set_index("bot")


def measure(
    slug: Source,
    games: int = 200,
    seed: int = 0,
    bots: Bots = "random",
    players: int | None = None,
    variant: str | None = None,
    *,
    lead_every: int = 5,
    workers: int = 1,
    **options: Any,
) -> Measurement:
    """The games of `simulate`, with their branching and lead changes too.

    Lead changes are slow to count, so they are counted in one game of every `lead_every`; with 0, in none.

    >>> len(rs.measure("foxy", games=5, lead_every=0).frame)
    5
    """
    from randolph_sim.analysis.measurement import Measurement

    game = _load_for(bots, slug, players, variant, options)
    measurement = Measurement(game, bots, seed, lead_every)
    with OwnFaults():
        measurement.play_all(games, workers)
    return measurement


def compare(
    slug: Source,
    change: Mapping[str, Any] | Source,
    games: int = 200,
    seed: int = 0,
    bots: Bots = "random",
    players: int | None = None,
    variant: str | None = None,
    *,
    lead_every: int = 5,
    workers: int = 1,
    **options: Any,
) -> Versions:
    """`measure` two versions on the same seeds: A as given, and B with the options, or the variant, in `change`.

    `change` may instead be another game. Each of the two then takes the variant and the options that it has.

    >>> versions = rs.compare("foxy", {"must_deposit": True}, games=5, lead_every=0)
    >>> versions.b.game.options["must_deposit"]
    True
    """
    from randolph_sim.analysis.measurement import Measurement
    from randolph_sim.analysis.versions import Versions
    from randolph_sim.bots.table import seats_named
    from randolph_sim.design.pairs import pair

    with OwnFaults():
        both = pair(slug, change, seats_named(bots) if players is None else players, variant, options)
        versions = Versions(*(Measurement(game, bots, seed, lead_every) for game in both))
        versions.a.play_all(games, workers)
        versions.b.play_all(games, workers)
    return versions


sys.modules[__name__].__class__ = _Package
