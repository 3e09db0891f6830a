"""The race server. It is run through the `demonrace` command, and has no public Python names."""

__all__: list[str] = []
