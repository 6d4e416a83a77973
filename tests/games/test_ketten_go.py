"""Ketten Go's rules on positions built by hand, its agreement with sgfmill, and its bots' good sense."""

import random
from collections import Counter

import pytest
from sgfmill import boards

import randolph_sim as rs
from randolph_sim.bots.base import Sight
from randolph_sim.bots.table import Table, make_bot
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.games.ketten_go.rules import BLACK, WHITE
from randolph_sim.games.ketten_go.ui import art
from randolph_sim.games.ketten_go.ui.view import links, working
from randolph_sim.scene.touch import Touch
from tests.support import legal, played

SLUG = "ketten-go"


def position(picture, *moves, **options):
    """x is Black and o White, in capitals on a ring; * is an empty ring. Black moves next."""
    rows = picture.split()
    marks = "".join(rows)
    rings = [point for point, mark in enumerate(marks) if mark in "XO*"]
    game = rs.load(SLUG, size=len(rows), rings=len(rings), **options)
    state = played(game, *(f"ring {game.goban.names[point]}" for point in rings))
    for point, mark in enumerate(marks.lower()):
        if mark in "xo":
            state.player = "xo".index(mark)
            state.apply_action(point)
    state.player = BLACK
    assert state.prisoners == [0, 0]
    for move in moves:
        state.apply_action(state.string_to_action(move))
    return state


def scores(state):
    return state.score(BLACK), state.score(WHITE)


def sight(state):
    return Sight(state, state.player, [])


def choice(state, level="normal"):
    return state.action_to_string(finish(make_bot(state.game, level).think(sight(state), random.Random(1))))


KO = "..... .xo.. xo.o. .xo.. ....."


def test_the_full_board_has_361_points_and_15_rings():
    state = rs.load(SLUG, size=19).new_state()
    assert (len(state.legal_actions()), state.rings_left) == (361, 15)
    assert {"ring a1", "ring j10", "ring t19"} <= legal(state) and "ring i1" not in legal(state)


def test_smaller_boards_have_fewer_rings_unless_told_otherwise():
    assert [rs.load(SLUG, size=size).ring_count for size in (5, 7, 9, 13)] == [3, 5, 7, 11]
    assert rs.load(SLUG, size=5, rings="15").ring_count == 15


def test_rings_are_laid_in_turn_on_empty_points_before_any_stone():
    state = played(rs.load(SLUG, size=5), "ring c3")
    assert state.player == WHITE and len(legal(state)) == 24
    assert not {"ring c3", "c3", "b2", "pass"} & legal(state)


@pytest.mark.parametrize("rings", [["a1", "b1", "c1"], ["a1", "b1"]])
def test_black_plays_the_first_stone_anywhere(rings):
    state = played(rs.load(SLUG, size=5, rings=len(rings)), *(f"ring {name}" for name in rings))
    assert state.player == BLACK and len(legal(state)) == 26 and {"a1", "pass"} <= legal(state)


def test_a_lone_ring_scores_one_and_an_empty_one_nothing():
    assert scores(position("X.... ..... ..*.. ..... X...O")) == (2, 1)


def test_two_joined_rings_score_4_and_four_score_16():
    assert scores(position("XxxX. ..... OoOoO ....o ....O")) == (4, 16)


def test_a_diagonal_does_not_join_and_each_chain_scores_for_itself():
    picture = "XX... ..XXX ..... ..... ....."
    assert scores(position(picture)) == (4 + 9, 0)
    assert scores(position(picture, "c5")) == (25, 0)


def test_a_chain_without_liberties_is_captured_for_a_point_a_stone():
    state = position("oox.. x.... ..... ..... .....", "b4")
    assert scores(state) == (2, 0) and {"a5", "b5"} <= {
        state.goban().names[p] for p in state.goban().listed(state.empty())
    }


def test_one_stone_captures_several_chains():
    assert scores(position("o.ox. x.x.. ..... ..... .....", "b5")) == (2, 0)


def test_stones_on_rings_are_captured_like_any_and_the_rings_stay():
    picture = "OOx.. x.... ..... ..... ....."
    assert scores(position(picture)) == (0, 4)
    assert scores(position(picture, "b4")) == (2, 0)
    assert scores(position(picture, "b4", "pass", "a5")) == (3, 0)


@pytest.mark.parametrize("picture", [".o... o.... ..... ..... .....", ".xo.. oo... ..... ..... ....."])
def test_suicide_is_forbidden(picture):
    with pytest.raises(rs.IllegalActionError, match="no liberty"):
        position(picture, "a5")


