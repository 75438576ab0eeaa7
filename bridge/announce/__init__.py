"""A notice becomes queued messages, worded for each recipient."""
