"""A designer's own game, as a file or in a notebook's cell."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path
from types import ModuleType

import pytest

import randolph_sim as rs
from randolph_sim.bots.treesearch import PLAYOUTS
from randolph_sim.design import loading
from randolph_sim.games import catalog
from randolph_sim.play import records
from randolph_sim.widgets.designers_lab.dashboard import DesignersLab
from randolph_sim.widgets.play_dashboard import PlayDashboard
from tests.support import played

GUIDE = Path(__file__).parents[2] / "docs" / "adding-a-game.md"
DOUBLED = ("self.at_stake += pips", "self.at_stake += 2 * pips")
CRASH = ("self.at_stake += pips", "self.at_stake += pipz")
CRASHED = r"pig\.py, line 48: NameError: name 'pipz' is not defined\n    self.at_stake \+= pipz"


def script(text):
    """Its classes are in `__main__`, as a notebook's are."""
    done = subprocess.run([sys.executable, "-c", text], capture_output=True, text=True, check=False, timeout=300)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_guides_example_runs(randolph, monkeypatch):
    for level in PLAYOUTS:
        monkeypatch.setitem(PLAYOUTS, level, 10)  # to be quick
    section = GUIDE.read_text().split("\n## ")[1]
    new, rules, commands, view, program = re.findall(r"```\w+\n(.*?)```", section, re.S)
    for line in (new + commands).splitlines():
        status, printed = randolph(*shlex.split(line)[1:])
        assert status == 0, printed
    assert Path("pig.py").read_text() == rules and len(rules.splitlines()) <= 60
    assert "Roll a die as often as you dare" in Path("pig.html").read_text()
    Path("pig.py").write_text(rules + view)
    board = rs.play("pig.py", record=json.dumps(record_of(["roll", "die 6", "roll", "die 5"])))
    assert "11 at stake" in board.html()
    assert re.search(r"(?s)Long Push Over \(B\).*Length: higher in B.*Pig, seed 0.*Length: higher", script(program))


def record_of(moves, game="pig"):
    setup = {"variant": "standard", "players": 2, "options": {}, "seed": 1, "seats": ["human", "human"]}
    return {"format": 1, "game": game, "rules_version": 1, **setup, "moves": moves}


@pytest.mark.parametrize(
    ("name", "cause"), [("pig", "exists"), ("push-over", "taken"), ("random", "Python"), ("a b", "words")]
)
def test_new_refuses_and_replaces_nothing(name, cause, randolph, desk):
    Path("pig.py").write_text("mine")
    status, printed = randolph("new", name)
    assert status == 2 and cause in printed
    assert [file.read_text() for file in desk.iterdir()] == ["mine"]


def test_rules_alone_give_an_observation_buttons_a_log_and_a_hint(pig):
    moves = ["roll", "die 6", "hold", "roll", "die 3"]
    observation = played(rs.load(pig()), *moves).observation(0)
    assert observation == {"seat": [0], "player": [1], "mover": [1], "scores": [6, 0], "at_stake": [3]}
    service = rs.play("pig.py", goal=10, record=json.dumps(record_of(moves))).service
    reply = service.handle({"type": "open"})
    assert [button["label"] for button in reply["frame"]["buttons"]] == ["Roll", "Hold"]
    assert reply["frame"]["scene"]["description"] == "Pig. Scores: 6, 0. At stake: 3."
    assert reply["log"]["lines"][-2:] == ["Blue: roll.", "Chance: die 3."]
    winning = json.dumps(record_of(["roll", "die 6"] * 9))
    reply = service.handle({"type": "load", "text": winning})
    while "hint" not in (hinted := service.handle({"type": "hint", "revision": reply["revision"]})):
        assert "error" not in hinted
    assert hinted["hint"]["action"] == 1  # hold, and win


def test_a_file_and_the_one_it_imports_are_read_anew(pig, monkeypatch):
    stale = ModuleType("pig")  # as if the notebook had imported it too
    stale.__file__ = str(pig().absolute())
    monkeypatch.setitem(sys.modules, "pig", stale)
    Path("long.py").write_text("from pig import Pig\n\n\nclass LongPig(Pig):\n    pass\n")
    for edits, stake in (([], 6), ([DOUBLED], 12)):
        for file in (pig(*edits), "long.py"):
            assert played(rs.load(file), "roll", "die 6").at_stake == stake
    assert rs.load("long.py").slug == "long-pig" and sys.modules["pig"] is stale


def test_one_number_of_players_needs_no_list(pig):
    assert rs.load(pig(("[2, 3, 4]", "3"))).players == 3
    with pytest.raises(rs.RandolphError, match="players of Pig must be 3, not 2"):
        rs.load("pig.py", players=2)


def test_a_game_is_not_compared_with_itself(pig):
    for change in ({}, {"goal": "50"}, pig()):
        with pytest.raises(rs.RandolphError, match="B is the same as A"):
            rs.compare("pig.py", change)


