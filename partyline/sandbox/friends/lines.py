"""A friend's eyes and hands on each stand-in."""

from collections.abc import Callable
from typing import Protocol

from partyline.sandbox.friends.moves import Move, Place, Seen
from partyline.sandbox.standins.telegram import Post, TelegramStandIn
from partyline.sandbox.standins.twilio import Media, TwilioStandIn

Gifs = Callable[[], bytes]


class Line(Protocol):
    group: int | None

    def look(self) -> list[Seen]:
        """What the bot has shown this player since the last look."""

    def do(self, move: Move) -> None: ...


class TelegramLine:
    def __init__(self, telegram: TelegramStandIn, user: int, group: int | None, gifs: Gifs) -> None:
        self.group = group
        self._telegram, self._user, self._gifs = telegram, user, gifs
        self._chats: dict[Place, int] = {"private": user}
        if group:
            self._chats["group"] = group
        self._read: dict[Place, dict[int, Post]] = {place: {} for place in self._chats}
        self._press = ""  # the last tap, until its toast has been read
        self._pressed_in: Place = "private"

    def look(self) -> list[Seen]:
        fresh: list[tuple[Post, Place]] = []
        for place, chat in self._chats.items():
            known = self._read[place]
            self._read[place] = posts = {post.id: post for post in self._telegram.bot_posts(chat)}
            fresh += [(post, place) for post in posts.values() if post != known.get(post.id)]
        fresh.sort(key=lambda each: each[0].at)
        posts_seen = [Seen(post.text, place, tuple(post.labels), post.id) for post, place in fresh]
        return [*self._toast(), *posts_seen]

    def _toast(self) -> list[Seen]:
        for toast in self._telegram.toasts(self._user) if self._press else ():
            if toast.press == self._press:
                self._press = ""
                return [Seen(toast.text, self._pressed_in, toast=True)]
        return []

    def tap(self, post: Post, label: str) -> str:
        """Returns the id that its toast will carry."""
        self._pressed_in = "group" if post.chat == self.group else "private"
        self._press = self._telegram.press(self._user, post, label)
        return self._press

    def do(self, move: Move) -> None:
        telegram, place = self._telegram, move.answers.place
        post = self._read[place].get(move.answers.id)
        if move.kind == "tap":
            if post and move.text in post.labels:
                self.tap(post, move.text)
            return
        media = telegram.file("animation", self._gifs()) if move.kind == "gif" else None
        reply_to = post if place == "group" and media else None  # gets past privacy mode
        telegram.say(self._user, move.text, chat=self._chats[place], media=media, reply_to=reply_to)


class PhoneLine:
    group: int | None = None

    def __init__(self, twilio: TwilioStandIn, number: str, gifs: Gifs) -> None:
        self._twilio, self._number, self._gifs = twilio, number, gifs
        self._read = 0

    def look(self) -> list[Seen]:
        texts = self._twilio.received(self._number, after=self._read)
        self._read = texts[-1].serial if texts else self._read
        return [Seen(text.body, id=text.serial) for text in texts if not text.automatic]

    def do(self, move: Move) -> None:
        media = [Media(self._gifs(), "image/gif")] if move.kind == "gif" else []
        self._twilio.text_later(self._number, move.text, media)
