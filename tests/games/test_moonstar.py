"""Moonstar, rule by rule, on positions built by hand."""

from fractions import Fraction

import pytest

import randolph_sim as rs
from randolph_sim.analysis import simulation
from randolph_sim.bots.base import Sight
from randolph_sim.engine.auction import BID, NOBODY
from randolph_sim.engine.rng import KeyedRandom, pick
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.games._corona import rules as course
from randolph_sim.games._corona.game import ceiling
from randolph_sim.games._corona.greedy import best_greedy_finish
from randolph_sim.games._corona.ui import art
from randolph_sim.games._corona.ui.odds import best_score
from randolph_sim.games._corona.ui.view_touches import UNIT_KEYS
from randolph_sim.play import frames
from randolph_sim.play.match import Match
from randolph_sim.play.records import Record
from randolph_sim.play.viewer import Viewer
from tests.games.corona import reason
from tests.support import legal_in_order, play, played

# With these dice a moon on 0 scores 10 clockwise and 5 the other way, and the one on 6 scores 1: 61 at best.
BOARD = {"moons": "0,0,0,4,4,4,6", "planets": "1:10,3:10,11:5,8:5", "dice": "1,1,1,1,1,1,1"}
BEST = ["0 to 1"] * 3 + ["4 to 3"] * 3 + ["6 to 7"]
POOR = ["0 to 11"] * 3 + ["4 to 5"] * 3 + ["6 to 7"]  # 19
CUT = ["throw 24", "throw 4", "throw 5"]  # seat 0 deals, so seat 1 speaks first


def auction(variant="standard", scores=None, **options):
    state = played(rs.load("moonstar", 3, variant, **{"clock": False, **BOARD, **options}), *CUT)
    state.scores = scores or state.scores
    return state


def sold(bid, variant="standard", **options):
    """Seat 1 has the round."""
    return play(auction(variant, **options), f"bid {bid}", "pass", "pass")


def prove(state, routes):
    play(state, *(f"put 1 on {route.split()[0]}" for route in routes))
    return play(state, *(f"move {route} with 1" for route in routes))


def tick(state, calls=None):
    for seat in state.undecided():
        play(state, (calls or {}).get(seat, "wait"))
    return state


def next_auction(state):
    play(state, "go on", "scatter")
    rng = KeyedRandom(1)
    while state.is_chance_node():
        state.apply_action(state.random_action(rng))
    return state


def test_the_highest_throw_of_four_dice_deals_and_a_tie_is_thrown_again():
    state = rs.load("moonstar", 3).new_state()
    weights = {state.action_to_string(action): weight for action, weight in state.chance_outcomes()}
    assert (weights["throw 4"], weights["throw 14"], sum(weights.values())) == (1, 146, 6**4)
    play(state, "throw 20", "throw 7", "throw 20", "throw 5", "throw 6")
    assert (state.dealer, state.player, state.phase) == (2, 2, course.SETTING)


def test_the_dealer_sets_out_four_planets_singly_and_seven_moons_three_to_a_star_and_seven_dice_are_thrown():
    state = played(rs.load("moonstar", 3), *CUT, "set out on 0")
    assert "set out on 0" not in legal_in_order(state)
    play(state, *(f"set out on {star}" for star in (1, 2, 3, 0, 0, 0)))
    assert "set out on 0" not in legal_in_order(state)
    play(state, *(f"set out on {star}" for star in (4, 5, 6, 7)))
    assert state.is_chance_node() and legal_in_order(state) == [f"die {face}" for face in range(1, 7)]
    play(state, *["die 2"] * 7)
    assert state.phase == course.BIDDING and state.start.worth == [10, 10, 5, 5] + [1] * 8


def test_bids_run_from_20_to_70_and_each_must_be_higher():
    state = auction()
    assert legal_in_order(state, "bid") == [f"bid {amount}" for amount in range(20, 71)]
    assert legal_in_order(play(state, "bid 40"), "bid")[0] == "bid 41"
    assert legal_in_order(auction(planets="1:5,4:5,6:10,9:10"), "bid")[0] == "bid 20"


def test_anyone_bids_at_any_time_as_often_as_they_like_until_the_minute_is_up():
    state = tick(tick(tick(auction(clock=True), {2: "bid 30"}), {2: "bid 35"}), {0: "bid 36"})
    for _ in range(56):
        tick(state)
    assert state.phase == course.BIDDING and state.tick_ms() == 1000
    assert (tick(state).phase, state.player, state.auction.bid) == (course.PROVING, 0, 36)


