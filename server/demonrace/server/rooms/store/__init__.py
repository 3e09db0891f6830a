"""Rooms, moves, chat and deals in Redis."""
