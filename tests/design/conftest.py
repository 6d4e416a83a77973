import pytest

from randolph_sim import errors
from randolph_sim.cli import main
from randolph_sim.design import loading, starter
from randolph_sim.games import catalog


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    """A designer's folder, outside the checkout. No game outlives its test."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv(loading.SERVED, "")
    yield tmp_path
    catalog.OWN.clear()
    errors.OWN_MODULES.clear()


@pytest.fixture
def pig():
    """Writes pig.py afresh, with each pair of texts replaced."""
    file = starter.write("pig")
    original = file.read_text()

    def edit(*pairs):
        text = original
        for old, new in pairs:
            assert old in text
            text = text.replace(old, new)
        file.write_text(text)
        return file

    return edit


@pytest.fixture
def randolph(capsys):
    def run(*arguments):
        status = main(arguments)
        return status, "".join(capsys.readouterr())

    return run
