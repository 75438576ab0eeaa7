"""Turn a player's file into the one clip that we keep of it."""

import math
from collections.abc import Iterable, Iterator
from contextlib import suppress

import av
import numpy as np
from PIL import Image, ImageOps

from bridge.media.codecs.encode import Pixels, Timed, pixels_of, write_jpeg, write_mp4
from bridge.media.codecs.flatten import Source
from bridge.media.codecs.frames import Frame, Size, worth_keeping
from bridge.media.codecs.remux import is_plain, remux, rough_frames
from bridge.media.codecs.sniff import Kind, sniff
from bridge.media.codecs.videos import LARGE_SIDE
from bridge.media.colours import NIGHT
from bridge.media.formats import MAX_CLIP_BYTES, Prepared, Rendered
from bridge.media.matching.thumbnails import Thumbnailer
from bridge.media.refusals import DamagedFile

PHOTO_BYTES = 600_000
LONGEST_SHAPE = 10  # Telegram refuses a photo that is over 20 times as long as it is wide
# No B-frames and no CABAC: every board decodes this again, so decoding must be cheap.
QUICK_X264 = {"preset": "ultrafast", "qp": "26"}
CAPPED_X264 = {
    "preset": "ultrafast",
    "deblock": "0:0",
    "crf": "25",
    "maxrate": "1200k",
    "bufsize": "1200k",
}


def prepare(data: bytes, *, fingerprint: bool = True) -> Prepared:
    """Raises UnusableMedia if the file cannot be shown."""
    source = Source(data)
    first = source.first
    if source.moving and is_plain(first) and sniff(data) is Kind.MP4 and not _slender(first.size):
        with suppress(av.FFmpegError, DamagedFile):  # what cannot be copied may yet be re-encoded
            if copied := _copied(data, source, fingerprint):
                return copied
    # Much reduced, a clip has lost its grain, and still has all that a film would show.
    reduced = source.moving and max(first.size) >= LARGE_SIDE and not _slender(source.size)
    thumbnailer = Thumbnailer(data, source, film=not reduced)
    frames = map(thumbnailer.note, source.frames) if fingerprint else source.frames
    if source.moving:
        clip = _encoded(source, frames, smooth=reduced or len(data) <= MAX_CLIP_BYTES)
    else:
        (frame,) = frames
        clip = write_jpeg(_padded(frame.on(source.backdrop, source.size)), PHOTO_BYTES)
    return Prepared(clip, source.moving, thumbnailer.fingerprint())


def _copied(data: bytes, source: Source, fingerprint: bool) -> Prepared | None:
    """The copy is decoded whole, for one bad clip would spoil everybody's board."""
    if not (remuxed := remux(data)):
        return None
    copy, count = remuxed
    thumbnailer, frames = Thumbnailer(copy, source, film=False), rough_frames(copy)
    frames = map(thumbnailer.note, frames) if fingerprint else frames
    if sum(is_plain(frame) and frame.size == source.first.size for frame in frames) != count:
        return None
    return Prepared(Rendered(copy, "video/mp4"), True, thumbnailer.fingerprint())


def _encoded(source: Source, frames: Iterable[Frame], *, smooth: bool) -> Rendered:
    """Keeping to a bit rate costs half as much again, and a smooth clip seldom needs it."""
    if smooth:
        clip = write_mp4(_thinned(source, frames), **QUICK_X264)
        if len(clip.data) <= MAX_CLIP_BYTES:
            return clip
        source = Source(clip.data)  # far cheaper to decode than a large original
        frames = source.frames
    return write_mp4(_thinned(source, frames), **CAPPED_X264)


def _thinned(source: Source, frames: Iterable[Frame]) -> Iterator[Timed]:
    """A frame that is dropped leaves its time to the one before it."""
    kept: tuple[Pixels, float] | None = None
    for frame in frames:
        if worth_keeping(frame.start, frame.end, kept[1] if kept else -math.inf):
            if kept:
                yield *kept, frame.start
            kept = _padded_pixels(source, frame), frame.start
    if kept:
        yield *kept, frame.end


def _slender(size: Size) -> bool:
    return _padded_size(size) != size


def _padded_size(size: Size) -> Size:
    least = max(size) // (2 * LONGEST_SHAPE) * 2
    return max(size[0], least), max(size[1], least)


def _padded(picture: Image.Image) -> Image.Image:
    size = picture.size
    return ImageOps.pad(picture, _padded_size(size), color=NIGHT) if _slender(size) else picture


def _padded_pixels(source: Source, frame: Frame) -> Pixels:
    if _slender(source.size):
        return pixels_of(_padded(frame.on(source.backdrop, source.size)), "yuv420p")
    return np.asarray(source.flat(frame).to_ndarray(), np.uint8)  # leaves the frame's notes behind
