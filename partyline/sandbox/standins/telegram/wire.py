"""The stand-in's state in the Bot API's shapes."""

from bridge.channel.splitting import utf16_length
from partyline.sandbox.standins.telegram.state import Chat, Json, Key, Media, Post
from partyline.sandbox.standins.telegram.world import BOT_ID, BOT_NAME, USERNAME, World

ANONYMOUS_ADMIN = 1087968824
AS_CHANNEL = 136817688
LINKED_CHANNEL = 777000
OTHER_BOT = 4242
STRANGERS = {
    ANONYMOUS_ADMIN: "Group",
    AS_CHANNEL: "Channel",
    LINKED_CHANNEL: "Telegram",
    OTHER_BOT: "Other bot",
}
CHANNEL = {"id": -1009000000000, "type": "channel", "title": "A channel"}
TGS, WEBM = "application/x-tgsticker", "video/webm"
ADMIN_RIGHTS = (
    *("can_be_edited", "is_anonymous", "can_manage_chat", "can_delete_messages"),
    *("can_manage_video_chats", "can_restrict_members", "can_promote_members", "can_change_info"),
    *("can_invite_users", "can_post_stories", "can_edit_stories", "can_delete_stories"),
)


def user(world: World, who: int) -> Json:
    if who == BOT_ID:
        return {"id": who, "is_bot": True, "first_name": BOT_NAME, "username": USERNAME}
    if who in STRANGERS:
        return {"id": who, "is_bot": who != LINKED_CHANNEL, "first_name": STRANGERS[who]}
    person = world.state.chats[who]
    language = {"language_code": person.language} if person.language else {}
    return {"id": who, "is_bot": False, "first_name": person.name, **language}


def chat(place: Chat) -> Json:
    name = "first_name" if place.type == "private" else "title"
    shape = {"id": place.id, "type": place.type, name: place.name}
    return shape | ({"is_forum": True} if place.forum else {})


def member(world: World, who: int, status: str) -> Json:
    extras: dict[str, Json] = {
        "creator": {"is_anonymous": False},
        "administrator": dict.fromkeys(ADMIN_RIGHTS, False),
        "kicked": {"until_date": 0},
    }
    return {"status": status, "user": user(world, who), **extras.get(status, {})}


def change(world: World, place: Chat, actor: int, who: int, old: str, new: str) -> Json:
    return {
        "chat": chat(place),
        "from": user(world, actor),
        "date": int(world.now()),
        "old_chat_member": member(world, who, old),
        "new_chat_member": member(world, who, new),
    }


def reaction(world: World, post: Post, who: int | None, old: str, new: str) -> Json:
    """It names no topic, and nothing of the message but its id."""
    place = chat(world.state.chats[post.chat])
    lists = {
        name: [{"type": "emoji", "emoji": emoji.removesuffix("\ufe0f")}] if emoji else []
        for name, emoji in (("old_reaction", old), ("new_reaction", new))
    }
    actor = {"user": user(world, who)} if who else {"actor_chat": place}
    return {"chat": place, "message_id": post.id, "date": int(world.now()), **actor, **lists}


def bare_message(world: World, place: Chat, number: int, sender: int, **content: object) -> Json:
    return {
        "message_id": number,
        "from": user(world, sender),
        "chat": chat(place),
        "date": int(world.now()),
        **content,
    }


def message(world: World, post: Post, *, nested: bool = False) -> Json:
    place = world.state.chats[post.chat]
    shape = bare_message(world, place, post.id, post.sender, date=int(post.at))
    if post.sender == ANONYMOUS_ADMIN:
        shape["sender_chat"] = chat(place)
    elif post.sender in (AS_CHANNEL, LINKED_CHANNEL):
        shape["sender_chat"] = CHANNEL
    if post.sender == LINKED_CHANNEL:
        shape["is_automatic_forward"] = True
    if post.forwarded_from:
        origin = {"type": "hidden_user", "sender_user_name": post.forwarded_from}
        shape["forward_origin"] = origin | {"date": int(post.at)}
    if post.album:
        shape["media_group_id"] = post.album
    if post.text:
        shape["caption" if post.media else "text"] = post.text
    if entities := _entities(post):
        shape["caption_entities" if post.media else "entities"] = entities
    if post.media:
        shape |= _media(world, post.media)
    if post.buttons:
        shape["reply_markup"] = {"inline_keyboard": [[*map(_key, row)] for row in post.buttons]}
    if post.edits:
        shape["edit_date"] = int(world.now())
    if post.topic:
        shape |= {"message_thread_id": post.topic, "is_topic_message": True}
    elif post.reply_to and place.type == "supergroup":
        shape["message_thread_id"] = post.reply_to
    if not nested and (earlier := _replied_to(world, place, post)):
        shape["reply_to_message"] = earlier
    return shape


def _replied_to(world: World, place: Chat, post: Post) -> Json | None:
    if post.reply_to in place.posts:
        return message(world, place.posts[post.reply_to], nested=True)
    if not post.topic:
        return None
    opening = {"name": place.topics[post.topic].name, "icon_color": 0x6FB9F0}
    founder = next(iter(place.members))
    return bare_message(world, place, post.topic, founder, forum_topic_created=opening)


def _entities(post: Post) -> list[Json]:
    spans = [("bold", post.text.find(words), words) for words in post.bold if words in post.text]
    # The Bot API does not pass card numbers on.
    spans[:0] = [(e.kind, e.start, e.text) for e in post.tappable if e.kind != "bank_card_number"]
    return [
        {"type": kind, "offset": utf16_length(post.text[:start]), "length": utf16_length(words)}
        for kind, start, words in spans
    ]


def _key(key: Key) -> Json:
    return {"text": key.label} | ({"url": key.url} if key.url else {"callback_data": key.data})


def _file(world: World, kind: str, name: str) -> Json:
    """A file gets a new id at each mention. Pixel sizes are nominal: nothing is decoded here."""
    return {"file_id": f"{kind}-{name}-{world.serial()}", "file_unique_id": name}


def _media(world: World, media: Media) -> Json:
    file = _file(world, media.kind, media.file)
    if media.size is not None:
        file["file_size"] = media.size
    small = []
    if media.thumbnail:
        small.append(_file(world, "photo", media.thumbnail) | {"width": 90, "height": 68})
    frame = {"width": 640, "height": 480}
    if media.kind == "photo":
        return {"photo": [*small, file | frame]}
    if small:
        file["thumbnail"] = small[0]
    named = file | {"mime_type": media.mime} | ({"file_name": media.name} if media.name else {})
    flags = {"type": "regular", "is_animated": media.mime == TGS, "is_video": media.mime == WEBM}
    shapes = {
        "animation": named | frame | {"duration": 3},
        "video": named | frame | {"duration": 3},
        "video_note": file | {"length": 240, "duration": 3},
        "sticker": file | frame | flags,
        "document": named,
        "voice": file | {"duration": 3},
    }
    also = {"document": named} if media.kind == "animation" else {}
    return {media.kind: shapes[media.kind], **also}
