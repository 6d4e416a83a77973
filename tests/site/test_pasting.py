"""Every cell that a page shows runs when it is pasted after those shown before it.

To mend a page, import in the cell what it uses, or tag the hidden cell that it needs `hide-input`.
"""

import pytest
from myst_nb.core.read import read_myst_markdown_notebook

from tests.site.shell import PAGES, ipython, run_cells

HIDING = {"remove-cell", "remove-input"}


@pytest.mark.slow
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_the_cells_that_a_page_shows_run_by_themselves(page, tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    monkeypatch.chdir(tmp_path)
    cells = read_myst_markdown_notebook(page.read_text(encoding="utf-8")).cells
    code = [cell for cell in cells if cell.cell_type == "code"]
    with ipython() as shell:
        run_cells(shell, [cell.source for cell in code if HIDING.isdisjoint(cell.metadata.get("tags", []))])
