"""Long runs: files, interruptions, executors and precision."""

import signal
import sys
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pandas as pd
import psutil
import pytest

import randolph_sim as rs
from randolph_sim.analysis.runs import Run
from randolph_sim.cli import main
from tests.processes import PATIENCE_SECONDS, started

GAME = "dumme-dame"
READERS = {"csv": pd.read_csv, "parquet": pd.read_parquet}
either_format = pytest.mark.parametrize("suffix", READERS)


def serial(games):
    return rs.simulate(GAME, games, seed=1)


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.mark.parametrize("pool", [ThreadPoolExecutor, ProcessPoolExecutor])
def test_any_executor_gives_the_serial_rows_and_stays_open(pool):
    with pool(2) as executor:
        pd.testing.assert_frame_equal(rs.simulate(GAME, 200, seed=1, executor=executor).frame, serial(200).frame)
        assert executor.submit(abs, -1).result(PATIENCE_SECONDS) == 1


@either_format
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_run_keeps_its_games_and_resumes(suffix, ending, tmp_path, capsys, monkeypatch):
    out, line = tmp_path / f"rows.{suffix}", f"simulate {GAME} --seed 1"
    rows = out if suffix == "csv" else tmp_path / "rows.parquet.partial.csv"
    command = [
        sys.executable,
        "-m",
        "randolph_sim",
        *line.split(),
        "--out",
        out,
        "--games",
        "9999999",
        "--workers",
        "2",
    ]
    with started(command, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler)) as running:
        monkeypatch.setenv("RANDOLPH_CACHE", str(tmp_path / "another cache"))
        wait_until(lambda: rows.exists() and rows.stat().st_size > 2000)
        assert main([*line.split(), "--out", str(out)]) == 2
        assert "Another run is writing" in capsys.readouterr().err
        children = psutil.Process(running.pid).children()
        running.send_signal(ending)
        running.wait(PATIENCE_SECONDS)
    wait_until(lambda: not any(child.is_running() and child.status() != "zombie" for child in children))
    kept = len(READERS[suffix](out) if ending == signal.SIGINT else pd.read_csv(rows))
    resumed, whole = rs.simulate(GAME, kept + 50, seed=1, out=out), serial(kept + 50)
    assert 0 < resumed._file.resumed <= kept
    pd.testing.assert_frame_equal(READERS[suffix](out), whole.frame)
    pd.testing.assert_frame_equal(resumed.summary(), whole.summary())
    assert sorted(path.name for path in tmp_path.iterdir()) == [out.name, f"{out.name}.run.json"]


@either_format
def test_a_run_leaves_the_files_beside_it_alone(suffix, tmp_path):
    own = [tmp_path / f"rows.{suffix}.{ending}" for ending in ("new", "lock", "tmp")]
    for path in own:
        path.write_text("mine")
    for games in (5, 9):
        rs.simulate(GAME, games, out=tmp_path / f"rows.{suffix}")
    assert [path.read_text() for path in own] == ["mine"] * 3 and len(list(tmp_path.iterdir())) == 5


@pytest.mark.parametrize(("out", "own"), [("x.csv", "x.csv.run.json"), ("x.parquet", "x.parquet.partial.csv")])
def test_a_file_whose_name_the_run_needs_is_not_taken(out, own, tmp_path):
    (tmp_path / own).write_text("mine")
    with pytest.raises(rs.RandolphError, match=own):
        rs.simulate(GAME, 5, out=tmp_path / out)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {own: "mine"}


def test_a_deleted_run_starts_afresh(tmp_path):
    rs.simulate(GAME, 5, seed=2, out=(out := tmp_path / "rows.csv"))
    out.unlink()
    assert rs.simulate(GAME, 9, seed=1, out=out).frame.equals(serial(9).frame)


