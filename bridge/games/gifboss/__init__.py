"""The words of GIF Boss."""
