"""How Due Secoli di Guerre's actions are numbered and named."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.actions import Actions
from randolph_sim.games.due_secoli_di_guerre.cup import HIGHEST, LOWEST, THROWS
from randolph_sim.games.due_secoli_di_guerre.field import ARMY

MOST_UNITS: Final[int] = 4 * ARMY
# Fifteen units carry thirty flags only if as many have one flag as have three.
MIXES: Final = [[ends, ARMY - 2 * ends, ends] for ends in range(ARMY // 2 + 1)]

UNITS: Final = [str(unit + 1) for unit in range(MOST_UNITS)]

FIXED: Final = Actions()  # the moves, which follow, depend on the map
DICE: Final = FIXED.many("dice {0[0]}-{0[1]}", THROWS)  # they come first, so a throw's number is its action
MUSTER: Final = FIXED.many("muster {0[0]}-{0[1]}-{0[2]}", MIXES)
CLAIM: Final = FIXED.numbers("claim {}", LOWEST, HIGHEST)
DONE: Final = FIXED.one("done")
ADVANCE: Final = FIXED.one("all forward")
SHAKE_AGAIN: Final = FIXED.one("shake again")
RETREAT: Final = FIXED.one("retreat")
CALL: Final = FIXED.one("call")
FIGHT_ON: Final = FIXED.one("fight on")
KEEP_TURN: Final = FIXED.one("keep the turn")
CEDE_TURN: Final = FIXED.one("cede the turn")
SHELL: Final = FIXED.many("shell unit {}", UNITS)
ATTACK: Final = FIXED.many("unit {} attacks {}", UNITS, UNITS)
