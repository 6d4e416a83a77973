"""The board in a real JupyterLab."""

import os
import secrets
import subprocess
import sys

import nbformat
import pytest
from playwright.sync_api import expect

from tests import browser as web
from tests import processes
from tests.board.driver import BoardDriver

pytestmark = pytest.mark.slow


@pytest.fixture
def notebook_url(tmp_path, chromium):
    notebook = nbformat.v4.new_notebook(metadata={"kernelspec": {"name": "python3", "display_name": "Python 3"}})
    cells = ["import randolph_sim as rs\nboard = rs.play('push-over', seed=1)\nboard", "board"]
    notebook.cells = list(map(nbformat.v4.new_code_cell, cells))
    nbformat.write(notebook, tmp_path / "play.ipynb")
    token, runtime = secrets.token_hex(16), tmp_path / "runtime"
    homes = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR")
    env = {**os.environ, **{name: str(tmp_path / name) for name in homes}, "JUPYTER_RUNTIME_DIR": str(runtime)}
    settings = [
        *("--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0", f"--IdentityProvider.token={token}"),
        # Each of these would ask the internet.
        *("--LabApp.news_url=None", "--LabApp.extension_manager=readonly"),
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    with (tmp_path / "log").open("w") as log:
        server = subprocess.Popen([sys.executable, "-m", "jupyterlab", *settings], cwd=tmp_path, env=env, stderr=log)
    try:
        web.wait_until(lambda: "/lab?token" in (tmp_path / "log").read_text(), "JupyterLab has started")
        address = next(word for word in (tmp_path / "log").read_text().split() if word.startswith("http://127.0.0.1"))
        yield f"{address.partition('?')[0]}/tree/play.ipynb?token={token}"
    finally:
        processes.stop(server)


def test_the_board_plays_in_jupyterlab_and_survives_a_reload(open_page, notebook_url, page_problems):
    page = open_page(notebook_url, height=1100)
    expect(page.get_by_text("| Idle")).to_be_visible()
    page.locator(".jp-Cell .cm-content").first.click()
    page.keyboard.press("Control+Enter")
    board = BoardDriver(page)
    board.target("throw").click()
    board.wait_for_ply(2)
    link = board.panel("Link", "address").input_value()
    board.tool("Close").click()
    board.target("stop").click()
    expect(board.log).to_have_count(3)
    saved = board.save()

    page.locator(".jp-Cell .cm-content").first.click()
    with page.expect_response(lambda response: response.request.method == "PUT" and "play.ipynb" in response.url):
        page.keyboard.press("Control+s")
    page.reload()
    assert BoardDriver(page).save() == saved
    page.goto("about:blank")
    page.goto(link)
    board.wait_for_ply(2)

    # Shown twice, a board takes a move in either view, and the other follows.
    page.locator(".jp-Cell .cm-content").last.click()
    page.keyboard.press("Control+Enter")
    twin = BoardDriver(page, 1)
    twin.play("throw")
    board.wait_for_ply(4)
    board.tool("Undo").click()
    twin.wait_for_ply(2)
    page.close()
    # JupyterLab's own console is not ours to keep clean.
    page_problems[:] = [problem for problem in page_problems if problem.startswith("outside")]
