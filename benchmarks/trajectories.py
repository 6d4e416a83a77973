"""The peak memory and the speed of `rs.trajectories(…, out=)`, at two sizes of a narrow game and of the widest."""

import resource
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import randolph_sim as rs

RUNS = [("push-over", 1000), ("push-over", 8000), ("due-secoli-di-guerre", 80), ("due-secoli-di-guerre", 320)]


def measure(slug: str, games: int) -> str:
    with tempfile.TemporaryDirectory() as folder:
        out, started = Path(folder) / "rows.parquet", time.process_time()
        rows = rs.trajectories(slug, games, out=out).rows
        rate, size = rows / (time.process_time() - started), out.stat().st_size / 1e6
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000  # Linux counts in kB
    return f"| `{slug}` | {games:,} | {rows:,} | {peak:.0f} MB | {size:.1f} MB | {rate:,.0f} |"


if __name__ == "__main__":
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        for run in RUNS:
            print(pool.submit(measure, *run).result())
