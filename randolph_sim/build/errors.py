"""The errors of building and serving."""

from randolph_sim.errors import RandolphError


class BuildError(RandolphError):
    """A book that cannot be built. The message names the page or the tool, and the cause."""
