"""Finished races: their records, the outbox, replays, CSV and the memory budget."""
