"""Biene Maja und...: a test a rule, for both games. Dominik plays by the same code."""

import json
import random
from fractions import Fraction
from itertools import combinations, permutations

import pytest

import randolph_sim as rs
from randolph_sim.analysis import simulation
from randolph_sim.bots.base import Sight
from randolph_sim.bots.table import Table, make_bot
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.games._pairs.deck import CARDS, MASKS, PAIRS, WAIT
from randolph_sim.games._pairs.reflexes import DAWDLE_TICKS, NAMING_TICKS
from randolph_sim.games._pairs.ui import art, odds
from randolph_sim.games._pairs.ui.view_details import hand_layout
from randolph_sim.games.biene_maja.ui.art import DESIGN
from randolph_sim.play import frames
from randolph_sim.play.match import Match
from randolph_sim.play.records import Record
from randolph_sim.play.viewer import Viewer
from tests.games.touches import reason_at
from tests.support import FINGER_PIXELS, TABLET_PICTURE, legal_in_order, play, played

SLUG = "biene-maja"
NAMES = [rs.load(SLUG).card_name(card) for card in range(CARDS)]
QUIET = ["honey pot and flower", "worm and mushroom", "butterfly and snail", "frog and spider", "flower and worm"]


def table(pile, *hands, **options):
    state = rs.load(SLUG, len(hands), **options).new_state()
    state.played, state.hands = [NAMES.index(n) for n in pile], [[NAMES.index(n) for n in hand] for hand in hands]
    out = {*state.played, *(card for hand in state.hands for card in hand)}
    state.deck = [int(card not in out) for card in range(CARDS)]
    state.stock, state.player = sum(state.deck), 0
    return state


def test_the_deck_is_every_pair_of_the_nine_subjects():
    assert len(NAMES) == 36 and {frozenset(pair) for pair in PAIRS} == set(map(frozenset, combinations(range(9), 2)))


@pytest.mark.parametrize(("players", "size"), [(2, 6), (3, 5), (4, 4)])
def test_the_deal_and_the_first_card(players, size):
    state = played(rs.load(SLUG, players), *NAMES[: players * size + 1])
    assert [len(hand) for hand in state.hands] == [size] * players
    assert (state.played, state.stock, state.player) == ([players * size], 35 - players * size, 0)


def test_a_card_must_share_a_subject_with_the_last_one_and_then_the_turn_passes():
    hand = ["flower and spider", "worm and frog", "snail and frog"]
    state = table(["snail and spider", "flower and worm"], hand, ["flower and snail", "frog and spider"])
    assert legal_in_order(state) == ["play flower and spider", "play worm and frog"]
    assert legal_in_order(play(state, "play worm and frog")) == ["play frog and spider"] and state.player == 1


def test_with_no_fitting_card_one_draws_until_one_fits_and_plays_it():
    state = table(["flower and worm"], ["snail and frog"], ["frog and spider"])
    assert legal_in_order(state) == ["draw"]
    assert legal_in_order(play(state, "draw", "snail and spider")) == ["draw"] and state.player == 0
    assert legal_in_order(play(state, "draw", "worm and snail")) == ["play worm and snail"]
    assert len(play(state, "play worm and snail").hands[0]) == 2 and state.player == 1


def test_the_first_with_no_cards_wins():
    state = play(table(["flower and worm"], ["worm and frog"], ["frog and spider"]), "play worm and frog")
    assert (state.ending, state.returns()) == ("out", [1, -1])


def test_an_empty_deck_is_refilled_from_all_but_the_top_card():
    pile = ["snail and spider", "worm and snail", "flower and worm"]
    state = table(pile, ["snail and frog"], [name for name in NAMES if name not in [*pile, "snail and frog"]])
    assert sorted(legal_in_order(play(state, "draw"))) == pile[:2] and state.played == [NAMES.index(pile[2])]


def test_with_nothing_to_draw_one_passes_and_another_can_play():
    state = table(["flower and worm"], ["snail and frog"], set(NAMES) - {"flower and worm", "snail and frog"})
    assert legal_in_order(state) == ["pass"] and len(legal_in_order(play(state, "pass"))) == 14


def test_a_game_that_reaches_the_limit_of_turns_has_no_winner():
    hands = ["worm and frog", "honey pot and snail"], ["frog and spider", "honey pot and worm"]
    state = play(table(["flower and worm"], *hands, max_turns=2), "play worm and frog", "play frog and spider")
    assert (state.ending, state.returns()) == ("capped", [0, 0])


