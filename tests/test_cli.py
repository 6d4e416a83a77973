import csv
import json
import os
from fractions import Fraction

import pytest

import randolph_sim as rs
from randolph_sim.cli import main
from randolph_sim.games.turbo_car.track import default_map
from tests import processes
from tests.support import stored_games


@pytest.fixture
def randolph(capsys):
    def run(line):
        assert main(line.split()) == 0
        return capsys.readouterr().out

    return run


def test_list(randolph):
    listed = {game["slug"]: game for game in json.loads(randolph("list --format json"))}
    assert listed["turbo-car"] == {
        "slug": "turbo-car",
        "number": 65,
        "title": "Turbo Car",
        "players": [2, 3, 4],
        "variants": ["standard", "championship", "two-cars"],
        "fidelity": "reconstructed",
    }
    assert "Jekyll & Hyde" in randolph("list")


def test_simulate_gives_a_row_a_game_or_a_summary(randolph):
    line = "simulate push-over --games 30 --seed 2 --bots easy,random,random"
    rows = list(csv.DictReader(randolph(f"{line} --format csv").splitlines()))
    assert list(rows[0])[:6] == ["game", "length", "outcome", "return_0", "return_1", "return_2"]
    assert [row["game"] for row in rows] == [str(number) for number in range(30)]
    wins = json.loads(randolph(f"{line} --format json --workers 2"))[0]
    assert wins["estimate"] == sum(float(row["return_0"]) == 1 for row in rows) / 30


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (
            "push-over",
            {"two dice: mean distance": "40/9", "three dice: bust chance": "23/27", "best rule: mean distance": "44/9"},
        ),
        ("push-over --players 4 --set push_offs=2,3", {"one die: mean distance": "2"}),
        ("turbo-car", {"five dice: crash chance": "11/243", "2 X showing, two more dice: stall chance": "4/9"}),
        ("turbo-car --set x_faces=1", {"four dice: crash chance": "1/1296"}),
        ("turbo-car --set x_faces=5 --variant two-cars", {"three dice: stall chance": "125/216"}),
    ],
)
def test_odds_stand_exact_beside_simulated(randolph, line, expected):
    rows = json.loads(randolph(f"odds {line} --trials 1500 --format json"))
    assert expected.items() <= {row["name"]: row["exact"] for row in rows}.items()
    for row in rows:
        assert abs(row["estimate"] - Fraction(row["exact"])) <= row["high"] - row["low"], row


def test_replay_checks_and_shows_a_record(randolph, tmp_path):
    (path := tmp_path / "game.json").write_text(json.dumps(stored_games("jekyll-hyde")["escape"]["record"]), "utf-16")
    assert randolph(f"replay {path}").endswith("wins: a Jekyll has escaped.\n")
    assert json.loads(randolph(f"replay {path} --format json"))["outcome"] == "escape"


def test_an_output_in_cp1252_gets_the_whole_log(randolph, tmp_path):
    record = next(iter(stored_games("indiscretion").values()))["record"]
    (path := tmp_path / "game.json").write_text(json.dumps(record))
    log, narrow = randolph(f"replay {path}"), {**os.environ, "PYTHONIOENCODING": "cp1252"}
    done = processes.run([*processes.RANDOLPH, "replay", path], env=narrow, encoding="cp1252")
    assert "−" in log and (done.stdout, done.stderr) == (log.replace("−", "-"), "")


@pytest.mark.parametrize("line", ["list", "simulate foxy --games 400 --format csv", "simulate foxy --out rows.csv"])
def test_a_full_disk_gets_one_message_and_status_2(line, tmp_path):
    with (tmp_path / "output").open("w") as output:
        full = {"stdout": output, "preexec_fn": processes.with_room_for(1000)}
        done = processes.run([*processes.RANDOLPH, *line.split()], cwd=tmp_path, **full)
    assert done.returncode == 2 and "cannot be written" in done.stderr and done.stderr.count("\n") == 1


def test_a_map_is_read_from_its_file(randolph, tmp_path):
    content = default_map()
    content["modules"][1].reverse()
    (path := tmp_path / "map.json").write_text(json.dumps(content), "utf-8-sig")
    line = "simulate turbo-car --games 3 --bots easy --format csv"
    assert randolph(f"{line} --set map={path}") == randolph(f"{line} --set circuit=3") != randolph(line)


def test_python_takes_a_map_as_a_path(tmp_path):
    content = default_map()
    content["modules"][1].reverse()
    (path := tmp_path / "map.json").write_text(json.dumps(content), "utf-16")
    assert rs.load("turbo-car", map=path).options["map"] == content
    assert json.loads(rs.play("turbo-car", map=path).record())["options"]["map"] == content
    changed = rs.compare("turbo-car", {"map": path}, games=2, bots="easy", lead_every=0).frame.query("version == 'B'")
    assert list(changed["length"]) == list(rs.simulate("turbo-car", 2, bots="easy", circuit=3).frame["length"])
    with pytest.raises(rs.RandolphError, match="No such file"):
        rs.load("turbo-car", map=tmp_path / "none.json")
    path.write_bytes(b" " * 5_000_001)
    with pytest.raises(rs.RandolphError, match="larger than 5 MB"):
        rs.load("turbo-car", map=path)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("simulat push-over", "Did you mean 'simulate'?"),
        ("simulate pushover", "Did you mean 'push-over'?"),
        ("simulate", "required: SLUG"),
        ("simulate push-over --gmes 3", "Did you mean '--games'?"),
        ("simulate push-over --games many", "The number of games must be a whole number"),
        ("simulate push-over --seed -1", "The seed must be"),
        ("simulate push-over --bots stong", "Did you mean 'strong'?"),
        ("simulate push-over --players 0", "from 2 to 4"),
        ("list --format jsn", "Did you mean 'json'?"),
        ("odds turbo-car --set x_face=1", "Did you mean 'x_faces'?"),
        ("odds turbo-car --set x_faces=7", "from 0 to 5"),
        ("odds turbo-car --set x_faces", "OPTION=VALUE"),
        ("odds turbo-car --set map=nowhere.json", "The map 'nowhere.json' cannot be read"),
        ("odds derby --set track=4 --set max_throws=3", "cannot take max_throws into account"),
        ("odds arale-chan --set seconds=5", "cannot take seconds into account"),
        ("solve dr-futsch --set max_cards=2", "cannot take max_cards into account"),
        ("odds jekyll-hyde", "has no exact odds. These have:"),
        ("solve push-over", "has no solver"),
        ("replay nowhere.json", "No such file"),
        ("replay .", "Is a directory"),
        ("--port 99999", "The port must be"),
    ],
)
def test_bad_input_gets_one_message_and_status_2(capsys, line, cause):
    assert main(line.split()) == 2
    printed = capsys.readouterr()
    assert printed.out == "" and cause in printed.err and printed.err.count("\n") == 1
