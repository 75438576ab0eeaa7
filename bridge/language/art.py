"""The pictures that any game can ask for."""

from pydantic import JsonValue

from bridge.channel.capabilities import MediaProfile
from bridge.media.formats import MAX_CLIP_BYTES, VideoFormat
from engine.models import Stored
from engine.state import Shown

# Jobs store a painter's name. The media child imports its function.
PAINTERS = {
    "single": "bridge.media.drawing.board:draw_single",
    "board": "bridge.media.drawing.board:draw_board",
    "winner": "bridge.media.drawing.winner:draw_winner",
    "winner_or_entry": "bridge.media.drawing.winner:draw_winner_or_entry",
    "card": "bridge.media.drawing.cards:draw_card",
    "invite": "bridge.media.drawing.invite:draw_invite",
}


class Art(Stored):
    """A picture to be drawn: `painter(clips, form, **details)`, which returns a `Rendered`.

    If the painter raises `UnusableMedia`, the text goes alone.
    """

    painter: str
    form: VideoFormat
    clips: list[str] = []  # stored pictures, handed to the painter as bytes
    details: dict[str, JsonValue] = {}

    @property
    def needs_no_drawing(self) -> bool:
        """One clip, for a channel that takes any clip as we store it."""
        limit = self.details.get("max_bytes")
        fits = isinstance(limit, int) and limit >= MAX_CLIP_BYTES
        return self.painter == "single" and self.form == "mp4" and fits


def single(shown: Shown, media: MediaProfile) -> Art:
    """A player's picture at full size, or words drawn as a card."""
    if shown.media:
        limit: dict[str, JsonValue] = {"max_bytes": media.max_bytes}
        return Art(painter="single", form=media.format, clips=[shown.media], details=limit)
    # A card is the same still on every channel, so one drawing serves them all.
    return Art(painter="card", form="gif", details={"text": shown.text})


def winner(gif: str, card: Shown, media: MediaProfile, *, or_alone: bool = False) -> Art:
    """A GIF under a card's words, or under the photo that was the card."""
    details: dict[str, JsonValue] = {"text": card.text, "max_bytes": media.max_bytes}
    clips = [gif, card.media] if card.media else [gif]
    painter = "winner_or_entry" if or_alone else "winner"
    return Art(painter=painter, form=media.format, clips=clips, details=details)


def board(tiles: dict[int, str], media: MediaProfile, card: str = "", label: str = "") -> Art:
    """The picture that the entries answer, if there is one, stands first under its label."""
    clips = list(tiles.values())
    details: dict[str, JsonValue] = {"numbers": list(tiles), "max_bytes": media.max_bytes}
    if card and media.tiles > 1:
        clips, details = [card, *clips], details | {"card": label}
    return Art(painter="board", form=media.format, clips=clips, details=details)


def invite(heading: str, code: str, links: dict[str, str]) -> Art:
    ways: JsonValue = [[label, link] for label, link in links.items()]
    details: dict[str, JsonValue] = {"heading": heading, "code": code, "ways": ways}
    return Art(painter="invite", form="gif", details=details)


def lettered(clips: dict[str, str], media: MediaProfile) -> Art:
    """GIFs to choose from."""
    details: dict[str, JsonValue] = {"numbers": list(clips), "max_bytes": media.max_bytes}
    return Art(painter="board", form=media.format, clips=list(clips.values()), details=details)
