"""A round's entries in one numbered picture, or one entry at full size."""

from collections.abc import Iterator
from functools import partial
from io import BytesIO
from itertools import islice, repeat

import av
from av.video.reformatter import VideoReformatter
from PIL import Image

from bridge.media.codecs.decode import Size, fit
from bridge.media.codecs.encode import (
    FPS,
    Model,
    Pixels,
    pixels_of,
    planes,
    planes_of,
    write_jpeg,
    write_mp4,
)
from bridge.media.codecs.gif import Film, write_gif
from bridge.media.codecs.sniff import Kind, sniff
from bridge.media.drawing.layout import draw_frames, lay_out
from bridge.media.formats import Rendered, VideoFormat

MP4_SIDE = 960
GIF_SIDE = 480
# Everyone is waiting for the board: the fastest preset, with its two cheap savings put back.
QUICK_X264 = {"preset": "ultrafast", "crf": "27", "coder": "cabac", "deblock": "0:0"}


class Clip:
    """A prepared clip: our own MP4 or JPEG."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self.moving = sniff(data) is Kind.MP4
        if self.moving:
            with av.open(BytesIO(data), "r", format=Kind.MP4.value) as container:
                stream = container.streams.video[0]
                self.size, self.length = (stream.width, stream.height), stream.frames
        else:
            self.size, self.length = self.still().size, 1

    def play(self, size: Size, step: int, model: Model) -> Iterator[list[Pixels]]:
        """The planes of every `step`th picture, looping for ever."""
        if not self.moving:
            still = self.still().resize(size, Image.Resampling.LANCZOS)
            yield from repeat(planes(pixels_of(still, model)))
        scaler, converter = VideoReformatter(), VideoReformatter()  # apart, they are twice as fast
        for frame in islice(self._loop(), 0, None, step):
            scaled = scaler.reformat(frame, *size, interpolation="BICUBIC", threads=1)
            yield planes_of(converter.reformat(scaled, format=model, threads=1))

    def still(self) -> Image.Image:
        return Image.open(BytesIO(self._data), formats=[Kind.JPEG.value])

    def _loop(self) -> Iterator[av.VideoFrame]:
        # Decoding again on each pass is cheap; keeping nine decoded clips is not.
        with av.open(BytesIO(self._data), "r", format=Kind.MP4.value) as container:
            container.streams.video[0].thread_count = 1
            while True:
                yield from container.decode(video=0)
                container.seek(0)


def draw_board(
    clips: list[bytes], form: VideoFormat, *, numbers: list[int], max_bytes: int
) -> Rendered:
    """As long as its longest clip. A board of stills alone is a JPEG in either form."""
    tiles = [Clip(data) for data in clips]
    film = partial(_film, tiles, numbers)
    if not any(tile.moving for tile in tiles):
        return write_jpeg(Image.fromarray(next(film(MP4_SIDE, 1))), max_bytes)
    if form == "gif":
        seconds = max(tile.length for tile in tiles) / FPS
        step = 2 if seconds <= 2 else 3 if seconds <= 5 else 4
        return write_gif(film, GIF_SIDE, step, max_bytes)
    return _mp4_within(partial(film, model="yuv420p"), MP4_SIDE, max_bytes)


def _mp4_within(film: Film, side: int, max_bytes: int) -> Rendered:
    while len((drawn := write_mp4(film(side, 1), **QUICK_X264)).data) > max_bytes:
        side = int(0.9 * side * (max_bytes / len(drawn.data)) ** 0.6)
    return drawn


def _film(
    tiles: list[Clip], numbers: list[int], side: int, step: int, model: Model = "rgb24"
) -> Iterator[Pixels]:
    layout = lay_out([tile.size for tile in tiles], side)
    empty = pixels_of(draw_frames(layout, numbers), model)
    sizes = [fit(tile.size, layout.tile) for tile in tiles]
    corners = [layout.place(index, size) for index, size in enumerate(sizes)]
    players = [tile.play(size, step, model) for tile, size in zip(tiles, sizes, strict=True)]
    for _ in range(0, max(tile.length for tile in tiles), step):
        board = empty.copy()
        targets = planes(board)
        for corner, player in zip(corners, players, strict=True):
            _paste(targets, next(player), corner)
        yield board


def _paste(board: list[Pixels], picture: list[Pixels], corner: tuple[int, int]) -> None:
    for target, source, scale in zip(board, picture, (1, 2, 2), strict=False):
        left, top = corner[0] // scale, corner[1] // scale
        target[top : top + source.shape[0], left : left + source.shape[1]] = source


def draw_single(clips: list[bytes], form: VideoFormat, *, max_bytes: int) -> Rendered:
    (data,) = clips
    clip = Clip(data)
    if len(data) <= max_bytes and (form == "mp4" or not clip.moving):
        return Rendered(data, "video/mp4" if clip.moving else "image/jpeg")
    if not clip.moving:
        return write_jpeg(clip.still(), max_bytes)

    def film(side: int, step: int) -> Iterator[Pixels]:
        model: Model = "rgb24" if form == "gif" else "yuv420p"
        size = fit(clip.size, (side, side))
        empty = pixels_of(Image.new("RGB", size), model)
        for picture in islice(clip.play(size, step, model), len(range(0, clip.length, step))):
            _paste(planes(whole := empty.copy()), picture, (0, 0))
            yield whole

    if form == "gif":
        return write_gif(film, max(clip.size), 2, max_bytes)
    return _mp4_within(film, max(clip.size), max_bytes)
