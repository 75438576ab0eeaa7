"""The program: command line, settings, wiring and the web app."""
