"""The host script and its worker, with a probe in place of the widgets and an echo in place of the board service."""

import shutil

import pytest
from playwright.sync_api import expect

from randolph_sim.build import archives
from tests import browser as web

PROBE = """export default { render({ model, el }) {
  const dropped = () => el.append("[heard after off]");
  model.on("msg:custom", dropped);
  model.off("msg:custom", dropped);
  model.on("msg:custom", (reply) => el.append(`[${reply.fatal ?? reply.echo}]`));
  el.append(`[${model.get("host")} ${model.get("spec").name}]`);
  model.send({ word: "one" });
  model.send({ word: "two" });
  el.onclick = () => model.send({ word: "fail" });
} };"""
ECHO = """
import json
names = {}
def start(channel, spec):
    names[channel] = json.loads(spec)["name"]
    if names[channel] == "broken":
        raise ValueError("no such variant")
def handle(channel, message):
    from randolph_sim.games.echo.rules import MARK
    word = json.loads(message)["word"]
    if word == "fail":
        raise ValueError("asked to fail")
    return json.dumps({"echo": f"{names[channel]} {word}{MARK}"})
"""
BODY = """
<div id="board" data-randolph='{"game": "echo", "name": "board"}'>poster</div>
<div id="lab" data-randolph-lab='{"game": "echo", "name": "lab"}'>poster</div>
<div id="broken" data-randolph='{"game": "echo", "name": "broken"}'>poster</div>
"""


@pytest.fixture
def site(tmp_path):
    game = tmp_path / "echo"
    game.mkdir()
    (game / "rules.py").write_text("MARK = '!'")
    folder = web.write_static_page(tmp_path / "site", BODY, [game]).parent
    for pattern in ("board.*.js", "lab.*.js"):
        next((folder / "randolph").glob(pattern)).write_text(PROBE)
    core = archives.of_sources({"randolph_sim/play/host.py": ECHO.encode()})
    shutil.copyfile(core, next((folder / "randolph").glob("core.*")))
    return folder


def test_one_worker_answers_each_widget_in_order_and_outlives_an_error(open_page, site):
    with web.file_server(site) as url:
        page = open_page(url)
        expect(page.locator("#board")).to_have_text("poster[static board][board one!][board two!]")
        expect(page.locator("#lab")).to_have_text("poster[static lab][lab one!][lab two!]")
        expect(page.locator("#broken")).to_contain_text("[ValueError: no such variant]")
        page.click("#lab")
        expect(page.locator("#lab")).to_contain_text("[ValueError: asked to fail]")
        assert "fail" not in page.inner_text("#board")
        assert len(page.workers) == 1


@pytest.mark.parametrize(
    ("missing", "cause"),
    [
        ("games/echo.*", "echo.tar.xz is missing (404)"),
        ("worker.*", "its worker did not load"),
        ("*.wasm", "pyodide.wasm is missing (404)"),
    ],
)
def test_a_missing_file_reaches_the_widgets_as_a_plain_cause(open_page, page_problems, site, missing, cause):
    next((site / "randolph").glob(missing)).unlink()
    with web.file_server(site) as url:
        page = open_page(url)
        for widget in ("#board", "#lab"):
            expect(page.locator(widget)).to_contain_text(cause)
        page.close()
    page_problems.clear()  # the browser logs the 404


@pytest.mark.slow
@pytest.mark.parametrize(
    ("damaged", "cause"),
    [
        ("*.wasm", "WebAssembly did not load"),
        ("library.*", "an archive was cut short"),
        ("start.*", "library is damaged"),
    ],
)
def test_a_file_that_is_cut_short_reaches_the_widgets_as_a_plain_cause(open_page, page_problems, site, damaged, cause):
    file = next((site / "randolph").glob(damaged))
    file.write_bytes(file.read_bytes()[:5000])
    with web.file_server(site) as url:
        page = open_page(url)
        expect(page.locator("#board")).to_contain_text(cause)
        page.close()
    page_problems.clear()  # Python logs why it cannot start


def test_opened_as_a_file_each_widget_keeps_its_picture_and_says_how_to_play(open_page, site):
    page = open_page((site / "index.html").as_uri())
    expect(page.locator("#board + .randolph-host-note")).to_contain_text("python -m http.server")
    expect(page.locator(".randolph-host-note")).to_have_count(3)
    assert page.inner_text("#board") == "poster"
    assert page.workers == []


def test_the_test_browser_notices_errors(open_page, page_problems):
    page = open_page()
    page.set_content("<script>console.error('logged'); throw new Error('thrown')</script>")
    page.close()
    assert [problem.split(":")[0] for problem in page_problems] == ["console error", "page error"]
    page_problems.clear()
