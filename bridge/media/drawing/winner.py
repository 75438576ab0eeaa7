"""A round's winner as a picture to forward: the GIF, under the card that goes with it."""

import math
from collections.abc import Iterator
from contextlib import suppress

from PIL import Image, ImageDraw, ImageOps

from bridge.media.codecs.encode import Model, Pixels
from bridge.media.codecs.frames import SHORTEST_FRAME, USUAL_DELAY, fit
from bridge.media.colours import CORAL, GOLD, NIGHT, PAPER, SKY
from bridge.media.drawing import look, writing
from bridge.media.drawing.board import draw_single, gif_delay, gif_within, mp4_within, pasted
from bridge.media.drawing.clip import Clip
from bridge.media.formats import Rendered, VideoFormat
from bridge.media.refusals import Undrawable

NARROWEST = 320  # a smaller clip is enlarged, and an upright one stands between bars
OUR_COLOURS = (PAPER, NIGHT, GOLD, CORAL, SKY)

# The band and the foot are drawn at this width, and reduced to the clip's.
WIDTH = 960
MARGIN, RULE, FOOT = 44, 10, 56
PHOTO_BOX = (WIDTH - 2 * MARGIN, 520)
# The height that the words may take, and the sizes to try in it: long cards get a taller band.
SETTINGS = ((200, range(92, 59, -8)), (300, range(64, 51, -4)), (440, range(52, 35, -4)))


def draw_winner(clips: list[bytes], form: VideoFormat, *, text: str, max_bytes: int) -> Rendered:
    """The card is the text, or else a second clip. Raises Undrawable unless the first one moves."""
    clip, *photos = map(Clip, clips)
    if not clip.moving or any(photo.moving for photo in photos):
        raise Undrawable
    band, foot = _photo_band(photos[0].still()) if photos else _words_band(text), _foot(text)

    def film(model: Model, side: int, delay: float) -> Iterator[Pixels]:
        width, height = fit(clip.size, (side, side))
        across = max(width, _even(min(NARROWEST, side)))
        top, bottom = (_reduced(part, across) for part in (band, foot))
        backdrop = Image.new("RGB", (across, top.height + height + bottom.height), NIGHT)
        backdrop.paste(top)
        backdrop.paste(bottom, (0, top.height + height))
        box = ((across - width) // 4 * 2, top.height, width, height)
        return pasted(backdrop, [clip], [box], model, delay)

    side = max(*clip.size, NARROWEST)
    if form == "mp4":
        return mp4_within(film, side, max_bytes, _delay(clip))
    return gif_within(film, side, max_bytes, gif_delay(clip.seconds), OUR_COLOURS)


def draw_winner_or_entry(
    clips: list[bytes], form: VideoFormat, *, text: str, max_bytes: int
) -> Rendered:
    """For a channel on which a spare picture would take a second drawing in every round."""
    try:
        return draw_winner(clips, form, text=text, max_bytes=max_bytes)
    except Undrawable:
        return draw_single(clips[:1], form, max_bytes=max_bytes)


def _delay(clip: Clip) -> float:
    """A whole number of the clip's own frames, so that its motion stays even."""
    own = clip.seconds / clip.frames
    return min(own * math.ceil(SHORTEST_FRAME / own), USUAL_DELAY)


def _words_band(text: str) -> Image.Image:
    face, lines = _typeset(text)
    band = _band(round(len(lines) * face.size * writing.LEADING))
    writing.write_centred(band, (WIDTH / 2, (band.height - RULE) / 2), lines, NIGHT, face)
    return band


def _typeset(text: str) -> tuple[writing.Face, list[str]]:
    for height, sizes in SETTINGS:
        with suppress(Undrawable):
            return writing.typeset(text, (WIDTH - 2 * MARGIN, height), sizes, 44, look.BLACK)
    raise Undrawable


def _photo_band(photo: Image.Image) -> Image.Image:
    photo = ImageOps.contain(photo, PHOTO_BOX)
    band = _band(photo.height)
    band.paste(photo, ((WIDTH - photo.width) // 2, MARGIN * 3 // 4))
    return band


def _band(height: int) -> Image.Image:
    band = Image.new("RGB", (WIDTH, height + MARGIN * 3 // 2 + RULE), PAPER)
    band.paste(GOLD, (0, band.height - RULE, WIDTH, band.height))
    return band


def _foot(text: str) -> Image.Image:
    foot = Image.new("RGB", (WIDTH, FOOT), NIGHT)
    look.sign(ImageDraw.Draw(foot), (MARGIN / 2, FOOT / 2), 34, PAPER)
    writing.credit(foot, (WIDTH - MARGIN / 2, FOOT / 2), 28, text)
    return foot


def _reduced(part: Image.Image, width: int) -> Image.Image:
    return part.resize((width, _even(part.height * width / WIDTH)), reducing_gap=1.5)


def _even(length: float) -> int:
    return max(2, round(length / 2) * 2)
