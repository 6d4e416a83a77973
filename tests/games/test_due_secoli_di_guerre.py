"""Due Secoli di Guerre's rules, one test each, and its solved duel. Red starts in the south, at row q."""

import json
import math
import random
from fractions import Fraction
from importlib import import_module
from xml.etree import ElementTree

import pytest

import randolph_sim as rs
from randolph_sim.analysis.studies import Study
from randolph_sim.bots.base import Sight
from randolph_sim.bots.table import make_bot
from randolph_sim.engine.game import HIDDEN, Event
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.games.due_secoli_di_guerre import actions as act
from randolph_sim.games.due_secoli_di_guerre import bluff, cup
from randolph_sim.games.due_secoli_di_guerre.field import ARMY, CAMP, FALL_BACK, MARCH, REDEPLOY
from randolph_sim.games.due_secoli_di_guerre.land import TERRITORIES, default_map
from randolph_sim.games.due_secoli_di_guerre.rules import FIRE
from randolph_sim.games.due_secoli_di_guerre.ui import odds
from randolph_sim.play import frames
from randolph_sim.play.match import Match
from randolph_sim.play.records import Record
from randolph_sim.play.viewer import Viewer
from randolph_sim.scene.touch import Touch
from randolph_sim.stats.experiments import odds_rows
from tests.support import legal, play, played, undone

SLUG = "due-secoli-di-guerre"
MISS, SEVEN, FOUR, TEN = "dice 2-1", "dice 4-3", "dice 3-1", "dice 6-4"


def firing(*armies, turn=0, **options):
    """An army is words like `2k8`: flags, then a cell or `camp`. The seats' first units are 1, 16, 31 and 46."""
    state = rs.load(SLUG, len(armies), **options).new_state()
    for seat, units in enumerate(armies):
        for unit, word in enumerate(units.split(), seat * ARMY):
            state.field.flags[unit] = int(word[0])
            state.field.put(unit, CAMP if word[1:] == "camp" else state.game.land.names.index(word[1:]))
    state.begin_turn(turn)
    return state


def marching(*armies, **options):
    return play(firing(*armies, **options), MISS)


def fighting(flags=2, against=2):
    """Red's unit on j5 is about to shake against Blue's on i5."""
    return play(marching(f"{flags}k5 1camp", f"{against}i5 1camp"), "unit 1 to j5", "unit 1 attacks 16")


def places(state, unit=1):
    return {name.split()[-1] for name in legal(state) if name.startswith(f"unit {unit} to ")}


def army(state, seat):
    field, names = state.field, state.game.land.names
    return {
        f"{field.flags[u]}{'camp' if field.places[u] == CAMP else names[field.places[u]]}" for u in field.units(seat)
    }


class TestSettingUp:
    def test_every_army_has_thirty_flags_on_fifteen_units_behind_its_frontier(self):
        game = rs.load(SLUG)
        assert len(legal(game.new_state())) == 8
        for name in legal(game.new_state()):
            field = played(game, name).field
            assert sum(field.flags[:ARMY]) == 30 and set(field.flags[:ARMY]) <= {1, 2, 3}
            assert field.places[:ARMY] == [CAMP] * 15

    @pytest.mark.parametrize(("players", "homes"), [(2, [3, 0]), (3, [3, 5, 1]), (4, [3, 4, 0, 1])])
    def test_territories_are_opposite_or_alternate_or_in_pairs(self, players, homes):
        assert rs.load(SLUG, players).terms.homes == homes

    def test_any_territory_may_be_chosen(self):
        assert rs.load(SLUG, territory="north-west").terms.homes == [5, 2]

    def test_the_highest_shake_begins_and_a_tie_is_shaken_again(self):
        state = played(rs.load(SLUG, 3), *["muster 5-5-5"] * 3, FOUR, TEN, "dice 5-5", MISS, FOUR)
        assert (state.phase, state.mover) == (FIRE, 2)

    def test_each_frontier_is_seven_cells_between_two_red_ones(self):
        land = rs.load(SLUG).land
        for frontier in land.frontiers:
            red = {other for cell in frontier for other in land.neighbours[cell] if land.marks[other] == "x"}
            assert (len(frontier), len(red)) == (7, 2)
        assert {steps[land.centre] for steps in land.to_frontier} == {8}

    @pytest.mark.parametrize(
        ("old", "new", "cause"),
        [
            ("*", ".", r"1 of '\*', not 0"),
            ("x 1", "x .", "7 of '1', not 6"),
            ("h", "?", "Row 3"),
            (". ", ".", "one piece"),
        ],
    )
    def test_a_bad_map_is_refused_with_its_cause(self, old, new, cause):
        with pytest.raises(rs.RandolphError, match=cause):
            rs.load(SLUG, map=json.dumps(default_map()).replace(old, new))

    def test_a_users_map_is_played_on(self):
        rows = [row.replace("*", ".").replace("6 . . . . f", "6 . . . . *") for row in default_map()["rows"]]
        land = rs.load(SLUG, map={"rows": rows}).land
        assert land.names[land.centre] == "b6"


