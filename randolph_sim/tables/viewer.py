"""One seat's access to a table's match, or a spectator's."""

from typing import TYPE_CHECKING

from randolph_sim.engine.decisions import WINDOW
from randolph_sim.engine.game import Timer
from randolph_sim.play.viewer import Viewer

if TYPE_CHECKING:
    from randolph_sim.tables.table import SharedTable


class SeatViewer(Viewer):
    def __init__(self, table: "SharedTable", seat: int | None) -> None:
        super().__init__(table.match, [] if seat is None else [seat])
        self._table = table

    @property
    def can_hint(self) -> bool:
        return self._table.notes.hints and super().can_hint

    @property
    def can_undo(self) -> bool:
        """Whether this seat may ask for it. The end has shown everyone the seed."""
        return bool(self.seats) and self._match.can_undo and not self.state.is_terminal()

    def choosers(self) -> list[int]:
        """In a window all choose at once, and not in the order of the poll."""
        if self.state.decision() == WINDOW:
            return [seat for seat in self.seats if seat in self._table.unsealed()]
        return super().choosers()

    def title(self, seat: int) -> str:
        name = self._table.seating.name_of(seat)
        return f"{name} ({super().title(seat)})" if name else super().title(seat)

    def timer(self) -> Timer | None:
        """Everyone sees the hourglass."""
        return self._table.timer()
