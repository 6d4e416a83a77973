"""Iago's rules, each on a position built by hand, and its typed input, bots and odds."""

import json
import pkgutil
import random
from fractions import Fraction
from math import prod

import pytest

import randolph_sim as rs
from randolph_sim.analysis import simulation
from randolph_sim.bots.base import Sight
from randolph_sim.bots.table import make_bot
from randolph_sim.engine import cards
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.games.iago import meaning
from randolph_sim.games.iago.crossword import BOARD, CELLS, STOLEN, Crossword, all_words, put
from randolph_sim.games.iago.lexicon import ALPHABET, number, share_out
from randolph_sim.games.iago.ui import art, odds
from randolph_sim.play.board_service import BoardService
from randolph_sim.play.first_game import GO_ON
from randolph_sim.scene.touch import Touch
from randolph_sim.stats.experiments import odds_rows
from tests.support import play

RED, BLUE = 0, 1


def cells_of(entry):
    word, square, way = entry.split()
    return {BOARD.named(square) + place * (1 if way == "across" else 11): letter for place, letter in enumerate(word)}


def position(rack, *blue, red=(), other="", **options):
    """Red to move, with words such as "STONE d6 across" on the board, and nothing in the bag."""
    game = rs.load("iago", **options)
    state, letters, owners = game.new_state(), "." * CELLS, [-1] * CELLS
    for seat, entries in ((BLUE, blue), (RED, red)):
        for entry in entries:
            for cell, letter in cells_of(entry).items():
                letters, owners[cell] = put(letters, cell, letter), seat
    state.board, state.draft = Crossword(letters, owners, [], game.bare.added, game.bare.endings), letters
    state.racks = [sorted(map(number, rack)), sorted(map(number, other))]
    state.player, state.in_bag, state.moves = RED, 0, 1
    return state


def laid(state, *entries):
    for entry in entries:
        for cell, letter in cells_of(entry).items():
            if state.draft[cell] != letter:
                play(state, f"{letter} {BOARD.name(cell)}")
    return state


def counts_after(state, *entries):
    return play(laid(state, *entries), "end turn").board.counts


def refusal(state, *entries):
    with pytest.raises(rs.IllegalActionError) as error:
        counts_after(state, *entries)
    return str(error.value)


def dealt(game):
    return play(game.new_state(), *(f"draw {letter}" for letter in "STONEAILNDUG" + "RAYEIMOSTBCP"))


def test_the_dictionary_is_large_and_carries_its_licence():
    lexicon = rs.load("iago").lexicon
    assert len(lexicon.grades) >= 50_000
    assert all(map(lexicon.has, ["COLOR", "COLOUR", "OX", "QUIZ", "CAFE", "CLICHE", "FIANCEE", "JALAPENO"]))
    assert not any(map(lexicon.has, ["LONDON", "NASA", "A"]))
    licence = " ".join(json.loads(pkgutil.get_data("randolph_sim.games.iago", "words.json"))["licence"])
    assert "Kevin Atkinson" in licence and "Permission to use, copy, modify, distribute and sell" in licence


def test_110_tiles_follow_the_letters_of_the_list():
    tiles = rs.load("iago").lexicon.tiles
    assert sum(tiles) == 110 and min(tiles) == 1 and max(tiles) == tiles[number("E")]
    assert share_out([60, 0, 30, 9, 1], 11) == [6, 0, 3, 1, 1]


def test_each_draws_twelve_and_fills_up_after_a_turn():
    state = dealt(rs.load("iago"))
    assert (state.player, state.in_bag, [len(rack) for rack in state.racks]) == (RED, 86, [12, 12])
    counts_after(state, "DUG f6 down")
    play(state, "draw E", "draw E", "draw E")
    assert (state.player, state.in_bag, len(state.racks[RED])) == (BLUE, 83, 12)


def test_the_first_word_covers_the_centre():
    assert "must cover the centre, f6" in refusal(position("CAT"), "CAT a6 across")
    assert counts_after(position("CAT"), "CAT f8 down") == [3, 0]
    assert "at least two letters" in refusal(position("A"), "A f6 down")
    assert "at least one tile" in refusal(position("A", red=["AT f6 down"]))


def test_later_words_join_earlier_ones():
    assert "HOUSE on a1 does not join" in refusal(position("HOUSE", "AT f6 across"), "HOUSE a1 across")
    assert counts_after(position("OWER", "AT f6 across"), "TOWER g6 down") == [4, 2]


def test_a_word_does_not_wrap_round_the_edge():
    assert "does not join" in refusal(position("S", "CAT i6 across"), "S a5 across")