class TestArtillery:
    def test_a_seven_takes_a_flag_from_any_enemy_unit(self):
        state = play(firing("2k5", "3c3 2camp"), SEVEN)
        assert legal(state) == {"shell unit 16", "shell unit 17"}
        assert army(play(state, "shell unit 16"), 1) == {"2c3", "2camp"} and state.phase == MARCH

    def test_any_other_total_misses(self):
        state = play(firing("2k5", "3c3"), "dice 4-4")
        assert (state.phase, army(state, 1)) == (MARCH, {"3c3"})

    def test_the_centre_fires_three_times(self):
        state = play(firing("2i9", "3c3"), SEVEN, "shell unit 16", MISS, SEVEN, "shell unit 16")
        assert (state.phase, army(state, 1)) == (MARCH, {"1c3"})

    def test_a_side_that_loses_its_last_flag_has_lost(self):
        state = play(firing("2k5", "1c3"), SEVEN, "shell unit 16")
        assert (state.ending, state.winners) == ("wiped-out", [0])

    def test_the_odds_are_a_sixth_and_91_in_216(self):
        rows = [odds_rows(experiment, 1500, 1)[0] for experiment in odds.experiments(rs.load(SLUG))]
        assert [row["exact"] for row in rows] == ["1/6", "91/216"]
        assert all(row["low"] < Fraction(row["exact"]) < row["high"] for row in rows)


class TestMoving:
    @pytest.mark.parametrize(("flags", "cells"), [(1, 36), (2, 18), (3, 6)])
    def test_fewer_flags_go_further_in_any_direction(self, flags, cells):
        start = marching(f"{flags}k8", "1camp")
        after = [army(play(start.clone(), f"unit 1 to {place}"), 0).pop() for place in places(start)]
        assert sum(word[0] == str(flags) for word in after) == cells

    def test_a_unit_sheds_flags_for_speed_and_nobody_gets_them(self):
        assert army(play(marching("3k8 1m3", "1camp"), "unit 1 to k11"), 0) == {"1k11", "1m3"}

    def test_any_number_of_units_move_once_each(self):
        state = play(marching("1k8 1m3 1o3", "1camp"), "unit 1 to k9", "unit 2 to m4")
        assert not places(state, 1) and not places(state, 2) and places(state, 3)

    def test_a_turn_without_a_fight_passes_to_the_left(self):
        assert play(marching("1camp", "1camp", "1camp", turn=1), "done").mover == 2

    def test_a_unit_passes_over_its_own_colour_but_cannot_stop_there(self):
        found = places(marching("1k8 1k9 1k10", "1camp"))
        assert "k11" in found and not {"k9", "k10"} & found

    def test_a_unit_does_not_pass_over_an_ally(self):
        assert "k11" not in places(marching("1k8", "1k9", "1camp", "1camp"))

    def test_a_unit_enters_by_its_own_frontier(self):
        state = marching("3camp", "1camp")
        unharmed = {
            place for place in places(state) if army(play(state.clone(), f"unit 1 to {place}"), 0) == {f"3{place}"}
        }
        assert unharmed == {f"q{number}" for number in range(2, 9)}

    def test_a_unit_stops_on_contact_and_must_fight(self):
        state = marching("1k4 1camp", "1j6")
        assert "k5" in places(state) and "k7" not in places(state)
        assert "done" not in legal(play(state, "unit 1 to k5"))

    def test_all_forward_neither_sheds_a_flag_nor_starts_a_fight(self):
        state = play(marching("1k5 3m5", "1h5"), "all forward")
        assert state.mover == 1 and sorted(word[:2] for word in army(state, 0)) == ["1h", "3l"]

    def test_all_forward_is_the_same_from_every_territory(self):
        shapes = set()
        for territory in TERRITORIES:
            opening = ["muster 5-5-5", "muster 5-5-5", TEN, FOUR, MISS, "all forward"]
            field = played(rs.load(SLUG, territory=territory), *opening).field
            land, home = field.terms.land, field.terms.homes[0]
            flanks = [land.to_frontier[(home + turn) % 6] for turn in (0, 1)]
            shapes.add(tuple(steps[place] for place in field.places if place >= 0 for steps in flanks))
        assert len(shapes) == 1

    def test_a_unit_on_the_enemy_frontier_wins(self):
        state = play(marching("1c3", "1camp"), "unit 1 to a2")
        assert (state.ending, state.returns()) == ("frontier", [1, -1])

    @pytest.mark.parametrize("cell", ["a1", "c1"])
    def test_a_red_cell_or_an_empty_territory_wins_nothing(self, cell):
        assert not play(marching("1c3", "1camp"), f"unit 1 to {cell}").is_terminal()

    def test_the_limit_of_turns(self):
        state = play(marching("1camp", "1camp", max_turns=1), "done")
        assert (state.ending, state.winners) == ("capped", [])


