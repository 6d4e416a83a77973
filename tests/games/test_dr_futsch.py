"""Dr. Futsch, rule by rule, and its solver against brute force."""

import json
import random
from fractions import Fraction
from functools import cache
from itertools import combinations

import pytest

import randolph_sim as rs
from randolph_sim import cli
from randolph_sim.bots.base import Sight
from randolph_sim.bots.table import make_bot
from randolph_sim.engine.game import HIDDEN
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.games.dr_futsch.bots import Detective
from randolph_sim.games.dr_futsch.deck import DECK, Deck, card_name
from randolph_sim.games.dr_futsch.questioning import Questioning
from randolph_sim.games.dr_futsch.ui import art, odds
from randolph_sim.scene.touch import Touch
from tests.support import played

SLUG = "dr-futsch"
WEAR, EXACT, MISS = "wear hat, beard, pipe", "show hat, beard, pipe", "show scar, earring, bow tie"


def round_of(misses):
    return [WEAR, *[MISS] * misses, EXACT]


def test_the_pack_has_each_three_of_eight_features_once():
    assert len({frozenset(face) for face in DECK.faces if len(set(face)) == 3}) == DECK.size == 56
    assert odds.first_split() == [10, 30, 15, 1]


def test_the_villain_chooses_any_disguise_unseen():
    state = rs.load(SLUG, 4).new_state()
    assert state.current_player() == 3 and len(state.legal_actions()) == 56
    state = played(state.game, WEAR)
    assert [state.observation(seat)["disguise"] == [HIDDEN] for seat in range(4)] == [True, True, True, False]


@pytest.mark.parametrize(
    ("card", "answer"), [(MISS, 0), ("show hat, glasses, scar", 1), ("show glasses, beard, pipe", 2)]
)
def test_the_answer_is_the_number_of_shared_features(card, answer):
    assert played(rs.load(SLUG), WEAR, card).answers == [answer]


def test_a_card_is_seen_by_its_investigator_and_the_villain_and_its_answer_by_all():
    state = played(rs.load(SLUG, 3), WEAR)
    action = state.string_to_action("show glasses, beard, pipe")
    events = [state.event(action, seat) for seat in range(3)]
    assert [(event.action, event.revealed) for event in events] == [(action, [2]), (HIDDEN, [2]), (action, [2])]
    state.apply_action(action)
    assert [state.masked(seat).shown == [HIDDEN] for seat in range(3)] == [False, True, False]


def test_investigators_take_turns_without_the_villain_and_may_repeat_a_card():
    game = rs.load(SLUG, 4)
    assert [played(game, WEAR, *[MISS] * turns).current_player() for turns in range(5)] == [0, 1, 2, 0, 1]


def test_the_exact_card_wins_the_round_and_the_next_player_is_the_villain():
    state = played(rs.load(SLUG, 3), *round_of(1))
    assert (state.scores.wins, state.current_player(), state.shown) == ([0, 1, 0], 0, [])
    assert played(state.game, *round_of(1), WEAR).current_player() == 1


def test_the_game_ends_when_all_have_been_the_villain_and_most_rounds_wins():
    game = rs.load(SLUG, 3)
    assert not played(game, *round_of(1), *round_of(0)).is_terminal()
    state = played(game, *round_of(1), *round_of(0), *round_of(0))
    assert (state.scores.wins, state.winners, state.ending) == ([0, 2, 1], [1], "rounds")


def test_a_number_of_rounds_can_be_agreed():
    assert played(rs.load(SLUG, 6, rounds=1), *round_of(2)).winners == [2]
    assert not played(rs.load(SLUG, 2, rounds=3), *round_of(0), *round_of(0)).is_terminal()


def test_fewer_cards_break_a_tie_unless_that_is_switched_off():
    moves = [*round_of(3), *round_of(2)]
    state = played(rs.load(SLUG, 2), *moves)
    assert (state.winners, state.ending) == ([1], "fewer-cards")
    assert played(rs.load(SLUG, 2, tie_break=False), *moves).returns() == [0, 0]


def test_gum_kao_tchook_scores_cards_less_ten_for_the_finder_and_fewest_wins():
    state = played(rs.load(SLUG, 4, "gum-kao-tchook", rounds=1), *round_of(7))
    assert (state.scores.points, state.winners, state.ending) == ([3, 3 - 10, 2, 0], [1], "points")
    slow = played(rs.load(SLUG, 2, "gum-kao-tchook"), *round_of(11), *round_of(3))
    assert (slow.scores.points, slow.winners) == ([2, -6], [1])


def test_drawn_cards_come_by_chance_and_stay_out():
    state = played(rs.load(SLUG, 3, draw=True), WEAR, "draw", MISS)
    assert [state.action_to_string(action) for action in state.legal_actions()] == ["draw"]
    state.apply_action(state.legal_actions()[0])
    names = [state.action_to_string(action) for action, _ in state.chance_outcomes()]
    assert len(names) == 55 and MISS not in names


