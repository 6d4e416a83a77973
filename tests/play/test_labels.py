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
