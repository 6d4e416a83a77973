"""The checks of a game's secrets, for each seat and for an onlooker. A docstring is what a check establishes."""

import json
import random
from typing import Any

from randolph_sim.bots.table import make_bot
from randolph_sim.design.trial import CheckError, Trial, difference, require
from randolph_sim.engine.game import HIDDEN, SPECTATOR, Game, State
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.play import frames
from randolph_sim.play.match import Match
from randolph_sim.play.records import HUMAN, Record
from randolph_sim.play.viewer import Viewer

MOST_MOVES_TRIED = 30  # of one game's secret ones


def _who(seat: int) -> str:
    return "an onlooker (rs.SPECTATOR)" if seat == SPECTATOR else f"seat {seat}"


def _observed(state: State, seat: int) -> dict[str, Any]:
    fields = state.public_observation() if seat == SPECTATOR else state.observation(seat)
    return {f"its observation of '{name}'": row for name, row in fields.items()}


def _shown(game: Game, seat: int, actions: list[int], thinking: bool = True) -> dict[str, Any]:
    match = Match(Record(game, [HUMAN if other == seat else "easy" for other in range(game.players)], 0, actions))
    viewer, table = Viewer(match), match.table
    shown = _observed(match.state, seat) | {"the log": viewer.log, "the board": json.dumps(frames.frame(viewer))}
    if thinking and match.state.actions_of(seat):
        advice = finish(catalog.adviser_of(game)(table.sight(seat), table.hint_rng()))
        shown["the hint"] = [advice.action, advice.reason, advice.odds]
        shown["its bot's move"] = finish(make_bot(game, "normal").think(table.sight(seat), table.hint_rng()))
    return shown


def secrets_are_kept(trial: Trial) -> None:
    """A secret changes nothing that a seat or an onlooker is shown."""
    game, compared = trial.game, 0
    games = 30 if trial.thorough else 8
    for seed, seat in enumerate([number % game.players for number in range(games)] + [SPECTATOR] * (games // 4)):
        one, other = trial.twin_histories(seed, seat)
        trial.moves = one
        if one != other:
            compared += 1
            if (shown := _shown(game, seat, one)) != (twin := _shown(game, seat, other)):
                raise _leak(trial, seat, other, difference(shown, twin))
    trial.moves = []
    require(compared, "No move is ever hidden from a seat. The state's event must give rs.HIDDEN for a secret one.")


def _leak(trial: Trial, seat: int, other: list[int], where: str) -> CheckError:
    """With the fewest moves that show it."""
    game, one = trial.game, trial.moves
    secret = next(index for index, action in enumerate(one) if action != other[index])
    for length in range(secret + 1, len(one) + 1):
        shown, twin = (_shown(game, seat, actions[:length], thinking=False) for actions in (one, other))
        if shown != twin:
            trial.moves, where = one[:length], difference(shown, twin)
            break
    played, instead = game.action_name(one[secret]), game.action_name(other[secret])
    who = _who(seat)
    return CheckError(
        f"A secret leaks. {who[0].upper()}{who[1:]} cannot see whether move {secret + 1} is {played!r} or "
        f"{instead!r}, and yet that changes {where}. _hide must overwrite all that follows from a secret."
    )


def events_agree_with_the_state(trial: Trial) -> None:
    """A secret move's event tells each seat, and an onlooker, no more and no less than the position does."""
    # Only moves that are sometimes hidden count: a memory game shows a thing to all, and then hides it on purpose.
    game, rng = trial.game, random.Random(0)
    seats = [*range(game.players), SPECTATOR]
    games = [trial.play(seed).actions for seed in range(10 if trial.thorough else 2)]
    secret: set[int] = set()
    for actions in games:
        for state, action in trial.steps(actions):
            if not state.polled and any(state.event(action, seat).action == HIDDEN for seat in seats):
                secret.update(state.legal_actions() if state.is_chance_node() else [action])
    for actions in games:
        places = [index for index, action in enumerate(actions) if action in secret]
        half = MOST_MOVES_TRIED // 2
        tried = {*places[:half], *rng.sample(places, min(half, len(places)))}
        for index, (state, action) in enumerate(trial.steps(actions)):
            if index in tried and not state.polled:
                others = [other for other in state.legal_actions() if other != action]
                rng.shuffle(others)
                for seat in seats:
                    if seat != state.player and others:
                        _compare_moves(trial, state, seat, action, others)
                _check_onlooker(trial, state, action)


def _compare_moves(trial: Trial, state: State, seat: int, action: int, others: list[int]) -> None:
    """`action` is the last of the trial's moves, and `others` could have been played in `state` instead."""
    after, told = state.after(action), repr(state.event(action, seat))
    if after.is_terminal():
        return
    known, telling = _observed(after, seat), False
    for other in others:
        twin, told_apart = state.after(other), repr(state.event(other, seat)) != told
        if (observed := _observed(twin, seat)) != known:
            if told_apart or twin.is_terminal():
                return
            raise _leak(trial, seat, [*trial.moves[:-1], other], difference(known, observed))
        telling |= told_apart
        if not telling and state.event(action, seat).action == HIDDEN:
            return  # both keep it, and one other move is sample enough
    require(
        not telling,
        f"A secret leaks. _hide keeps move {len(trial.moves)}, {trial.in_words([action])!r}, from {_who(seat)}, and "
        "yet its event gives it away, to the log and to bots. event must give rs.HIDDEN to all who may not see it.",
    )


def _check_onlooker(trial: Trial, state: State, action: int) -> None:
    blind = [seat for seat in range(trial.game.players) if state.event(action, seat).action == HIDDEN]
    if blind and state.event(action, SPECTATOR).action != HIDDEN:
        raise CheckError(
            f"A secret leaks. The event of move {len(trial.moves)}, {trial.in_words([action])!r}, is hidden from seat "
            f"{blind[0]}, but not from {_who(SPECTATOR)}. Players who share a screen all see what an onlooker does."
        )
