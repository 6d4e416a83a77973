"""What goes into the browser's archives, and what makes a notebook run again."""

import tarfile

import pytest

from randolph_sim.build import notebooks, runtime, sources
from randolph_sim.build.errors import BuildError
from tests.site import tiny


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


@pytest.mark.parametrize(
    "statement",
    [
        "from randolph_sim.games._family.track import LENGTH",
        "from randolph_sim.games import _family",
        "import randolph_sim.games._family.track",
        "from .._family import track",
        "from .. import _family",
    ],
)
def test_a_game_brings_the_family_code_that_it_imports(tmp_path, statement):
    files = {"race/rules.py": statement, "race/map.json": "[]", "_family/track.py": "from .. import _dice"}
    write(
        tmp_path,
        {**files, "_dice/cup.py": "", "_other/cards.py": "", "race/study/__init__.py": "from ... import _other"},
    )
    assert set(sources.game_files(tmp_path / "race", browser=True)) == {*files, "_dice/cup.py"}
    assert {"race/study/__init__.py", "_other/cards.py"} < set(sources.game_files(tmp_path / "race", browser=False))


def test_the_core_holds_no_game_and_a_game_no_study(tmp_path):
    game = sources.game_folders()[0]
    names = runtime.write_runtime(tmp_path, [game], print)

    def listed(archive):
        with tarfile.open(tmp_path / names[archive]) as tar:
            return tar.getnames()

    core = listed("core.tar.xz")
    assert {"randolph_sim/play/host.pyc", "randolph_sim/games/catalog.pyc"} < set(core)
    assert {name.split("/")[1] for name in core} == {
        "__init__.pyc",
        "errors.pyc",
        "namesakes.pyc",
        "native.pyc",
        "games",
        *sources.BROWSER_LAYERS,
    }
    assert not [name for name in core if name.startswith("randolph_sim/games/") and name.count("/") > 2]
    own = listed(f"games/{sources.slug_of(game)}.tar.xz")
    assert {f"randolph_sim/games/{game.name}/{file}" for file in ("rules.pyc", "spec.py")} < set(own)
    assert f"randolph_sim/games/{game.name}/rules.py" in listed(f"games/sources/{sources.slug_of(game)}.tar.xz")
    assert not [name for name in own if "/study/" in name or "/paper/" in name]


def test_games_are_read_from_specs_however_they_are_quoted():
    page = """<div data-randolph='{"game": "b"}'></div>"""
    page += """<div class="x" data-randolph-lab="{&quot;game&quot;: &quot;a&quot;}">"""
    assert runtime.games_on(page) == ["a", "b"]
    assert runtime.games_on("<code>&lt;div data-randolph='…'&gt;</code>") == []
    with pytest.raises(BuildError, match="names its game"):
        runtime.games_on("<div data-randolph='{}'>")


@pytest.mark.parametrize(
    ("changed", "text", "expected"),
    [
        ("games/hop/rules.py", "GOAL = 7", {"01-hop", "index"}),
        ("games/skip_far/study.py", "TRIALS = 9", {"01-hop", "02-skip-far", "index"}),
        ("data/studies/hop.json", "[1]", {"01-hop", "index"}),
        ("data/ludography.csv", "number", {"01-hop", "02-skip-far", "index"}),
        ("core.py", "SIDES = 6", {"01-hop", "02-skip-far", "index"}),
        ("book/chapters/02-skip-far.md", tiny.notebook("# Skip", "3"), {"02-skip-far"}),
        ("book/chapters/02-skip-far.md", tiny.notebook("# Skip\n\nMore prose.", "2"), set()),
    ],
)
def test_a_change_reruns_only_the_notebooks_that_depend_on_it(tmp_path, monkeypatch, changed, text, expected):
    pages = {
        "book/index.md": tiny.notebook("# Front", "0"),
        "book/chapters/01-hop.md": tiny.notebook("# Hop", "rival = 'skip-far'"),
        "book/chapters/02-skip-far.md": tiny.notebook("# Skip", "2"),
    }
    write(tmp_path, {**pages, "core.py": "", "games/hop/rules.py": "", "games/skip_far/rules.py": ""})
    monkeypatch.setattr(sources, "game_folders", lambda: sorted((tmp_path / "games").iterdir()))
    monkeypatch.setattr(sources, "notebook_core", lambda: [tmp_path / "core.py"])

    def keys():
        return {page.path.stem: page.key for page in notebooks.read_pages(tmp_path / "book", tmp_path / "data")}

    before = keys()
    write(tmp_path, {changed: text})
    assert {name for name, key in keys().items() if key != before[name]} == expected
