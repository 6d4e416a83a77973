"""The exercises of Hand in Hand's chapter."""

from fractions import Fraction
from itertools import product

from randolph_sim.games import catalog
from randolph_sim.games.hand_in_hand import tiles
from randolph_sim.games.hand_in_hand.fields import LENGTH
from randolph_sim.games.hand_in_hand.rules import HandInHand
from randolph_sim.games.hand_in_hand.ui import odds
from randolph_sim.stats.exercises import Chance, Number, Value, share

HAT = tiles.CARDS.index("hat")
OURS = tiles.two_sided(tiles.MIXED)
MATCH = odds.share(OURS, HAT)
CORNERS = share(tiles.shape_of(tile) == tiles.CORNER for tile in odds.suitable(OURS, HAT))
SIDES = list(product([tiles.shows(child, HAT) for child in range(tiles.CHILDREN)], repeat=2))


def _tossed_slips() -> dict[Value, str]:
    return {
        share(front for front, _ in SIDES): "That is for one side. You may turn the tile over.",
        share(map(all, SIDES)): "That is the chance that both sides match, or that neither does. One is enough.",
        Fraction(sum(map(sum, SIDES)), len(SIDES)): "Adding the two chances counts twice a tile with two matches.",
        MATCH: "That is for our tiles. With coins, the same child can be on both sides.",
    }


def _two_dice() -> Fraction:
    game = catalog.load_as(HandInHand, "hand-in-hand", variant="selecta")
    return odds.dice_share(game.tiles)


def _dice_slips() -> dict[Value, str]:
    faces = range(len(tiles.CARDS))
    one_die = share(tiles.shows(tiles.GIRL, card) for card in faces)
    return {
        one_die: "That is for one die. The other gives a second try.",
        2 * one_die: "Adding the two chances counts twice a throw in which both dice match.",
        share(HAT in dice for dice in product(faces, repeat=2)): "A child matches more than one face of a die.",
    }


def _crossing(second_corner: Fraction) -> Fraction:
    """A step that begins with a corner waits for another, which comes with this chance a turn."""
    return LENGTH * (1 / MATCH + CORNERS / second_corner)


def _crossing_slips() -> dict[Value, str]:
    return {
        LENGTH / MATCH: "That is with straight tiles alone. A corner gains nothing until another follows it.",
        _crossing(MATCH): "After a corner only another corner will do, so that wait is longer.",
        _crossing(MATCH * CORNERS) * MATCH: "That is if every tile matched. Some turns bring no match.",
    }


EXERCISES = {
    "tossed-tiles": Chance(
        "The chance that the tile matches",
        lambda: share(map(any, SIDES)),
        _tossed_slips,
        "First find the chance that both sides miss.",
    ),
    "two-dice": Chance(
        "The chance that the tile can be laid",
        _two_dice,
        _dice_slips,
        "Think of a girl with a hat and no red. How many faces of one die does she match?",
    ),
    "crossing": Number(
        "The mean number of turns",
        lambda: _crossing(MATCH * CORNERS),
        _crossing_slips,
        "Something with chance p takes 1/p tries on average. Work out one step forward, and then eight.",
    ),
}
