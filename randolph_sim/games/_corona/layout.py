"""The rules of one round, its pieces as they are set out, and the options that give a position as text."""

from __future__ import annotations

from typing import Any, Final

from randolph_sim.engine.bounds import FLAG
from randolph_sim.engine.options import EACH_MUST_BE, whole_for
from randolph_sim.engine.rng import Rng, pick
from randolph_sim.errors import OptionError, quoted
from randolph_sim.games._corona.position import (
    EITHER_WAY,
    FACES,
    MORE_MOVES,
    NONE,
    PLANETS,
    STARS,
    Position,
    group_score,
)
from randolph_sim.native import mypyc_attr

USUAL_COUNT: Final = 7
USUAL_PLANETS: Final = [10, 10, 5, 5]
MOST_MOONS: Final = 15
MOST_DICE: Final = 11
MOST_PLANETS: Final = 6
LEAST_WORTH: Final = 1
MOST_WORTH: Final = 20

# Of `Format.features` and `Layout.features`.
FORMAT_BOUNDS: Final = [(1, MOST_MOONS), (1, MOST_DICE), (2, 4), (EITHER_WAY, MORE_MOVES), FLAG, FLAG, FLAG] + [
    (NONE, MOST_WORTH)
] * MOST_PLANETS
LAYOUT_BOUNDS: Final = [(NONE, STARS - 1)] * (MOST_PLANETS + 1) + [(NONE, FACES)] * MOST_DICE

# What is set out next.
A_PLANET: Final = 0
THE_FAVOURITE: Final = 1
A_MOON: Final = 2
A_DIE: Final = 3
READY: Final = 4


@mypyc_attr(serializable=True)
class Format:
    """What one round is played with. The defaults are Moonstar's base game."""

    def __init__(self) -> None:
        self.moons = USUAL_COUNT
        self.dice = USUAL_COUNT
        self.planets = USUAL_PLANETS  # their values
        self.scoring = PLANETS
        self.moving = EITHER_WAY
        self.bare_star = 1  # what a star without a planet is worth
        self.crowd = 3  # how many moons may be set out on one star
        self.favourite = False
        self.challenge = False
        self.wager = False

    def copy(self) -> Format:
        twin = Format()
        twin.moons, twin.dice, twin.planets, twin.scoring = self.moons, self.dice, self.planets, self.scoring
        twin.moving, twin.bare_star, twin.crowd = self.moving, self.bare_star, self.crowd
        twin.favourite, twin.challenge, twin.wager = self.favourite, self.challenge, self.wager
        return twin

    def planets_in_play(self) -> list[int]:
        return self.planets if self.scoring == PLANETS else []

    def features(self) -> list[int]:
        switches = [int(self.favourite), int(self.challenge), int(self.wager)]
        planets = padded(self.planets_in_play(), MOST_PLANETS)
        return [self.moons, self.dice, group_score(self.scoring, 2), self.moving, *switches, *planets]


