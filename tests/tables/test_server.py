"""The tables of a real server, over sockets on 127.0.0.1."""

import asyncio
import json
import shutil
import signal
import socket
import sys
from types import SimpleNamespace
from urllib.parse import urlsplit

import psutil
import pytest
from tornado.httpclient import HTTPClientError

import randolph_sim as rs
from randolph_sim import locator
from randolph_sim.server import lan
from randolph_sim.server.address import Address
from randolph_sim.server.table_door import Door
from randolph_sim.tables import limits
from tests import browser as web
from tests import processes
from tests.support import lacking
from tests.tables.conftest import FRIENDLY_SITE
from tests.tables.evening import in_a_loop
from tests.tables.sockets import Caller, post, tables_server

slow = pytest.mark.slow


def thinkers(server):
    return [child for child in psutil.Process(server.process.pid).children() if "thinker" in "".join(child.cmdline())]


async def answer_the_bot(host):
    ply = host.frame["ply"]
    await host.do("move", action=host.actions[0])
    await host.until(lambda: host.actions)
    assert host.frame["ply"] == ply + 2


@slow
@in_a_loop
async def test_a_table_outlives_the_killing_of_its_worker_and_of_its_server(tmp_path):
    with tables_server(tmp_path) as server:
        host = await Caller.open(server.url, "jekyll-hyde", seats=["human", "easy"])
        await host.do("start")
        await answer_the_bot(host)
        [worker] = thinkers(server)
        worker.kill()
        await answer_the_bot(host)
        [worker] = thinkers(server)
        server.process.send_signal(signal.SIGKILL)
        web.wait_until(lambda: not worker.is_running() or worker.status() == "zombie", "the worker ends too")
    with tables_server(tmp_path) as server:
        again = await Caller.visit(server.url, host.table_id, host.token)
        assert (again.frame, again.log) == (host.frame, host.log) and again.frame["ply"] == 4
        await answer_the_bot(again)
        [worker] = thinkers(server)
    assert not worker.is_running() and "Traceback" not in server.log.read_text()


@slow
@in_a_loop
async def test_another_site_may_use_the_tables_only_if_the_server_names_it(server):
    request = {"game": "foxy", "setup": {}}
    status, answer = await post(server.url, "open", request, Origin=FRIENDLY_SITE)
    assert status == 200 and (await Caller.visit(server.url, answer["table"], Origin=FRIENDLY_SITE)).sight
    for origin in ("https://other.example.org", "http://games.example.org", "http://127.0.0.1:1", "null"):
        for path in ("open", "find"):
            status, refusal = await post(server.url, path, request, Origin=origin)
            assert status == 403 and f"from {origin}. Its --allow-origin" in refusal["error"]
        with pytest.raises(HTTPClientError, match="403"):
            await Caller.visit(server.url, answer["table"], Origin=origin)


@slow
@in_a_loop
async def test_bad_large_and_rapid_messages_are_refused_and_the_table_goes_on(server):
    host = await Caller.open(server.url, "foxy")
    bad = {"{": "not JSON", "[]": "a JSON object", '{"id": NaN}': "not finite", "[" * 3000: "nested too deeply"}
    for text, cause in bad.items():
        host.news.clear()
        host.socket.write_message(text)
        await host.until(lambda: host.news)
        assert cause in host.news[0]["error"]

    large, rapid = [await Caller.visit(server.url, host.table_id) for _ in range(2)]
    large.tell({"type": "sit", "name": "x" * limits.MESSAGE_BYTES})
    await large.until(lambda: large.closed)
    assert large.socket.close_code == 1009
    for _ in range(100):
        if not rapid.closed and not any("closing" in news for news in rapid.news):
            for _ in range(100):
                rapid.tell({"type": "why", "revision": -1})
            await asyncio.sleep(0.01)
    await rapid.until(lambda: rapid.closed)
    assert "too quick for the table" in rapid.news[0]["error"]
    assert rapid.news[-1] == {"closing": "This page has sent too many messages."}

    assert "asking page's own address" in (await host.ask("invitation", page="https://other.example.org/"))["error"]
    gone = await Caller.visit(server.url, "no-such-table")
    assert "There is no such table" in gone.news[0]["closing"] and gone.socket.close_code == 4004
    assert (await post(server.url, "open", b"\xff"))[0] == 400
    assert await post(server.url, "find", {"code": "x" * 5000}) == (
        413,
        {"error": "That is larger than 4 kB, which is the limit."},
    )
    await host.do("start")


