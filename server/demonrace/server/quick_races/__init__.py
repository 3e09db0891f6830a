"""Quick races: whoever asks for a game is seated with the others who have, in a room with no host."""
