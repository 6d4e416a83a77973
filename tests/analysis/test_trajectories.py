"""`rs.trajectories` gives the games of `rs.simulate`, a row a decision."""

import json
import random
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from pyarrow import parquet

import randolph_sim as rs
from randolph_sim.analysis import decision_files, trajectories
from randolph_sim.analysis.simulation import play
from randolph_sim.design import starter
from tests.support import SLUGS

QUICK = ["push-over", "jekyll-hyde", "top-secret"]


class First(rs.Bot):
    def choose(self, sight, rng):
        return sight.legal_actions()[0]


def last(sight, rng):
    return sight.legal_actions()[-1]


def assert_same(one, other):
    for name in ["observations", "masks", "actions", "seats", "games", "returns"]:
        np.testing.assert_array_equal(getattr(one, name), other[name], strict=True)


def assert_fits(data, frame):
    moves = data.games[data.actions != data.game.wait]
    assert np.bincount(moves, minlength=len(frame)).tolist() == frame["length"].tolist()
    assert (data.returns == frame.filter(like="return_").to_numpy()[data.games, data.seats]).all()


@pytest.mark.parametrize(
    "slug", [pytest.param(slug, marks=[] if slug in QUICK else pytest.mark.slow) for slug in SLUGS]
)
def test_rows_are_the_decisions_of_the_simulated_games(slug):
    data, frame = rs.trajectories(slug, 2, 5), rs.simulate(slug, 2, 5).frame
    assert_fits(data, frame)
    assert (data.observations >= data.fields.low).all() and (data.observations <= data.fields.high).all()
    state, rows = data.game.new_state(), iter(np.flatnonzero(data.games == 1))
    for action in play(data.game, "random", int(frame["seed"][1])).actions:
        if not state.is_chance_node():
            row, seat = next(rows), state.current_player()
            assert (data.seats[row], data.actions[row]) == (seat, action)
            assert np.flatnonzero(data.masks[row]).tolist() == state.legal_actions()
            seen = data.observations[row].tolist()
            assert {field.name: seen[field.slice] for field in data.fields} == state.observation(seat)
        state.apply_action(action)
    assert next(rows, None) is None


