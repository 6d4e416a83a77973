"""One screen's access to a match: it gets what its seats may see, and may send only their moves."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from randolph_sim.bots.base import Advice
from randolph_sim.engine.decisions import LIVE
from randolph_sim.engine.game import SPECTATOR, State, Timer
from randolph_sim.engine.work import Work
from randolph_sim.errors import RandolphError, quoted
from randolph_sim.play.match import Match
from randolph_sim.scene.view import Step


class Viewer:
    """`seats` are the people at this screen: all of the match's unless given, and none for a spectator.

    Where several share the screen in a game with secrets, it shows an onlooker's picture until one lifts the curtain.
    """

    def __init__(self, match: Match, seats: Iterable[int] | None = None) -> None:
        given = match.humans if seats is None else list(seats)
        for seat in given:
            if type(seat) is not int or seat not in match.humans:
                raise RandolphError(f"No person sits in seat {quoted(seat)}.")
        self.seats = sorted(set(given))
        self.game = match.game
        self.view = match.view
        self.who = list(match.seats)  # in each seat of the game: "human", or a bot's name
        self.hot_seat = len(self.seats) > 1 and self.game.info.secrets
        self._match = match
        self._unveiled = SPECTATOR  # who has lifted the curtain
        match.listeners.add(self)

    @property
    def seat(self) -> int:
        """Whose knowledge is on the screen now, or SPECTATOR."""
        return self.seats[0] if len(self.seats) == 1 else self._unveiled

    @property
    def state(self) -> State:
        """Masked for `seat`."""
        return self._match.journal(self.seat).state

    @property
    def recent(self) -> list[Step[Any]]:
        return list(self._match.journal(self.seat).recent)

    @property
    def log(self) -> list[str]:
        return self._match.journal(self.seat).log

    @property
    def ply(self) -> int:
        return self._match.ply

    @property
    def live(self) -> bool:
        return self.state.decision() == LIVE

    @property
    def at_interval(self) -> bool:
        return self._match.at_interval

    @property
    def can_step(self) -> bool:
        """Whether the game goes on by itself, without a person here or elsewhere."""
        return self._match.can_step

    @property
    def awaited(self) -> int:
        """The seat that the screen is for. In live play that is everyone, unless a choice needs secrets in sight."""
        state = self.state
        if not self.live:
            return state.player
        if self._unveiled in state.polled and state.screen_holder([self._unveiled]) == self._unveiled:
            return self._unveiled
        people = [seat for seat in self.seats if seat in state.polled]
        return state.screen_holder(people) if self.hot_seat and people else SPECTATOR

    @property
    def curtained(self) -> bool:
        return self.hot_seat and self._unveiled == SPECTATOR and self.awaited in self.seats and not self._match.passing

    @property
    def can_hint(self) -> bool:
        """In live play a hint is for a lone person, and the board asks for it while the clock is stopped."""
        choosers = self.choosers()
        return self.view.steered and len(choosers) == 1 if self.live else bool(choosers)

    @property
    def can_undo(self) -> bool:
        """A move is taken back for everyone, so one screen may do it only if all the people are there."""
        return self.seats == self._match.humans and self._match.can_undo

    def choosers(self) -> list[int]:
        """The seats for which this screen may choose now: its own, and in an interval a bot's."""
        state = self.state
        if self.curtained or self._match.passing:
            return []
        if self.seats and self.at_interval and state.player not in self._match.humans:
            return [state.player]
        present = self.seats if self._unveiled == SPECTATOR else [self._unveiled]
        asked = state.undecided() if self.live else [state.player]
        return [seat for seat in present if seat in asked]

    def title(self, seat: int) -> str:
        """What this screen calls whoever plays a seat."""
        return self.view.name(self.state.side_of(seat))

    def calls(self) -> dict[int, bool]:
        """The seats here that could ask to speak out of turn, and whether each has."""
        state, match = self.state, self._match
        if not self.view.call_label or state.is_terminal():
            return {}
        return {seat: seat in match.callers for seat in self.seats if seat != state.player or match.passing}

    def timer(self) -> Timer | None:
        timer = self.state.timer()
        return timer if timer is not None and timer.seat in self.seats and not self.curtained else None

    def hint(self) -> Work[Advice]:
        if not self.can_hint:
            raise RandolphError("There is a hint only when it is your turn.")
        return self._match.hint(self.choosers()[0])

    def lift_curtain(self) -> None:
        if self.curtained:
            self._unveiled = self.awaited

    def call(self, seat: object) -> None:
        """Stop at this person's next decision, even if it is only an aside."""
        if type(seat) is not int or seat not in self.seats or not self.view.call_label:
            raise RandolphError("That seat cannot call for the floor.")
        self._match.callers.add(seat)

    def move(self, action: object) -> None:
        self._check_turn()
        self._match.move(action)

    def move_all(self, actions: Sequence[int]) -> None:
        self._check_turn()
        self._match.move_all(actions)

    def choose(self, inputs: Mapping[int, object]) -> None:
        """This screen's actions, by seat, for the next tick of a live window. A seat without one waits."""
        if not self.live or not set(inputs) <= set(self.choosers()):
            raise RandolphError("Those seats have no choice to make now.")
        self._match.choose(self.seats, inputs)

    def time_out(self) -> None:
        timer = self.timer()
        if timer is None or self.choosers() != [timer.seat]:
            raise RandolphError("No clock is running.")
        self._match.time_out()

    def undo(self) -> None:
        if self.seats != self._match.humans:
            raise RandolphError("A move can be taken back only at a screen that all the players share.")
        self._match.undo()

    def after_action(self) -> None:
        if self._unveiled != SPECTATOR and self._unveiled != self.awaited and not self.state.is_chance_node():
            self._unveiled = SPECTATOR

    def before_undo(self) -> None:
        self._unveiled = SPECTATOR

    def _check_turn(self) -> None:
        if self.live or not self.choosers():
            raise RandolphError("It is not your turn.")
