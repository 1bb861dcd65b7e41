"""Search and coaching that work for any game."""
