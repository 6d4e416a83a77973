"""Turbo Car, rule by rule, on a plain square circuit.

Its top straight is ranks 18 to 20 from file e to t, and its bottom one ranks 5 to 7. Cars go clockwise, and the
finishing line is between files l and m of the top straight.
"""

from fractions import Fraction

import icepool
import pytest

import randolph_sim as rs
from randolph_sim.bots.base import Sight
from randolph_sim.bots.table import make_bot
from randolph_sim.engine.grid import OFF
from randolph_sim.engine.rng import KeyedRandom
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.games.turbo_car.course import risks
from randolph_sim.games.turbo_car.track import BOARD
from randolph_sim.games.turbo_car.ui import art, odds
from randolph_sim.scene.touch import Touch
from randolph_sim.scene.view import Step
from tests.support import legal_in_order

BEND = ["............"] * 4 + ["....########"] * 3 + ["....###....."] * 5
START = [*BEND[:4], "....#####G#G", "....########", "....#####G#G", *BEND[7:]]
SQUARE = {"modules": [[START, START]] + [[BEND, BEND]] * 3}
GRID = ["l20", "l18", "j20", "j18"]

PASS = ["throw", "RRR", "end turn"]
CRASH = ["throw", "RXX", "two more dice", "XX"]


def new_race(players=2, **options):
    return rs.load("turbo-car", players=players, map=SQUARE, **options).new_state()


def play(state, *names):
    """Dice may be given by their faces, as in "RBX"."""
    for name in names:
        faces = f"{name.count('R')} red {name.count('B')} blue {name.count('X')} X"
        state.apply_action(state.string_to_action(faces if name.isupper() else name))
    return state


def roll_off(state, *throws):
    for faces in throws:
        play(state, "throw", faces)
    return state


def position(points, last_lap=False, **options):
    """Cars on `points`, in the order of the grid, with the first about to throw."""
    names = points.split()
    state = new_race(2 if options.get("variant") == "two-cars" else len(names), **options)
    state.ranks = list(range(len(names)))
    state.cells = [BOARD.named(name) for name in names]
    state.crossings = [state.game.options["laps"] if last_lap else 0] * len(names)
    state.begin_turn(0)
    return state


def thrown(points, faces, **options):
    return play(position(points, **options), "throw", faces)


def finish_on(point):
    return ["throw", "RRR", f"to {point}"]


def targets(state):
    return {name.removeprefix("to ") for name in legal_in_order(state) if name.startswith("to ")}


def cars(state):
    return " ".join("out" if cell == OFF else BOARD.name(cell) for cell in state.cells)


def words(text):
    return set(text.split())


def outcomes(state):
    return {state.action_to_string(action): ways for action, ways in state.chance_outcomes()}


def dice_in_the_air(state):
    return {sum(int(count) for count in name.split()[::2]) for name in outcomes(state)}


def line_up(state):
    """Fills the grid, and returns the seats in the order in which they chose."""
    order = []
    for point in GRID[: len(state.cells)]:
        order.append(state.current_player())
        play(state, f"to {point}")
    return order


def movers(state, turns):
    order = []
    for _ in range(turns):
        order.append(state.current_player())
        play(state, *PASS)
    return order


class TestSetUp:
    @pytest.mark.parametrize("players", [2, 3, 4])
    def test_each_player_has_one_car(self, players):
        assert cars(new_race(players)).split() == ["out"] * players

    @pytest.mark.parametrize(
        ("option", "value"),
        [("players", 1), ("players", 5), ("laps", 0), ("laps", 7), ("circuit", 0), ("circuit", 97), ("x_faces", 6)],
    )
    def test_values_out_of_range_are_refused(self, option, value):
        with pytest.raises(rs.RandolphError, match=option):
            rs.load("turbo-car", **{option: value})


