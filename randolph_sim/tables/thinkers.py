"""The worker processes in which bots, hints and reviews think, as the server sees them."""

import asyncio
import itertools
import json
import os
import pickle
import sys
from contextlib import suppress
from typing import Any
from weakref import WeakKeyDictionary, finalize

from randolph_sim.errors import RandolphError
from randolph_sim.play.match import Match
from randolph_sim.tables.thinker import Job

MOST_FOR_TURNS = 4
LONGEST_ANSWER = 2**26
PROGRAM = "from randolph_sim.tables.thinker import main; main()"

_numbers = itertools.count(1)


class Worker:
    """Starts with its first job, and again if it has ended. It is sent each of a match's actions once."""

    def __init__(self, niceness: int) -> None:
        self.niceness = niceness
        self.matches: WeakKeyDictionary[Match, tuple[int, int]] = WeakKeyDictionary()  # its key, and the actions sent
        self._forgotten: list[int] = []
        self._process: asyncio.subprocess.Process | None = None
        self._starting = asyncio.Lock()
        self._listening: asyncio.Task[None] | None = None
        self._waiting: dict[int, asyncio.Future[dict[str, Any]]] = {}

    async def ask(self, match: Match, kind: str, *arguments: Any) -> Any:
        """About the position as it is at this call, which the match may have left when the answer comes."""
        count = len(match.table.actions)
        async with self._starting:
            await self._start()
        key, sent = self.matches.get(match) or (next(_numbers), 0)
        opening = None if match in self.matches else match.beginning(0)
        if opening:
            finalize(match, self._forgotten.append, key)
        kept = min(sent, count)
        job = Job(next(_numbers), key, kind, arguments, opening, kept, tuple(match.table.actions[kept:count]))
        self.matches[match] = (key, count)
        self._waiting[job.number] = future = asyncio.get_running_loop().create_future()
        self._send(job)
        while self._forgotten:
            self._send(Job(0, self._forgotten.pop(), "forget"))
        answer = await future
        if "error" in answer:
            self.matches.pop(match, None)  # its replica may be in any state
            raise RandolphError(answer["error"])
        return answer["result"]

    def _send(self, job: Job) -> None:
        assert self._process and self._process.stdin
        self._process.stdin.write(pickle.dumps(job))

    async def _start(self) -> None:
        if self._process is None:
            nice = f"import os; os.nice({self.niceness}); " * (sys.platform != "win32")
            pipe = asyncio.subprocess.PIPE
            self._process = await asyncio.create_subprocess_exec(
                sys.executable, "-P", "-c", nice + PROGRAM, stdin=pipe, stdout=pipe, limit=LONGEST_ANSWER
            )
            self._listening = asyncio.create_task(self._listen(self._process))

    async def _listen(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdout
        async for line in process.stdout:
            if line.endswith(b"\n"):
                self._answer(json.loads(line))
        self._process = None
        self.matches.clear()
        for number in list(self._waiting):
            self._answer({"number": number, "error": "The process in which the bots think has ended."})
        await process.wait()

    def _answer(self, answer: dict[str, Any]) -> None:
        future = self._waiting.pop(answer["number"], None)
        if future is not None and not future.done():
            future.set_result(answer)

    async def close(self) -> None:
        if self._process and self._listening:
            with suppress(ProcessLookupError):
                self._process.kill()
            await self._listening


class Thinkers:
    """Ticks have a worker of their own, because they cannot wait for even one slice of each of many searches."""

    def __init__(self) -> None:
        self.for_ticks = Worker(niceness=0)
        self.for_turns = [Worker(niceness=10) for _ in range(min(MOST_FOR_TURNS, max(1, (os.cpu_count() or 1) - 1)))]

    async def ask(self, match: Match, kind: str, *arguments: Any) -> Any:
        if kind == "window" and match.live:
            return await self.for_ticks.ask(match, kind, *arguments)
        worker = min(self.for_turns, key=lambda worker: (match not in worker.matches, len(worker.matches)))
        return await worker.ask(match, kind, *arguments)

    async def close(self) -> None:
        for worker in (self.for_ticks, *self.for_turns):
            await worker.close()
