"""Les Mabouls (Dubio), rule by rule, on positions built by hand."""

import json
import math
import random
from collections import Counter
from fractions import Fraction

import pytest

import randolph_sim as rs
from randolph_sim.analysis.simulation import play as play_game
from randolph_sim.analysis.studies import Study
from randolph_sim.bots.base import Sight
from randolph_sim.bots.memory import Memory
from randolph_sim.bots.table import make_bot
from randolph_sim.engine.game import HIDDEN
from randolph_sim.engine.rng import KeyedRandom
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.games.les_mabouls.house import NAMES, OUR_HOUSE, default_map
from randolph_sim.games.les_mabouls.recall import recalled
from randolph_sim.games.les_mabouls.rules import CALLING, FILLING, MOVING, NONE
from randolph_sim.games.les_mabouls.ui import art, odds
from randolph_sim.play import frames
from randolph_sim.play.match import Match
from randolph_sim.play.records import Record
from randolph_sim.play.viewer import Viewer
from randolph_sim.scene.touch import Touch
from randolph_sim.stats.experiments import odds_rows
from tests.support import legal_in_order, play, undone

SLUG = "les-mabouls"
NEIGHBOURS = OUR_HOUSE.neighbours
DOORS = [(room, other) for room in range(17) for other in NEIGHBOURS[room]]
LETTERS = "rbygk"
ROUND_THE_PARLOUR = {"observatory": "k", "library": "r", "study": "yg", "rotunda": "bb"}


def stops(state):
    return {name[3:-2] for name in legal_in_order(state)}


def colours(letters):
    return [LETTERS.index(letter) for letter in letters]


def held(state, room):
    return "".join(LETTERS[colour] for colour in state.holes[3 * NAMES.index(room) :][:3] if colour != NONE)


def position(marbles=ROUND_THE_PARLOUR, belly="gry", rooms=("parlour", "cellar"), stored=0, **options):
    """Red is to move. A belly is written oldest first, and k is black."""
    state = rs.load(SLUG, len(rooms), **options).new_state()
    for room, letters in marbles.items():
        first = 3 * NAMES.index(room)
        state.holes[first : first + len(letters)] = colours(letters)
    state.supply, state.rooms = [0] * 5, [NAMES.index(room) for room in rooms]
    state.bellies = [colours(belly)] + [colours("kkk") for _ in rooms[1:]]
    state.phase, state.player, state.turns = MOVING, 0, len(rooms)
    state.stored[0] = stored
    return state


def first_turn():
    state = position({"library": "g", "study": "rk", "parlour": "y", "gallery": "b"}, rooms=("observatory", "cellar"))
    state.phase, state.turns, state.bellies = FILLING, 0, [[], []]
    return state


def test_the_house_has_seventeen_rooms_and_is_the_same_from_each_corner():
    turned = [(room + 4) % 16 for room in range(16)] + [16]
    assert len(set(NAMES)) == 17
    assert {frozenset(door) for door in DOORS} == {frozenset(turned[room] for room in door) for door in DOORS}
    assert [NAMES[room] for room in NEIGHBOURS[0]] == ["library", "study", "parlour"]


@pytest.mark.parametrize(
    ("players", "corners"),
    [(2, "observatory cellar"), (3, "observatory belfry cellar"), (4, "observatory belfry cellar greenhouse")],
)
def test_each_question_mark_starts_in_a_corner(players, corners):
    assert [NAMES[room] for room in rs.load(SLUG, players).new_state().rooms] == corners.split()


