"""An exercise, answered in a page."""

from playwright.sync_api import expect

from randolph_sim.widgets.board import ExerciseForm
from tests.site import accessibility


def test_a_number_and_a_move_are_checked_and_an_answer_outlives_a_reload(open_page, static_page):
    body = "".join(ExerciseForm("push-over", name).html() for name in ("three-dice", "two-ones"))
    page = open_page(static_page(f"<main><h1>Exercises</h1>{body}</main>"), width=360)
    number, move = (page.locator("[data-randolph-exercise]").nth(place) for place in range(2))
    for answer, said in {"4/27": "getting through", "<b>1</b>": "'<b>1</b>' is not a number", "85%": "Right."}.items():
        number.get_by_role("textbox").fill(answer)
        expect(number.get_by_role("status")).to_have_text("")
        number.get_by_role("textbox").press("Enter")
        expect(number.get_by_role("status")).to_contain_text(said)
    for answer, said in {"": "Choose a move first", "stop": "Not yet. That moves 4", "throw": "Right."}.items():
        move.get_by_role("combobox").select_option(answer)
        move.get_by_role("button", name="Check").dblclick()
        expect(move.get_by_role("status")).to_contain_text(said)
    accessibility.check(page)
    page.reload()
    expect(number.get_by_role("textbox")).to_have_value("85%")
