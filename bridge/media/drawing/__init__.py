"""Boards, cards and invitations."""
