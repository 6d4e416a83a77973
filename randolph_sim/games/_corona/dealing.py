"""Before the auction: the dealer's choice of variations, and the trainer's choice of a problem."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.rng import KeyedRandom
from randolph_sim.games._corona.actions import DEAL, USE_DICE, USE_MOONS, USE_PLANET, VARIATION, VARIATIONS
from randolph_sim.games._corona.game import ceiling
from randolph_sim.games._corona.greedy import grade
from randolph_sim.games._corona.layout import MOST_PLANETS, Format, Layout, scattered
from randolph_sim.games._corona.position import CHAIN, MORE_MOVES, NONE, PLANETS, SQUARES

MOST_ATTEMPTS: Final = 60


def menu(rules: Format, chosen: list[int], limit: int) -> list[int]:
    """What the dealer may still add to the actions `chosen`. Nothing is offered twice, so the choosing ends.

    No choice may raise the highest bid above `limit`.
    """
    planets = len([action for action in chosen if action in USE_PLANET])
    bare = rules.scoring != PLANETS or planets > 0
    taken = [bare, bare, rules.favourite, rules.moving == MORE_MOVES, rules.challenge, rules.wager]
    actions = [VARIATION.action(index) for index in range(len(VARIATIONS)) if not taken[index]]
    for family, count in [(USE_MOONS, rules.moons), (USE_DICE, rules.dice)]:
        if not [action for action in chosen if action in family]:
            actions += [action for action in family.all() if action != family.of(count)]
    if rules.scoring == PLANETS and planets < MOST_PLANETS:
        actions += USE_PLANET.all()
    highest = max(limit, ceiling(rules))
    return [DEAL] + [action for action in actions if ceiling(varied(rules, chosen, action)) <= highest]


def varied(rules: Format, chosen: list[int], action: int) -> Format:
    """The first planet that the dealer names replaces the usual ones."""
    later = rules.copy()
    if action in USE_PLANET:
        kept = rules.planets if chosen and max(chosen) in USE_PLANET else []
        later.planets = sorted([*kept, USE_PLANET.number(action)], reverse=True)
    elif action in USE_DICE:
        later.dice = USE_DICE.number(action)
    elif action in USE_MOONS:
        later.moons = USE_MOONS.number(action)
    else:
        name = VARIATIONS[VARIATION.part(action)]
        later.scoring = SQUARES if name == "no-planets" else CHAIN if name == "advanced-scoring" else rules.scoring
        later.moving = MORE_MOVES if name == "more-moves" else rules.moving
        later.favourite = rules.favourite or name == "favourite-star"
        later.challenge = rules.challenge or name == "challenge"
        later.wager = rules.wager or name == "wager"
    return later


def problem(rules: Format, fixed: Layout, number: int, wanted: int) -> tuple[Layout, int]:
    """The trainer's problem of that number and grade, and its grade: the nearest, where the pieces allow no other."""
    rng, best, best_grade = KeyedRandom(number, wanted), fixed, NONE
    for _ in range(MOST_ATTEMPTS):
        layout = scattered(rules, rng, fixed)
        found = grade(layout.position(rules))
        if best_grade == NONE or abs(found - wanted) < abs(best_grade - wanted):
            best, best_grade = layout, found
        if found == wanted:
            break
    return best, best_grade
