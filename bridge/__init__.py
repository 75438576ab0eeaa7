"""Between people's messages and the engine's actions and notices."""