def test_every_run_must_be_a_word_read_across_or_down():
    assert "TAC (f6 across) is not in the word list" in refusal(position("CAT"), "TAC f6 across")
    assert "TH (g6 down) is not" in refusal(position("THEN", "AT f6 across"), "THEN f5 across")


def test_a_turn_may_make_several_words():
    assert counts_after(position("CATOW"), "CAT f6 across", "COW f6 down") == [5, 0]


def test_a_turn_must_end_ahead():
    assert "You would be level" in refusal(position("OE", "AT f6 across"), "TOE g6 down")
    assert counts_after(position("ONE", "AT f6 across"), "TONE g6 down") == [3, 2]


def test_whoever_cannot_get_ahead_loses():
    state = play(position("Q", "STONE d6 across"), "give up")
    assert (state.ending, state.returns()) == ("outnumbered", [-1, 1])


@pytest.mark.parametrize("entry", ["STONE d6 across", "TONER e6 across"])
def test_a_letter_at_either_end_steals_the_whole_word(entry):
    assert counts_after(position("SR", "TONE e6 across"), entry) == [5, 0]


def test_two_more_letters_steal_only_by_option():
    assert "1 behind" in refusal(position("CH", "AIR f6 across"), "CHAIR d6 across")
    assert counts_after(position("CH", "AIR f6 across", added=2), "CHAIR d6 across") == [5, 0]


def test_a_replaced_letter_steals_and_leaves_the_game():
    state = position("R", "STONE d6 across")
    assert counts_after(state, "STORE d6 across") == [5, 0]
    assert (state.aside, state.racks[RED]) == ([number("N")], [])


def test_one_turn_may_replace_a_letter_and_add_one():
    assert counts_after(position("BH", "CAT f6 across"), "BATH f6 across") == [4, 0]
    assert counts_after(position("BTLE", "CAT f6 across"), "BATTLE f6 across") == [4, 2]


@pytest.mark.parametrize(("length", "most"), [(3, 1), (6, 1), (7, 2), (8, 3), (9, 4), (10, 5), (11, 6)])
def test_longer_words_may_have_more_letters_replaced(length, most):
    def attempt(replaced):
        new = "B" * replaced + "A" * (length - replaced)
        return position("B" * 7, f"{'A' * length} a6 across", words=[new]), f"{new} a6 across"

    assert counts_after(*attempt(most)) == [length, 0]
    assert f"Only {most} letter" in refusal(*attempt(most + 1))


def test_a_tile_in_two_words_must_suit_both_and_steals_both():
    assert counts_after(position("B", "CAT f6 across", "COW f6 down"), "BAT f6 across") == [5, 0]
    assert "FOW (f6 down) is not" in refusal(position("F", "CAT f6 across", "COW f6 down"), "FAT f6 across")


def test_a_steal_leaves_the_rest_of_a_crossing_word():
    assert counts_after(position("P", "CAT f6 across", "COW f6 down"), "CAP f6 across") == [3, 2]


def test_a_steal_must_change_the_meaning():
    assert "4 behind" in refusal(position("S", "STONE d6 across"), "STONES d6 across")
    assert counts_after(position("S", "STONE d6 across", endings="none"), "STONES d6 across") == [6, 0]


@pytest.mark.parametrize(
    ("old", "new", "same"),
    [
        ("BAKE", "BAKED", True),
        ("BAKED", "BAKES", True),
        ("CARRIED", "CARRIES", True),
        ("BAKE", "BAKER", False),
        ("CAR", "CARD", False),
        ("HOPED", "HOPS", False),
        ("PRINCES", "PRINCESS", False),
    ],
)
def test_english_endings(old, new, same):
    assert meaning.means_the_same(old, new, [meaning.ENGLISH]) == same


@pytest.mark.parametrize(
    "change",
    ["FREE FREED", "GREY GRAY", "MAN MEN", "TAKE TAKEN", "SING SANG", "LATE LATER", "DISC DISK", "CAFE CAFES"],
)
def test_another_form_or_spelling_steals_nothing_and_the_refusal_says_so(change):
    old, new = change.split()
    reason = refusal(position(new, f"{old} d6 across"), f"{new} d6 across")
    assert f"{new} does not steal {old}: it is only another form or spelling of the same word." in reason


