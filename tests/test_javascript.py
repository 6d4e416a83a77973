import json
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_every_script_that_is_linted_is_type_checked_too():
    patterns = json.loads((ROOT / "biome.json").read_text())["files"]["includes"]
    first_release = {ROOT / pattern[1:] for pattern in patterns if pattern.startswith("!")}
    scripts = {path for folder in ("randolph_sim", "book") for path in (ROOT / folder).rglob("*.js")} - first_release
    assert scripts
    assert [path.name for path in scripts if not path.read_text(encoding="utf-8").startswith("// @ts-check")] == []
