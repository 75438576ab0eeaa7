"""One reader for each kind of deck file."""
