import json
import math
import random
from fractions import Fraction
from xml.etree import ElementTree

import pytest

import randolph_sim as rs
from randolph_sim.cli import main
from randolph_sim.stats.display import written
from randolph_sim.stats.intervals import Estimate

MARKUP = '<img src=x onerror="alert(1)">'


def shapes(plot, name):
    return ElementTree.fromstring(plot._repr_svg_()).findall(f"{{*}}{name}")


@pytest.mark.parametrize(
    ("value", "percent", "text"),
    [
        (Fraction(44, 9), False, "44/9 ≈ 4.889"),
        (Fraction(1, 4), True, "1/4 = 25%"),
        (Fraction(6, 3), False, "2"),
        (Fraction(2, 3) ** 20, False, "≈ 0.0003007"),
        (1983, False, "1983"),
        (2**53, False, "9,007,199,254,740,992"),
        pytest.param(10**5000, False, "1.000e+5000", id="huge"),
        (0.1 + 0.2, False, "0.3"),
        (0.99996, True, "99.996%"),
        (math.nan, False, "nan"),
        (Estimate(0.14812, 0.1412, 0.1553, 100), True, "14.8% (14.1% to 15.5%)"),
        (Estimate(3.0, math.nan, math.nan, 1), False, "3"),
        (None, False, ""),
    ],
)
def test_values_are_written_to_be_read(value, percent, text):
    assert " ".join(written(value, percent)).strip() == text


def test_a_table_is_its_rows_and_says_what_it_leaves_out():
    assert rs.table({"a": 1}) == [{"name": "a", "value": 1}]
    assert rs.table({"a": {"b": 1}}) == [{"name": "a", "b": 1}]
    assert repr(rs.table([{"a": 1}, {"b": 0.5}], percent="b")) == "a  b\n1\n   50%"
    long = rs.table({"n": n} for n in range(1000))
    assert len(long) == 1000 and long._repr_html_().count("<tr>") == 201
    assert "first 200 of 1,000 rows" in repr(long)
    assert "empty" in repr(rs.table([]))


def test_a_readers_text_stays_text():
    assert "<img" not in rs.table([{MARKUP: MARKUP}, {MARKUP: [MARKUP]}], MARKUP)._repr_html_()
    plot = rs.plot({MARKUP: {MARKUP: 1}}, title=MARKUP, x=MARKUP, y=MARKUP)
    assert "<img" not in plot._repr_html_()
    assert MARKUP in [text.text for text in shapes(plot, "text")]


def test_bars_stand_in_order_and_in_proportion():
    plot = rs.plot({4: Fraction(1, 2), 1: 0.25, 2: Estimate(0.125, 0.1, 0.15, 50)})
    (one, low), (two, lower), (four, high) = [(float(b.get("x")), float(b.get("height"))) for b in shapes(plot, "rect")]
    assert (high / low, high / lower, (four - two) / (two - one)) == pytest.approx((2, 4, 2), rel=0.01)
    assert "1: 0.25; 2: 0.125; 4: 0.5" in plot._repr_svg_()
    assert "from 50 trials" in plot._repr_html_()


def test_a_line_breaks_at_a_gap():
    lines = shapes(rs.plot([1, 2, None, 3, 4, 5], "lines"), "polyline")
    assert [len(line.get("points").split()) for line in lines] == [2, 3]


@pytest.mark.parametrize("kind", ["bars", "lines"])
@pytest.mark.parametrize("values", [[0], [5, 5], [-2, -2], [1e-200, 0], {0.5: 10**40, 0.6: 1}, {(1, 2): 1, None: 2}])
def test_odd_values_stay_within_the_picture(values, kind):
    plot = rs.plot(values, kind)
    heights = [float(shape.get("y") or shape.get("cy")) for shape in shapes(plot, "rect") + shapes(plot, "circle")]
    assert len(heights) == len(values) and all(0 <= height <= 200 for height in heights)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: rs.table([1]), "Each row of a table is a dict"),
        (lambda: rs.table([{"share": 1}], percent="shar"), "Did you mean 'share'"),
        (lambda: rs.plot([]), "no values"),
        (lambda: rs.plot({"a": "b"}), "Only numbers"),
        (lambda: rs.plot([math.inf]), "too large"),
        (lambda: rs.plot(range(10**9)), "at most 5,000"),
        (lambda: rs.plot(range(201), "bars"), "at most 200 bars"),
        (lambda: rs.plot({n: [1] for n in range(7)}), "at most 6 series"),
        (lambda: rs.plot([1], "line"), "Did you mean 'lines'"),
        (lambda: rs.odds("push-over", trials=0), "number of trials"),
        (lambda: rs.solve("push-over"), "solver"),
    ],
)
def test_bad_input_is_refused(call, message):
    with pytest.raises(rs.RandolphError, match=message):
        call()


def test_a_turn_shows_exact_beside_simulated():
    turn = rs.turn("push-over", lambda dice, total: total <= 2)
    for shown, size in [(turn._repr_html_(), "10,000"), (repr(turn), "10,000"), (repr(turn.simulate(50)), "50")]:
        assert "4/27" in shown and "exactly 44/9" in shown and f"from {size} trials" in shown
    assert "<svg" in turn._repr_html_()
    by_lot = rs.turn("turbo-car", lambda xs: random.randrange(3))._repr_html_()
    assert "cannot be counted" in by_lot and "exact" not in by_lot and "Mean" not in by_lot


def test_odds_and_solve_answer_as_the_commands_do(capsys):
    main(["odds", "push-over", "--trials", "30", "--seed", "4", "--format", "json"])
    odds = rs.odds("push-over", trials=30, seed=4)
    assert odds == [{**row, "exact": Fraction(row["exact"])} for row in json.loads(capsys.readouterr().out)]
    assert Fraction(44, 9) in [row["exact"] for row in odds] and "44/9" in odds._repr_html_()
    main(["solve", "dr-futsch", "--format", "json"])
    printed = json.loads(capsys.readouterr().out)
    assert rs.solve("dr-futsch") == {**printed, "exact": Fraction(printed["exact"])}
