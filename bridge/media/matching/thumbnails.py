"""The stored fingerprint: a sketch, then the file's digest and its frames as a small film."""

import math
import struct
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

import av
import numpy as np
from av.video.frame import PictureType
from av.video.reformatter import VideoReformatter
from numpy.typing import NDArray

from bridge.media.codecs.encode import Pixels, planes_of
from bridge.media.codecs.flatten import Source
from bridge.media.codecs.frames import Frame, fit, worth_keeping
from bridge.media.codecs.videos import new_decoder
from bridge.media.matching.resampling import Levels, Resampler
from bridge.media.matching.sketch import Sketch, read_sketch, sampled, write_sketch

FORMAT, FILM = b"\x02", b"\x01"  # first bytes. A film alone is the earlier format.
HEADER = struct.Struct(">c16sfH")  # FILM, digest, width over height, number of frames
BOX = (128, 176)  # taller than wide, for it is the width that makes a caption legible
AVERAGE = (64, 64)  # any coarser, and bars smear over a narrow picture between them
SHORTEST_GAP = 0.029  # keeps every frame at 30 a second
X264 = {"preset": "superfast", "tune": "psnr", "bf": "0", "qp": "21", "a53cc": "0", "threads": "1"}


@dataclass(frozen=True)
class Thumbnails:
    digest: bytes
    shape: float  # the original's width over its height
    times: NDArray[np.float64]  # when each frame starts, and then when the last one ends
    grey: Pixels  # frame, row, column
    colour: Pixels  # frame, U or V, row, column; at half the size

    @property
    def weight(self) -> int:
        """In bytes."""
        return self.grey.nbytes + self.colour.nbytes

    def starts(self, until: float) -> NDArray[np.float64]:
        return self.times[: self.times.searchsorted(until)]

    def average(self, until: float) -> Levels:
        """A rough picture of the clip up to that time."""
        times = np.minimum(self.times, until, dtype=np.float32)
        shares = (times[1:] - times[:-1]) / times[-1]
        return Resampler().view(np.tensordot(shares, self.grey, 1), AVERAGE)

    @cached_property
    def extremes(self) -> tuple[Pixels, Pixels]:
        """The darkest and the brightest that each pixel ever is."""
        return self.grey.min(axis=0), self.grey.max(axis=0)


class Thumbnailer:
    """Builds a fingerprint from frames as they pass, so that a file is decoded only once.

    The film is most of the cost. It can be left out if the clip that we keep shows as much.
    """

    def __init__(self, data: bytes, source: Source, *, film: bool = True) -> None:
        self._data, self._source, self._filming = data, source, film
        self._greys: dict[float, Pixels] = {}  # for the sketch, by when each starts
        self._size = [max(side, 16) for side in fit(source.first.size, BOX)]
        self._frames: list[av.VideoFrame] = []
        self._scaler = VideoReformatter()  # costs more to set up than to run
        self._starts: list[float] = []
        self._end = 0.0

    def note(self, frame: Frame) -> Frame:
        self._end = max(frame.end, frame.start + 0.001)
        if worth_keeping(frame.start, frame.end, next(reversed(self._greys), -math.inf)):
            self._greys[frame.start] = sampled(planes_of(self._source.flat(frame))[0])
        if self._filming and not (self._starts and frame.start - self._starts[-1] < SHORTEST_GAP):
            whole, (width, height) = self._source.flat(frame), self._size
            small = self._scaler.reformat(whole, width, height, interpolation="BICUBIC", threads=1)
            small.pts, small.pict_type = None, PictureType.NONE  # or the encoder obeys them
            self._frames.append(small)
            self._starts.append(frame.start)
        return frame

    def fingerprint(self) -> bytes:
        """Empty if no frame was noted."""
        if not self._greys:
            return b""
        width, height = self._source.first.size
        film = self._film(width / height) if self._filming else b""
        return FORMAT + write_sketch(self._greys, self._end, width / height) + film

    def _film(self, shape: float) -> bytes:
        encoder = av.VideoCodecContext.create("libx264", "w")
        encoder.width, encoder.height = self._size
        encoder.pix_fmt, encoder.options = "yuv420p", X264
        packets = [packet for frame in [*self._frames, None] for packet in encoder.encode(frame)]
        times = np.round(np.array([*self._starts, self._end]) * 1000).astype(">u2")
        header = HEADER.pack(FILM, sha256(self._data).digest(), shape, len(self._frames))
        return b"".join([header, times.tobytes(), *map(bytes, packets)])


def take_fingerprint(data: bytes) -> bytes:
    """A whole fingerprint, without the cost of making the clip."""
    source = Source(data)
    thumbnailer = Thumbnailer(data, source)
    for frame in source.frames:
        thumbnailer.note(frame)
    return thumbnailer.fingerprint()


def split(fingerprint: bytes) -> tuple[Sketch | None, bytes]:
    """Its sketch and its film. Either may be missing, and both are in an unknown format."""
    if fingerprint.startswith(FORMAT):
        return read_sketch(fingerprint[1:])
    return None, fingerprint if fingerprint.startswith(FILM) else b""


def read_thumbnails(film: bytes) -> Thumbnails:
    _, digest, shape, count = HEADER.unpack_from(film)
    times = np.frombuffer(film, ">u2", count + 1, HEADER.size)
    decoder = new_decoder("h264")
    packets = [*decoder.parse(film[HEADER.size + times.nbytes :]), *decoder.parse(), None]
    frames = [frame for packet in packets for frame in decoder.decode(packet)]
    planes = np.array([frame.to_ndarray() for frame in frames], np.uint8)
    height, width = frames[0].height, frames[0].width
    colour = planes[:, height:].reshape(count, 2, height // 2, width // 2)
    return Thumbnails(digest, shape, times / 1000, planes[:, :height].copy(), colour.copy())
