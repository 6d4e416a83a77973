"""Leggere: a test a rule, for both rule sets."""

import json
import math
import random
from collections import Counter
from fractions import Fraction
from itertools import permutations

import pytest

import randolph_sim as rs
from randolph_sim.bots.table import Table
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.games.leggere import bots
from randolph_sim.games.leggere.rules import TAKING
from randolph_sim.games.leggere.ui import art, odds
from randolph_sim.games.leggere.ui.view import TILE_SIDE
from randolph_sim.games.leggere.words import LANGUAGES, THEMES
from randolph_sim.play import frames
from randolph_sim.play.match import Match
from randolph_sim.play.records import Record
from randolph_sim.play.viewer import Viewer
from randolph_sim.stats.experiments import odds_rows
from tests.games.touches import reason_at
from tests.support import FINGER_PIXELS, PHONE_PICTURE, legal_in_order, played

SLUG = "leggere"


def aloud(variant, *moves, players=2, **options):
    return played(rs.load(SLUG, players, variant, grown_up=True, **options), *moves)


def read(place, word, verdict="right"):
    """Without a word, the card has been seen before."""
    return [f"take {place}", *([f"word {word}"] if word else []), "slide", verdict]


def table_after(game, moves):
    table = Table(game, 0, [None] * game.players)
    for move in moves:
        table.apply(table.state.string_to_action(move))
    return table


@pytest.mark.parametrize("theme", ["town", "farm", "body", "nature", "sea", "home"])
def test_each_box_has_twenty_words_in_each_language_and_a_picture_for_each(theme):
    for language in LANGUAGES:
        assert len(set(rs.load(SLUG, theme=theme, language=language).words)) == 20
    assert len({art.drawing(word.picture, 72) for word in THEMES[theme]}) == 20


@pytest.mark.parametrize(
    ("theme", "word", "telltale"), [("sea", "palm", "desert island"), ("home", "shower", "bathtub")]
)
def test_a_box_leaves_out_the_pictures_that_also_show_another_of_its_words(theme, word, telltale):
    assert word in rs.load(SLUG, theme=theme).words
    assert telltale not in [each.picture for each in THEMES[theme]]


def test_the_language_changes_the_word():
    assert aloud("reading", *read("A1", "mucca"), language="Italian").scores == [1, 0]


@pytest.mark.parametrize(("variant", "cards"), [("reading", 20), ("pairs", 40)])
def test_one_series_is_laid_out_or_both(variant, cards):
    assert len(legal_in_order(aloud(variant))) == cards


def test_the_picture_stays_in_the_sleeve_until_the_word_has_been_read():
    state = aloud("reading", "take A1", "word cow")
    assert ">cow<" in state._repr_svg_() and art.drawing("cow", 138) not in state._repr_svg_()
    assert art.drawing("cow", 138) in aloud("reading", "take A1", "word cow", "slide")._repr_svg_()


def test_a_card_read_correctly_is_kept_and_the_turn_passes():
    state = aloud("reading", *read("A3", "cow"))
    assert (state.scores, state.player) == ([1, 0], 1) and "take A3" not in legal_in_order(state)
    assert "word cow" not in legal_in_order(aloud("reading", *read("A3", "cow"), "take A4"))


def test_a_misread_card_goes_back_to_its_place():
    state = aloud("reading", *read("A3", "cow", "wrong"), "take A3")
    assert (state.scores, state.player, state.game.words[state.word]) == ([0, 0], 1, "cow")


@pytest.mark.parametrize(("picture", "score"), [("cow", 1), ("pig", 0)])
def test_alone_a_word_is_proved_by_its_picture(picture, score):
    state = played(rs.load(SLUG), "take A1", "word cow", "pictures 1")
    assert legal_in_order(state) == ["picture cow", "picture pig", "picture dog", "picture cat"]
    state.apply_action(state.string_to_action(f"picture {picture}"))
    assert state.scores == [score, 0]


