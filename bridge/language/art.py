"""The pictures that any game can ask for."""

from bridge.language.speech import Art
from bridge.media.formats import VideoFormat
from engine.table import Shown

# Jobs store a painter's name. The media child imports its function.
PAINTERS = {
    "single": "bridge.media.drawing.board:draw_single",
    "board": "bridge.media.drawing.board:draw_board",
    "card": "bridge.media.drawing.cards:draw_card",
    "invite": "bridge.media.drawing.invite:draw_invite",
}


def single(shown: Shown, form: VideoFormat) -> Art:
    """A player's picture at full size, or words drawn as a card."""
    if shown.media:
        return Art(painter="single", form=form, clips=[shown.media])
    # A card is the same still on every channel, so one drawing serves them all.
    return Art(painter="card", form="gif", details={"text": shown.text})


def board(tiles: dict[int, str], form: VideoFormat) -> Art:
    return Art(
        painter="board",
        form=form,
        clips=list(tiles.values()),
        details={"numbers": list(tiles)},
    )


def invite(code: str, ways: dict[str, str]) -> Art:
    return Art(
        painter="invite",
        form="gif",
        details={"code": code, "ways": [[label, link] for label, link in ways.items()]},
    )
