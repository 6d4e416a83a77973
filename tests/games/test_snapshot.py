"""Records, trained agents and stored studies rest on these. A corrected rule stores its game's snapshot again."""

import json
from pathlib import Path

import pytest

from tests.support import SLUGS
from tools.snapshot import snapshot

STORED = json.loads((Path(__file__).parent / "snapshot.json").read_text())


@pytest.mark.parametrize("slug", SLUGS)
def test_actions_chance_observations_logs_and_seeded_games_stay_the_same(slug):
    assert snapshot(slug) == STORED[slug]
