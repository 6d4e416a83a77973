import pytest

from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.play.puzzles import puzzles_of
from randolph_sim.play.review import Review
from randolph_sim.play.viewer import Viewer
from tests.support import toys_added

with toys_added():
    SOLVED = [slug for slug in catalog.slugs() if getattr(catalog.spec(slug).solver, "winning_moves", None)]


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
