"""Why a touch on Turbo Car's circuit plays no move."""

from randolph_sim.engine.grid import OFF
from randolph_sim.games.turbo_car.rules import LINE_UP, PICKING, READY, ROLL_OFF, STALL, TurboCarState
from randolph_sim.games.turbo_car.track import BLUE, BOARD, RED
from randolph_sim.games.turbo_car.ui import art
from randolph_sim.scene.touch import Touch

NO_DIE = {
    RED: "A run across or down the board needs a red die, and you have none to use.",
    BLUE: "A diagonal run needs a blue die, and you have none to use.",
}


def why_not(state: TurboCarState, touch: Touch) -> str:
    cell = touch.nearest({cell: art.point_at(cell) for cell in state.track.points}, art.PITCH)
    if state.phase == ROLL_OFF:
        return "First everyone throws five dice, to settle the order of the start."
    if state.phase == LINE_UP:
        return "A car starts on a free space of the grid: one of the white boxes behind the line."
    if state.phase == READY:
        return "Throw first. The dice say which lines you may drive along."
    if state.phase == PICKING:
        return "First choose which of your own two cars will use these dice."
    if state.xs >= STALL:
        return "With three X you have stalled, and cannot move in this turn."
    return "A car must stay on the track." if cell is None else _why_not_drive(state, cell)


def _why_not_drive(state: TurboCarState, end: int) -> str:
    start = state.cells[state.car]
    across, down = abs(BOARD.x(end) - BOARD.x(start)), abs(BOARD.y(end) - BOARD.y(start))
    if end == start:
        return "There is no need to pick up your car. Touch the marked point where it should stop."
    if across and down and across != down:
        return "Each die is one straight run along a line. To turn, stop and use another die."
    direction, here = BOARD.direction(start, end), start
    if not state.left[direction % 2]:
        return NO_DIE[direction % 2]
    while here != end:
        here = state.track.linked(here, direction)
        if here == OFF:
            return "The line ends before that point, and a car cannot cross the grass."
        if here in state.cells:
            return "Another car blocks that line. You must stop short of it, or go round."
    return ""
