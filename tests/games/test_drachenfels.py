"""Drachenfels, rule by rule, on positions built by hand.

The map's quarters are A to D, clockwise from the north-east. In each, 1 to 8 are the outer road from a start, and 9 to
12 the lake road from a star; 13 is the crag, beside 11; the crater 14 lies between 11 and 5; the chasm 15 between 5 and
the stronghold 16. Spaces 4, 6 and 19 are green.
"""

import json
import random
from fractions import Fraction

import pytest

import randolph_sim as rs
from randolph_sim.analysis.simulation import play as play_out
from randolph_sim.analysis.studies import Study, replay
from randolph_sim.bots.base import Sight
from randolph_sim.bots.table import make_bot
from randolph_sim.engine.cards import spread
from randolph_sim.engine.game import HIDDEN, SPECTATOR
from randolph_sim.engine.rng import KeyedRandom
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.games.drachenfels.hands import BRIDGE, CARD_NAMES, CLOUD, RAINBOW
from randolph_sim.games.drachenfels.planner import Planner
from randolph_sim.games.drachenfels.realm import default_map
from randolph_sim.games.drachenfels.rules import OPENING, DrachenfelsState
from randolph_sim.games.drachenfels.ui import odds
from randolph_sim.play import frames
from randolph_sim.play.match import Match
from randolph_sim.play.records import Record
from randolph_sim.play.viewer import Viewer
from randolph_sim.scene.touch import Touch
from randolph_sim.stats.experiments import odds_rows
from tests.support import legal, play, undone

PRINCESSES = "princesses red blue yellow green"  # in A16 to D16


def position(*knights, discards="", armoured=False, dragons="A16 B16 C16 D16", bridges="", rainbows="", **options):
    """Each knight is a space and a hand, as in "A1: 2 dragon". Red is to move."""
    state = play(rs.load("drachenfels", len(knights), **options).new_state(), PRINCESSES)
    hands, names = state.hands, state.game.realm.net.names
    for card in map(CARD_NAMES.index, discards.split()):
        hands.pass_on(card, hands.deck, 0)
        hands.discard(card, 0)
    for seat, knight in enumerate(knights):
        space, _, cards = knight.partition(":")
        state.knights[seat], state.armoured[seat] = names.index(space), armoured
        for card in cards.split():
            hands.pass_on(CARD_NAMES.index(card), hands.deck, seat)
    state.dragons, state.bridges, state.rainbows = (
        [names.index(space) for space in spaces.split()] for spaces in (dragons, bridges, rainbows)
    )
    state.phase, state.player, state.owed = OPENING, 0, 0
    return state


def named(state, spaces):
    return [state.game.realm.net.names[space] for space in spaces]


def hand(state, seat):
    return " ".join(CARD_NAMES[card] for card in spread(state.hands.held[seat]))


def ends(state, start):
    return {name.split()[-1] for name in legal(state, f"{start} to ")}


def drawn(state):
    rng = random.Random(1)
    while state.is_chance_node():
        state.apply_action(state.random_action(rng))
    return state


def at_the_gate(quarter, cards, **more):
    """Red, in armour, is two steps from an open stronghold."""
    return position(
        f"{quarter}5: {cards}", "D2: 1", armoured=True, dragons="C4 C6 C16 D16", bridges=f"{quarter}15", **more
    )


def test_the_map_is_the_same_after_a_quarter_turn():
    realm = rs.load("drachenfels").realm
    turned = [realm.places.index((900 - y, x)) for x, y in realm.places]
    assert all(
        sorted(turned[other] for other in near) == realm.net.beside[turned[space]]
        for space, near in enumerate(realm.net.beside)
    )
    for role in (realm.starts, realm.crags, realm.strongholds, realm.gaps, realm.stars, realm.greens):
        assert {turned[space] for space in role} == set(role)


@pytest.mark.parametrize(("players", "points"), [(2, [4, 4, 4, 4, 1]), (3, [4, 4, 4, 4, 1]), (4, [5, 5, 5, 5, 2])])
def test_the_set_up(players, points):
    state = rs.load("drachenfels", players).new_state()
    assert len(state.chance_outcomes()) == 24
    assert [weight for _, weight in play(state, PRINCESSES).chance_outcomes()] == [*points, 4, 3, 5, 1, 1]
    assert drawn(state).hands.sizes == [7] * players + [sum(points) + 14 - 7 * players]
    assert named(state, state.knights) == ["C1", "A1", "D1", "B1"][:players] and state.player == 0
    assert named(state, state.dragons) == ["A16", "B16", "C16", "D16"] and state.bridges == state.rainbows == []
    assert state.observation(0)["princesses"] == [HIDDEN] * 4


