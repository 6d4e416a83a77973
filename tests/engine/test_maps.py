import json
from importlib.resources import files

import pytest

import randolph_sim as rs
from randolph_sim.engine.maps import MapCache, Part, shipped

FOLDERS = sorted(folder.name for folder in files("randolph_sim.games").iterdir() if (folder / "map.json").is_file())


def test_a_refusal_names_the_place_of_the_fault():
    rows = Part({"floors": [{"rows": ["ab", 7]}]}).field("floors").items("floor")[0].field("rows").items("row")
    with pytest.raises(rs.RandolphError, match=r"^Row 2 of floor 1 of the map must be text, not 7\.$"):
        rows[1].text()


@pytest.mark.parametrize("value", [70.5, True, "70", None, 101, 1e300, 10**400], ids=lambda value: str(value)[:9])
def test_what_is_no_whole_number_in_range_is_refused(value):
    with pytest.raises(rs.RandolphError, match="a whole number from 0 to 100"):
        Part(value).whole(0, 100)


@pytest.mark.parametrize("folder", FOLDERS)
def test_a_map_saved_with_decimal_points_plays_as_it_did_without(folder):
    content = json.loads(json.dumps(shipped(f"randolph_sim.games.{folder}")), parse_int=float)
    ours, theirs = (rs.load(folder.replace("_", "-"), map=given).new_state() for given in (None, content))
    for ply in range(30):
        actions = ours.legal_actions()
        assert theirs.legal_actions() == actions
        if not actions:
            break
        for state in (ours, theirs):
            state.apply_action(actions[ply % len(actions)])
        assert repr(theirs.observation(0)) == repr(ours.observation(0))


def test_users_maps_push_each_other_out_of_the_cache_and_never_our_own():
    cache = MapCache("randolph_sim.games.stop", lambda content: [content])
    ours, first = cache.of(None), cache.of({"n": 0})
    assert cache.of({"n": 0}) is first
    for n in range(1, 5):
        assert cache.of({"n": n}) == [{"n": n}]
    assert cache.of({"n": 0}) is not first
    assert cache.of(None) is ours
