"""A game's exact odds and its solver, for the options that they can answer for."""

from types import ModuleType

from randolph_sim.engine.game import Game
from randolph_sim.errors import RandolphError
from randolph_sim.games import catalog

MEANINGS = {"odds": "exact odds", "solver": "solver"}


def part_for(game: Game, name: str) -> ModuleType:
    """It follows its `OPTIONS`, and holds whatever those in `UNAFFECTED_BY` are. A change to any other is refused."""
    part = catalog.needed_part(game.slug, name, MEANINGS[name])
    followed: list[str] = getattr(part, "OPTIONS", [])
    accepted = {*followed, *getattr(part, "UNAFFECTED_BY", [])}
    defaults = game.info.variant(game.variant).defaults
    for option in game.info.options:
        usual = option.check(defaults.get(option.name, option.default))
        if option.name not in accepted and game.options[option.name] != usual:
            others = f"These options change the answer: {', '.join(followed)}." if followed else "Leave it out."
            raise RandolphError(
                f"The {MEANINGS[name]} of {game.info.title} cannot take {option.name} into account. {others} "
                "`randolph simulate` follows every option."
            )
    return part
