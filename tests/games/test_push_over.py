"""Push Over, rule by rule, on positions built by hand."""

from fractions import Fraction
from itertools import product

import icepool
import pytest

import randolph_sim as rs
from randolph_sim.bots.base import Sight
from randolph_sim.bots.table import make_bot
from randolph_sim.engine.rng import KeyedRandom
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.games.push_over.rules import NOBODY, OFF
from randolph_sim.games.push_over.ui import art, odds
from randolph_sim.scene.touch import Touch
from randolph_sim.scene.view import Step
from tests.support import legal_in_order, play

BUST = (3, 3)


def position(*stations, empty=(), pot=1, rings=None, mover=0, **options):
    """A station for each seat (OFF: carrier in hand; None: no carrier). Carriers left over are off the track."""
    state = rs.load("push-over", players=len(stations), **options).new_state()
    carriers = [(station, seat) for seat, station in enumerate(stations) if station is not None]
    carriers += [(station, NOBODY) for station in empty]
    carriers += [(OFF, NOBODY)] * (len(state.places) - len(carriers))
    state.places = [station for station, _ in carriers]
    state.riders = [rider for _, rider in carriers]
    state.rings = rings or [0] * len(stations)
    state.pot = pot
    state.begin_turn(mover)
    return state


def throw(state, *dice):
    for pips in dice:
        play(state, "throw", f"die {pips}")
    return state


def ride(state, *dice):
    return play(throw(state, *dice), "stop")


def seats(state):
    """Each seat's station, as `position` takes them."""
    stations = dict(zip(state.riders, state.places, strict=True))
    return [stations.get(seat) for seat in range(state.game.players)]


def empties(state):
    carriers = zip(state.places, state.riders, strict=True)
    return sorted(place for place, rider in carriers if rider == NOBODY and place != OFF)


class TestSetUp:
    @pytest.mark.parametrize("players", [2, 3, 4])
    def test_all_have_a_carrier_and_only_the_first_stands_on_start(self, players):
        state = rs.load("push-over", players=players).new_state()
        assert seats(state) == [1] + [OFF] * (players - 1)
        assert state.current_player() == 0

    def test_the_spot_holds_one_ring_and_the_players_none(self):
        state = rs.load("push-over", players=3).new_state()
        assert (state.pot, state.rings) == (1, [0, 0, 0])

    @pytest.mark.parametrize("players", [1, 5])
    def test_other_player_counts_are_refused(self, players):
        with pytest.raises(rs.RandolphError, match="players"):
            rs.load("push-over", players=players)

    @pytest.mark.parametrize("players", [2, 3, 4])
    def test_four_carriers_play_unless_the_spares_are_left_out(self, players):
        assert len(rs.load("push-over", players=players).new_state().places) == 4
        assert len(rs.load("push-over", players=players, spare_carriers=False).new_state().places) == players


class TestDice:
    def test_a_die_shows_one_two_or_three_on_two_faces_each(self):
        state = play(position(2, 9), "throw")
        faces = {state.action_to_string(action): ways for action, ways in state.chance_outcomes()}
        assert faces == {"die 1": 2, "die 2": 2, "die 3": 2}

    def test_the_first_die_must_be_thrown(self):
        state = position(2, 9)
        assert legal_in_order(state) == ["throw"]
        with pytest.raises(rs.IllegalActionError):
            state.apply_action(throw(position(2, 9), 1).string_to_action("stop"))

    @pytest.mark.parametrize("dice", [(1,), (3,), (1, 2)])
    def test_the_player_chooses_after_each_die(self, dice):
        state = throw(position(2, 15), *dice)
        assert (state.current_player(), legal_in_order(state), seats(state)) == (0, ["throw", "stop"], [2, 15])

    @pytest.mark.parametrize(("pips", "station"), [(1, 3), (2, 4), (3, 5)])
    def test_one_die_moves_its_pips(self, pips, station):
        assert seats(ride(position(2, 15), pips)) == [station, 15]

    @pytest.mark.parametrize(("dice", "station"), [((1, 1), 6), ((2, 1), 8), ((2, 2), 10), ((1, 3), 10)])
    def test_two_dice_move_twice_their_sum(self, dice, station):
        assert seats(ride(position(2, 15), *dice)) == [station, 15]

    @pytest.mark.parametrize(("dice", "station"), [((1, 1, 1), 11), ((1, 2, 1), 14)])
    def test_three_dice_move_thrice_their_sum_and_there_is_no_fourth(self, dice, station):
        state = throw(position(2, 15), *dice)
        assert (seats(state), state.current_player()) == ([station, 15], 1)

    def test_a_die_may_be_thrown_on_a_total_of_four(self):
        assert legal_in_order(throw(position(2, 15), 2, 2)) == ["throw", "stop"]

    def test_turns_go_round_the_table(self):
        state = position(2, 5, 8, 13)
        assert [ride(state, 1).current_player() for _ in range(4)] == [1, 2, 3, 0]


