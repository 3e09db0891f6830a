"""What is kept in Redis and for how long: the budget, each address's share of it, and eviction."""
