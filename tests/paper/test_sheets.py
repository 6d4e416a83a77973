"""The layout, the words taken from a chapter, the command, and the pages that Chromium prints."""

import re

import pytest

from randolph_sim import cli, locator
from randolph_sim.build import sources
from randolph_sim.errors import RandolphError
from randolph_sim.games import catalog, printing
from randolph_sim.paper.ink import on_white, repainted
from randolph_sim.paper.kit import Board, Kit, flat
from randolph_sim.paper.layout import lay_out, tiling
from randolph_sim.paper.wording import wording
from randolph_sim.scene.pieces import shadow
from randolph_sim.scene.svg import circle, join, rect, text
from randolph_sim.widgets import BUILDING, chapter, print_index
from tests import processes

PRINTABLE = [slug for slug in catalog.slugs() if printing.has_sheet(slug)]
DOT = circle(0, 0, 1, "#123456")
whole_catalog = pytest.mark.skipif(bool(catalog.only()), reason="needs games that RANDOLPH_ONLY leaves out")
CHAPTER = """# 1 · Hop

## Rules

Hop to the [goal](other.md). [On the screen, touch [it](#it).]{.screen-only} Take the keys from 1 to
5. Dr. Who scores $N^2$, or \\$5 <b>.

```{code-cell} ipython3
## not a heading
```

1. **Throw.** [Press Hint
   first.]{.screen-only}
2. Move [(option `far`)]{.screen-only}.
3. [Wait.]{.screen-only}

{.screen-only}
See **Set-up**.

{.screen-only}
### The trainer

It sets problems.

#### Grades

There are six.

### Winning

Arrive.

## Sources and rulings

From the magazine:

| Ruling | Basis |
| --- | --- |
| Red starts [(option `first`)]{.screen-only}. [A game stops after 9 turns.]{.screen-only} | Ours. |
| [With the option `x`, anything.]{.screen-only} | Ours. |
"""
# The ink of each piece, in mm beyond its cut lines. getBBox leaves out strokes, and is loose round what is turned.
OVERHANG = """([markup, width, height]) => {
    document.body.innerHTML = `<svg>${markup}</svg>`;
    return Math.max(...[...document.querySelector("svg").children].map((face) => {
        const box = face.getBBox();
        const across = Math.max(-box.x, box.x + box.width), down = Math.max(-box.y, box.y + box.height);
        return Math.max(across - width / 2, down - height / 2);
    }));
}"""


@pytest.mark.parametrize(
    ("width", "height", "expected"),
    [(188, 244, (1, 1, False)), (244, 188, (1, 1, True)), (240, 240, (2, 1, False)), (480, 370, (2, 2, True))],
)
def test_a_board_takes_the_fewest_pages(width, height, expected):
    assert tiling(Board("Board", DOT, (0, 0, 2 * width, 2 * height), 0.5)) == expected


def test_the_parts_of_a_board_meet():
    pages = lay_out(Kit([Board("Board", DOT, (10, 20, 600, 800), 0.5)])).pages
    windows = [re.search(r'viewBox="([^"]*)"', page)[1] for page in pages]
    assert windows == ["10 20 300 400", "310 20 300 400", "10 420 300 400", "310 420 300 400"]


def test_pieces_are_split_only_to_save_a_page():
    board = Board("Board", DOT, (0, 0, 188, 188), 1)
    # Below the board there is room for two rows of nine, and a page holds twelve rows.
    for count, expected in [(27, [0, 27]), (126, [18, 108])]:
        pages = lay_out(Kit([board, flat("Dots", [DOT] * count, 2, 20)])).pages
        assert [pages[0].count("<use") - 1, pages[1].count("<use")] == expected


def test_a_piece_larger_than_a_page_is_refused():
    with pytest.raises(ValueError, match="Giants cannot fit a page"):
        lay_out(Kit([flat("Giants", [DOT], 2, 200)]))


def test_repainting_spares_lettering_and_other_colours():
    art = join([rect(0, 0, 1, 1, "#000080"), DOT, text("a", 0, 0, 1, "#000080"), text("b", 0, 0, 1, "#ffffff")])
    fills = re.findall(r'fill="(.*?)"', repainted(art, blank=["#000080"], inked=["b"]))
    assert fills == ["#fff", "#123456", "#000080", "#2a211c"]
    assert on_white(join([shadow(3, 2), DOT])) == DOT


