"""The two classes that a game's rules extend. Methods with a leading underscore are theirs to fill in."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Any, Final, Generic, Self, SupportsIndex

from randolph_sim.engine.actions import Actions
from randolph_sim.engine.bounds import Bounds, spread
from randolph_sim.engine.decisions import ASIDE, INTERVAL, LIVE, NO_DECISION, TIMED, TURN, WINDOW, Decision
from randolph_sim.engine.fields import Fields
from randolph_sim.engine.info import CAPPED, COOPERATIVE, TEAMS, Setup
from randolph_sim.engine.options import Cap, whole_number
from randolph_sim.engine.rng import Rng, pick, pick_weighted
from randolph_sim.errors import IllegalActionError, nearest, quoted
from randolph_sim.native import G_co, mypyc_attr

CHANCE: Final = -1
"""The player to move when a die is to be thrown or a card drawn: -1.

>>> state = rs.load("push-over").new_state()
>>> state.apply_action(state.string_to_action("throw"))
>>> state.current_player() == rs.CHANCE
True
"""
TERMINAL: Final = -4
SPECTATOR: Final = -2
"""The seat of an onlooker, who sees nobody's secrets: -2.

>>> rs.load("jekyll-hyde").new_state().masked(rs.SPECTATOR)
<Jekyll & Hyde: seat 0 to move>
"""
HIDDEN: Final = -1
"""Stands for a value or an action that a seat may not see: -1.

