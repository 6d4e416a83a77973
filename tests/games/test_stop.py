"""Stop!'s rules, one by one; its maps; and its solver against a search that shares no code with it."""

import json
import random
from functools import cache
from itertools import combinations

import pytest

import randolph_sim as rs
from randolph_sim.analysis import simulation
from randolph_sim.bots.base import Sight
from randolph_sim.bots.table import make_bot
from randolph_sim.cli import main
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.games.stop.city import default_map
from randolph_sim.games.stop.retrograde import solution_of
from randolph_sim.games.stop.rules import POLICE, THIEF, StopState
from randolph_sim.games.stop.solver import solve, winning_moves
from randolph_sim.games.stop.study import hardness
from randolph_sim.games.stop.ui import town
from randolph_sim.play import records
from randolph_sim.scene.touch import Touch
from tests.support import legal, play, played

GAME = rs.load("stop")


def position(thief, police, player, game=GAME):
    state = StopState(game, [game.city.names.index(name) for name in [thief, *police.split()]])
    state.player = player
    return state


def chessboard(files, ranks, thief):
    """The dark squares, joined diagonally, with the police on the first four."""
    squares = {f"{'abcdefghij'[x]}{y}": (x, y) for y in range(ranks) for x in range(files) if (x + y) % 2}
    streets = [
        [a, b] for a, b in combinations(squares, 2) if {abs(squares[a][i] - squares[b][i]) for i in (0, 1)} == {1}
    ]
    return {
        "points": {name: [8 * x, 8 * y] for name, (x, y) in squares.items()},
        "streets": streets,
        "police": list(squares)[:4],
        "thief": thief,
        "exits": [name for name in squares if squares[name][1] == 0],
    }


def plain_search(content):
    """Whether the thief wins, searched forwards from the map's own text."""
    depth = {name: place[1] for name, place in content["points"].items()}
    beside = {name: [b if a == name else a for a, b in content["streets"] if name in (a, b)] for name in depth}

    @cache
    def thief_wins(thief, police, player):
        if player == THIEF:
            return any(thief_wins(end, police, POLICE) for end in beside[thief] if end not in police)
        drives = [(car, end) for car in sorted(police) for end in beside[car] if depth[end] > depth[car]]
        return thief in content["exits"] or all(
            thief_wins(thief, police - {car} | {end}, THIEF)
            for car, end in drives
            if end != thief and end not in police
        )

    return thief_wins


def test_four_police_cars_and_the_thief_start_on_their_points_and_the_thief_moves_first():
    state = GAME.new_state()
    assert [GAME.city.names[point] for point in state.cars] == ["31", "1", "2", "3", "4"]
    assert state.current_player() == THIEF and legal(state) == {"31-27", "31-28", "31-30"}


def test_the_sides_take_turns_and_the_police_move_one_car_one_point():
    state = played(GAME, "31-27")
    assert legal(state) == {"1-5", "1-8", "2-5", "2-6", "3-6", "3-7", "4-7", "4-11"}
    assert play(state, "2-6").current_player() == THIEF
    assert [GAME.city.names[point] for point in state.cars] == ["27", "1", "6", "3", "4"]


def test_the_thief_drives_forwards_backwards_and_sideways():
    assert legal(position("21", "1 2 3 4", THIEF)) == {"21-17", "21-22", "21-26"}


def test_the_police_drive_neither_backwards_nor_sideways():
    assert legal(position("1", "21 30 31 32", POLICE)) == {"21-26"}


def test_a_point_holds_one_car_and_nobody_jumps():
    assert legal(position("21", "17 22 3 4", THIEF)) == {"21-26"}
    assert legal(position("28", "24 29 30 31", POLICE)) == {"24-32", "29-32"}


def test_the_police_win_by_boxing_the_thief_in():
    state = play(position("32", "28 29 20 1", POLICE), "20-24")
    assert (state.ending, state.returns()) == ("caught", [-1, 1])


def test_one_open_alley_is_enough_for_the_thief():
    assert legal(play(position("21", "13 26 1 2", POLICE), "13-17")) == {"21-22"}


@pytest.mark.parametrize("move", ["5-1", "5-2", "7-3", "11-4"])
def test_the_thief_wins_on_reaching_the_far_side(move):
    state = play(position(move.split("-")[0], "12 13 14 15", THIEF), move)
    assert (state.ending, state.returns()) == ("escaped", [1, -1])


