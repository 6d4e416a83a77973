"""Numbered work in chunks, here or spread over processes. The results come in order, whatever the chunks' sizes."""

import io
import os
import pickle
import re
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import lru_cache, partial
from typing import Any, TypeVar

from randolph_sim.analysis.clusters import Watch, watch_of
from randolph_sim.engine.options import whole_number
from randolph_sim.errors import OwnFaults, RandolphError

T = TypeVar("T")

MAX_WORKERS = 256
QUEUED_A_WORKER = 2
CHUNK_SECONDS = 0.2  # long beside a task's cost on a cluster, and short for Ctrl-C
LARGEST_CHUNK = 5000
FASTEST_GROWTH = 4
SECONDS_BETWEEN_CHECKS = 1

_own_parcel = b""  # in a worker that was started for one piece of work


def in_chunks(
    work: Callable[[range], list[T]], numbers: range, workers: int = 1, executor: Executor | None = None
) -> Iterator[list[T]]:
    """Only a few chunks are under way at once, so memory stays flat."""
    if executor is None:
        return _here(work, numbers) if workers == 1 else _in_own_pool(work, numbers, workers)
    task = work if isinstance(executor, ThreadPoolExecutor) else partial(_run_parcel, _packed(work))
    return _spread(task, numbers, max(workers, getattr(executor, "_max_workers", os.cpu_count() or 1)), executor)


def check_workers(workers: object) -> int:
    count = whole_number("The number of workers", workers, 1, MAX_WORKERS)
    return 1 if sys.platform == "emscripten" else count  # a browser has no processes, and the results are the same


@contextmanager
def pool(workers: int, parcel: bytes = b"") -> Iterator[Executor]:
    """Fresh processes, which neither fork nor run the user's script again, and so act alike on every system."""
    from loky import ProcessPoolExecutor

    executor = ProcessPoolExecutor(workers, initializer=_serve_parent, initargs=(os.getpid(), parcel))
    try:
        yield executor
    finally:
        executor.shutdown(kill_workers=True)  # a bot may be stuck


def _packed(work: Callable[[range], list[Any]]) -> bytes:
    """A class of a notebook or a script travels whole, with what it refers to; one of a module, by its name."""
    import cloudpickle

    class Packer(cloudpickle.Pickler):  # type: ignore[misc]
        def reducer_override(self, value: Any) -> Any:
            if isinstance(value, type(_unpacked)) and value.__module__ == "__main__":  # which would go by its name
                return _cached, (value.__wrapped__, value.cache_parameters())
            return super().reducer_override(value)

    try:
        Packer(parcel := io.BytesIO()).dump(work)
        return parcel.getvalue()
    except (pickle.PicklingError, TypeError, RuntimeError) as error:
        raise RandolphError(
            f"A bot or a game cannot be sent to other processes: {error}. Make that object in its __init__, "
            "or put the bot or the game in a file of its own."
        ) from error


def _cached(function: Callable[..., Any], settings: dict[str, Any]) -> Any:
    return lru_cache(**settings)(function)


@lru_cache(1)
def _unpacked(parcel: bytes) -> Any:
    try:
        return pickle.loads(parcel)
    except Exception as error:
        raise RandolphError(
            f"A worker cannot load the game and its bots: {type(error).__name__}: {error}. "
            "Every worker needs this release of randolph-sim, and the modules of your own bots."
        ) from None


def _run_parcel(parcel: bytes | None, chunk: range) -> list[Any]:
    try:
        with OwnFaults():  # here, because a traceback does not travel
            return list(_unpacked(parcel or _own_parcel)(chunk))
    finally:
        with suppress(OSError, AttributeError):
            sys.stdout.flush()  # what a bot has printed


def _timed(work: Callable[[range], list[T]], chunk: range) -> tuple[list[T], int]:
    """The chunk's results, and a size for later ones."""
    started = time.perf_counter()
    results = work(chunk)
    fitting = int(len(chunk) * CHUNK_SECONDS / max(time.perf_counter() - started, 1e-6))
    return results, max(1, min(fitting, FASTEST_GROWTH * len(chunk), LARGEST_CHUNK))


def _here(work: Callable[[range], list[T]], numbers: range) -> Iterator[list[T]]:
    size = 1
    while numbers:
        chunk, numbers = numbers[:size], numbers[size:]
        results, size = _timed(work, chunk)
        yield results


def _in_own_pool(work: Callable[[range], list[T]], numbers: range, workers: int) -> Iterator[list[T]]:
    """The work is sent once to each worker, because a bot may carry a large model."""
    with pool(workers, _packed(work)) as executor:
        yield from _spread(partial(_run_parcel, None), numbers, workers, executor)


def _serve_parent(parent_id: int, parcel: bytes) -> None:
    global _own_parcel

    def end_with_parent() -> None:
        if sys.platform == "win32":  # where an orphan keeps its parent's id
            import multiprocessing

            multiprocessing.parent_process().join()
        else:
            while os.getppid() == parent_id:
                time.sleep(CHUNK_SECONDS)
        os._exit(1)

    _own_parcel = parcel
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group; only the parent should report it
    threading.Thread(target=end_with_parent, daemon=True).start()


def _spread(work: Callable[[range], list[T]], numbers: range, workers: int, executor: Executor) -> Iterator[list[T]]:
    queued: deque[tuple[range, Future[tuple[list[T], int]]]] = deque()
    size, depth, watch = 1, workers * QUEUED_A_WORKER, watch_of(executor)
    try:
        while numbers or queued:
            while numbers and len(queued) < depth:
                share = min(size, 1 + len(numbers) // depth)  # so that the workers finish together
                queued.append((numbers[:share], executor.submit(_timed, work, numbers[:share])))
                numbers = numbers[share:]
            chunk, future = queued.popleft()
            try:
                results, size = _awaited(future, watch)
            except Exception as error:
                if watch is None or isinstance(error, RandolphError):
                    raise
                # Dask's executor fails a result whose worker goes just as it has been fetched.
                watch.check()
                results, size = _awaited(executor.submit(_timed, work, chunk), watch)
            yield results
    except BrokenExecutor as error:
        raise RandolphError(_death(error)) from None
    except Exception as error:
        if watch is None or isinstance(error, RandolphError):
            raise
        raise watch.explain(error) from error
    finally:
        if not type(executor).__module__.startswith("loky"):  # which fails to shut down after a cancellation
            for _, future in queued:
                future.cancel()


def _awaited(future: Future[T], watch: Watch | None) -> T:
    while watch is not None and not future.done():
        with suppress(TimeoutError):
            return future.result(SECONDS_BETWEEN_CHECKS)
        watch.check()
    return future.result()


def _death(error: BrokenExecutor) -> str:
    codes = re.search(r"exit codes of the workers are \{(.+?)\}", str(error))
    how = f", with {codes[1]}" if codes else ""
    return f"A worker process ended abruptly{how}. Play with one worker to see whether a bot is the cause."
