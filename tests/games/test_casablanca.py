"""Casablanca, rule by rule, on positions built by hand."""

import json
import re
from fractions import Fraction
from itertools import combinations

import pytest

import randolph_sim as rs
from randolph_sim.analysis.simulation import play as play_game
from randolph_sim.bots.memory import Memory
from randolph_sim.bots.table import Table, make_bot
from randolph_sim.engine.cards import counted, unseen
from randolph_sim.engine.game import HIDDEN, SPECTATOR
from randolph_sim.engine.rng import KeyedRandom
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.games.casablanca import bots
from randolph_sim.games.casablanca import pieces as p
from randolph_sim.games.casablanca.belief import Belief
from randolph_sim.games.casablanca.holdings import Holdings
from randolph_sim.games.casablanca.rules import CHOOSING, DECLARING, DOUBTING
from randolph_sim.games.casablanca.ui import art, odds
from randolph_sim.play import frames
from randolph_sim.play.match import Match
from randolph_sim.play.records import Record
from randolph_sim.play.viewer import Viewer
from randolph_sim.scene.touch import Touch
from randolph_sim.scene.view import Step
from tests.support import legal_in_order

HANDS = ["palm camel fez", "camel crescent teapot", "palm teapot key", "crescent fez key"]
# Every pawn is on dome 1, a palm, and the card is a dagger, three domes on. The tokens lie from dome 11 on.
TRUTH = "look at 11; token shows 3; declare 3, token to 28"
BLUFF = "look at 11; token shows 5; declare 3, token to 28"
IDLE = "look at 11; token shows 5; declare 5, token to 28"


def symbols(names):
    return sorted(p.SYMBOL_NAMES.index(name) for name in names.split())


def set_up(players):
    dealt = [f"card {HANDS[seat].split()[place]}" for place in range(3) for seat in range(players)]
    return [
        *["start on 1"] * players,
        *[f"token shows {number}" for number in [6, 0, 1, 2][:players]],
        *dealt,
        *[f"token on {dome}" for dome in range(11, 25 - players)],
        "card dagger",
    ]


def play(state, *moves):
    for name in "; ".join(moves).split("; "):
        state.apply_action(state.string_to_action(name))
    return state


def position(players=2, hands=None, money=None, deck=None, bank=0):
    state = play(rs.load("casablanca", players, bank=bank).new_state(), *set_up(players))
    if hands:
        held = [symbols(hand) for hand in hands]
        left = unseen(p.DECK, [*held, [state.face_up]]) if deck is None else counted(symbols(deck), p.SYMBOLS)
        state.cards = Holdings(held, left, state.cards.known)
    state.money = money or state.money
    return state


def weights(state):
    return {state.action_to_string(action): weight for action, weight in state.chance_outcomes()}


def actions(players, *moves):
    game = rs.load("casablanca", players)
    names = [game.action_name(action) for action in range(game.action_count)]
    return [names.index(name) for name in "; ".join([*set_up(game.players), *moves]).split("; ")]


def table_after(*moves):
    table = Table(rs.load("casablanca", 2), 1, [None, None])
    for action in actions(2, *moves):
        table.apply(action)
    return table


