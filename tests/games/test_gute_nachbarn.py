"""Gute Nachbarn's rules, on boards laid by hand; its hints, review and view."""

import random
from collections import Counter
from fractions import Fraction
from math import factorial, prod

import pytest

import randolph_sim as rs
from randolph_sim.bots.base import Sight
from randolph_sim.bots.table import make_bot
from randolph_sim.engine.match import Scoresheet
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.games.gute_nachbarn import bots
from randolph_sim.games.gute_nachbarn.board import LETTERS, NAMES, NEIGHBOURS, written
from randolph_sim.games.gute_nachbarn.rules import points_of
from randolph_sim.games.gute_nachbarn.ui import art
from randolph_sim.play import frames
from randolph_sim.play.match import Match
from randolph_sim.play.records import Record
from randolph_sim.play.viewer import Viewer
from randolph_sim.scene.touch import Touch
from tests.support import legal_in_order, played

SLUG = "gute-nachbarn"
# With the wooden piece on a1, the black stones fall on a2, b1, b2 and b3.
BLACK_CORNER = ["wood on a1", *(f"deal {four}" for four in ["KRRK", "KKYY", "RRYY", *["RYBG"] * 4, "BBBB", "GGGG"])]


def lane(middle_row, players=2, **options):
    return rs.load(SLUG, players, board=f"..../...../....../{middle_row}/....../...../....", **options)


def walked(state):
    while state.player >= 0:
        (only,) = state.legal_actions()
        state.apply_action(only)
    return state


def dealt(state, seed=0):
    rng = random.Random(seed)
    while state.is_chance_node():
        state.apply_action(state.random_action(rng))
    return state


def test_the_board_is_a_hexagon_of_37_holes():
    assert Counter(len(beside) for beside in NEIGHBOURS) == {3: 6, 4: 12, 6: 19}
    assert [NAMES[hole] for hole in NEIGHBOURS[NAMES.index("d4")]] == ["c3", "c4", "d3", "d5", "e3", "e4"]
    assert [NAMES[hole] for hole in NEIGHBOURS[NAMES.index("f1")]] == ["e1", "e2", "f2", "g1"]


def test_a_deal_fills_the_board_with_the_stones_of_the_box():
    boards = {written(dealt(rs.load(SLUG).new_state(), seed).board) for seed in range(20)}
    assert len(boards) == 20
    for board in [*boards, written(rs.load(SLUG).new_state().board)]:
        assert Counter(board) == {"W": 1, "K": 4, "R": 8, "Y": 8, "B": 8, "G": 8, "/": 6}


def test_every_deal_is_as_likely_as_any_other():
    arrangements = factorial(37) // (factorial(4) * factorial(8) ** 4)
    for seed in range(3):
        state, rng, chances = rs.load(SLUG, 3).new_state(), random.Random(seed), []
        while state.is_chance_node():
            weights, action = dict(state.chance_outcomes()), state.random_action(rng)
            chances.append(Fraction(weights[action], sum(weights.values())))
            state.apply_action(action)
        assert prod(chances) == Fraction(1, arrangements)


def test_the_quick_draw_takes_stones_out_of_the_bag():
    state, rng = played(rs.load(SLUG), "wood on d4"), random.Random(1)
    handfuls = [state.action_to_string(state.random_action(rng)) for _ in range(6000)]
    assert sum("K" in handful for handful in handfuls) / 6000 == pytest.approx(1 - 863040 / 1413720, abs=0.02)
    state.apply_action(state.string_to_action("deal KKKK"))
    assert not any("K" in name for name in legal_in_order(state))


def test_only_a_stone_beside_the_wooden_piece_can_be_taken():
    assert legal_in_order(lane("RRYW.GG").new_state()) == ["take d3"]


def test_the_wooden_piece_moves_into_the_emptied_hole():
    state = played(lane("RRYW.GG"), "take d3")
    assert written(state.board).split("/")[3] == "RRW..GG"
    assert (state.player, legal_in_order(state)) == (1, ["take d2"])


