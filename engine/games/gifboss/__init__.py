"""The rules of GIF Boss: Winning GIF, Winning Card and Combo."""
