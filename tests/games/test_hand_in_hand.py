"""Hand in Hand, rule by rule."""

from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

import randolph_sim as rs
from randolph_sim.analysis import simulation
from randolph_sim.analysis.studies import replay
from randolph_sim.bots.base import Sight, shares_of_victory
from randolph_sim.engine.rng import KeyedRandom
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.games.hand_in_hand import bots, tiles
from randolph_sim.games.hand_in_hand.rules import LAY, SET_ASIDE, HandState
from randolph_sim.games.hand_in_hand.ui import odds
from tests.games.touches import reason_at
from tests.support import legal, play, played

SLUG = "hand-in-hand"
# Of these two children, one suits any card.
STRAIGHT, CORNER = "straight: boy / girl hat red", "corner: boy / girl hat red"
BOYS = "straight: boy / boy hat"
CARDS = ["card girl", "card hat", "card red", "card boy"]
STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


def start(variant, players=2, **options):
    return played(rs.load(SLUG, players, variant, **options), *CARDS[:players])


def holding(state, tile, seat=0):
    """Hand a seat a tile, whoever's turn it is and whatever the pile holds."""
    state.hand = next(kind for kind in range(tiles.KINDS) if tiles.tile_name(kind) == tile)
    state.mover = seat
    state.player = seat
    return state


def lay(state, seat, *places):
    for place in places:
        tile = STRAIGHT if place.endswith(("west-east", "north-south")) else CORNER
        holding(state, tile, seat)
        play(state, next(name for name in sorted(legal(state)) if name.endswith(place)))
    return state


def links(state):
    """From the moves' names alone: for each square, the squares that its hands point at."""
    found = {}
    for _, _, action, _ in state.laid:
        _, square, hands = state.action_to_string(action).split()
        x, y = ord(square[0]) - ord("a"), int(square[1:]) - 1
        assert (x, y) not in found
        found[x, y] = [(x + STEPS[hand][0], y + STEPS[hand][1]) for hand in hands.split("-")]
    return found


@pytest.mark.parametrize("backs", tiles.BACKS)
def test_there_are_64_two_sided_tiles_with_every_child_equally_often_in_both_shapes(backs):
    made = rs.load(SLUG, backs=backs).tiles
    sides = Counter((tiles.shape_of(tile), tiles.child_on(tile, side)) for tile in made for side in (0, 1))
    assert len(made) == 64 and len(sides) == 16 and set(sides.values()) == {8}


def test_each_player_draws_a_different_one_of_six_cards():
    state = rs.load(SLUG, 4).new_state()
    assert legal(state) == {f"card {name}" for name in ("boy", "girl", "hat", "no hat", "red", "no red")}
    assert legal(play(state, *CARDS[:3])) == {"card boy", "card no hat", "card no red"}


@pytest.mark.parametrize(
    ("card", "sides"),
    [("girl", []), ("boy", ["front", "back"]), ("hat", ["back"]), ("no hat", ["front"]), ("red", [])],
)
def test_only_a_side_that_shows_the_card_may_be_laid_and_then_it_must_be(card, sides):
    state = played(rs.load(SLUG, 1), f"card {card}", BOYS)
    assert legal(state) == ({f"{side} row west-east" for side in sides} or {"set aside"})


def test_a_tile_that_does_not_fit_is_set_aside_and_the_turn_goes_round():
    state = play(start("row", 3), BOYS, "set aside", STRAIGHT)
    assert (state.player, len(state.aside), len(state.pile)) == (1, 1, 62)
    assert play(state, "back row west-east", CORNER).player == 2
    assert play(state, "back row west-north", CORNER).player == 0


def test_the_tiles_set_aside_become_the_new_pile():
    state = start("row")
    state.pile = [holding(state.clone(), BOYS).hand]
    assert legal(play(state, BOYS, "set aside")) == {BOYS} and state.aside == []


def test_in_game_a_the_farthest_row_wins_and_not_the_one_with_most_tiles():
    state = lay(start("row"), 0, "west-north", "north-south", "north-south", "east-south")
    lay(state, 1, "west-east")
    state.pile = []
    lay(state, 1, "west-east")
    assert (state.distance(0), state.distance(1), state.ending, state.winners) == (1, 2, "farthest", [1])


