"""The class that a game's view extends. It is only ever given states masked for the seat that looks."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from randolph_sim.engine.game import CHANCE, Event, Game, State
from randolph_sim.engine.words import in_words
from randolph_sim.scene.entry import Entry, Reading
from randolph_sim.scene.pad import Pad
from randolph_sim.scene.scene import Move, Scene
from randolph_sim.scene.theme import LIVERIES, Livery
from randolph_sim.scene.touch import Touch

S = TypeVar("S", bound=State)


class Step(NamedTuple, Generic[S]):
    before: S
    event: Event
    after: S


class View(Generic[S]):
    call_label = ""  # of the button that asks for the floor, in a game with asides
    for_children = False  # nothing in the picture or on a button has to be read
    steered = False  # live play is one long movement: it has hints in its pauses, and Undo takes back some seconds
    counts_in = True  # whether live play that follows a move or a draw begins with 3, 2, 1
    dense = False  # its targets are too small for a finger on a phone, so the board has a button that zooms
    same_for_all = False  # every seat gets the same picture, so a table with many screens draws it once
    choice_rows = 1  # of buttons, for which a phone keeps room, so that the picture holds still

    def __init__(self, game: Game) -> None:
        self.game = game

    def draw(self, state: S, seat: int, recent: Sequence[Step[S]]) -> Scene:
        """The position for `seat`. `recent` holds the last few steps, to show what has just happened."""
        raise NotImplementedError

    def moves(self, state: S, seat: int) -> list[Move]:
        """At least one way to play each of the seat's legal actions, waiting aside."""
        raise NotImplementedError

    def prompt(self, state: S, seat: int) -> str:
        """What the seat should do next. It names no key."""
        raise NotImplementedError

    def keys(self, state: S, seat: int) -> str:
        """A sentence about the keys, which follows the prompt only where there is a keyboard."""
        return ""

    def why_not(self, state: S, seat: int, touch: Touch) -> str:
        """The rule that forbids what the seat seems to mean by a touch that plays no move, or nothing."""
        return ""

    def narrate(self, step: Step[S]) -> str:
        """A line for the log, or nothing."""
        raise NotImplementedError

    def narrate_time_out(self, step: Step[S]) -> str:
        """The line for an action that the timer played, and the player did not choose."""
        return f"{self.out_of_time(step)} {self.narrate(step)}".strip()

    def out_of_time(self, step: Step[S]) -> str:
        return f"{self.name(step.before.side_of(step.event.player))} runs out of time."

    def entry(self, state: S, seat: int) -> Entry | None:
        """A box for the seat to move to type in, besides its targets."""
        return None

    def read(self, state: S, seat: int, text: str) -> list[Reading]:
        """What typed text may mean: at least one thing, or else a `RandolphError` that says why not."""
        raise NotImplementedError

    def pad(self, state: S, seat: int) -> Pad | None:
        """The seat's note pad, if it keeps one now."""
        return None

    def may_call(self, state: S, seat: int) -> bool:
        """Whether the seat would have anything to say out of turn."""
        return True

    def meanwhile(self, state: S, seat: int) -> str:
        """What to tell a seat, or an onlooker, who has no choice in a live window."""
        return "Waiting for the others…" if seat >= 0 else "The clock is running."

    def at_once(self, state: S) -> list[int]:
        """The seats of the next few turns, if each is one secret choice that does not depend on the others."""
        return []

    def seconds_left(self, state: S) -> int | None:
        """Of a clock that the picture counts down in live play, so that its last seconds are heard."""
        return None

    def standing(self, state: S, seat: int) -> str:
        """How a seat is doing, in a few words."""
        return ""

    def actor(self, state: S) -> int:
        """Whose turn it is. A game with dice names the thrower while they roll."""
        return state.player

    def pause_ms(self, step: Step[S]) -> int:
        """How long the board lingers on a step before chance or a bot goes on."""
        return 650 if step.event.player == CHANCE else 350

    def runs_on(self, step: Step[S]) -> bool:
        """Whether the chance that follows this step of chance is shown along with it, as the cards of a deal are."""
        return False

    def describe(self, state: S, action: int) -> str:
        """An action in the review, to follow "Red chose" or "Better was"."""
        return f"“{self.game.action_name(action)}”"

    def livery(self, side: int) -> Livery:
        """A side is a seat, unless the pie rule has swapped them: see `State.side_of`."""
        return LIVERIES[side % len(LIVERIES)]

    def name(self, side: int) -> str:
        return self.livery(side).name

    def seat_name(self, seat: int) -> str:
        """For the set-up, before any colours have been swapped."""
        return self.name(seat)

    def verdict(self, state: S) -> str:
        why = self.game.info.endings[state.ending]
        names = [self.name(state.side_of(seat)) for seat in state.winners]
        if not names:
            return why
        return f"{in_words(names)} {'wins' if len(names) == 1 else 'win'}. {why}"
