"""The truth of one game between people and bots. A screen gets at it only through a `Viewer`."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol
from weakref import WeakSet

from randolph_sim.bots.base import Advice
from randolph_sim.bots.table import Table, make_bot
from randolph_sim.engine.decisions import ASIDE, INTERVAL, LIVE
from randolph_sim.engine.game import SPECTATOR, State
from randolph_sim.engine.work import Work, finish
from randolph_sim.errors import RandolphError
from randolph_sim.games import catalog
from randolph_sim.play import records
from randolph_sim.play.journal import Journal
from randolph_sim.play.records import HUMAN, Record

STEERED_UNDO_MS = 3000


class UndoPoint(NamedTuple):
    actions: int  # how many are kept
    spell: int  # of live play; each action outside live play begins another
    played_ms: int


class Listener(Protocol):
    def after_action(self) -> None: ...

    def before_undo(self) -> None: ...


class Match:
    """Whoever holds it keeps time, by calling `step`, `tick` and `time_out`.

    The first `fixed` actions of the record, such as a puzzle's position, cannot be taken back. A match is `watched` if
    it is on other screens too, so that even a lone person's secrets are not the audience's.
    """

    def __init__(self, record: Record, fixed: int = 0, watched: bool = False) -> None:
        self.fixed = fixed
        self.game = record.game
        self.seats = record.seats
        self.view = catalog.view_of(self.game)
        self.humans = [seat for seat, name in enumerate(self.seats) if name == HUMAN]
        self.guarded = watched or len(self.humans) > 1  # whether people keep secrets from each other
        self.audience = self.humans[0] if self.humans and not self.guarded else SPECTATOR  # sees what they all may see
        self.listeners: WeakSet[Listener] = WeakSet()
        self._replay(record)

    @property
    def state(self) -> State:
        return self.table.state

    @property
    def live(self) -> bool:
        """Whether the clock is driving the game, tick by tick."""
        return self.state.decision() == LIVE

    @property
    def passing(self) -> bool:
        """Whether a person is about to let an aside go by, not having called for it."""
        seat = self.state.player
        return seat in self.humans and seat not in self.callers and self.state.decision() == ASIDE

    @property
    def at_interval(self) -> bool:
        """Whether the game is waiting for a person to go on with it. Never with secrets, which that would show."""
        return bool(self.humans) and not self.game.info.secrets and self.state.decision() == INTERVAL

    @property
    def can_step(self) -> bool:
        """Whether the next action needs neither a person nor a tick."""
        state = self.state
        return self.passing or not (self.live or state.is_terminal() or state.player in self.humans or self.at_interval)

    @property
    def can_undo(self) -> bool:
        """A move of a tick that is still open does not count, or this would tell that somebody has not waited."""
        settled = len(self.table.actions) - self.live * len(self.state.choices)
        return bool(self.undo_points) and self.undo_points[0].actions < settled

    def record(self) -> str:
        return records.write(self.table, self.seats, self.transcript, self.time_outs)

    def journal(self, seat: int) -> Journal:
        """It is kept from the time it is first asked for, when the game so far is replayed for it."""
        if seat not in self.journals:
            state, timed_out = self.game.new_state(), set(self.time_outs)
            journal = Journal(self.view, state, seat)
            for index, action in enumerate(self.table.actions):
                event = state.event(action, seat)
                state.apply_trusted(action)
                journal.add(event, state, index in timed_out)
            self.journals[seat] = journal
        return self.journals[seat]

    def hint(self, seat: int) -> Work[Advice]:
        return catalog.adviser_of(self.game)(self.table.sight(seat), self.table.hint_rng())

    def move(self, action: object) -> None:
        """For the seat to move. It is a `Viewer` that checks who is asking."""
        self._apply(self._checked(self.state.player, action))

    def move_all(self, actions: Sequence[int]) -> None:
        """Several moves of one seat: all of them, or none."""
        trial = self.state.clone()
        for action in actions:
            if trial.player != self.state.player:
                raise RandolphError("It is not your turn.")
            trial.apply_action(action)
        for action in actions:
            self._apply(action)

    def choose(self, seats: Sequence[int], inputs: Mapping[int, object]) -> None:
        """What `seats` will do at the next tick, in place of what they chose before."""
        chosen = {seat: self._checked(seat, action) for seat, action in inputs.items()}
        for seat in seats:
            self.inputs.pop(seat, None)
        self.inputs.update(chosen)

    def tick(self) -> Work[None]:
        """Close a live window with what the people have chosen. Those who have not, wait."""
        if not self.live:
            raise RandolphError("No live window is open.")
        for seat in self.state.undecided():
            if seat in self.humans:
                self._apply(self.inputs.pop(seat, self.game.wait))
            else:
                self._apply((yield from self.table.decide()))

    def step(self) -> Work[None]:
        """One action by chance or by a bot, or a whole run of chance that the view shows as one."""
        if not self.can_step:
            raise RandolphError("Neither chance nor a bot is to move.")
        if self.passing:
            self._apply(self.game.wait)
            return
        by_chance = self.state.is_chance_node()
        self._apply((yield from self.table.decide()))
        while by_chance and self.state.is_chance_node() and self.view.runs_on(self.journal(self.audience).recent[-1]):
            self._apply(finish(self.table.decide()))

    def time_out(self) -> None:
        timer = self.state.timer()
        if timer is None or timer.seat != self.state.player or timer.seat not in self.humans:
            raise RandolphError("No clock is running.")
        self.time_outs.append(len(self.table.actions))
        self._apply(timer.action)

    def undo(self) -> None:
        """Go back to before a person's last move. The dice to come stay the same."""
        self.rewind(self.kept_by_undo())

    def kept_by_undo(self) -> int:
        """How many actions an undo would leave."""
        if not self.can_undo:
            raise RandolphError("There is no move that can be taken back.")
        point = self.undo_points[-1]
        if self.view.steered:
            spell = [other for other in self.undo_points if other.spell == point.spell]
            early = [other for other in spell if other.played_ms <= self.played_ms - STEERED_UNDO_MS]
            point = early[-1] if early else spell[0]
        return point.actions

    def rewind(self, actions: int) -> None:
        for listener in self.listeners:
            listener.before_undo()
        self._replay(self.beginning(actions))

    def beginning(self, actions: int) -> Record:
        """The record as it was after so many actions."""
        time_outs = [place for place in self.time_outs if place < actions]
        return Record(self.game, self.seats, self.table.seed, self.table.actions[:actions], time_outs)

    def _replay(self, record: Record) -> None:
        bots = [None if name == HUMAN else make_bot(self.game, name) for name in self.seats]
        self.table: Table = Table(self.game, record.seed, bots)
        self.transcript = records.Transcript(self.table)
        self.time_outs: list[int] = [place for place in record.time_outs if place < len(record.actions)]
        self.journals: dict[int, Journal] = {self.audience: Journal(self.view, self.state, self.audience)}
        self.undo_points: list[UndoPoint] = []
        self.spell = 0
        self.played_ms: int = 0
        self.moves_by_people = 0
        self.ply = 0  # actions other than waits
        self.uncounted = 0
        self.callers: set[int] = set()  # the people who have asked to speak out of turn, and not yet had their chance
        self.inputs: dict[int, int] = {}  # by seat, for the next tick
        for action in record.actions:
            self._apply(action)
        if self.passing:  # a game that is reopened or taken back to an aside stops there
            self.callers.add(self.state.player)

    def _checked(self, seat: int, action: object) -> int:
        if type(action) is not int or action not in self.state.actions_of(seat):
            raise RandolphError("That move is not legal now.")
        return action

    def _apply(self, action: int) -> None:
        state, decision = self.state, self.state.decision()
        mover, waited, live = state.player, action == self.game.wait, decision == LIVE
        events = [(journal, state.event(action, seat)) for seat, journal in self.journals.items()]
        uncovers = self.guarded and state.reveals(action)
        # Live play can only stop between two ticks.
        before = UndoPoint(len(self.table.actions) - live * len(state.choices), self.spell, self.played_ms)
        self.played_ms += state.tick_ms() if live and len(state.undecided()) == 1 else 0
        self.spell += not live
        self.table.apply(action)
        self.callers.discard(mover)
        self.uncounted += not waited
        if not (live and state.choices):  # in mid-tick, even a count would tell who has waited
            self.ply, self.uncounted = self.ply + self.uncounted, 0
        let_pass = waited and decision in (LIVE, ASIDE)
        if mover in self.humans and not let_pass and len(self.table.actions) > self.fixed:
            self.moves_by_people += 1
            self.undo_points.append(before)
        shows_all = self.guarded and self.game.info.secrets and state.is_terminal()
        if uncovers or shows_all:
            self.undo_points.clear()
        timed_out = len(self.table.actions) - 1 in self.time_outs
        for journal, event in events:
            journal.add(event, state, timed_out)
        for listener in self.listeners:
            listener.after_action()
