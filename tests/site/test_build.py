"""The builder, on a tiny book."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from randolph_sim.build import vendor
from randolph_sim.build.book import Build, build_book
from randolph_sim.errors import RandolphError
from tests.site import tiny

pytestmark = pytest.mark.slow

SUM = tiny.notebook(
    "# Sums\n\nIt is {glue:text}`answer`. See [the front](../index.md).",
    "import sys\nfrom myst_nb import glue\nglue('answer', 6 * 7, display=False)\nprint(sys.prefix)",
    "import os\nos.system('echo from a shell')",
)


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    folder = tiny.new_cache(tmp_path / "cache")
    monkeypatch.setenv("RANDOLPH_CACHE", str(folder))
    return folder


def test_two_builds_at_once_make_one_book_with_this_python_and_it_is_not_built_again(tmp_path, monkeypatch):
    root = tiny.write_book(tmp_path / "root", {"chapters/01-sums.md": SUM})
    foreign = tmp_path / "jupyter" / "kernels" / "python3"
    foreign.mkdir(parents=True)
    (foreign / "kernel.json").write_text(json.dumps({"argv": ["false"], "display_name": "Other", "language": "python"}))
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path / "jupyter"))
    sources_before = sorted(root.rglob("*"))

    log = []
    with ThreadPoolExecutor() as pool:
        books = list(pool.map(lambda name: build_book(tmp_path / name, log.append, root=root), ["one", "two"]))
    assert log.count("Typesetting the pages") == 1
    for book in books:
        page = (book / "chapters" / "01-sums.html").read_text()
        assert ">42<" in page
        assert sys.prefix in page
        assert 'href="../index.html"' in page
        assert 'data-games=""' in page
    assert sorted(root.rglob("*")) == sources_before

    log.clear()
    build_book(None, log.append, root=root)
    assert log == ["The book is up to date"]


def test_a_build_that_hangs_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr("randolph_sim.build.book.SILENT_SECONDS", 1)
    build = Build(tiny.write_book(tmp_path, {"chapters/01-sums.md": SUM}))
    with build.workspace.lock(), pytest.raises(RandolphError, match="made no progress"):
        build.run(lambda text: None)


def test_an_interrupted_build_resumes_and_replaces_only_the_books_own_files(tmp_path):
    root = tiny.write_book(tmp_path / "root", {"chapters/01-sums.md": SUM})
    build = Build(root)
    with pytest.raises(RandolphError, match="interrupted"):
        build.run(lambda text: build.stop() if text == "Typesetting the pages" else None)

    out = tmp_path / "out"
    out.mkdir()
    for name, text in {"old.html": "", "CNAME": "mine", ".randolph-files": "old.html\n../outside"}.items():
        (out / name).write_text(text)
    (tmp_path / "outside").touch()
    log = []
    build_book(out, log.append, root=root)
    assert not [line for line in log if "01-sums" in line]
    assert ">42<" in (out / "chapters" / "01-sums.html").read_text()
    assert not (out / "old.html").exists()
    assert (out / "CNAME").read_text() == "mine"
    assert (tmp_path / "outside").exists()

    listed = out / ".randolph-files"
    listed.write_text(listed.read_text().replace("chapters/01-sums.html", ""))
    (out / "chapters" / "01-sums.html").write_text("mine")
    with pytest.raises(RandolphError, match="one of yours by that name"):
        build_book(out, log.append, root=root)
    assert (out / "chapters" / "01-sums.html").read_text() == "mine"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (tiny.notebook("# Bad", "1 / 0"), "book/chapters/01-bad.md failed with ZeroDivisionError: division by zero"),
        ("# Bad\n\n[gone](gone.md)\n", r"book/chapters/01-bad.md:3: WARNING: .*gone"),
        (tiny.notebook("# Bad", "import os; os._exit(1)"), "stopped .*01-bad.md"),
        ("# Bad\n\n$\\nonsense$\n", r"01-bad.html has a formula .*\\nonsense"),
        ("""# Bad\n\n<div data-randolph='{"game": "ludo"}'></div>\n""", "01-bad.*'ludo'"),
    ],
    ids=["cell", "link", "kernel", "formula", "game"],
)
def test_a_faulty_page_fails_the_build_by_name(tmp_path, text, cause):
    root = tiny.write_book(tmp_path / "root", {"chapters/01-bad.md": text})
    with pytest.raises(RandolphError, match=cause):
        build_book(tmp_path / "out", print, root=root)
    assert not (tmp_path / "out").exists()


def test_a_destination_with_other_files_is_refused_untouched(tmp_path):
    letter = tmp_path / "letter.txt"
    letter.write_text("Dear Alex")
    with pytest.raises(RandolphError, match="not a book"):
        build_book(tmp_path)
    with pytest.raises(RandolphError, match="is a file"):
        build_book(letter)
    assert letter.read_text() == "Dear Alex"


def test_a_cache_that_cannot_be_written_is_named(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("RANDOLPH_CACHE", str(tmp_path / "file" / "cache"))
    with pytest.raises(RandolphError, match="Set RANDOLPH_CACHE"):
        build_book(root=tiny.write_book(tmp_path / "root", {}))


@pytest.mark.parametrize(
    ("npm", "cause"),
    [
        (None, "needs npm, .* Install Node.js"),
        ("echo no network >&2; exit 1", "npm pack temml.* failed:\nno network"),
        (f"echo other > {vendor.TEMML.folder_name}.tgz", "wrong checksum"),
    ],
)
def test_a_missing_or_failing_npm_is_named(tmp_path, monkeypatch, npm, cause):
    monkeypatch.setenv("RANDOLPH_CACHE", str(tmp_path / "empty"))
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(vendor.sysconfig, "get_path", lambda name: str(tmp_path))
    if npm:
        (tmp_path / "npm").write_text(f"#!/bin/sh\n{npm}\n")
        (tmp_path / "npm").chmod(0o755)
    with pytest.raises(RandolphError, match=cause):
        vendor.fetch(vendor.TEMML, print)
