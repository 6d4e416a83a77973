"""Jekyll & Hyde, rule by rule, on positions built by hand."""

from fractions import Fraction

import pytest

import randolph_sim as rs
from randolph_sim.bots.base import Sight
from randolph_sim.bots.table import make_bot
from randolph_sim.engine.game import HIDDEN, SPECTATOR
from randolph_sim.engine.rng import KeyedRandom, pick
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.games.jekyll_hyde.belief import Belief, read_signs
from randolph_sim.games.jekyll_hyde.rules import BOARD, EMPTY, HYDE, JEKYLL, side_bits
from randolph_sim.games.jekyll_hyde.ui import art
from randolph_sim.scene.touch import Touch
from randolph_sim.scene.view import Step
from tests.support import legal, play

LEVELS = ["easy", "normal", "strong"]


def opening(first="JJJJ/HHHH", second="JJJJ/HHHH", **options):
    return play(rs.load("jekyll-hyde", **options).new_state(), f"set up {first}", f"set up {second}")


def position(first, second, mover=0, **options):
    """Each side's pieces, as in "Ja6 Hc3". All the others have been captured."""
    state = opening(**options)
    board = [EMPTY] * 36
    for seat, pieces in enumerate([first, second]):
        unused = {"J": 8 * seat, "H": 8 * seat + 4}
        for piece in pieces.split():
            board[BOARD.named(piece[1:])] = unused[piece[0]]
            unused[piece[0]] += 1
    state.board, state.bits = board, side_bits(board)
    state.captured = [piece for piece in range(16) if piece not in board]
    state.player = mover
    return state


