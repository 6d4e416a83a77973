"""The lab's form: the table, the rules, the one rule to change, and the size of the run."""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets

from randolph_sim.analysis.simulation import check_games
from randolph_sim.analysis.versions import VARIANT
from randolph_sim.engine.options import whole_number
from randolph_sim.engine.rng import MAX_SEED
from randolph_sim.errors import RandolphError
from randolph_sim.games import catalog
from randolph_sim.widgets.address import Query, unusual
from randolph_sim.widgets.designers_lab.fields import Field, FileField, box, discard, number_field, option_field, show
from randolph_sim.widgets.designers_lab.plan import Plan, Setting
from randolph_sim.widgets.macros import PARTS

MOST_GAMES = 10_000  # the rows travel to the page, inside their link
USUAL_GAMES = 200
USUAL_BOT = "easy"  # quick, and unlike random play it finishes every game
SEAT_BY_SEAT = ""
NO_CHANGE = ""
LEAD_CHOICES = [("every fifth game", 5), ("every game (slow)", 1), ("every twentieth game", 20), ("no game (quick)", 0)]


def group(heading: str, *children: Any) -> Any:
    return box("rnd-design-group", ipywidgets.HTML(PARTS.heading(heading)), box("rnd-design-fields", *children))


def _setting(field: Field) -> Setting:
    return Setting(field.read(), field.file_name if isinstance(field, FileField) else "")


def _refill(holder: Any, widgets: list[Any]) -> None:
    old, holder.children = holder.children, widgets
    for widget in old:
        discard(widget)


