"""The requests of a board or a lab, to a Python that answers only when the test says so."""

import pytest

from randolph_sim.widgets import assets

HARNESS = """
window.sent = [], window.heard = [];
const model = { on: (_, listener) => (window.answer = listener), send: (message) => sent.push(message) };
window.channel = new Channel(model, (cause) => heard.push(cause));
window.ask = (text) => channel.ask(() => ({ text }), (reply) => heard.push(reply.error ?? reply.text));
"""
SILENT = "Python has not answered for a minute. Wait for it, or reload the page."


@pytest.fixture
def page(open_page):
    page = open_page()
    page.clock.install()
    page.add_script_tag(content=assets.script("channel") + HARNESS)
    return page


def test_an_oversize_message_is_refused_and_the_next_one_goes(page):
    page.evaluate("ask('é'.repeat(5_000_000)), ask('small')")
    assert page.evaluate("heard") == ["That is too large to send: the limit is 10 MB."]
    assert page.evaluate("sent.map(({ text }) => text)") == ["small"]


def test_silence_is_reported_but_not_during_a_break_and_a_late_answer_is_used(page):
    page.evaluate("ask('slow'), document.documentElement.dataset.connection = 'broken'")
    page.clock.run_for(80_000)
    assert page.evaluate("heard") == []
    page.evaluate("delete document.documentElement.dataset.connection")
    page.clock.run_for(61_000)
    page.evaluate("answer({ client: 'another', text: 'not ours' }), answer(sent[0])")
    assert page.evaluate("[heard, channel.busy]") == [[SILENT, "slow"], False]


def test_a_new_request_replaces_an_overdue_one_and_never_gets_its_answer(page):
    page.evaluate("ask('lost')")
    page.clock.run_for(61_000)
    page.evaluate("ask('next')")
    page.evaluate("sent.forEach(answer)")
    assert page.evaluate("[heard, channel.busy]") == [[SILENT, "Python did not answer in time.", "next"], False]