@pytest.mark.parametrize("change", ["SHE SHED", "NEW NEWS", "FEE FEED", "SUITE SUITED", "TIME TIMER", "CARS CARED"])
def test_another_word_steals_though_it_looks_like_a_form(change):
    old, new = change.split()
    state = laid(position(new, f"{old} d6 across"), f"{new} d6 across")
    assert state.play().words[0].fate == STOLEN


def test_a_bluff_with_a_new_ending_steals_no_more_than_a_word_would():
    assert "does not steal" in refusal(position("S", "QUIZ d6 across", variant="challenge"), "QUIZS d6 across")


def test_the_prompt_says_why_a_word_was_not_stolen_and_is_silent_about_ones_own():
    def prompt(state):
        return catalog.view_of(state.game).prompt(laid(state, "CARTON d6 across"), RED)

    assert prompt(position("TON", "CAR d6 across")) == "No steal: CARTON adds too many letters to CAR."
    assert "steal" not in prompt(position("ON", red=["CART d6 across"]))


def test_another_languages_endings():
    italian = {"words": ["gatto", "gatti", "matto"], "endings": "a, e, i, o"}
    assert "3 behind" in refusal(position("I", "GATTO d6 across", **italian), "GATTI d6 across")
    assert counts_after(position("M", "GATTO d6 across", **italian), "MATTO d6 across") == [5, 0]
    with pytest.raises(rs.RandolphError, match="endings must be"):
        rs.load("iago", endings="1,2")


def test_a_word_never_goes_back():
    state = position("BC", "CAT f6 across", other="CH")
    counts_after(state, "BAT f6 across")
    assert "BAT cannot go back to CAT" in refusal(state.clone(), "CAT f6 across")
    assert counts_after(state, "HAT f6 across") == [0, 3]
    assert "HAT cannot go back to CAT" in refusal(state, "CAT f6 across")


def test_tiles_can_be_taken_back_but_have_been_seen():
    state = play(dealt(rs.load("iago")), "U f6", "G g6", "take back f6", "take all back")
    assert state.draft == "." * CELLS and len(state.racks[RED]) == 12
    for seed in range(5):
        assert {number("U"), number("G")} <= set(state.resample(BLUE, random.Random(seed)).racks[RED])


def test_a_minute_passes_to_the_opponent_and_each_turn_has_a_fresh_glass():
    state = position("CAT", other="B")
    first = state.timer()
    assert (first.seat, first.seconds, state.action_to_string(first.action)) == (RED, 60, "minute")
    assert laid(state, "CAT f6 across").timer().key == first.key
    second = play(state, "minute").timer()
    assert state.minutes == [4, 6] and state.laid
    assert len({first.key, second.key, play(state, "end turn").timer().key}) == 3
    assert play(state, "minute").minutes == [5, 5]


def test_the_glass_that_empties_at_nine_to_one_loses():
    state = play(position("CAT"), *["minute"] * 4)
    assert state.minutes == [1, 9] and not state.is_terminal()
    assert (play(state, "minute").ending, state.winners) == ("time", [BLUE])


def test_no_sand_runs_before_the_first_tile_or_without_an_hourglass():
    assert dealt(rs.load("iago")).timer() is None
    assert position("CAT", hourglass=0).timer() is None


def offered(word):
    state = position("RX", "STONE d6 across", variant="challenge", other="A")
    return play(laid(state, f"{word} d6 across"), "end turn")


def test_an_unquestioned_false_word_stands():
    state = offered("STOXE")
    assert state.player == BLUE and state.timer() is None
    assert play(state, "accept").board.counts == [5, 0] and state.minutes == [5, 5]


def test_a_false_word_that_is_questioned_comes_off_and_costs_a_minute():
    state = play(offered("STOXE"), "object to d6 across")
    assert (state.player, state.minutes, state.board.counts) == (RED, [4, 6], [0, 5])
    assert "STONE" in state.draft and number("X") in state.racks[RED]


def test_a_wrong_objection_costs_a_minute():
    state = play(offered("STORE"), "object to d6 across")
    assert (state.player, state.minutes, state.board.counts) == (BLUE, [6, 4], [5, 0])


def test_a_challenge_game_keeps_the_other_rules():
    assert "Only 1 letter" in refusal(position("XX", "STONE d6 across", variant="challenge"), "STXXE d6 across")


def shown(state):
    view, seat = catalog.view_of(state.game), state.player
    masked = state.masked(seat)
    readings = [] if state.judging() else view.read(masked, seat, "")
    return view.draw(masked, seat, []).svg(), view.moves(masked, seat), view.prompt(masked, seat), readings


