"""Every game as an OpenSpiel game. After `register()`: `pyspiel.load_game("randolph_push_over(players=3)")`."""

from collections.abc import Callable
from functools import cache
from typing import Any

from randolph_sim.design import loading
from randolph_sim.engine.game import Game, State
from randolph_sim.engine.info import WIN_OR_LOSE
from randolph_sim.errors import RandolphError
from randolph_sim.games import catalog
from randolph_sim.interop import spiel_parameters

try:
    import pyspiel
except ImportError:
    raise RandolphError("This needs OpenSpiel: install this package with its extra [openspiel].") from None

from randolph_sim.interop.spiel_observers import Observer, Position, hides

LONGEST_GAME = 10**7  # OpenSpiel wants a bound. A game of dice has none, and every other is far below this.


def short_name(slug: str) -> str:
    return "randolph_" + slug.replace("-", "_")


def register() -> list[str]:
    """Register every game, and return their names. The parameters are `players`, `variant` and the game's options."""
    for slug in catalog.slugs():
        _register(slug)
    return [short_name(slug) for slug in catalog.slugs()]


def load(slug: str | Game, players: int | None = None, variant: str | None = None, **options: Any) -> Any:
    """As `randolph_sim.load`, but the result is a `pyspiel.Game`."""
    game = loading.assemble(slug, players, variant, options)
    return _reloaded(game.slug, spiel_parameters.write(game))


@cache
def _register(slug: str) -> None:
    kind = type(short_name(slug), (SpielGame,), {"slug": slug, "__module__": __name__})
    globals()[short_name(slug)] = kind  # where pickle looks for it
    pyspiel.register_game(_game_type(catalog.load(slug)), kind)


def _has_chance(game: Game) -> bool:
    return any("_outcomes" in vars(kind) for kind in type(game.new_state()).__mro__ if kind is not State)


def _game_type(game: Game) -> Any:
    kinds = pyspiel.GameType
    return kinds(
        short_name=short_name(game.slug),
        long_name=game.info.title,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC if _has_chance(game) else kinds.ChanceMode.DETERMINISTIC,
        information=kinds.Information.IMPERFECT_INFORMATION if hides(game) else kinds.Information.PERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM if game.info.returns == WIN_OR_LOSE else kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=max(game.info.players),
        min_num_players=min(game.info.players),
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=spiel_parameters.defaults(game.slug),
    )


class SpielGame(pyspiel.Game):
    slug: str

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        self.rules = rules = spiel_parameters.read(self.slug, params or {})
        worst, best = rules.return_range
        info = pyspiel.GameInfo(
            num_distinct_actions=rules.action_count,
            max_chance_outcomes=rules.action_count if _has_chance(rules) else 0,
            num_players=rules.players,
            min_utility=worst,
            max_utility=best,
            utility_sum=0.0 if rules.info.returns == WIN_OR_LOSE else None,
            max_game_length=LONGEST_GAME,
        )
        super().__init__(_game_type(rules), info, spiel_parameters.write(rules))

    def new_initial_state(self) -> "SpielState":
        return SpielState(self, Position(self.rules.new_state()))

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Observer:
        if isinstance(iig_obs_type, dict):  # OpenSpiel's C++ passes the parameters alone when no kind is named
            iig_obs_type, params = None, iig_obs_type
        if params:
            raise RandolphError(f"An observation takes no parameters, and got {params}.")
        return Observer(self.rules, iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False))

    def __reduce__(self) -> Any:
        return _reloaded, (self.slug, self.get_parameters())


def _reloaded(slug: str, params: dict[str, Any]) -> Any:
    _register(slug)
    return pyspiel.load_game(short_name(slug), params)


class SpielState(pyspiel.State):
    """`position.state` is the package's own state."""

    def __init__(self, game: SpielGame, position: Position) -> None:
        super().__init__(game)
        self.position = position

    def current_player(self) -> int:
        return self.position.state.player

    def is_terminal(self) -> bool:
        return self.position.state.is_terminal()

    def returns(self) -> list[float]:
        state = self.position.state
        return state.returns() if state.is_terminal() else [0.0] * state.game.players

    def chance_outcomes(self) -> list[tuple[int, float]]:
        outcomes = self.position.state.chance_outcomes()
        total = sum(weight for _, weight in outcomes)
        return [(action, weight / total) for action, weight in outcomes]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> Any:
        """A state that `player` cannot tell from this one. In a game with secrets it has no `history()`."""
        state, memories = self.position.state, self.position.memories
        guess = state.resample(player, Sampled(sampler))
        if state.game.info.secrets:
            known = [memory if seat == player else memories[-1] for seat, memory in enumerate(memories)]
            return SpielState(self.get_game(), Position(guess, known))
        # Only the choices in an open window can differ, and they end the history.
        if guess.choices == state.choices:
            return self.clone()
        twin = self.get_game().new_initial_state()
        for action in [*self.history()[: -len(guess.choices)], *guess.choices]:
            twin.apply_action(action)
        return twin

    def _legal_actions(self, player: int) -> list[int]:
        return self.position.state.legal_actions()

    def _apply_action(self, action: int) -> None:
        self.position.apply(int(action))

    def _action_to_string(self, player: int, action: int) -> str:
        return self.position.state.action_to_string(action)

    def __str__(self) -> str:
        state = self.position.state
        return f"{state!r} {state._features()}"

    def __reduce__(self) -> Any:
        # OpenSpiel's own pickle names the game, which another process may not have registered.
        return _restored, (self.get_game(), self.serialize())


def _restored(game: SpielGame, serialized: str) -> Any:
    return game.deserialize_state(serialized)


class Sampled:
    def __init__(self, sampler: Callable[[], float]) -> None:
        self.sampler = sampler

    def random(self) -> float:
        return self.sampler()
