"""Decoding, fingerprints, boards and cards: bytes in, bytes out."""