def test_a_points_card_rides_its_full_count_without_turning_back_and_is_not_replaced():
    state = position("A1: 2 3", "C1")
    assert ends(state, "2") == {"A3", "D7", "D20"}
    play(state, "2 to A3")
    assert (hand(state, 0), CARD_NAMES[state.hands.top], state.player) == ("3", "2", 1)


def test_any_number_of_magic_cards_come_first_and_then_a_points_card_is_compulsory():
    state = play(position("A1: 1 rainbow bridge", "C1: 2", discards="3"), "rainbow to A13", "bridge to A14")
    assert legal(state) == {"1 to A2", "1 to D8"}


def test_without_a_points_card_the_turn_may_end_after_magic():
    state = play(position("A1: rainbow bridge", "C1"), "rainbow to A13")
    assert play(state.clone(), "done").player == 1 == play(state, "bridge to A14").player


def test_a_knight_who_cannot_ride_may_end_the_turn_after_magic():
    assert legal(play(position("A16: 1 rainbow", "C1", dragons="A4 B16 C16 D16"), "rainbow to A13")) == {"done"}


def test_an_exchange_shuffles_the_hand_into_the_deck_and_draws_seven():
    state = play(position("A1: cloud", "C1: swap", discards="5"), "exchange")
    assert "draw cloud" in legal(state) and not legal(state) & {"draw swap", "draw 5"}
    assert drawn(state).hands.sizes == [7, 1, 22] and state.player == 1


@pytest.mark.parametrize(("own", "reshuffled"), [("bridge", True), ("bridge 4", False)])
def test_the_discards_are_shuffled_in_only_when_seven_cannot_be_drawn(own, reshuffled):
    discards = "1 1 1 1 2 2 2 2 3 3 3 3 4 4 4 5 rainbow rainbow rainbow rainbow bridge bridge"
    state = position(f"A1: {own}", "C1: swap cloud" + " 4" * reshuffled, discards=discards)
    assert state.hands.sizes[2] == 5
    drawn(play(state, "exchange"))
    assert state.hands.sizes[0] == 7 and sum(state.hands.discards) == (0 if reshuffled else 22)
    assert bool(legal(state, "reuse")) != reshuffled


def test_up_to_three_cards_are_stolen_blind_from_one_rival():
    state = position("A1", "B1: 1 1 2 dragon", "C1: 3", "D1")
    assert legal(state, "steal") == {
        "steal 1 from blue",
        "steal 2 from blue",
        "steal 3 from blue",
        "steal 1 from yellow",
    }
    assert [weight for _, weight in play(state, "steal 3 from blue").chance_outcomes()] == [2, 1, 1]
    play(state, "draw 1", "draw dragon", "draw 1")
    assert (hand(state, 0), hand(state, 1), state.player) == ("1 1 dragon", "2", 1)


def test_a_points_card_on_the_discards_is_ridden_and_ends_the_turn():
    state = play(position("A1: 1", "C1", discards="dragon 2"), "reuse 2 to A3")
    assert (hand(state, 0), state.player) == ("1", 1) and legal(state, "reuse 2") and not legal(state, "reuse dragon")


def test_a_magic_card_on_the_discards_is_used_and_the_turn_goes_on_from_the_hand():
    state = play(position("A1: 1", "C1", discards="rainbow"), "reuse rainbow to A13")
    assert named(state, state.rainbows) == ["A13"] and legal(state) == {"1 to A2", "1 to D8"}


def test_a_rainbow_is_placed_moved_or_removed():
    state = position("A1: rainbow", "C1", rainbows="A13 B13 C13")
    old = ["A13", "B13", "C13"]
    assert legal(state, "rainbow") == {
        "rainbow to D13",
        *(f"rainbow from {at} {to}" for at in old for to in ("away", "to D13")),
    }
    assert named(state, play(state, "rainbow from B13 away").rainbows) == ["A13", "C13"]


