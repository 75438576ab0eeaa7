"""The picture that a chat shows beside a recap's link."""

from io import BytesIO
from random import Random

from PIL import ImageDraw

from bridge.media.colours import DUSK, GOLD, PAPER
from bridge.media.drawing import look, writing

WIDTH, HEIGHT, MARGIN = 2400, 1260, 130  # oversampled
HEADLINE_BOX, HEADLINE_SIZES = (WIDTH - 4 * MARGIN, 560), range(300, 19, -20)


def draw_preview(title: str, headline: str) -> bytes:
    """Raises Undrawable for a headline that cannot be written."""
    picture = look.confetti((WIDTH, HEIGHT), Random(title))
    draw, middle = ImageDraw.Draw(picture), WIDTH / 2
    draw.rounded_rectangle((MARGIN, MARGIN, WIDTH - MARGIN, HEIGHT - MARGIN), 80, DUSK)
    draw.text((middle, 2 * MARGIN), title, PAPER, look.font(100), "mm")
    face, lines = writing.typeset(headline, HEADLINE_BOX, HEADLINE_SIZES, 100, look.BLACK)
    writing.write_centred(picture, (middle, HEIGHT / 2), lines, GOLD, face, on_dark=True)
    writing.credit(picture, (WIDTH - 1.5 * MARGIN, HEIGHT - 1.5 * MARGIN), 36, headline)
    look.sign(draw, (middle - 230, HEIGHT - 2 * MARGIN), 72, PAPER)
    file = BytesIO()
    look.reduced(picture).save(file, "PNG")
    return file.getvalue()
