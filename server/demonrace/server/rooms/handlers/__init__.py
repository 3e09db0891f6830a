"""What each request about a room does."""
