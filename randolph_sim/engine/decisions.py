"""The kinds of decision that a state can have open. `State.decision` says which one it is."""

from typing import Final, Literal

Decision = Literal["none", "turn", "timed", "window", "live", "aside", "interval"]

NO_DECISION: Final = "none"  # chance is to move, or the game is over
TURN: Final = "turn"  # one seat chooses, at leisure
TIMED: Final = "timed"  # one seat chooses before `State.timer` runs out
WINDOW: Final = "window"  # several seats choose, at leisure, and none sees another's choice
LIVE: Final = "live"  # a window that closes after `State.tick_ms`; a seat that has not chosen by then waits
ASIDE: Final = "aside"  # a seat may speak out of turn, and otherwise waits
INTERVAL: Final = "interval"  # a pause, as between rounds, in which the choice changes nothing