def test_a_note_of_a_run_that_never_began_does_not_give_away_a_later_file(tmp_path):
    run = Run(rs.load(GAME), "random", 5, 1, out=(out := tmp_path / "rows.csv"))
    run.file._write_note(run.summary)
    out.write_text("mine")
    with pytest.raises(rs.RandolphError, match="has been changed"):
        rs.simulate(GAME, 5, seed=1, out=out)
    assert out.read_text() == "mine"


def test_a_parquet_file_that_was_edited_after_a_kill_is_kept(tmp_path):
    rs.simulate(GAME, 5, seed=1, out=(out := tmp_path / "rows.parquet"))
    serial(5).frame.to_csv(tmp_path / "rows.parquet.partial.csv", index=False)  # as a kill leaves it
    whole = out.read_bytes()
    edit(out)
    with pytest.raises(rs.RandolphError, match="has been changed"):
        rs.simulate(GAME, 9, seed=1, out=out)
    out.write_bytes(whole)
    assert rs.simulate(GAME, 9, seed=1, out=out).frame.equals(serial(9).frame)


def test_a_row_that_was_cut_off_is_played_again(tmp_path):
    rs.simulate(GAME, 20, seed=1, out=(out := tmp_path / "rows.csv"))
    out.write_bytes(out.read_bytes() + b"20,1")
    pd.testing.assert_frame_equal(rs.simulate(GAME, 30, seed=1, out=out).frame, serial(30).frame)


def edit(out):
    frame = READERS[out.suffix[1:]](out).assign(length=1)
    frame.to_csv(out, index=False) if out.suffix == ".csv" else frame.to_parquet(out)


@either_format
@pytest.mark.parametrize(
    ("spoil", "changes", "message"),
    [
        (None, {"seed": 2}, "holds a run with seed 1, not 2"),
        (None, {"bots": "easy"}, "holds a run with bots"),
        (None, {"size": 3}, "holds a run with options"),
        (edit, {}, "has been changed"),
        (lambda out: out.write_bytes(out.read_bytes() + b"my notes"), {}, "has been changed"),
        (lambda out: out.with_name(f"{out.name}.run.json").unlink(), {}, "to say what run it is"),
        (lambda out: out.with_name(f"{out.name}.run.json").write_text("[]"), {}, "is damaged"),
    ],
)
def test_a_file_that_is_not_this_run_is_refused_and_left_alone(suffix, spoil, changes, message, tmp_path):
    rs.simulate(GAME, 5, seed=1, out=(out := tmp_path / f"rows.{suffix}"))
    if spoil:
        spoil(out)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(rs.RandolphError, match=message):
        rs.simulate(GAME, 9, **{"seed": 1, **changes}, out=out)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_precision_stops_at_the_first_hundred_that_is_narrow_enough_on_any_number_of_workers():
    def widest(result):
        shares = result.summary().drop("length")
        return (shares["high"] - shares["low"]).max()

    found = rs.simulate(GAME, seed=1, precision=0.1)
    assert widest(found) <= 0.1 < widest(serial(len(found.frame) - 100))
    assert len(found.frame) == 400  # (2 × 1.96 × 0.5 / 0.1)² is 384
    assert rs.simulate(GAME, seed=1, precision=0.1, workers=2).frame.equals(found.frame)


def test_the_command_says_when_the_games_ran_out_before_the_precision_was_reached(capsys):
    assert main(f"simulate {GAME} --precision 0.005 --games 150".split()) == 0
    assert "stopped at 150 games, short of the precision" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"precision": "nan"}, "interval's width"),
        ({"precision": 0}, "interval's width"),
        ({"out": "rows.xlsx"}, "must end in .csv or .parquet"),
        ({"out": "no/such/folder/rows.csv"}, "cannot be written .*: No such file or directory"),
        ({"executor": 2}, "concurrent.futures"),
    ],
)
def test_a_bad_run_is_refused(arguments, message):
    with pytest.raises(rs.RandolphError, match=message):
        rs.simulate(GAME, **arguments)
