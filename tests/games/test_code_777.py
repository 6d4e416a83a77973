"""Code 777, rule by rule, and its deduction against brute force over the physical tiles."""

import random
from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import comb, log2

import pytest

import randolph_sim as rs
from randolph_sim.analysis.simulation import play
from randolph_sim.analysis.studies import Study
from randolph_sim.bots.base import Sight
from randolph_sim.bots.table import make_bot
from randolph_sim.engine.game import HIDDEN, SPECTATOR
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.games.code_777 import study
from randolph_sim.games.code_777.bots import patient
from randolph_sim.games.code_777.deduction import likely_codes, possible_racks
from randolph_sim.games.code_777.questions import QUESTIONS
from randolph_sim.games.code_777.rules import CARD, DEAL, DECLARE, EMPTY, WAIT
from randolph_sim.games.code_777.tiles import CODES, RACKS, code_name, rack_name
from randolph_sim.games.code_777.ui import art, odds
from randolph_sim.play import frames, touches
from randolph_sim.play.first_game import FirstGame, script_of
from randolph_sim.play.match import Match
from randolph_sim.play.records import Record
from randolph_sim.play.review import Review
from randolph_sim.play.viewer import Viewer
from randolph_sim.scene.touch import Touch
from tests.support import legal, played

SLUG = "code-777"
BOX = [
    *[("green", 1), *[("yellow", 2)] * 2, *[("black", 3)] * 3, *[("brown", 4)] * 4, *[("red", 5)] * 4, ("black", 5)],
    *[*[("green", 6)] * 3, *[("pink", 6)] * 3, ("pink", 7), *[("yellow", 7)] * 2, *[("blue", 7)] * 4],
]
TABLE = ["brown 4, brown 4, pink 6", "green 1, red 5, blue 7", "black 3, green 6, blue 7", "yellow 2, red 5, yellow 7"]


def dealt(players=4, racks=TABLE, **options):
    return played(rs.load(SLUG, players, **options), *[f"deal {rack}" for rack in racks])


def go(state, *moves):
    """Whoever is asked before a card is read keeps quiet."""
    for move in moves:
        while move == "read" and WAIT in state.legal_actions():
            state.apply_action(WAIT)
        state.apply_action(state.string_to_action(move))
    return state


def read(state, *cards):
    return go(state, *[move for card in cards for move in ("read", f"card {card}")])


def declare(state, seat, code, *racks):
    while state.player != seat:
        state.apply_action(WAIT)
    return go(state, f"declare {code}", *[f"deal {rack}" for rack in racks])


def codes_of(state, seat):
    weights = possible_racks(state.masked(seat).history, state.stands[seat])
    return {code_name(code): chance for code, chance in likely_codes(weights)}


def named(tiles):
    return ", ".join(f"{colour} {number}" for colour, number in tiles)


def tiles_of(rack):
    return [(name.split()[0], int(name.split()[1])) for name in rack_name(rack).split(", ")]


def plain_answer(card, racks):
    """The magazine's list, written out again over (colour, number) pairs."""
    tiles = [tile for rack in racks for tile in rack]
    colours, numbers = Counter(colour for colour, _ in tiles), [sorted(n for _, n in rack) for rack in racks]
    seen = colours + Counter(named([tile]) for tile in tiles) + Counter(str(n) for _, n in tiles)
    seen["other 7"] = seen["7"] - seen["blue 7"]
    pairs = "3/pink 6,green 6/yellow 7,yellow 2/yellow 7,pink 6/green 6,blue 7/other 7,brown/blue,red/pink,green/blue"
    pairs += ",yellow/pink,black/brown,black/red,green/yellow"
    if card >= 12:
        one, other = (seen[name] for name in pairs.split(",")[card - 12].split("/"))
        return 0 if one > other else 1 if one < other else 2
    return [
        sum(sum(three) >= 18 for three in numbers),
        sum(sum(three) <= 12 for three in numbers),
        sum(any(a[1] == b[1] and a[0] != b[0] for a, b in combinations(rack, 2)) for rack in racks),
        sum(len({colour for colour, _ in rack}) == 3 for rack in racks),
        sum(a % 2 == b % 2 == c % 2 for a, b, c in numbers),
        sum(any(a == b for a, b in combinations(rack, 2)) for rack in racks),
        sum(a + 1 == b == c - 1 for a, b, c in numbers),
        len(colours),
        sum(count >= 3 for count in colours.values()),
        sum(not seen[str(n)] for n in range(1, 8)),
        seen["green 1"] + seen["black 5"] + seen["pink 7"],
    ][card - 1]


