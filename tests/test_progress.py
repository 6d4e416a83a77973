"""The commands' progress bar."""

from randolph_sim.cli import progress


def test_a_long_count_has_a_bar_that_ends_at_its_revised_total(monkeypatch, capsys):
    monkeypatch.setattr(progress, "SECONDS_BETWEEN_REPORTS", 0)
    report = progress.Progress()
    for what, done, total in [("games", 3, 10), ("games", 8, 8), ("questions", 1, 2), ("questions", 2, 2)]:
        report(what, done, total)
    out, err = capsys.readouterr()
    games, questions, _ = err.split("\n")
    assert out == "" and "3/10" in games and "8/8" in games and "questions: 100%" in questions


def test_a_short_count_says_nothing(monkeypatch, capsys):
    monkeypatch.setattr(progress, "SECONDS_BETWEEN_REPORTS", 1000)
    progress.Progress()("games", 3, 10)
    assert capsys.readouterr().err == ""
