"""The rules of a quick race, with no I/O and no clock."""
