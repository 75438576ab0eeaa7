"""Reading what players write, and wording what they read."""
