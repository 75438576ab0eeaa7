"""Each game's words, wording and pictures."""