@pytest.mark.parametrize("ringed", [True, False])
def test_the_rings_on_the_cards_that_fit_can_be_switched_off(ringed):
    state = table(["flower and worm"], ["worm and frog", "snail and frog"], ["frog and spider"], show_matches=ringed)
    [move] = catalog.view_of(state.game).moves(state, 0)
    assert ("stroke=" in move.path[0].art) == ringed


def test_a_guessed_hand_lacks_what_its_owner_has_shown_it_lacks():
    state = table(["flower and worm"], ["snail and frog", "frog and spider"], ["honey pot and snail"])
    play(state, "draw", "snail and spider", "draw", "worm and snail")
    rng, top = random.Random(1), MASKS[NAMES.index("flower and worm")]
    hands = [state.resample(1, rng).hands[0] for _ in range(60)]
    assert not any(MASKS[card] & top for hand in hands for card in hand[:-1])
    assert any(MASKS[hand[-1]] & top for hand in hands)


def test_the_strong_bot_plays_what_the_next_player_could_not_follow():
    state = table(["flower and worm"], ["flower and frog", "worm and snail", "honey pot and spider"], NAMES[-3:])
    state.lacks[1] = MASKS[NAMES.index("worm and snail")]
    choice = finish(make_bot(state.game, "strong").think(Sight(state, 0, []), random.Random(0)))
    assert state.action_to_string(choice) == "play worm and snail"


def test_even_the_largest_hand_is_a_finger_wide_and_on_the_cloth():
    side, places = hand_layout(CARDS - 1)
    assert side * TABLET_PICTURE[1] / art.HEIGHT >= FINGER_PIXELS
    assert all(x + side / 2 < art.WIDTH and y + side / 2 < art.HEIGHT for x, y in places)


def test_no_subject_is_drawn_alike_on_two_cards():
    for subject in range(9):
        drawn = [art._subject(DESIGN, card, subject) for card, pair in enumerate(PAIRS) if subject in pair]
        assert len(set(drawn)) == 8


def tick(state, **calls):
    """One window; `s1="stop"` is what seat 1 does in it."""
    for seat in state.undecided():
        play(state, calls.get(f"s{seat}", "wait"))
    return state


def let_pass(state):
    while state.player >= 0:
        tick(state)
    return state


def turned(*names, players=3, **options):
    state = rs.load(SLUG, players, "reflexes", **options).new_state()
    for name in names:
        play(let_pass(state), name)
    return state


def test_a_shout_at_the_first_card_of_a_pile_is_wrong_whatever_came_before():
    state = play(let_pass(turned(*QUIET)), "worm and frog")
    assert tick(tick(state, s1="stop"), s1="name worm").scores == [6, 0, 0]


def test_only_the_others_may_shout():
    state = turned(*QUIET[:2])
    assert [len(state.actions_of(seat)) for seat in range(3)] == [1, 2, 2]


def test_the_captain_turns_slowly_and_a_forgotten_card_turns_by_itself():
    state = turned(QUIET[0], seconds=2)
    for _ in range(9):
        assert state.actions_of(0) == [WAIT]
        tick(state)
    assert tick(state.clone(), s0="turn").is_chance_node() and let_pass(state).ticks == 10 + DAWDLE_TICKS


def test_a_right_call_takes_the_whole_pile_and_the_count_starts_again():
    state = tick(tick(turned(*QUIET[:2], "worm and frog"), s2="stop"), s2="name worm")
    assert state.scores == [0, 0, 3] and len(play(state, "frog and spider").pile) == 1


@pytest.mark.parametrize(("card", "subject"), [("worm and frog", "frog"), ("flower and frog", "flower")])
def test_a_wrong_subject_or_an_older_match_gives_the_captain_the_pile(card, subject):
    assert tick(tick(turned(*QUIET[:2], card), s1="stop"), s1=f"name {subject}").scores == [3, 0, 0]


def test_a_shout_with_no_subject_is_wrong():
    state = let_pass(tick(turned(QUIET[1], "worm and frog"), s1="stop"))
    assert (state.scores, state.ticks) == ([2, 0, 0], NAMING_TICKS)


def test_five_cards_without_a_call_are_the_captains_but_the_fifth_can_be_called():
    assert let_pass(turned(*QUIET)).scores == [5, 0, 0]
    assert tick(tick(turned(*QUIET[:4], "worm and frog"), s1="stop"), s1="name frog").scores == [0, 5, 0]


@pytest.mark.parametrize(("scores", "caller"), [([0, 4, 2], 2), ([0, 2, 4], 1)])
def test_of_two_shouts_at_once_the_poorer_player_is_heard(scores, caller):
    state = turned(QUIET[1], "worm and frog")
    state.scores = scores
    assert tick(state, s1="stop", s2="stop").caller == caller


