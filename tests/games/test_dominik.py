"""Dominik is Biene Maja und... with other pictures; the rules are tested there."""

from fractions import Fraction

import pytest

import randolph_sim as rs
from randolph_sim.analysis.simulation import play
from randolph_sim.engine.info import Setup
from randolph_sim.games._pairs.deck import PAIRS
from randolph_sim.games._pairs.family import PairsGame, declare
from randolph_sim.games._pairs.ui import art, odds
from randolph_sim.games.dominik.ui.art import DESIGN


@pytest.mark.parametrize("variant", ["details", "reflexes"])
def test_the_pictures_change_nothing_in_the_play(variant):
    game = rs.load("dominik", variant=variant, seconds=1)
    plain = PairsGame(Setup(declare("plain", "Plain"), 2, variant, {"seconds": 1}), list("abcdefghi"))
    plain.bot_makers = game.bot_makers
    assert play(game, "normal", 1).actions == play(plain, "normal", 1).actions
    assert (game.card_name(0), game.card_name(35)) == ("ball and car", "teddy and umbrella")


def test_no_subject_is_drawn_alike_on_two_cards():
    for subject in range(9):
        assert len({art._subject(DESIGN, card, subject) for card, pair in enumerate(PAIRS) if subject in pair}) == 8


def test_the_chance_of_having_to_draw_at_once():
    assert odds.must_draw(4) == Fraction(21 * 20 * 19 * 18, 35 * 34 * 33 * 32)


@pytest.mark.parametrize(("name", "by_hand"), [("two-cards", "21/35 * 20/34"), ("matches", 2), ("sure-hand", 4)])
def test_an_exercise_agrees_with_its_solution(name, by_hand):
    assert rs.exercise("dominik", name).check(by_hand)
