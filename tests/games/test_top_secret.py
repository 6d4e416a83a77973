"""Top Secret's rules, one test each, and its solved duel. Red goes from south-west to north-east."""

import json
import random

import numpy as np
import pytest
from scipy.optimize import linprog

import randolph_sim as rs
from randolph_sim.analysis.studies import Study
from randolph_sim.bots import regret
from randolph_sim.bots.base import Sight
from randolph_sim.bots.table import make_bot
from randolph_sim.engine.game import HIDDEN, Event
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.games.top_secret import beliefs, bots, duel
from randolph_sim.games.top_secret.hands import CARDS, FULL_HAND, hand_of
from randolph_sim.games.top_secret.rules import AGENTS, BLAST, COLOURS, CONTENTS, DUEL, LOT, MOVE, NONE, POST, THROW
from randolph_sim.games.top_secret.ui import odds
from randolph_sim.games.top_secret.world import default_map
from randolph_sim.play import frames
from randolph_sim.play.match import Match
from randolph_sim.play.records import Record
from randolph_sim.play.viewer import Viewer
from randolph_sim.scene.scene import Spot
from randolph_sim.scene.touch import Touch
from randolph_sim.stats.experiments import odds_rows
from tests.support import legal, play, played, undone

SLUG = "top-secret"
RED_SET_UP = ["pack 5 3 1 bomb", "place Lima", "place Rio", "place Dakar", "place Cairo"]
BLUE_SET_UP = ["pack bomb 1 3 5", "place Tokyo", "place Perth", "place Dakar", "place Moscow"]


def case_of(name):
    colour, letter = name.split()
    return 4 * COLOURS.index(colour) + "ABCD".index(letter)


def position(*teams, cases=None, brought=None, dice="2-1", **options):
    """Red has thrown. A team lists its agents' places. A to D hold 5, 3, 1 and the bomb, and lie in Perth."""
    state = rs.load(SLUG, len(teams), **options).new_state()
    place = state.game.world.names.index
    state.agents = [at for team in teams for at in [*map(place, team), *[NONE] * (AGENTS - len(team))]]
    state.contents, state.cases = CONTENTS * len(teams), [place("Perth")] * 4 * len(teams)
    for name, city in (cases or {}).items():
        state.cases[case_of(name)] = place(city)
    for name, seat in (brought or {}).items():
        state.cases[case_of(name)], state.bringers[case_of(name)] = NONE, seat
    state.begin_turn(0)
    return play(state, f"dice {dice}")


def team(state, seat):
    return sorted(state.game.world.names[place] for place in state.team(seat))


def where(state, name):
    return state.game.world.names[state.cases[case_of(name)]]


def challenged(*defenders, **more):
    """With 5 thrown, Red has come from Lima into Rio with its A."""
    state = position(
        ["Lima", "Sydney"], [*(defenders or ["Rio"]), "Tokyo"], cases={"red A": "Lima"}, dice="3-2", **more
    )
    return play(state, "move Lima > Rio + red A")


