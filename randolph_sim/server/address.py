"""Where the site is: the path that it lives under, and the host names that it answers to."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from randolph_sim.errors import RandolphError, quoted

OWN_NAMES = ("127.0.0.1", "localhost")
USUAL_PORTS = {"http": ":80", "https": ":443"}
SEGMENT = re.compile(r"(?!\.+$)[A-Za-z0-9._~-]+")
HOST_NAME = re.compile(r"([a-z0-9_-]+(?:\.[a-z0-9_-]+)*|\[[0-9a-f:]+\])(?::[0-9]+)?")


@dataclass(frozen=True)
class Address:
    base: str  # begins and ends with a slash
    public_hosts: tuple[str, ...]
    origins: tuple[str, ...] = ()  # of other sites, whose books may use the tables

    @classmethod
    def checked(cls, base_url: str, public_hosts: Iterable[str], origins: Iterable[str] = ()) -> "Address":
        return cls(_base(base_url), tuple(map(_host, public_hosts)), tuple(map(_origin, origins)))

    @property
    def live(self) -> str:
        return f"{self.base}live/"

    @property
    def host_pattern(self) -> str:
        """Any other name is some website's, pointed at this computer."""
        return pattern_of([*OWN_NAMES, *self.public_hosts])


def pattern_of(names: Iterable[str]) -> str:
    return f"({'|'.join(map(re.escape, names))})"


def _origin(text: str) -> str:
    """As a browser writes it, which is without its scheme's usual port."""
    scheme, _, host = text.strip().lower().removesuffix("/").partition("://")
    if scheme not in USUAL_PORTS or not HOST_NAME.fullmatch(host):
        raise RandolphError(
            f"--allow-origin takes a site's address without a path, such as https://example.org, not {quoted(text)}."
        )
    return f"{scheme}://{host.removesuffix(USUAL_PORTS[scheme])}"


def _base(text: str) -> str:
    segments = [segment for segment in text.split("/") if segment]
    if not all(map(SEGMENT.fullmatch, segments)):
        hint = " The host's name goes in --public-host." if "://" in text else ""
        raise RandolphError(
            f"--base-url takes a path of letters, digits and hyphens, such as /randolph/, not {quoted(text)}.{hint}"
        )
    return "/".join(["", *segments, ""])


def _host(text: str) -> str:
    """Without its port, which plays no part in the check."""
    if not (match := HOST_NAME.fullmatch(text.strip().lower())):
        raise RandolphError(
            f"--public-host takes a host's name alone, in ASCII, such as games.example.org, not {quoted(text)}."
        )
    return match[1]
