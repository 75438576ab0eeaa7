"""Write pictures as H.264, JPEG or PNG. Nothing but pixels goes into the file."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from io import BytesIO
from itertools import chain, count, islice
from typing import Literal, TypeVar

import av
import numpy as np
from av.container import OutputContainer
from numpy.typing import NDArray
from PIL import Image

from bridge.media.formats import Rendered

Pixels = NDArray[np.uint8]
Model = Literal["rgb24", "yuv420p", "yuv444p"]
Timed = tuple[Pixels, float, float]  # with its start and end
T = TypeVar("T")

BATCH = 16  # frames
MOST_FRAMES = 450  # of a clip that we encode
MILLISECOND = Fraction(1, 1000)
SMPTE_170M = "colorprim=bt709:transfer=iec61966-2-1:colormatrix=smpte170m"


def in_batches(pictures: Iterable[T]) -> Iterator[T]:
    """Codecs that take turns frame by frame push each other out of the processor's caches."""
    rest = iter(pictures)
    while batch := list(islice(rest, BATCH)):
        yield from batch


def pixels_of(picture: Image.Image, model: Model) -> Pixels:
    """As rows of RGB triples, or as the Y, U and V planes."""
    frame = av.VideoFrame.from_ndarray(np.asarray(picture))
    return np.asarray(frame.reformat(format=model, threads=1).to_ndarray(), np.uint8)


def planes(pixels: Pixels) -> list[Pixels]:
    """Writable views of RGB, or of Y, U and V."""
    if pixels.ndim == 3:
        return list(pixels) if len(pixels) == 3 else [pixels]  # a picture's height is even
    height, width = len(pixels) * 2 // 3, pixels.shape[1]
    return [pixels[:height], *pixels[height:].reshape(2, height // 2, width // 2)]


def planes_of(frame: av.VideoFrame) -> list[Pixels]:
    """The same views of a YUV frame, without copying it."""
    return [
        np.ndarray((plane.height, plane.width), np.uint8, plane, strides=(plane.line_size, 1))  # type: ignore[arg-type]
        for plane in frame.planes
    ]


def create_mp4(file: BytesIO, frames: int) -> OutputContainer:
    """With room for the index ahead of the frames, so that it plays while it downloads."""
    return av.open(file, "w", format="mp4", options={"moov_size": str(2000 + 32 * frames)})


def write_mp4(pictures: Iterable[Timed], **x264: str) -> Rendered:
    """A silent MP4 of yuv420p pictures, all of one size."""
    file, rest = BytesIO(), in_batches(pictures)
    first = next(rest)
    with create_mp4(file, MOST_FRAMES) as output:
        # Untagged, a player would guess the colour matrix from the picture's size.
        options = {"threads": "1", "bf": "0", "x264-params": SMPTE_170M, **x264}
        stream = output.add_stream("libx264", rate=15, options=options, time_base=MILLISECOND)
        stream.height, stream.width = planes(first[0])[0].shape
        packets = []
        for pixels, start, end in chain([first], rest):
            frame = av.VideoFrame.from_numpy_buffer(pixels, "yuv420p")
            frame.time_base, frame.pts = MILLISECOND, round(start * 1000)
            packets += stream.encode(frame)
            last = max(1, round(end * 1000) - frame.pts)
        packets += stream.encode()
        packets[-1].duration = last  # the others last until the next
        output.mux(packets)
    return Rendered(file.getvalue(), "video/mp4")


def write_jpeg(picture: Image.Image, max_bytes: int) -> Rendered:
    """Gives up quality first, and then size, until the file fits."""
    for attempt in count():
        file = BytesIO()
        picture.save(file, "JPEG", quality=70 if attempt else 86, optimize=True)
        if file.tell() <= max_bytes:
            break
        if attempt:
            picture = picture.resize((picture.width * 4 // 5, picture.height * 4 // 5))
    return Rendered(file.getvalue(), "image/jpeg")


def write_png(picture: Image.Image) -> Rendered:
    """A small PNG of flat artwork."""
    file = BytesIO()
    picture.quantize(128, Image.Quantize.FASTOCTREE).save(file, "PNG")
    return Rendered(file.getvalue(), "image/png")