def test_the_first_of_two_players_may_not_begin_with_black():
    assert legal_in_order(lane("..KWRKK").new_state()) == ["take d5"]
    assert legal_in_order(played(lane("..KWRKK"), "take d5")) == ["take d6"]
    assert legal_in_order(played(lane("..KWRKK"), "take d5", "take d6")) == ["take d7"]


@pytest.mark.parametrize("players", [3, 4])
def test_with_more_players_the_first_may_take_black(players):
    assert legal_in_order(lane("..KWRKK", players).new_state()) == ["take d3", "take d5"]
    assert legal_in_order(played(rs.load(SLUG, players), *BLACK_CORNER)) == ["take a2", "take b1", "take b2"]


def test_two_players_deal_again_if_only_black_touches_the_wooden_piece():
    game = rs.load(SLUG)
    state = played(game, *BLACK_CORNER)
    assert state.is_chance_node() and legal_in_order(state)[0] == "wood on a1"
    assert dealt(state.clone()).player == 0
    actions = [next(a for a in range(game.action_count) if game.action_name(a) == name) for name in BLACK_CORNER]
    match = Match(Record(game, ["human", "easy"], 0, actions))
    assert match.journal(0).log == ["Only black stones touch the wooden piece, so they are dealt again."]


@pytest.mark.parametrize(
    ("held", "points"), [("Y", 1), ("YY", 4), ("YYY", 9), ("KK", 20), ("RYBG", 4), ("GGGGGGGGKRR", 78)]
)
def test_black_is_worth_ten_and_a_colour_the_square_of_its_count(held, points):
    assert points_of([held.count(letter) for letter in LETTERS[:5]], 0) == points


def test_two_players_count_only_their_own_stones():
    state = walked(lane("WRRRKYB").new_state())
    assert (state.scores(), state.winners, state.ending) == ([4 + 1, 1 + 10 + 1], [1], "stranded")


def test_three_players_add_the_points_of_whoever_moves_next():
    state = walked(lane("WRKYRBG", 3).new_state())
    assert (state.points(), state.scores(), state.winners) == ([4, 11, 2], [15, 13, 6], [0])


def test_four_players_do_too():
    state = walked(lane("WRYKKRB", 4).new_state())
    assert (state.points(), state.scores(), state.winners) == ([4, 2, 10, 10], [6, 12, 20, 14], [2])


def test_the_round_ends_when_the_wood_is_stranded_and_what_is_left_counts_for_nobody():
    state = played(lane("KK.WR.K"), "take d5")
    assert (state.ending, state.scores()) == ("stranded", [1, 0])


def test_equal_scores_share_the_win():
    state = walked(lane("WRY....").new_state())
    assert (state.winners, state.returns()) == ([0, 1], [0, 0])


def test_lots_can_decide_who_begins():
    game = lane("WRRRKYB", 3, draw_lots=True)
    assert [weight for _, weight in game.new_state().chance_outcomes()] == [1, 1, 1]
    assert played(game, "seat 2 begins").player == 2
    assert played(game, "seat 2 begins", "take d2").player == 0


def test_a_match_carries_the_scores_and_the_next_player_begins():
    state = walked(lane("WRRRKYB", variant="match").new_state())
    assert state.is_chance_node() and state.match.totals == [5, 12]
    dealt(state)
    assert (state.player, state.scores(), state.match.totals) == (1, [0, 0], [5, 12])
    assert "." not in written(state.board) and state.black_is_barred()


@pytest.mark.parametrize(
    ("before", "winners"), [([194, 187], []), ([195, 187], [0]), ([199, 195], [1]), ([199, 192], [0, 1])]
)
def test_a_match_goes_to_the_highest_total_once_someone_has_200(before, winners):
    state = lane("WRRRKYB", variant="match").new_state()
    state.match = Scoresheet(before, 3)
    walked(state)
    assert (state.winners, state.ending) == (winners, "target" if winners else "")


def test_a_match_of_three_carries_the_neighbours_points_too():
    assert walked(lane("WRKYRBG", 3, variant="match").new_state()).match.totals == [15, 13, 6]


