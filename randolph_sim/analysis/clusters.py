"""A Dask cluster as an executor. Dask itself waits for ever for a scheduler, or for workers, that have gone."""

import logging
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager, suppress
from typing import Any

from randolph_sim.errors import RandolphError, quoted

CONNECT_SECONDS = 10
PATIENCE_SECONDS = 60  # for a silent scheduler, and for a cluster that has lost its last worker


class Watch:
    """Tells a cluster that is slow from one that is gone."""

    def __init__(self, client: Any) -> None:
        self.client = client
        self.address = getattr(client.scheduler, "address", "")
        self.staffed_at = time.monotonic()

    def threads(self) -> int:
        """Of all the workers. Refuses if the scheduler does not say."""
        try:
            if self.client.status == "running":
                return int(sum(self.client.nthreads(callback_timeout=PATIENCE_SECONDS).values()))
        except Exception:  # a client that is closing fails in many ways
            pass
        raise RandolphError(f"The Dask scheduler at {quoted(self.address)} has stopped answering.")

    def check(self) -> None:
        # A cluster that the user's program manages may be waiting its turn for workers.
        if self.threads() or self.client.cluster is not None:
            self.staffed_at = time.monotonic()
        elif time.monotonic() > self.staffed_at + PATIENCE_SECONDS:
            raise RandolphError(f"The Dask scheduler at {quoted(self.address)} has no workers left.")

    def explain(self, error: BaseException) -> RandolphError:
        self.threads()
        cause = f"{type(error).__name__}: {' '.join(str(error).split())}"
        return RandolphError(f"The Dask cluster failed. It needs this release of randolph-sim throughout. {cause}")


def watch_of(executor: Executor) -> Watch | None:
    """For a Dask client, or its executor."""
    is_dask = type(executor).__module__.startswith("distributed.")
    return Watch(getattr(executor, "_client", executor)) if is_dask else None


@contextmanager
def connected(address: str) -> Iterator[tuple[Executor, int]]:
    """The executor of a Dask scheduler, with the number of its threads."""
    try:
        from distributed import Client
    except ImportError:
        raise RandolphError("A scheduler needs Dask: install this package with its extra [dask].") from None
    with _quiet():
        try:
            client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise RandolphError(f"No Dask scheduler answers at {quoted(address)}: {error}") from None
        try:
            watch = Watch(client)
            if not _comes_true(watch.threads):
                raise RandolphError(f"The Dask scheduler at {quoted(address)} has no workers.")
            yield client.get_executor(pure=False), max(1, watch.threads())
        finally:
            with suppress(OSError):
                client.close(timeout=CONNECT_SECONDS)


def _comes_true(condition: Callable[[], object]) -> bool:
    deadline = time.monotonic() + CONNECT_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.1)
    return True


@contextmanager
def _quiet() -> Iterator[None]:
    """Dask logs tracebacks of what we report in a line."""
    logging.disable(logging.CRITICAL)
    try:
        yield
    finally:
        logging.disable(logging.NOTSET)
