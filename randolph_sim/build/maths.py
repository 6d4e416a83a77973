"""Turns the pages' formulas into MathML, which browsers typeset with no script."""

import html
import json
import re
import shutil
import unicodedata
from collections.abc import Callable, Mapping
from pathlib import Path

from randolph_sim.build import fonts, vendor
from randolph_sim.build.errors import BuildError

SCRIPT = Path(__file__).with_name("typeset.mjs")
# As Sphinx leaves it for MathJax: the element, perhaps an equation's number, and TeX, in brackets unless it is amsmath.
FORMULA = re.compile(
    r'(?P<before><(?P<tag>span|div) class="[^"]*\bmath notranslate[^>]*>\s*(?:<span class="eqno">.*?</span>)?)'
    r"\s*(?P<tex>\\[^<]*)(?P<end></(?P=tag)>)(?P<stop>[.,;:?!)]*)"
)
BRACKETS = re.compile(r"\\[(\[](.*)\\[)\]]\s*", re.DOTALL)
SPLIT = re.compile(r"\\begin\{split\}(\s*\\begin\{.*)\\end\{split\}", re.DOTALL)  # Sphinx's, around what has its own
ITALICS = [*range(0x1D434, 0x1D468), *range(0x1D6E2, 0x1D71C), 0x210E]  # in which browsers set a one-letter name
UNWRITTEN = "√−"  # drawn by the browser, though no formula's text has them
STYLE = """
@font-face { font-family: "Book maths"; src: url("maths.woff") format("woff"); font-display: swap; }
math { font-family: "Book maths", math; }
span.math { white-space: nowrap; }
div.math { margin-bottom: 1rem; padding-block: 0.25rem; }
div.math > math.tml-display { width: max-content; margin-inline: auto; }
"""


def typeset(pages: Mapping[str, str], folder: Path, report: Callable[[str], None]) -> dict[str, str]:
    """The pages with MathML in place of TeX. Writes its style sheet into `folder`, with a font that few phones have."""
    temml, font = vendor.fetch(vendor.TEMML, report), vendor.fetch(vendor.MATHS_FONT, report)
    places = {_formula(found): name for name, page in pages.items() for found in FORMULA.finditer(page)}
    results = json.loads(vendor.run_script(SCRIPT, [temml], json.dumps(list(places)).encode()))
    mathml: dict[tuple[str, bool], str] = {}
    for (formula, name), result in zip(places.items(), results, strict=True):
        if "error" in result:
            raise BuildError(f"The page {name} has a formula that cannot be typeset: {formula[0]}\n{result['error']}")
        mathml[formula] = result["mathml"]

    used = set(html.unescape(re.sub("<[^>]*>", "", "".join(mathml.values()))) + UNWRITTEN)
    used |= {letter for letter in map(chr, ITALICS) if unicodedata.normalize("NFKC", letter) in used}
    fonts.write_subset(next(font.glob("*.woff")), sorted(used), folder / "maths.woff")
    shutil.copyfile(temml / "Temml.woff2", folder / "Temml.woff2")
    (folder / "maths.css").write_bytes((temml / "Temml-Local.css").read_bytes() + STYLE.encode())
    (folder / "maths.LICENSE.txt").write_bytes(b"\n\n".join((each / "LICENSE").read_bytes() for each in (temml, font)))

    def replace(found: re.Match[str]) -> str:
        """Punctuation goes inside, or a line could begin with it."""
        return found["before"] + mathml[_formula(found)] + found["stop"] + found["end"]

    return {name: FORMULA.sub(replace, page) for name, page in pages.items()}


def _formula(found: re.Match[str]) -> tuple[str, bool]:
    tex = html.unescape(found["tex"])
    for wrapping in (BRACKETS, SPLIT):
        if inside := wrapping.fullmatch(tex):
            tex = inside[1]
    return tex, found["tag"] == "div"
