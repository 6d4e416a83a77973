"""The parts of a game's spec that think: its bots, hints and review, and its solver."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from randolph_sim.bots.base import Advice, Bot, Sight, Verdict
from randolph_sim.bots.rating import Rater
from randolph_sim.engine.rng import Rng
from randolph_sim.engine.work import Work

Adviser = Callable[[Sight[Any], Rng], Work[Advice]]
Judge = Callable[[Sight[Any], int, Rng], Work[Verdict]]
Forecast = Callable[[Any, Rng], Work[list[float]]]


class Bots:
    """`levels` makes `easy`, `normal` and `strong`. Tree search stands in for whatever is left out.

    `rater` makes the bot whose rating of the moves gives the hints and the review's verdicts. A live game also has a
    `forecast` of each seat's chance.
    """

    def __init__(
        self,
        levels: Mapping[str, Callable[[Any], Bot]],
        rater: Callable[[Any], Rater] | None = None,
        forecast: Forecast | None = None,
    ) -> None:
        self.levels = levels
        self.rater = rater
        self.forecast = forecast


class Solver:
    """`solve` follows `options`, and holds whatever those in `unaffected_by` are. A change to any other is refused.

    `winning_moves` makes puzzles possible, and gives None where they would take too long to find.
    """

    def __init__(
        self,
        solve: Callable[[Any], Work[dict[str, Any]]],
        winning_moves: Callable[[Any], Work[list[int] | None]] | None = None,
        options: Sequence[str] = (),
        unaffected_by: Sequence[str] = (),
        puzzle_options: dict[str, Any] | None = None,
    ) -> None:
        self.solve = solve
        self.winning_moves = winning_moves
        self.options = options
        self.unaffected_by = unaffected_by
        self.puzzle_options = puzzle_options or {}
