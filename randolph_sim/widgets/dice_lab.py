"""The Dice lab dashboard: a tab of sliders, plots and a table for each game that brings a panel."""

from collections.abc import Callable
from typing import Any

import anywidget
import ipywidgets

from randolph_sim.analysis.panels import Control, Panel
from randolph_sim.games import catalog
from randolph_sim.widgets import assets, panel_html
from randolph_sim.widgets.address import Address, Query, unusual
from randolph_sim.widgets.macros import PARTS


class SliderNames(anywidget.AnyWidget):
    """Names the sliders for screen readers, which ipywidgets does not."""

    _esm = assets.script("slider_names")


def _box(css_class: str, *children: Any) -> Any:
    return ipywidgets.Box(children).add_class(css_class)


def _slider(control: Control, value: int) -> Any:
    shared = {"value": value, "description": control.label, "continuous_update": False}
    values = control.values
    if isinstance(values, range) and not control.words:
        return ipywidgets.IntSlider(min=values[0], max=values[-1], step=values.step, **shared)
    words = control.words or [f"{value:,}" for value in values]
    return ipywidgets.SelectionSlider(options=list(zip(words, values, strict=True)), **shared).add_class(
        "rnd-dash-choice"
    )


class PanelTab:
    """`changed` is told of a new setting before it is worked out."""

    def __init__(self, slug: str, panel: Panel, query: Query, changed: Callable[[], None]) -> None:
        self.changed = changed
        self.slug = slug
        self.panel = panel
        self.sliders: dict[str, Any] = {}
        self.results = ipywidgets.HTML().add_class("rnd-dash-results")
        groups = []
        for heading, controls in panel.controls.items():
            sliders = {
                one.name: _slider(one, query.choice(self._key(one.name), one.label, one.values, one.default))
                for one in controls
            }
            groups.append(_box("rnd-dash-group", ipywidgets.HTML(PARTS.heading(heading)), *sliders.values()))
            self.sliders |= sliders
        for slider in self.sliders.values():
            slider.observe(lambda _change: self.refresh(), "value")
        blurb = ipywidgets.HTML(PARTS.paragraph(panel.blurb)).add_class("rnd-dash-blurb")
        self.widget = _box("rnd-dash-panel", blurb, _box("rnd-dash-controls", *groups), self.results)

    def settings(self) -> dict[str, str]:
        values = unusual({name: slider.value for name, slider in self.sliders.items()}, self.panel.defaults())
        return {self._key(name): value for name, value in values.items()}

    def _key(self, name: str) -> str:
        return f"{self.slug}.{name}"

    def refresh(self) -> None:
        self.changed()
        self.results.add_class("rnd-dash-stale")
        settings = {name: slider.value for name, slider in self.sliders.items()}
        try:
            report = self.panel.report(**settings)
            link = panel_html.download_link(f"{self.slug}-dice.csv", report.rows, settings)
            self.results.value = panel_html.findings(report) + panel_html.table(report.rows) + link
        except Exception as error:
            # A callback's traceback reaches no page, and the old figures would pass for the new ones.
            self.results.value = PARTS.alert(f"These settings could not be worked out: {error}")
        self.results.remove_class("rnd-dash-stale")


class DiceLab:
    """`query` is the address's query string."""

    def __init__(self, query: str = "") -> None:
        asked = Query(query)
        self.address = Address()
        self.message = ipywidgets.HTML()
        panels = {slug: catalog.spec(slug).panel for slug in catalog.slugs()}
        self.tabs = [PanelTab(slug, panel, asked, self._write_address) for slug, panel in panels.items() if panel]
        titles, slugs = [tab.panel.title for tab in self.tabs], [tab.slug for tab in self.tabs]
        self.chooser = ipywidgets.Tab([tab.widget for tab in self.tabs], titles=titles)
        if opened := asked.choice("game", "Game", slugs, None):
            self.chooser.selected_index = slugs.index(opened)
        self.chooser.observe(lambda _change: self._fill_open_tab(), "selected_index")
        self._fill_open_tab()
        self.message.value = asked.refusal()
        self.widget = _box("rnd-dash", self.address, SliderNames(), self.message, self.chooser)

    def _write_address(self) -> None:
        self.message.value = ""
        sliders = {name: value for tab in self.tabs for name, value in tab.settings().items()}
        self.address.settings = {"game": self.tabs[self.chooser.selected_index].slug, **sliders}

    def _fill_open_tab(self) -> None:
        """A tab is worked out when it is first opened, so that more games do not slow the page's start."""
        index = self.chooser.selected_index
        if index is None:
            return
        self._write_address()
        if not self.tabs[index].results.value:
            self.tabs[index].refresh()