class TestSettingUp:
    def test_everyone_has_seven_agents_at_the_start_and_seven_cards(self):
        state = rs.load(SLUG, 4).new_state()
        corners = ["south-west", "north-west", "north-east", "south-east"]
        assert [team(state, seat) for seat in range(4)] == [[corner] * 7 for corner in corners]
        assert [CARDS[hand] for hand in state.hands] == [[0, 0, 1, 2, 3, 4, 5]] * 4
        assert state.game.goals == [2, 3, 0, 1]

    def test_two_players_start_in_opposite_corners(self):
        assert team(rs.load(SLUG).new_state(), 1) == ["north-east"] * 7

    def test_the_four_contents_are_hidden_in_any_order(self):
        state = rs.load(SLUG).new_state()
        assert len(legal(state)) == 24 and state.event(state.legal_actions()[0], 1).action == HIDDEN
        play(state, "pack 1 bomb 5 3")
        assert (state.masked(0).contents[:4], state.masked(1).contents[:4]) == ([1, 0, 5, 3], [HIDDEN] * 4)

    def test_a_city_takes_one_case_of_each_colour(self):
        assert "place Lima" not in legal(played(rs.load(SLUG), *RED_SET_UP[:2]))
        assert len(legal(played(rs.load(SLUG), *RED_SET_UP, BLUE_SET_UP[0]))) == 25

    def test_a_lot_decides_who_begins(self):
        state = played(rs.load(SLUG), *RED_SET_UP, *BLUE_SET_UP)
        assert state.phase == LOT and legal(state) == {"red begins", "blue begins"}
        assert play(state, "blue begins", "dice 1-1").player == 1

    def test_with_three_the_two_who_face_each_other_may_post_an_agent_in_the_empty_corner(self):
        state = played(rs.load(SLUG, 3), *RED_SET_UP, "post an agent", *BLUE_SET_UP, *BLUE_SET_UP)
        assert (state.phase, state.player) == (POST, 2)
        assert team(play(state.clone(), "post no agent"), 2) == ["north-east"] * 7
        play(state, "post an agent", "yellow begins", "dice 1-0")
        assert [team(state, seat).count("south-east") for seat in range(3)] == [1, 0, 1]
        assert "move south-east > Sydney" in legal(state)

    @pytest.mark.parametrize(
        ("options", "starters"), [({}, ["yellow"]), ({"favoured_last": False}, ["red", "blue", "yellow"])]
    )
    def test_with_three_the_player_bound_for_the_empty_corner_moves_last(self, options, starters):
        posting = [*RED_SET_UP, "post an agent"]
        state = played(rs.load(SLUG, 3, **options), *posting, *BLUE_SET_UP, *posting)
        assert legal(state) == {f"{colour} begins" for colour in starters}
        assert play(state, "yellow begins", "dice 0-0", "dice 0-0").mover == 1

    def test_the_map_is_the_same_from_every_corner(self):
        world = rs.load(SLUG).world
        views = [
            sorted(zip(*(world.steps[(corner + turn) % 4] for turn in range(4)), strict=True)) for corner in range(4)
        ]
        assert views[0] == views[1] == views[2] == views[3] and world.steps[0][2] == 8

    @pytest.mark.parametrize(
        ("old", "new", "cause"),
        [
            ('"cities"', '"towns"', 'lacks "cities"'),
            ("[-77, -12]", "[-12, -177]", "'Lima' .* latitude from -90 to 90"),
            ('"Lima": [-77', '"Lima>": [-77', "No city can be"),
            ('"south-west": ["Lima"', '"south-west": ["Lama"', "'Lama', which is no place"),
            ('"south-west": ["Lima"', '"south-west": ["north-west"', "another city"),
            ('{"Yellowknife": [-114', '{"Oslo": [11, 60], "Yellowknife": [-114', "No way.*Oslo"),
        ],
    )
    def test_a_bad_map_is_refused_with_its_cause(self, old, new, cause):
        with pytest.raises(rs.RandolphError, match=cause):
            rs.load(SLUG, map=json.dumps(default_map()).replace(old, new))

    def test_a_users_map_is_played_on_and_its_names_stay_text(self):
        game = rs.load(SLUG, map=json.dumps(default_map()).replace("Lima", "<b & c"))
        assert "&lt;b &amp; c" in played(game, RED_SET_UP[0], "place <b & c")._repr_svg_()


