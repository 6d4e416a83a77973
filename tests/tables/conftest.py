import itertools
import os

import pytest

from randolph_sim.tables import setups
from tests import browser as web
from tests.site import tiny
from tests.tables.evening import Evening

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
def tiny_book(tmp_path_factory):
    """Its root, and the environment in which it is built only once."""
    folder = tmp_path_factory.mktemp("tiny")
    return tiny.write_book(folder / "root", {}), {**os.environ, "RANDOLPH_CACHE": str(tiny.new_cache(folder / "cache"))}


@pytest.fixture(scope="session")
def server(tiny_book, tmp_path_factory):
    command = tiny.serve_command(tiny_book[0], origins=[FRIENDLY_SITE.upper() + ":443/"])
    with web.Server(tmp_path_factory.mktemp("server") / "log", command, tiny_book[1]) as server:
        yield server
    assert "Traceback" not in server.log.read_text()