def test_the_castle_is_one_step_over_a_rainbow_and_gives_the_armour():
    assert "castle" not in ends(position("A11: 2", "C1", rainbows="B13"), "2")
    state = position("A11: 1 2 5", "C1", rainbows="A13")
    assert ["castle" in ends(state, card) for card in "125"] == [False, True, True]
    assert play(state, "2 to castle").armoured == [True, False]


def test_a_rainbow_that_was_crossed_either_way_may_be_swung():
    state = play(position("A11: 2 1", "C1: 1", rainbows="A13 D13"), "2 to castle")
    assert legal(state) == {"done", "swing from A13 to B13", "swing from A13 to C13"}
    play(state, "swing from A13 to B13", "1 to C2")
    assert ends(state, "1") == {"B13", "D13"}
    assert legal(play(state, "1 to B13")) == {"done", "swing from B13 to A13", "swing from B13 to C13"}


def test_a_crater_is_crossed_only_by_a_bridge_which_is_a_space():
    assert "A5" not in ends(position("A11: 2", "C1"), "2")
    state = position("A11: 1 2", "C1", bridges="A14")
    assert "A14" in ends(state, "1") and "A5" in ends(state, "2")


def test_there_are_two_bridges_and_one_under_a_knight_stays():
    state = position("A1: bridge", "A14", bridges="A14 B15")
    assert {name[:15] for name in legal(state, "bridge")} == {"bridge from B15"} and len(legal(state, "bridge")) == 7
    assert len(legal(position("A1: bridge", "C1", bridges="A14"), "bridge to")) == 7


def test_a_dragon_is_chased_to_a_free_green_spot_or_a_free_stronghold():
    state = position("A4: dragon", "B16", dragons="A6 A19 C4 D16")
    assert ends(state, "dragon from D16") == {"A16", "C16", "B4", "B6", "B19", "C6", "C19", "D4", "D6", "D19"}


def test_a_dragon_can_be_neither_passed_nor_stopped_on():
    state = position("A5: 1 2", "C1", dragons="A4 B16 C16 D16")
    assert (ends(state, "1"), ends(state, "2")) == ({"A6"}, {"A7"})


def test_the_swap_exchanges_two_knights_and_the_castle_arms_the_newcomer():
    state = play(position("A2: swap 1", "castle", "C1"), "swap with blue")
    assert named(state, state.knights) == ["castle", "A2", "C1"] and state.armoured[0]


def test_the_cloud_sends_a_rival_to_a_free_start():
    state = position("A1: cloud", "B7", "C1")
    assert ends(state, "cloud blue") == {"B1", "D1"} and not legal(state, "cloud red")
    assert named(state, play(state, "cloud blue to D1").knights) == ["A1", "D1", "C1"]


def test_a_knight_is_passed_without_a_duel():
    state = play(position("A1: 2", "A2: 1"), "2 to A3")
    assert named(state, state.knights) == ["A3", "A2"] and state.player == 1


def test_the_winner_of_a_duel_picks_a_free_start_and_may_take_two_cards():
    state = play(position("A2: 1", "A1: 2 3 4", "B1"), "1 to A1")
    assert legal(state) == {f"banish to {start}{rob}" for start in ("C1", "D1") for rob in ("", " and rob")}
    assert play(state.clone(), "banish to C1").hands.sizes[:2] == [0, 3]
    drawn(play(state, "banish to D1 and rob"))
    assert named(state, state.knights) == ["A1", "D1", "B1"] and state.hands.sizes[:2] == [2, 1] and state.player == 1


def test_a_crag_or_a_stronghold_holds_one_knight_and_sees_no_duel():
    state = position("A11: 1 2", "A13", rainbows="A13")
    assert "A13" not in ends(state, "1") and "castle" in ends(state, "2")
    assert "A16" not in ends(position("A5: 2", "A16", armoured=True, dragons="C4 B16 C16 D16", bridges="A15"), "2")


def test_knights_share_the_castle_in_peace():
    state = play(position("A13: 1", "castle", rainbows="A13"), "1 to castle", "done")
    assert named(state, state.knights) == ["castle", "castle"] and state.player == 1