@slow
@in_a_loop
async def test_guessing_at_codes_is_cut_short_for_the_guessers_address_alone(tmp_path):
    with tables_server(tmp_path, public_hosts=["games.example.org"]) as server:
        host = await Caller.open(server.url, "foxy")
        right, guesser = {"code": host.sight["room"]["code"]}, {"X-Real-IP": "127.0.0.2"}
        statuses = [(await post(server.url, "find", {"code": "AAAAAA"}, **guesser))[0] for _ in range(30)]
        assert statuses[:10] == [404] * 10 and 429 in statuses
        assert await post(server.url, "find", right) == (200, {"table": host.table_id})


def test_the_limits_on_an_address_spare_only_the_servers_own_computer():
    for proxied, address, allowed in [(False, "127.0.0.1", 2000), (False, "127.0.0.2", 200), (True, "127.0.0.1", 200)]:
        door = Door([], proxied)
        for _ in range(allowed):
            door.connect(address)
        with pytest.raises(rs.RandolphError, match=f"has {allowed:,} connections"):
            door.connect(address)
        door.disconnect(address)
        door.connect(address)
    door.connectings.held["127.0.0.2"] = limits.Allowance(limits.CONNECTINGS, lambda: 0)
    for _ in range(400):
        door.connect("127.0.0.2")
        door.disconnect("127.0.0.2")
    with pytest.raises(rs.RandolphError, match="connected too often"):
        door.connect("127.0.0.2")
    for _ in range(20):
        door.open_table("127.0.0.2")
    with pytest.raises(rs.RandolphError, match="too many tables"):
        door.open_table("127.0.0.2")
    door.all_guesses = limits.Allowance(limits.GUESSES_IN_ALL, lambda: 0)
    for number in range(100):
        door.check_guesses(f"127.0.1.{number}")
        door.wrong_guess(f"127.0.1.{number}")
    with pytest.raises(rs.RandolphError, match="Too many wrong codes"):
        door.check_guesses("127.0.0.3")


@pytest.mark.parametrize("origin", ["example.org", "https://example.org/book", "*", "ftp://example.org"])
def test_an_origin_is_a_scheme_and_a_host(origin):
    with pytest.raises(rs.RandolphError, match="--allow-origin takes a site's address without a path"):
        Address.checked("/", [], [origin])


def test_the_local_network_is_read_from_the_interfaces_that_are_up(monkeypatch):
    listed = {"lo": "127.0.0.1", "docker": "172.17.0.1", "wifi": "192.168.1.5", "off": "10.0.0.2", "wan": "93.184.0.1"}
    entries = {name: [SimpleNamespace(family=socket.AF_INET, address=address)] for name, address in listed.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {name: SimpleNamespace(isup=name != "off") for name in listed})
    assert lan.addresses() == ["192.168.1.5", "172.17.0.1"]
    del entries["docker"], entries["wifi"]
    with pytest.raises(rs.RandolphError, match="finds no local network"):
        lan.addresses()


@slow
def test_without_lan_only_this_computer_is_listened_to(server):
    sockets = psutil.Process(server.process.pid).net_connections()
    assert [tuple(each.laddr) for each in sockets if each.status == "LISTEN"] == [
        ("127.0.0.1", urlsplit(server.url).port)
    ]


@slow
def test_lan_in_a_network_of_its_own(built_book, chromium, tmp_path):
    ip, alone = shutil.which("ip") or shutil.which("ip", path="/usr/sbin"), ["unshare", "--map-root-user", "--net"]
    if not (ip and shutil.which("unshare")) or processes.run([*alone, "true"]).returncode:
        lacking("ip, and leave to make a network namespace")
    program = [sys.executable, "-m", "tests.tables.on_a_lan", ip, tmp_path]
    done = processes.run([*alone, *program], timeout=600, cwd=locator.root())
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == {"secure": False, "ply": 2}
