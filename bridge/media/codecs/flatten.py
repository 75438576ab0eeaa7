"""Bring a file's frames to one size and one form: upright, opaque and in YUV."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

import av
import numpy as np
from av.video.reformatter import ColorRange, Colorspace, VideoReformatter

from bridge.media.codecs.decode import read_frames
from bridge.media.codecs.encode import planes_of
from bridge.media.codecs.frames import CLIP_SIDE, PHOTO_SIDE, Frame, fit
from bridge.media.colours import NIGHT
from bridge.media.refusals import DamagedFile

SMALLEST_SIDE = 160
BT601_OR_UNSAID = (2, 5, 6)  # FFmpeg's numbers for a colour matrix
LOOKS, BETWEEN_LOOKS = 6, 0.25  # at a sticker, to choose its backdrop
WHITE_LEVEL, MOSTLY = 225, 0.8


class Source:
    """A file, to be read once. Raises UnusableMedia, now or as `frames` is read."""

    def __init__(self, data: bytes) -> None:
        frames = read_frames(data)
        opening = list(islice(frames, 2))
        self.backdrop = "white"
        if not all(each.opaque for each in opening):
            if len(opening) > 1:
                frames.close()  # two decoders at once would hold twice the memory
                self.backdrop, frames = _backdrop(read_frames(data)), read_frames(data)
                opening = list(islice(frames, 2))
            else:
                self.backdrop = _backdrop(opening)
        self.first, *more = opening
        self.moving = bool(more)
        self.frames: Iterator[Frame] = chain(opening, frames)
        side = min(max(*self.first.size, SMALLEST_SIDE), CLIP_SIDE if more else PHOTO_SIDE)
        self.size = fit(self.first.size, (side, side))
        self._scaler = VideoReformatter()  # costs more to set up than to run
        self._last: tuple[Frame, av.VideoFrame] | None = None

    def flat(self, frame: Frame) -> av.VideoFrame:
        """Scaling costs more than decoding, so it is done only on demand, and only once."""
        if not self._last or self._last[0] is not frame:
            self._last = frame, self._flattened(frame)
        return self._last[1]

    def _flattened(self, frame: Frame) -> av.VideoFrame:
        image, turns = frame.image, frame.turns
        if not frame.opaque:
            image = av.VideoFrame.from_ndarray(np.asarray(frame.on(self.backdrop, self.size)))
            turns = 0
        width, height = self.size[::-1] if turns % 2 else self.size
        if not has_our_colours(image) or (image.width, image.height) != (width, height):
            try:
                image = self._scaler.reformat(
                    image,
                    width,
                    height,
                    "yuv420p",
                    dst_colorspace=Colorspace.ITU601,
                    dst_color_range=ColorRange.MPEG,
                    interpolation="BICUBIC",
                    threads=1,
                )
            except av.FFmpegError as error:
                raise DamagedFile from error
        if not turns:
            return image
        turned = np.concatenate([np.rot90(plane, turns).ravel() for plane in planes_of(image)])
        return av.VideoFrame.from_ndarray(turned.reshape(-1, self.size[0]), "yuv420p")


def has_our_colours(image: av.VideoFrame) -> bool:
    usual = image.colorspace in BT601_OR_UNSAID and image.color_range != ColorRange.JPEG
    return usual and image.format.name == "yuv420p"


def _backdrop(frames: Iterable[Frame]) -> str:
    """Transparency is laid on white, unless what is drawn is mostly white and would vanish."""
    drawn, white, looks, due = 0, 0, 0, 0.0
    for frame in frames:
        if frame.end <= due:
            continue
        pixels = np.asarray(frame.picture(fit(frame.size, (128, 128)))).reshape(-1, 4)
        if pixels[:, 3].any():
            drawn += int(pixels[:, 3].sum())
            white += int(pixels[pixels[:, :3].min(axis=1) > WHITE_LEVEL, 3].sum())
            looks, due = looks + 1, frame.start + BETWEEN_LOOKS
        if looks == LOOKS:
            break
    return NIGHT if white > MOSTLY * drawn else "white"
