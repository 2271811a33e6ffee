"""Which of this machine's addresses a host should read out to its guests."""

import re
from collections.abc import Iterable, Mapping
from ipaddress import IPv4Address
from typing import Any

# By the names that systems give to their adapters.
_INSIDE_MACHINE = re.compile(r"WSL|Default Switch|VirtualBox|VMware|^(docker|br-|virbr|veth\w*\d)")
_VPN = re.compile(r"VPN|Tailscale|ZeroTier|Hamachi|WireGuard|^(u?tun|tap|wg|zt|ppp)", re.IGNORECASE)


def best_first(adapters: Iterable[Mapping[str, Any]]) -> list[str]:
    """The IPv4 addresses of Godot's `IP.get_local_interfaces()`: the real network's, then VPNs'.

    Those that no other machine can reach, such as WSL's, are given only if there is no other.
    """
    real, private, unreachable = [], [], []
    for adapter in adapters:
        for text in adapter["addresses"]:
            if ":" in text:
                continue
            address, name = IPv4Address(text), adapter["friendly"]
            if address.is_loopback or address.is_link_local or _INSIDE_MACHINE.search(name):
                unreachable.append(text)
            elif _VPN.search(name):
                private.append(text)
            else:
                real.append(text)
    return real + private or unreachable
