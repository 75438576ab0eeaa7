"""What can happen to a table, grouped by who makes it happen."""
