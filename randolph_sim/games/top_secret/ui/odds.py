"""The exact chances of Top Secret's dice, and of a duel between players who draw their cards blind."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from itertools import product

from randolph_sim.engine.rng import Rng, pick
from randolph_sim.games.top_secret.hands import CARDS, FULL_HAND
from randolph_sim.games.top_secret.rules import AGENTS, CARD, FACES, MOVE, NONE, THROWS, TopSecret
from randolph_sim.stats.experiments import Experiment, Measure, Odds, quick

TOTALS = range(2 * len(FACES) - 1)


def total_chance(total: int) -> Fraction:
    ways = sum(FACES[one] * FACES[other] for one, other in product(range(len(FACES)), repeat=2) if one + other == total)
    return Fraction(ways, sum(FACES) ** 2)


def blind_duel() -> list[Fraction]:
    """That the attacker wins, and that an agent is lost."""
    pairs = list(product(CARDS[FULL_HAND], repeat=2))
    counts = [sum(thrust >= parry for thrust, parry in pairs), sum(min(pair) > 0 for pair in pairs)]
    return [Fraction(count, len(pairs)) for count in counts]


def _throw(game: TopSecret, rng: Rng) -> Sequence[float]:
    state = game.new_state()
    state.begin_turn(0)
    state.apply_trusted(state.random_action(rng))
    return [sum(THROWS[state.throw]) == total for total in TOTALS]


def _duel(game: TopSecret, rng: Rng) -> Sequence[float]:
    """Fought through the rules themselves, so that the estimate checks them as well as the sums."""
    state, home = game.new_state(), game.homes[0]
    city = game.world.links[home][0]
    state.agents[AGENTS], state.phase, state.steps = city, MOVE, 1
    state.apply_trusted(game.move_action(home, city, NONE))
    for _ in range(2):
        state.apply_trusted(CARD.of(pick(rng, CARDS[FULL_HAND])))
    return [city in state.team(0), NONE in state.agents]


def experiments(game: TopSecret) -> list[Experiment]:
    totals = [Measure(f"a total of {total}", True, total_chance(total), f"A total of {total}") for total in TOTALS]
    wins, lost = blind_duel()
    fates = [
        Measure("the attacker wins", True, wins, "The attacker wins"),
        Measure("an agent is lost", True, lost, "An agent is lost"),
    ]
    return [
        Experiment("a blind duel", fates, quick(partial(_duel, game)), label="Fight a duel with cards drawn blind"),
        Experiment("the dice", totals, quick(partial(_throw, game)), label="Throw the dice"),
    ]


ODDS = Odds(experiments, unaffected_by=["map", "favoured_last", "max_turns"])
