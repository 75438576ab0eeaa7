"""Cartoon eyes and a mouth, which give a feeling to a dog, a teacher or a slice of pizza."""

import math
from collections import Counter
from dataclasses import replace

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from bridge.media.animations.faces import Face
from bridge.media.drawing.look import OVERSAMPLE
from engine.models import Value

INK, WHITE, RED, BLUE = "#000000", "#ffffff", "#ea3f4a", "#5cc4f7"
UNITS = 72

Point = tuple[float, float]
Skin = tuple[int, ...]
Colour = str | Skin


class Expression(Value):
    mouth: str
    pupil: float = 0.42  # of the eye's radius
    lid: float = 0  # how much of the eye it covers
    slant: float = 0  # of lids and brows, in degrees: above 0 is cross, below is sorry
    brows: bool = False
    gaze: Point = (0, 0)
    size: float = 1
    eyes: str = "open"


def _looking(expression: Expression, *gazes: Point) -> list[Expression]:
    return [replace(expression, gaze=gaze) for gaze in gazes]


def _blinking(expression: Expression, shut: str, eyes: str = "shut") -> list[Expression]:
    """Shut at each "-" of the pattern."""
    return [replace(expression, eyes=eyes) if step == "-" else expression for step in shut]


def _bulging(expression: Expression, *sizes: float) -> list[Expression]:
    return [replace(expression, size=size) for size in sizes]


AHEAD, LEFT, RIGHT, ALOFT = (0, 0), (-1, 0.25), (1, 0.25), (0.7, -0.7)
# Each is played once, evenly, over the loop.
EXPRESSIONS = {
    "shock": _bulging(Expression("gasp", 0.2, brows=True), 1, 1.22, 1.22, 1.22),
    "fear": _bulging(Expression("wail", 0.2, 0, -22, True), 1, 1.15) * 3,
    "nervous": _looking(Expression("teeth", 0.3, 0, -20, True), LEFT, RIGHT) * 2,
    "sad": [Expression("frown", 0.7, 0.14, -26, True, eyes="wet")],
    "crying": [Expression("wail", slant=-24, brows=True, eyes="streaming")],
    "angry": [Expression("teeth", 0.3, 0.36, 26, True, (0, 0.25))],
    "evil": [Expression("grin", 0.3, 0.38, 24, True, (0, 0.3))],
    "happy": _blinking(Expression("grin", 0.6), "ooo-", "smiling"),
    "laughing": [Expression("grin", eyes="smiling")],
    "calm": [Expression("smile", eyes="shut")],
    "side": _looking(Expression("flat", 0.38, 0.46), RIGHT, RIGHT, LEFT, RIGHT),
    "smug": _looking(Expression("smirk", 0.4, 0.5, -6), RIGHT, (0, 0.4)),
    "stare": _blinking(Expression("flat", 0.24), "ooooo-o-oooo"),
    "frozen": _looking(Expression("smile", 0.17), AHEAD, AHEAD, RIGHT, AHEAD),
    "bored": _blinking(Expression("flat", 0.4, 0.55, gaze=(0, 0.5)), "ooooo-"),
    "rolling": [
        *_looking(Expression("frown", 0.38, 0.12), (-1, 0), (-0.7, -0.7), (0, -1), ALOFT),
        *_looking(Expression("frown", 0.38, 0.5), RIGHT, RIGHT),
    ],
    "sleepy": _blinking(Expression("gasp", 0.4, 0.66, -8, gaze=(0, 0.8)), "oo-"),
    "puzzled": _looking(Expression("wavy", 0.3, brows=True, eyes="uneven"), AHEAD, ALOFT),
    "queasy": [Expression("wavy", 0.25, 0.4, -18, True, (0, 0.3))],
    "wild": _looking(Expression("grin", eyes="crossed"), LEFT, ALOFT) * 3,
    "love": _bulging(Expression("grin", eyes="hearts"), 0.9, 1.08) * 3,
    "cool": [Expression("smirk", eyes="shades")],
    "dead": [Expression("wavy", eyes="crosses")],
}