class TestGrid:
    def test_the_roll_off_is_one_throw_of_five_dice_each(self):
        state = play(new_race(), "throw")
        assert dice_in_the_air(state) == {5}
        assert (play(state, "RRBBX").current_player(), legal_in_order(state)) == (1, ["throw"])

    def test_the_most_dice_of_either_one_colour_takes_pole(self):
        assert line_up(roll_off(new_race(3), "RRRBB", "BBBBX", "RRBBX")) == [1, 0, 2]

    def test_xs_neither_count_nor_crash(self):
        assert line_up(roll_off(new_race(), "RXXXX", "BBXXX")) == [1, 0]

    def test_only_the_tied_throw_again_until_they_are_parted(self):
        state = roll_off(new_race(3), "RRRXX", "RRXXX", "BBBRR")
        assert state.current_player() == 0
        assert roll_off(state, "RXXXX").current_player() == 2
        assert line_up(roll_off(state, "BXXXX", "XXXXX", "RXXXX")) == [2, 0, 1]

    def test_a_tie_farther_back_is_thrown_off_without_touching_pole(self):
        state = roll_off(new_race(3), "RRXXX", "RRRXX", "BBXXX", "RRRRX", "BBBBB")
        assert line_up(state) == [1, 2, 0]

    def test_two_ties_are_settled_from_the_front(self):
        state = roll_off(new_race(4), "RXXXX", "RRXXX", "BXXXX", "BBXXX")
        assert state.current_player() == 1
        assert line_up(roll_off(state, "RXXXX", "RRXXX", "RRRRR", "RRRRX")) == [3, 1, 0, 2]

    def test_each_takes_any_free_space_of_the_four(self):
        state = roll_off(new_race(), "RRRRR", "RXXXX")
        assert targets(state) == set(GRID)
        assert targets(play(state, "to j18")) == words("l20 l18 j20")
        assert cars(play(state, "to l20")) == "j18 l20"

    def test_the_order_of_the_grid_is_the_order_of_play(self):
        state = roll_off(new_race(3), "RRXXX", "RXXXX", "RRRXX")
        line_up(state)
        assert movers(state, 6) == [2, 0, 1, 2, 0, 1]


class TestDice:
    def test_a_turn_opens_with_three_dice(self):
        state = position("h19 s10")
        assert legal_in_order(state) == ["throw"]
        assert dice_in_the_air(play(state, "throw")) == {3}

    @pytest.mark.parametrize(("more", "dice"), [("one more die", 1), ("two more dice", 2)])
    def test_one_or_both_of_the_others_may_follow(self, more, dice):
        assert dice_in_the_air(play(thrown("h19 s10", "RRB"), more)) == {dice}

    @pytest.mark.parametrize("step", [["one more die", "R"], ["to i19"]])
    def test_no_more_dice_come_after_a_second_throw_or_a_run(self, step):
        assert [name for name in legal_in_order(play(thrown("h19 s10", "RRB"), *step)) if "more" in name] == []

    @pytest.mark.parametrize(
        ("x_faces", "red", "blue"), [(0, 3, 3), (1, 3, 2), (2, 2, 2), (3, 2, 1), (4, 1, 1), (5, 1, 0)]
    )
    def test_the_colours_share_the_other_faces_and_an_odd_one_is_red(self, x_faces, red, blue):
        faces = {"1 red 0 blue 0 X": red, "0 red 1 blue 0 X": blue, "0 red 0 blue 1 X": x_faces}
        state = play(thrown("h19 s10", "RRR", x_faces=x_faces), "one more die")
        assert outcomes(state) == {name: ways for name, ways in faces.items() if ways}

    def test_a_die_has_two_x_faces_by_default(self):
        assert outcomes(play(thrown("h19 s10", "RRR"), "one more die"))["0 red 0 blue 1 X"] == 2

    def test_two_xs_do_no_harm(self):
        assert cars(play(thrown("h19 s10", "RXX"), "to k19")) == "k19 s10"

    def test_three_xs_at_once_leave_no_run_even_after_more_colours(self):
        state = thrown("h19 s10", "XXX")
        assert legal_in_order(state) == ["one more die", "two more dice", "end turn"]
        assert (cars(play(state, "two more dice", "RB")), state.current_player()) == ("h19 s10", 1)

    def test_a_third_x_in_the_second_throw_wastes_the_coloured_dice(self):
        state = play(thrown("h19 s10", "RXX"), "two more dice", "BX")
        assert (cars(state), state.current_player()) == ("h19 s10", 1)

    def test_xs_and_unused_dice_do_not_carry_over(self):
        state = play(thrown("h19 s10", "RXX"), "end turn", *PASS, "throw", "BXX")
        assert targets(state) == words("g20 i20 i18 g18 f17 e16")

    @pytest.mark.parametrize(
        "dice", [("RXX", "two more dice", "XX"), ("XXX", "one more die", "X"), ("XXX", "two more dice", "XX")]
    )
    def test_four_or_five_xs_take_the_car_off_the_track(self, dice):
        assert cars(play(position("h19 s10 s12"), "throw", *dice)) == "out s10 s12"

    def test_a_crashed_car_has_no_more_turns(self):
        assert movers(play(position("h19 s10 s12"), *CRASH), 4) == [1, 2, 1, 2]


