"""What could make a Redis lose races, from its own report."""

from demonrace.server.errors import StoreDown

from .connection import parse_info
from .pipeline import Pipeline


async def read_info(pipeline: Pipeline, *sections: str) -> dict[str, str]:
    """Give nothing if this user may not ask: INFO is among the commands that ACLs class as dangerous."""
    try:
        reply: bytes = await pipeline.call(("INFO", *sections))
    except StoreDown as fault:
        if "'info'" in str(fault).lower():
            return {}
        raise
    return parse_info(reply)


def risks(info: dict[str, str]) -> list[str]:
    """INFO is used because hosted services often forbid CONFIG."""
    if not info:
        return [
            "Redis does not allow INFO, so check for yourself that it has noeviction and appendonly yes. "
            "Its replicas cannot be seen, and so are not waited for."
        ]
    found = []
    policy = info.get("maxmemory_policy", "noeviction")
    if policy != "noeviction":
        found.append(f"Redis has maxmemory-policy {policy}, so it can evict races. Set it to noeviction.")
    if info.get("aof_enabled") == "0":
        found.append("Redis has no append-only file, so its restart can lose races. Set appendonly yes.")
    return found
