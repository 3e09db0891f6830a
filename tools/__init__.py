"""What writes and checks the files that are made from the protocol. `scripts/generate` runs it."""
