"""Installed outside the checkout, the command serves the same book and writes only to the cache."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
import zlib
from pathlib import Path

import nbformat
import pytest
from uv import find_uv_bin

from randolph_sim import locator
from randolph_sim.build import sources
from tests import browser as web
from tests.board.driver import chapter_of
from tests.games.fingerprints import fingerprints
from tests.site import tiny, wheels
from tests.support import SLUGS

RUN_NOTEBOOK = """
import sys, nbclient, nbformat
nbformat.write(nbclient.execute(nbformat.read(sys.argv[1], 4), timeout=180, startup_timeout=180), sys.argv[1])
"""


def from_git(folder):
    """A repository of the sources as they stand, committed or not."""
    repository = wheels.copy_sources(folder)
    shutil.copyfile(locator.root() / ".gitignore", repository / ".gitignore")
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for command in (["init"], ["add", "."], [*author, "commit", "-m", "Test"]):
        wheels.checked(["git", *command], cwd=repository)
    return f"git+{repository.as_uri()}"


def install(requirement, folder):
    """A new environment with the package alone. It borrows the dependencies from this one, to save their download."""
    venv.create(folder, symlinks=True)
    packages = Path(sysconfig.get_path("purelib", vars={"base": folder}))
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    (folder / "share").symlink_to(Path(sys.prefix) / "share")
    options = ["--no-deps", "--no-build-isolation", "--no-cache", "--compile-bytecode"]
    wheels.checked([find_uv_bin(), "pip", "install", "--python", folder / "bin" / "python", *options, requirement])
    return folder / "bin" / "randolph"


def files(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*") if path.is_file()}


def check_that_a_wheel_holds_the_same(environment, wheel):
    """So that what is true of an install from git is true of one from a wheel."""
    packages = Path(sysconfig.get_path("purelib", vars={"base": environment}))
    with zipfile.ZipFile(wheel) as archive:
        held = {packages / name: archive.read(name) for name in archive.namelist() if not name.endswith("/RECORD")}
    assert [path for path, content in held.items() if not path.is_file() or path.read_bytes() != content] == []
    assert [path for path in files(packages / "randolph_sim") if path not in held and path.suffix != ".pyc"] == []


def headings(page):
    return [line for line in page.splitlines() if line.startswith(("<h1", "<h2", "<h3"))]


@pytest.mark.slow
def test_an_installed_copy_serves_the_same_book_and_writes_only_to_the_cache(built_book, tmp_path):
    command = install(from_git(tmp_path / "source"), tmp_path / "venv")
    shutil.rmtree(tmp_path / "source")
    check_that_a_wheel_holds_the_same(tmp_path / "venv", wheels.build_wheel(tmp_path / "wheel"))
    home, scratch, work = (tmp_path / name for name in ("home", "scratch", "work"))
    for folder in (home, scratch, work):
        folder.mkdir()
    cache = tiny.new_cache(tmp_path / "cache")
    env = {"PATH": os.environ["PATH"], "HOME": str(home), "TMPDIR": str(scratch), "RANDOLPH_CACHE": str(cache)}
    env["RANDOLPH_ONLY"] = SLUGS[0]  # a second build of every chapter takes minutes
    chapter = chapter_of(built_book, SLUGS[0])
    installed = files(tmp_path / "venv")

    with web.Server(work / "log", [str(command), "serve", "--port", "0", "--no-browser"], env) as server:
        server.wait_for_book()
        assert headings(web.fetch(server.url + chapter).decode()) == headings((built_book / chapter).read_text())
        for pattern in ("randolph/core.*.xz", "randolph/board.*.js"):
            (asset,) = (built_book / "_static").glob(pattern)
            served = web.fetch(server.url + asset.relative_to(built_book).as_posix())
            assert zlib.crc32(served) == zlib.crc32(asset.read_bytes()), asset
        # Not the whole book's own sheet, which names fonts that are cut down to other letters.
        sheet = re.search(r"_static/joined-[\w.]+\.css", web.fetch(server.url + chapter).decode())[0]
        assert b".rnd-layout" in web.fetch(server.url + sheet)
        assert b"widget-view+json" in web.fetch(f"{server.url}live/play")

    assert files(tmp_path / "venv") == installed
    shipped = {path.name for path in installed}
    assert {path.name for path in wheels.source_files() if path.parent != locator.root()} <= shipped
    assert [*home.iterdir(), *scratch.iterdir(), *work.iterdir()] == [work / "log"]
    where = wheels.checked(
        [command.with_name("python"), "-c", "from randolph_sim import locator; print(locator.root())"],
        cwd=work,
        env=env,
    )
    assert Path(where.strip()).is_relative_to(tmp_path / "venv")

    env["PATH"] = str(command.parent)  # which has no Node
    wheels.checked([command, "notebooks", "kept"], cwd=work, env=env)
    notebook = work / "kept" / Path(chapter).with_suffix(".ipynb").name
    wheels.checked([command.with_name("python"), "-c", RUN_NOTEBOOK, notebook], cwd=notebook.parent, env=env)
    shown = [output.get("data", {}) for cell in nbformat.read(notebook, 4).cells for output in cell.get("outputs", [])]
    assert any("application/vnd.jupyter.widget-view+json" in data for data in shown)
    assert any('class="dataframe"' in data.get("text/html", "") for data in shown)
    ran = notebook.read_bytes()
    wheels.checked([command, "notebooks", "kept"], cwd=work, env=env)
    assert notebook.read_bytes() == ran


@pytest.mark.slow
def test_the_compiled_build_is_compiled_and_keeps_the_sources_for_the_browser(compiled_python):
    rules = [f"randolph_sim.games.{folder.name}.rules" for folder in sources.game_folders()]
    script = (
        "import importlib, sys; print(*(importlib.import_module(name).__file__ for name in sys.argv[1:]), sep='\\n')"
    )
    found = compiled_python.run("-c", script, "randolph_sim.engine.game", "randolph_sim.bots.base", *rules)
    for module in map(Path, found.splitlines()):
        assert module.suffix in (".so", ".pyd")
        assert module.with_name(module.name.split(".")[0] + ".py").is_file()


@pytest.mark.slow
def test_a_compiled_wheel_is_one_library_that_plays_as_the_sources_do(compiler, tmp_path, monkeypatch):
    monkeypatch.setenv("RANDOLPH_ONLY", SLUGS[0])
    with zipfile.ZipFile(wheels.build_wheel(tmp_path, RANDOLPH_COMPILE="1", RANDOLPH_OPT_LEVEL="0")) as wheel:
        wheel.extractall(tmp_path / "unpacked")
    assert len(list((tmp_path / "unpacked").rglob("*__mypyc.*"))) == 1
    printed = json.loads(wheels.CompiledPython(tmp_path / "unpacked").run("-m", "tests.games.fingerprints"))
    assert printed == {"build": "compiled", "games": fingerprints(SLUGS[:1])}


def test_run_names_a_missing_python(tmp_path):
    for name in ("run", "pyproject.toml", "constraints.txt", "setup.py"):
        shutil.copy(locator.root() / name, tmp_path)
    done = subprocess.run(
        [tmp_path / "run"], env={**os.environ, "PYTHON": "no-such-python"}, capture_output=True, text=True, timeout=120
    )
    assert done.returncode == 2
    assert "Python 3.11 or newer is needed" in done.stderr
