"""A worker process that thinks for many tables, a slice at a time, so that a quick job never waits for a long one."""

import json
import os
import pickle
import signal
import sys
import threading
import time
from collections import deque
from dataclasses import dataclass
from queue import SimpleQueue
from typing import Any, NamedTuple, TextIO

from randolph_sim.bots.table import Table, make_bot
from randolph_sim.engine.work import Work
from randolph_sim.games import catalog
from randolph_sim.play.match import Match
from randolph_sim.play.records import HUMAN, Record
from randolph_sim.play.review import Review
from randolph_sim.play.service import fault_in_words

SLICE_SECONDS = 0.005
REVIEW_SECONDS = 0.2  # of work, between two reports


class Job(NamedTuple):
    number: int
    key: int  # of the match
    kind: str  # a method of `Replica`, or "forget"
    arguments: tuple[Any, ...] = ()
    opening: Record | None = None  # with a match's first job
    kept: int = 0  # the actions that earlier jobs have brought
    actions: tuple[int, ...] = ()  # those since


class Replica:
    """A match as the worker knows it."""

    def __init__(self, opening: Record) -> None:
        self.opening = opening
        self.table = self._new_table()
        self.reviewing: Review | None = None

    def _new_table(self) -> Table:
        game, seats, seed = self.opening[:3]
        return Table(game, seed, [None if name == HUMAN else make_bot(game, name) for name in seats])

    def run(self, job: Job) -> Work[Any]:
        ahead = tuple(self.table.actions[job.kept :])  # what `window` played, which the table may not have used
        missing = job.actions[len(ahead) :]
        if ahead != job.actions[: len(ahead)]:
            missing, self.table = (*self.table.actions[: job.kept], *job.actions), self._new_table()
        for action in missing:
            self.table.apply(action)
            yield
        return (yield from getattr(self, job.kind)(*job.arguments))

    def turn(self) -> Work[list[int]]:
        return [(yield from self.table.decide())]

    def window(self, seats: list[int], chosen: dict[int, int]) -> Work[list[int]]:
        """Every choice of the open window, the people's included."""
        table, count = self.table, len(self.table.actions)
        for seat in seats:
            table.apply(chosen[seat] if seat in chosen else (yield from table.decide()))
        return table.actions[count:]

    def hint(self, seat: int) -> Work[dict[str, Any]]:
        advice = yield from catalog.adviser_of(self.table.game)(self.table.sight(seat), self.table.hint_rng())
        return {"hint": {"action": advice.action, "reason": advice.reason, "odds": advice.odds}}

    def review(self, known: object, time_outs: list[int]) -> Work[dict[str, Any]]:
        if self.reviewing is None:
            self.reviewing = Review(Match(self.opening._replace(actions=self.table.actions, time_outs=time_outs)))
        deadline = time.monotonic() + REVIEW_SECONDS
        for _ in self.reviewing.work:
            yield
            if time.monotonic() > deadline:
                break
        return {"review": self.reviewing.report(known)}

    def look(self, number: object) -> Work[dict[str, Any]]:
        yield
        return {"look": self.reviewing.look(number, None)} if self.reviewing else {"stale": True}


@dataclass
class Running:
    number: int
    work: Work[Any]
    seconds: float = 0


class Thinker:
    """The jobs of one match run in order. Among matches, the job that has had least time goes next."""

    def __init__(self) -> None:
        self.replicas: dict[int, Replica] = {}
        self.queues: dict[int, deque[Running]] = {}

    def add(self, job: Job) -> None:
        self.queues.setdefault(job.key, deque()).append(Running(job.number, self._work(job)))

    def run_slice(self) -> dict[str, Any] | None:
        """A job's answer, if this finishes one."""
        key = min(self.queues, key=lambda key: self.queues[key][0].seconds)
        running, started = self.queues[key][0], time.monotonic()
        try:
            while time.monotonic() < started + SLICE_SECONDS:
                next(running.work)
        except StopIteration as done:
            answer = {"result": done.value}
        except Exception as error:
            answer = {"error": fault_in_words(error)}
        else:
            running.seconds += time.monotonic() - started
            return None
        self.queues[key].popleft()
        if not self.queues[key]:
            del self.queues[key]
        return {"number": running.number, **answer}

    def _work(self, job: Job) -> Work[Any]:
        if job.kind == "forget":
            self.replicas.pop(job.key, None)
            return None
        if job.opening:
            self.replicas[job.key] = Replica(job.opening)
        return (yield from self.replicas[job.key].run(job))


def _read(jobs: SimpleQueue[Job]) -> None:
    try:
        while True:
            jobs.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)  # the server has gone, even if it was killed


def _serve(answers: TextIO) -> None:
    jobs: SimpleQueue[Job] = SimpleQueue()
    threading.Thread(target=_read, args=(jobs,), daemon=True).start()
    thinker = Thinker()
    while True:
        while not (thinker.queues and jobs.empty()):
            thinker.add(jobs.get())
        if answer := thinker.run_slice():
            print(json.dumps(answer), file=answers, flush=True)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group, and is the server's to act on
    answers, sys.stdout = sys.stdout, sys.stderr  # a designer's game may print
    _serve(answers)
