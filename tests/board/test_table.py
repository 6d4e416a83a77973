"""The table on a phone: full screen, panels, zooming, and the reasons for a touch that plays no move."""

import pytest
from playwright.sync_api import expect

from tests.board.driver import DOUBLE_TAP_MS, BoardDriver, chapter_of
from tests.board.gestures import Finger, drag, middle
from tests.board.layout import Layout
from tests.site import accessibility
from tests.support import FINGER_PIXELS

pytestmark = pytest.mark.slow

PHONE = {"width": 360, "height": 640, "has_touch": True, "is_mobile": True, "reduced_motion": "reduce"}
SET_UP = ["set up JHHJ/HJJH", "set up HJJH/JHHJ"]


def width_of(board, name):
    return board.target(name).locator(".rnd-ring").bounding_box()["width"]


def test_full_screen_rules_log_and_a_new_game_never_leave_the_board(open_page, built_book, book_url):
    page = open_page(book_url + chapter_of(built_book, "jekyll-hyde"), **PHONE)
    board = BoardDriver(page)
    board.load({**board.save(), "moves": SET_UP})
    in_the_page = board.root.locator(".rnd-picture").bounding_box()
    page.evaluate("Object.defineProperty(document, 'fullscreenEnabled', { value: false })")  # as on an iPhone
    board.tool("Full screen").tap()
    assert board.root.locator(".rnd-layout").bounding_box() == {"x": 0, "y": 0, "width": 360, "height": 640}
    layout = Layout(page)
    layout.check("full screen", [(640, 360), (360, 640)])
    assert not layout.faults
    for name, words in {"Rules": "move one piece one square", "Log": "Blue sets up in secret."}.items():
        board.tool(name).tap()
        expect(board.root.get_by_role("dialog", name=name)).to_contain_text(words)
        accessibility.check(page)
    page.keyboard.press("Escape")
    expect(board.root.get_by_role("dialog")).to_have_count(0)
    board.tool("Exit full screen").tap()
    assert board.root.locator(".rnd-picture").bounding_box() == in_the_page

    board.tool("Set-up").tap()
    page.evaluate("scrollTo({ top: 300, behavior: 'instant' })")
    board.tool("Start this game").tap()
    board.wait_for_ply(0)
    expect(board.root.locator(".rnd-picture")).to_be_in_viewport(ratio=1)


def test_a_touch_that_plays_no_move_says_why(open_board):
    board = open_board("jekyll-hyde", context=PHONE)
    board.load({**board.save(), "moves": SET_UP})
    reason = board.root.locator(".rnd-reason")
    board.page.touchscreen.tap(*board.on_screen(256, 136))
    expect(reason).to_contain_text("one of your own pieces")
    x, y = middle(board.target("c2"))
    square = width_of(board, "c2")
    drag(board.page, (x, y), (x + square, y - square))
    expect(reason).to_contain_text("diagonal")
    assert board.ply == 2
    board.play("c2", "to-c3")
    expect(reason).to_be_empty()


def test_a_dense_board_pinches_pans_and_follows_and_no_gesture_plays_a_move(open_board):
    board = open_board("ketten-go", context=PHONE, seats="human,human", options={"size": 19})
    finger, points = Finger(board.page), board.root.locator(".rnd-spot[data-target]")
    point = points.nth(points.count() // 2).get_attribute("data-target")
    small, start = width_of(board, point), middle(board.target(point))
    assert small < 20
    finger.pinch(start, range(30, 130, 10))
    board.page.wait_for_function("document.querySelector('.rnd-zoomed')")
    assert width_of(board, point) >= FINGER_PIXELS
    x, y = middle(board.target(point))
    finger.drag((x, y), (x + 60, y - 40))
    assert middle(board.target(point)) == pytest.approx((x + 60, y - 40), abs=8)
    drag(board.page, (x + 60, y - 40), (x, y))
    assert middle(board.target(point)) == pytest.approx((x, y), abs=8)
    board.tool("Whole board").click()
    board.tool("Close up").wait_for()
    assert width_of(board, point) == pytest.approx(small)
    finger.pinch(start, [40])  # two fingers that only rest
    drag(board.page, start, (start[0] + 3 * small, start[1]))
    assert board.save()["moves"] == []

    corner, beside = (points.nth(index).get_attribute("data-target") for index in (0, 1))
    board.tool("Close up").click()
    board.tool("Whole board").wait_for()
    assert width_of(board, point) >= FINGER_PIXELS
    stage = board.root.locator(".rnd-stage").bounding_box()

    def in_sight(name):
        x, y = middle(board.target(name))
        return 0 < x - stage["x"] < stage["width"] and 0 < y - stage["y"] < stage["height"]

    assert not in_sight(corner)
    board.page.keyboard.press("Shift")
    board.target(corner).focus()
    assert in_sight(corner) and not in_sight(point)
    board.page.keyboard.press("Enter")
    board.wait_for_ply(1)
    assert in_sight(beside) and width_of(board, beside) >= FINGER_PIXELS
    board.tool("Whole board").click()
    board.tool("Close up").wait_for()
    x, y = middle(board.target(beside))
    board.page.wait_for_timeout(DOUBLE_TAP_MS)
    board.page.touchscreen.tap(x - small, y)
    expect(board.root.locator(".rnd-reason")).not_to_be_empty()
    assert board.ply == 1  # a ring is no near miss for the point beside it


def test_keys_are_named_only_where_there_is_a_keyboard(open_board):
    for context, named in ((PHONE, False), ({}, True)):
        board = open_board("parallel-slalom", context=context)
        keys = board.root.locator(".rnd-keys")
        expect(keys).to_contain_text("the arrows")
        expect(keys).to_be_visible(visible=named)
