"""A live cell, worked as a reader would."""

import html
import re

from playwright.sync_api import expect


def cells_html(*sources):
    """As the book's build writes them."""
    return "".join(
        '<div class="cell tag_live docutils container"><div class="cell_input"><div class="highlight">'
        f'<pre>{html.escape(source)}\n</pre></div></div><div class="cell_output"><pre>built</pre></div></div>'
        for source in sources
    )


class CellDriver:
    def __init__(self, page, index):
        self.page = page
        self.root = page.locator("[data-cell]").nth(index)
        self.output = self.root.locator("[data-output]")
        self.code = self.root.get_by_role("textbox", name="Code of cell")
        self.status = self.root.locator(".rnd-cell-status")

    def press(self, name):
        self.root.get_by_role("button", name=name, exact=True).click()

    def write(self, source):
        self.code.click()
        expect(self.root.locator(".cm-content")).to_be_focused()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(source)

    def wait(self, state="done|error|stopped"):
        expect(self.root).to_have_attribute("data-state", re.compile(state))

    def run(self, source=None):
        """The output's text, when the run has ended."""
        if source is not None:
            self.write(source)
        self.press("Run")
        self.wait()
        return self.output.inner_text().strip()
