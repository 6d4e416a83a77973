"""Real Web Audio. web/tests/cues.test.js says which change gives which cue."""

import pytest
from playwright.sync_api import expect

from randolph_sim import locator
from randolph_sim.widgets.board import Board
from tests.board.driver import HIDE, BoardDriver
from tests.support import TOYS, toys_added

pytestmark = pytest.mark.slow

LISTEN = """window.contexts = []; window.notes = 0;
window.AudioContext = class extends AudioContext { constructor() { super(); contexts.push(this); } };
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { notes += 1; start.call(this, when); };
performance.now = () => window.skipped ?? 0; // stands still, or a busy machine would make a cue too late to play"""
RENDER = """async (source) => {
  const { NOTES, sound } = await import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  const measured = {};
  for (const cue of Object.keys(NOTES)) {
    const context = new OfflineAudioContext(1, 2 * 44100, 44100);
    sound(context, cue);
    const samples = (await context.startRendering()).getChannelData(0);
    let [peak, bend] = [0, 0];
    for (let at = 2; at < samples.length; at++) {
      peak = Math.max(peak, Math.abs(samples[at]));
      bend = Math.max(bend, Math.abs(samples[at] - 2 * samples[at - 1] + samples[at - 2]));
    }
    measured[cue] = { peak, bend, last: samples.at(-1) };
  }
  return measured;
}"""


def test_every_cue_is_quiet_and_does_not_click(open_page, static_page):
    source = (locator.root() / "web" / "board" / "tones.js").read_text(encoding="utf-8")
    measured = open_page(static_page("")).evaluate(RENDER, source)
    print(measured)
    assert len(measured) == 9
    for cue, heard in measured.items():
        assert 0.03 < heard["peak"] < 0.2 and heard["last"] == 0, cue
        # A sine of 1,400 Hz bends by (2π × 1400 / 44100)², 4% of its height, in a sample. A click bends by all of it.
        assert heard["bend"] < 0.04 * heard["peak"], cue


def test_a_move_sounds_until_any_tab_is_muted(open_page, static_page):
    with toys_added():
        url = static_page(Board("toy-noughts", seats="human,human").html(), TOYS.glob("toy_*"))
    page, warnings = open_page(), []
    page.on("console", lambda message: message.type == "warning" and warnings.append(message.text))
    page.context.add_init_script(LISTEN)
    page.goto(url)
    board = BoardDriver(page)

    def sounds(*targets):
        """Whether any of these moves does."""
        before = page.evaluate("notes")
        for target in targets:
            ply = board.ply
            page.evaluate("window.skipped = (window.skipped ?? 0) + 1000")  # so that it is in no burst
            board.play(target)
            board.wait_for_ply(ply + 1)
            page.evaluate("async () => { await contexts[0]?.resume(); }")
        return page.evaluate("notes") > before

    assert page.evaluate("contexts.length") == 0
    assert sounds("b2")
    page.evaluate(HIDE, True)
    assert not sounds("a3")
    page.evaluate(HIDE, False)

    other = board.second_tab()
    expect(other.tool("Sound")).to_have_attribute("aria-pressed", "true")
    board.tool("Sound").click()
    expect(other.tool("Sound")).to_have_attribute("aria-pressed", "false")
    board = board.reload()
    assert not sounds("b3") and page.evaluate("contexts.length") == 0
    expect(board.tool("Sound")).to_have_attribute("aria-pressed", "false")
    other.tool("Sound").click()
    expect(board.tool("Sound")).to_have_attribute("aria-pressed", "true")
    board.tool("Close").click()
    assert sounds("b1")
    assert not [text for text in warnings if "Audio" in text]
