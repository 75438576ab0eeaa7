"""Backdrops in two flat colours, which stay clean in a GIF and cost a video next to nothing."""

import math
import random
from functools import cache

from PIL import Image, ImageDraw

from bridge.media.animations.sprites import SIDE
from bridge.media.drawing.look import OVERSAMPLE, reduced

Palette = tuple[tuple[str, str], ...]

# No yellow: most of the stars are.
BRIGHT: Palette = (
    ("#19b5ee", "#56cdf8"),
    ("#12c48b", "#4fdcaa"),
    ("#8e6bff", "#a98eff"),
    ("#ff5d73", "#ff8694"),
    ("#ff7a2e", "#ff9a52"),
    ("#f45fc0", "#fb8ad3"),
    ("#3f6df6", "#668cff"),
)
GLOOMY: Palette = (("#3c5a8c", "#4b6ca3"), ("#56607a", "#69748f"), ("#2d6a80", "#3b7f97"))
HOT: Palette = (("#d81e2c", "#f2452e"), ("#8f1022", "#b81d24"), ("#ee5213", "#ff7a22"))
DARK: Palette = (("#2a1670", "#43279c"), ("#0e2f57", "#194a80"), ("#4d0f55", "#711c78"))
ROSY: Palette = (("#ff6fae", "#ff98c6"), ("#c55cf0", "#d787f7"), ("#ff8a8a", "#ffadad"))
SICKLY: Palette = (("#2e8b46", "#45a65a"), ("#6f9a1d", "#8ab52f"), ("#0f7468", "#1c9181"))
PATTERNS = ("rays", "rings", "dots", "stripes", "spot", "checks", "burst")


def backdrop(palette: Palette, chance: random.Random) -> Image.Image:
    ground, figure = chance.choice(palette)
    picture = Image.new("RGB", (SIDE, SIDE), ground)
    picture.paste(figure, mask=_pattern(chance.choice(PATTERNS)))
    return picture


@cache
def _pattern(name: str) -> Image.Image:
    side = SIDE * OVERSAMPLE
    mask, middle = Image.new("L", (side, side)), side / 2
    draw = ImageDraw.Draw(mask)

    def around(radius: float, turn: float) -> tuple[float, float]:
        angle = turn * math.tau
        return middle + radius * math.cos(angle), middle + radius * math.sin(angle)

    match name:
        case "rays":
            for n in range(12):
                draw.polygon(
                    [around(0, 0), around(side, n / 12), around(side, (n + 0.5) / 12)], 255
                )
        case "rings":
            for n in range(8, 0, -1):
                draw.circle((middle, middle), n * side / 11, n % 2 * 255)
        case "dots":
            for row in range(13):
                for column in range(13):
                    x, y = (column - row % 2 / 2) * side / 11, row * side / 12
                    draw.circle((x, y), math.dist((x, y), (middle, middle)) / 19, 255)
        case "stripes":
            for x in range(-side, side, side // 4):
                draw.line((x - 40, side + 40, x + side + 40, -40), 255, side // 11)
        case "checks":
            for n in range(0, 25, 2):
                x, y = n % 5 * side / 5, n // 5 * side / 5
                draw.rectangle((x, y, x + side / 5, y + side / 5), 255)
        case "burst":
            draw.polygon([around(side * (0.44 + n % 2 * 0.15), n / 32) for n in range(32)], 255)
        case _:
            draw.circle((middle, middle), side * 0.47, 255)
    return reduced(mask)
