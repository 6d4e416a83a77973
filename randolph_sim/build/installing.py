"""What the book and its notebooks say about getting the package, which is on no package index."""

from html import escape
from urllib.parse import quote, urlsplit

from randolph_sim.errors import RandolphError, quoted

PAGE = "get-the-package"
ARCHIVES = (".whl", ".zip", ".tar.gz")
LONGEST_URL = 2000


def checked_url(url: str, flag: str = "--source-url") -> str:
    """An address with nothing left in it that Markdown, HTML or a shell's quotes would act on."""
    try:
        parts = urlsplit(url)
        is_web = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        is_web = False
    if is_web and "@" in parts.netloc:
        raise RandolphError(f"{flag} holds a user name or a password, which the book would publish. Leave it out.")
    if not is_web or " " in url or not url.isprintable() or len(url) > LONGEST_URL:
        raise RandolphError(f"{flag} takes an address that begins with https:// or http://, not {quoted(url)}.")
    return quote(parts.geturl(), safe="/:?#[]@&=+,;%")


def command(url: str) -> str:
    if not url:
        return "pip install jupyterlab ."
    return f'pip install jupyterlab "{"" if urlsplit(url).path.endswith(ARCHIVES) else "git+"}{url}"'


def substitutions(url: str) -> dict[str, str]:
    """`source` is a sentence that leads up to the command, and `install` the command as a block."""
    if url:
        # In a Markdown link, MyST would escape an ampersand twice.
        source = f'Its source is at <a href="{escape(url)}">`{url}`</a>. To install it, run'
    else:
        source = "Get its source from whoever gave you this book. To install it, go to that folder and run"
    return {"source": source, "install": f"```sh\n{command(url)}\n```"}
