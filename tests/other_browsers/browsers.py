"""Firefox and WebKitGTK, as Debian ships them. Playwright drives only its own builds of these.

Each is given a proxy that refuses and notes whatever is not for 127.0.0.1, whether a page or the browser asks for it.
"""

import contextlib
import json
import os
import re
import socketserver
import subprocess
import threading

import psutil
from selenium import webdriver
from selenium.webdriver.common.utils import free_port
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.command import Command
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests import processes
from tests.browser import PATIENCE_SECONDS, wait_until

TIMEOUTS = {"pageLoad": PATIENCE_SECONDS * 1000, "script": PATIENCE_SECONDS * 1000}
FIREFOX_SETTINGS = {
    "marionette.port": 0,  # any free one, of 127.0.0.1
    "toolkit.legacyUserProfileCustomizations.stylesheets": True,
    "javascript.options.wasm_optimizingjit": False,  # a test is over before optimising Pyodide pays
    "dom.ipc.processPrelaunch.enabled": False,
    "layout.frame_rate": 10,  # painting is dear without a graphics card
    "ui.useOverlayScrollbars": 1,  # which take no room, as on a phone
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.no_proxies_on": "127.0.0.1",
    "network.proxy.allow_hijacking_localhost": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    # Marionette switches most of Firefox's own traffic off, but some of it would begin before that.
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.update.enabled": False,
    "browser.startup.homepage_override.mstone": "ignore",
    "browser.startup.page": 0,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "telemetry.fog.test.localhost_port": -1,
}
# There is no graphics card, and no optimising of Pyodide here either.
WEBKIT_SETTINGS = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "JSC_useOMGJIT": "0"}
# Its toolbar would keep either browser's window wider than a phone.
FIREFOX_STYLE = ":root, body { min-width: 0 !important } #navigator-toolbox { display: none !important }"
GTK_STYLE = "* { min-width: 0; padding: 0; margin: 0 }"
# WebKit's driver has no log, and runs no script before a page has loaded.
NOTE_ERRORS = """
const errors = (window.errorsSeen = []), log = console.error;
addEventListener("error", ({ message, target }) => errors.push(`page error: ${message ?? target.outerHTML}`), true);
addEventListener("unhandledrejection", ({ reason }) => errors.push(`page error: ${reason}`));
console.error = (...parts) => (errors.push(`console error: ${parts.join(" ")}`), log(...parts));
"""
TAKE_ERRORS = "return window.errorsSeen?.splice(0) ?? []"


@contextlib.contextmanager
def refusing_proxy(problems):
    """Yields its port. Each request is added to `problems`, and nothing is passed on."""

    class Refusal(socketserver.StreamRequestHandler):
        timeout = PATIENCE_SECONDS

        def handle(self):
            with contextlib.suppress(OSError):
                problems.append(f"outside request: {self.rfile.readline().decode(errors='replace').strip()}")
                self.wfile.write(b"HTTP/1.1 403 Forbidden\r\nConnection: close\r\nContent-Length: 0\r\n\r\n")

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Refusal) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server.server_address[1]
        finally:
            server.shutdown()


