"""What every exercise must pass. A game's own tests hold its answers against a hand calculation."""

import re

import pytest

import randolph_sim as rs
from randolph_sim import locator
from randolph_sim.play.exercise_service import ExerciseService
from randolph_sim.stats.exercises import Function, Number
from tests.support import SLUGS

EXERCISES = [(slug, name) for slug in SLUGS for name in rs.spec(slug).exercises or ()]
BOOK = "".join(path.read_text() for path in locator.book_dir().rglob("*.md"))


@pytest.mark.parametrize(("slug", "name"), EXERCISES)
def test_the_right_answer_passes_and_each_common_slip_gets_its_own_word(slug, name):
    exercise = rs.exercise(slug, name)
    right, wrong = exercise.right_answers(), exercise.wrong_answers()
    assert right and all(map(exercise.check, right))
    said = [exercise.check(answer) for answer in wrong]
    assert said and not any(said) and all(feedback.reason for feedback in said)
    if isinstance(exercise, Number):
        assert [feedback.reason for feedback in said] == list(exercise.slips().values())
        assert exercise.check(f"{float(right[0]):.3f}") or abs(right[0]) < 0.01
    if not isinstance(exercise, Function):
        service = ExerciseService({"game": slug, "name": name})
        assert len({label for _, label in service.form()["moves"]}) == len(service.form()["moves"])
        assert service.handle({"type": "check", "answer": str(right[0])})["correct"]
    assert re.search(rf'exercise\("{slug}", "{name}"\)', BOOK), "no page asks it"