def test_a_row_never_turns_back():
    state = lay(start("row"), 0, "south-west")
    assert legal(holding(state, CORNER)) == {"back row north-east"}


def test_game_a_ends_when_no_tile_suits_anyone_and_ties_are_shared():
    state = lay(start("row", 3), 0, "west-east")
    state.pile = [tiles.tile_of(tiles.STRAIGHT, 0, 0)]
    assert lay(state, 2, "west-east").winners == [0, 2]


def test_a_row_laid_alone_uses_every_tile_that_suits_and_scores_its_distance():
    state = simulation.play(rs.load(SLUG, 1), "random", 1).state
    assert len(state.laid) == 52 and state.returns() == [state.distance(0) / 64]


def test_in_game_b_a_chain_starts_on_either_square_of_its_own_short_side():
    assert legal(holding(start("race"), STRAIGHT, 1)) == {"back a3 west-east", "back a4 west-east"}
    assert legal(holding(start("race"), CORNER)) == {"back a1 south-west", "back a2 west-north"}


def test_in_game_b_a_corner_must_be_followed_by_a_corner():
    state = lay(start("race"), 0, "a1 south-west")
    assert legal(holding(state, STRAIGHT)) == {"set aside"}
    assert legal(holding(state, CORNER)) == {"back a2 north-east"}


def test_game_b_is_won_when_a_hand_reaches_the_far_side():
    state = lay(start("race"), 1, *(f"{column}3 west-east" for column in "abcdefg"))
    assert lay(state.clone(), 1, "h3 west-east").winners == [1]
    assert not lay(state, 1, "h3 south-west").is_terminal()
    assert (lay(state, 1, "h4 north-east").ending, state.winners) == ("across", [1])


def test_in_game_c_the_first_tile_goes_on_the_circle_and_the_chain_grows_at_both_ends():
    state = start("ring", 4)
    assert legal(holding(state, CORNER)) == {"back f10 north-east", "back f10 west-north"}
    lay(state, 0, "f10 west-east")
    assert legal(holding(state, STRAIGHT)) == {"back e10 west-east", "back g10 west-east"}
    assert legal(holding(state, CORNER)) == {"back e10 north-east", "back g10 west-north"}


def bottom_half(state):
    """Red's chain, to within a square of both neighbours' circles."""
    lay(state, 0, *(f"{column}10 west-east" for column in "fedcbghi"), "a10 north-east", "j10 west-north")
    return lay(state, 0, "a9 north-south", "a8 north-south", "j9 north-south", "j8 north-south", "j7 north-south")


def test_game_c_is_won_by_joining_both_neighbours_whoever_lays_the_tile():
    state = lay(lay(start("ring", 4), 1, "a6 north-south"), 3, "j5 north-south")
    lay(bottom_half(state), 0, "a7 north-south")
    assert not state.is_terminal() and legal(holding(state, CORNER)) == {"set aside"}
    assert (lay(state, 3, "j6 north-south").ending, state.winners) == ("joined", [0])


def test_in_game_c_two_can_finish_at_once():
    state = lay(lay(start("ring", 4), 1, "a6 north-south"), 3, "j5 north-south")
    lay(state, 2, *(f"{column}1 west-east" for column in "edcb"), "a1 east-south")
    lay(state, 1, *(f"a{row} north-south" for row in (5, 4, 3, 2)))
    lay(bottom_half(state), 0, "j6 north-south")
    assert lay(state, 0, "a7 north-south").winners == [0, 1]


def test_in_a_ring_of_two_the_neighbours_are_nobodys():
    assert lay(bottom_half(start("ring")), 0, "a7 north-south", "j6 north-south").winners == [0]


def test_in_game_c_room_is_kept_for_a_neighbour_who_has_not_begun():
    state = lay(start("ring", 4), 0, *(f"{column}10 west-east" for column in "fedcb"))
    lay(state, 0, "a10 north-east", "a9 north-south")
    assert "back a8 north-south" not in legal(holding(state, STRAIGHT))
    assert "back a8 north-south" in legal(holding(lay(state, 1, "a6 north-south"), STRAIGHT))


