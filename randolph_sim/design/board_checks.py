"""The checks of a game on the board: its records, view and bots. A docstring is what a check establishes."""

from xml.etree import ElementTree

from randolph_sim.bots.base import LEVELS
from randolph_sim.bots.table import make_bot
from randolph_sim.design.trial import CheckError, Trial, difference, require, seen
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.play import records
from randolph_sim.play.match import Match
from randolph_sim.play.records import HUMAN, Record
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
