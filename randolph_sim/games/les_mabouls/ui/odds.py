"""How long a turn lasts for a player who forgets."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from randolph_sim.bots.base import Sight
from randolph_sim.bots.memory import Memory
from randolph_sim.engine.game import HIDDEN, Event
from randolph_sim.engine.rng import KeyedRandom, below
from randolph_sim.engine.work import Work
from randolph_sim.games.les_mabouls.recall import recalled
from randolph_sim.games.les_mabouls.rules import (
    BELLY_HOLDS,
    CALL,
    CALLING,
    COLOURS,
    GOAL,
    LesMabouls,
)
from randolph_sim.stats.experiments import Experiment, Measure, Odds

RATES = [Fraction(1, 20), Fraction(1, 10), Fraction(1, 4), Fraction(1)]


def right_call(rate: Fraction, age: int) -> Fraction:
    """The marble is remembered `age` swallows later, or else the caller names any of the five colours."""
    kept = (1 - rate) ** age
    return kept + (1 - kept) / len(COLOURS)


def runs(rate: Fraction, calls: int, between: int) -> list[Fraction]:
    """The chances that the first 1, 2, … calls are all right, when rivals swallowed `between` since the last turn."""
    chances, chance = [], Fraction(1)
    for call in range(calls):
        chance *= right_call(rate, BELLY_HOLDS - 1 + (between if call < BELLY_HOLDS else 0))
        chances.append(chance)
    return chances


def _counted(game: LesMabouls) -> int:
    return min(game.calls, GOAL)  # beyond that, a win could cut the turn short


def _second_turn(game: LesMabouls, rate: Fraction, seed: int) -> Work[Sequence[float]]:
    """The first seat's, played through the rules and the bots' memory, so that the estimate checks both."""
    state, rng, memory = game.new_state(), KeyedRandom(seed, 9), Memory(float(rate))
    events: list[Event] = []
    right = 0
    while not state.is_terminal() and state.turns <= game.players and right < _counted(game):
        if state.phase == CALLING:
            yield
            due = recalled(Sight(state, 0, events), memory).bellies[0][0]
            called = below(rng, len(COLOURS)) if due == HIDDEN else due
            right += called == state.bellies[0][0]
            action = CALL.action(called)
        else:
            action = state.random_action(rng)
        events.append(state.event(action, 0))
        state.apply_trusted(action)
    return [right, right == _counted(game)]


def _experiment(game: LesMabouls, rate: Fraction) -> Experiment:
    chances = runs(rate, _counted(game), BELLY_HOLDS * (game.players - 1))
    measures = [
        Measure("right calls", False, sum(chances, Fraction(0)), label="Right calls in the turn"),
        Measure(f"{len(chances)} right in a row", True, chances[-1], label=f"{len(chances)} right calls in a row"),
    ]
    return Experiment(
        f"second turn, forgetting {float(rate):.0%}",
        measures,
        partial(_second_turn, game, rate),
        label=f"Play a second turn, forgetting {float(rate):.0%}",
    )


def experiments(game: LesMabouls) -> list[Experiment]:
    return [_experiment(game, rate) for rate in RATES]


ODDS = Odds(experiments, options=["calls"])
