"""What belongs to a player across rooms: tokens, the current name, history, stats and bans."""
