"""Write an animated GIF that fits in so many bytes."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from io import BytesIO

import av
import numpy as np
from PIL import Image

from bridge.media.codecs.encode import FPS, Pixels
from bridge.media.formats import Rendered

# Draws the film within a square of the given side, keeping one frame in so many.
Film = Callable[[int, int], Iterable[Pixels]]

COLOURS = 96
HOLD = 14  # a pixel that moved by fewer levels than this keeps its colour, and costs nothing
LEGIBLE_SIDE = 400
SLOWEST_STEP = 4


def write_gif(film: Film, side: int, step: int, max_bytes: int) -> Rendered:
    """Give up smoothness first, and then size, until the file fits."""
    while True:
        data = _encode(film(side, step), step)
        if len(data) <= max_bytes:
            return Rendered(data, "image/gif")
        excess = len(data) / (0.93 * max_bytes)
        while step < SLOWEST_STEP and side / excess**0.5 < LEGIBLE_SIDE:
            excess *= (step / (step + 1)) ** 0.7  # frames further apart share less
            step += 1
        side = int(side / max(excess, 1) ** 0.55)


def _encode(film: Iterable[Pixels], step: int) -> bytes:
    pictures = list(film)
    palette = _palette(pictures)
    colours = np.full((256, 4), 255, np.uint8)  # alpha, red, green, blue
    colours[:COLOURS, 1:] = np.resize(palette.getpalette() or [], (COLOURS, 3))
    colours[COLOURS:, 1:] = colours[0, 1:]
    colours[255, 0] = 0
    nearest = _nearest_colours(palette)

    file = BytesIO()
    with av.open(file, "w", format="gif") as output:
        stream = output.add_stream("gif", rate=Fraction(FPS, step))
        assert isinstance(stream, av.VideoStream)
        stream.height, stream.width = pictures[0].shape[:2]
        stream.pix_fmt = "pal8"
        for shown in _held(pictures, nearest):
            output.mux(stream.encode(av.VideoFrame.from_ndarray((shown, colours), "pal8")))  # type: ignore[arg-type]
        output.mux(stream.encode())
    return file.getvalue()


def _palette(pictures: list[Pixels]) -> Image.Image:
    some = pictures[:: max(1, len(pictures) // 5)]
    sample = np.vstack([picture[::7, ::7] for picture in some]) & 0xF8 | 4
    return Image.fromarray(sample).quantize(COLOURS, Image.Quantize.MEDIANCUT, kmeans=2)


def _nearest_colours(palette: Image.Image) -> Pixels:
    """The palette entry for every colour of six bits a channel."""
    cube = (np.indices((64, 64, 64), np.uint8) * 4 + 2).reshape(3, 512, 512).transpose(1, 2, 0)
    mapped = Image.fromarray(cube).quantize(palette=palette, dither=Image.Dither.NONE)
    return np.asarray(mapped).ravel()


def _held(pictures: list[Pixels], nearest: Pixels) -> Iterable[Pixels]:
    """Palette indices for each frame, changed only where the picture visibly has."""
    height, width, _ = pictures[0].shape
    shown, drawn = np.zeros(height * width, np.uint8), None
    for picture in pictures:
        planes = np.ascontiguousarray(picture.reshape(-1, 3).T)
        if drawn is None:
            drawn, changed = planes, np.arange(height * width)
        else:
            moved = np.maximum(planes, drawn) - np.minimum(planes, drawn)
            changed = np.flatnonzero(moved.max(axis=0) >= HOLD)
        fresh = planes.take(changed, axis=1)
        for channel in range(3):
            drawn[channel][changed] = fresh[channel]
        red, green, blue = (fresh >> 2).astype(np.int32)
        shown[changed] = nearest.take(red << 12 | green << 6 | blue)
        yield shown.reshape(height, width).copy()
