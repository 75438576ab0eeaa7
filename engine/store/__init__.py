"""Redis: the commit, the outbox, the agenda and stored media."""
