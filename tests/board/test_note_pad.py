"""The note pad and the call for the floor, in a static page."""

import pytest
from playwright.sync_api import expect

from randolph_sim.widgets.board import Board
from tests.board.driver import BoardDriver

pytestmark = pytest.mark.slow


@pytest.fixture
def open_board(open_page, static_page):
    def open_(slug, **setup):
        return BoardDriver(open_page(static_page(Board(slug, seed=1, **setup).html()), width=360, has_touch=True))

    return open_


def open_pad(board):
    if not board.root.get_by_role("dialog", name="Note pad").count():
        board.tool("Note pad").tap()


def cell(board, name):
    open_pad(board)
    return board.root.locator(f'[data-entry="{name}"]')


def show(board, *features):
    if board.tool("Close").count():
        board.tool("Close").tap()
    for feature in features:
        board.tap(feature)


def test_marks_are_made_by_touch_and_key_are_no_moves_and_survive_a_reload(open_board):
    board = open_board("dr-futsch")
    board.wait_for_turn()
    before = board.save()
    cell(board, "hat").tap()
    for key in ["ArrowRight", "Enter", "Space"]:
        board.page.keyboard.press(key)
    for _ in range(3):
        cell(board, "pipe").tap()
    assert board.save() == before
    assert board.page.evaluate("document.documentElement.scrollWidth") <= 360
    assert cell(board, "card-55").bounding_box()["width"] >= 32

    board.page.reload()
    board = BoardDriver(board.page)
    for name, mark in {"hat": "crossed", "glasses": "ringed", "pipe": "none"}.items():
        expect(cell(board, name)).to_have_attribute("data-mark", mark)
    expect(cell(board, "glasses")).to_have_accessible_name("glasses; ringed")
    board.tool("Rub out").tap()
    expect(cell(board, "hat")).to_have_attribute("data-mark", "none")


def test_the_pad_shows_what_the_clues_allow_only_on_request(open_board):
    board = open_board("dr-futsch", seats=["human", "easy"])
    show(board, "hat", "glasses", "moustache")
    clue = board.root.locator(".rnd-pad-clues li")
    expect(clue).to_have_count(1)
    allowed = {"0": 10, "1": 30, "2": 15}[clue.inner_text().split()[-2]]
    possible = board.root.locator('[data-entry^="card"][data-clues="possible"]')
    expect(possible).to_have_count(0)
    open_pad(board)
    board.tool("Show what the clues allow").tap()
    expect(possible).to_have_count(allowed)
    expect(board.root.locator(".rnd-pad-conclusion")).to_contain_text(f"{allowed} of the 56")


def test_each_seat_has_its_own_marks_and_the_curtain_hides_them(open_board):
    board = open_board("dr-futsch", seats=["human", "human", "easy"])
    board.tap("curtain")
    cell(board, "scar").tap()
    show(board, "hat", "glasses", "moustache")
    expect(board.target("curtain")).to_have_text("I am Blue")
    expect(board.root.locator(".rnd-pad [data-entry], .rnd-pad li")).to_have_count(0)
    board.tap("curtain")
    expect(cell(board, "scar")).to_have_attribute("data-mark", "none")
    show(board, "hat", "glasses", "moustache")
    expect(board.target("curtain")).to_have_text("I am Red")
    board.tap("curtain")
    expect(cell(board, "scar")).to_have_attribute("data-mark", "crossed")


def test_a_damaged_store_of_marks_gives_a_clean_sheet(open_board):
    board = open_board("dr-futsch")
    board.page.evaluate("localStorage.setItem('randolph:pad:dr-futsch:sheets', '[7')")
    board.page.reload()
    board = BoardDriver(board.page)
    cell(board, "hat").tap()
    expect(cell(board, "hat")).to_have_attribute("data-mark", "crossed")