def test_a_row_holds_no_secret_of_the_other_seat():
    data = rs.trajectories("jekyll-hyde", 3)
    for row, seat in zip(data.observations[data.games == 2][2:], data.seats[data.games == 2][2:], strict=True):
        kinds, board = row[data.fields["kinds"].slice], row[data.fields["board"].slice]
        assert all((kinds[piece] == rs.HIDDEN) == (piece // 8 != seat) for piece in board[board >= 0])


def test_bots_and_options_are_those_of_the_simulation():
    arguments = {"slug": "push-over", "games": 6, "seed": 3, "bots": [First, "easy", last], "max_turns": 20}
    data = rs.trajectories(**arguments)
    assert_fits(data, rs.simulate(**arguments).frame)
    assert (data.actions == data.masks.argmax(axis=1))[data.seats == 0].all()
    with ThreadPoolExecutor(2) as executor:
        assert_same(data, rs.trajectories(**arguments, executor=executor))


def test_a_bot_that_draws_its_own_lots_is_noticed_on_workers():
    lots = random.Random(1)
    with ThreadPoolExecutor(1) as executor, pytest.warns(UserWarning, match="depend on the number of workers"):
        rs.trajectories("push-over", 20, bots=lambda sight, rng: lots.choice(sight.legal_actions()), executor=executor)


@pytest.mark.slow
def test_workers_play_a_designers_game_with_an_own_bot(tmp_path):
    file = starter.write(str(tmp_path / "pig"))
    data = rs.trajectories(file, 9, bots=[First, "random"], max_turns=30)
    assert_fits(data, rs.simulate(file, 9, bots=[First, "random"], max_turns=30).frame)

    class Local(rs.Bot):  # which travels whole
        def choose(self, sight, rng):
            return sight.legal_actions()[0]

    assert_same(
        data, rs.trajectories(file, 9, 0, [Local, "random"], workers=2, out=tmp_path / "a.parquet", max_turns=30)
    )


def test_a_designers_game_has_default_fields_and_is_told_of_a_changing_length(tmp_path):
    file = starter.write(str(tmp_path / "pig"))
    fields = rs.load(file, players=3).observation_fields()
    assert [(field.name, field.slice.stop) for field in fields][2:] == [("mover", 3), ("scores", 6), ("at_stake", 7)]
    assert "at_stake" in fields["at_stake"].description and "[3:6]" in fields._repr_html_()
    with pytest.raises(rs.RandolphError, match="Did you mean 'scores'"):
        fields["score"]
    file.write_text(file.read_text().replace("self.at_stake += pips", "self.at_stake += pips; self.scores.append(0)"))
    with pytest.raises(rs.GameError, match="6 numbers at the start of the game, and later 7"):
        rs.trajectories(file, 1)


def test_the_file_holds_the_same_rows_and_says_what_they_mean(tmp_path, monkeypatch):
    monkeypatch.setattr(decision_files, "VALUES_A_BATCH", 1000)
    monkeypatch.setattr(decision_files, "BYTES_A_GROUP", 20_000)
    out, data = tmp_path / "rows.parquet", rs.trajectories("push-over", 10, 2)
    assert_same(data, rs.trajectories("push-over", 10, 2, out=out))
    assert parquet.read_table(out).to_pydict() == {name: values.tolist() for name, values in data.items()}
    assert parquet.read_metadata(out).num_row_groups > 2 and list(tmp_path.iterdir()) == [out]
    about = json.loads(parquet.read_schema(out).metadata[b"randolph"])
    assert (about["game"], about["games"], about["seed"], about["bots"][0]) == ("push-over", 10, 2, "random")
    assert about["fields"] == data.fields.records()


def test_no_file_is_ruined_or_left_broken(tmp_path):
    out = tmp_path / "rows.parquet"

    class Interrupted(rs.Bot):
        def choose(self, sight, rng):
            raise KeyboardInterrupt

    class Rival(First):
        def choose(self, sight, rng):
            out.write_text("mine")
            return super().choose(sight, rng)

    with pytest.raises(KeyboardInterrupt):
        rs.trajectories("stop", 1, bots=Interrupted, out=out)
    assert list(tmp_path.iterdir()) == []
    for bot in (Rival, Interrupted):  # the name is taken during the run, and then before it
        with pytest.raises(rs.RandolphError, match="exists already"):
            rs.trajectories("stop", 1, bots=bot, out=out)
        assert list(tmp_path.iterdir()) == [out] and out.read_text() == "mine"
    for name, cause in [("rows.csv", "must end in .parquet"), ("nowhere/rows.parquet", "No such file")]:
        with pytest.raises(rs.RandolphError, match=cause):
            rs.trajectories("stop", 1, out=tmp_path / name)


def test_what_cannot_fit_is_refused(tmp_path, monkeypatch):
    with pytest.raises(rs.RandolphError, match=r"1,000,000 games would take about .* out="):
        rs.trajectories("top-secret", 10**6)
    data = rs.trajectories("push-over", 5, out=tmp_path / "rows.parquet")
    monkeypatch.setattr(trajectories, "MOST_BYTES", data.rows * 8)
    assert len(data.actions) == data.rows
    with pytest.raises(rs.RandolphError, match="in parts"):
        data["observations"]


@pytest.mark.slow
def test_streaming_keeps_no_rows(tmp_path, monkeypatch):
    monkeypatch.setattr(decision_files, "BYTES_A_GROUP", 50_000)
    monkeypatch.setattr("randolph_sim.analysis.workers.LARGEST_CHUNK", 2)
    rs.trajectories("push-over", 1, out=tmp_path / "imports.parquet")
    tracemalloc.start()
    try:
        data = rs.trajectories("push-over", 200, out=tmp_path / "rows.parquet")
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < data.observations.nbytes / 4
