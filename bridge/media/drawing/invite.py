"""An invitation to a table: its code, and a QR code for each way in."""

import random

import numpy as np
import segno
from PIL import Image, ImageDraw, ImageFont

from bridge.media import colours
from bridge.media.codecs.encode import write_png
from bridge.media.drawing import look
from bridge.media.formats import Rendered, VideoFormat
from bridge.media.refusals import Undrawable

# In oversampled pixels.
PANEL = 720
LABEL = 130
GAP = 70
BORDER = 170
HEADING = 620
NARROWEST = 1500


def draw_invite(
    clips: list[bytes], form: VideoFormat, *, heading: str, code: str, ways: list[list[str]]
) -> Rendered:
    """Each way is a label and the link that its QR code opens."""
    if not look.can_draw(code + "".join(label for label, _ in ways)):
        raise Undrawable
    row = len(ways) * (PANEL + GAP) - GAP
    width = max(NARROWEST, row + 2 * BORDER)
    height = BORDER + HEADING + (LABEL + PANEL + GAP if ways else 0) + BORDER
    picture = look.confetti((width, height), random.Random(code))
    draw = ImageDraw.Draw(picture)
    draw.rounded_rectangle((100, 100, width - 100, height - 100), 72, colours.DUSK)

    middle = width / 2
    look.sign(draw, (middle - 175, 210), 56, colours.PAPER)
    draw.text((middle, 345), heading, colours.PAPER, look.font(76, look.MEDIUM), "mm")
    spaced = "\u2009".join(code)
    face = _fitting(spaced, 300, width - 2 * BORDER - GAP, look.BLACK)
    draw.text((middle, 665), spaced, colours.GOLD, face, "ms")

    for index, (label, link) in enumerate(ways):
        left, top = (width - row) // 4 * 2 + index * (PANEL + GAP), BORDER + HEADING
        accent = (colours.SKY, colours.MINT, colours.PINK)[index % 3]
        draw.rounded_rectangle((left, top, left + PANEL, top + 2 * LABEL), 44, accent)
        box = (left, top + LABEL, left + PANEL, top + LABEL + PANEL)
        draw.rounded_rectangle(box, 44, "white", corners=(False, False, True, True))
        face = _fitting(label, 80, PANEL - GAP, look.BOLD)
        draw.text((left + PANEL / 2, top + LABEL / 2), label, colours.NIGHT, face, "mm")
        modules = _qr_mask(link)
        inset = (PANEL - modules.width) // 4 * 2
        picture.paste(colours.NIGHT, (left + inset, top + LABEL + inset), modules)
    return write_png(look.reduced(picture))


def _fitting(text: str, size: int, width: int, weight: int) -> ImageFont.FreeTypeFont:
    length = look.font(size, weight).getlength(text)
    return look.font(size if length <= width else max(1, int(size * width / length)), weight)


def _qr_mask(link: str) -> Image.Image:
    """With its quiet zone, and each module a whole number of final pixels, to keep edges sharp."""
    modules = np.array(list(segno.make_qr(link, error="m").matrix_iter()), bool)
    scale = PANEL // look.OVERSAMPLE // len(modules) * look.OVERSAMPLE
    return Image.fromarray(modules.repeat(scale, axis=0).repeat(scale, axis=1))
