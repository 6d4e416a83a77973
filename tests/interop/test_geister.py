import json
import socket

import pytest

from randolph_sim.cli import main
from randolph_sim.interop import geister as client
from tests.interop.geister_server import Match, listening, referee

OPENING = "14R24R34R44R15B25B35B45B41u31u21u11u40u30u20u10u"  # the protocol's own example
WORDS = {"WON": "won", "LST": "lost", "DRW": "drawn"}


def geister(port, *more):
    return main(["geister", "--host", "127.0.0.1", "--port", str(port), "--seed", "1", "--format", "json", *more])


def test_the_test_server_shows_the_opening_as_the_protocol_does():
    assert Match(["ABCD", "ABCD"]).board(1) == OPENING


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize(("bot", "games"), [("random", 6), ("normal", 3)])
def test_a_match_is_played_from_either_side(side, bot, games, capsys):
    verdicts = []
    with listening(*[referee(side, verdicts)] * games) as port:
        assert geister(port, "--bot", bot, "--games", str(games)) == 0
    results = [row["result"] for row in json.loads(capsys.readouterr().out)]
    assert results == [WORDS[verdict] for verdict, _ in verdicts] and len(results) == games
    assert any("99" in board[24:] for _, board in verdicts)
    if bot == "normal":
        assert results.count("won") > games / 2 and any("88b" in board[:24] for _, board in verdicts)


def saying(*lines, hangs_up=False):
    def script(send, receive):
        for line in lines:
            send(line)
        while receive() and not hangs_up:
            pass

    return script


@pytest.mark.parametrize(
    ("script", "message"),
    [
        (saying(), "did not send its request for a set-up in 1 s"),
        (saying("SET?", "OK "), "did not send the other side's move in 1 s"),
        (saying("220 mail"), "is no Geister server: it opened with '220 mail'"),
        (saying("SET?", "NG "), "refused SET:"),
        (saying("SET?", hangs_up=True), "closed the connection instead of sending an answer to SET:"),
        (saying("SET?", "OK ", "MOV?14R"), "a board that cannot be read"),
        (saying("SET?", "OK ", f"MOV?{OPENING.replace('41u', '43u')}"), "No legal move leads to the board"),
        (saying("SET?", "OK ", "HELLO"), "'HELLO', which is not in the protocol"),
        (saying("x" * 2500), "a line of over 1000 bytes"),
    ],
)
@pytest.mark.filterwarnings("ignore::pytest.PytestUnhandledThreadExceptionWarning")  # the client hangs up on it
def test_a_server_that_misbehaves_gets_one_clear_message(script, message, capsys):
    with listening(script) as port:
        assert geister(port, "--bot", "random", "--timeout", "1" if "in 1 s" in message else "60") == 2
    assert message in capsys.readouterr().err


def test_a_match_that_breaks_off_reports_its_finished_games(capsys):
    with listening(saying("SET?", "OK ", f"WON:{OPENING}"), saying("SET?", hangs_up=True)) as port:
        assert geister(port, "--games", "3") == 2
    assert [row["result"] for row in json.loads(capsys.readouterr().out)] == ["won"]


def test_a_first_connection_that_is_dropped_before_the_greeting_is_made_again(capsys):
    with listening(lambda send, receive: None, saying("SET?", "OK ", f"WON:{OPENING}")) as port:
        assert geister(port, "--bot", "random") == 0
    assert [row["result"] for row in json.loads(capsys.readouterr().out)] == ["won"]


def test_a_server_that_never_reopens_is_given_up(capsys):
    with listening(saying("SET?", "OK ", f"WON:{OPENING}")) as port:
        assert geister(port, "--bot", "random", "--games", "2", "--timeout", "1") == 2
    out, err = capsys.readouterr()
    assert len(json.loads(out)) == 1 and "No Geister server answers" in err


def test_the_default_time_out_outlasts_the_other_sides_610_seconds(monkeypatch):
    waits = []
    monkeypatch.setattr(client, "play_match", lambda *arguments: waits.append(arguments[-1]) or [])
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        assert geister(ours.getsockname()[1]) == 0 and waits[0] > 610


def test_a_closed_port_is_named(capsys):
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        assert geister(ours.getsockname()[1]) == 2
    assert "No Geister server answers at '127.0.0.1:" in capsys.readouterr().err
