"""What the protocol needs of whatever carries its packets, and where that can be."""

import re
from collections.abc import Iterable
from ipaddress import ip_address
from typing import NamedTuple, Protocol, TypeAlias

DEFAULT_PORT = 24817
PORTS = range(1024, 65536)
_HOST_NAME = re.compile(r"(?![0-9.]+$)[a-z0-9]([a-z0-9.-]{0,251}[a-z0-9])?")


class Connected(NamedTuple):
    peer: int
    address: str


class Received(NamedTuple):
    peer: int
    data: bytes


class Disconnected(NamedTuple):
    peer: int


Arrival: TypeAlias = Connected | Received | Disconnected


class Link(Protocol):
    """Reliable packets all arrive, in order. Others may be lost, repeated or overtaken."""

    def poll(self) -> Iterable[Arrival]: ...

    def send(self, peer: int, data: bytes, *, reliable: bool) -> None: ...

    def drop(self, peer: int) -> None:
        """Delivers what was sent, then disconnects. Nothing more arrives from that peer."""

    def flush(self) -> None: ...

    def close(self) -> None:
        """Flushes, and gives up the port."""


class Address(NamedTuple):
    host: str
    port: int = DEFAULT_PORT

    def __str__(self) -> str:
        if self.port == DEFAULT_PORT:
            return self.host
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @property
    def is_loopback(self) -> bool:
        return is_ip(self.host) and ip_address(self.host).is_loopback


def is_ip(text: str) -> bool:
    try:
        ip_address(text)
    except ValueError:
        return False
    return "%" not in text


def parse_port(text: str) -> int | None:
    text = text.strip()
    return int(text) if re.fullmatch(r"[0-9]{1,5}", text) and int(text) in PORTS else None


def parse_address(text: str) -> Address | None:
    """Reads `name`, `1.2.3.4` or `::1`, or with a port `name:5000` or `[::1]:5000`."""
    text = text.strip().lower()
    if is_ip(text):
        return Address(text)
    found = re.fullmatch(r"(?:\[([^]]+)\]|([^:]+))(?::(.*))?", text)
    if found is None:
        return None
    host = found[1] or found[2]
    port = DEFAULT_PORT if found[3] is None else parse_port(found[3])
    return Address(host, port) if port and (is_ip(host) or _HOST_NAME.fullmatch(host)) else None