class TestTheCup:
    @pytest.mark.parametrize("flags", [1, 2, 3])
    def test_a_shake_for_each_flag_and_one_may_stop_sooner(self, flags):
        state = play(fighting(flags), FOUR)
        for _ in range(flags - 1):
            assert "claim 4" in legal(state)
            play(state, "shake again", FOUR)
        assert legal(state) == {f"claim {claim}" for claim in range(2, 13)}

    def test_only_the_last_shake_counts(self):
        assert play(fighting(), TEN, "shake again", FOUR, "claim 10", "call").victor == 1

    def test_every_seven_is_shown_and_takes_a_flag(self):
        state = fighting(3, 3)
        assert state.event(state.string_to_action(SEVEN), 1).action != HIDDEN
        assert army(play(state, SEVEN, "shake again", SEVEN), 1) == {"1i5", "1camp"}

    def test_a_seven_that_takes_the_last_flag_wins_the_fight(self):
        state = play(fighting(2, 1), SEVEN)
        assert (state.victor, army(state, 1), state.mover, state.phase) == (0, {"1camp"}, 0, FIRE)

    def test_any_other_throw_is_secret(self):
        state = fighting()
        assert state.event(state.string_to_action(TEN), 1).action == HIDDEN
        assert play(state, TEN, "claim 9").masked(1).cup() == HIDDEN

    def test_the_defender_has_three_choices_but_cannot_beat_twelve(self):
        assert legal(play(fighting(), FOUR, "claim 9")) == {"retreat", "call", "fight on"}
        assert legal(play(fighting(), FOUR, "claim 12")) == {"retreat", "call"}

    @pytest.mark.parametrize(("claim", "loser"), [(9, 1), (10, 1), (11, 0)])
    def test_a_call_destroys_whoever_was_wrong(self, claim, loser):
        state = play(fighting(), TEN, f"claim {claim}", "call")
        assert army(state, loser) == {"1camp"} and len(army(state, 1 - loser)) == 2 and state.mover == 1 - loser

    def test_every_unit_in_contact_is_lost(self):
        state = play(marching("2k5 2k4 1m3", "2i5"), "unit 1 to j5", "unit 2 to j4", "unit 1 attacks 16")
        assert army(play(state, FOUR, "claim 9", "call"), 0) == {"1m3"}

    def test_fighting_on_needs_a_higher_claim_and_hands_over_the_choices(self):
        state = play(fighting(2, 1), FOUR, "claim 9", "fight on", FOUR)
        assert (state.player, legal(state)) == (1, {"claim 10", "claim 11", "claim 12"})
        assert (play(state, "claim 10").player, legal(state)) == (0, {"retreat", "call", "fight on"})

    def test_a_defender_hits_with_a_seven_too(self):
        assert army(play(fighting(), FOUR, "claim 5", "fight on", SEVEN), 0) == {"1j5", "1camp"}

    def test_the_loser_moves_sideways_or_back_and_out_of_contact(self):
        state = play(fighting(), FOUR, "claim 9", "retreat")
        assert (state.phase, state.player) == (FALL_BACK, 1)
        assert {place[0] for place in places(state, 16)} == set("fghi") and "i6" not in places(state, 16)

    def test_a_retreat_costs_nothing_and_the_winner_has_a_whole_turn(self):
        state = play(fighting(), FOUR, "claim 9", "retreat", "done")
        assert sorted(word[0] for word in army(state, 1)) == ["1", "2"] and not state.field.contacts(0)
        assert (state.mover, state.phase) == (0, FIRE) and places(play(state, MISS))

    def test_a_beaten_attacker_withdraws_and_the_turn_passes(self):
        state = play(fighting(), FOUR, "claim 5", "fight on", FOUR, "claim 9", "retreat", "done")
        assert (state.mover, state.phase) == (1, FIRE) and not state.field.contacts(1)

    def test_a_unit_with_no_way_back_surrenders(self):
        state = play(marching("1h4 1h5 1i3 1j6", "2i5 1camp"), "unit 4 to i6", "unit 4 attacks 16")
        assert army(play(state, FOUR, "claim 9", "retreat", "done"), 1) == {"1camp"}


