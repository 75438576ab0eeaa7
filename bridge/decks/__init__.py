"""Caption decks: the built-in one, and those that people bring."""
