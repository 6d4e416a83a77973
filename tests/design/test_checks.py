"""Each check fails on a game with that fault, and says so with the moves."""

import re
import signal
from pathlib import Path

import pytest

import randolph_sim as rs
from randolph_sim.design import board_checks, checks, rule_checks, secret_checks, trial, watchdog

GUESS = """
import randolph_sim as rs

ACTIONS = rs.Actions()
HIDE, GUESS = ACTIONS.many("hide {}", "abc"), ACTIONS.many("guess {}", "abc")

class Cups(rs.Game):
    def __init__(self, setup):
        super().__init__(setup, ACTIONS)

    def new_state(self):
        return CupsState(self)

class CupsState(rs.State):
    def __init__(self, game):
        super().__init__(game)
        self.cup = None

    def _actions(self, seat):
        return GUESS.all() if seat else HIDE.all()

    def _apply(self, action):
        if action in HIDE:
            self.cup = HIDE.part(action)
            self._end_turn()
        else:
            self._finish("guessed", [int(GUESS.part(action) == self.cup)])

    def event(self, action, seat):
        return rs.Event(self.player, rs.HIDDEN if action in HIDE and seat != 0 else action)

    def _hide(self, seat):
        if seat != 0 and self.cup is not None:
            self.cup = rs.HIDDEN

    def _guess(self, rng):
        if self.cup == rs.HIDDEN:
            self.cup = int(3 * rng.random())

SPEC = rs.GameSpec(rs.Info(slug="cups", title="Cups", players=[2], endings={"guessed": "Done."}, secrets=True), Cups)
"""
FIELD, PIPS = "self.scores = [0] * game.players", "self.at_stake += pips"
VIEW = "class Shown(rs.PlainView):\n    def moves(self, state, seat):\n        return super().moves(state, seat)[:1]\n"
STACK = "class Stack:\n    def __init__(self):\n        self.height = 0\nACTIONS = "
FAULTS = {
    "a shared object": (
        rule_checks.clones_are_independent,
        [("ACTIONS = ", STACK), (FIELD, f"{FIELD}; self.stack = Stack()"), (PIPS, f"{PIPS}; self.stack.height += 1")],
        r"not independent.*'stack' for seat 0, \[1\] against \[0\].*Moves: roll, die [2-6]$",
    ),
    "no end": (
        rule_checks.random_play_ends,
        [('self._finish("goal", winners=[self.mover])', "self.player = 0"), ("self._end_turn()", "self.player = 0")],
        r"had not ended.*Moves: roll, die \d.* more ",
    ),
    "no cap": (rule_checks.stubborn_play_ends, [("self._end_turn()", "self.player = 0")], "always take their first"),
    "dice of its own": (
        rule_checks.random_play_ends,
        [
            (PIPS, f"{PIPS} + next(ever) % 7 * (next(ever) > 40)"),
            ("ACTIONS = ", "ever = iter(range(10**6))\nACTIONS = "),
        ],
        "Chance must be a move",
    ),
    "an unknown ending": (rule_checks.random_play_ends, [('_finish("goal"', '_finish("won"')], "ends in 'won'"),
    "no move": (rule_checks.random_play_ends, [("[ROLL, HOLD] if", "[] if")], r"no legal move.*roll, die [2-6]$"),
    "a crash": (rule_checks.random_play_ends, [(PIPS, f"{PIPS} // 0")], r"pig.py, line 48: ZeroDiv.*die [2-6]$"),
    "one name twice": (rule_checks.action_names_are_unique, [('one("hold")', 'one("roll")')], "2 moves are called"),
    "disorder": (rule_checks.legal_actions_agree, [("[ROLL, HOLD] if", "[HOLD, ROLL] if")], "rising order"),
    "a float weight": (rule_checks.legal_actions_agree, [("(face, 1)", "(face, 1 / 6)")], "whole number above 0"),
    "a growing field": (
        rule_checks.observations_are_numbers,
        [(FIELD, f"{FIELD}; self.rolls = []"), (PIPS, f"{PIPS}; self.rolls.append(pips)")],
        r"the length of 'rolls', \d against 0",
    ),
    "a missing button": (
        board_checks.view_offers_the_legal_actions,
        [("SPEC = rs.GameSpec(INFO, Pig", f"{VIEW}SPEC = rs.GameSpec(INFO, Pig, view=Shown")],
        "whether to offer hold",
    ),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_explained(fault, pig, monkeypatch):
    for module in (trial, rule_checks):
        monkeypatch.setattr(module, "MOST_PLIES", 3000)
    check, edits, explanation = FAULTS[fault]
    assert re.search(explanation, checks.failure(check, rs.load(pig(*edits))), re.S)


def test_a_kept_secret_passes_and_a_leak_is_shown(randolph):
    Path("cups.py").write_text(GUESS)
    assert rs.check("cups.py")
    Path("cups.py").write_text(GUESS.replace("def _hide", "def _hid"))
    status, printed = randolph("check", "cups.py")
    leak = r"Seat 1 cannot see whether move 1 is 'hide (.)' or 'hide .', .* observation of 'cup'.*Moves: hide \1\n"
    assert status == 1 and re.search(leak, printed, re.S)


def test_nothing_is_built_on_a_failed_foundation(pig):
    report = rs.check(pig(('_finish("goal"', '_finish("won"')))
    assert not report and [one.result for one in report.results[:3]] == ["ok", "FAILED", "not run"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("def _guess", "def guess", "has _hide but no _guess"),
        ("if seat != 0 and", "if [0, 1][1 - seat] == 0 and", "also given the seat rs.SPECTATOR"),
        ("[int(GUESS.part(action) == self.cup)]", "0", "takes a list of winners"),
        ("        super().__init__(game)\n", "", "must begin with super"),
    ],
)
def test_a_beginners_slip_is_named(old, new, cause, tmp_path):
    (tmp_path / "cups.py").write_text(GUESS.replace(old, new))
    report = rs.check(tmp_path / "cups.py")
    assert not report and cause in repr(report)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("HIDE and seat != 0", "HIDE and seat < 0", "from seat 1, and yet its event gives it away"),
        ("HIDE and seat != 0", "HIDE and seat > 0", r"from an onlooker \(rs.SPECTATOR\), and yet its event"),
        ("else action)", "else action, [action])", "from seat 1, and yet its event gives it away"),
        ("if seat != 0 and", "if seat > 0 and", "An onlooker .* its observation of 'cup'"),
        ("seat != 0", "seat > 0", "hidden from seat 1, but not from an onlooker"),
    ],
)
def test_a_leak_to_one_seat_or_to_an_onlooker_is_shown(old, new, cause):
    Path("cups.py").write_text(GUESS.replace(old, new))
    explanation = checks.failure(secret_checks.events_agree_with_the_state, rs.load("cups.py"))
    assert re.search(f"{cause}.*Moves: hide .$", explanation, re.S)


def test_an_onlookers_picture_keeps_the_secret():
    Path("cups.py").write_text(GUESS.replace("if seat != 0 and", "if seat > 0 and"))
    assert "An onlooker" in checks.failure(secret_checks.secrets_are_kept, rs.load("cups.py"))


@pytest.mark.skipif(not watchdog.HAS_TIMER, reason="no timer")
def test_a_loop_without_end_is_given_up(pig, monkeypatch):
    monkeypatch.setattr(watchdog, "SECONDS", 0.3)
    report = rs.check(pig((PIPS, "while True: pass")))
    assert [one.result for one in report.results[:3]] == ["ok", "FAILED", "not run"]
    assert re.search(r"pig.py, line 48: .* 0.3 seconds.*while True.*Moves: .*die [2-6]$", str(report.results[1]), re.S)
    assert signal.getitimer(signal.ITIMER_VIRTUAL) == (0, 0)


def test_an_interruption_shows_the_line_the_check_and_the_moves(pig, randolph):
    status, printed = randolph("check", str(pig((PIPS, "raise KeyboardInterrupt"))))
    assert status and re.search(r"pig.py, line 48: interrupted.*Check: Random games.*Moves: roll, die", printed, re.S)
