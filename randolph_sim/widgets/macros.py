"""The widgets' shared HTML: `PARTS` for the dashboards, and `BOOK` for the book's pages."""

from randolph_sim.templating import Macros

PARTS = Macros("widgets/templates/parts.html")
BOOK = Macros("widgets/templates/book.html")
