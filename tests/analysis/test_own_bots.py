import json
import os
import re
import sys
import threading

import pandas as pd
import pytest

import randolph_sim as rs
from randolph_sim.cli import main
from randolph_sim.play import records
from tests import processes
from tests.analysis import own_bots
from tests.analysis.own_bots import Cheat, Counting, First, Fragile, Idle, Silent

MODULE = own_bots.__name__


def test_a_class_and_its_address_play_the_same_games_on_any_number_of_workers():
    by_class = rs.simulate("jekyll-hyde", games=30, seed=1, bots=[Counting, "random"])
    by_address = rs.simulate("jekyll-hyde", games=30, seed=1, bots=f"{MODULE}:Counting,random", workers=2)
    pd.testing.assert_frame_equal(by_class.frame, by_address.frame)
    assert "seat 0 (Counting) wins" in by_class.summary().index
    assert not by_class.frame.equals(rs.simulate("jekyll-hyde", games=30, seed=1, bots=[First, "random"]).frame)


def test_the_command_finds_a_module_in_the_working_folder(tmp_path):
    (tmp_path / "mine.py").write_text(
        "import randolph_sim as rs\nclass Last(rs.Bot):\n"
        "    def choose(self, sight, rng): return sight.legal_actions()[-1]"
    )
    command = [sys.executable, "-P", "-m", "randolph_sim", "simulate", "foxy", "--games", "2", "--bots", "mine:Last"]
    assert "seat 1 (mine:Last) wins" in processes.run(command, cwd=tmp_path).stdout


UNGUARDED = """
import multiprocessing
multiprocessing.set_start_method("spawn", force=True)
import randolph_sim as rs
PLACE = -1
class Last(rs.Bot):
    def choose(self, sight, rng):
        return sight.legal_actions()[PLACE]
one, two = (rs.simulate("dumme-dame", games=8, bots=[Last, "random"], workers=count).frame for count in (1, 2))
print(len(two), two.equals(one), len(rs.tournament("dumme-dame", [Last, "random"], games=4, workers=2)))
"""


@pytest.mark.parametrize("how", [["script.py"], ["-c", UNGUARDED]], ids=["a script", "no file, as in a notebook"])
def test_workers_need_neither_fork_nor_a_main_guard(how, tmp_path):
    (tmp_path / "script.py").write_text(UNGUARDED)
    done = processes.run([sys.executable, *how], cwd=tmp_path)
    assert (done.stdout, done.stderr) == ("8 True 2\n", "")


def test_workers_play_a_modules_bot_as_the_program_has_tuned_it(monkeypatch):
    def games(workers):
        return rs.simulate("dumme-dame", games=20, bots=[own_bots.Tunable, "random"], workers=workers).frame

    untuned = games(1)
    monkeypatch.setattr(own_bots.Tunable, "step", 1)
    monkeypatch.setitem(own_bots.OFFSETS, "move", 2)
    assert games(2).equals(games(1)) and not games(1).equals(untuned)


def test_a_worker_that_ends_is_reported_with_its_status():
    class Quitter(rs.Bot):
        def choose(self, sight, rng):
            os._exit(7)

    with pytest.raises(rs.RandolphError, match=r"ended abruptly, with EXIT\(7\)"):
        rs.simulate("dumme-dame", bots=Quitter, workers=2)


def test_a_bot_that_cannot_travel_is_told_why():
    lock = threading.Lock()

    class Locking(rs.Bot):
        def choose(self, sight, rng):
            with lock:
                return sight.legal_actions()[0]

    with pytest.raises(rs.RandolphError, match=r"cannot be sent to other processes: .*lock"):
        rs.simulate("dumme-dame", bots=Locking, workers=2)


@pytest.mark.parametrize("workers", [1, 2])
def test_a_crash_names_the_bot_its_line_and_a_seed_that_brings_it_back(workers, capsys):
    bots = f"random,{MODULE}:Fragile"
    assert main(["simulate", "jekyll-hyde", "--bots", bots, "--workers", str(workers)]) == 2
    message = capsys.readouterr().err
    assert re.search(r":Fragile crashed with ZeroDivisionError: .*own_bots.py, line \d+\), in seat 1, at move", message)
    assert main(["simulate", "jekyll-hyde", *re.search(r"with (--bots \S+ --game-seed \d+)", message)[1].split()]) == 2
    assert capsys.readouterr().err == message


def test_in_python_a_crash_keeps_its_traceback():
    with pytest.raises(rs.BotError) as caught:
        rs.simulate("jekyll-hyde", bots=Fragile)
    assert isinstance(caught.value.__cause__, ZeroDivisionError)


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        (Cheat, r"Cheat played 'set up JJJJ/HHHH' \(0\), which is not one of its legal actions, in seat 0, at move 3"),
        (Silent, "Silent played None"),
        (Idle, "Idle needs a method choose"),
        (dict, "subclass of randolph_sim.Bot"),
        ("no_such_module:Bot", "no module 'no_such_module'"),
        (f"{MODULE}:first", "Did you mean 'First'"),
        ("mine.py:Bot", "module:Class"),
        ([First, type("First", (Counting,), {})], "both called 'First'"),
    ],
)
def test_a_bad_bot_is_named(bot, message):
    with pytest.raises(rs.RandolphError, match=message):
        rs.simulate("jekyll-hyde", bots=bot)


def test_a_bot_of_ones_own_is_an_opponent_on_the_board_but_never_in_a_record():
    board = rs.play("jekyll-hyde", seats=[First, "human"], seed=1)
    for message in ({"type": "new"}, {"type": "step", "revision": 1}):
        assert "error" not in board.service.handle(message)
    saved = json.loads(board.record())
    assert (saved["moves"], saved["seats"]) == (["set up JJJJ/HHHH"], ["human", "human"])
    assert records.read(board.record()).actions == [0]


def test_neither_a_page_nor_a_record_can_name_a_module():
    board, seats = rs.play("jekyll-hyde"), ["human", f"{MODULE}:First"]
    record = json.dumps({**json.loads(board.record()), "seats": seats})
    for message in ({"type": "new", "setup": {"seats": seats}}, {"type": "load", "text": record}):
        assert "A seat cannot be taken by" in board.service.handle(message)["error"]
