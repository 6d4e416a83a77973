"""The atlas's figures: five measures of each game, beside what the ludography says of it."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from randolph_sim.archive.entries import Entry, entries
from randolph_sim.atlas import survey
from randolph_sim.atlas.method import DUEL, EQUALS
from randolph_sim.games import catalog
from randolph_sim.stats.intervals import Estimate, Tally

FAIR_SHARE = 0.5
MEASURES = ("skill", "luck", "length", "choices", "first_seat_advantage", "first_role_wins")
PLACES = 4  # in the downloaded table


class Measured(NamedTuple):
    slug: str
    number: int | None  # an appendix has none, nor a year or a family
    title: str
    year: int | None
    family: str | None
    fidelity: str
    for_children: bool
    real_time: bool
    variant: str
    players: int
    bot: str
    games: int
    seed: int
    rules_version: int
    capped: int  # games between equals that our cap on length ended
    skill: Estimate
    luck: Estimate
    length: Estimate
    choices: Estimate
    first_seat: Estimate  # its share of the wins
    first_role: str | None  # where the seats have different aims, so that the share says nothing of beginning

    @property
    def first_seat_advantage(self) -> Estimate | None:
        return None if self.first_role else _mapped(self.first_seat, lambda share: share - FAIR_SHARE)

    @property
    def first_role_wins(self) -> Estimate | None:
        return self.first_seat if self.first_role else None

    @property
    def href(self) -> str:
        """From the top of the book."""
        return f"chapters/{self.number}-{self.slug}.html" if self.number else f"chapters/{self.slug}.html"


def measured() -> list[Measured]:
    """The games in the magazine's order, and then the appendix."""
    known = {entry.slug: entry for entry in entries()}
    appendix = [slug for slug in catalog.slugs() if slug not in known]
    return [_measured(slug, known.get(slug)) for slug in [*known, *appendix]]


def _measured(slug: str, entry: Entry | None) -> Measured:
    plan = survey.plan_of(slug)
    content = survey.stored(plan)
    graded = entry or catalog.info(slug).appendix
    # Not through the catalog, which RANDOLPH_ONLY may limit.
    roles = import_module(f"{catalog.PACKAGE}.{slug.replace('-', '_')}.rules").INFO.roles

    def tally(batch: str, measure: str) -> Tally:
        return Tally(*content["batches"][batch]["sums"][measure])

    # A draw is half a win, which only narrows the spread: Wilson's interval then errs on the wide side.
    return Measured(
        slug=slug,
        number=entry.number if entry else None,
        title=entry.title if entry else catalog.info(slug).title,
        year=entry.year if entry else None,
        family=entry.family if entry else None,
        fidelity=graded.fidelity if graded else "",
        for_children=plan.for_children,
        real_time=plan.real_time,
        games=plan.games,
        capped=int(tally(EQUALS, "capped").total),
        skill=_mapped(tally(DUEL, "careful").chance(), lambda share: (share - FAIR_SHARE) / (1 - FAIR_SHARE)),
        luck=tally(EQUALS, "luck").mean(),
        length=tally(EQUALS, "decisions").mean(),
        choices=_mapped(tally(EQUALS, "bits a decision").mean(), lambda bits: 2**bits),
        first_seat=tally(EQUALS, "first").chance(),
        first_role=roles[0] if roles else None,
        **{name: content[name] for name in ("variant", "players", "bot", "seed", "rules_version")},
    )


def _mapped(estimate: Estimate, rising: Callable[[float], float]) -> Estimate:
    return Estimate(rising(estimate.value), rising(estimate.low), rising(estimate.high), estimate.trials)


def rows(games: Sequence[Measured]) -> list[dict[str, Any]]:
    """A flat row for each game: every measure is followed by its `_low` and its `_high`."""
    return [_row(game) for game in games]


def _row(game: Measured) -> dict[str, Any]:
    row = {name: value for name, value in game._asdict().items() if name not in (*MEASURES, "first_seat", "first_role")}
    for name in MEASURES:
        estimate: Estimate | None = getattr(game, name)
        for place, suffix in enumerate(("", "_low", "_high")):
            row[name + suffix] = None if estimate is None else round(estimate[place], PLACES)
    return {**row, "first_role": game.first_role}
