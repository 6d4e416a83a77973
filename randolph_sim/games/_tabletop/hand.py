"""What a hand can do in one tick: nothing, or lean one of sixteen ways, gently or fully."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.actions import Actions

TICK_MS: Final = 40
TICKS_A_SECOND: Final = 1000 // TICK_MS

WAYS: Final = 16  # clockwise from east
COMPASS: Final = ["E", "ESE", "SE", "SSE", "S", "SSW", "SW", "WSW", "W", "WNW", "NW", "NNW", "N", "NNE", "NE", "ENE"]
WORDS: Final = ["right", "down and right", "down", "down and left", "left", "up and left", "up", "up and right"]

HAND: Final = Actions()  # with which a game begins its own table
WAIT: Final = HAND.one("wait")
LEAN: Final = HAND.many("{}{}", COMPASS, [" gently", ""])

# Twice as many headings as ways, as thousandths across and down.
UNIT: Final = 1000
HEADINGS: Final = 2 * WAYS
QUARTER: Final = [1000, 981, 924, 831, 707, 556, 383, 195]
HALF: Final = QUARTER + [0] + [-part for part in QUARTER[:0:-1]]
ACROSS: Final = HALF + [-part for part in HALF]
DOWN: Final = ACROSS[24:] + ACROSS[:24]


def lean(way: int, fully: bool) -> int:
    return LEAN.action(way, int(fully))


def way_of(action: int) -> int:
    return LEAN.part(action)


def halves(action: int) -> int:
    """How hard the hand leans: 0, 1 or 2."""
    return 0 if action == WAIT else 1 + LEAN.pair(action)[1]


def push(action: int) -> tuple[int, int]:
    """In thousandths of a full lean."""
    heading, share = 2 * way_of(action), halves(action)
    if share == 0:
        return 0, 0
    across, down = ACROSS[heading], DOWN[heading]
    return (across, down) if share == 2 else (int(across / 2), int(down / 2))


def way_towards(across: int, down: int) -> int:
    best, most = 0, across * UNIT
    for way in range(1, WAYS):
        along = across * ACROSS[2 * way] + down * DOWN[2 * way]
        if along > most:
            best, most = way, along
    return best


def in_words(action: int) -> str:
    """Roughly, for a hint."""
    return WORDS[(way_of(action) + 1) // 2 % len(WORDS)]