def test_police_who_cannot_move_lose():
    state = play(position("31", "30 32 26 29", THIEF), "31-27")
    assert (state.ending, state.returns()) == ("stalled", [1, -1])
    assert play(position("28", "30 32 27 29", THIEF), "28-31").ending == "stalled"


def test_no_two_streets_of_the_city_cross():
    content = default_map()

    def side(a, b, c):
        (ax, ay), (bx, by), (cx, cy) = (content["points"][name] for name in (a, b, c))
        return (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)

    for (a, b), (c, d) in combinations(content["streets"], 2):
        assert side(a, b, c) * side(a, b, d) >= 0 or side(c, d, a) * side(c, d, b) >= 0


def test_the_solution_of_a_small_map_is_that_of_a_plain_search_in_every_position():
    content = chessboard(5, 5, "b4")
    content["streets"] += [["a3", "c3"], ["d0", "d2"]]
    game, thief_wins = rs.load("stop", map=content), plain_search(content)
    solution, results = finish(solution_of(game.city)), set()
    for police in combinations(content["points"], 4):
        for thief in set(content["points"]) - set(police):
            state, wins = position(thief, " ".join(police), THIEF, game), thief_wins(thief, frozenset(police), THIEF)
            assert solution.police_hold(state.thief, state.police) != wins
            assert bool(solution.holding(state.thief, state.police)) != thief_wins(thief, frozenset(police), POLICE)
            results.add(wins)
    assert results == {True, False}


@pytest.mark.slow
def test_a_plain_search_proves_that_the_police_win_the_city():
    assert not plain_search(default_map())("31", frozenset("1234"), THIEF)


def test_the_hounds_win_fox_and_hounds_as_is_well_known():
    assert finish(solve(rs.load("stop", map=chessboard(8, 8, "e7"))))["winner"] == "police"


def test_the_strong_bot_the_hint_and_the_review_agree_with_a_plain_search():
    thief_wins, rng, names = plain_search(default_map()), random.Random(42), GAME.city.names
    for seed in range(4):
        state = GAME.new_state()
        for ply, action in enumerate(simulation.play(GAME, "easy", seed).actions):
            if ply >= 24:
                winning, sight = set(), Sight(state, state.player, [])
                for move in state.legal_actions():
                    cars = [names[point] for point in play(state.clone(), GAME.action_name(move)).cars]
                    if thief_wins(cars[0], frozenset(cars[1:]), 1 - state.player) == (state.player == THIEF):
                        winning.add(move)
                assert set(finish(winning_moves(state))) == winning
                verdict = finish(catalog.judge_of(GAME)(sight, action, rng))
                assert verdict.proven and verdict.with_best[state.player] == bool(winning)
                assert verdict.with_played[state.player] == (action in winning)
                chosen = {
                    finish(catalog.adviser_of(GAME)(sight, rng)).action,
                    finish(make_bot(GAME, "strong").think(sight, rng)),
                }
                assert chosen <= winning or not winning
            state.apply_action(action)


def test_strong_police_take_a_catch_that_is_there():
    sight = Sight(position("32", "28 29 20 1", POLICE), POLICE, [])
    hint = finish(catalog.adviser_of(GAME)(sight, random.Random(1)))
    assert GAME.action_name(hint.action) == "20-24" and "boxes the thief in" in hint.reason


def test_hardness_on_a_map_small_enough_to_count_by_hand():
    # The thief must go to m. Of the police's two moves, b-t shuts both ends and a-x lets the thief out at a.
    content = {
        "points": {"a": [0, 0], "x": [0, 20], "b": [40, 0], "c": [60, 0], "d": [80, 0], "m": [20, 0], "t": [40, 20]},
        "streets": [["a", "x"], ["a", "m"], ["m", "t"], ["b", "t"], ["b", "c"], ["c", "d"]],
        "police": ["a", "b", "c", "d"],
        "thief": "t",
        "exits": ["a"],
    }
    solution = finish(solution_of(rs.load("stop", map=content).city))
    assert hardness(solution) == {"random police, one win in": 2, "only moves": 1, "turns": 1}


