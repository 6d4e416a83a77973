"""One game between people and bots: who may see what, who may move, and what can be taken back."""

from collections import deque
from collections.abc import Mapping
from typing import Any, NamedTuple

from randolph_sim.bots.base import Advice
from randolph_sim.bots.table import Table, make_bot
from randolph_sim.engine.decisions import ASIDE, INTERVAL
from randolph_sim.engine.game import SPECTATOR, State, Timer
from randolph_sim.engine.work import Work, finish
from randolph_sim.errors import RandolphError
from randolph_sim.games import catalog
from randolph_sim.play import records
from randolph_sim.play.records import HUMAN, Record
from randolph_sim.scene.view import Step

RECENT_STEPS = 24
STEERED_UNDO_MS = 3000


class UndoPoint(NamedTuple):
    actions: int  # how many are kept
    spell: int  # of live play; each action outside live play begins another
    played_ms: int


class Journal:
    """What one seat, or an onlooker, has seen of the game."""

    def __init__(self, state: State, viewer: int) -> None:
        self.state = state.masked(viewer)
        self.recent: deque[Step[Any]] = deque(maxlen=RECENT_STEPS)
        self.log: list[str] = []


class Session:
    """The first `fixed` actions of the record, such as a puzzle's position, cannot be taken back."""

    def __init__(self, record: Record, fixed: int = 0) -> None:
        self.fixed = fixed
        self.game = record.game
        self.seats = record.seats
        self.view = catalog.view_of(self.game)
        self.humans = [seat for seat, name in enumerate(self.seats) if name == HUMAN]
        self.hot_seat = len(self.humans) > 1 and self.game.info.secrets
        bots = [None if name == HUMAN else make_bot(self.game, name) for name in self.seats]
        self.table = Table(self.game, record.seed, bots)
        self.transcript = records.Transcript(self.table)
        self.time_outs = [place for place in record.time_outs if place < len(record.actions)]
        self.audience = self.humans[0] if len(self.humans) == 1 else SPECTATOR
        viewers = [self.audience, *(self.humans if self.hot_seat else [])]
        self.journals = {viewer: Journal(self.state, viewer) for viewer in viewers}
        self.unveiled = SPECTATOR  # the hot-seat player who has lifted the curtain
        self.undo_points: list[UndoPoint] = []
        self.spell = self.played_ms = 0
        self.moves_by_people = 0
        self.ply = 0  # actions other than waits
        self.uncounted = 0
        self.hands: set[int] = set()  # the people who have called for the floor, and not yet had it
        for action in record.actions:
            self._apply(action)
        if self.passing:  # a game that is reopened or taken back to an aside stops there
            self.hands.add(self.state.player)

    @property
    def state(self) -> State:
        return self.table.state

    @property
    def live(self) -> bool:
        """Whether the clock is driving the game, tick by tick."""
        return bool(self.state.undecided()) and self.state.tick_ms() > 0

    @property
    def viewer(self) -> int:
        return self.audience if self.unveiled == SPECTATOR else self.unveiled

    @property
    def passing(self) -> bool:
        """Whether a person is about to let an aside go by, not having called for it."""
        seat = self.state.player
        return seat in self.humans and seat not in self.hands and self.state.decision() == ASIDE

    @property
    def at_interval(self) -> bool:
        """Whether the game is waiting for any person to go on with it. Never with secrets, which that would show."""
        return bool(self.humans) and not self.game.info.secrets and self.state.decision() == INTERVAL

    @property
    def awaited(self) -> int:
        """The seat that the screen is for. In live play that is everyone, unless a choice needs secrets in sight."""
        state = self.state
        if not self.live:
            return state.player
        if self.unveiled in state.polled and state.screen_holder([self.unveiled]) == self.unveiled:
            return self.unveiled
        people = sorted(seat for seat in state.polled if seat in self.humans)
        return state.screen_holder(people) if self.hot_seat and people else SPECTATOR

    @property
    def curtained(self) -> bool:
        if self.passing:
            return False
        return self.hot_seat and self.unveiled == SPECTATOR and self.awaited in self.humans

    def choosers(self) -> list[int]:
        """The people who may choose now."""
        if self.curtained or self.passing:
            return []
        if self.at_interval:
            return [self.state.player]
        seats = self.state.undecided() if self.live else [self.state.player]
        present = self.humans if self.unveiled == SPECTATOR else [self.unveiled]
        return sorted(seat for seat in seats if seat in present)

    def timer(self) -> Timer | None:
        timer = self.state.timer()
        return timer if timer is not None and timer.seat in self.humans and not self.curtained else None

    def record(self) -> str:
        return records.write(self.table, self.seats, self.transcript, self.time_outs)

    def lift_curtain(self) -> None:
        if self.curtained:
            self.unveiled = self.awaited

    def call(self, seat: object) -> None:
        """Stop at this person's next decision, even if it is only an aside."""
        if type(seat) is not int or seat not in self.humans or not self.view.call_label:
            raise RandolphError("That seat cannot call for the floor.")
        self.hands.add(seat)

    def move(self, action: object) -> None:
        if self.live or not self.choosers():
            raise RandolphError("It is not your turn.")
        self._apply(self._checked(self.state.player, action))

    def time_out(self) -> None:
        timer = self.timer()
        if timer is None or self.choosers() != [timer.seat]:
            raise RandolphError("No clock is running.")
        self.time_outs.append(len(self.table.actions))
        self._apply(timer.action)

    def step(self) -> Work[None]:
        """One action by chance or by a bot, or a whole run of chance that the view shows as one."""
        if self.passing:
            self._apply(self.game.wait)
            return
        if self.live or self.state.is_terminal() or self.state.player in self.humans or self.at_interval:
            raise RandolphError("Neither chance nor a bot is to move.")
        by_chance = self.state.is_chance_node()
        self._apply((yield from self.table.decide()))
        while by_chance and self.state.is_chance_node() and self.view.runs_on(self.journals[self.audience].recent[-1]):
            self._apply(finish(self.table.decide()))

    def tick(self, inputs: Mapping[int, object]) -> Work[None]:
        """Close a live window with what the people have chosen. Those who have not, wait."""
        if not self.live or not set(inputs) <= set(self.choosers()):
            raise RandolphError("Those seats have no choice to make now.")
        chosen = {seat: self._checked(seat, action) for seat, action in inputs.items()}
        for seat in self.state.undecided():
            self._apply(chosen.get(seat, self.game.wait) if seat in self.humans else (yield from self.table.decide()))

    @property
    def can_hint(self) -> bool:
        """In live play a hint is for a lone person, and the board asks for it while the clock is stopped."""
        choosers = self.choosers()
        return self.view.steered and len(choosers) == 1 if self.live else bool(choosers)

    def hint(self) -> Work[Advice]:
        if not self.can_hint:
            raise RandolphError("There is a hint only when it is your turn.")
        return catalog.adviser_of(self.game)(self.table.sight(self.choosers()[0]), self.table.hint_rng())

    def undone(self) -> "Session":
        """This game as it was before a person's last move. The dice to come stay the same."""
        if not self.undo_points:
            raise RandolphError("There is no move that can be taken back.")
        point = self.undo_points[-1]
        if self.view.steered:
            spell = [other for other in self.undo_points if other.spell == point.spell]
            early = [other for other in spell if other.played_ms <= self.played_ms - STEERED_UNDO_MS]
            point = early[-1] if early else spell[0]
        actions = self.table.actions[: point.actions]
        return self._reopened(Record(self.game, self.seats, self.table.seed, actions, self.time_outs))

    def _reopened(self, record: Record) -> "Session":
        return Session(record, self.fixed)

    def _checked(self, seat: int, action: object) -> int:
        if type(action) is not int or action not in self.state.actions_of(seat):
            raise RandolphError("That move is not legal now.")
        return action

    def _apply(self, action: int) -> None:
        state = self.state
        mover, waited = state.player, action == self.game.wait
        events = {viewer: state.event(action, viewer) for viewer in self.journals}
        uncovers = len(self.humans) > 1 and state.reveals(action)
        live = self.live
        passed = waited and state.decision() == ASIDE
        # Live play can only stop between two ticks.
        before = UndoPoint(len(self.table.actions) - live * len(state.choices), self.spell, self.played_ms)
        self.played_ms += state.tick_ms() if live and len(state.undecided()) == 1 else 0
        self.spell += not live
        self.table.apply(action)
        self.hands.discard(mover)
        self.uncounted += not waited
        if not (live and state.choices):  # in mid-tick, even a count would tell who has waited
            self.ply, self.uncounted = self.ply + self.uncounted, 0
        if mover in self.humans and not (waited and live) and not passed and len(self.table.actions) > self.fixed:
            self.moves_by_people += 1
            self.undo_points.append(before)
        if uncovers or (self.hot_seat and state.is_terminal()):  # the end shows everything
            self.undo_points.clear()
        if self.unveiled not in (SPECTATOR, self.awaited) and not state.is_chance_node():
            self.unveiled = SPECTATOR
        narrate = self.view.narrate_time_out if len(self.table.actions) - 1 in self.time_outs else self.view.narrate
        for viewer, journal in self.journals.items():
            step = Step(journal.state, events[viewer], state.masked(viewer))
            journal.state = step.after
            journal.recent.append(step)
            if line := narrate(step):
                journal.log.append(line)
