"""The state that the stand-in's parts share, its lock, and its bounds."""

import secrets
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from partyline.sandbox.standins.base import Watched
from partyline.sandbox.standins.twilio.billing import measure
from partyline.sandbox.standins.twilio.faults import Troubles
from partyline.sandbox.standins.twilio.records import Accepted, Answer, Media, State, Text

News = Text | Accepted | Answer

ACCOUNT_SID, AUTH_TOKEN, NUMBER = "AC" + "0" * 32, "sandbox-token", "+12025550100"


def new_sid(prefix: str) -> str:
    # Never seeded: a restarted stand-in must not repeat ids that the product has seen.
    return prefix + secrets.token_hex(16)


@dataclass
class World(Watched[News]):
    """Read under `lock`; write inside `changing()`, and never await there."""

    now: Callable[[], float]
    per_second: float | None
    latency: float
    keep: int
    keep_bytes: int

    def __post_init__(self) -> None:
        super().__init__()
        self.faults = Troubles()
        self.load(State())

    def load(self, state: State) -> None:
        self.state = state
        state.accepted = deque(state.accepted, self.keep)
        state.answers = deque(state.answers, self.keep)
        state.calls = deque(state.calls, self.keep)
        self.threads: dict[str, deque[int]] = {}
        self._with_media: deque[int] = deque()
        self._media_bytes = 0
        for text in state.texts.values():
            self._index(text)

    @contextmanager
    def changing(self) -> Iterator[State]:
        with self.lock:
            yield self.state
            self.changed()

    def record(self, answer: Answer) -> None:
        with self.changing() as state:
            state.answers.append(answer)
        self.announce(answer)

    def charge(self, phone: str, price: int) -> None:
        self.state.costs[phone] = self.state.costs.get(phone, 0) + price

    def show(
        self,
        sid: str,
        phone: str,
        body: str,
        media: tuple[Media, ...] = (),
        *,
        from_phone: bool = False,
        automatic: bool = False,
    ) -> Text:
        """Add a text to a phone's thread."""
        segments, encoding = measure(body)
        self.state.serial += 1
        text = Text(
            serial=self.state.serial,
            sid=sid,
            phone=phone,
            from_phone=from_phone,
            body=body,
            media=media,
            segments=1 if media else segments,
            encoding=encoding,
            at=self.now(),
            automatic=automatic,
        )
        self.state.texts[text.serial] = text
        self._index(text)
        self._forget_the_oldest()
        return text

    def _index(self, text: Text) -> None:
        self.threads.setdefault(text.phone, deque()).append(text.serial)
        if size := _size(text):
            self._with_media.append(text.serial)
            self._media_bytes += size

    def _forget_the_oldest(self) -> None:
        texts = self.state.texts
        while len(texts) > self.keep:
            text = texts.pop(next(iter(texts)))
            self.state.misses.pop(text.serial, None)
            self.threads[text.phone].popleft()
            if not self.threads[text.phone]:
                del self.threads[text.phone]
            if size := _size(text):
                self._with_media.popleft()
                self._media_bytes -= size
        while self._media_bytes > self.keep_bytes and len(self._with_media) > 1:
            text = texts[self._with_media.popleft()]
            self._media_bytes -= _size(text)
            texts[text.serial] = replace(text, media=tuple(Media(b"", m.mime) for m in text.media))


def _size(text: Text) -> int:
    return sum(len(media.data) for media in text.media)
