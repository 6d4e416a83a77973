"""The notebooks that a reader keeps: their Markdown, their files, and that the real book's run."""

import json
import re
import shutil

import nbformat
import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt
from playwright.sync_api import expect

from randolph_sim import cli, locator
from randolph_sim.build import downloads, installing, keeping, notebooks
from randolph_sim.build.book import build_book, write_notebooks
from randolph_sim.errors import RandolphError
from tests import browser as web
from tests.site import tiny
from tests.site.pages import CHAPTERS, OVERFLOW
from tests.site.shell import PAGES, ipython, run_cells

MYST = re.compile(r"\{[a-z:-]+\}`|\{glue|```\{|:::|\{\{|\{\.[a-z]|^\(.*\)=$|^: |\[\^", re.M)
WIDGET = "application/vnd.jupyter.widget-view+json"
OFFERED = [page for page in PAGES if "download: false" not in page.read_text(encoding="utf-8")]
OTHER = tiny.notebook("# Other\n\n(far)=\n## Far away (really)\n\n## Near")


def converted(tmp_path, text):
    root = tiny.write_book(tmp_path, {"chapters/01-a.md": tiny.notebook(text), "chapters/02-b.md": OTHER})
    pages = notebooks.read_pages(root / "book", root / "data")
    downloads.write_notebooks(pages, root / "_config.yml", "", tmp_path / "out")
    return nbformat.read(tmp_path / "out" / "01-a.ipynb", 4).cells[1].source


@pytest.mark.parametrize(
    ("myst", "plain"),
    [
        ("{.screen-only}\nA [b *c*]{.screen-only}\nd&nbsp;\\* `{x}`", "A b *c* d&nbsp;\\* `{x}`"),
        (
            ":::{admonition} Solution\n:class: dropdown\n\nIt is $1 +\n2$.\n:::",
            "<details>\n<summary><b>Solution</b></summary>\n\nIt is $1 + 2$.\n\n</details>",
        ),
        ("3. a\n\n   ```{tip} Look\n   out\n   ```", "3. a\n\n   > **Tip**\n   >\n   > Look out"),
        ("Term\n: Its sense", "**Term**\n\n> Its sense"),
        ("\\begin{align}\na &= b\n\\end{align}", "$$\\begin{align} a &= b \\end{align}$$"),
        ("| a | b |\n| - | -: |\n| x\\|y | $P(a\\|b)$ |", "| a | b |\n| :-- | --: |\n| x\\|y | $P(a\\vert b)$ |"),
        ("a[^n]\n\n[^n]: Note", "a<sup>1</sup>\n\n<sup>1</sup> Note"),
        (
            "[](02-b.md), [x](02-b.md#near), {ref}`y <far>`, [z](../index.md), <https://example.org/a.md>",
            "[Other](02-b.ipynb), [x](02-b.ipynb#Near), [y](02-b.ipynb#Far-away-%28really%29), z, "
            "[https://example.org/a.md](https://example.org/a.md)",
        ),
        ("## Own part\n\n% unseen\n[up](#own-part)", "## Own part\n\n[up](#Own-part)"),
        ("{{ install }}", "```sh\npip install jupyterlab .\n```"),
    ],
)
def test_myst_becomes_plain_markdown(tmp_path, myst, plain):
    assert converted(tmp_path, myst) == plain


def test_a_number_that_no_cell_gives_is_named(tmp_path):
    with pytest.raises(RandolphError, match=r"01-a\.md quotes 'lost'"):
        converted(tmp_path, "{glue:text}`lost`")


def test_only_a_notebook_that_is_as_it_was_written_is_replaced(tmp_path):
    def edition(text):
        return keeping.sealed(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(text, id="one")]))

    made, out = tmp_path / "made", tmp_path / "out"
    made.mkdir(), out.mkdir()
    old, new = edition("'old'"), edition("'new é'")
    ran = old.replace(b'"execution_count": null', b'"execution_count": 1')
    mine = {"edited": old.replace(b"old", b"odd"), "ran": ran, "list": b"[]", "binary": b"\xff\x00\x01"}
    for name, content in {**mine, "untouched": old, "empty": b""}.items():
        (out / f"{name}.ipynb").write_bytes(content)
    for name in [*mine, "untouched", "empty", "missing"]:
        (made / f"{name}.ipynb").write_bytes(new)
    log = []
    keeping.copy_out(made, out, log.append)
    found = {path.stem: path.read_bytes() for path in out.iterdir()}
    assert found == {**mine, "untouched": new, "empty": new, "missing": new}
    assert [line.partition(".")[0] for line in log] == sorted(mine)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["notebooks"], "DIR"),
        (["notebooks", ""], "empty"),
        (["notebooks", "file"], "is a file"),
        (["notebooks", "file/below"], "cannot be written"),
        (["notebooks", str(locator.book_dir() / "new")], "own sources"),
        *(
            (["build", "--source-url", url], "https://")
            for url in ("", "javascript:alert(1)", "example.org", "https://", "https://a b", "http://[", "http://a\nb")
        ),
        (["build", "--source-url", "https://me:secret@example.org"], "password"),
    ],
)
def test_bad_input_gets_one_message(tmp_path, monkeypatch, capsys, arguments, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "file").touch()
    assert cli.main(arguments) == 2
    (message,) = capsys.readouterr().err.splitlines()
    assert cause in message and "secret" not in message


