"""Finds a host's addresses on a thread, since a name server may take many seconds."""

import socket
from concurrent.futures import Future
from threading import Thread

from baluarte.app.siege.network.link import Address, is_ip

_MOST_ADDRESSES = 4


def look_up(address: Address) -> Future[list[Address]]:
    """IPv4 comes first, since some engines have no IPv6. An unknown name has no addresses."""
    found: Future[list[Address]] = Future()
    if is_ip(address.host):
        found.set_result([address])
    else:
        # Not an executor, whose thread the program would wait for on leaving.
        Thread(target=lambda: found.set_result(_addresses(address)), daemon=True).start()
    return found


def _addresses(address: Address) -> list[Address]:
    try:
        answers = socket.getaddrinfo(address.host.encode(), address.port, type=socket.SOCK_DGRAM)
    except OSError:
        return []
    hosts = filter(is_ip, dict.fromkeys(str(answer[4][0]) for answer in answers))
    in_order = sorted(hosts, key=lambda host: ":" in host)
    return [Address(host, address.port) for host in in_order[:_MOST_ADDRESSES]]
