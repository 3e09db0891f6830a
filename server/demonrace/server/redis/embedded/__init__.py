"""A Redis of the server's own, for when none is given."""
