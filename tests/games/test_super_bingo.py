"""Bingo: each rule on cards made by hand, and the odds against enumeration and published figures."""

import random
from fractions import Fraction
from itertools import permutations, product
from math import comb, prod

import pytest

import randolph_sim as rs
from randolph_sim.analysis.simulation import play as play_out
from randolph_sim.bots.base import Sight
from randolph_sim.engine.work import finish
from randolph_sim.games.super_bingo import bots
from randolph_sim.games.super_bingo.cards import FREE, NUMBERS, PICTURES, Layout
from randolph_sim.games.super_bingo.ui import odds
from randolph_sim.stats.experiments import odds_rows
from tests.games.touches import reason_at
from tests.support import legal_in_order, play

# Column by column. The two cards share only the star, the pear and the cat.
RED = ["sun", "moon", "star", "apple", "cherries", "pear", "snail", "dog", "cat"]
BLUE = ["cloud", "umbrella", "star", "carrot", "ice cream", "pear", "ladybird", "frog", "cat"]


def dealt(*cards, by_hand=False, **setup):
    state = rs.load("super-bingo", players=len(cards), by_hand=by_hand, **setup).new_state()
    return play(state, *(f"deal {name}" for card in cards for name in card))


def draw(state, *balls):
    return play(state, *(move for ball in balls for move in ("draw", f"ball {ball}")))


def test_a_column_is_dealt_from_its_own_balls_and_none_twice():
    state = play(rs.load("super-bingo").new_state(), "deal moon", "deal sun")
    assert legal_in_order(state) == ["deal star", "deal cloud", "deal umbrella"]
    assert legal_in_order(play(state, "deal star"))[0] == "deal apple"


