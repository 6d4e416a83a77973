"""The playable games, each with its number and grade from the ludography."""

from typing import NamedTuple


class Listing(NamedTuple):
    """One of `rs.games()`: its `slug`, `number` in the magazine, `title`, `players`, `variants` and `fidelity`."""

    slug: str
    number: int | None  # in the magazine; an appendix has none
    title: str
    players: list[int]
    variants: list[str]
    fidelity: str | None

    @property
    def chapter(self) -> str:
        """The name of the game's chapter, without folder or extension."""
        return self.slug if self.number is None else f"{self.number}-{self.slug}"


def listings() -> list[Listing]:
    """In the magazine's order."""
    # Imported here, because a live cell has `Listing` and no archive.
    from randolph_sim.archive.entries import entries
    from randolph_sim.games import catalog

    known = {entry.slug: entry for entry in entries()}
    found = []
    for slug in catalog.slugs():
        info, entry = catalog.info(slug), known.get(slug)
        graded = entry or info.appendix
        number, fidelity = entry.number if entry else None, graded.fidelity if graded else None
        variants = [variant.name for variant in info.variants]
        found.append(Listing(slug, number, info.title, list(info.players), variants, fidelity))
    return sorted(found, key=lambda listing: (listing.number is None, listing.number or 0))
