"""The connections to Redis, wherever and however it runs. Nothing here knows the game."""