def test_each_is_captain_for_a_whole_deck_and_the_most_cards_win():
    state = let_pass(turned(*NAMES, players=2, seconds=1))
    assert (state.scores, state.captain, state.stock) == ([36, 0], 1, 36)
    tick(tick(play(let_pass(play(state, NAMES[0])), NAMES[1]), s0="stop"), s0="name honey pot")
    for name in NAMES[2:]:
        let_pass(play(state, name))
    assert (state.ending, state.scores, state.winners) == ("most cards", [38, 34], [0])


def test_a_short_last_pile_is_the_captains_and_equal_scores_share_the_win():
    state = turned(*QUIET[:2])
    state.captain, state.scores, state.stock = 2, [37, 34, 35], 0
    assert (let_pass(state).scores, state.winners) == ([37, 34, 37], [0, 2])


def test_of_two_shouts_at_once_between_equals_either_can_be_heard():
    state, callers = turned(QUIET[1], "worm and frog"), set()
    for _ in range(3):
        callers.add(tick(tick(state).clone(), s1="stop", s2="stop").caller)
    assert callers == {1, 2}


@pytest.mark.parametrize("in_sight", [False, True])
def test_the_screen_forgets_a_covered_card(in_sight):
    game, shown = rs.load(SLUG, variant="reflexes", side_by_side=in_sight), []
    for first in QUIET[:2]:
        record = Table(game, 0, [None, None])
        for name in (first, QUIET[2]):
            while record.state.player >= 0:
                record.apply(WAIT)
            record.apply(record.state.string_to_action(name))
        match = Match(Record(game, ["easy", "human"], 0, record.actions))
        shown.append((json.dumps(frames.frame(Viewer(match))), match.journal(1).log))
    assert (shown[0] != shown[1]) == in_sight


def test_a_bot_shouts_no_sooner_than_its_reaction_time_and_the_strong_one_is_never_wrong():
    game = rs.load(SLUG, variant="reflexes", seconds=1)
    state, shouts = game.new_state(), []
    for action in simulation.play(game, "strong", 1).actions:
        if game.action_name(action) == "stop":
            shouts.append(((state.ticks + 1) * state.tick_ms(), state.common() >= 0))
        state.apply_action(action)
    assert min(ms for ms, _ in shouts) == 600 and all(right for _, right in shouts)


def test_a_captain_far_ahead_in_the_last_round_is_forecast_to_win():
    state = turned(QUIET[0], players=2)
    state.captain, state.scores, state.stock = 1, [10, 56], 5
    assert finish(catalog.spec(SLUG).bots.forecast(state, random.Random(0))) == pytest.approx([0, 1])


def test_the_exact_odds_agree_with_counting_every_row():
    cards = [set(pair) for pair in combinations(range(9), 2)]
    assert Fraction(sum(bool(a & b) for a, b in permutations(cards, 2)), 36 * 35) == odds.SHARE == Fraction(2, 5)
    assert odds.quiet_rows(3) == sum(not (a & b or b & c) for a, b, c in permutations(cards, 3))
    rows = [(0,)]
    for _ in range(4):
        rows = [(*row, n) for row in rows for n in range(36) if n not in row and not cards[n] & cards[row[-1]]]
    assert odds.no_match(5) == Fraction(len(rows), 35 * 34 * 33 * 32)


def test_the_captains_cards_in_the_lessons_model():
    rng, row = random.Random(0), [NAMES.index(name) for name in [*QUIET, "snail and frog", "worm and frog", QUIET[0]]]
    assert (odds.captains_cards(row, 1, rng), odds.captains_cards(row, 0, rng)) == (6, 8)


def test_the_exercises_agree_with_their_solutions_by_hand():
    assert rs.exercise("biene-maja", "ten-subjects").right_answers() == [Fraction(16, 44)]
    assert rs.exercise("biene-maja", "three-cards").right_answers() == [Fraction(21, 35) * Fraction(20, 34)]
    assert rs.exercise("biene-maja", "any-deck").check(lambda n: Fraction(2 * (n - 2), n * (n - 1) // 2 - 1))


def test_a_touch_on_a_card_that_may_not_be_played_says_why():
    state = table(["flower and worm"], ["flower and frog", "snail and spider"], ["worm and frog"])
    assert "no flower and no worm" in reason_at(state, f"card-{NAMES.index('snail and spider')}")
    assert "stays on the pile" in reason_at(state, f"card-{NAMES.index('flower and worm')}")
    assert "only when no card fits" in reason_at(state, "deck")
    racing = played(rs.load(SLUG, variant="reflexes"), "flower and worm")
    assert reason_at(racing, "deck") == "Only the Captain turns a card, and only after 3 seconds."
