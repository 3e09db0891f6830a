"""Demonrace's benchmarks. `scripts/benchmark` runs them."""
