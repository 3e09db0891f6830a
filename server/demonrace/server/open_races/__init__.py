"""Open races and the daily deal: one sealed deal that each entrant plays once."""