class Form:
    """`chooser` picks the game; whoever owns it calls `set_game`. `changed` is called after any other change."""

    def __init__(self, chooser: Any, slug: str) -> None:
        self.changed: Callable[[], None] = lambda: None
        self.variant = ipywidgets.Dropdown(description="Variant")
        self.players = ipywidgets.Dropdown(description="Players")
        self.bots = ipywidgets.Dropdown(description="Bots")
        self.rule = ipywidgets.Dropdown(description="Rule to change")
        self.games = number_field("Games", USUAL_GAMES, partial(check_games, most=MOST_GAMES))
        self.seed = number_field("Seed", 1, partial(whole_number, "The seed", low=0, high=MAX_SEED))
        self.lead_every = ipywidgets.Dropdown(options=LEAD_CHOICES, description="Count lead changes in")
        self.seats, self._options, self._new = (box("rnd-design-more") for _ in range(3))
        self.options: dict[str, Field] = {}
        self.new_value: Field | None = None
        self._rules = group("Rules", self._options)
        self._change = group("Compare", self.rule.add_class("rnd-design-wide"), self._new)
        self.widget = box(
            "rnd-design-form",
            group("Table", chooser.add_class("rnd-design-wide"), self.variant, self.players, self.bots, self.seats),
            self._rules,
            self._change,
            group("Sample", self.games.widget, self.seed.widget, self.lead_every.add_class("rnd-design-wide")),
        )
        self._filling = False
        for control, fill in [
            (self.variant, self._fill_variant),
            (self.players, self._fill_table),
            (self.bots, self._fill_seats),
            (self.rule, self._fill_new_value),
        ]:
            control.observe(lambda _change, fill=fill: self._filling or fill(), "value")
        for control in (self.variant, self.players, self.bots, self.rule, self.lead_every):
            control.observe(self._tell, "value")
        self.games.changed = self.seed.changed = self._tell
        self.set_game(slug)

    def set_game(self, slug: str) -> None:
        self.info = catalog.info(slug)
        self._usual: dict[str, Any] = {}
        self.options = {}
        self._offer(self.variant, [(variant.label, variant.name) for variant in self.info.variants], None)
        self._offer(self.players, [], None)
        self._offer(self.rule, [], None)
        show(self.variant, len(self.info.variants) > 1)
        show(self._rules, bool(self.info.options))
        self._fill_variant()

    def settings(self) -> dict[str, str]:
        """What an address must say for `restore` to fill the form in again."""
        usual = {
            "variant": self.info.variants[0].name,
            "players": self.info.default_players,
            "bots": USUAL_BOT,
            "rule": NO_CHANGE,
            "leads": LEAD_CHOICES[0][1],
        }
        lists = {**self._lists(), **self._seat_lists()}
        fields = {name: field.text() for name, field in self._fields().items() if field.text() != field.usual_text}
        new_value = {"b": self.new_value.text()} if self.new_value else {}
        chosen = unusual({name: control.value for name, control in lists.items()}, usual)
        return {"game": self.info.slug, **chosen, **fields, **new_value}

    def restore(self, query: Query) -> None:
        """In this order, because each step makes the controls of the next."""
        for lists in (self._lists, self._seat_lists):
            for name, control in lists().items():
                query.choose(name, control)
        for name, field in self._fields().items():
            field.restore(query, name)
        if self.new_value:
            self.new_value.restore(query, "b")

    def _lists(self) -> dict[str, Any]:
        table = {"variant": self.variant, "players": self.players, "bots": self.bots}
        return {**table, "rule": self.rule, "leads": self.lead_every}

    def _seat_lists(self) -> dict[str, Any]:
        return {f"seat{index}": seat for index, seat in enumerate(self.seats.children)}

    def _fields(self) -> dict[str, Field]:
        options = {f"set.{name}": field for name, field in self.options.items()}
        return {**options, "games": self.games, "seed": self.seed}

    def _tell(self, _change: object = None) -> None:
        if not self._filling:
            self.changed()

    def plan(self) -> Plan:
        """Every bad value is refused beneath its own control."""
        fields = [*self.options.values(), *filter(None, [self.new_value]), self.games, self.seed]
        if bad := sum(not field.is_valid() for field in fields):
            raise RandolphError(f"{'One value is' if bad == 1 else f'{bad} values are'} not allowed: see above.")
        settings = {name: _setting(field) for name, field in self.options.items()}
        chosen = [seat.value for seat in self.seats.children]
        return Plan(
            slug=self.info.slug,
            variant=self.variant.value,
            players=self.players.value,
            options={name: setting for name, setting in settings.items() if setting.value != self._usual[name]},
            change={self.rule.value: _setting(self.new_value)} if self.new_value else {},
            bots=chosen or [self.bots.value] * self.players.value,
            games=self.games.read(),
            seed=self.seed.read(),
            lead_every=self.lead_every.value,
        )

    def _offer(self, dropdown: Any, choices: list[tuple[str, Any]], *wishes: Any) -> None:
        """New choices, with the first wish that is among them chosen. No observer sees the steps between."""
        values = [value for _, value in choices]
        self._filling = True
        dropdown.options = choices
        dropdown.value = next((wish for wish in (*wishes, *values) if wish in values), None)
        self._filling = False

    def _fill_variant(self) -> None:
        """An option keeps what was typed, unless the variant has its own value for it."""
        info = self.info
        counts = info.player_counts(info.variant(self.variant.value))
        self._offer(self.players, [(str(count), count) for count in counts], self.players.value, info.default_players)
        game = catalog.assemble(info.slug, self.players.value, self.variant.value, {})
        before, self._usual = self._usual, game.options
        old = self._options.children
        self.options = {
            option.name: self.options[option.name]
            if option.name in before and before[option.name] == self._usual[option.name]
            else option_field(option, self._usual[option.name])
            for option in info.options
        }
        for field in self.options.values():
            field.changed = self._tell
        self._options.children = [field.widget for field in self.options.values()]
        for widget in old:
            if widget not in self._options.children:
                discard(widget)
        self._fill_table()

    def _fill_table(self) -> None:
        game = catalog.assemble(self.info.slug, self.players.value, self.variant.value, {})
        view = catalog.view_of(game)
        self._seat_names = [view.seat_name(seat) for seat in range(game.players)]
        self._levels = [(name, name) for name in game.bot_makers]
        mixed = [("seat by seat", SEAT_BY_SEAT)] if game.players > 1 else []
        self._offer(self.bots, [*self._levels, *mixed], self.bots.value, USUAL_BOT)
        self._fill_seats()
        rules = [(option.label, option.name) for option in self.info.options]
        variants = [("The variant", VARIANT)] if self._other_variants() else []
        before = self.rule.value
        self._offer(self.rule, [("None: measure one version", NO_CHANGE), *variants, *rules], before)
        show(self._change, bool(variants or rules))
        if self.rule.value != before or before == VARIANT:
            self._fill_new_value()

    def _fill_seats(self) -> None:
        before = {index: seat.value for index, seat in enumerate(self.seats.children)}
        seats = []
        for index, name in enumerate(self._seat_names if self.bots.value == SEAT_BY_SEAT else []):
            seats.append(ipywidgets.Dropdown(description=f"{name} (seat {index})"))
            self._offer(seats[-1], self._levels, before.get(index), USUAL_BOT)
            seats[-1].observe(self._tell, "value")
        _refill(self.seats, seats)

    def _other_variants(self) -> list[tuple[str, str]]:
        return [
            (variant.label, variant.name)
            for variant in self.info.variants
            if variant.name != self.variant.value and self.players.value in self.info.player_counts(variant)
        ]

    def _fill_new_value(self) -> None:
        name = self.rule.value
        if name == NO_CHANGE:
            self.new_value = None
        elif name == VARIANT:
            self.new_value = Field(ipywidgets.Dropdown(options=self._other_variants(), description="B: Variant"), str)
        else:
            field = self.options[name]
            value = field.read() if not isinstance(field, FileField) and field.is_valid() else self._usual[name]
            other = not value if isinstance(value, bool) else value
            self.new_value = option_field(self.info.option(name), other, "B: ")
        if self.new_value:
            self.new_value.changed = self._tell
        _refill(self._new, [self.new_value.widget.add_class("rnd-design-wide")] if self.new_value else [])
