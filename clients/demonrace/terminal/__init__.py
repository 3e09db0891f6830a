"""The terminal client, which `demonrace play` runs. It holds no rules: it plays from `legal`."""

__all__: list[str] = []
