"""Runs a page's cells as a notebook would, but in this process: a kernel for each page would take minutes."""

from contextlib import contextmanager

from IPython.core.displayhook import DisplayHook
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from myst_nb.core.read import is_myst_markdown_notebook
from traitlets.config import Config

from randolph_sim import locator
from randolph_sim.games import catalog

PAGES = [
    path
    for path in sorted(locator.book_dir().rglob("*.md"))
    if path.parent.name != "dashboards" and is_myst_markdown_notebook(path.read_text(encoding="utf-8"))
    if not catalog.only() or path.stem.lstrip("0123456789-") in catalog.only()
]


class ResultsAsDisplays(DisplayHook):
    def write_format_data(self, format_dict, md_dict=None):
        self.shell.display_pub.publish(format_dict, md_dict)


@contextmanager
def ipython():
    config = Config({"HistoryManager": {"enabled": False}})
    try:
        yield InteractiveShell.instance(config=config, displayhook_class=ResultsAsDisplays)
    finally:
        InteractiveShell.instance().cleanup()
        InteractiveShell.clear_instance()


def run_cells(shell, cells):
    """Run code with fresh names, and return what each cell displays, by MIME type."""
    shell.reset()
    shown = []
    for code in cells:
        with capture_output() as captured:
            result = shell.run_cell(code)
        error = result.error_before_exec or result.error_in_exec
        assert error is None, f"{error!r} in this cell:\n{code}"
        shown.append([output.data for output in captured.outputs])
    return shown
