"""Runs on a Dask cluster of this computer, and what they say when it fails."""

import json
import os
import signal
import subprocess
import sys
from contextlib import ExitStack

import pandas as pd
import psutil
import pytest
from distributed import Client, LocalCluster, cfexecutor

import randolph_sim as rs
from randolph_sim.analysis import clusters
from randolph_sim.analysis.runs import Run
from randolph_sim.cli import main
from tests import processes
from tests.analysis.test_runs import GAME, serial, wait_until

pytestmark = pytest.mark.slow

# A scheduler and its one worker in a process that can be killed.
CLUSTER = """
import json, pathlib, time
from distributed import LocalCluster
cluster = LocalCluster(
    n_workers=1, threads_per_worker=1, processes=False, protocol="tcp", host="127.0.0.1", dashboard_address=None,
    local_directory=".", silence_logs=50,
)
pathlib.Path("new").write_text(json.dumps(cluster.scheduler_address))
pathlib.Path("new").rename("address")
time.sleep(600)
"""


@pytest.fixture
def cluster(tmp_path):
    """Its process and its address."""
    (folder := tmp_path / "cluster").mkdir()
    with processes.started([sys.executable, "-c", CLUSTER], cwd=folder) as process:
        wait_until((folder / "address").exists)
        yield process, json.loads((folder / "address").read_text())
        process.kill()


def test_a_cluster_that_loses_a_worker_midway_gives_the_serial_rows(capsys, tmp_path):
    local = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": tmp_path, "silence_logs": 50}
    with LocalCluster(n_workers=2, threads_per_worker=1, processes=True, **local) as cluster:
        run, victim = Run(rs.load(GAME), "random", 3000, 1, out=tmp_path / "rows.csv"), None
        with clusters.connected(cluster.scheduler_address) as (executor, threads):
            for _ in run.chunks(threads, executor):
                if victim is None and run.summary.games > 100:
                    assert run.summary.games < 1500
                    os.kill(victim := cluster.workers[0].pid, signal.SIGKILL)
        assert not psutil.pid_exists(victim)
        line = f"simulate {GAME} --games 9 --seed 1 --format csv --scheduler {cluster.scheduler_address}"
        assert main(line.split()) == 0
    pd.testing.assert_frame_equal(pd.read_csv(tmp_path / "rows.csv"), serial(3000).frame)
    assert capsys.readouterr().out == serial(9).frame.to_csv(index=False)


def test_the_command_names_a_bot_that_the_cluster_lacks_and_a_scheduler_that_dies(cluster, tmp_path):
    (scheduler, address), out = cluster, tmp_path / "rows.csv"
    (tmp_path / "mine.py").write_text(
        "import randolph_sim as rs\nclass Last(rs.Bot):\n"
        "    def choose(self, sight, rng): return sight.legal_actions()[-1]"
    )
    command = [*processes.RANDOLPH, "simulate", GAME, "--seed", "1", "--scheduler", address]
    done = processes.run([*command, "--bots", "mine:Last"], cwd=tmp_path)
    assert done.returncode == 2 and "No module named 'mine'" in done.stderr and done.stderr.count("\n") == 1

    with processes.started([*command, "--games", "9999999", "--out", out], stderr=subprocess.PIPE, text=True) as run:
        wait_until(lambda: out.exists() and out.stat().st_size > 2000)
        scheduler.kill()
        said = run.communicate(timeout=processes.PATIENCE_SECONDS)[1]
    assert run.returncode == 2
    assert [line for line in said.splitlines() if not line.startswith("games:")] == [
        f"randolph: The Dask scheduler at '{address}' has stopped answering."
    ]
    games = len(pd.read_csv(out)) + 5
    assert rs.simulate(GAME, games, seed=1, out=out).frame.equals(serial(games).frame)


@pytest.mark.parametrize(("fate", "message"), [("silent", "stopped answering"), ("deserted", "no workers left")])
def test_a_run_in_python_does_not_wait_for_ever(fate, message, cluster, monkeypatch):
    scheduler, address = cluster
    monkeypatch.setattr(clusters, "PATIENCE_SECONDS", 4)
    with ExitStack() as stack:
        client = stack.enter_context(Client(address, set_as_default=False))
        chunks = Run(rs.load(GAME), "random", 9999999).chunks(1, client.get_executor(pure=False))
        next(chunks)
        if fate == "silent":
            scheduler.send_signal(signal.SIGSTOP)
            stack.callback(scheduler.send_signal, signal.SIGCONT)
        else:
            client.run(lambda dask_worker: dask_worker.loop.add_callback(dask_worker.close))
        with pytest.raises(rs.RandolphError, match=message):
            for _ in chunks:
                pass


def test_a_result_that_dask_drops_is_played_again(cluster, monkeypatch):
    cascade, dropped = cfexecutor._cascade_future, []

    def drop_the_first(future, outer):
        if dropped:
            return cascade(future, outer)
        dropped.append(future)
        return outer.set_exception(ValueError("not enough values to unpack"))

    monkeypatch.setattr(cfexecutor, "_cascade_future", drop_the_first)
    with clusters.connected(cluster[1]) as (executor, _):
        assert rs.simulate(GAME, 20, seed=1, executor=executor).frame.equals(serial(20).frame)
    assert dropped


def test_a_function_and_an_instance_with_weights_reach_a_cluster(cluster):
    class Weighted(rs.Bot):
        def __init__(self, weights):
            self.weights = weights

        def choose(self, sight, rng):
            return sight.legal_actions()[self.weights[0]]

    bots = [Weighted([-1]), lambda sight, rng: sight.legal_actions()[int(rng.random() * len(sight.legal_actions()))]]
    with clusters.connected(cluster[1]) as (executor, _):
        spread = rs.simulate("dumme-dame", 12, bots=bots, executor=executor)
    pd.testing.assert_frame_equal(spread.frame, rs.simulate("dumme-dame", 12, bots=bots).frame)
