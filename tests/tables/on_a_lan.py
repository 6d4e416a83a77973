"""An evening with --lan, for a network namespace that has nothing in it but a loopback interface."""

import json
import sys
from pathlib import Path
from urllib.parse import urlsplit

import psutil
from playwright.sync_api import expect, sync_playwright

from tests import browser as web
from tests import processes
from tests.board.driver import BoardDriver
from tests.tables.phones import hosts_link, take_a_seat

ADDRESS = "192.168.77.1"


def main(ip, folder):
    assert not any(state.isup for state in psutil.net_if_stats().values()), "this is not a new namespace"
    for command in ("link set lo up", f"address add {ADDRESS}/24 dev lo"):
        processes.run([ip, *command.split()], check=True)
    command = [*web.RANDOLPH, "serve", "--lan", "--port", "0", "--no-browser", "--public-host", "games.example.org"]
    with web.Server(Path(folder) / "log", command) as server, sync_playwright() as playwright:
        url = f"http://{ADDRESS}:{urlsplit(server.url).port}/"
        assert server.process.stdout.readline() == f"On this network, the book and the tables are at {url}\n"
        assert "█" in server.process.stdout.readline()
        browser = playwright.chromium.launch(executable_path=web.find_chromium(), args=["--no-proxy-server"])
        host, guest = browser.new_page(), browser.new_page()
        for page in (host, guest):
            page.set_default_timeout(web.PATIENCE_SECONDS * 1000)

        host.goto(hosts_link(server.url, "push-over", players=2))
        link = host.locator("[data-invitation]").get_attribute("data-invitation")
        assert link.startswith(f"{url}tables/?table=")
        guest.goto(f"{url}tables")
        guest.locator("[name=code]").fill(host.locator(".rnd-code").inner_text())
        guest.keyboard.press("Enter")
        guest.get_by_role("button", name="Copy").click()
        expect(guest.get_by_text("The link is selected")).to_be_visible()
        take_a_seat(guest, "Bruno")
        take_a_seat(host, "Anna")
        BoardDriver(host).play("throw")
        BoardDriver(guest).wait_for_ply(2)
        seen = {"secure": guest.evaluate("isSecureContext"), "ply": BoardDriver(guest).reload().ply}

        server.wait_for_book()
        assert guest.request.get(f"{url}chapters/50-push-over.html").ok and host.request.get(f"{server.url}live/").ok
        for path in ("live/", "live/play", "live/api/kernels"):
            assert guest.request.get(url + path, headers={"X-Real-IP": "127.0.0.1"}).status == 403
            for name in ("127.0.0.1", "games.example.org"):
                assert guest.request.get(url + path, headers={"Host": name}).status == 404
        assert not server.kernels()
    print(json.dumps(seen))


if __name__ == "__main__":
    main(*sys.argv[1:])
