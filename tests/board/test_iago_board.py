"""Iago in a page: typed and dragged words, a reader's own list, and which pages fetch the dictionary."""

import json

import pytest
from playwright.sync_api import expect

from randolph_sim.build import sources
from randolph_sim.widgets.board import Board
from tests.board.driver import BoardDriver
from tests.board.gestures import drag, middle
from tests.board.layout import SIZES
from tests.support import SLUGS

pytestmark = [pytest.mark.slow, pytest.mark.skipif("iago" not in SLUGS, reason="RANDOLPH_ONLY leaves Iago out")]

DEAL = [f"draw {letter}" for letter in "STONEAILNDUG" + "RAYEIMOSTBCP"]


def test_the_dictionary_is_among_iagos_files_and_no_others():
    bundles = {folder.name: sources.game_files(folder, browser=True).values() for folder in sources.game_folders()}
    bundles["core"] = sources.browser_core()
    dictionary = sources.GAMES_DIR / "iago" / "words.json"
    assert [name for name, files in bundles.items() if dictionary in files] == ["iago"]


@pytest.fixture
def board(open_page, static_page):
    record = json.loads(Board("iago", seats=["human", "strong"], seed=1).record()) | {"moves": DEAL}
    page = open_page(static_page(Board("iago", record=json.dumps(record)).html()), reduced_motion="reduce")
    driver = BoardDriver(page)
    driver.hurry()
    return driver


def enter(board, text):
    box = board.root.locator('[name="entry"]')
    box.fill(text)
    expect(board.root.locator(".rnd-entry button")).to_be_enabled()  # it is held when it has just replaced another
    box.press("Enter")


def test_words_are_typed_and_dragged_and_a_refusal_says_why(board):
    remark = board.root.locator(".rnd-remark")
    enter(board, "stonx")
    expect(remark).to_have_text("STONX is not in the word list.")
    enter(board, "stone")
    expect(board.status).to_contain_text("5 ahead")
    enter(board, "tin")
    expect(board.status).to_contain_text("7 ahead")
    enter(board, "an")
    expect(remark).to_contain_text("more than one place")
    board.target("from g7").click()
    expect(board.status).to_contain_text("8 ahead")
    board.target("laid g7").click()
    expect(board.status).to_contain_text("7 ahead")

    # The rack is in alphabetical order, so its fourth tile is the G. Squares are targets only while a tile is held.
    above, last = middle(board.target("laid e5")), middle(board.target("laid e4"))
    drag(board.page, middle(board.target("rack 3")), (last[0] + last[1] - above[1], last[1]))
    expect(board.status).to_have_text("NG (e4 across) is not in the word list.")
    enter(board, "")
    expect(remark).to_have_text("NG (e4 across) is not in the word list.")
    board.target("laid f4").click()
    expect(board.status).to_contain_text("7 ahead")
    enter(board, "")
    expect(board.log.first).to_have_text("Red lays STONE and TIN: 7 ahead.")
    expect(board.log.filter(has_text="Blue steals")).to_have_count(1)


def test_a_typed_steal_that_fails_says_why(board):
    deal = [f"draw {letter}" for letter in "GREYAILNDUST" + "RAYEIMOSTBCP"]
    grey = ["G d6", "R e6", "E f6", "Y g6", "end turn", *(f"draw {letter}" for letter in "EHRS")]
    board.load({**board.save(), "seats": ["strong", "human"], "moves": deal + grey})
    board.play("start")
    enter(board, "gray d6 across")
    expect(board.status).to_contain_text("No steal: GRAY and GREY count as one word.")


def test_an_uploaded_list_is_played_with_and_outlives_a_reload(board):
    def upload(content):
        board.root.locator('[name="words"]').set_input_files({"name": "a.txt", "mimeType": "", "buffer": content})

    board.tool("Set-up").click()
    board.root.get_by_text("Options", exact=True).click()
    upload(b"\r\n")
    expect(board.notice).to_contain_text("The word list is empty.")
    upload("\r\nÀa\r\nààà\r\n".encode("utf-16"))
    expect(board.root.locator('[name="words"]')).to_have_text("Loaded: remove")
    expect(board.root.get_by_text("2 words: AA, AAA")).to_be_visible()
    board.tool("Start this game").click()
    expect(board.root.get_by_role("img", name="Your rack: A A A A A A A A A A A A")).to_be_visible()
    enter(board, "aaa")
    expect(board.status).to_contain_text("3 ahead")
    board.page.reload()
    board.play("start")
    expect(board.status).to_contain_text("3 ahead")
    enter(board, "stone")
    expect(board.root.locator(".rnd-remark")).to_have_text("STONE is not in the word list.")


def test_the_lesson_takes_touched_and_typed_letters_and_its_remark_is_in_sight_at_every_size(board):
    lesson, remark = board.root.locator(".rnd-lesson"), board.root.locator(".rnd-remark")
    board.tool("Learn to play").click()
    board.play("go on")
    enter(board, "coat")
    expect(remark).to_contain_text("This lesson needs CAT")
    for width, height in SIZES:
        board.page.set_viewport_size({"width": width, "height": height})
        board.root.scroll_into_view_if_needed()
        expect(remark).to_be_in_viewport(ratio=1)
        said, words = remark.bounding_box(), lesson.bounding_box()
        assert said["y"] + said["height"] <= words["y"]
    board.play("rack 1", "e6")
    expect(remark).to_be_hidden()
    enter(board, "cat")
    expect(lesson).to_contain_text("3 to 0")
    enter(board, "")
    expect(lesson).to_contain_text("Blue has laid a B")
