"""The stored fingerprint: a file's digest, and its frames as a thumbnail-sized film."""

import math
import struct
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

import av
import numpy as np
from av.video.reformatter import VideoReformatter
from numpy.typing import NDArray

from bridge.media.codecs.decode import Frame, fit, read_frames
from bridge.media.codecs.encode import Pixels
from bridge.media.matching.resampling import Levels, Resampler

FORMAT = 1
HEADER = struct.Struct(">B16sfH")  # format, digest, width over height, number of frames
BOX = (128, 176)  # taller than wide, for it is the width that makes a caption legible
SKETCH = (64, 64)  # any coarser, and bars smear over a narrow picture between them
SHORTEST_GAP = 0.029  # keeps every frame at 30 a second
QUANTISER = "21"


@dataclass(frozen=True)
class Thumbnails:
    digest: bytes
    shape: float  # the original's width over its height
    times: NDArray[np.float64]  # when each frame starts, and then when the last one ends
    grey: Pixels  # frame, row, column
    colour: Pixels  # frame, U or V, row, column; at half the size

    @property
    def weight(self) -> int:
        """In bytes, with its sketches."""
        return self.grey.nbytes + self.colour.nbytes + len(self.grey) * 4 * math.prod(SKETCH)

    def starts(self, until: float) -> NDArray[np.float64]:
        return self.times[: self.times.searchsorted(until)]

    def average(self, until: float) -> Levels:
        """A rough picture of the clip up to that time."""
        times = np.minimum(self.times, until, dtype=np.float32)
        shares = (times[1:] - times[:-1]) / times[-1]
        return np.reshape(shares @ self._sketches, SKETCH)

    @cached_property
    def _sketches(self) -> Levels:
        return Resampler().view(self.grey, SKETCH).reshape(len(self.grey), -1)

    @cached_property
    def extremes(self) -> tuple[Pixels, Pixels]:
        """The darkest and the brightest that each pixel ever is."""
        return self.grey.min(axis=0), self.grey.max(axis=0)


class Thumbnailer:
    """Builds a fingerprint from frames as they pass, so that a file is decoded only once."""

    def __init__(self, data: bytes) -> None:
        self._digest = sha256(data).digest()
        self._frames: list[av.VideoFrame] = []
        self._converter = VideoReformatter()  # costs more to set up than to run
        self._starts: list[float] = []
        self._end = 0.0
        self._size = (0, 0)

    def note(self, frame: Frame) -> Frame:
        if not self._starts:
            self._size = frame.size
        if not self._starts or frame.start - self._starts[-1] >= SHORTEST_GAP:
            width, height = fit(self._size, BOX)
            picture = frame.picture((max(width, 16), max(height, 16)))
            rgb = av.VideoFrame.from_numpy_buffer(np.asarray(picture), "rgb24")
            self._frames.append(self._converter.reformat(rgb, format="yuv420p", threads=1))
            self._starts.append(frame.start)
        self._end = max(frame.end, frame.start + 0.001)
        return frame

    def fingerprint(self) -> bytes:
        frames = self._frames
        encoder = av.VideoCodecContext.create("libx264", "w")
        encoder.width, encoder.height = frames[0].width, frames[0].height
        encoder.pix_fmt = "yuv420p"
        encoder.options = {"preset": "veryfast", "tune": "psnr", "qp": QUANTISER, "threads": "1"}
        packets = [packet for frame in [*frames, None] for packet in encoder.encode(frame)]
        shape = self._size[0] / self._size[1]
        times = np.round(np.array([*self._starts, self._end]) * 1000).astype(">u2")
        header = HEADER.pack(FORMAT, self._digest, shape, len(frames))
        return b"".join([header, times.tobytes(), *map(bytes, packets)])


def take_fingerprint(data: bytes) -> bytes:
    """The fingerprint that `prepare` gives, without the cost of re-encoding the clip."""
    thumbnailer = Thumbnailer(data)
    for frame in read_frames(data):
        thumbnailer.note(frame)
    return thumbnailer.fingerprint()


def read_thumbnails(fingerprint: bytes) -> Thumbnails | None:
    """None for a format that this version does not know."""
    if fingerprint[:1] != bytes([FORMAT]):
        return None
    _, digest, shape, count = HEADER.unpack_from(fingerprint)
    times = np.frombuffer(fingerprint, ">u2", count + 1, HEADER.size)
    decoder = av.VideoCodecContext.create("h264", "r")
    decoder.thread_count = 1
    packets = [*decoder.parse(fingerprint[HEADER.size + times.nbytes :]), *decoder.parse(), None]
    frames = [frame for packet in packets for frame in decoder.decode(packet)]
    planes = np.array([frame.to_ndarray() for frame in frames], np.uint8)
    height, width = frames[0].height, frames[0].width
    colour = planes[:, height:].reshape(count, 2, height // 2, width // 2)
    return Thumbnails(digest, shape, times / 1000, planes[:, :height], colour)