class TestDriving:
    def test_red_is_any_distance_across_or_down_in_any_direction(self):
        across = {f"{file}19" for file in "efgijklmnopqrst"}
        assert targets(thrown("h19 s10", "RXX")) == across | {"h20", "h18"}

    def test_blue_is_any_distance_along_a_diagonal(self):
        assert targets(thrown("i20 s10", "BXX")) == words("j19 k18 h19 g18 f17 e16")

    def test_a_car_can_be_neither_landed_on_nor_jumped(self):
        assert targets(thrown("h19 k19 g19 h18", "RXX")) == words("i19 j19 h20")
        assert targets(thrown("i20 g18", "BXX")) == words("j19 k18 h19")

    def test_a_diagonal_passes_between_two_cars(self):
        assert targets(thrown("j20 k20 j19", "BXX")) == words("k19 l18 i19 h18 g17 f16 e15")

    @pytest.mark.parametrize("runs", [("to r19", "to t17"), ("to i20", "to t20")])
    def test_the_colours_are_used_in_any_order(self, runs):
        assert cars(play(thrown("h19 s10", "RBX"), *runs)).split()[0] == runs[1].removeprefix("to ")

    def test_each_die_is_one_run(self):
        assert targets(play(thrown("h19 s10", "RBX"), "to k19")) == words("j20 l20 j18 l18")

    def test_five_coloured_dice_are_five_runs_and_then_the_turn_passes(self):
        state = play(thrown("h19 e10", "RRB"), "two more dice", "RB", "to r19", "to t17", "to t7", "to r5")
        assert state.current_player() == 0
        assert (cars(play(state, "to e5")), state.current_player()) == ("e5 e10", 1)

    @pytest.mark.parametrize(("runs", "after"), [([], "h19 s10"), (["to k19"], "k19 s10")])
    def test_dice_need_not_be_used(self, runs, after):
        state = play(thrown("h19 s10", "RRB"), *runs, "end turn")
        assert (cars(state), state.current_player()) == (after, 1)

    def test_a_boxed_in_car_may_still_throw_for_the_other_colour(self):
        state = thrown("e20 f20 e19", "RRR")
        assert targets(state) == set()
        assert targets(play(state, "one more die", "B")) == words("f19 g18")


class TestFinish:
    @pytest.mark.parametrize("laps", range(1, 7))
    def test_the_flag_falls_after_the_agreed_laps(self, laps):
        state = play(thrown("l20 l18", "RXX", laps=laps), "to m20")
        for _ in range(laps):
            assert not state.is_terminal()
            play(state, *PASS, "throw", "RRR", "two more dice", "RR", "to t20", "to t5", "to e5", "to e20", "to m20")
        assert (state.ending, state.winners) == ("flag", [0])

    @pytest.mark.parametrize(("faces", "point"), [("RRR", "m19"), ("RRR", "t19"), ("BBB", "m20")])
    def test_any_run_over_the_line_wins_at_once(self, faces, point):
        state = play(position("s10 l19 s12", last_lap=True), *PASS, "throw", faces, f"to {point}")
        assert (state.ending, state.winners) == ("flag", [1])

    def test_stopping_at_the_line_is_not_crossing_it(self):
        assert not play(thrown("h19 s10", "RXX", last_lap=True), "to l19").is_terminal()

    def test_reversing_over_the_line_and_back_gains_no_lap(self):
        state = play(thrown("l19 s10", "RRR", laps=1), "to m19", "to l19", "to m19")
        assert (state.is_terminal(), state.crossings[0]) == (False, 1)

    def test_a_lap_the_wrong_way_counts_against_the_car(self):
        state = play(thrown("l20 l18", "RRR"), "two more dice", "RR", "to e20", "to e5", "to t5", "to t20", "to l20")
        assert state.crossings[0] == -1

    def test_the_bottom_straight_has_no_line(self):
        state = play(thrown("h6 s10", "RRX", last_lap=True, laps=1), "to p6")
        assert (state.is_terminal(), state.crossings[0]) == (False, 1)

    def test_the_last_player_running_wins(self):
        state = play(position("h19 s10 s12"), *CRASH, *PASS, *CRASH)
        assert (state.ending, state.winners) == ("walkover", [1])

    def test_the_limit_of_turns_ends_it_without_a_winner(self):
        state = play(position("h19 s10", max_turns=2), *PASS)
        assert not state.is_terminal()
        assert (play(state, *PASS).ending, state.winners) == ("capped", [])

    def test_a_win_on_the_last_turn_stands(self):
        assert play(position("l19 s10", last_lap=True, max_turns=1), *finish_on("m19")).winners == [0]


