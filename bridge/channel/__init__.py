"""What the rest of the program asks of a channel, and what channels share."""
