"""What Pillow decodes: photos, and animated WebP, PNG and AVIF."""

import re
import struct
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO

import av
import numpy as np
import pillow_heif
from PIL import Image, ImageCms, ImageOps, ImageSequence

from bridge.media.codecs.frames import (
    CLIP_SIDE,
    MOST_ANIMATED_PIXELS,
    PHOTO_SIDE,
    USUAL_DELAY,
    Frame,
    Size,
    as_in_a_browser,
    check_size,
    fit,
)
from bridge.media.codecs.large_photos import reduce_large
from bridge.media.codecs.sniff import Kind
from bridge.media.formats import MAX_PHOTO_PIXELS, MAX_SECONDS
from bridge.media.refusals import TooManyPixels
from bridge.media.room import need_room

DECODER_ERRORS = (
    av.FFmpegError,
    OSError,
    ValueError,
    EOFError,
    SyntaxError,
    RuntimeError,
    IndexError,
    struct.error,
)
SCAN = re.compile(rb"\xff\xda\0.(\x01.{5}|\x02.{7}|\x03.{9}|\x04.{11})", re.DOTALL)  # a JPEG's
LARGEST_CANVAS = 3840 * 2160  # of an animation, which Pillow holds four times over
# The bytes that decoding takes for a pixel, at worst.
CANVAS_BYTES, PHOTO_BYTES, PHOTO_BYTES_OF = 20, 7, {"WEBP": 16, "AVIF": 16}
STRIP = 64  # rows of a reduced picture

pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, decode_threads=1)
Image.MAX_IMAGE_PIXELS = None  # the limits here are tighter, and refuse instead of warning


def image_frames(data: bytes, kind: Kind) -> Iterator[Frame]:
    if kind is Kind.WEBP and data[12:16] == b"VP8X" and data[20] & 0x02:
        # An animation of opaque patches on a clear canvas often omits its transparency flag.
        data = data[:20] + bytes([data[20] | 0x10]) + data[21:]
    if kind is Kind.JPEG:
        data = _with_end_marker(data)
    formats = [kind.value, Kind.AVIF.value] if kind is Kind.HEIC else [kind.value]
    with Image.open(BytesIO(data), formats=formats) as image:
        # Further pictures in a JPEG or HEIC are depth maps and bursts, not an animation.
        if kind in (Kind.JPEG, Kind.HEIC) or not getattr(image, "is_animated", False):
            photo = _photo(image, data)
            yield _frame(0, USUAL_DELAY, photo.size, photo)
        else:
            yield from _animation(image)


def _with_end_marker(jpeg: bytes) -> bytes:
    """If nothing else is missing. Given the marker, libjpeg would also show half a picture."""
    scans = SCAN.findall(jpeg, max(0, jpeg.rfind(b"\xff\xd9")))  # after any thumbnail's
    if not scans:
        return jpeg
    # A scan names its colours, then a range of their 64 coefficients, then the bits left for later.
    sent = sum(scan[0] * (scan[-2] + 1 - scan[-3]) for scan in scans if not scan[-1] & 15)
    if sent < 64 * len(Image.open(BytesIO(jpeg), formats=["JPEG"]).getbands()):
        return jpeg
    # A whole last scan never reads the filling, so two different fillings give one picture.
    endings = [jpeg.removesuffix(b"\xff") + fill * 64 + b"\xff\xd9" for fill in (b"\0", b"\xaa")]
    one, other = (_photo(Image.open(BytesIO(each), formats=["JPEG"]), each) for each in endings)
    return endings[0] if one.tobytes() == other.tobytes() else jpeg


def _frame(start: float, end: float, size: Size, picture: Image.Image) -> Frame:
    layout = "rgba" if picture.mode == "RGBA" else "rgb24"
    return Frame(start, end, size, av.VideoFrame.from_ndarray(np.asarray(picture), layout))


def _animation(image: Image.Image) -> Iterator[Frame]:
    check_size(image.size)
    if image.width * image.height > LARGEST_CANVAS:
        raise TooManyPixels
    need_room(image.width * image.height * CANVAS_BYTES)
    start = 0.0
    for page in ImageSequence.Iterator(image):
        picture = _reduced(page, CLIP_SIDE)
        delay = as_in_a_browser(page.info.get("duration", 0) / 1000)
        if not start:  # only the first delay is known yet
            frames = min(getattr(image, "n_frames", 1), MAX_SECONDS / delay)
            check_size(image.size, frames, MOST_ANIMATED_PIXELS)
        end = min(round(start + delay, 6), MAX_SECONDS)
        yield _frame(start, end, image.size, picture)
        start = end


def _photo(image: Image.Image, data: bytes) -> Image.Image:
    if image.width * image.height > MAX_PHOTO_PIXELS:
        raise TooManyPixels
    whole = image.width * image.height
    image.draft(None, fit(image.size, (PHOTO_SIDE, PHOTO_SIDE)))
    # A progressive JPEG is held whole, however small it is decoded.
    held = whole if image.info.get("progressive") else image.width * image.height
    need_room(held * PHOTO_BYTES_OF.get(image.format or "", PHOTO_BYTES))
    photo = reduce_large(data, image) or _reduced(image, PHOTO_SIDE)
    photo.thumbnail((PHOTO_SIDE, PHOTO_SIDE), Image.Resampling.LANCZOS)
    photo.info = dict(image.info)
    # A picture is still worth showing when the notes attached to it are damaged.
    with suppress(*DECODER_ERRORS, TypeError):
        ImageOps.exif_transpose(photo, in_place=True)
    if profile := photo.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            ImageCms.profileToProfile(photo, BytesIO(profile), srgb, inPlace=True)
    return photo


def _reduced(image: Image.Image, side: int) -> Image.Image:
    """In RGB or RGBA, and under twice the side. By strips, so that no second full copy is made."""
    image.load()
    factor = max(1, max(image.size) // side)
    width, height = (-(-length // factor) for length in image.size)
    reduced = Image.new("RGBA" if image.has_transparency_data else "RGB", (width, height))
    for top in range(0, height, STRIP):
        strip = image.crop(
            (0, top * factor, image.width, min(image.height, (top + STRIP) * factor))
        )
        if strip.mode.startswith("I"):  # 16-bit grey, which convert() would clip to white
            strip = strip.point(lambda level: level / 256)
        reduced.paste(strip.convert(reduced.mode).reduce(factor), (0, top))
    return reduced