class TestThreePlayers:
    def test_crossing_a_frontier_takes_over_that_army(self):
        state = play(marching("1e2 1m3", "2k8 3camp", "1camp"), "unit 1 to e1")
        assert not state.is_terminal() and army(state, 0) == {"1e1", "1m3", "2k8", "3camp"}
        assert play(state, "done").mover == 2
        assert places(play(state, MISS, "done", MISS), 16)

    def test_the_second_frontier_wins(self):
        state = play(marching("1e2 1e12", "1camp", "1camp"), "unit 1 to e1", "unit 2 to e13")
        assert (state.ending, state.winners) == ("frontier", [0])

    def test_the_onlooker_may_advance_after_a_fight_but_not_into_contact(self):
        state = play(marching("2k5", "2i5", "1j9"), "unit 1 to j5", FOUR, "claim 9", "retreat", "done")
        assert (state.phase, state.player) == (REDEPLOY, 2)
        assert "j7" in places(state, 31) and "j6" not in places(state, 31)
        assert (play(state, "done").mover, state.phase) == (0, FIRE)

    def two_fronts(self):
        state = play(marching("2k5 2k10", "2i5", "2i11"), "unit 1 to j5", "unit 2 to j10")
        assert legal(state) == {"unit 1 attacks 16", "unit 2 attacks 31"}
        return play(state, "unit 2 attacks 31", FOUR, "claim 9")

    def test_whoever_wins_the_first_of_two_fights_fights_the_second_at_once(self):
        state = play(self.two_fronts(), "retreat", "done")
        assert state.is_chance_node() and state.fighters == [0, ARMY]

    def test_whoever_loses_the_first_withdraws_from_the_second(self):
        state = play(self.two_fronts(), "call", "done", "done")
        assert (state.mover, state.phase) == (2, FIRE) and army(state, 0) and not state.field.contacts(0)


class TestFourPlayers:
    def won(self):
        return play(marching("2k5", "1m3", "2i5", "1c5"), "unit 1 to j5", FOUR, "claim 9", "retreat")

    def test_allies_play_one_after_the_other_each_with_their_own_units(self):
        state = marching("1k5", "1k6", "1camp", "1camp")
        assert not places(state, 16) and play(state, "done").mover == 1

    def test_both_losers_may_fall_back(self):
        state = self.won()
        assert [(state.phase, state.player), (play(state, "done").phase, state.player)] == [
            (FALL_BACK, 2),
            (FALL_BACK, 3),
        ]

    def test_there_is_no_second_fight_and_both_losers_fall_back_from_a_winner_who_touches_both(self):
        state = play(marching("2k5 2k10", "1camp", "2i5", "2i11"), "unit 1 to j5", "unit 2 to j10")
        play(state, "unit 1 attacks 31", FOUR, "claim 9", "retreat", "done")
        assert (state.phase, state.player) == (FALL_BACK, 3)
        assert legal(play(state, "done")) == {"keep the turn", "cede the turn"} and not state.field.contacts(0)

    @pytest.mark.parametrize(("choice", "turn"), [("keep the turn", 0), ("cede the turn", 1)])
    def test_the_winner_may_give_the_turn_to_the_ally(self, choice, turn):
        assert play(self.won(), "done", "done", choice).mover == turn

    def test_the_centre_serves_its_occupier_alone(self):
        assert [firing("1i9", "1camp", "1camp", "1camp", turn=turn).shots for turn in (0, 1)] == [3, 1]

    def test_an_ally_cannot_be_shelled(self):
        assert legal(play(firing(*["1camp"] * 4), SEVEN)) == {"shell unit 31", "shell unit 46"}

    @pytest.mark.parametrize("cell", ["a8", "c11"])
    def test_either_enemy_frontier_wins_for_both_allies(self, cell):
        assert play(marching("1c9", "1camp", "1camp", "1camp"), f"unit 1 to {cell}").winners == [0, 1]


