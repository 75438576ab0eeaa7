"""A card's words as a picture of a card."""

import cmath
import math
import random

from PIL import ImageDraw

from bridge.media import colours
from bridge.media.codecs.encode import write_png
from bridge.media.drawing import look, writing
from bridge.media.formats import Rendered, VideoFormat

# In oversampled pixels.
SIZE = (1800, 1400)
CARD = (170, 150, 1630, 1250)
RADIUS = 64
MARGIN = 110
TEXT_WIDTH = CARD[2] - CARD[0] - 2 * MARGIN
TEXT_HEIGHT = 760
TEXT_SIZES = range(208, 55, -8)
SMALLEST_FOR_A_WORD = 88  # below this size a long word is broken instead


def draw_card(clips: list[bytes], form: VideoFormat, *, text: str) -> Rendered:
    """Raises Undrawable for text that cannot be drawn properly: send that as text."""
    text = writing.plain(text)
    face, lines = writing.typeset(text, (TEXT_WIDTH, TEXT_HEIGHT), TEXT_SIZES, SMALLEST_FOR_A_WORD)
    chance = random.Random(text)  # a card always looks the same, and unlike the one before
    accent, second = chance.sample(colours.ACCENTS, 2)

    picture = look.confetti(SIZE, chance)
    draw = ImageDraw.Draw(picture)
    for colour, degrees in ((second, 3.5), (accent, -3)):
        _lay_card(draw, colour, degrees)
    draw.rounded_rectangle(CARD, RADIUS, colours.PAPER)

    left, leading = CARD[0] + MARGIN, face.size * writing.LEADING
    top = CARD[1] + MARGIN + (TEXT_HEIGHT - leading * len(lines)) / 2
    for row, line in enumerate(lines):
        writing.write(picture, (left, top + (row + 0.5) * leading), line, colours.NIGHT, face)
    look.sign(draw, (left, CARD[3] - MARGIN), 48, colours.NIGHT)
    writing.credit(picture, (CARD[2] - MARGIN, CARD[3] - MARGIN), 30, text)
    return write_png(look.reduced(picture))


def _lay_card(draw: ImageDraw.ImageDraw, colour: str, degrees: float) -> None:
    """Another card beneath ours, a little askew."""
    middle, turn = complex(*SIZE) / 2, cmath.rect(1, math.radians(-degrees))
    left, top = CARD[0] + RADIUS, CARD[1] + RADIUS
    right, bottom = CARD[2] - RADIUS, CARD[3] - RADIUS
    centres = [(right, bottom), (left, bottom), (left, top), (right, top)]
    outline = [
        (complex(*centre) + cmath.rect(RADIUS, math.radians(90 * corner + step)) - middle) * turn
        for corner, centre in enumerate(centres)
        for step in range(0, 91, 10)
    ]
    draw.polygon(
        [(point.real + middle.real, point.imag + middle.imag) for point in outline], colour
    )