class Browser:
    """One window. A subclass has `start`, `navigate`, `refresh`, `run`, `perform` and `size_window`."""

    def __init__(self, folder):
        self.folder = folder
        self.log = folder / "log"
        self._problems = []
        self._stack = contextlib.ExitStack()

    def __enter__(self):
        with self._stack:
            self.start(self._stack.enter_context(refusing_proxy(self._problems)))
            self._stack = self._stack.pop_all()
        return self

    def __exit__(self, *exception):
        self._stack.close()

    def launch(self, command, **variables):
        """With a home of its own, and no tie to the user's desktop."""
        env = {"PATH": os.environ["PATH"], "HOME": str(self.folder), "TMPDIR": str(self.folder), "LANG": "C.UTF-8"}
        env |= {"DBUS_SESSION_BUS_ADDRESS": "disabled:", "NO_AT_BRIDGE": "1", **variables}
        with self.log.open("a") as log:
            self.process = psutil.Popen(command, env=env, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        self._stack.callback(end_with_children, self.process)

    def wait_for_start(self, condition):
        def started():
            assert self.process.poll() is None, self.log.read_text()
            return condition()

        wait_until(started, "the browser starts")

    def listening(self):
        """The addresses at which the browser and its driver can be reached."""
        found = []
        for process in [self.process, *self.process.children(recursive=True)]:
            with contextlib.suppress(psutil.NoSuchProcess):
                found += [link.laddr for link in process.net_connections() if link.status == psutil.CONN_LISTEN]
        return found

    def go(self, url):
        self._load(lambda: self.navigate(url))

    def reload(self):
        self._load(self.refresh)

    def _load(self, load):
        self._problems += self.run(TAKE_ERRORS)
        load()
        self.run(NOTE_ERRORS)

    def take_problems(self):
        """Leaves the page, and returns the pages' errors and the outside requests since the last call."""
        self.go("about:blank")
        return [self._problems.pop(0) for _ in range(len(self._problems))]

    def resize(self, width, height):
        """Gives the page this size."""
        self.size_window(width, height + self.bars)
        wait_until(lambda: self.run("return [innerWidth, innerHeight]") == [width, height], "the window is resized")


def end_with_children(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        family = [*reversed(process.children(recursive=True)), process]
        for member in family:
            with contextlib.suppress(psutil.NoSuchProcess):
                member.kill()
    process.wait(processes.GRACE_SECONDS)


class Firefox(Browser):
    """Through Marionette, its own port for WebDriver's commands, so it needs no geckodriver."""

    PROGRAMS = ("firefox-esr",)
    bars = 0

    def start(self, proxy):
        from marionette_driver.marionette import Marionette  # installed on Linux only

        profile = self.folder / "profile"
        (profile / "chrome").mkdir(parents=True)
        (profile / "chrome" / "userChrome.css").write_text(FIREFOX_STYLE)
        settings = {**FIREFOX_SETTINGS, "network.proxy.http_port": proxy, "network.proxy.ssl_port": proxy}
        lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in settings.items()]
        (profile / "user.js").write_text("".join(lines))
        command = ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile]
        self.launch(command, MOZ_DISABLE_NONLOCAL_CONNECTIONS="1", MOZ_CRASHREPORTER_DISABLE="1")
        port = profile / "MarionetteActivePort"
        self.wait_for_start(lambda: port.exists() and port.read_text())
        self.client = Marionette(port=int(port.read_text()), socket_timeout=2 * PATIENCE_SECONDS)
        self.client.start_session({"timeouts": TIMEOUTS})
        self._stack.callback(self.client.delete_session, send_request=False)

    def navigate(self, url):
        self.client.navigate(url)

    def refresh(self):
        """Marionette's own is a forced reload, which goes past a service worker."""
        self.run("window.isOld = true; location.reload()")
        wait_until(lambda: self.run("return !window.isOld && document.readyState === 'complete'"), "the page reloads")

    def run(self, script, *arguments):
        return self.client.execute_script(script, arguments, sandbox=None)

    def perform(self, *sources):
        self.client.actions.perform(sources)

    def size_window(self, width, height):
        self.client.set_window_rect(width=width, height=height)


class WebKit(Browser):
    """MiniBrowser, through WebKitWebDriver. It has no headless mode, so it gets an X server."""

    PROGRAMS = ("WebKitWebDriver", "Xvfb")

    def start(self, proxy):
        (self.folder / ".config/gtk-3.0").mkdir(parents=True)
        (self.folder / ".config/gtk-3.0/gtk.css").write_text(GTK_STYLE)
        self.launch(["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1200x24"])
        display = re.compile(r"^\d+$", re.MULTILINE)
        self.wait_for_start(lambda: display.search(self.log.read_text()))
        port = free_port()
        command = ["WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"]
        self.launch(command, DISPLAY=f":{display.search(self.log.read_text())[0]}", **WEBKIT_SETTINGS)
        self.wait_for_start(self.listening)
        options = webdriver.WebKitGTKOptions()
        options.add_argument("--automation")
        options.timeouts = TIMEOUTS
        through = dict.fromkeys(["httpProxy", "sslProxy"], f"127.0.0.1:{proxy}")
        options.set_capability("proxy", {"proxyType": "manual", "noProxy": ["127.0.0.1"], **through})
        direct = webdriver.Proxy({"proxyType": "direct"})
        config = ClientConfig(f"http://127.0.0.1:{port}", proxy=direct, timeout=2 * PATIENCE_SECONDS)
        self.client = webdriver.Remote(RemoteConnection(client_config=config), options=options)
        self.bars = self.run("return outerHeight - innerHeight")

    def navigate(self, url):
        self.client.get(url)

    def refresh(self):
        self.client.refresh()

    def run(self, script, *arguments):
        return self.client.execute_script(script, *arguments)

    def perform(self, *sources):
        self.client.execute(Command.W3C_ACTIONS, {"actions": sources})

    def size_window(self, width, height):
        self.client.set_window_size(width, height)
