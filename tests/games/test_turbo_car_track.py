"""Turbo Car's 96 circuits, and the maps that an owner may supply."""

import json

import pytest

import randolph_sim as rs
from randolph_sim.games.turbo_car.track import BLUE, BOARD, RED, crossing, default_map, layout
from tests.support import play

NUMBERS = range(1, 97)
WAYS = [(1, 0), (0, 1), (-1, 0), (0, -1)]
BEND = ["............"] * 4 + ["....########"] * 3 + ["....###....."] * 5


@pytest.fixture(scope="module")
def games():
    return [rs.load("turbo-car", players=2, laps=1, circuit=number) for number in NUMBERS]


@pytest.fixture(scope="module")
def tracks(games):
    return [game.new_state().track for game in games]


def xy(cell):
    return cell % 24, cell // 24


def name(point):
    return f"{chr(ord('a') + point[0])}{24 - point[1]}"


def tarmac(track):
    return {xy(cell) for cell in track.points}


def routes(points, start):
    """The fewest red runs from `start` to each point, never over the finishing line."""
    found, queue = {start: []}, [start]
    for point in queue:
        for across, down in WAYS:
            x, y = point
            while (x + across, y + down) in points and not (y < 12 and 2 * x + across == 23):
                x, y = x + across, y + down
                if (x, y) not in found:
                    found[x, y] = [*found[point], (x, y)]
                    queue.append((x, y))
    return found


class TestCircuits:
    def test_they_are_every_order_of_three_modules_after_the_first_with_every_choice_of_sides(self):
        layouts = {tuple(layout(number)) for number in NUMBERS}
        assert len(layouts) == 6 * 2**4
        for quarters in layouts:
            modules, sides = zip(*quarters, strict=True)
            assert modules[0] == 0 and sorted(modules) == [0, 1, 2, 3] and set(sides) <= {0, 1}

    def test_no_two_are_alike_however_the_board_is_turned(self, tracks):
        shapes = set()
        for track in tracks:
            points = tarmac(track)
            for _ in range(4):
                points = frozenset((23 - y, x) for x, y in points)
                shapes.add(points)
        assert len(shapes) == 4 * 96

    def test_neighbouring_modules_meet_in_three_lanes(self, tracks):
        for track in tracks:
            points = tarmac(track)
            for edge in (11, 12):
                assert sorted(y for x, y in points if x == edge) == [4, 5, 6, 17, 18, 19], track.number
                assert sorted(x for x, y in points if y == edge) == [4, 5, 6, 17, 18, 19], track.number

    def test_each_is_a_closed_loop_that_stays_whole_when_cut_at_the_line(self, tracks):
        for track in tracks:
            assert set(routes(tarmac(track), (12, 5))) == tarmac(track), track.number

    def test_each_has_four_grid_spaces_just_behind_the_line(self, tracks):
        for track in tracks:
            spaces = {xy(cell) for cell in track.grid}
            assert len(spaces) == 4 and all(8 <= x <= 11 and 4 <= y <= 6 for x, y in spaces), track.number

    def test_each_can_be_driven_from_the_grid_to_the_flag(self, games):
        for game in games:
            state = game.new_state()
            play(state, "throw", "5 red 0 blue 0 X", "throw", "0 red 0 blue 5 X", "to l20")
            play(state, state.action_to_string(state.legal_actions()[0]))
            lap = routes(tarmac(state.track) - {xy(state.cells[1])}, (12, 4))[11, 5]
            for count, point in enumerate([(12, 4), *lap, (12, 5)]):
                if state.current_player() == 1:
                    play(state, "throw", "0 red 0 blue 3 X", "end turn")
                if count % 3 == 0:
                    play(state, "throw", "3 red 0 blue 0 X")
                play(state, f"to {name(point)}")
            assert (state.ending, state.winners) == ("flag", [0]), state.track.number


