import pytest

from randolph_sim.widgets.board import Board
from tests.board.driver import BoardDriver
from tests.support import TOYS, toys_added


@pytest.fixture
def open_board(open_page, static_page):
    def open_(slug, fake_clock=False, context=None, **setup):
        with toys_added():
            body = Board(slug, seed=1, **setup).html()
        page = open_page(**(context or {}))
        if fake_clock:
            page.clock.install()
        page.goto(static_page(f'{body}<div style="height: 200vh"></div>', TOYS.glob("toy_*")))
        return BoardDriver(page)

    return open_
