"""The rules of an open race and its runs. Nothing here does I/O or reads a clock."""
