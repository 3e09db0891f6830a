"""Clubs: lasting rooms with organisers, members, seasons and leaderboards."""