class TestSetUp:
    @pytest.mark.parametrize("players", [1, 5])
    def test_it_is_for_two_to_four(self, players):
        with pytest.raises(rs.RandolphError, match="from 2 to 4"):
            rs.load("casablanca", players)

    @pytest.mark.parametrize("players", [2, 3, 4])
    def test_each_pays_700_of_2000_takes_a_token_out_and_gets_three_cards(self, players):
        state = position(players)
        assert (state.money, state.pot) == ([1300] * players, 700 * players)
        assert len(set(state.places)) == 14 - players
        assert [len(hand) for hand in state.cards.hands] == [3] * players
        assert state.cards.left() == 35 - 3 * players - 1

    def test_the_banks_own_money_joins_the_pot(self):
        assert position(bank=1000).pot == 2400
        assert rs.load("casablanca", 2).new_state().pot == 4400

    def test_a_pawn_starts_on_any_of_28_domes_even_a_shared_one(self):
        assert len(legal_in_order(play(rs.load("casablanca").new_state(), "start on 5"))) == 28

    def test_there_are_two_tokens_of_each_number_and_those_set_aside_never_come_up(self):
        found = weights(play(position(), "look at 11"))
        assert found == {f"token shows {number}": 1 if number in (0, 6) else 2 for number in range(7)}

    def test_only_its_owner_knows_the_token_set_aside_and_the_cards(self):
        masked = position().masked(0)
        assert masked.numbers[-2:] == [6, HIDDEN]
        assert masked.cards.hands == [symbols(HANDS[0]), [HIDDEN] * 3]

    def test_nobody_is_dealt_three_of_a_kind(self):
        state = play(rs.load("casablanca", 2).new_state(), *set_up(2)[:4], "card fez; card key; card fez; card palm")
        assert "card fez" not in weights(state) and weights(state)["card key"] == 4


class TestATurn:
    def test_only_the_mover_sees_the_number(self):
        state = play(position(), "look at 11")
        action = state.string_to_action("token shows 5")
        assert [state.event(action, seat).action for seat in (0, 1, SPECTATOR)] == [action, HIDDEN, HIDDEN]

    def test_any_number_may_be_said_and_the_token_goes_to_another_empty_dome(self):
        state = play(position(), "look at 11; token shows 5")
        empty = [*range(2, 11), *range(23, 29)]
        assert legal_in_order(state) == [f"declare {number}, token to {dome}" for number in range(7) for dome in empty]

    def test_a_token_keeps_its_number(self):
        assert weights(play(position(), IDLE, "pass; look at 28")) == {"token shows 5": 1}

    @pytest.mark.parametrize(("start", "said", "end"), [(0, 4, 4), (0, 0, 0), (26, 5, 3)])
    def test_the_pawn_moves_clockwise_by_what_was_said(self, start, said, end):
        state = position()
        state.pawns = [start, 4]
        assert play(state, f"look at 11; token shows 1; declare {said}, token to 28").pawns == [end, 4]

    @pytest.mark.parametrize("claim", [TRUTH, BLUFF])
    def test_undoubted_the_matching_symbol_wins_the_card_and_another_is_turned(self, claim):
        state = play(position(), claim, "pass; prize for 1; card key")
        assert state.cards.hands[0] == symbols("palm camel dagger fez")
        assert (p.SYMBOL_NAMES[state.face_up], state.player) == ("key", 1)

    def test_zero_wins_the_card_on_the_spot(self):
        state = position()
        state.pawns[0] = 10 + 7
        assert legal_in_order(play(state, "look at 11; token shows 0; declare 0, token to 28; pass")) == ["prize for 1"]

    def test_another_symbol_wins_nothing(self):
        state = play(position(), IDLE, "pass")
        assert (state.money, len(state.cards.hands[0]), state.player) == ([1300, 1300], 3, 1)

    @pytest.mark.parametrize("count", [1, 2, 3])
    def test_the_prize_is_100_for_each_card_of_the_symbol(self, count):
        state = play(position(hands=["dagger " * (count - 1) + "key key", "fez"]), TRUTH, f"pass; prize for {count}")
        assert (state.money[0], state.pot) == (1300 + 100 * count, 1400 - 100 * count)

    def test_a_prize_stops_at_what_the_pot_holds(self):
        state = position()
        state.pot = 50
        assert (play(state, TRUTH, "pass; prize for 1").money[0], state.pot) == (1350, 0)

    def test_each_player_may_have_the_tokens_shuffled_once(self):
        state = play(position(), IDLE, "pass; shuffle")
        assert "shuffle" not in legal_in_order(state)
        assert len(weights(play(state, "look at 28"))) == 7
        assert "shuffle" in legal_in_order(play(state, "token shows 1; declare 1, token to 11; pass"))


