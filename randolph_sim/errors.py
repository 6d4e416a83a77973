"""The errors that bad input raises. Each message names the cause."""

import os
from collections.abc import Iterable, Mapping

MOST_CHOICES_LISTED = 12
LONGEST_QUOTE = 60
OWN_MODULES: set[str] = set()  # those that hold a designer's own game


class RandolphError(ValueError):
    """Input that the package refuses. It is a `ValueError`, and its message names the cause.

    >>> rs.load("push-over", players=9)
    Traceback (most recent call last):
    randolph_sim.errors.RandolphError: The number of players of Push Over must be a whole number from 2 to 4, not 9.
    """


class OptionError(RandolphError):
    """A refusal about options. A program is told their names, and a person at a form their labels.

    `values` fill the sentence's `{}`s. Each named blank stands for an option, and `options` gives that option's name.
    """

    def __init__(self, sentence: str, *values: object, **options: str) -> None:
        super().__init__(sentence, *values)
        self.options = options

    def __str__(self) -> str:
        return self._filled(self.options)

    def labelled(self, labels: Mapping[str, str]) -> str:
        """`labels` are by the options' names."""
        return self._filled({blank: f"“{labels.get(name, name)}”" for blank, name in self.options.items()})

    def _filled(self, blanks: Mapping[str, str]) -> str:
        return str(self.args[0]).format(*self.args[1:], **blanks)


class OptionContentError(OptionError):
    """A fault within the value of `option`, such as a map. The sentence names the place, and a form adds the field."""

    def labelled(self, labels: Mapping[str, str]) -> str:
        return f"“{labels[self.options['option']]}”: {self}"


class IllegalActionError(RandolphError):
    """An action that the rules do not allow now.

    >>> rs.load("push-over").new_state().string_to_action("stop")
    Traceback (most recent call last):
    randolph_sim.errors.IllegalActionError: 'stop' is not legal now. Choose from: throw.
    """


class RecordError(RandolphError):
    """A saved game that cannot be opened.

    >>> try:
    ...     rs.play("push-over", record="{}")
    ... except rs.RecordError:
    ...     print("That is no saved game.")
    That is no saved game.
    """


class BotError(RandolphError):
    """A user's own bot has crashed, or played an illegal action.

    >>> class Lost(rs.Bot):
    ...     def choose(self, sight, rng):
    ...         return 99
    >>> rs.simulate("push-over", bots=Lost)
    Traceback (most recent call last):
    randolph_sim.errors.BotError: The bot Lost played 99, which is not one of its legal actions, ...
    """


class GameError(RandolphError):
    """A fault in a designer's own game. For a crash, the message has the line of your file.

    >>> rs.Info(slug="pig", title="Pig", players="two", endings={})
    Traceback (most recent call last):
    randolph_sim.errors.GameError: players must be a number or a list of numbers, as in [2, 3, 4], not 'two'.
    """


class MissingListError(RandolphError):
    """A word list that is named by its fingerprint, and has not been supplied."""

    def __init__(self, message: str, fingerprint: str = "") -> None:
        super().__init__(message)
        self.fingerprint = fingerprint


def own_fault(error: BaseException, what: str = "") -> GameError | None:
    """The error with the designer's own line, if it came by way of one. `what` replaces the error's own words."""
    import traceback  # slow to import, and only needed on a mistake

    frames = list(traceback.walk_tb(error.__traceback__))
    own = [(frame, line) for frame, line in frames if frame.f_globals.get("__name__") in OWN_MODULES]
    if OWN_MODULES and frames and isinstance(error, NotImplementedError) and frames[-1] not in own:
        return GameError(f"The game needs a method {frames[-1][0].f_code.co_name}.")
    if not own:
        return None
    import linecache

    file, line = own[-1][0].f_code.co_filename, own[-1][1]
    what = what or (str(error) if isinstance(error, RandolphError) else f"{type(error).__name__}: {error}")
    text = linecache.getline(file, line).strip()
    return GameError(f"{os.path.basename(file)}, line {line}: {what}" + (text and f"\n    {text}"))  # noqa: PTH119


class OwnFaults:
    """Within this, a crash in a designer's own game becomes a `GameError`."""

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        crashed = isinstance(error, Exception | SystemExit) and not isinstance(error, RandolphError)
        if error is not None and crashed and (fault := own_fault(error)):
            raise fault from error


def quoted(value: object) -> str:
    """A user's value, cut short enough to stand in a message."""
    text = repr(value)
    return text if len(text) <= LONGEST_QUOTE else text[: LONGEST_QUOTE - 1] + "…"


def nearest(word: object, choices: Iterable[str]) -> str:
    """A sentence to append to a refusal: the closest valid choice, or else the choices."""
    from difflib import get_close_matches  # slow to import, and only needed on a mistake

    names = list(choices)
    close = get_close_matches(str(word)[:LONGEST_QUOTE].lower(), names, n=1)
    if close:
        return f" Did you mean '{close[0]}'?"
    if not names:
        return " There are none to choose from."
    more = ", …" if len(names) > MOST_CHOICES_LISTED else "."
    return " Choose from: " + ", ".join(names[:MOST_CHOICES_LISTED]) + more
