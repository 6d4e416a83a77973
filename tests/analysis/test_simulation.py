import io

import pandas as pd
import pytest
from scipy import stats

import randolph_sim as rs
from randolph_sim.analysis import simulation, tables
from randolph_sim.analysis.workers import pool
from randolph_sim.stats.intervals import Tally


def tally_of(values):
    tally = Tally()
    for value in values:
        tally.add(value)
    return tally


@pytest.mark.parametrize(("hits", "trials"), [(0, 10), (1, 3), (10, 10), (7, 1000), (512, 1000)])
def test_a_chance_has_wilsons_interval(hits, trials):
    expected = stats.binomtest(hits, trials).proportion_ci(method="wilson")
    found = tally_of([1] * hits + [0] * (trials - hits)).chance()
    assert (found.value, found.low, found.high) == pytest.approx((hits / trials, expected.low, expected.high))


@pytest.mark.parametrize("trials", [2, 3, 6, 7, 12, 500])
def test_a_mean_has_students_interval(trials):
    values = [n * n % 17 for n in range(trials)]
    expected, found = stats.ttest_1samp(values, 0).confidence_interval(), tally_of(values).mean()
    assert found.high - found.value == pytest.approx((expected.high - expected.low) / 2, rel=1e-3)


def test_one_seed_gives_the_same_games_with_one_and_two_workers():
    with pool(2) as executor:
        for slug in (listing.slug for listing in rs.games()):
            one, two = (rs.simulate(slug, 2, 3, "easy", executor=used).frame for used in (None, executor))
            pd.testing.assert_frame_equal(one, two, obj=slug)
    assert one.equals(rs.simulate(slug, 2, 3, "easy", workers=2).frame)
    assert not one.equals(rs.simulate(slug, 2, 4, "easy").frame)


def test_a_simulation_has_its_rows_summary_and_plot():
    result = rs.simulate("push-over", games=60, seed=1, bots=["easy", "random"])
    frame, summary = result.frame, result.summary()
    assert list(frame.columns) == ["game", "length", "outcome", "return_0", "return_1", "seed"]
    assert summary.loc["seat 0 (easy) wins", "estimate"] == (frame["return_0"] == 1).mean() > 0.9
    assert summary.loc["length", "estimate"] == pytest.approx(frame["length"].mean())
    assert result.plot()._repr_png_().startswith(b"\x89PNG")


def test_a_rows_seed_replays_its_game_and_its_length_leaves_out_chance():
    row = rs.simulate("push-over", games=3, seed=1).frame.iloc[2]
    table = simulation.play(rs.load("push-over"), "random", int(row["seed"]))
    assert row["length"] == sum(not table.game.action_name(action).startswith("die") for action in table.actions)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"bots": "strng"}, "Did you mean 'strong'"),
        ({"bots": ["easy", "easy"], "players": 3}, "2 names were given for 3 seats"),
        ({"bots": 3}, "by name"),
        ({"games": 0}, "number of games"),
        ({"seed": -1}, "seed"),
        ({"workers": 0}, "number of workers"),
    ],
)
def test_a_bad_simulation_is_refused(arguments, message):
    with pytest.raises(rs.RandolphError, match=message):
        rs.simulate("push-over", **arguments)


def test_no_exported_text_can_run_as_a_formula():
    tables.write_csv([{"=a": "=1+1", "b": " @x", "c": -1.5, "d": "-2", "e": "-2+3"}], out := io.StringIO())
    assert out.getvalue() == "'=a,b,c,d,e\n'=1+1,' @x,-1.5,-2,'-2+3\n"
