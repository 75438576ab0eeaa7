"""Whether two clips are the same GIF."""