def test_the_28_tiles_make_3276_racks_of_which_251_look_different():
    state = rs.load(SLUG).new_state()
    deals = {state.action_to_string(action): weight for action, weight in state.chance_outcomes()}
    assert deals == Counter(f"deal {named(three)}" for three in combinations(BOX, 3))
    assert (sum(deals.values()), len(deals), len(CODES)) == (3276, 251, 76)


def test_a_tile_is_dealt_only_once():
    state = dealt(racks=TABLE[:2])
    for rack in ["green 1, yellow 2, black 3", "brown 4, brown 4, brown 4"]:
        with pytest.raises(rs.IllegalActionError):
            go(state, f"deal {rack}")
    assert sum(weight for _, weight in state.chance_outcomes()) == comb(22, 3)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_there_are_always_four_racks_and_a_player_sees_all_but_their_own(players):
    state = dealt(players)
    for seat in [*range(players), SPECTATOR]:
        hidden = [stand for stand in range(4) if state.masked(seat).rack(stand) == HIDDEN]
        assert hidden == (list(range(players)) if seat == SPECTATOR else [seat])


ANSWERS = [
    *["Two", "One", "One", "One", "None", "Two", "None", "Five", "Two", "Three", "Two"],
    *["More pink 6s", "More yellow 7s", "More yellow 7s", "More pink 6s", "More other 7s"],
    *["More brown", "More pink", "As many of each", "More pink", "More brown", "As many of each", "As many of each"],
]


@pytest.mark.parametrize(("card", "words"), list(enumerate(ANSWERS, 1)))
def test_each_card_is_answered_about_the_racks_that_its_reader_sees(card, words):
    racks = ["black 3, black 3, red 5", "green 1, brown 4, brown 4", "pink 6, pink 6, yellow 7"]
    state = read(dealt(racks=[*racks, "brown 4, pink 7, blue 7"]), card)
    assert QUESTIONS[card - 1].say(state.history.clues[0].answer) == words


def test_every_card_agrees_with_a_plain_reading_on_every_rack():
    rng, heard = random.Random(1), set()
    index = {rack_name(rack): rack for rack in range(len(RACKS))}
    for rack in range(len(RACKS)):
        left = sorted((Counter(BOX) - Counter(tiles_of(rack))).elements(), key=lambda _: rng.random())
        racks = [tiles_of(rack), sorted(left[:3], key=BOX.index), sorted(left[3:6], key=BOX.index)]
        for card, question in enumerate(QUESTIONS, 1):
            answer = question.answer(question.total([index[named(three)] for three in racks]))
            assert answer == plain_answer(card, racks), (card, racks)
            heard.add((card, answer))
    assert all(count >= 3 for count in Counter(card for card, _ in heard).values())


@pytest.mark.parametrize("players", [2, 3, 4])
def test_players_read_in_turn_and_a_card_goes_under_the_pack(players):
    order = random.Random(players).sample(range(1, 24), 23)
    state = go(read(dealt(players), *order[:5]), "read")
    assert state.chance_outcomes() == [(CARD.action(card - 1), 1) for card in sorted(order[5:])]
    read(go(state, f"card {order[5]}"), *order[6:], order[0])
    assert go(state, "read").chance_outcomes() == [(CARD.action(order[1] - 1), 1)]
    assert [clue.reader for clue in state.history.clues] == [turn % players for turn in range(24)]


def test_everyone_may_declare_after_any_card_and_last_the_next_reader():
    state, asked = read(dealt(), 8), []
    while True:
        assert sum(action in DECLARE for action in state.legal_actions()) == 76
        asked.append(state.player)
        if WAIT not in state.legal_actions():
            break
        state.apply_action(WAIT)
    assert asked == [2, 3, 0, 1]


@pytest.mark.parametrize(("code", "points"), [("2-5-7", 1), ("2-5-6", 0)])
def test_right_numbers_score_a_point_and_either_way_the_tiles_are_replaced(code, points):
    state = declare(read(dealt(), 8), 3, code)
    assert state.points == [0, 0, 0, points] and state.rack(3) == EMPTY
    assert rack_name(state.masked(3).history.racks[state.discards[0]]) == TABLE[3]
    assert not state.is_legal(DEAL.action(RACKS.index([1, 1, 2])))  # one of the two 2s is among the discards
    go(state, "deal black 3, black 3, pink 7")
    assert state.masked(3).rack(3) == HIDDEN and state.mover == 1
    assert state.player == 2  # who has already kept quiet once, but has now seen new tiles


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_reader_who_has_declared_must_read_the_card(players):
    state = declare(dealt(players), 0, "7-7-7", "black 3, black 3, pink 7")
    while state.player != 0:
        state.apply_action(WAIT)
    assert legal(state) == {"read"}
    assert declare(read(state, 1), 0, "3-3-7").points[0] == 1