class TestMoving:
    def test_the_dice_show_0_1_1_2_2_3(self):
        state = rs.load(SLUG).new_state()
        state.begin_turn(0)
        ways = [0] * 7
        for action, weight in state.chance_outcomes():
            ways[sum(map(int, state.action_to_string(action)[5:].split("-")))] += weight
        assert ways == [1, 4, 8, 10, 8, 4, 1] == [36 * odds.total_chance(total) for total in range(7)]

    def test_one_agent_may_take_the_whole_throw_and_no_more(self):
        state = position(["Lima"], ["Tokyo"])
        assert "move Lima > Cairo" in legal(state) and "move Lima > Bombay" not in legal(state)
        assert (play(state, "move Lima > Cairo").mover, state.phase) == (1, THROW)

    def test_the_throw_may_be_shared(self):
        state = position(["south-west"] * 3, ["Tokyo"])
        play(state, "move south-west > Lima", "move south-west > Santiago", "move south-west > Stanley")
        assert (team(state, 0), state.mover) == (["Lima", "Santiago", "Stanley"], 1)

    def test_two_blanks_pass_the_turn_and_a_turn_may_be_ended_early(self):
        assert position(["Lima"], ["Tokyo"], dice="0-0").mover == 1
        assert play(position(["Lima"], ["Tokyo"]), "end the turn").mover == 1

    def test_turns_go_clockwise_past_a_player_who_is_out(self):
        assert position(["Lima"], [], ["Tokyo"], ["Sydney"], dice="0-0").mover == 2

    def test_a_third_agent_may_pass_through_a_city_but_not_stay(self):
        moves = legal(position(["Santiago", "Rio", "Rio"], ["Tokyo"], dice="1-1"))
        assert "move Santiago > Dakar" in moves and "move Santiago > Rio" not in moves

    def test_no_way_leads_into_a_base_but_with_a_case_to_ones_goal(self):
        moves = legal(position(["Lima", "Tokyo"], ["Sydney"], cases={"red A": "Lima", "red B": "Tokyo"}))
        assert {move for move in moves if "> north" in move or "> south" in move} == {"move Tokyo > north-east + red B"}

    def test_an_agent_carries_any_one_case_or_none(self):
        state = position(["Lima"], ["Tokyo"], cases={"red A": "Lima", "blue D": "Lima"})
        loads = {move for move in legal(state) if "> Rio" in move}
        assert loads == {"move Lima > Rio", "move Lima > Rio + red A", "move Lima > Rio + blue D"}

    def test_a_case_is_picked_up_dropped_or_changed_on_the_way(self):
        state = position(["Santiago"], ["Tokyo"], cases={"red A": "Rio", "blue B": "Dakar"})
        play(state, "move Santiago > Rio", "move Rio > Dakar + red A", "move Dakar > Cairo + blue B")
        assert (where(state, "red A"), where(state, "blue B")) == ("Dakar", "Cairo")

    def test_the_limit_of_turns(self):
        assert position(["Lima"], ["Tokyo"], dice="0-0", max_turns=1).ending == "capped"


class TestDuels:
    def test_an_enemy_cannot_be_passed_and_must_be_fought_at_once(self):
        moves = legal(position(["Santiago"], ["Rio"]))
        assert "move Santiago > Rio" in moves and "move Santiago > Dakar" not in moves
        assert challenged().phase == DUEL and legal(challenged()) == {f"card {card}" for card in range(6)}

    def test_the_first_card_stays_face_down(self):
        seen = [play(challenged(), card).observation(1) for card in ("card 0", "card 5")]
        assert seen[0] == seen[1]

    @pytest.mark.parametrize(("thrust", "parry", "loser"), [(4, 3, 1), (3, 3, 1), (2, 3, 0)])
    def test_the_higher_card_wins_and_the_attacker_wins_a_tie(self, thrust, parry, loser):
        state = play(challenged(), f"card {thrust}", f"card {parry}")
        assert len(team(state, loser)) == 1 and "Rio" in team(state, 1 - loser)

    def test_a_loser_who_played_0_goes_back_to_the_start(self):
        assert team(play(challenged(), "card 0", "card 1"), 0) == ["Sydney", "south-west"]
        assert team(play(challenged(), "card 0", "card 0"), 1) == ["Tokyo", "north-east"]

    def test_cards_come_back_when_all_seven_have_been_played(self):
        state = challenged()
        state.hands = [hand_of([4]), hand_of([0, 0, 2])]
        assert [CARDS[hand] for hand in play(state, "card 4", "card 0").hands] == [CARDS[FULL_HAND], [0, 2]]

    def test_a_beaten_attacker_leaves_the_case_and_loses_the_rest_of_the_turn(self):
        state = play(challenged(), "card 0", "card 1")
        assert (state.mover, state.phase) == (1, THROW)
        assert "move Rio > Dakar + red A" in legal(play(state, "dice 1-0"))

    def test_a_victorious_attacker_has_a_bonus_step_and_the_rest_of_the_throw(self):
        state = play(challenged(), "card 5", "card 1")
        assert "move Rio > Hong Kong" in legal(state)  # five cities away
        assert play(state, "move Rio > Dakar").steps == 4

    def test_the_bonus_is_for_that_agent_and_at_once(self):
        state = play(challenged(), "card 5", "card 1", "move Sydney > Singapore")
        assert (state.steps, state.bonus) == (3, 0)

    def test_a_victorious_defender_has_no_bonus(self):
        state = play(challenged(), "card 1", "card 5", "dice 1-0")
        assert "move Rio > Cairo" not in legal(state)

    def test_two_defenders_are_fought_one_by_one_for_two_bonus_steps(self):
        state = play(challenged("Rio", "Rio"), "card 5", "card 1")
        assert state.phase == DUEL and "card 5" not in legal(state)
        assert team(play(state.clone(), "card 1", "card 2"), 1) == ["Rio", "Tokyo"]
        assert (play(state, "card 4", "card 2").bonus, state.steps) == (2, 4)

    def test_the_last_player_with_agents_wins(self):
        state = play(position(["Lima"], ["Rio"]), "move Lima > Rio", "card 2", "card 1")
        assert (state.ending, state.winners) == ("last-agents", [0])


