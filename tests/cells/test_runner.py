"""What a cell shows, with no browser."""

import json
import tarfile

import pytest

from randolph_sim.build import runtime, sources
from randolph_sim.cells import output
from randolph_sim.cells.board import Board
from randolph_sim.cells.runner import Runner
from randolph_sim.widgets.board import Board as Widget


class Page:
    def __init__(self):
        self.pieces = []
        self.runner = Runner(self.pieces.append)

    def run(self, source, number=1):
        self.pieces.clear()
        self.finished = self.runner.run(1, number, source)
        return [(piece["kind"], piece.get("text")) for piece in self.pieces]

    def fault(self, source, number=1):
        self.run(source, number)
        assert not self.finished
        return self.pieces[-1]


@pytest.fixture
def page():
    return Page()


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("", []),
        ("x = 2\nx * 3", [("value", "6")]),
        ("'é' * 2;  # hidden", []),
        ("0  # shown;", [("value", "0")]),
        ("print('<b>', end='')\ndisplay('a')\nNone", [("print", "<b>"), ("value", "'a'")]),
        ("class A:\n  def _repr_html_(self): return '<i>'\nA()", [("html", "<i>")]),
        ("class A:\n  _repr_html_ = lambda _: None\n  _repr_svg_ = lambda _: '<svg>'\nA()", [("svg", "<svg>")]),
        ("class A:\n  def _repr_html_(self): return '<i>'\nA", [("value", "<class '__main__.A'>")]),
        ("raise SystemExit(3)", [("note", "The cell ended at exit(3). Its names are kept.")]),
    ],
)
def test_a_cell_shows_what_a_notebook_would(page, source, shown):
    assert page.run(source) == shown


@pytest.mark.parametrize(
    "flood",
    [
        "for i in range(10**4): print(i)",
        "print('x' * 10**6)",
        "for i in range(10**4): display(i)",
        "for i in range(100): display('x' * 10**5)",
    ],
)
def test_a_flood_is_cut_once_and_the_result_still_shows(page, flood):
    *kept, cut, result = page.run(f"{flood}\n6 * 7")
    assert (cut[0], result) == ("note", ("value", "42"))
    assert len(kept) <= 2 * output.MOST_LINES
    assert "note" not in dict(kept)
    assert sum(len(text) for _, text in kept) < 1.1 * output.MOST_DISPLAYED


def test_a_stream_that_an_earlier_run_kept_prints_in_the_present_one(page):
    page.run("import sys\nkept = sys.stderr\nprint('x' * 10**5)")
    assert page.run("kept.write('here');") == [("print", "here")]


def test_a_huge_value_is_cut(page):
    assert page.run("'x' * 99_998")[0][1].endswith("x… (cut: 100,000 characters in all)")
    assert page.run("class A:\n  _repr_html_ = lambda _: 'x' * 10**6\nA()")[0][0] == "note"


def test_an_error_shows_a_function_as_it_was_when_it_was_made(page):
    page.run("def share(n):\n    return 1 / n")
    page.run("# the function is gone\npass")
    fault = page.fault("import statistics\nstatistics.mean(map(share, [0]))", 2)
    assert fault["text"] == "ZeroDivisionError: division by zero"
    assert fault["places"] == [
        ("Cell 2, line 2", "statistics.mean(map(share, [0]))"),
        ("Cell 1, line 2, in share", "return 1 / n"),
    ]


@pytest.mark.parametrize(
    ("source", "place", "words"),
    [
        ("x = 1\nif x:\n    y = = 2", ("Cell 1, line 3", "y = = 2\n    ^"), "SyntaxError"),
        ("x = 1\nreturn x", ("Cell 1, line 2", "return x\n^"), "outside function"),
        ("%time 1", ("Cell 1, line 1", "%time 1\n^"), "no % or ! commands"),
        ("input('Name?')", ("Cell 1, line 1", "input('Name?')"), "cannot ask for input()"),
        ("def f(): f()\nf()", ("Cell 1, line 1, in f", "def f(): f()"), "went on calling itself"),
        ("import no_such", ("Cell 1, line 1", "import no_such"), "no module named 'no_such'"),
    ],
)
def test_a_mistake_is_explained_at_its_line(page, source, place, words):
    fault = page.fault(source)
    assert fault["places"][-1] == place
    assert len(fault["places"]) <= 2
    assert words in fault["text"] + fault.get("advice", "")


BAD_BOT = "import randolph_sim as rs\nclass Bad(rs.Bot):\n  def choose(self, sight, rng):\n    return [][0]"


def test_a_bots_crash_shows_its_line_in_a_simulation_and_on_a_board(page):
    page.run(BAD_BOT)
    line = ("Cell 1, line 4, in choose", "return [][0]")
    assert page.fault("rs.simulate('push-over', 1, bots=Bad)", 2)["places"][1:] == [line]

    vars(page.runner.module)["Board"] = Board
    page.run("Board('push-over', seats=[Bad, Bad])", 2)
    channel, reply = page.pieces[0]["channel"], {"revision": 0}
    for _ in range(5):
        reply = page.runner.answer(channel, {"type": "step", "revision": reply["revision"]})
    assert "IndexError" in reply["error"]
    assert page.pieces[-1]["places"] == [line]


def test_a_live_cells_board_from_the_build_is_only_a_picture():
    shown = Widget("push-over").html()
    assert runtime.games_on(shown) == ["push-over"]
    assert runtime.games_on(runtime.as_picture(shown)) == []
    assert "<svg" in runtime.as_picture(shown)


def test_only_cells_fetch_what_only_cells_need(tmp_path):
    names = runtime.write_runtime(tmp_path, [], print)
    with tarfile.open(tmp_path / names["core.tar.xz"]) as core, tarfile.open(tmp_path / names["cells.tar.xz"]) as cells:
        assert {"randolph_sim/design/loading.py", "randolph_sim/analysis/runs.py"} < set(cells.getnames())
        assert not {name.split("/")[1] for name in core.getnames()} & set(sources.CELL_LAYERS)
        listed = json.load(cells.extractfile("randolph_sim/cells/games.json"))
    assert sorted(slug for slug, *_ in listed) == sorted(map(sources.slug_of, sources.game_folders()))
    assert "Marijn Haverbeke" in (tmp_path / names["cell_editor.js"]).read_text(encoding="utf-8")


def test_a_number_written_with_a_comma_is_explained(page):
    assert "Write it as 2000" in page.fault("turns = 2,000\nrange(turns)")["advice"]
