"""Every cell that a page shows runs when it is pasted after those shown before it.

To mend a page, import in the cell what it uses, or tag the hidden cell that it needs `hide-input`.
"""

import pytest
from myst_nb.core.read import is_myst_markdown_notebook, read_myst_markdown_notebook

from randolph_sim import locator
from randolph_sim.games import catalog
from tests.site.shell import ipython, run_cells

HIDING = {"remove-cell", "remove-input"}
PAGES = [
    path
    for path in sorted(locator.book_dir().rglob("*.md"))
    if path.parent.name != "dashboards" and is_myst_markdown_notebook(path.read_text(encoding="utf-8"))
    if not catalog.only() or path.stem.lstrip("0123456789-") in catalog.only()
]


@pytest.mark.slow
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_the_cells_that_a_page_shows_run_by_themselves(page, tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    monkeypatch.chdir(tmp_path)
    cells = read_myst_markdown_notebook(page.read_text(encoding="utf-8")).cells
    code = [cell for cell in cells if cell.cell_type == "code"]
    with ipython() as shell:
        run_cells(shell, [cell.source for cell in code if HIDING.isdisjoint(cell.metadata.get("tags", []))])
