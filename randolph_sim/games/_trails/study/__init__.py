"""Games between normal bots at every player count: the seats' shares, the length, and how many end by the rules."""

from collections.abc import Callable, Mapping

from randolph_sim.analysis import studies
from randolph_sim.analysis.studies import Batch, Row, Study
from randolph_sim.bots.table import Table
from randolph_sim.games.catalog import load
from randolph_sim.scene.theme import LIVERIES


def tables(slug: str, sizes: Mapping[int, int], observe: Callable[[Table], Row]) -> dict[str, Batch]:
    """`observe` must add "rounds" to `studies.outcome`."""
    return {f"{count} players": studies.games(load(slug, count), "normal", n, observe) for count, n in sizes.items()}


def length_rows(study: Study, counts: list[int], ending: str) -> list[dict[str, object]]:
    return [
        {
            "Players": count,
            "Games": study.size(f"{count} players"),
            "Rounds": study.mean(f"{count} players", "rounds").decimal(),
            "Ended by the rules": study.chance(f"{count} players", ending),
        }
        for count in counts
    ]


def seat_rows(study: Study, counts: list[int]) -> list[dict[str, object]]:
    return [
        {
            "Seat": LIVERIES[seat].name,
            **{
                f"{count} players": study.chance(f"{count} players", f"seat {seat} wins") if seat < count else ""
                for count in counts
            },
        }
        for seat in range(max(counts))
    ]
