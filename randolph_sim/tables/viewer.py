"""One seat's access to a table's match, or a spectator's."""

from typing import TYPE_CHECKING

from randolph_sim.engine.game import Timer
from randolph_sim.errors import RandolphError
from randolph_sim.play.viewer import Viewer

if TYPE_CHECKING:
    from randolph_sim.tables.table import SharedTable


class SeatViewer(Viewer):
    def __init__(self, table: "SharedTable", seat: int | None) -> None:
        super().__init__(table.match, [] if seat is None else [seat])
        self._table = table

    @property
    def can_hint(self) -> bool:
        can_be_asked = self.live or any(self.state.actions_of(seat) for seat in self.choosers())
        return self._table.notes.hints and can_be_asked and super().can_hint

    @property
    def can_undo(self) -> bool:
        """Whether this seat may ask for it. The end has shown everyone the seed."""
        match, fixed = self._match, self._table.notes.fixed
        is_open = bool(self.seats) and match.can_undo and not self.state.is_terminal()
        return is_open and (not fixed or match.kept_by_undo() >= fixed)

    def choosers(self) -> list[int]:
        """In a window all choose at once, and not in the order of the poll. Any player ends an interval."""
        if self.seats and self.at_interval:
            return [self.state.player]
        if self._table.window():
            return [seat for seat in self.seats if seat in self._table.unsealed()]
        return super().choosers()

    def move(self, action: object) -> None:
        """In a window it is only sealed, until everyone has chosen."""
        if not self._table.window():
            super().move(action)
        elif not self.choosers():
            raise RandolphError("You have no choice to make now.")
        else:
            offered = [move.action for move in self.view.moves(self.state, self.seat)]
            if type(action) is not int or action not in (*offered, *self.state.actions_of(self.seat)):
                raise RandolphError("That move is not legal now.")
            self._table.notes.sealed.append((self.seat, action))

    def title(self, seat: int) -> str:
        name = self._table.seating.name_of(seat)
        return f"{name} ({super().title(seat)})" if name else super().title(seat)

    def timer(self) -> Timer | None:
        """Everyone sees the hourglass."""
        return self._table.timer()
