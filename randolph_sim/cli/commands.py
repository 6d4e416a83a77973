"""What each of `randolph`'s commands does. A function's docstring is its help."""

import csv
import json
import sys
import time
from argparse import Namespace
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from randolph_sim.analysis import clusters, simulation, studies, tables, workers
from randolph_sim.archive.collection import match_file
from randolph_sim.bots.table import seats_named
from randolph_sim.cli.progress import SECONDS_BETWEEN_REPORTS, Progress
from randolph_sim.design import loading
from randolph_sim.engine import game as engine
from randolph_sim.engine.files import read_limited
from randolph_sim.engine.options import Document, whole_number
from randolph_sim.engine.wordlist import WordList, read_file, remember_file, summary, supply
from randolph_sim.errors import RandolphError, quoted
from randolph_sim.games import answers, catalog
from randolph_sim.games.listing import listings
from randolph_sim.play import records
from randolph_sim.play.match import Match
from randolph_sim.play.service import run_slice, seed_from

Command = Callable[[Namespace], int | None]  # it may give the exit status

LAST_PORT = 65_535
MOST_KERNELS = 10_000
LONGEST_WAIT_SECONDS = 86_400


def build_kind() -> str:
    return "interpreted" if engine.__file__.endswith(".py") else "compiled"


def _read_record(name: str) -> str:
    return records.decode(read_limited(name, records.MAX_BYTES, "record"))


def _settings(arguments: Namespace) -> Iterator[tuple[str, str]]:
    for setting in arguments.set:
        name, equals, value = setting.partition("=")
        if not equals:
            raise RandolphError(f"--set takes OPTION=VALUE, not {quoted(setting)}.")
        yield name, value


def _game(arguments: Namespace, players: int | None = None) -> engine.Game:
    info = loading.spec_from(arguments.slug).info
    options: dict[str, object] = {}
    for name, value in _settings(arguments):
        if isinstance(info.option(name), WordList):
            options[name] = fingerprint = remember_file(value)
            print(f"The word list gave {summary(fingerprint)}.", file=sys.stderr)
        else:
            options[name] = Path(value) if isinstance(info.option(name), Document) else value
    return catalog.assemble(info.slug, arguments.players or players, arguments.variant, options)


def _write_one(content: dict[str, Any], form: str) -> None:
    if form == "json":
        print(json.dumps(content, indent=1))
    elif form == "csv":
        tables.write_csv([content], sys.stdout)
    else:
        tables.write(
            [{"name": name, "value": value} for name, value in content.items()], form, sys.stdout, header=False
        )


def serve(arguments: Namespace) -> None:
    """Serve the book at /, the tables at /tables/ and the dashboards at /live/, on 127.0.0.1."""
    port = whole_number("The port", arguments.port, 0, LAST_PORT)
    limit = whole_number("--max-kernels", arguments.max_kernels, 1, MOST_KERNELS)
    own = {spec.info.slug: spec.info.title for spec in loading.serve(arguments.game)}
    from randolph_sim.server import serve as server  # seconds to import

    server.serve(
        port,
        not arguments.no_browser,
        base_url=arguments.base_url,
        public_hosts=arguments.public_host,
        max_kernels=limit,
        own_games=own,
        on_lan=arguments.lan,
        origins=arguments.allow_origin,
    )


def build(arguments: Namespace) -> None:
    """Build the static book, which plays from any file server."""
    from randolph_sim.build.book import build_book

    out = Path(arguments.out) if arguments.out else None
    urls = {"source_url": arguments.source_url, "tables_url": arguments.tables_url}
    print(build_book(out, lambda text: print(text, file=sys.stderr), **urls))


def notebooks(arguments: Namespace) -> None:
    """Write every chapter and lesson as a Jupyter notebook. One that you have edited or run is left as it is."""
    from randolph_sim.build.book import write_notebooks

    if not arguments.folder:
        raise RandolphError("The folder's name is empty. For the one that you are in, write a full stop.")
    print(write_notebooks(Path(arguments.folder)))


def print_sheet(arguments: Namespace) -> None:
    """Write a game's print-and-play sheet: a page of HTML to print from a browser, on A4 or Letter."""
    from randolph_sim.design.sheet import sheet as own_sheet
    from randolph_sim.games.printing import sheet
    from randolph_sim.locator import book_dir
    from randolph_sim.paper.sheet import save

    spec = loading.spec_from(arguments.slug)
    slug = spec.info.slug
    page = sheet(slug, book_dir()) if spec.source is None else own_sheet(catalog.load(slug))
    out = Path(arguments.out or f"{slug}.html").expanduser()
    if out.suffix.lower() not in (".html", ".htm"):
        raise RandolphError(f"--out must end in .html, not {quoted(out.name)}. For a PDF, print that from a browser.")
    save(page, out)
    print(out)


def list_games(arguments: Namespace) -> None:
    """List the playable games."""
    tables.write((listing._asdict() for listing in listings()), arguments.format, sys.stdout)


@contextmanager
def _workforce(arguments: Namespace) -> Iterator[tuple[int, Executor | None]]:
    count = workers.check_workers(arguments.workers)
    if arguments.scheduler is None:
        yield count, None
    else:
        with clusters.connected(arguments.scheduler) as (executor, threads):
            yield min(workers.MAX_WORKERS, max(count, threads)), executor


