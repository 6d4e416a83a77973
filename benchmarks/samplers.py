"""The dice samplers' rate, as a ratio to NumPy's raw draw rate. Run: python benchmarks/samplers.py

"Raw" is `Generator(PCG64).integers(0, 65536, n, dtype=uint16)`: NumPy's own call for one 16-bit draw a
turn, over the full range, so with no rejection and no look-up. "Bits" is a stricter yardstick: the same generator's
64-bit words from `random_raw`, each counted as four draws.

Every round times each contender once, in a shuffled order. A ratio is taken within a round, so that a busy machine
slows both sides of it, and the median and quartiles of the rounds are printed.
"""

import random
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial

import numpy as np

from randolph_sim.analysis.samplers import AGAIN, DRAWS, DiceSampler
from randolph_sim.analysis.tables import write
from randolph_sim.games.push_over.study import panel as push_over
from randolph_sim.games.push_over.ui import odds
from randolph_sim.games.turbo_car.study import panel as turbo_car

TARGET = 0.8
TURNS = 1_000_000  # the most that the Dice lab asks for at once
ROUNDS = 201


def samplers() -> dict[str, DiceSampler]:
    return {
        "Push Over, best rule": push_over.sampler(odds.best_rule()),
        "Turbo Car, five dice, 2 X faces": turbo_car.sampler(2, [2, 2, 2, 2]),
        # Its odds are in 7776ths, which leave the most draws over.
        "Turbo Car, five dice, 1 X face": turbo_car.sampler(1, [2, 2, 2, 2]),
    }


def time_in_turns(contenders: dict[str, Callable[[], object]]) -> dict[str, list[float]]:
    seconds: dict[str, list[float]] = {name: [] for name in contenders}
    order = random.Random(1)
    for _ in range(ROUNDS):
        for name in order.sample(list(contenders), len(contenders)):
            start = time.perf_counter()
            contenders[name]()
            seconds[name].append(time.perf_counter() - start)
    return seconds


def main() -> None:
    bits, dice = np.random.PCG64(1), samplers()
    seconds = time_in_turns(
        {
            "raw": partial(np.random.Generator(bits).integers, 0, DRAWS, TURNS, dtype=np.uint16),
            "bits": partial(bits.random_raw, TURNS // 4),
            **{name: partial(sampler.sample, bits, TURNS) for name, sampler in dice.items()},
        }
    )

    def quartiles(name: str, yardstick: str) -> list[float]:
        return statistics.quantiles(theirs / own for theirs, own in zip(seconds[yardstick], seconds[name], strict=True))

    def row(name: str) -> dict[str, str]:
        low, ratio, high = quartiles(name, "raw")
        return {
            "name": name,
            "million a second": f"{TURNS / statistics.median(seconds[name]) / 1e6:.0f}",
            "to raw (quartiles)": f"{ratio:.2f} ({low:.2f} to {high:.2f})",
            "to bits": f"{quartiles(name, 'bits')[1]:.2f}",
            "redrawn": f"{np.mean(dice[name].table == AGAIN):.2%}" if name in dice else "",
            f"target {TARGET}": "" if name not in dice else "met" if ratio >= TARGET else "MISSED",
        }

    print(f"NumPy {np.__version__}, {ROUNDS} interleaved rounds of {TURNS:,} turns")
    write(map(row, seconds), "table", sys.stdout)


if __name__ == "__main__":
    main()
