"""What the tests run on: a real Redis, real nodes, a raw client and a link that can fail."""
