"""The twin planets game, rule by rule. Planets and columns are numbered from 1 here, as in a record."""

import json
import random
from collections import Counter
from fractions import Fraction

import pytest

import randolph_sim as rs
from randolph_sim.analysis.simulation import play
from randolph_sim.archive.entries import entries
from randolph_sim.archive.shelf import shelf
from randolph_sim.bots.base import Sight
from randolph_sim.bots.reflex import Reflex
from randolph_sim.bots.table import Table, make_bot
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.games.twin_planets import bots
from randolph_sim.games.twin_planets.rules import DRAW, EMPTY, LAY, WAIT
from randolph_sim.games.twin_planets.tactics import COUNTING, HELD, LACKED, SIGNALLING, Tactics, read_board
from randolph_sim.games.twin_planets.ui import odds
from randolph_sim.play import frames
from randolph_sim.play.match import Match
from randolph_sim.play.records import Record
from randolph_sim.play.viewer import Viewer
from randolph_sim.scene.touch import Touch
from randolph_sim.stats.experiments import odds_rows
from randolph_sim.widgets import chapter

SLUG = "twin-planets"
LOW, HIGH = [1, 2, 3, 4, 5, 6, 7, 8], [11, 12, 13, 14, 15, 16, 17, 18]


def deal(hands, top=()):
    """The names of chance's moves, for these hands and a pile that begins with `top`."""
    dealt = [planet for round_ in zip(*hands, strict=True) for planet in round_]
    rest = Counter(list(range(1, 19)) * 4) - Counter([*dealt, *top])
    return [f"deal {planet}" for planet in [*dealt, *rest.elements(), *reversed(top)]]


def dealt(*hands, top=(), variant="hourglass", **options):
    state = rs.load(SLUG, len(hands), variant, **options).new_state()
    for name in deal(hands, top):
        state.apply_action(state.string_to_action(name))
    return state


def tick(state, inputs=None):
    for seat in state.undecided():
        state.apply_action((inputs or {}).get(seat, WAIT))


def move(state, seat, action):
    if state.polled:
        assert seat in state.polled
        tick(state, {seat: action})
    else:
        assert seat == state.player
        state.apply_action(action)


def turns(state, *placements, pair=0):
    for planet, column in placements:
        seat = state.movers[pair]
        if state.must_draw(seat):
            move(state, seat, DRAW)
        move(state, seat, LAY.action(planet - 1, column - 1))
    return state


def hurry(state, pair):
    """One pair plays for as long as it can, while the other sleeps."""
    while not state.is_terminal() and state.movers[pair] >= 0:
        move(state, state.movers[pair], state.actions_of(state.movers[pair])[1])
    return state


