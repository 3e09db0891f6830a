"""What each request about a room does. `table` lists the handlers."""
