"""Paired differences against hand calculations and SciPy, and the verdicts that are built on them."""

import math
import random

import pytest
from scipy import optimize, stats

import randolph_sim as rs
from randolph_sim.analysis import paired
from randolph_sim.analysis.measurement import Measurement
from randolph_sim.analysis.versions import Versions


def shares(gains, losses, pairs, z):
    return paired.of_shares([1] * gains + [-1] * losses + [0] * (pairs - gains - losses), z)


def test_the_risk_is_shared_among_the_measures():
    assert [paired.critical_z(tests) for tests in (1, 5)] == pytest.approx([1.95996, 2.57583], abs=1e-5)


def test_pairs_that_never_differ_still_leave_room_for_a_difference():
    assert shares(0, 0, 96, z=2).estimate == pytest.approx((0, -0.04, 0.04, 96))  # z² / (n + z²)
    mean = paired.of_means([0] * 96, z=2)
    assert (mean.found, mean.unequal_at_most) == (False, pytest.approx(0.04))


def test_a_share_differs_when_mcnemar_says_so():
    # (17 − 8) / √25 is 1.8, and (18 − 7) / √25 is 2.2.
    assert [shares(*counts, 100, z=2).found for counts in [(17, 8), (18, 7), (7, 18)]] == [False, True, True]
    assert shares(30, 0, 30, z=2).estimate == pytest.approx((1, 26 / 34, 1, 30))  # (n − z²) / (n + z²)


def test_the_bounds_of_a_share_are_where_the_score_is_z():
    gains, losses, pairs = 18, 7, 100
    for bound in shares(gains, losses, pairs, z=2.5).estimate[1:3]:

        def cost(loss, bound=bound):
            chances = [loss + bound, loss, 1 - 2 * loss - bound]
            return -stats.multinomial.logpmf([gains, losses, 75], pairs, chances)

        limits = (max(0, -bound) + 1e-6, (1 - bound) / 2 - 1e-6)
        loss = optimize.minimize_scalar(cost, bounds=limits, options={"xatol": 1e-9}).x
        score = (gains - losses - pairs * bound) / math.sqrt(pairs * (2 * loss + bound * (1 - bound)))
        assert abs(score) == pytest.approx(2.5, abs=1e-4)


def test_a_mean_has_the_interval_of_the_paired_t_test():
    before, after = list(range(20)), [number * number % 23 for number in range(20)]
    expected = stats.ttest_rel(after, before).confidence_interval(1 - 0.05 / 12)
    found = paired.of_means([new - old for old, new in zip(before, after, strict=True)], paired.critical_z(12))
    assert found.estimate[1:3] == pytest.approx(expected, abs=1e-3)


def test_nothing_is_concluded_from_too_few_pairs():
    assert not paired.of_means([5] * 19, 2).found and paired.of_means([5] * 20, 2).found
    assert not shares(19, 0, 19, z=2).found
    assert rs.compare("dumme-dame", {"size": 3}, 19, lead_every=0).verdict().startswith("Too few games")


@pytest.fixture(scope="module")
def short_games():
    return rs.measure("dumme-dame", 1000, lead_every=0, size=4)


def test_equal_versions_on_unrelated_games_seldom_differ(short_games):
    a, b = (Measurement(short_games.game, "random", lead_every=0) for _ in range(2))
    rng, alarms = random.Random(1), 0
    for _ in range(300):
        a.games, b.games = rng.choices(short_games.games, k=50), rng.choices(short_games.games, k=50)
        alarms += Versions(a, b).verdict().startswith("The versions differ")
    assert 0 < alarms <= 15  # one in twenty


def test_a_version_does_not_differ_from_itself():
    versions = Versions(*(rs.measure("dumme-dame", 40, size=4, lead_every=2) for _ in range(2)))
    summary = versions.summary()
    assert (summary["difference"] == 0).all() and not summary["differs"].any()
    z = stats.norm.isf(0.025 / len(summary))
    verdict = versions.verdict()
    assert verdict.startswith("No difference found in 40 pairs") and "same" not in verdict
    assert f"one larger than {100 * z * z / (40 + z * z):.1f} percentage points in a seat's wins is unlikely" in verdict
    assert versions.unequal_games() == []


def test_a_cap_is_found_on_the_same_seeds():
    versions = rs.compare("jekyll-hyde", {"max_plies": 20}, 20, seed=4, lead_every=0)
    rows = dict(list(versions.frame.groupby("version")))
    for name, options in [("A", {}), ("B", {"max_plies": 20})]:
        expected = rs.simulate("jekyll-hyde", 20, 4, **options).frame
        assert rows[name][expected.columns].reset_index(drop=True).equals(expected)
    shorter = rows["A"]["length"].mean() - rows["B"]["length"].mean()
    assert versions.verdict().startswith("The versions differ.")
    assert f"Length: lower in B by {shorter:.1f} moves." in versions.verdict()
    assert versions.summary().loc["outcome capped", "differs"]


def test_half_a_pair_is_never_counted():
    versions = Versions(*(Measurement(rs.load("dumme-dame"), "random", lead_every=0) for _ in range(2)))
    assert {(len(versions.a.games), len(versions.b.games)) for _ in versions.play(2)} == {(0, 0), (1, 1)}


def test_another_variant_brings_its_own_defaults_and_keeps_what_was_given():
    versions = rs.compare("turbo-car", {"variant": "championship"}, 1, lead_every=0, laps=1)
    assert versions.b.game.options == rs.load("turbo-car", variant="championship", laps=1).options
    assert versions.b.game.options != versions.a.game.options


@pytest.mark.parametrize(
    ("change", "cause"), [("size=4", "dict of options"), ({"sise": 4}, "Did you mean 'size'"), ({"size": 99}, "not 99")]
)
def test_a_bad_change_is_refused(change, cause):
    with pytest.raises(rs.RandolphError, match=cause):
        rs.compare("dumme-dame", change)


@pytest.mark.parametrize("change", [{}, {"size": "4"}, "dumme-dame"])
def test_a_change_that_changes_nothing_is_refused(change):
    with pytest.raises(rs.RandolphError, match="B is the same as A"):
        rs.compare("dumme-dame", change, size=4)
