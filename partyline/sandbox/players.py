"""The people of the sandbox."""

import unicodedata
from dataclasses import dataclass
from typing import Literal

from engine.seats import MAX_NAME

Channel = Literal["telegram", "sms", "browser"]

MAX_PLAYERS = 10


class Declined(Exception):
    """The page asked for something that cannot be done. The message is for its user."""


@dataclass
class Player:
    id: str  # a Telegram user's id, a phone's number, or a browser's cookie
    name: str
    channel: Channel
    scripted: bool = True


def check_name(typed: str, players: list[Player]) -> str:
    name = " ".join(typed.split())
    if len(players) >= MAX_PLAYERS:
        raise Declined(f"The sandbox holds {MAX_PLAYERS} players. Remove one first.")
    if not 1 <= len(name) <= MAX_NAME or any(unicodedata.category(c) == "Cc" for c in name):
        raise Declined(f"A name has 1 to {MAX_NAME} printable characters.")
    if name.casefold() in (player.name.casefold() for player in players):
        raise Declined(f"There is already a {name} here.")
    return name
