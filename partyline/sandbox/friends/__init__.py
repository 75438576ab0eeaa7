"""Scripted players. They read a table from the store, and act only through the stand-ins."""
