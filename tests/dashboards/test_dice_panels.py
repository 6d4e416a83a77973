"""The panels' numbers against values worked by hand, and the widgets that show them."""

from fractions import Fraction
from itertools import product

import pytest

from randolph_sim.analysis.panels import Comparison, Control, Panel, Report
from randolph_sim.games import catalog
from randolph_sim.games.push_over.study.panel import rule_of
from randolph_sim.games.push_over.ui import odds
from randolph_sim.stats.intervals import Estimate
from randolph_sim.widgets import panel_html
from randolph_sim.widgets.address import Query
from randolph_sim.widgets.dice_lab import DiceLab, PanelTab

WITH_PANELS = [slug for slug in catalog.slugs() if catalog.spec(slug).panel]


def report(slug, **settings):
    panel = catalog.spec(slug).panel
    return panel.report(**panel.defaults() | settings)


def exact(shown):
    return {row.name: str(row.exact) for row in shown.rows}


def driver(*policy):
    return {f"extra_on_{xs}_x": more for xs, more in enumerate(policy)}


def test_push_over_with_one_die():
    assert exact(report("push-over", second_up_to=0)) == {
        "Mean distance": "2",
        "Bust": "0",
        **{f"Distance {pips}": "1/3" for pips in (1, 2, 3)},
    }


def test_push_over_with_two_dice():
    # Of nine throws, the totals 2, 3 and 4 come up once, twice and three times.
    assert exact(report("push-over", second_up_to=3, third_up_to=1)) == {
        "Mean distance": "40/9",
        "Bust": "1/3",
        "Distance 4": "1/9",
        "Distance 6": "2/9",
        "Distance 8": "1/3",
    }


def test_push_over_knows_its_best_rule():
    # A first 1 is worth (7 + 6 + 8) / 3, a 2 is worth (6 + 8 + 0) / 3, and a 3 is kept.
    best = report("push-over", second_up_to=2, third_up_to=2)
    assert (exact(best)["Mean distance"], exact(best)["Bust"]) == ("44/9", "4/27")
    assert "No rule goes farther" in best.summary
    assert "The farthest rule averages 4.89" in report("push-over", second_up_to=0).summary


def test_push_over_marks_the_rule_at_its_risk_and_distance():
    axes = report("push-over", second_up_to=3, third_up_to=1).plots[1].figure.axes[0]
    marks = {line.get_label(): line.get_xydata().tolist() for line in axes.lines}
    assert marks["Yours"] == [[1 / 3, 40 / 9]]
    assert marks["The farthest"] == [[4 / 27, 44 / 9]]


def test_the_sliders_reach_only_real_rules():
    assert {rule_of(*limits) for limits in product(range(4), range(1, 5))} <= set(odds.all_rules())


@pytest.mark.parametrize(
    ("x_faces", "policy", "stall", "crash"),
    [
        (2, (0, 0, 0, 0), "1/27", "0"),
        (2, (1, 1, 1, 1), "8/81", "1/81"),
        (2, (2, 2, 2, 2), "40/243", "11/243"),
        (2, (2, 2, 2, 0), "5/27", "2/81"),  # stall: 4/9 × 1/9 + 2/9 × 4/9 + 1/27; crash: 2/9 × 1/9
        (3, (2, 2, 2, 2), "5/16", "3/16"),
        (0, (2, 2, 2, 2), "0", "0"),
    ],
)
def test_turbo_car_in_one_turn(x_faces, policy, stall, crash):
    values = exact(report("turbo-car", x_faces=x_faces, **driver(*policy)))
    assert (values["Stall in a turn"], values["Crash in a turn"]) == (stall, crash)


def test_turbo_car_over_a_race():
    shown = report("turbo-car", x_faces=3, turns=2, **driver(2, 2, 2, 2))
    assert exact(shown)["Crash within 2 turns"] == "87/256"  # 1 − (13/16)²
    assert "33.98%" in shown.summary
    assert [row.name for row in report("turbo-car", turns=12).rows[2:]] == [
        f"Crash within {turns} turns" for turns in (5, 10, 12)
    ]


@pytest.mark.parametrize("slug", WITH_PANELS)
def test_a_long_simulation_closes_in_on_the_exact_values(slug):
    for row in report(slug, trials=300_000).rows:
        width = row.estimate.high - row.estimate.low
        assert row.estimate.trials == 300_000
        assert abs(row.estimate.value - row.exact) <= width < 0.03, row.name  # about four standard errors


@pytest.mark.parametrize("slug", WITH_PANELS)
def test_the_seed_alone_decides_the_dice(slug):
    assert report(slug, seed=3).rows == report(slug, seed=3).rows != report(slug, seed=4).rows


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("end", [0, -1])
@pytest.mark.parametrize("slug", WITH_PANELS)
def test_a_panel_is_drawn_with_its_sliders_at_either_end(slug, end):
    groups = catalog.spec(slug).panel.controls.values()
    shown = report(slug, **{control.name: control.values[end] for group in groups for control in group})
    assert panel_html.findings(shown).count("<svg") == len(shown.plots) > 0
    assert "nan" not in panel_html.table(shown.rows)


def test_an_interval_that_misses_is_marked():
    estimate = Estimate(0.5, 0.4, 0.6, 100)
    assert "†" not in panel_html.table([Comparison("hit", Fraction(1, 2), estimate)])
    assert "60.00%) †" in panel_html.table([Comparison("miss", Fraction(1, 3), estimate)])


def test_each_panel_has_a_tab_that_is_worked_out_when_opened():
    lab = DiceLab()
    assert [tab.slug for tab in lab.tabs] == WITH_PANELS
    assert "<svg" in lab.tabs[0].results.value
    assert not lab.tabs[1].results.value
    lab.chooser.selected_index = 1
    assert "<svg" in lab.tabs[1].results.value


def test_a_failure_replaces_the_old_figures():
    controls = {"Dice": [Control("faces", "Faces", range(3), 2)]}
    tab = PanelTab(
        "toy", Panel("Toy", "", controls, lambda faces: Report(f"<{6 // faces}>", [], [])), Query(""), lambda: None
    )
    tab.refresh()
    assert "&lt;3&gt;" in tab.results.value
    tab.sliders["faces"].value = 0
    assert "by zero" in tab.results.value
    assert "&lt;3&gt;" not in tab.results.value
