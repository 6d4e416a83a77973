"""The artillery's exact chances in Due Secoli di Guerre, and single duels fought by the equilibrium."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from itertools import product

from randolph_sim.bots import regret
from randolph_sim.engine.rng import Rng
from randolph_sim.games.due_secoli_di_guerre import actions as act
from randolph_sim.games.due_secoli_di_guerre import bluff
from randolph_sim.games.due_secoli_di_guerre.cup import HIT, MOST_FLAGS, NO_CLAIM, WAYS
from randolph_sim.games.due_secoli_di_guerre.field import ARMY, CAMP, EMPTY
from randolph_sim.games.due_secoli_di_guerre.rules import AIM, CENTRE_SHOTS, FIRE, DueSecoli, DueSecoliState
from randolph_sim.stats.experiments import Experiment, Measure, Odds, quick

PAIRINGS = list(product(range(1, MOST_FLAGS + 1), repeat=2))
DUEL_MEASURES = [
    Measure("the attacker wins", True, label="The attacker wins"),
    Measure("the cup is called", True, label="The cup is called"),
    Measure("a bluff is caught", True, label="A bluff is caught"),
]


def hit_chance(shots: int) -> Fraction:
    """Of at least one hit."""
    return 1 - (1 - Fraction(WAYS[HIT], sum(WAYS.values()))) ** shots


def _two_units(game: DueSecoli, flags: int, against: int, place: int, other_place: int) -> DueSecoliState:
    state = game.new_state()
    for unit, count, cell in ((0, flags, place), ((game.players - 1) * ARMY, against, other_place)):
        state.field.flags[unit] = count
        state.field.put(unit, cell)
    return state


def _barrage(game: DueSecoli, place: int, rng: Rng) -> Sequence[float]:
    """Fired through the rules themselves, so that the estimate checks them as well as the sum."""
    state = _two_units(game, 1, 1, place, CAMP)
    state.begin_turn(0)
    while state.phase == FIRE:
        state.apply_trusted(state.random_action(rng))
    return [state.phase == AIM]


def duel(game: DueSecoli, flags: int, against: int, rng: Rng) -> Sequence[float]:
    centre = game.land.centre
    state = _two_units(game, flags, against, centre, game.land.neighbours[centre][0])
    state.take_cup(0, (game.players - 1) * ARMY, NO_CLAIM)
    while True:
        if state.is_chance_node():
            action = state.random_action(rng)
        else:
            action = state.legal_actions()[regret.draw(rng, bluff.equilibrium(state))]
        mover = state.player
        state.apply_trusted(action)
        if state.victor != EMPTY:
            return [state.victor == 0, action == act.CALL, action == act.CALL and state.victor == mover]


def experiments(game: DueSecoli) -> list[Experiment]:
    barrages = [
        ("one shot", "Fire one shot", 1, CAMP),
        ("three shots from the centre", "Fire three shots from the centre", CENTRE_SHOTS, game.land.centre),
    ]
    return [
        Experiment(
            name,
            [Measure("at least one hit", True, hit_chance(shots), "At least one hit")],
            quick(partial(_barrage, game, place)),
            label=label,
        )
        for name, label, shots, place in barrages
    ]


def more_experiments(game: DueSecoli) -> list[Experiment]:
    return [
        Experiment(
            f"a duel: {flags} attacks {against}",
            DUEL_MEASURES,
            quick(partial(duel, game, flags, against)),
            label=f"Attack with strength {flags} against {against}",
        )
        for flags, against in PAIRINGS
    ]


ODDS = Odds(experiments, more=more_experiments, unaffected_by=["territory", "map", "max_turns"])
