"""The shared card layer: drawing, redealing, and the layout of a hand."""

import random
from collections import Counter
from itertools import pairwise, permutations
from xml.etree import ElementTree

import pytest

import randolph_sim as rs
from randolph_sim.engine import cards
from randolph_sim.engine.game import HIDDEN
from randolph_sim.engine.work import finish
from randolph_sim.errors import RandolphError
from randolph_sim.play.match import Match
from randolph_sim.play.records import Record
from randolph_sim.scene import cards as art
from randolph_sim.scene.svg import group

SIZE = art.Size(60, 90)


def test_a_draw_is_weighted_by_the_cards_left():
    assert cards.draws([2, 0, 5], 10) == [(10, 2), (12, 5)]


def test_counting_passes_over_hidden_cards():
    assert cards.counted([2, HIDDEN, 0, 2], 3) == [1, 0, 2]
    assert cards.spread([1, 0, 2]) == [0, 2, 2]
    assert cards.padded([4], 3, 9) == [4, 9, 9]
    assert cards.unseen([2, 2, 2], [[0, *cards.face_down([1])], [0, 2]]) == [0, 2, 1]


def test_a_redeal_keeps_what_is_seen_and_draws_the_rest_fairly():
    rng, firsts = random.Random(1), Counter()
    for _ in range(2000):
        piles = [[0, HIDDEN], [HIDDEN, 2]]
        left = cards.redeal(rng, [2, 3, 1], piles)
        assert (piles[0][0], piles[1][1]) == (0, 2)
        assert sorted(piles[0] + piles[1] + cards.spread(left)) == [0, 0, 1, 1, 1, 2]
        firsts[piles[0][1]] += 1
    assert firsts[0] / 2000 == pytest.approx(1 / 4, abs=0.03)


@pytest.mark.parametrize("piles", [[[0, 0]], [[0, HIDDEN, HIDDEN]]])
def test_a_redeal_refuses_more_cards_than_the_deck_has(piles):
    with pytest.raises(RandolphError, match="deck has"):
        cards.redeal(random.Random(1), [1, 1], piles)


def test_a_restricted_deal_gives_just_the_deals_that_fit():
    rng = random.Random(2)
    for _ in range(30):
        allowed = [rng.randrange(1, 8) for _ in range(5)]
        fitting = {
            owners
            for owners in permutations([0, 0, 1, 1, 2])
            if all(may >> owner & 1 for may, owner in zip(allowed, owners, strict=True))
        }
        if not fitting:
            with pytest.raises(RandolphError, match="No deal fits"):
                cards.deal_allowed(rng, list(range(5)), [2, 2, 1], allowed)
            continue
        deals = (cards.deal_allowed(rng, list(range(5)), [2, 2, 1], allowed) for _ in range(25 * len(fitting)))
        assert {tuple(next(h for h in range(3) if card in deal[h]) for card in range(5)) for deal in deals} == fitting


@pytest.mark.parametrize("count", [1, 3, 20])
def test_a_hand_is_centred_and_fits_its_room_and_its_spots_do_not_overlap(count):
    places = art.hand(count, SIZE, 200, 100, 300)
    assert places[0].x + places[-1].x == pytest.approx(400)
    assert places[-1].x - places[0].x + SIZE.width <= 300 + 1e-9
    spots = [art.spot(str(index), "a card", place, SIZE) for index, place in enumerate(places)]
    assert all(one.x + one.radius <= other.x - other.radius + 1e-9 for one, other in pairwise(spots))


def test_a_fan_turns_outwards_and_sags_at_both_ends():
    left, middle, right = art.hand(3, SIZE, 0, 0, 300, fan=20)
    assert (left.turn, middle.turn, right.turn) == (-10, 0, 10)
    assert left.y == pytest.approx(right.y) and left.y > middle.y


def test_a_pile_shows_its_count_and_an_empty_one_its_place():
    drawn = ElementTree.fromstring(group(art.pile(SIZE, art.back(SIZE, "#123456"), 17)))
    assert "".join(drawn.itertext()) == "17"
    assert art.pile(SIZE, art.back(SIZE, "#123456"), 0) == art.slot(SIZE)


def test_a_run_of_chance_is_one_step_only_where_the_view_says_so(monkeypatch):
    record = Record(rs.load("gute-nachbarn"), ["easy", "easy"], 1)
    slow, quick = Match(record), Match(record)
    finish(slow.step())
    assert slow.ply == 1 and slow.state.is_chance_node()
    while slow.state.is_chance_node():
        finish(slow.step())
    monkeypatch.setattr(quick.view, "runs_on", lambda step: True)
    finish(quick.step())
    assert quick.table.actions == slow.table.actions