def test_a_wheel_is_installed_as_it_is_and_anything_else_through_git():
    assert installing.command("https://example.org/r.whl") == 'pip install jupyterlab "https://example.org/r.whl"'
    assert installing.command("https://example.org/r") == 'pip install jupyterlab "git+https://example.org/r"'


@pytest.mark.slow
def test_the_source_is_linked_only_in_the_build_that_names_it_and_nothing_runs_twice(tmp_path, monkeypatch):
    monkeypatch.setenv("RANDOLPH_CACHE", str(tiny.new_cache(tmp_path / "cache")))
    monkeypatch.delenv("RANDOLPH_ONLY", raising=False)
    sums = tiny.notebook(
        "# Sums\n\nIt is {glue:text}`sum`, or {glue:text}`odd`.\n\n{{ source }}\n\n{{ install }}",
        "from randolph_sim.widgets import chapter\nchapter.say(sum=6 * 700, odd='<b>*')",
    )
    root, out, log = tiny.write_book(tmp_path / "root", {"chapters/01-sums.md": sums}), tmp_path / "out", []
    with monkeypatch.context() as without_node:
        without_node.setenv("PATH", "")
        kept = write_notebooks(tmp_path / "kept", print, root=root) / "01-sums.ipynb"
    assert r"It is 4,200, or \<b\>\*." in nbformat.read(kept, 4).cells[1].source

    build_book(out, log.append, root=root, source_url='https://example.org/a_b?c&copy="<i>$(x){{y}}')
    safe = "https://example.org/a_b?c&copy=%22%3Ci%3E%24%28x%29%7B%7By%7D%7D"
    page = BeautifulSoup((out / "chapters" / "01-sums.html").read_text(), "html.parser").article
    assert page.find("a", href=safe) and f'"git+{safe}"' in page.text
    assert f'"git+{safe}"' in nbformat.read(out / "notebooks" / kept.name, 4).cells[0].source

    build_book(out, log.append, root=root)
    assert "example.org" not in (out / "chapters" / "01-sums.html").read_text()
    assert (out / "notebooks" / kept.name).read_bytes() == kept.read_bytes()
    assert not [line for line in log if "01-sums" in line]


def test_the_link_downloads_the_notebook_on_a_phone_under_any_path(open_page, built_book):
    name = next(name for name in CHAPTERS if name[9:-5] in [page.stem for page in OFFERED])
    with web.file_server(built_book.parent) as url:
        page = open_page(f"{url}{built_book.name}/{name}", width=360, height=740, java_script_enabled=False)
        link = page.get_by_role("link", name="Download this page as a notebook")
        link.scroll_into_view_if_needed()
        expect(link).to_be_in_viewport(ratio=1)
        assert page.evaluate(OVERFLOW) <= 0
        with page.expect_download() as download:
            link.click()
        assert download.value.path().read_bytes() == (built_book / "notebooks" / f"{name[9:-5]}.ipynb").read_bytes()
        page.get_by_role("link", name="Get the package to run it").click()
        expect(page.locator("article")).to_contain_text("not on PyPI")


@pytest.mark.slow
@pytest.mark.parametrize("page", OFFERED, ids=lambda page: page.stem)
def test_a_downloaded_notebook_runs_from_top_to_bottom(page, built_book, tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    monkeypatch.chdir(tmp_path)
    text = shutil.copy(built_book / "notebooks" / f"{page.stem}.ipynb", tmp_path / "mine.ipynb").read_text()
    nbformat.validate(json.loads(text))
    assert str(locator.root()) not in text and "remove-" not in text
    cells = nbformat.reads(text, 4).cells
    prose = "\n\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    assert not MYST.findall(re.sub(r"\$\$?[^$]+\$\$?", "", prose))
    for link in BeautifulSoup(MarkdownIt().render(prose), "html.parser").select("a:not([href^=http], [href^='#'])"):
        assert (built_book / "notebooks" / link["href"].partition("#")[0]).is_file(), link

    code = [cell for cell in cells if cell.cell_type == "code"]
    assert not any(cell.outputs or cell.execution_count for cell in code)
    with ipython() as shell:
        results = run_cells(shell, [cell.source for cell in code])
    for cell, shown in zip(code, results, strict=True):
        assert all("text/plain" in output for output in shown), cell.source
        assert not any(re.search(r'href="(\.\./|[\w-]+\.html)', output.get("text/html", "")) for output in shown)
        last = re.findall(r"^chapter\.(\w+)", cell.source, re.M)[-1:]
        if last in (["board"], ["lab"], ["exercise"], ["puzzles"]):
            assert WIDGET in shown[-1]
        elif last in (["table"], ["ladder"]):
            assert 'class="dataframe"' in shown[-1]["text/html"]
        elif last == ["plot"]:
            assert [output["text/plain"][:7] for output in shown if "image/svg+xml" in output] == ["<Figure"]
