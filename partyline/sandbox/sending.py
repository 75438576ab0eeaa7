"""What the user does in a player's name."""

import mimetypes
from dataclasses import dataclass

from partyline.sandbox.crowd import Crowd
from partyline.sandbox.friends.lines import Place
from partyline.sandbox.players import Declined, Player
from partyline.sandbox.standins.mime import UNKNOWN, mime_of
from partyline.sandbox.standins.telegram import Post
from partyline.sandbox.standins.telegram.state import Kind
from partyline.sandbox.standins.twilio import Media
from partyline.sandbox.standins.twilio.carrier import MAX_MEDIA_BYTES

LONGEST_TEXT = {"telegram": 4096, "sms": 1600}
KINDS: dict[str, Kind] = {
    "image/gif": "animation",
    "video/mp4": "animation",
    "video/webm": "video",
    "image/jpeg": "photo",
    "image/png": "photo",
    "image/webp": "photo",
}


@dataclass(frozen=True)
class File:
    data: bytes
    name: str

    @property
    def mime(self) -> str:
        """By its bytes if it is a picture, since pictures are often saved under a wrong name."""
        sniffed, named = mime_of(self.data), mimetypes.guess_type(self.name)[0]
        return named if named and sniffed == UNKNOWN else sniffed


def send(
    crowd: Crowd, player: Player, place: Place, text: str, file: File | None, reply_to: int
) -> None:
    if player.channel == "browser":
        _enter(crowd, player, file)
        return
    text, longest = text.strip(), LONGEST_TEXT[player.channel]
    if file and not file.data:
        raise Declined("That file is empty.")
    if not text and not file:
        raise Declined("Type something first.")
    if len(text) > longest:
        raise Declined(f"A message holds {longest} characters, and that is {len(text)}.")
    if player.channel == "sms":
        if file and len(file.data) > MAX_MEDIA_BYTES:
            raise Declined("A phone cannot send more than 5 MB. Choose a smaller file.")
        crowd.twilio.text_later(player.id, text, [Media(file.data, file.mime)] if file else [])
        return
    telegram = crowd.telegram
    answered = _find(crowd, player, place, reply_to) if reply_to else None
    media = None
    if file:
        kind = KINDS.get(mime_of(file.data), "document")
        media = telegram.file(kind, file.data, name=file.name, mime=file.mime)
    chat = _chat(crowd, player, place)
    telegram.say(int(player.id), text, chat=chat, media=media, reply_to=answered)


def _enter(crowd: Crowd, player: Player, file: File | None) -> None:
    """A GIF from the gallery. All else is done on the seat's own page."""
    stored = crowd.table_of(player)
    if not (file and stored):
        raise Declined(f"{player.name} needs a seat and a GIF.")
    crowd.friend(player).line.send(file.data, stored, "private")


def press(crowd: Crowd, player: Player, place: Place, post_id: int, label: str) -> str:
    """Returns the id that its toast will carry."""
    post = _find(crowd, player, place, post_id)
    if label not in post.labels:
        raise Declined("That button is gone.")
    return crowd.telegram.press(int(player.id), post, label)


def _chat(crowd: Crowd, player: Player, place: Place) -> int:
    if player.channel != "telegram":
        raise Declined(f"{player.name} is not on Telegram.")
    return crowd.group if place == "group" else int(player.id)


def _find(crowd: Crowd, player: Player, place: Place, post_id: int) -> Post:
    for post in crowd.telegram.posts(_chat(crowd, player, place)):
        if post.id == post_id:
            return post
    raise Declined("That message is gone.")
