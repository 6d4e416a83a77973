"""Which games can be played on paper, and each one's kit."""

from randolph_sim.errors import RandolphError
from randolph_sim.games import catalog
from randolph_sim.paper.kit import Kit


def has_sheet(slug: str) -> bool:
    return catalog.spec(slug).kit is not None


def why_not(slug: str) -> str:
    return catalog.spec(slug).no_kit


def kit_of(slug: str) -> Kit:
    """Enough for the largest table."""
    info, kit = catalog.info(slug), catalog.spec(slug).kit
    if kit is None:
        raise RandolphError(f"{info.title} has no print-and-play sheet. {why_not(slug)}")
    return kit(catalog.load(slug, max(info.players)))


def seats(slug: str, kit: Kit) -> str:
    counts = kit.players or catalog.info(slug).players
    unbroken = len(counts) > 2 and len(counts) == counts[-1] - counts[0] + 1
    return f"{counts[0]} to {counts[-1]}" if unbroken else " or ".join(map(str, counts))


def needs(kit: Kit) -> str:
    """What the sheet cannot supply, as a sentence."""
    words = "; ".join(kit.needs)
    return words and f"{words[0].upper()}{words[1:]}."