@pytest.mark.parametrize(
    ("start", "end", "expected"),
    [
        ("l19", "m19", 1),
        ("m19", "l19", -1),
        ("k20", "m18", 1),
        ("n20", "l18", -1),
        ("e12", "m20", 1),  # a long diagonal, from the lower half of the board
        ("t11", "l19", -1),
        ("e19", "l19", 0),
        ("m19", "t19", 0),
        ("l20", "l18", 0),
        ("m6", "l6", 0),
        ("l6", "m6", 0),
        ("e14", "m6", 0),  # through the lower gate, from the upper half
        ("t14", "l6", 0),
    ],
)
def test_only_a_run_through_the_top_gate_crosses_the_line(start, end, expected):
    assert crossing(BOARD.named(start), BOARD.named(end)) == expected


def with_side(rows, module=1, side=0):
    content = default_map()
    content["modules"][module][side] = rows
    return content


def bend_with(number, row):
    return [*BEND[: number - 1], row, *BEND[number:]]


def runs(content, start, colour):
    track = rs.load("turbo-car", map=content).new_state().track
    return {BOARD.name(cell) for cell in track.runs(BOARD.named(start), colour, [])}


class TestOwnMaps:
    def test_the_built_in_map_passes_the_same_checks_as_text(self, tracks):
        track = rs.load("turbo-car", map=json.dumps(default_map())).new_state().track
        assert track.points == tracks[0].points

    def test_a_module_is_turned_clockwise_into_its_quarter(self):
        track = rs.load("turbo-car", map=with_side(BEND)).new_state().track
        top = {(x, y) for x in range(12, 20) for y in range(4, 7)}
        right = {(x, y) for x in range(17, 20) for y in range(4, 12)}
        assert {(x, y) for x, y in tarmac(track) if x >= 12 and y < 12} == top | right

    def test_no_line_crosses_grass(self):
        content = with_side([*BEND[:4], "....####GGGG", "....###.####", *BEND[6:]], module=0)
        assert runs(content, "g19", RED) & {"f19", "h19", "i19"} == {"f19"}

    def test_a_diagonal_may_brush_grass_on_one_side_but_not_on_both(self):
        content = with_side([*BEND[:4], "....####GGGG", "....##.#####", "....###.####", *BEND[7:]], module=0)
        assert runs(content, "g18", BLUE) == {"f19", "e20", "f17", "e16"}

    @pytest.mark.parametrize(
        ("content", "cause"),
        [
            ("{", "content of a JSON file"),
            ([], 'object with "modules"'),
            ({}, 'lacks "modules"'),
            ({"modules": default_map()["modules"][:3]}, "list of 4 modules"),
            ({"modules": [*default_map()["modules"][:3], [BEND]]}, "Module 4 .* 2 sides"),
            ({"modules": [None] * 4}, "Module 1 .* 2 sides"),
            (with_side(BEND[:11], 2, 1), "Side 2 of module 3 .* 12 rows"),
            (with_side("#" * 12), "Side 1 of module 2 .* 12 rows"),
            (with_side(bend_with(1, 0)), "Row 1 .* must be text"),
            (with_side(bend_with(3, "...")), "Row 3 .* 12 characters"),
            (with_side(bend_with(5, "....##?#####")), r"Row 5 .* has '\?'"),
            (with_side(BEND, 0), "module 1 .* 4 grid spaces .* not 0"),
            (with_side(bend_with(5, "....###GGGGG"), 0), "4 grid spaces .* not 5"),
            (with_side(bend_with(5, "....####G###")), "0 grid spaces .* not 1"),
            (with_side(bend_with(5, "....#######.")), "bottom and right edges"),
            (with_side(bend_with(12, "....####....")), "bottom and right edges"),
            (with_side(bend_with(10, "............")), "do not join"),
            (with_side(bend_with(1, "#...........")), "do not join"),
            (with_side(bend_with(4, "...#........")), "do not join"),
        ],
    )
    def test_a_bad_map_is_refused_with_the_cause(self, content, cause):
        with pytest.raises(rs.RandolphError, match=cause):
            rs.load("turbo-car", map=content)
