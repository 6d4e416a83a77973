"""Ketten Go's Save SGF and Load, by clicking."""

import pytest
from playwright.sync_api import expect
from sgfmill import sgf

from randolph_sim.widgets.board import Board
from tests.board.driver import BoardDriver

pytestmark = pytest.mark.slow


def test_a_game_is_saved_as_sgf_and_loaded_again(open_page, static_page):
    page = open_page(reduced_motion="reduce")
    page.goto(
        static_page(Board("ketten-go", seed=1, seats=["human", "human"], options={"size": 5, "komi": 1.5}).html())
    )
    board = BoardDriver(page)
    for ply, target in enumerate(["b4", "c4", "d2", "b4", "d2", "c4", "pass"], 1):
        board.target(target).click()
        board.wait_for_ply(ply)
    moves = board.save()["moves"]

    with page.expect_download() as download:
        board.tool("Save SGF").click()
    assert download.value.suggested_filename == "ketten-go.sgf"
    theirs = sgf.Sgf_game.from_bytes(download.value.path().read_bytes())
    assert (theirs.get_size(), theirs.get_komi()) == (5, 1.5)
    assert theirs.get_root().get("CR") == {(3, 1), (3, 2), (1, 3)}
    played = [node.get_move() for node in theirs.get_main_sequence()[1:]]
    assert played == [("b", (3, 1)), ("w", (1, 3)), ("b", (3, 2)), ("w", None)]

    board.upload("(;SZ[5];B[aa];W[aa])")
    expect(board.notice).to_contain_text("Move 2, a5, is not legal. That point has a stone already.")
    assert board.ply == len(moves)

    board.upload("(;SZ[19]CR[pd];B[pd])")
    board.wait_for_ply(2)
    expect(board.target("t19")).to_have_count(1)

    board.upload(theirs.serialise().decode())
    board.wait_for_ply(len(moves))
    assert board.save()["moves"] == moves
    board.target("pass").click()
    expect(board.status).to_have_text("Black wins, 4 to 2.5.")
