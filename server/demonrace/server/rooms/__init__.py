"""The core: rooms and their races. It imports no feature, and calls them through `hooks`."""
