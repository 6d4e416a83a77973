"""Before the auction: the dealer's choice of variations, and the trainer's choice of a problem."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.rng import KeyedRandom
from randolph_sim.games._corona.actions import DEAL, THROW, USE_DICE, USE_MOONS, USE_PLANET, VARIATION, VARIATIONS
from randolph_sim.games._corona.glance import grade
from randolph_sim.games._corona.house import ceiling
from randolph_sim.games._corona.layout import LEAST_WORTH, MOST_PLANETS, USUAL_COUNT, Format, Layout, scattered
from randolph_sim.games._corona.position import CHAIN, MORE_MOVES, NONE, PLANETS, SQUARES

MOST_ATTEMPTS: Final = 60


def menu(rules: Format, chosen: list[int], limit: int) -> list[int]:
    """What the dealer may still add to the actions `chosen`. Nothing is offered twice, so the choosing ends.

    No choice may raise the highest bid above `limit`.
    """
    planets = len([action for action in chosen if action >= USE_PLANET])
    bare = rules.scoring != PLANETS or planets > 0
    taken = [bare, bare, rules.favourite, rules.moving == MORE_MOVES, rules.challenge, rules.wager]
    actions = [VARIATION + index for index in range(len(VARIATIONS)) if not taken[index]]
    for first, end, count in [(USE_MOONS, USE_DICE, rules.moons), (USE_DICE, USE_PLANET, rules.dice)]:
        if not [action for action in chosen if first <= action < end]:
            actions += [action for action in range(first, end) if action != first + count - USUAL_COUNT]
    if rules.scoring == PLANETS and planets < MOST_PLANETS:
        actions += range(USE_PLANET, THROW)
    highest = max(limit, ceiling(rules))
    return [DEAL] + [action for action in actions if ceiling(varied(rules, chosen, action)) <= highest]


def varied(rules: Format, chosen: list[int], action: int) -> Format:
    """The first planet that the dealer names replaces the usual ones."""
    later = rules.copy()
    if action >= USE_PLANET:
        kept = rules.planets if chosen and max(chosen) >= USE_PLANET else []
        later.planets = sorted([*kept, action - USE_PLANET + LEAST_WORTH], reverse=True)
    elif action >= USE_DICE:
        later.dice = action - USE_DICE + USUAL_COUNT
    elif action >= USE_MOONS:
        later.moons = action - USE_MOONS + USUAL_COUNT
    else:
        name = VARIATIONS[action - VARIATION]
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
