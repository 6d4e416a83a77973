"""Bonus Malus and Dump, rule by rule, on positions built by hand."""

import json
from collections import Counter
from fractions import Fraction
from itertools import combinations
from types import SimpleNamespace

import pytest

import randolph_sim as rs
from randolph_sim.analysis.simulation import play as play_game
from randolph_sim.bots.base import Sight
from randolph_sim.bots.memory import Memory
from randolph_sim.bots.table import Table, make_bot
from randolph_sim.engine.game import CHANCE, HIDDEN, NO_ACTION, SPECTATOR
from randolph_sim.engine.match import Scoresheet
from randolph_sim.engine.rng import KeyedRandom
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.games.indiscretion import bots
from randolph_sim.games.indiscretion.deck import CARDS, NO_SUIT, RANKS, card_name, spoken, suit_of
from randolph_sim.games.indiscretion.ui import art, odds
from randolph_sim.play import frames
from randolph_sim.play.match import Match
from randolph_sim.play.records import Record
from randolph_sim.play.viewer import Viewer
from randolph_sim.scene.touch import Touch
from tests.support import legal

CARD = {card_name(card): card for card in range(CARDS)}


def cards(names):
    return sorted(CARD[name] for name in names.split())


def play(state, moves):
    for name in moves.split(", "):
        state.apply_action(state.string_to_action(name))
    return state


def dealt(players=2, variant="bonus-malus", seed=1, **options):
    state, rng = rs.load("indiscretion", players, variant, **options).new_state(), KeyedRandom(seed)
    while state.is_chance_node():
        state.apply_action(state.random_action(rng))
    return state


def position(*hands, variant="bonus-malus", stock="", trump="", taken=None, totals=None, rounds=0, **options):
    """The first seat is to lead. Every card that is not named has been played."""
    state = dealt(len(hands), variant, **options)
    state.hands, state.stock = [cards(hand) for hand in hands], cards(stock)
    state.trump = "SHDC".index(trump) if trump else NO_SUIT
    live = cards(" ".join([*hands, stock]))
    state.played = [[card for card in state.game.cards if card not in live], *([] for _ in hands[1:])]
    state.taken = taken or [0] * state.game.sides
    state.match = Scoresheet(totals or [0] * state.game.sides, rounds)
    return state