def test_nothing_on_a_challenge_board_depends_on_the_dictionary():
    def boards(words):
        state = position("R", "STONE d6 across", variant="challenge", words=words)
        readings = catalog.view_of(state.game).read(state, RED, "store")
        return readings, shown(laid(state, "STORE d6 across")), shown(play(state, "end turn"))

    assert boards(["stone", "store"]) == boards(["stone", "rotes"])


def test_a_hint_does_not_look_a_challenged_word_up():
    # STOAT is a word and STOAD is not, but both are spelt plausibly.
    def hint(word):
        state = position(word, variant="challenge")
        play(laid(state, f"{word} d6 across"), "end turn")
        return finish(catalog.adviser_of(state.game)(Sight(state, BLUE, []), random.Random(0))).reason

    assert hint("STOAT") == hint("STOAD") != hint("QXZAT")


@pytest.mark.parametrize(("word", "objecting_is_right"), [("STOAT", False), ("STOAD", True)])
def test_the_review_looks_a_challenged_word_up(word, objecting_is_right):
    state = position(word, variant="challenge")
    play(laid(state, f"{word} d6 across"), "end turn")
    accept = state.string_to_action("accept")
    (objection,) = set(state.legal_actions()) - {accept}
    right, wrong = (objection, accept) if objecting_is_right else (accept, objection)
    verdict = finish(catalog.judge_of(state.game)(Sight(state, BLUE, []), wrong, random.Random(0)))
    assert verdict.best == right and verdict.with_best[BLUE] > verdict.with_played[BLUE]


def read(state, text):
    readings = catalog.view_of(state.game).read(state.masked(RED), RED, text)
    return [[state.action_to_string(action) for action in reading.actions] for reading in readings]


@pytest.mark.parametrize("text", ["store", " Store ", "stòre", "store d6", "STORE D6 ACROSS", "d6 a store"])
def test_a_typed_word_finds_its_place(text):
    assert read(position("R", "STONE d6 across"), text) == [["R g6"]]


def test_a_typed_first_word_is_centred_and_a_direction_can_be_a_word():
    assert read(position("DOWN"), "down") == [["D d6", "O e6", "W f6", "N g6"]]
    assert read(position("DOWN"), "down down") == [["D f8", "O f7", "W f6", "N f5"]]


def test_each_of_several_places_has_a_text_that_means_only_it():
    state = position("TOE", "STONE d6 across")
    readings = catalog.view_of(state.game).read(state, RED, "toe")
    assert {"TOE e6 down", "TOE f7 down", "TOE h8 down"} <= {reading.text for reading in readings}
    assert all(len(read(state, reading.text)) == 1 for reading in readings)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "at least one tile"),
        ("stoxe", "STOXE is not in the word list"),
        ("jump", "you lack J, M and U"),
        ("stove d6 across", "you lack V"),
        ("stone d6 across", "is there already"),
        ("rap k1 across", "run off the board"),
        ("rap a1 across", "does not join"),
        ("rap a6 across", "make RAPSTONE"),
        ("spare d6 across", "Only 1 letter of STONE"),
        ("rap z9", "no square z9"),
        ("rap par", "Type one word"),
        ("<b>", "Type one word"),
        ("r", "from 2 to 11 letters"),
    ],
)
def test_a_typed_word_is_refused_with_the_cause(text, cause):
    with pytest.raises(rs.RandolphError, match=cause):
        read(position("RAP", "STONE d6 across"), text)


def test_a_word_that_fits_nowhere_is_refused_with_its_nearest_miss():
    with pytest.raises(rs.RandolphError, match=r"FAT fits nowhere.* f6 across: FOW \(f6 down\) is not"):
        read(position("F", "CAT f6 across", "COW f6 down"), "fat")


def test_the_board_takes_a_typed_word_and_an_empty_line_ends_the_turn():
    service = BoardService({"game": "iago", "variant": "challenge", "seed": 1})
    finish(service.match.step())
    word = "".join(ALPHABET[letter] for letter in service.match.state.racks[RED][:4])
    for text in (word, ""):
        reply = service.handle({"type": "enter", "text": text, "revision": service.revision})
        assert not {"error", "refusal"} & set(reply)
    assert service.match.journal(RED).log == [f"Red lays {word}: 4 ahead."]


