"""The rules of a club. Nothing here does I/O or reads a clock."""
