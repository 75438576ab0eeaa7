"""What happens around the star: weather, particles and scenery, and the colours that suit them."""

import math
import random
from collections.abc import Callable
from functools import cache, partial

from PIL import Image, ImageChops, ImageDraw

from bridge.media.animations.backdrops import BRIGHT, DARK, GLOOMY, HOT, ROSY, SICKLY, Palette
from bridge.media.animations.motions import hop, keys, wave
from bridge.media.animations.sprites import SIDE, Sprite, sticker
from bridge.media.colours import ACCENTS, NIGHT
from bridge.media.drawing.emoji import draw_emoji
from bridge.media.drawing.look import BLACK, font
from engine.models import Value

SMALL, MEDIUM = 72, 140  # the sizes at which particles and scenery are drawn


class Moment(Value):
    frame: Image.Image
    t: float
    x: float  # the star's centre and size, in pixels
    y: float
    size: float
    floor: float  # where the picture ends and the words, if they are below it, begin


Layer = Callable[[Moment], None]


class Effect(Value):
    palette: Palette = BRIGHT
    behind: Layer | None = None
    front: Layer | None = None


def _scattered(count: int) -> list[tuple[int, float, float, float]]:
    """For each particle: its number, its place across, its start in the loop and its size."""
    chance = random.Random(count)
    return [
        (n, SIDE * (n + 0.5) / count, n * 0.382 % 1, chance.uniform(0.75, 1.15))
        for n in range(count)
    ]


def _pick(emoji: str, number: int, size: int = SMALL) -> Sprite:
    return sticker(emoji[number % len(emoji)], size)


def _falling(emoji: str, now: Moment, *, speed: int = 1, size: int = 50) -> None:
    """A negative speed rises."""
    for n, x, start, scale in _scattered(9):
        y = (start + now.t * speed) % 1 * (SIDE + 2 * size) - size
        _pick(emoji, n).place(
            now.frame, x + 9 * wave(now.t + start), y, size * scale, n % 3 * 18 - 18
        )


def _popping(emoji: str, now: Moment, *, size: int = 58) -> None:
    spots = [(0.14, 0.16), (0.87, 0.62), (0.86, 0.14), (0.12, 0.66), (0.5, 0.08)]
    for n, (x, y) in enumerate(spots):
        grown = round(4 * hop(now.t + n * 0.19, 2)) / 4
        _pick(emoji, n).place(now.frame, x * SIDE, y * now.floor + 8, size * grown, 30 * x - 15)


@cache
def _sign(text: str, size: int) -> Sprite:
    """Placed at a size of 100, it is in type of the given size."""
    face = font(size, BLACK)
    picture = Image.new("RGBA", (round(face.getlength(text)) + 12, size + 12))
    middle = picture.width / 2, picture.height / 2
    ImageDraw.Draw(picture).text(
        middle, text, "white", face, "mm", stroke_width=3, stroke_fill="black"
    )
    return Sprite(picture, 100)


def _written(signs: tuple[str, ...], size: int, now: Moment) -> None:
    spots = [(0.16, 0.17), (0.85, 0.72), (0.84, 0.18), (0.16, 0.68)]
    for n, (x, y) in enumerate(spots):
        if (now.t + n / 4) % 1 < 0.75:
            bob = 7 * wave(now.t + n / 3, 2)
            _sign(signs[n % len(signs)], size).place(now.frame, x * SIDE, y * now.floor + bob, 100)


