"""The charts can be read and followed: by eye at any width, by keyboard, and without JavaScript."""

import random
from itertools import combinations

import pytest
from bs4 import BeautifulSoup

from randolph_sim import RandolphError
from randolph_sim.atlas import charts, figures, labels
from randolph_sim.atlas.labels import Box
from randolph_sim.games import catalog

LINKS = ".atlas-chart a:visible"


def overlaps(boxes):
    return [(one, other) for one, other in combinations(boxes, 2) if one.meets(other)]


def test_labels_of_a_heap_of_points_cover_neither_each_other_nor_a_point():
    rng, frame = random.Random(1), Box(0, 0, 300, 400)
    points = [(290.0, 390.0)] * 4 + [(rng.gauss(150, 25), rng.gauss(200, 25)) for _ in range(16)]
    boxes = [label.box for label in labels.place(points, [70] * len(points), 16, frame)]
    assert not overlaps(boxes) and all(map(frame.holds, boxes))
    assert all(box.nearest(point) != point for box in boxes for point in points)


def test_a_chart_too_small_for_its_labels_is_refused():
    with pytest.raises(RandolphError, match="no room for 3 labels"):
        labels.place([(10, 10)] * 3, [70] * 3, 16, Box(0, 0, 100, 24))


def test_a_title_stays_text_in_a_chart():
    game = figures.measured()[0]._replace(title='<b> & "Co"', first_role="")
    links = BeautifulSoup(charts.first_seat([game]), "html.parser").select("svg a")
    assert [link.select_one("text").text for link in links] == [game.title] * 2
    assert links[0]["aria-label"].startswith(f"{game.title}: the first seat wins")


@pytest.mark.skipif(bool(catalog.only()), reason="RANDOLPH_ONLY leaves the page out")
@pytest.mark.parametrize("width", [360, 1200])
def test_each_chart_names_every_game_legibly_and_leads_to_its_chapter(width, book_url, open_page):
    page = open_page(f"{book_url}atlas.html", width=width, java_script_enabled=False)
    games, drawn = figures.measured(), page.locator(".atlas-chart > svg:visible").all()
    assert len(drawn) == 3
    for chart, shown in zip(drawn, [games, games, [game for game in games if not game.first_role]], strict=True):
        hrefs = chart.locator("a").evaluate_all("links => links.map(link => link.getAttribute('href'))")
        assert sorted(hrefs) == sorted(game.href for game in shown)
        rects = chart.locator("a text").evaluate_all("texts => texts.map(text => text.getBoundingClientRect())")
        boxes = [Box(*(rect[side] for side in Box._fields)) for rect in rects]
        assert not overlaps(boxes) and all(box.left >= 0 and box.right <= width for box in boxes)
        assert chart.evaluate("svg => svg.getScreenCTM().a * parseFloat(getComputedStyle(svg).fontSize)") >= 11.5
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    page.locator(LINKS).first.focus()
    page.keyboard.press("Tab")
    with page.expect_navigation(url=f"**/{games[1].href}", wait_until="commit") as opened:
        page.keyboard.press("Enter")
    assert opened.value.ok
