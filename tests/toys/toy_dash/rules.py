"""Hold your key to run. First to the far side wins."""

from randolph_sim.engine.actions import Actions
from randolph_sim.engine.game import Game, State
from randolph_sim.engine.info import CAPPED, Info
from randolph_sim.engine.options import Cap

ACTIONS = Actions()
WAIT, RUN = ACTIONS.one("wait"), ACTIONS.one("run")
TICK_MS = 50
LENGTH = 12

INFO = Info(
    slug="toy-dash",
    title="Toy dash",
    players=[2],
    endings={"home": "First home.", CAPPED: "Out of time."},
    options=[Cap("max_ticks", "Limit of ticks", 2000, 1, 100_000)],
)


class Dash(Game):
    def __init__(self, setup):
        super().__init__(setup, ACTIONS, wait=WAIT)

    def new_state(self):
        state = DashState(self)
        state._open_window([0, 1])
        return state


class DashState(State):
    def __init__(self, game):
        super().__init__(game, 0)
        self.places = [0, 0]

    def tick_ms(self):
        return TICK_MS

    def _actions(self, seat):
        return [WAIT, RUN]

    def _close_window(self, seats, choices):
        for seat, choice in zip(seats, choices, strict=True):
            self.places[seat] += choice == RUN
        if LENGTH in self.places:
            self._finish("home", [seat for seat in (0, 1) if self.places[seat] == LENGTH])
        elif self._count_turn():
            self._open_window([0, 1])

    def _features(self):
        return {"places": self.places, "ticks": [self.windows_opened]}

    def _bounds(self):
        return {"places": [(0, LENGTH)], "ticks": [(1, self.game.cap)]}