class TestDelivering:
    def arriving(self, case, others=("Lima",), **more):
        return position(["Tokyo", *others], ["Sydney"], cases={case: "Tokyo"}, **more)

    def test_a_case_is_opened_for_all_and_its_courier_goes_back_to_the_start(self):
        state = play(self.arriving("blue B"), "move Tokyo > north-east + blue B")
        assert [state.masked(seat).score(0) for seat in (0, 1)] == [3, 3]
        assert (team(state, 0), state.phase, state.steps) == (["Lima", "south-west"], MOVE, 2)

    def test_ten_secrets_win(self):
        state = play(self.arriving("blue A", brought={"red A": 0}), "move Tokyo > north-east + blue A")
        assert (state.ending, state.returns()) == ("ten-secrets", [1, -1])

    def test_one_of_the_first_three_cases_must_be_an_opponents(self):
        two_own, delivery = {"red A": 0, "red B": 0}, "move Tokyo > north-east + "
        assert delivery + "red C" not in legal(self.arriving("red C", brought=two_own))
        assert delivery + "blue C" in legal(self.arriving("blue C", brought=two_own))
        assert delivery + "red C" in legal(self.arriving("red C", brought={**two_own, "blue D": 0}))

    @pytest.mark.parametrize(("before", "after"), [(7, 3), (6, 3), (5, 2), (2, 1), (1, 0)])
    def test_a_bomb_takes_half_the_agents_rounded_up_and_the_courier_first(self, before, after):
        state = play(self.arriving("blue D", ["south-west"] * (before - 1)), "move Tokyo > north-east + blue D")
        assert team(state, 0) == ["south-west"] * after

    def test_the_player_chooses_the_bombs_other_victims(self):
        state = play(self.arriving("red D", ["Lima", "Rio", "Cairo"]), "move Tokyo > north-east + red D")
        assert state.phase == BLAST and legal(state) == {"lose Lima", "lose Rio", "lose Cairo"}
        assert (team(play(state, "lose Rio"), 0), state.phase) == (["Cairo", "Lima"], MOVE)

    @pytest.mark.parametrize(("others", "winners"), [(["Lima"], [0]), ([], [0, 1])])
    def test_at_nine_all_more_agents_win(self, others, winners):
        brought = {"red A": 0, "red B": 0, "blue A": 1, "blue B": 1, "red C": 1}
        state = play(self.arriving("blue C", others, brought=brought), "move Tokyo > north-east + blue C")
        assert (state.ending, state.winners) == ("most-secrets", winners)

    def test_the_game_goes_on_while_anyone_can_reach_ten(self):
        brought = {"red A": 0, "blue A": 1, "blue B": 1, "red C": 1}
        assert not play(self.arriving("red B", brought=brought), "move Tokyo > north-east + red B").is_terminal()


