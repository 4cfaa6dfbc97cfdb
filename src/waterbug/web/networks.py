"""The networks that this computer is on, found by listing its adapters."""

from __future__ import annotations

import ipaddress
import re
from typing import Literal, NamedTuple, get_args

import ifaddr

from waterbug.core.i18n import _

Kind = Literal["private", "public", "unknown", "virtual"]
"""Only a `private` one, on Wi-Fi or a cable, is opened without its address being shown first."""

_VIRTUAL = re.compile(
    "docker|br-|\\bveth|virbr|bridge|vmnet|vmware|vbox|virtual|hyper-v|bluetooth|vpn|tun|\\btap"
    "|wireguard|^wg|ppp|ipsec|tailscale|zerotier|^zt|anyconnect|fortinet|pangp|nordlynx|warp"
)
# Unix names an interface by its hardware; Windows gives the maker's description.
_PHYSICAL = re.compile(r"^(en|eth|wl)|wi-?fi|wireless|wlan|802\.11|ethernet|gbe|gigabit")


class Network(NamedTuple):
    address: str
    prefix: int
    adapter: str
    kind: Kind

    @property
    def key(self) -> str:
        """All that tells one network from another without asking it anything."""
        return f"{self.address}/{self.prefix} {self.adapter}"

    @property
    def question(self) -> str:
        """What to ask before it is opened."""
        if self.kind == "public":
            message = _(
                "This network gives out public addresses ({address}), so people outside "
                "the building may be able to reach Waterbug too. Open it anyway?"
            )
        else:
            message = _("Waterbug is closed to this network ({address}). Let its devices in?")
        return message.format(address=self.address)


def networks() -> list[Network]:
    """One for each IPv4 address, the likeliest to be the classroom's first."""
    found = [
        Network(ip.ip, ip.network_prefix, adapter.nice_name, _kind(adapter.nice_name, ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ipaddress.ip_address(ip.ip).is_loopback
    ]
    return sorted(found, key=lambda network: get_args(Kind).index(network.kind))


def _kind(adapter: str, ip: ifaddr.IP) -> Kind:
    address, name = ipaddress.IPv4Address(ip.ip), adapter.lower()
    # A tunnel's address has no neighbours, whatever its adapter is called.
    if _VIRTUAL.search(name) or address.is_link_local or ip.network_prefix >= 31:
        return "virtual"
    if not address.is_private:
        return "public"
    return "private" if _PHYSICAL.search(name) else "unknown"
