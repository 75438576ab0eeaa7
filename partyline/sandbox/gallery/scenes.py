"""Each scene draws one moment of its loop: `time` runs from 0 to 1."""

from collections.abc import Callable
from typing import NamedTuple

from bridge.media.colours import CORAL, GOLD, LILAC, MINT, ORANGE, PAPER, PINK, SKY
from partyline.sandbox.gallery.pen import INK, WHITE, Pen, polar, wave

SIDES = (-1, 1)
RED, LEAF, STEEL = "#e8354f", "#2fae66", "#c9d3e6"


def laughing(pen: Pen, time: float) -> None:
    pen.rays("#ff8a7a", 120, 78, time)
    pen.place(120, 76 + 4 * wave(time, 2), 16 * wave(time))
    pen.oval(GOLD, 0, 0, 56)
    pen.grin(0, 6, 33, 31 + 5 * wave(time, 2))
    for side in SIDES:
        pen.curve(22 * side, -12, 11, -9)
        for drop in range(3):
            flown = (time + drop / 3) % 1
            pen.oval(SKY, side * (40 + 48 * flown), -10 + 34 * flown**2, 8, 5)


def frog(pen: Pen, time: float) -> None:
    pen.box("#59c3d8", 0, 128, 240, 180)
    pen.oval("#1f8a54", 120, 140, 88, 15)
    pen.oval(LEAF, 120, 122, 40, 24)
    pen.place(120 + 18 * wave(time, 2), 82, 7 * wave(time, 2))
    pen.oval(MINT, 0, 0, 62, 38)
    for side in SIDES:
        pen.oval(MINT, 32 * side, -34, 21)
    pen.eyes(-35, 32, 14, (-wave(time, 2), 0.4))
    for side in SIDES:
        pen.box(LEAF, 32 * side - 15, -51, 32 * side + 15, -37, 5)
    pen.curve(0, 14, 36, -9)


def smitten(pen: Pen, time: float) -> None:
    for place, x in enumerate((22, 52, 190, 220)):
        pen.heart(WHITE, x, 200 - 220 * ((time + place * 0.37) % 1), 11)
    pen.place(120, 70, 0, 1 + 0.1 * wave(time, 2))
    pen.heart(RED, 0, 0, 62)
    pen.eyes(-8, 22, 13, (0, -0.4))
    pen.curve(0, 14, 9, 7)
    for side in SIDES:
        pen.oval(PINK, 35 * side, 11, 8, 5)


def cat(pen: Pen, time: float) -> None:
    pen.place(92, 92)
    for side in SIDES:
        pen.shape(ORANGE, (64 * side, -14), (58 * side, -78 + 3 * wave(time, 2)), (14 * side, -46))
        pen.shape(PINK, (54 * side, -30), (52 * side, -62), (30 * side, -44))
    pen.oval(ORANGE, 0, 0, 70, 54)
    pen.eyes(-8, 28, 17, (max(-1, min(1, 3 * wave(time))), 0.3))
    pen.box(ORANGE, -48, -28, 48, -13)
    pen.shape(RED, (-6, 12), (6, 12), (0, 19))
    pen.curve(0, 30, 10, -3)
    for side in SIDES:
        pen.line(INK, 3.5, (11 * side, -13), (46 * side, -13))
        pen.line(PAPER, 2, (86 * side, 8), (42 * side, 19), (86 * side, 26))
    pen.write(GOLD, 112, -46 + 5 * wave(time), 54, "?")
    pen.place(0, 0)
    pen.box("#8a5a3c", 0, 136, 240, 180)


def cloud(pen: Pen, time: float) -> None:
    for drop in range(11):
        x, y = 45 + 15 * drop, 80 + 100 * ((2 * time + drop * 0.43) % 1)
        pen.line(SKY, 4, (x, y), (x - 2, y + 11))
    pen.place(120, 62 + 3 * wave(time, 3))
    for x, y, size in ((-56, 12, 27), (-26, -14, 35), (22, -12, 39), (58, 12, 27)):
        pen.oval(WHITE, x, y, size)
    pen.box(WHITE, -56, 0, 58, 39)
    pen.oval(INK, 0, 20, 13, 9 + 3 * wave(time, 3))
    for side in SIDES:
        pen.line(SKY, 9, (28 * side, 4), (30 * side, 44))
        pen.curve(26 * side, -4, 10, 5)


def cactus(pen: Pen, time: float) -> None:
    for x in range(6):
        for y in range(2):
            lit = (LILAC, PINK, SKY)[(x + y + int(time * 3)) % 3]
            pen.box(lit, 40 * x + 1, 129 + 26 * y, 40 * x + 39, 153 + 26 * y)
    pen.place(120, 128, 17 * wave(time))
    for side in SIDES:
        hand = -58 - 26 * side * wave(time)
        pen.line(LEAF, 17, (0, -50), (42 * side, -50), (50 * side, hand))
    pen.box(MINT, -24, -108, 24, -10, 24)
    pen.oval(PINK, 12, -108, 9)
    pen.oval(GOLD, 12, -108, 4)
    pen.eyes(-78, 10, 8, (wave(time), 0))
    pen.grin(0, -63, 11, 13)
    pen.shape(ORANGE, (-32, -24), (32, -24), (23, 14), (-23, 14))