def test_a_knight_who_reaches_a_star_may_fly_to_another_for_nothing_and_ride_on():
    state = position("A10: 1 2", "C1")
    assert ends(state, "1") == {"A11", "A18", "A9", "B9", "C9", "D9"}
    assert {"C10", "B12", "D12"} <= ends(state, "2") and "A10" not in ends(state, "2")
    assert named(state, state.route(1, state.game.realm.net.names.index("C10"))) == ["A10", "A9", "C9", "C10"]
    assert ends(position("A9: 1", "C1"), "1") == {"A10", "D12"}


def test_a_stronghold_takes_armour_a_bridge_no_dragon_and_the_exact_count():
    assert ["A16" in ends(at_the_gate("A", "1 2 3"), card) for card in "123"] == [False, True, False]
    for lack, value in (("armoured", [False, False]), ("bridges", []), ("dragons", None)):
        state = at_the_gate("A", "2")
        setattr(state, lack, state.game.realm.strongholds if value is None else value)
        assert "A16" not in ends(state, "2")


def test_the_right_princess_wins():
    state = play(at_the_gate("A", "2"), "2 to A16")
    assert (state.ending, state.returns()) == ("rescue", [1, -1])


def test_a_wrong_princess_is_seen_in_secret_and_lets_the_knight_ride_single_or_double():
    assert ends(at_the_gate("B", "1"), "1") == {"B4", "B6", "B15"}
    state = play(at_the_gate("B", "2 1"), "2 to B16", "done", "1 to D3")
    assert [state.observation(seat)["princesses"][1] for seat in range(2)] == [1, HIDDEN]
    assert ends(state, "1") == {"B15", "B5"}


def test_the_limit_of_rounds_stops_the_game():
    state = play(position("A1: 1", "C1: 1", max_rounds=1), "1 to A2", "1 to C2")
    assert (state.ending, state.returns()) == ("capped", [0, 0])


def test_only_the_thief_and_the_victim_see_a_stolen_card_and_the_victim_remembers():
    state = play(position("A1: 1", "B1: cloud 2", "C1"), "steal 1 from blue")
    draw = state.string_to_action("draw cloud")
    assert [state.event(draw, seat).action for seat in (0, 1, 2, SPECTATOR)] == [draw, draw, HIDDEN, HIDDEN]
    play(state, "draw cloud")
    rng = random.Random(1)
    assert [{state.resample(seat, rng).hands.held[0][CLOUD] for _ in range(200)} for seat in (1, 2)] == [{1}, {0, 1}]


def test_a_seat_is_sure_only_of_what_is_true_and_of_all_its_own_hand():
    for state, _ in replay(play_out(rs.load("drachenfels", 3, max_rounds=30), "random", 1), DrachenfelsState):
        for seat in range(3):
            sure, held = state.masked(seat).hands.held, state.hands.held
            assert sure[seat] == held[seat]
            assert all(low <= count for rows in zip(sure, held, strict=True) for low, count in zip(*rows, strict=True))


def test_a_rivals_failure_makes_a_stronghold_likelier_to_be_yours():
    state = play(at_the_gate("B", "2"), "2 to B16", "done")
    assert Planner(Sight(state, 1, []), 0.8, True).chances[1] == pytest.approx([2 / 9, 1 / 3, 2 / 9, 2 / 9])
    assert {state.resample(1, random.Random(seed)).princesses[1] for seed in range(40)} == {1, 2, 3}


def shared_screen(reds_hand, princesses):
    """Two people. Red is dealt last, and has played a 1."""
    game, actions = rs.load("drachenfels", 2), []
    state = game.new_state()
    for name in [princesses, *(f"draw {card}" for card in f"2 2 3 3 4 4 5 1 {reds_hand}".split()), "1 to C2"]:
        actions.append(state.string_to_action(name))
        state.apply_action(actions[-1])
    match = Match(Record(game, ["human", "human"], 1, actions))
    viewer = Viewer(match)
    shown = [frames.frame(viewer), viewer.log]
    viewer.lift_curtain()
    return match, [*shown, frames.frame(viewer), viewer.log, finish(viewer.hint()).reason]


def test_the_next_player_at_the_screen_is_shown_nothing_of_the_last_ones_hand():
    match, shown = shared_screen("1 1 1 2 3 4", PRINCESSES)
    assert shown == shared_screen("dragon dragon cloud swap bridge rainbow", "princesses blue red green yellow")[1]
    assert Viewer(undone(match)).curtained
    match.move(match.state.string_to_action("steal 1 from red"))
    finish(match.step())
    assert not match.undo_points


