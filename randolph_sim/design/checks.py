"""Runs the checks that every game passes. `randolph check` and the archive's own tests both come here."""

import html
import textwrap
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from randolph_sim.bots.guests import describe_fault
from randolph_sim.design import board_checks, rule_checks, secret_checks
from randolph_sim.design.trial import CheckError, Trial
from randolph_sim.design.watchdog import HangError, watched
from randolph_sim.engine.game import Game
from randolph_sim.engine.info import Info
from randolph_sim.errors import OwnFaults, own_fault
from randolph_sim.games import catalog
from randolph_sim.games.spec import GameSpec

Check = Callable[[Trial], None]

# Where one of these fails, the others would only fail because of it.
FOUNDATIONS: list[Check] = [
    rule_checks.action_names_are_unique,
    rule_checks.random_play_ends,
    rule_checks.clones_are_independent,
    rule_checks.an_onlooker_can_watch,
]
SECRETS: list[Check] = [secret_checks.secrets_are_kept, secret_checks.events_agree_with_the_state]
CHECKS: list[Check] = [
    *FOUNDATIONS,
    rule_checks.stubborn_play_ends,
    rule_checks.legal_actions_agree,
    rule_checks.illegal_actions_are_refused,
    rule_checks.observations_are_numbers,
    *SECRETS,
    rule_checks.resampling_keeps_what_was_seen,
    board_checks.records_replay,
    board_checks.view_offers_the_legal_actions,
    board_checks.bots_are_legal_and_repeatable,
]
PASSED, FAILED, SKIPPED = "ok", "FAILED", "not run"


class Result(NamedTuple):
    check: str
    result: str
    explanation: str = ""

    def __str__(self) -> str:
        return f"{self.result:8}{self.check}\n{textwrap.indent(self.explanation, ' ' * 8)}".rstrip()


class Report:
    """What `rs.check` gives. It is true if no check failed, and shows each failure with the moves that lead to it."""

    def __init__(self, results: Iterable[Result]) -> None:
        self.results = list(results)

    def __bool__(self) -> bool:
        return all(result.result == PASSED for result in self.results)

    def __repr__(self) -> str:
        return "\n".join(map(str, self.results))

    def _repr_html_(self) -> str:
        return f'<pre style="white-space: pre-wrap">{html.escape(repr(self))}</pre>'


def applies(check: Check, info: Info) -> bool:
    return info.secrets or check not in SECRETS


def failure(check: Check, game: Game, thorough: bool = False) -> str:
    """What is wrong, with the moves that show it. Empty if nothing is. Code that hangs raises `HangError`."""
    trial = Trial(game, thorough)
    try:
        with watched():
            check(trial)
    except HangError as error:
        raise HangError(f"{error}\n{_situation(trial)}") from None
    except KeyboardInterrupt as error:
        error.add_note(f"Check: {check.__doc__}\n{_situation(trial)}")
        raise
    except CheckError as error:
        cause = str(error)
    except Exception as error:
        cause = str(own_fault(error) or f"The game made Randolph fail with {describe_fault(error)}.")
    else:
        return ""
    return f"{cause}\n{_situation(trial)}"


def _situation(trial: Trial) -> str:
    moves = f"\nMoves: {trial.in_words(trial.moves)}" if trial.moves else ""
    return f"Set-up: {trial.game.variant}, {trial.game.players} players{moves}"


def run(spec: GameSpec, starting: Callable[[str], None] | None = None) -> Iterator[Result]:
    """On every variant, with the fewest players and with the most. `starting` is told of each check."""
    info, founded = spec.info, True
    with OwnFaults(), watched():
        games = [
            catalog.build(spec, players, variant.name, {})
            for variant in info.variants
            for players in sorted({min(info.player_counts(variant)), max(info.player_counts(variant))})
        ]
    for check in (check for check in CHECKS if applies(check, info)):
        claim = check.__doc__ or check.__name__
        if not founded:
            yield Result(claim, SKIPPED)
            continue
        if starting:
            starting(claim)
        try:
            explanation = next(filter(None, (failure(check, game) for game in games)), "")
            founded = not (explanation and check in FOUNDATIONS)
        except HangError as error:
            explanation, founded = str(error), False
        yield Result(claim, FAILED if explanation else PASSED, explanation)
