"""The length of Choo-Choo's first round, exact beside simulated."""

from collections.abc import Sequence
from functools import partial

from randolph_sim.engine.info import Setup
from randolph_sim.engine.rng import Rng
from randolph_sim.games.choo_choo.bag import length_chances
from randolph_sim.games.choo_choo.rules import INFO, ChooChoo, ChooChooState
from randolph_sim.stats.experiments import Experiment, Measure, Odds, quick


def _trial(start: ChooChooState, lengths: Sequence[int], rng: Rng) -> Sequence[float]:
    state = start.clone()
    while not state.is_racing():
        state.apply_trusted(state.random_action(rng))
    return [*(len(state.order) == length for length in lengths), len(state.order)]


def experiments(game: ChooChoo) -> list[Experiment]:
    """From a full bag, even where the game's own first order is given."""
    start = ChooChoo(Setup(INFO, game.players, game.variant, {})).new_state()
    while start.is_chance_node():
        start.apply_action(start.legal_actions()[0])
    chances = length_chances(start.bag)
    measures = [
        Measure(f"{length} discs", True, chance, f"The order has {length} discs") for length, chance in chances.items()
    ]
    mean = Measure("mean discs", False, sum(length * chance for length, chance in chances.items()), "Discs on average")
    return [
        Experiment(
            "first round",
            [*measures, mean],
            quick(partial(_trial, start, list(chances))),
            label="Draw the first round's order",
        )
    ]


ODDS = Odds(experiments, unaffected_by=["max_seconds"])
