"""Exercises that answer back. The right answer is computed from the game, and so are the common wrong ones."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from math import isclose
from numbers import Real
from typing import Any

from randolph_sim.engine.game import State
from randolph_sim.errors import RandolphError, nearest, quoted
from randolph_sim.scene.svg import escape
from randolph_sim.stats import written_numbers
from randolph_sim.stats.display import framed
from randolph_sim.stats.experiments import LONGEST_FRACTION

Value = Fraction | int | float


def share(cases: Iterable[bool]) -> Fraction:
    """Of some equally likely cases, those that are true."""
    listed = list(cases)
    return Fraction(sum(listed), len(listed))


def played(state: State, moves: Iterable[str]) -> State:
    """The same state, once the named moves have been made in it."""
    for move in moves:
        state.apply_action(state.string_to_action(move))
    return state


class Feedback:
    """What an exercise says of an answer. It is true if the answer is right."""

    def __init__(self, correct: bool, reason: str = "") -> None:
        self.correct = correct
        self.reason = reason

    def __bool__(self) -> bool:
        return self.correct

    def __repr__(self) -> str:
        return f"{'Right.' if self.correct else 'Not yet.'} {self.reason}".strip()

    def _repr_html_(self) -> str:
        return framed("", f'<p class="rnd-feedback{" rnd-right" * self.correct}">{escape(repr(self))}</p>')


class Exercise:
    """A question whose answer is checked by computing. `question` is short: the page gives the whole story."""

    def __init__(self, question: str) -> None:
        self.question = question

    def check(self, answer: Any) -> Feedback:
        """Say whether an answer is right, and if not, what may have gone wrong."""
        raise NotImplementedError

    def right_answers(self) -> Sequence[Any]:
        raise NotImplementedError

    def wrong_answers(self) -> Sequence[Any]:
        """The common ones, for each of which `check` has a word of its own."""
        raise NotImplementedError

    def __repr__(self) -> str:
        return self.question


class Number(Exercise):
    """`solve` gives the answer, and `slips` a word for each common wrong one. `hint` is for any other."""

    def __init__(
        self, question: str, solve: Callable[[], Value], slips: Callable[[], Mapping[Value, str]], hint: str
    ) -> None:
        super().__init__(question)
        self.solve = solve
        self.slips = slips
        self.hint = hint

    @cached_property
    def _known(self) -> tuple[Value, Mapping[Value, str]]:
        return self.solve(), self.slips()

    def check(self, answer: Any) -> Feedback:
        try:
            given = written_numbers.read(answer)
        except RandolphError as error:
            return Feedback(False, str(error))
        exact, slips = self._known
        if given._replace(slack=Fraction(0)).could_be(exact):
            return Feedback(True)
        miss = abs(given.value - Fraction(exact))
        near = {abs(given.value - Fraction(wrong)): word for wrong, word in slips.items() if given.could_be(wrong)}
        if given.could_be(exact):
            is_rough = abs(given.value) < 10 * given.slack and miss > abs(given.value) / 100  # one figure, and not near
            if is_rough or (near and min(near) <= miss):
                return Feedback(False, "That is too rough to tell. Give a fraction, or more places.")
            return Feedback(True, f"In full it is {_in_full(exact)}.")
        if near:
            return Feedback(False, near[min(near)])
        as_percentage = written_numbers.Written(given.value / 100, (given.slack or Fraction(1)) / 100)
        if 0 < exact < 1 and given.value and "%" not in str(answer) and as_percentage.could_be(exact):
            return Feedback(False, "If that is a percentage, put % after it.")
        return Feedback(False, self.hint)

    def right_answers(self) -> Sequence[Value]:
        return [self._known[0]]

    def wrong_answers(self) -> Sequence[Value]:
        return list(self._known[1])


class Chance(Number):
    """A number from 0 to 1."""

    def check(self, answer: Any) -> Feedback:
        feedback = super().check(answer)
        if feedback.reason == self.hint and not 0 <= written_numbers.read(answer).value <= 1:
            return Feedback(False, "A chance lies between 0 and 1, or between 0% and 100%.")
        return feedback


def _in_full(exact: Value) -> str:
    return f"{float(exact):.6g}" if isinstance(exact, float) or len(str(exact)) > LONGEST_FRACTION else str(exact)


def _moves(state: State) -> list[str]:
    return [state.action_to_string(action) for action in state.legal_actions()]


class Move(Exercise):
    """The answer is a move's name. `judge` works out whether an action is right in the position, and says why."""

    def __init__(self, question: str, position: Callable[[], State], judge: Callable[[Any, int], Feedback]) -> None:
        super().__init__(question)
        self.position = position
        self.judge = judge

    def check(self, answer: Any) -> Feedback:
        state = self.position()
        moves = _moves(state)
        if answer not in moves:
            return Feedback(False, f"There is no move {quoted(answer)} here.{nearest(answer, moves)}")
        return self.judge(state, state.string_to_action(answer))

    def right_answers(self) -> Sequence[str]:
        return [move for move in _moves(self.position()) if self.check(move)]

    def wrong_answers(self) -> Sequence[str]:
        return [move for move in _moves(self.position()) if not self.check(move)]


class Function(Exercise):
    """The answer is a function, which `judge` calls. `model` is a right one, and `slips` are common wrong ones."""

    def __init__(
        self,
        question: str,
        judge: Callable[[Any], Feedback],
        model: Callable[..., Any],
        slips: Iterable[Callable[..., Any]],
    ) -> None:
        super().__init__(question)
        self.judge = judge
        self.model = model
        self.slips = list(slips)

    def check(self, answer: Any) -> Feedback:
        if not callable(answer):
            return Feedback(False, f"Give the function itself, with no brackets after its name, not {quoted(answer)}.")
        return self.judge(answer)

    def right_answers(self) -> Sequence[Callable[..., Any]]:
        return [self.model]

    def wrong_answers(self) -> Sequence[Callable[..., Any]]:
        return self.slips


class Formula(Function):
    """A function of some whole numbers, held against `solve` in each of `cases`. `slips` has a word for wrong ones."""

    def __init__(
        self,
        question: str,
        solve: Callable[..., Value],
        cases: Sequence[Mapping[str, int]],
        slips: Mapping[Callable[..., Value], str],
        hint: str,
    ) -> None:
        super().__init__(question, self._judge, solve, slips)
        self.cases = cases
        self.words = slips
        self.hint = hint

    def _judge(self, formula: Callable[..., Any]) -> Feedback:
        given = [formula(*case.values()) for case in self.cases]
        for value in given:
            if not isinstance(value, Real):
                forgot = " Is a return missing?" if value is None else ""
                return Feedback(False, f"It must give a number, not {quoted(value)}.{forgot}")

        def misses(known: Callable[..., Value]) -> list[tuple[Mapping[str, int], Any]]:
            pairs = zip(self.cases, given, strict=True)
            return [(case, value) for case, value in pairs if not isclose(value, known(*case.values()), abs_tol=1e-9)]

        if not (wrong := misses(self.model)):
            return Feedback(True, f"It holds in all {len(self.cases)} cases that were tried.")
        case, value = wrong[0]
        when = ", ".join(f"{name}={number}" for name, number in case.items())
        word = next((word for slip, word in self.words.items() if not misses(slip)), self.hint)
        return Feedback(False, f"For {when} it gives {float(value):.4g}. {word}")
