"""Two versions of a game, or two games, played on the same seeds, and a verdict on whether they differ."""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

import pandas as pd

from randolph_sim.analysis import paired
from randolph_sim.analysis.measurement import (
    BRANCHING,
    LEAD_CHANGES,
    LENGTH,
    WINS,
    Measure,
    Measurement,
    Rows,
)
from randolph_sim.analysis.simulation import check_games
from randolph_sim.engine.work import Work
from randolph_sim.errors import RandolphError, quoted

NAMES = ("A", "B")
VARIANT = "variant"
UNITS = {LENGTH: "moves", LEAD_CHANGES: "a game", BRANCHING: "choices"}


def changed(variant: str, options: Mapping[str, Any], change: object) -> tuple[object, dict[str, Any]]:
    """Version B's variant and options."""
    if not isinstance(change, Mapping):
        raise RandolphError(f"The change is a dict of options, or of '{VARIANT}', with values, not {quoted(change)}.")
    merged = {**options, **change}
    return merged.pop(VARIANT, variant), merged


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


class Contrast(NamedTuple):
    """One measure in both versions. The difference is B minus A."""

    a: Measure
    b: Measure
    difference: paired.Difference

    def number(self, value: float, sign: str = "") -> str:
        """In `unit`s."""
        places = 2 if self.a.topic in (LEAD_CHANGES, BRANCHING) else 1
        shown = 100 * value if self.a.is_share else value
        if 0 < abs(shown) < 10**-places:  # a small bound must not read as zero
            places = math.ceil(-math.log10(abs(shown)))
        return f"{shown:{sign if shown else ''}.{places}f}"

    @property
    def unit(self) -> str:
        return UNITS.get(self.a.topic, "percentage points")

    def finding(self) -> str:
        difference = self.difference
        if self.a.topic == LEAD_CHANGES and not (self.a.known() and self.b.known()):
            return "could not be counted"
        if not difference.tested:
            return "too few games to say"
        if difference.found:
            value = difference.estimate.value
            return f"{'higher' if value > 0 else 'lower'} in B by {self.number(abs(value))} {self.unit}"
        return f"no difference found; one {self.limit()} is unlikely"

    def limit(self, where: str = "") -> str:
        difference = self.difference
        if math.isnan(difference.unequal_at_most):
            return f"larger than {self.number(difference.at_most)} {self.unit}{where}"
        return f"that shows{where} in more than {math.ceil(1000 * difference.unequal_at_most) / 10}% of games"


class Versions(Rows):
    """What `rs.compare` gives: the measurements `a` and `b`, of games that have the same seeds, pair by pair."""

    def __init__(self, a: Measurement, b: Measurement) -> None:
        self.a, self.b = a, b

    def play(self, games: object) -> Work[None]:
        """Go on until there are that many pairs."""
        for number in range(len(self.a.games), check_games(games)):
            first = yield from self.a.play_one(number)
            second = yield from self.b.play_one(number)
            self.a.games.append(first)
            self.b.games.append(second)

    def rows(self) -> list[dict[str, Any]]:
        sides = zip(NAMES, (self.a, self.b), strict=True)
        return [{"version": name, **row} for name, side in sides for row in side.rows()]

    def contrasts(self) -> list[Contrast]:
        endings = {**self.a.game.info.endings, **self.b.game.info.endings}
        measures = list(zip(self.a.measures(endings), self.b.measures(endings), strict=True))
        z = paired.critical_z(len(measures))
        contrasts = []
        for a, b in measures:
            pairs = zip(a.values, b.values, strict=True)
            differences = [new - old for old, new in pairs if old is not None and new is not None]
            contrasts.append(Contrast(a, b, (paired.of_shares if a.is_share else paired.of_means)(differences, z)))
        return contrasts

    def summary(self) -> pd.DataFrame:
        """Each measure in A and in B, and B minus A. The intervals all hold together, 19 times in 20."""
        rows = [
            (a.name, a.estimate().value, b.estimate().value, *difference.estimate, difference.found)
            for a, b, difference in self.contrasts()
        ]
        names = ["name", *NAMES, "difference", "low", "high", "pairs", "differs"]
        return pd.DataFrame(rows, columns=names).set_index("name")

    def verdict(self) -> str:
        """In words: which measures differ between the versions, and by how much."""
        pairs, contrasts = len(self.a.games), self.contrasts()
        if pairs < paired.FEWEST_PAIRS:
            return f"Too few games to compare the versions: that takes {paired.FEWEST_PAIRS} of each."
        found = [f"{capital(one.a.name)}: {one.finding()}." for one in contrasts if one.difference.found]
        if found:
            return f"The versions differ. {' '.join(found)}"
        wins = max((one for one in contrasts if one.a.topic == WINS), key=lambda one: one.difference.at_most)
        length = next(one for one in contrasts if one.a.topic == LENGTH)
        in_wins, in_length = wins.limit(" in a seat's wins"), length.limit(" in length")
        text = f"No difference found in {pairs:,} pairs of games; one {in_wins} is unlikely, as is one {in_length}."
        text += "".join(f" {capital(one.a.name)}: {one.finding()}." for one in contrasts if not one.difference.tested)
        if not self.unequal_games():
            text += " Every pair was played alike, move for move."
        return text

    def unequal_games(self) -> list[int]:
        """The numbers of the pairs whose moves or results were not alike."""
        return [
            a.number
            for a, b in zip(self.a.games, self.b.games, strict=True)
            if (a.packed_actions, a.ending, a.returns) != (b.packed_actions, b.ending, b.returns)
        ]

    def __repr__(self) -> str:
        first, second = self.a.game.info.title, self.b.game.info.title
        title = first if first == second else f"{first} (A) and {second} (B)"
        return f"{title}, seed {self.a.seed}\n{self.summary().to_string()}\n{self.verdict()}"