def test_however_eager_the_players_each_declares_once_between_two_cards():
    state, rng, said = dealt(points=10), random.Random(0), []
    while len(state.history.clues) < 2:
        action = state.random_action(rng) if state.is_chance_node() else state.legal_actions()[-1]
        said += [state.player if action in DECLARE else "read"] * (action < CARD.first)
        assert len(said) <= 10
        state.apply_action(action)
    assert said == [1, 2, 3, 0, "read", 2, 3, 0, 1, "read"]


def test_in_the_variant_four_cards_are_read_before_any_guess():
    state = dealt(variant="four-cards")
    for card in range(1, 5):
        assert legal(state) == {"read"}
        read(state, card)
    assert "declare 1-5-7" in legal(state)


def test_where_the_reading_may_be_put_off_the_reader_declares_again_at_once():
    state = declare(dealt(put_off_reading=True), 0, "7-7-7", "black 3, black 3, pink 7")
    declare(state, 0, "3-3-7")
    assert state.points == [1, 0, 0, 0] and state.history.clues == []


def test_where_the_reading_may_be_put_off_the_others_declare_again_after_the_reader():
    state = declare(dealt(put_off_reading=True), 1, "7-7-7", "black 3, black 3, pink 7")
    assert [state.player, go(state, "wait").player, go(state, "wait").player] == [2, 3, 0]
    declare(state, 0, "7-7-7", "red 5, red 5, black 5")
    assert state.player == 1 and go(state, "declare 3-3-7").points == [0, 1, 0, 0]


@pytest.mark.parametrize(("cards_first", "gambles"), [(0, True), (2, True), (3, False)])
def test_strong_guesses_where_that_pays_and_patient_never_does(cards_first, gambles):
    state = read(dealt(cards_first=cards_first), 7, 1, 3)
    sight, rng = Sight(state, state.player, []), random.Random(0)
    assert max(codes_of(state, state.player).values()) < 0.5
    strong, patient = (finish(make_bot(state.game, name).think(sight, rng)) for name in ("strong", "patient"))
    assert (strong in DECLARE, patient) == (gambles, WAIT)


def test_no_rival_in_the_study_wins_more_than_its_share_among_strong_bots():
    stored = Study(catalog.info(SLUG))
    assert all(stored.chance(f"{rival} among strong").low < 0.25 for rival in ("patient", "choosy"))
    assert stored.chance("nerve 0.0").low > 0.25


@pytest.mark.parametrize("wait", [0, 1, 3])
def test_by_a_house_rule_new_tiles_wait_for_some_cards(wait):
    state = dealt(cards_first=wait)
    for card in range(1, wait + 1):
        assert [state.action_to_string(action) for action in state.legal_actions()] == ["read"]
        read(state, card)
    declare(state, 2, "3-6-7", "black 3, black 3, pink 7")
    assert (state.cards_to_wait(2), state.cards_to_wait(0)) == (max(1, wait), 0)


def test_three_points_win():
    state = declare(read(dealt(), 1), 0, "4-4-6", "black 3, black 3, pink 7")
    declare(read(state, 2), 0, "3-3-7", "red 5, red 5, black 5")
    assert not state.is_terminal()
    declare(read(state, 3), 0, "5-5-5")
    assert (state.ending, state.winners, state.points) == ("cracked", [0], [3, 0, 0, 0])


def test_the_discards_return_when_fewer_than_seven_tiles_are_left():
    state, stocks = read(dealt(), 1), []
    racks = ["black 3, black 3, pink 7", "red 5, red 5, black 5", "green 6, green 6, pink 6", "pink 6, blue 7, blue 7"]
    for seat, rack in zip([2, 3, 0, 1], racks, strict=True):
        stocks.append(declare(state, seat, "7-7-7", rack).stock_size())
    assert stocks == [13, 10, 7, 16] and state.discards == []
    declare(read(state, 2), 0, "7-7-7", TABLE[1])


def test_a_right_code_renews_one_ghost_and_two_ghosts_take_turns():
    state = declare(read(dealt(2), 1), 0, "4-4-6", "black 3, black 3, pink 7")
    assert [state.rack(stand) == EMPTY for stand in range(4)] == [False, False, True, False]
    declare(go(state, "deal red 5, red 5, black 5"), 1, "1-5-7", "green 6, green 6, pink 6")
    assert [state.rack(stand) == EMPTY for stand in range(4)] == [False, False, False, True]


