import json
from itertools import product

import pytest

import randolph_sim as rs
from randolph_sim.analysis.simulation import play
from randolph_sim.analysis.studies import replay
from randolph_sim.bots.base import Sight
from randolph_sim.bots.table import make_bot
from randolph_sim.cli import main
from randolph_sim.engine.rng import KeyedRandom
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.games.milliardending.bots import SKILLS
from randolph_sim.games.milliardending.distances import distance
from randolph_sim.games.milliardending.problems import GRADES, PROBLEMS, graded
from randolph_sim.games.milliardending.rules import ANSWERING, OPENING, QUIET_SECONDS, MilliardendingState
from randolph_sim.games.milliardending.tiles import GAP, TRAY, Tray, read_tray
from randolph_sim.games.milliardending.ui import art
from randolph_sim.play.match import Match
from randolph_sim.play.records import Record
from randolph_sim.scene.touch import Touch
from tests.support import legal, played

SLUG = "milliardending"
PLUSES = "deal +++/+.+/+++"
BEST = [f"slide {TRAY.name(cell)}" for cell in PROBLEMS[0].line]
THERE_AND_BACK = ["slide b3", "slide b2"]


def alone(*moves, tiles="+++/+.+/+++", **options):
    return played(rs.load(SLUG, tiles=tiles, **options), "deal own problem", *moves)


def duel(*moves, clock=False, **options):
    return played(rs.load(SLUG, variant="duel", clock=clock, **options), PLUSES, *moves)


def auction(*moves, clock=False):
    return played(rs.load(SLUG, 4, "auction", clock=clock), PLUSES, *moves)


def solved_by_command(capsys, tiles):
    main(["solve", SLUG, "--set", f"tiles={tiles}", "--format", "json"])
    return json.loads(capsys.readouterr().out)


