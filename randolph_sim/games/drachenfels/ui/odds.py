"""The exact odds of Drachenfels's deal, and of the search for the princess."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from itertools import combinations
from math import comb

from randolph_sim.engine.rng import Rng
from randolph_sim.games.drachenfels.hands import BRIDGE, CARD_NAMES, DRAGON, HAND, KINDS, RAINBOW, pack_for
from randolph_sim.games.drachenfels.realm import CORNERS
from randolph_sim.games.drachenfels.rules import Drachenfels
from randolph_sim.stats.experiments import Experiment, Measure, Odds, quick

WANTED = {
    **{f"a {CARD_NAMES[card]} card": [card] for card in range(RAINBOW, KINDS)},
    "a bridge and a dragon": [BRIDGE, DRAGON],
    "a rainbow, a bridge and a dragon": [RAINBOW, BRIDGE, DRAGON],
}


def dealt_chance(players: int, kinds: Sequence[int]) -> Fraction:
    """That an opening hand has at least one card of each kind, by inclusion and exclusion."""
    pack = pack_for(players)
    hands = sum(
        (-1) ** size * comb(sum(pack) - sum(pack[kind] for kind in missing), HAND)
        for size in range(len(kinds) + 1)
        for missing in combinations(kinds, size)
    )
    return Fraction(hands, comb(sum(pack), HAND))


def _opening_hand(game: Drachenfels, rng: Rng) -> Sequence[float]:
    state = game.new_state()
    while HAND not in state.hands.sizes[: game.players]:
        state.apply_trusted(state.random_action(rng))
    hand = state.hands.held[state.hands.sizes.index(HAND)]
    return [all(hand[kind] for kind in kinds) for kinds in WANTED.values()]


def _search(game: Drachenfels, rng: Rng) -> Sequence[float]:
    """Red tries the strongholds in order, or else the first in which Blue would fail."""
    state = game.new_state()
    state.apply_trusted(state.random_action(rng))
    others = [shoes for shoes in state.princesses if shoes != 1]
    return [state.princesses.index(0) + 1, others[0] == 0]


def experiments(game: Drachenfels) -> list[Experiment]:
    dealt = [
        Measure(name, True, dealt_chance(game.players, kinds), name.capitalize()) for name, kinds in WANTED.items()
    ]
    search = [
        Measure("strongholds tried", False, Fraction(CORNERS + 1, 2), "Strongholds tried"),
        Measure("yours is where a rival failed", True, Fraction(1, CORNERS - 1), "Yours is where a rival failed"),
    ]
    return [
        Experiment("an opening hand", dealt, quick(partial(_opening_hand, game)), label="Deal an opening hand"),
        Experiment("the search", search, quick(partial(_search, game)), label="Search the strongholds"),
    ]


ODDS = Odds(experiments, unaffected_by=["map"])
