"""What people do on Telegram, and how much of it the bot gets to hear."""

import io
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from typing import Literal

from PIL import Image

from partyline.sandbox.standins.base import StandIn
from partyline.sandbox.standins.client import Client
from partyline.sandbox.standins.mime import mime_of
from partyline.sandbox.standins.telegram import wire
from partyline.sandbox.standins.telegram.delivery import Delivery
from partyline.sandbox.standins.telegram.state import (
    BotStatus,
    Chat,
    Kind,
    Media,
    Post,
    Request,
    Topic,
)
from partyline.sandbox.standins.telegram.world import BOT_ID, MAX_QUEUE, USERNAME, World

Guise = Literal["admin", "channel", "linked_channel", "other_bot"]
GUISES: dict[Guise, int] = {
    "admin": wire.ANONYMOUS_ADMIN,
    "channel": wire.AS_CHANNEL,
    "linked_channel": wire.LINKED_CHANNEL,
    "other_bot": wire.OTHER_BOT,
}
GZIP = b"\x1f\x8b"
FIRST_USER, FIRST_GROUP, FIRST_SUPERGROUP = 7_000_000_000, -4_000_000_000, -1_002_000_000_000


class People(StandIn[Request]):
    """Users, groups and topics are their ids. A user's id is also that of their private chat."""

    def __init__(self, world: World, client: Client) -> None:
        super().__init__(world, client)
        self._world, self._delivery = world, Delivery(world, self._loop, client)

    @contextmanager
    def _acting(self) -> Iterator[dict[int, Chat]]:
        with self._world.lock:
            yield self._world.state.chats
            self._world.changed()
        self._delivery.flush()

    def add_user(self, name: str, *, opened: bool = False, language: str = "") -> int:
        """The bot cannot write to them until they write to it, unless `opened`."""
        with self._acting() as chats:
            user = FIRST_USER + self._world.serial()
            chats[user] = Chat(user, name, "private", "member" if opened else "left")
            chats[user].language = language
        return user

    def add_group(self, name: str, owner: int, *members: int, forum: bool = False) -> int:
        """A group with the bot in it. Anybody who posts there joins it."""
        with self._acting() as chats:
            group = (FIRST_SUPERGROUP if forum else FIRST_GROUP) - self._world.serial()
            chats[group] = Chat(
                group,
                name,
                "supergroup" if forum else "group",
                "member",
                members={owner: "creator"} | dict.fromkeys(members, "member"),
                forum=forum,
                last_post=1,  # a forum's General topic
                privacy=self._world.state.privacy,
            )
        return group

    def add_topic(self, group: int, name: str) -> int:
        with self._acting() as chats:
            chat = chats[group]
            if not chat.forum:
                raise ValueError("Only a forum has topics.")
            topic = chat.last_post = chat.last_post + 1
            chat.topics[topic] = Topic(name)
        return topic

    def close_topic(self, group: int, topic: int) -> None:
        with self._acting() as chats:
            chats[group].topics[topic].closed = True

    def file(
        self,
        kind: Kind,
        data: bytes,
        *,
        name: str = "",
        mime: str = "",
        thumbnail: bytes = b"",
        declare_size: bool = True,
    ) -> Media:
        """Something to `say`. A GIF is an "animation"; a sticker's bytes tell its format."""
        thumbnail = thumbnail or (_grey_thumbnail() if kind == "photo" else b"")
        with self._world.lock:
            small = self._world.add_file(thumbnail) if thumbnail else ""
            stored = self._world.add_file(data)
        size = len(data) if declare_size else None
        if kind == "sticker" and data.startswith(GZIP):
            mime = mime or wire.TGS
        return Media(kind, mime or mime_of(data), stored, name, size, small)

    def say(
        self,
        user: int,
        text: str = "",
        *,
        chat: int | None = None,
        topic: int = 0,
        media: Media | None = None,
        reply_to: Post | None = None,
        bold: Sequence[str] = (),
        guise: Guise | None = None,
        forwarded_from: str = "",
        album: str = "",
    ) -> Post:
        """Post in a group, beside `reply_to`, or else in private, which opens or unblocks it.

        `bold` lists parts of the text. In the `guise` "admin" the post is anonymous.
        """
        with self._acting() as chats:
            place = chats[reply_to.chat if reply_to else chat or user]
            topic = reply_to.topic if reply_to else topic
            if place.moved_to or (topic and topic not in place.topics):
                raise ValueError("That group has migrated, or has no such topic.")
            if place.type != "private":
                place.members.setdefault(user, "member")
            elif place.bot == "kicked":
                self._change_bot(place, "member")
            else:
                place.bot = "member"
            sender = GUISES[guise] if guise else user
            post = self._world.add_post(
                place,
                sender,
                wire.STRANGERS.get(sender) or chats[user].name,
                text=text.strip(),
                media=media,
                topic=topic,
                reply_to=reply_to.id if reply_to else 0,
                bold=tuple(bold),
                forwarded_from=forwarded_from,
                album=album,
                heard=guise != "other_bot" and _hears(place, text.strip(), reply_to),
            )
            place.rival_spoke_last |= guise == "other_bot"
            self._announce("message", post)
        return post

    def edit(self, post: Post, text: str) -> None:
        with self._acting() as chats:
            posts = chats[post.chat].posts
            posts[post.id] = replace(posts[post.id], text=text, edits=posts[post.id].edits + 1)
            self._announce("edited_message", posts[post.id])

    def react(self, user: int, post: Post, emoji: str, *, anonymously: bool = False) -> None:
        """Replaces their last reaction; "" takes it back. In a group only an admin bot hears."""
        with self._acting() as chats:
            place = chats[post.chat]
            others = dict(place.posts[post.id].reactions)
            old = others.pop(user, "")
            reactions = (*others.items(), *([(user, emoji)] if emoji else ()))
            place.posts[post.id] = replace(place.posts[post.id], reactions=reactions)
            if place.bot == ("member" if place.type == "private" else "administrator"):
                change = wire.reaction(self._world, post, None if anonymously else user, old, emoji)
                self._world.add_update("message_reaction", change, place.id)

    def delete(self, post: Post) -> None:
        """The bot is not told."""
        with self._acting() as chats:
            del chats[post.chat].posts[post.id]

    def _announce(self, kind: str, post: Post) -> None:
        if post.heard:
            self._world.add_update(kind, wire.message(self._world, post), post.chat)

    def press(self, user: int, post: Post, label: str = "", *, data: str | None = None) -> str:
        """Tap a button as `post` shows it, or send any `data`. Returns the press's id.

        A link button is opened instead, and has no id.
        """
        if data is None:
            keys = {key.label: key for key in post.keys}
            if label not in keys:
                raise ValueError(f"No button {label!r} among {post.labels}.")
            if keys[label].url:
                self.open_link(user, keys[label].url)
                return ""
            data = keys[label].data
        with self._acting() as chats:
            world, place = self._world, chats[post.chat]
            press, presses = str(world.serial()), world.state.presses
            gone = {"chat": wire.chat(place), "message_id": post.id, "date": 0}
            current = place.posts.get(post.id)
            query = {
                "id": press,
                "from": wire.user(world, user),
                "chat_instance": str(place.id),
                "message": wire.message(world, current) if current else gone,
                "data": data,
            }
            presses[press] = (user, world.now())
            if len(presses) > MAX_QUEUE:
                del presses[next(iter(presses))]
            world.add_update("callback_query", query, user)
        return press

    def open_link(self, user: int, url: str) -> Post:
        """Follow a deep link to the bot and tap Start."""
        found = re.fullmatch(rf"https://t\.me/{USERNAME}(?:\?start=([A-Za-z0-9_-]{{1,64}}))?", url)
        if not found:
            raise ValueError("That is not a deep link to the bot.")
        return self.say(user, f"/start {found[1] or ''}")

    def block(self, user: int) -> None:
        self.set_bot_status(user, "kicked")

    def kick_bot(self, group: int) -> None:
        self.set_bot_status(group, "kicked")

    def set_bot_status(self, chat: int, status: BotStatus) -> None:
        """An "administrator" hears everything; "member" also adds a bot that was out."""
        with self._acting() as chats:
            self._change_bot(chats[chat], status)

    def _change_bot(self, place: Chat, status: BotStatus) -> None:
        world, actor = self._world, next(iter(place.members), place.id)
        change = wire.change(world, place, actor, BOT_ID, place.bot, status)
        if place.bot in ("left", "kicked"):
            place.privacy = world.state.privacy
        place.bot = status
        world.add_update("my_chat_member", change, place.id)

    def leave(self, group: int, user: int, *, by: int | None = None, quietly: bool = False) -> None:
        """Or be removed `by` somebody. If `quietly`, the group gets no service message."""
        with self._acting() as chats:
            world, place = self._world, chats[group]
            was = place.members.pop(user, "member")
            if place.bot == "administrator":
                change = wire.change(
                    world, place, by or user, user, was, "kicked" if by else "left"
                )
                world.add_update("chat_member", change, group)
            if not quietly:
                place.last_post += 1
                notice = wire.bare_message(world, place, place.last_post, by or user)
                leaver = {"left_chat_member": wire.user(world, user)}
                world.add_update("message", notice | leaver, group)

    def promote(self, group: int, user: int) -> None:
        with self._acting() as chats:
            chats[group].members[user] = "administrator"

    def forbid(self, group: int, *what: Literal["text messages", "photos", "animations"]) -> None:
        """Set what the bot may not send there."""
        with self._acting() as chats:
            chats[group].forbidden = list(what)

    def set_privacy(self, on: bool, *, add_again: bool = True) -> None:
        """BotFather's switch. Unless the bot is added again, groups go on as before."""
        with self._acting() as chats:
            self._world.state.privacy = on
            for chat in chats.values() if add_again else ():
                chat.privacy = on

    def migrate(self, group: int, *, announce: bool = True) -> int:
        """Make a supergroup of it, with a new id. Unannounced, the bot learns by sending."""
        with self._acting() as chats:
            world, old = self._world, chats[group]
            new_id = FIRST_SUPERGROUP - world.serial()
            new = chats[new_id] = replace(
                old, id=new_id, type="supergroup", posts={}, last_post=1, members=dict(old.members)
            )
            old.moved_to, old.last_post = new_id, old.last_post + 1
            signs = ((old, {"migrate_to_chat_id": new_id}), (new, {"migrate_from_chat_id": group}))
            for place, sign in signs if announce else ():
                notice = wire.bare_message(world, place, place.last_post, next(iter(old.members)))
                world.add_update("message", notice | sign, place.id)
        return new_id


def _hears(place: Chat, text: str, reply_to: Post | None) -> bool:
    if place.bot != "member":
        return place.bot == "administrator"
    if place.type == "private" or not place.privacy:
        return True
    if reply_to and (reply_to.from_bot or reply_to.sender == wire.OTHER_BOT):
        return reply_to.from_bot  # a reply outranks a command
    command = re.match(r"/\w+(?:@(\w+))?", text)
    if not command:
        return False
    return command[1].lower() == USERNAME if command[1] else not place.rival_spoke_last


@cache
def _grey_thumbnail() -> bytes:
    out = io.BytesIO()
    Image.new("L", (90, 68), 128).save(out, "JPEG")
    return out.getvalue()
