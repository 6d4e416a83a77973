"""The Play dashboard's widgets, without a browser."""

import subprocess
import sys

import randolph_sim as rs
from randolph_sim.widgets.play_dashboard import PlayDashboard


def test_every_game_is_offered_and_the_first_is_opened():
    page, slugs = PlayDashboard("game=&other=1"), [game.slug for game in rs.games()]
    assert [slug for _, slug in page.chooser.options] == slugs
    assert page.board.spec["game"] == page.address.settings["game"] == slugs[0]


def test_a_replaced_board_is_closed():
    page = PlayDashboard("game=push-over")
    first = page.board
    page.chooser.value = "turbo-car"
    assert first.comm is None
    assert page.table.children == (page.board,)
    assert (page.board.spec["game"], page.board.spec["remember"]) == ("turbo-car", True)


def test_the_chosen_game_links_to_its_rules():
    page = PlayDashboard("game=push-over")
    assert page.rules.value == '<a href="../chapters/50-push-over.html#rules">How to play Push Over</a>'
    page.chooser.value = "twin-planets"
    assert 'href="../chapters/twin-planets.html#rules"' in page.rules.value


def test_a_misspelt_game_is_refused_with_the_nearest():
    page = PlayDashboard("game=push-ovre")
    assert page.board is None
    assert "Did you mean &#39;push-over&#39;?" in page.message.value


def test_playing_needs_neither_pandas_nor_matplotlib():
    code = (
        "import sys; from randolph_sim.widgets.play_dashboard import PlayDashboard; PlayDashboard();"
        "print([name for name in ('pandas', 'matplotlib') if name in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True, timeout=120).strip() == "[]"