@pytest.mark.parametrize("level", ["normal", "strong"])
def test_a_searching_bot_leaves_black_to_its_neighbour(level):
    # To the left the scores are 10, 0 and 10, a tie; to the right 11, 10 and 1.
    game = lane("..KWRK.", 3)
    choice = finish(make_bot(game, level).think(Sight(game.new_state(), 0, []), random.Random(0)))
    assert game.action_name(choice) == "take d5"


def test_rules_of_thumb_differ_in_what_they_leave():
    game = lane(".KRWYR.", 3)
    sight = Sight(game.new_state(), 0, [])
    choices = [bots.RuleOfThumb(game, kindness).choose(sight, random.Random(0)) for kindness in (1, -1)]
    assert [NAMES[hole] for hole in choices] == ["d3", "d5"]


def test_an_endgames_hint_and_verdict_are_exact():
    state = lane(".KRWYBK").new_state()
    sight = Sight(state, 0, [])
    advice = finish(catalog.adviser_of(state.game)(sight, random.Random(0)))
    assert advice.odds[1:] == [["yellow on d5", "+10"], ["red on d3", "-9"]] and "you win by 10" in advice.reason
    verdict = finish(catalog.judge_of(state.game)(sight, NAMES.index("d3"), random.Random(0)))
    assert (NAMES[verdict.best], verdict.with_best, verdict.with_played) == ("d5", [1, 0], [0, 1])
    assert verdict.proven


@pytest.mark.parametrize(("before", "proven"), [([0, 0], False), ([199, 199], True)])
def test_a_solved_round_proves_a_match_only_if_it_is_the_last(before, proven):
    state = lane(".KRWYBK", variant="match").new_state()
    state.match = Scoresheet(before, 3)
    verdict = finish(catalog.judge_of(state.game)(Sight(state, 0, []), NAMES.index("d3"), random.Random(0)))
    assert verdict.proven == proven and verdict.with_best[0] > 0.5 > verdict.with_played[0]


def test_the_board_is_full_all_through_the_deal_which_takes_no_time():
    match, steps = Match(Record(rs.load(SLUG), ["human", "easy"], 1)), 0
    while match.state.is_chance_node():
        frame = frames.frame(Viewer(match))
        assert frame["next"] == {"kind": "step", "ms": 0}
        assert sum(sprite["id"].startswith("stone") for sprite in frame["scene"]["sprites"]) == 36
        finish(match.step())
        steps += 1
    assert steps == 10 and frames.frame(Viewer(match))["spots"]


def test_each_kind_of_stone_has_a_motif_of_its_own():
    assert len(set(art.MOTIFS)) == 5 and all(art.MOTIFS[kind] in art.stone(kind) for kind in range(5))


def test_the_verdict_names_the_winners_and_their_score():
    for game, words in [
        (lane("WRKYRBG", 3), "Purple wins with 15 points."),
        (lane("WRY...."), "Purple and Orange tie"),
    ]:
        assert catalog.view_of(game).verdict(walked(game.new_state())).startswith(words)


def test_the_exercises_agree_with_the_solutions_in_the_chapter():
    assert rs.exercise("gute-nachbarn", "score").check("9 + 4 + 10 + 4 + 10")
    stone = rs.exercise("gute-nachbarn", "black-or-yellow")
    assert stone.position().points() == [30, 20, 25] and stone.right_answers() == ["take d5"]
    assert "58, Orange 52 and Teal 56" in stone.check("take d5").reason
    assert "60, Orange 45 and Teal 65" in stone.check("take d3").reason


def test_a_touch_on_a_stone_that_may_not_be_taken_says_why():
    def why(name, players=2):
        game = lane("..KWRB.", players)
        return catalog.view_of(game).why_not(game.new_state(), 0, Touch(art.centre(NAMES.index(name))))

    assert "may not take a black stone" in why("d3")
    assert "touches the wooden piece" in why("d6")
    assert "hole is empty" in why("c3")
    assert why("d3", players=3) == ""
