"""This computer's addresses on the local network, as its interfaces list them."""

import socket
from ipaddress import IPv4Address

import psutil

from randolph_sim.errors import RandolphError

LIKELIEST_FIRST = ("192.168.", "10.")  # a home's, then an office's. 172.x is more often a container's.


def addresses() -> list[str]:
    """A public address is left out, for that is no local network."""
    states = psutil.net_if_stats()
    found = {
        entry.address
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if entry.family == socket.AF_INET and name in states and states[name].isup
    }
    local = [text for text in found if not ((address := IPv4Address(text)).is_global or address.is_loopback)]
    if not local:
        raise RandolphError("--lan finds no local network on this computer. Connect it to the Wi-Fi first.")
    return sorted(local, key=lambda text: (*(not text.startswith(start) for start in LIKELIEST_FIRST), text))
