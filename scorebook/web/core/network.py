"""The address at which other devices can reach this server."""

import ipaddress
import re

from scorebook.store.database_file import SetupError

# Parts of the names of networks that the table's phones are not on.
_CONTAINERS = ("docker", "podman", "br-", "bridge", "veth", "lxd", "lxc", "incus", "cni")
_VIRTUAL_MACHINES = ("virbr", "vmnet", "vbox", "virtual", "vmware")
_TUNNELS = ("tun", "tap", "wg", "tailscale", "zt", "zerotier")
_MOBILE_DATA = ("rmnet", "ccmni", "wwan")
_ELSEWHERE = (*_CONTAINERS, *_VIRTUAL_MACHINES, *_TUNNELS, *_MOBILE_DATA)


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def is_wildcard(host: str) -> bool:
    return host in ("", "0.0.0.0", "::", "[::]", "*")


def network_addresses() -> list[str] | None:
    """This computer's IPv4 addresses, the likeliest home Wi-Fi first. No packet is sent.

    It is None if the system will not list them, as Android may not.
    """
    try:
        import ifaddr

        adapters = list(ifaddr.get_adapters())
    except Exception:  # It calls the system through ctypes, which can fail in many ways.
        return None
    ranks = {
        ip.ip: _rank(adapter.nice_name, ip.ip)
        for adapter in adapters
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    }
    return sorted(ranks, key=lambda address: (ranks[address], address))


def _rank(adapter_name: str, address: str) -> tuple[bool, bool, bool]:
    """The lowest rank is the likeliest to be home Wi-Fi."""
    is_elsewhere = any(word in adapter_name.lower() for word in _ELSEWHERE)
    is_public = not ipaddress.ip_address(address).is_private
    return is_elsewhere, is_public, not address.startswith("192.168.")


def origins(listening_on: str, port: int) -> list[str]:
    """Where a server bound to `listening_on` can be reached, the best guess first."""
    hosts = (network_addresses() or ["localhost"]) if is_wildcard(listening_on) else [listening_on]
    return [origin(host, port) for host in hosts]


def origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def public_origin(setting: object) -> str | None:
    """The PUBLIC_URL setting, written as browsers write an origin."""
    if not setting:
        return None
    address = str(setting).strip().rstrip("/").lower()
    if not re.fullmatch(r"https?://[^/?#\s]+", address):
        raise SetupError(
            f"SCOREBOOK_PUBLIC_URL cannot be “{setting}”. Scorebook needs a host name or a port "
            "of its own, with no path, as in https://scores.example.org."
        )
    return address.removesuffix(":443" if address.startswith("https:") else ":80")
