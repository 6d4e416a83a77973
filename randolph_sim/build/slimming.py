"""Takes out of the theme what the book does not use."""

import re
import shutil
from collections.abc import Mapping
from pathlib import Path

from randolph_sim.build import fonts

# The icons' script is 1.5 MB, and watches every change to the page, a board's too. The font has the same icons.
ICON_SCRIPT = re.compile(r"<script [^>]*/fontawesome\.js[^>]*></script>")
# The theme puts the index on every page, for a search as you type that is switched off.
SEARCH_SCRIPTS = re.compile(r'<script src="[^"]*(?:searchtools|language_data|searchindex)\.js[^>]*></script>')
HOST_SCRIPT = re.compile(r"<script [^>]*/randolph/host\.js[^>]*></script>")
ICON_RULE = re.compile(r'(?<=\})((?:\.fa-[\w-]+(?:::?before)?,?)+)\{(?:content|--fa):"[^"]*"(?:;--fa--fa:"[^"]*")?\}')
ICON_NAME = re.compile(r"\bfa-[a-z0-9-]+")
ICON_SOURCES = re.compile(r"src:url\(([^)]*/fa-[\w-]+)\.woff2\)[^;}]*")
PRIVATE_CHARACTER = re.compile(r"([\ue000-\uf8ff])|\\([ef][0-9a-f]{3})\b")
# The book has no such panel behind output, and this :has() would search a board at every move.
DARK_PANEL = "html[data-theme=dark] .bd-content div.cell_output .text_html:not(:has(table.dataframe)),"
UNUSED = ("**/*.map", "scripts/fontawesome.js*", "*thebe*", "*macros.html", "images/logo_*")


def slim(pages: Mapping[str, str], static: Path) -> dict[str, str]:
    """The pages without the scripts that they do not need. Removes unused files, and the icons that nothing names."""
    for pattern in UNUSED:
        for path in static.glob(pattern):
            path.unlink()
    shutil.rmtree(static / "locales")
    scripts = [path.read_text(encoding="utf-8") for path in static.rglob("*.js")]
    _cut_icons(static, {name for text in (*pages.values(), *scripts) for name in ICON_NAME.findall(text)})
    return {
        name: _host_first(ICON_SCRIPT.sub("", page if name == "search.html" else SEARCH_SCRIPTS.sub("", page)))
        for name, page in pages.items()
    }


def _host_first(page: str) -> str:
    """Python takes longest, so its script does not queue behind the theme's thirty files."""
    host = HOST_SCRIPT.search(page)
    return page.replace(host[0], "", 1).replace("</title>", f"</title>{host[0]}", 1) if host else page


def _cut_icons(static: Path, named: set[str]) -> None:
    theme = static / "styles" / "pydata-sphinx-theme.css"
    style = theme.read_text(encoding="utf-8").replace(DARK_PANEL, "")
    style = ICON_RULE.sub(lambda rule: rule[0] if named.intersection(ICON_NAME.findall(rule[1])) else "", style)
    theme.write_bytes(ICON_SOURCES.sub(r'src:url(\1.woff) format("woff")', style).encode())

    styles = "".join(path.read_text(encoding="utf-8") for path in static.rglob("*.css"))
    icons = sorted({character or chr(int(code, 16)) for character, code in PRIVATE_CHARACTER.findall(styles)})
    for font in list(static.glob("vendor/fontawesome/webfonts/*")):
        if font.suffix == ".ttf":
            fonts.write_subset(font, icons, font.with_suffix(".woff"))
        font.unlink()
