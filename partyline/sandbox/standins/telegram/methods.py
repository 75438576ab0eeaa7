"""The Bot API's methods, with Telegram's refusals. Each runs under the world's lock."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from partyline.sandbox.standins.mime import mime_of
from partyline.sandbox.standins.telegram import wire
from partyline.sandbox.standins.telegram.entities import cleaned
from partyline.sandbox.standins.telegram.faults import Fault, Limits, Refusal, bad_request
from partyline.sandbox.standins.telegram.state import (
    Chat,
    Json,
    Key,
    Kind,
    Media,
    Post,
    Toast,
    Webhook,
)
from partyline.sandbox.standins.telegram.world import BOT_ID, BOT_NAME, World

PRESS_SECONDS = 10
MAX_DOWNLOAD = 20 * 1024 * 1024
MAX_UPLOAD = {"photo": 10_000_000, "animation": 50_000_000}
REACTIONS = "👍👎❤🔥🥰👏😁🤔🎉👌👀🏆"  # some of the fixed set that Telegram allows


@dataclass(frozen=True)
class Upload:
    name: str
    mime: str
    data: bytes = field(repr=False)


class Methods:
    def __init__(self, world: World, limits: Limits | None) -> None:
        self._world = world
        self._limits = limits
        self._methods: dict[str, Callable[[Json], Any]] = {
            "getMe": self._get_me,
            "getChatMember": self._get_chat_member,
            "getFile": self._get_file,
            "sendMessage": self._send,
            "sendPhoto": lambda given: self._send(given, "photo"),
            "sendAnimation": lambda given: self._send(given, "animation"),
            "editMessageText": self._edit_text,
            "editMessageCaption": self._edit_caption,
            "editMessageMedia": self._edit_media,
            "setMessageReaction": self._react,
            "answerCallbackQuery": self._answer_press,
            "setMyCommands": self._set_menu,
            "setWebhook": self._set_webhook,
            "deleteWebhook": lambda given: self._set_webhook(given | {"url": ""}),
            "getWebhookInfo": self._get_webhook_info,
        }

    def call(self, method: str, given: Json) -> Any:
        if method not in self._methods:
            raise Refusal(Fault(404))
        if given.get("parse_mode"):
            raise bad_request("can't parse entities: the stand-in takes plain text only")
        try:
            return self._methods[method](given)
        except (AttributeError, KeyError, TypeError):
            raise bad_request("a parameter is missing or of the wrong type") from None

    def _get_me(self, _: Json) -> Json:
        reads_all = not self._world.state.privacy
        abilities = {"can_join_groups": True, "can_read_all_group_messages": reads_all}
        return wire.user(self._world, BOT_ID) | abilities

    def _chat(self, given: Json) -> Chat:
        chat = self._world.state.chats.get(given["chat_id"])
        if chat is None:
            raise bad_request("chat not found")
        if chat.moved_to:
            upgraded = "group chat was upgraded to a supergroup chat"
            raise Refusal(Fault(400, upgraded, migrate_to=chat.moved_to))
        if chat.type == "private":
            left, kicked = "can't initiate conversation with a user", "was blocked by the user"
        else:
            left = f"is not a member of the {chat.type} chat"
            kicked = f"was kicked from the {chat.type} chat"
        if reason := {"left": left, "kicked": kicked}.get(chat.bot):
            raise Refusal(Fault(403, f"bot {reason}"))
        return chat

    def _get_chat_member(self, given: Json) -> Json:
        world, chat, who = self._world, self._chat(given), given["user_id"]
        if who == BOT_ID:
            return wire.member(world, who, chat.bot)
        if who not in world.state.chats:
            raise bad_request("user not found")
        return wire.member(world, who, chat.members.get(who, "left"))

    def _get_file(self, given: Json) -> Json:
        _, name, data = self._file(given["file_id"], "invalid file_id")
        if len(data) > MAX_DOWNLOAD:
            raise bad_request("file is too big")
        found = {"file_unique_id": name, "file_size": len(data), "file_path": f"files/{name}"}
        return {"file_id": given["file_id"], **found}

    def _file(self, file_id: str, complaint: str) -> tuple[str, str, bytes]:
        found = re.fullmatch(r"(\w+)-(\w+)-\d+", file_id)
        if not found or found[2] not in self._world.state.files:
            raise bad_request(complaint)
        return found[1], found[2], self._world.state.files[found[2]]

    def _media(self, kind: Kind, source: Upload | str) -> Media:
        if isinstance(source, Upload):
            name, data = source.name, source.data
        else:
            was, _, data = self._file(source, "wrong file identifier/HTTP URL specified")
            if was != kind:
                raise bad_request(f"can't use file of type {was.title()} as {kind.title()}")
            name = ""
        if not data:
            raise bad_request("file must be non-empty")
        if len(data) > MAX_UPLOAD[kind]:
            raise Refusal(Fault(413))
        return Media(kind, mime_of(data), self._world.add_file(data), name, len(data))

    def _spend(self, chat: Chat) -> None:
        if self._limits:
            self._limits.spend(chat.id, self._world.now())

    def _send(self, given: Json, kind: Kind | None = None) -> Json:
        world, chat, topic = self._world, self._chat(given), given.get("message_thread_id", 0)
        what = f"{kind}s" if kind else "text messages"
        if what in chat.forbidden:
            raise bad_request(f"not enough rights to send {what} to the chat")
        if topic and topic not in chat.topics:
            raise bad_request("message thread not found")
        if topic and chat.topics[topic].closed:
            raise bad_request("TOPIC_CLOSED")
        content = {
            "text": _caption(given) if kind else _text(given),
            "mentions": self._mentions(given),
            "buttons": _buttons(given),
            "media": self._media(kind, given[kind]) if kind else None,
        }
        self._spend(chat)
        chat.rival_spoke_last = False
        post = world.add_post(chat, BOT_ID, BOT_NAME, from_bot=True, topic=topic, **content)
        return wire.message(world, post)

    def _mentions(self, given: Json) -> tuple[tuple[str, int], ...]:
        units = (given.get("text") or given.get("caption", "")).encode("utf-16-le")
        found = []
        for entity in given.get("entities") or given.get("caption_entities", ()):
            start, end = 2 * entity["offset"], 2 * (entity["offset"] + entity["length"])
            if end > len(units):
                raise bad_request("entity ends after the end of the text")
            if entity["user"]["id"] not in self._world.state.chats:
                raise bad_request("user not found")
            found.append((units[start:end].decode("utf-16-le", "replace"), entity["user"]["id"]))
        return tuple(found)

    def _own_post(self, given: Json) -> Post:
        post = self._chat(given).posts.get(given["message_id"])
        if post is None:
            raise bad_request("message to edit not found")
        if not post.from_bot:
            raise bad_request("message can't be edited")
        return post

    def _edit_text(self, given: Json) -> Json:
        post = self._own_post(given)
        if post.media:
            raise bad_request("there is no text in the message to edit")
        return self._edit(post, given, _text(given), None)

    def _edit_caption(self, given: Json) -> Json:
        post = self._own_post(given)
        if not post.media:
            raise bad_request("there is no caption in the message to edit")
        return self._edit(post, given, _caption(given), post.media)

    def _edit_media(self, given: Json) -> Json:
        post, wanted = self._own_post(given), given["media"]
        source = given.get(wanted["media"].removeprefix("attach://"), wanted["media"])
        media = self._media(wanted["type"], source)
        same = post.media and post.media.file == media.file
        return self._edit(post, given | wanted, _caption(wanted), post.media if same else media)

    def _edit(self, post: Post, given: Json, text: str, media: Media | None) -> Json:
        chat = self._world.state.chats[post.chat]
        mentions = self._mentions(given)
        edited = replace(post, text=text, media=media, buttons=_buttons(given), mentions=mentions)
        if edited == post:
            raise bad_request("message is not modified: its content and buttons are the same")
        self._spend(chat)
        chat.posts[post.id] = replace(edited, edits=post.edits + 1)
        return wire.message(self._world, chat.posts[post.id])

    def _react(self, given: Json) -> bool:
        chat = self._chat(given)
        post = chat.posts.get(given["message_id"])
        if post is None:
            raise bad_request("message to react not found")
        emoji = "".join(reaction["emoji"] for reaction in given.get("reaction", ()))
        if len(emoji) > 1 or emoji not in REACTIONS:
            raise bad_request("REACTION_INVALID")
        chat.posts[post.id] = replace(post, reaction=emoji)
        return True

    def _answer_press(self, given: Json) -> bool:
        world, press, text = self._world, given["callback_query_id"], given.get("text", "")
        if len(text) > 200:
            raise bad_request("MESSAGE_TOO_LONG")
        who, when = world.state.presses.get(press, (0, 0))
        if not who or world.now() - when > PRESS_SECONDS:
            raise bad_request(
                "query is too old and response timeout expired or query ID is invalid"
            )
        del world.state.presses[press]
        toasts = world.state.chats[who].toasts
        toasts.append(Toast(press, text, given.get("show_alert", False)))
        del toasts[: -world.history]
        return True

    def _set_menu(self, given: Json) -> bool:
        commands = given["commands"]
        if len(commands) > 100 or not all(
            re.fullmatch(r"[a-z0-9_]{1,32}", each["command"]) and 0 < len(each["description"]) < 257
            for each in commands
        ):
            raise bad_request("BOT_COMMAND_INVALID")
        scope = given.get("scope", {}).get("type", "default")
        self._world.state.menus[f"{scope} {given.get('language_code', '')}".strip()] = commands
        return True

    def _set_webhook(self, given: Json) -> bool:
        state, url, secret = self._world.state, given["url"], given.get("secret_token", "")
        if url and self._limits:
            self._limits.set_webhook(self._world.now())
        if url and not url.startswith("https://"):
            raise bad_request("bad webhook: An HTTPS URL must be provided for webhook")
        if not re.fullmatch(r"[A-Za-z0-9_-]{0,256}", secret):
            raise bad_request("secret token contains unallowed characters")
        if (url, secret) != (state.webhook.url, state.webhook.secret):
            state.webhook = Webhook(url, secret)
        state.allowed_updates = given.get("allowed_updates", state.allowed_updates)
        if given.get("drop_pending_updates"):
            state.queues.clear()
        return True

    def _get_webhook_info(self, _: Json) -> Json:
        state, waiting = self._world.state, self._world.pending()
        hook = state.webhook
        info = {"url": hook.url, "has_custom_certificate": False, "pending_update_count": waiting}
        if hook.error:
            info |= {"last_error_message": hook.error, "last_error_date": int(hook.error_at)}
        return info | ({"allowed_updates": state.allowed_updates} if state.allowed_updates else {})


def _text(given: Json) -> str:
    text = cleaned(given.get("text", ""))
    if not text:
        raise bad_request("message text is empty")
    if len(text) > 4096:
        raise bad_request("message is too long")
    return text


def _caption(given: Json) -> str:
    caption = cleaned(given.get("caption", ""))
    if len(caption) > 1024:
        raise bad_request("message caption is too long")
    return caption


def _buttons(given: Json) -> tuple[tuple[Key, ...], ...]:
    rows = given.get("reply_markup", {}).get("inline_keyboard", ())
    return tuple(tuple(map(_key, row)) for row in rows)


def _key(button: Json) -> Key:
    key = Key(button["text"], button.get("callback_data", ""), button.get("url", ""))
    if key.url and not key.url.startswith(("https://", "http://", "tg://")):
        raise bad_request("BUTTON_URL_INVALID")
    if not key.url and not 0 < len(key.data.encode()) <= 64:
        raise bad_request("BUTTON_DATA_INVALID")
    return key