class TestBust:
    @pytest.mark.parametrize("dice", [(2, 3), (3, 3), (1, 1, 3), (2, 2, 1)])
    def test_over_four_the_rider_comes_off_and_the_carrier_stays(self, dice):
        state = throw(position(8, 14), *dice)
        assert (seats(state), empties(state), state.current_player()) == ([None, 14], [8], 1)

    def test_it_adds_a_ring_to_the_spot_and_costs_the_player_none(self):
        state = throw(position(8, 14, pot=3, rings=[2, 0]), *BUST)
        assert (state.pot, state.rings) == (4, [2, 0])

    def test_the_player_restarts_next_turn_on_a_spare_carrier(self):
        state = ride(throw(position(8, 14), *BUST), 1)
        assert (seats(state), empties(state), state.current_player()) == ([1, 15], [8], 0)

    def test_with_no_carrier_to_be_had_the_player_misses_turns(self):
        state = throw(position(8, 14, 2, 9), *BUST)
        assert [ride(state, 1).current_player() for _ in range(3)] == [2, 3, 1]

    def test_without_spares_even_one_of_two_players_waits(self):
        state = ride(throw(position(8, 14, spare_carriers=False), *BUST), 1)
        assert (seats(state), state.current_player()) == ([None, 15], 1)

    def test_a_waiting_player_gets_an_empty_carrier_that_is_pushed_off(self):
        state = ride(position(4, None, empty=[5, 9, 14]), 2)
        assert (seats(state), empties(state), state.current_player()) == ([6, 1], [9, 14], 1)

    def test_a_freed_carrier_goes_to_the_first_waiting_player_in_turn(self):
        state = ride(position(None, 4, None, empty=[5, 9, 14], mover=1), 2)
        assert seats(state) == [None, 6, 1]

    def test_when_the_last_rider_falls_the_track_is_cleared(self):
        state = throw(position(8, None, None, empty=[3, 9, 14]), *BUST)
        assert (seats(state), empties(state), state.pot) == ([None, 1, None], [], 2)

    def test_a_rider_who_is_off_the_track_does_not_prevent_the_clearing(self):
        state = throw(position(8, OFF, empty=[3]), *BUST)
        assert (seats(state), empties(state)) == ([None, 1], [])

    def test_on_entering_with_one_to_four_empty_the_carrier_goes_to_five(self):
        assert empties(throw(position(OFF, 9), *BUST)) == [5]

    @pytest.mark.parametrize(("empty", "after"), [([], [6]), ([6], [6, 7]), ([7], [6, 7])])
    def test_if_five_is_taken_it_goes_to_the_next_free_station(self, empty, after):
        state = throw(position(OFF, 5, empty=empty), *BUST)
        assert (seats(state), empties(state)) == ([None, 5], after)

    @pytest.mark.parametrize("station", [1, 2, 3, 4])
    def test_on_entering_behind_someone_on_one_to_four_the_carrier_stays_on_start(self, station):
        assert empties(throw(position(OFF, station), *BUST)) == [1]

    @pytest.mark.parametrize("station", [1, 3])
    def test_a_carrier_that_was_already_on_the_track_does_not_go_to_five(self, station):
        assert empties(throw(position(station, 9), *BUST)) == [station]


class TestEntering:
    def test_the_whole_distance_is_counted_from_start(self):
        assert seats(ride(position(OFF, 9), 3)) == [4, 9]

    def test_it_pushes_whoever_stands_on_start_before_any_die(self):
        assert seats(position(OFF, 1, 2)) == [1, 2, 3]


