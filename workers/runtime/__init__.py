"""What keeps the jobs running."""
