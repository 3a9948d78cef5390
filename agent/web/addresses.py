"""Which addresses a model may have fetched. Pure: nothing here resolves or connects."""

import re
import socket
from collections.abc import Collection
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

Address = IPv4Address | IPv6Address

_GLOBAL_UNICAST = ip_network("2000::/3")
_NAT64 = ip_network("64:ff9b::/96")
# What `is_global` lets through in some Python releases: special uses, tunnels, a cloud host's agent.
_ALSO_REFUSED = [
    ip_network(network)
    for network in (
        "192.0.0.0/24",
        "192.88.99.0/24",
        "168.63.129.16/32",
        "2001::/23",
        "2002::/16",
        "3fff::/20",
    )
]


def is_public(address: Address) -> bool:
    if isinstance(address, IPv6Address):
        if address.ipv4_mapped or address in _NAT64:
            return is_public(IPv4Address(int(address) & 0xFFFFFFFF))
        if address not in _GLOBAL_UNICAST or address.scope_id:
            return False
    return address.is_global and not address.is_multicast and not any(address in net for net in _ALSO_REFUSED)


def literal_address(host: str) -> Address | None:
    """The address that a host spells out, also as 2130706433, 0x7f.1 or 127.1. None for a name."""
    with suppress(ValueError):
        return ip_address(host)
    with suppress(OSError, ValueError):
        return IPv4Address(socket.inet_aton(host.removesuffix(".")))
    return None


def parse_allowed(entries: Collection[str]) -> frozenset[tuple[str, int]]:
    """Hosts and ports that the operator admits. A bare host stands for ports 80 and 443."""
    allowed: set[tuple[str, int]] = set()
    for entry in entries:
        try:
            if not re.fullmatch(r"([\w.-]+|\[[\da-fA-F:.]+\])(:\d+)?", entry.strip()):
                raise ValueError
            parts = urlsplit(f"//{entry.strip()}")
            allowed |= {(parts.hostname or "", port) for port in ((parts.port,) if parts.port else (80, 443))}
        except ValueError:
            raise ValueError(f"OFFHAND_WEB_ALLOWED_HOSTS: {entry!r} is not host:port") from None
    return frozenset(allowed)
