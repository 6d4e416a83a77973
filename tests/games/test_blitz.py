"""Blitz, a rule at a time. The two-player island, by territory:

9  . P P P . . H H .       P Pinemark
8  P P P P H H H H H       H High Crags
7  P P P P H H H H .       W Westmoor
6  . P W W H B B B .       B Barleyfold
5  W W W W W B B B B       S Southfen
4  W W W S S B B B B
3  . W W S S S S B .       In layout 2 for four, the same land lies two rows higher;
2  . . S S S S S . .       with three, the first three territories lie three rows higher.
1  . . . . S . . . .
   a b c d e f g h i
"""

import random
from fractions import Fraction
from itertools import combinations

import pytest

import randolph_sim as rs
from randolph_sim.bots.base import Sight
from randolph_sim.bots.forcing import Forcing
from randolph_sim.bots.table import make_bot
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.games.blitz import bots, study
from randolph_sim.games.blitz.field import ANY_MAN, SPAN
from randolph_sim.games.blitz.island import default_map
from randolph_sim.games.blitz.rules import MOVING, PLACING, REMOVING
from randolph_sim.games.blitz.ui import art
from randolph_sim.scene.touch import Touch
from randolph_sim.scene.view import Step
from tests.support import legal, play, played

RED, BLUE, YELLOW, GREEN = range(4)


def position(men, towers=None, **options):
    return rs.load("blitz", players=len(men), layout=2 if len(men) == 4 else 1, **options).position(men, towers)


def men(state, seat):
    return {state.game.island.name(cell) for cell in state.field.men[seat]}


def towers(state, seat):
    return {state.game.island.name(cell) for cell in state.field.keeps if state.field.cells[cell] == 4 + seat}


def placed(players, **options):
    state, movers = rs.load("blitz", players=players, **options).new_state(), []
    while state.phase == PLACING:
        movers.append(state.player)
        state.apply_action(state.legal_actions()[0])
    return state, movers


def remove_from(state, seat):
    play(state, f"remove {min(men(state, seat))}")


@pytest.mark.parametrize(("players", "modules"), [(2, [2, 3]), (3, [1, 3, 3]), (4, [1, 2, 3, 3])])
def test_the_island_grows_with_the_players(players, modules):
    for layout in (1, 2):
        island = rs.load("blitz", players=players, layout=layout).island
        assert sorted(island.module_of.count(module) for module in set(island.module_of)) == modules


@pytest.mark.parametrize("players", [2, 3, 4])
def test_eighteen_men_each_are_placed_two_at_a_time_and_capture_nothing(players):
    state, movers = placed(players)
    assert movers == [seat for seat in range(players) for _ in range(2)] * 9
    assert [len(army) for army in state.field.men] == [18] * players


def test_a_man_is_placed_on_any_free_point():
    state = played(rs.load("blitz"), "place e5")
    assert len(legal(state)) == 59 and "place e5" not in legal(state)


def test_each_player_in_turn_removes_four_enemy_men_and_then_the_first_moves():
    state, _ = placed(2)
    for seat in [RED] * 4 + [BLUE] * 4:
        assert state.player == seat and legal(state) == {f"remove {name}" for name in men(state, 1 - seat)}
        remove_from(state, 1 - seat)
    assert (state.phase, state.player, len(men(state, RED)), len(men(state, BLUE))) == (MOVING, RED, 14, 14)


def test_a_partners_men_cannot_be_removed():
    state, _ = placed(4)
    assert legal(state) == {f"remove {name}" for name in men(state, BLUE) | men(state, GREEN)}


@pytest.mark.parametrize("even", [False, True])
def test_two_may_remove_from_the_same_army_unless_removal_is_even(even):
    state, _ = placed(3, even_removal=even)
    for _ in range(4):
        remove_from(state, YELLOW)
    assert (f"remove {min(men(state, YELLOW))}" in legal(state)) != even


def test_even_removal_passes_over_a_player_with_nobody_left_to_remove():
    state, _ = placed(3, even_removal=True)
    for seat in [BLUE] * 4 + [RED] * 4:
        assert state.phase == REMOVING
        remove_from(state, seat)
    assert (state.phase, state.player) == (MOVING, RED)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_quick_start_spreads_fourteen_men_each_over_every_territory(players):
    game = rs.load("blitz", players=players, variant="quick")
    one, other = played(game, "lot 1"), played(game, "lot 2")
    assert (one.phase, one.player) == (MOVING, RED) and one.field.cells != other.field.cells
    for army in one.field.men:
        assert len(army) == 14 and len({game.island.territory_of[cell] for cell in army}) == 2 * players + 1


