"""How a game declares itself."""

from __future__ import annotations

import pkgutil
from typing import TYPE_CHECKING, Any, Generic, TypeVar

if TYPE_CHECKING:
    from collections.abc import Callable, Mapping

    from randolph_sim.analysis.panels import Panel
    from randolph_sim.analysis.studies import Batch
    from randolph_sim.bots.forcing import Goal
    from randolph_sim.bots.parts import Bots, Solver
    from randolph_sim.engine.game import Game
    from randolph_sim.engine.info import Info, Setup
    from randolph_sim.engine.notation import Notation
    from randolph_sim.paper.kit import Kit
    from randolph_sim.scene.view import View
    from randolph_sim.stats.exercises import Exercise
    from randolph_sim.stats.experiments import Odds

T = TypeVar("T")


class Part(Generic[T]):
    """A part of a spec. One that was given as "module:name", below `randolph_sim.games`, is imported on first use."""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __set__(self, spec: GameSpec, value: T | str | None) -> None:
        vars(spec)[self.name] = value

    def __get__(self, spec: GameSpec, owner: type) -> T | None:
        value = vars(spec)[self.name]
        part: T | None = pkgutil.resolve_name(f"{__package__}.{value}") if isinstance(value, str) else value
        return part


class GameSpec:
    """All that a game has. Only `info` and the rules are needed; `no_kit` says why it cannot be played on paper.

    `rules` is Markdown, for a designer's own game, which has no chapter.

    >>> parent = rs.spec("stop")
    >>> rs.GameSpec(parent.info, parent.game, rules="Catch the thief.").rules
    'Catch the thief.'
    """

    view: Part[Callable[[Any], View[Any]]] = Part()
    bots: Part[Bots] = Part()
    odds: Part[Odds] = Part()
    solver: Part[Solver] = Part()
    goal: Part[Goal] = Part()
    exercises: Part[Mapping[str, Exercise]] = Part()
    notation: Part[Notation] = Part()
    study: Part[Callable[[], dict[str, Batch]]] = Part()
    panel: Part[Panel] = Part()
    kit: Part[Callable[[Any], Kit]] = Part()

    def __init__(
        self,
        info: Info,
        game: Callable[[Setup], Game],
        *,
        view: Callable[[Any], View[Any]] | str | None = None,
        bots: Bots | str | None = None,
        odds: Odds | str | None = None,
        solver: Solver | str | None = None,
        goal: Goal | str | None = None,
        exercises: Mapping[str, Exercise] | str | None = None,
        notation: Notation | str | None = None,
        study: Callable[[], dict[str, Batch]] | str | None = None,
        panel: Panel | str | None = None,
        kit: Callable[[Any], Kit] | str | None = None,
        no_kit: str = "Nobody has drawn one yet.",
        rules: str = "",
    ) -> None:
        self.info = info
        self.game = game
        self.view = view
        self.bots = bots
        self.odds = odds
        self.solver = solver
        self.goal = goal
        self.exercises = exercises
        self.notation = notation
        self.study = study
        self.panel = panel
        self.kit = kit
        self.no_kit = no_kit
        self.rules = rules
        # Of a designer's own game: what it was loaded from, and how another process loads that again.
        self.source: Any = None
        self.rebuild: Callable[..., Game] | None = None
