"""Other frameworks and protocols. Each module but `geister` needs the extra of its name."""

GEISTER_TIMEOUT = 660  # seconds. The competition's server lets the other side think for up to 610.
