from collections import Counter
from importlib.resources import files

import pytest

from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.play.puzzles import has_puzzles, puzzles_of
from randolph_sim.play.review import Review
from randolph_sim.play.viewer import Viewer
from tests.support import toys_added

with toys_added():
    SOLVED = [slug for slug in catalog.slugs() if getattr(catalog.spec(slug).solver, "winning_moves", None)]
BOUNDED = [slug for slug in catalog.slugs() if catalog.spec(slug).goal]


@pytest.mark.parametrize("slug", SOLVED)
def test_the_solver_verifies_every_puzzle_and_the_review_proves_it(slug):
    with toys_added():
        puzzles = puzzles_of(slug)
        assert len(puzzles) >= 2
        for puzzle in puzzles:
            table = puzzle.attempt().table
            game, state = table.game, table.state
            winning = finish(catalog.spec(slug).solver.winning_moves(state.clone()))
            assert [game.action_name(action) for action in winning] == puzzle.winning
            if puzzle in (puzzles[0], puzzles[-1]):
                losing = next(action for action in state.legal_actions() if action not in winning)
                verdict = finish(catalog.judge_of(game)(table.sight(state.player), losing, table.hint_rng()))
                assert verdict.proven and verdict.best in winning
                assert verdict.with_best[state.player] == 1 > verdict.with_played[state.player]


def answered(attempt):
    while not attempt.state.is_terminal() and not Viewer(attempt).choosers():
        finish(attempt.step())
    return attempt.remark()


@pytest.mark.parametrize("slug", SOLVED)
def test_a_win_thrown_away_on_a_later_move_is_refuted_and_a_won_puzzle_says_so(slug):
    with toys_added():
        winning_moves, later_mistakes = catalog.spec(slug).solver.winning_moves, 0
        for puzzle in puzzles_of(slug)[-3:]:
            attempt, thrown_away = puzzle.attempt(), False
            while not attempt.state.is_terminal():
                winning = finish(winning_moves(attempt.state.clone()))
                wrong = [action for action in attempt.state.legal_actions() if action not in winning]
                if wrong and attempt.undo_points and not thrown_away:
                    thrown_away, later_mistakes = True, later_mistakes + 1
                    ply = len(attempt.table.actions)
                    attempt.move(wrong[0])
                    while Viewer(attempt).choosers():
                        attempt.move(attempt.state.legal_actions()[0])
                    assert "Right" not in attempt.remark()
                    remark = answered(attempt)
                    if attempt.state.is_terminal():
                        assert "Undo, and try again" in remark and attempt.state.winners != attempt.humans
                    else:
                        assert " answers with " in remark and finish(winning_moves(attempt.state.clone())) == []
                    while len(attempt.table.actions) > ply:
                        attempt.undo()
                attempt.move(winning[0])
                assert "try again" not in answered(attempt)
            assert attempt.remark().startswith("Solved!")
            review = Review(attempt)
            finish(review.work)
            assert review.points[0]["index"] == len(puzzle.record.actions)
        assert later_mistakes


def has_won(before, after, seat):
    if before.game.slug == "ketten-go":
        return after.prisoners[seat] > before.prisoners[seat] and sum(after.chains(1 - seat)) < sum(
            before.chains(1 - seat)
        )
    return after.winners == [seat]


class Minimax:
    """Knows only the rules, and leaves out no action. It tries first those that have decided a position before."""

    def __init__(self, seat):
        self.seat, self.decisive = seat, Counter()

    def wins_by(self, state, action, moves):
        after = state.after(action)
        if has_won(state, after, self.seat):
            return True
        moves -= state.player == self.seat and (after.player != self.seat or after.turns > state.turns)
        return moves > 0 and not after.is_terminal() and self.wins(after, moves)

    def wins(self, state, moves):
        attacking = state.player == self.seat
        for action in sorted(state.legal_actions(), key=lambda action: -self.decisive[attacking, moves, action]):
            if self.wins_by(state, action, moves) == attacking:
                self.decisive[attacking, moves, action] += 1
                return attacking
        return not attacking


def test_the_games_that_store_puzzles_are_those_that_say_so():
    stored = [slug for slug in catalog.slugs() if (files(catalog.package(slug)) / "puzzles.json").is_file()]
    assert stored == [slug for slug in catalog.slugs() if has_puzzles(catalog.spec(slug))]


@pytest.mark.parametrize("slug", BOUNDED)
@pytest.mark.parametrize("numbers", [slice(1), pytest.param(slice(1, None), marks=pytest.mark.slow)], ids=["1", "rest"])
def test_plain_minimax_finds_just_the_stored_move_and_no_faster_win(slug, numbers):
    for puzzle in puzzles_of(slug)[numbers]:
        state = puzzle.attempt().state
        minimax = Minimax(state.player)
        winning = [action for action in state.legal_actions() if minimax.wins_by(state, action, puzzle.within)]
        assert [state.game.action_name(action) for action in winning] == puzzle.winning
        assert puzzle.within >= 2 and not minimax.wins(state, puzzle.within - 1)


@pytest.mark.parametrize("slug", BOUNDED)
def test_the_puzzles_differ_and_grow_longer(slug):
    puzzles = puzzles_of(slug)
    assert [puzzle.within for puzzle in puzzles] == catalog.spec(slug).goal.lengths
    assert len({puzzle.record.seed for puzzle in puzzles}) == len(puzzles) == 8


def finish_turn(attempt, choose):
    while Viewer(attempt).choosers() and not attempt.remark().startswith("Solved!"):
        attempt.move(choose())
    return answered(attempt)


@pytest.mark.parametrize("slug", BOUNDED)
@pytest.mark.parametrize("numbers", [slice(1), pytest.param(slice(1, None), marks=pytest.mark.slow)], ids=["1", "rest"])
def test_a_wrong_move_is_refuted_and_a_right_one_meets_the_longest_defence(slug, numbers):
    for puzzle in puzzles_of(slug)[numbers]:
        check_attempt(puzzle.attempt(), puzzle.within)


def check_attempt(attempt, within):
    minimax, seat = Minimax(attempt.state.player), attempt.state.player
    assert f"in {within} moves." in attempt.remark() and "only" not in attempt.remark()
    for left in range(within, 0, -1):
        state, ply = attempt.state.clone(), len(attempt.table.actions)
        wrong = next((each for each in state.legal_actions() if not minimax.wins_by(state, each, min(left, 2))), None)
        if left <= 2 and wrong is not None:
            attempt.move(wrong)
            remark = finish_turn(attempt, lambda: attempt.state.legal_actions()[0])
            assert remark.endswith("Undo, and try again.") and "lets the win go" not in remark
            if left == 2 and not attempt.state.is_terminal():
                assert f"You chose {attempt.view.describe(state, wrong)}. That does not " in remark
                assert " in 2 moves. " in remark and " answers with " in remark
                assert not minimax.wins(attempt.state, 1)
            while len(attempt.table.actions) > ply:
                attempt.undo()
        remark = finish_turn(attempt, lambda: finish(attempt.hint(seat)).action)
        # No faster win exists, so the longest defence lasts to the last move.
        assert remark.startswith("Solved!") if left == 1 else f"any defence. You have {left - 1} move" in remark
