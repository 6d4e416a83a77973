"""What the form asked for, checked: as a measurement to play, in words, and as Python."""

import json
from dataclasses import dataclass
from typing import Any, NamedTuple

from randolph_sim.analysis.measurement import Measurement
from randolph_sim.analysis.versions import VARIANT, Versions, changed
from randolph_sim.design.loading import file_of
from randolph_sim.errors import RandolphError
from randolph_sim.games import catalog
from randolph_sim.play.labels import game_from_form, in_words


class Setting(NamedTuple):
    """An option's value, or a variant, and the file that it came from, if any."""

    value: Any
    file_name: str = ""


@dataclass(frozen=True)
class Plan:
    slug: str
    variant: str
    players: int
    options: dict[str, Setting]  # those that are not the variant's own
    change: dict[str, Setting]  # empty where there is one version
    bots: list[str]
    games: int
    seed: int
    lead_every: int

    def start(self) -> Measurement | Versions:
        """With no games yet. Options that do not go together are refused here."""
        options = _values(self.options)
        games = [game_from_form(self.slug, self.players, self.variant, options)]
        if self.change:
            try:
                second = game_from_form(self.slug, self.players, *changed(self.variant, options, _values(self.change)))
            except RandolphError as error:
                raise RandolphError(f"In B: {error}") from None
            if (second.variant, second.options) == (games[0].variant, games[0].options):
                raise RandolphError(f"B is the same as A ({self.change_in_words()}). Give B another value.")
            games.append(second)
        view = catalog.view_of(games[0])
        seats = [f"{view.seat_name(seat)} (seat {seat})" for seat in range(self.players)]
        sides = [Measurement(game, self.bots, self.seed, self.lead_every, seats) for game in games]
        return Versions(*sides) if self.change else sides[0]

    def rules_in_words(self) -> str:
        info = catalog.info(self.slug)
        bots = f"{self.bots[0]} bots" if len(set(self.bots)) == 1 else f"bots: {', '.join(self.bots)}"
        variant = [info.variant(self.variant).label] if len(info.variants) > 1 else []
        table = f"{self.players} players" if self.players > 1 else "1 player"
        return " · ".join([*variant, table, bots, *self._in_words(self.options), f"seed {self.seed}"])

    def change_in_words(self) -> str:
        return " · ".join(self._in_words(self.change))

    def _in_words(self, settings: dict[str, Setting]) -> list[str]:
        info = catalog.info(self.slug)
        return [
            f"Variant: {info.variant(value).label}"
            if name == VARIANT
            else f"{info.option(name).label}: {file_name or in_words(info.option(name), value)}"
            for name, (value, file_name) in settings.items()
        ]

    def script(self, games: int) -> str:
        """Python that plays the first `games` games again."""
        file = file_of(catalog.spec(self.slug))
        arguments = [repr(file.name if file else self.slug)]
        if self.change:
            pairs = (f"{name!r}: {self._source(name, setting)}" for name, setting in self.change.items())
            arguments.append(f"change={{{', '.join(pairs)}}}")
        bots = self.bots[0] if len(set(self.bots)) == 1 else self.bots
        table = {"games": games, "seed": self.seed, "bots": bots, "players": self.players, "variant": self.variant}
        arguments += [f"{name}={value!r}" for name, value in {**table, "lead_every": self.lead_every}.items()]
        arguments += [f"{name}={self._source(name, setting)}" for name, setting in self.options.items()]
        lines = [
            "import randolph_sim as rs",
            "",
            f"result = rs.{'compare' if self.change else 'measure'}(",
            *(f"    {argument}," for argument in arguments),
            ")",
            "print(result)",
            "rows = result.frame  # result.csv() is the same as text",
        ]
        if any(self._is_word_list(*item) for item in (*self.options.items(), *self.change.items())):
            lines[:0] = ["from pathlib import Path  # run this in the folder that has your word list", ""]
        return "\n".join(lines) + "\n"

    def _is_word_list(self, name: str, setting: Setting) -> bool:
        return bool(setting.file_name) and catalog.info(self.slug).option(name).field()["kind"] == "words"

    def _source(self, name: str, setting: Setting) -> str:
        if self._is_word_list(name, setting):
            return f"Path({setting.file_name!r})"
        return repr(json.dumps(setting.value) if setting.file_name else setting.value)


def _values(settings: dict[str, Setting]) -> dict[str, Any]:
    return {name: setting.value for name, setting in settings.items()}
