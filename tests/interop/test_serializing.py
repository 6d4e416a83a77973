"""An OpenSpiel state comes back whole, whatever its game's options."""

import json
import pickle
import random
import subprocess
import sys
from importlib.resources import files

import pyspiel
import pytest

import randolph_sim as rs
from randolph_sim.games import catalog
from randolph_sim.interop import openspiel
from tests.support import SLUGS

MAP_FILES = {slug: files(catalog.package(slug)) / "map.json" for slug in SLUGS}
MAPS = {slug: json.loads(file.read_text("utf-8")) for slug, file in MAP_FILES.items() if file.is_file()}
OPTIONS = [
    *[(slug, {"map": content}) for slug, content in MAPS.items()],
    ("iago", {"words": ["cat", "cart", "dog"], "endings": "S,ED"}),
    ("moonstar", {"dice": "1,2,3,4,5,6,6"}),
    ("push-over", {"push_offs": [3, 9]}),
    ("ketten-go", {"komi": 0.5, "rings": 3}),
    ("ketten-go", {"komi": -1}),
    ("parallel-slalom", {"variant": "large", "red_marble": "small"}),
    ("turbo-car", {"variant": "championship", "laps": 2}),
]


def begun(game):
    state, rng = game.new_initial_state(), random.Random(1)
    while len(state.history()) < 12 and not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
    return state


def facts(state):
    return state.get_game().rules.options, state.history(), state.legal_actions(), state.information_state_string(0)


@pytest.mark.parametrize(("slug", "options"), OPTIONS, ids=[slug for slug, _ in OPTIONS])
def test_a_state_survives_pickling_and_serializing(slug, options):
    game = openspiel.load(slug, **options)
    assert game.rules.options == rs.load(slug, **options).options
    for state in (begun(game), begun(game).resample_from_infostate(0, random.Random(1).random)):
        assert facts(pickle.loads(pickle.dumps(state))) == facts(state)
        _, restored = pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(game, state))
        assert facts(restored) == facts(state)


def test_options_may_be_given_as_openspiels_parameters():
    openspiel.register()
    game = pyspiel.load_game("randolph_stop", {"map": json.dumps(MAPS["stop"])})
    assert pyspiel.load_game(str(game)).rules.options["map"] == MAPS["stop"]
    for given, laps in [("", 1), (",laps=2", 2)]:
        assert pyspiel.load_game(f"randolph_turbo_car(variant=championship{given})").rules.options["laps"] == laps
    with pytest.raises(rs.RandolphError, match="escaped_options must be"):
        pyspiel.load_game("randolph_stop(escaped_options=city)")


def test_a_process_that_has_never_seen_the_word_list_reads_the_state():
    state = begun(openspiel.load("iago", words=["cat", "cart", "dog"]))
    script = (
        "import pickle, sys, pyspiel; state = pickle.load(sys.stdin.buffer); game = state.get_game();"
        "print(pyspiel.load_game(str(game)).rules.options['words'], state.history())"
    )
    done = subprocess.run(
        [sys.executable, "-c", script], input=pickle.dumps(state), capture_output=True, timeout=120, check=True
    )
    assert done.stdout.decode().strip() == f"{state.get_game().rules.options['words']} {state.history()}"
