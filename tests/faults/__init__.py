"""The fault run: bots race over nodes that fail, and what they were told is compared with what is stored."""