def test_in_game_c_a_hand_may_not_point_into_a_dead_end():
    state = lay(start("ring"), 0, "f10 west-east", "e10 north-east")
    assert [name for name in legal(holding(state, CORNER)) if " e9 " in name] == ["back e9 south-west"]


@pytest.mark.parametrize("players", [3, 4])
def test_a_winner_of_the_ring_holds_hands_with_two_others(players):
    for seed in range(15):
        state = simulation.play(rs.load(SLUG, players, "ring"), "easy", seed).state
        hands = links(state)
        owners = dict(zip(hands, (seat for seat, *_ in state.laid), strict=True))
        met = [set() for _ in range(players)]
        for square, targets in hands.items():
            met[owners[square]] |= {owners[other] for other in targets if square in hands.get(other, [])}
        assert state.winners == [seat for seat in range(players) if len(met[seat] - {seat}) == 2]


def test_in_the_ring_equal_ways_go_by_lot():
    game, ties = rs.load(SLUG, 4, "ring"), 0
    for state, _ in (step for seed in range(6) for step in replay(simulation.play(game, "strong", seed), HandState)):
        if not state.is_chance_node() and (actions := state.legal_actions()) != [SET_ASIDE]:
            costs = {LAY.part(action): bots._ring_cost(state, game.field, action) for action in actions}
            best = {place for place, cost in costs.items() if cost == min(costs.values())}
            if len(best) > 1:
                ties += 1
                assert {
                    LAY.part(bots.best_in_ring(state, game.field, actions, KeyedRandom(n))) for n in range(30)
                } == best
    assert ties


def test_game_d_has_no_cards_and_any_tile_may_be_set_aside():
    state = played(rs.load(SLUG, 2, "puzzle"), BOYS)
    assert legal(state) == {"front a1 west-east", "back a1 west-east", "set aside"}


@pytest.mark.parametrize(("bot", "options"), [("strong", {"only": "girl"}), ("random", {"dotted": True})])
def test_game_d_is_won_by_all_when_one_chain_covers_the_board(bot, options):
    state = simulation.play(rs.load(SLUG, 3, "puzzle", **options), bot, 1).state
    hands = links(state)
    chain = list(hands)
    assert set(chain) == {(x, y) for x in range(8) for y in range(8)}
    assert all(chain[i + 1] in hands[chain[i]] and chain[i] in hands[chain[i + 1]] for i in range(63))
    assert (state.ending, state.returns(), shares_of_victory(state)) == ("covered", [1.0] * 3, [1.0] * 3)
    assert all(child & tiles.GIRL for _, child, _, _ in state.laid) == ("only" in options)


def curled_up():
    places = ["a1 west-east", "b1 south-west", "b2 north-south", "b3 west-north"]
    return lay(rs.load(SLUG, 2, "puzzle").new_state(), 0, *places)


def test_game_d_is_lost_by_all_in_a_dead_end():
    state = lay(curled_up(), 0, "a3 north-east", "a2 north-south")
    assert (state.ending, state.returns(), shares_of_victory(state)) == ("stuck", [-1.0] * 2, [0.0] * 2)


def test_the_hint_and_the_review_see_when_the_puzzle_is_spoilt():
    sight = Sight(holding(curled_up(), CORNER), 0, [])
    state = lay(curled_up(), 0, "a3 north-east")
    assert (
        "no longer"
        in finish(catalog.adviser_of(state.game)(Sight(holding(state, CORNER), 0, []), KeyedRandom(1))).reason
    )
    verdict = finish(
        catalog.judge_of(state.game)(sight, sight.state.string_to_action("front a3 north-east"), KeyedRandom(1))
    )
    assert verdict.with_played == [0.0, 0.0]


