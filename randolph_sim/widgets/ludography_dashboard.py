"""The Ludography dashboard: find games by title, players and time, and see which of them one owns."""

from pathlib import Path
from typing import Any

import ipywidgets
import pandas as pd

from randolph_sim.archive import collection, history, lineage, markup, tables
from randolph_sim.archive.entries import Entry, entries
from randolph_sim.archive.finder import Finder, as_csv, search_key, words
from randolph_sim.archive.sheet import DataError
from randolph_sim.games import catalog
from randolph_sim.templating import Macros
from randolph_sim.widgets.address import Address, Query, unusual
from randolph_sim.widgets.macros import PARTS
from randolph_sim.widgets.upload import Upload

BOOK = "../"  # from live/
VIEWS = {"games": "Games", "timeline": "Timeline", "tree": "Family tree"}
QUESTIONS: dict[str, tuple[str, dict[str, str | int]]] = {
    "quick": ("Three of us, ten minutes", {"players": 3, "minutes": 10, "order": "shortest"}),
    "solo": ("On my own", {"players": 1}),
    "six": ("Six at the table", {"players": 6}),
    "all": ("Show all", {}),
}

_html = Macros("widgets/templates/ludography.html", markup=markup, BOOK=BOOK)


def _box(css_class: str, *children: Any) -> Any:
    return ipywidgets.Box(children).add_class(css_class)


class LudographyDashboard:
    """`query` is the address's query string."""

    def __init__(self, query: str = "") -> None:
        self.finder = Finder()
        self.games = {game.slug: game for game in entries()}
        self.times = {duration.slug: duration for duration in history.durations()}
        self.playable = set(catalog.slugs())
        self.owned: dict[str, bool] | None = None  # by slug, for the games that an uploaded collection lists
        self._asking = False

        self.fields = {
            "text": ipywidgets.Text(description="Title, publisher or author", placeholder="Geister, uber bord…"),
            **{
                name: ipywidgets.Dropdown(description=label, options=choices)
                for name, (label, choices) in self.finder.filters().items()
            },
        }
        self.only_owned = ipywidgets.Checkbox(description="Only games I own", indent=False, disabled=True)
        self.controls = {**self.fields, "owned": self.only_owned}
        self.usual = {name: control.value for name, control in self.controls.items()}
        asked = Query(query)
        for name, control in self.controls.items():
            if name == "text":
                control.value = asked.values.get(name, "")
            else:
                asked.choose(name, control)
        view = asked.choice("view", "View", VIEWS, "games")
        # The box is ticked once the collection has arrived. Whoever follows a shared link has none.
        self._wants_owned, self.only_owned.value = self.only_owned.value, False
        self.address = Address()
        self.address.on_msg(lambda _widget, kept, _buffers: self._show_collection(*kept))
        for control in self.controls.values():
            control.observe(lambda _change: self.refresh(), "value")
        self.questions = {name: ipywidgets.Button(description=label) for name, (label, _) in QUESTIONS.items()}
        for name, (_, question) in QUESTIONS.items():
            self.questions[name].on_click(lambda _button, question=question: self.ask(question))
        self.upload = Upload("Open a BoardGameGeek collection", collection.MOST_BYTES, self.open_collection)
        self.message = ipywidgets.HTML(asked.refusal())
        self.summary = ipywidgets.HTML()
        self.views = {name: ipywidgets.HTML() for name in VIEWS}
        self.tabs = ipywidgets.Tab(
            list(self.views.values()), titles=list(VIEWS.values()), selected_index=list(VIEWS).index(view)
        )
        self.tabs.observe(lambda _change: self._write_address(), "selected_index")
        self.refresh()
        self.widget = _box(
            "rnd-dash",
            self.address,
            _box(
                "rnd-find",
                _box("rnd-find-row", *self.questions.values()),
                _box("rnd-find-fields", *self.fields.values()),
                _box("rnd-find-row", self.upload, self.only_owned),
                self.message,
            ),
            self.summary,
            self.tabs,
        )

    def ask(self, question: dict[str, str | int]) -> None:
        """Sets every field at once: to the question's value, or else to its default."""
        self._asking = True
        for name, field in self.fields.items():
            field.value = question.get(name, self.usual[name])
        if not question:
            self.only_owned.value = False
        self._asking = False
        self.refresh()

    def found(self) -> pd.DataFrame:
        table = self.finder.find(**{name: field.value for name, field in self.fields.items()})
        if self.owned is None:
            return table
        # A game without a BoardGameGeek id cannot be matched, so it is unknown whether it is owned.
        owned = table["slug"].isin([slug for slug, has in self.owned.items() if has])
        table = table.assign(owned=owned.astype("boolean").mask(table["bgg_id"].isna()))
        return table[owned] if self.only_owned.value else table

    def refresh(self) -> None:
        if self._asking:
            return
        self._write_address()
        table = self.found()
        games = [self.games[slug] for slug in table["slug"]]
        self.summary.value = _html.summary(len(games), len(self.games), tables.csv_address(as_csv(table)))
        listed = _html.games(games, self.times, self.owned or {}, self.playable, self._found_by)
        self.views["games"].value = listed if games else ""
        self.views["timeline"].value = lineage.timeline(games, BOOK) + markup.legend(games)
        tree = lineage.family_tree(set(table["slug"]), BOOK)
        self.views["tree"].value = (
            tree + markup.legend(games) if tree else PARTS.paragraph("None of these games has a known forerunner.")
        )

    def _write_address(self) -> None:
        values = {name: control.value for name, control in self.controls.items()}
        view = list(VIEWS)[self.tabs.selected_index or 0]
        self.address.settings = unusual({**values, "view": view}, {**self.usual, "view": "games"})

    def open_collection(self, name: str, size: int, content: bytes) -> None:
        """A file that is refused leaves the last collection in place."""
        path = Path(name)
        try:
            collection.check_size(size, path)
            if len(content) != size:
                raise DataError(f"{name} could not be read. Choose it again.")
            holdings = collection.match(content, path)
        except DataError as error:
            kept = "" if self.owned is None else " The collection that you opened before is still shown."
            self.message.value = PARTS.alert(f"{error}{kept}")
            return
        self._show_collection(name, {holding.slug: holding.owned for holding in holdings})

    def _show_collection(self, name: str, holdings: dict[str, bool]) -> None:
        self.owned = holdings
        self.address.private = [name, holdings]
        titles = [game.title for slug, game in self.games.items() if holdings.get(slug)]
        unmatched = sum(game.bgg_id is None for game in self.games.values())
        text = f"{name} lists {len(holdings) or 'none'} of these games"
        if holdings:
            text += f", and you own {len(titles)}: {' · '.join(titles)}" if titles else ", but none as owned"
        note = f"{unmatched} games have no BoardGameGeek id here, and cannot be matched."
        self.message.value = PARTS.status(f"{text}.", note)
        self.only_owned.disabled = False
        self.only_owned.value, self._wants_owned = self.only_owned.value or self._wants_owned, False
        self.refresh()

    def _found_by(self, game: Entry) -> str:
        """The names that match the search, where none of those on show does."""
        shown = search_key([game.title, *game.other_titles, game.publisher or ""])
        unexplained = [word for word in words(self.fields["text"].value) if word not in shown]
        names = self.finder.names[game.slug]
        return " · ".join(name for name in names if any(word in search_key([name]) for word in unexplained))
