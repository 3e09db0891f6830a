"""Whether clients' addresses come through a proxy, from what the node says of its caller. No I/O."""

from ipaddress import ip_address

from demonrace.server.net.http.callers import Caller

from .findings import Finding, ok, problem, warning

# It is reserved for examples, so no real caller has it.
CLAIMED = "192.0.2.1"
_SHARED = "so all players share the limits of one address"


def judge(plain: Caller, claiming: Caller, *, proxied: bool, own: str | None) -> Finding:
    """`claiming` is the answer to a request that said it came from CLAIMED. `own` is this end's address."""
    seen = plain.address
    address = ip_address(seen)
    if plain.ignored and not plain.trusted:
        fact = f"The node does not believe the proxy at {seen}, {_SHARED}."
        return problem("addresses", fact, f"Start the nodes with --trusted-proxy {seen}.")
    if plain.ignored or (proxied and not plain.believed):
        advice = "Have it put the client's address in that header"
        advice += "." if plain.trusted else f", and start the nodes with --trusted-proxy {seen}."
        return problem("addresses", f"The proxy sends no address in X-Forwarded-For, {_SHARED}.", advice)
    # A proxy that adds this end's address to the claim leaves the node one more entry to go through.
    if claiming.address == CLAIMED and claiming.believed <= plain.believed:
        fact = "The proxy passes on a client's own X-Forwarded-For, so a client can evade the limits."
        return problem("addresses", fact, "Have it replace that header, or add the client's address to it.")
    if claiming.address == CLAIMED and not address.is_loopback:
        fact = (
            f"--trusted-proxy covers this machine's address, {seen}, so a client here can evade the limits."
        )
        return warning("addresses", fact, "Unless the proxy runs here, name only the proxy.")
    if address.is_global:
        return ok("addresses", f"The node counts this machine as {seen}.")
    if own not in (None, seen):
        fact = f"The node counts this machine as {seen}, a private address, though it called from {own}."
        advice = "If other machines get the same, Docker or a load balancer hides clients' addresses."
        return warning("addresses", fact, advice)
    return ok("addresses", f"The node counts this machine as {seen}. Run this from outside your network too.")
