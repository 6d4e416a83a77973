"""One turn under a reader's own rule: its exact odds, and a simulation to hold beside them."""

import contextlib
import io
import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from randolph_sim.engine.game import Game
from randolph_sim.engine.options import whole_number
from randolph_sim.engine.rng import MAX_SEED
from randolph_sim.errors import RandolphError, quoted
from randolph_sim.scene.svg import escape
from randolph_sim.stats.charts import plot
from randolph_sim.stats.display import Rows, framed, written
from randolph_sim.stats.intervals import Estimate, Tally

MAX_TRIALS = 10**9
REPEATS = 200  # of each question, to tell a rule that draws lots from one that does not
NO_ODDS = "The rule does not always give the same answer to the same dice, so its odds cannot be counted."

Outcome = int | str
Rule = Callable[..., Any]
Throw = Callable[[Sequence[int]], int]


class TurnModel(NamedTuple):
    """`play` is one turn: it asks the rule, and gets each die from `throw(faces)`. The rule gives one of `answers`."""

    play: Callable[[Any, Rule, Throw], Outcome]
    parameters: Sequence[str]
    answers: Sequence[object]
    outcome_label: str
    order: Callable[[Any], Any] | None = None


class Turn:
    """What `rs.turn` gives. `exact` is the chance of each outcome, and `mean` their mean where they are numbers."""

    def __init__(self, game: Game, model: TurnModel, rule: Rule) -> None:
        self.game = game
        self.model = model
        self._rule = _checked(rule, model)
        self._draws_lots = False
        self._answers: dict[tuple[int, ...], Any] = {}
        chances: dict[Outcome, Fraction] = {}
        for outcome, chance in self._ways(()):
            chances[outcome] = chances.get(outcome, Fraction(0)) + chance
        self._exact = {outcome: chances[outcome] for outcome in sorted(chances, key=model.order)}

    @property
    def exact(self) -> dict[Outcome, Fraction]:
        """The chance of each outcome that can happen."""
        if self._draws_lots:
            raise RandolphError(f"{NO_ODDS} Use simulate.")
        return dict(self._exact)

    @property
    def mean(self) -> Fraction:
        """The mean outcome, exactly."""
        return sum((_as_number(outcome) * chance for outcome, chance in self.exact.items()), Fraction(0))

    def simulate(self, trials: int = 10_000, seed: int = 0) -> "Trials":
        """Play the turn many times. The same seed gives the same dice, on any machine."""
        trials = whole_number("The number of trials", trials, 1, MAX_TRIALS)
        draw = random.Random(whole_number("The seed", seed, 0, MAX_SEED)).random
        play, game, rule = self.model.play, self.game, self._rule

        def throw(faces: Sequence[int]) -> int:
            return faces[int(draw() * len(faces))]

        counts = Counter(play(game, rule, throw) for _ in range(trials))
        possible = {*counts, *(() if self._draws_lots else self._exact)}
        return Trials(self, {outcome: counts[outcome] for outcome in sorted(possible, key=self.model.order)})

    @cached_property
    def _usual(self) -> "Trials":
        with contextlib.redirect_stdout(io.StringIO()):
            return self.simulate()

    def _repr_html_(self) -> str:
        return self._usual._repr_html_()

    def __repr__(self) -> str:
        return repr(self._usual)

    def _ways(self, thrown: tuple[int, ...]) -> Iterator[tuple[Outcome, Fraction]]:
        """Each way in which a turn that begins with these dice can end, with its chance from here."""
        left = list(thrown)

        def throw(faces: Sequence[int]) -> int:
            if not left:
                raise _NextDie(faces)
            return left.pop(0)

        try:
            outcome = self.model.play(self.game, self._ask, throw)
        except _NextDie as stop:
            faces = stop.args[0]
        else:
            yield outcome, Fraction(1)
            return
        for face, count in Counter(faces).items():
            for outcome, chance in self._ways((*thrown, face)):
                yield outcome, chance * Fraction(count, len(faces))

    def _ask(self, *situation: int) -> Any:
        if situation not in self._answers:
            self._answers[situation] = answer = self._rule(*situation)
            with contextlib.redirect_stdout(io.StringIO()):  # a rule may print, to be debugged
                self._draws_lots |= any(self._rule(*situation) != answer for _ in range(REPEATS))
        return self._answers[situation]


