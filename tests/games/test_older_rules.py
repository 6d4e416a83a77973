"""Games saved under rules that have since been corrected. Each holds a move that today's rules refuse."""

import json

import pytest

from randolph_sim.errors import RandolphError
from randolph_sim.games import catalog
from randolph_sim.play import records
from randolph_sim.play.match import Match
from tests.support import SLUGS, STORED

SAVED = [path for path in sorted((STORED / "older_rules").glob("*.json")) if path.stem in SLUGS]


@pytest.mark.parametrize("path", SAVED, ids=lambda path: path.stem)
def test_a_game_of_older_rules_replays_and_can_be_saved_again(path):
    saved = json.loads(path.read_text())
    match = Match(records.read(json.dumps(saved["record"])))
    again = Match(records.read(match.record()))
    assert match.state.returns() == again.state.returns() == saved["returns"]
    with pytest.raises(RandolphError, match=r"Move \d+"):
        records.read(json.dumps({**saved["record"], "rules_version": catalog.info(path.stem).rules_version}))
