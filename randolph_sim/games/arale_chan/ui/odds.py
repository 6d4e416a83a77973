"""The chance of a capture when every switch is tossed like a coin as a car reaches it, exact beside simulated."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache, partial

from randolph_sim.engine.rng import Rng, below
from randolph_sim.engine.work import Work
from randolph_sim.games.arale_chan.lookahead import Legs
from randolph_sim.games.arale_chan.roads import NO_SWITCH, Circuit
from randolph_sim.games.arale_chan.rules import TICK_MS, Chase
from randolph_sim.stats.experiments import Experiment, Measure, Odds, quick

SECONDS = [5, 10, 20, 30, 45, 60]
TICKS = [seconds * 1000 // TICK_MS for seconds in SECONDS]

Coasted = tuple[int, bool, int, int]  # ticks passed, whether the cars touch, and their steps


def far_apart(game: Chase) -> tuple[int, int]:
    """The steps of two cars going clockwise, from the places nearest to the top left and bottom right corners."""
    circuit = game.circuit
    places = sorted(circuit.places, key=lambda place: sum(circuit.points[place]))
    police, getaway = (2 * place + (not circuit.is_clockwise(2 * place)) for place in (places[0], places[-1]))
    return police, getaway


def capture_chances(game: Chase) -> Work[list[float]]:
    """By each of `SECONDS`. The two cars' steps are a Markov chain, carried forward from switch to switch."""
    legs, caught = Legs(game.circuit), [0.0] * (TICKS[-1] + 1)
    due: list[dict[tuple[int, int], float]] = [{} for _ in caught]
    due[0][far_apart(game)] = 1.0
    for tick, chances in enumerate(due):
        for cars, chance in chances.items():
            passed, police, getaway = legs.run(*cars)
            if police < 0 and tick + passed < len(due):
                caught[tick + passed] += chance
            elif tick + passed + 1 < len(due):
                later = due[tick + passed + 1]
                pairs = [(one, other) for one in legs.ways(police) for other in legs.ways(getaway)]
                for pair in pairs:
                    later[pair] = later.get(pair, 0.0) + chance / len(pairs)
        chances.clear()
        yield
    return [float(sum(map(Fraction, caught[: ticks + 1]))) for ticks in TICKS]


def _coast(circuit: Circuit, police: int, getaway: int) -> Coasted:
    """Drive until the cars touch or one faces a switch. Nothing is tossed on the way, so trials can share this."""
    ticks = 0
    while ticks <= TICKS[-1] and not circuit.touches(police, getaway):
        if circuit.facing[police] != NO_SWITCH or circuit.facing[getaway] != NO_SWITCH:
            return ticks, False, police, getaway
        ticks, police, getaway = ticks + 1, circuit.onward[police], circuit.onward[getaway]
    return ticks, ticks <= TICKS[-1], police, getaway


def _trial(game: Chase, start: tuple[int, int], coast: Callable[[int, int], Coasted], rng: Rng) -> Sequence[float]:
    circuit, cars, tick = game.circuit, list(start), 0
    while True:
        passed, touching, cars[0], cars[1] = coast(*cars)
        tick += passed
        if touching or tick > TICKS[-1]:
            break
        for car, step in enumerate(cars):
            switch = circuit.facing[step]
            cars[car] = circuit.onward[step] if switch == NO_SWITCH else circuit.branches[switch][below(rng, 2)]
        tick += 1
    return [tick <= ticks for ticks in TICKS]


def experiments(game: Chase) -> list[Experiment]:
    measures = [
        Measure(f"caught within {seconds} s", True, label=f"Caught within {seconds} seconds") for seconds in SECONDS
    ]
    trial = quick(partial(_trial, game, far_apart(game), cache(partial(_coast, game.circuit))))
    return [
        Experiment(
            "tossed switches",
            measures,
            trial,
            partial(capture_chances, game),
            label="Set the switches by tossing coins",
        )
    ]


ODDS = Odds(experiments, options=["layout", "map"])
