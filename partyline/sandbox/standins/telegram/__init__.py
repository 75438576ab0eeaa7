"""A stand-in for Telegram on loopback: the Bot API on one side, people to puppet on the other."""

from partyline.sandbox.standins.telegram.faults import BAD_GATEWAY, HANG, LOST_ANSWER, Fault
from partyline.sandbox.standins.telegram.server import Request
from partyline.sandbox.standins.telegram.stand_in import TOKEN, TelegramStandIn
from partyline.sandbox.standins.telegram.state import Key, Media, Post, Toast

__all__ = [
    "BAD_GATEWAY",
    "HANG",
    "LOST_ANSWER",
    "TOKEN",
    "Fault",
    "Key",
    "Media",
    "Post",
    "Request",
    "TelegramStandIn",
    "Toast",
]
