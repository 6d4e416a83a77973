"""An exact value follows every option that `odds` and `solve` accept. They refuse the others."""

from fractions import Fraction

import pytest

import randolph_sim as rs
from randolph_sim.engine.options import Switch, Whole
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog, exact
from randolph_sim.stats.experiments import Run, odds_rows
from tests.support import SLUGS

CHECKED = {"odds": exact.odds_for, "solver": exact.solver_for}
PARTS = [(slug, name) for slug in SLUGS for name in CHECKED if getattr(catalog.spec(slug), name)]
MOONS = {"moons": "0,0,3,5,7,8,11", "planets": "1:5,4:5,6:10,9:10"}
POSITION = {**MOONS, "dice": "1,2,3,4,5,6,6"}
BOARD = "..../.RYB./.GKRY./.BRWGK./....../...../...."

# A set-up that is quick to solve, and in which each option has its effect.
SET_UPS = {
    ("derby", "odds"): {"variant": "recycling", "track": 2, "goal": 2},
    ("hand-in-hand", "odds"): {"variant": "puzzle"},
    ("mausefieber", "odds"): {"dice": 4},
    ("choo-choo", "solver"): {"train": "RRRBBBYYYGGG", "order": "RBRYR"},
    ("dumme-dame", "solver"): {"size": 3},
    ("gute-nachbarn", "solver"): {"board": BOARD},
    ("harun", "solver"): POSITION,
    ("moonstar", "solver"): POSITION,
    ("pferdeappel", "solver"): {"size": 4, "brown_plops": 1},
}
OTHER_VALUES = {
    "board": BOARD.replace("RYB", "R.."),
    "dice": "1,1,1,1,2,2,2",
    "endings": "none",
    "favourite": "6",
    "moons": "1,1,1,1,2,2,2",
    "order": "GRRR",
    "planet_values": "15,8,6,4",
    "planets": "1:15,2:5,3:1,4:1",
    "push_offs": "2,3",
    "tiles": "x++/+.x/++x",
    "train": "BRBRBRYYYGGG",
    "words": ["care", "core", "stone"],
}


def other_values(option, present):
    """Its extremes. A map has none: each game's own tests change that."""
    if isinstance(option, Whole):
        values = [option.low, option.low + 1, option.high]
    elif "choices" in option.field():
        values = [value for value, _ in reversed(option.field()["choices"])]
    elif isinstance(option, Switch):
        values = [not present]
    else:
        values = [OTHER_VALUES[option.name]] if option.name in OTHER_VALUES else []
    return [value for value in values if value != present]


def changed_games(slug, name, option_name):
    set_up = SET_UPS.get((slug, name), {})
    game = rs.load(slug, **set_up)
    for value in other_values(game.info.option(option_name), game.options[option_name]):
        yield rs.load(slug, **{**set_up, option_name: value})


def exact_values(game, name):
    part = CHECKED[name](game)
    if name == "solver":
        answer = finish(part.solve(game))
        return answer["value"], answer["line"]
    runs = [Run(experiment, 0, 0) for experiment in part.experiments(game)]
    for run in runs:
        finish(run.work())
    return [measure.exact for run in runs for measure in run.measures]


def declared(kind):
    for slug, name in PARTS:
        for option in getattr(getattr(catalog.spec(slug), name), kind):
            if option != "map":
                yield pytest.param(slug, name, option, marks=[pytest.mark.slow] if slug == "arale-chan" else [])


@pytest.mark.parametrize(("slug", "name"), PARTS)
def test_an_option_that_is_not_declared_is_refused(slug, name):
    part, names = getattr(catalog.spec(slug), name), {option.name for option in catalog.info(slug).options}
    accepted = [*part.options, *part.unaffected_by]
    assert len(set(accepted)) == len(accepted) and set(accepted) <= names
    for variant in catalog.info(slug).variants:
        assert CHECKED[name](rs.load(slug, variant=variant.name)) is part
    for option in names - set(accepted):
        game = rs.load(slug)
        game.options[option] = "another value"
        with pytest.raises(rs.RandolphError, match=f"cannot take {option} into account"):
            CHECKED[name](game)


@pytest.mark.parametrize(("slug", "name", "option"), list(declared("options")))
def test_an_option_that_is_followed_changes_an_exact_value(slug, name, option):
    usual = exact_values(rs.load(slug, **SET_UPS.get((slug, name), {})), name)
    assert any(exact_values(game, name) != usual for game in changed_games(slug, name, option))


@pytest.mark.parametrize(
    ("slug", "name", "option"), [case for case in declared("unaffected_by") if "odds" in case.values]
)
def test_an_option_that_is_said_not_to_matter_changes_no_trial(slug, name, option):
    """Trials that go through the rules would show it."""

    def trials(game):
        experiments = CHECKED[name](game).experiments(game)
        return [(each.measures, finish(each.trial(seed))) for each in experiments for seed in range(4)]

    changed = next(changed_games(slug, name, option))
    assert trials(changed) == trials(rs.load(slug, **SET_UPS.get((slug, name), {})))


@pytest.mark.skipif("derby" not in SLUGS, reason="RANDOLPH_ONLY leaves the game out")
def test_a_chosen_track_that_cannot_be_solved_is_simulated_and_not_shortened():
    game = rs.load("derby", players=4, track=20, extra_boards=2)
    rows = odds_rows(CHECKED["odds"](game).experiments(game)[0], 5, 1)
    assert {row["exact"] for row in rows} == {None} and "too many positions" in rows[0]["name"]


@pytest.mark.skipif("mausefieber" not in SLUGS, reason="RANDOLPH_ONLY leaves the game out")
def test_plain_cubes_win_by_their_number_alone():
    # One, two and three cubes of five; for each, any of them and the highest.
    assert exact_values(rs.load("mausefieber", variant="mako", dice=5), "odds") == [0, 0, 0, 0, 1, 1]
    assert exact_values(rs.load("mausefieber", dice=2), "odds")[0] == Fraction(15, 36)