def test_a_look_shows_a_rival_nothing_of_the_shoes_and_cannot_be_taken_back():
    state = at_the_gate("B", "2")
    look = state.string_to_action("2 to B16")
    assert [state.event(look, seat).revealed for seat in (0, 1)] == [[1], [HIDDEN]] and state.reveals(look)
    view, twin = catalog.view_of(state.game), play(state, "2 to B16").clone()
    twin.princesses = [0, 3, 2, 1]
    assert [view.draw(state.masked(at), at, []) == view.draw(twin.masked(at), at, []) for at in (0, 1)] == [False, True]


def test_strong_lays_a_bridge_chases_the_dragon_and_rides_in_all_in_one_turn():
    state = position("A5: 2 4 bridge dragon", "C2: 1", armoured=True)
    while state.player == 0:
        state.apply_action(finish(make_bot(state.game, "strong").think(Sight(state, 0, []), KeyedRandom(1))))
    assert state.winners == [0]


def test_strong_stops_a_rival_who_is_about_to_ride_in():
    state = position("C2: 1 dragon", "B5: 2 2 2 2 3 3 4", armoured=True, dragons="A16 C16 D16 D4", bridges="B15")
    state.seen[1] = 0b1101
    action = finish(make_bot(state.game, "strong").think(Sight(state, 0, []), KeyedRandom(1)))
    assert state.action_to_string(action).endswith("to B16")


def test_the_odds_of_the_deal_agree_with_a_count_by_hand_and_with_trials():
    assert odds.dealt_chance(4, [CLOUD]) == Fraction(7, 36)
    assert odds.dealt_chance(2, [BRIDGE]) == 1 - Fraction(24 * 23 * 22, 31 * 30 * 29)
    assert odds.dealt_chance(4, [RAINBOW]) == 1 - Fraction(29 * 28 * 27 * 26, 36 * 35 * 34 * 33)
    for experiment in odds.experiments(rs.load("drachenfels")):
        for row in odds_rows(experiment, 500, 1):
            assert abs(row["estimate"] - Fraction(row["exact"])) <= row["high"] - row["low"], row


def test_the_study_shows_that_skill_wins_and_games_end():
    stored = Study(catalog.info("drachenfels"))
    assert stored.chance("strong against random").low >= 0.9
    assert all(stored.chance(f"{players} players", "rescue").low >= 0.98 for players in (2, 3, 4))


def test_a_users_map_changes_the_rides():
    content = default_map()
    content["paths"]["short cut"] = ["A1", "A17"]
    assert "A17" in ends(position("A1: 1", "C1", map=json.dumps(content)), "1")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda content: content.pop("crags"), 'lacks "crags"'),
        (lambda content: content["starts"].pop(), '"starts" .* 4 spaces, not 3'),
        (lambda content: content["stars"].append("A4"), "A4 two roles"),
        (lambda content: content["gaps"].remove("A15"), "A16 must have one neighbour, a gap"),
        (lambda content: content["paths"].update(ford=["A13", "castle"]), "reached by rainbows"),
        (lambda content: content["spaces"].update(lost=[450, 400]), "No path leads from lost"),
    ],
)
def test_a_faulty_map_is_refused_with_the_cause(change, message):
    content = default_map()
    change(content)
    with pytest.raises(rs.RandolphError, match=message):
        rs.load("drachenfels", map=content)


def test_the_exercises_agree_with_the_solutions_in_the_chapter():
    by_hand = {"follow-blue": "1/3", "strongholds": "(1 + 2 + 3 + 4)/4"}
    for name, answer in by_hand.items():
        assert rs.exercise("drachenfels", name).check(answer), name


@pytest.mark.parametrize(
    ("space", "reason"),
    [("A15", "only by a bridge"), ("A16", "only in armour"), ("A4", "pass a dragon"), ("A6", "exactly 2")],
)
def test_a_touch_that_plays_no_move_is_told_the_rule(space, reason):
    state = position("A5: 2", "D2: 1", dragons="A4 B16 C16 D16")
    realm = state.game.realm
    touch = Touch(realm.places[realm.net.names.index(space)], "", ("card-2",))
    assert reason in catalog.view_of(state.game).why_not(state.masked(0), 0, touch)
