"""The server and its dashboards, on a tiny book."""

import json
import os
import re
import signal
import socket
import uuid
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from urllib.parse import urlsplit

import psutil
import pytest
import websocket
from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1, serialize_msg_to_ws_v1
from playwright.sync_api import expect

from randolph_sim.cli import main
from randolph_sim.errors import RandolphError
from randolph_sim.server.serve import serve
from tests import browser as web
from tests.site import tiny

pytestmark = pytest.mark.slow

COUNTER = tiny.notebook(
    "# Counter\n\nCounts *your* clicks.",
    "import os\nimport ipywidgets\n"
    "button = ipywidgets.Button(description='Clicked')\n"
    "button.on_click(lambda _: setattr(button, 'description', button.description + '!'))\n"
    "display(button)\nprint('query', os.environ['QUERY_STRING'], 'process', os.getpid())",
)
ENDLESS = tiny.notebook("# Endless", "print('under way')", "import time\ntime.sleep(600)")
BASE = "/some/where/"


def start(folder, pages, **options):
    root = tiny.write_book(folder / "root", pages)
    env = {**os.environ, "RANDOLPH_CACHE": str(tiny.new_cache(folder / "cache"))}
    return web.Server(folder / "log", tiny.serve_command(root, **options), env)


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    """Under a sub-path, as behind a proxy. The real book's tests serve from the root."""
    folder = tmp_path_factory.mktemp("server")
    (folder / "private.txt").write_text("the user's own")
    pages = {"counter": COUNTER, "faulty": tiny.notebook("# Faulty", "1 / 0"), "slow": ENDLESS}
    pages = {f"dashboards/{name}.md": text for name, text in pages.items()}
    with start(folder, pages, base_url="some/where", public_hosts=["games.example.org"], max_kernels=2) as running:
        running.wait_for_book()
        yield running


@pytest.fixture
def server(shared_server):
    yield shared_server
    # Whatever a test has done with a kernel, such as fetching its page and never connecting, that must end by itself.
    web.wait_until(lambda: not shared_server.kernels(), "no kernel is left")


def begin(server, path, method="GET", base=BASE, **headers):
    """A response whose body has not been read."""
    connection = HTTPConnection(urlsplit(server.url).netloc, timeout=web.PATIENCE_SECONDS)
    connection.request(method, base.rstrip("/") + path, headers={"Connection": "close", **headers})
    return connection.getresponse()


def request(server, path, method="GET", base=BASE, **headers):
    response = begin(server, path, method, base, **headers)
    return response.status, response.read().decode()


def kernel_process(text):
    return int(re.search(r"process (\d+)", text)[1])


def has_ended(process):
    try:
        return psutil.Process(process).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_busy_or_impossible_port_is_refused():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(RandolphError, match=f"Port {port} is in use.*--port"):
            serve(port, open_browser=False)
    with pytest.raises(RandolphError, match="no port 70000"):
        serve(70000, open_browser=False)


def test_the_page_shows_progress_until_the_book_is_ready(open_page, tmp_path):
    gate = tmp_path / "gate"
    waiting = tiny.notebook("# Slow", f"import os, time\nwhile not os.path.exists({str(gate)!r}): time.sleep(0.05)")
    with start(tmp_path, {"chapters/01-slow.md": waiting}) as running:
        page = open_page(running.url)
        expect(page.locator("#progress")).to_contain_text("Running 1 of 1 notebooks")
        gate.touch()
        expect(page.locator("article h1").last).to_contain_text("A tiny book")
        expect(page.get_by_role("link", name="Dashboards")).to_have_attribute("href", "/live/")
        page.close()


def test_a_failed_build_is_shown_as_text(tmp_path):
    with start(
        tmp_path, {"chapters/01-bad.md": tiny.notebook("# Bad", "raise ValueError('<b>loaded</b>')")}
    ) as running:
        web.wait_until(lambda: running.progress()["failure"], "the build fails", web.BUILD_SECONDS)
        assert "01-bad.md failed with ValueError: &lt;b&gt;loaded" in request(running, "/", base="/")[1]