def widest_part(picture: Image.Image) -> Face:
    """For a thing with no face of its own. A thin one has room for eyes alone."""
    small = picture.getchannel("A").resize((UNITS, UNITS), Image.Resampling.BOX)
    solid = np.asarray(small.filter(ImageFilter.GaussianBlur(8)), float)
    rows, columns = np.nonzero(solid >= 0.97 * solid.max())
    x, y = float(columns.mean()), float(rows.mean())
    roomy = solid.max() > 205
    radius = 7.4 if solid.max() > 235 else 6.2
    return Face(x, y - 5 * roomy, radius, radius, y + 1.9 * radius - 5 if roomy else 0)


def with_expression(picture: Image.Image, face: Face, expression: Expression) -> Image.Image:
    """A copy of an emoji's picture."""
    scale, radius = picture.width / UNITS, face.radius * expression.size
    reach = face.gap + 2 * radius
    bottom = max(face.y + 3.2 * radius, face.mouth + 1.5 * radius)
    corners = (face.x - reach, face.y - 2 * radius, face.x + reach, bottom)
    left, top, right, low = (round(each * scale) for each in corners)
    layer = Image.new("RGBA", ((right - left) * OVERSAMPLE, (low - top) * OVERSAMPLE))

    def pen(x: float, y: float, unit: float) -> _Pen:
        centre = ((x * scale - left) * OVERSAMPLE, (y * scale - top) * OVERSAMPLE)
        return _Pen(layer, centre, unit * scale * OVERSAMPLE, 1.5 * scale * OVERSAMPLE)

    if face.mouth:
        skin = _colour_near(picture, face.x * scale, face.mouth * scale, 1.4 * face.gap * scale)
        _mouth(pen(face.x, face.mouth, face.gap * 0.95), expression.mouth, skin)
    skin = _colour_near(picture, face.x * scale, face.y * scale, face.gap * scale)
    for side in (-1, 1):
        gap = max(face.gap, radius * 0.95)
        _eye(pen(face.x + side * gap, face.y, radius), expression, side, skin)
    result = picture.copy()
    drawn = Image.new("RGBA", picture.size)
    drawn.paste(layer.reduce(OVERSAMPLE), (left, top))
    result.alpha_composite(drawn)
    return result


def _colour_near(picture: Image.Image, x: float, y: float, reach: float) -> Skin:
    patch = picture.crop((x - reach, y - reach, x + reach, y + reach))
    pixels = np.asarray(patch.resize((12, 12), Image.Resampling.NEAREST)).reshape(-1, 4).tolist()
    colours = Counter(tuple(each) for each in pixels if each[3] == 255 and sum(each[:3]) > 120)
    return colours.most_common(1)[0][0] if colours else (255, 255, 255)


class _Pen:
    """Draws around a centre, in multiples of a unit."""

    def __init__(self, layer: Image.Image, centre: Point, unit: float, stroke: float) -> None:
        self._draw, self._centre = ImageDraw.Draw(layer), centre
        self.unit, self._stroke = unit, stroke

    def _at(self, points: list[Point]) -> list[Point]:
        return [
            (self._centre[0] + x * self.unit, self._centre[1] + y * self.unit) for x, y in points
        ]

    def line(self, points: list[Point], weight: float = 1, colour: Colour = INK) -> None:
        placed, width = self._at(points), self._stroke * weight
        self._draw.line(placed, colour, round(width))
        for point in placed:
            self._draw.circle(point, width / 2 - 0.5, colour)

    def shape(self, points: list[Point], colour: Colour, *, outlined: bool = True) -> None:
        self._draw.polygon(self._at(points), colour)
        if outlined:
            self.line([*points, points[0]])

    def disc(self, x: float, y: float, radius: float, colour: Colour) -> None:
        self._draw.circle(self._at([(x, y)])[0], radius * self.unit, colour)


def _arc(start: float, end: float, across: float = 1, down: float = 1, y: float = 0) -> list[Point]:
    """Clockwise from three o'clock, in degrees."""
    angles = np.radians(np.linspace(start, end, 4 + round(abs(end - start) / 14))).tolist()
    return [(across * math.cos(angle), y + down * math.sin(angle)) for angle in angles]


