"""The quick start: a set-up drawn by lot, in place of the placing and the removing."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.rng import KeyedRandom, Rng, pick, shuffle
from randolph_sim.games.blitz.field import ANY_MAN, EMPTY, SPAN, Field, Terms

MOST_REPAIRS: Final = 150


def drawn_field(terms: Terms, men_each: int, lot: int) -> Field:
    """Every army is spread evenly over the territories. Records name only the lot, so this must never change."""
    field, rng = Field.bare(terms), KeyedRandom(lot)
    order = list(range(len(terms.island.names)))
    shuffle(rng, order)
    for index in range(men_each * terms.players):
        field.put(index // men_each, _free_point(field, order[index % len(order)], rng))
    # Men who could be taken at once stand somewhere else, or the lot would decide too much.
    for _ in range(MOST_REPAIRS):
        cell = _man_in_danger(field, rng)
        if not cell:
            break
        seat, refuge = field.cells[cell], _free_point(field, terms.island.territory_of[cell], rng)
        field.lift(cell)
        field.put(seat, refuge)
    return field


def _free_point(field: Field, territory: int, rng: Rng) -> int:
    """The more sheltered of two free points of the territory, or of the island if the territory is full."""
    island = field.terms.island
    free = [cell for cell in island.territories[territory] if field.cells[cell] == EMPTY]
    free = free or [cell for cell in island.points if field.cells[cell] == EMPTY]
    one, other = pick(rng, free), pick(rng, free)
    return one if island.exposure[one] <= island.exposure[other] else other


def _man_in_danger(field: Field, rng: Rng) -> int:
    """One who could be captured by the first seat, in the order of play, that has a capture; or 0."""
    for seat in range(field.terms.players):
        strikes = field.strikes(seat, ANY_MAN)
        if strikes:
            strike = pick(rng, strikes)
            return field.victims(seat, strike // SPAN, strike % SPAN)[0]
    return 0