def test_a_man_steps_along_a_line_and_not_into_the_sea():
    assert legal(position(["b6", "g2"])) == {"b6-b7", "b6-b5", "b6-c6"}


def test_a_man_jumps_friend_foe_or_tower_if_the_point_behind_is_free():
    state = position(["e5 e6", "d5 e4 e3"], ["", "f5"])
    assert {move for move in legal(state) if move.startswith("e5")} == {"e5-e7", "e5-c5", "e5-g5"}


def test_jumps_chain_round_corners_may_stop_anywhere_and_take_nothing():
    state = position(["b5", "c5 d6 e7"])
    assert legal(state) == {"b5-a5", "b5-b6", "b5-b4", "b5-d5", "b5-d7", "b5-f7"}
    assert men(play(state, "b5-f7"), BLUE) == {"c5", "d6", "e7"}


def test_a_tower_never_moves():
    assert all(move.startswith("b6") for move in legal(position(["b6", "g2"], ["e5"])))


@pytest.mark.parametrize(
    ("armies", "keeps", "move", "left"),
    [
        pytest.param(["d5 f6", "e5"], None, "f6-f5", "", id="between two men"),
        pytest.param(["f6", "e5"], ["d5"], "f6-f5", "", id="between a man and his tower"),
        pytest.param(["b4", "a5"], None, "b4-b5", "", id="against the sea"),
        pytest.param(["b4", "a5"], None, "b4-a4", "", id="against a bay"),
        pytest.param(["f6", "e5"], None, "f6-f5", "e5", id="not without an anvil"),
        pytest.param(["d4 f7", "e5"], None, "f7-f6", "e5", id="not diagonally"),
        pytest.param(["c5 f6", "d5 e5"], None, "f6-f5", "d5 e5", id="not two in a row"),
        pytest.param(["c5 g5 e3 e6", "d5 f5 e4"], None, "e6-e5", "", id="three at once"),
        pytest.param(["d11", "c10", "b10"], None, "d11-d10", "", id="against a third player's man"),
        pytest.param(["f8", "e7", "d7", ""], None, "f8-f7", "", id="against a partner's man"),
        pytest.param(["f8", "e7", "", ""], ["", "", "d7"], "f8-f7", "", id="against a partner's tower"),
        pytest.param(["f8", "e7", "", "d7"], None, "f8-f7", "e7", id="not against the victim's partner"),
    ],
)
def test_custody(armies, keeps, move, left):
    assert men(play(position(armies, keeps), move), BLUE) == set(left.split())


def test_a_chain_of_jumps_captures_only_where_it_ends():
    state = position(["b5 c5 d6 f5", "e5"])
    assert men(play(state.clone(), "b5-d5"), BLUE) == set()
    assert men(play(state, "b5-d7"), BLUE) == {"e5"}


def test_a_partner_is_never_captured():
    assert men(play(position(["d7 f8", "b10", "e7", ""]), "f8-f7"), YELLOW) == {"e7"}


@pytest.mark.parametrize(("armies", "move"), [(["e6", "d5 f5 g7"], "e6-e5"), (["a4", "b5"], "a4-a5")])
def test_a_man_may_step_into_custody_unharmed(armies, move):
    assert men(play(position(armies), move), RED) == {move[3:]}


@pytest.mark.parametrize(("players", "anvil", "victim", "site"), [(3, "f10", "e10", "d10"), (4, "f9", "e9", "d9")])
def test_a_new_tower_captures_against_a_third_players_or_a_partners_tower(players, anvil, victim, site):
    state = position(["b10", victim, "", ""][:players], ["", "", anvil])
    assert men(play(state, "b10-c10", f"tower {site}"), BLUE) == set()


def test_the_captor_may_go_on_only_by_capturing_again():
    state = play(position(["b6 h5", "a5 b3 i4 d5"]), "b6-b5")
    assert state.player == RED and legal(state) == {"b5-b4", "stop"}
    assert play(state.clone(), "stop").player == BLUE
    assert men(play(state, "b5-b4"), BLUE) == {"i4", "d5"} and state.player == BLUE


def test_with_the_option_any_man_may_go_on():
    state = play(position(["b6 h5", "a5 b3 i4 d5"], follow_up="any-man"), "b6-b5")
    assert legal(state) == {"b5-b4", "h5-h4", "h5-i5", "stop"}


def test_a_player_alone_in_a_territory_may_raise_a_tower_on_any_free_point_of_it():
    state = play(position(["b8", "g2"]), "b8-c8")
    sites = "b9 c9 d9 a8 b8 d8 a7 b7 c7 d7 b6"
    assert legal(state) == {"stop", *(f"tower {name}" for name in sites.split())}
    assert towers(play(state.clone(), "stop"), RED) == set()
    assert towers(play(state, "tower b7"), RED) == {"b7"} and state.player == BLUE