class TestTheDeck:
    def test_others_see_the_suits_of_a_hand_but_not_its_ranks(self):
        one, other, third = (position("2S 3H", hand, stock="9S 9H 9C") for hand in ("AS KD", "3S 2D", "AS KC"))
        one.played = other.played = third.played
        assert one.observation(0) == other.observation(0) != third.observation(0)
        assert [suit_of(back) for back in one.masked(0).hands[1]] == [0, 2]
        assert one.masked(1).hands[1] == cards("AS KD")

    def test_spades_are_black_hearts_red_diamonds_blue_and_clubs_green(self):
        spades, hearts, diamonds, clubs = (list(bytes.fromhex(colour[1:])) for colour in art.SUIT_COLOURS)
        assert max(spades) < 60
        assert [colour.index(max(colour)) for colour in (hearts, clubs, diamonds)] == [0, 1, 2]

    def test_a_drawn_card_shows_its_suit_alone(self):
        state = play(position("2S", "3S", stock="9H 9C"), "2S, 3S")
        action = state.string_to_action("draw 9C")
        assert state.event(action, 1).action == action
        assert (state.event(action, 0).action, state.event(action, 0).revealed) == (HIDDEN, [3])

    @pytest.mark.parametrize("players", [1, 5])
    def test_it_is_for_two_to_four(self, players):
        with pytest.raises(rs.RandolphError, match="from 2 to 4"):
            rs.load("indiscretion", players)

    @pytest.mark.parametrize(
        ("who", "seats"), [("nobody", []), ("the first side", [0, 2]), ("the other sides", [1, 3])]
    )
    def test_plain_backs_hide_the_suits(self, who, seats):
        state = dealt(4, suits_seen_by=who)
        assert [seat for seat in range(4) if suit_of(state.masked(seat).hands[seat - 1][0]) != NO_SUIT] == seats

    @pytest.mark.parametrize("variant", ["bonus-malus", "dump"])
    def test_with_plain_backs_a_guess_keeps_the_voids_that_play_has_shown(self, variant):
        game = rs.load("indiscretion", 4, variant, suits_seen_by="nobody", max_hands=1)
        state, rng, voids = game.new_state(), KeyedRandom(2), set()
        for action in play_game(game, "random", 2).actions[:-1]:
            if state.trick and action // RANKS != state.trick[0] // RANKS and not state.stock:
                voids.add((state.player, state.trick[0] // RANKS))
            state.apply_action(action)
            guess = state.resample(0, rng)
            assert guess.observation(0) == state.observation(0)
            assert not any(card // RANKS == suit for seat, suit in voids for card in guess.hands[seat])
        assert voids


class TestBonusMalus:
    @pytest.mark.parametrize("players", [2, 3, 4])
    def test_seven_cards_each_and_the_rest_are_the_stock(self, players):
        state = dealt(players)
        assert [len(hand) for hand in state.hands] == [7] * players
        assert sorted(state.stock + [card for hand in state.hands for card in hand]) == list(range(52))

    def test_cards_are_dealt_one_at_a_time(self):
        state = play(rs.load("indiscretion", 3).new_state(), "draw 2S, draw 3S, draw 4S, draw 5S")
        assert state.hands == [cards("2S 5S"), cards("3S"), cards("4S")]

    @pytest.mark.parametrize(("suit", "points"), [("S", 20), ("H", 10), ("D", -10), ("C", -20)])
    def test_a_card_is_worth_what_its_suit_is(self, suit, points):
        assert play(position(f"A{suit} 5H", f"2{suit} 6H"), f"A{suit}, 2{suit}").taken == [points, 0]

    def test_the_top_of_the_stock_is_trumps_and_the_winner_draws_it(self):
        state = play(position("2S 2H", "3S 3H", stock="9S 9D 10D 9C 10C JC", trump="D"), "2S, 3S")
        assert legal(state) == {"draw 9D", "draw 10D"}
        assert play(state, "draw 9D, draw 9S").hands == [cards("2H 9S"), cards("3H 9D")]

    def test_trumps_change_with_the_stock(self):
        state = position("2S 2H", "3S 3H", stock="9S 9D 10D 9C 10C JC", trump="D")
        play(state, "2S, 3S, draw 9D, draw 9S")
        weights = {state.action_to_string(action): weight for action, weight in state.chance_outcomes()}
        assert weights == {"trumps diamonds": 1, "trumps clubs": 3}
        assert play(state, "trumps clubs").trump == 3 and state.player == 1

    def test_the_others_draw_clockwise_from_the_winner(self):
        state = position("2S", "AS", "3S", stock="9H 9D 9C", trump="H")
        assert play(state, "2S, AS, 3S, draw 9H, draw 9D, draw 9C").hands == [cards("9C"), cards("9H"), cards("9D")]

    @pytest.mark.parametrize(("players", "tricks"), [(2, 26), (3, 17), (4, 13)])
    def test_just_the_last_seven_tricks_have_no_trumps(self, players, tricks):
        game = rs.load("indiscretion", players, max_hands=1)
        state, leads = game.new_state(), []
        for action in play_game(game, "random", 1).actions:
            if state.player >= 0 and not state.trick:
                leads.append((state.trump != NO_SUIT, len(state.hands[state.player])))
            state.apply_action(action)
        assert leads == [(True, 7)] * (tricks - 7) + [(False, held) for held in range(7, 0, -1)]
        assert len(state.stock) == (players == 3)

    def test_any_card_may_be_led(self):
        assert legal(position("2S 2H 2C", "3S 3H 3D", trump="H")) == {"2S", "2H", "2C"}

    @pytest.mark.parametrize(
        ("hand", "allowed"), [("3S AS 3H", {"3S", "AS"}), ("3H AH 3D", {"3H", "AH"}), ("3D AD 3C", {"3D", "AD", "3C"})]
    )
    def test_follow_suit_or_else_trump_or_else_play_anything(self, hand, allowed):
        assert legal(play(position("9S 9H 9C", hand, trump="H"), "9S")) == allowed

    @pytest.mark.parametrize(
        ("trick", "winner"), [("9S KS AS", 2), ("10S 9S AD", 0), ("AS 2H KS", 1), ("AS 2H 3H", 2), ("2S AD AC", 0)]
    )
    def test_the_highest_trump_or_else_the_highest_of_the_suit_led_wins_and_leads(self, trick, winner):
        hands = [f"{card} {rank}C" for card, rank in zip(trick.split(), "456", strict=True)]
        assert play(position(*hands, trump="H"), trick.replace(" ", ", ")).player == winner

    def test_partners_sit_opposite_and_pool_their_tricks(self):
        state = play(position("2S 2H", "3S 3H", "AS 4H", "4S AH", totals=[150, 0]), "2S, 3S, AS, 4S")
        assert state.taken == [40, 0]
        assert play(state, "4H, AH, 2H, 3H").winners == [0, 2]

    @pytest.mark.parametrize("players", [2, 4])
    def test_the_points_of_a_hand_add_up_to_nothing(self, players):
        taken = play_game(rs.load("indiscretion", players, max_hands=1), "random", 3).state.last_taken
        assert taken[0] == -taken[1] != 0

    @pytest.mark.parametrize(("rounds", "score"), [(0, 20), (1, 40), (2, 60)])
    def test_only_plus_points_score_times_the_number_of_the_hand(self, rounds, score):
        assert play(position("AS", "2S", taken=[0, -20], rounds=rounds), "AS, 2S").match.totals == [score, 0]

    def test_with_three_each_scores_alone(self):
        assert play(position("AH", "2H", "3H", taken=[0, 10, -25]), "AH, 2H, 3H").match.totals == [15, 10, 0]

    @pytest.mark.parametrize(("total", "winners"), [(130, []), (135, [0])])
    def test_it_is_won_at_155(self, total, winners):
        state = play(position("AS", "2S", taken=[0, -20], totals=[total, 0]), "AS, 2S")
        assert state.winners == winners and state.is_terminal() == bool(winners)

    def test_a_tie_at_the_target_is_played_off(self):
        state = play(position("AH", "2H", "3H", taken=[0, 15, -30], totals=[150, 150, 0]), "AH, 2H, 3H")
        assert state.player == CHANCE

    def test_the_lead_passes_to_the_left_with_each_deal(self):
        state, rng = play(position("AH", "2H", "3H"), "AH, 2H, 3H"), KeyedRandom(1)
        while state.is_chance_node():
            state.apply_action(state.random_action(rng))
        assert dealt(3).player == 0 and state.player == 1 and state.taken == [0, 0, 0]


class TestDump:
    def test_the_deck_has_no_four_five_or_six_and_totals_160(self):
        game = rs.load("indiscretion", 4, "dump")
        values = {"2": 2, "3": 3, "7": 7, "8": 8, "9": 9, "10": 10, "J": 0, "Q": 0, "K": 0, "A": 1}
        assert Counter((card_name(card)[:-1], game.points[card]) for card in game.cards) == dict.fromkeys(
            values.items(), 4
        )
        assert sum(game.points) == 160

    @pytest.mark.parametrize(("players", "each", "left"), [(2, 20, 0), (3, 13, 1), (4, 10, 0)])
    def test_the_deck_is_dealt_out_and_there_are_no_trumps(self, players, each, left):
        state = dealt(players, "dump")
        assert [len(hand) for hand in state.hands] == [each] * players
        assert (len(state.stock), state.trump, state.player) == (left, NO_SUIT, 0)

    @pytest.mark.parametrize(("hand", "allowed"), [("3S 3H", {"3S"}), ("3H 3D", {"3H", "3D"})])
    def test_follow_suit_or_else_play_anything(self, hand, allowed):
        assert legal(play(position("9S 9C", hand, variant="dump"), "9S")) == allowed

    def test_the_ace_is_high_the_two_low_and_the_winner_leads(self):
        state = play(position("2S 7C", "KS 8C", "AS 9C", "10H 10C", variant="dump"), "2S, KS, AS, 10H")
        assert (state.player, state.taken) == (2, [13, 0])

    @pytest.mark.parametrize(("taken", "scores"), [(77, [0, 0]), (78, [1, 0]), (60, [0, 17])])
    def test_only_points_above_80_score_and_no_hand_counts_double(self, taken, scores):
        state = position("AS", "2S", "JS", "QS", variant="dump", taken=[taken, 157 - taken], rounds=4)
        assert play(state, "AS, 2S, JS, QS").match.totals == scores

    def test_with_three_the_points_above_53_score(self):
        state = position("AS", "2S", "JS", variant="dump", taken=[51, 53, 53])
        assert play(state, "AS, 2S, JS").match.totals == [1, 0, 0]

    @pytest.mark.parametrize(("total", "winners"), [(96, []), (97, [0, 2])])
    def test_it_is_won_at_100(self, total, winners):
        state = position("AS", "2S", "JS", "QS", variant="dump", taken=[80, 77], totals=[total, 0])
        assert play(state, "AS, 2S, JS, QS").winners == winners


class TestBots:
    def test_strong_gets_rid_of_a_club_before_it_can_be_left_to_win(self):
        # Spade first: the club is thrown on it (0), and the two of clubs takes the diamond (-15).
        # Club first: the opponent takes the clubs (-20), and then the spade with the diamond (+5).
        state = position("2C 2S", "3C 3D")
        choice = finish(make_bot(state.game, "strong").think(Sight(state, 0, []), KeyedRandom(1)))
        rating = finish(bots.strong(state.game).rate(Sight(state, 0, []), KeyedRandom(1), NO_ACTION))
        assert rating.scores == {CARD["2S"]: -15, CARD["2C"]: 15}
        assert choice == CARD["2C"]

    def test_a_hint_reads_a_void_from_the_backs(self):
        state = position("2S 9H", "AH KH", variant="dump")
        advice = finish(bots.strong(state.game).advise(Sight(state, 0, []), KeyedRandom(1)))
        assert "has no spades, and cannot beat it" in advice.reason

    def test_a_short_memory_keeps_only_the_last_cards(self):
        table = Table(rs.load("indiscretion", 2, "dump"), 1, [None, None])
        for action in play_game(table.game, "random", 1).actions[:50]:
            table.apply(action)
        assert sorted(bots.forgotten(table.sight(0), Memory(span=4))) == sorted(table.actions[40:46])
        assert bots.forgotten(table.sight(0), Memory()) == []


def test_the_odds_of_a_void_agree_with_a_count_of_every_hand():
    hands = [{card // 3 for card in hand} for hand in combinations(range(12), 5)]
    small = SimpleNamespace(cards=range(12), hand_size=5)
    assert odds.has_void(small) == Fraction(sum(len(suits) < 4 for suits in hands), len(hands))
    assert odds.lacks_suits(small, 1) == Fraction(sum(0 not in suits for suits in hands), len(hands))


@pytest.mark.parametrize("variant", ["bonus-malus", "dump"])
def test_at_one_screen_no_other_hand_is_ever_shown_and_no_card_can_be_taken_back(variant):
    game = rs.load("indiscretion", 3, variant)
    match, rng = Match(Record(game, ["human"] * 3, 4)), KeyedRandom(4)
    viewer = Viewer(match)
    for _ in range(25):
        shown = json.dumps([frames.frame(viewer), viewer.log])
        for seat, hand in enumerate(match.state.hands):
            assert {spoken(card) in shown for card in hand} <= {seat == viewer.seat}
        assert not match.undo_points
        if viewer.curtained:
            assert viewer.seat == SPECTATOR
            viewer.lift_curtain()
        elif viewer.choosers():
            viewer.move(match.state.random_action(rng))
        else:
            finish(match.step())


def test_the_prompt_says_when_a_trump_is_forced():
    state = play(position("9S 9C", "3H 3D", stock="2H 4H", trump="H"), "9S")
    assert "must trump" in catalog.view_of(state.game).prompt(state.masked(1), 1)


def test_the_exercises_agree_with_the_solutions_in_the_chapter():
    by_hand = {"beat-the-jack": "1 - 8/11 * 7/10", "hearts-again": "(13 - 2 - 3 - 1)/37"}
    for name, answer in by_hand.items():
        assert rs.exercise("indiscretion", name).check(answer), name


@pytest.mark.parametrize("variant", ["bonus-malus", "dump"])
def test_the_mover_is_the_seat_that_plays_the_next_card(variant):
    state, rng, movers = (
        rs.load("indiscretion", 3, variant, max_hands=2, target=10_000).new_state(),
        KeyedRandom(1),
        set(),
    )
    while not state.is_terminal():
        movers.add(state.mover)
        if state.player != CHANCE:
            assert movers == {state.player}
            movers.clear()
        state.apply_action(state.random_action(rng))


def test_a_touch_on_a_card_that_may_not_be_played_says_why():
    def why(lead, name):
        state = play(position("2S 3H", "9S 9D 9C", stock="5D 5C", trump="D"), lead).masked(1)
        return catalog.view_of(state.game).why_not(state, 1, Touch((0, 0), f"0 {CARD[name]}"))

    assert "must follow suit: spades were led" in why("2S", "9D")
    assert "must play a trump if you can, and diamonds are trumps" in why("3H", "9C")
    assert why("3H", "9D") == ""
