"""Rate limits, what each address has used of them, and its share of the node's time."""
