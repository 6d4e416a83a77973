"""How a finished game went for its people, and the level of bot that it counts against."""

from collections.abc import Sequence
from typing import Any

from randolph_sim.bots.base import LEVELS, shares_of_victory
from randolph_sim.bots.guests import guests_of
from randolph_sim.engine.game import State
from randolph_sim.play.match import Match


def outcome(state: State, people: Sequence[int]) -> str:
    """For the luckiest of the people. A win that is shared with a rival is drawn, and so is a game between bots."""
    shares = shares_of_victory(state)
    best = max((shares[seat] for seat in people), default=0.5)
    return "won" if best == 1 else "lost" if best == 0 else "drawn"


def _rank(bot: str) -> int:
    """A game's special bots are below the ladder."""
    return LEVELS.index(bot) if bot in LEVELS else -1


def result(match: Match) -> dict[str, Any] | None:
    """None unless one person has finished a game against the game's own bots. The strongest rival gives the level.

    `next` is the same table one level up.
    """
    game, state = match.game, match.state
    if not state.is_terminal() or len(match.humans) != 1 or game.is_cooperative:
        return None
    rivals = [match.seats[seat] for side in game.rival_sides() if match.humans[0] not in side for seat in side]
    if not rivals or guests_of(game).keys() & match.seats:  # a record has a person in a guest's seat
        return None
    level = max(rivals, key=_rank)
    counted = {"outcome": outcome(state, match.humans), "level": level, "rank": _rank(level), "next": None}
    if level not in LEVELS[:-1] or game.info.luck_only:
        return counted
    higher = LEVELS[_rank(level) + 1]
    seats = [who if seat in match.humans else max(who, higher, key=_rank) for seat, who in enumerate(match.seats)]
    return {**counted, "next": {"level": higher, "variant": game.variant, "seats": seats}}
