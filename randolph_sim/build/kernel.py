"""Kernels that run this interpreter and keep their files in the cache, whatever Jupyter set-up the user has."""

import sys
import uuid
from typing import Any

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager

from randolph_sim.locator import cache_dir

KERNEL_NAME = "python3"
KERNEL_OPTIONS = ["--InlineBackend.figure_formats=svg", "--HistoryManager.enabled=False", "--log-level=ERROR"]


def private_folders() -> dict[str, str]:
    """Environment variables that move the settings and scratch files of Jupyter and its friends into the cache."""
    home = cache_dir() / "tools"
    names = {
        "IPYTHONDIR": "ipython",
        "JUPYTER_CONFIG_DIR": "config",
        "JUPYTER_DATA_DIR": "data",
        "JUPYTER_RUNTIME_DIR": "runtime",
        "MPLCONFIGDIR": "matplotlib",
    }
    for name in names.values():
        (home / name).mkdir(parents=True, exist_ok=True, mode=0o700)
    return {variable: str(home / name) for variable, name in names.items()}


def own_sockets() -> dict[str, Any]:
    """A kernel manager's settings. By default it picks free ports, which may be taken before the kernel binds them."""
    return {"transport": "ipc", "ip": f"@randolph-{uuid.uuid4()}"} if sys.platform == "linux" else {}


class ThisPython(KernelSpecManager):
    """Answers every kernel name with the running interpreter."""

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        return KernelSpec(
            argv=[sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}", *KERNEL_OPTIONS],
            display_name="Python 3",
            language="python",
            env={**private_folders(), "MPLBACKEND": "module://matplotlib_inline.backend_inline"},
        )

    def get_all_specs(self) -> dict[str, Any]:
        return {KERNEL_NAME: {"resource_dir": "", "spec": self.get_kernel_spec(KERNEL_NAME).to_dict()}}
