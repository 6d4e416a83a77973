"""A user's word list: as people save it, from the command line, and through the board's messages."""

import base64
import json
import pickle
import unicodedata

import pytest

import randolph_sim as rs
from randolph_sim.analysis.simulation import play
from randolph_sim.cli import main
from randolph_sim.engine import wordlist
from randolph_sim.games.iago.crossword import all_words
from randolph_sim.play import records
from randolph_sim.play.board_service import BoardService

TEXT = "caffè\ncittà\ncœur\nperché\nrosa\n"
WORDS = ["CAFFE", "CITTA", "COEUR", "PERCHE", "ROSA"]
SAVED = {
    "utf-8": TEXT.encode(),
    "bom": TEXT.encode("utf-8-sig"),
    "windows-1252": TEXT.encode("cp1252"),
    "utf-16": TEXT.encode("utf-16"),
    "crlf": TEXT.replace("\n", "\r\n").encode(),
    "cr": TEXT.replace("\n", "\r").encode(),
    "capitals": TEXT.upper().encode("cp1252"),
    "loose accents": unicodedata.normalize("NFD", TEXT).encode(),
    "blank lines": ("\n" + TEXT.replace("\n", " \n\n")).encode(),
    "no last line end": TEXT.strip().encode(),
    "repeats, phrases and comments": f"# parole\n{TEXT}Rosa\nl'ora\nex voto\n".encode(),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_list_reads_alike_however_it_was_saved(form, tmp_path):
    path = tmp_path / "words.txt"
    path.write_bytes(SAVED[form])
    game = rs.load("iago", words=path)
    assert sorted(game.lexicon.grades) == WORDS
    assert game.options == rs.load("iago", words=WORDS).options


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"\xef\xbb\xbf\r\n \r\n", "is empty"),
        ("слово\n".encode(), "no word that can be played"),
        (b"PK\x03\x04\x00", "not a text file"),
        (b"internationally\n", "none fits the board"),
        (None, "larger than 20 MB"),
    ],
)
def test_a_useless_list_is_refused_with_the_cause(content, cause, tmp_path, capsys):
    path = tmp_path / "words.txt"
    path.write_bytes(b"word\n" * 4_000_001 if content is None else content)
    assert main(["simulate", "iago", "--games", "1", "--set", f"words={path}"]) == 2
    assert cause in capsys.readouterr().err


def test_bots_play_with_the_list_and_its_letters_alone():
    game = pickle.loads(pickle.dumps(rs.load("iago", words=["ab", "ba", "aba", "abba"])))
    assert game.lexicon.tiles == [60, 50] + [0] * 24
    made = {word.text for word in all_words(play(game, "normal", 1).state.board.letters)}
    assert made and made <= {"AB", "BA", "ABA", "ABBA"}


def test_a_record_holds_only_the_fingerprint_and_replays_with_the_list(tmp_path, capsys):
    words, saved = tmp_path / "words.txt", tmp_path / "game.json"
    words.write_text("no\non\nnon\nnoon\n")
    game = rs.load("iago", words=words)
    saved.write_text(records.write(play(game, "easy", 1), ["easy"] * 2))
    assert json.loads(saved.read_text())["options"]["words"].startswith("sha256:")
    del wordlist._known[game.fingerprint], wordlist._files[:]  # as in another process
    assert main(["replay", str(saved)]) == 2 and "--set words=FILE" in capsys.readouterr().err
    assert main(["replay", str(saved), "--set", f"words={words}"]) == 0


def test_a_list_reaches_the_board_in_pieces():
    service, content = BoardService({"game": "iago"}), SAVED["utf-8"]

    def send(start, end, last):
        data = base64.b64encode(content[start:end]).decode()
        return service.handle({"type": "list", "offset": start, "data": data, "last": last})

    send(0, 5, False)  # which ends inside the è
    assert "did not arrive whole" in send(9, None, True)["error"]
    assert send(5, None, True)["list"] == {
        "fingerprint": rs.load("iago", words=WORDS).fingerprint,
        "summary": "5 words: CAFFE, CITTA, COEUR, PERCHE, ROSA",
    }
