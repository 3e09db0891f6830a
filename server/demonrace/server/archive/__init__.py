"""What outlasts a race: records, replays, leaderboards and players' histories."""
