"""The picture that a chat shows beside a recap's link."""

import textwrap
from io import BytesIO
from random import Random

from PIL import ImageDraw

from bridge.media.colours import DUSK, GOLD, PAPER
from bridge.media.drawing import look

WIDTH, HEIGHT, MARGIN = 2400, 1260, 130  # oversampled


def draw_preview(title: str, headline: str) -> bytes:
    picture = look.confetti((WIDTH, HEIGHT), Random(title))
    draw, middle = ImageDraw.Draw(picture), WIDTH / 2
    draw.rounded_rectangle((MARGIN, MARGIN, WIDTH - MARGIN, HEIGHT - MARGIN), 80, DUSK)
    draw.text((middle, 2 * MARGIN), title, PAPER, look.font(100), "mm")
    lines = textwrap.wrap(headline, 28)
    widest = max(map(look.font(100, look.BLACK).getlength, lines))
    size = int(min(300, 480 / len(lines), 100 * (WIDTH - 4 * MARGIN) / widest))
    font = look.font(size, look.BLACK)
    draw.text((middle, HEIGHT / 2), "\n".join(lines), GOLD, font, "mm", align="center")
    look.sign(draw, (middle - 230, HEIGHT - 2 * MARGIN), 72, PAPER)
    file = BytesIO()
    look.reduced(picture).save(file, "PNG")
    return file.getvalue()
