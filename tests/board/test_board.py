"""What the board does for every game, in a static page."""

import json
import re

import pytest
from playwright.sync_api import expect

from randolph_sim.engine.work import finish
from randolph_sim.play import records
from randolph_sim.widgets.board import Board, Lab
from tests.board.driver import BoardDriver
from tests.support import toys_added

MARKUP = '<img src=x onerror="document.title=1">'
ON_THE_GRID = ["throw", "5 red 0 blue 0 X", "throw", "0 red 0 blue 5 X", "to l20", "to k18"]


def test_a_game_against_bots_with_hint_undo_and_a_double_click(open_board):
    board = open_board("push-over")
    board.hurry()
    board.target("throw").dblclick(delay=120)
    board.target("stop").wait_for()
    first_throw = board.save()["moves"]
    assert len(first_throw) == 2

    board.tool("Hint").click()
    expect(board.root.locator(".rnd-hint")).to_contain_text(re.compile(r"Bust on this die.*Throw\d+%.*Stop0%"))
    expect(board.root.locator("button.rnd-hinted")).to_have_count(1)
    board.target("landing").click()
    expect(board.log).to_have_count(3)
    for ply in (2, 0):
        board.tool("Undo").click()
        board.wait_for_ply(ply)
    expect(board.log).to_have_count(0)
    board.target("die").click()
    board.wait_for_ply(2)
    assert board.save()["moves"] == first_throw


def test_a_reload_and_a_link_both_bring_the_game_back(open_board, open_page):
    board = open_board("push-over")
    board.target("throw").click()
    board.wait_for_ply(2)
    saved = board.save()
    board.page.reload()
    assert BoardDriver(board.page).save() == saved

    visitor = BoardDriver(open_page(board.panel("Link", "address").input_value()))
    visitor.wait_for_ply(2)
    assert visitor.save() == saved
    visitor.target("stop").click()
    expect(visitor.log.first).to_contain_text("Red throws")
    visitor.page.reload()
    expect(BoardDriver(visitor.page).log.first).to_contain_text("Red throws")


def test_the_link_box_follows_the_game_and_speaks_without_a_clipboard(open_board):
    board = open_board("push-over")
    board.page.evaluate("delete Navigator.prototype.clipboard")
    box = board.panel("Link", "address")
    expect(board.notice).to_contain_text("copy it from there")
    expect(box).to_be_focused()
    board.play("throw")
    board.wait_for_ply(2)
    thrown = Board("push-over", seed=1)
    thrown.service.viewer.move(0)
    finish(thrown.service.match.step())
    expect(box).to_have_value(board.page.url + records.to_link(thrown.record()))


def test_a_bad_record_is_refused_as_text_and_the_game_stays(open_board):
    board = open_board("push-over")
    board.target("throw").click()
    board.wait_for_ply(2)
    saved = board.save()
    causes = {
        json.dumps(saved)[:-5]: "damaged",
        json.dumps({**saved, "game": "turbo-car"}): "a record of 'turbo-car', not of Push Over",
        json.dumps({**saved, "padding": "x" * 5_000_000}): "larger than 5 MB",
        json.dumps({**saved, "moves": [MARKUP]}): MARKUP,
    }
    for text, cause in causes.items():
        board.upload(text)
        expect(board.notice).to_contain_text(cause)
    board.page.goto(board.page.url + records.to_link(json.dumps({**saved, "variant": "<b>" + MARKUP})))
    expect(board.notice).to_contain_text("<b>" + MARKUP)
    assert board.root.locator("img").count() == 0 and board.save() == saved


@pytest.mark.slow
def test_the_set_up_starts_the_chosen_game_and_the_old_one_can_be_had_back(open_board):
    board = open_board("turbo-car")
    board.target("throw").click()
    expect(board.log.first).to_be_visible()
    board.panel("Set-up", "variant").select_option("championship")
    board.panel("Set-up", "players").select_option("4")
    board.panel("Set-up", "seat-3").select_option("strong")
    board.root.get_by_text("Options").click()
    board.panel("Set-up", "circuit").fill("97")
    board.tool("Start this game").click()
    expect(board.notice).to_contain_text("” must be a whole number from 1 to 96")
    board.panel("Set-up", "circuit").fill("96")
    board.tool("Start this game").click()
    board.wait_for_ply(0)
    board.tool("Go back to it").click()
    expect(board.log.first).to_be_visible()
    board.tool("New game").click()
    board.wait_for_ply(0)
    board.page.reload()
    board.tool("Load").click()
    board.saved_games.get_by_role("button", name="Resume").click()
    expect(board.log.first).to_be_visible()


def test_the_set_up_reaches_the_record(open_board):
    board = open_board("turbo-car")
    board.panel("Set-up", "variant").select_option("championship")
    board.panel("Set-up", "players").select_option("4")
    board.panel("Set-up", "seat-3").select_option("strong")
    board.tool("Start this game").click()
    expect(board.root.locator(".rnd-seats li")).to_have_count(4)
    saved = board.save()
    assert (saved["variant"], saved["options"]["races"]) == ("championship", 3)
    assert saved["seats"] == ["human", "normal", "normal", "strong"]


def test_a_game_is_played_by_keyboard_alone(open_board):
    board = open_board("jekyll-hyde")
    board.hurry()
    board.target("b2").focus()
    for key in ["Enter", "ArrowRight", "Enter", "ArrowDown", "Enter", "ArrowRight", " "]:
        board.page.keyboard.press(key)
    board.wait_for_ply(2)
    expect(board.target("b2")).to_be_focused()
    for key in ["Enter", "ArrowUp", "Enter"]:
        board.page.keyboard.press(key)
    board.wait_for_ply(4)
    assert board.save()["moves"][::2] == ["set up JJHH/HJJH", "b2-b3"]


