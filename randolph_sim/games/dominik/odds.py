"""The odds of the family's deck."""

from randolph_sim.games._pairs.odds import UNAFFECTED_BY, experiments, more_experiments

__all__ = ["UNAFFECTED_BY", "experiments", "more_experiments"]
