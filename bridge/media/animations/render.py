"""Draw an animation as a looping MP4."""

import math

from PIL import Image

from bridge.media.animations.recipe import Animation
from bridge.media.codecs.encode import pixels_of, write_mp4
from bridge.media.colours import ACCENTS
from bridge.media.drawing.emoji import draw_emoji
from bridge.media.formats import Rendered


def render(animation: Animation) -> Rendered:
    number, star, frames = int(animation.id, 16), draw_emoji(animation.star, 260), []
    for index in range(24):
        picture = Image.new("RGB", (320, 320), ACCENTS[number % len(ACCENTS)])
        shift = round(30 * math.sin(index * math.tau / 12))
        picture.paste(
            star, (30 + shift, 30) if animation.motion == "shake" else (30, 30 + shift), star
        )
        frames.append((pixels_of(picture, "yuv420p"), index / 12, (index + 1) / 12))
    return write_mp4(frames, preset="ultrafast", qp="26")