def test_ctrl_c_ends_the_build_and_every_kernel(tmp_path):
    record = tmp_path / "kernel"
    endless = f"import os, time\nopen({str(record)!r}, 'w').write(f'process {{os.getpid()}}')\ntime.sleep(600)"
    pages = {"chapters/01-endless.md": tiny.notebook("# Endless", endless), "dashboards/counter.md": COUNTER}
    with start(tmp_path, pages) as running:
        web.wait_until(lambda: record.exists() and record.read_text(), "the chapter runs")
        dashboard = kernel_process(web.fetch(f"{running.url}live/counter").decode())
        running.process.send_signal(signal.SIGINT)
        assert running.process.wait(web.PATIENCE_SECONDS) == 0
    web.wait_until(lambda: has_ended(dashboard) and has_ended(kernel_process(record.read_text())), "the kernels end")
    assert "interrupted" in running.log.read_text()
    assert "Traceback" not in running.log.read_text()


def test_a_reader_goes_from_the_book_to_a_dashboard_whose_kernel_ends_with_its_tab(open_page, server):
    page = open_page(server.url)
    page.get_by_role("link", name="Dashboards").click()
    expect(page.locator(".live-cards li").first).to_contain_text("Counts your clicks.")
    assert page.get_by_role("link", name="Counter").get_attribute("href") == f"{BASE}live/counter"

    page.goto(f"{server.url}live/counter?game=push-over")
    page.get_by_role("button", name="Clicked").click()
    expect(page.get_by_role("button", name="Clicked!")).to_be_visible()
    assert "query game=push-over" in page.inner_text("main")
    assert "ipywidgets" not in page.inner_text("main")
    kernel = kernel_process(page.inner_text("main"))
    assert server.kernels() == [kernel]
    assert {cookie["path"] for cookie in page.context.cookies()} == {f"{BASE}live/"}
    assert page.get_by_role("link", name="The book").get_attribute("href") == BASE
    page.close()
    web.wait_until(lambda: has_ended(kernel), "the kernel ends")


def test_a_failing_dashboard_names_its_error(server):
    assert "ZeroDivisionError: division by zero" in request(server, "/live/faulty")[1]


def test_a_page_cannot_run_code_of_its_own(server, tmp_path):
    kernel = re.search(r'"kernelId": "([\w-]+)"', request(server, "/live/counter")[1])[1]
    address = f"{server.url.replace('http', 'ws')}live/tab/{kernel}"
    channel = websocket.create_connection(address, timeout=web.PATIENCE_SECONDS, http_no_proxy=["127.0.0.1"])
    marker = tmp_path / "ran"
    for kind, content in [
        ("execute_request", {"code": f"open({str(marker)!r}, 'w')", "silent": False}),
        ("comm_info_request", {}),
    ]:
        header = {"msg_id": kind, "msg_type": kind, "session": uuid.uuid4().hex, "username": "", "version": "5.3"}
        message = {"header": header, "parent_header": {}, "metadata": {}, "content": content}
        channel.send_binary(serialize_msg_to_ws_v1(message, "shell", lambda part: json.dumps(part).encode()))
    # The kernel answers in order, so by the second reply it would have run the first request.
    for frame in channel:
        if isinstance(frame, bytes):
            header, parent = map(json.loads, deserialize_msg_from_ws_v1(frame)[1][:2])
            assert parent.get("msg_id") != "execute_request"
            if header["msg_type"] == "comm_info_reply":
                break
    assert request(server, f"/live/api/kernels/{kernel}/channels")[0] == 404
    channel.close()
    assert not marker.exists()
    assert request(server, "/live/api/kernels", "POST")[0] in (404, 405)


@pytest.mark.parametrize(
    "path",
    [
        "/private.txt",
        "/../../../../private.txt",
        "/_server/../serve.py",
        "/live/private.txt",
        "/live/voila/files/private.txt",
        "/live/voila/api/contents",
        "/live/voila/tree",
        "/live/voila/render/counter.ipynb",
    ],
)
def test_nothing_is_served_but_the_book_and_the_dashboards(server, path):
    assert request(server, path)[0] in (403, 404)


def test_only_this_computer_and_the_public_host_are_answered(server):
    listening = [c.laddr.ip for c in psutil.Process(server.process.pid).net_connections() if c.status == "LISTEN"]
    assert listening == ["127.0.0.1"]
    for host in ("localhost", "games.example.org", "Games.example.org:8443"):
        assert request(server, "/", Host=host)[0] == 200
        assert request(server, "/live/voila/static/voila.js", "HEAD", Host=host)[0] == 200
    for path in ("/", "/live/counter"):
        for host in ("example.invalid", "games.example.org.invalid", "gamesXexample.org"):
            assert request(server, path, Host=host)[0] == 404


