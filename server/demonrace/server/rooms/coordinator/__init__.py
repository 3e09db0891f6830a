"""Runs changes to rooms against the store, and keeps this node's view of each room current."""