class TestHourglass:
    def test_it_is_turned_when_the_dice_are_thrown(self):
        state = position("h19 s10", hourglass=25)
        assert state.timer() is None
        timer = play(state, "throw", "RRB").timer()
        assert (timer.seat, timer.seconds) == (0, 25)

    def test_it_is_not_turned_again_for_more_dice_or_runs(self):
        state = thrown("h19 s10", "RRB")
        key = state.timer().key
        assert play(state, "one more die", "R").timer().key == play(state, "to k19").timer().key == key

    def test_it_is_turned_afresh_for_the_next_player(self):
        state = thrown("h19 s10", "RRB")
        key = state.timer().key
        timer = play(state, "end turn", "throw", "RRB").timer()
        assert timer.seat == 1 and timer.key != key

    def test_it_is_turned_afresh_in_the_next_race(self):
        state = thrown("h19 s10", "RXX", variant="championship")
        key = state.timer().key
        line_up(roll_off(play(state, "two more dice", "XX", "circuit 2"), "RRRRR", "RXXXX"))
        assert play(state, "throw", "RRR").timer().key != key

    def test_running_out_ends_the_turn_where_the_car_stands(self):
        state = play(thrown("h19 s10", "RRB"), "to k19")
        state.apply_action(state.timer().action)
        assert (cars(state), state.current_player()) == ("k19 s10", 1)

    def test_by_option_it_runs_from_picking_up_the_dice(self):
        state = position("h19 s10", hourglass_from="pickup")
        timer = state.timer()
        assert play(state.clone(), "throw", "RRB").timer().key == timer.key
        state.apply_action(timer.action)
        assert (cars(state), state.current_player()) == ("h19 s10", 1)

    def test_it_can_be_left_out(self):
        state = position("h19 s10", hourglass=0, hourglass_from="pickup")
        assert legal_in_order(state) == ["throw"]
        assert play(state, "throw", "RRB").timer() is None

    def test_it_does_not_run_before_the_start_or_after_the_flag(self):
        state = new_race(hourglass_from="pickup")
        assert state.timer() is None
        assert roll_off(state, "RRRRR", "RXXXX").timer() is None
        assert play(position("l19 s10", last_lap=True), *finish_on("m19")).timer() is None


def last_lap_of_championship(points, **options):
    return position(points, last_lap=True, variant="championship", **options)


class TestChampionship:
    def test_the_places_score_six_four_two_and_one(self):
        state = last_lap_of_championship("s10 l20 l19 l18")
        play(state, *PASS, *finish_on("m20"), *PASS, *finish_on("m18"), *PASS, *finish_on("m19"))
        assert state.points == [1, 6, 2, 4]

    def test_the_race_goes_on_without_the_car_that_has_finished(self):
        state = play(last_lap_of_championship("l19 s10 s12"), *finish_on("m19"))
        assert (cars(state), movers(state, 3)) == ("out s10 s12", [1, 2, 1])

    def test_a_crashed_car_scores_nothing_and_the_last_one_running_takes_the_next_place(self):
        assert play(last_lap_of_championship("s10 l19 s12"), *CRASH, *finish_on("m19")).points == [0, 6, 4]

    def test_the_next_circuit_is_drawn_from_those_not_yet_raced(self):
        state = play(last_lap_of_championship("l19 s10", circuit=7), *CRASH)
        assert outcomes(state) == {f"circuit {number}": 1 for number in range(1, 97) if number != 7}
        line_up(roll_off(play(state, "circuit 40"), "RRRRR", "RXXXX"))
        assert state.track.number == 40
        assert set(outcomes(play(state, *CRASH))) == {f"circuit {n}" for n in range(1, 97) if n not in (7, 40)}

    def test_each_race_has_its_own_roll_off_and_crashed_cars_return(self):
        state = play(last_lap_of_championship("l19 s10"), *CRASH, "circuit 2")
        assert line_up(roll_off(state, "RXXXX", "RRXXX")) == [1, 0]
        assert (cars(state), state.crossings, state.points) == ("l18 l20", [0, 0], [0, 6])

    def test_the_most_points_win_whoever_takes_the_last_race(self):
        state = play(last_lap_of_championship("l19 s10", races=2), *PASS, *CRASH, "circuit 2")
        line_up(roll_off(state, "RXXXX", "RRRRR"))
        state.crossings = [1, 1]
        play(state, *finish_on("m20"))
        assert (state.ending, state.points, state.winners) == ("points", [10, 6], [0])

    def test_equal_points_share_the_title(self):
        state = play(last_lap_of_championship("l19 s10", races=2), *CRASH, "circuit 2")
        line_up(roll_off(state, "RXXXX", "RRRRR"))
        assert (play(state, *CRASH).points, state.winners) == ([6, 6], [0, 1])


