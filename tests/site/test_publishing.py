"""The nginx configurations of docs/publishing.md, as they stand there, with the real book in Chromium."""

import contextlib
import re
import shlex
import shutil
import socket
from pathlib import Path

import pytest

from tests import browser as web
from tests import processes
from tests.board.driver import BoardDriver
from tests.support import lacking
from tests.tables.phones import take_a_seat

pytestmark = pytest.mark.slow

MANUAL = (Path(__file__).parents[2] / "docs" / "publishing.md").read_text()
STATIC, PROXY = re.findall(r"```nginx\n(.*?)```", MANUAL, re.DOTALL)
CHAPTER = "chapters/50-push-over.html"
AROUND = """
daemon off; master_process off; pid nginx.pid; error_log error.log; events {{}}
http {{
    include {types}; default_type application/octet-stream; access_log off;
    client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp; uwsgi_temp_path tmp; scgi_temp_path tmp;
    server {{
        listen 127.0.0.1:{port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
        {block}
    }}
}}
"""


@pytest.fixture
def nginx(tmp_path):
    """`nginx(block)` runs an instance of its own, and returns the address of /randolph/ on it."""
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not program or not shutil.which("openssl"):
        lacking("nginx and openssl")
    built_with = processes.run([program, "-V"], check=True).stderr
    types = Path(re.search(r"--conf-path=(\S+)", built_with)[1]).with_name("mime.types")
    certify = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout key.pem -out cert.pem"
    processes.run(certify.split(), cwd=tmp_path, check=True)

    def start(block):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        (tmp_path / "nginx.conf").write_text(AROUND.format(types=types, port=port, block=block))
        process = running.enter_context(processes.started([program, "-p", tmp_path, "-c", tmp_path / "nginx.conf"]))
        web.wait_until(lambda: (tmp_path / "nginx.pid").exists() or process.poll() is not None, "nginx starts")
        assert process.poll() is None
        return f"https://127.0.0.1:{port}/randolph/"

    with contextlib.ExitStack() as running:
        yield start


def throw_a_die(page):
    board = BoardDriver(page)  # a dashboard goes on with the game that the chapter began
    board.wait_for_turn()
    before = board.ply
    board.play("throw")
    page.wait_for_function("(ply) => document.querySelector('[data-randolph]').dataset.ply >= ply", arg=before + 2)


def play_in_the_chapter(page, url):
    """Also checks the header that the manual tells a publisher to check."""
    page.goto(url + CHAPTER)
    throw_a_die(page)
    wasm = re.search(r"_static/randolph/pyodide\.\w+\.wasm", page.request.get(f"{url}service-worker.js").text())[0]
    assert page.request.get(url + wasm).headers["content-encoding"] == "gzip"


def test_the_static_book_plays(nginx, built_book, open_page, tmp_path):
    (tmp_path / "www").mkdir()
    (tmp_path / "www" / "randolph").symlink_to(built_book)
    assert (built_book / ".nojekyll").exists()
    url = nginx(STATIC.replace("/srv/www", str(tmp_path / "www")))
    page = open_page(url.rstrip("/"), ignore_https_errors=True)
    assert page.url == url
    play_in_the_chapter(page, url)
    assert page.locator("a[href*='/live']").count() == 0


def test_the_book_and_the_dashboards_work_through_the_proxy(nginx, open_page, tmp_path):
    flags = shlex.split(re.search(r"\./run (serve .*)", MANUAL)[1].replace("--port 8000", "--port 0"))
    with web.Server(tmp_path / "log", [*web.RANDOLPH, *flags]) as server:
        url = nginx(PROXY.replace("http://127.0.0.1:8000", server.url.removesuffix("/randolph/")))
        server.wait_for_book()
        page = open_page(ignore_https_errors=True)
        asked = []
        page.on("request", lambda request: asked.append(request.url))
        page.on("websocket", lambda opened: asked.append(opened.url.replace("wss:", "https:")))
        play_in_the_chapter(page, url)
        for host, status in [("games.example.org", 200), ("other.example.org", 404)]:
            assert page.request.get(f"{url}live/", headers={"Host": host}).status == status

        BoardDriver(page).tool("Play with friends").click()
        link = page.locator("[data-invitation]").get_attribute("data-invitation")
        assert link.startswith(f"{url}tables/?table=")
        guest = open_page(link, ignore_https_errors=True)
        take_a_seat(guest, "Bruno")
        page.get_by_role("button", name="Start the game").click()
        BoardDriver(page).play("throw")
        BoardDriver(guest).wait_for_ply(2)
        guest.close()

        page.goto(url)
        page.get_by_role("link", name="Dashboards").click()
        page.locator("a[href$='live/ludography']").click()
        page.locator("#dashboard a[href$='ludography.html#push-over']").first.click()
        page.wait_for_url(f"{url}ludography.html#push-over")
        page.goto(f"{url}live/play?game=push-over")
        throw_a_die(page)
        assert page.evaluate("randolphTables.server") == f"{url}tables/"
        assert {cookie["path"] for cookie in page.context.cookies()} == {"/randolph/live/"}
        assert server.kernels()
        page.get_by_role("link", name="The book").click()
        page.wait_for_url(url)
        web.wait_until(lambda: not server.kernels(), "the kernels end")
        assert [address for address in asked if not address.startswith((url, "blob:", "data:"))] == []
        page.close()
    assert "Traceback" not in server.log.read_text()