def brute_force(tiles):
    """Forwards, layer by layer, on strings: it shares nothing with the solver."""
    colours = iter("BBBWWRRR")
    start = tuple("." if mark == "." else next(colours) + mark for mark in tiles.replace("/", ""))
    seen, layer, moves = {start}, [start], 0
    while layer:
        later = []
        for cells in layer:
            if [cell[0] for cell in cells[:3] + cells[6:]] == list("RRRBBB"):
                return moves
            gap = cells.index(".")
            for place, tile in enumerate(cells):
                step = sorted([abs(place % 3 - gap % 3), abs(place // 3 - gap // 3)])
                if step == ([1, 1] if tile[-1] == "x" else [0, 1]):
                    after = list(cells)
                    after[gap], after[place] = tile, "."
                    if tuple(after) not in seen:
                        seen.add(tuple(after))
                        later.append(tuple(after))
        layer, moves = later, moves + 1
    return None


def test_blue_starts_in_the_first_row_white_in_the_second_and_red_in_the_third():
    description = catalog.view_of(rs.load(SLUG)).draw(alone(tiles="x++/+.x/++x"), 0, []).description
    assert description.endswith(
        "blue cross on a3, blue plus on b3, blue plus on c3, white plus on a2, white cross on c2, "
        "red plus on a1, red plus on b1, red cross on c1."
    )


def test_a_plus_slides_straight_and_a_cross_diagonally():
    assert legal(alone()) == {"give up", "slide b3", "slide a2", "slide c2", "slide b1"}
    assert legal(alone(tiles="xx+/+.x/++x")) == {"give up", "slide a3", "slide a2", "slide b1", "slide c1"}


def test_a_tile_goes_one_step_and_never_jumps():
    assert legal(alone("slide b3")) == {"give up", "slide a3", "slide c3", "slide b2"}


@pytest.mark.parametrize(
    ("cells", "solved"),
    [
        ([5, 6, 7, 3, GAP, 4, 0, 1, 2], True),
        ([7, 5, 6, GAP, 4, 3, 2, 1, 0], True),
        ([5, GAP, 7, 3, 6, 4, 0, 1, 2], False),
        ([5, 6, 7, 0, GAP, 4, 3, 1, 2], False),
    ],
)
def test_it_is_solved_with_red_on_top_and_blue_below_wherever_the_gap_is(cells, solved):
    assert Tray([0] * 8, cells).solved() == solved


def test_solitaire_scores_the_fewest_moves_over_those_made():
    assert (alone(*BEST).ending, alone(*BEST).returns()) == ("perfect", [1])
    longer = alone(*THERE_AND_BACK, *BEST, "go on")
    assert (longer.ending, longer.returns()) == ("solved", [25 / 27])
    assert alone("give up", "go on").returns() == [0]
    assert alone(*THERE_AND_BACK, "go on", max_slides=2).ending == "capped"


def test_the_board_plays_the_best_solution_from_the_start():
    state = alone("slide b3", "give up", "show the best", *["best move"] * 24)
    assert not state.tray.solved()
    state.apply_action(state.string_to_action("best move"))
    assert state.tray.solved() and state.ending == "given-up"


def after_a_round(choice):
    """The person, who is not in the first seat, makes one choice for the table."""
    game = rs.load(SLUG, variant="duel", clock=False)
    match = Match(Record(game, ["normal", "human"], 5, []))
    finish(match.step())
    finish(match.step())
    match.move(match.state.string_to_action("pass"))
    match.move(match.state.string_to_action(choice))
    while match.state.is_chance_node():
        finish(match.step())
    return match.state


def test_a_person_in_any_seat_may_watch_the_best_solution_which_changes_nothing():
    watched, skipped = after_a_round("show the best"), after_a_round("go on")
    assert (watched.rounds, watched.scores) == (2, [1, 0])
    assert watched.observation(1) == skipped.observation(1)


def test_a_problem_without_a_solution_has_none_to_show():
    assert alone("give up", tiles="xxx/x.x/xxx").ending == "given-up"


def test_a_grade_deals_its_own_problems_and_every_solvable_layout_has_one():
    gentle = rs.load(SLUG).new_state()
    assert {brute_force(name[5:]) for name in sorted(legal(gentle))[-2:]} <= {18, 19}
    lengths = [sorted(PROBLEMS[layout].fewest for layout in graded(grade)) for grade in GRADES]
    assert [moves for grade in lengths for moves in grade] == sorted(each.fewest for each in PROBLEMS if each.line)


def test_a_declaration_has_four_answers():
    assert legal(duel("bid 3")) == {"pass", "do it myself", "doubt", "bid 1", "bid 2"}


@pytest.mark.parametrize(
    ("moves", "scores"),
    [
        (["bid 25", "pass"], [1, 0]),
        (["bid 25", "do it myself", *BEST], [0, 1]),
        (["bid 24", "do it myself", *BEST[:24]], [2, 0]),
        (["bid 25", "do it myself", "give up"], [2, 0]),
        (["bid 25", "doubt", *BEST], [2, 0]),
        (["bid 30", "doubt", *BEST], [2, 0]),
        (["bid 24", "doubt", *BEST[:24]], [0, 1]),
        (["bid 30", "bid 25", "pass"], [0, 2]),
        (["bid 30", "bid 25", "do it myself", *BEST], [2, 0]),
        (["bid 30", "bid 25", "doubt", *BEST], [0, 4]),
        (["bid 30", "bid 27", "bid 25", "pass"], [4, 0]),
    ],
)
def test_the_points_of_a_duel(moves, scores):
    assert duel(*moves).scores == scores


def test_who_demonstrates():
    assert (duel("bid 25", "doubt").player, duel("bid 25", "do it myself").player) == (0, 1)


def test_the_points_may_be_doubled_only_once():
    assert duel("bid 30", "bid 27", "bid 25", "pass", redouble=False).scores == [2, 0]


def test_nine_points_win_and_the_opening_goes_round():
    eight = ["bid 30", "bid 29", "bid 28", "bid 27", "pass", PLUSES]
    assert duel(*eight, offer_best=False).player == 1
    state = duel(*eight, "bid 30", "pass", offer_best=False)
    assert (state.scores, state.ending, state.returns()) == ([0, 9], "points", [-1, 1])


def test_on_the_clock_either_may_declare_first():
    state = duel("wait", "bid 26", clock=True)
    assert (state.phase, state.declarer, state.player) == (ANSWERING, 1, 0)
    assert state.action_to_string(state.timer().action) == "pass"


def test_when_time_runs_out_in_silence_the_opener_must_declare():
    state = duel(*["wait"] * 10, clock=True, seconds=5)
    assert (state.phase, state.player) == (OPENING, 0) and "pass" not in legal(state)


def test_a_demonstration_has_one_run_of_the_clock_and_none_when_it_is_off():
    moves = ["bid 26", "wait", "doubt"]
    before, after = duel(*moves, clock=True).timer(), duel(*moves, "slide b3", clock=True).timer()
    assert before.key == after.key != duel(*moves[:2], clock=True).timer().key
    assert duel("bid 26", "doubt").timer() is None


def test_the_last_bidder_but_one_answers_and_an_auction_does_not_double():
    state = auction("bid 30", "bid 28", "pass", "bid 26", "pass", "pass", "pass")
    assert (state.declarer, state.player, state.stake) == (3, 1, 1)
    assert legal(state) >= {"pass", "do it myself", "doubt", "bid 25"}


def test_bids_in_an_auction_must_fall():
    assert legal(auction("bid 3")) == {"pass", "bid 1", "bid 2"}


def test_a_lone_bid_is_answered_by_the_next_seat():
    assert auction("bid 30", "pass", "pass", "pass", "pass").scores == [1, 0, 0, 0]
    assert auction("bid 30", "pass", "pass", "pass").player == 1


def test_a_timed_auction_closes_after_a_silence():
    moves = ["wait", "wait", "bid 30", "wait", *["wait"] * (3 * QUIET_SECONDS)]
    assert auction(*moves[:-3], clock=True).auction is not None
    assert auction(*moves, clock=True).phase == ANSWERING


def test_the_solver_gives_the_check_figures_and_a_line_that_plays(capsys):
    answer = solved_by_command(capsys, "+++/+.+/+++")
    assert answer["value"] == 25 and alone(*answer["line"]).ending == "perfect"
    assert solved_by_command(capsys, "xxx/x.x/xxx")["value"] is None


@pytest.mark.parametrize("tiles", ["+x+/+.+/+x+", "xx+/x.+/xx+", "+x+/x.x/+++", "x+x/.+x/+x+", "+++/xx./x+x"])
def test_the_solver_agrees_with_brute_force(capsys, tiles):
    assert solved_by_command(capsys, tiles)["value"] == brute_force(tiles)


@pytest.mark.slow
def test_every_stored_length_is_the_solvers():
    for problem in PROBLEMS:
        assert (problem.fewest or -1) == finish(distance(read_tray(problem.name))), problem.name


def test_every_stored_solution_plays():
    names = {"{}{}{}/{}.{}/{}{}{}".format(*signs) for signs in product("+x", repeat=8)}
    assert {problem.name for problem in PROBLEMS} == names
    for problem in PROBLEMS:
        tray = read_tray(problem.name)
        for cell in problem.line:
            assert cell in tray.movable()
            tray = tray.after(cell)
        assert tray.solved() == bool(problem.line) and len(problem.line) == problem.fewest


@pytest.mark.parametrize(
    ("tiles", "cause"),
    [("+++/+.+", "three rows"), ("+++/+.o/+++", "'o'"), ("+++/+++/+++", "one gap"), ("+.+/+++/+++", "middle row")],
)
def test_a_bad_problem_is_refused_with_the_cause(tiles, cause):
    with pytest.raises(rs.RandolphError, match=cause):
        rs.load(SLUG, tiles=tiles)


def test_bots_take_their_time():
    table = play(rs.load(SLUG, variant="duel", target=1), "strong", 3)
    seconds = max(state.auction.elapsed for state, _ in replay(table, MilliardendingState) if state.auction)
    assert SKILLS["strong"].style.seconds / 3 < seconds < 3 * SKILLS["strong"].style.seconds


def test_bots_sometimes_declare_less_than_is_possible_but_mostly_do_not():
    game = rs.load(SLUG, variant="duel", clock=False)
    bot, rash = make_bot(game, "strong"), 0
    for layout in graded("any"):
        state = played(game, f"deal {PROBLEMS[layout].name}")
        declared = state.action_to_string(finish(bot.think(Sight(state, 0, []), KeyedRandom(1))))
        rash += int(declared.split()[1]) < PROBLEMS[layout].fewest
    assert 0 < rash < 20


def test_the_hint_and_the_review_know_what_can_be_done():
    rng = KeyedRandom(1)
    for declared, answer in [(24, "doubt"), (25, "do it myself")]:
        state = duel(f"bid {declared}")
        assert state.action_to_string(finish(catalog.adviser_of(state.game)(Sight(state, 1, []), rng)).action) == answer
    state = alone(BEST[0])
    verdict = finish(catalog.judge_of(state.game)(Sight(state, 0, []), state.string_to_action("slide b2"), rng))
    assert (verdict.with_best, verdict.with_played) == ([1], [25 / 27])


def test_the_number_of_players_chooses_the_form_of_the_game():
    assert [rs.load(SLUG, players).variant for players in (None, 2, 5)] == ["solitaire", "duel", "auction"]
    with pytest.raises(rs.RandolphError, match="from 1 to 6, not 7"):
        rs.load(SLUG, 7)


@pytest.mark.parametrize(("name", "by_hand"), [("last-moves", "slide c1"), ("doubt", "1/3")])
def test_an_exercise_agrees_with_its_solution(name, by_hand):
    assert rs.exercise(SLUG, name).check(by_hand)


def test_a_touch_on_a_tile_that_cannot_slide_or_on_a_number_too_high_gets_its_rule():
    def reason(state, at):
        place = art.cell_at(TRAY.named(at)) if isinstance(at, str) else art.coin_at(at)
        return catalog.view_of(state.game).why_not(state, state.player, Touch(place))

    assert reason(alone(), "a3").startswith("A + slides only up, down or sideways")
    assert "slides only diagonally" in reason(alone(tiles="x++/+.x/++x"), "c2")
    assert "too far away" in reason(alone("slide b3"), "b1")
    assert reason(duel("bid 25"), "b3").startswith("No tile may be moved until")
    assert reason(duel("bid 25"), 25) == "Purple has said 25, so only a lower number counts."