@pytest.mark.parametrize("option", [False, True])
def test_a_wrong_code_renews_a_ghost_only_by_the_option(option):
    state = declare(read(dealt(3, ghost_after_miss=option), 1), 0, "7-7-7", "black 3, black 3, pink 7")
    assert (state.rack(3) == EMPTY) == option


def brute_force(game, actions, seat):
    """Every three tiles of the box in place of the seat's last rack, weighed by the chance of all that followed."""
    state, dealt_at = game.new_state(), 0
    for index, action in enumerate(actions):
        if action in DEAL and state.stands.index(EMPTY) == seat:
            before, dealt_at = state.clone(), index
        state.apply_action(action)
    answers, chances = [clue.answer for clue in state.history.clues], {}
    for rack in range(len(RACKS)):
        twin, chance = before.clone(), 1
        for action in [DEAL.action(rack), *actions[dealt_at + 1 :]]:
            if action in DEAL:
                out = Counter(tile for deal in twin.out_of_stock() for tile in tiles_of(twin.history.racks[deal]))
                stock = Counter(BOX) - out
                for tile, count in Counter(tiles_of(DEAL.part(action))).items():
                    chance *= comb(stock[tile], count)
            if not chance:
                break
            twin.apply_trusted(action)
        if chance and [clue.answer for clue in twin.history.clues] == answers:
            chances[rack] = chance
    return {rack: Fraction(chance, sum(chances.values())) for rack, chance in chances.items()}


@pytest.mark.parametrize("players", [2, 4])
def test_deduction_is_exact_even_across_shuffles(players):
    game, shuffles = rs.load(SLUG, players, points=10), 0
    for seed in range(3):
        actions = play(game, ["easy", *["strong"] * (players - 1)], seed).actions
        actions = actions[: [index for index, action in enumerate(actions) if action in CARD][6 + seed]]
        state = played(game, *map(game.action_name, actions))
        weights = possible_racks(state.masked(0).history, state.stands[0])
        chances = {rack: Fraction(weight, sum(weights.values())) for rack, weight in weights.items()}
        assert chances == brute_force(game, actions, 0) and state.rack(0) in chances
        shuffles += len(state.history.racks) - state.stands[0] > 8
    assert shuffles


def exercise():
    return read(dealt(), 8, 17, 2, 5)


def test_the_chapters_exercise():
    state = exercise()
    said = [QUESTIONS[clue.card].say(clue.answer) for clue in state.history.clues[1:]]
    assert said == ["More brown", "None", "Two"]
    assert codes_of(state, 0) == {"4-4-6": 1.0}


def test_resampling_follows_the_exact_chances():
    state, rng = read(dealt(), 8, 17, 2), random.Random(2)
    guesses = Counter(rack_name(state.resample(0, rng).rack(0))[-1] for _ in range(1000))
    assert {last: count / 1000 for last, count in guesses.items()} == pytest.approx(
        {"5": 0.3, "6": 0.5, "7": 0.2}, abs=0.05
    )


def test_strong_and_the_hint_declare_a_proven_code_and_the_review_blames_another():
    state, rng = exercise(), random.Random(0)
    while state.player != 0:
        state.apply_action(WAIT)
    sight, right = Sight(state, 0, []), state.string_to_action("declare 4-4-6")
    assert (
        finish(make_bot(state.game, "strong").think(sight, rng))
        == finish(patient(state.game).advise(sight, rng)).action
        == right
    )
    for move in ["declare 4-4-5", "read"]:
        verdict = finish(patient(state.game).judge(sight, state.string_to_action(move), rng))
        assert verdict.best == right and verdict.with_best[0] > verdict.with_played[0]
    assert finish(
        patient(state.game).judge(sight, state.string_to_action("declare 4-4-5"), rng)
    ).with_played == pytest.approx([0.25] * 4)


def test_the_review_leaves_out_rightly_keeping_quiet():
    game = rs.load(SLUG, points=1)
    review = Review(Match(Record(game, ["patient"] * 4, 1, play(game, "patient", 1).actions)))
    finish(review.work)
    assert {point["played"].split()[1] for point in review.points[:-1]} == {"read", "declare"}