class TestTheSolvedDuel:
    def test_the_last_stage_is_as_worked_by_hand(self):
        # One flag each, and 12 to claim: a 7 or a true 12 wins 2 + 3 flags, and the other 29 throws lose as much.
        assert cup.edge(cup.opening(1, 1, 11)) == pytest.approx(5 * (7 - 29) / 36, abs=1e-4)

    def test_the_stored_strategies_are_the_solvers(self):
        values = {stage: cup.stored(stage)["value"] for stage in cup.stages()}
        assert cup.solve_stage((2, 2, 1, 8), values) == cup.stored((2, 2, 1, 8))

    @pytest.mark.parametrize("pair", [(1, 1), (2, 3)])
    def test_the_model_is_an_equilibrium_and_agrees_with_duels_fought_by_the_rules(self, pair):
        solved, stored = import_module(f"{catalog.package(SLUG)}.study").solved(*pair), Study(catalog.info(SLUG))
        assert 0 <= solved.exploitability < 0.005
        assert stored.chance("duel {}v{}".format(*pair), "the attacker wins").value == pytest.approx(
            solved.wins, abs=0.03
        )

    def choices(self, state, events=()):
        bot, sight = make_bot(state.game, "strong"), Sight(state, state.player, list(events))
        return [state.action_to_string(finish(bot.think(sight, random.Random(seed)))) for seed in range(300)]

    def test_strong_bluffs_as_often_as_the_equilibrium_says(self):
        state = play(fighting(1, 1), FOUR)
        claims = self.choices(state)
        for claim, share in zip(range(2, 13), bluff.equilibrium(state), strict=True):
            assert claims.count(f"claim {claim}") / 300 == pytest.approx(share, abs=0.08)
        assert "claim 9" in claims

    def test_strong_calls_a_lie_about_a_seven_on_show(self):
        assert set(self.choices(play(fighting(), SEVEN, "claim 8"))) == {"call"}

    def test_strong_remembers_a_liar(self):
        state, caught = play(fighting(1, 1), FOUR, "claim 11"), Event(1, act.CALL, [0, 10, 0])
        assert "retreat" in self.choices(state) and set(self.choices(state, [caught] * 6)) == {"call"}


def test_the_study_meets_its_targets():
    stored = Study(catalog.info(SLUG))
    assert stored.chance("strong against random").value >= 0.9
    assert all(stored.chance(f"{count} players", "capped").value <= 0.02 for count in (2, 3, 4))


def test_at_one_screen_the_cup_is_kept_from_the_next_player():
    game = rs.load(SLUG)
    opening = ["muster 7-1-7", "muster 7-1-7", TEN, FOUR]
    for move in ("1 to o6", "16 to c6", "1 to l7", "16 to f7", "1 to i8"):
        opening += [MISS, f"unit {move}", "done"]
    opening += [MISS, "unit 16 to h8", "unit 16 attacks 1"]
    shown = []
    for throw in (FOUR, TEN):
        state, actions = game.new_state(), []
        for move in [*opening, throw, "claim 9"]:
            actions.append(state.string_to_action(move))
            state.apply_action(actions[-1])
        match = Match(Record(game, ["human"] * 2, 1, actions))
        viewer, earlier = Viewer(match), Viewer(undone(match))
        assert viewer.curtained and earlier.curtained and not earlier.can_undo
        seen = [frames.frame(viewer), frames.frame(earlier)]
        viewer.lift_curtain()
        hint = finish(viewer.hint())
        shown.append([*seen, frames.frame(viewer), viewer.log, hint.reason, hint.odds])
    assert shown[0] == shown[1]


def test_the_map_labels_each_cell_with_the_name_that_the_log_uses():
    state = marching("2k5", "1camp")
    view = catalog.view_of(state.game)
    scene = view.draw(state, 0, [])
    texts = ElementTree.fromstring(f"<g>{scene.backdrop}</g>").iter("text")
    labels = {text.text: (float(text.get("x")), float(text.get("y"))) for text in texts}
    unit = next(sprite for sprite in scene.sprites if sprite.id == "unit-0")
    assert set(state.game.land.names) <= set(labels) and math.dist(labels["k5"], (unit.x, unit.y)) < 21


def test_the_exercises_agree_with_their_solutions():
    assert rs.exercise("due-secoli-di-guerre", "outbid").right_answers() == [Fraction(397, 1728)]
    assert rs.exercise("due-secoli-di-guerre", "false-nine").right_answers() == [Fraction(3, 13)]


def test_a_touch_that_plays_no_move_is_told_the_rule():
    state = marching("1k5 2m9", "2i5 1camp")
    view = catalog.view_of(state.game)

    def why(cell, *chosen):
        return view.why_not(state.masked(0), 0, Touch(view.sheet.cells[state.game.land.names.index(cell)], "", chosen))

    assert "too far" in why("k9", "unit-0") and "never goes on from beside an enemy" in why("h5", "unit-0")
    assert "first move one of your units" in why("i5")
    play(state, "unit 1 to l5")
    assert "has had its move" in why("l5")
