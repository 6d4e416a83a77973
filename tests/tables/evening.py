"""Tables with no sockets, no worker processes and no real time."""

import asyncio
import functools
import json
import pickle
import random

from randolph_sim.tables.hall import Hall
from randolph_sim.tables.requests import Requests
from randolph_sim.tables.screen import Screen
from randolph_sim.tables.thinker import Thinker
from randolph_sim.tables.thinkers import Worker
from randolph_sim.tables.timekeeper import Timekeeper

NAMES = ["Anna", "Bruno", "Carla", "Dario", "Elena", "Fabio"]


def run(coroutine):
    """Once a test has used a browser, Playwright's loop counts as running in this thread, although it is at rest."""
    resting = asyncio._get_running_loop()
    asyncio._set_running_loop(None)
    try:
        return asyncio.run(coroutine)
    finally:
        asyncio._set_running_loop(resting)


def in_a_loop(test):
    return functools.wraps(test)(lambda *arguments, **named: run(test(*arguments, **named)))


def patched(old, patch):
    """Written from the format's description, as the page's own is."""
    if isinstance(patch, dict):
        return {**old, **{name: patched(old[name], part) for name, part in patch.items()}}
    if len(patch) == 1:
        return patch[0]
    return [
        old[item] if isinstance(item, int) else patched(old[item[0]], item[1]) if isinstance(item, list) else item
        for item in patch[1]
    ]


class Follower:
    """Keeps what a page would of the messages that it is sent."""

    def __init__(self):
        self.sight, self.log, self.news, self.token = None, [], [], None

    def follow(self, message):
        if "patch" in message:
            self.sight = patched(self.sight, message["patch"])
            if message["log"]:
                self.log[message["log"]["start"] :] = message["log"]["lines"]
        elif "token" in message:
            self.token = message["token"]
        elif message:
            self.news.append(message)

    @property
    def frame(self):
        return self.sight["frame"]

    @property
    def seat(self):
        return self.sight["you"]["seat"]

    @property
    def actions(self):
        return sorted({move["action"] for move in self.frame["moves"]})


class Guest(Follower):
    def __init__(self, hall, table, token):
        super().__init__()
        self.table, self.texts = table, []  # each with the number of actions when it was sent
        self.screen = Screen(table, token, False, self._receive)
        self.screen.check_room()
        self.requests = Requests(hall, self.screen)
        self.screen.open()

    def _receive(self, text):
        self.texts.append((len(self.table.match.table.actions), text))
        self.follow(json.loads(text))

    async def ask(self, kind, **fields):
        return await self.requests.handle({"type": kind, "revision": self.sight["revision"], **fields})

    async def do(self, kind, **fields):
        reply = await self.ask(kind, **fields)
        assert not {"error", "stale", "refusal"} & set(reply), reply
        return reply

    async def play(self, name):
        await self.do("move", action=self.table.match.state.string_to_action(name))

    def leave(self):
        self.screen.close()


class OwnWorker(Worker):
    """Thinks in this process, but gets copies of its jobs as a real one does."""

    def __init__(self):
        super().__init__(0)
        self.thinker = Thinker()

    async def _start(self):
        pass

    def _send(self, job):
        self.thinker.add(pickle.loads(pickle.dumps(job)))
        while self.thinker.queues:
            if answer := self.thinker.run_slice():
                self._answer(json.loads(json.dumps(answer)))


class StillHall(Hall):
    """Its tables move on only when a test says so."""

    def _keep(self, table):
        self.tables[table.id] = table
        self._keeping[table.id] = asyncio.create_task(asyncio.sleep(0))
        return table


class Evening:
    def __init__(self, folder):
        self.folder, self.time = folder, 0.0
        self._open_hall()

    def _open_hall(self):
        self.hall = StillHall(self.folder, lambda: self.time)
        self.hall.thinkers.for_ticks, self.hall.thinkers.for_turns = OwnWorker(), [OwnWorker()]

    def restart(self):
        """As after a kill: nothing is saved on the way out."""
        self.hall.store.close()
        self._open_hall()

    async def visit(self, table_id, token=None):
        guest = Guest(self.hall, await self.hall.table(table_id), token)
        await guest.requests.arrive()
        return guest

    async def open(self, slug, **setup):
        return await self.visit(*await self.hall.open({"game": slug, "setup": setup}))

    async def start(self, slug, people=2, **setup):
        """The table, and a guest for each of its first seats."""
        guests = [host := await self.open(slug, **{"players": people, **setup})]
        guests += [await self.visit(host.table.id) for _ in range(people - 1)]
        for guest, name in zip(guests, NAMES, strict=False):
            await guest.do("sit", name=name)
        await host.do("start")
        return host.table, *guests

    async def step(self, table):
        """Lets time pass until the table does something by itself, if it would. Returns whether it did."""
        keeper = Timekeeper(table, self.hall.thinkers)
        if (wait := keeper.seconds_to_wait()) is None:
            return False
        self.time += max(0, wait)
        await keeper.act()
        return True

    async def settle(self, table):
        """Until it waits for a person, or a clock is running."""
        while not table.on_the_clock() and await self.step(table):
            pass

    async def play_on(self, table, guests, moves, rng=None):
        """Each person chooses at random from what their own screen offers."""
        rng = rng or random.Random(1)
        for _ in range(moves):
            if not table.playing:
                return
            if table.on_the_clock() and table.notes.paused_by is not None:
                await guests[0].do("resume")
            choosers = [guest for guest in guests if guest.actions]
            if table.match.live and table.clock.running:
                for guest in choosers:
                    await guest.do("input", action=rng.choice(guest.actions), held=False)
            if choosers and not table.match.live:
                guest = rng.choice(choosers)
                await guest.do("move", action=rng.choice(guest.actions))
            else:
                assert await self.step(table), "nobody can move, and nothing is due"
