import pytest

from randolph_sim.engine.files import read_limited
from randolph_sim.errors import RandolphError


def test_a_file_is_read_up_to_the_limit_and_refused_beyond_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "town").write_bytes(b"x" * 10**6)
    assert read_limited("town", 10**6, "map") == b"x" * 10**6
    (tmp_path / "town").write_bytes(b"x" * (10**6 + 1))
    with pytest.raises(RandolphError, match="The map 'town' is larger than 1 MB"):
        read_limited("town", 10**6, "map")
    with pytest.raises(RandolphError, match="The map 'city' cannot be read: No such file"):
        read_limited("city", 10**6, "map")
