"""Other processes, for tests. No wait for one is without a limit."""

import resource
import subprocess
import sys
from contextlib import contextmanager

PATIENCE_SECONDS = 120
GRACE_SECONDS = 15
RANDOLPH = [sys.executable, "-m", "randolph_sim"]


def run(command, timeout=PATIENCE_SECONDS, **options):
    """To its end, with what it printed as text."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.run(command, timeout=timeout, **{**pipes, **options})


def stop(process):
    """Asks it to end, and kills it if it does not."""
    process.terminate()
    try:
        process.communicate(timeout=GRACE_SECONDS)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait(GRACE_SECONDS)


@contextmanager
def started(command, **options):
    process = subprocess.Popen(command, **options)
    try:
        yield process
    finally:
        stop(process)


def with_room_for(size):
    """A `preexec_fn` after which no file can grow past `size` bytes, as on a disk that fills up."""
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))
