"""The solver of Gute Nachbarn, against a brute force that shares none of its code."""

import json
import random

import pytest

import randolph_sim as rs
from randolph_sim.cli import main
from randolph_sim.engine.work import finish
from randolph_sim.games.gute_nachbarn import duel, solver
from randolph_sim.games.gute_nachbarn.board import EXAMPLE, written
from tests.support import played

SLUG = "gute-nachbarn"
FULL = "RYBG/GKRYR/BYGBKY/GRBWGRB/YKRYBG/RBGKY/GYBR"
# Axial coordinates, row by row
ROWS = [[(q, r) for q in range(-3, 4) if abs(q + r) <= 3] for r in range(-3, 4)]
STEPS = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1)]


def worth(hand):
    return 10 * hand.count("K") + sum(hand.count(colour) ** 2 for colour in "RYBG")


def brute_force(board, hands=("", "")):
    cells = dict(zip([cell for row in ROWS for cell in row], board.replace("/", ""), strict=True))
    stones = {cell: letter for cell, letter in cells.items() if letter not in "W."}

    def margin(wood, own, other):
        margins = []
        for step in STEPS:
            cell = (wood[0] + step[0], wood[1] + step[1])
            if cell in stones and (own or other or stones[cell] != "K"):
                letter = stones.pop(cell)
                margins.append(-margin(cell, other, own + letter))
                stones[cell] = letter
        return max(margins) if margins else worth(own) - worth(other)

    return margin(next(cell for cell, letter in cells.items() if letter == "W"), *hands)


def random_board(seed, stones):
    """A clump that grows from the wooden piece, whose first neighbour is not black."""
    rng, cells = random.Random(seed), [cell for row in ROWS for cell in row]
    clump = [rng.choice(cells)]
    while len(clump) <= stones:
        (q, r), (across, down) = rng.choice(clump), rng.choice(STEPS)
        if (q + across, r + down) in set(cells) - set(clump):
            clump.append((q + across, r + down))
    letters = dict(zip(clump, ["W", "R", *rng.sample("R" * 7 + "YBG" * 8 + "KKKK", stones - 1)], strict=True))
    return "/".join("".join(letters.get(cell, ".") for cell in row) for row in ROWS)


def check(board):
    game = rs.load(SLUG, board=board)
    solution = finish(solver.solve(game))
    end = played(game, *solution["line"])
    assert solution["value"] == brute_force(board), board
    assert end.is_terminal() and end.scores()[0] - end.scores()[1] == solution["value"]


def test_the_solver_agrees_with_a_brute_force():
    for seed in range(56):
        check(random_board(seed, 1 + seed % 14))


@pytest.mark.slow
def test_it_does_so_with_eighteen_stones():
    for board in [EXAMPLE, *(random_board(seed, 18) for seed in range(3))]:
        check(board)


def test_endgames_with_stones_in_hand_agree_too():
    for seed in range(12):
        state, rng = rs.load(SLUG).new_state(), random.Random(seed)
        while state.is_chance_node() or duel.reach(state) > 13:
            state.apply_action(state.random_action(rng))
        if not state.is_terminal():
            hands = [
                "".join(letter * state.taken[5 * seat + kind] for kind, letter in enumerate("RYBGK"))
                for seat in (state.player, 1 - state.player)
            ]
            assert max(finish(duel.exact_scores(duel.Duel(state))).values()) == brute_force(written(state.board), hands)


@pytest.mark.parametrize(
    ("row", "value", "line"),
    [
        (".KRWYBK", 10, ["take d5", "take d6", "take d7"]),
        ("..KWRK.", -9, ["take d5", "take d6"]),  # black on d3 would win, were it allowed
        ("KK.W.RR", 0, []),
    ],
)
def test_the_command_prints_the_value_and_the_line(row, value, line, capsys):
    board = f"board=..../...../....../{row}/....../...../...."
    assert main(["solve", SLUG, "--set", board, "--format", "json"]) == 0
    assert json.loads(capsys.readouterr().out) == {"value": value, "line": line}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "needs a board"),
        ("--set board=W.../.....", "7 rows"),
        ("--set board=W.../..../....../......./....../...../....", "Row 2 of board needs 5 cells, not 4"),
        ("--set board=WX../...../....../......./....../...../....", "'X'"),
        ("--set board=R.../...../....../......./....../...../....", "one wooden piece (W), not 0"),
        ("--set board=WRW./...../....../......./....../...../....", "one wooden piece (W), not 2"),
        ("--set board=WR../KKKKK/....../......./....../...../....", "5 black stones"),
        ("--set board=WRRR/RRRRR/R...../......./....../...../....", "9 red stones"),
        ("--set board=WKRR/...../....../......./....../...../....", "may not take black"),
        (f"--set board={FULL}", "too large to solve: the wooden piece can reach 36 stones"),
        (f"--set board={EXAMPLE} --players 3", "two players"),
        (f"--set board={EXAMPLE} --variant match", "one round"),
    ],
)
def test_the_command_refuses_with_the_cause(arguments, cause, capsys):
    assert main(["solve", SLUG, *arguments.split()]) == 2
    assert cause in capsys.readouterr().err