@pytest.mark.parametrize("variant", ["scattered", "by-hand"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_all_37_marbles_are_spread_within_the_rules(variant, players):
    for seed in range(10):
        state, rng = rs.load(SLUG, players, variant).new_state(), random.Random(seed)
        for _ in range(37):
            action = state.random_action(rng)
            assert state.player < 0 or f"put {['red', 'blue', 'yellow', 'green'][state.player]}" not in (
                state.action_to_string(action)
            )
            state.apply_action(action)
        rooms = [held(state, room) for room in NAMES]
        assert Counter("".join(rooms)) == {"r": 7, "b": 7, "y": 7, "g": 7, "k": 9}
        assert all(room.count(letter) <= 2 for room in rooms for letter in room)
        assert all(rooms[room] for corner in state.rooms for room in NEIGHBOURS[corner])
        assert (state.phase, state.player) == (FILLING, 0)


def test_the_players_place_the_marbles_unless_they_ask_for_the_lot():
    assert play(rs.load(SLUG).new_state(), "put blue in study").player == 1
    assert rs.load(SLUG, variant="scattered").new_state().is_chance_node()


def test_a_room_takes_two_alike_and_three_in_all():
    state = play(rs.load(SLUG, variant="by-hand").new_state(), "put black in study", "put black in study")
    assert {name for name in legal_in_order(state) if "study" in name} == {
        f"put {c} in study" for c in ("blue", "yellow", "green")
    }
    assert not any("study" in name for name in legal_in_order(play(state, "put blue in study")))


def test_the_last_marbles_go_where_a_first_turn_needs_them_and_nobody_places_their_own():
    state = rs.load(SLUG, variant="by-hand").new_state()
    state.supply = [0, 6, 0, 0, 0]
    assert {name.split(" in ")[1] for name in legal_in_order(state)} == {*NAMES[1:4], *NAMES[9:12]}
    assert play(state, "put blue in study").player == 0


def test_the_first_turn_takes_one_marble_from_each_room_beside_the_corner_without_a_call():
    state = first_turn()
    assert stops(state) == {"library", "study", "parlour"}
    assert stops(play(state, "go study 1")) == {"library", "parlour"}
    play(state, "go parlour 1", "go library 1")
    assert (state.bellies[0], NAMES[state.rooms[0]], state.player) == (colours("ryg"), "library", 1)
    assert held(state, "study") == "k"


def test_a_move_goes_through_a_door_and_the_call_comes_before_the_swallow():
    state = position({**ROUND_THE_PARLOUR, "ballroom": "k"})
    assert stops(state) == {"observatory", "library", "study", "rotunda"}
    play(state, "go study 2")
    assert legal_in_order(state) == ["call red", "call blue", "call yellow", "call green", "call black"]
    assert held(state, "study") == "yg"


def test_the_oldest_marble_comes_out_and_a_right_call_puts_it_anywhere_and_plays_on():
    state = play(position(), "go study 1", "call green")
    assert state.bellies[0] == colours("ryy") and len(legal_in_order(state)) == 17
    play(state, "put green in belfry")
    assert (held(state, "belfry"), state.player, state.phase) == ("g", 0, MOVING)


def test_a_marble_goes_back_by_the_rules_of_placing():
    state = play(position({**ROUND_THE_PARLOUR, "belfry": "gg", "pantry": "rby"}), "go library 1", "call green")
    assert {f"put green in {room}" for room in NAMES} - set(legal_in_order(state)) == {
        "put green in belfry",
        "put green in pantry",
    }


def test_ones_own_marble_rightly_called_is_stored_and_the_turn_goes_on():
    state = play(position(belly="rgy"), "go study 1", "call red")
    assert (state.stored, state.player, state.phase) == ([1, 0], 0, MOVING)


def test_a_wrong_call_ends_the_turn_and_the_marble_goes_back():
    state = play(position(), "go study 1", "call red")
    assert state.player == 0
    play(state, "put green in belfry")
    assert (state.player, state.bellies[0], held(state, "belfry")) == (1, colours("ryy"), "g")


def test_ones_own_miscalled_marble_is_put_back_by_the_next_player():
    state = play(position(belly="rgy", stored=5), "go study 1", "call green")
    assert state.player == 1
    play(state, "put red in belfry")
    assert (state.stored, state.player, state.phase) == ([5, 0], 1, MOVING)


def test_the_sixth_marble_wins():
    state = play(position(belly="rrr", stored=4), "go study 1", "call red")
    assert not state.is_terminal()
    assert play(state, "go library 1", "call red").returns() == [1, -1]


def test_an_empty_room_is_passed_through_but_one_with_marbles_is_not():
    marbles = {"observatory": "k", "library": "k", "study": "k", "gallery": "k"}
    marbles |= {"ballroom": "k", "dining room": "k", "nursery": "k"}
    assert stops(position(marbles)) == set(marbles) - {"gallery"}


def test_a_run_of_empty_rooms_is_passed_through_and_may_lead_back():
    assert stops(position({"greenhouse": "k", "parlour": "r"})) == {"greenhouse", "parlour"}


def test_a_room_whose_pedestal_is_taken_is_passed_through():
    state = position({**ROUND_THE_PARLOUR, "gallery": "k"}, rooms=("parlour", "study"))
    assert stops(state) == {"observatory", "library", "rotunda", "gallery"}


def test_a_rivals_last_marble_in_the_house_is_safe_but_ones_own_and_an_absent_players_are_not():
    state = position({"observatory": "k", "library": "r", "study": "bby", "rotunda": "k"}, "kkk")
    assert "go study 2" in legal_in_order(state)
    play(state, "go study 1", "call black", "put black in parlour", "go library 1", "call black")
    assert legal_in_order(play(state, "put black in library"), "go study") == ["go study 3"]


@pytest.mark.parametrize(("safe", "room"), [(True, "gallery"), (False, "study")])
def test_a_room_with_only_a_rivals_last_marble_is_passed_through(safe, room):
    marbles = {"observatory": "k", "library": "k", "study": "b", "rotunda": "k", "gallery": "k"}
    assert stops(position(marbles, last_is_safe=safe)) == {"observatory", "library", "rotunda", room}


def test_the_screen_says_why_a_last_marble_cannot_be_swallowed():
    state = position({**ROUND_THE_PARLOUR, "rotunda": "b"})
    view = catalog.view_of(state.game)
    assert "Blue's last marble" in view.prompt(state, 0) and "last" not in view.prompt(position(), 0)


def test_strong_bots_do_not_hold_each_other_hostage_for_ever():
    game = rs.load(SLUG, 2, "scattered", max_turns=20)
    assert {play_game(game, "strong", seed).state.ending for seed in range(12)} == {"six-marbles"}


def test_a_player_who_can_reach_no_marble_misses_the_turn():
    state = position({"library": "kk"}, rooms=("parlour", "cellar", "belfry"))
    play(state, "go library 1", "call red", "put green in library")
    assert (state.player, state.turns) == (0, 6)


@pytest.mark.parametrize(("options", "calls"), [({}, 6), ({"calls": 2}, 2)])
def test_a_turn_ends_after_its_last_call_and_play_goes_clockwise(options, calls):
    marbles = {"library": "kk", "parlour": "kk", "observatory": "k", "study": "k", "rotunda": "k"}
    state = position(marbles, "kkk", ("parlour", "belfry", "cellar"), **options)
    for made, room in enumerate(["library", "parlour"] * 3, 1):
        if made <= calls:
            play(state, f"go {room} 1", "call black", f"put black in {room}")
            assert state.player == (made == calls)


def test_the_limit_of_turns_caps_the_game():
    assert play(position(max_turns=3), "go study 1", "call red", "put green in belfry").ending == "capped"


def match_after(*names, seats=("human", "human")):
    """Red's wing holds green in the library, blue in the study and black in the parlour, one of each."""
    game = rs.load(SLUG, variant="by-hand")
    state, actions, rng = game.new_state(), [], random.Random(1)
    for name in ["put green in library", "put black in parlour", "put blue in study"]:
        actions.append(state.string_to_action(name))
        state.apply_action(actions[-1])
    while state.phase != FILLING:
        action = state.random_action(rng)
        if state.action_to_string(action).split(" in ")[1] not in NAMES[1:4]:
            actions.append(action)
            state.apply_action(action)
    match = Match(Record(game, list(seats), 0, actions))
    for name in names:
        match.move(match.state.string_to_action(name))
    return match


ONE_WAY = ["go library 1", "go study 1", "go parlour 1", "go pantry 1", "go kitchen 1", "go dining room 1"]
OTHER_WAY = ["go study 1", "go library 1", *ONE_WAY[2:]]


def test_the_screen_forgets_the_order_of_swallowed_marbles():
    one, other = match_after(*ONE_WAY), match_after(*OTHER_WAY)
    assert one.state.bellies[0] != other.state.bellies[0]
    assert json.dumps(frames.frame(Viewer(one))) == json.dumps(frames.frame(Viewer(other)))
    assert Viewer(one).log == Viewer(other).log
    assert one.state.observation(0)["bellies"] == [HIDDEN] * 6


def test_a_hint_tells_nothing_of_the_order_in_a_rivals_question_mark():
    hints = [finish(Viewer(match_after(*way[:3])).hint()) for way in (ONE_WAY, OTHER_WAY)]
    assert (hints[0].action, hints[0].reason) == (hints[1].action, hints[1].reason)


def test_between_people_undo_never_crosses_a_swallow():
    match = match_after(*ONE_WAY)
    assert not match.undo_points
    match.move(match.state.legal_actions()[0])
    assert undone(match).state.phase == MOVING
    match.move(match.state.string_to_action("call red"))
    assert not match.undo_points
    assert match_after(*ONE_WAY[:2], seats=("human", "easy")).undo_points


def test_resampling_shuffles_just_the_marbles_that_are_out_of_sight():
    state, rng = match_after(*ONE_WAY).state, random.Random(0)
    guesses = [state.resample(0, rng).bellies for _ in range(20)]
    assert all(sorted(red + blue) == sorted(state.bellies[0] + state.bellies[1]) for red, blue in guesses)
    assert len({tuple(red) for red, _ in guesses}) > 1


@pytest.mark.parametrize(("span", "red"), [(3, [HIDDEN] * 3), (5, [HIDDEN, 1, 4]), (6, [3, 1, 4])])
def test_a_rivals_marbles_crowd_ones_own_out_of_memory(span, red):
    table = match_after(*ONE_WAY).table
    assert recalled(table.sight(0), Memory(span=span)).bellies == [red, table.state.bellies[1]]


def test_the_hint_and_the_review_know_the_right_call():
    match = match_after(*ONE_WAY)
    match.move(match.state.legal_actions()[0])
    green, red = (match.state.string_to_action(name) for name in ("call green", "call red"))
    assert finish(match.hint(0)).action == green
    verdict = finish(catalog.judge_of(match.game)(match.table.sight(0), red, KeyedRandom(0)))
    assert verdict.best == green and verdict.with_best[0] > verdict.with_played[0]


@pytest.mark.parametrize(("level", "forgets"), [("easy", True), ("normal", True), ("strong", False)])
def test_only_the_strong_bot_never_miscalls(level, forgets):
    game, miscalls = rs.load(SLUG, variant="scattered", max_turns=10), 0
    for seed in range(3):
        state = game.new_state()
        for action in play_game(game, level, seed).actions:
            miscalls += state.phase == CALLING and action != state.bellies[state.mover][0]
            state.apply_action(action)
    assert (miscalls > 0) == forgets


def test_a_bot_takes_the_marble_that_the_next_player_needs_to_win():
    state = position({"observatory": "k", "library": "r", "study": "k", "rotunda": "b", "dining room": "b"}, "kkk")
    state.stored[1], state.calls = 5, 5
    action = finish(make_bot(state.game, "strong").think(Sight(state, 0, []), KeyedRandom(2)))
    assert state.action_to_string(action) == "go rotunda 1"


def test_the_exact_odds_match_a_hand_calculation_and_play():
    assert odds.runs(Fraction(1), 2, 3) == [Fraction(1, 5), Fraction(1, 25)]
    assert odds.right_call(Fraction(1, 2), 2) == Fraction(2, 5)
    for row in odds_rows(odds.experiments(rs.load(SLUG, variant="scattered"))[1], 300, 1):
        assert row["low"] <= Fraction(row["exact"]) <= row["high"]


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("set_up", ["", ", by hand"])
def test_games_between_normal_bots_end_by_the_rules(players, set_up):
    assert Study(catalog.info(SLUG)).chance(f"{players} players{set_up}", "six-marbles").value >= 0.98


def test_each_door_of_our_house_has_a_doorway_of_its_own_between_its_rooms():
    doorways = {art.door_at(OUR_HOUSE, *door): door for door in DOORS}
    assert len(doorways) == 28
    for doorway, (one, other) in doorways.items():
        assert max(math.dist(doorway, art.room_at(OUR_HOUSE, room)) for room in (one, other)) < 120


def test_a_users_map_changes_the_doors_and_the_picture():
    plan = default_map()
    plan["doors"].append(["parlour", "ballroom"])
    marbles = {**ROUND_THE_PARLOUR, "ballroom": "k"}
    ours, theirs = position(marbles), position(marbles, map=json.dumps(plan))
    assert stops(theirs) - stops(ours) == {"ballroom"}
    assert art.backdrop(theirs.game.house) != art.backdrop(ours.game.house)
    assert play_game(theirs.game, "normal", 1).state.ending == "six-marbles"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda plan: plan["rooms"].pop("study"), 'lacks "study"'),
        (lambda plan: plan["rooms"].update(attic=[99, 99]), "attic.*no room"),
        (lambda plan: plan["rooms"].update(study=[5, 99]), "study.*x from 68 to 592"),
        (lambda plan: plan["rooms"].update(study=[99, 99]), "136 apart"),
        (lambda plan: plan["doors"].append(["study"]), "Door 29 .* 2 rooms, not 1"),
        (lambda plan: plan["doors"].append(["study", "observatory"]), "Door 29 .* a second time"),
        (lambda plan: plan["doors"].pop(0), "needs 3 doors, not 2"),
        (lambda plan: plan["doors"][0].__setitem__(1, "gallery"), "Two players would use the gallery"),
        (lambda plan: plan["corners"].pop(), "corners.* 4 rooms, not 3"),
        (
            lambda plan: plan.update(doors=[door for door in plan["doors"] if "rotunda" not in door]),
            "No way .*'rotunda",
        ),
    ],
)
def test_a_faulty_map_is_refused_with_the_cause(change, message):
    plan = default_map()
    change(plan)
    with pytest.raises(rs.RandolphError, match=message):
        rs.load(SLUG, map=plan)


def test_the_exercises_agree_with_their_solutions():
    assert rs.exercise("les-mabouls", "last-marble").right_answers() == [Fraction(6561, 10_000)]
    assert rs.exercise("les-mabouls", "poor-memory").right_answers() == [Fraction(2, 5)]


def test_a_touch_on_a_forbidden_marble_or_room_says_why():
    def reason(state, room):
        touch = Touch(art.hole_at(OUR_HOUSE, 3 * NAMES.index(room)))
        return catalog.view_of(state.game).why_not(state.masked(0), 0, touch)

    state = position({"library": "b", "bedroom": "k", "study": "yk", "gallery": "gg", "rotunda": "kkr"})
    assert "last blue marble" in reason(state, "library") and "too far" in reason(state, "gallery")
    play(state, "go study 1", "call green")
    assert "two green marbles" in reason(state, "gallery") and "full" in reason(state, "rotunda")
    assert "beside your corner" in reason(first_turn(), "gallery")
