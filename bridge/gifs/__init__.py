"""Finding a GIF for a player's words."""
