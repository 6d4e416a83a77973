"""The open auction, and how bots bid in it."""

import pickle
import random

import pytest

import randolph_sim as rs
from randolph_sim.bots.bidding import BiddingStyle, PlannedBid, next_bid, round_rng
from randolph_sim.engine.actions import Actions
from randolph_sim.engine.auction import BID, FEATURES, NOBODY, PASS, WAIT, Auction, Terms, add_bids
from randolph_sim.engine.game import State
from randolph_sim.play import frames
from randolph_sim.play.match import Match
from randolph_sim.play.records import Record
from randolph_sim.play.viewer import Viewer
from randolph_sim.scene.scene import Button, Move
from tests.support import toys_added


def tick(auction, choices=None):
    choices = choices or {}
    seats = [*choices, *(seat for seat in auction.speakers if seat not in choices)]
    return auction.after(seats, [choices.get(seat, WAIT) for seat in seats])


def ticks_to_close(auction):
    count = 0
    while not auction.closed:
        auction, count = tick(auction), count + 1
    return count


def test_each_bid_must_better_the_last():
    rising = tick(Auction(Terms(20, 23), [0, 1]), {0: BID + 21})
    add_bids(actions := Actions(), 23)
    assert [actions.name(action) for action in rising.actions(1)] == ["wait", "pass", "bid 22", "bid 23"]
    falling = tick(Auction(Terms(20, 30, rising=False), [0, 1]), {0: BID + 22})
    assert falling.actions(1) == [WAIT, PASS, BID + 20, BID + 21]
    for auction in (rising, falling):
        for seat in (0, 1):
            assert [action for action in range(40) if auction.allows(seat, action)] == auction.actions(seat)


@pytest.mark.parametrize(("rising", "amount"), [(True, 70), (False, 20)])
def test_the_best_possible_bid_closes_the_auction(rising, amount):
    assert tick(Auction(Terms(20, 70, rising), [0, 1]), {1: BID + amount}).closed


def test_a_bid_does_not_stop_the_sand_but_restarts_a_count():
    assert ticks_to_close(tick(Auction(Terms(1, 9, seconds=60), [0, 1]), {0: BID + 3})) == 59
    counted = Auction(Terms(1, 9, seconds=90, quiet_seconds=15), [0, 1])
    assert ticks_to_close(counted) == 90
    counted = tick(tick(counted, {0: BID + 3}))
    assert ticks_to_close(counted) == 14
    assert ticks_to_close(tick(counted, {1: BID + 4})) == 15


def test_bids_in_one_tick_are_heard_in_the_order_of_the_poll():
    auction = tick(Auction(Terms(1, 9), [0, 1, 2, 3]), {2: BID + 4, 0: BID + 6, 1: BID + 6, 3: BID + 5})
    assert (auction.leader, auction.bid, auction.runner_up) == (0, 6, 2)


def test_raising_ones_own_bid_keeps_the_runner_up():
    auction = Auction(Terms(1, 9, self_raise=True), [0, 1])
    for seat, amount in [(0, 2), (1, 3), (1, 4)]:
        assert auction.allows(seat, BID + amount)
        auction = tick(auction, {seat: BID + amount})
    assert (auction.leader, auction.bid, auction.runner_up) == (1, 4, 0)


def test_a_pass_holds_until_the_next_bid_and_all_passing_ends_the_wait():
    auction = tick(Auction(Terms(1, 9), [0, 1, 2]), {0: PASS})
    assert auction.speakers == [1, 2]
    auction = tick(auction, {1: BID + 2, 2: PASS})
    assert auction.speakers == [2, 0]
    assert tick(auction, {0: PASS, 2: PASS}).closed