def _eye(pen: _Pen, expression: Expression, side: int, skin: Skin) -> None:
    kind, slant = expression.eyes, -side * expression.slant
    if kind == "shades":
        pen.shape([(-1.25, -0.7), (1.25, -0.7), *_arc(0, 180, 1.08, 1.1, -0.1)], INK)
        pen.line([(-0.55, 0.25), (-0.1, -0.35)], 0.9, WHITE)
        return
    if kind == "hearts":
        lobe = [(0.6 + x, y) for x, y in _arc(-160, 45, 0.62, 0.62, -0.42)]
        pen.shape([*lobe, (0, 1.15), *((-x, y) for x, y in reversed(lobe))], RED)
        return
    if kind == "uneven":
        pen.unit *= 1 + 0.18 * side
        slant = -14
    if kind == "streaming":
        pen.shape([(-0.5, 0), (0.5, 0), *_arc(0, 180, 0.5, 0.5, 2.4)], BLUE, outlined=False)
    if kind in ("shut", "smiling", "streaming"):
        pen.shape(_arc(0, 360), WHITE if sum(skin[:3]) < 260 else skin, outlined=False)
        up = kind == "smiling"
        pen.line(_arc(180, 360, 0.72, 0.6, 0.3) if up else _arc(0, 180, 0.8, 0.35), 1.5)
    else:
        _open_eye(pen, expression, side, skin)
    if expression.brows and not slant:
        pen.line(_arc(235, 305, 1.1, 1.1, -0.35), 1.5)
    elif expression.brows:
        rise, height = math.tan(math.radians(slant)), -0.85 if expression.slant > 0 else -1.4
        pen.line([(-0.75, height - 0.75 * rise), (0.75, height + 0.75 * rise)], 1.7)


def _open_eye(pen: _Pen, expression: Expression, side: int, skin: Skin) -> None:
    pen.shape(_arc(0, 360), WHITE)
    if expression.eyes == "crosses":
        pen.line([(-0.45, -0.45), (0.45, 0.45)], 1.3)
        pen.line([(-0.45, 0.45), (0.45, -0.45)], 1.3)
        return
    pupil = expression.pupil
    room = (0.92 - pupil) * (side if expression.eyes == "crossed" else 1)
    x, y = expression.gaze[0] * room, expression.gaze[1] * room
    pen.disc(x, y, pupil, INK)
    if pupil > 0.5:
        pen.disc(x - 0.2, y - 0.2, 0.24, WHITE)
        pen.disc(x + 0.25, y + 0.2, 0.11, WHITE)
    if expression.eyes == "wet":
        pen.shape(_arc(32, 148, 0.92, 0.92), BLUE, outlined=False)
    if expression.lid:
        half = math.degrees(math.acos(1 - 2 * expression.lid))
        middle = 270 - side * expression.slant
        pen.shape(_arc(middle - half, middle + half), skin)


def _mouth(pen: _Pen, kind: str, skin: Skin) -> None:
    pen.shape(_arc(0, 360, 1.15, 0.85), skin, outlined=False)  # covers the emoji's own
    match kind:
        case "grin":
            pen.shape(_arc(0, 180, 1.05, 1.15, -0.4), INK)
            pen.shape(_arc(0, 360, 0.5, 0.27, 0.4), RED, outlined=False)
        case "wail":
            pen.shape(_arc(180, 360, 0.9, 1.2, 0.7), INK)
            pen.shape(_arc(180, 360, 0.55, 0.42, 0.62), RED, outlined=False)
        case "gasp":
            pen.shape(_arc(0, 360, 0.45, 0.6, 0.1), INK)
        case "teeth":
            pen.shape([(-1, -0.35), (1, -0.35), (1, 0.4), (-1, 0.4)], WHITE)
            for x in (-0.5, 0, 0.5):
                pen.line([(x, -0.35), (x, 0.4)], 0.7)
        case "smile":
            pen.line(_arc(20, 160, 0.95, 0.7, -0.45), 1.25)
        case "frown":
            pen.line(_arc(200, 340, 0.85, 0.75, 0.5), 1.25)
        case "smirk":
            pen.line(_arc(10, 115, 0.95, 0.6, -0.45), 1.25)
        case "wavy":
            pen.line([(x / 10, 0.16 * math.sin(x * 0.8)) for x in range(-9, 10)], 1.2)
        case _:
            pen.line([(-0.7, 0), (0.7, 0)], 1.25)
