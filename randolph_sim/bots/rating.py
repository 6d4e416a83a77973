"""One rating of the moves, from which a bot's choice, a hint and the review's verdict all follow."""

from __future__ import annotations

from typing import Any

from randolph_sim.bots.base import Advice, Bot, Sight, Verdict, percent
from randolph_sim.engine.game import NO_ACTION
from randolph_sim.engine.rng import Rng, pick
from randolph_sim.engine.work import Work
from randolph_sim.native import mypyc_attr


@mypyc_attr(allow_interpreted_subclasses=True)
class Rating:
    """What each of some actions is worth to the mover, in any unit. Among equals, the first counts as the best."""

    def __init__(
        self, scores: dict[int, float], chances: dict[int, list[float]] | None = None, proven: bool = False
    ) -> None:
        self.scores = scores
        self.chances = chances or {}  # every seat's chance of winning after each action, where the search gives it
        self.proven = proven

    @staticmethod
    def by_chances(seat: int, chances: dict[int, list[float]], proven: bool = False) -> Rating:
        return Rating({action: after[seat] for action, after in chances.items()}, chances, proven)

    def ranked(self) -> list[int]:
        return sorted(self.scores, key=lambda action: -self.scores[action])

    def best(self) -> int:
        return max(self.scores, key=lambda action: self.scores[action])

    def pick(self, rng: Rng, blur: float = 0.0) -> int:
        """The best when each score is misjudged by up to `blur`. A lot among equals gives no secret away."""
        seen = [(action, score + blur * rng.random()) for action, score in self.scores.items()]
        highest = max([score for _, score in seen])
        return pick(rng, [action for action, score in seen if score == highest])


@mypyc_attr(allow_interpreted_subclasses=True)
class Rater(Bot):
    """A bot that rates the moves. Fill in `rate`, and override the rest where the game has more to say."""

    def rate(self, sight: Sight[Any], rng: Rng, played: int) -> Work[Rating]:
        """In a review, `played` must be among the actions that are rated. Otherwise it is NO_ACTION."""
        raise NotImplementedError

    def pick(self, sight: Sight[Any], rating: Rating, rng: Rng) -> int:
        return rating.best()

    def explain(self, sight: Sight[Any], rating: Rating) -> Advice:
        best = rating.best()
        chance = percent(self.chances(sight, rating, best)[sight.seat])
        return Advice(best, f"It gives the best chance of winning: {chance}.")

    def chances(self, sight: Sight[Any], rating: Rating, action: int) -> list[float]:
        """Every seat's chance of winning after an action."""
        return rating.chances[action]

    def think(self, sight: Sight[Any], rng: Rng) -> Work[int]:
        actions = sight.legal_actions()
        if len(actions) == 1:
            return actions[0]
        return self.pick(sight, (yield from self.rate(sight, rng, NO_ACTION)), rng)

    def advise(self, sight: Sight[Any], rng: Rng) -> Work[Advice]:
        return self.explain(sight, (yield from self.rate(sight, rng, NO_ACTION)))

    def judge(self, sight: Sight[Any], played: int, rng: Rng) -> Work[Verdict]:
        rating = yield from self.rate(sight, rng, played)
        chances = {action: self.chances(sight, rating, action) for action in rating.scores}
        return Verdict.among(sight.seat, chances, played, rating.proven)
