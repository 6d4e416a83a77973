"""What a seat makes of the closed cases: what each may hold, and what it is worth to bring in."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.game import HIDDEN, Event
from randolph_sim.games.top_secret.rules import (
    BOMB,
    CASES,
    CONTENTS,
    NONE,
    PACKINGS,
    TARGET,
    TopSecretState,
    cases_of,
)

# How readily an owner carries each of CONTENTS: as the first of their own cases that they move, the second, and so on
EAGERNESS: Final = [[8.0, 3.0, 1.0, 1.5], [4.0, 6.0, 2.0, 1.5], [3.0, 3.0, 4.0, 2.0], [1.0, 1.0, 1.0, 1.0]]
VICTORY: Final = 5.0  # in secrets, as are the next two
AGENT: Final = 0.6
LAST_AGENT: Final = 6.0

# By case: the chance of each of CONTENTS
Odds = list[list[float]]


def carried_by_owners(state: TopSecretState, events: list[Event]) -> list[int]:
    """The cases that their own colour has moved, in the order in which it first did."""
    rules, carried = state.game, []
    for event in events:
        if event.action in rules.moves:
            case = rules.move_of(event.action)[2]
            if case // CASES == event.player and case not in carried:
                carried.append(case)
    return carried


def odds(state: TopSecretState, carried: list[int]) -> Odds:
    """From the cases that have been opened, the seat's own, and those that were `carried` by their owners."""
    table: Odds = []
    for seat in range(state.game.players):
        known = [state.contents[case] for case in cases_of(seat)]
        order = [case % CASES for case in carried if case // CASES == seat]
        table += _odds_of_four(known, order)
    return table


_KEPT: Final[dict[str, Odds]] = {}  # there are a few thousand in all


def _odds_of_four(known: list[int], order: list[int]) -> Odds:
    key = f"{known}{order if HIDDEN in known else ''}"
    if key not in _KEPT:
        rows, total = [[0.0] * len(CONTENTS) for _ in known], 0.0
        for packing in PACKINGS:
            if all(seen < 0 or seen == content for seen, content in zip(known, packing, strict=True)):
                weight = 1.0
                for rank, letter in enumerate(order):
                    weight *= EAGERNESS[rank][CONTENTS.index(packing[letter])]
                total += weight
                for letter, content in enumerate(packing):
                    rows[letter][CONTENTS.index(content)] += weight
        _KEPT[key] = [[weight / total for weight in row] for row in rows]
    return _KEPT[key]


def worths(state: TopSecretState, seat: int, table: Odds) -> list[float]:
    """By case: what `seat` would gain by delivering it, in secrets. 0 if it may not."""
    need, agents = TARGET - state.score(seat), len(state.team(seat))
    barred, blast = state.needs_foreign_case(seat), LAST_AGENT if agents == 1 else AGENT * ((agents + 1) // 2)
    gains = [
        -blast if content == BOMB else need + VICTORY if content >= need else float(content) for content in CONTENTS
    ]
    found = [0.0] * len(table)
    for case, row in enumerate(table):
        if state.cases[case] != NONE and not (barred and case // CASES == seat):
            for chance, gain in zip(row, gains, strict=True):
                found[case] += chance * gain
    return found


def bomb_chance(table: Odds, case: int) -> float:
    return table[case][CONTENTS.index(BOMB)]
