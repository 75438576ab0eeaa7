"""The pictures that any game can ask for."""

from bridge.media.forms import Form
from bridge.speech import Art
from engine.table import Shown

SINGLE = "bridge.media.board:draw_single"


def single(shown: Shown, form: Form) -> Art:
    """A player's picture at full size, or words drawn as a card."""
    if shown.media:
        return Art(painter=SINGLE, form=form, clips=[shown.media])
    # A card is the same still on every channel, so one drawing serves them all.
    return Art(painter="bridge.media.cards:draw_card", form="gif", details={"text": shown.text})


def board(tiles: dict[int, str], form: Form) -> Art:
    return Art(
        painter="bridge.media.board:draw_board",
        form=form,
        clips=list(tiles.values()),
        details={"numbers": list(tiles)},
    )


def invite(code: str, ways: dict[str, str]) -> Art:
    return Art(
        painter="bridge.media.invite:draw_invite",
        form="gif",
        details={"code": code, "ways": [[label, link] for label, link in ways.items()]},
    )
