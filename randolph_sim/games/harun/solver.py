"""The best score of the position in the options `moons`, `planets` and `dice`."""

from randolph_sim.games._corona.solving import solve

OPTIONS = ["moons", "planets", "dice", "scoring"]
UNAFFECTED_BY = ["clock", "target", "max_rounds", "problems", "equal_turns"]

__all__ = ["OPTIONS", "UNAFFECTED_BY", "solve"]
