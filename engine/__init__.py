"""The table and the games' rules, and the store that keeps them."""
