"""Ids are what is stored and sent; labels are what a person reads."""

import pytest

from randolph_sim.analysis.studies import Study
from randolph_sim.engine.options import Choice
from randolph_sim.errors import RandolphError
from randolph_sim.games import catalog
from randolph_sim.play.lab_service import LabService
from randolph_sim.play.labels import in_words
from randolph_sim.widgets.designers_lab.fields import option_field

whole_catalog = pytest.mark.skipif(bool(catalog.only()), reason="needs games that RANDOLPH_ONLY leaves out")
PACE = Choice("pace", "Pace", {"slow": "At a walk", "fast": "At a run"})


def test_a_choice_shows_its_labels_and_takes_only_its_ids():
    assert PACE.field()["choices"] == [["slow", "At a walk"], ["fast", "At a run"]]
    assert Choice("pace", "Pace", ["slow"]).field()["choices"] == [["slow", "slow"]]
    field = option_field(PACE, "slow")
    field.control.label = "At a run"
    assert (field.read(), field.text(), in_words(PACE, "fast")) == ("fast", "fast", "At a run")
    with pytest.raises(RandolphError, match="cannot be 'At a run'"):
        PACE.check("At a run")


@whole_catalog
def test_an_experiment_is_offered_by_its_label_and_started_by_its_id():
    lab = LabService({"game": "turbo-car"})
    assert ["five dice", "Throw five dice"] in lab.handle({"type": "open"})["form"]["questions"]
    assert lab.handle({"type": "start", "question": "five dice", "trials": 1})["progress"]["trials"] == 1
    assert "error" in lab.handle({"type": "start", "question": "Throw five dice", "trials": 1})


@whole_catalog
def test_a_ladder_holds_only_its_own_matches_between_levels():
    stored = Study(catalog.info("leggere"))  # it has two ladders, and a contest whose id says "against" too
    matches = ["easy against random", "normal against easy", "strong against normal"]
    for group, games in [("", 400), ("pairs", 40)]:
        assert [(row["Match"], row["Games"]) for row in stored.ladder_rows(group)] == [(one, games) for one in matches]
