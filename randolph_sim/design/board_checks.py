"""The checks of a game on the board: its records, view, bots and secrets. A docstring is what a check establishes."""

import json
from typing import Any
from xml.etree import ElementTree

from randolph_sim.bots.base import LEVELS
from randolph_sim.bots.table import make_bot
from randolph_sim.design.trial import CheckError, Trial, difference, require, seen
from randolph_sim.engine.game import Game
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.play import frames, records
from randolph_sim.play.match import Match
from randolph_sim.play.records import HUMAN, Record
from randolph_sim.play.viewer import Viewer
from randolph_sim.scene.scene import Button, Spot


def records_replay(trial: Trial) -> None:
    """A record and its link replay."""
    game, table = trial.game, trial.play(5)
    text = records.write(table, ["random"] * game.players)
    for saved in (text, records.to_link(text)):
        record = records.read(saved)
        same = (record.actions, record.seed, record.game.options) == (table.actions, 5, game.options)
        require(same, "The record opens with other moves or options than it was saved with.")
    if (replayed := seen(Match(record).state)) != (played := seen(table.state)):
        raise CheckError(f"The record replays to another position: {difference(replayed, played)}.")


def view_offers_the_legal_actions(trial: Trial) -> None:
    """The view draws each position, and offers exactly the legal moves."""
    game, view = trial.game, catalog.view_of(trial.game)
    for state in trial.positions(6, most=12):
        seat = max(0, state.player)
        masked = state.masked(seat)
        scene = view.draw(masked, seat, [])
        ElementTree.fromstring(scene.svg())
        require(len({sprite.id for sprite in scene.sprites}) == len(scene.sprites), "Two sprites have the same id.")
        if state.player < 0:
            continue
        moves = view.moves(masked, seat)
        if wrong := ({move.action for move in moves} ^ set(state.legal_actions())) - {game.wait}:
            raise CheckError(f"The view and the rules disagree on whether to offer {trial.in_words(sorted(wrong))}.")
        require(view.prompt(masked, seat), "The view has no prompt.")
        paths = {tuple(target.id for target in move.path) for move in moves}
        hidden = any(path[:length] in paths for path in paths for length in range(len(path)))
        require(not hidden, "One move's targets are the beginning of another's, which could never be played.")
        for target in (target for move in moves for target in move.path):
            if isinstance(target, Spot):
                inside = 0 < target.x < scene.width and 0 < target.y < scene.height
                require(inside and target.label, f"The spot {target.id!r} must be in the picture, and have a label.")
            elif isinstance(target, Button) and target.label.startswith(("Give up", "Resign")):
                require(target.confirm, f"The button {target.label!r} must ask first: give it a confirm.")


def bots_are_legal_and_repeatable(trial: Trial) -> None:
    """Bots, hints and the review give legal moves, and depend only on the seed."""
    game, actions = trial.game, trial.play(7).actions
    for cut in range(0, len(actions), len(actions) // (12 if trial.thorough else 2) + 1):
        trial.moves = actions[:cut]
        match = Match(Record(game, [HUMAN] * game.players, 7, trial.moves))
        state, table = match.state, match.table
        if state.is_chance_node():
            continue
        before, sight, legal = seen(state), table.sight(state.player), state.legal_actions()
        for level in LEVELS:
            bot, times = make_bot(game, level), 1 + (cut == 0 or trial.thorough)
            choices = [finish(bot.think(table.sight(state.player), table.hint_rng())) for _ in range(times)]
            require(choices[0] in legal, f"The bot {level} chose a move that is not legal.")
            require(choices[0] == choices[-1], f"The bot {level} chose two different moves with the same seed.")
        advice = finish(catalog.adviser_of(game)(sight, table.hint_rng()))
        require(advice.action in legal and advice.reason, "The hint must be a legal move, with a reason.")
        verdict = finish(catalog.judge_of(game)(sight, actions[cut], table.hint_rng()))
        require(verdict.best in legal, "The review prefers a move that is not legal.")
        no_worse = verdict.with_best[state.player] >= verdict.with_played[state.player]
        require(no_worse, "The review rates its best move below the one that was played.")
        for chances in (verdict.with_best, verdict.with_played):
            sound = len(chances) == game.players and all(-1e-9 <= chance <= 1 + 1e-9 for chance in chances)
            require(sound, f"The review must give each seat a chance from 0 to 1, not {chances}.")
        require(match.view.describe(sight.state, actions[cut]), "The view has no words for the move in the review.")
        if (after := seen(state)) != before:
            raise CheckError(f"Thinking changed the position: {difference(after, before)}.")


def _shown(game: Game, seat: int, actions: list[int], thinking: bool = True) -> dict[str, Any]:
    match = Match(Record(game, [HUMAN if other == seat else "easy" for other in range(game.players)], 0, actions))
    viewer, table = Viewer(match), match.table
    shown: dict[str, Any] = {f"its observation of '{name}'": row for name, row in match.state.observation(seat).items()}
    shown |= {"the log": viewer.log, "the board": json.dumps(frames.frame(viewer))}
    if thinking and match.state.actions_of(seat):
        advice = finish(catalog.adviser_of(game)(table.sight(seat), table.hint_rng()))
        shown["the hint"] = [advice.action, advice.reason, advice.odds]
        shown["its bot's move"] = finish(make_bot(game, "normal").think(table.sight(seat), table.hint_rng()))
    return shown


def secrets_are_kept(trial: Trial) -> None:
    """A secret changes nothing that a seat is shown."""
    game, compared = trial.game, 0
    for seed in range(30 if trial.thorough else 8):
        seat = seed % game.players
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
    return CheckError(
        f"A secret leaks. Seat {seat} cannot see whether move {secret + 1} is {played!r} or {instead!r}, and yet "
        f"that changes {where}. _hide must overwrite all that follows from a secret."
    )
