"""The tables and plots that a chapter displays."""

import pandas as pd
import pytest
from bs4 import BeautifulSoup

from randolph_sim.analysis import plots
from randolph_sim.stats.intervals import Estimate
from randolph_sim.widgets import BUILDING, chapter


@pytest.fixture
def in_book(monkeypatch):
    monkeypatch.setenv(BUILDING, "1")


def test_a_reader_gets_a_dataframe_a_figure_and_a_card_that_needs_no_book(capsys):
    table = chapter.table([{"Games": 1200, "Won": Estimate(0.5, 0.4, 0.6, 100), "Note": "<b>" + "long " * 20}])
    assert isinstance(table, pd.DataFrame)
    assert (table["Games"].sum(), table["Won"][0]) == (1200, "50.0% (40.0% to 60.0%)")
    assert "&lt;b&gt;" + "long " * 19 in table._repr_html_()
    figure, axes = plots.canvas()
    assert chapter.plot(figure, "Empty") is figure
    axes.set_title("Added later")
    assert "Added later" in figure._repr_mimebundle_()["image/svg+xml"]
    card = BeautifulSoup(chapter.facts("push-over").data, "html.parser")
    assert ".ra-card" in card.style.string and "randolph print push-over" in card.text
    assert all(link["href"].startswith("https://") for link in card.select("a[href]"))
    chapter.say(games=1200)
    assert capsys.readouterr().out == ""


def test_a_plots_alternative_text_names_its_axes_and_its_key(in_book):
    half = Estimate(0.5, 0.4, 0.6, 100)
    figure = plots.trends({"easy": [half], '"strong"': [half]}, ["2"], "players", "games\nwon")
    picture = BeautifulSoup(chapter.plot(figure, "Wins by level").data, "html.parser").svg
    assert picture["aria-label"] == 'Wins by level. Across: players. Up: games won. Key: easy, "strong".'


def test_percentages_on_an_axis_have_only_the_decimals_they_need():
    _, axes = plots.canvas()
    plots.in_percent(axes)
    axes.set_yticks([-0.01, -1e-17, 0.07, 0.125])
    assert [label.get_text() for label in axes.get_yticklabels()] == ["−1%", "0%", "7%", "12.5%"]


def test_an_interval_stays_in_one_piece_and_other_brackets_stay_text(in_book):
    row = {
        "share": Estimate(0.5, 0.4, 0.6, 100),
        "mean": Estimate(1239, -99, 2577, 100).decimal(0),
        "words": "<b> (back to start)",
    }
    table = BeautifulSoup(chapter.table([row]).data, "html.parser")
    assert [cell.text for cell in table("td")] == ["50.0% (40.0% to 60.0%)", "1,239 (-99 to 2,577)", row["words"]]
    assert [part.text for part in table.select(".rnd-interval")] == ["(40.0% to 60.0%)", "(-99 to 2,577)"]
