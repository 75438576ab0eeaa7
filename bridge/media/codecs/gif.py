"""Write an animated GIF that fits in so many bytes."""

from collections.abc import Sequence
from itertools import pairwise

import av
import numpy as np
from av.video.reformatter import VideoReformatter
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image, ImageColor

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
CLEAR = 127  # the palette's last index, and no colour's
KEEP = 1  # a frame's disposal: the next is drawn over it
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
        wanted = np.reshape([ImageColor.getrgb(colour) for colour in sorted({*exact})], (-1, 3))
        added = wanted @ np.linalg.inv(YUV_TO_RGB).T + BLACK
        yuv = np.vstack([common, added])
        rgb = ((yuv - BLACK) @ YUV_TO_RGB.T).round().clip(0, 255).astype(np.uint8)
        self._rgb = np.resize(rgb, (CLEAR + 1, 3)).tobytes()
        # Times (Y, U, V, 1), this is each colour's squared distance, less a part that all share.
        self._distances = np.vstack([-2 * yuv.T, (yuv**2).sum(axis=1)]).astype(np.float32)
        self._nearest = np.full(64**3, CLEAR, np.uint8)  # by six bits each of Y, U and V

    def foretell(self, pictures: list[Pixels]) -> float:
        starts = np.linspace(0, len(pictures) - 2, TRIALS, dtype=int)
        changes = [len(self._change(pictures[at].copy(), pictures[at + 1], 1)) for at in starts]
        return len(self._opening(pictures[0], 1)) + float(np.mean(changes)) * (len(pictures) - 1)

    def encode(self, film: Film, end: int) -> bytes:
        (first, first_delay), *rest = (
            (film[start], following - start) for start, following in pairwise([*film, end])
        )
        shown = first.copy()
        changes = (self._change(shown, picture, delay) for picture, delay in rest)
        return b"".join([self._opening(first, first_delay), *changes, b";"])

    def _opening(self, picture: Pixels, hundredths: int) -> bytes:
        """The file's header and its first frame."""
        image = Image.fromarray(self._indices(picture))
        image.putpalette(self._rgb)
        header, _ = GifImagePlugin.getheader(image, info={"loop": 0, "optimize": False})
        return b"".join(header) + _frame(image, 0, hundredths)

    def _change(self, shown: Pixels, picture: Pixels, hundredths: int) -> bytes:
        """A frame that is clear but where the picture visibly differs. Updates `shown`."""
        distance = np.maximum(picture, shown)
        distance -= np.minimum(picture, shown)
        moved = distance.max(axis=0) >= HOLD
        # Wraps round to the new level. A masked copy takes several times as long.
        shown += (picture - shown) * moved.view(np.uint8)
        places, indices = np.flatnonzero(moved), np.full(moved.shape, CLEAR, np.uint8)
        indices.ravel()[places] = self._indices(picture.reshape(3, -1).take(places, axis=1))
        top, bottom = places[[0, -1]] // moved.shape[1] if places.size else (0, 0)
        return _frame(Image.fromarray(indices[top : bottom + 1]), int(top), hundredths)

    def _indices(self, pixels: Pixels) -> Pixels:
        y, u, v = pixels >> 2
        codes = y.astype(np.uint32) << 12 | u.astype(np.uint16) << 6 | v
        indices = self._nearest.take(codes)
        if (unknown := np.flatnonzero(indices == CLEAR)).size:  # a film has few of all colours
            wanted = codes.take(unknown)
            new = _distinct(wanted)
            yuv = np.ones((4, len(new)), np.float32)
            yuv[:3] = np.array([new >> 12, new >> 6 & 63, new & 63]) * 4 + 2
            self._nearest[new] = (yuv.T @ self._distances).argmin(axis=1)
            indices.ravel()[unknown] = self._nearest.take(wanted)
        return np.asarray(indices, np.uint8)


def _frame(indices: Image.Image, top: int, hundredths: int) -> bytes:
    """Not by `Image.save`, which would compare every frame with the one before again."""
    options = {"duration": 10 * hundredths, "transparency": CLEAR, "disposal": KEEP}
    return b"".join(GifImagePlugin.getdata(indices, (0, top), **options))


def _distinct(codes: NDArray[np.uint32]) -> NDArray[np.uint32]:
    """`np.unique` hashes, which is slower here, and its first call imports `numpy.ma`."""
    ordered = np.sort(codes)
    return ordered.compress(np.append(True, ordered[1:] != ordered[:-1]))
