"""No wait for another process is without a limit."""

import ast
import signal
import subprocess
import sys

from randolph_sim import locator
from tests import processes

NEED_A_TIMEOUT = {"subprocess.run", "subprocess.call", "subprocess.check_call", "subprocess.check_output", "FileLock"}


def unlimited_waits(source):
    nodes = list(ast.walk(ast.parse(source)))
    # A coroutine can be cancelled, and waits for no process here.
    coroutines = {inner for node in nodes if isinstance(node, ast.AsyncFunctionDef) for inner in ast.walk(node)}
    entered = {node.context_expr for node in nodes if isinstance(node, ast.withitem)}
    for call in nodes:
        if isinstance(call, ast.Call) and "timeout" not in [keyword.arg for keyword in call.keywords]:
            name = ast.unparse(call.func)
            bare = name.endswith((".wait", ".communicate")) and not call.args and call not in coroutines
            if bare or name in NEED_A_TIMEOUT or (name == "subprocess.Popen" and call in entered):
                yield call.lineno


def test_every_wait_in_the_package_and_its_tests_has_a_limit():
    sample = "server.wait()\nserver.wait(5)\nsubprocess.run(a)\nwith subprocess.Popen(a): pass"
    assert sorted(unlimited_waits(sample)) == [1, 3, 4]
    files = [path for folder in ("randolph_sim", "tests") for path in (locator.root() / folder).rglob("*.py")]
    texts = {path: text for path in files if "subprocess" in (text := path.read_text()) or "FileLock" in text}
    assert [f"{path}:{line}" for path, text in texts.items() for line in unlimited_waits(text)] == []


def test_a_process_that_ignores_the_request_to_end_is_killed(monkeypatch):
    monkeypatch.setattr(processes, "GRACE_SECONDS", 2)
    deaf = {"preexec_fn": lambda: signal.signal(signal.SIGTERM, signal.SIG_IGN), "stdout": subprocess.DEVNULL}
    with processes.started([sys.executable, "-c", "import time; time.sleep(60)"], **deaf) as process:
        pass
    assert process.returncode == -signal.SIGKILL
