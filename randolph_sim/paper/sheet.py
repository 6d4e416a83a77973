"""A game's print-and-play sheet: one page of HTML that needs no other file, and prints on A4 or Letter."""

import math
import re
import zlib
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from randolph_sim.archive.entries import entries
from randolph_sim.archive.vocabulary import vocabulary
from randolph_sim.engine.info import Info
from randolph_sim.errors import RandolphError, quoted
from randolph_sim.paper import layout
from randolph_sim.paper.kit import Kit
from randolph_sim.paper.wording import inline, wording
from randolph_sim.scene.theme import SANS, SERIF
from randolph_sim.writing import write_whole

TYPE_SIZES = [(2500, 11.5), (3500, 10.5), (4400, 9.6), (5600, 8.8), (math.inf, 8.3)]  # letters, and points
ROW = 50  # the letters' worth of room that a row of a table or of the contents wastes

_templates = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"), autoescape=True, undefined=StrictUndefined
)


def save(page: str, out: Path) -> None:
    """A file is replaced only if it is a sheet that nobody has edited, which its last line tells."""
    try:
        if out.exists() and not _is_replaceable(out.read_bytes(), page):
            raise RandolphError(
                f"{quoted(str(out))} exists, and is not a sheet as this command writes it. It was left as it is. "
                "Choose another name with --out, or delete it."
            )
        write_whole(out, page + _seal(page.encode()))
    except OSError as error:
        raise RandolphError(f"The sheet cannot be written to {quoted(str(out))}: {error.strerror}.") from None


def _seal(page: bytes) -> str:
    return f"\n<!-- randolph print {zlib.crc32(page):08x} -->\n"


def _is_replaceable(content: bytes, page: str) -> bool:
    body = content[: -len(_seal(b""))]
    return content in (b"", page.encode(), body + _seal(body).encode())


def render(info: Info, kit: Kit, chapter: Path, in_book: bool = False) -> str:
    entry = next((entry for entry in entries() if entry.slug == info.slug), None)
    graded = entry or info.appendix
    plates, words = layout.lay_out(kit), wording(chapter.read_text(encoding="utf-8"))
    return _templates.get_template("sheet.html").render(
        title=info.title,
        entry=entry,
        players=kit.seats(info.players),
        fidelity=graded and vocabulary()["fidelity"][graded.fidelity],
        source=graded.source if graded else "",
        back=f"../chapters/{chapter.stem}.html" if in_book else None,
        contents=[(part.label, page + 1) for part, page in zip(kit.parts, plates.first_pages, strict=True)],
        has_cutouts=any(part.counted for part in kit.cutouts()),
        needs=kit.also_needed(),
        notes=[inline(note) for note in kit.notes],
        wording=words,
        points=_type_size("".join([words.rules, words.sources, *words.rulings, *kit.notes]), len(kit.parts)),
        credit=kit.credit,
        plates=plates,
        layout=layout,
        sans=SANS,
        serif=SERIF,
    )


def _type_size(markup: str, parts: int) -> float:
    """As large as is likely to keep the words to one page."""
    letters = len(re.sub(r"<[^>]*>", "", markup)) + ROW * (markup.count("<tr>") + parts)
    return next(points for most, points in TYPE_SIZES if letters <= most)