def test_a_bid_of_70_closes_the_auction():
    state = tick(auction(clock=True), {2: "bid 70"})
    assert (state.phase, state.player) == (course.PROVING, 2)


def test_with_no_bid_the_dealer_takes_20_and_deals_again_but_may_not_bid():
    state = play(auction(), "pass", "pass", "pass")
    assert state.scores == [20, 0, 0]
    assert (next_auction(state).dealer, state.auction.seats) == (0, [1, 2])


def test_every_die_is_placed_for_good_before_any_moon_moves_either_way():
    state = play(sold(20, dice="1,2,3,4,5,6,6"), "put 2 on 6")
    assert not legal_in_order(state, "move") and not [
        name for name in legal_in_order(state) if "put 2" in name or "on 6" in name
    ]
    play(state, "put 1 on 0", "put 3 on 0", "put 4 on 0", "put 5 on 4", "put 6 on 4", "put 6 on 4")
    assert legal_in_order(state, "move 6") == ["move 6 to 4 with 2", "move 6 to 8 with 2"]
    assert "move 4 to 10 with 6" in legal_in_order(state) and not legal_in_order(state, "put")
    assert not [name for name in legal_in_order(play(state, "move 6 to 4 with 2")) if name.endswith("with 2")]


def test_a_moon_scores_1_on_a_bare_star_and_its_planets_value_on_any_other():
    state = prove(sold(20), ["0 to 1", "0 to 1", "0 to 11", "4 to 5", "4 to 5", "4 to 5", "6 to 5"])
    assert state.position.gains == [10, 10, 5, 1, 1, 1, 1]


@pytest.mark.parametrize("bid", [50, 61])
def test_a_bid_that_is_made_scores_the_bid_and_no_more_and_the_deal_passes_left(bid):
    state = prove(sold(bid), BEST)
    assert state.scores == [0, bid, 0]
    assert (next_auction(state).dealer, sorted(state.auction.seats)) == (1, [0, 1, 2])


def test_a_failed_bid_gives_the_others_10_and_the_bidder_sits_out_one_auction():
    state = prove(sold(62), BEST)
    assert state.scores == [10, 0, 10]
    assert next_auction(state).auction.seats == [2, 0]
    assert next_auction(play(state, "bid 20", "pass", "stop")).auction.seats == [0, 1]


def test_by_the_box_a_failed_bidder_loses_points():
    assert prove(sold(62, failure="the bidder loses the bid"), BEST).scores == [0, -62, 0]


def test_the_bidder_has_one_minute_for_all_the_moves_and_keeps_those_made():
    state = tick(tick(auction(clock=True), {1: "bid 30"}), dict.fromkeys(range(3), "pass"))
    first = state.timer()
    play(state, *(f"put 1 on {route[0]}" for route in BEST), *["move 0 to 1 with 1"] * 3)
    assert (first.seat, first.seconds, first.key) == (1, 60, state.timer().key)
    state.apply_action(first.action)
    assert state.scores == [0, 30, 0] and sold(30).timer() is None


@pytest.mark.parametrize(("scores", "winners"), [([0, 150, 0], [1]), ([0, 149, 0], [])])
def test_200_points_win(scores, winners):
    assert play(prove(sold(50, scores=scores), BEST), "go on").winners == winners


def test_of_several_who_reach_200_together_the_highest_wins():
    assert play(prove(sold(50, scores=[190, 0, 195]), POOR), "go on").winners == [2]


@pytest.mark.parametrize(
    ("variant", "allowed", "refused"),
    [
        ("more-moons-and-dice", [(7, 7), (11, 11)], [(8, 7), (12, 12)]),
        ("more-moons", [(8, 7), (15, 11)], [(9, 9), (16, 7)]),
        ("more-dice", [(7, 8), (10, 11)], [(11, 11), (7, 12)]),
    ],
)
def test_the_numbers_of_moons_and_dice(variant, allowed, refused):
    for moons, dice in allowed:
        game = rs.load("moonstar", 2, variant, moon_count=moons, dice_count=dice, max_rounds=1)
        start = simulation.play(game, "easy", 1).state.start
        assert (len(start.stars), len(start.dice)) == (moons, dice)
    for moons, dice in refused:
        with pytest.raises(rs.RandolphError, match="_count"):
            rs.load("moonstar", 2, variant, moon_count=moons, dice_count=dice)


