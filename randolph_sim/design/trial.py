"""What the checks share: random games, positions from them, and the moves that led to a failure."""

import random
from collections.abc import Iterator, Sequence
from typing import Any

from randolph_sim.bots.table import Table, make_bot
from randolph_sim.engine.game import HIDDEN, Game, State
from randolph_sim.errors import own_fault

MOST_PLIES = 300_000  # twenty seats that wait through a hundred of Harun's auctions take 240,000
MOST_MOVES_SHOWN = 60
ADD_A_CAP = (
    "Give the game a limit: put rs.Cap(…) among its options and rs.CAPPED among its endings, and end each turn with "
    "self._end_turn()."
)


class CheckError(AssertionError):
    """What is wrong, in words for the game's designer."""


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise CheckError(otherwise)


def check_weights(outcomes: list[tuple[int, int]]) -> None:
    for _, weight in outcomes:
        if type(weight) is not int or weight <= 0:
            raise CheckError(f"A weight in _outcomes must be a whole number above 0, not {weight!r}.")


class Trial:
    """One check of one set-up. `moves` always leads to the position in hand, so a failure or a crash can show it."""

    def __init__(self, game: Game, thorough: bool = False) -> None:
        self.game = game
        self.thorough = thorough
        self.moves: list[int] = []

    def play(self, seed: int) -> Table:
        """A whole random game."""
        self.moves = []
        table = Table(self.game, seed, [make_bot(self.game, "random")] * self.game.players)
        self.moves = table.actions
        try:
            table.play_out(MOST_PLIES)
        except (IndexError, TypeError) as error:
            if own_fault(error) is None:  # no line of the designer's would say why
                require(table.state.legal_actions(), "The game is not over, and yet there is no legal move.")
                check_weights(table.state.chance_outcomes())
            raise
        require(table.state.is_terminal(), f"A random game had not ended after {MOST_PLIES:,} moves. {ADD_A_CAP}")
        return table

    def positions(self, seed: int, most: int = 25) -> Iterator[State]:
        """From all through a random game, among them the first few, the last, and one inside a window."""
        actions = self.play(seed).actions
        stride, state = len(actions) // most + 1, self.game.new_state()
        in_window = had_choice = False
        for index, action in enumerate(actions):
            hiding = bool(state.choices) and had_choice  # a seat that could only wait has hidden nothing
            if index < 4 or index % stride == 0 or (hiding and not in_window):
                in_window |= hiding
                self.moves = actions[:index]
                yield state.clone()
            had_choice = not in_window and bool(state.polled) and len(state.legal_actions()) > 1
            state.apply_action(action)
        self.moves = actions.copy()
        yield state

    def steps(self, actions: list[int]) -> Iterator[tuple[State, int]]:
        """Each action with the position before it. Meanwhile it is the last of `moves`."""
        state, self.moves = self.game.new_state(), []
        for action in actions:
            self.moves.append(action)
            yield state, action
            state.apply_trusted(action)

    def twin_histories(self, seed: int, seat: int) -> tuple[list[int], list[int]]:
        """The longest openings of two games that differ in one action which `seat` could not see."""
        rng, actions = random.Random(seed), self.play(seed).actions
        one, other, parted = self.game.new_state(), self.game.new_state(), False
        twins: list[int] = []
        for action in actions:
            twin = action
            if not parted and one.event(action, seat).action == HIDDEN:
                told = repr(one.event(action, seat))
                alike = [each for each in one.legal_actions() if each != action and repr(one.event(each, seat)) == told]
                twin = rng.choice(alike or [action])
            if not other.is_legal(twin) or repr(one.event(action, seat)) != repr(other.event(twin, seat)):
                break
            one.apply_action(action)
            other.apply_action(twin)
            if one.is_terminal() or other.is_terminal():
                break
            twins.append(twin)
            parted |= twin != action
        return actions[: len(twins)], twins

    def in_words(self, moves: Sequence[int]) -> str:
        def names(some: Sequence[int]) -> str:
            count = self.game.action_count
            return ", ".join(self.game.action_name(move) if move in range(count) else repr(move) for move in some)

        if len(moves) <= MOST_MOVES_SHOWN:
            return names(moves) or "none; this is the opening position"
        end = MOST_MOVES_SHOWN // 4
        return f"{names(moves[:end])}, … {len(moves) - 2 * end:,} more …, {names(moves[-end:])}"


def seen(state: State) -> dict[str, Any]:
    """All that can be asked of a position, in lists of its own."""
    fields = {
        f"'{name}' for seat {seat}": list(values)
        for seat in range(state.game.players)
        for name, values in state.observation(seat).items()
    }
    return {**fields, "the legal moves": list(state.legal_actions()), "the returns": state.returns()}


def difference(one: dict[str, Any], other: dict[str, Any]) -> str:
    """The first, in words."""
    name = next(name for name in {**one, **other} if one.get(name) != other.get(name))
    values = repr(one.get(name)), repr(other.get(name))
    return f"{name}, {values[0]} against {values[1]}" if max(map(len, values)) < 200 else name
