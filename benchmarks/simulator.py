"""Random play and tree search beside OpenSpiel, on one core. Run from the checkout: python -m benchmarks.simulator

It compiles the package first, into the cache. With `--every-game` it sets each game's two builds side by side instead.
Rounds are interleaved and timed in processor seconds. A figure is the median of the rounds.
"""

import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial

import numpy as np
import pyspiel
from open_spiel.python.algorithms import mcts

import randolph_sim as rs
from randolph_sim.analysis.tables import write
from randolph_sim.bots.table import Table
from randolph_sim.bots.treesearch import TreeSearchBot
from randolph_sim.cli.commands import build_kind
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.interop import openspiel
from tests.site import wheels

ROUNDS = 7
ROUND_SECONDS = 0.25
GAMES_FOR_A_LENGTH = 400

Job = Callable[[int, int], float]  # from a size and a seed, the units of work done


def our_moves(slug: str, games: int, seed: int, **setup: object) -> float:
    return float(rs.simulate(slug, games, seed, **setup).frame["length"].sum())


def their_moves(name: str) -> Job:
    """Rollouts wholly in C++. They report no lengths, so the mean comes from other random games."""
    game = pyspiel.load_game(name)
    bots, lengths = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())], []
    for seed in range(GAMES_FOR_A_LENGTH):
        pyspiel.evaluate_bots(state := game.new_initial_state(), bots, seed)
        lengths.append(sum(move.player >= 0 for move in state.full_history()))

    def job(size: int, seed: int) -> float:
        # A search of one simulation is the evaluator's rollouts from the root, and nothing else.
        search = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(size, seed), 2, 1, 1000, False, seed, False)
        search.mcts_search(game.new_initial_state())
        return size * statistics.mean(lengths)

    return job


def our_search(size: int, seed: int) -> float:
    game = rs.load("ketten-go", size=9, rings=0)
    finish(Table(game, seed, [TreeSearchBot(game, size), None]).decide())
    return size


def their_search(game: pyspiel.Game, size: int, seed: int) -> float:
    rng = np.random.RandomState(seed)
    mcts.MCTSBot(game, 2, size, mcts.RandomRolloutEvaluator(1, rng), random_state=rng).step(game.new_initial_state())
    return size


def timed(job: Job, size: int, seed: int) -> tuple[float, float]:
    started = time.process_time()
    return job(size, seed), time.process_time() - started


def fitting_size(job: Job) -> int:
    size = 2
    job(size, 0)  # imports and caches
    while (seconds := timed(job, size, 0)[1]) < ROUND_SECONDS / 4:
        size *= 4
    return max(2, int(size * ROUND_SECONDS / seconds))


def rate(job: Job, size: int, seed: int) -> float:
    done, seconds = timed(job, size, seed)
    return done / seconds


def compare(name: str, ours: Job, theirs: Job, target: float) -> dict[str, object]:
    sized = [(job, fitting_size(job)) for job in (ours, theirs)]
    rounds = np.array([[rate(job, size, seed) for job, size in sized] for seed in range(1, ROUNDS + 1)])
    low, ratio, high = np.quantile(rounds[:, 0] / rounds[:, 1], [0.25, 0.5, 0.75])
    rates = dict(zip(["ours a second", "OpenSpiel's"], map(round, np.median(rounds, axis=0)), strict=True))
    return {"measure": name, **rates, "ratio (quartiles)": f"{ratio:.2f} ({low:.2f} to {high:.2f})", "target": target}


def beside_openspiel() -> None:
    go, wrapped = partial(our_moves, "ketten-go"), openspiel.load("ketten-go", size=9, rings=0)
    jekyll, push = partial(our_moves, "jekyll-hyde"), partial(our_moves, "push-over")
    rows = [
        compare("Ketten Go : go, 19×19", partial(go, size=19), their_moves("go(board_size=19)"), 2),
        compare("Ketten Go : go, 9×9", partial(go, size=9), their_moves("go(board_size=9)"), 1.5),
        compare("Jekyll & Hyde : breakthrough", jekyll, their_moves("breakthrough(rows=6,columns=6)"), 1),
        compare("Push Over : pig", push, their_moves("pig"), 0.5),
        compare("Tree search, both on Ketten Go 9×9", our_search, partial(their_search, wrapped), 8),
        compare(
            "The same, theirs on C++ go", our_search, partial(their_search, pyspiel.load_game("go(board_size=9)")), 8
        ),
    ]
    write(rows, "table", sys.stdout)


def answer_rates() -> None:
    """For each slug on standard input, one round's rate. Both builds run this, and are asked in turn."""
    sizes: dict[str, int] = {}
    for seed, line in enumerate(sys.stdin):
        job = partial(our_moves, slug := line.strip())
        sizes[slug] = sizes.get(slug) or fitting_size(job)
        print(json.dumps(rate(job, sizes[slug], seed)), flush=True)


def every_game(compiled: wheels.CompiledPython) -> None:
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    answering = ["-m", "benchmarks.simulator", "--answer"]
    with (
        subprocess.Popen([*compiled.command, *answering], env=compiled.env, **pipes) as fast,
        subprocess.Popen([sys.executable, *answering], **pipes) as slow,
    ):

        def ask(build: subprocess.Popen, slug: str) -> float:
            print(slug, file=build.stdin, flush=True)
            return json.loads(build.stdout.readline())

        rows = []
        for slug in catalog.slugs():
            one, other = np.median([[ask(build, slug) for build in (fast, slow)] for _ in range(3)], axis=0)
            rows.append({"game": slug, "compiled": round(one), "interpreted": round(other), "ratio": one / other})
    write(sorted(rows, key=lambda row: -row["compiled"]), "table", sys.stdout)
    print(f"median ratio: {statistics.median(row['ratio'] for row in rows):.2f}")


def main() -> None:
    if "--answer" in sys.argv:
        answer_rates()
    elif build_kind() == "compiled":
        beside_openspiel()
    else:
        compiled = wheels.compiled_build(level=3)
        if "--every-game" in sys.argv:
            every_game(compiled)
        else:
            subprocess.run([*compiled.command, "-m", "benchmarks.simulator"], env=compiled.env, check=True)


if __name__ == "__main__":
    main()