def test_one_enemy_man_or_ones_own_tower_prevents_a_claim():
    assert play(position(["b8", "b6"]), "b8-c8").player == BLUE
    assert play(position(["b8", "g2"], ["a7"]), "b8-c8").player == BLUE


def test_a_partners_man_does_not_prevent_a_claim_but_cannot_make_it():
    assert "tower b9" in legal(play(position(["b10", "g4", "a9", ""]), "b10-c10"))
    assert play(position(["g5", "g4", "a9", ""]), "g5-f5").player == BLUE


def test_a_captured_tower_is_replaced_though_its_men_remain():
    state = play(position(["b5 d6", "a4"], ["", "c5"]), "d6-d5")
    assert (towers(state, RED), towers(state, BLUE), men(state, BLUE)) == ({"c5"}, set(), {"a4"})


def test_a_tower_that_replaces_another_captures_nothing():
    state = play(position(["b5 d6 c3", "c4"], ["", "c5"]), "d6-d5")
    assert (towers(state, RED), men(state, BLUE)) == ({"c5"}, {"c4"})


def test_a_tower_falls_with_its_last_defender():
    state = play(position(["b6", "a5 g2"], ["", "d5"]), "b6-b5")
    assert (towers(state, RED), towers(state, BLUE)) == ({"d5"}, set())


def test_a_tower_left_alone_stands_until_an_enemy_walks_in():
    state = play(position(["b6", "c7 g2"], ["", "d5"]), "b6-b7")
    assert towers(state, BLUE) == {"d5"}
    assert towers(play(position(["b6", "g2"], ["", "d5"]), "b6-b5"), RED) == {"d5"}


@pytest.mark.parametrize(
    ("armies", "keeps", "moves", "returns"),
    [
        (["b8", "g2"], ["e5 f7"], ["b8-c8", "tower b7"], [1, -1]),
        (["b11", "g11", "h11"], ["c8 f10"], ["b11-c11", "tower b10"], [1, -0.5, -0.5]),
        (["b10", "g4", "", ""], ["e7 f9", "", "g7 k8"], ["b10-c10", "tower b9"], [0.5, -0.5, 0.5, -0.5]),
    ],
)
def test_three_towers_win_or_five_for_a_team(armies, keeps, moves, returns):
    state = play(position(armies, keeps), *moves)
    assert (state.ending, state.returns(), state.game.in_teams) == ("towers", returns, len(armies) == 4)


def test_a_partner_with_all_three_towers_up_raises_no_more_and_borrows_one_for_a_capture():
    assert play(position(["b10", "g4", "", ""], ["e7 f9 g7"]), "b10-c10").player == BLUE
    state = play(position(["b9", "d11", "", ""], ["e7 f9 g7", "a10"]), "b9-b10")
    assert towers(state, YELLOW) == {"a10"} and not state.is_terminal()


def test_a_player_who_cannot_move_passes_and_one_with_no_men_is_passed_over():
    assert legal(position(["e1", "e2 e3"])) == {"stop"}
    assert play(position(["b11", "", "d12"]), "b11-b10").player == YELLOW