def test_a_stone_that_captures_is_no_suicide():
    assert scores(position(".ox.. ox... ..... ..... .....", "a5")) == (1, 0)


def test_a_point_holds_one_stone():
    with pytest.raises(rs.IllegalActionError, match="has a stone already"):
        position(KO, "b3")


def test_a_ko_is_retaken_only_after_a_move_elsewhere():
    with pytest.raises(rs.IllegalActionError, match="ko may not be retaken"):
        position(KO, "c3", "b3")
    assert scores(position(KO, "c3", "e1", "e5", "b3")) == (1, 1)
    assert scores(position(KO, "c3", "e1", "pass", "b3")) == (1, 1)


def test_taking_back_more_than_one_stone_is_no_ko():
    assert scores(position("x.ox. oox.. ..... ..... .....", "b5", "c5")) == (1, 2)


def test_two_passes_in_a_row_end_the_game():
    picture = "X.... ..... ..... ..... ....."
    assert not position(picture, "pass", "c3", "pass").is_terminal()
    state = position(picture, "pass", "pass")
    assert (state.ending, state.returns()) == ("counted", [1, -1])


def test_territory_scores_nothing_and_dead_stones_count_as_they_stand():
    state = position("O..x. ...x. ...x. ...x. ...x.", "pass", "pass")
    assert scores(state) == (0, 1) and state.winners == [WHITE]


@pytest.mark.parametrize(
    ("komi", "winners"), [(3, [BLACK]), (4, []), ("4.5", [WHITE]), ("3,5", [BLACK]), (-2, [BLACK])]
)
def test_komi_is_added_to_whites_score_and_level_scores_draw(komi, winners):
    state = position("XX... ..... ..... ..... .....", "pass", "pass", komi=komi)
    assert state.winners == winners and state.ending == ("counted" if winners else "drawn")


def test_a_game_at_its_limit_is_capped_whoever_leads():
    state = played(rs.load(SLUG, rings=1, max_plies=2), "ring d4", "d4", "c3")
    assert (state.ending, state.winners) == ("capped", [])


@pytest.mark.parametrize(
    ("option", "value"),
    [("size", 20), ("size", 4), ("rings", 16), ("rings", "many"), ("komi", 0.3), ("komi", "nan"), ("komi", True)],
)
def test_a_bad_option_is_refused_by_name(option, value):
    with pytest.raises(rs.RandolphError, match=f"^{option}.* must be"):
        rs.load(SLUG, **{option: value})


def test_random_actions_are_all_the_legal_ones_equally():
    state, rng = position("o.o.x ooooo .oxx. oxx.x x.xx."), random.Random(2)
    counts = Counter(state.random_action(rng) for _ in range(3000))
    assert sorted(counts) == state.legal_actions()
    assert all(count == pytest.approx(3000 / len(counts), rel=0.2) for count in counts.values())


def allowed_by_sgfmill(board, colour, ko):
    """sgfmill plays a suicide by removing the stone, and leaves a ko to its caller."""
    allowed = set()
    for row, column in board.board_points:
        if board.get(row, column) is None and (row, column) != ko:
            near = [(row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)]
            trial = None
            if all(board.get(*point) for point in near if min(point) >= 0 and max(point) < board.side):
                trial = board.copy()
                trial.play(row, column, colour)
            if trial is None or trial.get(row, column):
                allowed.add((row, column))
    return allowed


