"""Write pictures as H.264, JPEG or PNG. Nothing but pixels goes into the file."""

from collections.abc import Iterable
from io import BytesIO
from itertools import chain, count
from typing import Literal

import av
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from bridge.media.formats import Rendered

Pixels = NDArray[np.uint8]
Model = Literal["rgb24", "yuv420p"]

# Prepared clips and boards share one constant rate, so a board never has to match up times.
FPS = 20
# Room for the index ahead of the frames, so that playing can start before the download ends.
INDEX_FIRST = {"moov_size": "8192"}
SMPTE_170M = "colorprim=bt709:transfer=iec61966-2-1:colormatrix=smpte170m"


def pixels_of(picture: Image.Image, model: Model) -> Pixels:
    """As rows of RGB triples or as the Y, U and V planes one below the other."""
    frame = av.VideoFrame.from_ndarray(np.asarray(picture))
    return np.asarray(frame.reformat(format=model, threads=1).to_ndarray(), np.uint8)


def planes(pixels: Pixels) -> list[Pixels]:
    """Writable views of RGB, or of Y, U and V. The last two are half as wide and high."""
    if pixels.ndim == 3:
        return [pixels]
    height, width = len(pixels) * 2 // 3, pixels.shape[1]
    return [pixels[:height], *pixels[height:].reshape(2, height // 2, width // 2)]


def planes_of(frame: av.VideoFrame) -> list[Pixels]:
    """The same views of a frame, without copying it."""
    if frame.format.name == "rgb24":
        return [np.asarray(frame.to_ndarray(), np.uint8)]
    return [
        np.ndarray((plane.height, plane.width), np.uint8, plane, strides=(plane.line_size, 1))  # type: ignore[arg-type]
        for plane in frame.planes
    ]


def write_mp4(pictures: Iterable[Pixels], **x264: str) -> Rendered:
    """A silent MP4 of YUV pictures, all of one size."""
    rest = (av.VideoFrame.from_numpy_buffer(picture, "yuv420p") for picture in pictures)
    first, file = next(rest), BytesIO()
    with av.open(file, "w", format="mp4", options=INDEX_FIRST) as output:
        # Untagged, a player would guess the colour matrix from the picture's size.
        options = {"threads": "2", "x264-params": SMPTE_170M, **x264}
        stream = output.add_stream("libx264", rate=FPS, options=options)
        stream.thread_type = "FRAME"  # encodes one picture while we draw the next
        stream.width, stream.height = first.width, first.height
        stream.pix_fmt = "yuv420p"
        for frame in chain([first], rest):
            output.mux(stream.encode(frame))
        output.mux(stream.encode())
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
    picture.quantize(128, Image.Quantize.MAXCOVERAGE).save(file, "PNG")
    return Rendered(file.getvalue(), "image/png")
