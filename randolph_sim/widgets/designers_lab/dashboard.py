"""The lab as a whole: the form, a run in slices that the page asks for, and the results."""

import time
from collections.abc import Callable
from typing import Any

import anywidget
import ipywidgets
import traitlets

from randolph_sim.bots.guests import describe_fault
from randolph_sim.errors import RandolphError, own_fault
from randolph_sim.games import catalog
from randolph_sim.play.service import run_slice
from randolph_sim.widgets import assets
from randolph_sim.widgets.address import Address, Query
from randolph_sim.widgets.designers_lab import report
from randolph_sim.widgets.designers_lab.fields import alert, box, show
from randolph_sim.widgets.designers_lab.form import MOST_GAMES, Form
from randolph_sim.widgets.designers_lab.plan import Plan
from randolph_sim.widgets.designers_lab.viewer import Viewer
from randolph_sim.widgets.macros import PARTS
from randolph_sim.widgets.play_dashboard import game_choices

SLICES_A_STEP = 4  # so that little of the time goes on messages, and Stop still waits only about 0.1 s
SECONDS_BEFORE_A_GUESS = 2
OUTDATED = "The results below are of earlier settings."


class Progress(anywidget.AnyWidget):
    """Shows how far a run is, and answers each `ticket` at once. So a click on Stop gets in between two steps."""

    _esm = assets.script("designers_lab")
    ticket = traitlets.Int(0).tag(sync=True)
    share = traitlets.Float(0).tag(sync=True)
    count = traitlets.Unicode().tag(sync=True)
    status = traitlets.Unicode().tag(sync=True)  # read out by a screen reader, which `count` would flood

    def __init__(self, step: Callable[[], None]) -> None:
        super().__init__()
        self._step = step
        self.on_msg(lambda _widget, message, _buffers: self.answered(message))

    def answered(self, message: object) -> None:
        if message == {"ticket": self.ticket}:  # an older ticket is from before a Stop
            self._step()


class Run:
    """`settings` are those of the form that made the plan."""

    def __init__(self, plan: Plan, settings: dict[str, str]) -> None:
        self.plan = plan
        self.settings = settings
        self.result = plan.start()
        self.seconds = 0.0
        self.can_resume = False
        self.aim_at(plan.games)

    def aim_at(self, games: int) -> None:
        self.goal = games
        self.work = self.result.play(games)

    @property
    def played(self) -> int:
        return len(report.sides_of(self.result)["A"].games)

    def step(self) -> bool:
        """Whether the run has reached its goal."""
        started = time.perf_counter()
        finished = any(run_slice(self.work)[0] for _ in range(SLICES_A_STEP))
        self.seconds += time.perf_counter() - started
        return finished

    def count(self) -> str:
        return f"{self.played:,} of {self.plan.games:,} {'pairs' if self.plan.change else 'games'}"

    def time_left(self) -> str:
        if not self.played or self.seconds < SECONDS_BEFORE_A_GUESS:
            return ""
        seconds = self.seconds * (self.goal / self.played - 1)
        return (
            f", about {seconds / 60:,.0f} min left" if seconds > 90 else f", about {5 * (seconds // 5 + 1):.0f} s left"
        )


