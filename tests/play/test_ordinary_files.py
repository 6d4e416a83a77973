"""Files as servers, spelling checkers and spreadsheets write them, and lists that release 0.1.0 read otherwise."""

import base64
import json
import pickle
from hashlib import sha256
from pathlib import Path

import pytest

import randolph_sim as rs
from randolph_sim.cli import main
from randolph_sim.engine import wordlist
from randolph_sim.play import records
from randolph_sim.play.board_service import BoardService
from randolph_sim.widgets.board import Board

FILES = Path(__file__).parent / "files"
FOUR_MOVES = ["c7", "g3", "c3", "g7"]
PHOTO = b"\xff\xd8\xff\xe0\0\x10JFIF\0" + bytes(range(256))


def opened(content):
    record = records.read(records.decode(content))
    return record.game, [record.game.action_name(action) for action in record.actions]


def send(service, kind, content, **fields):
    data = base64.b64encode(content).decode()
    return service.handle({"type": kind, "offset": 0, "data": data, "last": True, **fields})


@pytest.mark.parametrize("name", ["sgf-multibyte.sgf", "sgf-fox-rn.sgf", "sgf-no-semicolon.sgf"])
def test_an_sgf_file_keeps_all_its_moves(name):
    game, moves = opened((FILES / name).read_bytes())
    assert (game.options["size"], game.ring_count, moves) == (9, 0, FOUR_MOVES)


@pytest.mark.parametrize(
    ("name", "verdict"), [("sgf-fox-komi.sgf", "Black wins, 1 to 0.5"), ("sgf-third-pass.sgf", "Black wins, 1 to 0.")]
)
def test_a_servers_game_has_the_right_result(name, verdict, capsys):
    assert main(["replay", str(FILES / name)]) == 0
    assert verdict in capsys.readouterr().out.splitlines()[-1]


@pytest.mark.parametrize(
    ("root", "komi"),
    [
        ("KM[375]RU[Chinese]AP[GNU Go:3.8]AP[foxwq]", 7.5),
        ("KM[650]RU[Japanese]AP[foxwq]", 6.5),
        ("KM[7.5]RU[Chinese]AP[foxwq]", 7.5),
        ("KM[7]RU[Chinese]AP[foxwq]", 7),
        ("KM[50]RU[Chinese]", 50),
    ],
)
def test_only_foxs_komi_is_in_hundredths(root, komi):
    assert opened(f"(;{root})".encode())[0].komi == komi


def test_a_handicap_may_follow_the_root():
    assert opened(b"(;HA[2];AB[dp];AB[pd];W[pp])")[1] == ["d4", "pass", "q16", "q4"]


@pytest.mark.parametrize(
    ("declared", "comment", "encoding"),
    [
        ("CA[Shift_JIS]", "①表", "cp932"),
        ("CA[gb2312]", "診", "gbk"),
        ("CA[Big5]", "功", "big5"),
        ("", "これは大局を見た手で、逆転も可能", "cp932"),
        ("CA[Shift_JIS]", "あ", "utf-8-sig"),
        ("CA[UTF-8]", "é", "utf-16"),
        ("CA[UTF-8]", "é", "cp1252"),
        ("CA[ANSI]", "José", "cp1252"),
        ("CA[UTF-16]", "José", "utf-8"),
    ],
)
def test_no_character_swallows_a_bracket(declared, comment, encoding):
    assert opened(f"(;{declared}SZ[9];B[cc]C[{comment}];W[gg];B[cg];W[gc])".encode(encoding))[1] == FOUR_MOVES


def test_a_false_encoding_that_would_lose_a_move_is_refused():
    with pytest.raises(rs.RecordError, match=r"Line 2: the text of C runs on .* correct the encoding"):
        opened("(;CA[Shift_JIS]SZ[9]\n;B[cc]C[三];W[gg];B[cg];W[gc])".encode())


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("words-hunspell-fields.dic", "4 words: CHAT, LUNE, ROUTE, SOLEIL"),
        ("words-latin2.txt", "5 words: KOT, LAKA, MAKA, RYBA, SPAC"),
        ("words-columns.csv", "3 words: ANDARE, BELLO, CASA"),
    ],
)
def test_a_command_says_what_a_list_gave(name, words, capsys):
    assert main(["simulate", "iago", "--games", "1", "--bots", "random", "--set", f"words={FILES / name}"]) == 0
    assert f"The word list gave {words}." in capsys.readouterr().err


