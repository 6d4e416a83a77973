import pickle

import pytest

import randolph_sim as rs
from randolph_sim.games import catalog
from randolph_sim.play.service import game_from
from tests.support import SLUGS


@pytest.mark.parametrize("slug", SLUGS)
def test_a_forms_refusal_names_the_field_by_its_label(slug):
    for option in catalog.info(slug).options:
        with pytest.raises(rs.RandolphError) as refusal:
            game_from(slug, {"options": {option.name: "1,?"}})
        message = str(refusal.value)
        assert f"“{option.label}”" in message
        assert not message.startswith(option.name) and "_" not in message


def test_a_program_is_still_told_the_options_name():
    with pytest.raises(rs.RandolphError, match=r"^push_offs must be 2 numbers"):
        rs.play("push-over", push_offs="6")


def refusals(slug, **setup):
    """What a program is told, and what a form is."""
    if slug not in SLUGS:
        pytest.skip("RANDOLPH_ONLY leaves the game out")
    with pytest.raises(rs.RandolphError) as program:
        rs.load(slug, variant=setup.get("variant"), **setup["options"])
    with pytest.raises(rs.RandolphError) as form:
        game_from(slug, setup)
    assert str(pickle.loads(pickle.dumps(program.value))) == str(program.value)  # as from a worker
    return str(program.value), str(form.value)


def test_options_that_do_not_go_together_are_both_named():
    assert refusals("moonstar", variant="more-moons", options={"moon_count": 8, "dice_count": 9}) == (
        "This variant needs more moons than dice, but moon_count is 8 and dice_count is 9.",
        "This variant needs more moons than dice, but “Moons” is 8 and “Dice” is 9.",
    )


def test_what_was_typed_is_quoted_as_it_stands():
    for message in refusals("push-over", options={"push_offs": "{option} of max_turns {"}):
        assert message.endswith("not '{option} of max_turns {'.")


def test_a_form_puts_the_field_before_a_fault_in_a_map():
    program, form = refusals("stop", options={"map": "[]"})
    assert program.startswith("The map must be") and form == f"“Your own city (a JSON file)”: {program}"