def test_the_pad_holds_the_clues_about_this_rack_and_what_they_allow():
    state = read(dealt(), 8, 17, 2)
    view = catalog.view_of(state.game)
    pad = view.pad(state.masked(0), 0)
    tiles, numbers = ([cell for row in block.rows for cell in row] for block in pad.blocks)
    assert [cell.label for cell in tiles] == [", ".join(reversed(named([tile]).split())) for tile in BOX]
    assert [cell.label for cell in tiles if cell.certain] == ["4, brown", "4, brown"]
    left = ["Lowest: 4", "Middle: 4", "Highest: 5", "Highest: 6", "Highest: 7"]
    assert [cell.label for cell in numbers if cell.possible] == left
    assert [clue.split(":")[0] for clue in pad.clues] == ["Bravo", "Charlie"]
    assert pad.conclusion == "3 codes fit: 4-4-6 (50%), 4-4-5 (30%), 4-4-7 (20%)."

    declare(state, 2, "7-7-7", "black 3, black 3, pink 7")
    assert f"then saw [{TABLE[2]}] and [{TABLE[3]}]" in view.pad(state.masked(0), 0).clues[0]
    fresh = view.pad(state.masked(2), 2)
    assert fresh.clues == [] and fresh.sheet != view.pad(dealt().masked(2), 2).sheet


def test_the_bits_of_the_three_single_tiles_by_hand():
    """The answer tells how many of them are on one's own rack, of those that are not among the nine in sight."""

    def share(among, marked, drawn, found):
        return comb(marked, found) * comb(among - marked, drawn - found) / comb(among, drawn)

    bits = sum(
        share(28, 3, 9, seen) * chance * -log2(chance)
        for seen in range(4)
        for chance in [share(19, 3 - seen, 3, own) for own in range(4 - seen)]
    )
    assert study.exact_bits(QUESTIONS[10]) == pytest.approx(bits)


@pytest.mark.slow
def test_the_exact_bits_agree_with_the_sampled_ones():
    stored = Study(catalog.info(SLUG))
    for card, bits in study.ranking().items():
        found = stored.mean("first answers", str(card))
        assert abs(found.value - bits) < found.high - found.low


def test_the_odds_of_a_rack_by_hand():
    exact = {measure.name: measure.exact * 3276 for measure in odds.experiments(rs.load(SLUG))[0].measures}
    assert exact["three colours"] == comb(7, 3) * 4**3
    assert exact["a run of three"] == sum(n * (n + 1) * (n + 2) for n in range(1, 6))
    assert exact["code 5-6-7"] == 5 * 6 * 7


@pytest.mark.parametrize(("name", "by_hand"), [("pair", "6 * 21 / 3276"), ("third-tile", "5/10"), ("last-clue", 6)])
def test_an_exercise_agrees_with_its_solution(name, by_hand):
    assert rs.exercise(SLUG, name).check(by_hand)


def test_a_touch_on_a_key_or_a_tile_that_plays_no_move_gets_its_rule():
    def reason(state, row, number, *chosen, sprite=""):
        touch = Touch((0, 0) if sprite else art.key_centre(row, number), sprite, chosen)
        return catalog.view_of(state.game).why_not(state.masked(0), 0, touch)

    assert "until you have heard 4 cards. You have heard 1." in reason(read(dealt(cards_first=4), 8), 0, 4)
    assert "only once between two cards" in reason(declare(dealt(), 0, "7-7-7", "black 3, brown 4, red 5"), 0, 4)
    assert "3 cannot follow 4" in reason(dealt(), 1, 3, "key-0-4")
    assert "only two 2s" in reason(dealt(), 2, 2, "key-0-2", "key-1-2")
    assert "may not look" in reason(dealt(), 0, 0, sprite="tile-0-1")


def test_out_of_turn_a_touch_is_told_of_the_call_and_the_lesson_has_its_reader_press_it():
    game = rs.load(SLUG)
    deals = [game.new_state().string_to_action(f"deal {rack}") for rack in TABLE]
    match = Match(Record(game, ["easy", "easy", "human", "easy"], 1, deals))
    assert touches.why_not(Viewer(match), {"at": [0, 0]}).endswith("first press “I know my code!”.")

    script = script_of(SLUG)
    lessons = [FirstGame(script, number) for number in range(len(script.steps))]
    [lesson] = [each for each in lessons if each.begun and each.state.is_aside()]
    frame = frames.frame(lesson.viewer())
    lesson.add_to(frame)
    [right] = [move for move in frame["moves"] if "refusal" not in move]
    assert right["path"] == ["call", "key-0-4", "key-1-5", "key-2-7", "declare-4-5-7"]