@mypyc_attr(serializable=True)
class Layout:
    """The pieces on the board so far. It is never changed."""

    def __init__(self, planets: list[int], favourite: int, moons: list[int], dice: list[int]) -> None:
        self.planets = planets  # the star of each
        self.favourite = favourite
        self.moons = moons
        self.dice = dice

    def wants(self, rules: Format) -> int:
        if len(self.planets) < len(rules.planets_in_play()):
            return A_PLANET
        if rules.favourite and self.favourite == NONE:
            return THE_FAVOURITE
        return A_MOON if len(self.moons) < rules.moons else A_DIE if len(self.dice) < rules.dice else READY

    def choices(self, rules: Format) -> list[int]:
        """The stars that may take the next piece, or the faces of the next die."""
        piece = self.wants(rules)
        if piece == A_DIE:
            return list(range(1, FACES + 1))
        if piece == A_PLANET:
            return [star for star in range(STARS) if star not in self.planets]
        return [star for star in range(STARS) if piece == THE_FAVOURITE or self.moons.count(star) < rules.crowd]

    def added(self, rules: Format, choice: int) -> Layout:
        piece = self.wants(rules)
        return Layout(
            [*self.planets, choice] if piece == A_PLANET else self.planets,
            choice if piece == THE_FAVOURITE else self.favourite,
            [*self.moons, choice] if piece == A_MOON else self.moons,
            [*self.dice, choice] if piece == A_DIE else self.dice,
        )

    def position(self, rules: Format) -> Position:
        worth = [rules.bare_star if rules.scoring == PLANETS else 1] * STARS
        for index, star in enumerate(self.planets):
            worth[star] = rules.planets[index]
        if self.favourite != NONE:
            worth[self.favourite] *= 2
        return Position(rules.scoring, rules.moving, worth, self.moons, self.dice)

    def features(self) -> list[int]:
        return [*padded(self.planets, MOST_PLANETS), self.favourite, *padded(self.dice, MOST_DICE)]


def empty_layout() -> Layout:
    return Layout([], NONE, [], [])


def scattered(rules: Format, rng: Rng, layout: Layout | None = None) -> Layout:
    """Completed as chance does it in a game: each piece on any star that may take it."""
    whole = layout or empty_layout()
    while whole.wants(rules) != READY:
        whole = whole.added(rules, pick(rng, whole.choices(rules)))
    return whole


def padded(values: list[int], length: int) -> list[int]:
    return values + [NONE] * (length - len(values))


def _items(name: str, text: str, most: int) -> list[str]:
    items = text.replace(",", " ").split()
    if len(items) > most or (text and not items):
        raise OptionError("{option} must have from 1 to {} entries, not {}.", most, len(items), option=name)
    return items


def read_moons(text: str) -> list[int]:
    return [whole_for("moons", item, 0, STARS - 1, EACH_MUST_BE) for item in _items("moons", text, MOST_MOONS)]


def read_dice(text: str) -> list[int]:
    return [whole_for("dice", item, 1, FACES, EACH_MUST_BE) for item in _items("dice", text, MOST_DICE)]


def read_favourite(text: str) -> int:
    return whole_for("favourite", text, 0, STARS - 1) if text else NONE


def read_values(text: str) -> list[int]:
    items = _items("planet_values", text, MOST_PLANETS)
    return sorted(
        [whole_for("planet_values", item, LEAST_WORTH, MOST_WORTH, EACH_MUST_BE) for item in items], reverse=True
    )


def read_planets(text: str) -> dict[int, int]:
    """Each planet's value, by its star."""
    planets: dict[int, int] = {}
    for item in _items("planets", text, MOST_PLANETS):
        place, colon, value = item.partition(":")
        if not colon:
            raise OptionError(
                "Each of {option} is a place and a value, as in 4:10, not {}.", quoted(item), option="planets"
            )
        star = whole_for("planets", place, 0, STARS - 1, "The place of each of {option} must be {}, not {}.")
        if star in planets:
            raise OptionError("{option} has two on place {}, where there is room for one.", star, option="planets")
        planets[star] = whole_for(
            "planets", value, LEAST_WORTH, MOST_WORTH, "The value of each of {option} must be {}, not {}."
        )
    return planets


def given(usual: Format, options: dict[str, Any]) -> tuple[Format, Layout]:
    """The first round, with whatever pieces the options set out. Their number overrules the usual one."""
    rules, planets = usual.copy(), read_planets(options["planets"])
    moons, dice = read_moons(options["moons"]), read_dice(options["dice"])
    favourite = read_favourite(options.get("favourite", ""))
    rules.moons, rules.dice = len(moons) or usual.moons, len(dice) or usual.dice
    rules.planets = list(planets.values()) or usual.planets
    rules.favourite = usual.favourite or favourite != NONE
    return rules, Layout(list(planets) if rules.scoring == PLANETS else [], favourite, moons, dice)
