"""What a lesson does in a page besides going forward. test_games_in_the_book.py clicks through every one."""

import pytest
from playwright.sync_api import expect

from tests.board.driver import BoardDriver

pytestmark = pytest.mark.slow


def targets(board):
    return sorted(board.root.locator("[data-target]").evaluate_all("nodes => nodes.map(node => node.dataset.target)"))


def test_a_lesson_explains_a_wrong_move_outlives_a_reload_and_gives_the_game_back(open_board):
    board = open_board("push-over")
    board.hurry()
    board.play("throw")
    board.wait_for_ply(2)
    own = board.save()
    board.tool("Learn to play").dblclick(delay=150)
    expect(board.root).to_have_attribute("data-lesson", "running")
    board.play("go on", "die")
    expect(board.root.locator(".rnd-lesson")).to_contain_text("throw more dice to go further")
    assert targets(board) == ["die", "throw"]
    board.tool("Stop and move 1").click()
    expect(board.root.locator(".rnd-reason")).to_contain_text("just one station")

    board = board.reload()
    words = board.root.locator(".rnd-lesson")
    expect(words).to_contain_text("throw more dice to go further")
    expect(board.second_tab().root).not_to_have_attribute("data-lesson", "running")
    board.tool("Undo").click()
    expect(words).to_contain_text("begins with one die")
    board.tool("Leave the lesson").click()
    expect(words).to_be_hidden()
    assert board.root.get_attribute("data-lesson") is None and board.save() == own

    assert list(board.lesson_moves())
    assert (board.save()["seats"], board.ply) == (["human", "easy"], 0)
    board.play("throw")
    board.wait_for_ply(2)
    board.tool("Load").click()
    expect(board.saved_games).to_have_count(2)


def test_a_lesson_is_taken_by_keys_alone(open_board):
    board = open_board("jekyll-hyde")
    board.hurry()
    board.tool("Learn to play").focus()
    board.page.keyboard.press("Enter")
    expect(board.root).to_have_attribute("data-lesson", "running")
    ready = board.root.locator("[data-target]:focus:not([aria-disabled])").or_(board.page.locator("[data-lesson=done]"))
    while ready.first.wait_for() or board.root.get_attribute("data-lesson") == "running":
        board.page.keyboard.press("Enter")
    assert board.save()["seats"] == ["human", "easy"]


def test_an_address_opens_a_puzzle_on_the_games_own_board(open_board):
    board = open_board("pferdeappel")
    own, address = board.save(), board.page.url
    board.page.goto(f"{address}#puzzle=99")
    expect(board.notice).to_contain_text("puzzle's number must be a whole number from 1 to")
    board.page.goto(f"{address}#puzzle=2")
    expect(board.root.locator(".rnd-lesson")).to_contain_text("Puzzle 2 of")
    board.page.reload()
    board = BoardDriver(board.page)
    expect(board.root.locator(".rnd-lesson")).to_contain_text("Puzzle 2 of")
    board.tool("Leave the puzzle").click()
    expect(board.root.locator(".rnd-lesson")).to_be_hidden()
    assert board.save() == own
