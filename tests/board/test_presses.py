"""A press acts on the control that it was meant for, and a chosen control looks chosen."""

import json

import pytest
from playwright.sync_api import expect

import randolph_sim as rs
from randolph_sim.play.match import Match
from randolph_sim.play.records import HUMAN, Record
from tests.board.driver import COUNT_IN_MS
from tests.board.gestures import middle
from tests.support import played

pytestmark = pytest.mark.slow

SET_UP = ["set up JJHH/HJJH"] * 2
# Whether a target is held in the very frame in which it appears.
HELD_ON_ARRIVAL = """(name) => new Promise((resolve) => new MutationObserver(() => {
  const target = document.querySelector(`[data-target="${name}"]`);
  if (target) resolve(target.getAttribute("aria-disabled"));
}).observe(document.body, { childList: true, subtree: true }))"""


def moonstar_to_be_bid_on(board, **options):
    game = rs.load("moonstar", 2, moons="0,2", planets="1:10", dice="1,3", **options)
    state, actions = played(game), []
    for name in ("throw 20", "throw 4"):
        actions.append(state.string_to_action(name))
        state.apply_action(actions[-1])
    board.load(json.loads(Match(Record(game, [HUMAN, HUMAN], 1, actions)).record()))


def test_a_double_click_on_read_a_card_presses_nothing_else(open_board):
    board = open_board("code-777")
    read = board.target("read")
    read.click(trial=True)
    board.page.mouse.move(*middle(read))
    board.page.mouse.down()
    board.page.mouse.up()
    call = board.tool("I know my code!")
    call.click(trial=True)
    board.page.mouse.move(*middle(call))
    board.page.mouse.down(click_count=2)
    board.page.mouse.up(click_count=2)
    board.save()
    assert call.get_attribute("aria-pressed") == "false"


def test_a_finger_that_is_late_for_a_bid_does_not_give_up_and_giving_up_asks_first(open_board):
    board = open_board("moonstar", fake_clock=True, context={"reduced_motion": "reduce"})
    moonstar_to_be_bid_on(board, seconds=10)
    board.play("start")
    board.page.clock.run_for(COUNT_IN_MS)
    board.page.evaluate(f"() => {{ window.held = ({HELD_ON_ARRIVAL})('stop'); }}")
    board.play("seat 1", "amount 20")
    board.tool("Give up").wait_for()
    assert board.page.evaluate("held") == "true"
    before = board.ply
    for answer in ("cancel", "confirm"):
        board.tool("Give up").click()
        expect(board.root.locator(".rnd-buttons")).to_contain_text("Give up, and fail your bid of 20?")
        assert board.ply == before
        board.play(answer)
    expect(board.status).to_contain_text("Blue fails")


def test_no_second_or_held_enter_lifts_the_next_players_curtain(open_board):
    board = open_board("jekyll-hyde", seats="human,human")
    board.load({**board.save(), "moves": SET_UP})
    board.play("curtain")
    keyboard = board.page.keyboard
    board.target("b2").focus()
    keyboard.press("Enter")
    board.target("to-a2").focus()
    keyboard.down("Enter")
    board.wait_for_ply(3)
    board.target("curtain").click(trial=True)
    keyboard.down("Enter")
    keyboard.up("Enter")
    keyboard.press("Enter")
    board.save()
    assert board.target("curtain").is_visible()
    board.target("curtain").focus()
    keyboard.press("Enter")
    expect(board.target("curtain")).to_be_hidden()


def test_a_chosen_button_looks_chosen_and_no_other_looks_suggested(open_board):
    board = open_board("moonstar", fake_clock=True)
    moonstar_to_be_bid_on(board, seconds=600)
    board.play("start")
    board.page.clock.run_for(COUNT_IN_MS)
    board.play("seat 1")
    expect(board.root.locator('.rnd-buttons [aria-pressed="true"]')).to_have_text("Blue")
    colour = "(node) => getComputedStyle(node).backgroundColor"
    looks = [board.target(name).evaluate(colour) for name in ("seat 1", "seat 0", "pass")]
    assert looks[0] != looks[1] == looks[2]


PRESS_AT_ONCE = """(root, names) => {
  for (const name of names) [...root.querySelectorAll("button")].find((node) => node.textContent === name).click();
}"""


def test_a_panel_opened_while_the_next_game_is_on_its_way_stays_open(open_board):
    board = open_board("push-over")
    revision = board.root.get_attribute("data-revision")
    board.tool("Menu").click()
    board.root.evaluate(PRESS_AT_ONCE, ["New game", "Menu", "Load"])
    expect(board.root).not_to_have_attribute("data-revision", revision)
    expect(board.root.locator('[name="record"]')).to_be_visible()
