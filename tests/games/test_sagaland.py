"""Sagaland, rule by rule. In these positions tree A hides the first treasure, B the second, and so on."""

import json
import random
from fractions import Fraction

import pytest

import randolph_sim as rs
from randolph_sim.analysis.studies import Study
from randolph_sim.bots.memory import Memory
from randolph_sim.engine.game import HIDDEN
from randolph_sim.engine.rng import KeyedRandom
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.games.sagaland.belief import Belief
from randolph_sim.games.sagaland.bots import strong
from randolph_sim.games.sagaland.forest import default_map
from randolph_sim.games.sagaland.rules import TREASURES
from randolph_sim.games.sagaland.ui import odds
from randolph_sim.play import frames
from randolph_sim.play.match import Match
from randolph_sim.play.records import Record
from randolph_sim.play.viewer import Viewer
from randolph_sim.scene.touch import Touch
from randolph_sim.stats.experiments import odds_rows
from tests.support import legal, play, played

PLANTING = [f"hide {treasure}" for treasure in TREASURES]


def position(*pawns, card="slipper", **options):
    """The first seat is about to throw. Space 36 is the key, 15 the bridge, and 38, 41 and 44 are trees A to C."""
    state = played(rs.load("sagaland", len(pawns), **options), *PLANTING, f"card {card}")
    for seat, name in enumerate(pawns):
        if name != "village":
            state.pawns[seat] = state.game.forest.net.names.index(str(name))
    return state


def places(state):
    names = [*map(int, state.game.forest.net.names), "village"]
    return [names[space] for space in state.pawns]


def on_the_key():
    """Red has won the slipper, the dove is up, and Blue has had a turn."""
    state = play(position(35, 5), "dice 1 4", "1 to 36", "name tree C", "card dove")
    return play(state, "dice 1 2", "1 to 6", "2 to 8")


def match_after(*moves, seats=("human", "human")):
    game = rs.load("sagaland", len(seats))
    state, actions = game.new_state(), []
    for name in [*PLANTING, "card slipper", *moves]:
        actions.append(state.string_to_action(name))
        state.apply_action(actions[-1])
    return Match(Record(game, list(seats), 1, actions))


