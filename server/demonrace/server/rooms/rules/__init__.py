"""What a room is and how it changes. Nothing here does I/O or reads a clock."""