@pytest.mark.parametrize(("edition", "count"), [("selecta", 36), ("unicef", 48)])
def test_the_later_editions_have_one_sided_tiles_and_all_are_laid(edition, count):
    game = rs.load(SLUG, 2, edition)
    assert all(tiles.child_on(tile, 0) == tiles.child_on(tile, 1) for tile in game.tiles)
    assert [len(odds.suitable(game.tiles, card)) for card in range(6)] == [count // 2] * 6
    assert sum(map(tiles.shape_of, game.tiles)) == count // 2
    assert len(simulation.play(game, "random", 1).state.laid) == count


@pytest.mark.parametrize(("dice", "fits"), [("girl and red", True), ("red and hat", True), ("boy and red", False)])
def test_in_the_later_editions_a_child_must_match_one_of_two_dice(dice, fits):
    state = rs.load(SLUG, 2, "selecta").new_state()
    assert len(state.chance_outcomes()) == 36
    play(state, f"dice {dice}", "straight: girl hat / girl hat")
    assert (state.legal_actions() != [SET_ASIDE]) == fits
    assert len(play(state, *legal(state)).chance_outcomes()) == 36


def test_an_owners_tiles_are_played():
    game = rs.load(SLUG, 2, "race", map={"tiles": [["straight", "Red girl", "boy"]] * 16})
    assert legal(played(game, "card boy", "card hat")) == {"straight: girl red / boy"}
    assert played(rs.load(SLUG, 2, "race", map={"tiles": [["corner", "boy"]] * 16}), *CARDS[:2]).ending == "stuck"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ([], 'object with "tiles"'),
        ({"tiles": []}, "16 to 64 tiles, not 0"),
        ({"tiles": [["corner", 3]] * 16}, "Item 2 of tile 1 .* must be text"),
        ({"tiles": [["bent", "boy"]] * 16}, "no known shape"),
        ({"tiles": [["corner", "boy cap"]] * 16}, "no known child"),
        ({"tiles": [["corner", "boy"]] * 63}, "puzzle needs 64"),
    ],
)
def test_bad_tiles_are_refused_with_the_cause(content, cause):
    with pytest.raises(rs.RandolphError, match=cause):
        rs.load(SLUG, 1, "puzzle", map=content)


def test_the_exact_shares_are_those_counted_by_hand():
    shares = {backs: [odds.share(tiles.two_sided(backs), card) for card in range(6)] for backs in tiles.BACKS}
    assert shares == {"mixed": [Fraction(13, 16)] * 6, "opposite": [1] * 6, "girl-and-boy": [1, 1, *[0.75] * 4]}
    assert odds.dice_share(tiles.one_sided(36)) == Fraction(3, 4)


def test_the_exact_crossing_is_the_mean_over_every_order_of_a_small_pile():
    lengths = []
    for straights in combinations(range(18), 2):
        for miss in range(19):
            pile = ["S" if place in straights else "C" for place in range(18)]
            pile.insert(miss, "-")
            steps, bent, turns = 0, False, 0
            while steps < 8:
                steps += pile[turns] == ("C" if bent else "S")
                bent ^= pile[turns] == "C"
                turns += 1
            lengths.append(turns)
    girls = [tiles.tile_of(shape, tiles.GIRL, tiles.GIRL) for shape in [0] * 2 + [1] * 16]
    assert odds.turns_to_cross([*girls, 0], tiles.CARDS.index("girl")) == Fraction(sum(lengths), len(lengths))


def test_the_exercises_agree_with_their_solutions_by_hand():
    assert rs.exercise("hand-in-hand", "tossed-tiles").right_answers() == [Fraction(3, 4)]
    assert rs.exercise("hand-in-hand", "two-dice").right_answers() == [Fraction(3, 4)]
    assert rs.exercise("hand-in-hand", "crossing").right_answers() == [16 / Fraction(52, 64)]


def test_a_touch_that_lays_nothing_says_why():
    state = holding(start("race"), STRAIGHT)
    assert reason_at(state, "tile-0-0") == "The card says “girl”, and this child does not match it."
    assert "may not be set aside" in reason_at(state, "basket")
    assert "chain of their own" in reason_at(state, "face-1", chosen=("side-1",))
    holding(lay(state, 0, "a1 south-west"), STRAIGHT)
    assert "followed by another corner" in reason_at(state, "tile-1-1")
