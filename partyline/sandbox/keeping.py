"""The sandbox's people and chats, kept in one file from run to run."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel

from partyline.files import replacing
from partyline.sandbox.crowd import Crowd
from partyline.sandbox.players import Player
from partyline.sandbox.standins.twilio import TwilioStandIn

ID_GAP = 1000  # more than can be used between two saves


class Kept(BaseModel):
    format: Literal[1] = 1
    group: int
    players: list[Player]
    telegram: dict[str, Any]
    twilio: str


def on_its_port(start: Callable[..., TwilioStandIn], file: Path | None) -> TwilioStandIn:
    """On the last run's port if that is free: a picture not yet downloaded is addressed there."""
    if file is None:
        return start()
    note = file.with_name("twilio-port")
    with suppress(OSError, ValueError, OverflowError):
        return start(port=int(note.read_text()))
    twilio = start()
    note.write_text(twilio.url.rpartition(":")[2])
    return twilio


def save(crowd: Crowd, file: Path) -> None:
    with crowd.lock:
        players = [replace(player) for player in crowd.players]
    telegram, twilio = crowd.telegram.snapshot(), crowd.twilio.snapshot()
    kept = Kept(group=crowd.group, players=players, telegram=telegram, twilio=twilio)
    with replacing(file) as output:
        output.write(kept.model_dump_json())


def load(crowd: Crowd, file: Path | None) -> str:
    """Bring back the last run's crowd, or gather a new one. Returns a notice, if one is due."""
    notice = ""
    if file and file.exists():
        try:
            kept = Kept.model_validate_json(file.read_bytes())
            crowd.twilio.restore(kept.twilio)
            crowd.telegram.restore(kept.telegram)
        except ValueError:
            aside = file.replace(file.with_suffix(".unreadable"))
            notice = f"The saved chats could not be read, so these are new. They are in {aside}"
        else:
            crowd.telegram.skip_ids(ID_GAP)
            crowd.group, crowd.players = kept.group, kept.players
            return ""
    # The store may remember an earlier crowd, whose ids must not be taken for these.
    crowd.telegram.skip_ids(ID_GAP * secrets.randbelow(100_000))
    crowd.gather()
    return notice
