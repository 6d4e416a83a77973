"""Plays a board by the mouse and the keys, in a browser of `browsers.py`. CSS selectors name the parts of a page."""

from randolph_sim.play import records
from tests.board.layout import MEASURE
from tests.browser import wait_until

ROOT = "[data-randolph]"
FIND = """const [selector, label] = arguments;
const node = [...document.querySelectorAll(selector)].find(
  (node) => node.checkVisibility() && (!label || label === (node.getAttribute("aria-label") ?? node.textContent)));
"""
# Its middle, once it has come to rest and a press there would reach it.
AIM = """if (!node || node.disabled || node.ariaDisabled === "true") return null;
const middle = () => {
  const { x, y, width, height } = (node.querySelector(".rnd-ring") ?? node).getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
};
const reached = () => node.contains(document.elementFromPoint(...middle()));
if (!reached() && !node.closest("svg")) node.scrollIntoView({ block: "nearest", behavior: "instant" });
const gliding = () => document.querySelector(".rnd-picture > .rnd-camera").getAnimations().length;
const before = `${middle()}`;
return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))).then(
  () => before === `${middle()}` && !gliding() && reached() && middle());
"""


class Table:
    def __init__(self, browser, url):
        self.browser = browser
        browser.go(url)
        self.sit_down()

    def sit_down(self):
        self.wait_for(f"{ROOT}[data-ply]")
        wait_until(lambda: not self.browser.run("return location.hash"), "the link is followed")
        self.scroll_to_board()

    def scroll_to_board(self):
        self.ask(ROOT, "node.scrollIntoView({ block: 'end', behavior: 'instant' })")

    def reload(self):
        self.browser.reload()
        self.sit_down()

    def resize(self, width, height):
        self.browser.resize(width, height)
        self.scroll_to_board()

    def ask(self, selector, expression, label=None):
        """`node` is the first visible match. Without one, the answer is None."""
        return self.browser.run(f"{FIND} return node && ({expression})", selector, label)

    def wait_for(self, selector, words=""):
        def there():
            text = self.ask(selector, "node.textContent")
            return text is not None and words in text

        wait_until(there, f"{selector} shows {words!r}")

    def wait_for_ply(self, ply):
        self.wait_for(f'{ROOT}[data-ply="{ply}"]')

    @property
    def ply(self):
        return int(self.ask(ROOT, "node.dataset.ply"))

    @property
    def picture(self):
        """As a screen reader is told it."""
        return self.ask(".rnd-picture [role=img]", "node.getAttribute('aria-label')")

    def record(self):
        """By way of the Link panel."""
        self.tools("Menu", "Link")
        wait_until(lambda: self.ask(".rnd-panel input", "node.value"), "the link is made")
        link = self.ask(".rnd-panel input", "node.value")
        self.tools("Close")
        return records.read(link)

    def box(self, selector):
        return self.ask(selector, "node.getBoundingClientRect().toJSON()")

    def middle_of(self, selector):
        box = self.box(selector)
        return box and (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def width_of(self, target):
        return self.box(f'[data-target="{target}"] .rnd-ring')["width"]

    def faults(self):
        """What is out of sight, covered or cut off."""
        return self.browser.run(f"return ({MEASURE})()")["faults"]

    def aim(self, selector, label=None):
        found = []

        def still():
            found[:] = self.browser.run(FIND + AIM, selector, label) or []
            return found

        wait_until(still, f"{label or selector} can be pressed")
        return tuple(found)

    def mouse(self, *steps):
        """Each step is a point to move to, "down" or "up"."""
        actions = [
            {"type": f"pointer{step.title()}", "button": 0}
            if isinstance(step, str)
            else {"type": "pointerMove", "x": round(step[0]), "y": round(step[1]), "duration": 0}
            for step in steps
        ]
        self.browser.perform(
            {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}, "actions": actions}
        )

    def click(self, selector, label=None):
        self.mouse(self.aim(selector, label), "down", "up")

    def play(self, *targets):
        for target in targets:
            self.click(f'[data-target="{target}"]')

    def tools(self, *labels):
        for label in labels:
            self.click(f"{ROOT} button", label)

    def keys(self, *steps):
        """Each step is ("down", key) or ("up", key)."""
        actions = [{"type": f"key{way.title()}", "value": key} for way, key in steps]
        self.browser.perform({"type": "key", "id": "keyboard", "actions": actions})

    def press(self, key):
        self.keys(("down", key), ("up", key))