def test_moons_without_a_die_leave_the_board_and_score_nothing():
    state = prove(sold(20, "more-moons", moons="0,0,0,4,4,4,6,1,3"), BEST)
    sprites = catalog.view_of(state.game).draw(state, 0, []).sprites
    assert state.position.score == 61 and sum(sprite.id.startswith("moon") for sprite in sprites) == 7


def test_spare_dice_are_left_over():
    state = prove(sold(20, "more-dice", dice="1,1,1,1,1,1,1,5,6"), BEST)
    assert (state.phase, state.position.score) == (course.INTERVAL, 61)


def test_one_to_six_planets_of_any_values():
    state = played(rs.load("moonstar", 3, "different-planets", planet_values="3,17"), *CUT, "set out on 5")
    play(state, "set out on 9", *(f"set out on {star}" for star in range(7)), *["die 1"] * 7)
    assert (state.start.worth[5], state.start.worth[9], sum(state.start.worth)) == (17, 3, 30)
    assert (state.auction.terms.low, state.auction.terms.high) == (20, 7 * 17)
    with pytest.raises(rs.RandolphError, match="from 1 to 6 entries"):
        rs.load("moonstar", planet_values="1,2,3,4,5,6,7")


@pytest.mark.parametrize(("star", "score"), [(1, 91), (7, 62)])
def test_the_favourite_star_scores_double(star, score):
    state = play(auction("favourite-star"), f"set out on {star}", "bid 20", "pass", "pass")
    assert prove(state, BEST).position.score == score


def test_without_planets_each_star_scores_its_moons_squared_and_100_win():
    routes = ["0 to 1", "4 to 5", "0 to 1", "4 to 5", "0 to 11", "4 to 5", "6 to 5"]
    state = prove(sold(21, "no-planets", scores=[0, 79, 0]), routes)
    assert state.position.score == 4 + 1 + 16 and play(state, "go on").winners == [1]


def test_advanced_scoring_counts_a_chain_until_it_is_broken_has_no_clock_and_50_win():
    routes = ["4 to 5", "4 to 5", "4 to 5", "0 to 1", "6 to 5", "0 to 1", "0 to 1"]
    state = prove(sold(11, "advanced-scoring", scores=[0, 39, 0]), routes)
    assert state.position.gains == [1, 2, 3, 1, 1, 1, 2] and play(state, "go on").winners == [1]
    assert not rs.load("moonstar", variant="advanced-scoring").timed


@pytest.mark.parametrize(("die", "targets"), [(1, [4, 5, 6]), (3, [3, 7, 10]), (5, [2, 9]), (6, [1, 4, 10])])
def test_more_moves_go_clockwise_once_or_twice_or_back_by_half(die, targets):
    state = play(sold(1, "more-moves", moons="4", dice=str(die)), f"put {die} on 4")
    assert legal_in_order(state, "move") == [f"move 4 to {target} with {die}" for target in targets]


@pytest.mark.parametrize(
    ("calls", "routes", "scores"),
    [
        (["challenge", "challenge"], BEST, [-25, 75, -25]),
        (["challenge", "challenge"], POOR, [25, -25, 25]),
        (["challenge", "pass"], POOR, [10, -25, 25]),
        (["pass", "pass"], BEST, [0, 50, 0]),
    ],
)
def test_a_challenge_stakes_25(calls, routes, scores):
    assert prove(play(auction("challenge"), "bid 50", *calls), routes).scores == scores


def test_a_new_bid_cancels_a_challenge_which_may_be_made_again():
    state = play(auction("challenge"), "bid 50", "challenge", "bid 51")
    assert state.challengers == [] and play(state, "pass", "challenge").challengers == [2]


def test_on_the_clock_a_challenger_may_still_bid_and_a_bid_that_ends_the_auction_gets_a_last_call():
    state = tick(tick(auction("challenge", clock=True), {1: "bid 50"}), {2: "challenge"})
    assert state.challengers == [2] and not state.may_challenge(1)
    assert (tick(state, {2: "bid 70"}).phase, state.challengers) == (course.LAST_CALL, [])
    assert (play(state, "challenge", "pass").challengers, state.player) == ([0], 2)


@pytest.mark.parametrize(("routes", "scores"), [(BEST, [60, 85, 5]), (POOR, [10, 25, 45])])
def test_everyone_may_bet_up_to_their_score_before_the_moves(routes, scores):
    state = sold(50, "wager", scores=[30, 30, 20])
    assert "bet 20 for" in legal_in_order(state) and "bet 21 for" not in legal_in_order(state)
    play(state, "bet 15 against", "bet 30 for")
    assert not [name for name in legal_in_order(state) if "against" in name]
    assert prove(play(state, "bet 5 for"), routes).scores == scores


