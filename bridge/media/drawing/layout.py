"""Where a board's tiles go, and the numbered frames around them."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from statistics import median

from PIL import Image, ImageDraw

from bridge.media.codecs.frames import Size, fit
from bridge.media.colours import NIGHT, PAPER, entry_colour
from bridge.media.drawing.look import BLACK, OVERSAMPLE, font, reduced

Box = tuple[int, int, int, int]  # left, top, width, height

SLIVER = 0.03  # of a tile: a clip is stretched by this much rather than leave a dark strip
WELL = "#0d0922"  # behind a clip that does not fill its tile
WIDEST_TILE = 480


@dataclass(frozen=True)
class Layout:
    size: Size
    tile: Size
    corners: list[tuple[int, int]]
    tab: int  # the height of the number's tab, which stands above its tile and so covers nothing
    rim: int

    def place(self, index: int, size: Size) -> Box:
        """Where a picture goes in its tile; in even numbers, as colour is stored by twos."""
        (left, top), (across, down) = self.corners[index], self.tile
        width, height = (
            room if room - length <= max(2, SLIVER * room) else length
            for length, room in zip(fit(size, self.tile), self.tile, strict=True)
        )
        return left + (across - width) // 4 * 2, top + (down - height) // 4 * 2, width, height


def lay_out(sizes: list[Size], side: int) -> Layout:
    """The grid with the largest tiles inside a square, the tiles shaped like the usual clip."""
    shapes = [width / height for width, height in sizes]
    # One clip of another shape should not be left a sliver.
    shape = min(max(median(shapes), 3 / 4), 16 / 9, 1.6 * max(min(shapes), 0.8))
    widest = min(len(sizes), max(3, ceil(len(sizes) ** 0.5)))
    grids = [_grid(len(sizes), columns, shape, side) for columns in range(1, widest + 1)]
    return max(grids, key=lambda grid: (grid.tile[0], -abs(grid.size[0] - grid.size[1])))


def _grid(count: int, columns: int, shape: float, side: int) -> Layout:
    rows = ceil(count / columns)
    tab, gap, rim = _even(max(22, side / 19)), _even(max(6, side / 52)), max(2, side // 240)
    room = ((side - gap) / columns - gap, (side - gap) / rows - gap - tab)
    width = _even(min(room[0], room[1] * shape, WIDEST_TILE * min(1, shape)))
    height = _even(width / shape)
    across, down = width + gap, height + tab + gap
    corners = []
    for index in range(count):
        row, column = divmod(index, columns)
        indent = max(0, (row + 1) * columns - count) * across // 4 * 2  # centres a short last row
        corners.append((gap + indent + column * across, gap + tab + row * down))
    return Layout((columns * across + gap, rows * down + gap), (width, height), corners, tab, rim)


def _even(length: float) -> int:
    return max(2, int(length) // 2 * 2)


def draw_frames(layout: Layout, labels: Sequence[int | str]) -> Image.Image:
    """The board without its clips. An entry has a number; the card has a word."""
    width, height, tab, rim = (OVERSAMPLE * n for n in (*layout.tile, layout.tab, layout.rim))
    board = Image.new("RGB", (OVERSAMPLE * layout.size[0], OVERSAMPLE * layout.size[1]), NIGHT)
    draw, face = ImageDraw.Draw(board), font(tab, BLACK)
    for (x, y), name in zip(layout.corners, labels, strict=True):
        left, top = OVERSAMPLE * x, OVERSAMPLE * y
        right, bottom = left + width - 1, top + height - 1
        accent = entry_colour(name) if isinstance(name, int) else PAPER
        label = face.getlength(str(name)) + 1.1 * tab
        draw.rounded_rectangle((left - rim, top - tab, left + label, top + tab), tab / 3, accent)
        draw.rounded_rectangle((left - rim, top - rim, right + rim, bottom + rim), 2 * rim, accent)
        draw.rectangle((left, top, right, bottom), WELL)
        draw.text((left + (label - rim) / 2, top - tab * 0.15), str(name), NIGHT, face, "ms")
    return reduced(board)