def second_round(points, **options):
    """The first player has the first and third cars."""
    return play(position(points, variant="two-cars", **options), *PASS * 4)


class TestTwoCars:
    def test_it_is_for_two_players_only(self):
        with pytest.raises(rs.RandolphError, match="players"):
            new_race(3, variant="two-cars")

    def test_each_car_throws_for_the_grid_and_the_first_round_follows_it(self):
        state = roll_off(new_race(variant="two-cars"), "RXXXX", "RRRRX", "RRXXX", "RRRXX")
        assert line_up(state) == [1, 1, 0, 0]
        for point in ("t20", "t18", "s20", "s18"):
            play(state, "throw", "RXX", f"to {point}")
        assert cars(state) == "s18 t20 s20 t18"

    def test_later_the_players_alternate_from_the_owner_of_pole(self):
        state = roll_off(new_race(variant="two-cars"), "RRRXX", "RRRRX", "RRXXX", "RXXXX")
        line_up(state)
        assert movers(state, 8) == [1, 0, 0, 1, 1, 0, 1, 0]

    def test_the_car_is_chosen_after_three_dice_and_before_any_more(self):
        state = second_round("h19 s10 h6 s12")
        assert legal_in_order(state) == ["throw"]
        assert legal_in_order(play(state, "throw", "RRB")) == ["end turn", "first car", "second car"]
        assert legal_in_order(play(state, "second car"))[:3] == ["one more die", "two more dice", "end turn"]

    @pytest.mark.parametrize(
        ("car", "runs", "after"),
        [("first car", ["to k19", "to k20"], "k20 s10 h6 s12"), ("second car", ["to e6", "to e9"], "h19 s10 e9 s12")],
    )
    def test_all_the_dice_go_to_the_chosen_car(self, car, runs, after):
        state = play(second_round("h19 s10 h6 s12"), "throw", "RXX", car, "one more die", "R", *runs)
        assert (cars(state), state.current_player()) == (after, 1)

    def test_the_hourglass_runs_while_choosing(self):
        state = play(second_round("h19 s10 h6 s12"), "throw", "RRB")
        timer = state.timer()
        assert play(state.clone(), "second car").timer().key == timer.key
        state.apply_action(timer.action)
        assert state.current_player() == 1

    def test_a_crash_takes_the_chosen_car_and_the_other_races_on(self):
        state = play(second_round("h19 s10 h6 s12"), "throw", "RXX", "first car", "two more dice", "XX", *PASS)
        assert cars(play(state, "throw", "RXX", "to e6")) == "out s10 e6 s12"

    def test_losing_both_cars_loses_the_race(self):
        state = play(position("h19 s10 h6 s12", variant="two-cars"), *CRASH, *PASS, *CRASH)
        assert (state.ending, state.winners) == ("walkover", [1])

    def test_the_first_car_home_wins(self):
        state = play(second_round("h6 s10 l19 s12", last_lap=True), "throw", "RRR", "second car", "to m19")
        assert (state.ending, state.winners) == ("flag", [0])

    def test_over_several_races_both_cars_score(self):
        state = position("l19 s10 l20 s12", last_lap=True, variant="two-cars", races=2)
        assert play(state, *finish_on("m19"), *PASS, *finish_on("m20")).points == [6 + 4, 2 + 1]


