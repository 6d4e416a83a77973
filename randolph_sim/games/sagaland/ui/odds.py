"""The exact odds of Sagaland's dice: stopping on the key, the length of a run, and a second card."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from randolph_sim.engine.game import CHANCE
from randolph_sim.engine.rng import Rng, pick, shuffle
from randolph_sim.games.sagaland.forest import ALL_WAYS, THROWS, TREES, WAYS, Forest
from randolph_sim.games.sagaland.rules import (
    CHANGE_CARD,
    FLY_TO_CASTLE,
    NAME,
    NAMING,
    THROWING,
    Sagaland,
    SagalandState,
)
from randolph_sim.stats.experiments import Experiment, Measure, Odds, quick

PLACES = 4  # of the mean length of a run, which comes from value iteration


def key_chance(forest: Forest, space: int) -> Fraction:
    """Of stopping on the key in one turn."""

    def reaches(first: int, second: int) -> bool:
        return any(end == forest.key or forest.key in forest.ends[end][second] for end in forest.ends[space][first])

    ways = sum(ways for (low, high), ways in zip(THROWS, WAYS, strict=True) if reaches(low, high) or reaches(high, low))
    return Fraction(ways, ALL_WAYS)


def space_at(forest: Forest, steps: int) -> int:
    """A space that many steps from the key."""
    return forest.net.distances(forest.key).index(steps)


def _turns_after(state: SagalandState, action: int) -> float:
    forest = state.game.forest
    if action in state.game.walks:
        end, dice = state.game.end_of(action), state.dice.copy()
        dice.remove(state.game.die_of(action))
        ends = forest.ends[end][dice[0]] if dice and end != forest.key else [end]
    elif action == CHANGE_CARD:
        ends = [state.pawns[state.mover]]
    elif action == FLY_TO_CASTLE:
        ends = [forest.bridge]
    else:
        ends = [forest.trees[state.game.tree_reached(action)]]
    return min(0.0 if end == forest.key else forest.turns_to_key()[end] for end in ends)


def _run(game: Sagaland, start: int, rng: Rng) -> Sequence[float]:
    """A lone pawn's run, played through the rules themselves."""
    state = game.new_state()
    state.under, state.card, state.pawns[0] = list(range(TREES)), 0, start
    turns = 0
    while state.phase != NAMING:
        turns += 1
        state.phase, state.player, state.mover, state.turns = THROWING, CHANCE, 0, 0
        state.apply_trusted(state.random_action(rng))
        while state.dice:
            state.apply_trusted(min(state.legal_actions(), key=partial(_turns_after, state)))
    return [turns, turns == 1]


def second_card_chance(seen: int) -> Fraction:
    """Of naming the next card too, with `seen` trees in mind, the one just named among them."""
    known = Fraction(seen - 1, TREES - 1)
    return known if seen == TREES else known + (1 - known) / (TREES - seen)


def _second_card(game: Sagaland, seen: int, rng: Rng) -> Sequence[float]:
    state = game.new_state()
    state.under = list(range(TREES))
    shuffle(rng, state.under)
    state.card, state.phase, state.player = state.under[0], NAMING, 0
    state.apply_trusted(NAME.action(0))
    state.apply_trusted(state.random_action(rng))
    tree = state.under.index(state.card)
    return [tree < seen or tree == pick(rng, list(range(seen, TREES)))]


def second_card(game: Sagaland, seen: int) -> Experiment:
    measure = Measure("named at once", True, second_card_chance(seen), "Named at once")
    return Experiment(
        f"a second card, with {seen} trees seen",
        [measure],
        quick(partial(_second_card, game, seen)),
        label=f"Try for a second card, with {seen} trees seen",
    )


def experiments(game: Sagaland) -> list[Experiment]:
    forest = game.forest
    starts = [
        ("a run from the village", "Run to the key from the village", forest.village),
        ("a run from the bridge", "Run to the key from the bridge", forest.bridge),
        ("a run from beside the key", "Run to the key from beside it", space_at(forest, 1)),
    ]
    runs = [
        Experiment(
            name,
            [
                Measure(
                    "turns to the key", False, round(Fraction(forest.turns_to_key()[space]), PLACES), "Turns to the key"
                ),
                Measure("there in one turn", True, key_chance(forest, space), "There in one turn"),
            ],
            quick(partial(_run, game, space)),
            label=label,
        )
        for name, label, space in starts
    ]
    return [*runs, *(second_card(game, seen) for seen in (1, 6, 10))]


ODDS = Odds(experiments, options=["map"])
