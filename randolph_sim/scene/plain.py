"""The view of a game that has none: its position as a score card, and a button for each move."""

from collections.abc import Sequence
from textwrap import wrap
from typing import Any

from randolph_sim.engine.game import CHANCE, HIDDEN, State
from randolph_sim.engine.observation import own_fields
from randolph_sim.scene import pieces
from randolph_sim.scene.scene import Button, Move, Scene, Sprite
from randolph_sim.scene.svg import Svg, group, join, rect, text
from randolph_sim.scene.theme import BRASS, GOLD, INK, OXBLOOD, PAPER, SERIF, WHITE, WOOD
from randolph_sim.scene.view import S, Step, View

WIDTH, MARGIN, HEADING, LABEL, GAP = 520, 28, 78, 24, 6
CELL = 46  # its height
LETTER = 12.5  # about the width of one in a cell
ROOM = WIDTH - 2 * MARGIN
LONGEST_CELL = 34
RECENT_MOVES = 5


def _capital(words: str) -> str:
    return words[:1].upper() + words[1:]


class PlainView(View[S]):
    """Extend it and override `draw` to give a game a picture. Its buttons and its log stay.

    >>> class Counter(rs.PlainView):
    ...     def draw(self, state, seat, recent):
    ...         return rs.Scene(200, 80, rs.svg.text(str(state.turns), 100, 40, 30), [], f"Turn {state.turns}")
    >>> game = rs.load("stop")
    >>> Counter(game).draw(game.new_state(), 0, []).description
    'Turn 0'
    """

    choice_rows = 2

    def draw(self, state: S, seat: int, recent: Sequence[Step[S]]) -> Scene:
        """The picture of a position for `seat`. `recent` holds the last few steps: `before`, `event` and `after`."""
        sprites, spoken, y = [], [], HEADING + 20.0
        for name, value in self._fields(state).items():
            label, rows = _capital(name.replace("_", " ").strip()), self._rows(value)
            art, height = self._field(label, rows, state.mover if self._is_by_seat(value) else None)
            sprites.append(Sprite(f"field-{name}", MARGIN, y, art))
            spoken.append(f"{label}: {'; '.join(', '.join(row) for row in rows)}.")
            y += height + 14
        sprites.append(Sprite("recent", MARGIN, y, self._recent(recent)))
        height = y + LABEL + CELL + MARGIN
        backdrop = [
            rect(0, 0, WIDTH, height, WOOD, rx=22),
            rect(8, 8, WIDTH - 16, height - 16, PAPER, rx=15),
            text(self.game.info.title, WIDTH / 2, 45, min(32, 800 / len(self.game.info.title)), font_family=SERIF),
            rect(MARGIN, HEADING - 4, ROOM, 2, BRASS),
        ]
        return Scene(WIDTH, height, join(backdrop), sprites, " ".join([f"{self.game.info.title}.", *spoken]))

    def _fields(self, state: S) -> dict[str, Any]:
        """The observation. Where that is the default, the values behind it, because words read better than codes."""
        kinds = type(state).__mro__
        if any("_features" in vars(kind) for kind in kinds[: kinds.index(State)]):
            return state._features()
        return own_fields(state)

    def _is_by_seat(self, value: Any) -> bool:
        return isinstance(value, list | tuple) and len(value) == self.game.players > 1

    def _rows(self, value: Any) -> list[list[str]]:
        if isinstance(value, dict):
            return [[self._words({key: item}) for key, item in value.items()]]
        if not isinstance(value, list | tuple):
            return [[self._words(value)]]
        if value and all(isinstance(row, list | tuple) for row in value) and not self._is_by_seat(value):
            return [[self._words(item) for item in row] for row in value]
        return [[self._words(item) for item in value]]

    def _words(self, value: Any) -> str:
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, dict):
            return ", ".join(f"{key}: {self._words(item)}" for key, item in value.items())
        if isinstance(value, list | tuple | set | frozenset):
            words = [self._words(item) for item in value]
            return " ".join(sorted(words) if isinstance(value, set | frozenset) else words) or "–"
        if hasattr(value, "__dict__") and str(value) == object.__repr__(value):
            return self._words(vars(value))
        return "?" if self.game.info.secrets and value == HIDDEN else "–" if value is None else str(value)

    def _field(self, label: str, rows: list[list[str]], mover: int | None) -> tuple[Svg, float]:
        """A list with a value for each seat gets the seats' tokens, and the mover's is ringed."""
        longest = min(LONGEST_CELL, max((len(words) for row in rows for words in row), default=1))
        token = 0 if mover is None else 36
        width = min(ROOM, max(CELL, longest * LETTER + 20) + token)
        across = int((ROOM + GAP) // (width + GAP))
        if mover is not None:
            across = min(across, self.game.players)
            width = (ROOM + GAP) / across - GAP
        parts, y = [text(label, 0, 6, 16, OXBLOOD, "start")], LABEL
        for row in rows:
            for index, words in enumerate(row):
                ring: dict[str, Any] = {"stroke": GOLD, "stroke_width": 4} if index == mover else {"stroke": BRASS}
                cell = [rect(0, 0, width, CELL, WHITE, rx=9, **ring), _fitted(words, token, width)]
                if token:
                    cell.append(group(pieces.token(self.livery(index), 14), x=24, y=CELL / 2))
                parts.append(group(*cell, x=index % across * (width + GAP), y=y + index // across * (CELL + GAP)))
            y += max(1, -(-len(row) // across)) * (CELL + GAP)
        return join(parts), y

    def _recent(self, recent: Sequence[Step[S]]) -> Svg:
        steps = [step for step in recent if self.narrate(step)][-RECENT_MOVES:]
        parts, width = [text("Last moves", 0, 6, 16, OXBLOOD, "start")], (ROOM + GAP) / RECENT_MOVES - GAP
        for index in range(RECENT_MOVES):
            cell = [rect(0, 0, width, CELL, rx=9, stroke=BRASS, stroke_dasharray="4 4")]
            if index < len(steps):
                step = steps[index]
                colour = self.livery(step.before.side_of(self.actor(step.before))).fill
                face = GOLD if index == len(steps) - 1 else WHITE
                name = "?" if step.event.action == HIDDEN else self.game.action_name(step.event.action)
                cell = [rect(0, 0, width, CELL, face, rx=9, stroke=colour, stroke_width=3), _fitted(name, 0, width)]
            parts.append(group(*cell, x=index * (width + GAP), y=LABEL))
        return join(parts)

    def moves(self, state: S, seat: int) -> list[Move]:
        """How each legal action is played. Override it to play by touching the picture."""
        actions = [action for action in state.actions_of(seat) if action != self.game.wait or not state.tick_ms()]
        return [
            Move(action, [Button(f"action-{action}", _capital(self.game.action_name(action)), len(actions) == 1)])
            for action in actions
        ]

    def prompt(self, state: S, seat: int) -> str:
        """What the seat should do next."""
        return "Choose your move."

    def actor(self, state: S) -> int:
        return state.mover if state.player == CHANCE else state.player

    def narrate(self, step: Step[S]) -> str:
        """A line for the log, or nothing."""
        player, action = step.event.player, step.event.action
        if action == self.game.wait or (action == HIDDEN and step.before.tick_ms()):
            return ""
        who = "Chance" if player == CHANCE else self.name(step.before.side_of(player))
        return f"{who}: {'a secret' if action == HIDDEN else self.game.action_name(action)}."


def _fitted(words: str, left: float, right: float) -> Svg:
    """In a cell: one line, or two smaller ones."""
    room, middle = right - left - 12, (left + right) / 2
    if len(words) * LETTER <= room:
        return text(words, middle, CELL / 2, 21, INK)
    letters = int(room / 7.5)
    lines = wrap(words, letters, max_lines=2, placeholder="…")
    return join(text(line, middle, CELL / 2 + 16 * row - 8 * (len(lines) - 1), 13) for row, line in enumerate(lines))