>>> state = rs.load("jekyll-hyde").new_state()
>>> state.apply_action(state.legal_actions()[0])
>>> state.observation(1)["kinds"][0] == rs.HIDDEN
True
"""
NO_ACTION: Final = -2
NO_CAP: Final = 2**60
WIDEST: Final = 2**31 - 1  # bounds an observation that states no bounds


class Event:
    """One action as a seat saw it. `revealed` is whatever secret it uncovered, in the game's own numbers.

    >>> rs.Event(player=1, action=rs.HIDDEN)
    Event(1, -1, [])
    """

    def __init__(self, player: int, action: int, revealed: list[int] | None = None) -> None:
        self.player = player
        self.action = action
        self.revealed = revealed or []

    def __repr__(self) -> str:
        return f"Event({self.player}, {self.action}, {self.revealed})"


class Timer:
    """`seat` has `seconds`, and then plays `action`. Decisions with the same `key` share one run of the clock."""

    def __init__(self, seat: int, seconds: int, action: int, key: int) -> None:
        self.seat = seat
        self.seconds = seconds
        self.action = action
        self.key = key


@mypyc_attr(allow_interpreted_subclasses=True)
class Game:
    """The fixed part of a game, which `rs.load` gives: its `players`, `variant` and `options`, and its actions' names.

    Actions are numbered from 0 to below `action_count`. `info` declares the game's options, endings and kind.

    >>> game = rs.load("push-over", players=3)
    >>> game.players, game.action_name(0)
    (3, 'throw')
    """

    def __init__(self, setup: Setup, actions: Actions, wait: int = NO_ACTION) -> None:
        self.info = setup.info
        self.slug = setup.info.slug
        self.players = setup.players
        self.variant = setup.variant
        self.options = setup.options
        self.actions = actions
        self.action_count = actions.count
        caps = [option.of(setup) for option in setup.info.options if isinstance(option, Cap)]
        self.cap = caps[0] if caps else NO_CAP  # on `State.turns`
        self.wait = wait  # the action of a seat that lets a window pass
        self.playback = NO_ACTION  # a step of chance that only shows something, and so uses up no draw
        self.in_teams = setup.info.kind == TEAMS  # a game with teams at some player counts only says so itself
        self.partners = [[0, 2], [1, 3]]  # the seats of each team, if `in_teams`
        self.is_cooperative = setup.info.kind == COOPERATIVE  # likewise, in some variants only
        self.return_range = (-1.0, 1.0)  # a game with its own `returns` may widen it
        # Loading a game fills these in, so that the layers below the games never look one up.
        self.renderer: Callable[[State], str] | None = None
        self.bot_makers: dict[str, Any] = {}
        self.recipe: Any = None
        self.spec: Any = None

    def new_state(self) -> State:
        """The opening position."""
        raise NotImplementedError

    def action_name(self, action: int) -> str:
        """An action's name, which is unique within the game. Records store it, so a released name never changes."""
        return self.actions.name(action)

    def observation_bounds(self) -> Bounds:
        """The lowest and highest of each value of `State.observation`, under the same names."""
        state, last = self.new_state(), self.players - 1
        return spread({"seat": [(0, last)], "player": [(TERMINAL, last)], **state._bounds()}, state.observation(0))

    def observation_fields(self) -> Fields:
        """What each field of `State.observation` holds, where it stands in the flat row, and its bounds.

        >>> rs.load("push-over", players=2).observation_fields()["riders"]
        riders [6:10], -1 to 1. The seat that rides each carrier; -1 for nobody.
        """
        return Fields(self.observation_bounds(), self.new_state()._meanings())

    def rival_sides(self) -> list[list[int]]:
        """The seats of each team, or else each seat alone."""
        return self.partners if self.in_teams else [[seat] for seat in range(self.players)]

    def __reduce__(self) -> Any:
        return self.recipe

    def __repr__(self) -> str:
        return f"<{self.info.title}: {self.variant}, {self.players} players>"


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class State(Generic[G_co]):
    """A position. It holds no history and no random generator: chance is a move like any other.

    It draws itself in a notebook. Once the game is over, `ending` says how, and `winners` lists the seats that won.

    >>> import random
    >>> state, rng = rs.load("push-over", players=2).new_state(), random.Random(1)
    >>> while not state.is_terminal():
    ...     state.apply_action(state.random_action(rng))
    >>> sorted(state.returns())
    [-1.0, 1.0]
    """

    def __init__(self, game: G_co, player: int = 0) -> None:
        self.game = game
        self.player = player  # who acts next: a seat, CHANCE or TERMINAL
        self.mover = 0  # whose turn it is, even while the dice roll or others answer
        self.turns = 0  # completed ones
        self.ending = ""
        self.winners: list[int] = []
        self.swapped = False  # by the pie rule: each of two seats plays the side that the other began with
        # A window: the seats in the order they are polled, and their choices so far. Replaced, never changed.
        self.polled: list[int] = []
        self.choices: list[int] = []
        self.windows_opened = 0

    def current_player(self) -> int:
        """Who acts next: a seat from 0, -1 for chance, or -4 when the game is over."""
        return self.player

    def is_chance_node(self) -> bool:
        """Whether chance acts next."""
        return self.player == CHANCE

    def is_terminal(self) -> bool:
        """Whether the game is over."""
        return self.player == TERMINAL

    def side_of(self, seat: int) -> int:
        """The colour that a seat plays. It also gives the seat that plays a colour."""
        return 1 - seat if self.swapped else seat

    def returns(self) -> list[float]:
        """Each seat's result. Unless `game.info.returns` differs, winners share +1 and the rest -1; a draw is 0."""
        seats, winners = self.game.players, len(self.winners)
        if winners == 0 or winners == seats > 1:
            return [0.0] * seats
        return [1.0 / winners if seat in self.winners else -1.0 / (seats - winners) for seat in range(seats)]

    def legal_actions(self) -> list[int]:
        """The actions that can be played now, as whole numbers in rising order."""
        if self.player >= 0:
            return self._actions(self.player)
        return [action for action, _ in self.chance_outcomes()]

    def actions_of(self, seat: int) -> list[int]:
        """What a seat may do now: in a window, every seat that is still to be polled has a choice."""
        return self._actions(seat) if seat >= 0 and (seat == self.player or seat in self.undecided()) else []

    def chance_outcomes(self) -> list[tuple[int, int]]:
        """Each action that chance may play now, with its whole-number weight."""
        return self._outcomes() if self.player == CHANCE else []

    def is_legal(self, action: int) -> bool:
        """Whether an action can be played now."""
        return action in self.legal_actions()

    def random_action(self, rng: Rng) -> int:
        """Any legal action, or chance's by its weights. `rng` is anything with a method `random()`."""
        if self.player == CHANCE:
            return pick_weighted(rng, self._outcomes())
        if self.player == TERMINAL:
            raise IllegalActionError("The game is over.")
        return pick(rng, self._actions(self.player))

    def apply_action(self, action: SupportsIndex) -> None:
        """Play an action, which changes this state. An illegal one raises `IllegalActionError`."""
        number = self._number(action)
        if not self.is_legal(number):
            name = self.game.action_name(number)
            raise IllegalActionError(f"Action {number}, '{name}', is not legal now.{self._advice(name)}")
        self.apply_trusted(number)

    def apply_trusted(self, action: int) -> None:
        """For search, with an action that came from this state."""
        if not self.polled:
            self._apply(action)
            return
        seats, choices = self.polled, [*self.choices, action]
        if len(choices) < len(seats):
            self.choices = choices
            self.player = seats[len(choices)]
        else:
            self.polled, self.choices = [], []
            self._close_window(seats, choices)

    def action_to_string(self, action: SupportsIndex) -> str:
        """An action's name."""
        return self.game.action_name(self._number(action))

    def string_to_action(self, name: str) -> int:
        """The legal action that has this name."""
        for action in self.legal_actions():
            if self.game.action_name(action) == name:
                return action
        raise IllegalActionError(f"{quoted(name)} is not legal now.{self._advice(name)}")

    def clone(self) -> Self:
        """An independent copy."""
        twin = self._copy()
        twin.player = self.player
        twin.mover = self.mover
        twin.turns = self.turns
        twin.ending = self.ending
        twin.winners = self.winners.copy()
        twin.swapped = self.swapped
        twin.polled = self.polled
        twin.choices = self.choices
        twin.windows_opened = self.windows_opened
        return twin

    def after(self, action: int) -> Self:
        """For search: a clone, once an action that came from this state is applied to it."""
        twin = self.clone()
        twin.apply_trusted(action)
        return twin

    def masked(self, seat: int) -> Self:
        """A copy without what `seat` may not see. Pictures, logs, hints and bots are all made from this."""
        twin = self.clone()
        if self.choices:
            twin.choices = [choice if self.polled[i] == seat else HIDDEN for i, choice in enumerate(self.choices)]
        if self.player != TERMINAL:
            twin._hide(seat)
        return twin

    def observation(self, seat: SupportsIndex) -> dict[str, list[int]]:
        """What `seat` sees, as named lists of fixed lengths. `Game.observation_fields` says what they mean."""
        number = self._seat(seat)
        return {"seat": [number], "player": [self.player], **self.masked(number)._features()}

    def public_observation(self) -> dict[str, list[int]]:
        """What an onlooker sees: the fields of `observation` but for the seat."""
        return {"player": [self.player], **self.masked(SPECTATOR)._features()}

    def resample(self, seat: SupportsIndex, rng: Rng) -> Self:
        """A complete state that `seat` cannot tell from this one."""
        twin = self.masked(self._seat(seat))
        twin._guess(rng)
        if twin.choices:
            twin.choices = [
                pick(rng, twin._actions(twin.polled[i])) if choice == HIDDEN else choice
                for i, choice in enumerate(twin.choices)
            ]
        return twin

    def event(self, action: int, seat: int) -> Event:
        """How `seat` sees the current player take `action`."""
        if self.polled and seat != self.player:
            # The poll that closes a window uncovers every choice in it.
            closing = len(self.undecided()) == 1
            return Event(self.player, HIDDEN, [*self.choices, action] if closing else None)
        if len(self.undecided()) == 1:
            return Event(self.player, action, [*self.choices, action])
        return Event(self.player, action)

    def reveals(self, action: int) -> bool:
        """Whether `action` shows someone a secret, which an undo could not take back."""
        return self.game.info.secrets and bool(self.event(action, SPECTATOR).revealed)

    def undecided(self) -> list[int]:
        """The seats of the open window that have yet to be polled."""
        return self.polled[len(self.choices) :]

    def decision(self) -> Decision:
        """What kind of decision is open. Every seat gets the same answer from its masked state."""
        if self.player < 0:
            return NO_DECISION
        if self.polled:
            return LIVE if self.tick_ms() else WINDOW
        if self.is_interval():
            return INTERVAL
        if self.is_aside():
            return ASIDE
        return TURN if self.timer() is None else TIMED

    def is_aside(self) -> bool:
        """Whether the seat to move is only offered a word out of turn. A person who has not asked for it waits."""
        return False

    def is_interval(self) -> bool:
        """Whether the choice changes nothing in the game, as between rounds. A person then makes it, even for a bot."""
        return False

    def screen_holder(self, seats: list[int]) -> int:
        """Where a live choice needs a hand in sight: which of these polled seats, who share a screen, has it next."""
        return SPECTATOR

    def tick_ms(self) -> int:
        """How long the open window lasts in live play. With 0, its seats choose in turn and at leisure."""
        return 0

    def timer(self) -> Timer | None:
        """The clock on this decision, if it has one: its `seat`, its `seconds`, and the `action` played after them."""
        return None

    def _repr_svg_(self) -> str | None:
        renderer = self.game.renderer
        return renderer(self) if renderer is not None else None

    def __reduce__(self) -> Any:
        # A compiled class's own pickling would drop the fields of an interpreted subclass.
        return _blank, (type(self),), fields_of(self)

    def __repr__(self) -> str:
        turn = self.ending or ("chance to move" if self.player == CHANCE else f"seat {self.player} to move")
        return f"<{self.game.info.title}: {turn}>"

    def _finish(self, ending: str, winners: list[int]) -> None:
        """Call this to end the game, with one of the endings of its `Info`."""
        self.player = TERMINAL
        self.ending = ending
        self.winners = winners

    def _end_turn(self) -> None:
        """Count the turn, and give the next seat its own."""
        if self._count_turn():
            self.player = self.mover = self._next_seat(self.mover)

    def _count_turn(self) -> bool:
        """Returns whether the game goes on. One that has reached its cap ends undecided."""
        self.turns += 1
        if not self.ending and self.turns >= self.game.cap:
            self._finish(CAPPED, [])
        return not self.ending

    def _next_seat(self, seat: int) -> int:
        """Override this where a seat can be passed over."""
        return 0 if seat + 1 == self.game.players else seat + 1

    def _open_window(self, seats: list[int]) -> None:
        """Poll `seats`. The first to be asked rotates, so that no seat always wins a tie."""
        first = self.windows_opened % len(seats)
        self.windows_opened += 1
        self.polled = seats[first:] + seats[:first]
        self.player = self.polled[0]

    def _seat(self, seat: object) -> int:
        return whole_number("The seat", seat, 0, self.game.players - 1)

    def _number(self, action: Any) -> int:
        try:
            number = operator.index(action)
        except TypeError:
            number = -1
        if not 0 <= number < self.game.action_count:
            last = self.game.action_count - 1
            raise IllegalActionError(f"An action is a whole number from 0 to {last}, not {quoted(action)}.")
        return number

    def _advice(self, name: str) -> str:
        if self.player == TERMINAL:
            return " The game is over."
        return nearest(name, [self.game.action_name(action) for action in self.legal_actions()])

    def _actions(self, seat: int) -> list[int]:
        """Fill this in: a seat's legal actions, in rising order."""
        raise NotImplementedError

    def _outcomes(self) -> list[tuple[int, int]]:
        """Fill this in if the game has chance: each of its actions, with a whole-number weight."""
        raise NotImplementedError

    def _apply(self, action: int) -> None:
        """Fill this in: play a legal action, and set `player` to whoever acts next."""
        raise NotImplementedError

    def _close_window(self, seats: list[int], choices: list[int]) -> None:
        raise NotImplementedError

    def _copy(self) -> Self:
        """Lists, dicts and sets are copied, at any depth, and other objects are shared. An override can be faster."""
        twin: Self = _blank(type(self))
        for name, value in fields_of(self).items():
            setattr(twin, name, _copied(value))
        return twin

    def _features(self) -> dict[str, list[int]]:
        """The observation. By default, whose turn it is and each of the subclass's own fields."""
        from randolph_sim.engine.observation import default_features  # which imports this module

        return default_features(self)

    def _bounds(self) -> Bounds:
        """For each of `_features`, a pair (lowest, highest) for each value, or a run of pairs that repeats."""
        return {name: [(-WIDEST, WIDEST)] for name in self._features()}

    def _meanings(self) -> dict[str, str]:
        """For each of `_features`, a sentence that says what it holds and how that is coded."""
        return {}

    def _hide(self, seat: int) -> None:
        """Overwrite with HIDDEN what `seat` may not see."""

    def _guess(self, rng: Rng) -> None:
        """Fill in what is HIDDEN, in a way that fits all the rest."""


def _blank(kind: Any) -> Any:
    return kind.__new__(kind)


def fields_of(state: State) -> dict[str, Any]:
    compiled = [name for name in getattr(state, "__mypyc_attrs__", ()) if not name.startswith("__")]
    return {**{name: getattr(state, name) for name in compiled}, **getattr(state, "__dict__", {})}


def _copied(value: Any) -> Any:
    if isinstance(value, list):
        return [item if type(item) is int else _copied(item) for item in value]
    if isinstance(value, dict):
        twin = value.copy()  # of the same kind, for a Counter's sake
        for key, item in value.items():
            twin[key] = _copied(item)
        return twin
    return value.copy() if isinstance(value, (set, bytearray)) else value


def flatten(observation: dict[str, list[int]]) -> list[int]:
    return [value for values in observation.values() for value in values]
