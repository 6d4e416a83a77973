"""A dashboard's address brings back its settings: after Back, after a reload, and for a friend."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from randolph_sim.widgets.dice_lab import DiceLab
from randolph_sim.widgets.ludography_dashboard import LudographyDashboard

pytestmark = pytest.mark.slow

COLLECTION = {"name": "mine.csv", "mimeType": "text/csv", "buffer": b"objectid,own\n938,1\n2290,0\n949,1\n"}


def test_the_dice_lab_opens_at_its_address_and_names_what_it_cannot_use():
    lab = DiceLab("game=turbo-car&turbo-car.x_faces=0&push-over.seed=7&turbo-car.trials=<b>")
    assert "can never crash" in lab.tabs[lab.chooser.selected_index].results.value
    assert "“Races” cannot be &#39;&lt;b&gt;&#39;" in lab.message.value
    assert lab.address.settings == {"game": "turbo-car", "turbo-car.x_faces": "0", "push-over.seed": "7"}


def test_the_ludography_opens_at_its_address():
    first = LudographyDashboard()
    assert first.address.settings == {}
    first.questions["quick"].click()
    first.fields["text"].value = "e & ü"
    first.tabs.selected_index = 2
    again = LudographyDashboard(urlencode(first.address.settings))
    assert [field.value for field in again.fields.values()] == ["e & ü", 3, 10, "", "", "shortest"]
    assert again.tabs.selected_index == 2
    assert "“Players” cannot be &#39;99&#39;" in LudographyDashboard("players=99").message.value


def test_a_search_and_a_collection_survive_back_and_only_the_search_is_shared(open_page, dashboards):
    page = open_page(f"{dashboards.url}live/ludography")
    found = page.locator(".rnd-find-list h2 a")
    page.get_by_label("Open a BoardGameGeek collection").set_input_files(COLLECTION)
    page.get_by_label("Only games I own").check()
    page.get_by_label("Players").select_option(label="3")
    expect(found).to_have_text(["Sagaland"])
    page.get_by_role("link", name="Dashboards").click()
    page.go_back()
    expect(found).to_have_text(["Sagaland"])
    expect(page.get_by_label("Only games I own")).to_be_checked()
    expect(page.locator("main")).to_contain_text("mine.csv lists")

    friend = open_page(page.url)
    expect(friend.get_by_label("Players")).to_have_value("3")
    expect(friend.get_by_label("Only games I own")).not_to_be_checked()
    assert "mine" not in friend.url + friend.inner_text("main")


def test_the_dice_lab_shows_only_values_that_it_uses_and_keeps_them_over_a_reload(open_page, dashboards):
    page = open_page(f"{dashboards.url}live/dice-lab/?game=turbo-car")
    results = page.locator(".rnd-dash-results:visible")

    def readout(label):
        return page.locator(".widget-slider:visible", has_text=label).locator(".widget-readout")

    for label, typed in [("Turns in a race", "999"), ("Races", "5000")]:
        readout(label).click(click_count=3)
        page.keyboard.type(typed)
        page.get_by_role("heading", name="Dice lab").click()
    for visit in ("as typed", "reloaded"):
        if visit == "reloaded":
            page.reload()
        expect(results).to_contain_text("In a race of 60 turns")
        expect(readout("Turns in a race")).to_have_text("60")
        expect(results).to_contain_text("1,000 simulated races")
        expect(readout("Races")).to_have_text("1,000")
        assert page.url.endswith("/live/dice-lab?game=turbo-car&turbo-car.turns=60")


def test_the_designers_lab_brings_back_its_form_and_its_results(open_page, dashboards):
    page = open_page(f"{dashboards.url}live/designers-lab?game=dumme-dame&leads=0")
    page.get_by_role("spinbutton", name="games").fill("3")
    page.get_by_role("button", name="Run", exact=True).click()
    expect(page.locator(".rnd-design-progress")).to_contain_text("Finished")
    rows = page.get_by_role("link", name="Download the rows").get_attribute("href")
    page.reload()
    expect(page.get_by_role("spinbutton", name="games")).to_have_value("3")
    expect(page.get_by_role("link", name="Download the rows")).to_have_attribute("href", rows)
