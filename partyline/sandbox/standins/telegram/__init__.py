"""A stand-in for Telegram on loopback: the Bot API on one side, people to puppet on the other."""

from partyline.sandbox.standins.telegram.faults import BAD_GATEWAY, HANG, LOST_ANSWER, Fault
from partyline.sandbox.standins.telegram.stand_in import TelegramStandIn
from partyline.sandbox.standins.telegram.state import Key, Media, Post, Request, Toast
from partyline.sandbox.standins.telegram.world import TOKEN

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
