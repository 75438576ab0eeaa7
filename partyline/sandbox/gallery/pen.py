"""Cartoon shapes on a canvas of 240 by 180."""

import math
from functools import lru_cache

from PIL import Image, ImageDraw

from bridge.media.colours import NIGHT
from bridge.media.drawing.look import BLACK, font

WIDTH, HEIGHT = 240, 180
SCALE, SHRINK = 3, 2  # drawn large and reduced, for smooth edges
INK, WHITE = NIGHT, "#ffffff"

Point = tuple[float, float]


def wave(time: float, beats: int = 1) -> float:
    """From -1 to 1 and back, so many times in a loop."""
    return math.sin(time * beats * math.tau)


def polar(x: float, y: float, radius: float, turns: float) -> Point:
    return x + radius * math.cos(turns * math.tau), y + radius * math.sin(turns * math.tau)


CIRCLE = [polar(0, 0, 1, step / 48) for step in range(48)]


@lru_cache(maxsize=1)  # for all the frames of a scene
def _lettering(caption: str) -> Image.Image:
    layer = Image.new("RGBA", (WIDTH * SCALE, HEIGHT * SCALE))
    foot, face = (WIDTH / 2 * SCALE, (HEIGHT - 10) * SCALE), font(25 * SCALE, BLACK)
    ImageDraw.Draw(layer).text(foot, caption, WHITE, face, "ms", stroke_width=8, stroke_fill=INK)
    return layer.reduce(SHRINK)


class Pen:
    def __init__(self, backdrop: str) -> None:
        self._picture = Image.new("RGB", (WIDTH * SCALE, HEIGHT * SCALE), backdrop)
        self._draw = ImageDraw.Draw(self._picture)
        self.place(0, 0)

    def place(self, x: float, y: float, tilt: float = 0, size: float = 1) -> None:
        """Draw from here on around this point, tilted by so many degrees."""
        self._origin, self._size = complex(x, y), size
        self._turn = size * complex(math.cos(math.radians(tilt)), math.sin(math.radians(tilt)))

    def shape(self, colour: str, *points: Point) -> None:
        self._draw.polygon([self._at(point) for point in points], colour)

    def oval(self, colour: str, x: float, y: float, across: float, down: float = 0) -> None:
        self.shape(colour, *((x + dx * across, y + dy * (down or across)) for dx, dy in CIRCLE))

    def box(
        self, colour: str, x: float, y: float, right: float, bottom: float, r: float = 0
    ) -> None:
        corners = ((right - r, bottom - r), (x + r, bottom - r), (x + r, y + r), (right - r, y + r))
        rim = (polar(*at, r, (n + k / 8) / 4) for n, at in enumerate(corners) for k in range(9))
        self.shape(colour, *rim)

    def line(self, colour: str, width: float, *points: Point) -> None:
        thickness = round(width * self._size * SCALE)
        self._draw.line([self._at(point) for point in points], colour, thickness)
        for point in points:
            self.oval(colour, *point, width / 2)

    def curve(self, x: float, y: float, half: float, sag: float, colour: str = INK) -> None:
        """A smile, or with a negative sag a frown."""
        steps = (step / 5 for step in range(-5, 6))
        self.line(colour, 3.5, *((x + half * at, y + sag * (1 - at * at)) for at in steps))

    def grin(self, x: float, y: float, half: float, depth: float) -> None:
        rim = (polar(0, 0, 1, step / 40) for step in range(21))
        self.shape(INK, *((x + dx * half, y + dy * depth) for dx, dy in rim))
        self.oval("#ff7b8a", x, y + depth * 0.7, half * 0.5, depth * 0.25)

    def eyes(self, y: float, apart: float, size: float, look: Point = (0, 0)) -> None:
        for x in (-apart, apart):
            across, down = x + look[0] * size * 0.45, y + look[1] * size * 0.45
            self.oval(WHITE, x, y, size)
            self.oval(INK, across, down, size * 0.52)
            self.oval(WHITE, across - size * 0.18, down - size * 0.2, size * 0.16)

    def heart(self, colour: str, x: float, y: float, size: float) -> None:
        def rim(angle: float) -> Point:
            drop = sum(k * math.cos(n * angle) for n, k in enumerate((13, -5, -2, -1), 1))
            return x + size * math.sin(angle) ** 3, y - size * drop / 16

        self.shape(colour, *(rim(step * math.tau / 60) for step in range(60)))

    def rays(self, colour: str, x: float, y: float, time: float, count: int = 10) -> None:
        for ray in range(count):
            edges = (polar(x, y, 320, (ray + time + half) / count) for half in (0, 0.5))
            self.shape(colour, (x, y), *edges)

    def write(self, colour: str, x: float, y: float, size: float, text: str) -> None:
        self._draw.text(self._at((x, y)), text, colour, font(round(size * SCALE), BLACK), "mm")

    def finish(self, caption: str) -> Image.Image:
        picture, lettering = self._picture.reduce(SHRINK), _lettering(caption)
        picture.paste(lettering, mask=lettering)
        return picture

    def _at(self, point: Point) -> Point:
        placed = (self._origin + complex(*point) * self._turn) * SCALE
        return placed.real, placed.imag