def test_the_dealer_combines_variations_for_one_round():
    state = played(rs.load("moonstar", 3, "dealers-choice"), *CUT, "use advanced-scoring", "use 9 moons", "use wager")
    assert not [name for name in legal_in_order(state) if "planet" in name or "moons" in name]
    play(state, "deal", *(f"set out on {star}" for star in range(9)), *["die 1"] * 7)
    assert (state.start.scoring, len(state.start.stars), state.rules.wager) == ("chain", 9, True)
    assert not state.undecided(), "advanced scoring has no time limit"
    play(state, "bid 5", "pass", "pass", "stop", "go on")
    assert (state.player, state.rules.scoring, state.rules.moons, state.game.target) == (1, "planets", 7, 200)


def test_the_dealer_may_name_the_planets():
    choices = ["use a planet of 4", "use a planet of 20", "use a planet of 4"]
    assert played(rs.load("moonstar", 3, "dealers-choice"), *CUT, *choices).rules.planets == [20, 4, 4]


def dealer(*choices, **options):
    return played(rs.load("moonstar", 3, "dealers-choice", **options), *CUT, *choices)


def test_the_dealer_cannot_raise_the_highest_bid_above_140():
    eleven = dealer("use 11 moons", "use 11 dice")
    assert legal_in_order(eleven, "use a planet")[-1] == "use a planet of 12"  # 132, and 13 would make 143
    assert "use favourite-star" not in legal_in_order(eleven)
    rich = dealer("use a planet of 20", "use 11 moons")  # seven dice: 140
    assert not [name for name in legal_in_order(rich) if "dice" in name or "favourite" in name]
    assert {"use favourite-star", "use 11 dice", "use 15 moons", "use a planet of 20"} <= set(legal_in_order(dealer()))


def test_no_first_round_of_dealers_choice_can_reach_the_target():
    rng, highest = KeyedRandom(49), set()
    for _ in range(100):
        state = dealer()
        while choices := state.legal_actions()[1:]:
            state.apply_action(pick(rng, choices))
            highest.add(ceiling(state.rules))
    assert max(highest) == 140 and state.game.target > 140 + course.CHALLENGE_STAKE


def test_a_dealer_whose_table_is_over_the_limit_already_may_choose_what_adds_nothing():
    choices = legal_in_order(dealer(planet_values="20", favourite_star=True))
    assert {"deal", "use wager", "use 9 moons"} <= set(choices)


@pytest.mark.parametrize(
    ("variant", "options", "lowest"),
    [
        *((name, {}, 20) for name in ["more-moons-and-dice", "more-moons", "more-dice", "different-planets"]),
        *((name, {}, 20) for name in ["favourite-star", "more-moves", "challenge", "wager", "dealers-choice"]),
        ("no-planets", {}, 1),
        ("advanced-scoring", {}, 1),
        ("different-planets", {"planet_values": "2,1"}, 1),
    ],
)
def test_bids_run_from_20_wherever_the_scores_are_on_the_base_games_scale(variant, options, lowest):
    state, rng = rs.load("moonstar", 3, variant, **options).new_state(), KeyedRandom(0)
    while state.phase != course.BIDDING:
        state.apply_action(state.random_action(rng) if state.is_chance_node() else state.legal_actions()[0])
    assert legal_in_order(state, "bid")[0] == f"bid {lowest}"


def test_the_best_solution_is_played_out_three_times_a_round_at_most():
    showing = ["show the best", *["best move"] * 7]
    state = play(sold(62), "stop", *showing * 3)
    assert legal_in_order(state) == ["go on"]
    play(state, "go on", *(f"set out on {star}" for star in [*range(4), *range(7)]), *["die 1"] * 7, "pass", "pass")
    assert legal_in_order(state) == ["show the best", "go on"]


def test_the_board_plays_out_the_best_solution_after_any_round_and_changes_no_score():
    game = rs.load("moonstar", 3, clock=False, **BOARD)
    match = Match(Record(game, ["easy", "easy", "human"], 0))
    for name in [*CUT, "bid 62", "pass", "pass", "stop"]:
        match._apply(match.state.string_to_action(name))
    assert "The best was 61" in frames.frame(Viewer(match))["status"]
    match.move(match.state.string_to_action("show the best"))
    while match.state.is_chance_node():
        finish(match.step())
    assert "Moons on 1, 1, 1, 3, 3, 3," in frames.scene_of(Viewer(match)).description
    assert sum(line.startswith("Best:") for line in match.journal(2).log) == 7
    assert match.state.scores == [10, 0, 10] and legal_in_order(match.state) == ["show the best", "go on"]


