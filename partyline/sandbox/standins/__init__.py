"""The platforms, imitated on loopback."""