def _spray(reach: float, count: int, now: Moment) -> None:
    """Drops thrown from both sides of the face."""
    for n in range(count):
        side, age = n % 2 * 2 - 1, (now.t * 2 + n // 2 * 2 / count) % 1
        x = now.x + side * now.size * (0.3 + reach * age)
        y = now.y + now.size * (1.1 * age * age - 0.62 * age - 0.04)
        turn = -side * (130 - 40 * round(3 * age))
        sticker("💧", SMALL).place(now.frame, x, y, 26 + 8 * round(2 * age), turn)


def _sweat(now: Moment) -> None:
    for n, side in enumerate((0.36, -0.38, 0.24)):
        age = (now.t * 2 + n / 3) % 1
        x, y = now.x + now.size * side * (1 + 0.3 * age), now.y + now.size * (0.5 * age - 0.42)
        sticker("💧", SMALL).place(now.frame, x, y, 50 - 8 * n)


def _rain(now: Moment) -> None:
    draw = ImageDraw.Draw(now.frame)
    for _, x, start, scale in _scattered(17):
        y = (start + now.t * 3) % 1 * (SIDE + 40) - 40
        draw.line((x + 20 - y / 8, y, x + 16 - y / 8, y + 32 * scale), "#d8efff", 3)


def _snow(now: Moment) -> None:
    draw = ImageDraw.Draw(now.frame)
    for _, x, start, scale in _scattered(23):
        y = (start + now.t) % 1 * (SIDE + 20) - 10
        draw.circle((x + 12 * wave(now.t + start, 2), y), 6 * scale**2, "white")


def _storm(now: Moment) -> None:
    _rain(now)
    if now.t * 2 % 1 < 0.34:
        for x, turn in ((50, -10), (272, 14)):
            sticker("⚡", MEDIUM).place(now.frame, x, 80, 140, turn)


@cache
def _flame() -> Sprite:
    """Orange, as OpenMoji's is the yellow of a face."""
    picture = draw_emoji("🔥", MEDIUM)
    return Sprite(ImageChops.multiply(picture, Image.new("RGBA", picture.size, "#ffb060")), 120)


def _fire(now: Moment) -> None:
    flames = [(30, 150, 150), (290, 140, 160), (95, 95, 120), (230, 85, 125)]
    for n, (x, y, size) in enumerate(flames):
        flicker = round(2 * wave(now.t + n * 0.13, 4)) / 2
        _flame().place(now.frame, x, y - 6 * flicker, size, tall=1 + 0.14 * flicker)


def _flames(now: Moment) -> None:
    for n in range(5):
        flicker = round(2 * wave(now.t + n * 0.11, 4)) / 2
        y = SIDE - 30 - 14 * (n - 2) ** 2
        _flame().place(now.frame, n * 80, y, 130, tall=1 + 0.2 * flicker)


def _confetti(now: Moment) -> None:
    draw = ImageDraw.Draw(now.frame)
    for n, x, start, scale in _scattered(30):
        x, y = x + 10 * wave(now.t + start, 2), (start + now.t) % 1 * (SIDE + 30) - 15
        angle = math.tau * (now.t * 2 + start * 3)
        dx, dy = 9 * scale * math.cos(angle), 9 * scale * math.sin(angle)
        draw.line((x - dx, y - dy, x + dx, y + dy), (*ACCENTS, "white")[n % 8], 9)


def _blast(now: Moment) -> None:
    age = (now.t - 0.33) / 0.67
    if age > 0:
        size = keys(age, (0, 220), (0.2, 420), (0.8, 380), (1, 200))
        sticker("💥", MEDIUM).place(now.frame, now.x, now.y, round(size, -1))
        for n in range(8):
            angle, far = n * math.tau / 8 + 0.4, 90 + 150 * age
            x, y = now.x + far * math.cos(angle), now.y + far * math.sin(angle)
            _pick("⭐🔥", n).place(now.frame, x, y, 44)


def _steam(now: Moment) -> None:
    age = now.t * 3 % 1
    for side in (-1, 1):
        x, y = now.x + side * now.size * (0.46 + 0.2 * age), now.y - now.size * (0.15 + 0.25 * age)
        sticker("💨", SMALL).place(now.frame, x, y, side * (40 + 40 * age), -side * 30)
    x, y = now.x + 0.3 * now.size, now.y - 0.36 * now.size
    sticker("💢", SMALL).place(now.frame, x, y, 44 + 18 * hop(now.t, 4))


def _snores(now: Moment) -> None:
    for n in range(3):
        age = (now.t + n / 3) % 1
        x, y = now.x + now.size * (0.3 + 0.26 * age), now.y - now.size * (0.1 + 0.45 * age)
        _sign("Z", 68).place(now.frame, x, y, 45 + 55 * age)


def _dizzy(now: Moment) -> None:
    for n in range(4):
        turn = now.t + n / 4
        x, y = 0.46 * wave(turn), -0.42 + 0.09 * wave(turn + 0.25)
        sticker("⭐", SMALL).place(now.frame, now.x + x * now.size, now.y + y * now.size, 42)


def _speed(now: Moment) -> None:
    draw = ImageDraw.Draw(now.frame)
    for _, y, start, scale in _scattered(11):
        x = (start - now.t * 3) % 1 * (SIDE + 120) - 120
        draw.line((x, y, x + 100 * scale, y), "white", 5)


def _alarm(now: Moment) -> None:
    """Lines that close in on the star, as in a comic."""
    draw = ImageDraw.Draw(now.frame)
    for n in range(22):
        angle = (n + round(now.t * 12) % 3 / 3) * math.tau / 22
        corners = [(135 + n % 3 * 16, angle), (260, angle - 0.035), (260, angle + 0.035)]
        points = [(SIDE / 2 + r * math.cos(a), now.y + r * math.sin(a)) for r, a in corners]
        draw.polygon(points, "white")


def _flood(now: Moment) -> None:
    level = now.floor - keys(now.t, (0, 25), (0.75, 95), (0.88, 95), (1, 25))
    crest = [(x, level + 7 * wave(x / 110 + now.t * 2)) for x in range(0, SIDE + 1, 5)]
    draw = ImageDraw.Draw(now.frame, "RGBA")
    draw.polygon([*crest, (SIDE, SIDE), (0, SIDE)], "#38b0f5c0")
    draw.line(crest, "white", 5)


def _hedge(now: Moment) -> None:
    shut = keys(now.t, (0, 0), (0.22, 0), (0.72, 1), (0.8, 1), (1, 0))
    for side in (-1, 1):
        for n, y in enumerate((85, 190, 295)):
            x = SIDE / 2 + side * (175 - (125 - n % 2 * 18) * shut)
            sticker("🌳", 2 * MEDIUM).place(now.frame, x, y + 20, 200)


def _cricket(now: Moment) -> None:
    x, y = (now.t + 0.2) % 1 * (SIDE + 90) - 45, now.floor - 36 - 26 * hop(now.t, 4)
    sticker("🦗", MEDIUM).place(now.frame, x, y, 92)


def _loading(now: Moment) -> None:
    draw = ImageDraw.Draw(now.frame)
    x, y = now.x + 0.38 * now.size, max(44, now.y - 0.38 * now.size)
    draw.circle((x, y), 40, NIGHT)
    for n in range(8):
        size = 7.5 - 5.5 * ((now.t * 2 - n / 8) % 1)
        draw.circle((x + 26 * wave(n / 8), y - 26 * wave(n / 8 + 0.25)), size, "white")


def _clock(now: Moment) -> None:
    draw, x, y = ImageDraw.Draw(now.frame), 52, 52
    draw.circle((x, y), 46, "white", "black", 6)
    for length, turn, width in ((34, now.t * 2, 4), (22, now.t, 7)):
        draw.line((x, y, x + length * wave(turn), y - length * wave(turn + 0.25)), "black", width)
    draw.circle((x, y), 5, "#ea3f4a")


EFFECTS = {
    "": Effect(),
    "dark": Effect(DARK),
    "tears": Effect(BRIGHT, front=partial(_spray, 0.42, 6)),
    "weeping": Effect(GLOOMY, front=partial(_spray, 0.5, 12)),
    "flood": Effect(GLOOMY, front=_flood),
    "sweat": Effect(front=_sweat),
    "rain": Effect(GLOOMY, front=_rain),
    "storm": Effect(DARK, _storm),
    "snow": Effect(GLOOMY, front=_snow),
    "fire": Effect(HOT, _fire, _flames),
    "steam": Effect(HOT, front=_steam),
    "blast": Effect(HOT, _blast),
    "alarm": Effect(HOT + DARK, _alarm),
    "confetti": Effect(DARK, front=_confetti),
    "hearts": Effect(ROSY, partial(_falling, "❤❤💖", speed=-1, size=60)),
    "heartbreak": Effect(GLOOMY, partial(_falling, "💔")),
    "sparkles": Effect(BRIGHT + ROSY, front=partial(_popping, "✨", size=80)),
    "trophies": Effect(BRIGHT, partial(_falling, "🏆⭐🥇", speed=-1, size=54)),
    "money": Effect(SICKLY, partial(_falling, "💵💰", size=58)),
    "music": Effect(ROSY + BRIGHT, partial(_falling, "🎵🎶", speed=-1)),
    "food": Effect(BRIGHT, partial(_falling, "🍕🍔🍩🍟", size=56)),
    "skulls": Effect(DARK, partial(_falling, "💀", speed=-1)),
    "ghosts": Effect(DARK, partial(_falling, "👻", speed=-1, size=58)),
    "flags": Effect(BRIGHT, partial(_falling, "🚩", size=58)),
    "germs": Effect(SICKLY, partial(_falling, "🦠", speed=-1)),
    "eyes": Effect(DARK, partial(_popping, "👀", size=64)),
    "sirens": Effect(HOT + DARK, partial(_popping, "🚨", size=68)),
    "applause": Effect(BRIGHT, front=partial(_popping, "👏", size=72)),
    "questions": Effect(BRIGHT + DARK, partial(_written, ("?",), 92)),
    "exclaim": Effect(HOT + DARK, partial(_written, ("!", "!!"), 92)),
    "sums": Effect(DARK, front=partial(_written, ("x²+y²", "π·r²", "√2÷7", "∑≈9?"), 30)),
    "snores": Effect(DARK, front=_snores),
    "dizzy": Effect(DARK + GLOOMY, front=_dizzy),
    "speed": Effect(BRIGHT, _speed),
    "hedge": Effect(SICKLY, front=_hedge),
    "cricket": Effect(GLOOMY, front=_cricket),
    "loading": Effect(front=_loading),
    "clock": Effect(BRIGHT + GLOOMY, front=_clock),
}
