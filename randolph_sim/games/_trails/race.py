"""A rough chance of winning a race, for the review, from the turns that each seat still needs."""

from __future__ import annotations

from typing import Final

from randolph_sim.bots.rating import Rating

LUCK: Final = 4.0  # turns added to every estimate, because even the last few may go wrong


def race_chances(turns: list[float]) -> list[float]:
    paces: list[float] = []
    total = 0.0
    for needed in turns:
        pace = 1.0 / (max(0.0, needed) + LUCK)
        paces.append(pace * pace * pace)
        total += paces[-1]
    return [pace / total for pace in paces]


def race_rating(seat: int, turns: list[float], gains: dict[int, float]) -> Rating:
    """`turns` supposes the best action, and `gains` says how many turns each action is worth to `seat`."""
    best = max(gains.values())
    chances: dict[int, list[float]] = {}
    for action, gain in gains.items():
        after = turns.copy()
        after[seat] += best - gain
        chances[action] = race_chances(after)
    return Rating(gains, chances)