def icepool_risks(x_faces, dice, xs=0):
    total = dice @ icepool.Die([1] * x_faces + [0] * (6 - x_faces)) + xs
    return total.probability("==", 3), total.probability(">=", 4)


class TestOdds:
    @pytest.mark.parametrize(
        ("dice", "stall", "crash"), [(3, "1/27", "0"), (4, "8/81", "1/81"), (5, "40/243", "11/243")]
    )
    def test_always_throwing_so_many_dice(self, dice, stall, crash):
        assert risks(2, dice) == (Fraction(stall), Fraction(crash))

    @pytest.mark.parametrize("x_faces", range(6))
    def test_every_decision_agrees_with_icepool(self, x_faces):
        cases = [(dice, 0) for dice in (3, 4, 5)] + [(more, xs) for xs in range(4) for more in range(3)]
        expected = [icepool_risks(x_faces, *case) for case in cases]
        assert [risks(x_faces, *case) for case in cases] == expected
        experiments = odds.experiments(rs.load("turbo-car", x_faces=x_faces))
        assert [tuple(measure.exact for measure in experiment.measures) for experiment in experiments] == expected

    def test_the_weights_of_a_throw_agree_with_icepool(self):
        faces = [(1, 0, 0)] * 3 + [(0, 1, 0)] * 2 + [(0, 0, 1)]
        throw = 3 @ icepool.Die([icepool.Vector(face) for face in faces])
        expected = {"{} red {} blue {} X".format(*counts): ways for counts, ways in throw.items()}
        assert outcomes(play(position("h19 s10", x_faces=1), "throw")) == expected


def bot_turn(level, state):
    """Lets the bot play out its turn, with every further die red, and returns its actions."""
    bot, seat, names = make_bot(state.game, level), state.current_player(), []
    while state.current_player() == seat:
        names.append(state.action_to_string(finish(bot.think(Sight(state, seat, []), KeyedRandom(1)))))
        play(state, names[-1], *{"one more die": ["R"], "two more dice": ["RR"]}.get(names[-1], []))
    return names


@pytest.mark.parametrize("level", ["easy", "normal", "strong"])
class TestBots:
    def test_crosses_the_line_when_it_can_without_risking_more_dice(self, level):
        state = thrown("h19 f19", "RXX", last_lap=True, laps=1)
        assert (len(bot_turn(level, state)), state.winners) == (1, [0])

    def test_takes_two_bends_to_the_flag(self, level):
        state = thrown("p6 s10", "RRR", last_lap=True, laps=1)
        bot_turn(level, state)
        assert state.winners == [0]

    def test_throws_no_more_dice_on_three_xs(self, level):
        assert bot_turn(level, thrown("h6 s10", "XXX", last_lap=True, laps=1)) == ["end turn"]

    def test_drives_the_car_that_can_finish(self, level):
        state = play(second_round("s14 s10 h19 s12", last_lap=True, laps=1), "throw", "RXX")
        assert (bot_turn(level, state)[0], state.winners) == ("second car", [0])


def told(state, name):
    action, after = state.string_to_action(name), play(state.clone(), name)
    return catalog.view_of(state.game).narrate(Step(state, state.event(action, 0), after))


class TestLog:
    def test_a_stall_and_a_crash_are_told(self):
        state = play(thrown("h19 s10", "RXX"), "two more dice")
        assert told(state, "1 red 0 blue 1 X").endswith("adds 1 red, 1 X and stalls.")
        assert told(state, "0 red 0 blue 2 X").endswith("adds 2 X and crashes out!")

    def test_a_new_lap_and_the_finish_are_told(self):
        state = thrown("l19 s10", "RBX")
        state.crossings = [1, 1]
        assert told(state, "to m20").endswith("to m20 and starts lap 2.")
        state.crossings = [2, 2]
        assert told(state, "to m19").endswith("to m19 and finishes first!")


@pytest.mark.parametrize(
    ("point", "reason"), [("k19", "Another car blocks"), ("g20", "needs a blue die"), ("h20", "one straight run")]
)
def test_a_touch_that_plays_no_move_is_told_the_rule(point, reason):
    state = thrown("f19 i19", "RRX")
    assert reason in catalog.view_of(state.game).why_not(state, 0, Touch(art.point_at(BOARD.named(point))))