def test_the_board_has_the_spaces_and_links_of_the_real_one():
    forest = rs.load("sagaland").forest
    assert (forest.net.size, sum(map(len, forest.net.beside)) // 2, len(forest.trees)) == (118, 127, 13)


@pytest.mark.parametrize("players", range(2, 7))
def test_everyone_starts_in_the_village_and_each_tree_hides_another_treasure(players):
    state = played(rs.load("sagaland", players), *PLANTING[:12])
    assert legal(state) == {"hide gingerbread"} and places(state) == ["village"] * players
    assert [weight for _, weight in play(state, "hide gingerbread").chance_outcomes()] == [1] * 13


def test_the_dice_are_two_fair_ones():
    state = position(5, 20)
    weights = {state.action_to_string(action): weight for action, weight in state.chance_outcomes()}
    assert (sum(weights.values()), weights["dice 3 3"], weights["dice 2 5"]) == (36, 1, 2)


def test_either_die_comes_first_and_a_pawn_turns_back_only_between_them():
    state = play(position(3, 20), "dice 2 3")
    assert legal(state) == {"2 to 1", "2 to 5", "3 to 6", "3 to 92"}
    assert legal(play(state, "2 to 5")) == {"3 to 2", "3 to 8", "3 to 63"}
    assert play(state, "3 to 2", "dice 1 2").current_player() == 1


def test_the_first_step_from_the_village_is_the_gate():
    assert legal(play(position("village", 20), "dice 1 4")) == {"1 to 1", "4 to 4"}


def test_a_pawn_that_is_passed_stays_and_one_that_is_stopped_on_goes_home_with_either_die():
    state = play(position(1, 2, 3, 7), "dice 2 4", "2 to 3", "4 to 7")
    assert places(state) == [7, 2, "village", "village"]


def test_a_stop_on_a_blue_space_shows_its_treasure_to_that_player_alone():
    state = play(position(37, 20), "dice 1 3", "1 to 38", "3 to 41")
    assert state.observation(0)["under"] == [0, 1] + [HIDDEN] * 11
    assert state.observation(1)["under"] == [HIDDEN] * 13
    assert legal(state) == {"put back"}


def test_passing_a_blue_space_shows_nothing():
    assert play(position(37, 20), "dice 2 3", "2 to 39").observation(0)["under"] == [HIDDEN] * 13


def test_the_key_takes_the_full_count_of_one_die_and_then_a_tree_must_be_named():
    assert not any(name.endswith(" 36") for name in legal(play(position(25, 5), "dice 3 4")))
    assert legal(play(position(25, 5), "dice 2 4", "2 to 36")) == {f"name tree {tree}" for tree in "ABCDEFGHIJKLM"}


def test_the_right_tree_is_shown_to_all_and_wins_the_card_which_leaves_the_pack():
    state = play(position(35, 5), "dice 1 4", "1 to 36", "name tree C")
    assert state.cards_of(0) == 1 and state.observation(1)["under"][2] == 2
    assert legal(state) == {f"card {treasure}" for treasure in TREASURES if treasure != "slipper"}


def test_a_wrong_tree_is_seen_by_its_namer_alone_who_goes_home():
    state = play(position(35, 5), "dice 1 4", "1 to 36", "name tree A", "put back")
    assert places(state) == ["village", 5] and state.cards_of(0) == 0 and TREASURES[state.card] == "slipper"
    assert [state.observation(seat)["under"][0] for seat in range(2)] == [0, HIDDEN]


def test_on_the_key_the_next_turn_is_a_guess_or_a_throw():
    assert len(legal(on_the_key(), "name")) == 13
    assert play(on_the_key(), "name tree D").cards_of(0) == 2
    assert places(play(on_the_key(), "name tree E"))[0] == "village"
    assert legal(play(on_the_key(), "throw", "dice 1 2")) == {"1 to 35", "2 to 25"}


def test_after_two_turns_on_the_key_a_pawn_must_leave_and_may_not_step_back():
    state = play(on_the_key(), "name tree D", "card crown", "dice 1 2", "1 to 9", "2 to 11", "dice 2 2")
    assert "change the card" not in legal(state)
    assert legal(play(state, "2 to 25")) == {"2 to 23", "2 to 27"}


def test_a_pawn_on_the_key_can_be_sent_home():
    state = play(position(35, 25), "dice 1 4", "1 to 36", "name tree C", "card dove", "dice 2 5", "2 to 36")
    assert places(state) == ["village", 36]


def test_the_third_card_wins():
    state = position(35, 5, 7)
    state.won[0] = 0b11
    play(state, "dice 1 4", "1 to 36", "name tree C")
    assert (state.ending, state.returns()) == ("heir", [1, -0.5, -0.5])


def test_only_a_double_casts_a_spell_and_only_instead_of_walking():
    assert not legal(play(position(5, 20), "dice 2 3"), "fly")
    state = play(position(5, 20), "dice 2 2")
    assert {"fly to the castle", "change the card", "fly to tree M", "2 to 7"} <= legal(state)
    assert legal(play(state, "2 to 7")) == {"2 to 5", "2 to 9", "2 to 87"}


def test_the_first_spell_flies_to_a_free_blue_space_and_looks():
    state = play(position(5, 38), "dice 6 6")
    assert "fly to tree A" not in legal(state)
    play(state, "fly to tree B", "put back")
    assert places(state) == [41, 38] and state.observation(0)["under"][1] == 1 and state.mover == 1


def test_the_second_spell_flies_to_the_space_beyond_the_bridge():
    assert places(play(position(5, 15), "dice 1 1", "fly to the castle")) == [15, "village"]


def test_the_third_spell_shuffles_the_cards_and_the_same_one_may_stay():
    state = play(position(5, 20), "dice 4 4", "change the card")
    assert len(legal(state)) == 13
    assert places(play(state, "card slipper")) == [5, 20] and state.mover == 1


def test_the_limit_of_rounds_stops_the_game():
    state = play(position(5, 20, max_rounds=1), "dice 1 2", "1 to 6", "2 to 8", "dice 1 2", "1 to 21", "2 to 23")
    assert (state.ending, state.returns()) == ("capped", [0, 0])


def test_a_resampled_forest_never_puts_a_treasure_where_it_was_wrongly_named():
    state, rng = play(position(35, 5), "dice 1 4", "1 to 36", "name tree A"), random.Random(1)
    guesses = [state.resample(1, rng).under for _ in range(200)]
    assert {under[0] for under in guesses} == set(range(13)) - {2}
    assert all(sorted(under) == list(range(13)) for under in guesses)


def test_the_screen_and_the_log_forget_a_treasure_once_its_tree_is_put_back():
    seats = ("human", "easy")
    assert "hides the mirror" in frames.frame(Viewer(match_after("dice 1 1", "fly to tree B", seats=seats)))["status"]
    later = match_after("dice 1 1", "fly to tree B", "put back", seats=seats)
    assert "mirror" not in json.dumps([frames.frame(Viewer(later)), later.journal(0).log])


def test_the_next_player_at_the_screen_sees_no_treasure_and_cannot_undo_to_one():
    match = match_after("dice 1 1", "fly to tree B")
    viewer = Viewer(match)
    viewer.lift_curtain()
    assert "mirror" in json.dumps(frames.frame(viewer))
    viewer.move(match.state.string_to_action("put back"))
    finish(match.step())
    assert viewer.curtained and not match.undo_points and "mirror" not in json.dumps(frames.frame(viewer))
    viewer.lift_curtain()
    assert "mirror" not in json.dumps([frames.frame(viewer), viewer.log, finish(viewer.hint()).reason])


def test_a_new_card_cannot_be_taken_back_at_a_shared_screen():
    assert not match_after("dice 1 1", "change the card", "card dove").undo_points


RED_RUNS = ["put back", "dice 1 2", "1 to 1", "2 to 3", "dice 1 1", "fly to the castle"]


def test_a_watcher_suspects_the_tree_that_a_runner_has_seen():
    table = match_after("dice 1 1", "fly to tree C", *RED_RUNS, "dice 2 2").table
    belief = Belief(table.sight(1), Memory(), True)
    assert belief.chances.index(belief.chance) == 2 and belief.threat(0) > 0
    assert table.game.action_name(finish(strong(table.game).advise(table.sight(1), KeyedRandom(1))).action) in (
        "change the card",
        "fly to tree C",
        "fly to the castle",
    )


def test_a_watcher_calls_the_bluff_of_a_runner_who_never_saw_the_right_tree():
    blue_finds_it = ["put back", "dice 1 1", "fly to tree C", "put back", "dice 1 1", "fly to the castle", "dice 2 2"]
    sight = match_after("dice 1 1", "fly to tree A", *blue_finds_it).table.sight(1)
    assert Belief(sight, Memory(), True).threat(0) == 0 < Belief(sight, Memory(), False).threat(0)


def test_a_bot_that_has_forgotten_does_not_read_the_treasure_from_the_state():
    sight = match_after("dice 1 1", "fly to tree C", *RED_RUNS).table.sight(0)
    assert Belief(sight, Memory(), False).chance == 1
    assert Belief(sight, Memory(span=0), False).chance == pytest.approx(1 / 13)


def test_the_odds_agree_with_counts_by_hand():
    forest = rs.load("sagaland").forest
    assert odds.key_chance(forest, odds.space_at(forest, 1)) == Fraction(11 + 8, 36)
    assert [odds.second_card_chance(seen) for seen in (1, 6, 12, 13)] == [Fraction(1, 12), Fraction(1, 2), 1, 1]


def test_trials_played_by_the_rules_agree_with_the_exact_odds():
    for experiment in odds.experiments(rs.load("sagaland")):
        for row in odds_rows(experiment, 500, 1):
            assert abs(row["estimate"] - Fraction(row["exact"])) <= row["high"] - row["low"], row


def test_the_study_shows_that_skill_wins_and_games_end():
    stored = Study(catalog.info("sagaland"))
    assert stored.chance("strong against random").low >= 0.9
    assert all(stored.chance(f"{players} players", "heir").value >= 0.98 for players in range(2, 7))


def test_sorting_a_maps_keys_changes_neither_the_spaces_numbers_nor_the_trees_letters():
    ours, resaved = (rs.load("sagaland", map=text).forest for text in (None, json.dumps(default_map(), sort_keys=True)))
    assert (resaved.net.names, resaved.trees, resaved.ends) == (ours.net.names, ours.trees, ours.ends)


def test_a_users_map_changes_the_walks():
    content = default_map()
    content["paths"]["short cut"] = ["3", "40"]
    assert "1 to 40" in legal(play(position(3, 20, map=json.dumps(content)), "dice 1 2"))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda content: content.pop("key"), 'lacks "key"'),
        (lambda content: content.update(tress=1), "no field.*trees"),
        (lambda content: content.update(key="999"), "which is no space"),
        (lambda content: content.update(key="38"), "different spaces"),
        (lambda content: content.update(paths=[]), "must be a JSON object"),
        (lambda content: content["trees"].pop(), "13 trees, not 12"),
        (lambda content: content["trees"].__setitem__(0, "39"), "a space and a place"),
        (lambda content: content["paths"].pop("key spur"), "No way .* to '35'"),
        (lambda content: content["paths"].update(again=["1", "2"]), "'again' .* a second time"),
        (lambda content: content["spaces"].update({"2": [153, 452]}), "apart"),
        (lambda content: content["spaces"].update({"2": [5000, 4]}), "Space '2' .*x from 20 to 1020"),
        (lambda content: content["spaces"].update({"<b>": [30, 30]}), "letters or digits"),
    ],
)
def test_a_faulty_map_is_refused_with_the_cause(change, message):
    content = default_map()
    change(content)
    with pytest.raises(rs.RandolphError, match=message):
        rs.load("sagaland", map=content)


def test_the_exercises_agree_with_their_solutions():
    assert rs.exercise("sagaland", "beside-the-key").right_answers() == [Fraction(11 + 8, 36)]
    assert rs.exercise("sagaland", "new-card").right_answers() == [Fraction(6, 13)]


def test_a_touch_that_plays_no_move_is_told_the_rule():
    state = play(position(25, 5), "dice 3 4")
    view, forest = catalog.view_of(state.game), state.game.forest

    def why(space, sprite=""):
        return view.why_not(state.masked(0), 0, Touch(forest.places[forest.net.names.index(space)], sprite))

    assert "exactly 3 or 4" in why("24") and "exact count" in why("36")
    assert "stop on the blue space" in why("38", "tree-0")
    state = play(position(25, 38), "dice 3 3")
    assert "blue space that is free" in why("38", "tree-0")
