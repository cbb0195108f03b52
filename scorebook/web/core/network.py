"""The address at which other devices can reach this server."""

import ipaddress

import ifaddr

# Networks that only this computer's containers, virtual machines and tunnels are on.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtual", "vmware", "tun", "wg")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def is_wildcard(host: str) -> bool:
    return host in ("0.0.0.0", "::", "[::]", "*")


def network_addresses() -> list[str]:
    """This computer's IPv4 addresses, the likeliest home Wi-Fi first. No packet is sent."""
    ranks = {
        ip.ip: _rank(adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    }
    return sorted(ranks, key=lambda address: (ranks[address], address))


def _rank(adapter_name: str, address: str) -> tuple[bool, bool, bool]:
    """The lowest rank is the likeliest to be home Wi-Fi."""
    is_virtual = any(word in adapter_name.lower() for word in _VIRTUAL)
    is_public = not ipaddress.ip_address(address).is_private
    return is_virtual, is_public, not address.startswith("192.168.")


def origins(listening_on: str, port: int) -> list[str]:
    """Where a server bound to `listening_on` can be reached, the best guess first."""
    hosts = (network_addresses() or ["localhost"]) if is_wildcard(listening_on) else [listening_on]
    return [origin(host, port) for host in hosts]


def origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