def simulate(arguments: Namespace) -> None:
    """Play many games between bots. Gives a summary; as CSV, a row a game."""
    from randolph_sim.analysis.runs import Run

    game, progress = _game(arguments, seats_named(arguments.bots)), Progress()
    one = None if arguments.game_seed is None else seed_from(arguments.game_seed)
    limits = {"precision": arguments.precision, "out": arguments.out, "game_seed": one}
    run = Run(game, arguments.bots, arguments.games, seed_from(arguments.seed), **limits)
    prints_rows = arguments.format == "csv" and run.file is None
    writer = csv.writer(sys.stdout, lineterminator="\n")
    with _workforce(arguments) as workforce, closing(run.chunks(*workforce)) as chunks:
        for played in chunks:
            if prints_rows:
                header = [simulation.columns(game)] if run.summary.games == len(played) else []
                writer.writerows([*header, *simulation.rows_of(played)])
            progress("games", run.summary.games, run.expected_games())
    if run.file and run.file.resumed:
        print(f"{run.file.resumed:,} of the {run.summary.games:,} games were already in the file", file=sys.stderr)
    if run.precision and run.summary.widest_interval() > run.precision:
        print(f"stopped at {run.summary.games:,} games, short of the precision", file=sys.stderr)
    if not prints_rows:
        tables.write(run.summary.rows(), arguments.format, sys.stdout)


def tournament(arguments: Namespace) -> None:
    """Rate a field of bots, in every seating."""
    from randolph_sim.analysis.tournament import Tournament

    contest, progress = (
        Tournament(_game(arguments), arguments.bots, arguments.games, seed_from(arguments.seed)),
        Progress(),
    )
    with _workforce(arguments) as workforce:
        for done in contest.play(*workforce):
            progress("games", done, contest.games)
    tables.write(contest.rows(), arguments.format, sys.stdout)


def geister(arguments: Namespace) -> None:
    """Play Jekyll & Hyde against a server of the Geister AI competition."""
    from randolph_sim.interop.geister import play_match

    port = whole_number("The port", arguments.port, 1, LAST_PORT)
    games = simulation.check_games(arguments.games)
    seconds = whole_number("The time-out", arguments.timeout, 1, LONGEST_WAIT_SECONDS)
    rows, progress = [], Progress()
    try:
        for row in play_match(arguments.host, port, arguments.bot, games, seed_from(arguments.seed), seconds):
            rows.append(row)
            progress("games", len(rows), games)
    finally:
        if rows:  # a match that breaks off still reports its finished games
            tables.write(rows, arguments.format, sys.stdout)


def odds(arguments: Namespace) -> None:
    """Give a game's exact odds beside a simulation of them."""
    found = answers.OddsTable(_game(arguments), arguments.trials, seed_from(arguments.seed), Progress())
    tables.write(found.as_text(), arguments.format, sys.stdout)


def solve(arguments: Namespace) -> None:
    """Solve a game or a position, where the game has a solver."""
    work, started, told = answers.solving(_game(arguments)), time.monotonic(), 0
    while not (result := run_slice(work))[0]:
        if (seconds := int(time.monotonic() - started)) >= told + SECONDS_BETWEEN_REPORTS:
            print(f"solving: {(told := seconds)} s so far", file=sys.stderr)
    _write_one((result[1] or answers.Solution()).as_text(), arguments.format)


def study(arguments: Namespace) -> None:
    """Run a game's stored study again. `atlas` measures each game whose figures in the atlas are missing or stale."""
    count = workers.check_workers(arguments.workers)
    if arguments.slug == "atlas":
        from randolph_sim.atlas import survey

        for line in survey.refresh(count, Progress()):
            print(line, flush=True)
        return
    declared = loading.spec_from(arguments.slug)
    plan = catalog.needed(declared, lambda spec: spec.study, "stored study")
    print(studies.save(studies.compute(declared.info, plan, count, Progress())))


def collection(arguments: Namespace) -> None:
    """Show which of these games a BoardGameGeek collection export lists, and owns."""
    found = match_file(Path(arguments.file))
    tables.write((holding._asdict() for holding in found), arguments.format, sys.stdout)
    if not found:
        print("The collection lists none of these games.", file=sys.stderr)


def replay(arguments: Namespace) -> None:
    """Check a record move by move, and show the game."""
    for name, value in _settings(arguments):
        if name != "words":
            raise RandolphError(f"A record holds its own options, so replay takes only words=FILE, not {quoted(name)}.")
        supply(read_file(value))
    if arguments.file.lower().endswith(".py"):
        raise RandolphError(f"replay takes a record, and then your game: replay RECORD --game {arguments.file}")
    slug = loading.spec_from(arguments.game).info.slug if arguments.game else None
    text = arguments.file if records.LINK_MARK in arguments.file else _read_record(arguments.file)
    record = records.read(text, slug)
    # As an onlooker saw it, so that an unfinished game's secrets stay off the screen.
    match = Match(record._replace(seats=["random"] * record.game.players))
    game, state, log = match.game, match.state, match.journal(match.audience).log
    if arguments.format == "json":
        setup = {"game": game.slug, "variant": game.variant, "players": game.players, "seed": record.seed}
        result = {"length": match.table.length, "outcome": state.ending or None, "returns": state.returns()}
        _write_one({**setup, **result, "log": log}, "json")
        return
    tables.write(({"step": step, "event": line} for step, line in enumerate(log, 1)), arguments.format, sys.stdout)
    if arguments.format == "table":
        print(f"{game.info.title}: " + (match.view.verdict(state) if state.ending else "the game is unfinished."))
