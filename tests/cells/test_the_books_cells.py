"""The live cells and exercises that the book's own pages have."""

import pytest
from myst_nb.core.read import read_myst_markdown_notebook

from tests.cells.driver import CellDriver, cells_html
from tests.site.shell import PAGES

FORGET = "[globals().pop(name) for name in dir() if name[0] != '_' and name != 'display'];"


def live_cells(page):
    cells = read_myst_markdown_notebook(page.read_text(encoding="utf-8")).cells
    return [cell.source for cell in cells if "live" in cell.metadata.get("tags", [])]


def test_every_chapter_and_lesson_has_a_live_cell_and_a_checked_exercise():
    for page in (page for page in PAGES if page.parent.name in ("chapters", "lessons")):
        assert [cell for cell in live_cells(page) if "rs.exercise(" not in cell], page.name
        assert ".exercise(" in page.read_text(encoding="utf-8"), page.name


@pytest.mark.slow
@pytest.mark.parametrize("half", [0, 1])
def test_every_live_cell_runs_in_a_browser_after_only_the_live_cells_above_it(open_page, static_page, half):
    cells = [(page.name, source) for page in PAGES[half::2] for source in [FORGET, *live_cells(page)]]
    if not cells:
        pytest.skip("RANDOLPH_ONLY leaves too few pages")
    page = open_page(static_page(cells_html(*(source for _, source in cells))), reduced_motion="reduce")
    for number, (name, source) in enumerate(cells):
        cell = CellDriver(page, number)
        shown = cell.run()
        assert cell.root.get_attribute("data-state") == "done", f"{name}: {shown}"
        if "rs.play(" in source:
            cell.output.locator("[data-randolph][data-ply]").wait_for()
        else:
            assert shown or source == FORGET or cell.output.locator("svg").count(), f"{name} shows nothing:\n{source}"
