"""A rater for games in which a bot settles on one move, by a plan or by lot, without scoring all the others."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, cast

from randolph_sim.bots.base import Advice, Sight, normalised
from randolph_sim.bots.rating import Rater, Rating
from randolph_sim.engine.game import NO_ACTION, Game
from randolph_sim.engine.rng import Rng
from randolph_sim.engine.work import Work
from randolph_sim.native import mypyc_attr

Order = tuple[int, str]  # an action, and the reason for it


class Plan(Rating):
    def __init__(self, action: int, reason: str) -> None:
        super().__init__({action: 0.0})
        self.reason = reason


@mypyc_attr(allow_interpreted_subclasses=True)
class Planner(Rater):
    """Fill in `plan` and `weigh`. The bot plays the plan, the hint gives it, and the review holds a move against it."""

    def plan(self, sight: Sight[Any], rng: Rng) -> Work[Order]:
        raise NotImplementedError

    def weigh(self, sight: Sight[Any], planned: int, played: int, rng: Rng) -> Work[dict[int, list[float]]]:
        """Every seat's chance after each of the two. Leave out `planned` where its lead is too small to trust."""
        raise NotImplementedError

    def is_exact(self, sight: Sight[Any]) -> bool:
        """Whether `weigh` proves its chances."""
        return False

    def rate(self, sight: Sight[Any], rng: Rng, played: int) -> Work[Rating]:
        action, reason = yield from self.plan(sight, rng)
        if played == NO_ACTION:
            return Plan(action, reason)
        chances = yield from self.weigh(sight, action, played, rng)
        return Rating.by_chances(sight.seat, chances, self.is_exact(sight))

    def explain(self, sight: Sight[Any], rating: Rating) -> Advice:
        return Advice(rating.best(), cast(Plan, rating).reason)

    def think(self, sight: Sight[Any], rng: Rng) -> Work[int]:
        """It does not look for a forced move first: listing the moves can take longer than planning one."""
        order = yield from self.plan(sight, rng)
        return order[0]


@mypyc_attr(allow_interpreted_subclasses=True)
class LivePlanner(Planner):
    """No single tick decides a live game, so none is marked down: each action leaves the chances as forecast."""

    def __init__(self, game: Game, forecast: Callable[[Any, Rng], Work[list[float]]]) -> None:
        super().__init__(game)
        self.forecast = forecast

    def weigh(self, sight: Sight[Any], planned: int, played: int, rng: Rng) -> Work[dict[int, list[float]]]:
        return {played: (yield from self.forecast(sight.state, rng))}


def chances_by_lead(scores: list[float], playing: list[bool], lead_to_double: float) -> list[float]:
    """A rough guess at each side's chance, where a lead of `lead_to_double` makes one about twice as likely to win."""
    behind = [1.0 + 0.42 * (max(scores) - score) / lead_to_double for score in scores]
    return normalised([1.0 / (gap * gap) if playing[side] else 0.0 for side, gap in enumerate(behind)])
