"""Emoji cut out like stickers, and placed on a frame at any size and angle."""

import math
from functools import lru_cache

from PIL import Image, ImageFilter

from bridge.media.animations.expressions import (
    UNITS,
    Expression,
    Point,
    widest_part,
    with_expression,
)
from bridge.media.animations.faces import known_face
from bridge.media.drawing.emoji import draw_emoji

SIDE = 320  # of a frame
# Posing is most of the cost, so poses that are nearly alike are made once.
SIZE_STEP, TURN_STEP = 4, 4
RIM = [min(255, max(0, (level - 8) * 14)) for level in range(256)]


class Sprite:
    def __init__(self, picture: Image.Image, length: float, eyes: Point = (0, 0)) -> None:
        """A size refers to `length` of its pixels. `eyes` is from its centre, in such lengths."""
        self.eyes = eyes
        self._picture = picture.convert("RGBa")  # or every transform would convert it twice
        self._length = length

    def place(
        self, frame: Image.Image, x: float, y: float, size: float, turn: float = 0, tall: float = 1
    ) -> None:
        """By its centre, turned clockwise. A negative size mirrors it; `tall` stretches it."""
        across, down = _stepped(size, SIZE_STEP), _stepped(abs(size) * tall, SIZE_STEP)
        if abs(across) < 4 or down < 4:
            return
        picture = _posed(self, across, down, _stepped(turn, TURN_STEP) % 360)
        frame.paste(picture, (round(x - picture.width / 2), round(y - picture.height / 2)), picture)

    def posed(self, across: int, down: int, turn: int) -> Image.Image:
        picture, wide, high = self._picture, across / self._length, down / self._length
        if not turn:
            size = max(1, round(picture.width * abs(wide))), max(1, round(picture.height * high))
            picture = picture.resize(size, Image.Resampling.BILINEAR)
            return picture.transpose(Image.Transpose.FLIP_LEFT_RIGHT) if wide < 0 else picture
        if (factor := int(0.75 / max(abs(wide), high) + 0.4)) > 1:  # a transform does not average
            picture, wide, high = picture.reduce(factor), wide * factor, high * factor
        cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
        width, height = picture.width * abs(wide), picture.height * high
        most = 1.25 * max(width, height)  # an emoji leaves its corners all but empty
        right = round(min(most, abs(width * cos) + abs(height * sin)))
        bottom = round(min(most, abs(width * sin) + abs(height * cos)))
        a, b, d, e = cos / wide, sin / wide, -sin / high, cos / high
        c = (picture.width - a * right - b * bottom) / 2
        f = (picture.height - d * right - e * bottom) / 2
        return picture.transform(
            (right, bottom), Image.Transform.AFFINE, (a, b, c, d, e, f), Image.Resampling.BILINEAR
        )


def _stepped(value: float, step: int) -> int:
    return round(value / step) * step


# Most motions pass through a pose several times.
_posed = lru_cache(maxsize=32)(Sprite.posed)


@lru_cache(maxsize=16)
def sticker(sequence: str, size: int, expression: Expression | None = None) -> Sprite:
    """With a white rim, as black outlines are lost on a dark backdrop."""
    picture = plain = draw_emoji(sequence, size)
    face = known_face(sequence)
    if expression:
        face = face or widest_part(plain)
        picture = with_expression(plain, face, expression)
    # By the bare emoji, so that it keeps its place and size while its expression changes.
    left, top, right, bottom = plain.getbbox() or (0, 0, size, size)
    rim = size / 90
    margin = round(3 * rim + (size / 14 if expression else 0))
    picture = picture.crop((left - margin, top - margin, right + margin, bottom + margin))
    cut = Image.new("RGBA", picture.size, "white")
    cut.putalpha(picture.getchannel("A").filter(ImageFilter.GaussianBlur(rim)).point(RIM))
    cut.alpha_composite(picture)
    length = max(right - left, bottom - top)
    if not face:
        return Sprite(cut, length)
    x = face.x * size / UNITS - (left + right) / 2
    y = (face.y + face.radius) * size / UNITS - (top + bottom) / 2
    return Sprite(cut, length, (x / length, y / length))
