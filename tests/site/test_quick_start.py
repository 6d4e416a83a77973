"""What makes a board start soon: the snapshot of Python, the joined files, and Pyodide without its linker's tables."""

import json
import re
import sys

import pytest

from randolph_sim import locator
from randolph_sim.build import joining, unlinking
from randolph_sim.build.errors import BuildError
from randolph_sim.widgets.board import Board
from tests import browser as web
from tests import processes
from tests.board.driver import BoardDriver
from tests.site.hosting import Host

SNAPSHOTS = """async (damage) => {
  const name = (await caches.keys()).find((name) => name.startsWith("randolph python"));
  const cache = name && (await caches.open(name));
  const found = [];
  for (const { url } of (await cache?.keys()) ?? []) {
    const bytes = await (await cache.match(url))?.arrayBuffer();
    if (!bytes) return [];
    if (damage === "cut") await cache.put(url, new Response(bytes.slice(0, -1)));
    if (damage === "older") await cache.delete(url);
    if (damage === "older") await cache.put(url.replace("core.", "core.0"), new Response(bytes));
    const text = new TextDecoder("latin1").decode(bytes);
    const header = text.slice(0, text.indexOf("\\n"));
    found.push({ url, header, size: bytes.byteLength, hasGame: text.includes("push_offs") });
  }
  return found;
}"""


@pytest.mark.slow
def test_a_later_page_starts_from_a_snapshot_with_no_game_or_seed_in_it_and_replaces_a_bad_one(open_page, tmp_path):
    def starts_afresh():
        host.sent.clear()
        page.goto(host.url)
        BoardDriver(page).wait_for_turn()
        return any("/core." in path for path, _ in host.sent)

    def new_seed():
        board = BoardDriver(page)
        board.tool("New game").click()
        return board.save()["seed"]

    def snapshots():
        """Each size is less what its header lists, which may differ from one start to the next."""
        found = page.evaluate(SNAPSHOTS)
        for snapshot in found:
            contents = json.loads(header := snapshot.pop("header"))
            snapshot["size"] -= len(header) + contents["size"] + sum(size for _, size in contents["files"])
        return found

    with Host(web.write_static_page(tmp_path, Board("push-over").html()).parent) as host:
        page = open_page(reduced_motion="reduce")
        assert starts_afresh()
        web.wait_until(snapshots, "a snapshot is kept")
        (good,) = snapshots()
        assert not good["hasGame"]
        for damage in ("cut", "older"):
            page.evaluate(SNAPSHOTS, damage)
            assert starts_afresh()
            web.wait_until(lambda: snapshots() == [good], "a good snapshot has taken its place")
        assert not starts_afresh()
        seed = new_seed()
        assert not starts_afresh()
        assert new_seed() != seed


def test_what_goes_into_a_snapshot_has_not_seeded_pythons_generator():
    probe = "import sys, randolph_sim.play.host; print('random' in sys.modules)"
    assert processes.run([sys.executable, "-S", "-c", probe], cwd=locator.root()).stdout == "False\n"


def test_neighbours_are_joined_in_order_with_their_imports_and_links(tmp_path):
    files = {
        "basic.css": "a { background: url(dot.png) }",
        "styles/theme.css": '@import "../basic.css"; b { src: url(../fonts/f.woff), url(data:x) }',
        "book.css": "i {}",
        "one.js": "one() // and no new line",
        "two.js": "(two)()",
        "three.js": "three()",
    }
    for name, text in files.items():
        (tmp_path / "_static" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "_static" / name).write_text(text)
    head = """<link href="../_static/styles/theme.css?digest=1" rel="stylesheet" />
        <link rel="stylesheet" type="text/css" href="../_static/book.css" />
        <script src="../_static/one.js?v=2"></script> <script src="../_static/two.js"></script>
        <script>between()</script><script src="../_static/three.js"></script>"""
    alone = '<script src="_static/two.js"></script>'
    pages = joining.join({"chapters/a.html": head, "index.html": alone}, tmp_path)

    style, script, last = (tmp_path / name for name in re.findall(r'"\.\./([^"]+)"', pages["chapters/a.html"]))
    assert style.read_text() == "a { background: url(dot.png) } b { src: url(fonts/f.woff), url(data:x) }\ni {}"
    assert script.read_text() == "one() // and no new line\n;\n(two)()\n;"
    assert (last.name, pages["index.html"]) == ("three.js", alone)
    assert [name for name in ("book.css", "one.js", "two.js") if (tmp_path / "_static" / name).exists()] == ["two.js"]


def test_a_pyodide_that_is_made_differently_stops_the_build():
    with pytest.raises(BuildError, match="This version of Pyodide"):
        unlinking.unlink("function run(){}", "", b"")