class TestPushing:
    def test_a_rival_in_the_way_is_pushed_ahead(self):
        assert seats(ride(position(7, 8), 3)) == [10, 11]

    def test_landing_on_a_rival_pushes_it_one_station(self):
        assert seats(ride(position(7, 10), 3)) == [10, 11]

    def test_stopping_just_short_pushes_nobody(self):
        assert seats(ride(position(7, 10), 2)) == [9, 10]

    def test_gaps_close_and_a_row_is_pushed_as_one(self):
        assert seats(ride(position(13, 14, 16), 3)) == [16, 1, 2]

    def test_an_empty_carrier_is_pushed_too(self):
        assert empties(ride(position(7, 14, empty=[8]), 3)) == [11]

    @pytest.mark.parametrize("push_off", [6, 12])
    def test_a_rival_pushed_as_far_as_a_push_off_stays_on(self, push_off):
        assert seats(ride(position(push_off - 3, 15, push_off - 2), 2)) == [push_off - 1, 15, push_off]

    @pytest.mark.parametrize("push_off", [6, 12])
    def test_a_rival_shoved_on_a_push_off_leaves_with_its_carrier(self, push_off):
        state = ride(position(push_off - 3, 15, push_off - 2), 3)
        assert (seats(state), empties(state)) == ([push_off, 15, OFF], [])

    def test_the_head_of_a_row_goes_off_first(self):
        assert seats(ride(position(4, 5, 6), 1)) == [5, 6, OFF]

    def test_one_ride_can_use_both_push_offs(self):
        assert seats(throw(position(3, 16, 4, 8), 1, 1, 1)) == [12, 16, OFF, OFF]

    def test_being_pushed_off_costs_no_ring_and_adds_none(self):
        state = ride(position(5, 15, 6, rings=[0, 0, 3]), 1)
        assert (state.pot, state.rings) == (1, [0, 0, 3])

    def test_a_pushed_off_rider_restarts_on_the_carrier_that_a_waiting_player_cannot_take(self):
        state = ride(position(5, None, 6, empty=[9, 14]), 1)
        assert (seats(state), state.current_player()) == ([6, None, 1], 2)

    def test_the_push_offs_can_be_moved(self):
        assert seats(ride(position(5, 15, 6, push_offs=[3, 9]), 3)) == [8, 15, 9]
        assert seats(ride(position(5, 15, 6, push_offs=[3, 9]), 1, 1)) == [9, 15, OFF]

    @pytest.mark.parametrize("push_offs", [[6], [6, 6], [1, 6], [6, 17]])
    def test_impossible_push_offs_are_refused(self, push_offs):
        with pytest.raises(rs.RandolphError, match="push_offs"):
            rs.load("push-over", push_offs=push_offs)


class TestRings:
    @pytest.mark.parametrize(("pips", "station"), [(2, 16), (3, 1)])
    def test_stopping_on_or_passing_sixteen_takes_them_all_and_one_is_put_back(self, pips, station):
        state = ride(position(14, 8, pot=4, rings=[1, 0]), pips)
        assert (seats(state), state.rings, state.pot) == ([station, 8], [5, 0], 1)

    @pytest.mark.parametrize("station", [14, 16])
    def test_stopping_short_of_sixteen_or_leaving_it_takes_none(self, station):
        state = ride(position(station, 8, pot=4), 1)
        assert (state.rings, state.pot) == ([0, 0], 4)

    def test_a_rider_pushed_to_sixteen_takes_none(self):
        state = ride(position(14, 15, pot=4), 1)
        assert (seats(state), state.rings, state.pot) == ([15, 16], [0, 0], 4)

    def test_the_mover_takes_them_from_behind_a_pushed_rider(self):
        assert ride(position(14, 15, pot=4), 2).rings == [4, 0]

    def test_by_option_the_pushed_rider_takes_them_and_the_mover_the_fresh_one(self):
        assert ride(position(14, 15, pot=4, pushed_collect=True), 2).rings == [1, 4]

    def test_an_empty_carrier_never_takes_them(self):
        state = ride(position(14, 8, empty=[15], pot=4, pushed_collect=True), 1)
        assert (state.rings, state.pot) == ([0, 0], 4)


class TestEnding:
    @pytest.mark.parametrize(("players", "goal"), [(2, 8), (3, 10), (4, 10)])
    def test_eight_rings_win_for_two_players_and_ten_for_more(self, players, goal):
        def after_taking(pot):
            return ride(position(*[15, 3, 5, 7][:players], pot=pot), 1)

        assert not after_taking(goal - 1).is_terminal()
        for pot in (goal, goal + 1):
            assert (after_taking(pot).ending, after_taking(pot).winners) == ("rings", [0])

    def test_by_option_a_pushed_rider_can_win_just_ahead_of_the_mover(self):
        assert ride(position(14, 15, rings=[7, 7], pushed_collect=True), 2).winners == [1]

    def test_the_limit_of_turns_ends_it_without_a_winner(self):
        state = ride(position(2, 8, rings=[7, 0], max_turns=2), 1)
        assert not state.is_terminal()
        assert (ride(state, 1).ending, state.returns()) == ("capped", [0.0, 0.0])

    def test_a_win_on_the_last_turn_stands(self):
        assert ride(position(15, 8, rings=[7, 0], max_turns=1), 1).winners == [0]


def icepool_distances(rule):
    """Throws all three dice at once, and reads only as many as the rule asks for."""

    def distance(*dice):
        used = 1 if dice[0] not in rule.second else 2 if dice[0] + dice[1] not in rule.third else 3
        return used * sum(dice[:used]) if sum(dice[:used]) <= 4 else 0

    die = icepool.Die([1, 1, 2, 2, 3, 3])
    result = icepool.map(distance, die, die, die)
    return {outcome: Fraction(ways, result.denominator()) for outcome, ways in result.items()}


