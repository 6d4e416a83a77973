"""`python -m benchmarks.tables` fills a server on this computer with tables, and times each move to its last screen."""

import argparse
import asyncio
import gc
import random
import resource
import statistics
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from urllib.error import HTTPError

import psutil

from randolph_sim.games import catalog
from tests import browser as web
from tests.relay import Relay
from tests.tables.sockets import Caller, tables_server

RACES = ["arale-chan", "choo-choo", "mausefieber", "parallel-slalom", "twin-planets"]
AUCTIONS = ["harun", "milliardending", "moonstar"]  # which tick once a second, so that no move is timed
SECONDS_A_MOVE = 2
ROUND_TRIP_SECONDS = 0.1  # for the races


async def seat(url: str, slug: str, screens: int, people: int, players: int) -> list[Caller]:
    """Screens beyond the people's watch."""
    host = await Caller.open(url, slug, pace=1, players=players)
    callers = [host, *[await Caller.visit(url, host.table_id) for _ in range(screens - 1)]]
    for number, caller in enumerate(callers[:people]):
        await caller.do("sit", name=f"Player {number}")
    for kind in ("start", "resume"):
        await host.do(kind)
    return callers


class Turns:
    """A table at which somebody moves every two seconds. Chance's steps come on top."""

    def __init__(self, url: str, slug: str, screens: int, rng: random.Random) -> None:
        info = catalog.info(slug)
        players = max(count for count in info.player_counts(info.variants[0]) if count <= screens)
        self.seating, self.rng = (url, slug, screens, players, players), rng
        self.waits: list[float] = []

    async def sit_down(self) -> None:
        self.callers = await seat(*self.seating)

    async def play(self, until: float) -> None:
        due = time.monotonic() + self.rng.random() * SECONDS_A_MOVE
        while due < until:
            await asyncio.sleep(due - time.monotonic())
            movers = [caller for caller in self.callers if caller.frame["moves"]]
            if self.callers[0].sight["result"]:
                for caller in self.callers:
                    caller.leave()
                await self.sit_down()
            elif movers:
                await self.move(movers[0])
                due += SECONDS_A_MOVE
            elif time.monotonic() < until:
                await asyncio.sleep(0.05)
            else:
                return

    async def move(self, mover: Caller) -> None:
        seen: dict[Caller, float] = {}
        for caller in self.callers:
            caller.on_sight = lambda caller: seen.setdefault(caller, time.monotonic())
        started = time.monotonic()
        if "stale" not in await mover.ask("move", action=self.rng.choice(mover.actions)):
            for caller in self.callers:
                await caller.until(lambda caller=caller: caller in seen)
            self.waits.append(max(seen.values()) - started)


class Race:
    """People change what they hold every few tenths of a second. A finished race is followed by another."""

    def __init__(self, url: str, slug: str, people: int, rng: random.Random) -> None:
        self.slug, self.seating, self.rng = slug, (url, slug, people, people, 2), rng
        self.gaps: list[float] = []  # between two ticks, as shares of a tick's length
        self.waits: list[float] = []  # from an input to the frame of the tick that played it
        self.last: tuple[int, float] | None = None

    async def sit_down(self) -> None:
        self.callers, self.last = await seat(*self.seating), None
        self.callers[0].on_sight = self.note

    def note(self, caller: Caller) -> None:
        sight, now, last = caller.sight, time.monotonic(), self.last
        ticking = sight["played"] == "tick" and sight["frame"]["next"]["kind"] == "tick" and sight["clock"]["running"]
        if ticking and last and sight["revision"] == last[0] + 1:
            self.gaps.append(1000 * (now - last[1]) / sight["frame"]["next"]["ms"])
        self.last = (sight["revision"], now) if ticking else None

    async def play(self, until: float) -> None:
        while time.monotonic() < until:
            await asyncio.sleep(0.2)
            if self.callers[0].sight["result"]:
                await self.sit_down()
            for caller in self.callers:
                if caller.frame["moves"]:
                    await self.steer(caller)

    async def steer(self, caller: Caller) -> None:
        kind, started = "input" if caller.frame["next"]["kind"] == "tick" else "move", time.monotonic()
        if not await caller.ask(kind, action=self.rng.choice(caller.actions), held=True) and kind == "input":
            revision = caller.sight["revision"]
            await caller.until(lambda: caller.sight["revision"] > revision or caller.sight["result"])
            self.waits.append(1000 * (time.monotonic() - started))


def wait_for_dashboards(server: web.Server) -> None:
    """They load after the server has begun to answer, and are part of its memory."""
    with suppress(HTTPError):
        web.fetch(f"{server.url}live/none/such")


def family(server: web.Server) -> list[psutil.Process]:
    return [parent := psutil.Process(server.process.pid), *parent.children(recursive=True)]


async def measure(server: web.Server, tables: int, connections: int, races: int, seconds: int) -> None:
    rng, slugs = random.Random(1), [slug for slug in catalog.slugs() if slug not in RACES + AUCTIONS]
    turns = [
        Turns(server.url, slugs[number % len(slugs)], (connections + number) // tables, rng) for number in range(tables)
    ]
    far = Relay(server.url, delay=ROUND_TRIP_SECONDS / 2).url
    live = [Race(far, RACES[number % len(RACES)], 1 + number % 2, rng) for number in range(races)]
    for table in [*turns, *live]:
        await table.sit_down()
    gc.disable()  # a pause of the guests' is not the server's
    process, until = psutil.Process(server.process.pid), time.monotonic() + seconds
    process.cpu_percent()
    await asyncio.gather(*(table.play(until) for table in [*turns, *live]))
    memory = sum(member.memory_info().rss for member in family(server)) / 1e6
    print(f"The server used {process.cpu_percent():.0f}% of a core, and {memory:.0f} MB with its workers.")
    if waits := [1000 * wait for table in turns for wait in table.waits]:
        cuts, screens = statistics.quantiles(waits, n=100), sum(len(table.callers) for table in turns)
        print(f"{tables} tables, {screens} connections, {len(waits)} moves in {seconds} s.")
        print(f"To the last screen: median {cuts[49]:.0f} ms, 19 in 20 within {cuts[94]:.0f}, worst {max(waits):.0f}.")
    for race in live:
        rate, late = 1 / statistics.mean(race.gaps), statistics.quantiles(race.gaps, n=20)[-1]
        print(f"{race.slug}: {rate:.1%} of its rate over {len(race.gaps)} ticks; 19 gaps in 20 under {late:.2f} ticks.")
        print(f"    Input to frame: median {statistics.median(race.waits):.0f} ms, worst {max(race.waits):.0f}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in {"tables": 300, "connections": 1000, "races": 0, "seconds": 60}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    wishes = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_NOFILE, (4096, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    with tempfile.TemporaryDirectory() as folder, tables_server(Path(folder)) as server:
        wait_for_dashboards(server)
        asyncio.run(measure(server, **vars(wishes)))


if __name__ == "__main__":
    main()
