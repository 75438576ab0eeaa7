"""Reduce a large WebP, HEIC or AVIF. Pillow would hold up to four full copies of it."""

from io import BytesIO

import av
import numpy as np
import pillow_heif
from PIL import Image

from bridge.media.codecs.frames import PHOTO_SIDE, fit
from bridge.media.codecs.sniff import Kind
from bridge.media.codecs.videos import new_decoder, open_video
from bridge.media.formats import MAX_PHOTO_PIXELS

LEAST_PIXELS = 12_600_000  # more than a phone's usual photo


def reduce_large(data: bytes, header: Image.Image) -> Image.Image | None:
    """None leaves it to Pillow: it is small, transparent, or of a rarer make."""
    read = {"WEBP": _webp, "HEIF": _heic, "AVIF": _avif}.get(header.format or "")
    if not read or header.mode != "RGB" or header.width * header.height < LEAST_PIXELS:
        return None
    if (whole := read(data)) is None or (whole.width, whole.height) != header.size:
        return None
    size = fit(header.size, (PHOTO_SIDE, PHOTO_SIDE))
    small = whole.reformat(*size, "rgb24", interpolation="LANCZOS", threads=1)
    return Image.fromarray(small.to_ndarray())


def _webp(data: bytes) -> av.VideoFrame | None:
    return _decoded("webp", data)


def _heic(data: bytes) -> av.VideoFrame:
    photo = pillow_heif.open_heif(BytesIO(data), remove_stride=False)
    rows = np.frombuffer(photo.data, np.uint8).reshape(-1, photo.stride)
    width, height = photo.size
    return av.VideoFrame.from_numpy_buffer(rows[:, : 3 * width].reshape(height, width, 3), "rgb24")


def _avif(data: bytes) -> av.VideoFrame | None:
    with open_video(data, Kind.MP4) as container:
        if len(container.streams) > 1:  # tiles
            return None
        return _decoded("libdav1d", bytes(next(container.demux())))


def _decoded(codec: str, data: bytes) -> av.VideoFrame | None:
    decoder = new_decoder(codec)
    decoder.options["max_pixels"] = str(MAX_PHOTO_PIXELS * 21 // 20)  # rows are padded
    return next(iter([*decoder.decode(av.Packet(data)), *decoder.decode(None)]), None)
