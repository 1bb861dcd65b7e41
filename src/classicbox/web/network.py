"""Where the box listens, and how phones can reach it."""

import errno
import ipaddress
import socket

import psutil

from classicbox.engine import quoted, refusal

USUAL_PORT = 8022

_PORTS_TRIED = 20
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "tun", "utun", "wg")
"""Containers, virtual machines and tunnels, which no phone in the room can reach."""


def listen(host: str, port: int | None) -> socket.socket:
    """On `port` if one is given; otherwise on the usual one or the next that is free."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    ports = [*range(USUAL_PORT, USUAL_PORT + _PORTS_TRIED), 0] if port is None else [port]
    for each in ports:
        try:
            return socket.create_server((host, each), family=family, backlog=2048)
        except (OSError, OverflowError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                raise refusal("cannot-listen", host=quoted(host), cause=str(error)) from None
    raise refusal("port-taken", port=str(port))


def urls(listener: socket.socket) -> tuple[str, str | None]:
    """The box's URL for this machine, and for the home network if it can be reached from there."""
    host, port = listener.getsockname()[:2]
    address = ipaddress.ip_address(host)
    if address.is_unspecified:
        home = _home_address()
        return _url("::1" if address.version == 6 else "127.0.0.1", port), home and _url(home, port)
    return _url(host, port), None if address.is_loopback else _url(host, port)


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _home_address() -> str | None:
    """The likeliest of this machine's own addresses. Nothing is sent to find it."""
    up = {name for name, link in psutil.net_if_stats().items() if link.isup}
    ranked = [
        (name.lower().startswith(_VIRTUAL), not each.address.startswith("192.168."), each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up
        and each.family == socket.AF_INET
        and not each.address.startswith(("127.", "169.254."))
    ]
    return str(min(ranked)[-1]) if ranked else None
