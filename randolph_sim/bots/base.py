"""What a bot is, and all that it is allowed to know."""

from __future__ import annotations

from typing import Any, Final, Generic

from randolph_sim.engine.game import Event, Game, State, _blank
from randolph_sim.engine.rng import Rng, pick
from randolph_sim.engine.work import Work
from randolph_sim.engine.work import finish as finish  # the book shows it under this module
from randolph_sim.native import S_co, mypyc_attr

LEVELS: Final = ["random", "easy", "normal", "strong"]


class Sight(Generic[S_co]):
    """What a bot is given: its `seat`, the `state` with the others' secrets masked, and the `events` it has seen.

    >>> sight = rs.Sight(rs.load("push-over").new_state(), seat=0, events=[])
    >>> [sight.state.action_to_string(action) for action in sight.legal_actions()]
    ['throw']
    """

    def __init__(self, state: S_co, seat: int, events: list[Event]) -> None:
        self.state = state.masked(seat)
        self.seat = seat
        self.events = events

    def legal_actions(self) -> list[int]:
        """The seat's choices."""
        return self.state.actions_of(self.seat)

    def resample(self, rng: Rng) -> S_co:
        """A whole state that fits what the seat sees, with the secrets guessed, to search in."""
        return self.state.resample(self.seat, rng)


@mypyc_attr(allow_interpreted_subclasses=True)
class Bot:
    """A player of your own. Extend it, write `choose`, and give the class wherever a bot's name goes.

    >>> class First(rs.Bot):
    ...     def choose(self, sight, rng):
    ...         return sight.legal_actions()[0]
    >>> rs.simulate("stop", games=2, bots=[First, "random"]).bots
    ['First', 'random']
    """

    def __init__(self, game: Game | None = None) -> None:
        if game is not None:  # an instance that is made without one gets it at the table
            self.game = game

    def __reduce__(self) -> Any:
        # A compiled class's own pickling would drop the fields of an interpreted subclass, such as its weights.
        bot: Any = self
        if any("__getstate__" in vars(kind) and "__mypyc_attrs__" not in vars(kind) for kind in type(bot).__mro__[:-1]):
            return _blank, (type(bot),), bot.__getstate__()
        names = [name for name in getattr(bot, "__mypyc_attrs__", ()) if not name.startswith("__")]
        names += [name for kind in type(bot).__mro__ for name in vars(kind).get("__slots__", ())]
        fields = {name: getattr(bot, name) for name in names if hasattr(bot, name)}
        return _blank, (type(bot),), {**fields, **getattr(bot, "__dict__", {})}

    def __setstate__(self, fields: dict[str, Any]) -> None:
        for name, value in fields.items():
            object.__setattr__(self, name, value)

    def choose(self, sight: Sight[Any], rng: Rng) -> int:
        """One of `sight.legal_actions()`. Take chance from `rng` alone, so that a seed repeats the game.

        It has `random`, `choice`, `choices`, `sample`, `shuffle`, `randrange`, `randint` and `uniform`.
        """
        raise NotImplementedError

    def think(self, sight: Sight[Any], rng: Rng) -> Work[int]:
        """`choose` as a generator, for a long search: yield now and then, and return the action."""
        yield
        return self.choose(sight, rng)


class RandomBot(Bot):
    def choose(self, sight: Sight, rng: Rng) -> int:
        return pick(rng, sight.legal_actions())


class Advice:
    """A hint: an action, the reason for it, and perhaps a table of odds whose first row is its heading."""

    def __init__(self, action: int, reason: str, odds: list[list[str]] | None = None) -> None:
        self.action = action
        self.reason = reason
        self.odds = odds or []


class Verdict:
    """One move under review: every seat's chance of winning after the best action, and after the one played."""

    def __init__(self, best: int, with_best: list[float], with_played: list[float], proven: bool = False) -> None:
        self.best = best
        self.with_best = with_best
        self.with_played = with_played
        self.proven = proven

    @staticmethod
    def among(seat: int, chances: dict[int, list[float]], played: int, proven: bool = False) -> Verdict:
        """From every seat's chances after each of some actions."""
        best = played
        for action, after in chances.items():
            if after[seat] > chances[best][seat]:
                best = action
        return Verdict(best, chances[best], chances[played], proven)


def two_chances(seat: int, chance: float) -> list[float]:
    """Both seats' chances of winning, from one's."""
    return [chance, 1.0 - chance] if seat == 0 else [1.0 - chance, chance]


def shares_of_victory(state: State) -> list[float]:
    """A finished game as chances of winning: partners each win in full, and those who tie share."""
    seats = state.game.players
    if state.game.is_cooperative:
        return [1.0 if state.winners else 0.0] * seats
    if not state.winners or len(state.winners) == seats > 1:
        return [0.0] if seats == 1 else [0.5 if state.game.in_teams else 1.0 / seats] * seats
    share = 1.0 if state.game.in_teams else 1.0 / len(state.winners)
    return [share if seat in state.winners else 0.0 for seat in range(seats)]


def normalised(weights: list[float]) -> list[float]:
    """Shares that add up to 1; equal ones if all the weights are 0."""
    total = 0.0
    for weight in weights:  # not `sum`, which rounds differently from Python 3.12
        total += weight
    return [weight / total for weight in weights] if total > 0.0 else [1.0 / len(weights)] * len(weights)


def percent(share: float) -> str:
    """A chance for a hint. Only the impossible is 0% and only the certain 100%."""
    if 0.0 < share < 0.005:
        return "under 1%"
    if 0.995 <= share < 1.0:
        return "over 99%"
    return f"{int(share * 100 + 0.5)}%"