def test_a_number_card_has_24_numbers_in_their_columns_and_a_free_centre():
    dealt_cards = play_out(rs.load("super-bingo", variant="numbers"), "random", 1).state.cards
    for card in [*dealt_cards, NUMBERS.random_card(random.Random(1))]:
        assert card[12] == FREE and len(set(card)) == 25
        assert all(ball // 15 == cell // 5 for cell, ball in enumerate(card) if cell != 12)


def test_players_draw_in_turn_and_a_ball_stays_out():
    state = draw(dealt(RED, BLUE, RED), "sun", "frog")
    assert (
        state.player == 2 and len(legal_in_order(play(state, "draw"))) == 13 and "ball sun" not in legal_in_order(state)
    )
    assert {weight for _, weight in state.chance_outcomes()} == {1}


def test_everyone_who_has_the_ball_marks_it_from_the_drawer_onward():
    state = play(draw(dealt(RED, BLUE, by_hand=True), "sun"), "mark", "draw", "ball star")
    assert (state.player, legal_in_order(state), state.marks(1)[2]) == (1, ["mark"], False)
    assert (play(state, "mark").player, state.marks(1)[2], state.marks(0)[2]) == (0, True, False)
    assert (play(state, "mark").player, legal_in_order(state)) == (0, ["draw"])


def test_a_ball_that_nobody_has_passes_the_turn():
    state = draw(dealt(RED, RED, by_hand=True), "frog")
    assert (state.player, legal_in_order(state)) == (1, ["draw"])


@pytest.mark.parametrize("line", ["cloud carrot ladybird", "cloud umbrella star", "ladybird ice-cream star"])
def test_a_row_a_column_or_a_diagonal_wins_whoever_draws_it(line):
    state = draw(dealt(RED, BLUE), *(ball.replace("-", " ") for ball in line.split()))
    assert (state.ending, state.winners) == ("bingo", [1])


def test_three_marks_out_of_line_do_not_win():
    assert not draw(dealt(RED, BLUE), "sun", "moon", "apple").is_terminal()


def test_a_line_through_the_free_centre_needs_four_numbers():
    one, other = ([15 * (cell // 5) + cell % 5 + first for cell in range(25) if cell != 12] for first in (1, 6))
    assert draw(dealt(one, other, variant="numbers"), 1, 17, 49, 65).winners == [0]


def test_the_first_to_mark_does_not_take_a_tie_from_the_others():
    state = play(draw(dealt(RED, BLUE, by_hand=True), "star"), "mark", "mark")
    play(state, "draw", "ball pear", "mark", "mark", "draw", "ball cat", "mark")
    assert not state.is_terminal()
    assert (play(state, "mark").ending, state.winners) == ("tie", [0, 1])


def test_for_a_full_card_a_line_is_not_enough():
    state = draw(dealt(RED, BLUE, goal="full card"), *RED[:-1])
    assert not state.is_terminal() and draw(state, RED[-1]).winners == [0]


def test_the_hint_names_the_winning_balls_and_the_review_estimates_the_chances():
    state = draw(dealt(RED, BLUE), "sun", "moon", "apple", "frog")
    reason = finish(bots.Tipster(state.game).advise(Sight(state, 0, []), random.Random(0))).reason
    assert reason == "Draw. The star or the snail would give you bingo: 2 of the 11 balls in the hat."
    # Red lacks the sun alone, and Blue the cloud and the frog: Blue wins if the sun is last of the three.
    state = draw(dealt(RED, BLUE, goal="full card"), *sorted({*RED, *BLUE} - {"sun", "cloud", "frog"}))
    assert finish(bots.Tipster(state.game).judge(Sight(state, 0, []), 0, random.Random(0))).with_played[
        1
    ] == pytest.approx(1 / 3, abs=0.1)


def test_one_number_card_agrees_with_published_figures():
    # Wizard of Odds, "Probability in Bingo II": the chance of a first line on exactly this call.
    published = {4: 0.00000329, 5: 0.00001363, 10: 0.00033478, 18: 0.00330168}
    waiting = odds.no_line_yet(NUMBERS)
    assert {call: round(float(waiting[call - 1] - waiting[call]), 8) for call in published} == published
    assert finish(odds.mean_draws(NUMBERS, 1))[1] == Fraction(24 * 76, 25)


@pytest.mark.parametrize("layout", [PICTURES, NUMBERS])
def test_the_sum_for_several_cards_gives_the_known_answer_for_one(layout):
    assert finish(odds.line_means(layout))[0] == pytest.approx(sum(odds.no_line_yet(layout)), abs=1e-9)


def test_several_cards_agree_with_an_enumeration_of_every_card():
    small = Layout(3, [str(ball) for ball in range(12)], False)
    columns = list(permutations(range(4), 3))
    line = full = 0
    for counts in product(range(5), repeat=3):
        # By symmetry, the balls that are out of a column may be taken to be its lowest.
        marks = [[tuple(ball < out for ball in column) for column in columns] for out in counts]
        cases = [
            (a + b + c, marks[0].count(a) * marks[1].count(b) * marks[2].count(c))
            for a, b, c in product(*map(set, marks))
        ]
        no_line = sum(ways for card, ways in cases if not any(all(card[i] for i in row) for row in small.lines))
        not_full = sum(ways for card, ways in cases if not all(card))
        weight = Fraction(prod(comb(4, out) for out in counts), comb(12, sum(counts)))
        line += weight * Fraction(no_line, 24**3) ** 3
        full += weight * Fraction(not_full, 24**3) ** 3
    assert finish(odds.mean_draws(small, 3)) == [pytest.approx(line, abs=1e-12), full]


def test_the_odds_stand_beside_their_estimates():
    rows = [row for each in odds.experiments(rs.load("super-bingo", players=4)) for row in odds_rows(each, 300, 1)]
    assert len(rows) == 8
    assert all(abs(Fraction(row["exact"]) - row["estimate"]) < row["high"] - row["low"] for row in rows)


def test_the_exercises_agree_with_the_solutions_in_the_chapter():
    by_hand = {"three-balls": "8/455", "last-ball": "9/15", "four-balls": "4/1215450"}
    for name, answer in by_hand.items():
        assert rs.exercise("super-bingo", name).check(answer), name
    full = rs.exercise("super-bingo", "full-card")
    assert full.check(lambda balls: prod((balls - marked) / (15 - marked) for marked in range(9)))
    assert "not independent" in full.check(lambda balls: (balls / 15) ** 9).reason
    assert "For 10 balls it gave 0." in full.check(lambda balls: (balls == 9) / 5005).reason
    assert "must return a number" in full.check(lambda balls: None).reason


def test_a_touch_that_marks_nothing_says_why():
    state = draw(dealt(RED, BLUE, by_hand=True), "sun")
    assert "cherries has not been drawn" in reason_at(state, "card-0")
    assert reason_at(state, "card-1").startswith("That is Blue's card.")
    assert reason_at(state, "hat").startswith("Mark the sun")
    play(state, "mark", "draw", "ball apple")
    assert reason_at(state, "counter-0-0") == "That square is marked already."
