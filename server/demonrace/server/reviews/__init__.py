"""Learning from a finished race: its reviews, and practice on its deal."""
