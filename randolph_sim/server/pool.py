"""The dashboards' kernels: no more than a limit, and each only for as long as its tab holds it."""

import asyncio
import uuid
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from randolph_sim.build.kernel import KERNEL_NAME
from randolph_sim.server.link import ENDED, IDLE, RETRY, KernelLink

RECONNECT_SECONDS = 90  # how long a kernel waits for a dropped connection to come back
UNCLAIMED_SECONDS = 10  # how long it waits for a page that was sent, and has never connected
QUEUE_SECONDS = 1.5  # how long a visitor waits for a place: a reloaded tab is just giving up its own
IDLE_SECONDS = 120  # after which a tab gives up its place to a visitor who would find none


@dataclass
class Lease:
    link: KernelLink
    holders: int = 1  # the request that renders the page, then the page's sockets
    countdown: asyncio.TimerHandle | None = None
    ending: asyncio.Task[None] | None = None


class KernelPool:
    """A place is taken before its kernel starts and freed after that has ended, so a crowd cannot overrun the limit."""

    def __init__(self, manager: Any, limit: int) -> None:
        self.manager = manager
        self.limit = limit
        self.leases: dict[str, Lease] = {}
        self.places = asyncio.Semaphore(limit)

    async def start(self, env: Mapping[str, str]) -> str | None:
        """A new kernel, which the caller holds. None if there is no place for it."""
        if not await self._take_place():
            return None
        kernel_id = str(uuid.uuid4())
        try:
            await self.manager.start_kernel(kernel_id=kernel_id, kernel_name=KERNEL_NAME, path="", env=dict(env))
        except BaseException:
            self.places.release()
            raise
        self.leases[kernel_id] = Lease(KernelLink(self.manager.get_kernel(kernel_id)))
        return kernel_id

    def hold(self, kernel_id: str) -> KernelLink | None:
        """None if there is no such kernel to hold."""
        lease = self.leases.get(kernel_id)
        if lease is None or lease.ending:
            return None
        lease.holders += 1
        if lease.countdown:
            lease.countdown.cancel()
        return lease.link

    def release(self, kernel_id: str, grace_seconds: float) -> None:
        if lease := self.leases.get(kernel_id):
            lease.holders -= 1
            if not lease.holders:
                lease.countdown = asyncio.get_running_loop().call_later(grace_seconds, self.end, kernel_id)

    def end(self, kernel_id: str, why: int = ENDED) -> None:
        lease = self.leases.get(kernel_id)
        if lease and not lease.ending:
            lease.link.hang_up(why)
            lease.ending = asyncio.create_task(self._shut_down(kernel_id))

    async def close(self) -> None:
        for kernel_id in self.leases:
            self.end(kernel_id, RETRY)  # the page waits for the server to start again
        await asyncio.gather(*(lease.ending for lease in self.leases.values() if lease.ending))
        await self.manager.shutdown_all(now=True)  # any that was still starting

    async def _take_place(self) -> bool:
        while True:
            try:
                async with asyncio.timeout(QUEUE_SECONDS):
                    return await self.places.acquire()
            except TimeoutError:
                idle = {name: lease.link.idle_seconds() for name, lease in self.leases.items() if not lease.ending}
                idlest = max(idle, key=idle.__getitem__, default=None)
                if idlest is None or idle[idlest] < IDLE_SECONDS:
                    return False
                self.end(idlest, IDLE)

    async def _shut_down(self, kernel_id: str) -> None:
        try:
            await self.leases[kernel_id].link.close()
            if kernel_id in self.manager:
                await self.manager.shutdown_kernel(kernel_id, now=True)
        finally:
            del self.leases[kernel_id]
            self.places.release()