def value_by_linear_programming(rows):
    matrix = np.array(rows)
    count, replies = matrix.shape
    bounds = [(0, 1)] * count + [(None, None)]
    inequalities = np.hstack([-matrix.T, np.ones((replies, 1))])
    return -linprog([0] * count + [-1], inequalities, [0] * replies, [[1] * count + [0]], [1], bounds).fun


class TestTheSolvedDuel:
    def test_a_blind_attacker_wins_29_duels_in_49(self):
        rows = odds_rows(odds.experiments(rs.load(SLUG))[0], 1500, 1)
        assert [row["exact"] for row in rows] == ["29/49", "25/49"]
        assert [row["estimate"] for row in rows] == pytest.approx([29 / 49, 25 / 49], abs=0.04)

    def test_last_cards_are_worth_what_a_hand_calculation_gives(self):
        worths = [duel.outlook(hand_of([one]), hand_of([other])) for one, other in [(5, 2), (5, 0), (3, 3), (1, 4)]]
        assert worths == [2, 1, 0, -2]

    @pytest.mark.parametrize("prize", duel.PRIZES)
    def test_the_first_duel_agrees_with_linear_programming(self, prize):
        tree = duel.stage(FULL_HAND, FULL_HAND, prize, duel.outlook)
        strategy = finish(duel.equilibrium(FULL_HAND, FULL_HAND, prize))
        exact = value_by_linear_programming(duel.payoffs(FULL_HAND, FULL_HAND, prize, duel.outlook))
        assert regret.value(tree, strategy) == pytest.approx(exact, abs=0.005)
        assert regret.exploitability(tree, strategy) < 0.01

    def test_a_stored_worth_agrees_with_linear_programming(self):
        hands = hand_of([0, 2, 3, 5]), hand_of([0, 0, 1, 4])
        values = [value_by_linear_programming(duel.payoffs(*pair, 1.0, duel.outlook)) for pair in (hands, hands[::-1])]
        assert duel.outlook(*hands) == pytest.approx((values[0] - values[1]) / 2, abs=0.003)

    @pytest.mark.slow
    def test_the_stored_table_is_the_solvers(self):
        worths, _ = duel.solve_up_to(2)
        assert len(worths) > 100 and worths == {pair: duel.outlook(*pair) for pair in worths}

    def test_strong_plays_the_equilibrium(self):
        state = challenged()
        bot, sight = make_bot(state.game, "strong"), Sight(state, 0, [])
        cards = [state.action_to_string(finish(bot.think(sight, random.Random(seed)))) for seed in range(400)]
        shares = finish(duel.equilibrium(FULL_HAND, FULL_HAND, bots.prize(sight)))["attacker"]
        assert [cards.count(f"card {card}") / 400 for card in range(6)] == pytest.approx(shares, abs=0.07)
        assert len(set(cards)) > 1


class TestTheBots:
    def test_an_opened_case_changes_the_odds_of_the_rest(self):
        state = position(["Lima"], ["Tokyo"], brought={"blue A": 1}).masked(0)
        assert beliefs.odds(state, [])[case_of("blue B")] == pytest.approx([0, 1 / 3, 1 / 3, 1 / 3])

    def test_strong_remembers_which_case_its_owner_carried(self):
        state = position(["Lima"], ["Tokyo"]).masked(0)
        events = [Event(1, state.game.move_action(4, 5, case_of("blue C")))]
        table = beliefs.odds(state, beliefs.carried_by_owners(state, events))
        assert beliefs.bomb_chance(table, case_of("blue C")) < 0.25 < beliefs.bomb_chance(table, case_of("blue A"))

    def test_strong_sometimes_carries_its_bomb_as_bait(self):
        state = position(["Lima"], ["Tokyo"], cases={"red D": "Lima", "red A": "Rio"})
        bot, sight = make_bot(state.game, "strong"), Sight(state, 0, [])
        moves = {state.action_to_string(finish(bot.think(sight, random.Random(seed)))) for seed in range(20)}
        assert moves == {"move Lima > Rio", "move Lima > Rio + red D"}

    def test_each_seat_is_within_five_points_of_an_even_share(self):
        stored = Study(catalog.info(SLUG))
        for count in (2, 3, 4):
            shares = [stored.mean(f"{count} players", f"seat {seat} share").value for seat in range(count)]
            assert shares == pytest.approx([1 / count] * count, abs=0.05)

    def test_games_end_by_the_rules(self):
        stored = Study(catalog.info(SLUG))
        assert stored.chance("strong against random").value >= 0.9
        assert all(stored.chance(f"{count} players", "capped").value <= 0.02 for count in (2, 3, 4))


