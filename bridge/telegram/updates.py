"""Updates in: what Telegram tells us, as events."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby
from typing import Any

import structlog
import telegram
from telegram import CallbackQuery, ChatMemberUpdated, MessageEntity, Update
from telegram.constants import ChatID, ChatMemberStatus, ChatType

from bridge.channel.failures import Migrated, Unreachable
from bridge.channel.messages import Address, Departure, Event, Message, Reaction, Trouble
from bridge.channel.splitting import utf16_length
from bridge.telegram.addresses import FROM_ROOM, Chat, Press, Reactable, message_id, unpack_button
from bridge.telegram.attachments import attachments_of

# In a group only an admin gets the last two. Some supergroups post nothing when a member leaves.
WANTED = ("message", "callback_query", "my_chat_member", "chat_member", "message_reaction")
# The library checks no types, so bad JSON surfaces as any of these.
MALFORMED = (ArithmeticError, AttributeError, LookupError, OSError, TypeError, ValueError)
HEART = "❤\ufe0f"  # Telegram leaves off the selector that makes it red, and phones do not
COMMAND = re.compile(r"\s*/([^\s@]*)(?:@(\w+))?")

log = structlog.get_logger()


def _read_update(raw: Any) -> Update | None:
    """A press whose message cannot be read is still a press, and has to be answered."""
    with suppress(*MALFORMED):
        return Update.de_json(raw)
    with suppress(*MALFORMED):
        press = {**raw["callback_query"], "message": None, "chat_instance": ""}
        return Update.de_json({"update_id": raw["update_id"], "callback_query": press})
    return None


@dataclass(frozen=True)
class UpdateParser:
    bot_id: int
    username: Callable[[], str]  # may have to ask Telegram, and so raise a `Failure`

    def event(self, raw: Any) -> Event | None:
        if (update := _read_update(raw)) is None:
            return None
        try:
            if update.callback_query:
                return self._press(update.callback_query)
            if update.message_reaction:
                return self._reaction(update.message_reaction, update.update_id)
            if update.my_chat_member:
                return self._membership(update.my_chat_member, update.update_id)
            if (change := update.chat_member) and _is_gone(change.new_chat_member):
                event_id = self._id("gone", int(change.date.timestamp()), update.update_id)
                return _departure(event_id, change.new_chat_member.user, change.chat)
            if (message := update.message) and (leaver := message.left_chat_member):
                return _departure(self._id(message.chat.id, message.id), leaver, message.chat)
            if message:
                return self._migration(message) or self._message(message)
        except MALFORMED:
            log.warning("telegram_update_malformed")
        return None

    def _id(self, *parts: object) -> str:
        """Never an update's id alone, which Telegram may use again."""
        return ":".join(map(str, ("telegram", self.bot_id, *parts)))

    def _press(self, query: CallbackQuery) -> Message:
        presser, message = query.from_user, query.message
        # Without its message nobody can tell which room a press was meant for.
        tag, words = unpack_button(query.data if message and presser else None)
        return Message(
            id=self._id("press", query.id),
            sender=Chat(presser.id).address if presser else None,
            sender_name=_name(presser) if presser else "",
            languages=_languages(presser),
            text=words,
            room=_room(message) if message else None,
            pressed=True,
            tag=tag,
            receipt=Press(query.id).address,
        )

    def _reaction(self, change: telegram.MessageReactionUpdated, update_id: int) -> Reaction | None:
        """Only an added emoji: a custom one, or a paid star, cannot be shown elsewhere."""
        added = (each for each in change.new_reaction if each not in change.old_reaction)
        emoji = next((e.emoji for e in added if isinstance(e, telegram.ReactionTypeEmoji)), None)
        if not emoji:
            return None
        chat = Chat(change.chat.id)
        return Reaction(
            id=self._id("reaction", int(change.date.timestamp()), update_id),
            sender=Chat(change.user.id).address if change.user else None,
            room=chat.address if chat.is_group else None,
            emoji=HEART if emoji == HEART[0] else str(emoji),
            message_id=message_id(chat.id, change.message_id),
        )

    def _membership(self, change: ChatMemberUpdated, update_id: int) -> Trouble | None:
        chat = Chat(change.chat.id)
        if not _is_gone(change.new_chat_member):
            return None
        failure = (
            Unreachable("telegram_removed", "removed")
            if chat.is_group
            else Unreachable("telegram_blocked", "blocked")
        )
        when = int(change.date.timestamp())
        return Trouble(self._id("gone", when, update_id), chat.address, failure)

    def _migration(self, message: telegram.Message) -> Trouble | None:
        old = Chat(message.migrate_from_chat_id or message.chat.id)
        new = Chat(message.migrate_to_chat_id or message.chat.id)
        if old == new:
            return None
        moved = Migrated("telegram_migrated", new.address)
        return Trouble(self._id(message.chat.id, message.id), old.address, moved)

    def _message(self, message: telegram.Message) -> Message | None:
        if not _from_a_person(message):
            return None
        written = message.text or message.caption or ""
        command = None if message.forward_origin else COMMAND.match(written)
        if command and command[2] and command[2].lower() != self.username().lower():
            return None
        entities = message.entities or message.caption_entities
        text = _starred(written, entities, command.end() if command else 0)
        from_room_link = False
        if command and command[1].lower() == "start":
            payload = text.strip()
            from_room_link = payload.endswith(FROM_ROOM)
            text = f"join {payload.removesuffix(FROM_ROOM)}" if payload else "start"
        elif command:
            text = command[1] + text
        attachments = attachments_of(message)
        if not written and not attachments:
            return None  # a service message
        room, author = _room(message), None if message.sender_chat else message.from_user
        answered = self._answered(message)
        # An album's parts share an id, so all but the first pass for repeats. Each deck counts.
        album = message.media_group_id and all(file.kind != "document" for file in attachments)
        return Message(
            id=self._id(message.chat.id, f"a{message.media_group_id}" if album else message.id),
            sender=Chat(author.id).address if author else None,
            text=text.strip(),
            sender_name=_name(author) if author else "",
            languages=_languages(author),
            room=room,
            attachments=attachments,
            command=command is not None,
            replying=answered is not None,
            tag=_tag(answered) if answered else "",
            forwarded=message.forward_origin is not None,
            from_room_link=from_room_link,
            anonymous_admin=message.sender_chat == message.chat,
            receipt=Reactable(message.chat.id, message.id).address if room else None,
            written_at=message.date.timestamp(),
        )

    def _answered(self, message: telegram.Message) -> telegram.Message | None:
        """Our message that this one replies to. All of a topic "replies" to its opening."""
        earlier = message.reply_to_message
        if not earlier or earlier.forum_topic_created or not earlier.from_user:
            return None
        return earlier if earlier.from_user.id == self.bot_id else None


