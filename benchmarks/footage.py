"""Distinct, captioned clips of any length and size, derived from a folder or generated."""

import random
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from io import BytesIO
from itertools import count, cycle, islice
from pathlib import Path

import av
import numpy as np
from PIL import Image, ImageChops, ImageDraw

from bridge.media.drawing.look import font
from tests.support.clips import animation, footage, pictures_in, video

Film = list[Image.Image]

FPS, WIDTH = 25, 320
MMS_BYTES = 1_000_000  # about what a carrier lets through
CAPTIONS = ("when the meeting could be an email", "ME ON MONDAY", "nobody: my cat at 3 am")


class Footage:
    """No two films are alike: each has a crop, a caption and a starting point of its own."""

    def __init__(self, folder: Path | None, first: int = 0) -> None:
        self._paths = sorted(folder.glob("*.mp4")) if folder else []
        if folder and not self._paths:
            raise SystemExit(f"{folder} holds no .mp4 files")
        random.Random(0).shuffle(self._paths)
        self._seeds = count(first)

    def film(self, seconds: float) -> Film:
        """A short source plays forwards and backwards."""
        seed = next(self._seeds)
        chance = random.Random(seed)
        if self._paths:
            source = _enlarged_file(self.source_of(seed))
        else:
            source = _enlarged(_generated(seed))
        width, height = source[0].size
        size = (WIDTH, round(WIDTH / 2 * height / width) * 2)
        left, top = chance.randint(0, width - size[0]), chance.randint(0, height - size[1])
        caption = Image.new("RGBA", size)
        text, face = f"{CAPTIONS[seed % 3]} {seed}", font(22 if seed % 3 == 1 else 14)
        ImageDraw.Draw(caption).text(
            (WIDTH / 2, 6), text, "white", face, "ma", stroke_width=1, stroke_fill="black"
        )
        start, film = chance.randrange(len(source)), []
        for picture in islice(cycle(source + source[::-1]), start, start + round(seconds * FPS)):
            film.append(picture.crop((left, top, left + size[0], top + size[1])))
            film[-1].paste(caption, mask=caption)
        return film

    def source_of(self, seed: int) -> Path:
        """Films from one source are quickest made together."""
        return self._paths[seed % len(self._paths)] if self._paths else Path()

    def from_telegram(self, seconds: float) -> bytes:
        return video(self.film(seconds), fps=FPS, crf="23", preset="veryfast")

    def by_mms(self, seconds: float) -> bytes:
        """A GIF of half the frames, shrunk until a carrier would take it."""
        film = self.film(seconds)[::2]
        palette = film[len(film) // 2].reduce(4).quantize(128)
        width, height = film[0].size
        while True:
            pictures = [
                each.resize((width, height)).quantize(palette=palette, dither=Image.Dither.NONE)
                for each in film
            ]
            data = animation(pictures, duration=2000 // FPS, optimize=False)
            if len(data) <= MMS_BYTES:
                return data
            scale = 0.97 * (MMS_BYTES / len(data)) ** 0.55
            width, height = round(width * scale), round(height * scale)

    def from_a_phone(self, size: tuple[int, int], codec: str) -> bytes:
        """10 s at 30 frames a second, under 20 MB: one enlarged, grainy second, ten times."""
        options = {
            "libx264": {"preset": "superfast", "bf": "0", "colorspace": "bt709"},
            "libx265": {"preset": "ultrafast", "x265-params": "log-level=none"},
        }[codec]
        rates = {"b": "13M", "maxrate": "13M", "bufsize": "4M", "colorspace": "bt709"}
        second = video(list(_grainy(self.film(1.2), size)), "mp4", codec, fps=30, **options | rates)
        file = BytesIO()
        with av.open(file, "w", format="mp4") as output:
            for repeat in range(10):
                with av.open(BytesIO(second)) as source:
                    if not repeat:
                        stream = output.add_stream_from_template(source.streams.video[0], True)
                    for packet in source.demux():
                        if packet.pts is not None and packet.dts is not None:
                            later = int(repeat / Fraction(packet.time_base))
                            packet.pts, packet.dts = packet.pts + later, packet.dts + later
                            packet.stream = stream
                            output.mux(packet)
        return file.getvalue()


@lru_cache(1)
def _enlarged_file(path: Path) -> Film:
    return _enlarged(pictures_in(path.read_bytes()))


def _enlarged(film: Film) -> Film:
    """To leave room for a crop."""
    width = WIDTH * 8 // 7
    size = (width, round(width * film[0].height / film[0].width))
    return [picture.resize(size, Image.Resampling.BICUBIC) for picture in film]


def _grainy(film: Film, size: tuple[int, int]) -> Iterator[Image.Image]:
    noise = np.random.default_rng(0).integers(0, 12, (size[1], size[0]), np.uint8)
    grain = Image.fromarray(noise).convert("RGB")
    for index, picture in enumerate(film):
        enlarged = picture.resize(size, Image.Resampling.BILINEAR)
        yield ImageChops.add(enlarged, ImageChops.offset(grain, 97 * index, 61 * index))


def _generated(seed: int) -> Film:
    """Textured footage under a panning camera: every pixel changes, as in a real film."""
    texture = Image.frombytes("L", (80, 45), random.Random(seed).randbytes(80 * 45))
    texture = texture.resize((320, 180), Image.Resampling.BICUBIC).convert("RGB")
    return [
        ImageChops.offset(Image.blend(picture, texture, 0.2), index, 0)
        for index, picture in enumerate(footage(seed, size=(320, 180), frames=3 * FPS))
    ]
