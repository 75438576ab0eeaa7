"""Animations that we draw ourselves, from emoji and words."""
