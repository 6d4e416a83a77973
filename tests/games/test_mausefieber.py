import math
import random
from fractions import Fraction
from functools import partial
from itertools import combinations, pairwise, product

import pytest

import randolph_sim as rs
from randolph_sim.analysis.simulation import play
from randolph_sim.bots.base import Sight
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.games.mausefieber import bots
from randolph_sim.games.mausefieber.ui import odds
from tests.games.tabletop import Newcomer, crosses, distance_to_line, map_in_chapter, rough_hand, tick

SLUG = "mausefieber"
BARE = {"holes": [[46, 240], [674, 240]], "crates": []}
EAST, SOUTH, WEST = 0, 8, 16


def cellar(dice, red=(46, 240, EAST), blue=(674, 240, WEST), variant="pips", crates=(), **options):
    """Dice are pips and a place; mice are a place and a heading."""
    state = rs.load(SLUG, variant=variant, dice=len(dice), map={**BARE, "crates": list(crates)}, **options).new_state()
    for place, (pips, _, _) in enumerate(dice, 1):
        for name in [f"lands {place}", f"shows {pips}"][: 1 + (variant == "pips")]:
            state.apply_action(state.string_to_action(name))
    places = [red[:2], blue[:2], *(die[1:] for die in dice)]
    state.bodies.xs, state.bodies.ys = ([100 * place[axis] for place in places] for axis in range(2))
    state.bodies.headings = [red[2], blue[2]]
    return state


def at(state, piece):
    return state.bodies.xs[piece] / 100, state.bodies.ys[piece] / 100


def thrown(seed, **options):
    state, rng = rs.load(SLUG, **options).new_state(), random.Random(seed)
    while state.is_chance_node():
        state.apply_action(state.random_action(rng))
    return state


@pytest.mark.parametrize("dice", [15, 24])
def test_all_the_dice_are_thrown_into_the_middle_before_both_mice_move_at_once(dice):
    state = thrown(1, dice=dice)
    places = [at(state, die) for die in state.bodies.loose]
    assert len(places) == dice and all(math.dist(place, (360, 240)) < 160 for place in places)
    assert all(math.dist(*pair) >= 34 for pair in combinations(places, 2))
    assert sorted(state.undecided()) == [0, 1] and state.tick_ms() <= 50


def test_a_die_shows_one_to_six_alike():
    state = rs.load(SLUG).new_state()
    state.apply_action(state.legal_actions()[0])
    faces = [(state.action_to_string(action), weight) for action, weight in state.chance_outcomes()]
    assert faces == [(f"shows {pips}", 1) for pips in range(1, 7)]


def test_a_mouse_runs_seven_points_a_tick_walks_half_as_far_and_stops_when_let_go():
    state = tick(cellar([(1, 360, 40)]), "E", "W gently", times=10)
    assert [at(state, 0), at(state, 1)] == [(116, 240), (639, 240)]
    assert at(tick(state), 0) == (116, 240)


def test_a_die_in_the_paws_is_pushed_along_and_slows_the_mouse():
    state = tick(cellar([(1, 87, 240)]), "E", times=10)
    assert [at(state, 0), at(state, 2)] == [(106.2, 240), (147.2, 240)]


def test_a_die_stays_in_the_paws_through_a_full_turn():
    state = tick(cellar([(1, 341, 240)], red=(300, 240, EAST)), "W", times=30)
    assert state.bodies.in_paws(0) == [2] and at(state, 2)[0] < at(state, 0)[0] < 300


def test_a_die_can_be_fetched_out_of_a_corner():
    state = cellar([(1, 17, 17)], red=(47, 47, 20))
    assert tick(state, "S", times=120).hoards == [[2], []]


def test_a_crate_stops_a_die_and_the_mouse_behind_it():
    state = tick(cellar([(1, 100, 240)], crates=[[150, 200, 190, 280]]), "E", times=40)
    assert at(state, 2) == pytest.approx((133, 240), abs=0.1) and at(state, 0) == pytest.approx((92, 240), abs=0.5)


def test_mice_shove_each_other():
    state = tick(cellar([(1, 360, 40)], red=(300, 240, EAST), blue=(348, 240, WEST)), "E", times=20)
    assert at(state, 1)[0] > 400 and at(state, 1)[0] - at(state, 0)[0] == pytest.approx(48, abs=0.5)


def test_a_die_counts_for_the_hole_whoever_pushes_it_and_play_goes_on_while_any_is_left():
    state = tick(cellar([(4, 120, 240), (1, 360, 40)], red=(300, 400, EAST), blue=(170, 240, WEST)), blue="W", times=30)
    assert [state.score(0), state.score(1)] == [4, 0] and not state.is_terminal()


def test_a_die_stays_in_its_hole_when_the_rival_runs_through():
    state = tick(cellar([(4, 120, 240), (1, 360, 40)], red=(300, 400, EAST), blue=(170, 240, WEST)), blue="W", times=30)
    assert tick(state, blue="E", times=60).hoards == [[2], []] and state.bodies.loose == [3]
    assert at(state, 1)[0] > 300 and state.bodies.in_paws(1) == []


@pytest.mark.parametrize(
    ("variant", "pips", "ending", "winners"),
    [("pips", 6, "cheese", [1]), ("pips", 4, "cheese", [0]), ("pips", 5, "tie", []), ("mako", 6, "cheese", [0])],
)
def test_the_pips_are_added_up_at_the_end_and_the_mako_edition_counts_cubes(variant, pips, ending, winners):
    dice = [(2, 130, 223), (3, 130, 257), (pips, 590, 240)]
    state = tick(cellar(dice, (170, 240, WEST), (550, 240, EAST), variant), "W", "E", times=40)
    assert (state.ending, state.winners) == (ending, winners)


