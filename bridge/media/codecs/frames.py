"""A decoded picture with its times, and the sizes that pictures are brought to."""

from dataclasses import dataclass

import av
import numpy as np
from PIL import Image

from bridge.media.formats import MAX_SIDE
from bridge.media.refusals import TooHeavy, TooManyPixels

Size = tuple[int, int]

CLIP_SIDE = 480
PHOTO_SIDE = 1280
USUAL_DELAY = 0.1
SHORTEST_FRAME = 0.045  # of a clip that we encode, so it has about 20 a second at most

# Width times height times frames. A canvas with a palette or alpha costs far more a pixel.
MOST_ANIMATED_PIXELS = 1920 * 1080 * 610
MOST_FILMED_PIXELS = 4096 * 2304 * 610


@dataclass(frozen=True)
class Frame:
    start: float
    end: float
    size: Size  # as it is to be seen: upright, in square pixels, and before any reduction
    image: av.VideoFrame
    turns: int = 0  # quarter turns, anticlockwise, that set the image upright

    @property
    def opaque(self) -> bool:
        layout = self.image.format
        if layout.name in ("bgra", "rgba"):  # as every GIF's frames are, used or not
            return bool(self.image.to_ndarray().view("<u4").min() >> 24 == 255)
        return layout.name == "yuv420p" or not any(part.is_alpha for part in layout.components)

    def picture(self, size: Size) -> Image.Image:
        """In RGBA. Pillow scales it, for FFmpeg would mix in the colours of clear pixels."""
        pixels = self.image.reformat(format="rgba", interpolation="BICUBIC", threads=1).to_ndarray()
        upright = Image.fromarray(np.rot90(pixels, self.turns))
        return upright.resize(size, Image.Resampling.BICUBIC)

    def on(self, backdrop: str, size: Size) -> Image.Image:
        flat, picture = Image.new("RGB", size, backdrop), self.picture(size)
        flat.paste(picture, mask=picture)
        return flat


def fit(size: Size, box: Size) -> Size:
    """The largest size of this shape inside the box, in the even numbers that H.264 needs."""
    scale = min(box[0] / size[0], box[1] / size[1])
    width, height = (max(2, round(side * scale / 2) * 2) for side in size)
    return width, height


def as_in_a_browser(delay: float) -> float:
    return delay if delay > 0.01 else USUAL_DELAY


def worth_keeping(start: float, end: float, last_kept: float) -> bool:
    """Thins out a fast clip evenly, but never drops a frame that is held."""
    return start - last_kept >= SHORTEST_FRAME or end - last_kept >= 2 * SHORTEST_FRAME


def check_size(size: Size, frames: float = 1, most: int = MOST_FILMED_PIXELS) -> None:
    if max(size) > MAX_SIDE:
        raise TooManyPixels
    if size[0] * size[1] * frames > most:
        raise TooHeavy
