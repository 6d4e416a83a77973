"""Both dashboards in Chromium, through the real server."""

import csv
import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.board.driver import BoardDriver

pytestmark = pytest.mark.slow


def board(page):
    return page.locator("[data-randolph]")


def expect_game(page, slug):
    expect(board(page)).to_have_count(1)
    expect(board(page)).to_have_attribute("data-randolph", re.compile(f'"{slug}"'))
    expect(board(page)).to_have_attribute("data-ply", re.compile(r"\d"))
    assert page.url.endswith(f"/live/play?game={slug}")


def press(page, name):
    page.get_by_role("button", name=name).last.click()


def link(page):
    """It holds the whole record, so equal links are equal games."""
    return BoardDriver(page).panel("Link", "address").input_value()


def wait_for_my_turn(page, after_ply):
    page.wait_for_function(
        "ply => document.querySelector('[data-randolph]').dataset.ply > ply && document.querySelector('[data-target]')",
        arg=after_ply,
    )


def test_a_game_outlives_a_switch_a_reload_and_a_link(open_page, dashboards):
    page = open_page(f"{dashboards.url}live/play?game=push-over")
    expect_game(page, "push-over")
    press(page, "Throw a die")
    wait_for_my_turn(page, 1)
    press(page, "Stop and move")
    wait_for_my_turn(page, 3)
    ply, address = board(page).get_attribute("data-ply"), link(page)
    assert "/live/play?game=push-over#game=" in address

    page.get_by_role("combobox").select_option(label="Turbo Car (no. 65)")
    expect_game(page, "turbo-car")
    page.get_by_role("combobox").select_option(label="Push Over (no. 50)")
    expect_game(page, "push-over")
    expect(board(page)).to_have_attribute("data-ply", ply)

    page.reload()
    expect_game(page, "push-over")
    assert link(page) == address

    friend = open_page(address)  # another browser, which remembers nothing
    expect(board(friend)).to_have_attribute("data-ply", ply)
    assert link(friend) == address


def test_an_unknown_game_is_named_as_text_and_another_can_be_chosen(open_page, dashboards):
    page = open_page(f"{dashboards.url}live/play?game={quote('<b>chess</b>')}#game=left-over")
    expect(page.locator(".rnd-dash-message")).to_contain_text("There is no game '<b>chess</b>'.")
    expect(board(page)).to_have_count(0)
    page.get_by_role("combobox").select_option(label="Push Over (no. 50)")
    expect_game(page, "push-over")
    expect(page.locator(".rnd-dash-message, .rnd-error")).to_have_count(0)


def downloaded(page):
    with page.expect_download() as started:
        page.get_by_role("link", name="Download as CSV").click()
    lines = started.value.path().read_text().splitlines()
    return started.value.suggested_filename, {row["name"]: row for row in csv.DictReader(lines)}


def drawings(page):
    return [figure.inner_html() for figure in page.locator(".rnd-dash-plots svg:visible").all()]


def test_the_dice_lab_follows_its_sliders_and_downloads_what_it_shows(open_page, dashboards):
    page = open_page(f"{dashboards.url}live/dice-lab")
    summary = page.locator(".rnd-dash-summary:visible")
    page.get_by_role("tab", name="Push Over").click()
    expect(summary).to_contain_text("rides 4.44 stations")
    before = drawings(page)
    page.get_by_role("slider", name="Third die").press("ArrowLeft")
    expect(summary).to_contain_text("No rule goes farther")
    assert [old != new for old, new in zip(before, drawings(page), strict=True)] == [True, True]

    name, rows = downloaded(page)
    assert name == "push-over-dice.csv"
    assert list(rows) == page.get_by_role("rowheader").all_inner_texts()
    bust = rows["Bust"]
    assert (bust["fraction"], bust["third_up_to"], bust["trials"], bust["seed"]) == ("4/27", "2", "1000", "1")
    shown = "{:.2%} ({:.2%} to {:.2%})".format(*(float(bust[column]) for column in ("estimate", "low", "high")))
    expect(page.get_by_role("row", name="Bust")).to_contain_text(shown)

    page.set_viewport_size({"width": 360, "height": 800})
    page.get_by_role("tab", name="Turbo Car").click()
    expect(summary).to_contain_text("crashes in 2.47%")
    page.get_by_role("slider", name="With 3 X").hover()
    page.mouse.down()
    page.mouse.move(359, 400, steps=4)
    page.mouse.up()
    expect(summary).to_contain_text("crashes in 4.53%")
    name, rows = downloaded(page)
    assert name == "turbo-car-dice.csv"
    assert float(rows["Crash within 20 turns"]["exact"]) == pytest.approx(1 - (232 / 243) ** 20)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