def test_without_the_clock_seats_speak_in_turn_until_all_others_pass():
    auction, order = Auction(Terms(1, 9, timed=False, seconds=2, self_raise=True), [2, 0, 1]), []
    state = State.__new__(State)
    for action in [PASS, BID + 3, PASS, BID + 5, PASS, PASS]:
        assert not auction.closed and WAIT not in auction.actions(auction.speakers[0])
        auction.call(state)
        order.append(state.player)
        auction = auction.after([state.player], [action])
    assert order == [2, 0, 1, 2, 0, 1]
    assert auction.closed and (auction.leader, auction.runner_up) == (2, 0)


def test_an_auction_is_never_changed_and_pickles():
    fresh = Auction(Terms(1, 9), [0, 2])
    later = tick(fresh, {2: BID + 4})
    assert (fresh.leader, fresh.elapsed, fresh.speakers) == (NOBODY, 0, [0, 2])
    assert pickle.loads(pickle.dumps(later)).features(3) == later.features(3) != fresh.features(3)
    assert len(later.features(3)) == FEATURES + 3


def test_a_bot_makes_each_bid_when_it_is_ready_and_then_passes():
    auction, said = Auction(Terms(20, 70, self_raise=True), [0]), []
    while not auction.closed:
        said.append(next_bid(auction, 0, [PlannedBid(1, 12), PlannedBid(2, 30), PlannedBid(4, 45)]))
        auction = tick(auction, {0: said[-1]})
    assert said == [WAIT, WAIT, BID + 30, WAIT, BID + 45, PASS]


def test_without_the_clock_a_bot_bids_its_best_within_the_limits():
    bids = [PlannedBid(5, 30), PlannedBid(50, 75), PlannedBid(9, 12)]
    assert next_bid(Auction(Terms(20, 70, timed=False), [0, 1]), 0, bids) == BID + 70
    assert next_bid(Auction(Terms(20, 70, rising=False, timed=False), [0, 1]), 0, bids) == BID + 20


def test_thinking_times_and_overbids_follow_the_style():
    rng = random.Random(1)
    bids = [BiddingStyle(20, 0.1).plan(rng, 40, 5) for _ in range(4000)]
    seconds = [bid.second for bid in bids]
    assert min(seconds) == 11 and max(seconds) <= 41 and sum(seconds) / 4000 == pytest.approx(20.5, abs=0.5)
    assert {bid.amount for bid in bids} == {40, 45}
    assert sum(bid.amount == 45 for bid in bids) == pytest.approx(400, abs=70)


def test_a_rounds_random_numbers_depend_on_the_seat_and_the_problem_alone():
    draws = [round_rng(*key).random() for key in [(0, [1, 2]), (0, [1, 2]), (1, [1, 2]), (0, [2, 1])]]
    assert draws[0] == draws[1] and len(set(draws)) == 3


def test_people_who_share_a_live_windows_targets_first_touch_their_names():
    with toys_added():
        match = Match(Record(rs.load("toy-auction"), ["human", "human"], 1))
    assert [move["path"] for move in frames.frame(Viewer(match))["moves"]] == [["bid 0"], ["bid 1"]]
    match.view.moves = lambda state, seat: [Move(1, [Button("bid", "Bid")])]
    assert [move["path"] for move in frames.frame(Viewer(match))["moves"]] == [["seat 0", "bid"], ["seat 1", "bid"]]
    assert [move["path"] for move in frames.controls(Viewer(match), [1])["moves"]] == [["bid"]]


def test_a_person_answers_for_a_bot_in_an_interval(monkeypatch):
    with toys_added():
        match = Match(Record(rs.load("toy-noughts"), ["random", "human"], 1))
    assert frames.frame(Viewer(match))["next"]["kind"] == "step" and Viewer(match).choosers() == []
    monkeypatch.setattr(type(match.state), "is_interval", lambda state: True)
    assert frames.frame(Viewer(match))["next"]["kind"] == "rest" and Viewer(match).choosers() == [0]
    with pytest.raises(rs.RandolphError, match="Neither chance nor a bot"):
        next(match.step())
    Viewer(match).move(match.state.legal_actions()[0])
    assert match.state.player == 1
