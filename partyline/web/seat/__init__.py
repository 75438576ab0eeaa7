"""The pages on which a browser joins a table and plays."""