def test_the_four_pictures_do_not_give_the_word_away():
    game, offers = rs.load(SLUG), {}
    for word in game.words:
        for offer in legal_in_order(played(game, "take A1", f"word {word}")):
            shown = played(game, "take A1", f"word {word}", offer).offer
            offers.setdefault(tuple(shown), Counter())[game.words.index(word)] += 1
    assert all(sorted(words) == list(shown) and len(set(words.values())) == 1 for shown, words in offers.items())


def test_the_right_picture_has_no_favourite_place_and_is_touched_where_it_is_drawn():
    game, places = rs.load(SLUG), Counter()
    view = catalog.view_of(game)
    for turn in range(80):
        state = played(game, "take A1", "word cow", "pictures 1")
        state.turns = turn
        spot = next(move.path[0] for move in view.moves(state, 0) if game.action_name(move.action) == "picture cow")
        tile = next(sprite for sprite in view.draw(state, 0, []).sprites if (sprite.x, sprite.y) == (spot.x, spot.y))
        assert tile.art == art.tile("cow", TILE_SIDE)
        places[spot.x] += 1
    assert len(places) == 4 and min(places.values()) >= 10


@pytest.mark.parametrize(("players", "winners"), [(3, [0]), (2, [0, 1])])
def test_when_the_cards_run_out_the_most_win(players, winners):
    moves = [move for place, word in enumerate(["cow", "pig", "dog", "cat"], 1) for move in read(f"A{place}", word)]
    state = aloud("reading", *moves, players=players, cards=4)
    assert (state.ending, state.winners) == ("cleared", winners)


@pytest.mark.parametrize("verdict", ["right", "wrong"])
@pytest.mark.parametrize(("first", "other"), ["AB", "BA"])
def test_read_or_not_the_first_card_is_followed_by_one_of_the_other_series(first, other, verdict):
    state = aloud("pairs", *read(f"{first}1", "cow", verdict))
    assert state.player == 0 and legal_in_order(state) == [f"take {other}{place}" for place in range(1, 21)]


@pytest.mark.parametrize(("verdict", "in_sight"), [("right", True), ("wrong", False)])
def test_a_misread_first_card_is_face_down_before_the_second_is_read(verdict, in_sight):
    assert (">cow<" in aloud("pairs", *read("A1", "cow", verdict), "take B1", "word pig")._repr_svg_()) == in_sight


def test_a_pair_is_kept_without_more_reading_and_the_turn_passes():
    state = aloud("pairs", *read("A1", "cow", "wrong"), "take B5", "word cow", players=3)
    assert (state.scores, state.player, len(legal_in_order(state))) == ([1, 0, 0], 1, 38)


def test_a_second_card_that_differs_is_read_and_both_go_back():
    assert legal_in_order(aloud("pairs", *read("A1", "cow"), "take B5", "word pig")) == ["slide"]
    state = aloud("pairs", *read("A1", "cow"), *read("B5", "pig"))
    assert (state.scores, state.player, len(legal_in_order(state))) == ([0, 0], 1, 40)


def test_the_most_pairs_win():
    words = enumerate(["cow", "pig", "dog", "cat"], 1)
    moves = [move for place, word in words for move in [*read(f"A{place}", word), f"take B{place}", f"word {word}"]]
    assert aloud("pairs", *moves, players=3, cards=4).winners == [0]


def test_the_stricter_option_ends_the_turn_at_a_misread_card():
    assert aloud("pairs", *read("A1", "cow", "wrong"), must_read=True).player == 1


def test_the_screen_forgets_where_a_word_lies():
    game, shown = rs.load(SLUG, variant="pairs", grown_up=True), []
    for place in ("A1", "A2"):
        moves = [*read(place, "cow"), *read("B1", "pig"), *read("A3", "dog"), *read("B2", "cat")]
        match = Match(Record(game, ["human", "easy"], 0, table_after(game, moves).actions))
        shown.append((json.dumps(frames.frame(Viewer(match))), match.journal(0).log))
    assert shown[0] == shown[1]


def test_a_bot_finds_only_what_it_remembers_and_the_hint_forgets_nothing():
    game = rs.load(SLUG, variant="pairs", grown_up=True)
    sight = table_after(game, [*read("A1", "cow"), *read("B7", "pig"), *read("A2", "pig")]).sight(1)

    def takes(forgetting):
        return {game.action_name(bots.Pupil(game, 1, forgetting).choose(sight, random.Random(n))) for n in range(20)}

    assert takes(0.0) == {"take B7"} and len(takes(1.0)) > 5
    assert game.action_name(finish(catalog.adviser_of(game)(sight, random.Random(0))).action) == "take B7"