def test_the_limit_counts_from_the_last_die_brought_in():
    state = cellar([(1, 90, 240), (1, 360, 40)], red=(131, 240, WEST), max_idle_seconds=1)
    tick(tick(tick(state, times=20), "W"), times=24)
    assert state.score(0) == 1 and not state.is_terminal() and tick(state).ending == "capped"


def test_our_cellar_is_the_same_from_either_end():
    plan = rs.load(SLUG).cellar
    assert sorted(plan.crates) == sorted([720 - x2, y1, 720 - x1, y2] for x1, y1, x2, y2 in plan.crates)
    assert plan.holes[1] == (72000 - plan.holes[0][0], plan.holes[0][1])


def test_nothing_passes_through_a_crate_and_no_die_is_lost():
    touches = 0
    for seed in range(2):
        state, rng = thrown(seed, dice=24), random.Random(seed)
        hands, worths = [rough_hand(rng), rough_hand(rng)], state.worths
        boxes = [[(x1, y1), (x2, y1), (x2, y2), (x1, y2), (x1, y1)] for x1, y1, x2, y2 in state.game.cellar.crates]
        sides = [side for box in boxes for side in pairwise(box)]
        state.bodies.xs[:2] = [22400, 49600]  # next to the heap
        while state.polled and state.ticks < 400:
            before = [at(state, piece) for piece in range(26)]
            tick(state, *(state.game.action_name(next(hand)) for hand in hands))
            assert sorted(state.bodies.loose + state.hoards[0] + state.hoards[1]) == [*range(2, 26)]
            assert state.worths == worths
            for piece, was in enumerate(before):
                (x, y), radius = at(state, piece), 24 if piece < 2 else 17
                if (x, y) != was:
                    room = min(distance_to_line((x, y), *side) for side in sides) - radius
                    assert radius <= x <= 720 - radius and radius <= y <= 480 - radius and room > -0.02
                    assert not any(crosses((was, (x, y)), side) for side in sides)
                    touches += room < 0.1
    assert touches > 50


def test_the_tastes_choose_the_nearest_the_highest_and_the_best_bargain():
    state = cellar([(1, 150, 240), (6, 600, 100), (5, 250, 240)])
    assert [bots.wanted_die(state, 0, taste) for taste in (bots.NEAREST, bots.HIGHEST, bots.THRIFTY)] == [2, 3, 4]
    assert finish(catalog.adviser_of(state.game)(Sight(state, 0, []), random.Random(0))).reason.startswith(
        "Go right, for the 5"
    )


def test_a_bot_changes_its_way_only_once_in_its_reaction_time():
    game = rs.load(SLUG, dice=4)
    for level, reflex in bots.REFLEXES.items():
        state, changes = game.new_state(), []
        for action in play(game, level, 1).actions:
            if state.player == 0 and action != state.leans[0]:
                changes.append((state.ticks + 1) * state.tick_ms())
            state.apply_action(action)
        assert len(changes) > 5 and all(time % reflex.reaction_ms == 0 for time in changes)


def test_a_late_hand_on_the_keys_beats_easy():
    game = rs.load(SLUG)
    game.bot_makers["newcomer"] = partial(
        Newcomer, meant=lambda state, seat: bots.way_to_go(state, seat, bots.NEAREST, 8, False)
    )
    assert sum(play(game, ["newcomer", "easy"], seed).state.winners == [0] for seed in range(4)) >= 3


def test_the_forecast_is_certain_once_the_rest_cannot_change_the_result():
    state = cellar([(6, 90, 240), (5, 360, 240)], red=(131, 240, WEST))
    assert 0.5 < finish(bots.forecast(state, random.Random(0)))[0] < 1
    assert finish(bots.forecast(tick(state, "W"), random.Random(0))) == [1, 0]


@pytest.mark.parametrize("share", [1, 2, 3])
def test_the_exact_odds_are_those_of_listing_every_throw(share):
    throws = list(product(range(1, 7), repeat=5))
    blind = sum(sum(throw[:share]) > sum(throw[share:]) for throw in throws)
    choosy = sum(sum(sorted(throw)[-share:]) > sum(sorted(throw)[:-share]) for throw in throws)
    assert odds.blind_win(5, share) == Fraction(blind, 6**5)
    assert finish(odds.choosy_win(5, share)) == Fraction(choosy, 6**5)


def test_the_map_in_the_chapter_is_played_to_the_end():
    assert not play(rs.load(SLUG, map=map_in_chapter("53-mausefieber.md")), "normal", 1).state.bodies.loose


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"holes": [[46, 240]]}, "2 holes, not 1"),
        ({"holes": [[46, 240], [90, 240]]}, "84 points apart"),
        ({"holes": [[46, 240], [715, 240]]}, "Hole 2 .* 24 points clear"),
        ({"crates": "none"}, '"crates" .* must be a list'),
        ({"crates": [[100, 100, 103, 200]]}, "Crate 1 .* at least 10"),
        ({"crates": [[260, 140, 460, 340]]}, "room for 24 dice"),
        ({"crates": [[120, 0, 140, 480]]}, "both mice can reach"),
    ],
)
def test_a_faulty_map_is_refused_with_its_cause(changes, cause):
    with pytest.raises(rs.RandolphError, match=cause):
        rs.load(SLUG, map={**BARE, **changes})


def test_the_exercises_agree_with_their_solutions():
    assert rs.exercise("mausefieber", "even-total").right_answers() == [Fraction(1, 2)]
    assert rs.exercise("mausefieber", "one-blind").right_answers() == [Fraction(20, 216)]
    assert rs.exercise("mausefieber", "one-chosen").right_answers() == [Fraction(60, 216)]
