"""A player's screen and keyboard on each channel."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Literal
from urllib.parse import urlencode

from bridge.browser.sessions import address_for
from bridge.channel.messages import Address
from bridge.telegram.addresses import Chat, pack_button, unpack_button
from bridge.work.records import StoredTable
from engine.store import keys, prompts
from engine.store.store import Store
from partyline.sandbox.standins.mime import mime_of
from partyline.sandbox.standins.telegram import Post, TelegramStandIn
from partyline.sandbox.standins.twilio import Media, TwilioStandIn

Place = Literal["group", "private"]
FORM = "application/x-www-form-urlencoded"


def stage_tag(stored: StoredTable) -> str:
    return f"{stored.table.code}:{stored.table.timer.serial}"


def new_cookie() -> str:
    return secrets.token_urlsafe(32)


class Line(ABC):
    address: Address
    room: Address | None = None  # their group

    @abstractmethod
    def shows_prompt(self, store: Store, stored: StoredTable, place: Place) -> bool:
        """Whether the current stage's prompt has reached the screen."""

    @abstractmethod
    def say(self, words: str, place: Place = "private") -> None:
        """Type them as a command."""

    @abstractmethod
    def send(self, picture: bytes, stored: StoredTable, place: Place) -> None: ...

    def join(self, code: str, name: str) -> None:
        self.say(f"{code} {name}")

    def buttons(self, stored: StoredTable, place: Place) -> list[str]:
        """What the current stage's buttons say when tapped."""
        return []

    def choose(self, words: str, stored: StoredTable, place: Place) -> None:
        """Tap the button that says them, or else type them."""
        self.say(words, place)

    def follow_link(self, code: str) -> bool:
        """From the group to the private chat, if the group shows such a link."""
        return False

    def name_table(self, code: str) -> None:
        """Answer the bot, if it is asking which table the last message was for."""
        return


class TelegramLine(Line):
    def __init__(self, telegram: TelegramStandIn, user: int, group: int | None) -> None:
        self.user, self.group = user, group
        self.address, self.room = Chat(user).address, Chat(group).address if group else None
        self._telegram, self._answered = telegram, 0

    def shows_prompt(self, store: Store, stored: StoredTable, place: Place) -> bool:
        return bool(self._keys(stored, place))  # every prompt has a button

    def say(self, words: str, place: Place = "private") -> None:
        text = f"/{words}" if place == "group" else words
        self._telegram.say(self.user, text, chat=self._chat(place))

    def send(self, picture: bytes, stored: StoredTable, place: Place) -> None:
        still = mime_of(picture) == "image/png"
        file = self._telegram.file("photo" if still else "animation", picture)
        asked = [post for post, _ in self._keys(stored, place).values()]
        reply_to = asked[-1] if asked and place == "group" else None  # gets past privacy mode
        self._telegram.say(self.user, chat=self._chat(place), media=file, reply_to=reply_to)

    def buttons(self, stored: StoredTable, place: Place) -> list[str]:
        return list(self._keys(stored, place))

    def choose(self, words: str, stored: StoredTable, place: Place) -> None:
        if key := self._keys(stored, place).get(words):
            self._telegram.press(self.user, key[0], data=key[1])
        else:
            self.say(words, place)

    def follow_link(self, code: str) -> bool:
        posts = self._telegram.bot_posts(self._chat("group"))
        urls = (key.url for post in posts for key in post.keys)
        if link := next((url for url in urls if f"?start={code}" in url), ""):
            self._telegram.open_link(self.user, link)
        return bool(link)

    def name_table(self, code: str) -> None:
        for post in self._telegram.bot_posts(self.user, after=self._answered)[-1:]:
            self._answered = post.id
            for key in post.keys:
                if unpack_button(key.data)[1].startswith(f"at {code} "):
                    self._telegram.press(self.user, post, data=key.data)

    def _chat(self, place: Place) -> int:
        return self.group if self.group and place == "group" else self.user

    def _keys(self, stored: StoredTable, place: Place) -> dict[str, tuple[Post, str]]:
        """By their words: the post and the data of each button with the stage's tag."""
        tagged = pack_button(stage_tag(stored), "")
        return {
            key.data.removeprefix(tagged): (post, key.data)
            for post in self._telegram.bot_posts(self._chat(place))
            for key in post.keys
            if key.data.startswith(tagged)
        }


class PhoneLine(Line):
    def __init__(self, twilio: TwilioStandIn, number: str) -> None:
        self.number, self.address = number, f"sms:{number}"
        self._twilio = twilio

    def shows_prompt(self, store: Store, stored: StoredTable, place: Place) -> bool:
        """A text has no tag, so: the outbox has begun to send it, and a text has come since.

        Its delivery report is not waited for, since a restart of the sandbox may lose that.
        """
        timer, texts = stored.table.timer, self._twilio.received(self.number)
        if not texts or texts[-1].at < timer.opened_at:
            return False
        progress = prompts.read(store.redis, stored.table.code)
        seat, fields = str(stored.seat_of(self.address)), progress.fields
        current = fields.get("serial") == str(timer.serial)
        sent = progress.begun_by(seat, texts[-1].at) and f"failed:{seat}" not in fields
        return current and sent

    def say(self, words: str, place: Place = "private") -> None:
        self._twilio.text_later(self.number, words)

    def send(self, picture: bytes, stored: StoredTable, place: Place) -> None:
        self._twilio.text_later(self.number, media=[Media(picture, mime_of(picture))])


class BrowserLine(Line):
    """Sends what a seat's page would. `post` takes a path, a body and its type."""

    def __init__(self, cookie: str, post: Callable[[str, bytes, str], object]) -> None:
        self.address = address_for(cookie)
        self._post = post

    def shows_prompt(self, store: Store, stored: StoredTable, place: Place) -> bool:
        return True  # a page is drawn from the table itself

    def join(self, code: str, name: str) -> None:
        self._post(f"/j/{code}", urlencode({"name": name}).encode(), FORM)

    def say(self, words: str, place: Place = "private") -> None:
        self._say(text=words)

    def choose(self, words: str, stored: StoredTable, place: Place) -> None:
        self._say(text=words, tag=stage_tag(stored))

    def send(self, picture: bytes, stored: StoredTable, place: Place) -> None:
        query = urlencode({"id": keys.token(), "tag": stage_tag(stored)})
        self._post(f"/s/upload?{query}", picture, "application/octet-stream")

    def _say(self, **fields: str) -> None:
        self._post("/s/say", urlencode({"id": keys.token(), **fields}).encode(), FORM)