def test_watching_the_best_solution_leaves_the_next_rounds_board_and_dice_as_they_were():
    def next_round(*interval):
        match = Match(Record(rs.load("moonstar", 3, clock=False, **BOARD), ["human"] * 3, 1, []))
        for name in [*CUT, "bid 62", "pass", "pass", "stop", *interval, "go on", "scatter"]:
            match._apply(match.state.string_to_action(name))
        while match.state.is_chance_node():
            finish(match.step())
        return match.state.start.key()

    assert next_round("show the best", *["best move"] * 7) == next_round()


def rounds_of(game, bot, seed):
    state = game.new_state()
    for action in simulation.play(game, bot, seed).actions:
        if state.is_interval():
            yield state.clone()
        state.apply_action(action)


def test_the_trainer_sets_harder_problems_as_it_goes():
    starts = [state.start for state in rounds_of(rs.load("moonstar", 1), "easy", 2)]
    hidden = [1 - best_greedy_finish(start).score / best_score(start) for start in starts]
    assert hidden[:2] == [0, 0] and 0 < min(hidden[2:4]) <= max(hidden[2:4]) <= 1 / 8 < min(hidden[4:])


@pytest.mark.parametrize(("bid", "ending"), [(55, "passed"), (54, "fell short"), (62, "fell short")])
def test_the_trainer_is_passed_with_nine_tenths_of_the_best(bid, ending):
    state = played(rs.load("moonstar", 1, problems=1, **BOARD), "draw 0", "draw 0", f"bid {bid}")
    assert play(prove(state, BEST), "go on").ending == ending


def test_bots_take_their_time_and_sometimes_overbid():
    ends = [state for seed in range(5) for state in rounds_of(rs.load("moonstar"), "easy", seed)]
    assert min(state.auction.elapsed for state in ends) > 5
    failed = [state for state in ends if state.prover != NOBODY and state.position.score < state.auction.bid]
    assert 0 < len(failed) < len(ends) / 2


def hint(state):
    return finish(catalog.adviser_of(state.game)(Sight(state, state.player, []), KeyedRandom(0))).action


def test_hints_bid_the_best_make_it_and_challenge_what_cannot_be_made():
    assert hint(auction()) == BID + 61
    state = sold(61)
    while state.phase == course.PROVING:
        state.apply_action(hint(state))
    assert state.scores == [0, 61, 0]
    assert state.action_to_string(hint(play(auction("challenge"), "bid 62"))) == "challenge"


def test_twenty_seats_have_twenty_names():
    view = catalog.view_of(rs.load("moonstar", 20))
    assert len({view.name(seat) for seat in range(20)}) == 20


def test_the_exercises_agree_with_their_solutions():
    assert rs.exercise("moonstar", "best-bid").right_answers() == [6 * 10 + 5]
    assert rs.exercise("moonstar", "one-look").right_answers() == [Fraction(560, 2187)]


def test_a_touch_that_breaks_a_rule_of_bidding_or_of_moving_is_told_so():
    game = rs.load("moonstar", 2, clock=False, moons="0,5,7", planets="2:10", dice="2,3,4")
    state = played(game, "throw 10", "throw 20", "bid 15")
    assert reason(state, art.at(art.FIELDS, 0)).startswith("Nothing may be moved")
    assert reason(state, UNIT_KEYS[4], "tens 1") == "A bid must be higher than the last one, which is 15."
    assert reason(state, UNIT_KEYS[4], "tens 3") == "Bids run from 1 to 30."
    state = played(game, "throw 10", "throw 20", "bid 15", "pass", "put 2 on 0")
    assert "stays on its moon for good" in reason(state, art.at(art.FIELDS, 0), sprite="die 0")
    state = played(game, "throw 10", "throw 20", "bid 15", "pass", "put 2 on 0", "put 3 on 5", "put 4 on 7")
    assert "exactly as many stars as the die shows, either way" in reason(state, art.at(art.SEATS, 3), "moon 0")
    assert "touch its ring" in reason(state, art.at(art.FIELDS, 10), "moon 0")
