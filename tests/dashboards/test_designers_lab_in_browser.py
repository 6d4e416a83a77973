"""The designer's lab in Chromium, through the real server."""

import csv
import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

LABELS = "controls => controls.map((control) => control.labels[0]?.textContent.trim())"


def test_a_run_is_stopped_compared_downloaded_and_opened(open_page, dashboards):
    page = open_page(f"{dashboards.url}live/designers-lab?game=push-over", width=360, height=800)
    heading, progress = page.locator(".rnd-design-heading"), page.locator(".rnd-design-progress")

    def press(name):
        page.get_by_role("button", name=name, exact=True).click()

    def download(name):
        with page.expect_download() as started:
            page.get_by_role("link", name=name).click()
        return started.value.path().read_text()

    games = page.get_by_role("spinbutton", name="Games")
    games.fill("10000")
    press("Run")
    expect(progress).to_contain_text(re.compile(r"Playing\. [1-9]"))
    press("Stop")
    expect(heading).to_contain_text(re.compile(r"Push Over · [1-9][\d,]* of 10,000 games"))

    games.fill("0")
    press("Run")
    expect(page.get_by_role("alert").first).to_contain_text("The number of games must be a whole number from 1 to")
    expect(games).to_have_attribute("aria-invalid", "true")
    expect(heading).to_contain_text("of 10,000 games")

    games.fill("20")
    page.get_by_label("Count lead changes").select_option(label="every twentieth game")
    page.get_by_label("Rule to change").select_option(index=4)
    page.get_by_role("spinbutton", name="B: ").fill("12")
    press("Run")
    expect(page.locator(".rnd-dash-summary")).to_contain_text(re.compile("The versions differ.*Length: lower in B"))
    text, names = download("Download the rows"), {}
    exec(download("Download the Python"), names)
    assert names["result"].csv() == text

    row = list(csv.DictReader(text.splitlines()))[20 + 7]
    page.get_by_label("Version").select_option(label="B")
    page.get_by_label("Game number").fill("7")
    press("Open at its end")
    board = page.locator("[data-randolph]")
    expect(board).to_have_attribute("data-over", "true")
    assert row["seed"] in board.get_attribute("data-randolph")
    expect(page.locator(".rnd-design-viewer")).to_contain_text(f"Game 7 of B: {row['length']} moves")
    labels = page.locator(".rnd-design-fields :is(input, select)").evaluate_all(LABELS)
    assert len(labels) > 10 and all(labels), labels
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    ply = board.get_attribute("data-ply")
    press("Menu")
    press("Link")
    friend = open_page(page.locator("input[name=address]").input_value())
    expect(friend.locator("[data-randolph]")).to_have_attribute("data-ply", ply)
