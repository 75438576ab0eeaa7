"""A table and a stranger that do their worst, within the stated limits."""

import struct
from collections.abc import Iterator, Sequence
from itertools import islice

from benchmarks.cast import table_of
from bridge.telegram.addresses import Chat
from engine.store import prompts
from engine.table import Table
from tests.support.processes import Deployment
from tests.support.programs import until

UPLOADERS, PHONES = 8, 10
TALK, TALK_SEGMENTS = "блин " * 56, 5  # outside GSM-7, so as dear as a remark can be
PATIENCE = 90


def huge_gif(frames: int) -> bytes:
    """4096 px a side, in 23 bytes a frame. Each is slow to decode."""
    header = b"GIF89a" + struct.pack("<HH", 4096, 4096) + b"\x80\0\0" + bytes(6)
    return header + frames * b"!\xf9\x04\0\x0a\0\0\0,\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0" + b";"


class Neighbour:
    """Its Boss has played. The phones never answer, so the stage stays open."""

    def __init__(self, site: Deployment, numbers: Iterator[str], phones: int = PHONES) -> None:
        self._site, self.remarks, telegram = site, 0, site.telegram
        names = iter(f"Loud {letter}" for letter in "ABCDEFGHIJKLMNOPQRS")
        self.boss, *self.uploaders = map(telegram.add_user, islice(names, 1 + UPLOADERS))
        self.stranger, *self.phones = islice(numbers, 1 + phones)
        self.group = telegram.add_group("Loud", self.boss)
        telegram.say(self.boss, "/start")
        self._say(self.boss, "/new gif wait 3600 samegif off")
        self.code = until(lambda: table_of(site.store, self.address), PATIENCE).table.code
        for user in self.uploaders:
            self._say(user, "/join")
            telegram.settle()  # one at a time, so that a sabotaged run can begin
        for phone, name in zip(self.phones, names, strict=False):
            site.twilio.text(phone, f"{self.code} {name}")
        until(lambda: len(self.table.seats) == 1 + UPLOADERS + phones, PATIENCE)
        for words in ("/go", "/draw"):
            serial = self.table.timer.serial + 1
            self._say(self.boss, words)
            until(lambda at=serial: prompts.read(site.redis, self.code).all_out(at), PATIENCE)

    @property
    def address(self) -> str:
        return Chat(self.boss).address

    @property
    def addresses(self) -> set[str]:
        chats = (Chat(each).address for each in (self.boss, self.group, *self.uploaders))
        return {*chats, *(f"sms:{phone}" for phone in (self.stranger, *self.phones))}

    @property
    def table(self) -> Table:
        return self._site.table(self.code)

    def upload(self, data: bytes, senders: Sequence[int]) -> None:
        for user in senders:
            self._site.telegram.say(user, media=self._site.telegram.file("animation", data))

    def chatter(self) -> None:
        """The Boss talks to ten phones, and the stranger asks for another long text."""
        self.remarks = turn = self.remarks + 1
        self._say(self.boss, f"/say {turn} {TALK}")
        self._site.twilio.text_later(self.stranger, ("rules", "menu")[turn % 2])

    def close(self) -> None:
        self._say(self.boss, "/close")

    def _say(self, user: int, text: str) -> None:
        self._site.telegram.say(user, text, chat=self.group)
