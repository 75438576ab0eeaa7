"""An animation's words, in type as large as fits, and the credit that it must carry."""

import unicodedata
from functools import cache
from itertools import combinations, pairwise

from PIL import Image, ImageDraw

from bridge.media.animations.sprites import SIDE
from bridge.media.colours import GOLD, NIGHT
from bridge.media.drawing.look import BLACK, BOLD, can_draw, font
from bridge.media.drawing.writing import EMOJI_CREDIT

WIDTH = SIDE - 34
LARGEST = {1: 70, 2: 42, 3: 32}  # type sizes, by the number of lines
SMALLEST = 26  # still legible on a tile half the size
MOST_WORDS = 10
# Gold only on a label: with an outline alone it is lost against a yellow face.
STYLES = ("outline", "outline", "label", "gold label")


def lettering(words: str, style: str) -> Image.Image | None:
    """None if they cannot be drawn, or not large enough to read."""
    text = unicodedata.normalize("NFC", words.upper())
    if not 0 < len(text.split()) <= MOST_WORDS or not can_draw(text):
        return None
    size, lines = _fitted(text.split())
    if size < SMALLEST:
        return None
    face, edge, step = font(size, BLACK), max(4, size // 9), round(size * 0.98)
    picture = Image.new("RGBA", (SIDE, step * (len(lines) + 1) + 2 * edge))
    draw = ImageDraw.Draw(picture)
    placed = [((SIDE / 2, edge + size * 1.15 + n * step), line) for n, line in enumerate(lines)]
    for (x, y), line in placed:
        if style != "outline":
            half = face.getlength(line) / 2 + 10
            draw.rounded_rectangle((x - half, y - size * 0.88, x + half, y + size * 0.2), 8, NIGHT)
        else:
            draw.text((x, y), line, NIGHT, face, "ms", stroke_width=edge)
    for at, line in placed:
        draw.text(at, line, GOLD if style == "gold label" else "white", face, "ms")
    return picture.crop(picture.getbbox())


def _fitted(words: list[str]) -> tuple[int, list[str]]:
    """The largest size, on another line only if that makes it a good deal larger."""
    measure = font(100, BLACK).getlength
    widths, space = [measure(word) for word in words], measure(" ")
    ways = []
    for count, largest in LARGEST.items():
        for breaks in combinations(range(1, len(words)), count - 1):
            spans = list(pairwise((0, *breaks, len(words))))
            widest = max(sum(widths[a:b]) + space * (b - a - 1) for a, b in spans)
            size = min(largest, int(100 * WIDTH / widest))
            worth = size / 1.15**count if size >= SMALLEST else 0
            ways.append((worth, -widest, size, [" ".join(words[a:b]) for a, b in spans]))
    return max(ways)[2:]


@cache
def credit() -> Image.Image:
    """On the picture itself, since that is forwarded on its own."""
    face = font(11, BOLD)
    picture = Image.new("RGBA", (round(face.getlength(EMOJI_CREDIT)) + 8, 14), NIGHT + "70")
    ImageDraw.Draw(picture).text((4, 11), EMOJI_CREDIT, "#ffffffe0", face, "ls")
    return picture
