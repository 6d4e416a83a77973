import itertools

import pytest

from randolph_sim.tables import setups
from tests.tables.evening import Evening
from tests.tables.sockets import tables_server

FRIENDLY_SITE = "https://games.example.org"


@pytest.fixture
def seeds(monkeypatch):
    monkeypatch.setattr(setups, "new_seed", itertools.count(7_000_000_000_001).__next__)


@pytest.fixture
def evening(tmp_path, seeds):
    evening = Evening(tmp_path / "kept")
    yield evening
    if evening.hall._store:
        evening.hall.store.close()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with tables_server(tmp_path_factory.mktemp("server"), origins=[FRIENDLY_SITE.upper() + ":443/"]) as server:
        yield server
    assert "Traceback" not in server.log.read_text()