class Trials(dict[Outcome, Estimate]):
    """What `Turn.simulate` gives: each outcome's share with its 95% interval. `counts` has how often it came."""

    def __init__(self, turn: Turn, counts: dict[Outcome, int]) -> None:
        self.turn = turn
        self.counts = counts
        self.trials = sum(counts.values())
        super().__init__({outcome: Tally(self.trials, count, count).chance() for outcome, count in counts.items()})

    @property
    def mean(self) -> Estimate:
        """The mean outcome, with its 95% interval."""
        values = [(_as_number(outcome), count) for outcome, count in self.counts.items()]
        total, squares = (sum(value**power * count for value, count in values) for power in (1, 2))
        return Tally(self.trials, total, squares).mean()

    def _series(self) -> dict[str, dict[Outcome, Any]]:
        return {"simulated": self} if self.turn._draws_lots else {"exact": self.turn.exact, "simulated": self}

    def _table(self) -> Rows:
        label, series = self.turn.model.outcome_label, self._series()
        rows = ({label: outcome, **{name: each.get(outcome, 0) for name, each in series.items()}} for outcome in self)
        return Rows(rows, f"{self.turn.game.info.title}: one turn", percent=True)

    def _remarks(self) -> list[str]:
        remarks = [NO_ODDS] if self.turn._draws_lots else []
        if hasattr(self, "mean"):
            simulated = " ".join(written(self.mean)).strip()
            exact = "" if remarks else f"exactly {' '.join(written(self.turn.mean)).strip()}; "
            remarks.append(f"Mean: {exact}simulated {simulated}.")
        return remarks

    def _repr_html_(self) -> str:
        table = self._table()
        chart = plot(self._series(), "bars", x=self.turn.model.outcome_label, y="chance", percent=True)
        remarks = [f"<p>{escape(line)}</p>" for line in self._remarks()]
        return framed(table.title, chart._repr_svg_(), *remarks, table.html())

    def __repr__(self) -> str:
        return "\n".join([repr(self._table()), *self._remarks()])


class NoMeanError(RandolphError, AttributeError):
    """So that `hasattr(turn, "mean")` can be asked."""


class _NextDie(Exception):
    """Stops a turn at the first die that is still to be thrown."""


def _as_number(outcome: Outcome) -> int:
    if isinstance(outcome, str):
        raise NoMeanError(f"Outcomes such as {quoted(outcome)} are not numbers, so they have no mean.")
    return outcome


def _checked(rule: Rule, model: TurnModel) -> Rule:
    import inspect  # slow to import

    form = f"rule({', '.join(model.parameters)})"
    if not callable(rule):
        raise RandolphError(f"A rule is a function {form}, given with no brackets after its name, not {quoted(rule)}.")
    try:
        inspect.signature(rule).bind(*model.parameters)
    except TypeError as error:
        raise RandolphError(f"The rule must be a function {form}: {error}.") from None
    answers = list(model.answers)

    def asked(*situation: int) -> Any:
        answer = rule(*situation)
        if answer in answers:
            return answers[answers.index(answer)]
        when = ", ".join(f"{name}={value}" for name, value in zip(model.parameters, situation, strict=True))
        forgot = " Is a return missing?" if answer is None else ""
        allowed = f"{', '.join(map(str, answers[:-1]))} or {answers[-1]}"
        raise RandolphError(f"For {when} the rule gave {quoted(answer)}. It must give {allowed}.{forgot}")

    return asked
