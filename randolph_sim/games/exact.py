"""A game's exact odds and its solver, for the options that they can answer for."""

from collections.abc import Callable
from typing import TypeVar

from randolph_sim.bots.parts import Solver
from randolph_sim.engine.game import Game
from randolph_sim.errors import RandolphError
from randolph_sim.games import catalog
from randolph_sim.games.spec import GameSpec
from randolph_sim.stats.experiments import Odds
from randolph_sim.stats.turns import TurnModel

Exact = TypeVar("Exact", Odds, Solver)


def odds_for(game: Game) -> Odds:
    return _checked(game, lambda spec: spec.odds, "exact odds")


def turn_for(game: Game) -> TurnModel:
    model = catalog.needed(catalog.spec_of(game), lambda spec: spec.odds and spec.odds.turn, "turn that follows a rule")
    odds_for(game)
    return model


def solver_for(game: Game) -> Solver:
    return _checked(game, lambda spec: spec.solver, "solver")


def _checked(game: Game, part_of: Callable[[GameSpec], Exact | None], meaning: str) -> Exact:
    part: Exact = catalog.needed(catalog.spec_of(game), part_of, meaning)
    defaults = game.info.variant(game.variant).defaults
    for option in game.info.options:
        usual = option.check(defaults.get(option.name, option.default))
        if option.name not in (*part.options, *part.unaffected_by) and option.of(game) != usual:
            followed = ", ".join(part.options)
            others = f"These options change the answer: {followed}." if followed else "Leave it out."
            raise RandolphError(
                f"The {meaning} of {game.info.title} cannot take {option.name} into account. {others} "
                "`randolph simulate` follows every option."
            )
    return part
