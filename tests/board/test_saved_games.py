"""No game is lost: to another tab, to New game, or to a new release. A bare page stands in for the book."""

import json

import pytest
from playwright.sync_api import expect

from randolph_sim.widgets.board import Board
from tests.board.driver import BoardDriver
from tests.support import stored_games

pytestmark = pytest.mark.slow

RELEASED = """([name, text]) => localStorage.setItem(name.replace("PAGE", location.pathname), text)"""
COUNT_REQUESTS = "window.asked = 0; navigator.storage.persist = async () => Boolean(++window.asked);"
FULL = """const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (...values) {
  if (window.full) throw new DOMException("", "QuotaExceededError");
  return put.apply(this, values);
};"""
BLOCKED = """IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError"); };"""


def listed(board, count):
    board.panel("Load", "link")
    expect(board.saved_games).to_have_count(count)
    return board.saved_games


def test_two_tabs_that_part_ways_become_two_games_and_each_comes_back_to_its_own(open_board):
    one = open_board("push-over", seats="human,human")
    one.play("throw")
    one.wait_for_ply(2)
    listed(one, 1)
    two = one.second_tab()
    two.wait_for_ply(2)
    one.play("stop", "throw")
    one.wait_for_ply(5)
    two.play("throw")
    two.wait_for_ply(4)
    games = one.save(), two.save()
    listed(one, 2)
    assert (one.reload().save(), two.reload().save()) == games
    listed(two, 2).filter(has_not_text="on the board").get_by_role("button", name="Resume").click()
    two.wait_for_ply(5)
    listed(two, 2)


def test_a_game_between_people_outlives_new_game_once_a_secret_is_shown(open_board):
    board = open_board("jekyll-hyde", seats="human,human")
    board.load({**board.save(), "moves": ["set up JJHH/HJJH"] * 2 + ["b2-a2", "e5-e4", "e2-e3"]})
    board.play("curtain", "e4", "to-e3")
    board.wait_for_ply(6)
    played = board.save()
    for _ in range(2):
        board.tool("New game").click()
        board.wait_for_ply(0)
    board = board.reload()
    board.wait_for_ply(0)
    listed(board, 1).get_by_role("button", name="Resume").click()
    board.wait_for_ply(6)
    assert board.save() == played


def test_what_the_first_release_kept_is_taken_over_whole(open_page, static_page):
    present = json.loads(Board("dr-futsch", seed=5).record())
    finished = next(iter(stored_games("dr-futsch").values()))["record"]
    finished["seats"][0] = "human"
    url = static_page(Board("dr-futsch").html())
    board = BoardDriver(open_page(url))
    board.load(present)
    board.play("hat", "glasses", "moustache")
    board.target("hat").wait_for()
    present = board.save()

    page = open_page(url)
    BoardDriver(page)
    sheet = f"5:{present['variant']}:{present['players']}:0:round 0"
    for name, content in {
        "randolph:PAGE:dr-futsch:game": present,
        "randolph:PAGE:dr-futsch:previous": finished,
        "randolph:/elsewhere.html:dr-futsch:game": {"format": 7},
        "randolph:pad:dr-futsch:sheets": [[sheet, {"pipe": "ringed"}]],
    }.items():
        page.evaluate(RELEASED, [name, json.dumps(content)])
    for _ in range(2):
        board = BoardDriver(page).reload()
        assert board.save() == present
        expect(board.root.locator('[data-entry="pipe"]')).to_have_attribute("data-mark", "ringed")
        expect(listed(board, 3).filter(has_text="has format 7")).to_have_count(1)
        assert page.evaluate("localStorage.length") == 0
    board.saved_games.get_by_role("button", name="Review").click()
    expect(board.tool("Close the review")).to_be_visible()
    assert board.save()["moves"] == finished["moves"]


def test_a_remembered_game_that_cannot_be_opened_is_kept(open_board):
    board = open_board("push-over")
    board.page.evaluate(RELEASED, ["randolph:PAGE:push-over:game", '{"format": 7}'])
    board = board.reload()
    expect(board.notice).to_contain_text("remembered could not be reopened")
    board.play("throw")
    board.wait_for_ply(2)
    damaged = listed(board, 2).filter(has_text="has format 7")
    expect(damaged.get_by_role("button")).to_have_text(["Delete"])
    with board.page.expect_download() as download:
        board.tool("Export all").click()
    assert '{"format": 7}' in [game["record"] for game in json.loads(download.value.path().read_text())["games"]]


def test_a_deleted_game_stays_deleted_and_a_double_click_deletes_nothing(open_board):
    board = open_board("push-over")
    board.play("throw")
    board.wait_for_ply(2)
    listed(board, 1).get_by_role("button", name="Delete").dblclick()
    board.tool("Keep it").click()
    board.tool("Delete").click()
    board.tool("Yes, delete").click()
    listed(board, 0)
    board.reload().wait_for_ply(0)


def test_note_pad_marks_go_with_the_last_game_that_uses_them(open_board):
    board = open_board("dr-futsch")
    record = next(iter(stored_games("dr-futsch").values()))["record"]
    record = {**record, "seats": ["human"] * record["players"], "seed": 5}
    games = [
        {"game": "dr-futsch", "record": json.dumps({**record, "moves": record["moves"][:end]})} for end in (-1, None)
    ]
    pads = {key: {"pipe": "ringed"} for key in ("code-777:5:a", "dr-futsch:5:a", "dr-futsch:55:a")}
    content = json.dumps({"my_games": 1, "games": games, "pads": pads}).encode()
    board.panel("Load", "games").set_input_files({"name": "games.json", "mimeType": "", "buffer": content})
    expect(board.saved_games.locator("image")).to_have_count(2)
    for left, marked in ((1, sorted(pads)), (0, ["code-777:5:a", "dr-futsch:55:a"])):
        board.tool("Delete").first.click()
        board.tool("Yes, delete").click()
        listed(board, left)
        with board.page.expect_download() as download:
            board.tool("Export all").click()
        assert sorted(json.loads(download.value.path().read_text())["pads"]) == marked


@pytest.mark.parametrize(
    ("fault", "words"), [(FULL, "storage is full"), (BLOCKED, "blocks storage")], ids=["full", "off"]
)
def test_storage_that_fails_is_named_and_a_reload_still_brings_the_game_back(open_page, static_page, fault, words):
    page = open_page()
    page.add_init_script(f"{COUNT_REQUESTS} window.full = true; {fault}")
    page.goto(static_page(Board("push-over", seed=1).html()))
    board = BoardDriver(page)
    warning = board.root.locator(".rnd-warning")
    board.play("throw")
    expect(warning).to_contain_text(words)
    board.wait_for_ply(2)
    board.reload().wait_for_ply(2)
    if fault == FULL:
        page.evaluate("window.full = false")
        board.play("throw")
        listed(board, 1)
        expect(warning).to_be_hidden()
        assert page.evaluate("asked") == 1
