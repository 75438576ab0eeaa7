"""A card's words as a picture of a card."""

import cmath
import math
import random
import re
import unicodedata

from PIL import ImageDraw, ImageFont

from bridge.media import colours
from bridge.media.codecs.encode import write_png
from bridge.media.drawing import look
from bridge.media.formats import Rendered, VideoFormat
from bridge.media.refusals import Undrawable

# In oversampled pixels.
SIZE = (1800, 1400)
CARD = (170, 150, 1630, 1250)
RADIUS = 64
MARGIN = 110
TEXT_WIDTH = CARD[2] - CARD[0] - 2 * MARGIN
TEXT_HEIGHT = 760
TEXT_SIZES = range(208, 55, -8)
SMALLEST_FOR_A_WORD = 88  # below this size a long word is broken instead
LEADING = 1.17
UNSEEN = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))


def draw_card(clips: list[bytes], form: VideoFormat, *, text: str) -> Rendered:
    """Raises Undrawable for text that cannot be drawn properly: send that as text."""
    text = " ".join(unicodedata.normalize("NFC", text).translate(UNSEEN).split())
    if not text or not look.can_draw(text):
        raise Undrawable
    face, lines = _typeset(text)
    chance = random.Random(text)  # a card always looks the same, and unlike the one before
    accent, second = chance.sample(colours.ACCENTS, 2)

    picture = look.confetti(SIZE, chance)
    draw = ImageDraw.Draw(picture)
    for colour, degrees in ((second, 3.5), (accent, -3)):
        _lay_card(draw, colour, degrees)
    draw.rounded_rectangle(CARD, RADIUS, colours.PAPER)

    left, leading = CARD[0] + MARGIN, face.size * LEADING
    top = CARD[1] + MARGIN + (TEXT_HEIGHT - leading * len(lines)) / 2
    for row, line in enumerate(lines):
        draw.text((left, top + (row + 0.5) * leading), line, colours.NIGHT, face, "lm")
    look.sign(draw, (left, CARD[3] - MARGIN), 48, colours.NIGHT)
    return write_png(look.reduced(picture))


def _lay_card(draw: ImageDraw.ImageDraw, colour: str, degrees: float) -> None:
    """Another card beneath ours, a little askew."""
    middle, turn = complex(*SIZE) / 2, cmath.rect(1, math.radians(-degrees))
    left, top, right, bottom = (
        CARD[0] + RADIUS,
        CARD[1] + RADIUS,
        CARD[2] - RADIUS,
        CARD[3] - RADIUS,
    )
    centres = [(right, bottom), (left, bottom), (left, top), (right, top)]
    outline = [
        (complex(*centre) + cmath.rect(RADIUS, math.radians(90 * corner + step)) - middle) * turn
        for corner, centre in enumerate(centres)
        for step in range(0, 91, 10)
    ]
    draw.polygon(
        [(point.real + middle.real, point.imag + middle.imag) for point in outline], colour
    )


def _typeset(text: str) -> tuple[ImageFont.FreeTypeFont, list[str]]:
    """The largest type in which the text fits, in lines of about equal length."""
    words = re.findall(r"[^ ]*?\w[-/—](?=\w)|[^ ]+ ?", text)
    for size in TEXT_SIZES:
        face = look.font(size)
        widest = max(face.getlength(word.rstrip()) for word in words)
        if widest > TEXT_WIDTH and size > SMALLEST_FOR_A_WORD:
            continue
        lines = _wrap(words, face, TEXT_WIDTH)
        if len(lines) * size * LEADING > TEXT_HEIGHT:
            continue
        for width in range(TEXT_WIDTH - 60, int(widest), -60):
            narrower = _wrap(words, face, width)
            if len(narrower) > len(lines):
                break
            lines = narrower
        return face, lines
    raise Undrawable


def _wrap(words: list[str], face: ImageFont.FreeTypeFont, width: int) -> list[str]:
    lines = [""]
    for word in words:
        for piece in list(word) if face.getlength(word.rstrip()) > width else [word]:
            if face.getlength((lines[-1] + piece).rstrip()) > width:
                lines.append("")
            lines[-1] += piece
    return [line.strip() for line in lines]
