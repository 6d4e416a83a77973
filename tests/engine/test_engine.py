import subprocess
import sys

import numpy as np
import pytest
from scipy import stats

import randolph_sim as rs
from randolph_sim.engine.dice import throws
from randolph_sim.engine.game import HIDDEN
from randolph_sim.engine.rng import KeyedRandom, below, nth_seed, pick_weighted, shuffle
from randolph_sim.scene.svg import text
from tests.support import played, toys_added


def first_draw(seed, stream=0, position=0):
    rng = KeyedRandom(seed, stream)
    rng.seek(position)
    return rng.random()


def test_a_numbered_draw_does_not_depend_on_earlier_ones():
    rng = KeyedRandom(5)
    for _ in range(9):
        rng.random()
    rng.seek(3)
    assert rng.random() == first_draw(5, position=3) != first_draw(5, position=4)


@pytest.mark.parametrize(
    "draw",
    [
        lambda n, rng=KeyedRandom(1): rng.random(),  # noqa: B008
        lambda n: first_draw(n),
        lambda n: first_draw(n << 32),
        lambda n: first_draw(1, stream=n),
        lambda n: first_draw(1, position=n),
        lambda n: first_draw(nth_seed(1, n)),
    ],
    ids=["in a row", "by seed", "by a seed's high bits", "by stream", "by position", "by game"],
)
def test_neighbouring_draws_are_uniform_and_independent(draw):
    cells = (np.array([draw(n) for n in range(20_000)]) * 8).astype(int)
    assert stats.chisquare(np.bincount(cells[::2] * 8 + cells[1::2], minlength=64)).pvalue > 0.001


def test_weighted_picks_and_shuffles_are_fair():
    rng = KeyedRandom(2)
    picks = np.bincount([pick_weighted(rng, [(0, 1), (1, 2), (2, 3)]) for _ in range(6000)])
    assert stats.chisquare(picks, [1000, 2000, 3000]).pvalue > 0.001
    orders = {}
    for _ in range(6000):
        shuffle(rng, items := [0, 1, 2])
        orders[tuple(items)] = orders.get(tuple(items), 0) + 1
    assert len(orders) == 6 and stats.chisquare(list(orders.values())).pvalue > 0.001


def test_throws_count_the_ways():
    assert throws([4, 2], 2) == [([0, 2], 4), ([1, 1], 16), ([2, 0], 16)]
    assert throws([6, 0], 3) == [([3, 0], 216)]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"slug": "pushover"}, "no game 'pushover'. Did you mean 'push-over'"),
        ({"slug": "../engine"}, "no game '../engine'"),
        ({"slug": "turbo-car", "variant": "twocars"}, "Did you mean 'two-cars'"),
        ({"slug": "turbo-car", "lap": 3}, "no option 'lap'. Did you mean 'laps'"),
        ({"slug": "turbo-car", "laps": 7}, "laps must be a whole number from 1 to 6, not 7"),
        ({"slug": "turbo-car", "laps": True}, "not True"),
        ({"slug": "turbo-car", "laps": 1.5}, "not 1.5"),
        ({"slug": "turbo-car", "hourglass_from": "pick-up"}, "Did you mean 'pickup'"),
        ({"slug": "turbo-car", "map": "map.json"}, "map must be the content of a JSON file"),
        ({"slug": "turbo-car", "variant": "two-cars", "players": 3}, r"\(two-cars\) must be 2, not 3"),
        ({"slug": "push-over", "players": 5}, "from 2 to 4, not 5"),
        ({"slug": "push-over", "push_offs": "6,6"}, "must differ"),
        ({"slug": "push-over", "push_offs": 6}, "must be 2 numbers"),
        ({"slug": "push-over", "pushed_collect": "maybe"}, "true or false"),
    ],
)
def test_a_bad_set_up_is_refused_with_its_cause(arguments, message):
    with pytest.raises(rs.RandolphError, match=message):
        rs.load(**arguments)


def test_options_may_be_text_or_numpy_values():
    game = rs.load("push-over", np.int64(2), push_offs="12, 4", pushed_collect="Yes", max_turns=np.int32(9))
    assert game.options == {"push_offs": [4, 12], "spare_carriers": True, "pushed_collect": True, "max_turns": 9}


def test_a_window_rotates_and_hides_choices_until_it_closes():
    with toys_added():
        game = rs.load("toy-auction", 3, "sealed")
    state = played(game, "offer 2", "offer 0")
    assert (state.undecided(), state.masked(1).choices) == ([2], [HIDDEN, 2])
    closing = state.event(3, seat=0)
    assert (closing.action, closing.revealed) == (HIDDEN, [4, 2, 3])
    state.apply_action(3)
    assert (state.lots, state.undecided()) == ([1, 0, 0], [1, 2, 0])


def test_a_win_shared_by_everyone_is_worth_nothing():
    state = rs.load("turbo-car", players=3).new_state()
    state.winners = [0, 2]
    assert state.returns() == [0.5, -1, 0.5]
    state.winners = [0, 1, 2]
    assert state.returns() == [0, 0, 0]


def test_text_in_a_picture_stays_text():
    assert "<b>" not in text('<b>"', 0, 0, 10, class_='"><b>')


def test_a_state_draws_itself_without_the_other_sides_secrets():
    picture = played(rs.load("jekyll-hyde"), "set up JJJJ/HHHH", "set up JJJJ/HHHH")._repr_svg_()
    assert picture.startswith("<svg") and "Red Jekyll b2" in picture and "Blue Jekyll" not in picture


def test_the_package_imports_nothing_heavy_and_its_functions_survive_their_namesakes():
    script = """
import sys, randolph_sim as rs
assert not {"numpy", "pandas", "randolph_sim.engine"} & set(sys.modules)
import randolph_sim.play.viewer, randolph_sim.games.catalog
assert rs.games() == rs.games() != [] and rs.games.catalog.slugs()
assert not {"numpy", "pandas", "matplotlib"} & set(sys.modules)
print(type(rs.play("push-over")).__name__)
"""
    assert (
        subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=120).stdout == "Board\n"
    )


@pytest.mark.parametrize("limit", [0, 1, 3, 1000, 2**21 - 1, 2**21, 2**21 + 1, 2**32, 2**40 + 1, 10**30])
def test_a_whole_draw_is_the_float_draw_rounded_down(limit):
    whole, fraction = KeyedRandom(7), KeyedRandom(7)
    assert [below(whole, limit) for _ in range(200)] == [int(fraction.random() * limit) for _ in range(200)]
