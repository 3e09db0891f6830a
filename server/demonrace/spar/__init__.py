"""The sparring server. It is run through `demonrace spar`, and has no public Python names."""

__all__: list[str] = []
