"""What keeps one sender or table from taking the media children from the rest."""