def test_at_one_screen_neither_a_packing_nor_a_card_reaches_the_next_player():
    game, shown = rs.load(SLUG), []
    for packing, card in [("pack 5 3 1 bomb", "card 5"), ("pack bomb 1 5 3", "card 0")]:
        state, actions = game.new_state(), []
        moves = [packing, *RED_SET_UP[1:], *BLUE_SET_UP, "blue begins", "dice 3-3", "move north-east > Rio", "dice 1-1"]
        for move in [*moves, "move south-west > Rio", card]:
            actions.append(state.string_to_action(move))
            state.apply_action(actions[-1])
        match = Match(Record(game, ["human"] * 2, 1, actions))
        viewer, earlier = Viewer(match), Viewer(undone(match))
        seen = [frames.frame(viewer), frames.frame(earlier)]
        assert viewer.curtained and earlier.curtained
        viewer.lift_curtain()
        hint = finish(viewer.hint())
        shown.append([*seen, frames.frame(viewer), [*viewer.log], hint.reason, hint.odds])
        viewer.move(state.string_to_action("card 3"))
        assert not match.undo_points
    assert shown[0] == shown[1]


def test_a_phone_zooms_to_the_first_move_and_leaves_out_nothing_that_can_be_touched():
    game = rs.load("top-secret")
    view, state = catalog.view_of(game), game.new_state()
    while state.phase != MOVE:
        state.apply_action(state.legal_actions()[-1])
    masked = state.masked(state.player)
    scene = view.draw(masked, state.player, [])
    left, top, across, down = scene.focus
    spots = [spot for move in view.moves(masked, state.player) for spot in move.path if isinstance(spot, Spot)]
    assert spots and across < scene.width
    assert all(left < spot.x < left + across and top < spot.y < top + down for spot in spots)
    assert view.draw(state.masked(1 - state.player), 1 - state.player, []).focus is None


@pytest.mark.parametrize(("seat", "chances"), [(0, ["0%", "100%", "100%"]), (1, ["0%", "0%", "100%"])])
def test_the_duel_hint_gives_each_cards_chance_and_a_tie_goes_to_the_attacker(seat, chances):
    state = challenged()
    state.hands = [hand_of([0, 2, 5] if other == seat else [2]) for other in range(2)]
    if seat:
        play(state, "card 2")
    heading, *rows = finish(bots.strong(state.game).advise(Sight(state.masked(seat), seat, []), random.Random(0))).odds
    assert (heading[2], [row[2] for row in rows]) == ("Wins the duel", chances)


@pytest.mark.parametrize(
    ("name", "by_hand"), [("four-steps", "(4 + 4 + 4 + 1)/36"), ("attack", "3/7"), ("lowest-score", 5 + 3 + 1)]
)
def test_an_exercise_agrees_with_its_solution(name, by_hand):
    assert rs.exercise(SLUG, name).check(by_hand)


@pytest.mark.parametrize(
    ("enemy", "city", "reason"),
    [("Rio", "Tokyo", "6 steps away"), ("Rio", "Nairobi", "with an enemy in it"), ("Tokyo", "Santiago", "than two")],
)
def test_a_touch_that_plays_no_move_is_told_the_rule(enemy, city, reason):
    state = position(["Lima", "Santiago", "Santiago"], [enemy], dice="2-1")
    view, place = catalog.view_of(state.game), state.game.world.names.index
    touch = Touch(view.points[place(city)], "", (f"agent-in-{place('Lima')}",))
    assert reason in view.why_not(state.masked(0), 0, touch)
