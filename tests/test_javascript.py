import json
import shutil

import pytest

from randolph_sim import locator
from randolph_sim.errors import RandolphError
from randolph_sim.widgets import assets
from tools import bundle

ROOT = locator.root()


def test_every_script_that_is_linted_is_type_checked_too():
    patterns = json.loads((ROOT / "biome.json").read_text())["files"]["includes"]
    exempt = [ROOT / "web" / "tests", *(ROOT / pattern[1:] for pattern in patterns if pattern.startswith("!"))]
    found = [path for folder in ("web", "randolph_sim", "book") for path in (ROOT / folder).rglob("*.js")]
    scripts = [path for path in found if not any(map(path.is_relative_to, exempt))]
    assert scripts
    assert [path.name for path in scripts if not path.read_text(encoding="utf-8").startswith("// @ts-check")] == []


def test_the_committed_bundles_are_what_esbuild_makes():
    assert bundle.ESBUILD, "run `npm ci`"
    committed = {path.stem: path.read_text(encoding="utf-8") for path in assets.BUNDLES.iterdir()}
    assert committed.keys() == bundle.ENTRIES.keys()
    stale = [name for name, entry in bundle.ENTRIES.items() if committed[name] != bundle.bundle(bundle.ESBUILD, entry)]
    assert not stale, "run `python -m tools.bundle`"


@pytest.mark.parametrize("change", [lambda path: path.write_text("// edited"), lambda path: path.unlink()])
def test_a_checkout_refuses_a_stale_bundle_and_an_installed_copy_needs_no_sources(change, tmp_path, monkeypatch):
    shipped = assets.script("board")
    monkeypatch.setattr(locator, "root", lambda: tmp_path)
    assert assets.script("board") == shipped

    shutil.copytree(ROOT / "web", tmp_path / "web")
    shutil.copytree(assets.STATIC, tmp_path / "randolph_sim" / "widgets" / "static")
    assert assets.script("board") == shipped
    change(tmp_path / "web" / "board" / "clock.js")
    with pytest.raises(RandolphError, match=r"sources of board\.js have changed .* -m tools\.bundle"):
        assets.script("board")
    assert assets.script("lab")