def test_a_round_that_never_ends_is_capped():
    state = played(rs.load(SLUG, max_cards=2), WEAR, MISS, MISS)
    assert (state.ending, state.winners) == ("capped", [])


@pytest.mark.parametrize("draw", [False, True])
def test_a_resampled_round_gives_the_answers_that_were_heard(draw):
    rng, state = random.Random(3), played(rs.load(SLUG, 4, draw=draw), WEAR)
    for card in [card for card in range(56) if card != state.disguise][:: 1 if draw else 9]:
        for name in ["draw"] * draw + [f"show {card_name(card)}"]:
            state.apply_action(state.string_to_action(name))
        guess = state.resample(1, rng)
        assert [DECK.answer(shown, guess.disguise) for shown in guess.shown] == state.answers
        assert not draw or len(set(guess.shown)) == len(guess.shown)


def brute_force(traits, worn):
    """Every card at every fork, with no bounds and no symmetry."""
    cards = [frozenset(chosen) for chosen in combinations(range(traits), worn)]

    @cache
    def total(suspects):
        forks = {
            tuple(frozenset(other for other in suspects if len(other & card) == answer) for answer in range(worn))
            for card in cards
        }
        return len(suspects) + min(sum(total(part) for part in fork if part) for fork in forks if suspects not in fork)

    return total(frozenset(cards))


@pytest.mark.parametrize(("traits", "worn"), [(4, 1), (4, 2), (5, 2), (5, 3), (6, 2), (6, 3)])
def test_the_solver_agrees_with_brute_force(traits, worn):
    tree = Questioning(Deck(traits, worn))
    assert min(finish(tree.costs([]))) == sum(finish(tree.lengths([]))) == brute_force(traits, worn)


def test_strong_needs_the_solvers_mean_and_its_line_is_a_legal_round(capsys):
    cli.main(["solve", SLUG, "--format", "json"])
    solved = json.loads(capsys.readouterr().out)
    game, cards = rs.load(SLUG, 2, rounds=1), 0
    assert played(game, *solved["line"]).scores.spent[0] == solved["most"]
    for disguise in range(56):
        state = played(game, game.action_name(disguise))
        while not state.is_terminal():
            state.apply_action(finish(make_bot(game, "strong").think(Sight(state, 0, []), random.Random(1))))
        cards += state.scores.spent[0]
    assert Fraction(cards, 56) == Fraction(solved["exact"]) and solved["value"] == pytest.approx(cards / 56)
    assert cards == 246  # `brute_force(8, 3)`, which is too slow to repeat


def test_drawing_blind_takes_half_the_pack():
    assert finish(catalog.spec(SLUG).solver.solve(rs.load(SLUG, draw=True)))["value"] == 28.5


def test_the_pad_shows_what_a_seats_own_clues_allow():
    game = rs.load(SLUG, 3)
    moves = ["wear pipe, earring, bow tie", "show hat, glasses, moustache", MISS, "show beard, scar, pipe"]
    state, view = played(game, *moves), catalog.view_of(game)
    features, cards = ([cell for row in block.rows for cell in row] for block in view.pad(state.masked(0), 0).blocks)
    assert [cell.label for cell in features if cell.certain] == ["earring", "bow tie"]
    assert [cell.label for cell in features if not cell.possible] == ["hat", "glasses", "moustache"]
    assert [cell.label.split(",")[0] for cell in cards if cell.possible] == ["beard", "scar", "pipe"]
    assert view.pad(state.masked(2), 2) is None


def test_hint_and_review_know_a_solved_disguise():
    state = played(rs.load(SLUG, 3, rounds=1), WEAR, "show glasses, moustache, scar", MISS, MISS, MISS)
    sight, exact = Sight(state, 0, []), state.string_to_action(EXACT)
    assert finish(Detective(state.game).advise(sight, random.Random(1))).action == exact
    verdict = finish(Detective(state.game).judge(sight, state.string_to_action(MISS), random.Random(1)))
    assert verdict.best == exact and verdict.with_best[0] == pytest.approx(1) and verdict.with_played[0] < 0.95


@pytest.mark.parametrize(("name", "by_hand"), [("suspects", 2 * 3 + 2), ("further-cards", "(1 + 2 + 3)/3")])
def test_an_exercise_agrees_with_its_solution(name, by_hand):
    assert rs.exercise(SLUG, name).check(by_hand)


def test_a_touch_on_the_pack_a_rivals_card_or_the_poster_gets_its_rule():
    state = played(rs.load(SLUG), WEAR, MISS, MISS).masked(0)
    view = catalog.view_of(state.game)
    assert view.why_not(state, 0, Touch(art.PILE)).startswith("Cards are chosen, not drawn.")
    assert "Only whoever showed it, and the villain" in view.why_not(state, 0, Touch((348, 140), "back-1"))
    assert "a card with all three" in view.why_not(state, 0, Touch(art.POSTER, "poster-False"))
