import itertools

import pytest

from randolph_sim.tables import setups
from tests.tables.evening import Evening


@pytest.fixture
def seeds(monkeypatch):
    monkeypatch.setattr(setups, "new_seed", itertools.count(7_000_000_000_001).__next__)


@pytest.fixture
def evening(tmp_path, seeds):
    evening = Evening(tmp_path / "kept")
    yield evening
    if evening.hall._store:
        evening.hall.store.close()
