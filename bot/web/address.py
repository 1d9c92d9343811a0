"""Where people reach the panel."""

import socket
from ipaddress import ip_address

from workflows.features.panel import Address

PAGE_PATH = "/panel"


def panel_address(public_url: str | None, listener: socket.socket | None) -> Address | None:
    if public_url:
        return Address(public_url + PAGE_PATH, is_public=True)
    if listener is None:
        return None
    host, port, *_ = listener.getsockname()
    everywhere = ip_address(host).is_unspecified
    if listener.family == socket.AF_INET6:
        host = "[::1]" if everywhere else f"[{host}]"
    elif everywhere:
        host = "127.0.0.1"
    return Address(f"http://{host}:{port}{PAGE_PATH}", is_public=False)