def volcano(pen: Pen, time: float) -> None:
    for spark in range(9):
        flown = (time + spark * 0.31) % 1
        x, y = 120 + (spark - 4) * 26 * flown, 62 - 170 * flown + 150 * flown**2
        pen.oval((GOLD, RED, WHITE)[spark % 3], x, y, 11 - 6 * flown)
    pen.place(120 + 2 * wave(time, 5), 100)
    pen.shape("#5b3a4a", (-115, 82), (-30, -42), (30, -42), (115, 82))
    pen.line(RED, 12, (-30, -40), (-18, -31), (-4, -40), (10, -29), (30, -40))
    pen.eyes(0, 19, 12, (0.3 * wave(time, 5), 0))
    pen.curve(0, 25, 18, 4, PAPER)
    for side in SIDES:
        pen.line(INK, 5, (7 * side, -9), (32 * side, -18))


def moon(pen: Pen, time: float) -> None:
    for star in range(14):
        pen.oval(PAPER, star * 67 % 240, star * 41 % 150 + 6, 1.8 + wave(time + star / 5))
    for letter in range(3):
        risen = (time + letter / 3) % 1
        pen.write(LILAC, 140 + 75 * risen, 90 - 75 * risen, 14 + int(risen * 4) * 7, "Z")
    pen.place(78, 88, -12 + 6 * wave(time), 1 + 0.04 * wave(time))
    pen.oval("#fff1b8", 0, 0, 50)
    pen.shape(CORAL, (-44, -28), (38, -36), (-38, -74))
    pen.line(WHITE, 10, (-44, -27), (38, -35))
    pen.oval(WHITE, -40, -74, 8)
    pen.oval(INK, 2, 24, 7, 7 + 4 * wave(time))
    for side in SIDES:
        pen.curve(19 * side, -2, 9, 6)


def rocket(pen: Pen, time: float) -> None:
    for streak in range(10):
        x, y = 280 - 320 * ((time + streak * 0.37) % 1), 8 + 17 * streak
        pen.line("#8fe3ff", 3, (x, y), (x - 28, y + 8))
    pen.place(130, 72 + 5 * wave(time), -18)
    pen.oval(ORANGE, -70, 0, 38 + 10 * wave(time, 5), 15)
    pen.oval(GOLD, -60, 0, 26 + 7 * wave(time, 5), 8)
    pen.shape(RED, (-62, -42), (-8, -14), (-8, 14), (-62, 42), (-48, 0))
    pen.oval(WHITE, 5, 0, 62, 28)
    pen.shape(RED, (46, -21), (82, 0), (46, 21))
    pen.eyes(-4, 13, 11, (-1, 0))
    pen.curve(0, 12, 8, 5)


def ghost(pen: Pen, time: float) -> None:
    for ring in range(6, 0, -1):
        pen.oval(("#7b4fd6", "#9468ec")[ring % 2], 120, 76, 28 * (ring + 2 * time) - 40)
    pen.place(120 + 3 * wave(time, 6), 72, 0, 1 + 0.1 * wave(time))
    pen.oval(WHITE, 0, -10, 44)
    pen.box(WHITE, -44, -10, 44, 46)
    for frill in range(4):
        pen.oval(WHITE, -33 + 22 * frill, 46, 11, 11 + 4 * wave(time + frill / 2, 2))
    for side in SIDES:
        pen.line(WHITE, 15, (40 * side, 14), (64 * side, -12 + 10 * wave(time, 3)))
        pen.oval(INK, 17 * side, -20, 7, 11)
    pen.oval(INK, 0, 18, 14, 19 + 4 * wave(time))


def sun(pen: Pen, time: float) -> None:
    for ray in range(12):
        turns = (ray + time) / 12
        pen.line(ORANGE, 8, polar(120, 76, 58, turns), polar(120, 76, 72, turns))
    pen.place(120, 76)
    pen.oval(GOLD, 0, 0, 48)
    pen.eyes(-8, 19, 9, (0, -1))
    pen.curve(5, 19, 19, 10)
    pen.place(120, min(66, -20 + 190 * time))
    pen.line(INK, 5, (-47, -7), (47, -7))
    for side in SIDES:
        pen.box(INK, 21 * side - 17, -10, 21 * side + 17, 14, 8)
        pen.line(WHITE, 2.5, (21 * side - 8, 5), (21 * side - 1, -3))