class TestAChallenge:
    def test_the_nearest_doubter_clockwise_is_the_only_challenger(self):
        state = play(position(4), BLUFF)
        assert state.player == 1
        assert play(state, "pass").player == 2
        assert play(state, "stake 100").player == 0
        assert (play(state, "withdraw").phase, state.player) == (CHOOSING, 1)

    def test_a_stake_is_at_least_100(self):
        assert legal_in_order(play(position(money=[1300, 350]), BLUFF)) == [
            "pass",
            "stake 100",
            "stake 200",
            "stake 300",
            "all in",
        ]
        assert play(position(3, money=[1300, 50, 1300]), BLUFF).player == 2

    def test_backing_down_at_once_undoes_the_move_for_50_and_shows_nothing(self):
        state = play(position(), BLUFF, "stake 400; withdraw")
        assert (state.money, state.pot, state.pawns, state.player) == ([1250, 1300], 1450, [0, 0], 1)
        assert state.masked(1).numbers[0] == HIDDEN and len(state.cards.hands[1]) == 3

    @pytest.mark.parametrize(
        ("claim", "winner", "money", "pawn"), [(TRUTH, 0, [1500, 1100], 3), (BLUFF, 1, [1100, 1500], 0)]
    )
    def test_a_call_shows_the_token_and_the_winner_takes_the_stakes(self, claim, winner, money, pawn):
        state = play(position(), claim, "stake 200; call")
        assert (state.player, state.money, state.pawns[0]) == (winner, money, pawn)
        assert state.masked(SPECTATOR).numbers[0] == state.numbers[0]

    def test_raises_go_back_and_forth(self):
        state = play(position(), BLUFF, "stake 100; stake 300")
        assert legal_in_order(state)[:3] == ["withdraw", "call", "stake 400"]
        assert play(state, "stake 500; stake 600; call").money == [700, 1900]

    @pytest.mark.parametrize(
        ("bets", "winner", "money"),
        [
            ("stake 100; stake 300; withdraw", 0, [1400, 1200]),
            ("stake 100; stake 300; stake 500; withdraw", 1, [1000, 1600]),
        ],
    )
    def test_backing_down_after_a_raise_loses_ones_stake_and_the_challenge(self, bets, winner, money):
        state = play(position(), BLUFF, bets)
        assert (state.player, state.money, legal_in_order(state)) == (winner, money, ["take the card", "steal a card"])
        assert state.masked(1).numbers[0] == HIDDEN

    def test_the_winner_may_take_the_card_and_its_prize_wherever_the_pawns_are(self):
        state = play(position(), IDLE, "stake 100; call; take the card; prize for 1")
        assert state.cards.hands[0].count(3) == 1 and (state.money, state.pot) == ([1500, 1200], 1300)

    def test_or_draw_one_of_the_losers_cards_with_its_prize(self):
        state = play(position(), BLUFF, "stake 100; call; steal a card")
        assert weights(state) == {"card palm": 1, "card camel": 1, "card fez": 1}
        play(state, "card camel; prize for 2")
        assert state.cards.hands == [symbols("palm fez"), symbols("camel camel crescent teapot")]
        assert (state.money, state.face_up) == ([1200, 1600], 3)

    def test_a_third_player_does_not_see_which_card_was_drawn(self):
        seen = [
            play(position(3), BLUFF, f"stake 100; call; steal a card; card {name}").observation(2)
            for name in ("palm", "fez")
        ]
        assert seen[0] == seen[1]

    def test_there_is_nothing_to_draw_from_an_empty_hand(self):
        assert legal_in_order(play(position(hands=["", "fez"]), BLUFF, "stake 100; call")) == ["take the card"]

    def test_the_richer_player_cannot_outbid_the_whole_of_the_poorers_money(self):
        assert legal_in_order(play(position(money=[1300, 250]), TRUTH, "all in")) == ["withdraw", "call"]
        assert play(position(money=[250, 1300]), TRUTH, "all in; call").money == [500, 1050]

    @pytest.mark.parametrize("purse", [0, 50])
    def test_a_mover_with_less_than_the_least_stake_is_doubted_for_what_they_have(self, purse):
        assert legal_in_order(play(position(money=[purse, 1300]), BLUFF)) == ["pass", "all in"]
        assert play(position(money=[purse, 1300]), TRUTH, "all in; call").money == [2 * purse, 1300 - purse]
        state = play(position(money=[purse, 1300]), BLUFF, "all in; withdraw")
        assert (state.money, state.pot) == ([0, 1300], 1400 + purse)


