"""Redis, the only authority: its keys, its scripts and the connections to it."""
