"""Write an animated GIF that fits in so many bytes."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from io import BytesIO

import av
import numpy as np
from av.video.reformatter import VideoReformatter
from numpy.typing import NDArray
from PIL import Image, ImageColor

from bridge.media.codecs.encode import Pixels
from bridge.media.codecs.frames import fit
from bridge.media.formats import Rendered

Film = dict[int, Pixels]  # pictures in yuv444p, by when they start in hundredths of a second

COLOURS = 96
HOLD = 12  # a pixel that moved by fewer levels than this keeps its colour, and costs nothing
LEGIBLE_SIDE = 430
FEWEST_A_SECOND = 3
TRIALS = 4  # pairs of frames, spread over a long film, from which its size is foretold
LONG = 30  # frames
HUNDREDTH = Fraction(1, 100)
UNKNOWN = 255
BLACK = (16, 128, 128)
YUV_TO_RGB = np.array([[1.164, 0, 1.596], [1.164, -0.392, -0.813], [1.164, 2.017, 0]])


def write_gif(
    pictures: list[Pixels], delay: float, max_bytes: int, exact: Sequence[str] = ()
) -> Rendered:
    """Gives up smoothness first, and then size, until it fits. `exact` colours are kept true."""
    hundredths, (height, width) = round(100 * delay), pictures[0].shape[1:]
    count, side, end = len(pictures), max(width, height), len(pictures) * hundredths
    palette, scaler = _Palette(pictures, exact), VideoReformatter()
    size = palette.foretell(pictures) if count >= LONG else 0.0
    film = {index * hundredths: picture for index, picture in enumerate(pictures)}
    while True:
        if size <= max_bytes:
            data = palette.encode(film, end)
            if (size := len(data)) <= max_bytes:
                return Rendered(data, "image/gif")
        excess, fewest = size / (0.92 * max_bytes), max(2, FEWEST_A_SECOND * end / 100)
        while count > fewest and excess > 1 and side / excess**0.55 < LEGIBLE_SIDE:
            excess *= (1 - 1 / count) ** 0.75  # frames further apart share less
            count -= 1
        side = int(side / max(excess, 1) ** 0.55)
        across, down = fit((width, height), (side, side))
        film, size = {}, 0
        for index in np.arange(count) * len(pictures) // count:
            frame = av.VideoFrame.from_ndarray(pictures[index], "yuv444p")
            scaled = scaler.reformat(frame, across, down, interpolation="LANCZOS", threads=1)
            film[int(index) * hundredths] = np.asarray(scaled.to_ndarray(), np.uint8)


class _Palette:
    """Chosen in YUV, so that no frame is ever converted to RGB."""

    def __init__(self, pictures: list[Pixels], exact: Sequence[str]) -> None:
        some = pictures[:: max(1, len(pictures) // 4)]
        sample = np.vstack([picture[:, ::7, ::7].transpose(1, 2, 0) for picture in some])
        chosen = Image.fromarray(sample & 0xFC | 2).quantize(COLOURS, Image.Quantize.MEDIANCUT)
        common = np.resize(chosen.getpalette() or [], (COLOURS, 3))
        common[:, 1:][abs(common[:, 1:] - 128) <= 2] = 128  # or rounding would tint every grey
        wanted = np.reshape([ImageColor.getrgb(colour) for colour in exact], (-1, 3))
        added = wanted @ np.linalg.inv(YUV_TO_RGB).T + BLACK
        self._yuv = np.vstack([common, added]).astype(np.float32)
        rgb = (self._yuv - BLACK) @ YUV_TO_RGB.T
        self._colours = np.full((256, 4), 255, np.uint8)  # alpha, red, green, blue
        self._colours[: len(rgb), 1:] = rgb.round().clip(0, 255)
        self._colours[len(rgb) :, 1:] = self._colours[0, 1:]
        self._colours[255, 0] = 0
        self._nearest = np.full(64**3, UNKNOWN, np.uint8)  # by six bits each of Y, U and V

    def foretell(self, pictures: list[Pixels]) -> float:
        sizes = []
        for at in np.linspace(0, len(pictures) - 2, TRIALS, dtype=int):
            with av.open(BytesIO(), "w", format="gif") as output:
                pair = self._packets(output, {0: pictures[at], 10: pictures[at + 1]}, 20)
                sizes.append([packet.size for packet in pair])
        first, change = np.mean(sizes, axis=0)
        return float(first + change * (len(pictures) - 1))

    def encode(self, film: Film, end: int) -> bytes:
        file = BytesIO()
        with av.open(file, "w", format="gif") as output:
            output.mux(self._packets(output, film, end))
        return file.getvalue()

    def _packets(
        self, output: av.container.OutputContainer, film: Film, end: int
    ) -> list["av.Packet[av.VideoStream]"]:
        stream = output.add_stream("gif", rate=100, time_base=HUNDREDTH)
        assert isinstance(stream, av.VideoStream)
        stream.height, stream.width = film[0].shape[1:]
        stream.pix_fmt, stream.thread_count = "pal8", 1
        packets = []
        for start, shown in zip(film, self._held(film), strict=True):
            frame = av.VideoFrame.from_ndarray((shown, self._colours), "pal8")  # type: ignore[arg-type]
            frame.time_base, frame.pts = HUNDREDTH, start
            packets += stream.encode(frame)
        packets += stream.encode()
        packets[-1].duration = end - max(film)
        return packets

    def _held(self, film: Film) -> Iterator[Pixels]:
        """Palette indices for each frame, changed only where the picture visibly has."""
        drawn = film[0].copy()
        for picture in film.values():
            moved = (np.maximum(picture, drawn) - np.minimum(picture, drawn)).max(axis=0)
            # Wraps round to the new level. A masked copy takes several times as long.
            drawn += (picture - drawn) * (moved >= HOLD).view(np.uint8)
            yield self._indices(drawn)

    def _indices(self, picture: Pixels) -> Pixels:
        y, u, v = picture >> 2
        codes = y.astype(np.uint32) << 12 | u.astype(np.uint16) << 6 | v
        indices = self._nearest.take(codes)
        if (unknown := np.flatnonzero(indices == UNKNOWN)).size:  # a film has few of all colours
            wanted = codes.take(unknown)
            new = _distinct(wanted)
            yuv = np.stack([new >> 12, new >> 6 & 63, new & 63], axis=1).astype(np.float32) * 4 + 2
            self._nearest[new] = ((self._yuv**2).sum(axis=1) - 2 * yuv @ self._yuv.T).argmin(axis=1)
            indices.put(unknown, self._nearest.take(wanted))
        return np.asarray(indices, np.uint8)


def _distinct(codes: NDArray[np.uint32]) -> NDArray[np.uint32]:
    """`np.unique` hashes, which is slower here, and its first call imports `numpy.ma`."""
    ordered = np.sort(codes)
    return ordered.compress(np.append(True, ordered[1:] != ordered[:-1]))
