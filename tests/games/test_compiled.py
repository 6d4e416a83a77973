"""The mypyc build is the same rules and the same bots."""

import json
from pathlib import Path

import pytest

from randolph_sim.games import catalog
from tests.games.fingerprints import fingerprints
from tests.support import SLUGS

pytestmark = pytest.mark.slow

HERE = Path(__file__).parent
PARTS = 1 if catalog.only() else 4  # so that no worker is left alone with one long test

# The package is imported first, so that pytest's own path settings cannot bring in the checkout's.
SCRIPT = """
import importlib, sys, pytest
for slug in {slugs}:
    assert not importlib.import_module(f"randolph_sim.games.{{slug.replace('-', '_')}}.rules").__file__.endswith(".py")

class Part:
    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items):
        items[:] = items[len(items) * {part} // {parts} : len(items) * ({part} + 1) // {parts}]

sys.exit(pytest.main(sys.argv[1:], plugins=[Part()]))
"""


def test_the_compiled_build_plays_the_same_games(compiled_python):
    printed = json.loads(compiled_python.run("-m", "tests.games.fingerprints"))
    assert printed == {"build": "compiled", "games": fingerprints()}


@pytest.mark.parametrize("part", range(PARTS))
def test_the_compiled_build_passes_the_shared_checks_and_the_rules_tests(compiled_python, part, tmp_path):
    files = [HERE / "test_shared.py", HERE / "test_puzzles.py"]
    files += [path for slug in SLUGS for path in sorted(HERE.glob(f"test_{slug.replace('-', '_')}*.py"))]
    if not catalog.only():
        files.append(HERE.parent / "analysis" / "test_own_bots.py")
    script = SCRIPT.format(slugs=SLUGS, part=part, parts=PARTS)
    printed = compiled_python.run("-c", script, *files, "-q", "-p", "no:cacheprovider", f"--basetemp={tmp_path}")
    assert " passed" in printed
