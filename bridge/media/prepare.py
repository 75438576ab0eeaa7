"""Turn a player's file into the one clip that we keep of it."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

import av
import numpy as np
from av.video.reformatter import VideoReformatter
from PIL import Image, ImageOps

from bridge.media.codecs.decode import PHOTO_SIDE, Frame, Size, fit, read_frames
from bridge.media.codecs.encode import FPS, Pixels, write_jpeg, write_mp4
from bridge.media.drawing.look import NIGHT
from bridge.media.formats import Prepared
from bridge.media.matching.thumbnails import Thumbnailer

CLIP_SIDE = 480
SMALLEST_SIDE = 160
PHOTO_BYTES = 600_000
LONGEST_SHAPE = 10  # Telegram refuses a photo that is over 20 times as long as it is wide


def prepare(data: bytes) -> Prepared:
    """Raises UnusableMedia if the file cannot be shown."""
    thumbnailer = Thumbnailer(data)
    frames = map(thumbnailer.note, read_frames(data))
    opening = list(islice(frames, 2))
    first, moving = opening[0], len(opening) > 1
    side = min(max(*first.size, SMALLEST_SIDE), CLIP_SIDE if moving else PHOTO_SIDE)
    size, backdrop = fit(first.size, (side, side)), _backdrop(first)
    if moving:
        # No B-frames and no CABAC: every board decodes this again, so decoding must be cheap.
        clip = write_mp4(
            _at_constant_rate(chain(opening, frames), size, backdrop),
            preset="veryfast",
            profile="baseline",
            crf="23",
            maxrate="1200k",
            bufsize="1200k",
        )
    else:
        clip = write_jpeg(_padded(first.picture(size, backdrop)), PHOTO_BYTES)
    return Prepared(clip, moving, thumbnailer.fingerprint())


def _backdrop(frame: Frame) -> str:
    """Transparency is laid on white, unless the picture is itself white and would vanish."""
    on_white, on_dark = (np.asarray(frame.picture((32, 32), colour)) for colour in ("white", NIGHT))
    return NIGHT if on_white.min() > 225 and on_dark.max() > 100 else "white"


def _padded_size(size: Size) -> Size:
    least = max(size) // (2 * LONGEST_SHAPE) * 2
    return max(size[0], least), max(size[1], least)


def _padded(picture: Image.Image) -> Image.Image:
    size = _padded_size(picture.size)
    return picture if size == picture.size else ImageOps.pad(picture, size, color=NIGHT)


def _at_constant_rate(frames: Iterable[Frame], size: Size, backdrop: str) -> Iterator[Pixels]:
    written, scaler = 0, VideoReformatter()
    for frame in frames:
        due = max(1, round(frame.end * FPS))
        if due <= written:
            continue
        source = frame.plain if size == _padded_size(size) else None
        if source is None:
            source = av.VideoFrame.from_ndarray(np.asarray(_padded(frame.picture(size, backdrop))))
        scaled = scaler.reformat(
            source, *_padded_size(size), "yuv420p", interpolation="BICUBIC", threads=1
        )
        yield from [np.asarray(scaled.to_ndarray(), np.uint8)] * (due - written)
        written = due
