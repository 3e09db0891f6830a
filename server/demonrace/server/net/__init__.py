"""Sockets, HTTP, limits and dispatch. Nothing here knows what a request does."""
