"""What could make a Redis lose races, from its own report."""


def read_info(reply: bytes) -> dict[str, str]:
    return dict(line.split(":", 1) for line in reply.decode(errors="replace").splitlines() if ":" in line)


def risks(info: dict[str, str]) -> list[str]:
    """INFO is used because hosted services often forbid CONFIG."""
    found = []
    policy = info.get("maxmemory_policy", "noeviction")
    if policy != "noeviction":
        found.append(f"Redis has maxmemory-policy {policy}, so it can evict races. Set it to noeviction.")
    if info.get("aof_enabled") == "0":
        found.append("Redis has no append-only file, so its restart can lose races. Set appendonly yes.")
    return found
