"""Dashboards on a network that breaks, and on a server that is full."""

import contextlib
import re

import psutil
import pytest
from playwright.sync_api import expect

from tests import browser as web
from tests.relay import Relay

pytestmark = pytest.mark.slow

NETWORK_NOISE = re.compile("WebSocket connection to|Failed to load resource")


@pytest.fixture
def relay_to(open_page, page_problems):
    with contextlib.ExitStack() as relays:
        yield lambda server: relays.enter_context(contextlib.closing(Relay(server.url)))
        page_problems[:] = [problem for problem in page_problems if not NETWORK_NOISE.search(problem)]


def notice(page):
    return page.locator("#connection")


def summary(page):
    return page.locator(".rnd-dash-summary:visible")


def open_dice_lab(open_page, url):
    page = open_page(f"{url}live/dice-lab?game=push-over")
    expect(summary(page)).to_contain_text("rides 4.44 stations")
    page.evaluate("window.sameVisit = true")
    return page


def throw_less(page):
    page.get_by_role("slider", name="Third die").press("ArrowLeft")


@pytest.mark.parametrize(("lost", "seconds"), [("down", 0), ("up", 65)])
def test_a_break_is_announced_and_ridden_out_with_the_messages_that_it_swallowed(
    open_page, dashboards, relay_to, lost, seconds
):
    relay = relay_to(dashboards)
    page = open_dice_lab(open_page, relay.url)
    relay.lose(lost)
    throw_less(page)
    page.wait_for_timeout(1500)
    relay.cut()
    expect(notice(page)).to_contain_text("The connection is lost")
    expect(page.locator("#dashboard")).to_have_attribute("inert", "")
    page.wait_for_timeout(seconds * 1000)
    relay.mend()
    expect(notice(page)).to_be_empty()
    expect(summary(page)).to_contain_text("No rule goes farther")
    page.get_by_role("slider", name="Third die").press("ArrowRight")
    expect(summary(page)).to_contain_text("rides 4.44 stations")
    assert page.evaluate("window.sameVisit")


def test_a_silent_network_is_noticed_and_a_move_made_in_it_is_played_once(open_page, dashboards, relay_to):
    relay = relay_to(dashboards)
    page = open_page(f"{relay.url}live/play?game=push-over")
    board, throw = page.locator("[data-randolph]"), page.get_by_role("button", name="Throw a die").last
    expect(throw).to_be_visible()
    relay.lose("down")
    throw.click()
    expect(notice(page)).to_contain_text("The connection is lost")
    relay.cut()
    relay.mend()
    expect(page.get_by_role("button", name="Stop and move").last).to_be_visible()
    expect(board).to_have_attribute("data-ply", "2")  # the choice to throw, and the die


def test_a_break_stops_the_clock(open_page, dashboards, relay_to):
    relay = relay_to(dashboards)
    page = open_page(f"{relay.url}live/play?game=twin-planets")
    start = page.locator("[data-target=start]")
    start.click()
    expect(start).to_have_count(0)
    relay.cut()
    expect(notice(page)).to_contain_text("The connection is lost")
    relay.mend()
    expect(notice(page)).to_be_empty()
    expect(start).to_be_visible()


def test_after_too_long_a_break_the_page_reloads_as_it_was(open_page, serve_dashboards, relay_to):
    with serve_dashboards({"RECONNECT_SECONDS": 1}) as server:
        relay = relay_to(server)
        page = open_dice_lab(open_page, relay.url)
        throw_less(page)
        expect(summary(page)).to_contain_text("No rule goes farther")
        relay.cut()
        web.wait_until(lambda: not server.kernels(), "the kernel ends")
        with page.expect_navigation():
            relay.mend()
        expect(summary(page)).to_contain_text("No rule goes farther")

        psutil.Process(*server.kernels()).kill()
        expect(notice(page)).to_contain_text("Python has stopped")
        with page.expect_navigation():
            page.keyboard.press("Space")
        expect(summary(page)).to_contain_text("No rule goes farther")
        page.close()
        assert "Traceback" not in server.log.read_text()


def test_an_idle_tab_makes_room_and_resumes_on_a_touch(open_page, serve_dashboards):
    with serve_dashboards({"IDLE_SECONDS": 1}, max_kernels=1) as server:
        first = open_dice_lab(open_page, server.url)
        throw_less(first)
        expect(summary(first)).to_contain_text("No rule goes farther")
        first.wait_for_timeout(3000)
        expect(notice(first)).to_be_empty()  # nobody needs its place yet

        second = open_dice_lab(open_page, server.url)
        expect(notice(first)).to_contain_text("has made room for another")
        assert len(server.kernels()) == 1
        second.close()
        with first.expect_navigation():
            first.mouse.click(300, 500)
        expect(summary(first)).to_contain_text("No rule goes farther")
        first.close()
