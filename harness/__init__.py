"""What the tests and the benchmarks run on: a real Redis, real nodes, clients, and a link that can fail."""