@pytest.mark.parametrize(
    ("size", "games"),
    [(7, 10), *(pytest.param(*pair, marks=pytest.mark.slow) for pair in [(5, 190), (9, 5), (19, 1)])],
)
def test_legal_moves_and_captures_agree_with_sgfmill(size, games):
    game, rng, kos = rs.load(SLUG, size=size, rings=0), random.Random(size), 0
    places = [(size - 1 - point // size, point % size) for point in range(size * size)]
    for _ in range(games):
        state, board, ko, placed = game.new_state(), boards.Board(size), None, Counter()
        while not state.is_terminal():
            colour = "bw"[state.player]
            assert {places[point] for point in state.legal_actions()[:-1]} == allowed_by_sgfmill(board, colour, ko)
            action, ko = state.random_action(rng), None
            state.apply_action(action)
            if action != game.passing:
                ko = board.play(*places[action], colour)
                placed[colour] += 1
                kos += ko is not None
            stones = [board.get(*place) for place in places]
            assert [("b", "w", None)[stone] for stone in state.board] == stones
            assert state.prisoners == [placed["w"] - stones.count("w"), placed["b"] - stones.count("b")]
    assert kos > 0


def test_the_board_shows_the_sum_and_the_stones_that_join_rings():
    state = position("XxX.. xx... ..... X.... ....O", komi=2.5)
    assert (working(state, BLACK), working(state, WHITE)) == ("2² + 1 ring", "1 ring + 2.5 komi")
    assert sorted(links(state)) == [(1, 0), (2, 1)]


SETTLED = ".xxo. xxXoo .xxO. xxxoo .xxo."


@pytest.mark.parametrize("level", ["easy", "normal", "strong"])
def test_a_bot_passes_rather_than_fill_its_eyes(level):
    assert choice(position(SETTLED), level) == "pass"


def test_a_bot_that_has_lost_gives_no_stones_away():
    assert choice(position(".xo.o xxOo. .xo.. xxOo. .xo.o"), "strong") == "pass"


def test_a_bot_collects_its_rings_and_the_dead_before_it_passes():
    state = position("o...xo. ....xoo .*..xo. ....xoo ...*xo. *...xoo ....xo.")
    while (move := choice(state)) != "pass":
        state.apply_action(state.string_to_action(move))
        state.apply_action(state.game.passing)
        state.passes = 0  # or the bot would take its win at once
    assert scores(state) == (9 + 1, 0)


def test_a_bot_ends_a_game_that_it_has_won_and_plays_on_in_one_that_it_can_still_win():
    assert choice(position("..... .O... ..... ...*. .....", "pass")) == "pass"
    assert choice(position("..... .X... ..... ...*. .....", "pass")) != "pass"


def test_the_hint_joins_two_chains_and_says_what_that_is_worth():
    state = position(".ooooo. .o.o.o. ooooooo XxX.XxX xxxoxxx x.xox.x .xxoxx.")
    advice = finish(catalog.adviser_of(state.game)(sight(state), random.Random(1)))
    assert state.action_to_string(advice.action) == "d4"
    assert "captures 3 stones and makes a chain of 4 rings, worth 16" in advice.reason


def test_the_review_proves_a_winning_pass():
    state = position("..... .O... ..... ...*. .....", "pass")
    verdict = finish(catalog.judge_of(state.game)(sight(state), state.game.passing, random.Random(1)))
    assert verdict.proven and verdict.with_played == [0, 1]


def test_a_bot_does_not_bring_back_an_earlier_position():
    game = rs.load(SLUG, size=5)
    for seed in range(4):
        table, seen = Table(game, seed, [make_bot(game, "easy")] * 2), []
        while not table.state.is_terminal():
            table.apply(finish(table.decide()))
            if table.actions[-1] < game.passing:
                seen.append(tuple(table.state.board))
        assert len(set(seen)) == len(seen) and table.state.passes == 2


def test_the_full_board_is_drawn_and_played():
    game = rs.load(SLUG, size=19)
    table = Table(game, 1, [make_bot(game, "normal")] * 2)
    for _ in range(18):
        table.apply(finish(table.decide()))
    scene = catalog.view_of(game).draw(table.state, WHITE, [])
    last = next(sprite for sprite in scene.sprites if sprite.id.startswith("last"))
    left, top, width, height = scene.focus
    assert (left + width / 2, top + height / 2) == pytest.approx((last.x, last.y))
    assert width >= scene.width and height >= scene.height  # or a phone would zoom in whenever a bot thinks
    assert catalog.view_of(game).dense and not catalog.view_of(rs.load(SLUG)).dense
    assert table.state.board.count(BLACK) == 2


def test_the_exercises_agree_with_their_solutions_by_hand():
    assert rs.exercise("ketten-go", "fewest-rings").right_answers() == [4]
    assert rs.exercise("ketten-go", "safe-chain").right_answers() == [8]


def test_a_touch_on_a_forbidden_point_says_why():
    def reason(state, name):
        at = art.centre(state.goban().names.index(name), 5)
        return catalog.view_of(state.game).why_not(state, state.player, Touch(at))

    ko = position("..... .xo.. xo.o. .xo.x ...x.", "c3")  # White is to move
    assert "ko" in reason(ko, "b3").split(":")[0]
    assert "no liberty" in reason(ko, "e1")
    assert "never moves" in reason(ko, "d3") and "taken" in reason(ko, "c3")
    assert reason(ko, "a5") == ""
    assert "has a ring already" in reason(played(rs.load(SLUG, size=5), "ring c3"), "c3")