def test_a_crowd_gets_no_more_kernels_than_the_limit_and_a_tab_closed_while_loading_frees_its_own(server):
    logged = server.log.read_text()
    with ThreadPoolExecutor(6) as crowd:
        responses = sorted(crowd.map(begin, [server] * 6, ["/live/slow"] * 6), key=lambda response: response.status)
    assert [response.status for response in responses] == [200, 200, 503, 503, 503, 503]
    assert len(server.kernels()) == 2
    refusal = responses[-1].read().decode()
    assert "room for 2 open dashboards" in refusal and f'<a href="{BASE}">Play in the book</a>' in refusal
    assert responses[-1].headers["Retry-After"] == "60"
    assert request(server, "/live/counter")[0] == 503
    assert request(server, "/")[0] == request(server, "/live/")[0] == 200

    responses[0].close()  # as its kernel starts
    assert any(b"under way" in line for line in responses[1])
    responses[1].close()  # in the middle of a cell
    web.wait_until(lambda: not server.kernels(), "both kernels end")
    with begin(server, "/live/slow") as admitted:
        assert admitted.status == 200
    assert server.log.read_text() == logged


def test_other_addresses_lead_into_the_sub_path_or_nowhere(server):
    for path, goal in [("/", BASE), (BASE.rstrip("/"), BASE), (f"{BASE}live", f"{BASE}live/")]:
        assert begin(server, path, base="/").headers["Location"] == goal
    assert begin(server, "/live/counter/?game=foxy").headers["Location"] == f"{BASE}live/counter?game=foxy"
    for path in ("/index.html", "/live/counter", "/some/whereabouts"):
        status, text = request(server, path, base="/")
        assert status == 404 and f'<a href="{BASE}">Go to the front page' in text


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--max-kernels 0", "--max-kernels must be a whole number from 1"),
        ("--base-url https://games.example.org/randolph/", "goes in --public-host"),
        ("--base-url /a/../b", "--base-url takes a path"),
        ("--public-host https://games.example.org", "a host's name alone"),
        ("--public-host *", "a host's name alone"),
    ],
)
def test_a_bad_flag_is_refused(flags, cause, capsys):
    assert main(["serve", "--port", "0", "--no-browser", *flags.split()]) == 2
    assert cause in capsys.readouterr().err


def test_a_page_whose_scripts_are_slow_keeps_its_kernel_and_a_reload_keeps_its_place(open_page, server):
    page, delayed = open_page(), []
    page.route("**/voila/static/voila.js", lambda route: delayed.append(route), times=1)
    page.goto(f"{server.url}live/counter", wait_until="commit")
    expect(page.locator("#dashboard")).to_contain_text("process")
    unclaimed = kernel_process(request(server, "/live/counter")[1])
    web.wait_until(lambda: has_ended(unclaimed), "a younger kernel with no tab has ended")
    delayed[0].continue_()
    page.get_by_role("button", name="Clicked").click()
    expect(page.get_by_role("button", name="Clicked!")).to_be_visible()
    with begin(server, "/live/slow"):
        assert page.reload().status == 200
        expect(page.get_by_role("button", name="Clicked")).to_be_visible()
    page.close()


def test_tabs_fill_the_server_and_leave_no_kernel(open_page, tmp_path):
    with start(tmp_path, {"dashboards/counter.md": COUNTER}, max_kernels=4) as running:
        context = open_page().context
        tabs = [context.new_page() for _ in range(4)]
        for tab in tabs:
            tab.goto(f"{running.url}live/counter")
            expect(tab.get_by_role("button", name="Clicked")).to_be_visible()
        assert len(running.kernels()) == 4
        assert request(running, "/live/counter", base="/")[0] == 503
        tabs[0].get_by_role("button", name="Clicked").click()
        expect(tabs[0].get_by_role("button", name="Clicked!")).to_be_visible()
        for number, tab in enumerate(tabs):
            tab.close(run_before_unload=number % 2 == 0)  # half say goodbye, and half vanish
        web.wait_until(lambda: not running.kernels(), "no kernel is left")
        assert request(running, "/live/counter", base="/")[0] == 200
    assert "Traceback" not in running.log.read_text()
