"""A round's entries in one numbered picture, or one entry at full size."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice

from PIL import Image

from bridge.media.codecs.encode import Model, Pixels, pixels_of, planes, write_jpeg, write_mp4
from bridge.media.codecs.frames import fit
from bridge.media.codecs.gif import write_gif
from bridge.media.colours import entry_colour
from bridge.media.drawing.clip import Clip, ticks
from bridge.media.drawing.layout import Box, draw_frames, lay_out
from bridge.media.formats import Rendered, VideoFormat

STILL_SIDE = 960
MP4_SIDE = 720
GIF_SIDE = 480
MP4_DELAY = 0.08
# Everyone is waiting for the board: the fastest preset, with its cheapest saving put back.
QUICK_X264 = {"preset": "ultrafast", "qp": "30", "deblock": "0:0"}

# Draws within a square of the given side, a frame every so many seconds.
Film = Callable[[Model, int, float], Iterable[Pixels]]


def draw_board(
    clips: list[bytes],
    form: VideoFormat,
    *,
    numbers: list[int | str],
    max_bytes: int,
    card: str = "",
) -> Rendered:
    """As long as its longest clip. A board of stills alone is a JPEG in either form.

    With a label for the `card`, the first clip is the picture that the entries answer.
    """
    tiles = [Clip(data) for data in clips]
    labels: list[int | str] = [card, *numbers] if card else [*numbers]
    film = partial(_board, tiles, labels)
    if not any(tile.moving for tile in tiles):
        return write_jpeg(Image.fromarray(next(film("rgb24", STILL_SIDE, 1))), max_bytes)
    if form == "mp4":
        return mp4_within(film, MP4_SIDE, max_bytes)
    delay = gif_delay(max(tile.seconds for tile in tiles))
    tabs = [entry_colour(number) for number in numbers if isinstance(number, int)]
    return gif_within(film, GIF_SIDE, max_bytes, delay, tabs)


def gif_delay(seconds: float) -> float:
    """A long board needs its bytes for legible captions."""
    return 0.1 if seconds <= 2 else 0.16 if seconds <= 5 else 0.2


def draw_single(clips: list[bytes], form: VideoFormat, *, max_bytes: int) -> Rendered:
    (data,) = clips
    clip = Clip(data)
    if len(data) <= max_bytes and (form == "mp4" or not clip.moving):
        return Rendered(data, "video/mp4" if clip.moving else "image/jpeg")
    if not clip.moving:
        return write_jpeg(clip.still(), max_bytes)

    def film(model: Model, side: int, delay: float) -> Iterator[Pixels]:
        size = fit(clip.size, (side, side))
        return pasted(Image.new("RGB", size), [clip], [(0, 0, *size)], model, delay)

    if form == "mp4":
        return mp4_within(film, max(clip.size), max_bytes)
    return gif_within(film, max(clip.size), max_bytes, 0.1 if clip.seconds <= 5 else 0.15)


def gif_within(
    film: Film, side: int, max_bytes: int, delay: float, exact: Sequence[str] = ()
) -> Rendered:
    return write_gif(list(film("yuv444p", min(side, GIF_SIDE), delay)), delay, max_bytes, exact)


def mp4_within(film: Film, side: int, max_bytes: int, delay: float = MP4_DELAY) -> Rendered:
    while True:
        pictures = enumerate(film("yuv420p", side, delay))
        timed = ((each, tick * delay, (tick + 1) * delay) for tick, each in pictures)
        drawn = write_mp4(timed, **QUICK_X264)
        if len(drawn.data) <= max_bytes:
            return drawn
        side = int(0.9 * side * (max_bytes / len(drawn.data)) ** 0.6)


def _board(
    tiles: list[Clip], labels: Sequence[int | str], model: Model, side: int, delay: float
) -> Iterator[Pixels]:
    layout = lay_out([tile.size for tile in tiles], side)
    boxes = [layout.place(index, tile.size) for index, tile in enumerate(tiles)]
    return pasted(draw_frames(layout, labels), tiles, boxes, model, delay)


def pasted(
    backdrop: Image.Image, clips: list[Clip], boxes: list[Box], model: Model, delay: float
) -> Iterator[Pixels]:
    empty, longest = pixels_of(backdrop, model), max(clip.seconds for clip in clips)
    players = [
        clip.play(box[2:], delay, model, loops=clip.seconds < longest)
        for clip, box in zip(clips, boxes, strict=True)
    ]
    scales = (1, 2, 2) if model == "yuv420p" else (1, 1, 1)
    areas = [[_area(box, scale) for scale in scales] for box in boxes]
    for pictures in islice(zip(*players, strict=False), ticks(longest, delay)):
        board = empty.copy()
        for index, plane in enumerate(planes(board)):
            for area, picture in zip(areas, pictures, strict=True):
                plane[area[index]] = picture[index]
        yield board


def _area(box: Box, scale: int) -> tuple[slice, slice]:
    left, top, width, height = (length // scale for length in box)
    return slice(top, top + height), slice(left, left + width)
