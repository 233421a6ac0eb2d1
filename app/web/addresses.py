"""Where people can reach the server."""

from ipaddress import IPv4Address

import ifaddr


def site_urls(host: str, port: int) -> list[str]:
    """The likeliest first. For a server on all interfaces, those of the local network lead."""
    if host not in ("0.0.0.0", "::"):
        return [f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"]
    if host == "::":
        return site_urls("::1", port)
    own = {IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4}
    usable = [address for address in own if not address.is_link_local]
    # Routers hand out 192.168 and then 10; 172.16 is more often a container's or a virtual machine's bridge.
    usable.sort(key=lambda a: (a.is_loopback, not a.is_private, a.packed[0] == 172, -a.packed[0], a))
    return [f"http://{address}:{port}" for address in usable]