class DesignersLab:
    """`query` is the address's query string. If it names no game, the form opens at `usual`, or else at the first."""

    def __init__(self, query: str = "", usual: str = "") -> None:
        games, faults = game_choices()
        self.message = ipywidgets.HTML("".join(map(alert, faults)))
        first = next(iter(games))
        slug = usual if usual in games and catalog.spec(first).source is None else first
        asked = Query(query)
        try:
            slug = catalog.info(asked.values.get("game") or slug).slug
        except RandolphError as error:
            self.message.value = self.message.value or alert(error)
            asked = Query("")
        self.run: Run | None = None
        self.running = False
        self.address = Address()
        self.shown: Run | None = None  # the run whose results are on the page
        self.outdated = ipywidgets.HTML()
        choices = [(label, name) for name, label in games.items()]
        self.chooser = ipywidgets.Dropdown(options=choices, value=slug, description="Game")
        self.chooser.observe(lambda change: self._set_game(change["new"]), "value")
        self.form = Form(self.chooser, slug)
        self.run_button = self._button("Run", self.start).add_class("rnd-design-primary")
        self.stop_button = self._button("Stop", self.stop)
        self.resume_button = self._button("Go on", self.resume)
        self.progress = Progress(self.step)
        self.results = ipywidgets.HTML().add_class("rnd-design-results")
        self.viewer = Viewer()
        buttons = box("rnd-design-buttons", self.run_button, self.stop_button, self.resume_button, self.progress)
        self.widget = box("rnd-dash", self.address, self.form.widget, buttons, self.message, self.outdated)
        self.widget.children += (self.results, self.viewer.widget)
        self.widget.add_class("rnd-design")
        self._set_running(False)
        self._restore(asked)

    def _restore(self, asked: Query) -> None:
        """The seed makes the same games again, so an address brings back its results too."""
        self.form.restore(asked)
        self.form.changed = self._follow_form
        self._follow_form()
        played = asked.choice("played", "Games played", range(1, MOST_GAMES + 1), 0)
        self.message.value += asked.refusal()
        if played and not self.message.value:
            self.start(played)

    def start(self, at_most: int = MOST_GAMES) -> None:
        """A refusal leaves the last run, and its results, as they are."""
        if self.running:
            return
        try:
            self.run = Run(self.form.plan(), self.form.settings())
        except Exception as error:
            self.message.value = alert(f"Nothing was run. {_cause(error)}")
        else:
            self.run.aim_at(min(at_most, self.run.plan.games))
            self._play(self.run)

    def resume(self) -> None:
        if self.run is not None and self._can_resume():
            if self.run.goal < self.run.plan.games:
                self.run.aim_at(self.run.plan.games)
            self._play(self.run)

    def _can_resume(self) -> bool:
        run = self.run
        return run is not None and run.can_resume and not self.running and run.settings == self.form.settings()

    def _play(self, run: Run) -> None:
        self.message.value = ""
        self._set_running(True)
        self._ask_for_a_step(run)

    def step(self) -> None:
        run = self.run
        if run is None or not self.running:
            return
        try:
            finished = run.step()
        except Exception as error:
            self.message.value = alert(f"Game {run.played} could not be played. {_cause(error)}")
            self._end(run, "Stopped.", can_resume=False)
            return
        if finished and run.played < run.plan.games:
            self.stop()
        elif finished:
            self._end(run, "Finished.", can_resume=False)
        else:
            self._ask_for_a_step(run)

    def stop(self) -> None:
        if self.run is not None and self.running:
            self._end(self.run, "Stopped.", can_resume=True)

    def _ask_for_a_step(self, run: Run) -> None:
        with self.progress.hold_sync():
            self._show_progress(run, "Playing.", run.time_left())
            self.progress.ticket += 1

    def _show_progress(self, run: Run, status: str, remark: str = "") -> None:
        self.progress.status, self.progress.count = status, run.count() + remark
        self.progress.share = run.played / run.plan.games

    def _end(self, run: Run, status: str, can_resume: bool) -> None:
        kept = "; the results below are the earlier ones" if self.results.value and not run.played else ""
        self._show_progress(run, status, kept)
        run.can_resume = can_resume
        self.shown = run if run.played else self.shown
        self._set_running(False)
        if run.played:
            try:
                self.results.value = report.page(run.plan, run.result)
                self.viewer.offer(run.result)
            except Exception as error:
                self.message.value = alert(f"The results could not be shown. {_cause(error)}")

    def _set_running(self, running: bool) -> None:
        self.running = self.run_button.disabled = running
        self.stop_button.disabled = not running
        self._follow_form()

    def _follow_form(self) -> None:
        """The address, Go on and the results all say whether they belong to the form as it now stands."""
        settings, latest = self.form.settings(), self.run if self.running else self.shown
        played = {}
        if latest is not None and latest.settings == settings:
            played["played"] = str(latest.goal if self.running else latest.played)
        self.address.settings = settings | played
        show(self.resume_button, self._can_resume())
        self.outdated.value = PARTS.note(OUTDATED) if self.shown and not played and not self.running else ""
        # The board's links are made from the address, which may now name another game.
        show(self.viewer.widget, self.shown is not None and self.shown.plan.slug == settings["game"])

    def _set_game(self, slug: str) -> None:
        self.stop()
        self.run = None
        self.progress.status = self.progress.count = self.message.value = ""
        self.viewer.close_board()
        self.form.set_game(slug)
        self._follow_form()

    @staticmethod
    def _button(label: str, action: Callable[[], None]) -> Any:
        button = ipywidgets.Button(description=label)
        button.on_click(lambda _button: action())
        return button


def _cause(error: Exception) -> str:
    """A callback's traceback reaches no page, so a fault of ours is put into words too."""
    if isinstance(error, RandolphError):
        return str(error)
    return str(own_fault(error) or f"Something went wrong inside Randolph: {describe_fault(error)}.")
