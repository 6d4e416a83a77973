"""What a board is worth: exactly, over every throw of the dice, and by trials."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from itertools import permutations

from randolph_sim.engine.dice import throws
from randolph_sim.engine.rng import KeyedRandom, Rng, pick
from randolph_sim.engine.work import finish
from randolph_sim.games._corona.game import CoronaGame, ceiling
from randolph_sim.games._corona.greedy import best_greedy_finish
from randolph_sim.games._corona.layout import USUAL_COUNT, Format, Layout, scattered
from randolph_sim.games._corona.position import CHAIN, CLOCKWISE, FACES, ORDER, PLANETS, REACH, STARS, Position
from randolph_sim.games._corona.search import best_finish
from randolph_sim.stats.experiments import Experiment, Measure, quick

EXAMPLE_MOONS = [0, 0, 3, 5, 7, 8, 11]
EXAMPLE_PLANETS = [6, 9, 1, 4]  # in the order of their values, the richest first
BOARD_SEED = 49


def best_score(position: Position) -> int:
    return finish(best_finish(position)).score


def best_scores(rules: Format, board: Layout) -> dict[int, Fraction]:
    """The chance of each best score on one board."""
    chances: dict[int, Fraction] = {}
    for counts, ways in throws([1] * FACES, rules.dice):
        dice = [face for face, count in enumerate(counts, 1) for _ in range(count)]
        score = best_score(Layout(board.planets, board.favourite, board.moons, dice).position(rules))
        chances[score] = chances.get(score, Fraction(0)) + Fraction(ways, FACES**rules.dice)
    return dict(sorted(chances.items()))


def mean(chances: dict[int, Fraction]) -> Fraction:
    return sum((score * chance for score, chance in chances.items()), Fraction(0))


def board_of(game: CoronaGame) -> Layout:
    """The board that the options give, without dice. Pieces that they leave out stand as in the chapters' example."""
    rules, given = game.first_rules, game.first_layout
    planets = given.planets or EXAMPLE_PLANETS[: len(rules.planets_in_play())]
    moons = given.moons or EXAMPLE_MOONS[: rules.moons]
    whole = scattered(rules, KeyedRandom(BOARD_SEED), Layout(planets, given.favourite, moons, []))
    return Layout(whole.planets, whole.favourite, whole.moons, [])


def blind(position: Position, rng: Rng, look: bool = False) -> Position:
    """Each moon in turn takes the next die. It goes any way, or with `look` the way that scores most."""
    for star, die in zip(position.stars, position.dice, strict=False):
        targets = REACH[position.moving][star][die]
        position = position.after((star, die, max(targets, key=position.gain) if look else pick(rng, targets)))
    return position


def blind_mean(rules: Format, look: bool = False) -> Fraction | None:
    """The exact mean of `blind` on scattered boards, where there is a short way to it."""
    moves = min(rules.moons, rules.dice)
    if rules.favourite:
        return None
    if rules.scoring != PLANETS:
        if rules.scoring == CHAIN or rules.moving != CLOCKWISE or rules.crowd < rules.moons:
            return None
        # Any two moons end together one time in twelve, and as often one lands where the other starts.
        return moves + Fraction(moves * (moves - 1), STARS)
    worths = rules.planets + [rules.bare_star] * (STARS - len(rules.planets))
    total = Fraction(0)
    for die in range(1, FACES + 1):
        # The planets fall at random, so the stars within reach are a random few of the twelve.
        choices = list(permutations(worths, len(REACH[rules.moving][0][die]) if look else 1))
        total += Fraction(sum(max(choice) for choice in choices), len(choices))
    return moves * total / FACES


def _best(rules: Format, board: Layout | None, rng: Rng) -> Sequence[float]:
    position = scattered(rules, rng, board).position(rules)
    best = best_score(position)
    return [
        best,
        *([] if rules.scoring == ORDER else [best == ceiling(rules)]),
        best_greedy_finish(position).score == best,
    ]


def _best_measures(rules: Format, chances: dict[int, Fraction] | None) -> list[Measure]:
    most = ceiling(rules)
    exact = None if chances is None else chances.get(most, Fraction(0))
    top = Measure(f"{most} is on", True, exact, label=f"The highest score, {most}, can be made")
    return [
        Measure("mean best score", False, None if chances is None else mean(chances), label="Best score, on average"),
        *([] if rules.scoring == ORDER else [top]),
        Measure("a glance finds the best", True, label="A quick look finds the best score"),
    ]


def _blind(rules: Format, rng: Rng) -> Sequence[float]:
    position = scattered(rules, rng).position(rules)
    return [blind(position, rng).score, blind(position, rng, look=True).score]


def experiments(game: CoronaGame) -> list[Experiment]:
    """With more than seven dice, or where order counts, solving every throw would take too long for a page."""
    rules, board = game.first_rules, board_of(game)
    chances = best_scores(rules, board) if rules.dice <= USUAL_COUNT and rules.scoring != ORDER else None
    unplanned = [
        Measure("mean score, moving any way", False, blind_mean(rules), label="Average score, moving any way"),
        Measure(
            "mean score, moving the better way",
            False,
            blind_mean(rules, look=True),
            label="Average score, moving the better way",
        ),
    ]
    return [
        Experiment(
            "one board",
            _best_measures(rules, chances),
            quick(partial(_best, rules, board)),
            label="Throw the dice for one board",
        ),
        Experiment(
            "scattered boards",
            _best_measures(rules, None),
            quick(partial(_best, rules, None)),
            label="Throw the dice for scattered boards",
        ),
        Experiment("dice as they come", unplanned, quick(partial(_blind, rules)), label="Use the dice as they come"),
    ]