class TestSetUp:
    @pytest.mark.parametrize(("players", "pile"), [(2, 56), (4, 40)])
    def test_everyone_gets_eight_and_the_rest_are_one_pile(self, players, pile):
        state = dealt(*[LOW, HIGH] * (players // 2))
        assert ([len(hand) for hand in state.hands], len(state.pile)) == ([8] * players, pile)

    def test_there_are_four_each_of_eighteen_planets(self):
        assert [weight for _, weight in rs.load(SLUG).new_state().chance_outcomes()] == [4] * 18

    @pytest.mark.parametrize(
        ("setup", "cause"),
        [
            ({"players": 3}, "one of 2, 4"),
            ({"players": 2, "variant": "race"}, "must be 4"),
            ({"minutes": 4}, "one of 1, 2, 3, 5, 10, 20, not 4"),
        ],
    )
    def test_what_the_box_does_not_allow_is_refused(self, setup, cause):
        with pytest.raises(rs.RandolphError, match=cause):
            rs.load(SLUG, **setup)

    def test_nobody_looks_at_their_hand_before_the_start(self):
        state = dealt(LOW, HIGH)
        view = catalog.view_of(state.game)
        assert view.draw(state.masked(0), 0, []) == view.draw(dealt(HIGH, LOW).masked(0), 0, [])
        tick(state)
        assert "In hand: 1, 2, 3, 4, 5, 6, 7, 8." in view.draw(state.masked(0), 0, []).description


class TestTurns:
    def test_both_reds_begin_at_once_and_must_draw_first(self):
        state = dealt(LOW, HIGH, LOW, HIGH)
        assert [state.actions_of(seat) for seat in range(4)] == [[WAIT, DRAW], [], [WAIT, DRAW], []]

    def test_any_token_may_go_in_any_free_cell_the_drawn_one_too(self):
        state = dealt(LOW, HIGH, top=[10])
        move(state, 0, DRAW)
        assert state.legal_actions() == [
            WAIT,
            *(LAY.action(each - 1, column) for each in [*LOW, 10] for column in range(7)),
        ]

    def test_partners_alternate_and_a_laid_token_stays(self):
        state = turns(dealt(LOW, HIGH), (1, 3), (11, 5))
        move(state, 0, DRAW)
        assert (state.area(0, 0)[2], state.area(0, 1)[4]) == (0, 10)
        assert {LAY.pair(action)[1] for action in state.legal_actions()[1:]} == {0, 1, 3, 4, 5, 6}

    def test_a_pair_does_not_wait_for_the_other(self):
        state = turns(dealt(LOW, HIGH, LOW, HIGH), (1, 1), (11, 1), (2, 2), pair=1)
        assert [len(cells) for cells in state.laid] == [0, 3] and sorted(state.polled) == [0, 3]

    def test_at_leisure_the_pairs_take_turns(self):
        state = dealt(LOW, HIGH, LOW, HIGH, variant="leisure")
        movers = []
        for _ in range(10):
            movers.append(state.player)
            state.apply_action(state.legal_actions()[0])
        assert movers == [0, 0, 2, 2, 1, 1, 3, 3, 0, 0]

    def test_green_and_purple_open_when_red_and_yellow_are_full(self):
        state = turns(dealt(LOW, HIGH, cells=2), (1, 1), (11, 1), (2, 2), (12, 2), (3, 2), (13, 1))
        assert state.boards[0] == [0, 1, 10, 11, EMPTY, 2, 12, EMPTY]

    @pytest.mark.parametrize(("waits", "sizes"), [(0, [9, 8]), (1, [8, 9])])
    def test_of_two_who_reach_for_the_last_token_each_gets_it_by_turns(self, waits, sizes):
        state = dealt(LOW, HIGH, LOW, HIGH)
        state.pile = state.pile[:1]
        for _ in range(waits):
            tick(state)
        tick(state, {0: DRAW, 2: DRAW})
        assert [len(state.hands[0]), len(state.hands[2])] == sizes
        assert DRAW not in state.actions_of(0) + state.actions_of(2)

    @pytest.mark.parametrize(("cells", "laid"), [(7, 28), (8, 24), (9, 20)])
    def test_the_slow_pair_plays_from_its_hands_and_can_fill_seven_cells_but_no_more(self, cells, laid):
        state = hurry(hurry(dealt(LOW, HIGH, LOW, HIGH, cells=cells), 0), 1)
        assert (state.ending, len(state.laid[1]), state.hands[2:]) == ("played-out", laid, [[], []])

    def test_an_empty_hand_passes(self):
        state = dealt(LOW, HIGH)
        state.pile, state.hands = [], [state.hands[0], []]
        assert turns(state, (1, 1), (2, 2)).area(0, 0)[:2] == [0, 1]


class TestScore:
    def test_the_sheets_example_four_twins_less_two_doubles(self):
        state = dealt([1, 2, 3, 4, 5, 5, 7, 8], [1, 2, 3, 4, 6, 6, 7, 8])
        turns(state, *[(planet, planet) for planet in (1, 1, 2, 2, 3, 3, 4, 4)], (5, 5), (6, 5), (5, 6), (6, 6))
        assert (state.twins(0), len(state.doubles(0)), state.points(0)) == (4, 2, 2)

    def test_twins_must_face_each_other(self):
        assert turns(dealt(LOW, LOW), (1, 1), (1, 2)).points(0) == 0

    def test_each_copy_beyond_the_first_costs_a_point_and_its_twin_still_counts(self):
        state = turns(dealt([1, 1, 1, *LOW[3:]], [1, *HIGH[1:]]), (1, 1), (12, 1), (1, 2), (1, 2), (1, 3))
        assert (state.twins(0), state.points(0)) == (1, -1)

    def test_a_planet_may_come_again_in_the_second_area(self):
        hand = [1, 1, 2, 2, 5, 6, 7, 8]
        state = turns(dealt(hand, hand, cells=2), *[(1, 1), (1, 1), (2, 2), (2, 2)] * 2)
        assert (state.ending, state.returns(), state.winners) == ("played-out", [4, 4], [0, 1])

    @pytest.mark.parametrize("minutes", [1, 2, 3, 5, 10, 20])
    def test_each_hourglass_ends_the_game_on_its_last_tick(self, minutes):
        state = turns(dealt(LOW, LOW, HIGH, HIGH, minutes=minutes), (11, 1), (11, 1), pair=1)
        state.ticks = minutes * 1200 - 2
        tick(state)
        assert not state.is_terminal()
        tick(state)
        assert (state.ending, state.returns()) == ("time", [-0.5, -0.5, 0.5, 0.5])

    def test_one_pair_gets_its_points_and_may_miss_par(self):
        state = turns(dealt(LOW, LOW, minutes=1), (1, 1), (1, 1))
        while not state.is_terminal():
            tick(state)
        assert (state.ticks, state.returns(), state.winners) == (1200, [1, 1], [])

    def test_a_full_board_ends_a_race_but_the_points_decide_it(self):
        state = turns(dealt(LOW, HIGH, LOW, LOW, variant="race", cells=2), (1, 1), (1, 1), pair=1)
        hurry(state, 0)
        assert (state.ending, state.winners) == ("race", [2, 3])

    def test_equal_points_are_a_tie(self):
        state = hurry(dealt(LOW, HIGH, LOW, HIGH, top=[7, 18, 8, 17] * 2, variant="race", cells=2), 0)
        assert (state.ending, state.returns()) == ("race", [0] * 4)

    def test_a_race_outlasts_the_hourglass_and_is_capped_at_twenty_minutes(self):
        state = turns(dealt(LOW, LOW, HIGH, HIGH, variant="race"), (1, 1), (1, 1))
        state.ticks = 20 * 1200 - 2
        tick(state)
        tick(state)
        assert (state.ending, state.winners) == ("capped", [])


@pytest.mark.parametrize(("players", "variant"), [(2, "hourglass"), (4, "hourglass"), (4, "race"), (4, "leisure")])
def test_no_token_is_ever_lost_copied_or_moved(players, variant):
    for seed in range(8):
        game = rs.load(SLUG, players, variant, cells=2 + seed % 8)
        state = game.new_state()
        for action in play(game, "random", seed).actions:
            before = [board.copy() for board in state.boards]
            state.apply_action(action)
            if not state.is_chance_node():
                tokens = [token for place in [*state.hands, state.pile, *state.boards] for token in place]
                assert sorted(token for token in tokens if token != EMPTY) == sorted(list(range(18)) * 4)
            for old, new in zip(before, state.boards, strict=True):
                assert all(was in (EMPTY, now) for was, now in zip(old, new, strict=True))


def seated(seats, *hands, top=()):
    table = Table(rs.load(SLUG, len(seats)), 1, [None] * len(seats))
    for name in deal(hands, top):
        table.apply(table.state.string_to_action(name))
    match = Match(Record(table.game, seats, 1, table.actions))
    return match, Viewer(match)


def take_turn(match, viewer, seat, planet, column):
    for action in (DRAW, LAY.action(planet - 1, column - 1)):
        viewer.choose({seat: action})
        finish(match.tick())


class TestSecrets:
    def test_a_partners_hand_and_draw_do_not_show(self):
        shown = []
        for partner, drawn in [(HIGH, 9), (LOW, 10)]:
            match, viewer = seated(["human", "human"], LOW, partner, top=[1, drawn])
            viewer.lift_curtain()
            take_turn(match, viewer, 0, 1, 1)
            viewer.lift_curtain()
            viewer.choose({1: DRAW})
            finish(match.tick())
            journal = match.journal(0)
            shown.append((match.view.draw(journal.state, 0, []), journal.log, repr(match.table.events[0])))
        assert shown[0] == shown[1]

    def test_people_at_one_screen_pass_it_behind_the_curtain_and_the_clock_waits(self):
        (match, viewer), holders = seated(["human"] * 4, LOW, HIGH, LOW, HIGH), []
        for planet in (1, 1, 11, 11):
            frame = frames.frame(viewer)
            assert (frame["next"], frame["moves"]) == ({"kind": "rest"}, [])
            assert "In hand" not in frame["scene"]["description"]
            viewer.lift_curtain()
            (seat,) = viewer.choosers()
            holders.append((frame["seats"][frame["curtain"]["seat"]]["name"], viewer.seat))
            take_turn(match, viewer, seat, planet, 1)
        assert holders == [("Sun Red", 0), ("Moon Red", 2), ("Sun Yellow", 1), ("Moon Yellow", 3)]

    def test_one_person_needs_no_curtain_and_is_told_who_is_playing(self):
        match, viewer = seated(["human", "easy"], LOW, HIGH)
        take_turn(match, viewer, 0, 1, 1)
        frame = frames.frame(viewer)
        assert (frame["curtain"], frame["next"]["kind"], frame["status"]) == (None, "tick", "Yellow is playing…")


def choice(state, style):
    move(state, state.player, DRAW)
    action = Tactics(state.masked(state.player), state.player, style).best(random.Random(1))
    return tuple(part + 1 for part in LAY.pair(action))


class TestBots:
    @pytest.mark.parametrize(("level", "ticks"), [("easy", 40), ("normal", 24), ("strong", 14)])
    def test_each_movement_takes_the_stated_reaction_time(self, level, ticks):
        actions = play(rs.load(SLUG, 2, cells=2), level, 1).actions[72:]
        assert [index + 1 for index, action in enumerate(actions) if action != WAIT] == [
            ticks * movement for movement in range(1, 17)
        ]

    def test_a_slip_lands_in_the_next_free_cell(self):
        state = turns(dealt(LOW, [1, *HIGH[1:]], top=[9, 10], variant="leisure"), (1, 4))
        state.apply_action(DRAW)
        for unsteadiness, columns in [(0.0, {3}), (1.0, {2, 4})]:
            bot, rng = bots.TwinBot(state.game, COUNTING, Reflex(0, unsteadiness)), random.Random(1)
            assert {finish(bot.think(Sight(state, 1, []), rng)) for _ in range(20)} == {
                LAY.action(0, each) for each in columns
            }

    def test_counting_leads_the_planet_with_most_copies_unseen(self):
        assert choice(dealt([1, 1, 2, 2, 3, 3, 4, 4], HIGH, top=[9]), COUNTING)[0] == 9

    def test_the_convention_is_sent_and_read(self):
        hand = [1, 1, 2, 2, 8, 8, 9, 9]
        assert choice(dealt(hand, HIGH, top=[5]), SIGNALLING) == (5, 3)
        state = turns(dealt(hand, [8, *HIGH[1:]], top=[5, 10]), (5, 3))
        assert read_board(state, 1, True)[5:8] == [LACKED, LACKED, HELD]
        assert choice(state.clone(), SIGNALLING)[0] == 8 != choice(state, COUNTING)[0]

    def test_a_slow_newcomer_who_only_answers_and_avoids_doubles_beats_easy(self):
        """Two and a half seconds a movement, at the table that the chapter's board offers."""
        game, margins = rs.load(SLUG, 4), []
        newcomer = bots.TwinBot(game, bots.STYLES["easy"], Reflex(2500, 0.0))
        for seed in range(8):
            table = Table(game, seed, [newcomer, *(make_bot(game, name) for name in ("normal", "easy", "easy"))])
            table.play_out()
            margins.append(table.state.points(0) - table.state.points(1))
        assert sum(margin > 0 for margin in margins) > len(margins) / 2

    def test_the_forecast_knows_that_a_late_lead_is_safe(self):
        state = turns(dealt(LOW, LOW, HIGH, HIGH), (1, 1), (1, 1), (2, 2), (2, 2))
        assert 0 < finish(bots.forecast(state.clone(), random.Random(1)))[2] < 1
        state.ticks = state.game.last_tick - 2
        assert finish(bots.forecast(state, random.Random(1))) == [1, 1, 0, 0]

    def test_the_hint_and_the_review_see_a_waiting_twin(self):
        state = turns(dealt(LOW, [1, *HIGH[1:]], variant="leisure", cells=2, par=1), (1, 2))
        state.apply_action(DRAW)
        sight = Sight(state, 1, [])
        assert (
            finish(catalog.adviser_of(state.game)(sight, random.Random(1))).reason
            == "Planet 1 has its twin waiting in column 2."
        )
        assert finish(catalog.judge_of(state.game)(sight, LAY.action(11, 1), random.Random(1))).best == LAY.action(0, 1)


def test_the_exact_odds_agree_with_a_hand_calculation_and_with_dealing():
    assert odds.answered() == 1 - Fraction(62 * 61 * 60, 71 * 70 * 69)
    for row in odds_rows(odds.experiments(rs.load(SLUG))[0], 4000, 1):
        assert abs(float(Fraction(row["exact"])) - row["estimate"]) < row["high"] - row["low"], json.dumps(row)


def test_it_is_listed_last_as_an_appendix_and_its_card_says_that_it_is_not_randolphs():
    listed = rs.games()[-1]
    assert (listed.slug, listed.number, listed.fidelity) == (SLUG, None, "reconstructed")
    assert SLUG not in [entry.slug for entry in entries()]
    assert "not a Randolph title" in chapter.facts(SLUG).data
    last_on_the_shelf = shelf({SLUG: "<svg/>", "push-over": "<svg/>"}).split('class="ra-board"')[-1]
    assert "chapters/twin-planets.html" in last_on_the_shelf and "not a Randolph title" in last_on_the_shelf


@pytest.mark.parametrize(
    ("name", "by_hand"),
    [
        ("two-copies", "1 - 54*53 / (63*62)"),
        ("slow-pair", 8 + 4),
        (
            "points",
            lambda red, yellow: (
                sum(a == b for a, b in zip(red, yellow, strict=True))
                - sum(len(area) - len(set(area)) for area in (red, yellow))
            ),
        ),
    ],
)
def test_an_exercise_agrees_with_its_solution(name, by_hand):
    assert rs.exercise(SLUG, name).check(by_hand)


def test_a_touch_before_the_draw_or_on_a_row_that_is_not_open_to_the_player_is_told_the_rule():
    state = dealt(LOW, HIGH)
    view = catalog.view_of(state.game)
    red, yellow, green = (Touch(view.places[0].own.place(7 * area), chosen=("token 1",)) for area in range(3))
    assert view.why_not(state, 0, red) == "Draw first: a turn begins with a planet from the pile."
    move(state, 0, DRAW)
    assert view.why_not(state, 0, yellow) == "That row is your partner's. Yours is the red one."
    assert view.why_not(state, 0, green) == "Green and purple open only when red and yellow are both full."
    assert view.why_not(state, 0, Touch((580, 308), "pile")) == "You draw only one planet a turn. Now lay one."
