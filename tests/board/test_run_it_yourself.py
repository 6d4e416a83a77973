"""A lab's results stand only under the question and the settings that gave them."""

from playwright.sync_api import expect

from randolph_sim.play.lab_service import LabService
from randolph_sim.widgets.board import Lab


def test_results_go_with_their_question_and_settings(open_page, static_page):
    lab = open_page(static_page(Lab("turbo-car").html())).locator("[data-randolph-lab]")
    question, trials = lab.get_by_label("What to try"), lab.get_by_label("Trials", exact=True)
    run, results = lab.get_by_role("button", name="Run"), lab.locator("table, .rnd-chart")
    question.select_option("five dice")
    trials.fill("10000000")
    run.click()
    expect(lab.locator("tr", has_text="crash chance")).to_contain_text("11/243")
    question.select_option("three dice")
    expect(lab.get_by_role("button", name="Stop")).to_be_disabled()
    expect(results).to_have_count(0)

    trials.fill("50")
    run.click()
    expect(lab).to_have_attribute("data-done", "50")
    expect(lab.locator("tr", has_text="stall chance")).to_contain_text("1/27")
    lab.locator("[name=x_faces]").fill("9")
    expect(results).to_have_count(0)
    run.click()
    label = lab.locator("label", has=lab.page.locator("[name=x_faces]")).inner_text().strip()
    expect(lab.get_by_role("alert")).to_contain_text(f"“{label}” must be")

    lab.locator("[name=x_faces]").fill("2")
    question.select_option("whole games")
    lab.get_by_text("Options", exact=True).click()
    lab.locator("[name=laps]").fill("0")  # which would be refused, if it were sent while out of sight
    question.select_option("five dice")
    run.click()
    expect(lab.locator("tr", has_text="crash chance")).to_contain_text("11/243")


def test_two_views_of_one_lab_each_get_their_own_run():
    service = LabService({"game": "turbo-car"})
    for client, question in [("one", "five dice"), ("two", "three dice")]:
        service.handle({"type": "start", "client": client, "question": question, "trials": 100})
    assert service.handle({"type": "more", "client": "one"})["progress"]["measures"][1]["fraction"] == "11/243"
