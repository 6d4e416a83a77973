"""Which form of each game the atlas measures, with which bot and how often; and the stored results."""

import json
import math
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from randolph_sim import locator
from randolph_sim.analysis import studies
from randolph_sim.archive.sheet import read_rows
from randolph_sim.atlas import method
from randolph_sim.bots.base import LEVELS
from randolph_sim.engine.game import Game
from randolph_sim.errors import RandolphError
from randolph_sim.games import catalog

FOLDER = "atlas"  # below the studies
MOST_GAMES = 1_000_000


class Plan(NamedTuple):
    """A row of `data/atlas.csv`. The defaults serve a game that has none yet."""

    slug: str
    bot: str = "easy"
    games: int = 250  # in each of the two experiments
    real_time: bool = False
    for_children: bool = False

    def batches(self) -> dict[str, studies.Batch]:
        return method.batches(contest(self.slug), self.bot, self.games)

    def header(self) -> dict[str, Any]:
        """All that a stored result depends on, but for the code."""
        game = contest(self.slug)
        form = {"game": self.slug, "rules_version": game.info.rules_version, "variant": game.variant}
        return {**form, "players": game.players, "bot": self.bot, "lapse": method.LAPSE, "seed": studies.SEED}

    def fits(self, content: dict[str, Any]) -> bool:
        sizes = [batch["size"] for batch in content.get("batches", {}).values()]
        return sizes == [self.games] * 2 and self.header().items() <= content.items()


def plan_of(slug: str) -> Plan:
    return _listed().get(slug, Plan(slug))


@cache
def _listed() -> dict[str, Plan]:
    plans = [
        Plan(
            row.text("slug"),
            row.choice("bot", LEVELS),
            row.integer("games", 2, MOST_GAMES),
            bool(row.optional_flag("real_time")),
            bool(row.optional_flag("for_children")),
        )
        for row in read_rows("atlas.csv", Plan._fields)
    ]
    return {plan.slug: plan for plan in plans}


def contest(slug: str) -> Game:
    """The game's first variant in which one plays against one; failing that, a pair against a pair."""
    info = catalog.info(slug)
    for players in (2, 4):
        for variant in info.variants:
            if players in info.player_counts(variant):
                game = catalog.load(slug, players, variant.name)
                if not game.is_cooperative and (players == 2 or game.in_teams):
                    return game
    raise RandolphError(f"The atlas measures games between two sides, and {info.title} has no such form.")


def stored(plan: Plan) -> dict[str, Any]:
    """A game that `RANDOLPH_ONLY` leaves out cannot be loaded, so its figures are taken on trust."""
    content = _read(locator.data_dir() / "studies" / FOLDER / f"{plan.slug}.json")
    if not content or (plan.slug in catalog.slugs() and not plan.fits(content)):
        raise RandolphError(
            f"The atlas's figures for {plan.slug} are missing or out of date: run `randolph study atlas`."
        )
    return content


def replays(plan: Plan, content: dict[str, Any], trials: int = studies.TRIALS_KEPT) -> bool:
    """Whether today's rules and bots play the first games of each experiment as they are stored."""
    for name, batch in content["batches"].items():
        kept = batch["first"][:trials]
        for then, now in zip(kept, studies.run_trials(plan.batches, name, range(len(kept))), strict=True):
            if then.keys() != now.keys() or not all(math.isclose(then[key], now[key]) for key in now):
                return False
    return True


def refresh(workers: int, report: Callable[[str, int, int], None]) -> Iterator[str]:
    """Measures what is missing or stale, and saves each game as it ends. Gives a line for each game."""
    for plan in map(plan_of, catalog.slugs()):
        content = _read(studies.output_folder() / FOLDER / f"{plan.slug}.json")
        if plan.fits(content) and replays(plan, content):
            yield f"{plan.slug} is up to date"
        else:
            yield str(_measure(plan, workers, report))


def _measure(plan: Plan, workers: int, report: Callable[[str, int, int], None]) -> Path:
    def progress(batch: str, done: int, total: int) -> None:
        report(f"{plan.slug}, {batch}", done, total)

    return studies.save(
        plan.header() | studies.compute(catalog.info(plan.slug), plan.batches, workers, progress), FOLDER
    )


def _read(path: Path) -> dict[str, Any]:
    """Empty if the file is missing, or was cut short."""
    try:
        content = json.loads(path.read_text(encoding="utf-8"))
    except (FileNotFoundError, ValueError):
        return {}
    return content if isinstance(content, dict) else {}