def test_a_file_from_a_windows_editor_is_the_same_game(pig):
    file = pig(("Points to win", "Points à gagner"))
    file.write_bytes(b"\xef\xbb\xbf" + file.read_text().replace("\n", "\r\n").encode())
    assert rs.load(file).info.options[0].label == "Points à gagner"


def test_a_run_goes_on_after_a_new_comment_but_not_with_edited_rules(pig):
    rs.simulate(pig(), games=10, out="run.csv")
    rs.simulate(pig(("# a hold, or a 1", "# otherwise\n")), games=20, out="run.csv", workers=2)
    rs.simulate(pig(), games=20, out="whole.csv")
    for edit in (DOUBLED, ("[1, 2, 3, 4, 5, 6]", "[1, 2, 3, 4]")):
        with pytest.raises(rs.RandolphError, match="before they were edited"):
            rs.simulate(pig(edit), games=30, out="run.csv")
    assert Path("run.csv").read_text() == Path("whole.csv").read_text()


def test_a_cell_that_is_run_again_reaches_the_workers_and_guards_its_run(pig):
    cached = ("ACTIONS = ", "import functools\nworth = functools.cache(lambda pips: pips)\nACTIONS = ")
    first = pig(cached, ("+= pips", "+= worth(pips)")).read_text()
    run = """
here = rs.measure(SPEC, games=8, lead_every=0).frame
assert here.equals(rs.measure(SPEC, games=8, lead_every=0, workers=2).frame)
print(here.length.sum())
try:
    rs.simulate(SPEC, games=5, out="run.csv")
except rs.RandolphError as error:
    print(error)
"""
    before, after, refusal = script(first + run + first.replace("pips: pips", "pips: 9 * pips") + run).splitlines()
    assert int(after) < int(before) / 2 and "before they were edited" in refusal


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (CRASH, CRASHED),
        (("def new_state(self):", "def new_state(self)"), r"pig\.py, line 28: expected ':'"),
        (("rs.Whole", "rs.Hole"), r"pig\.py, line 13: AttributeError"),
        (("def _outcomes", "def outcomes"), "needs a method _outcomes"),
        (("[2, 3, 4]", '"2-4"'), r"players must be a number or a list of numbers, as in \[2, 3, 4\], not '2-4'"),
        (("SPEC =", "GAME ="), "does not say which game"),
        (('slug="pig"', 'slug="push-over"'), "taken in the archive"),
        (('_finish("goal"', '_finish("won"'), "randolph check"),
    ],
)
def test_a_fault_is_told_with_the_designers_line(edit, message, pig, randolph):
    status, printed = randolph("simulate", str(pig(edit)))
    assert status == 2 and re.search(message, printed)


def test_so_is_one_in_a_worker_or_on_the_board(pig):
    with pytest.raises(rs.GameError, match=CRASHED):
        rs.simulate(pig(CRASH), workers=2)
    service, reply = rs.play("pig.py", seats="random", seed=1).service, {"revision": 0}
    while "error" not in reply:
        reply = service.handle({"type": "step", "revision": reply["revision"]})
    assert re.match(CRASHED, reply["error"])


def test_no_record_link_or_address_loads_a_file(pig, randolph):
    file = pig(("ACTIONS = ", "open('ran', 'w').close()\nACTIONS = "))
    for name in ("pig", "pig.py", str(file.absolute())):
        text = json.dumps(record_of(["roll"], name))
        for saved in (text, records.to_link(text)):
            with pytest.raises(rs.RecordError, match="no game"):
                records.read(saved)
        assert "no game" in PlayDashboard(f"game={name}").message.value
    assert "no game" in DesignersLab("game=pig.py").message.value
    assert not Path("ran").exists()
    Path("game.json").write_text(json.dumps(record_of(["roll", "die 2"])))
    status, printed = randolph("replay", "game.json", "--game", "pig.py")
    assert status == 0 and "Chance: die 2." in printed


def test_a_served_game_opens_first_in_play_and_in_the_lab(pig):
    loading.serve([str(pig(("as often", "<b>as often")))])
    catalog.OWN.clear()  # as in a page's own kernel
    play = PlayDashboard()
    assert play.board.state.scores == [0, 0] and "&lt;b&gt;as often" in play.rules.value
    plan = DesignersLab(usual=catalog.slugs()[0]).form.plan()
    assert plan.slug == "pig" and "'pig.py'" in plan.script(5)
    pig(("rs.Whole", "rs.Hole"))
    assert "pig.py, line 13" in PlayDashboard("game=pig").message.value


def test_two_games_with_different_endings_are_compared(pig):
    other = pig(('"goal": "The', '"home": "The'), ('_finish("goal"', '_finish("home"'))
    Path("other.py").write_text(other.read_text())
    table = rs.compare(pig(), "other.py", games=30, lead_every=0, goal=10).summary()
    assert table.loc[["outcome goal", "outcome home"], ["A", "B"]].to_numpy().tolist() == [[1, 0], [0, 1]]
    with pytest.raises(rs.RandolphError, match="no option 'gaol'"):
        rs.compare("pig.py", "other.py", gaol=10)
