import pytest
from playwright.sync_api import expect

from randolph_sim.widgets.board import Board
from tests.board.driver import BoardDriver
from tests.support import TOYS, toys_added

pytestmark = pytest.mark.slow


@pytest.fixture
def open_noughts(open_page, static_page):
    def open_(**setup):
        with toys_added():
            body = Board("toy-noughts", **setup).html()
        return BoardDriver(open_page(static_page(body, TOYS.glob("toy_*"))))

    return open_


def test_the_review_finds_the_losing_move_and_shows_the_better_one(open_noughts):
    board = open_noughts(seats="human")
    expect(board.tool("Review the game")).to_be_hidden()
    # Against a corner, only the centre holds the draw.
    board.load({**board.save(), "moves": ["a3", "a2", "b3", "c3", "b2", "b1", "c1"]})
    board.tool("Review the game").click()
    costliest = board.root.locator(".rnd-costliest button")
    expect(costliest).to_have_text(["Move 2, Blue: “a2” (50% to 0%, proven). Better: “b2”"])
    costliest.click()
    expect(board.root.get_by_role("img", name="1 marks")).to_be_attached()
    expect(board.root.locator(".rnd-hinted")).to_have_attribute("aria-label", "b2")
    assert board.root.locator("[data-target]").count() == 0
    board.tool("Next move").click()
    expect(board.status).to_contain_text("Move 3: Red chose “b3”, for a 100% chance (proven).")
    board.tool("Close the review").click()
    expect(board.status).to_have_text("Red wins. Three in a row.")
    assert len(board.save()["moves"]) == 7


def test_a_puzzle_tells_right_from_wrong(open_noughts):
    board = open_noughts(puzzles=True)
    remark = board.root.locator(".rnd-lesson")
    expect(remark).to_have_text("Puzzle 1 of 2. Find the winning move. There are 3.")
    expect(board.tool("Undo")).to_be_disabled()
    board.target("a1").click()
    expect(remark).to_contain_text("Choosing “a1” lets the win go: Blue answers with “")
    board.tool("Undo").click()
    board.wait_for_ply(2)
    board.target("b2").click()
    expect(remark).to_contain_text("Right")
    board.tool("Next puzzle").click()
    expect(remark).to_contain_text("Puzzle 2 of 2")
    board.target("c3").click()
    expect(remark).to_contain_text("Solved!")
    expect(board.tool("Next puzzle")).to_have_count(1)
    expect(board.tool("Play again")).to_be_hidden()
