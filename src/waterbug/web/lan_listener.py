"""Opening a laptop's server to its local network for a lesson, and closing it afterwards."""

from __future__ import annotations

import asyncio
import ipaddress
from collections.abc import Callable
from contextlib import suppress

import ifaddr

# Adapters that lead to containers, virtual machines and tunnels rather than to the classroom.
_VIRTUAL = (
    *("docker", "br-", "veth", "virbr", "bridge", "vmnet", "vmware", "vbox", "virtual", "hyper-v"),
    *("tun", "tap", "vpn", "wireguard", "tailscale", "zerotier", "anyconnect", "bluetooth"),
)


def local_addresses() -> list[str]:
    """This computer's addresses on private networks, the likeliest to be the classroom's first."""
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = any(word in adapter.nice_name.lower() for word in _VIRTUAL)
        for ip in adapter.ips:
            if isinstance(ip.ip, str):
                address = ipaddress.ip_address(ip.ip)
                if not (address.is_loopback or address.is_global):
                    found.append((virtual or address.is_link_local, ip.ip))
    return [text for _unlikely, text in sorted(found, key=lambda entry: entry[0])]


class LanListener:
    """Listens on the same port at each local address. Until then only this computer gets in."""

    def __init__(self, port: int, protocol: Callable[[], asyncio.Protocol]) -> None:
        self.port, self._protocol = port, protocol
        self._listeners: dict[str, asyncio.Server] = {}
        self._lock = asyncio.Lock()

    @property
    def addresses(self) -> list[str]:
        """Where it is open."""
        return list(self._listeners)

    async def set_open(self, wanted: bool) -> None:
        """Open or shut it. Opening again follows a laptop that has changed networks."""
        async with self._lock:
            addresses = await asyncio.to_thread(local_addresses) if wanted else []
            loop, listeners = asyncio.get_running_loop(), {}
            for address in addresses:
                with suppress(OSError):  # The adapter is down, or the port is taken on it.
                    listeners[address] = self._listeners.get(address) or await loop.create_server(
                        self._protocol, address, self.port, backlog=2048
                    )
            for address in self._listeners.keys() - listeners.keys():
                self._listeners[address].close()
            self._listeners = listeners
