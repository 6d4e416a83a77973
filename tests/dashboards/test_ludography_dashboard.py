"""The Ludography dashboard's widgets, and a visit to it."""

import csv
from base64 import b64decode

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from randolph_sim.widgets.ludography_dashboard import LudographyDashboard

EXPORT = b'objectname,objectid,own\n"=cmd()",938,1\nGeister,2290,0\nTwixt,949,1\n'


@pytest.fixture
def dashboard():
    return LudographyDashboard()


def soup(widget):
    return BeautifulSoup(widget.value, "html.parser")


def titles(dashboard, view="games"):
    return [link.text for link in soup(dashboard.views[view]).select("h2 a, .rl-ours a")]


def exported(dashboard):
    text = b64decode(soup(dashboard.summary).a["href"].split(",")[1]).decode("utf-8-sig")
    return {row["slug"]: row for row in csv.DictReader(text.splitlines())}


def upload(dashboard, name, content, size=None):
    message = {"name": name, "size": len(content) if size is None else size}
    dashboard.upload.take_piece({**message, "start": 0, "last": False}, [content[:9]])
    dashboard.upload.take_piece({**message, "start": 9, "last": True}, [content[9:]])


def test_three_of_us_in_ten_minutes(dashboard):
    dashboard.fields["text"].value = "left over"
    assert soup(dashboard.summary).text == "No game fits all of that."
    dashboard.questions["quick"].click()
    quick = ["Hand in Hand", "Biene Maja und...", "Tempo, kleine Schnecke!", "Derby", "Gute Nachbarn", "Leggere"]
    assert titles(dashboard) == titles(dashboard, "timeline") == quick
    assert titles(dashboard, "tree") == ["Hand in Hand"]
    assert {(row["minutes"], row["minutes_model_labelled"]) for row in exported(dashboard).values()} == {("10", "true")}


def test_a_game_says_by_which_name_it_was_found(dashboard):
    dashboard.fields["text"].value = "egghead"
    assert "Found by Egghead" in soup(dashboard.views["games"]).get_text(" ")


def test_a_collection_marks_filters_and_exports_what_is_owned(dashboard):
    upload(dashboard, "<i>mine.csv", EXPORT)
    assert "<i>mine.csv lists 2 of these games, and you own 1: Sagaland." in soup(dashboard.message).text
    rows = exported(dashboard)
    assert [rows[slug]["owned"] for slug in ("sagaland", "jekyll-hyde", "derby")] == ["true", "false", ""]
    dashboard.only_owned.value = True
    assert titles(dashboard) == ["Sagaland"]


@pytest.mark.parametrize(
    ("content", "size", "cause"),
    [
        (b"objectid,own\n<b>x</b>,1\n", None, "'<b>x</b>' is not a whole number"),
        (b"", None, "has no header"),
        (b"", 50_000_001, "larger than 50 MB"),
        (b"", 12, "could not be read"),
    ],
)
def test_a_refused_file_names_its_cause_and_the_collection_stays(dashboard, content, size, cause):
    upload(dashboard, "mine.csv", EXPORT)
    upload(dashboard, "other.csv", content, size)
    assert cause in soup(dashboard.message).select_one("[role=alert]").text
    assert exported(dashboard)["sagaland"]["owned"] == "true"


@pytest.mark.slow
def test_a_visitor_uploads_more_than_one_message_holds(open_page, dashboards, tmp_path):
    page = open_page(f"{dashboards.url}live/ludography")
    path = tmp_path / "collection.csv"
    with path.open("wb") as file:
        file.truncate(50_000_001)
    page.get_by_label("Open a BoardGameGeek collection").set_input_files(path)
    expect(page.get_by_role("alert")).to_contain_text("larger than 50 MB")
    path.write_bytes(EXPORT + (b"x" * 100_000 + b",1,0\n") * 120 + b"Foxy,10742,1\n")
    page.get_by_label("Open a BoardGameGeek collection").set_input_files(path)
    page.get_by_label("Only games I own").check()
    expect(page.locator(".rnd-find-list h2 a")).to_have_text(["Foxy", "Sagaland"])
    with page.expect_download() as download:
        page.get_by_role("link", name="Download these").click()
    assert len(download.value.path().read_text(encoding="utf-8").splitlines()) == 3
