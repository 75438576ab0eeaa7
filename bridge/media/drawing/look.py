"""The font and the ornaments that all our pictures share."""

import math
import random
import unicodedata
from functools import cache, lru_cache

import fontpkg  # type: ignore[import-untyped]
from PIL import Image, ImageDraw, ImageFont

from bridge.media.colours import ACCENTS, CORAL, GOLD, NIGHT, SKY

MEDIUM, BOLD, BLACK = 500, 700, 900
# Pillow draws shapes with jagged edges, so artwork is drawn this much larger and then reduced.
OVERSAMPLE = 2


@lru_cache(maxsize=64)
def font(size: int, weight: int = BOLD) -> ImageFont.FreeTypeFont:
    """Fira Sans: Latin, Greek and Cyrillic."""
    return ImageFont.truetype(_font_file(weight), size)


@cache
def _font_file(weight: int) -> str:
    return str(fontpkg.path("Fira Sans", weight))


def can_draw(text: str) -> bool:
    """False if any character would come out as an empty box, or needs shaping to look right."""
    return all(map(_has_glyph, set(unicodedata.normalize("NFC", text))))


@lru_cache(maxsize=4096)
def _has_glyph(character: str) -> bool:
    if character.isspace():
        return True
    if unicodedata.category(character)[0] in "MC":  # combining marks, joiners and controls
        return False
    return _drawn(character) != _drawn("\U0010ffff")


def _drawn(character: str) -> bytes:
    return bytes(_unshaped().getmask(character))


@cache
def _unshaped() -> ImageFont.FreeTypeFont:
    return font(24).font_variant(layout_engine=ImageFont.Layout.BASIC)


def reduced(artwork: Image.Image) -> Image.Image:
    return artwork.reduce(OVERSAMPLE)


def confetti(size: tuple[int, int], chance: random.Random) -> Image.Image:
    """An oversampled night-blue backdrop, strewn evenly with dots and streamers."""
    picture = Image.new("RGB", size, NIGHT)
    draw, spacing = ImageDraw.Draw(picture), 130
    for left in range(0, size[0], spacing):
        for top in range(0, size[1], spacing):
            x, y = left + chance.uniform(20, 110), top + chance.uniform(20, 110)
            colour, shape = chance.choice(ACCENTS), chance.random()
            if shape < 0.3:
                draw.circle((x, y), chance.uniform(5, 12), colour)
            elif shape < 0.6:
                angle = chance.uniform(0, math.pi)
                dx, dy = 16 * math.cos(angle), 16 * math.sin(angle)
                draw.line((x - dx, y - dy, x + dx, y + dy), colour, 12)
                draw.circle((x - dx, y - dy), 5.5, colour)
                draw.circle((x + dx, y + dy), 5.5, colour)
    return picture


def sign(draw: ImageDraw.ImageDraw, start: tuple[float, float], size: int, colour: str) -> None:
    """Three dots and our name, from the middle of their left edge."""
    x, y = start
    for index, dot in enumerate((CORAL, GOLD, SKY)):
        draw.circle((x + size * (0.25 + 0.6 * index), y), size / 4, dot)
    draw.text((x + size * 2.05, y), "Partyline", colour, font(size, BLACK), "lm")