def _is_gone(member: telegram.ChatMember) -> bool:
    gone = member.status in (ChatMemberStatus.BANNED, ChatMemberStatus.LEFT)
    return gone or not getattr(member, "is_member", True)


def _departure(event_id: str, user: telegram.User, group: telegram.Chat) -> Departure:
    return Departure(event_id, Chat(user.id).address, Chat(group.id).address)


def _from_a_person(message: telegram.Message) -> bool:
    author = message.from_user
    if message.is_automatic_forward or not author or author.id == ChatID.SERVICE_CHAT:
        return False
    return bool(message.sender_chat) or not author.is_bot  # anonymous posts come from a "bot"


def _languages(user: telegram.User | None) -> tuple[str, ...]:
    return (user.language_code,) if user and user.language_code else ()


def _name(user: telegram.User) -> str:
    return user.first_name.strip()


def _room(message: telegram.MaybeInaccessibleMessage) -> Address | None:
    if message.chat.type == ChatType.PRIVATE:
        return None
    # A plain chain of replies has a thread id too.
    if isinstance(message, telegram.Message) and message.is_topic_message:
        return Chat(message.chat.id, message.message_thread_id).address
    return Chat(message.chat.id).address


def _tag(message: telegram.Message) -> str:
    rows = message.reply_markup.inline_keyboard if message.reply_markup else ()
    data = (button.callback_data for row in rows for button in row if button.callback_data)
    return unpack_button(next(data, None))[0]


def _starred(text: str, entities: Sequence[MessageEntity], start: int) -> str:
    """The text from `start` on, with stars around what is bold. Entities count UTF-16 units."""
    spans = [range(e.offset, e.offset + e.length) for e in entities if e.type == e.BOLD]
    if not spans:
        return text[start:]
    marked, place = [], utf16_length(text[:start])
    for character in text[start:]:
        marked.append((any(place in span for span in spans), character))
        place += utf16_length(character)
    pieces = []
    for bold, run in groupby(marked, key=lambda pair: pair[0]):
        piece = "".join(character for _, character in run)
        core = piece.strip()
        pieces.append(piece.replace(core, f"*{core}*", 1) if bold and core else piece)
    return "".join(pieces)