def test_a_sheet_takes_the_chapters_words_less_those_marked_as_screen_only():
    found = wording(CHAPTER)
    assert " ".join(re.sub(r"</?(p|ol|strong|em)>", "", found.rules).split()) == (
        "Hop to the goal. Take the keys from 1 to 5. Dr. Who scores N², or $5 &lt;b&gt;. "
        "<li>Throw.</li> <li>Move.</li> <h3>Winning</h3> Arrive."
    )
    assert (found.sources, found.rulings) == ("From the magazine:", ["Red starts."])
    with pytest.raises(RandolphError, match="## Rules"):
        wording("# Hop")
    with pytest.raises(RandolphError, match="`hops`"):
        wording(CHAPTER.replace("Arrive.", "Arrive in {glue:text}`hops`."))


@whole_catalog
def test_the_command_writes_a_sheet_that_stands_alone(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert cli.main(["print", "foxy"]) == cli.main(["print", "foxy", "--out", "f.html"]) == 0
    page = (tmp_path / "f.html").read_text(encoding="utf-8")
    assert page == (tmp_path / "foxy.html").read_text(encoding="utf-8")
    assert "<h1>Foxy</h1>" in page
    assert not re.findall(r'(?:src|href)="(?!#|data:)', page)


@whole_catalog
def test_the_command_replaces_only_a_sheet_that_nobody_has_edited(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    out = tmp_path / "foxy.html"
    assert cli.main(["print", "push-over", "--out", "foxy.html"]) == cli.main(["print", "foxy"]) == 0
    for own in (out.read_bytes().replace(b"<h1>Foxy", b"<h1>Our Foxy"), b"my notes"):
        out.write_bytes(own)
        assert cli.main(["print", "foxy"]) == 2
        assert "It was left as it is" in capsys.readouterr().err and out.read_bytes() == own


@whole_catalog
def test_a_sheet_that_cannot_be_written_whole_leaves_things_as_they_were(tmp_path):
    assert cli.main(["print", "foxy", "--out", str(tmp_path / "old.html")]) == 0
    before = (tmp_path / "old.html").read_bytes()
    for name in ("old.html", "new.html"):
        command = [*processes.RANDOLPH, "print", "push-over", "--out", name]
        done = processes.run(command, cwd=tmp_path, preexec_fn=processes.with_room_for(1000))
        assert done.returncode == 2 and "cannot be written" in done.stderr
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"old.html": before}


@whole_catalog
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["mausefieber"], "no print-and-play sheet. The mice are steered by magnets"),
        (["foxi"], "foxy"),
        (["foxy", "--out", "foxy.pdf"], "must end in .html"),
        (["foxy", "--out", "nowhere/foxy.html"], "No such file or directory"),
    ],
)
def test_the_command_refuses_with_the_cause(arguments, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert cli.main(["print", *arguments]) == 2
    assert cause in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


@whole_catalog
def test_the_book_links_to_each_sheet_or_says_why_there_is_none(monkeypatch):
    monkeypatch.setenv(BUILDING, "1")
    assert 'href="../print/foxy.html"' in chapter.facts("foxy").data
    assert 'href="../print/twin-planets.html"' in chapter.facts("twin-planets").data
    assert "magnets" in chapter.facts("mausefieber").data
    assert sorted(re.findall(r'href="print/(.*?)\.html"', print_index.sheets())) == PRINTABLE
    assert 'href="chapters/53-mausefieber.html"' in print_index.without_sheets()


def test_no_kit_is_sent_to_the_browser():
    sent = [name for folder in sources.game_folders()[:3] for name in sources.game_files(folder, browser=True)]
    assert sent
    assert not [name for name in sent if "/paper/" in name]


def test_the_built_book_has_the_sheets(built_book):
    assert sorted(path.stem for path in built_book.glob("print/*.html")) == PRINTABLE


def pages_of(page, paper):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))


@pytest.mark.parametrize(
    "slug", [pytest.param(slug, marks=[] if slug == "foxy" else [pytest.mark.slow]) for slug in PRINTABLE]
)
def test_a_sheet_fits_a4_and_letter_and_a_phone(slug, open_page):
    page, kit = open_page(width=360), printing.kit_of(slug)
    page.set_content(printing.sheet(slug, locator.book_dir()))
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.add_style_tag(content=".words { display: none }")
    page.add_style_tag(content=".plate:first-of-type { break-before: auto }")
    for paper in ("A4", "Letter"):
        assert pages_of(page, paper) == len(lay_out(kit).pages)
    # Chromium would shrink a page that was too wide. A4 leaves 190 mm, at 96 pixels to the inch.
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 718, "height": 900})
    assert page.evaluate("document.documentElement.scrollWidth") <= 718
    page.add_style_tag(content=".words { display: block } .plate { display: none }")
    assert pages_of(page, "Letter") <= 2
    for part in kit.cutouts():
        markup = "".join(f"<g>{on_white(face)}</g>" for face in set(part.faces))
        allowed = 2 if "rotate(45)" in markup else 0.3
        assert page.evaluate(OVERHANG, [markup, part.width, part.height]) < allowed, part.name
