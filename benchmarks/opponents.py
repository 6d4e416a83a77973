"""`strong` against OpenSpiel's Python MCTS, or IS-MCTS where there are secrets, at equal processor time.

Run from the checkout: python -m benchmarks.opponents [--games N] SLUG ...

Both play the compiled build, with seats swapped. `strong`'s budget is fixed, so the search is given its time: before
each choice it gets the simulations that fit the mean cost of a choice of `strong`'s, less a share of what it has
overspent. A draw or a capped game scores a half, and the interval is Wilson's.
"""

import argparse
import subprocess
import sys
import time

import numpy as np
from open_spiel.python.algorithms import ismcts, mcts

from randolph_sim.analysis.tables import write
from randolph_sim.bots.table import Table, make_bot
from randolph_sim.cli.commands import build_kind
from randolph_sim.engine.work import finish
from randolph_sim.interop import openspiel
from randolph_sim.stats.intervals import Tally
from tests.site import wheels
from tests.support import untimed

LEAST_SIMULATIONS = 2  # with one, the search has no move to give
CHOICES_TO_REPAY = 10


class Match:
    def __init__(self, slug: str) -> None:
        self.game = openspiel.load(slug, 2, **untimed(slug))
        self.hidden = self.game.get_type().information.name == "IMPERFECT_INFORMATION"
        self.ours = self.theirs = 0.0  # seconds
        self.choices = self.their_choices = self.simulations = 0

    def search(self, state: object, rng: np.random.RandomState) -> int:
        allowed = self.ours / max(1, self.choices) + (self.ours - self.theirs) / CHOICES_TO_REPAY
        count = max(LEAST_SIMULATIONS, int(allowed * self.simulations / self.theirs) if self.theirs else 0)
        kind = ismcts.ISMCTSBot if self.hidden else mcts.MCTSBot
        settings = {"uct_c": 2 * self.game.max_utility(), "max_simulations": count, "random_state": rng}
        started = time.process_time()
        action = kind(self.game, evaluator=mcts.RandomRolloutEvaluator(1, rng), **settings).step(state)
        self.theirs += time.process_time() - started
        self.simulations, self.their_choices = self.simulations + count, self.their_choices + 1
        return int(action)

    def score(self, seed: int) -> float:
        rules, seat, rng = self.game.game, seed % 2, np.random.RandomState(seed)
        table = Table(rules, seed, [make_bot(rules, "strong") if other == seat else None for other in range(2)])
        mirror = self.game.new_initial_state()
        while not table.state.is_terminal():
            legal, started = table.state.legal_actions(), time.process_time()
            if table.state.player == 1 - seat:
                action = self.search(mirror, rng) if len(legal) > 1 else legal[0]
            else:
                action = finish(table.decide())
            if table.state.player == seat:
                self.ours, self.choices = self.ours + time.process_time() - started, self.choices + (len(legal) > 1)
            table.apply(action)
            mirror.apply_action(action)
        return (1 + float(np.sign(table.state.returns()[seat] - table.state.returns()[1 - seat]))) / 2


def measure(slug: str, games: int) -> dict[str, object]:
    match, tally = Match(slug), Tally()
    for seed in range(games):
        tally.add(match.score(seed))
    return {
        "game": slug,
        "search": "IS-MCTS" if match.hidden else "MCTS",
        "strong's score": tally.chance().percent(),
        "ms a choice": round(1000 * match.ours / match.choices, 1),
        "their time : ours": round(match.theirs / match.ours, 2),
        "their simulations a choice": round(match.simulations / match.their_choices),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("slugs", nargs="+")
    parser.add_argument("--games", type=int, default=20)
    asked = parser.parse_args()
    if build_kind() != "compiled":
        compiled = wheels.compiled_build(level=3)
        subprocess.run([*compiled.command, "-m", "benchmarks.opponents", *sys.argv[1:]], env=compiled.env, check=True)
        return
    for slug in asked.slugs:
        write([measure(slug, asked.games)], "table", sys.stdout, header=slug == asked.slugs[0])
        sys.stdout.flush()


if __name__ == "__main__":
    main()