class TestRunningOut:
    def test_single_cards_make_the_new_deck(self):
        state = position(hands=["dagger palm fez fez", "key camel camel"], deck="")
        play(state, TRUTH, "pass; prize for 2; singles return")
        assert state.cards.hands == [symbols("dagger dagger fez fez"), symbols("camel camel")]
        assert weights(state) == {"card palm": 1, "card key": 1}

    def test_without_singles_each_gives_back_one_card(self):
        state = position(hands=["dagger fez fez", "camel camel"], deck="")
        play(state, TRUTH, "pass; prize for 2; singles return; return fez; return camel")
        assert weights(state) == {"card camel": 1, "card fez": 1}

    def test_only_a_player_with_no_money_sells_and_at_most_two_cards_for_200_each(self):
        assert legal_in_order(position(money=[50, 1300]), "sell") == []
        state = play(position(money=[0, 1300]), "sell fez; sell palm")
        assert (state.money[0], state.pot, legal_in_order(state, "sell"), state.player) == (400, 1000, [], 0)

    def test_sold_cards_go_under_the_deck_unseen(self):
        state = play(position(hands=["fez palm", "key"], money=[0, 1300], deck="camel"), "sell fez; sell palm")
        assert state.masked(1).cards.under == [HIDDEN, HIDDEN]
        assert legal_in_order(play(state, TRUTH, "pass; prize for 1")) == ["card camel"]
        play(state, "card camel; look at 12; token shows 1; declare 1, token to 27; pass; prize for 1")
        assert legal_in_order(state) == ["card fez"]

    def test_a_player_with_neither_money_nor_cards_retires(self):
        state = position(3, hands=["key", "", "fez"], money=[1300, 100, 1300])
        play(state, TRUTH, "all in; call; take the card; prize for 1; card key")
        assert (state.retired, state.player) == ([0, 1, 0], 2)

    def test_the_last_player_left_wins(self):
        state = position(hands=["key", ""], money=[1300, 100])
        play(state, TRUTH, "all in; call; take the card; prize for 1; card key")
        assert (state.ending, state.winners) == ("last-standing", [0])


class TestTheEnd:
    @pytest.mark.parametrize(("money", "winners"), [([700, 1900], [0]), ([500, 2100], [1]), ([600, 2000], [0, 1])])
    def test_four_of_a_kind_takes_the_pot_and_the_richest_wins(self, money, winners):
        state = play(position(hands=["dagger " * 3, "key"], money=money.copy()), TRUTH, "pass; prize for 4")
        assert (state.ending, state.money[0], state.pot, state.winners) == ("quartet", money[0] + 1400, 0, winners)

    def test_a_card_drawn_from_a_rival_can_be_the_fourth(self):
        state = position(hands=["key", "key key key"])
        assert play(state, BLUFF, "stake 100; call; steal a card; card key; prize for 4").winners == [1]

    @pytest.mark.parametrize("players", [2, 3, 4])
    def test_no_money_and_no_card_is_ever_lost_and_every_guess_is_a_possible_table(self, players):
        game, rng = rs.load("casablanca", players), KeyedRandom(1)
        state = game.new_state()
        for action in play_game(game, "random", players).actions[:-2]:
            state.apply_action(action)
            for table in (state, state.resample(0, rng)):
                assert sum(table.money) + table.pot == 2000 * players + 3000 and min(table.money) >= 0
                assert unseen(p.DECK, [*table.cards.hands, table.cards.under, [table.face_up]]) == table.cards.deck