@pytest.mark.parametrize(
    "text",
    [
        "3\n\tA notice, as in the German one\n/ and the Italian\nandare/12,7\tpo:verb\nbello/S*()\ncasa\tst:caso\n",
        "POS;Parola\nnoun;casa\nadj;bello\nverb;andare\n",
        'Words\n\n,lemma,word\n0,"x, y",casa\n1,bel,"bello"\n2,vado,andare\n',
        "voce\tfrequenza\ncasa\t1,5\nbello\t1,2\nandare\t0,7\n",
        "Details,\nvoce,per million\n-,(n)\ncasa,NaN\nbello,80\nandare,75\nbello,2\n",
        "1,casa,120\n2,bello,80\n3,andare,75\n",
        "casa\ta place to live, a home\nbello\tgood to look at\nandare\tto go\n",
        "casa 120\nbello 80\nandare 75\n",
        "    120 casa\n     80 bello\n     75 andare\n",
        ",casa,\n,bello,\n,andare,\n",
        "casa, bello, andare\n",
        "casa, bello,\nandare, casa\n",
        '["casa", "bello", "andare"]',
        "casa\r\nbello\r\nandare\r\n\x1a",
    ],
)
def test_only_the_words_of_a_list_are_taken(text):
    assert wordlist.read_words(text.encode()) == ["ANDARE", "BELLO", "CASA"]


def test_unnamed_columns_of_words_are_refused():
    with pytest.raises(rs.RandolphError, match="several columns of words, which begin 'CASA', 'HOUSE'"):
        wordlist.read_words(b"casa,house\nbello,fine\n")


def test_a_long_list_is_shown_by_words_from_all_over_it():
    words = [first + second for first in "ABCDEFGHIJ" for second in "XY"]
    assert wordlist.summary(rs.load("iago", words=words).fingerprint) == "20 words, such as BX, DX, FX, HX, JX"


# What release 0.1.0 made of each file. Its records name the hash of these words.
RELEASED = {
    (FILES / "words-hunspell-fields.dic").read_bytes(): "SOLEIL",
    (FILES / "words-latin2.txt").read_bytes(): "KOT RYBA SPAAE",
    (FILES / "words-columns.csv").read_bytes(): "ADJ ANDARE BELLO CASA COUNT NOUN POS VERB WORD",
    b"casa,house\nbello,fine\n": "BELLO CASA FINE HOUSE",
    b"caff\xc3\xa8\nperch\xe9\n": "CAFFE PERCHE",
}


def released_record(words):
    fingerprint = "sha256:" + sha256("".join(f"{word}\n" for word in words.split()).encode()).hexdigest()
    setup = {"format": 1, "game": "iago", "rules_version": 1, "variant": "standard", "players": 2, "seed": 1}
    return fingerprint, json.dumps({**setup, "options": {"words": fingerprint}, "seats": ["human"] * 2, "moves": []})


@pytest.mark.parametrize("content", RELEASED, ids=RELEASED.values())
def test_a_released_record_finds_its_list_by_every_way_in(content, tmp_path):
    def forget():
        wordlist._known.pop(fingerprint, None)
        wordlist._files.clear()

    fingerprint, record = released_record(RELEASED[content])
    (tmp_path / "game.json").write_text(record)
    (tmp_path / "words").write_bytes(content)
    forget()
    assert main(["replay", str(tmp_path / "game.json"), "--set", f"words={tmp_path / 'words'}"]) == 0
    forget()
    assert fingerprint in Board("iago", record=record, options={"words": tmp_path / "words"}).record()
    forget()
    service = BoardService({"game": "iago"})
    assert service.handle({"type": "load", "text": record})["missingList"] == fingerprint
    assert "not the word list that this game" in send(service, "list", b"other\n", wanted=fingerprint)["error"]
    assert send(service, "list", content, wanted=fingerprint)["list"]["fingerprint"] == fingerprint
    assert "error" not in service.handle({"type": "load", "text": record})
    assert sorted(pickle.loads(pickle.dumps(service.match.game)).lexicon.grades) == RELEASED[content].split()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (PHOTO, "The file 'mine' is not a text file"),
        (b" " * 5_000_001, "The file 'mine' is larger than 5 MB"),
        (b"(;CA[UTF-8]" + b"\1" * 2_000_000, "The file 'mine' holds too much text"),
    ],
    ids=["photo", "large", "large as JSON"],
)
def test_a_file_that_cannot_be_sent_back_as_text_is_refused(content, cause):
    assert send(BoardService({"game": "ketten-go"}), "file", content, name="mine")["error"].startswith(cause)