def test_a_phone_gets_a_close_up_and_a_near_miss_counts(open_board):
    board = open_board("turbo-car", players=2, context={"width": 360, "has_touch": True, "reduced_motion": "reduce"})
    board.load({**board.save(), "moves": [*ON_THE_GRID, "throw", "1 red 0 blue 2 X"]})
    board.play("start")
    expect(board.tool("Whole board")).to_be_visible()
    box = board.target("l18").bounding_box()
    assert box["width"] > 19
    board.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] + 8)
    expect(board.log.filter(has_text="Yellow takes the red line to l18")).to_have_count(1)


def test_the_hourglass_ends_a_turn(open_board):
    board = open_board("turbo-car", fake_clock=True, seats="human,human")
    board.load({**board.save(), "moves": [*ON_THE_GRID, "throw", "3 red 0 blue 0 X"]})
    board.play("start")
    board.page.clock.run_for(30_000)
    board.target("m20").click()
    board.wait_for_ply(9)
    expect(board.root.get_by_role("timer")).to_have_text(re.compile(r"^(30|[12]?\d) s$"))
    board.page.clock.run_for(31_000)
    expect(board.notice).to_contain_text("Time ran out")
    assert board.save()["moves"][-2:] == ["to m20", "end turn"]


@pytest.mark.slow
def test_an_open_auction_takes_bids_from_everyone_until_it_is_quiet(open_board):
    board = open_board("toy-auction", seats="human,human")
    board.target("start").click()
    for price, seat in enumerate([1, 0, 1], 1):
        board.target(f"bid {seat}").click()
        expect(board.log).to_have_count(price)
    expect(board.status).to_have_text("Blue wins. Sold.")
    moves = board.save()["moves"]
    assert moves.count("bid") == 3 and moves[-1] in (["wait", 24], ["wait", 25])


def test_sealed_bids_pass_behind_the_curtain(open_board):
    board = open_board("toy-auction", variant="sealed", seats="human,human")
    for seat, offer in [(0, 2), (1, 1)]:
        assert board.log.count() == 0
        board.target("curtain").click()
        board.target(f"offer {offer} {seat}").click()
    expect(board.log).to_have_text(["Red: offer 2, Blue: offer 1"])
    expect(board.tool("Undo")).to_be_disabled()


@pytest.mark.slow
def test_a_real_time_game_runs_on_held_keys_and_pauses(open_board):
    board = open_board("toy-dash", seats="human,human")
    board.target("start").click()
    board.target("run-1").click()
    expect(board.root.locator(".rnd-seats li").last).not_to_contain_text("at 0")
    board.tool("Pause").click()
    paused = board.save()["moves"]
    board.page.wait_for_timeout(300)
    assert board.save()["moves"] == paused

    board.target("start").click()
    board.target("run-0").wait_for()
    scrolled = board.page.evaluate("scrollY")
    board.page.keyboard.down("End")
    expect(board.status).to_have_text("Red wins. First home.")
    assert board.page.evaluate("scrollY") == scrolled
    with toys_added():
        assert records.read(json.dumps(board.save())).actions.count(1) > 12


def test_the_lab_closes_in_on_the_exact_value_and_can_be_stopped(open_page, static_page):
    lab = open_page(static_page(Lab("push-over").html())).locator("[data-randolph-lab]")
    run, trials = lab.get_by_role("button", name="Run"), lab.get_by_label("Trials", exact=True)
    lab.get_by_label("What to try").select_option("two dice")
    trials.fill("0")
    run.click()
    expect(lab.get_by_role("alert")).to_contain_text("The number of trials must be")
    trials.fill("2000")
    run.click()
    expect(lab).to_have_attribute("data-done", "2000")
    estimate, _, exact = lab.locator("tr", has_text="mean distance").locator("td").all_inner_texts()
    assert exact == "40/9 = 4.444" and abs(float(estimate) - 40 / 9) < 0.5
    assert lab.locator(".rnd-band, .rnd-exact, .rnd-trace").count() == 3

    lab.get_by_label("What to try").select_option("whole games")
    trials.fill("1000000")
    run.click()
    expect(lab.locator("tr", has_text="Red (easy) wins")).to_be_visible()
    lab.get_by_role("button", name="Stop").click()
    stopped = lab.get_attribute("data-done")
    lab.page.wait_for_timeout(300)
    expect(lab).to_contain_text(f"Stopped after {stopped} of 1,000,000")


def test_a_push_on_to_ones_own_piece_is_not_taken_for_a_change_of_piece(open_board):
    board = open_board("uber-bord", variant="lakeside-1", seats="human")
    board.target("a6").click()
    board.target("a6-b6").click()
    board.wait_for_ply(1)
    assert board.save()["moves"] == ["a6-b6"]


def test_a_game_that_opens_with_a_deal_is_pictured_after_one():
    assert Board("uber-bord").html() == Board("uber-bord").html() != Board("uber-bord", seed=1).html()
    assert len(Board("uber-bord").html()) > 2 * len(Board("uber-bord", variant="by-hand").html())


def test_a_lost_connection_is_named_and_a_reload_brings_the_game_back(open_board):
    board = open_board("push-over")
    board.target("throw").click()
    board.target("stop").wait_for()
    moves = board.save()["moves"]
    board.page.evaluate("() => { Worker.prototype.postMessage = () => { throw new Error('Cannot send'); }; }")
    board.target("stop").click()
    expect(board.notice).to_contain_text("connection to Python is lost")
    board.page.reload()
    board.target("stop").wait_for()
    assert board.save()["moves"] == moves
