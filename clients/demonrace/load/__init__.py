"""The load generator behind `demonrace loadtest` and the benchmarks. It has no public Python names."""

__all__: list[str] = []