def test_the_lesson_can_be_typed_and_a_wrong_word_gets_its_reason_at_once():
    service = BoardService({"game": "iago", "seed": 1})

    def send(kind, **fields):
        return service.handle({"type": kind, "revision": service.revision, **fields})

    send("lesson")
    # TO, like KEY, could go in several places.
    for wrong, reason, words in [
        ("coat", "needs CAT", ["cat", ""]),
        ("to", "needs BATH", ["bath", ""]),
        ("shard", "needs SHARK", ["shark", "key", ""]),
        (None, "", []),
    ]:
        for text in [wrong, *words]:
            while service.match.asked in (None, GO_ON) and not service.match.done:
                send("step") if service.match.can_step else send("move", action=GO_ON)
            if text is not None:
                reply = send("enter", text=text)
                assert reason in reply["refusal"] if text == wrong else not {"refusal", "choices"} & set(reply)
    assert service.match.done and service.match.state.winners == [RED]


def test_a_touch_that_lays_no_tile_gets_its_rule():
    state = position("SR", "STONE d6 across")

    def reason(square, *chosen):
        return catalog.view_of(state.game).why_not(state, RED, Touch(art.cell_at(BOARD.named(square)), "", chosen))

    assert reason("a1").startswith("First touch a tile on your rack")
    assert "cannot be moved" in reason("d6")
    assert "only by a different one" in reason("d6", "rack 1")


def test_many_words_are_challenged_by_their_marks_and_a_few_by_buttons_too():
    def first_touches(*entries):
        state = play(laid(position("STONEABCDE", variant="challenge"), *entries), "end turn")
        return [move.path[0].id.split()[0] for move in catalog.view_of(state.game).moves(state, BLUE)]

    assert first_touches("STONE d6 across") == ["accept", "object", "query"]
    assert first_touches("STONE d6 across", "ABCD d5 across") == ["accept", *["query"] * 6]


def bots_turn(state, level):
    bot, moves = make_bot(state.game, level), []
    while state.player == RED:
        moves.append(state.action_to_string(finish(bot.think(Sight(state, RED, []), random.Random(0)))))
        play(state, moves[-1])
    return moves


@pytest.mark.parametrize("level", ["easy", "normal", "strong"])
@pytest.mark.parametrize(
    ("rack", "word", "tiles"),
    [("U", "WORLD", ["U f6"]), ("S", "WORD", ["S c6"]), ("PP", "MILKING", None), ("TT", "GELDING", ["T f6", "T g6"])],
)
def test_bots_find_steals_and_give_up_without_one(level, rack, word, tiles):
    state = position(rack, f"{word} d6 across", hourglass=0)
    assert bots_turn(state, level) == (["give up"] if tiles is None else [*tiles, "end turn"])


def test_a_cornered_bot_bluffs_once_and_the_strong_bot_calls_it():
    state = position("X", "WORLD d6 across", variant="challenge", hourglass=0, other="A")
    assert bots_turn(state, "normal")[-1] == "end turn"
    state.apply_action(finish(make_bot(state.game, "strong").think(Sight(state, BLUE, []), random.Random(0))))
    assert state.minutes == [4, 6] and bots_turn(state, "normal") == ["give up"]


@pytest.mark.parametrize("level", ["random", "normal"])
def test_a_bots_game_leaves_only_words_and_loses_no_tile(level):
    state = simulation.play(rs.load("iago"), level, 4).state
    assert all(state.game.lexicon.has(word.text) for word in all_words(state.board.letters))
    on_board = [number(letter) for letter in state.board.letters if letter != "."]
    assert on_board and cards.unseen(state.game.lexicon.tiles, [on_board, state.aside, *state.racks]) == state.bag


def test_the_chance_of_a_steal_by_hand_and_by_trial():
    game = rs.load("iago")
    # Four U tiles among the other 105, and twelve draws that must all miss them.
    exact = 1 - prod(Fraction(101 - drawn, 105 - drawn) for drawn in range(12))
    assert odds.thieves("WORLD", game) == "U" and odds.risk("WORLD", game) == exact
    [row] = odds_rows(odds.experiment("WORLD", game), 2000, 1)
    assert row["low"] < exact < row["high"]


def test_the_tally_counts_a_steal_before_the_turn_is_ended():
    state = laid(position("RAT", "STONE d6 across"), "STORE d6 across", "RAT g6 down")
    sprites = catalog.view_of(state.game).draw(state, RED, []).sprites
    assert next(sprite.art for sprite in sprites if sprite.id == "tally") == art.tally([7, 0])


@pytest.mark.parametrize(
    ("name", "by_hand"), [("world", "1 - 93*92*91*90 / (105*104*103*102)"), ("thieves-held", "1 - 86*85 / (98*97)")]
)
def test_an_exercise_agrees_with_its_solution(name, by_hand):
    assert rs.exercise("iago", name).check(by_hand)
