"""What belongs to a player across rooms: tokens, history, stats and bans."""
