"""The batches that the family's studies share."""

from randolph_sim.analysis import studies
from randolph_sim.analysis.studies import Batch
from randolph_sim.games._pairs.deck import REFLEXES
from randolph_sim.games.catalog import load


def ladders(slug: str, details: int, reflexes: int) -> dict[str, Batch]:
    """The game of details is mostly luck, so it takes thousands of games to tell its bots apart."""
    quick = studies.ladder(load(slug, variant=REFLEXES), [reflexes] * 3, REFLEXES)
    return {**studies.ladder(load(slug), [details] * 3), **quick}


def ladder_rows(stored: studies.Study) -> list[dict[str, object]]:
    games = {"": "Details", REFLEXES: "Reflexes"}
    return [{"Game": label, **row} for group, label in games.items() for row in stored.ladder_rows(group)]
