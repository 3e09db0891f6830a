"""What `serve` prints once it listens: where it is, and how to get in."""

import ipaddress
import shlex
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path

import ifaddr
import segno

# A phone in the same room cannot reach a bridge to containers or virtual machines, nor a tunnel.
VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vbox", "lxc", "lxd", "cni", "podman")
TUNNELS = ("tun", "utun", "tap", "wg", "tailscale", "zt")


def print_banner(host: str, port: int, data: Path | None) -> None:
    """The first line holds the address, for people and for programs that start the server."""
    if host in ("0.0.0.0", "::"):
        hosts = lan_addresses(ifaddr.get_adapters(), version=6 if ":" in host else 4)
        private = "No network was found, so for now only this machine can connect." if not hosts else None
        hosts = hosts or ["::1" if ":" in host else "127.0.0.1"]
    else:
        hosts = [host]
        private = (
            "Only this machine can connect. To let others in, use --lan." if _is_loopback(host) else None
        )
    address, *others = (f"[{name}]:{port}" if ":" in name else f"{name}:{port}" for name in hosts)
    command = "demonrace" if shutil.which("demonrace") else shlex.quote(sys.argv[0])

    print(f"Demonrace is serving on http://{address}\n")
    for other in others:
        print(f"  Also on       http://{other}")
    print(f"  Clients use   ws://{address}/ws")
    print(f"  Race bots     {command} bot --count 2 --server ws://{address}")
    if data:
        print(f"  Data is in    {data}")
    print()
    if private:
        print(private)
    else:
        segno.make_qr(f"http://{address}").terminal(compact=True)
    print("Ctrl-C stops the server.")


def lan_addresses(adapters: Iterable[ifaddr.Adapter], version: int = 4) -> list[str]:
    """This machine's addresses that others might reach, the likeliest first."""
    ranked = []
    for adapter in adapters:
        for entry in adapter.ips:
            address = ipaddress.ip_address(entry.ip if isinstance(entry.ip, str) else entry.ip[0])
            if address.version == version and not (address.is_loopback or address.is_link_local):
                rank = adapter.nice_name.lower().startswith(VIRTUAL + TUNNELS), not address.is_private
                ranked.append((rank, str(address)))
    return [address for _, address in sorted(ranked, key=lambda entry: entry[0])]


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"
