"""Voilà, cut down to the book's dashboards: no file tree, no user settings, and no kernel without a tab."""

import logging
import re
from pathlib import Path
from typing import Any

from jupyter_server.services.contents.largefilemanager import LargeFileManager
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager
from tornado.routing import PathMatches, Rule
from tornado.web import Application
from traitlets.config import Config
from voila.app import Voila
from voila.configuration import VoilaConfiguration

from randolph_sim.build.kernel import KERNEL_NAME, ThisPython, own_sockets
from randolph_sim.server import dashboards
from randolph_sim.server.address import Address
from randolph_sim.server.handlers import TEMPLATE_DIR
from randolph_sim.server.live_handlers import DashboardPage, Goodbye, TabSocket
from randolph_sim.server.pool import KernelPool

KEPT_ROUTES = ("api/kernels/", "voila/static/", "voila/templates/", "voila/api/themes/", "voila/labextensions/")
EXTENSIONS = ["@jupyter-widgets/jupyterlab-manager", "@voila-dashboards/widgets-manager8", "anywidget"]


class TextNotebooks(LargeFileManager):
    """Reads a dashboard from its text on every visit, and has no other file."""

    def __init__(self, notebooks: dict[str, Path], **traits: Any) -> None:
        super().__init__(**traits)
        self.notebooks = notebooks

    def get(self, path: str, *args: Any, **kwargs: Any) -> dict[str, Any]:
        source = self.notebooks[Path(path).stem]
        notebook = dashboards.read(source)
        notebook.metadata["kernelspec"] = {"name": KERNEL_NAME, "language": "python", "display_name": "Python 3"}
        notebook.metadata["title"] = dashboards.describe(source).title
        return {"type": "notebook", "path": path, "content": notebook}

    def file_exists(self, path: str) -> bool:
        return False


class OwnKernelManager(ServerKernelManager):
    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits, **own_sockets())


class Dashboards(Voila):  # type: ignore[misc]
    def __init__(self, book: Path, runtime: Path, address: Address, max_kernels: int) -> None:
        super().__init__(config=_settings(), base_url=address.live, root_dir=str(runtime), log_level=logging.ERROR)
        self.notebooks = dashboards.find(book)
        self.connection_dir = str(runtime)
        self.voila_configuration = VoilaConfiguration(parent=self)
        self.setup_template_dirs()
        self.template_paths.insert(0, str(TEMPLATE_DIR))
        self.handler_settings = self.init_settings()
        self.pool = KernelPool(self.kernel_manager, max_kernels)
        self.handler_settings.update(
            pool=self.pool,
            book_url=address.base,
            contents_manager=TextNotebooks(self.notebooks, parent=self),
            xsrf_cookie_kwargs={"path": address.live, "samesite": "Lax"},
            log_function=lambda handler: None,
        )

    def rules(self) -> list[Rule]:
        """The addresses that the dashboards need, each sent to Voilà's own application. The caller checks the host."""
        live, kernel = re.escape(self.base_url), r"(?P<kernel_id>[\w-]+)"
        routes: list[Any] = [
            *((f"{live}({re.escape(name)})", DashboardPage) for name in self.notebooks),
            (f"{live}tab/{kernel}", TabSocket),
            (f"{live}voila/api/shutdown/{kernel}", Goodbye),
        ]
        routes += [
            route
            for route in self.init_handlers()
            if route[0].removeprefix(self.base_url).startswith(KEPT_ROUTES) and not route[0].endswith("/channels")
        ]
        application = Application(routes, **self.handler_settings)
        return [Rule(PathMatches(route[0]), application) for route in routes]


def _settings() -> Config:
    config = Config()
    config.MultiKernelManager.kernel_manager_class = f"{__name__}.{OwnKernelManager.__name__}"
    config.KernelManager.autorestart = False  # a new kernel would know none of the page's widgets
    config.VoilaConfiguration.update(
        allow_template_override="NO",
        allow_theme_override="NO",
        extension_allowlist=EXTENSIONS,
        kernel_spec_manager_class=ThisPython,
        show_tracebacks=True,
    )
    return config