def choices(table, bot, count=60):
    sight = table.sight(table.state.player)
    return [p.ACTIONS.name(finish(bot.think(sight, KeyedRandom(seed)))) for seed in range(count)]


class TestBots:
    SEEN_THE_THREE = "look at 11; token shows 3; declare 1, token to 28; pass"

    def test_strong_doubts_a_lie_about_a_token_that_it_has_seen(self):
        table = table_after(IDLE, "pass; look at 28; token shows 5; declare 3, token to 11")
        assert "pass" not in choices(table, make_bot(table.game, "strong"))

    def test_and_lets_the_truth_about_it_pass(self):
        table = table_after(self.SEEN_THE_THREE, "look at 28; token shows 3; declare 3, token to 11")
        assert set(choices(table, make_bot(table.game, "strong"))) == {"pass"}

    def test_it_finds_the_number_that_it_needs_unless_it_has_forgotten(self):
        table = table_after(
            "look at 11; token shows 3; declare 0, token to 28; pass",
            "look at 12; token shows 1; declare 1, token to 27; pass",
        )
        assert set(choices(table, make_bot(table.game, "strong"))) == {"look at 28"}
        assert len(set(choices(table, bots.Player(table.game, Memory(span=1))))) > 3

    def test_a_shuffle_wipes_what_it_knew(self):
        table = table_after(IDLE, "pass; shuffle")
        assert Belief(table.sight(0), Memory(), 1).odds(0) == pytest.approx([2 / 13] * 6 + [1 / 13])

    @pytest.mark.parametrize("level", ["easy", "normal", "strong"])
    def test_it_bluffs_sometimes_but_not_always(self, level):
        table = table_after("look at 11; token shows 5")
        said = choices(table, make_bot(table.game, level))
        assert 0 < sum(name.startswith("declare 3") for name in said) < len(said)

    def test_it_will_not_end_a_game_that_it_would_lose(self):
        table = table_after("look at 11; token shows 3")
        table.state.cards.hands[0], table.state.money = symbols("dagger " * 3), [100, 2500]
        table.state.pot = 1400
        assert not any(name.startswith("declare 3") for name in choices(table, make_bot(table.game, "strong")))


class TestTheScreen:
    def face_up(self, match):
        tokens = [sprite.art for sprite in frames.scene_of(Viewer(match)).sprites if sprite.id.startswith("token")]
        return [int(number) for picture in tokens for number in re.findall(r">(\d)</text>", picture)]

    def match_after(self, *moves, seats=("human", "easy"), **options):
        return Match(Record(rs.load("casablanca", 2, **options), list(seats), 1, actions(2, *moves)))

    def test_a_number_shows_for_ones_own_turn_and_is_then_forgotten(self):
        assert self.face_up(self.match_after(IDLE)) == [5]
        assert self.face_up(self.match_after(IDLE, seats=("easy", "human"))) == []
        assert self.face_up(self.match_after(IDLE, "pass")) == []

    def test_the_memory_aid_keeps_only_what_the_seat_has_seen(self):
        assert self.face_up(self.match_after(IDLE, "pass; look at 12; token shows 1", memory_aid=True)) == [5]

    def test_a_token_that_was_called_shows_to_all_until_the_next_look(self):
        called, seats = (BLUFF, "stake 100; call; take the card; prize for 1; card key"), ("easy", "easy")
        assert self.face_up(self.match_after(*called, seats=seats)) == [5]
        assert self.face_up(self.match_after(*called, "look at 12", seats=seats)) == []

    @pytest.mark.parametrize("memory_aid", [False, True])
    def test_at_one_screen_the_doubter_cannot_tell_a_lie_from_the_truth(self, memory_aid):
        def shown(claim):
            match = self.match_after(claim, seats=("human", "human"), memory_aid=memory_aid)
            viewer = Viewer(match)
            frames_shown = [frames.frame(viewer), viewer.log]
            viewer.lift_curtain()
            advice = finish(viewer.hint())
            frames_shown += [frames.frame(viewer), viewer.log, advice.action, advice.reason]
            viewer.undo()
            assert viewer.curtained and match.state.phase == DECLARING and not match.undo_points
            return json.dumps([*frames_shown, frames.frame(viewer)])

        assert shown(TRUTH) == shown(BLUFF)

    def test_at_one_screen_a_call_cannot_be_taken_back(self):
        assert self.match_after(BLUFF, "stake 100; call", seats=("human", "human")).undo_points == []

    def test_every_stake_is_within_two_touches_and_passing_within_one(self):
        state = play(position(), BLUFF)
        moves = catalog.view_of(state.game).moves(state.masked(1), 1)
        assert state.phase == DOUBTING and [len(move.path) for move in moves] == [1, 1] + [2] * 12

    def test_the_seven_symbols_differ_in_shape(self):
        assert len({"".join(draw("#000")) for draw in art.DRAWINGS}) == 7