class TestOdds:
    @pytest.mark.parametrize(
        ("name", "mean", "bust"), [("one die", "2", "0"), ("two dice", "40/9", "1/3"), ("three dice", "5/3", "23/27")]
    )
    def test_always_throwing_so_many_dice(self, name, mean, bust):
        chances = odds.distances(odds.named_rules()[name])
        assert (odds.mean(chances), odds.bust(chances)) == (Fraction(mean), Fraction(bust))

    def test_there_are_forty_three_stopping_rules(self):
        # A second die on none: 1. On 3: 2. On 2, or 2 and 3: 4 each. On any of four sets with a 1: 8 each.
        assert len(set(odds.all_rules())) == len(odds.all_rules()) == 1 + 2 + 2 * 4 + 4 * 8

    def test_every_stopping_rule_agrees_with_icepool(self):
        for rule in odds.all_rules():
            assert odds.distances(rule) == icepool_distances(rule), str(rule)

    def test_the_best_rule_for_distance(self):
        # On 1 + 1 a third die averages (9 + 12) / 3 = 7. So a first 1 is worth 7, a first 2 is worth 14/3, a 3 stops.
        assert odds.best_rule() == odds.Rule(second=(1, 2), third=(2,))
        assert odds.mean(odds.distances(odds.best_rule())) == Fraction(44, 9)

    def test_only_three_orders_of_one_one_two_reach_twelve(self):
        assert odds.reach(odds.distances(odds.named_rules()["three dice"]), 12) == Fraction(3, 27)

    def test_the_rules_themselves_give_the_three_dice_figure(self):
        stations = 0
        for dice in product([1, 2, 3], repeat=3):
            state = throw(position(2, 16), *dice[: 2 if dice[0] + dice[1] > 4 else 3])
            stations += (seats(state)[0] or 2) - 2
        assert Fraction(stations, 27) == Fraction(5, 3)


def choice(level, state):
    sight = Sight(state, state.current_player(), [])
    return state.action_to_string(finish(make_bot(state.game, level).think(sight, KeyedRandom(1))))


class TestBots:
    @pytest.mark.parametrize("level", ["easy", "normal", "strong"])
    def test_stops_when_that_wins(self, level):
        assert choice(level, throw(position(14, 8, rings=[7, 7]), 2)) == "stop"

    @pytest.mark.parametrize("level", ["normal", "strong"])
    def test_stops_on_a_total_of_four_that_takes_a_full_spot(self, level):
        assert choice(level, throw(position(9, 3, pot=5), 2, 2)) == "stop"

    @pytest.mark.parametrize("level", ["easy", "normal", "strong"])
    def test_throws_a_safe_die_that_is_sure_to_win(self, level):
        assert choice(level, throw(position(13, 8, rings=[7, 7]), 1)) == "throw"

    def test_strong_gambles_when_the_rival_would_otherwise_win_for_certain(self):
        assert choice("strong", throw(position(8, 15, rings=[7, 7]), 3)) == "throw"


def told(state, name):
    action, after = state.string_to_action(name), play(state.clone(), name)
    return catalog.view_of(state.game).narrate(Step(state, state.event(action, 0), after))


class TestLog:
    def test_a_ride_tells_the_distance_the_push_and_the_rings(self):
        text = told(throw(position(11, 8, 12, pot=3), 1, 2), "stop")
        assert "moves 6 to station 1." in text and "is pushed off" in text and "takes 3 rings" in text

    def test_a_bust_tells_the_spot_and_the_clearing(self):
        text = told(play(throw(position(8, None), 3), "throw"), "die 2")
        assert "throws 5 with 2 dice and goes bust" in text and "holds 2" in text and "cleared" in text


def test_a_subclass_has_its_own_dice_and_stations_on_workers_too(monkeypatch):
    monkeypatch.setattr("randolph_sim.games.catalog.OWN", {})

    class LongPushOver(rs.spec("push-over").game):
        def __init__(self, setup):
            super().__init__(setup)
            self.dice, self.stations = 4, 20

    state = rs.load(LongPushOver).new_state()
    for name in ["throw", "die 1"] * 4:
        state.apply_action(state.string_to_action(name))
    assert (state.places[0], state.rings[0]) == (1 + 4 * 4, 0)  # past the usual Spot, and short of this one
    assert ">20</text>" in state._repr_svg_()
    here, there = (rs.simulate(LongPushOver, 2, bots=["normal", "easy"], workers=count).frame for count in (1, 2))
    assert here.equals(there)


def test_a_touch_on_the_track_says_how_a_rider_moves():
    state = position(3, 8)

    def reason(station, sprite=""):
        return catalog.view_of(state.game).why_not(state, 0, Touch(art.station_at(station, 16), sprite))

    assert "Throw one first" in reason(5) and reason(3, "rider-0") == reason(5)
    assert "only your own carrier" in reason(8, "rider-1")
    throw(state, 1, 2)
    assert "makes 6" in reason(5)
