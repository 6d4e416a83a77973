"""Plays a board in a page as a person would: by clicking."""

import json
import re

from playwright.sync_api import expect

from randolph_sim.engine.work import finish
from randolph_sim.play import frames, records
from randolph_sim.play.match import Match
from randolph_sim.play.viewer import Viewer
from tests.board.gestures import drag

COUNT_IN_MS = 1800
DOUBLE_TAP_MS = 500
MOST_TICKS = 30
IN_MENU = re.compile("New game|Set-up|Load|Link|Save|Slow|Sound|Puzzles|Play with friends")
# A browser without a screen never hides a tab by itself.
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""

LESSON_WAITS = """() => {
  const root = document.querySelector("[data-lesson]");
  return (root.dataset.lesson === "done" || root.querySelector("[data-target]")) && root.dataset.lesson;
}"""
CHOOSE_IN_MENU = """(root, name) => {
  const find = (name) =>
    [...root.querySelectorAll("button")].find((node) => (node.ariaLabel ?? node.textContent) === name);
  if (!find(name)) find("Menu").click();
  find(name).click();
}"""
MUTE = "if (location.host) localStorage.setItem('randolph:sound', 'off')"


class BoardDriver:
    def __init__(self, page, number=0):
        self.page = page
        self.root = page.locator("[data-randolph]").nth(number)
        self.notice = self.root.locator(".rnd-notice")
        self.status = self.root.locator(".rnd-status")
        self.log = self.root.locator(".rnd-log li")
        self.saved_games = self.root.locator("[data-saved-game]")
        expect(self.root).to_have_attribute("data-ply", re.compile(r"\d+"))

    @property
    def ply(self):
        return int(self.root.get_attribute("data-ply"))

    def wait_for_ply(self, ply):
        expect(self.root).to_have_attribute("data-ply", str(ply))

    def target(self, name):
        return self.root.locator(f'[data-target="{name}"]')

    def tap(self, name):
        """Slowly enough that a tap near the last one is not taken for the second half of a double tap."""
        self.page.wait_for_timeout(DOUBLE_TAP_MS)
        self.target(name).tap()

    def play(self, *names):
        for name in names:
            self.target(name).click()

    def second_tab(self):
        page = self.page.context.new_page()
        page.goto(self.page.url)
        return BoardDriver(page)

    def reload(self):
        self.page.reload()
        return BoardDriver(self.page)

    def wait_for_turn(self):
        self.root.locator("[data-target]").first.wait_for()

    def tool(self, name):
        """A button, for which the menu is opened if need be."""
        control = self.root.get_by_role("button", name=name, exact=True)
        if IN_MENU.match(name) and not control.count():
            self.tool("Menu").click()
        return control

    def choose_in_menu(self, name):
        self.tool(name).click()

    def panel(self, tool, field):
        """A field of one of the toolbar's panels, which is opened if need be."""
        control = self.root.locator(f'[name="{field}"]')
        if not control.count():
            self.choose_in_menu(tool)
        return control

    def hurry(self):
        self.panel("Set-up", "pace").select_option(label="Instant")
        self.tool("Close").click()

    def upload(self, text):
        self.panel("Load", "record").set_input_files(
            {"name": "game.json", "mimeType": "application/json", "buffer": text.encode()}
        )

    def load(self, record):
        self.upload(json.dumps(record))
        expect(self.root.locator(".rnd-panel")).to_be_empty()

    def save(self):
        with self.page.expect_download() as download:
            self.choose_in_menu("Save")
        return json.loads(download.value.path().read_text())

    def lesson_moves(self):
        """Takes the lesson by touching whatever is offered, and yields its text before each touch."""
        self.tool("Learn to play").click()
        expect(self.root).to_have_attribute("data-lesson", "running")
        while self.page.wait_for_function(LESSON_WAITS).json_value() == "running":
            yield self.root.locator(".rnd-lesson").inner_text()
            self.root.locator("[data-target]").first.click()

    def click_through(self, record, start, stop=None):
        """Load a record's first `start` actions with a person in every seat, and click the rest."""
        whole = records.read(json.dumps({**record, "seats": ["human"] * record["players"]}))
        match = Match(whole._replace(actions=whole.actions[:start]))
        if match.live and match.state.choices:  # a board stops between ticks only
            return self.click_through(record, start - len(match.state.choices), stop)
        self.load(json.loads(match.record()))
        for action in whole.actions[start:stop]:
            if match.live:
                return self.tick_through(record, whole, len(match.table.actions), stop)
            if match.state.is_chance_node() and finish(match.table.decide()) != action:
                # A rare ending is stored with a draw that its seed would not give.
                return self.click_through(record, len(match.table.actions) + 1, stop)
            # The board passes an aside by itself, unless the game was loaded at it.
            passed = match.state.is_aside() and len(match.table.actions) > start
            if passed and action != match.game.wait:
                return self.click_through(record, len(match.table.actions), stop)
            if not match.state.is_chance_node() and not passed:
                self.wait_for_ply(match.ply)
                self.click_action(Viewer(match), action)
            match = Match(whole._replace(actions=[*match.table.actions, action]))
        return match

    def tick_through(self, record, whole, start, stop):
        """Live play, one tick at a time. The page needs a fake clock. Of a long stretch, the middle is left out."""
        match, actions = Match(whole._replace(actions=whole.actions[:start])), whole.actions[:stop]
        viewer = Viewer(match)
        self.load(json.loads(match.record()))
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 60)
        self.lift_curtain(viewer)
        self.target("start").click()
        self.page.clock.run_for(COUNT_IN_MS)
        for _ in range(MOST_TICKS):
            if not match.live or len(match.table.actions) >= len(actions):
                break
            self.lift_curtain(viewer)
            inputs = dict(zip(match.state.polled, whole.actions[len(match.table.actions) :], strict=False))
            for seat, action in inputs.items():
                if action != match.game.wait:
                    self.click_action(viewer, action, seat)
            revision = int(self.root.get_attribute("data-revision"))
            self.page.clock.fast_forward(match.state.tick_ms())
            expect(self.root).not_to_have_attribute("data-revision", str(revision))
            viewer.choose({seat: action for seat, action in inputs.items() if action != match.game.wait})
            finish(match.tick())
        reached = len(match.table.actions)
        assert records.read(json.dumps(self.save())).actions[:reached] == whole.actions[:reached]
        if reached >= len(actions):
            if match.live and not viewer.curtained:
                self.tool("Pause").click()
            self.page.clock.resume()
            return match
        self.page.clock.resume()
        return self.click_through(record, max(reached, len(actions) - MOST_TICKS) if match.live else reached, stop)

    def lift_curtain(self, viewer):
        if viewer.curtained:
            self.target("curtain").click()
            expect(self.target("curtain")).to_be_hidden()
            viewer.lift_curtain()

    def click_action(self, viewer, action, seat=None):
        seat = viewer.state.player if seat is None else seat
        if viewer.view.call_label:  # passing an aside adds no ply, so the board may not be here yet
            self.wait_for_turn()
        if viewer.hot_seat and self.target("curtain").is_visible():
            self.target("curtain").click()
        viewer.lift_curtain()  # an onlooker has no cards to touch
        if viewer.timer():
            self.root.locator('[data-target]:not([data-target="curtain"])').first.wait_for()
            if self.target("start").is_visible():
                self.target("start").click()
        offered = frames.controls(viewer, sorted({seat, *viewer.choosers()}))
        move = next(move for move in offered["moves"] if (move["seat"], move["action"]) == (seat, action))
        if "lean" in move:
            self.lean(next(stick for stick in offered["sticks"] if stick["id"] == move["path"][0]), move["lean"])
        for name in [] if "lean" in move else move["path"]:
            self.target(name).click()
        if any(button["confirm"] and button["id"] == move["path"][-1] for button in offered["buttons"]):
            self.target("confirm").click()

    def on_screen(self, x, y):
        """Where a point of the scene is in the window."""
        script = "(node, [x, y]) => new DOMPoint(x, y).matrixTransform(node.getScreenCTM()).toJSON()"
        point = self.root.locator(".rnd-picture .rnd-camera").evaluate(script, [x, y])
        return point["x"], point["y"]

    def lean(self, stick, lean):
        self.root.locator(".rnd-picture").scroll_into_view_if_needed()
        x, y, reach = stick["x"], stick["y"], stick["reach"]
        drag(self.page, self.on_screen(x, y), self.on_screen(x + lean[0] * reach, y + lean[1] * reach))


class HastyDriver(BoardDriver):
    """For a test that loads and saves many games. A script works the menu, which the browser then need not paint."""

    def choose_in_menu(self, name):
        self.root.evaluate(CHOOSE_IN_MENU, name)


def chapter_of(book, slug):
    return "chapters/" + next(book.glob(f"chapters/*{slug}.html")).name