def test_a_map_of_ones_own_is_drawn_and_travels_in_the_record():
    game = rs.load("stop", map=chessboard(6, 6, "c5"))
    table = simulation.play(game, "easy", 1)
    assert records.read(records.write(table, ["easy"] * 2)).game.city.names == game.city.names
    assert ">c5</text>" in catalog.view_of(game).draw(table.state, THIEF, []).svg()


CITY = default_map()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"street": []}, "Did you mean 'streets'"),
        ({"points": []}, "an entry for each point"),
        ({"points": {**CITY["points"], "<b>": [50, 50]}}, "letters or digits"),
        ({"points": {**CITY["points"], "1": [0, 101]}}, "Point '1' .* y from 0 to 100"),
        ({"points": {**CITY["points"], "1": [35, 1]}}, "at least 8 apart"),
        ({"points": {**CITY["points"], "33": [0, 100]}}, "No way .* from '31' to '33'"),
        ({"streets": 7}, "must be a list"),
        ({"streets": [["1", "99"]]}, "'99', which is no point"),
        ({"streets": [["1", "1"]]}, "names a point twice"),
        ({"streets": [["1", "2", "3"]]}, "Street 1 .* 2 points, not 3"),
        ({"streets": [["1", "5"], ["5", "1"]]}, "Street 2 .* a second time"),
        ({"streets": [["1", str(end)] for end in range(2, 11)]}, "more than 8 links meet at '1'"),
        ({"police": ["1", "2", "3"]}, "police.* 4 points, not 3"),
        ({"police": ["27", "28", "30", "1"]}, "shut in"),
        ({"thief": "1"}, "cannot start on 1"),
        ({"thief": 31}, "which is no point"),
        ({"exits": []}, "exits.* 1 or more points"),
        ({"parks": [["1", "2"]]}, "Park 1 .* 3 or more points"),
    ],
)
def test_a_bad_map_is_refused_with_its_fault(change, cause):
    with pytest.raises(rs.RandolphError, match=cause):
        rs.load("stop", map={**CITY, **change})


def test_solve_gives_the_police_the_win_and_a_game_that_shows_it(capsys):
    assert main(["solve", "stop", "--format", "json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert (answer["value"], answer["winner"]) == (-1, "police")
    assert answer["positions"] == 2 * 28 * (32 * 31 * 30 * 29 // 24)
    assert played(GAME, *answer["line"]).ending == "caught"


def test_solve_reads_a_map_on_which_the_thief_wins(capsys, tmp_path):
    (tmp_path / "city.json").write_text(json.dumps({**CITY, "thief": "5", "police": ["2", "3", "4", "6"]}))
    assert main(["solve", "stop", "--set", f"map={tmp_path / 'city.json'}", "--format", "json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert (answer["value"], answer["line"]) == (1, ["5-1"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{", "JSON"),
        ("[]", "The map must be a JSON object"),
        ("{}", 'lacks "points"'),
        (json.dumps(chessboard(10, 13, "a1")), "too large to solve"),
    ],
    ids=["broken", "list", "empty", "large"],
)
def test_solve_refuses_a_bad_map(capsys, tmp_path, text, cause):
    (tmp_path / "city.json").write_text(text)
    assert main(["solve", "stop", "--set", f"map={tmp_path / 'city.json'}"]) == 2
    assert cause in capsys.readouterr().err


def test_the_exercises_agree_with_their_solutions_by_hand():
    assert rs.exercise("stop", "trap").right_answers() == ["25-29"]
    assert rs.exercise("stop", "last-move").right_answers() == [4 * 7 + 1]
    state = rs.exercise("stop", "trap").position()
    for move in ["25-29", "32-28", "29-32", "28-31", "24-28"]:
        assert state.player == POLICE or len(state.legal_actions()) == 1
        state.apply_action(state.string_to_action(move))
    assert state.ending == "caught"


def test_a_touch_on_a_forbidden_point_says_why():
    def reason(player, name, *chosen):
        at = town.centre(GAME.city, GAME.city.names.index(name))
        return catalog.view_of(GAME).why_not(position("17", "13 14 15 32", player), player, Touch(at, "", chosen))

    assert "empty point" in reason(THIEF, "13") and "one street" in reason(THIEF, "8")
    assert "alleys" in reason(POLICE, "12", "car-13") and "never back" in reason(POLICE, "8", "car-13")
    assert "no empty point ahead" in reason(POLICE, "32")
    assert reason(THIEF, "12") == reason(POLICE, "18", "car-14") == ""