def pieces(state, seat):
    letters = {JEKYLL: "J", HYDE: "H", HIDDEN: "?"}
    own = [(cell, piece) for cell, piece in enumerate(state.board) if piece != EMPTY and piece // 8 == seat]
    return {letters[state.kinds[piece]] + BOARD.name(cell) for cell, piece in own}


def words(text):
    return set(text.split())


class TestSetUp:
    def test_it_is_for_two_players_only(self):
        with pytest.raises(rs.RandolphError, match="players"):
            rs.load("jekyll-hyde", players=3)

    def test_each_side_in_turn_has_seventy_set_ups_of_four_and_four(self):
        state = rs.load("jekyll-hyde").new_state()
        for seat in (0, 1):
            assert (state.current_player(), len(legal(state))) == (seat, 70)
            assert {(name.count("J"), name.count("H")) for name in legal(state)} == {(4, 4)}
            play(state, "set up JHJH/JHJH")

    def test_pieces_fill_the_middle_of_two_rows_named_as_their_owner_sees_them(self):
        state = opening("JJJH/JHHH", "JJJH/JHHH")
        assert pieces(state, 0) == words("Jb2 Jc2 Jd2 He2 Jb1 Hc1 Hd1 He1")
        assert pieces(state, 1) == words("Je5 Jd5 Jc5 Hb5 Je6 Hd6 Hc6 Hb6")

    def test_a_set_up_is_seen_by_its_owner_alone(self):
        state = rs.load("jekyll-hyde").new_state()
        action = state.string_to_action("set up JHJH/JHJH")
        assert [state.event(action, seat).action for seat in (0, 1, SPECTATOR)] == [action, HIDDEN, HIDDEN]

    def test_the_second_player_sets_up_without_seeing_the_first(self):
        state = play(rs.load("jekyll-hyde").new_state(), "set up JHJH/JHJH")
        assert pieces(state.masked(1), 0) == words("?b2 ?c2 ?d2 ?e2 ?b1 ?c1 ?d1 ?e1")

    def test_a_player_knows_only_their_own_pieces_and_an_onlooker_none(self):
        state = position("Jb2 Hc2", "Jb5 Hc5")
        assert pieces(state.masked(0), 0) | pieces(state.masked(0), 1) == words("Jb2 Hc2 ?b5 ?c5")
        assert pieces(state.masked(SPECTATOR), 0) | pieces(state.masked(SPECTATOR), 1) == words("?b2 ?c2 ?b5 ?c5")


class TestMoving:
    def test_there_are_eight_first_moves(self):
        assert legal(opening()) == words("b1-a1 b2-a2 b2-b3 c2-c3 d2-d3 e2-e3 e2-f2 e1-f1")

    def test_turns_alternate(self):
        state = opening()
        assert [play(state, move).current_player() for move in ("b2-b3", "b5-b4", "b3-b2")] == [1, 0, 1]

    @pytest.mark.parametrize("own", ["Jc3 Hf1", "Hc3 Jf1"])
    def test_either_kind_steps_one_square_in_four_directions(self, own):
        assert legal(position(own, "Jb6 Hc6"), "c3") == words("c3-c4 c3-c2 c3-b3 c3-d3")

    def test_a_move_leaves_its_square_empty(self):
        assert pieces(play(position("Jc3 Hf1", "Jb6 Hc6"), "c3-c2"), 0) == words("Jc2 Hf1")

    def test_the_edge_and_ones_own_pieces_block(self):
        assert legal(position("Ja3 Ha4", "Jb6 Hc6"), "a3") == words("a3-a2 a3-b3")

    def test_the_other_sides_pieces_cannot_be_moved(self):
        action = play(opening(), "b2-b3").string_to_action("b5-b4")
        with pytest.raises(rs.IllegalActionError):
            opening().apply_action(action)


class TestCapture:
    @pytest.mark.parametrize(("taker", "taken"), ["JJ", "JH", "HJ", "HH"])
    def test_either_kind_captures_either_by_stepping_on_it(self, taker, taken):
        state = play(position(f"{taker}c3 Jb1 Hc1", f"{taken}c2 Jb6 Hc6"), "c3-c2")
        assert (pieces(state, 0), pieces(state, 1)) == (words(f"{taker}c2 Jb1 Hc1"), words("Jb6 Hc6"))
        assert not state.is_terminal()

    def test_it_is_neither_compulsory_nor_diagonal(self):
        assert legal(position("Jc3 Hf1", "Jc4 Hd4"), "c3") == words("c3-c4 c3-c2 c3-b3 c3-d3")

    @pytest.mark.parametrize(("letter", "kind"), [("J", JEKYLL), ("H", HYDE)])
    def test_a_captured_piece_is_shown_to_all(self, letter, kind):
        state = position("Jc3 Hf1", f"{letter}c4 Jb6 Hc6")
        action, piece = state.string_to_action("c3-c4"), state.board[BOARD.named("c4")]
        assert [state.event(action, seat).revealed for seat in (0, 1, SPECTATOR)] == [[kind]] * 3
        assert play(state, "c3-c4").masked(0).kinds[piece] == kind

    def test_the_capturing_piece_stays_secret(self):
        state = play(position("Jc3 Hf1", "Hc4 Jb6 Hc6"), "c3-c4")
        assert pieces(state.masked(1), 0) == words("?c4 ?f1")

    @pytest.mark.parametrize(("letter", "name"), [("J", "Jekyll"), ("H", "Hyde")])
    def test_the_log_names_what_was_captured(self, letter, name):
        state = position("Jc3 Hf1", f"{letter}c4 Jb6 Hc6")
        event, after = state.event(state.string_to_action("c3-c4"), 0), play(state.clone(), "c3-c4")
        text = catalog.view_of(state.game).narrate(Step(state.masked(0), event, after.masked(0)))
        assert text.endswith(f"moves c3 to c4 and captures a {name}.")


class TestWinning:
    @pytest.mark.parametrize(("mover", "move"), [(0, "c3-c4"), (1, "c4-c3")])
    def test_capturing_the_fourth_jekyll_wins(self, mover, move):
        state = play(position("Jc3 Hb1", "Jc4 Hb6", mover), move)
        assert (state.ending, state.winners) == ("jekylls-captured", [mover])

    @pytest.mark.parametrize(("mover", "move"), [(0, "c3-c4"), (1, "c4-c3")])
    def test_losing_the_fourth_hyde_wins(self, mover, move):
        state = play(position("Hc3 Jb1", "Hc4 Jb6", mover), move)
        assert (state.ending, state.winners) == ("hydes-captured", [1 - mover])

    @pytest.mark.parametrize(("mover", "corner"), [(0, "a6"), (0, "f6"), (1, "a1"), (1, "f1")])
    def test_a_jekyll_wins_by_leaving_from_a_far_corner(self, mover, corner):
        state = play(position("Ja6 Jf6 Hc3", "Ja1 Jf1 Hc4", mover), f"{corner}-out")
        assert (state.ending, state.winners) == ("escape", [mover])

    def test_a_hyde_cannot_leave(self):
        assert legal(position("Ha6 Jc3", "Jd5 He5"), "a6") == words("a6-a5 a6-b6")

    @pytest.mark.parametrize(
        ("mover", "sides"), [(0, ("Ja1 Jf1 Jb6 Hc3", "Jd5 He5")), (1, ("Jd2 He2", "Ja6 Jf6 Jb1 Hc4"))]
    )
    def test_there_is_no_way_out_of_a_near_corner_or_the_rest_of_the_far_row(self, mover, sides):
        assert [name for name in legal(position(*sides, mover)) if name.endswith("out")] == []

    def test_reaching_the_corner_leaves_the_other_side_one_turn_to_capture(self):
        state = play(position("Ja5 Jb1 Hc1", "Jb6 He5"), "a5-a6")
        assert state.current_player() == 1
        assert pieces(play(state.clone(), "b6-a6"), 0) == words("Jb1 Hc1")
        assert play(state, "e5-e4", "a6-out").winners == [0]

    def test_a_jekyll_in_the_corner_need_not_leave(self):
        assert legal(position("Ja6 Hc3", "Jd5 He5"), "a6") == words("a6-out a6-a5 a6-b6")


class TestCap:
    def test_three_hundred_plies_after_the_set_up_end_it_without_a_winner(self):
        state = play(opening(), *(["b2-a2", "b5-a5", "a2-b2", "a5-b5"] * 75)[:299])
        assert not state.is_terminal()
        assert (play(state, "a5-b5").ending, state.returns()) == ("capped", [0.0, 0.0])

    def test_the_cap_is_an_option(self):
        assert play(opening(max_plies=2), "b2-a2", "b5-a5").ending == "capped"

    @pytest.mark.parametrize(("move", "ending"), [("a6-out", "escape"), ("c3-c4", "jekylls-captured")])
    def test_a_win_on_the_last_ply_stands(self, move, ending):
        assert play(position("Ja6 Hc3", "Jc4 He5", max_plies=1), move).ending == ending


def choices(level, state):
    """What the bot plays, over several seeds."""
    bot, sight = make_bot(state.game, level), Sight(state, state.current_player(), [])
    seeds = range(1 if level == "strong" else 3)
    return {state.action_to_string(finish(bot.think(sight, KeyedRandom(seed)))) for seed in seeds}


class TestBots:
    @pytest.mark.parametrize("level", LEVELS)
    def test_walks_out_with_a_jekyll(self, level):
        assert choices(level, position("Ja6 Jc1 Hd1 He1", "Jb6 Jd5 He5 Hd6")) == {"a6-out"}

    @pytest.mark.parametrize("level", LEVELS)
    def test_takes_a_runner_at_the_door(self, level):
        assert choices(level, position("Jb1 Jd2 He2 He1", "Ja1 Jc6 Jd6 Hc5 Hd5 He6")) == {"b1-a1"}

    @pytest.mark.parametrize("level", ["normal", "strong"])
    def test_steps_into_an_unguarded_corner_as_second_player(self, level):
        assert choices(level, position("Jc3 Hd3 Hb2", "Jf2 Jb6 He6 Hc6", mover=1)) == {"f2-f1"}

    def test_the_belief_counts_what_has_been_captured(self):
        state = position("Jb1 Hc1", "Jb6 Hc6 Hd6 He6").masked(0)
        assert Belief(state, 1, [1.0] * 8).jekyll_chance(state.board[BOARD.named("b6")]) == pytest.approx(1 / 4)

    def test_a_piece_that_stays_at_the_door_is_believed_a_hyde(self):
        state, events = opening("HJJJ/JHHH"), []
        for move in ["b2-a2", "e5-f5", "a2-a3", "f5-e5", "a3-a4", "e5-f5", "a4-a5", "f5-e5", "a5-a6", "e5-f5", "e2-f2"]:
            events.append(state.event(state.string_to_action(move), 1))
            play(state, move)
        belief = Belief(state.masked(1), 0, read_signs(events, 0))
        assert belief.jekyll_chance(state.board[BOARD.named("a6")]) < 0.01


def test_a_random_action_is_the_one_that_a_draw_from_the_list_gives():
    game, endings = rs.load("jekyll-hyde"), set()
    for seed in range(30):
        state, counting, listing = game.new_state(), KeyedRandom(seed), KeyedRandom(seed)
        while not state.is_terminal():
            action = state.clone().random_action(counting)
            assert action == pick(listing, state.legal_actions())
            state.apply_action(action)
        assert state.bits == side_bits(state.board)
        endings.add(state.ending)
    assert "escape" in endings


def test_the_exercises_agree_with_their_solutions():
    assert rs.exercise("jekyll-hyde", "four-hydes").right_answers() == [Fraction(1, 70)]
    assert rs.exercise("jekyll-hyde", "doorway").right_answers() == [Fraction(3, 4)]
    assert rs.exercise("jekyll-hyde", "stands-its-ground").right_answers() == [Fraction(4, 7)]


def test_a_touch_that_plays_no_move_says_why():
    state = position("Ha6 Jf6 Ja1 Ja2 Hb1", "Jd4 Hd5").masked(0)

    def reason(place, name, *chosen):
        return catalog.view_of(state.game).why_not(state, 0, Touch(place(BOARD.named(name), False), "", chosen))

    assert "diagonally" in reason(art.centre, "b3", "a2") and "hemmed in" in reason(art.centre, "a1")
    assert "Only a Jekyll" in reason(art.doorway, "a6", "a6") and "Hyde" not in reason(art.doorway, "a6", "f6")
    assert "your opponent's" in reason(art.doorway, "a1")
    assert reason(art.centre, "a2") == reason(art.centre, "a3", "a2") == ""
