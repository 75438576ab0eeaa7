"""The sandbox as the page draws it."""

import secrets
from functools import cache
from itertools import cycle
from typing import Any

from bridge.announce.presenters import PRESENTERS
from bridge.language.catalogue import english
from bridge.language.recipient import Wording
from bridge.sms.numbers import readable
from bridge.work.services import DOLLAR
from engine.catalog import GAMES, options_from
from partyline.sandbox import coach, gallery
from partyline.sandbox.crowd import Crowd, short_game
from partyline.sandbox.players import Player
from partyline.sandbox.standins.telegram import Post
from partyline.sandbox.standins.twilio import Text

Json = dict[str, Any]

SHOWN = 60  # messages in each chat
QUOTED = 80  # characters of a message that is replied to
COVERS = ("laughing", "cat", "cactus", "ghost")  # from the gallery
RUN = secrets.token_hex(8)  # by which an open page notices a restart


def everything(crowd: Crowd) -> Json:
    return {
        "run": RUN,
        "games": _games(),
        "gallery": list(gallery.CAPTIONS.items()),
        "coach": coach.top_line(crowd),
        "privacy": crowd.telegram.privacy,
        "opening": crowd.opening,
        "table": crowd.tables[-1].table.code if crowd.tables else "",
        "playing": any(stored.table.current for stored in crowd.tables),
        "number": readable(crowd.twilio.number),
        "group": _chat(crowd, crowd.group),
        "players": [_player(crowd, player) for player in crowd.players],
    }


@cache
def _games() -> list[Json]:
    games, to = [], Wording(english())
    for game, cover in zip(GAMES, cycle(COVERS)):
        options, about = options_from({"game": game, **short_game(game)}), PRESENTERS[game].about
        words = {topic: about(topic, options, to) for topic in ("title", "pitch")}
        games.append({"game": game, "cover": cover, **words})
    return games


def _player(crowd: Crowd, player: Player) -> Json:
    shown: Json = {**vars(player), "turn": coach.turn(crowd, player)}
    if player.channel == "browser":
        stored = crowd.table_of(player)
        return shown | {"table": stored.table.code if stored else ""}
    if player.channel == "sms":
        texts = crowd.twilio.thread(player.id)[-SHOWN:]
        cost = crowd.twilio.cost(player.id) / DOLLAR
        return shown | {"messages": [_text(text) for text in texts], "cost": cost}
    toasts = crowd.telegram.toasts(int(player.id))
    toast = vars(toasts[-1]) if toasts else None
    return shown | {"messages": _chat(crowd, int(player.id)), "toast": toast}


def _chat(crowd: Crowd, chat: int) -> list[Json]:
    posts = {post.id: post for post in crowd.telegram.posts(chat)}
    return [_post(post, posts.get(post.reply_to)) for post in list(posts.values())[-SHOWN:]]


def _post(post: Post, answered: Post | None) -> Json:
    media = post.media and {
        "url": f"/sandbox/files/telegram/{post.media.file}",
        "mime": "" if post.media.kind == "document" else post.media.mime,
        "name": post.media.name,
    }
    return {
        "id": post.id,
        "sender": str(post.sender),
        "name": post.sender_name,
        "bot": post.from_bot,
        "at": post.at,
        "text": post.text,
        "media": media,
        "buttons": [[{"label": k.label, "link": bool(k.url)} for k in row] for row in post.buttons],
        "quote": answered and {"name": answered.sender_name, "text": answered.text[:QUOTED]},
        "reaction": post.reaction,
        "edited": post.edits > 0,
        "heard": post.heard,
    }


def _text(text: Text) -> Json:
    url = f"/sandbox/files/sms/{text.phone}/{text.sid}"
    return {
        "id": text.sid,
        "own": text.from_phone,
        "at": text.at,
        "text": text.body,
        "media": [{"url": f"{url}/{n}", "mime": each.mime} for n, each in enumerate(text.media)],
        "segments": text.segments,
    }
