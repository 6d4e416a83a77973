"""Files chosen on a board: in the book, where Python fetches its decoder, and over a dashboard's WebSocket."""

import io
import random
import re
import tarfile

import pytest
from playwright.sync_api import expect

from randolph_sim.widgets.board import Board
from tests import browser as web
from tests.board.driver import BoardDriver
from tests.play.test_ordinary_files import FILES, FOUR_MOVES, PHOTO, released_record
from tests.support import SLUGS

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not {"iago", "ketten-go"} <= set(SLUGS), reason="RANDOLPH_ONLY leaves a game out"),
]

DECODER = re.compile(r"/chardet\.")
# As release 0.1.0 kept a list.
KEEP_LIST = """([fingerprint, bytes]) => new Promise((resolve) => {
  const opening = indexedDB.open("randolph-word-lists");
  opening.onupgradeneeded = () => opening.result.createObjectStore("lists");
  opening.onsuccess = () => {
    const transaction = opening.result.transaction("lists", "readwrite");
    transaction.objectStore("lists").put(new Uint8Array(bytes), fingerprint);
    transaction.oncomplete = () => resolve();
  };
})"""


def choose(board, name, content):
    board.panel("Load", "record").set_input_files({"name": name, "mimeType": "", "buffer": content})


def test_the_decoder_is_fetched_only_when_a_file_is_opened(open_page, static_page, page_problems):
    page, fetched = open_page(reduced_motion="reduce"), []
    page.context.on("request", lambda request: DECODER.search(request.url) and fetched.append(request.url))
    page.goto(static_page(Board("ketten-go", seats=["human", "human"]).html()))
    board = BoardDriver(page)
    board.target("b4").click()
    board.wait_for_ply(1)
    board.panel("Load", "link").fill("our game of Friday")
    board.tool("Open the link").click()
    expect(board.notice).to_contain_text("'our game of Friday' is not a saved game, nor a link to one.")
    choose(board, "film.mp4", bytes(5_000_001))
    expect(board.notice).to_contain_text("larger than 5 MB")
    assert fetched == []

    page.context.route(DECODER, lambda route: route.abort(), times=1)
    choose(board, "game.sgf", (FILES / "sgf-multibyte.sgf").read_bytes())
    expect(board.notice).to_contain_text("Check the connection, and choose it again.")
    assert all(DECODER.search(problem) for problem in page_problems)
    page_problems.clear()

    choose(board, "game.sgf", (FILES / "sgf-multibyte.sgf").read_bytes())
    board.wait_for_ply(4)
    assert board.save()["moves"] == FOUR_MOVES
    choose(board, "game.sgf", (FILES / "sgf-fox-komi.sgf").read_bytes())
    expect(board.status).to_have_text("Black wins, 1 to 0.5.")
    assert len(fetched) == 2
    with tarfile.open(fileobj=io.BytesIO(web.fetch(fetched[0]))) as chardet:
        assert b"Permission to use" in chardet.extractfile("chardet/LICENSE").read()


def test_lists_of_release_0_1_0_open_their_games_and_a_new_game_reads_them_rightly(open_page, static_page):
    page = open_page(static_page(Board("iago", seats=["human", "human"]).html()), reduced_motion="reduce")
    board = BoardDriver(page)

    def load(words):
        fingerprint, record = released_record(words)
        board.upload(record)
        return fingerprint

    def plays_with(fingerprint):
        expect(board.root.locator(".rnd-panel")).to_be_empty()
        return board.save()["options"]["words"] == fingerprint

    page.evaluate(KEEP_LIST, [released_record("KOT RYBA SPAAE")[0], list((FILES / "words-latin2.txt").read_bytes())])
    assert plays_with(load("KOT RYBA SPAAE"))

    asked_for = load("SOLEIL")
    board.root.locator('[name="missing-list"]').set_input_files(FILES / "words-columns.csv")
    expect(board.notice).to_contain_text("That is not the word list that this game was played with.")
    board.root.locator('[name="missing-list"]').set_input_files(FILES / "words-hunspell-fields.dic")
    assert plays_with(asked_for)
    page.reload()
    assert plays_with(asked_for)

    board.tool("Set-up").click()
    board.root.get_by_text("Options", exact=True).click()
    board.root.locator('[name="words"]').click()
    board.root.locator('[name="words"]').set_input_files(FILES / "words-latin2.txt")
    expect(board.root.get_by_text("5 words: KOT, LAKA, MAKA, RYBA, SPAC")).to_be_visible()


def test_a_bot_that_was_thinking_goes_on_after_a_file_is_refused(open_page, static_page):
    page = open_page(static_page(Board("ketten-go", seats=["strong", "strong"]).html()), reduced_motion="reduce")
    board = BoardDriver(page)
    board.hurry()
    choose(board, "holiday.jpg", PHOTO)
    expect(board.notice).to_contain_text("is not a text file")
    board.tool("Load").click()
    expect(board.root).not_to_have_attribute("data-ply", str(board.ply))


def test_a_photo_is_refused_by_a_dashboard_and_the_game_goes_on(open_page, live_url):
    page, sizes = open_page(reduced_motion="reduce"), []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sizes.append(len(frame))))
    page.goto(f"{live_url}live/play?game=ketten-go")
    board = BoardDriver(page)
    choose(board, "holiday.jpg", PHOTO + random.Random(1).randbytes(4_700_000))
    expect(board.notice).to_contain_text("The file 'holiday.jpg' is not a text file, so it was not opened.")
    assert 1_000_000 < max(sizes) < 1_500_000
    board.tool("Load").click()
    board.target("b4").click()
    expect(board.root).not_to_have_attribute("data-ply", re.compile("^[01]$"))  # the bot has answered