def test_a_bot_that_cannot_read_knows_a_word_that_it_has_just_seen():
    game = rs.load(SLUG, grown_up=True)
    pupil, start = bots.Pupil(game, 0.0, 0.0), read("A1", "cow", "wrong")
    for card, verdict in ((read("A1", None), "right"), (read("A2", "pig"), "wrong")):
        sight = table_after(game, [*start, *card[:-1]]).sight(1)
        assert game.action_name(pupil.choose(sight, random.Random(0))) == verdict


def mean_turns(state):
    """Over every deal, by the rules themselves."""
    if state.is_terminal():
        return Fraction(state.turns)
    actions = state.legal_actions()
    if not state.is_chance_node():
        actions = (bots.best_takes(state, state.table) if state.phase == TAKING else actions)[:1]
    total = 0
    for action in actions:
        after = state.clone()
        after.apply_action(action)
        total += mean_turns(after)
    return total / len(actions)


def test_the_exact_turns_agree_with_playing_every_deal():
    assert odds.turns_with_memory(2) == Fraction(5, 2)
    assert odds.turns_with_memory(4) == mean_turns(aloud("pairs", cards=4))
    assert odds.turns_with_memory(6) == Fraction(sum(map(odds.turns_to_clear, map(list, permutations(range(6))))), 720)


def test_each_experiment_comes_near_its_exact_answer():
    game = rs.load(SLUG, cards=6)
    for experiment in [*odds.experiments(game), *odds.more_experiments(game)]:
        [row] = odds_rows(experiment, 2000, 1)
        assert abs(row["estimate"] - experiment.measures[0].exact) < row["high"] - row["low"]


def test_the_exact_contest_of_readers():
    half = Fraction(1, 2)
    assert odds.first_reader_wins(half, half, 1) == Fraction(2, 3)
    assert odds.first_reader_wins(half, half, 2) == Fraction(2, 3) * Fraction(1, 3)
    assert [odds.first_reader_wins(Fraction(1), Fraction(1), cards) for cards in (19, 20)] == [1, 0]


@pytest.mark.parametrize("variant", ["reading", "pairs"])
@pytest.mark.parametrize("cards", [6, 12, 13, 18, 20])
def test_on_a_phone_every_card_is_a_finger_wide_or_can_be_enlarged_and_lies_on_the_table(variant, cards):
    game = rs.load(SLUG, variant=variant, cards=cards)
    view, state = catalog.view_of(game), game.new_state()
    scene, spots = view.draw(state, 0, []), [move.path[0] for move in view.moves(state, 0)]
    scale = min(PHONE_PICTURE[0] / scene.width, PHONE_PICTURE[1] / scene.height)
    desk = scene.height - (art.HEIGHT - art.DESK_TOP)
    assert len(spots) == cards * (2 if variant == "pairs" else 1)
    for spot in spots:
        assert view.dense == (2 * spot.radius * scale < FINGER_PIXELS)
        assert art.TABLE_TOP + spot.radius <= spot.y <= desk - spot.radius
        assert all(math.dist((spot.x, spot.y), (at.x, at.y)) >= 2 * spot.radius - 1e-9 for at in spots if at != spot)


def test_the_exercises_agree_with_the_solutions_in_the_chapter():
    by_hand = {"two-pairs": "(2 + 3)/2", "right-picture": "5/8", "really-read": "4/5"}
    for name, answer in by_hand.items():
        assert rs.exercise("leggere", name).check(answer), name


def test_a_touch_on_a_card_that_may_not_be_taken_says_why():
    state = aloud("pairs", *read("A1", "cow"), "take B1", "word cow", *read("A2", "pig"))
    assert "has been won" in reason_at(state, "place-0")
    assert "from the other side" in reason_at(state, "place-2")
    assert "one card at a time" in reason_at(aloud("reading", "take A1", "word cow"), "place-1")