def test_the_cap_counts_turns():
    state = play(position(["b8", "b6"], max_rounds=1), "b8-c8", "b6-b7")
    assert (state.ending, state.winners) == ("capped", [])


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_quick_list_of_captures_is_what_trying_every_move_finds(players):
    game, rng = rs.load("blitz", players=players, variant="quick"), random.Random(players)
    state, found = played(game, "lot 3"), 0
    for _ in range(40):
        field, seat = state.field, max(0, state.player)
        tried = [move for move in field.moves(seat) if field.copy().march(seat, move)]
        assert sorted(field.strikes(seat, ANY_MAN)) == sorted(tried)
        for man in field.men[seat]:
            assert sorted(field.strikes(seat, man)) == sorted(move for move in tried if move // SPAN == man)
        found += len(tried)
        if not state.is_terminal():
            state.apply_action(state.random_action(rng))
    assert found > 20


@pytest.mark.parametrize(
    ("part", "key", "value", "cause"),
    [
        ("modules", 0, 7, 'Module 1 .* object with "territories"'),
        ("modules", 0, {"territories": ["A"]}, 'lacks "rows"'),
        ("modules", 0, {"territories": ["A"], "rows": ["aaab"]}, "Row 1 of module 1 .* has 'b'"),
        ("modules", 0, {"territories": ["A"], "rows": ["aa.aa"]}, "all joined"),
        ("modules", 1, {"territories": ["A", "B"], "rows": ["aaaa.bbbb"]}, "not in one piece"),
        ("modules", 1, {"territories": ["A"], "rows": ["aaaa"]}, "1, 2, 3 and 3"),
        ("layouts", "3", [], '"3" of the "layouts" .* 1 to 9'),
        ("layouts", "2", [[[3, 0, 0, 4]]], "quarter turns"),
        ("layouts", "2", [[[3, 0, 0, 0], [1, 3, 4, 0]]], "with 2, 3 territories"),
        ("layouts", "2", [[[3, 0, 0, 0], [2, 0, 0, 0]]], "overlap"),
        ("layouts", "2", [[[3, 0, 0, 0], [2, 9, 9, 0]]], "does not touch"),
        ("layouts", "2", [[[3, 8, 0, 0], [2, 10, 3, 0]]], "does not fit"),
    ],
)
def test_a_faulty_map_is_refused_with_the_cause(part, key, value, cause):
    content = default_map()
    content[part][key] = value
    with pytest.raises(rs.RandolphError, match=cause):
        rs.load("blitz", map=content)


def test_a_map_must_be_one_have_room_for_the_armies_and_have_the_layout():
    small = default_map()
    small["modules"][2]["rows"] = ["aaaa", "bbbb", "cccc"]
    small["layouts"]["2"] = [[[3, 0, 3, 0], [2, 4, 1, 0]]]
    for options, cause in [
        ({"map": []}, 'object with "modules"'),
        ({"map": small}, "has 36 points"),
        ({"layout": 4}, "at most 3"),
    ]:
        with pytest.raises(rs.RandolphError, match=cause):
            rs.load("blitz", **options)


def test_an_owners_map_is_played_and_drawn():
    content = default_map()
    content["modules"][2]["territories"][0] = "Fish & <Chips>"
    assert "Fish &amp; &lt;Chips&gt;" in rs.load("blitz", map=content).new_state()._repr_svg_()


def test_the_bots_take_a_winning_tower_and_the_review_proves_it():
    state = position(["b5 d6", "a4 c3 g2"], ["b8 f7", "c5"])
    sight, rng, win = Sight(state, RED, []), random.Random(0), state.string_to_action("d6-d5")
    assert {finish(make_bot(state.game, level).think(sight, rng)) for level in bots.BOTS.levels} == {win}
    assert "wins" in finish(catalog.adviser_of(state.game)(sight, rng)).reason
    verdict = finish(catalog.judge_of(state.game)(sight, win, rng))
    assert verdict.proven and verdict.with_played == [1, 0]


def test_the_log_tells_the_route_and_the_captures():
    state = position(["b5 h7", "c5 d6 e7 g7"])
    view, action = catalog.view_of(state.game), state.string_to_action("b5-f7")
    step = Step(state.clone(), state.event(action, RED), play(state, "b5-f7"))
    assert view.narrate(step) == "Red jumps b5-d5-d7-f7, capturing g7."


def test_the_chance_of_losing_two_territories_agrees_with_a_count_of_every_placing():
    sizes = [3, 4, 5]
    points = [territory for territory, size in enumerate(sizes) for _ in range(size)]
    spreads = [sorted(army.count(territory) for territory in range(3)) for army in combinations(points, 8)]
    lost = sum(spread[0] + spread[1] <= 4 for spread in spreads)
    assert study.chance_of_losing_two(sizes, 8) == Fraction(lost, len(spreads))


def test_the_exercises_agree_with_their_solutions():
    assert rs.exercise("blitz", "safe-army").right_answers() == [5 * 5]
    assert rs.exercise("blitz", "coast").right_answers() == ["d7-e7"]


def test_a_puzzle_counts_turns_even_when_the_enemy_has_no_man_left_to_move():
    # From h8, Barleyfold's h6 is two steps away, and Blue is passed over between them.
    state = rs.load("blitz").position(["h8", ""], ["g9 b8", ""])
    search = Forcing(catalog.spec("blitz").goal, state)
    assert [finish(search.wins([], within)) for within in (1, 2)] == [False, True]


def test_a_touch_that_plays_no_move_says_why():
    def why(state, name, *chosen):
        island = state.game.island
        return catalog.view_of(state.game).why_not(
            state, RED, Touch(art.centre(island, island.named(name)), "", chosen)
        )

    raid = position(["b5 h7 d8 h4", "c5 d6 e7 g7 g9 e8 b7 f5"])
    assert "That man is Blue's" in why(raid, "c5")
    assert "cannot get there" in why(raid, "c4", "b5")
    assert why(raid, "b5") == why(raid, "f7", "b5") == ""
    assert "Only the man who has just captured" in why(play(raid, "b5-f7"), "h4")
    assert "still an enemy man in Barleyfold" in why(play(position(["c8", "h4"]), "c8-c7"), "g5")
