"""How lucky a card is: the tiles that suit it, and the turns that it takes to cross the board of game B."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache, partial

from randolph_sim.engine.rng import Rng, below, pick, shuffle
from randolph_sim.games.hand_in_hand.fields import LENGTH, SQUARES, Lanes
from randolph_sim.games.hand_in_hand.rules import HandInHand
from randolph_sim.games.hand_in_hand.tiles import CARDS, CORNER, shape_of, suits
from randolph_sim.stats.experiments import Experiment, Measure, Odds, quick


def suitable(tiles: Sequence[int], card: int) -> list[int]:
    return [tile for tile in tiles if suits(tile, card)]


def share(tiles: Sequence[int], card: int) -> Fraction:
    return Fraction(len(suitable(tiles, card)), len(tiles))


def dice_share(tiles: Sequence[int]) -> Fraction:
    cards = range(len(CARDS))
    hits = sum(suits(tile, one) or suits(tile, other) for tile in tiles for one in cards for other in cards)
    return Fraction(hits, len(tiles) * len(cards) ** 2)


def _corners(tiles: Sequence[int], card: int) -> int:
    return sum(shape_of(tile) == CORNER for tile in suitable(tiles, card))


@cache
def _suitable_draws(steps: int, bent: bool, straights: int, corners: int) -> Fraction:
    """The mean number still to be drawn. A chain that is `bent` points across the board, and needs a corner."""
    if steps == 0:
        return Fraction(0)
    after_corner = _suitable_draws(steps - bent, not bent, straights, corners - 1)
    after_straight = _suitable_draws(steps - (not bent), bent, straights - 1, corners) if straights else 0
    return 1 + (corners * after_corner + straights * after_straight) / (straights + corners)


def turns_to_cross(tiles: Sequence[int], card: int) -> Fraction:
    """Alone, with enough corners to finish on. The unsuitable tiles fall evenly into the gaps between the others."""
    good, corners = len(suitable(tiles, card)), _corners(tiles, card)
    return _suitable_draws(LENGTH, False, good - corners, corners) * Fraction(len(tiles) + 1, good + 1)


def cross(tiles: Sequence[int], card: int, rng: Rng) -> int:
    """The turns of one lone crossing, by the game's own rules."""
    lane, pile = Lanes(1), list(tiles)
    ends, taken = lane.first_ends(), [0] * SQUARES
    shuffle(rng, pile)
    for turn, tile in enumerate(pile, 1):
        places = lane.places(ends, taken, 0, shape_of(tile)) if suits(tile, card) else []
        if places and lane.lay(ends, taken, 0, places[0]):
            return turn
    return len(pile)


def _first_tile(tiles: list[int], rng: Rng) -> Sequence[float]:
    tile = pick(rng, tiles)
    return [suits(tile, card) for card in range(len(CARDS))]


def _thrown(tiles: list[int], rng: Rng) -> Sequence[float]:
    tile = pick(rng, tiles)
    return [suits(tile, below(rng, len(CARDS))) or suits(tile, below(rng, len(CARDS)))]


def _crossings(tiles: list[int], cards: list[int], rng: Rng) -> Sequence[float]:
    return [cross(tiles, card, rng) for card in cards]


def experiments(game: HandInHand) -> list[Experiment]:
    tiles = game.tiles
    if game.has_dice:
        measure = Measure("suits a die", True, dice_share(tiles), label="The tile suits a die")
        return [Experiment("the first tile", [measure], quick(partial(_thrown, tiles)), label="Take the first tile")]
    suited = [
        Measure(f"suits “{name}”", True, share(tiles, card), label=f"The tile suits “{name}”")
        for card, name in enumerate(CARDS)
    ]
    found = [Experiment("the first tile", suited, quick(partial(_first_tile, tiles)), label="Take the first tile")]
    # With two corners for every step, a chain gets across before the basket is needed.
    if cards := [card for card in range(len(CARDS)) if _corners(tiles, card) >= 2 * LENGTH]:
        turns = [
            Measure(
                f"turns with “{CARDS[card]}”", False, turns_to_cross(tiles, card), label=f"Turns with “{CARDS[card]}”"
            )
            for card in cards
        ]
        found.append(
            Experiment(
                "crossing the board alone",
                turns,
                quick(partial(_crossings, tiles, cards)),
                label="Cross the board alone",
            )
        )
    return found


ODDS = Odds(experiments, options=["backs", "only", "map"], unaffected_by=["dotted"])
