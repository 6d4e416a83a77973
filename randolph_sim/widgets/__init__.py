"""The board and "Run it yourself" as widgets, what chapters display, and the dashboards' panels."""

BUILDING = "RANDOLPH_BUILDING"  # is in the environment of the kernels that run the book's pages for its build
