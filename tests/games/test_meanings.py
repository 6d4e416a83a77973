"""Where an observation's sentence says how to get a name from a number, that gives the names in the moves."""

import re
from operator import attrgetter

import pytest

import randolph_sim as rs
from tests.support import SLUGS


@pytest.mark.parametrize("slug", SLUGS)
def test_a_list_of_names_that_a_meaning_cites_is_that_of_the_moves(slug):
    game = rs.load(slug)
    for field in game.observation_fields():
        for path in re.findall(r"game\.([\w.]+)\[", field.description):
            names = attrgetter(path)(game)
            moves = "\n".join(map(game.action_name, range(game.action_count)))
            assert max(field.high) <= len(names) and names[0] in moves


@pytest.mark.skipif("stop" not in SLUGS, reason="not chosen")
def test_the_thiefs_point_is_named_as_its_meaning_says():
    game = rs.load("stop")
    state = game.new_state()
    assert "game.city.names[point]" in game.observation_fields()["thief"].description
    action = state.legal_actions()[0]
    ends = [game.city.names[each.observation(0)["thief"][0]] for each in (state, state.after(action))]
    assert game.action_name(action) == "-".join(ends)