class TestOdds:
    def test_knowing_tokens_agrees_with_a_count_of_every_set(self):
        sets = list(combinations([*range(7)] * 2, 4))
        assert odds.has_number(4) == Fraction(sum(0 in known for known in sets), len(sets))

    def test_the_opening_pair_agrees_with_a_count_of_every_hand(self):
        hands = list(combinations([*range(7)] * 5, 3))
        assert odds.opening_pair() == Fraction(sum(len(set(hand)) < 3 for hand in hands), len(hands))

    @pytest.mark.parametrize("prize", [100, 300, 1400])
    def test_at_the_equilibrium_neither_player_gains_by_changing(self, prize):
        bluffs, doubts = odds.equilibrium(prize)
        replies = {odds.lead_gained(prize, rate, doubts) for rate in (0, 1)}
        assert replies == {odds.lead_gained(prize, bluffs, rate) for rate in (0, 1)} and len(replies) == 1

    def test_a_first_card_is_bluffed_twice_in_nine(self):
        assert odds.equilibrium(100) == (Fraction(2, 9), Fraction(2, 3))


@pytest.mark.parametrize("answer", [p.CALL, p.WITHDRAW])
def test_a_challenge_to_a_mover_without_money_names_no_sum(answer):
    state = play(position(money=[0, 1000]), BLUFF)
    view, labels, said = catalog.view_of(state.game), [], []
    for action in (p.ALL_IN, answer):
        before, seat = state.clone(), state.player
        labels += [move.path[0].label for move in view.moves(state, seat)]
        said += [view.prompt(state, seat), view.describe(state, action)]
        state.apply_action(action)
        said.append(view.narrate(Step(before, before.event(action, seat), state)))
    assert labels == ["Let it pass", "Doubt it, for a card alone", "Back down", "Show the token"]
    assert "$" not in " ".join(said)


def test_the_exercises_agree_with_their_solutions_by_hand():
    assert rs.exercise("casablanca", "a-lie").right_answers() == [Fraction(6, 9)]
    assert rs.exercise("casablanca", "enough-doubt").right_answers() == [Fraction(400, 450)]


def test_a_touch_that_plays_no_move_is_told_the_rule():
    state = position()
    view = catalog.view_of(state.game)

    def why(ring, dome, *chosen):
        return view.why_not(state.masked(0), 0, Touch(art.at(ring, dome - 1), "", chosen))

    assert "begins with a look" in why(art.DOME_RING, 4)
    play(state, "look at 11; token shows 3")
    assert "6 at most" in why(art.DOME_RING, 8) and "only one token" in why(art.TOKEN_RING, 12)
    assert "no token and no pawn" in why(art.TOKEN_RING, 1, "say 3")
