"""The batches that the family's studies share."""

from randolph_sim.analysis import studies
from randolph_sim.analysis.studies import Batch
from randolph_sim.games._pairs.deck import REFLEXES
from randolph_sim.games.catalog import load

REFLEX_MARK = "reflexes: "


def ladders(slug: str, details: int, reflexes: int) -> dict[str, Batch]:
    """The game of details is mostly luck, so it takes thousands of games to tell its bots apart."""
    quick = studies.ladder(load(slug, variant=REFLEXES), [reflexes] * 3)
    return {**studies.ladder(load(slug), [details] * 3), **{REFLEX_MARK + name: quick[name] for name in quick}}


def ladder_rows(stored: studies.Study) -> list[dict[str, object]]:
    return [
        {
            "Game": "Reflexes" if name.startswith(REFLEX_MARK) else "Details",
            "Match": name.removeprefix(REFLEX_MARK),
            "Games": stored.size(name),
            "Won (95% interval)": stored.chance(name),
        }
        for name in stored.batches
        if " against " in name
    ]