def snail(pen: Pen, time: float) -> None:
    pen.box("#7ccf6b", 0, 124, 240, 180)
    for tuft in range(6):
        x = 48 * (tuft - time) + 10
        pen.line(LEAF, 3, (x - 5, 114), (x, 125), (x + 5, 111))
    pen.place(168 + 7 * wave(time), 72)
    pen.line(GOLD, 24, (-112 - 7 * wave(time), 44), (-8, 44), (0, 6))
    for side in SIDES:
        pen.line(GOLD, 5, (5 * side, 0), (13 * side, -26))
    pen.eyes(-30, 13, 10, (1, 0))
    pen.curve(3, 10, 6, 4)
    pen.place(106, 76 + 2 * wave(time))
    pen.oval("#b5533c", 0, 0, 42)
    pen.line(ORANGE, 5, *(polar(0, 0, step * 0.7, step / 20) for step in range(48)))


def popcorn(pen: Pen, time: float) -> None:
    for piece in range(7):
        flown = (time + piece * 0.29) % 1
        pen.oval(PAPER, 150 + (piece - 4) * 30 * flown, 50 - 160 * flown + 220 * flown**2, 7)
    pen.place(150, 98, 4 * wave(time, 2))
    for piece in range(9):
        pen.oval((PAPER, "#ffe9a3")[piece % 2], -40 + 10 * piece, -42 - piece * 7 % 16, 13)
    for stripe in range(5):
        left, right = stripe - 2.5, stripe - 1.5
        corners = ((20 * left, -38), (20 * right, -38), (14 * right, 50), (14 * left, 50))
        pen.shape((RED, WHITE)[stripe % 2], *corners)
    pen.oval(GOLD, 0, 2, 34, 29)
    pen.eyes(-5, 14, 12, (-1, 0))
    pen.oval(INK, 0, 18, 8, 4.5 + 3 * wave(time, 3))


def robot(pen: Pen, time: float) -> None:
    for row in range(9):
        x = 240 * ((time + row * 0.41) % 1)
        pen.box("#1c6b5c", x - 50, 20 * row + 4, x + 30, 20 * row + 12)
    pen.place(120, 84, 8 * round(wave(time, 2)))
    pen.line(STEEL, 4, (0, -40), (0, -62))
    pen.oval(RED if wave(time, 3) > 0 else GOLD, 0, -65, 8)
    pen.box(CORAL, -70, -14, 70, 14, 6)
    pen.box(STEEL, -58, -44, 58, 48, 14)
    for side in SIDES:
        pen.oval(WHITE, 26 * side, -10, 19)
        pen.line(INK, 3, *(polar(26 * side, -10, k / 2, k / 14 + time * side) for k in range(30)))
    pen.line(INK, 3.5, *((9 * k - 27, 28 + 5 * (-1) ** k * wave(time, 2)) for k in range(7)))


def toaster(pen: Pen, time: float) -> None:
    pen.box("#f4a261", 0, 140, 240, 180)
    pen.place(112, 104 - 280 * time * (1 - time), 14 * wave(time))
    for colour, edge in (("#b8743a", 5), ("#ffe0a3", 0)):
        pen.box(colour, -28 - edge, -16, 28 + edge, 28 + edge, 6)
        pen.oval(colour, 0, -14, 34 + edge, 14 + edge)
    pen.eyes(-6, 12, 8)
    pen.grin(0, 7, 11, 14)
    pen.place(112, 112)
    pen.box(INK, 56, -8 - 12 * wave(time / 2), 76, -12 * wave(time / 2), 3)
    pen.box("#2a9d8f", -60, -26, 60, 36, 18)
    pen.eyes(-2, 20, 10, (0, -wave(time / 2)))
    pen.oval(INK, 0, 16, 5)


class Scene(NamedTuple):
    caption: str
    backdrop: str
    draw: Callable[[Pen, float], None]


SCENES = {
    "laughing": Scene("HAHAHA", CORAL, laughing),
    "frog": Scene("NOPE", "#fff0c2", frog),
    "smitten": Scene("AWWW", "#ffc2e0", smitten),
    "cat": Scene("REALLY?", "#3d348b", cat),
    "cloud": Scene("WHYYY", "#56688a", cloud),
    "cactus": Scene("OH YEAH", "#4a1d6e", cactus),
    "volcano": Scene("I AM CALM", ORANGE, volcano),
    "moon": Scene("FASCINATING", "#141a4a", moon),
    "rocket": Scene("OK BYE", "#1c77c3", rocket),
    "ghost": Scene("AAAAH", "#7b4fd6", ghost),
    "sun": Scene("NAILED IT", SKY, sun),
    "snail": Scene("ON MY WAY", "#d4f3ff", snail),
    "popcorn": Scene("GO ON...", "#7a1230", popcorn),
    "robot": Scene("CANNOT COMPUTE", "#0e3b36", robot),
    "toaster": Scene("SURPRISE!", "#fdf0e0", toaster),
}
