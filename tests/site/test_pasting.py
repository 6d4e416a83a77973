"""Every cell that a page shows runs when it is pasted after those shown before it.

To mend a page, import in the cell what it uses, or tag the hidden cell that it needs `hide-input`.
"""

from itertools import pairwise

import pytest
from myst_nb.core.read import read_myst_markdown_notebook

from tests.site.shell import PAGES, ipython, run_cells

HIDING = {"remove-cell", "remove-input"}


def code_of(page):
    """Each cell's source, and whether the page shows it."""
    cells = read_myst_markdown_notebook(page.read_text(encoding="utf-8")).cells
    return [
        (cell.source, HIDING.isdisjoint(cell.metadata.get("tags", []))) for cell in cells if cell.cell_type == "code"
    ]


def shows_code_after_hiding_some(page):
    """Otherwise what is pasted is the beginning of the page's notebook, which the book's build runs."""
    return any(shown and not before for (_, before), (_, shown) in pairwise(code_of(page)))


@pytest.mark.slow
@pytest.mark.parametrize("page", list(filter(shows_code_after_hiding_some, PAGES)), ids=lambda page: page.stem)
def test_the_cells_that_a_page_shows_run_by_themselves(page, tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    monkeypatch.chdir(tmp_path)
    with ipython() as shell:
        run_cells(shell, [source for source, is_shown in code_of(page) if is_shown])
