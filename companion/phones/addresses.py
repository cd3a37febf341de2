"""Where a phone can find the table: read from the interfaces, since a host name may be loopback."""

import ipaddress

import ifaddr

from companion.system.requests import HOTSPOT_ADDRESS

_VIRTUAL = ("docker", "br-", "veth", "virbr", "tun", "tap", "wg", "tailscale")
_WIRELESS = ("wl", "ap", "uap")


def reachable(host: str) -> list[str]:
    """The addresses of a server that listens on `host`, the likeliest first."""
    if not ipaddress.ip_address(host).is_unspecified:
        return [host]
    found = [
        (adapter.name.startswith(_VIRTUAL), not adapter.name.startswith(_WIRELESS), each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and _is_on_a_network(each.ip)
    ]
    ranked = [address for *_rank, address in sorted(found)]
    return sorted(ranked, key=lambda address: address != HOTSPOT_ADDRESS)


def url(address: str, port: int) -> str:
    host = f"[{address}]" if ":" in address else address
    return f"http://{host}" if port == 80 else f"http://{host}:{port}"


def url_of_socket(address: str, port: int) -> str:
    """The address at which a connection reached the table, in a form that browsers take."""
    parsed = ipaddress.ip_address(address)
    if isinstance(parsed, ipaddress.IPv6Address):
        if parsed.ipv4_mapped:
            address = str(parsed.ipv4_mapped)
        elif parsed.is_link_local:
            address = next(iter(reachable("::")), address)
    return url(address, port)


def _is_on_a_network(address: str) -> bool:
    parsed = ipaddress.ip_address(address)
    return not (parsed.is_loopback or parsed.is_link_local)
