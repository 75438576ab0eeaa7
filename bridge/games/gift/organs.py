"""The five Body Parts as emblems. Each is drawn in a square of 100 units."""

import math
from functools import cache

from PIL import Image, ImageDraw

UNIT = 4  # pixels, while drawing
Point = tuple[float, float]


class _Pen:
    """Draws the emblem's mask: ink, or gaps in it."""

    def __init__(self) -> None:
        self.mask = Image.new("L", (100 * UNIT, 100 * UNIT))
        self._draw = ImageDraw.Draw(self.mask)

    def dot(self, centre: Point, radius: float, *, ink: bool = True) -> None:
        self._draw.circle((centre[0] * UNIT, centre[1] * UNIT), radius * UNIT, 255 if ink else 0)

    def shape(self, *path: Point) -> None:
        self._draw.polygon([(x * UNIT, y * UNIT) for x, y in _curve(path)], 255)

    def stroke(self, *path: Point, width: float = 4, ink: bool = False) -> None:
        for point in _curve(path):
            self.dot(point, width / 2, ink=ink)

    def mirror(self) -> None:
        self.mask.paste(255, mask=self.mask.transpose(Image.Transpose.FLIP_LEFT_RIGHT))


def _curve(path: tuple[Point, ...]) -> list[Point]:
    """Cubic Bézier curves: a start, then two handles and an end for each."""
    points = []
    for start in range(0, len(path) - 1, 3):
        for t in (step / 60 for step in range(61)):
            weights = [math.comb(3, i) * t**i * (1 - t) ** (3 - i) for i in range(4)]
            pulls = list(zip(weights, path[start : start + 4], strict=True))
            points.append((sum(w * x for w, (x, _) in pulls), sum(w * y for w, (_, y) in pulls)))
    return points


def _brain(pen: _Pen) -> None:
    for x, y, radius in ((37, 23, 14), (23, 35, 14), (16, 53, 13), (24, 70, 13), (38, 78, 13)):
        pen.dot((x, y), radius)
    pen.dot((42, 50), 24)
    pen.stroke((23, 24), (24, 33), (30, 37), (37, 36))
    pen.stroke((9, 44), (15, 49), (22, 50), (27, 47))
    pen.stroke((38, 52), (38, 59), (33, 63), (26, 62))
    pen.stroke((27, 83), (28, 76), (33, 73), (39, 74))
    pen.mirror()
    pen.stroke((50, 5), (50, 30), (50, 60), (50, 95))


def _heart(pen: _Pen) -> None:
    pen.shape((50, 29), (40, 4), (6, 10), (6, 39), (6, 60), (34, 76), (50, 91))
    pen.mirror()
    pen.stroke((19, 40), (18, 31), (23, 26), (30, 26), width=5)


def _lungs(pen: _Pen) -> None:
    pen.shape((34, 22), (18, 24), (4, 54), (5, 80), (6, 96), (22, 86), (35, 82), (46, 78), (43, 56),
              (43, 40), (43, 28), (41, 22), (34, 22))  # fmt: skip
    pen.stroke((40, 48), (30, 52), (24, 58), (20, 69))
    pen.stroke((31, 54), (32, 59), (32, 64), (31, 69))
    pen.stroke((50, 11), (50, 34), (52, 40), (41, 46), width=8, ink=True)
    pen.mirror()


def _liver(pen: _Pen) -> None:
    pen.shape((5, 50), (5, 22), (30, 16), (54, 23), (70, 27), (84, 22), (94, 26), (102, 34),
              (76, 56), (58, 60), (42, 64), (32, 82), (16, 83), (4, 84), (5, 66),
              (5, 50))  # fmt: skip
    pen.stroke((60, 22), (55, 34), (55, 48), (59, 61))
    pen.stroke((17, 48), (17, 39), (22, 34), (30, 33), width=5)
    pen.dot((48, 74), 7)


def _eyes(pen: _Pen) -> None:
    for x in (26, 74):
        pen.shape((x - 22, 50), (x - 22, 7), (x + 22, 7), (x + 22, 50), (x + 22, 93), (x - 22, 93),
                  (x - 22, 50))  # fmt: skip
        pen.dot((x + 5, 55), 12, ink=False)
        pen.dot((x + 9, 50), 4)


_DRAWINGS = {"Brain": _brain, "Heart": _heart, "Lungs": _lungs, "Liver": _liver, "Eyes": _eyes}


@cache
def emblem(part: str, size: int) -> Image.Image:
    """A mask, to be pasted in any colour."""
    pen = _Pen()
    _DRAWINGS[part](pen)
    return pen.mask.resize((size, size), Image.Resampling.LANCZOS)
