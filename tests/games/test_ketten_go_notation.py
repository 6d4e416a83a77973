"""Ketten Go's SGF files: sgfmill opens ours, we open sgfmill's, and a bad one is refused with the cause."""

import json
import random

import pytest
from sgfmill import boards, sgf, sgf_moves

import randolph_sim as rs
from randolph_sim.analysis.simulation import play
from randolph_sim.cli import main
from randolph_sim.errors import RecordError
from randolph_sim.games.ketten_go.ui import notation
from randolph_sim.play import records
from randolph_sim.play.match import Match

SLUG = "ketten-go"
PLAIN = "(;FF[4]GM[1]SZ[5]KM[0.5]CR[bb][cb]\n;B[bb]\n;W[dd]\n;B[cb]\n;W[]\n;B[])"
PLAIN_MOVES = ["ring b4", "ring c4", "b4", "d2", "c4", "pass", "pass"]


def names(text):
    record = records.read(text, SLUG)
    return [record.game.action_name(action) for action in record.actions]


def colours(board):
    rows = reversed(range(board.side))
    return [{"b": 0, "w": 1, None: -1}[board.get(row, column)] for row in rows for column in range(board.side)]


@pytest.mark.parametrize(("size", "komi"), [(5, 0), (7, -2), (9, 6.5), (19, 0.5)])
def test_our_files_open_in_sgfmill_and_come_back_from_it(size, komi):
    table = play(rs.load(SLUG, size=size, komi=komi), "random", size)
    text, state = notation.write(table.game, table.actions), table.state
    theirs = sgf.Sgf_game.from_string(text)
    assert (theirs.get_size(), theirs.get_komi()) == (size, komi)
    assert theirs.get_winner() == ("bw"[state.winners[0]] if state.winners else None)
    rings = {(size - 1 - point // size, point % size) for point in state.goban().listed(state.rings)}
    assert all(node.get("CR") == rings for node in theirs.get_main_sequence())
    board, moves = sgf_moves.get_setup_and_moves(theirs)
    for colour, place in moves:
        if place is not None:
            board.play(*place, colour)
    assert colours(board) == state.board and len(moves) == state.turns
    for saved in (text, theirs.serialise().decode()):
        record = records.read(saved)
        assert record.actions == table.actions
        assert Match(record).state.lead(0) == state.lead(0)


@pytest.mark.parametrize("length", [0, 2, 5, 9])
def test_an_unfinished_game_comes_back_even_while_rings_are_being_laid(length):
    game = rs.load(SLUG, max_plies=70)
    actions = play(game, "random", 1).actions[:length]
    record = records.read(sgf.Sgf_game.from_string(notation.write(game, actions)).serialise().decode())
    assert (record.actions, record.game.ring_count, record.game.cap) == (actions, 5, 70)


def test_a_game_made_in_sgfmill_opens_with_its_circles_as_rings():
    theirs, board = sgf.Sgf_game(9), boards.Board(9)
    theirs.get_root().set("CR", {(0, 0), (8, 2)})
    theirs.get_root().set("KM", 5.5)
    theirs.get_root().set("C", "a comment with ] and \\ and (;B[aa]) and é")
    for number, place in enumerate(random.Random(3).sample(board.board_points, 20)):
        board.play(*place, "bw"[number % 2])
        theirs.extend_main_sequence().set_move("bw"[number % 2], place)
    theirs.extend_main_sequence().set_move("b", None)
    text = theirs.serialise().decode()
    state = Match(records.read(text)).state
    assert sorted(names(text)[:2]) == ["ring a1", "ring c9"] and names(text)[-1] == "pass"
    assert state.board == colours(board) and state.game.komi == 5.5


def test_a_plain_go_file_has_a_full_board_and_no_rings_and_keeps_its_handicap():
    text = "(;HA[2]AB[dp][pd];W[pp];B[dd])"
    assert names(text) == ["d4", "pass", "q16", "q4", "d16"]
    assert records.read(text).game.options == {"size": 19, "rings": 0, "komi": 0, "max_plies": 1500}


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        "\ufeff" + PLAIN.replace("\n", "\r\n"),
        f"Here is our game (a short one):\n\n{PLAIN}\n\nRegards :-)",
        PLAIN.replace("[]", "[tt]"),
        PLAIN.replace("CR[bb][cb]", "CR[bb:cb]"),
        PLAIN.replace("SZ[5]", "SiZe [ 5:5 ]").replace("0.5", "0,50"),
        PLAIN.replace(";W[dd]", ";C[no move](;W[dd]") + "(;W[aa](;B[ab])(;B[zz])))",
        PLAIN.replace(";B[cb]", "(;" * 3000 + "B[cb]") + ")" * 3000,
    ],
    ids=["plain", "windows", "in a letter", "old passes", "rectangle", "old names", "variations", "deep"],
)
def test_the_forms_that_files_take(text):
    assert names(text) == PLAIN_MOVES and records.read(text).game.komi == 0.5


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (PLAIN[:-1], "cut short"),
        (PLAIN[:-2], r"Line 6: a '\[' is never closed"),
        (PLAIN.replace(";W[dd]", ";W"), "Line 4: the property 'W' has no value"),
        (PLAIN.replace(";W[dd]", ";[dd]"), "Line 3: .* is out of place"),
        (PLAIN.replace(";W[dd]", "?W[dd]"), "Line 3: .* is not SGF"),
        (PLAIN.replace(";W[dd]", ");W[dd]"), "closes the game before its end"),
        (PLAIN + PLAIN, "several games"),
        ("(;GM[2])", "not a game of Go"),
        ("(;SZ[21])", "SZ: size must be a whole number from 5 to 19"),
        ("(;SZ[9:13])", "must be square"),
        ("(;SZ[9]SZ[13])", "SZ must have one value"),
        ("(;KM[lots])", "KM: komi must be"),
        ("(;CR[aa:dd])", "16 rings"),
        ("(;CR[dd:aa])", "top left"),
        ("(;RG[aa][aa])", "Ring 2, a19, is not legal. That point has a ring already"),
        ("(;RG[aa]CR[bb])", "not on its rings"),
        ("(;RN[2]RG[aa];B[bb])", "rings must all be laid first"),
        ("(;RN[1]RG[aa][bb])", "All the rings have been laid"),
        ("(;SZ[5];B[ff])", "Move 1: 'ff' is not a point"),
        ("(;W[aa])", "Black plays first"),
        ("(;B[aa];B[bb])", "Move 2 is Black's, out of turn"),
        ("(;B[aa]W[bb])", "both Black's and White's"),
        ("(;B[aa];W[aa])", "Move 2, a19, is not legal. That point has a stone"),
        ("(;B[ab];W[];B[ba];W[aa])", "Move 4, a19, is not legal. The stone would have no liberty"),
        ("(;B[];W[];B[aa])", "Move 3, .* The game is over"),
        ("(;AW[aa])", r"sets up a position \(AW\)"),
        ("(;B[bb];AB[aa])", r"sets up a position \(AB\)"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(text, cause):
    with pytest.raises(RecordError, match=f"^The SGF file cannot be opened. .*{cause}"):
        records.read(text)


def test_replay_shows_an_sgf_file(tmp_path, capsys):
    (tmp_path / "game.sgf").write_text(PLAIN)
    main(["replay", str(tmp_path / "game.sgf"), "--format", "json"])
    shown = json.loads(capsys.readouterr().out)
    assert shown["returns"] == [1, -1] and "Black plays c4: a chain of 2 rings, worth 4." in shown["log"]
