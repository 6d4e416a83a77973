"""The table of actions, for both games."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.actions import Actions
from randolph_sim.engine.auction import add_bids
from randolph_sim.games._corona.layout import LEAST_WORTH, MOST_DICE, MOST_MOONS, MOST_WORTH, USUAL_COUNT
from randolph_sim.games._corona.position import FACES, STARS, Move

MOST_POINTS: Final = 500  # in a bid, a bet or a target
DIGITS: Final = 100  # a trainer's problem is two draws of this many
LEAST_THROW: Final = 4
MOST_THROW: Final = 24
VARIATIONS: Final = ["no-planets", "advanced-scoring", "favourite-star", "more-moves", "challenge", "wager"]

ACTIONS: Final = Actions()
BID: Final = add_bids(ACTIONS, MOST_POINTS)
CHALLENGE: Final = ACTIONS.one("challenge")
SCATTER: Final = ACTIONS.one("scatter")
STOP: Final = ACTIONS.one("stop")
SHOW_BEST: Final = ACTIONS.one("show the best")
SHOW_MOVE: Final = ACTIONS.one("best move")
GO_ON: Final = ACTIONS.one("go on")
DEAL: Final = ACTIONS.one("deal")
VARIATION: Final = ACTIONS.many("use {}", VARIATIONS)
USE_MOONS: Final = ACTIONS.numbers("use {} moons", USUAL_COUNT, MOST_MOONS)
USE_DICE: Final = ACTIONS.numbers("use {} dice", USUAL_COUNT, MOST_DICE)
USE_PLANET: Final = ACTIONS.numbers("use a planet of {}", LEAST_WORTH, MOST_WORTH)
THROW: Final = ACTIONS.numbers("throw {}", LEAST_THROW, MOST_THROW)
DRAW: Final = ACTIONS.numbers("draw {}", 0, DIGITS - 1)
SET_OUT: Final = ACTIONS.numbers("set out on {}", 0, STARS - 1)
DIE: Final = ACTIONS.numbers("die {}", 1, FACES)
BET_FOR: Final = ACTIONS.numbers("bet {} for", 1, MOST_POINTS)
BET_AGAINST: Final = ACTIONS.numbers("bet {} against", 1, MOST_POINTS)
PUT: Final = ACTIONS.many("put {1} on {0}", range(STARS), range(1, FACES + 1))
MOVE: Final = ACTIONS.many("move {0} to {2} with {1}", range(STARS), range(1, FACES + 1), range(STARS))


def put_action(star: int, die: int) -> int:
    return PUT.action(star, die - 1)


def pairing_of(action: int) -> tuple[int, int]:
    star, face = PUT.pair(action)
    return star, face + 1


def move_action(move: Move) -> int:
    return MOVE.action(move[0], move[1] - 1, move[2])


def move_of(action: int) -> Move:
    star, face, target = MOVE.triple(action)
    return star, face + 1, target


def stake_of(action: int) -> int:
    """Negative for a bet against the bidder, and 0 for what is no bet."""
    return BET_FOR.number(action) if action in BET_FOR else -BET_AGAINST.number(action) if action in BET_AGAINST else 0
